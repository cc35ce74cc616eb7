"""The heading and footer that every sheet of a section shares."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from tablegen.caches import cached_for_the_job
from tablegen.director.round_robin.table_games import follows_table
from tablegen.director.timetable import round_dates
from tablegen.event import Event, Numbering, Section
from tablegen.event.match_dates import match_date
from tablegen.event.progress import progress_of
from tablegen.handouts.parts.wording import joined
from tablegen.layout.document import Block, Panels, Picture, Sheet
from tablegen.text import plural, say
from tablegen.text.figures import date_span
from tablegen.text.messages import grouped
from tablegen.text.typed_dates import day_of

# Finding out takes a pass over all the games, and a long event has hundreds of sheets.
_follows_table = cached_for_the_job(4)(follows_table)
_progress_of = cached_for_the_job(4)(progress_of)


def sheet(
    event: Event,
    section: Section,
    title: str,
    blocks: Sequence[Block],
    *,
    key: str = "",
    round: int | None = None,
    landscape: bool | None = False,
    zoom: float = 1.0,
    shrink: float = 1.0,
) -> Sheet:
    """A sheet headed with the event, rules and dates. One about a single `round` has that round's date."""
    details = (
        joined(_rules(event, section), say("two games a round") * (section.rules.games > 1), by=", "),
        joined(_size(section), section.rules.time_control),
        joined(days_of_play(event, [section], round), event.place),
    )
    return Sheet(
        title,
        blocks,
        event=_event_line(event, section),
        details=tuple(filter(None, details)),
        key=key,
        status=joined(_status(section), _arbiter(event)),
        landscape=landscape,
        zoom=zoom,
        shrink=shrink,
        bookmark=f"{section.shown_name}: {title}" if section.shown_name else title,
        pictures=_pictures(event, blocks),
    )


def logo_of(event: Event) -> Picture | None:
    logo = event.logo
    return Picture(logo.png, "png", logo.aspect, say("Logo"), "left", most_width=32) if logo else None


def _pictures(event: Event, blocks: Sequence[Block]) -> tuple[Picture, ...]:
    """The logo, and the site's QR code unless the sheet is to be cut up and so never reaches a wall."""
    code = None
    if event.site and not any(isinstance(block, Panels) and block.cut for block in blocks):
        from tablegen.handouts.parts.site_code import site_code

        code = site_code(event.site)
    return tuple(filter(None, (logo_of(event), code)))


def _event_line(event: Event, section: Section) -> str:
    """The event and section. A blank sheet has a line for the event's name and date, if they are unknown."""
    if not section.blank:
        return joined(event.title, section.shown_name)
    title = event.title or say("Event {name}", name="_" * 30)
    day = "" if any(round_dates(event, section)) else say("Date {date}", date="_" * 13)
    return joined(joined(title, section.shown_name), day, by="   ")


def section_noun(event: Event) -> str:
    """The heading of a column of sections."""
    return say("Group") if in_groups(event) else say("Section")


def in_groups(event: Event) -> bool:
    """Whether the event's sections are called groups."""
    return any(section.traits.in_groups for section in event.sections)


def event_sheet(
    event: Event, title: str, blocks: Sequence[Block], *, key: str = "", zoom: float = 1.0
) -> Sheet:
    """A sheet about all the sections together."""
    players = sum(len(section.players) for section in event.sections)
    field, count = entrants(players, event.of_teams), len(event.sections)
    if in_groups(event):
        size = plural("{entrants} in {n} group", "{entrants} in {n} groups", count, entrants=field)
    else:
        size = plural("{entrants} in {n} section", "{entrants} in {n} sections", count, entrants=field)
    dates = days_of_play(event, event.sections)
    details = tuple(filter(None, (size, joined(dates, event.place))))
    made = Sheet(title, blocks, event.title, details, key, _arbiter(event), landscape=None, zoom=zoom)
    return made._replace(pictures=_pictures(event, blocks))


def _rules(event: Event, section: Section) -> str:
    rules = section.rules
    words = [say(section.traits.heading)]
    if rules.traits.pairs_by_score and event.imported:
        return say("Swiss system")
    if rules.virtual_points:
        words.append(say("accelerated"))
    if rules.traits.all_play_all and not rules.traits.in_groups and not _follows_table(section):
        return say("Double round robin") if rules.double else say("Round robin")
    if rules.double:
        words.append(say("double", meaning="everybody meets twice"))
    if rules.reverse_colours:
        words.append(say("venues reversed") if rules.traits.teams else say("colours reversed"))
    return ", ".join(words)


def entrants(count: int, teams: bool) -> str:
    if teams:
        return plural("{n} team", "{n} teams", count)
    return plural("{n} player", "{n} players", count)


def _size(section: Section) -> str:
    field = entrants(len(section.players), section.traits.teams)
    if not section.round_count or section.traits.eliminates:
        return field
    return joined(field, plural("{n} round", "{n} rounds", section.round_count), by=", ")


def _arbiter(event: Event) -> str:
    return say("Arbiter: {name}", name=event.arbiter) if event.arbiter else ""


def days_of_play(event: Event, sections: Iterable[Section], round: int | None = None) -> str:
    """From the first date that is known to the last."""
    dates = (when for section in sections for when in _dates(event, section, round))
    known = sorted(filter(None, dates), key=date.toordinal)
    return date_span(known[0], known[-1]) if known else ""


def _dates(event: Event, section: Section, round: int | None) -> Iterable[date | None]:
    """Those of the rounds, or of the matches themselves where teams have home nights."""
    dates = round_dates(event, section)
    if dates and any(team.home_night for team in section.players):
        matches = section.games if round is None else section.games_in(round)
        return (day_of(when) for each in matches if (when := match_date(event, section, each)))
    return dates if round is None else dates[max(round - 1, 0) : round]


def _status(section: Section) -> str:
    rules = section.rules
    by_lot = rules.numbering in (Numbering.RANDOM, Numbering.VARMA) and rules.seed is not None
    lot = say("Numbers drawn by lot, seed {seed}", seed=rules.seed) if by_lot else ""
    return joined(lot, *_results_so_far(section))


def _results_so_far(section: Section) -> Iterator[str]:
    if not section.last_result_round:
        return
    latest, results, due, early = _progress_of(section)
    if latest and section.traits.eliminates:
        yield plural(
            "After stage {stage}: {results} of {n} result",
            "After stage {stage}: {results} of {n} results",
            due,
            stage=latest,
            results=grouped(results),
        )
    elif latest:
        yield plural(
            "After round {round}: {results} of {n} result",
            "After round {round}: {results} of {n} results",
            due,
            round=latest,
            results=grouped(results),
        )
    if early:
        yield plural("{n} result from later rounds", "{n} results from later rounds", early)
