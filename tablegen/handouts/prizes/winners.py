"""The page of winners that opens the standings and the pack."""

from collections.abc import Sequence

from tablegen.event import Event, Section
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.heading import section_noun
from tablegen.handouts.parts.placings import is_over, reached_words
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import withdrawal
from tablegen.handouts.prizes.award_words import headed, ready_givings
from tablegen.handouts.prizes.prize_list import prize_list
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.standings import Standing, standings
from tablegen.text import say

_PLACES = 3
_MOST_NAMED = 6  # Early in an event, dozens may share a place.


def event_sheets(event: Event, sections: Sequence[Section], request: Request) -> list[Sheet]:
    """The prize list once all is over. Until then, or without prizes, the top of each of several sections."""
    if request.who:
        return []
    if all(map(is_over, sections)) and (givings := ready_givings(event, sections)):
        return [prize_list(event, givings)]
    begun = any(each.last_result_round for each in sections)
    return [top_three(event, sections)] if len(sections) > 1 and begun else []


def columns(event: Event) -> list[Column]:
    return [
        Column(section_noun(event), 30, Role.KEY, grow=0.3, key="section"),
        Column(say("Place"), 14, Role.TOTAL, grow=0, key="place"),
        Column(say("Team") if event.of_teams else say("Name"), 62, Role.NAME, key="name"),
        Column(say("Rating"), 16, Role.QUIET, grow=0, key="rating"),
        Column(say("Points"), 16, Role.TOTAL, grow=0, key="points"),
        Column("", 44, Role.QUIET, grow=0.3, key="remark"),
    ]


def top_three(event: Event, sections: Sequence[Section]) -> Sheet:
    """The first three places of each section, in a table with the key `winners`. No column is empty."""
    rows = [row for section in sections for row in _rows(section)]
    every = columns(event)
    shown = [at for at, each in enumerate(every) if each.key == "name" or any(row[at] for row in rows)]
    if len(sections) == 1 and 0 in shown:
        shown.remove(0)
    lines: list[Row] = [[row[at] for at in shown] for row in rows]
    table = Table([every[at] for at in shown], lines, size=13, row_height=9, stretch=1.8, key="winners")
    return headed(event, sections, say("Winners"), [table])


def _rows(section: Section) -> list[Row]:
    if not section.last_result_round:
        return [
            [section.shown_name * (place == 1), str(place), "", "", "", ""] for place in range(1, _PLACES + 1)
        ]
    roster, over = Roster(section), is_over(section)
    order = [each for each in standings(section) if each.place]
    top = [each for each in order if (each.place or 0) <= _PLACES]
    named = top if over else top[:_MOST_NAMED]
    places = notation.places(order)
    rows: list[Row] = [
        [
            section.shown_name * (each is top[0]),
            places[each.player.id],
            Cell(roster.called(each.player.id), below=withdrawal(each.player)),
            str(each.player.rating or ""),
            "" if section.traits.eliminates else notation.figure(each.points),
            _beside(section, order, each) if over or each.place == top[0].place else "",
        ]
        for each in named
    ]
    if more := len(top) - len(named):
        rows.append(["", "", say("and {count} more", count=more), "", "", ""])
    return rows


def _beside(section: Section, order: Sequence[Standing], own: Standing) -> str:
    if section.traits.eliminates and is_over(section):
        return reached_words(own.place)
    return remark(section, order, own)


def remark(section: Section, order: Sequence[Standing], own: Standing) -> str:
    """Whether a place is still open, is shared, or was decided by a tie-break."""
    if not is_over(section):
        return say("leading; not finished")
    if sum(each.place == own.place for each in order) > 1:
        return say("shared")
    level = sum(each.points == own.points for each in order if each.place) > 1
    return say("on tie-break") if level and not section.traits.eliminates else ""
