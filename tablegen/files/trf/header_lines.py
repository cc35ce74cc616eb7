"""A report's lines other than the players' own: the event's details, its settings, teams and withdrawals."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial

from tablegen.director.timetable import round_dates
from tablegen.event import Colour, Event, Rules, Section
from tablegen.files import time_controls
from tablegen.files.trf import (
    extra_rounds,
    line_layout,
    national_records,
    pairing_records,
    read_two_games,
    ruling_records,
)
from tablegen.files.trf.line_layout import Slot, figure, last_slot, plain, starting_ranks
from tablegen.files.trf.player_values import fide_values
from tablegen.scoring.scales import CHESS_POINTS, scale_of
from tablegen.scoring.tiebreaks import TIEBREAKS, announced
from tablegen.systems.choices import Preferences
from tablegen.text.typed_dates import day_of


def of_section(
    event: Event, section: Section, slots: Sequence[Slot], numbers: Mapping[int, int]
) -> list[str]:
    """The lines for one section as a tournament of its own."""
    lines = [*_details(event, section.name, [section], slots, numbers), *_settings(section, len(slots))]
    lines += [
        line_layout.WITHDRAWAL.format(numbers[player.id], last_slot(slots, player.withdrawn_after))
        for player in section.players
        if player.withdrawn_after is not None
    ]
    for player in section.players:
        if player.substitute_for:
            lines.append(line_layout.SUBSTITUTE.format(numbers[player.id], numbers[player.substitute_for]))
        if player.reentry_of:
            lines.append(line_layout.REENTRY.format(numbers[player.id], numbers[player.reentry_of]))
        if player.house:
            lines.append(line_layout.HOUSE_PLAYER.format(numbers[player.id]))
    if section.traits.pairs_by_score:
        lines += pairing_records.lines(section, numbers, partial(last_slot, slots))
    if section.traits.two_teams:
        for team in section.teams:
            ranks = " ".join(f"{numbers[each.id]:4}" for each in team.members)
            lines.append(f"013 {plain(team.name):32.32}{ranks}")
    return lines


def of_teams(event: Event, section: Section, players: Section, slots: Sequence[Slot]) -> list[str]:
    """The lines for a section of teams, given a section of their `players`. `team_lines` has the rest."""
    details = _details(event, section.name, [players], slots, starting_ranks(players))
    return [*details, *_settings(section, len(slots))]


def of_all_sections(event: Event, slots: Sequence[Slot], numbers: Mapping[int, int]) -> list[str]:
    """The lines for several sections as one list. They have to agree in points, dates and time control."""
    lines = [*_details(event, "", event.sections, slots, numbers), *_points(event.sections[0])]
    return [*lines, "092 Individual: Sections paired separately"]


def days_of(event: Event, sections: Sequence[Section]) -> dict[int, set[date]]:
    """By round, the days on which these sections play it."""
    days: dict[int, set[date]] = {}
    for section in sections:
        for round, when in enumerate(round_dates(event, section), 1):
            if when:
                days.setdefault(round, set()).add(day_of(when))
    return days


def _details(
    event: Event, name: str, sections: Sequence[Section], slots: Sequence[Slot], numbers: Mapping[int, int]
) -> Iterator[str]:
    known = days_of(event, sections)
    days = [min(known[round]) if round in known else None for round, _ in slots]
    fide = fide_values([player for section in sections for player in section.players])
    time_control = sections[0].rules.time_control
    yield f"012 {plain(', '.join(filter(None, (event.title, name))))}"
    for tag, text in (
        ("022", event.city),
        ("032", event.federation),
        ("042", f"{days[0]:%Y/%m/%d}" if days and days[0] else ""),
        ("052", f"{days[-1]:%Y/%m/%d}" if days and days[-1] else ""),
        ("062", str(len(fide))),
        ("072", str(sum(bool(values.rating) for values in fide.values()))),
        ("102", event.arbiter),
        *(("112", deputy) for deputy in event.deputies),
        ("122", time_control),
        ("182", "tablegen"),
        ("222", time_controls.coded(time_control)),
    ):
        if text:
            yield f"{tag} {plain(text)}"
    if any(days):
        cells = (f"{day:%y/%m/%d}" if day else " " * 8 for day in days)
        yield ("132".ljust(line_layout.FIRST_ROUND) + "  ".join(cells)).rstrip()
    yield from national_records.lines(sections, event.federation, numbers)
    for section in sections:
        yield from ruling_records.lines(section, numbers, partial(last_slot, slots))
    yield from extra_rounds.lines(event, sections, slots, numbers)


def _settings(section: Section, rounds: int) -> Iterator[str]:
    rules = section.rules
    words, code = section.traits.trf_name, section.traits.trf_code
    twice = f", {read_two_games.WORDS}" if rules.games > 1 else ""
    yield f"092 {'Team' if rules.teams else 'Individual'}: {'Double ' if rules.double else ''}{words}{twice}"
    if twice:  # No checker would pair the report's rounds one by one as they were.
        code = "CUSTOM_SWISS" if rules.traits.pairs_by_score else code
    elif section.traits.is_team_swiss:
        code = _team_swiss_code(rules)
    elif section.traits.has_fides_table and not rules.reverse_colours:
        from tablegen.director.round_robin.table_games import follows_table

        if follows_table(section):
            code = (
                ("FIDE" if rules.swap else "BERGER")
                + "_TEAM" * rules.teams
                + ("_DOUBLEROUNDROBIN" if rules.double else "_ROUNDROBIN")
            )
    if code:
        yield f"192 {code}{'_BAKU' if rules.accelerate and code.startswith('FIDE') else ''}"
    if rules.rounds or not rules.traits.pairs_by_score:
        yield f"142 {rounds}"
        yield f"XXR {rounds}"
    if rules.traits.pairs_by_score and rules.first_colour:
        yield "152 W" if rules.first_colour is Colour.WHITE else "152 B"
        yield f"XXC {rules.first_colour}1"
    if not rules.teams:  # Their scale is for matches.
        yield from _points(section)
    if not section.traits.eliminates:
        known = {code for code, tiebreak in TIEBREAKS.items() if tiebreak.source.startswith("FIDE")}
        codes = [code if code in known else f"OTHER_{code}" for code in announced(rules)]
        codes = [f"{code}TS" if code in ("GP", "MP") else code for code in codes]
        yield f"212 {','.join(['GPTS' if rules.by_game_points else 'PTS', *codes])}"


def _team_swiss_code(rules: Rules) -> str:
    """The code for record 192, without any acceleration."""
    preferences = rules.colour_preferences or Preferences.TYPE_A
    kind = [] if preferences is Preferences.NONE else [f"TYPE{preferences.upper()}"]
    scores = ["GP", "MP"] if rules.by_game_points else ["MP", "GP"]
    return "_".join(("FIDE_TEAM", *kind, *scores[: 1 if rules.one_score else 2]))


def _points(section: Section) -> Iterator[str]:
    scale, odd_bye = scale_of(section.rules), section.rules.bye_points_a_game
    if scale != CHESS_POINTS or odd_bye is not None:
        # An absence is worth 0 unless stated, and programs disagree on its letter.
        values = zip("WDLP", (*scale, scale.win if odd_bye is None else odd_bye), strict=True)
        yield "162  " + "    ".join(f"{letter}{figure(value):>4}" for letter, value in values)
