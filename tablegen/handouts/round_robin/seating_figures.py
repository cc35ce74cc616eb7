"""Boards and seats as seen from above, as drawings and as cells."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tablegen.event import Game
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Figure, Label, Role, Row, Shape, Table
from tablegen.layout.shapes import arrow, box, chequers, disc
from tablegen.pairing.round_robin.seats import Seats
from tablegen.text import say
from tablegen.text.phrases import listed

_WIDE, _NARROW = 254.0, 185.0
_MARGIN = 15.0  # At each end of the table, for the arrows that turn or lead to the next drawing.
_SLOTS = 7  # Boards in each piece of a table that is too long for one row. The end board takes two.
_ONE_ROW = 8  # The most boards in one row, unless the seats have no names and the page is upright.
_ROOMY = 5  # Up to so many boards along the table are drawn large.
_END_BOARD, _FREE_SEAT = 60.0, 48.0  # The room that each takes at the left of the table.
_TURN = 8.0  # At its right, for the arrow.
_LEAST_PITCH = 17.0
_SEAT = 5.2
_NAME = 9.5
_GAP = 1.2
_ROWS = 4  # Of boards in one drawing of a single round.


class _Sketch:
    def __init__(self, roster: Roster, radius: float = _SEAT) -> None:
        self.roster = roster
        self.radius = radius  # Of a seat.
        self.shapes: list[Shape] = []
        self.labels: list[Label] = []

    def seat(self, player: int, white: bool, x: float, y: float) -> None:
        number, radius = self.roster.numbers[player], self.radius
        self.shapes.append(disc(x, y, radius, stroke=0.45, fill=float(white)))
        size = radius * (2.7 if len(number) < 3 else 2.2)
        self.labels.append(Label(number, x, y, size, bold=True, grey=float(not white)))

    def name(self, player: int, x: float, y: float, width: float, lines: int = 2) -> None:
        size = 10 if self.radius == _SEAT else 11.5
        self.labels.append(Label(_name(self.roster, player), x, y, size, width=width, lines=lines))

    def board(self, number: int | None, x: float, y: float, side: float, *, crosswise: bool = False) -> None:
        """A chessboard with a light square at each player's right hand, under its number."""
        left, top, square = x - side / 2, y - side / 2, side / 8
        self.shapes += [
            box(left, top, side, side, stroke=0, fill=1.0),
            chequers(left, top, 8, 8, square, first=int(not crosswise))._replace(fill=0.72),
            box(left, top, side, side, stroke=0.35),
        ]
        self.plate(number, x, y, side / 2 + 2 * square * (side < 20), max(side / 2, 9.5))

    def plate(self, number: int | None, x: float, y: float, width: float, height: float) -> None:
        self.shapes.append(box(x - width / 2, y - height / 2, width, height, radius=1, stroke=0.25, fill=1.0))
        self.labels += [
            Label(say("Board"), x, y - height * 0.27, 7, grey=0.25),
            Label(str(number), x, y + height * 0.17, height * 1.4, bold=True, width=width - 1, lines=1),
        ]

    def arrow(self, *points: tuple[float, float]) -> None:
        self.shapes += arrow(*points, radius=5)


def long_table(roster: Roster, seats: Sequence[Seats], caption: str, *, upright: bool) -> list[Figure]:
    """The table from its left end, in as many pieces as it takes."""
    end, *along = seats
    if upright or sum(each.far is not None for each in seats) <= _ONE_ROW:
        roomy = len(along) <= _ROOMY and not upright
        left = _FREE_SEAT if end.far is None else _END_BOARD + 19 * roomy + 6 * (not roster.section.blank)
        room = (_NARROW if upright else _WIDE + 16) - left - _TURN
        pitch = max(_LEAST_PITCH, min(28.0 if upright else 42.0, room / len(along)))
        figure = _piece(roster, end, along, (None, None), left, pitch, roomy)
        return [figure._replace(width=left + len(along) * pitch + _TURN, caption=caption)]
    count = ceil((len(along) + 2) / _SLOTS)
    slots = ceil((len(along) + 2) / count)
    pitch = min(42.0, (_WIDE - 2 * _MARGIN) / slots)
    figures: list[Figure] = []
    for start in range(-2, len(along), slots):
        piece = along[max(0, start) : start + slots]
        before = along[start - 1].board if start > 0 else None
        after = along[start + slots].board if start + slots < len(along) else None
        left = _MARGIN + 2 * pitch * (start < 0)
        figure = _piece(roster, end if start < 0 else None, piece, (before, after), left, pitch, roomy=False)
        figures.append(figure._replace(width=2 * _MARGIN + slots * pitch, caption="" if figures else caption))
    return figures


