"""Tables and figures taken apart into lines, tints and runs of text, each at its own place.

Typst draws these in a third of the time that it takes to lay out a table. Lengths are whole micrometres from
the top left of the table, figure or cell.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple, TypeVar

from tablegen.layout.document import Role
from tablegen.render.pages.fitted import FittedCell, FittedFigure, FittedTable
from tablegen.render.styles import LEADING, MEASURES, MM_PER_POINT, STYLES, line_height
from tablegen.render.svg import BASELINE_DROP

DESCENT = 0.265  # Fira's, in ems.
# Every run is set in a line this long, in millimetres. None wraps, and Typst lays out equal runs only once.
REACH = 500
_SHARES = {"left": 0, "center": 0.5, "right": 1}
_UNDER_CORNER = 0.65  # The room that a corner takes above a cell's text, in ems.
_OVER_CORNER = 0.3

T = TypeVar("T", bound=Hashable)
Box = tuple[int, int, int, int]  # Left, top, right and bottom. A line is a box with no width or no height.
Run = tuple[
    int, str, int, int
]  # A look's number, a text, and the left and top of the line that it is aligned in.
Look = tuple[float, bool, float, str]  # Type size, boldness, grey and alignment.
Rows = Sequence[Sequence[FittedCell]]


class Ruling(NamedTuple):
    """All of a table but its text."""

    tints: tuple[tuple[float, tuple[Box, ...]], ...]
    thin: tuple[Box, ...]
    heavy: tuple[Box, ...]


class Numbered(dict[T, int]):
    """Numbers different things as they come, so that Typst builds each only once."""

    def __missing__(self, key: T) -> int:
        self[key] = number = len(self)
        return number


def _micro(millimetres: float) -> int:
    return round(millimetres * 1000)


def _edges(sizes: Iterable[float]) -> list[int]:
    return [0, *map(_micro, accumulate(sizes))]


def rows_of(table: FittedTable) -> tuple[Rows, Sequence[float]]:
    """The rows and their heights, with the headings as the first."""
    if table.head:
        return [table.head, *table.rows], [table.head_height, *table.heights]
    return table.rows, table.heights


_role_and_span = attrgetter("role", "span")
_TINTS = {role: style.fill for role, style in STYLES.items() if style.fill is not None}


class Skeleton(NamedTuple):
    """What decides a table's `Ruling`. The pages of a long table mostly have the same."""

    rows: tuple[tuple[tuple[Role, int], ...], ...]  # Each cell's role and span.
    widths: tuple[float, ...]
    heights: tuple[float, ...]
    headed: bool
    grid: bool
    rules: tuple[int, ...]


def skeleton(table: FittedTable) -> Skeleton:
    rows, heights = rows_of(table)
    cells = tuple([tuple(map(_role_and_span, row)) for row in rows])
    return Skeleton(cells, table.widths, tuple(heights), bool(table.head), table.source.grid, (*table.rules,))


def ruling(table: Skeleton) -> Ruling:
    rows, xs, ys, first = table.rows, _edges(table.widths), _edges(table.heights), int(table.headed)
    tints: dict[float, list[Box]] = {}
    merged: dict[int, list[int]] = {}  # By column, the rows in which it has no line at its left.
    last: dict[tuple[float, int, int], int] = {}
    for at, row in enumerate(rows):
        column = 0
        for role, span in row:
            start, column = column, column + span
            if span > 1:
                for inside in range(start + 1, column):
                    merged.setdefault(inside, []).append(at)
            if role in _TINTS:
                boxes, key = tints.setdefault(_TINTS[role], []), (_TINTS[role], start, column)
                if key in last and boxes[last[key]][3] == ys[at]:  # It carries on the tint above it.
                    boxes[last[key]] = (*boxes[last[key]][:3], ys[at + 1])
                else:
                    last[key] = len(boxes)
                    boxes.append((xs[start], ys[at], xs[column], ys[at + 1]))

    def down(columns: Iterable[int]) -> Iterator[Box]:
        for column in columns:
            gaps = [first - 1, *(at for at in merged.get(column, ()) if at >= first), len(rows)]
            for above, below in pairwise(gaps):
                if below > above + 1:
                    yield xs[column], ys[above + 1], xs[column], ys[below]

    grid = table.grid
    across = [(0, y, xs[-1], y) for y in ys[first if grid else 1 :]]
    return Ruling(
        tuple((grey, tuple(boxes)) for grey, boxes in tints.items()),
        (*across[first:], *down(range(len(xs)) if grid else ())),
        (*across[:first], *down(table.rules)),
    )


