"""A room of quads: the list for the door, and one page for each group."""

from tablegen.event import Bye, Event, Section
from tablegen.handouts.pairing_sheet import board_columns, both_sides
from tablegen.handouts.parts.heading import event_sheet, sheet
from tablegen.handouts.parts.roster import Roster, is_tossed, side_of
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import crosstable
from tablegen.layout.document import TICK_BOX, Cell, Column, Role, Row, Sheet, Table
from tablegen.text import say
from tablegen.text.names import alphabetical


def door_list(event: Event) -> Sheet:
    """Everyone by name, with their group, and their board and colour in round 1."""
    rows: list[list[str]] = []
    for section in event.sections:
        roster = Roster(section)
        for player, games in roster.by_player().items():
            seat = ["", say("not playing")]
            first = games[0] if games and games[0].round == 1 else None
            if isinstance(first, Bye):
                seat = ["", roster.bye_words(first)]
            elif first:
                seat = [str(first.board), roster.side(side_of(first, player)[0])]
            rows.append([roster.names[player], section.shown_name, roster.numbers[player], *seat])
    rows.sort(key=lambda row: (not row[0], alphabetical(row[0])))
    columns = [
        Column(say("Name"), 66, Role.NAME),
        Column(say("Group"), 30, Role.NAME),
        Column(say("No."), 12, Role.QUIET, grow=0),
        Column(say("Board"), 17, Role.KEY, grow=0),
        Column(say("Colour"), 32, Role.TEXT, grow=0),
    ]
    blank = any(section.blank for section in event.sections)
    table = Table(columns, rows, size=14, row_height=9 if blank else 7.5, stretch=2, grid=blank)
    return event_sheet(
        event, say("Find your group"), [table], key=say("Boards and colours are for round 1."), zoom=1.5
    )


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """The group's rounds in names, with result boxes, over its grid."""
    roster = Roster(section)
    rows: list[Row] = []
    for number, games in enumerate(section.rounds, 1):
        band = say("Round {round}", round=number)
        if is_tossed(section, number):
            boxes = "  ".join(
                TICK_BOX + " " + say("board {board}", board=game.board) for game in games if game.board
            )
            band = say(
                "Round {round}: toss for colours. Tick if they change:  {boxes}", round=number, boxes=boxes
            )
        rows.append([Cell(band, Role.BAND, span=7)])
        rows += [[str(game.board), *both_sides(roster, game)] for game in games]
        for bye in section.byes_in(number):
            rows.append(
                ["", Cell(say("Free round: {names}", names=roster.called(bye.player)), Role.TEXT, span=6)]
            )
    rounds = Table(board_columns(section), rows, size=14, row_height=9, stretch=2, grid=True)
    chart = crosstable.chart(section)
    if len(section.players) <= 4 and section.rules.meetings == 1:
        chart = chart._replace(size=13, row_height=11)
    page = sheet(
        event, section, section.shown_name or say("Quad"), [rounds, chart], key=crosstable.key(section)
    )
    return [page._replace(event=event.title, bookmark=section.shown_name)]
