"""The schedule written out: every round's games in names, with dates and the results so far."""

from collections.abc import Iterator, Mapping

from tablegen.director.timetable import round_dates
from tablegen.event import Event, Section
from tablegen.event.pairings import pairings_of
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import TOSS, Roster, tosses
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import Cell, Column, Panel, Panels, Role, Row, Sheet, Table, Text
from tablegen.text import say
from tablegen.text.figures import long_date

_MOST_ROWS = 30  # In one panel, which has to fit on a page.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    dates, called = round_dates(event, section), {id: roster.called(id) for id in section.by_id}
    panels: list[Panel] = []
    for round in range(1, len(section.rounds) + 1):
        caption = joined(say("Round {round}", round=round), *map(long_date, dates[round - 1 : round]))
        panels += _panels(section, called, caption, round)
    key = joined(
        say("The player on the left has White in game 1, and Black in game 2.")
        if section.rules.games > 1
        else say("The player on the left has White."),
        say(TOSS) * tosses(section),
        marks.forfeits_key(section.games),
        by=" ",
    )
    return [sheet(event, section, say("Schedule"), [Panels(panels, 90)], key=key, zoom=1.5)]


def _panels(section: Section, called: Mapping[int, str], caption: str, round: int) -> Iterator[Panel]:
    games, scored = section.games_in(round), section.last_result_round
    between = Column("", 8 + 2 * section.rules.games, Role.TOTAL) if scored else Column("", 3, Role.QUIET)
    name = Column("", 36, Role.NAME)
    columns = [Column("", 7.5, Role.KEY, grow=0), name, between._replace(grow=0), name]
    results = {}
    if not all(game.awaited for game in games):
        results = {each.sides: marks.pairing_result(each) for each in pairings_of(games)}
    rows: list[Row] = [
        [
            str(game.board),
            called[game.white],
            results.get(game.sides) or "–",
            called[game.black],
        ]
        for game in games
        if game.leg == 1
    ]
    for bye in section.byes_in(round):
        free = say("Free round: {names}", names=called[bye.player])
        rows.append([Cell("", Role.KEY), Cell(free, Role.TEXT, span=3)])
    for part, share in enumerate(even_shares(rows, _MOST_ROWS)):
        heading = Text(say("{heading}, continued", heading=caption) if part else caption, 11, bold=True)
        yield [heading, Table(columns, share, row_height=6, least_height=5.2)]
