"""Pages on which everything has its final size and place, so that a renderer only draws them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from tablegen.layout.document import Label, Picture, Role, Shape, Sheet, Table

_CELLS_A_TABLE = 6  # What a table itself costs, which counts on slips and cards.


class FittedText(NamedTuple):
    lines: tuple[str, ...]
    size: float
    bold: bool
    height: float


class FittedCell(NamedTuple):
    """`size` is 0 unless the text had to shrink below its role's size. `needs` is the height it takes."""

    lines: tuple[str, ...]
    role: Role
    size: float
    corner: str
    below: tuple[str, ...]
    below_size: float
    span: int
    needs: float
    nudge: float = 0  # To the right of the middle, so that a column's figures line up.


class FittedTable(NamedTuple):
    """One tile: the rows `row_range` and the columns `column_indexes` of `source`."""

    source: Table
    row_range: range
    column_indexes: tuple[int, ...]
    widths: tuple[float, ...]
    size: float
    head: tuple[FittedCell, ...]
    head_height: float
    rows: Sequence[Sequence[FittedCell]]
    heights: Sequence[float]

    @property
    def height(self) -> float:
        return self.head_height + sum(self.heights)

    @property
    def rules(self) -> list[int]:
        """The columns of this tile that have a heavy line at their left."""
        return [at for at, index in enumerate(self.column_indexes) if self.source.columns[index].rule]


class FittedFigure(NamedTuple):
    """Shapes and one-line labels are in the figure's own units, which `scale` turns into millimetres."""

    width: float
    height: float
    scale: float
    shapes: Sequence[Shape]
    labels: Sequence[Label]
    description: str


class FittedPanels(NamedTuple):
    """One row of panels, each `width` wide with `padding` inside it and `gap` after it."""

    panels: Sequence[Sequence["Placed"]]
    width: float
    height: float
    padding: float
    gap: float
    cut: bool


Piece = FittedText | FittedTable | FittedFigure | FittedPanels


class Placed(NamedTuple):
    """`top` is measured from the top of the page's body or the panel, `gap` from the piece above."""

    piece: Piece
    top: float
    gap: float


class FittedPicture(NamedTuple):
    """`x`, `y` and the caption's near end are from the top left corner of the heading, or of artwork."""

    source: Picture
    x: float
    y: float
    width: float
    height: float
    caption: FittedText
    caption_x: float
    turned: bool = False


class Frame(NamedTuple):
    """A sheet's paper, heading and footer, and the room that they leave."""

    width: float
    height: float
    event: FittedText
    title: FittedText
    details: FittedText
    key: FittedText
    footer_height: float
    body_width: float
    body_height: float
    pictures: tuple[FittedPicture, ...]
    left_indent: float  # What pictures take from the ends of the heading.
    right_indent: float


class Page(NamedTuple):
    sheet: Sheet
    frame: Frame
    pieces: Sequence[Placed]
    first: bool  # Of its sheet: it takes the bookmark.
    folio: str = ""  # The sheet's status, and "Page x of y".


def pictures_of(pages: Sequence[Page]) -> list[Picture]:
    """Every different picture that the pages show."""
    return list(dict.fromkeys(each.source for page in pages for each in page.frame.pictures))


def cell_count(pieces: Sequence[Placed]) -> int:
    """How much there is to draw, which decides the time and memory that it takes."""
    count = 0
    for piece, _, _ in pieces:
        if isinstance(piece, FittedTable):
            count += len(piece.rows) * len(piece.widths) + _CELLS_A_TABLE
        elif isinstance(piece, FittedFigure):
            count += len(piece.labels)
        elif isinstance(piece, FittedPanels):
            count += sum(map(cell_count, piece.panels))
    return count


def characters(pages: Sequence[Page]) -> set[str]:
    """Every character that the pages show."""
    texts: set[str] = set()
    for page in pages:
        frame = page.frame
        texts.update(frame.event.lines, frame.title.lines, frame.details.lines, frame.key.lines)
        texts.update(_texts(page.pieces), [page.folio], *(each.caption.lines for each in frame.pictures))
    return set("".join(texts))


def _texts(pieces: Sequence[Placed]) -> Iterator[str]:
    for piece, _, _ in pieces:
        if isinstance(piece, FittedText):
            yield from piece.lines
        elif isinstance(piece, FittedFigure):
            yield "".join([label.text for label in piece.labels])
        elif isinstance(piece, FittedTable):
            cells = [*piece.head, *chain.from_iterable(piece.rows)]
            for part in ("lines", "below", "corner"):
                yield "".join(chain.from_iterable(filter(None, map(attrgetter(part), cells))))
        else:
            for panel in piece.panels:
                yield from _texts(panel)
