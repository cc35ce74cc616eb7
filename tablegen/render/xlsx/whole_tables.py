"""Putting fitted pages back together: a spreadsheet holds a table whole, and only marks where it breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablegen.layout.document import Cell, Column, Figure, Role, Row, Sheet, Table, Text
from tablegen.render.pages.fitted import FittedFigure, FittedPanels, FittedTable, FittedText, Page
from tablegen.render.pages.lines import paragraph
from tablegen.render.pages.stack import height_of
from tablegen.render.pages.tables import lay_out, least_width
from tablegen.render.styles import STYLES, line_height

WIDEST_FONT = 1.22  # Against ours: DejaVu Sans, which stands in on a computer without the file's own.
_CAPTION_SIZE = 12
_EMPTY = Cell()


@dataclass(slots=True)
class Slab:
    """A table or paragraph with its measurements. `wrapped` has the cells with several lines, each with
    its type size if that had to shrink, or else 0.

    A `plain` slab, a paragraph or a drawing, has no lines between its rows.
    """

    table: Table
    size: float
    widths: list[float]
    heights: list[float]
    head_height: float = 0
    gap: float = 0
    plain: bool = False
    bold: bool = False
    is_paragraph: bool = False
    wrapped: dict[tuple[int, int], float] = field(default_factory=dict)
    text_heights: dict[int, float] = field(default_factory=dict)  # For rows with several lines.
    row_breaks: set[int] = field(default_factory=set)  # The rows and columns that start a further page.
    column_breaks: set[int] = field(default_factory=set)

    @property
    def is_line(self) -> bool:
        """Whether it is a single column, which can lie across the columns of any other slab."""
        return len(self.widths) == 1


class SlabRow(NamedTuple):
    """Stacks of slabs side by side; outside a row of panels there is one stack with one slab."""

    stacks: Sequence[Sequence[Slab]]
    gap: float
    starts_page: bool
    panels: FittedPanels | None = None


def placed_cells(row: Row, count: int) -> Iterator[tuple[int, Cell]]:
    """Each cell with the column in which it starts. A short row is filled up."""
    at = 0
    for each in row:
        cell = Cell(each) if isinstance(each, str) else each
        yield at, cell
        at += cell.span
    for rest in range(at, count):
        yield rest, _EMPTY


def bands(sheet: Sheet, pages: Sequence[Page]) -> list[SlabRow]:
    figures = (block for block in sheet.blocks if isinstance(block, Figure))
    # Any other text on the pages is a caption, which may describe a single tile.
    paragraphs = {_letters(block.text): block.text for block in sheet.blocks if isinstance(block, Text)}
    found: list[SlabRow] = []
    for page in pages:
        width, fresh = page.frame.body_width, True
        spare = page.frame.body_height - height_of([placed.piece for placed in page.pieces])
        for piece, _, gap in page.pieces:
            slabs: list[Slab] = []
            if isinstance(piece, FittedPanels):
                found.append(SlabRow(list(_stacks(piece)), gap, fresh, piece))
                fresh = False
            elif isinstance(piece, FittedText):
                text = paragraphs.get(_letters("".join(piece.lines)))
                slabs = [] if text is None else [_paragraph(piece, width, gap, text)]
            elif isinstance(piece, FittedFigure):
                figure = next(figures)
                drawing = _drawing(figure.cells(), width, piece.height + spare)
                slabs, spare = _captioned(figure.caption, drawing, width, gap), 0
            elif _is_first_tile(piece):
                slabs = _captioned(piece.source.caption, _table(piece), width, gap)
            else:
                _add_tile(found[-1].stacks[0][0], piece)
                fresh = False
            for slab in slabs:
                found.append(SlabRow([[slab]], slab.gap, fresh))
                fresh = False
    return found


def _letters(text: str) -> str:
    return "".join(text.split())


def _stacks(panels: FittedPanels) -> Iterator[list[Slab]]:
    width = panels.width - 2 * panels.padding
    for panel in panels.panels:
        stack = []
        for piece, _, gap in panel:
            if isinstance(piece, FittedText):
                stack.append(_paragraph(piece, width, gap, "\n".join(piece.lines)))
            elif isinstance(piece, FittedTable):
                stack.append(_table(piece, gap))
        yield stack


def _paragraph(fitted: FittedText, width: float, gap: float, text: str) -> Slab:
    table = Table([Column("", width, Role.TEXT)], [[text]])
    slab = Slab(table, fitted.size, [width], [fitted.height + 0.6], gap=gap, plain=True, bold=fitted.bold)
    slab.is_paragraph = True
    if len(fitted.lines) > 1:
        slab.wrapped[0, 0] = 0
    return slab


def note(text: str, width: float, size: float, gap: float, bold: bool = False) -> Slab:
    """A paragraph with room for the lines that a wider font would need, since a row does not grow."""
    return _paragraph(paragraph(text, width / WIDEST_FONT, size, bold), width, gap, text)


def _captioned(caption: str, slab: Slab, width: float, gap: float) -> list[Slab]:
    slab.gap = 0 if caption else gap
    return [note(caption, width, _CAPTION_SIZE, 4, bold=True), slab] if caption else [slab]


def _drawing(cells: Table, width: float, height: float) -> Slab:
    layout = lay_out(cells, width, min(1, width / least_width(cells)), tiled=False)
    tallness = (layout.head_height + sum(layout.heights)) / height
    if tallness > 1:
        layout = lay_out(cells, width, layout.size / cells.size / tallness, tiled=False)
    slab = _table(layout.tile(layout.strips[0], range(len(cells.rows))))
    slab.plain = not cells.grid
    return slab


def _is_first_tile(tile: FittedTable) -> bool:
    return tile.row_range.start == 0 and tile.column_indexes[-1] == len(tile.column_indexes) - 1


def _table(tile: FittedTable, gap: float = 0) -> Slab:
    slab = Slab(tile.source, tile.size, list(tile.widths), list(tile.heights), tile.head_height, gap)
    _note_wrapping(slab, tile)
    return slab


def _add_tile(slab: Slab, tile: FittedTable) -> None:
    if tile.row_range.start == len(slab.heights) and tile.rows:
        slab.row_breaks.add(tile.row_range.start)
        slab.heights += tile.heights
    repeated = sum(column.repeat for column in slab.table.columns)
    if tile.column_indexes[-1] >= len(slab.widths):
        # On paper the repeated columns are wider on some tiles than on others, and here they cannot be.
        own = tile.widths[repeated:]
        squeeze = min(1, (sum(tile.widths) - sum(slab.widths[:repeated])) / sum(own))
        slab.column_breaks.add(len(slab.widths))
        slab.widths += [width * squeeze for width in own]
    _note_wrapping(slab, tile)


def _note_wrapping(slab: Slab, tile: FittedTable) -> None:
    """Record which cells wrap their text. The heading is row -1."""
    for row, cells in zip((-1, *tile.row_range), (tile.head, *tile.rows), strict=True):
        at = 0
        for cell in cells:
            if len(cell.lines) > 1:
                slab.wrapped[row, tile.column_indexes[at]] = cell.size
                height = len(cell.lines) * line_height(cell.size or tile.size * STYLES[cell.role].scale)
                slab.text_heights[row] = max(height, slab.text_heights.get(row, 0))
            at += cell.span
