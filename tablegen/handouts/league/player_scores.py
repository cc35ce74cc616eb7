"""The players of a league: each one's games, score and performance, and the best on each board."""

from collections.abc import Sequence
from itertools import groupby

from tablegen.event import Event, Section
from tablegen.event.line_ups import all_members
from tablegen.event.results import PLAYED
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.notation import figure, place_cells
from tablegen.handouts.parts.roster import Roster, titled
from tablegen.handouts.parts.wording import MARK, joined
from tablegen.handouts.request import Request
from tablegen.layout.document import BLACK, WHITE, Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring.board_records import BoardRecord, best_by_board, board_records
from tablegen.text import say

_MOST_ROUNDS = 22  # More would not fit across a page, so then there are only the totals.
_MOST_UPRIGHT = 9
_PLACES = 3


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """A table for each team with the key `squads`, and after the first games one with the key `best`."""
    records = board_records(section, all_members(event))
    if not records:
        return [sheet(event, section, say("Squads"), [Text(say("No team has a squad."), 14)])]
    rounds = range(1, section.round_count + 1 if section.round_count <= _MOST_ROUNDS else 0)
    key = joined(
        say(
            "Each box has the board, {white} White or {black} Black, and the score.", white=WHITE, black=BLACK
        )
        * bool(rounds),
        say("Forfeits (+ won, − lost) are not in the totals."),
        say("Perf. is the rating performance against rated opponents."),
        by=" ",
    )
    roster = Roster(section)
    tables = [
        _squad(roster.called(team), list(own), rounds)
        for team, own in groupby(records, key=lambda each: each.team.id)
    ]
    turned = len(rounds) > _MOST_UPRIGHT
    made = [sheet(event, section, say("Players’ scores"), tables, key=key, landscape=turned, shrink=0.85)]
    if best := _best(section, records):
        key = say(
            "Only the games played on that board count: by points, then by fewer games, then by performance."
        )
        made.append(sheet(event, section, say("Best on each board"), best, key=key, zoom=1.3))
    return made


def _total_columns() -> list[Column]:
    return [
        Column(say("Score"), 12, Role.TOTAL, grow=0.2, rule=True, key="points"),
        Column(say("Games"), 13, grow=0.2, key="games"),
        Column("%", 10, Role.QUIET, grow=0.2, key="percentage"),
        Column(say("Perf.", meaning="rating performance"), 12, grow=0.2, key="performance"),
    ]


def _number(value: int | None) -> Cell:
    return Cell() if value is None else Cell(str(value), number=value)


def _totals(record: BoardRecord) -> Row:
    if not record.played:
        return [""] * 4
    return [figure(record.points), *map(_number, (len(record.played), record.percentage, record.performance))]


def _squad(team: str, records: Sequence[BoardRecord], rounds: range) -> Table:
    columns = [
        Column(say("Bd"), 8, Role.QUIET, grow=0, repeat=True, key="board"),
        Column(say("Name"), 44, Role.NAME, grow=2, repeat=True, key="name", least=34),
        Column(say("Rating"), 12, Role.QUIET, grow=0, key="rating"),
        *(Column(str(round), 9, grow=0.5, rule=round == 1, least=7.5) for round in rounds),
        *_total_columns(),
    ]
    rows: list[Row] = []
    for record in records:
        player = record.player
        place = next(
            (place for place, each in enumerate(record.team.members, 1) if each.id == player.id), None
        )
        boxes = {
            line.round: Cell(
                line.outcome.mark if line.outcome in PLAYED else marks.FORFEITS[line.outcome],
                corner=f"{line.board}{MARK[line.colour]}",
            )
            for line in record.lines
        }
        name = Cell(titled(player), below="" if place else say("from another squad"))
        games = (boxes.get(round, "") for round in rounds)
        rows.append([_number(place), name, _number(player.rating), *games, *_totals(record)])
    return Table(
        columns, rows, team, size=10, row_height=7.5, least_height=6, stretch=1.2, grid=True, key="squads"
    )


def _best(section: Section, records: Sequence[BoardRecord]) -> list[Block]:
    columns = [
        Column(say("Place"), 12, Role.KEY, grow=0, key="place"),
        Column(say("Name"), 48, Role.NAME, key="name"),
        Column(say("Team"), 40, Role.TEXT, key="team"),
        Column(say("Rating"), 13, Role.QUIET, grow=0, key="rating"),
        *_total_columns(),
    ]
    roster = Roster(section)
    rows: list[Row] = []
    for board, ranked in best_by_board(records).items():
        rows.append([Cell(say("Board {board}", board=board), Role.BAND, span=len(columns))])
        places = place_cells(place for place, _ in ranked)
        for place, record in ranked:
            if place <= _PLACES:
                who = titled(record.player), roster.called(record.team.id), _number(record.player.rating)
                rows.append([places[place], *who, *_totals(record)])
    return [Table(columns, rows, size=11, row_height=8, key="best")] if rows else []