def _piece(
    roster: Roster,
    end: Seats | None,
    along: Sequence[Seats],
    neighbours: tuple[int | None, int | None],
    left: float,
    pitch: float,
    roomy: bool,
) -> Figure:
    """Draw part of the table. `neighbours` are the next boards to its left and right, in other drawings."""
    sketch = _Sketch(roster, 6.5 if roomy else _SEAT)
    before, after = neighbours
    side = min(26.0, pitch - 8) if roomy else 15.0
    reach = side / 2 + 1.5 + _GAP + sketch.radius
    lines = 3 if pitch < 30 else 2
    tall = _NAME * lines / 2  # The room for a name.
    edge = sketch.radius + (3 if roster.section.blank else tall + 6 * roomy)  # Beyond the middle of a seat.
    middle = edge + reach
    far, near = middle - reach, middle + reach
    right = left + len(along) * pitch
    centres = [left + (place + 0.5) * pitch for place in range(len(along))]
    clear = sketch.radius + _GAP

    sketch.shapes.append(box(left, middle - side / 2 - 1.5, right - left, side + 3, radius=1.5, fill=0.93))
    for x, seats in zip(centres, along, strict=True):
        assert seats.far is not None
        sketch.board(seats.board, x, middle, side)
        sketch.seat(seats.far, not seats.white_is_near, x, far)
        sketch.seat(seats.near, seats.white_is_near, x, near)
        sketch.name(seats.far, x, far - clear - tall / 2 + 0.8, pitch - 3, lines)
        sketch.name(seats.near, x, near + clear + tall / 2 - 0.8, pitch - 3, lines)
        if x != centres[0]:
            sketch.arrow((x - pitch + clear, far), (x - clear, far))
            sketch.arrow((x - clear, near), (x - pitch + clear, near))

    first, last = centres[0] - clear, centres[-1] + clear
    if end:
        _end_board(sketch, end, (left, middle), side, first, reach)
    else:
        sketch.arrow((0, far), (first, far))
        sketch.arrow((first, near), (0, near))
        sketch.labels += _signposts(before, _MARGIN / 2, far + 5, near - 5)
    if after:
        sketch.arrow((last, far), (right + _MARGIN, far))
        sketch.arrow((right + _MARGIN, near), (last, near))
        sketch.labels += _signposts(after, right + _MARGIN / 2, near - 5, far + 5)
    else:
        sketch.arrow((last, far), (right + 6, far), (right + 6, near), (last, near))

    boards = listed(seats.board for seats in (*filter(None, [end]), *along) if seats.board)
    description = say("The long table from above, with who starts where at boards {boards}", boards=boards)
    cells = partial(_long_cells, roster, end, along, neighbours)
    return Figure(right + _MARGIN, near + edge, sketch.shapes, sketch.labels, description, cells)


def _end_board(
    sketch: _Sketch, end: Seats, table: tuple[float, float], side: float, first: float, reach: float
) -> None:
    """Draw the end board or free seat. `table` is the middle of the left edge; seats begin at `first`."""
    edge, middle = table
    x = edge - 20
    clear = sketch.radius + _GAP
    sketch.arrow((x, middle - clear), (x, middle - reach), (first, middle - reach))
    turn = edge - 5
    sketch.arrow((first, middle + reach), (turn, middle + reach), (turn, middle), (x + clear, middle))
    if end.far is None:
        sketch.shapes.append(disc(x, middle, sketch.radius, stroke=0.45, fill=0.93, dashed=True))
        sketch.labels += [
            Label(sketch.roster.numbers[end.near], x, middle, 2.3 * sketch.radius, bold=True),
            Label(say("Free seat"), x - clear - 1, middle, 11, "right", bold=True),
        ]
        sketch.name(end.near, x - 8, middle + clear + _NAME * 0.7, 38, lines=3)
        return
    centre, outer = x - reach, x - 2 * reach
    sketch.shapes.append(
        box(centre - side / 2 - 1.5, middle - side / 2 - 1.5, side + 3, side + 3, radius=1.5, fill=0.93)
    )
    sketch.board(end.board, centre, middle, side, crosswise=True)
    sketch.seat(end.near, end.white_is_near, x, middle)
    sketch.seat(end.far, not end.white_is_near, outer, middle)
    sketch.labels.append(Label(say("stays"), outer, middle - clear - 2, 10, bold=True))
    below = middle + side / 2 + 2 + _NAME * 0.7
    sketch.name(end.near, x - 2, below, 28, lines=3)
    sketch.name(end.far, outer, below, 28, lines=3)


def _signposts(board: int | None, x: float, arriving: float, leaving: float) -> list[Label]:
    """Two lines by each arrow, at those heights, to say which board it comes from or leads to."""
    signs = {
        arriving: say("from\nboard {board}", board=board),
        leaving: say("to\nboard {board}", board=board),
    }
    return [
        Label(line, x, y + 3.2 * at - 1.6, 8)
        for y in sorted(signs)
        for at, line in enumerate(signs[y].split("\n"))
    ]


