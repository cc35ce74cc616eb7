"""Adding a document's sheets to a workbook as tabs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.layout.document import Sheet, Table
from tablegen.render.styles import MEASURES, MM_PER_POINT, Style
from tablegen.render.xlsx import printing
from tablegen.render.xlsx.canvas import Canvas
from tablegen.render.xlsx.cell_formats import Edges, Look, Looks
from tablegen.render.xlsx.cell_values import Value, length_of, storable
from tablegen.render.xlsx.layout import TITLE_ROWS, CardOutline, TabLayout, layouts
from tablegen.render.xlsx.pictures import add_pictures
from tablegen.render.xlsx.references import Address, AddressBook, Outside, whole_columns
from tablegen.render.xlsx.sheet_data import pack_cells
from tablegen.render.xlsx.tables import TableWriter
from tablegen.render.xlsx.whole_tables import placed_cells

_DIGIT_WIDTH = 1.97  # Of the default font, in millimetres: the unit of a column's width.
_LONGEST_NAME = 31
_LAST_FROZEN_ROW = 6


class _Tab(NamedTuple):
    """A hidden tab has no layout: its tables lie one under another, a cell to a cell."""

    worksheet: Worksheet
    sheet: Sheet
    layout: TabLayout | None

    def tables(self) -> Iterator[tuple[Table, Address]]:
        if self.layout:
            for spot in self.layout.spots:
                yield self._at(spot.slab.table, spot.first_row, spot.step, spot.columns)
            return
        row = 2
        for block in self.sheet.blocks:
            if isinstance(block, Table):
                yield self._at(block, row, 1, range(1, len(block.columns) + 1))
                row += max(len(block.rows), 1) + 2

    def _at(self, table: Table, row: int, step: int, columns: Sequence[int]) -> tuple[Table, Address]:
        letters = {each.key: get_column_letter(at) for each, at in zip(table.columns, columns, strict=False)}
        return table, Address(self.worksheet.title, row, step, len(table.rows), letters)


def add_sheets(
    book: Workbook,
    sheets: Sequence[Sheet],
    paper: str = "a4",
    outside: Outside | None = None,
    titles: Mapping[str, str] | None = None,
) -> dict[str, dict[str, Value]]:
    """Append a tab for each sheet, named apart from those that are there.

    `outside` gives the columns of other tabs that the formulas name: `{"games.white": ("Games", 3)}`.
    `titles` has names to use in place of those that the tabs would get.
    Returns the formulas' values for `save`, with an entry for every new tab. A caller adds the values of
    its own formulas in the same way: `stored["Games"] = {"D2": "Ann Marsh"}`.
    """
    stored = {}
    for canvas in drawn(book, sheets, paper, outside or {}, titles):
        if canvas.tab.sheet_state == "hidden":
            pack_cells(canvas)
        stored[canvas.tab.title] = canvas.fill_tab()
    return stored


def drawn(
    book: Workbook,
    sheets: Sequence[Sheet],
    paper: str,
    outside: Outside,
    titles: Mapping[str, str] | None = None,
) -> Iterator[Canvas]:
    """Append the tabs, with everything but their cells, which are on a canvas for each."""
    tabs = [
        _Tab(book.create_sheet((titles or {}).get(name, name)), sheet, layout)
        for name, sheet, layout in _planned(book, sheets, paper)
    ]
    addresses = {table.key: address for tab in tabs for table, address in tab.tables() if table.key}
    for table, address in (each for tab in tabs for each in tab.tables() if each[0].named):
        for column, cells in whole_columns(address).items():
            book.defined_names.add(DefinedName(f"{table.key}_{column}", attr_text=cells))
    looks = Looks(book)
    for tab in tabs:
        canvas = Canvas(tab.worksheet)
        if tab.layout:
            _write_visible(tab, tab.layout, canvas, looks, addresses, outside, paper)
        else:
            tab.worksheet.sheet_state = "hidden"
            for table, address in tab.tables():
                _write_working(canvas, table, address.first_row, AddressBook(address, addresses, outside))
        yield canvas


def tab_names(book: Workbook, sheets: Sequence[Sheet], paper: str) -> list[list[str]]:
    """For each sheet, the names that `add_sheets` would give its tabs."""
    planned = _planned(book, sheets, paper)
    return [[name for name, own, _ in planned if own is sheet] for sheet in sheets]


def _planned(
    book: Workbook, sheets: Sequence[Sheet], paper: str
) -> list[tuple[str, Sheet, TabLayout | None]]:
    taken = {"history", *(name.casefold() for name in book.sheetnames)}  # Excel reserves History.
    return [
        (_free_name(sheet.bookmark or sheet.title, taken), sheet, layout)
        for sheet in sheets
        for layout in ([None] if sheet.hidden else layouts(sheet, paper))
    ]


def _free_name(wanted: str, taken: set[str]) -> str:
    """A legal name that no tab has. A long one loses its middle, so `Section: Round 12` keeps both ends."""
    plain = " ".join(re.sub(r"[\\/?*\[\]:\"]", " ", storable(wanted)).split()).strip("' ") or "Sheet"
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        name, keep = plain + suffix, _LONGEST_NAME // 2
        while length_of(name) > _LONGEST_NAME:
            name = f"{plain[:keep]}…{(plain + suffix)[-keep:]}"
            keep -= 1
        if name.casefold() not in taken:
            break
    taken.add(name.casefold())
    return name


def _write_working(canvas: Canvas, table: Table, first_row: int, references: AddressBook) -> None:
    """Write a table of a hidden tab. A formula has a stored value only if its cell gives one."""
    columns = table.columns
    for index, column in enumerate(columns, 1):
        canvas.put(first_row - 1, index, column.heading or column.key)
    for at, row in enumerate(table.rows):
        for index, cell in placed_cells(row, len(columns)):
            column = columns[index]
            value = cell.text if cell.number is None else cell.number
            if formula := cell.formula or column.formula:
                translated = references.translate(formula, at)
                canvas.put_formula(first_row + at, index + 1, translated, None if value == "" else value)
            elif value != "":
                canvas.put(first_row + at, index + 1, value)


def _write_visible(
    tab: _Tab,
    layout: TabLayout,
    canvas: Canvas,
    looks: Looks,
    addresses: dict[str, Address],
    outside: Outside,
    paper: str,
) -> None:
    worksheet, sheet = tab.worksheet, tab.sheet
    in_footer = printing.key_fits_footer(layout)
    if sheet.key and not in_footer:
        layout.add_note(sheet.key, MEASURES.footer_size)
    layout.fit_pages(printing.body_height(layout))
    last_printed = layout.spots[0].last_row if sheet.for_screen else len(layout.heights)
    if sheet.key and in_footer:  # For the screen, which shows no footer.
        layout.add_note(sheet.key, MEASURES.footer_size)
    about = " · ".join(filter(None, (sheet.event, *sheet.details, sheet.status)))
    canvas.put(1, 1, sheet.title, looks[Look(Style("left", bold=True), 20, fit="overflow")])
    canvas.put(2, 1, about, looks[Look(Style("left", grey=0.25), 10, vertical="top", fit="overflow")])
    add_pictures(canvas, looks, layout)
    for card in layout.cards:
        _write_cut_marks(canvas, looks, card)
    for spot, (_, address) in zip(layout.spots, tab.tables(), strict=True):
        TableWriter(canvas, looks, spot, layout.heights, AddressBook(address, addresses, outside)).write()
    for column, width in enumerate(layout.widths, 1):
        worksheet.column_dimensions[get_column_letter(column)].width = round(width / _DIGIT_WIDTH, 2)
    for row, height in enumerate(layout.heights, 1):
        worksheet.row_dimensions[row].height = min(round(height / MM_PER_POINT, 1), 409)
    worksheet.sheet_view.showGridLines = False
    worksheet.freeze_panes = _frozen_corner(layout)
    if sheet.form:  # With no password: it guards against slips, and columns can still be widened.
        protection = worksheet.protection
        protection.sheet, protection.formatColumns, protection.formatRows = True, False, False
    printing.prepare(worksheet, layout, paper, last_printed)


def _frozen_corner(layout: TabLayout) -> str:
    """The first cell that scrolls. Headings stay in view only if they head everything below them."""
    if layout.sheet.form:  # Its first table says what is wrong.
        head_row = layout.spots[-1].head_row if layout.sheet.for_screen else None
        return f"A{(head_row or layout.spots[0].last_row) + 1}"
    tables = [spot for spot in layout.spots if not spot.slab.is_line]
    main = layout.long_table or (tables[0] if len(tables) == 1 else None)
    head_row = main.head_row if main and not main.slab.plain else None
    if head_row and head_row <= _LAST_FROZEN_ROW + bool(layout.picture_row):
        return f"{get_column_letter(layout.repeated_columns + 1)}{head_row + 1}"
    return f"A{TITLE_ROWS + 1}"


def _write_cut_marks(canvas: Canvas, looks: Looks, card: CardOutline) -> None:
    for row in range(card.top, card.bottom + 1):
        is_edge = row in (card.top, card.bottom)
        for column in range(card.left, card.right + 1) if is_edge else (card.left, card.right):
            sides = column == card.left, column == card.right, row == card.top, row == card.bottom
            edges = Edges(*("dashed" if side else None for side in sides))
            canvas.put(row, column, "", looks[Look(Style(), 10, edges)])
