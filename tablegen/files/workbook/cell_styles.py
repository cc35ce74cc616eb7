"""How the sheets that are typed on look, on the screen and on paper."""

from collections.abc import Sequence
from copy import copy

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.dimensions import ColumnDimension
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.files.workbook.columns import SheetColumn, Written
from tablegen.layout.document import Role
from tablegen.render.styles import STYLES, Style
from tablegen.render.xlsx import set_paper
from tablegen.render.xlsx.cell_formats import FONT, Edges, Look, Looks
from tablegen.render.xlsx.cell_values import set_value, storable

LAST_ROW = 1_048_576
ROW_HEIGHT = 21
_WIDEST_UPRIGHT = 125  # In characters.
_SIZE = 11
_RULED = Edges(bottom="thin")
_BOXED = Edges("thin", "thin", "thin", "thin")

_BODY = {
    "text": Look(STYLES[Role.TEXT], _SIZE, _RULED, indent=True),
    "number": Look(STYLES[Role.NUMBER], _SIZE, _RULED),
    "key": Look(STYLES[Role.KEY], _SIZE, _RULED),
    "entry": Look(STYLES[Role.TOTAL], _SIZE + 1, _BOXED),
    "shown": Look(STYLES[Role.TEXT], _SIZE, _RULED, indent=True),
}
TITLE = Look(Style("left", bold=True), 20, fit="overflow")
STEP = Look(Style("left"), _SIZE, fit="wrap")
LABEL = Look(Style("left", bold=True), _SIZE, _RULED, indent=True)
EDITABLE = Look(Style("left"), _SIZE, _BOXED, text=True, indent=True)
FIXED = Look(Style("left", fill=0.93), _SIZE, _BOXED, text=True, indent=True)
NOTE = Look(Style("left", grey=0.3), 10, _RULED, indent=True, fit="wrap")
PART = Look(Style("left", bold=True, fill=0.85), _SIZE + 1, _RULED, indent=True, fit="overflow")


class SheetLooks(Looks):
    """The workbook's looks, and which of them goes with a column's heading and cells."""

    def body(self, column: SheetColumn) -> StyleArray:
        return self[_BODY[column.look]._replace(text=column.text)]

    def below(self, column: SheetColumn) -> StyleArray:
        """The style of a column below its list, so that a row typed anywhere keeps 007 and 3, 5 as text."""
        look = _BODY[column.look]
        return self[look._replace(style=look.style._replace(fill=None), edges=Edges(), text=column.text)]

    def add_column(
        self, tab: Worksheet, header: int, position: int, column: SheetColumn, whole: bool = True
    ) -> None:
        """Write a column's heading and width. With `whole`, its format runs to the foot of the sheet."""
        look = _BODY[column.look]
        head = Look(Style(look.style.align, bold=True), 10, Edges(bottom="medium"), indent=look.indent)
        put(tab, header, position, column.heading, self[head])
        dimension = own_dimension(tab, position)
        dimension.width = column.width
        if whole:
            dimension._style = copy(self.below(column))  # type: ignore[attr-defined]


def put(
    tab: Worksheet, row: int, column: int, value: Written | float, style: StyleArray | None = None
) -> Cell:
    """Write a value, never a formula, and give the cell a style."""
    cell = tab.cell(row, column)
    assert isinstance(cell, Cell)
    set_value(cell, value)
    if style is not None:
        cell._style = copy(style)  # type: ignore[attr-defined]
    return cell


def offer(tab: Worksheet, cells: str, choices: Sequence[str]) -> None:
    """A drop-down that suggests and does not refuse. It is left out if Excel could not hold the list."""
    listed = ",".join(map(storable, choices))
    if choices and len(listed) <= 255 and '"' not in listed and listed.count(",") == len(choices) - 1:
        tab.add_data_validation(DataValidation("list", f'"{listed}"', allow_blank=True, sqref=cells))


def new_sheet(book: Workbook, name: str, paper: str, title: str) -> Worksheet:
    """Add a sheet with its paper, margins and footer, which are the director's to change afterwards."""
    tab: Worksheet = book.create_sheet(name)
    set_paper(tab, paper)
    head_pages(tab, title)
    tab.page_margins = PageMargins(0.5, 0.5, 0.9, 0.75, 0.43, 0.35)
    tab.HeaderFooter.scaleWithDoc = False
    assert tab.oddFooter is not None
    tab.oddFooter.right.text = "Page &P of &N"
    tab.oddFooter.right.size = 8
    tab.sheet_view.showGridLines = False
    tab.sheet_properties.tabColor = "FF2F5597"
    return tab


def prepare_list(tab: Worksheet, paper: str, width: float) -> None:
    """Set up a new sheet that has a row of headings over a long list, so many characters wide."""
    set_paper(tab, paper, width > _WIDEST_UPRIGHT)
    tab.sheet_format.defaultRowHeight, tab.sheet_format.customHeight = ROW_HEIGHT, True
    tab.freeze_panes = "A2"


def head_pages(tab: Worksheet, title: str) -> None:
    """The event's title and the sheet's name, in one line and one font: openpyxl can read no more back."""
    assert tab.oddHeader is not None
    heading = tab.oddHeader.left
    heading.text = " · ".join(filter(None, (storable(title)[:90].replace("&", "&&"), "&A")))
    heading.font, heading.size = f"{FONT},Bold", 16


def own_dimension(tab: Worksheet, position: int) -> ColumnDimension:
    """One column's width and style, split off from any range of like columns: Excel refuses an overlap."""
    for group in list(tab.column_dimensions.values()):
        first, last = group.min or 0, group.max or 0
        if first <= position <= last and first != last:
            for start, stop in ((first, position - 1), (position, position), (position + 1, last)):
                if start <= stop:
                    part = copy(group)
                    part.index, part.min, part.max = get_column_letter(start), start, stop
                    tab.column_dimensions[part.index] = part
    return tab.column_dimensions[get_column_letter(position)]
