"""Collecting a tab's cells, in any order, with the values of its formulas."""

import re
from collections import defaultdict

from openpyxl.cell import Cell as SheetCell
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import MultiCellRange
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.layout.document import Cell, Role
from tablegen.render.xlsx.cell_values import Value, set_value

is_whole_number = re.compile(r"0|[1-9][0-9]{0,8}").fullmatch

_WORDS = frozenset({Role.NAME, Role.TEXT, Role.BAND})


def value_of(cell: Cell, role: Role) -> Value:
    """What a spreadsheet stores for a cell. A whole number is a number, or Excel would warn of it."""
    if cell.number is not None:
        return cell.number
    return int(cell.text) if is_whole_number(cell.text) and role not in _WORDS else cell.text


Entry = tuple[Value | None, StyleArray | None, str]
"""A cell's value, style and formula. With a formula, the value is the one to store, or None."""


class Canvas:
    def __init__(self, tab: Worksheet) -> None:
        self.tab = tab
        self.rows: dict[int, dict[int, Entry]] = defaultdict(dict)
        self.merged: list[str] = []

    def put(self, row: int, column: int, value: Value = "", style: StyleArray | None = None) -> None:
        """Set a cell. Text stays text, even `=Smith` or `#N/A`."""
        self.rows[row][column] = None if value == "" else value, style, ""

    def put_formula(
        self, row: int, column: int, formula: str, value: Value | None, style: StyleArray | None = None
    ) -> None:
        self.rows[row][column] = value, style, formula

    def merge(self, row: int, first: int, last: int, style: StyleArray | None = None) -> None:
        """Merge cells of a row. Those covered get the style too, for their share of the borders."""
        self.merged.append(f"{get_column_letter(first)}{row}:{get_column_letter(last)}{row}")
        for column in range(first + 1, last + 1) if style else ():
            self.put(row, column, "", style)

    def fill_tab(self) -> dict[str, Value]:
        """Give openpyxl the cells. Returns the formulas' values by address, as it has no place for them."""
        # All at once, because `merge_cells` looks through every earlier range each time.
        self.tab.merged_cells = MultiCellRange(" ".join(self.merged))
        stored = {}
        cells = self.tab._cells  # `append` would make a cell for every gap.
        for row, entries in sorted(self.rows.items()):
            if entries:
                self.tab.cell(row, 1)  # The tab's stated size starts at column A.
            for column, (value, style, formula) in sorted(entries.items()):
                cell = cells[row, column] = SheetCell(self.tab, row, column, None, style)
                if not formula:
                    set_value(cell, value)
                elif formula.isprintable():  # Then openpyxl need not search it for what XML cannot hold.
                    cell._value, cell.data_type = formula, "f"  # type: ignore[attr-defined]
                else:
                    cell.value = formula
                if formula and value is not None:
                    stored[f"{get_column_letter(column)}{row}"] = value
        return stored
