"""The pairing table: rounds by boards, each player's opponents, and the schedule in names."""

from collections.abc import Sequence
from datetime import date

from tablegen.director.timetable import round_dates
from tablegen.event import Event, Section
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import TWO_GAMES, Roster, tosses
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import TICK_BOX, Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.text import say, translatable
from tablegen.text.figures import short_date

# The most boards that fit across a page at wall size. With more, a narrower table beats a tiled one.
_WALL_BOARDS = 8
_ONE_PAGE_PLAYERS = 12
_TEAMS_KEY = translatable("The first number is at home.   {white} you are at home   {black} you are away")
_PLAYERS_KEY = translatable("The first number has White.   {white} you have White   {black} you have Black")


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    dates = round_dates(event, section)
    blocks: list[Block] = [rounds_by_boards(roster, dates)]
    if tosses(section):
        toss = (
            say("In a quad: toss for colours in round 3."),
            say("Tick if they are then the other way round."),
        )
        blocks.append(Text(joined(TICK_BOX, *toss, by=" ")))
    if section.rules.games > 1:
        blocks.append(Text(say(TWO_GAMES)))
    blocks.append(_opponents(roster))
    white, black = roster.marks.values()
    message = _TEAMS_KEY if section.traits.teams else _PLAYERS_KEY
    key = say(message, white=white, black=black)
    table = sheet(event, section, say("Pairing table"), blocks, key=key, zoom=1.7, landscape=None)
    if not section.name and section.blank:
        table = table._replace(bookmark=say("Pairing table, {n} players", n=len(section.players)))
    if section.blank and not dates:
        return [table]
    from tablegen.handouts.round_robin import written_schedule

    return [table, *written_schedule.sheets(event, section, request)]


def rounds_by_boards(roster: Roster, dates: Sequence[date | None]) -> Table:
    section, numbers = roster.section, roster.numbers
    boards = sorted({game.board for game in section.games if game.board is not None})
    free = [[numbers[bye.player] for bye in section.byes_in(at + 1)] for at in range(len(section.rounds))]
    most_free = max(map(len, free), default=0)
    digits = roster.digits
    roomy = len(boards) + bool(most_free) + bool(dates) <= _WALL_BOARDS
    dash, width = (" – ", 9 + 5.8 * digits) if roomy else ("–", 4.4 + 4.6 * digits)
    heading = translatable("Board {board}") if roomy else translatable("Bd {board}")
    if section.traits.teams:
        heading = translatable("Match {match}")
    columns = [Column(say("Round"), 15 if roomy else 12, Role.KEY, grow=0.3, repeat=True)]
    if dates:
        date_width = 8 + 1.5 * max(6, *map(len, map(short_date, dates)))
        columns.append(Column(say("Date"), date_width, Role.QUIET, grow=0.3, repeat=True))
    columns += [Column(say(heading, board=board, match=board), width, label=str(board)) for board in boards]
    if most_free:
        columns.append(
            Column(say("Free"), min(60, max(width * 0.8, most_free * (2.8 * digits + 2))), grow=0.6)
        )
    rows: list[Row] = []
    for index, games in enumerate(section.rounds):
        on_board = dict.fromkeys(boards, "")
        for game in games:
            if game.leg == 1 and game.board is not None:
                on_board[game.board] += f"\n{numbers[game.white]}{dash}{numbers[game.black]}"
        row = [str(index + 1), *([short_date(dates[index])] if dates else [])]
        row += [lines[1:] for lines in on_board.values()]
        rows.append([*row, ", ".join(free[index])] if most_free else row)
    across = say("Matches") if section.traits.teams else say("Boards")
    size, height = (14, 8) if roomy else (11, 6.5)
    return Table(columns, rows, size=size, row_height=height, stretch=1.8, across=across, down=say("Rounds"))


def _opponents(roster: Roster) -> Table:
    section = roster.section
    # A large blank table is a reference, and has no use for name boxes.
    named = not section.blank or len(section.players) <= _ONE_PAGE_PLAYERS
    digits = roster.digits
    columns = [Column(say("No."), 4 + 2.5 * max(digits, 2), Role.KEY, grow=0.3, repeat=True)]
    if named:
        columns.append(Column(roster.noun, 55 if section.blank else 46, Role.NAME, grow=0.8, repeat=True))
    free = Cell(say("free"), Role.QUIET)
    every_round = range(1, len(section.rounds) + 1)
    columns += [
        Column(say("Rd {round}", round=number), 5.4 + 2.1 * max(digits, 2), label=str(number))
        for number in every_round
    ]
    (white, black), numbers = roster.marks.values(), roster.numbers
    cells: dict[int, list[Cell | str]] = {player: [""] * len(every_round) for player in numbers}
    for bye in section.byes:
        cells[bye.player][bye.round - 1] = free
    for at, games in enumerate(section.rounds):
        for game in (each for each in games if each.leg == 1):
            for player, mark, opponent in ((game.white, white, game.black), (game.black, black, game.white)):
                before, against = cells[player][at], f"{mark} {numbers[opponent]}"
                cells[player][at] = f"{before}\n{against}" if before and before is not free else against
    rows = [[numbers[player], *[roster.names[player]] * named, *own] for player, own in cells.items()]
    height = 9 if section.blank and named else 6.2
    return Table(
        columns, rows, say("Your opponents"), 10, height, 1.8, True, across=say("Rounds"), down=roster.plural
    )
