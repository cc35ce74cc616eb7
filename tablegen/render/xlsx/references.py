"""Turning the column names in a formula, as `layout.document` describes them, into A1 addresses."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from openpyxl.utils import get_column_letter

Outside = Mapping[str, tuple[str, int | str]]
"""Columns of other tabs, by number from 1 or by letter: `{"games.white": ("Games", 3)}`."""

_BRACES = re.compile(r"\{([A-Za-z_][\w.:@]*+)\}", re.ASCII)


class Address(NamedTuple):
    """Where a table's cells are: its rows are `step` apart, and `letters` has its columns by key."""

    tab: str
    first_row: int
    step: int
    rows: int
    letters: Mapping[str, str]


_Template = tuple[list[str], list[tuple[str, Address]]]
"""A formula cut apart where its own row's number goes, and the marks in it for other tables' rows."""


class AddressBook(dict[str, str]):
    """The addresses that one table's formulas name. `tables` has every table that has a key."""

    def __init__(self, own: Address, tables: Mapping[str, Address], outside: Outside) -> None:
        self._own, self._own_mark = own, _row_mark(own)
        self._tables = tables
        self._outside = outside
        self._templates: dict[str, _Template] = {}
        self._row_marks: dict[str, Address] = {}

    def translate(self, formula: str, row: int) -> str:
        """The formula as a spreadsheet writes it in that row of the table, counted from 0."""
        pieces, other_marks = self._templates.get(formula) or self._parsed(formula)
        text = str(self._own.first_row + row * self._own.step).join(pieces)
        for mark, table in other_marks:
            text = text.replace(mark, str(table.first_row + row * table.step))
        return text

    def _parsed(self, formula: str) -> _Template:
        parts = _BRACES.split(formula)
        parts[1::2] = map(self.__getitem__, parts[1::2])
        text = "=" + "".join(parts)
        pieces, others = text.split(self._own_mark), []
        if text.count("\0") >= len(pieces):
            others = [
                each for each in self._row_marks.items() if each[0] != self._own_mark and each[0] in text
            ]
        return self._templates.setdefault(formula, (pieces, others))

    def __missing__(self, reference: str) -> str:
        columns, at, row = reference.removesuffix(":").partition("@")
        if foreign := self._outside.get(columns):
            tab, column = foreign
            letter = column if isinstance(column, str) else get_column_letter(column)
            # To the foot of the tab and heading included, so that no inserted row is ever left out.
            return self.setdefault(reference, f"{_prefix(tab)}${letter}:${letter}")
        table, left, right = self._find_columns(columns)
        if at:
            top = bottom = f"${table.first_row + int(row) * table.step}"
        elif reference.endswith(":"):
            top, bottom = f"${table.first_row}", f"${table.first_row + max(table.rows - 1, 0) * table.step}"
            right = right or left.rpartition("!")[2]
        else:
            top = bottom = _row_mark(table)
            self._row_marks[top] = table
        return self.setdefault(reference, f"{left}{top}:{right}{bottom}" if right else left + top)

    def _find_columns(self, columns: str) -> tuple[Address, str, str]:
        """The table, its first column with the tab's name if that is needed, and its last column if any."""
        first, _, last = columns.partition("..")
        key, _, first = first.rpartition(".")
        table = self._tables[key] if key else self._own
        prefix = "" if table.tab == self._own.tab else _prefix(table.tab)
        return table, f"{prefix}${table.letters[first]}", last and f"${table.letters[last]}"


def whole_columns(table: Address) -> dict[str, str]:
    """The cells of each column that has a key, with the tab's name."""
    own = AddressBook(table, {}, {})
    return {key: _prefix(table.tab) + own[f"{key}:"] for key in table.letters if key}


def _row_mark(table: Address) -> str:
    return f"\0{table.first_row}+{table.step}\1"


def _prefix(tab: str) -> str:
    return "'" + tab.replace("'", "''") + "'!"
