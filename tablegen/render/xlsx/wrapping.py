"""Type sizes for the cells that wrap. A row does not grow, so its text must fit it even in a wider font."""

from collections.abc import Sequence

from tablegen.caches import cached_for_the_job
from tablegen.layout.document import Cell
from tablegen.render.pages.lines import wrap
from tablegen.render.styles import MEASURES, STYLES, Style, line_height
from tablegen.render.xlsx.layout import Spot
from tablegen.render.xlsx.whole_tables import WIDEST_FONT, placed_cells

_STEP = 0.5  # Between a spreadsheet's type sizes.
_LEAST = 0.65  # Of the usual size.
_LEAST_FOR_ALL = 0.75  # A whole column gives up no more for one long name.
_LEEWAY = 0.3  # A line has more height than its letters.


def wrapped_sizes(spot: Spot, heights: Sequence[float]) -> dict[tuple[int, int], float]:
    """By row and column, the size of each cell that wraps, on a tab whose rows have these heights.

    Text that `moves` may come to any row, so each row that wraps must hold the longest of its column.
    If all rows can, they all wrap. The others shrink their text to one line.
    """
    slab = spot.slab
    columns, rows = slab.table.columns, slab.table.rows
    own_heights = heights[spot.first_row - 1 : spot.last_row : spot.step]
    sizes = {place: size for place, size in slab.wrapped.items() if place[0] < 0}
    moving: dict[int, dict[int, Cell]] = {}
    for at in {at for at, _ in slab.wrapped if at >= 0}:
        for index, cell in placed_cells(rows[at], len(columns)):
            if (on_paper := slab.wrapped.get((at, index))) is None:
                continue
            if columns[index].moves:
                moving.setdefault(index, {})[at] = cell
            else:
                sizes[at, index] = _size(spot, index, cell, on_paper, own_heights[at])
    for index, cells in moving.items():
        for wrapping in (range(len(rows)), cells):
            height = min(own_heights[at] for at in wrapping)
            size = min(_size(spot, index, cell, 0, height) for cell in cells.values())
            if size >= _LEAST_FOR_ALL * slab.size:
                break
        sizes |= {(at, index): size for at in wrapping}
    return sizes


def _size(spot: Spot, index: int, cell: Cell, on_paper: float, height: float) -> float:
    slab = spot.slab
    style = STYLES[cell.role or slab.table.columns[index].role]
    usual = slab.size * style.scale
    width = sum(slab.widths[index : index + cell.span])
    return _largest(cell.text, style, width, height, on_paper or usual, usual * _LEAST)


@cached_for_the_job(1_000)
def _largest(text: str, style: Style, width: float, height: float, size: float, least: float) -> float:
    room = (width - MEASURES.inset * (2 if style.align == "left" else 1)) / WIDEST_FONT
    size = round(size / _STEP) * _STEP
    while size > least and len(wrap(text, room, size, style.bold)) * line_height(size) > height + _LEEWAY:
        size -= _STEP
    return size
