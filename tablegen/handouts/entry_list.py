"""The entry and check-in list."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tablegen.event import ByeKind, Event, Player, Section
from tablegen.handouts.parts.heading import event_sheet, section_noun, sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined, role, withdrawal
from tablegen.handouts.request import Request
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import TICK_BOX, Column, Panel, Panels, Role, Sheet, Table, Text
from tablegen.player_columns import COLUMNS
from tablegen.text import say, translatable
from tablegen.text.names import alphabetical

_MOST_IN_A_PANEL = 30  # Players. A panel has to fit on a page.
_REQUESTS = {
    ByeKind.HALF: translatable("Bye in round {rounds}"),
    ByeKind.ZERO: translatable("Zero-point bye in round {rounds}"),
    ByeKind.FULL: translatable("Full-point bye in round {rounds}"),
}


def event_sheets(event: Event, sections: Sequence[Section], request: Request) -> list[Sheet]:
    """One list for the door, by name, if there are several sections."""
    if not _has_one_door(event):
        return []
    shown = _details(replace(sections[0], players=tuple(p for each in sections for p in each.players)))
    columns = [
        Column(Roster(sections[0]).noun, 55, Role.NAME),
        Column(section_noun(event), 24, Role.KEY, grow=0.3),
        Column(say("No."), 10, grow=0),
        *(column for column, _ in shown),
        _here(),
    ]
    rows = []
    for roster in map(Roster, sections):
        for player in roster.section.players:
            who = roster.called(player.id), roster.section.shown_name, roster.numbers[player.id]
            rows.append([*who, *(value(player) for _, value in shown), TICK_BOX])
    rows.sort(key=lambda row: alphabetical(row[0]))
    table = Table(columns, rows, size=11, row_height=7.5, stretch=2, least_height=6)
    made = event_sheet(event, say("Check-in"), [table], key=_tick_key(), zoom=1.8)
    return [made._replace(landscape=_is_wide(columns) or None)]


def _has_one_door(event: Event) -> bool:
    """Whether players check in on one list for all the sections."""
    return len(event.sections) > 1 and not any(section.blank for section in event.sections)


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """A section's own list. It has tick boxes unless the event has one check-in list."""
    ticks = not _has_one_door(event)
    if request.by == "name" and not ticks:
        return _squads(event, section, sorted(section.players, key=lambda team: alphabetical(team.name)))
    roster = Roster(section)
    shown = _details(section)
    columns = [
        Column(say("No."), 12, Role.KEY, grow=0),
        Column(roster.noun, 55, Role.NAME),
        *(column for column, _ in shown),
        *[_here()] * ticks,
    ]
    players = list(section.players)
    if request.by == "name":
        players.sort(key=lambda player: alphabetical(roster.called(player.id)))
    tick = [TICK_BOX] * ticks
    rows = [
        [roster.numbers[each.id], roster.names[each.id], *(value(each) for _, value in shown), *tick]
        for each in players
    ]
    height, least = (9, 8) if section.blank else (7.5, 6)
    table = Table(
        columns, rows, size=11, row_height=height, stretch=2, grid=section.blank, least_height=least
    )
    by_name = say("Teams by name") if section.traits.teams else say("Players by name")
    title = by_name if request.by == "name" else roster.plural
    turned = _is_wide(columns) or None
    made = sheet(event, section, title, [table], key=_tick_key() * ticks, landscape=turned, zoom=1.8)
    return [made, *_squads(event, section, players)]


def _squads(event: Event, section: Section, teams: Sequence[Player]) -> list[Sheet]:
    """A sheet of the teams' players, if they are known."""
    if not section.traits.teams:
        return []
    from tablegen.handouts.league.captains_pages import squad_table

    roster = Roster(section)
    panels: list[Panel] = [
        [
            Text(joined(roster.numbers[team.id], roster.names[team.id], by="  "), 12, bold=True),
            table._replace(rows=rows, size=10, row_height=6.5, key=""),
        ]
        for team in teams
        for table in squad_table(section, team)
        for rows in even_shares(table.rows, _MOST_IN_A_PANEL)
    ]
    return [sheet(event, section, say("Squads"), [Panels(panels, 90)], zoom=1.3)] if panels else []


def _here() -> Column:
    return Column(say("Here"), 13, Role.ENTRY, grow=0)


def _tick_key() -> str:
    return joined(TICK_BOX, say("Tick on arrival."), by=" ")


def _is_wide(columns: Sequence[Column]) -> bool:
    return sum(column.width for column in columns) > 200


def _details(section: Section) -> list[tuple[Column, Callable[[Player], str]]]:
    """The columns that somebody has something in, or that a blank sheet leaves room for."""
    printed = sorted(
        ((each.printed, each) for each in COLUMNS if each.printed), key=lambda pair: pair[0].place
    )
    shown: list[tuple[Column, Callable[[Player], str]]] = []
    for look, detail in printed:
        if any(map(detail.is_filled, section.players)) or (section.blank and look.by_hand(section)):
            heading = (section.traits.two_teams and detail.team_heading) or look.heading
            column = Column(say(heading), look.width, grow=look.grow)
            shown.append((column._replace(role=Role.NAME) if look.is_name else column, detail.printed_text))
    if any(map(_notes, section.players)):
        shown.append((Column(say("Notes"), 24, Role.TEXT), _notes))
    return shown


def _notes(player: Player) -> str:
    return joined(role(player), _absences(player), by="; ")


def _absences(player: Player) -> str:
    if player.byes:
        rounds: dict[ByeKind, list[str]] = {}
        for round, kind in player.requests.items():
            rounds.setdefault(kind, []).append(str(round))
        byes = (say(_REQUESTS[kind], rounds=", ".join(own)) for kind, own in rounds.items())
        return joined(*byes, withdrawal(player), by="; ")
    if (left := player.withdrawn_after) is None:
        return ""
    return say("Withdrew after round {round}", round=left) if left else say("Withdrew")