class Lettering:
    """Makes the runs of a whole document, and keeps the looks that they refer to."""

    def __init__(self) -> None:
        self.looks: Numbered[Look] = Numbered()
        self._slots = cache(self._find_slots)

    def of_rows(
        self, rows: Rows, widths: Iterable[float], heights: Iterable[float], size: float
    ) -> list[Run]:
        """Row by row, which is the order in which they are read and copied."""
        xs, ys = _edges(widths), _edges(heights)
        slots, runs = self._slots, []
        for row, (top, bottom) in zip(rows, pairwise(ys), strict=True):
            column, height = 0, bottom - top
            for lines, role, own_size, corner, below, below_size, span, _, nudge in row:
                left = xs[column]
                column += span
                if corner or below:
                    texts = (corner,) * bool(corner) + lines + below
                elif not (texts := lines):
                    continue
                box = xs[column] - left, height
                places = slots(
                    box, role, size, own_size, len(texts), len(lines), len(below), below_size, nudge
                )
                for at, (look, x, y) in enumerate(places):
                    runs.append((look, texts[at], left + x, top + y))
        return runs

    def of_figure(self, figure: FittedFigure, *, turned: bool) -> list[Run]:
        """The `turned` labels come into place when all are turned about the figure's top left."""
        way = -1 if turned else 1
        scale, rise = figure.scale, (LEADING - DESCENT - BASELINE_DROP) * MM_PER_POINT
        return [
            (
                self.looks[size * scale, bold, grey, align],
                text,
                _micro(way * x * scale - REACH * _SHARES[align]),
                _micro((way * y - size * rise) * scale),
            )
            for text, x, y, size, align, bold, grey, _, _, _, is_turned in figure.labels
            if is_turned == turned
        ]

    def _find_slots(
        self,
        box: tuple[int, int],
        role: Role,
        size: float,
        own_size: float,
        texts: int,
        lines: int,
        below: int,
        below_size: float,
        nudge: float,
    ) -> list[tuple[int, int, int]]:
        """The look and place in the `box` of a cell's `texts`: any corner, the `lines`, those `below`."""
        style, slots = STYLES[role], []
        own_size = own_size or size * style.scale
        step, across = line_height(own_size), _SHARES[style.align]
        left, middle = int(across * box[0]), box[1] // 2
        x = (MEASURES.inset if style.align == "left" else 0) - REACH * across
        y = -(lines * step + below * line_height(below_size)) / 2
        if texts > lines + below:
            look = self.looks[size * MEASURES.corner, False, MEASURES.small_grey, "left"]
            inset = MEASURES.corner_inset + (MEASURES.inset if y and style.align == "left" else 0)
            slots.append((look, _micro(inset), _micro(_OVER_CORNER)))
            y += size * _UNDER_CORNER * MM_PER_POINT / 2
        for _ in range(lines):
            look = self.looks[own_size, style.bold, style.grey, style.align]
            slots.append((look, left + _micro(x + nudge), middle + _micro(y)))
            y += step
        for _ in range(below):
            look = self.looks[below_size, False, MEASURES.small_grey, style.align]
            slots.append((look, left + _micro(x), middle + _micro(y)))
            y += line_height(below_size)
        return slots
