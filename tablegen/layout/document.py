"""The document model that every format is made from. Lengths are millimetres, type sizes points.

A document says what to show and how much room it needs at least. `render.pages` decides what goes on
which page. The marks ○ ● ☐ → are ordinary characters here.

A spreadsheet formula is written without its `=`, and names columns by their `key` in braces:

    {points}            this row's cell in that column
    {first..last}       this row's cells from one column to another
    {points:}           the whole column, without its heading
    {first..last:}      a block of whole columns
    {points@3}          the cell in row 3 of the table, counted from 0
    {games.result:}     any of these in the table whose key is `games`

In a spreadsheet, a one-cell table whose key is `status` or `notice` stands above all the others and takes no
part in page fitting. A status is printed; a notice is for the screen only.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

WHITE = "○"
BLACK = "●"
TICK_BOX = "☐"
NEVER = "FALSE"  # As `Column.drawn_if`, for text without lines or tint.


class Role(StrEnum):
    """What a cell is for. `render.styles` gives each role its look."""

    TEXT = "text"  # At the left.
    PROSE = "prose"  # Sentences at the left, which wrap and keep their size.
    NAME = "name"  # At the left; always text in a spreadsheet, even `007`.
    NUMBER = "number"  # Centred.
    KEY = "key"  # What a row is found by: a round, a board, a pairing number. Bold on a light tint.
    ENTRY = "entry"  # A box for a pen, or for a typed result.
    TOTAL = "total"  # Centred and bold.
    QUIET = "quiet"  # Centred, smaller and grey: a rating, a free round.
    BLOCKED = "blocked"  # Shaded, because nothing belongs here.
    BAND = "band"  # Bold at the left on a light tint: a heading inside a table, kept with the next row.
    HEAD = "head"  # A centred column heading.
    LEFT_HEAD = "left-head"


class Cell(NamedTuple):
    """`corner` is small print at the top left, and `below` a small second line.

    A cell with a `span` of 3 stands for three entries of its row. A spreadsheet stores `number` in place
    of the text where it is given, and the value as the result of a `formula`.
    """

    text: str = ""
    role: Role | None = None  # None takes the column's.
    corner: str = ""
    below: str = ""
    span: int = 1
    number: float | None = None
    formula: str = ""
    corner_formula: str = ""
    cash: bool = False  # A spreadsheet shows the `number` with the currency sign that the text has.


Row = Sequence[Cell | str]


class Column(NamedTuple):
    """`width` is the least it needs; spare width is shared out in proportion to `grow` times `width`.

    A heading of None continues the heading to its left, and keeps the two columns on one tile.
    """

    heading: str | None
    width: float
    role: Role = Role.NUMBER
    grow: float = 1.0
    repeat: bool = False  # Leading columns that every tile of a wide table shows again.
    rule: bool = False  # A heavy line at its left.
    label: str = ""  # What a tile's caption calls it, such as "7"; see `Table.across`.
    key: str = ""
    formula: str = ""  # For every cell that has none of its own.
    choices: tuple[str, ...] = ()  # A spreadsheet's drop-down; such cells are formatted as text.
    corner_formula: str = ""  # Text to follow the corner of every cell that is typed in.
    least: float = 0  # The width that will do if it keeps the sheet on one page.
    spare: bool = False  # Left out, from the right, if that keeps the sheet on one page.
    # The rest are for spreadsheets that are filled in. `offer` and `drawn_if` name cells of the same sheet.
    fractions: bool = False  # Its formulas may come to halves, even if all are whole or empty now.
    asks: bool = False  # Its cells are typed in, except those with a role of their own.
    offer: str = ""  # The cell whose value is the only choice of its drop-down.
    drawn_if: str = ""  # A cell has its lines and tint only while this is true.
    heading_formula: str = ""
    moves: bool = False  # Its formulas may bring any row's text to another row.


class Table(NamedTuple):
    """Rows are at least `row_height` high, and up to `stretch` times that where the page has room.

    When it is split, each part says what it covers: "`down` 1–12 · `across` 13–24", from the rows' first
    cells and the columns' labels. A table whose headings are all empty has no heading row.
    """

    columns: Sequence[Column]
    rows: Sequence[Row]
    caption: str = ""
    size: float = 10
    row_height: float = 7
    stretch: float = 1.3
    grid: bool = False  # Lines between columns as well as rows.
    across: str = ""
    down: str = ""
    key: str = ""
    # What it gives up if that keeps the sheet on one page:
    least_height: float = 0  # In place of `row_height`.
    spare_rows: int = 0  # So many at its foot.
    spare_small_print: bool = False  # Its cells' second lines.
    named: bool = False  # A spreadsheet names each column `{table key}_{column key}`, for reading it back.


class Text(NamedTuple):
    """A paragraph. A bold one is a heading, and stays with what follows."""

    text: str
    size: float = 10
    bold: bool = False


class Shape(NamedTuple):
    """SVG path data. `stroke` is the line's width, 0 for none; `fill` a grey from 0 (black) to 1."""

    path: str
    stroke: float = 0.3
    fill: float | None = None
    dashed: bool = False
    transform: str = ""  # As in SVG.


