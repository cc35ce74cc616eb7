"""Finding a sheet's table by its headings, wherever the director has moved it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from operator import itemgetter
from typing import TypeVar

from tablegen.files.cells import Cell
from tablegen.files.workbook.archive import Address, a1
from tablegen.files.workbook.columns import SheetColumn
from tablegen.files.workbook.mistakes_found import Findings
from tablegen.text.names import folded
from tablegen.text.typed_values import text_of

T = TypeVar("T")
Grid = Sequence[Sequence[Cell]]
_NEAR_THE_TOP = 30
_PUNCTUATION = re.compile(r"[^\w#]|_")


def plain(heading: object) -> str:
    """A heading without case, spaces or punctuation."""
    return _PUNCTUATION.sub("", folded(str(heading)))


def heading_row(
    grid: Grid, columns: Mapping[str, SheetColumn], required: Collection[str]
) -> tuple[int, dict[str, list[int]]]:
    """The first row with all the required headings, or else with most, and where each heading stands."""
    keys = {plain(word): key for key, column in columns.items() for word in (column.heading, *column.also)}
    best: tuple[int, dict[str, list[int]]] = (0, {})
    for number, row in enumerate(grid, 1):
        found: dict[str, list[int]] = {}
        for position, cell in enumerate(row, 1):
            if cell and isinstance(cell, str) and (key := keys.get(plain(cell))):
                found.setdefault(key, []).append(position)
        for key, positions in found.items():
            exact = [each for each in positions if plain(row[each - 1]) == plain(columns[key].heading)]
            found[key] = exact or positions
        if len(found.keys() & required) > len(best[1].keys() & required):
            best = number, found
        if found.keys() >= set(required):
            break
    return best


def has_headings(grid: Grid, columns: Mapping[str, SheetColumn], keys: Collection[str]) -> bool:
    """Whether a row near the top has the headings of all these keys."""
    return heading_row(grid[:_NEAR_THE_TOP], columns, keys)[1].keys() >= set(keys)


class TypedRow:
    """A row of a table, and how many `mistakes` have been noted in it.

    By their columns' keys, `typed` has the cells that are typed in, and `formulas` those that are computed.
    """

    __slots__ = ("formulas", "mistakes", "number", "table", "typed")

    def __init__(self, table: "HeadedTable", number: int) -> None:
        self.table, self.number, self.mistakes = table, number, 0
        self.typed: dict[str, Cell] = {}
        self.formulas: tuple[str, ...] = ()

    def text(self, key: str) -> str:
        value = self.typed.get(key, "")
        return value if isinstance(value, str) else text_of(value)

    def read(self, key: str, parse: Callable[[Cell], T], missing: str = "") -> T | None:
        """What `parse` makes of a cell, or None if it is empty. A ValueError is noted as a mistake.

        `missing` is the mistake to note for an empty cell, if that is one.
        """
        if key in self.typed:
            try:
                return parse(self.typed[key])
            except ValueError as error:
                self.mistake(key, str(error))
        elif key in self.formulas:
            self.mistake(key, "This is a formula, and only typed values are read. Type its value instead.")
        elif missing:
            self.mistake(key, missing)
        return None

    def own_columns(self) -> tuple[tuple[str, str], ...]:
        """Each heading that is not tablegen's, with what is typed under it. Formulas are passed over."""
        table, cells = self.table, self.table.grid[self.number - 1]
        return tuple(
            (heading, text)
            for at, heading in table.own_headings.items()
            if (self.number, at) not in table.formulas and (text := text_of(cells[at - 1]))
        )

    def mistake(self, key: str, message: str) -> None:
        self.mistakes += 1
        self.table.findings.mistake(self.table.place(self.number, key), message)

    def notice(self, key: str, message: str) -> None:
        self.table.findings.notice(self.table.place(self.number, key), message)


class HeadedTable:
    """A sheet's table. Rows and columns count from 1, and `columns` has each known one by its key.

    A heading that is missing or there twice is noted as a mistake.
    """

    def __init__(
        self,
        sheet: str,
        grid: Grid,
        formulas: set[Address],
        columns: Mapping[str, SheetColumn],
        required: Sequence[str],
        findings: Findings,
    ) -> None:
        self.sheet, self.formulas, self.findings, self._specs = sheet, formulas, findings, columns
        self.header, found = heading_row(grid, columns, required)
        self.columns = {key: positions[0] for key, positions in found.items()}
        for key, (first, *others) in found.items():
            for position in others:
                message = f'"{columns[key].heading}" is also the heading in {a1(self.header, first)}.'
                findings.mistake(findings.place(sheet, self.header, position), f"{message} Rename your own.")
        self.require(required)
        # A formula that was saved without a value may lie outside the cells that calamine reports.
        below = [row for row, at in formulas if row > len(grid) and at in self.columns.values()]
        self.grid = [*grid, *([""] * len(grid[0]) for _ in range(len(grid), max(below, default=0)))]

    @cached_property
    def all_rows(self) -> list[TypedRow]:
        """Every row of the sheet. They are filled a column at a time, which takes half as long."""
        rows = [TypedRow(self, number) for number in range(1, len(self.grid) + 1)]
        keys, tidied = {column: key for key, column in self.columns.items()}, cache(text_of)
        for number, column in self.formulas:
            if column in keys:
                rows[number - 1].formulas += (keys[column],)
        for column, key in keys.items():
            for row, value in zip(rows, map(itemgetter(column - 1), self.grid), strict=True):
                if value == "" or key in row.formulas:
                    continue
                if type(value) is not str:
                    row.typed[key] = value
                elif text := tidied(value):
                    row.typed[key] = text
        return rows

    @cached_property
    def rows(self) -> list[TypedRow]:
        """The rows below the headings, except where the headings are repeated."""
        headings = self.grid[self.header - 1]
        return [row for row in self.all_rows[self.header :] if self.grid[row.number - 1] != headings]

    @cached_property
    def own_headings(self) -> dict[int, str]:
        """The director's own headings, by their columns."""
        headings = enumerate(map(text_of, self.grid[self.header - 1]), 1)
        return {at: heading for at, heading in headings if heading and at not in self.columns.values()}

    def place(self, row: int, key: str) -> str:
        return self.findings.place(self.sheet, row, self.columns.get(key, 0))

    def require(self, keys: Collection[str]) -> None:
        for key in keys:
            if key not in self.columns:
                message = f'No column is headed "{self._specs[key].heading}". Put that heading back.'
                self.findings.mistake(self.findings.place(self.sheet), message)

    def adopt(self, keys: Collection[str], optional: Collection[str]) -> None:
        """Keep the columns in `keys`, and those in `optional` that hold no formulas.

        Any other is the director's own, whatever its heading. This comes before any row is read.
        """
        computed = {column for row, column in self.formulas if row > self.header}
        self.columns = {
            key: column
            for key, column in self.columns.items()
            if key in keys or (key in optional and column not in computed)
        }
