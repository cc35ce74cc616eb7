"""Everything that is wrong with a rating report, or that US Chess will query, with its place."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from tablegen.files.time_controls import for_us_chess
from tablegen.files.uschess import layout, values
from tablegen.files.uschess.records import Played, Rated, ReportEvent, ReportPlayer, ReportSection

_MIRROR = {Rated.WIN: Rated.LOSS, Rated.DRAW: Rated.DRAW, Rated.LOSS: Rated.WIN}


class ReportFault(Enum):
    """What is wrong with a value."""

    MISSING = auto()
    MALFORMED = auto()
    TOO_FAST = auto()  # A time control that is not rated.
    OUT_OF_ORDER = auto()  # An end before the start, or a section's date outside the event's.
    TOO_MANY = auto()
    NOT_MIRRORED = auto()  # The opponent's record does not show the same game. The value is the round.
    REPEATED = auto()  # Within a section.
    EXPIRED = auto()  # Before the section's last day.
    UNUSUAL = auto()  # An affiliate's ID that does not begin with A.
    ALTERED = auto()  # Text that is cut short, or loses letters of another alphabet.


class Problem(NamedTuple):
    """A fault in a `field` of the player's record, or else of the section's, or else of the event's."""

    fault: ReportFault
    field: str
    value: str = ""
    blocks: bool = True  # Otherwise the files can be written, and it can be mended on the US Chess site.
    section: int | None = None  # Counted from 0.
    player: int | None = None  # Their `number`.


def problems(event: ReportEvent) -> tuple[Problem, ...]:
    """Every problem: the event's own, then each section's followed by its players'."""
    found = list(_of_event(event))
    for index, section in enumerate(event.sections):
        found += (each._replace(section=index) for each in _of_section(section, event))
    return tuple(found)


def _of_event(event: ReportEvent) -> Iterator[Problem]:
    yield from _text("name", event.name, layout.EVENT["H_NAME"])
    yield from (
        Problem(ReportFault.MISSING, field) for field in ("start", "end") if not getattr(event, field)
    )
    if event.start and event.end and event.end < event.start:
        yield Problem(ReportFault.OUT_OF_ORDER, "end", event.end.isoformat())
    yield from _text("city", event.city, layout.EVENT["H_CITY"])
    yield from _read("state", event.state, values.state)
    yield from _read("zip_code", event.zip_code, values.zip_code)
    yield from _read("affiliate_id", event.affiliate_id, values.affiliate_id)
    if (affiliate := values.affiliate_id(event.affiliate_id)) and not affiliate.startswith("A"):
        yield Problem(ReportFault.UNUSUAL, "affiliate_id", event.affiliate_id, blocks=False)
    yield from _read("director_id", event.director_id, values.member_id)
    yield from _read("assistant_id", event.assistant_id, values.member_id, needed=False)
    yield from _count("sections", len(event.sections), layout.MOST_SECTIONS)


def _of_section(section: ReportSection, event: ReportEvent) -> Iterator[Problem]:
    yield from _text("name", section.name, layout.SECTION["S_SEC_NAME"])
    yield from _read("time_control", section.time_control, for_us_chess)
    if control := for_us_chess(section.time_control):
        if len(control.spelt) > layout.SECTION["S_TIMECTL"]:
            yield Problem(ReportFault.MALFORMED, "time_control", section.time_control)
        elif not control.rating_system:
            yield Problem(ReportFault.TOO_FAST, "time_control", section.time_control)
    for field, day, earliest in ("start", section.start, None), ("end", section.end, section.start):
        if day and not max(earliest or date.min, event.start or date.min) <= day <= (event.end or date.max):
            yield Problem(ReportFault.OUT_OF_ORDER, field, day.isoformat())
    yield from _count("players", len(section.players), layout.MOST_PLAYERS)
    yield from _count("rounds", section.rounds, layout.MOST_ROUNDS)
    by_number = {player.number: player for player in section.players}
    members = Counter(values.member_id(player.member_id) for player in section.players)
    for player in section.players:
        found = [*_of_player(player, section.end or event.end), *_of_games(player, by_number)]
        if by_number[player.number] is not player:
            found.append(Problem(ReportFault.REPEATED, "number", str(player.number)))
        if (member := values.member_id(player.member_id)) and members[member] > 1:
            found.append(Problem(ReportFault.REPEATED, "member_id", member, blocks=False))
        yield from (each._replace(player=player.number) for each in found)


def _of_player(player: ReportPlayer, last_day: date | None) -> Iterator[Problem]:
    yield from _text("name", player.name, layout.PLAYER["D_NAME"])
    yield from _read("member_id", player.member_id, values.member_id, blocks=False)
    yield from _read("state", player.state, values.state, needed=False, blocks=False)
    if not 0 <= (player.rating or 0) <= layout.HIGHEST_RATING:
        yield Problem(ReportFault.MALFORMED, "rating", str(player.rating))
    if player.expires and last_day and player.expires < last_day:
        yield Problem(ReportFault.EXPIRED, "expires", player.expires.isoformat(), blocks=False)


def _of_games(player: ReportPlayer, by_number: dict[int, ReportPlayer]) -> Iterator[Problem]:
    for index, game in enumerate(player.rounds):
        if isinstance(game, Played):
            opponent = by_number.get(game.opponent)
            mirrored = Played(_MIRROR[game.outcome], player.number, game.colour and game.colour.other)
            if not opponent or opponent.in_round(index) != mirrored:
                yield Problem(ReportFault.NOT_MIRRORED, "rounds", str(index + 1))


def _read(
    field: str, text: str, reader: Callable[[str], object], *, needed: bool = True, blocks: bool = True
) -> Iterator[Problem]:
    if text.strip() and reader(text) is None:
        yield Problem(ReportFault.MALFORMED, field, text, blocks)
    elif needed and not text.strip():
        yield Problem(ReportFault.MISSING, field, blocks=blocks)


def _text(field: str, text: str, width: int) -> Iterator[Problem]:
    if not (written := values.plain(text)):
        yield Problem(ReportFault.MISSING, field)
    elif len(written) > width or written.count("?") > text.count("?"):
        yield Problem(ReportFault.ALTERED, field, text, blocks=False)


def _count(field: str, count: int, most: int) -> Iterator[Problem]:
    if not 0 < count <= most:
        yield Problem(ReportFault.TOO_MANY if count else ReportFault.MISSING, field, str(count))