class Label(NamedTuple):
    """Text whose middle is at height `y`. With a `width`, it shrinks or takes up to `lines` lines to fit."""

    text: str
    x: float
    y: float
    size: float = 10
    align: Literal["left", "center", "right"] = "center"
    bold: bool = False
    grey: float = 0.0
    width: float | None = None
    lines: int = 2
    height: float | None = None  # The most that two lines may take. One is used if that comes out larger.
    turned: bool = False  # Upside down, about x, y.


class Figure(NamedTuple):
    """A drawing, scaled to the page. `cells` makes the same thing for a spreadsheet or a terminal."""

    width: float
    height: float
    shapes: Sequence[Shape]
    labels: Sequence[Label]
    description: str
    cells: Callable[[], Table]
    caption: str = ""


Panel = Sequence[Table | Text]


class Panels(NamedTuple):
    """Small blocks side by side, each at least `width` wide and no taller than a page.

    With `cut` they are cards: all one size, at least `height` high, between cut marks, and the last
    page is filled up with `spare`.
    """

    panels: Sequence[Panel]
    width: float
    height: float = 0
    cut: bool = False
    spare: Panel = ()


Block = Table | Text | Figure | Panels


class Picture(NamedTuple):
    """An image at one end of a sheet's heading. It narrows the titles, and takes nothing from the body.

    It is drawn as large as the heading allows, but no wider than `most_width`.
    """

    data: bytes
    format: Literal["png", "jpeg"]
    aspect: float  # Its width over its height.
    description: str
    side: Literal["left", "right"] = "right"
    caption: str = ""  # One line of small print beside its top.
    most_width: float = 40


class Stamp(NamedTuple):
    """A picture in a drawing, with its middle at x, y."""

    picture: Picture
    x: float
    y: float
    width: float
    height: float
    turned: bool = False


class Drawing(NamedTuple):
    shapes: Sequence[Shape] = ()
    labels: Sequence[Label] = ()
    stamps: Sequence[Stamp] = ()


Artwork = Callable[[float, float], Iterable[Drawing]]
"""Gives whole pages, without heading, footer or margins, for a paper's width and height."""


class Sheet(NamedTuple):
    """A handout, or one round or section of it. It starts a page, and in a spreadsheet a tab."""

    title: str
    blocks: Sequence[Block]
    event: str = ""  # Above the title: the event and section.
    details: Sequence[str] = ()  # At the top right, up to three lines: rules, size, date.
    key: str = ""  # In the footer: what the symbols mean.
    status: str = ""  # In the footer: how current the sheet is.
    landscape: bool | None = False  # None takes whichever needs fewer pages, or gives larger type.
    zoom: float = 1.0  # How far everything may be enlarged to fill its few pages.
    bookmark: str = ""  # Also the tab's name; the title if empty.
    hidden: bool = False  # Working for a spreadsheet's formulas, which no other format shows.
    shrink: float = 1.0  # How far everything may be reduced, as a last resort, to stay on one page.
    on_a_front: bool = False  # It starts a sheet of paper when printed on both sides.
    form: bool = False  # A spreadsheet takes typing only where a column `asks`, and prints it on one page.
    for_screen: bool = False  # Of such a form, only the first table is printed.
    pictures: Sequence[Picture] = ()  # In the heading, at most one on each side.
    artwork: Artwork | None = None  # Its pages. Only a spreadsheet and a terminal then show the `blocks`.


class Document(NamedTuple):
    title: str
    sheets: Sequence[Sheet]
    language: str = "en"  # That of its words, and so of those that rendering adds.
