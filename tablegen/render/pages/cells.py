"""Fitting a table's cells: their lines and type size, and where a column's figures stand."""

import re
from collections.abc import Mapping, Sequence

from tablegen.caches import cached_for_the_job
from tablegen.layout.document import Cell, Role
from tablegen.render.pages.fitted import FittedCell
from tablegen.render.pages.lines import confine, squeeze, width_of, wrap
from tablegen.render.styles import MEASURES, STYLES, line_height

_AIR = 1.0  # Above and below a cell's text, together.
_SHRINK = 0.75  # The most that small print gives up to stay on one line.
_WHOLE_PART = re.compile(r"[-−+]?[0-9]*")
_OF_FIGURES = (Role.NUMBER, Role.TOTAL, Role.KEY, Role.QUIET)


class Box(dict[Cell | str, FittedCell]):
    """A place in a table. `box[cell]` is the cell fitted to it, which is worked out only once."""

    def __init__(self, role: Role, width: float, size: float, span: int) -> None:
        self.role, self.width, self.size, self.span = role, width, size, span
        style = STYLES[role]
        self.room = width - (MEASURES.inset + 1.1 if style.align == "left" else 0.8)
        self.usual, self.bold, self.is_prose = size * style.scale, style.bold, role is Role.PROSE

    def __missing__(self, cell: Cell | str) -> FittedCell:
        if isinstance(cell, str):
            fitted = self._fit(cell, "", "")
        elif cell.role and cell.role is not self.role:
            fitted = box_for(cell.role, self.width, self.size, self.span)[cell]
        else:
            fitted = self._fit(cell.text, cell.corner, cell.below)
        self[cell] = fitted
        return fitted

    def _fit(self, text: str, corner: str, below: str) -> FittedCell:
        if self.is_prose:
            lines, size, needs = wrap(text, self.room, self.usual), self.usual, 2 * _AIR
        else:
            lines, size = squeeze(text, self.room, self.usual, self.bold) if text else ((), self.usual)
            needs = _AIR
        if lines and not lines[-1]:  # An empty last line is room for a pen, and the engines would drop it.
            lines = (*lines[:-1], "\N{NO-BREAK SPACE}")
        needs += len(lines) * line_height(size)
        if corner:
            needs += line_height(self.size * MEASURES.corner)
        small, small_size = self._small_print(below) if below else ((), 0.0)
        needs += len(small) * line_height(small_size)
        shrunk = size if size != self.usual else 0
        return FittedCell(lines, self.role, shrunk, corner, small, round(small_size, 2), self.span, needs)

    def _small_print(self, text: str) -> tuple[tuple[str, ...], float]:
        """On one line, unless that takes type too small to read."""
        usual = self.size * MEASURES.small
        lines, size = confine(text, self.room, usual, False, 1)
        return (lines, size) if size >= usual * _SHRINK else confine(text, self.room, usual, False, 2)


box_for = cached_for_the_job(5_000)(Box)


def fitted_column(cells: Sequence[Cell | str], box: Box) -> list[FittedCell]:
    """Cells that stand one under another. Figures are nudged, to have units under units."""
    fitted: Mapping[Cell | str, FittedCell] = box
    if box.role in _OF_FIGURES:
        fitted = own = {cell: box[cell] for cell in set(cells)}
        sides = {
            cell: _either_side(each, box.size, cell.cash)
            for cell, each in own.items()
            if not isinstance(cell, str) and cell.number is not None and len(each.lines) == 1
        }
        if sides:
            lean = max(left for left, _ in sides.values()) - max(right for _, right in sides.values())
            for cell, (left, right) in sides.items():
                own[cell] = own[cell]._replace(nudge=round((lean - left + right) / 2, 2))
    return list(map(fitted.__getitem__, cells))


def _either_side(cell: FittedCell, size: float, cash: bool) -> tuple[float, float]:
    """The widths of a figure's whole part, and of the rest. A column's sums of cash all end alike."""
    style, (text,) = STYLES[cell.role], cell.lines
    size = cell.size or size * style.scale
    right = 0 if cash else width_of(_WHOLE_PART.sub("", text, count=1), size, style.bold)
    return width_of(text, size, style.bold) - right, right