def _long_cells(
    roster: Roster, end: Seats | None, along: Sequence[Seats], neighbours: tuple[int | None, int | None]
) -> Table:
    """Five rows: the far names and seats, the boards, and the near seats and names."""
    before, after = neighbours
    columns: list[list[Cell | str]] = []
    if end is None:
        columns.append(
            ["", say("from board {board} →", board=before), "", say("← to board {board}", board=before), ""]
        )
    elif end.far is None:
        free = Cell(
            say("Free: {number}", number=roster.numbers[end.near]), Role.TOTAL, below=_name(roster, end.near)
        )
        columns.append(["", "↑ →", free, "↑ ←", ""])
    else:
        stays = _seat_cell(roster, end.far, not end.white_is_near)._replace(below=_name(roster, end.far))
        visits = _seat_cell(roster, end.near, end.white_is_near)._replace(below=_name(roster, end.near))
        columns += [["", say("stays"), stays, "", ""], ["", "", _board_cell(end.board), "", ""]]
        columns.append(["", "↑ →", visits, "↑ ←", ""])
    for seats in along:
        assert seats.far is not None
        far = _seat_cell(roster, seats.far, not seats.white_is_near, "{} →")
        near = _seat_cell(roster, seats.near, seats.white_is_near, "← {}")
        columns.append(
            [_name(roster, seats.far), far, _board_cell(seats.board), near, _name(roster, seats.near)]
        )
    columns.append(
        ["", say("to board {board} →", board=after), "", say("← from board {board}", board=after), ""]
        if after
        else ["", "↓", "↓", "←", ""]
    )
    rows: list[Row] = list(zip(*columns, strict=True))
    return Table([Column("", 24)] * len(columns), rows, size=13 if len(along) <= 4 else 10, row_height=15)


def single_round(roster: Roster, round: int, *, landscape: bool) -> list[Figure]:
    """The boards of one round in number order, each with White at its left."""
    boards = [game for game in roster.section.games_in(round) if game.leg == 1]
    free = [roster.numbers[bye.player] for bye in roster.section.byes_in(round)]
    named = not roster.section.blank
    across = 4 if landscape else min(3, max(1, len(boards)))
    pitch, height = _WIDE / 4 if landscape else _NARROW / 3, 16 + _NAME * named
    figures = []
    for start in range(0, max(1, len(boards)), across * _ROWS):
        part = boards[start : start + across * _ROWS]
        sketch = _Sketch(roster)
        for place, game in enumerate(part):
            x, y = (place % across + 0.5) * pitch, place // across * height + 7
            sketch.shapes.append(box(x - 9, y - 6.5, 18, 13, radius=1.5, fill=0.93))
            sketch.plate(game.board, x, y, 12, 10)
            for player, white, offset in ((game.white, True, -15.2), (game.black, False, 15.2)):
                sketch.seat(player, white, x + offset, y)
                if named:
                    sketch.name(player, x + offset, y + 6.5 + _NAME / 2, 28)
        caption = say("Round {round}", round=round)
        if start:
            caption = say("{heading}, continued", heading=caption)
        elif free:
            caption = joined(caption, say("Free round: No. {numbers}", numbers=listed(free)))
        cells = partial(_round_cells, roster, part)
        description = say("The boards of round {round}, with who sits where", round=round)
        tall = max(1, ceil(len(part) / across) * height)
        figures.append(
            Figure(pitch * across, tall, sketch.shapes, sketch.labels, description, cells, caption)
        )
    return figures


def _round_cells(roster: Roster, games: Sequence[Game]) -> Table:
    rows: list[Row] = []
    for game in games:
        white, black = _seat_cell(roster, game.white, True), _seat_cell(roster, game.black, False)
        rows.append(
            [_name(roster, game.white), white, _board_cell(game.board), black, _name(roster, game.black)]
        )
    name, seat = Column("", 55, Role.NAME), Column("", 22)
    return Table([name, seat, seat, seat, name], rows, row_height=9)


def _name(roster: Roster, player: int) -> str:
    gone = roster.section.by_id[player].withdrawn_after is not None
    return say("{name} (withdrawn)", name=roster.names[player]).strip() if gone else roster.names[player]


def _seat_cell(roster: Roster, player: int, white: bool, pattern: str = "{}") -> Cell:
    return Cell(pattern.format(f"{WHITE if white else BLACK} {roster.numbers[player]}"), Role.TOTAL)


def _board_cell(board: int | None) -> Cell:
    return Cell(say("Board {board}", board=board), Role.KEY)
