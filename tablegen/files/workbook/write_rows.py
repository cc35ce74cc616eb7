"""Rewriting the rows of a sheet such as Players or Games, so that whatever else is in a row moves with it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import count, islice

from openpyxl.cell import Cell, MergedCell
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.cell_styles import SheetLooks
from tablegen.files.workbook.columns import NAMES_SHOWN, SheetColumn, Written
from tablegen.files.workbook.typed_on_views import KeptNote
from tablegen.render.xlsx.cell_values import set_value

NewRow = tuple[int, Mapping[str, Written]]
"""The row that it was in, or 0, and its cells by key."""


def cells_of(tab: Worksheet) -> dict[tuple[int, int], Cell]:
    """The cells that exist. openpyxl's public ways to list them create every empty one in between."""
    return tab._cells  # type: ignore[return-value]


def is_filled(cell: Cell) -> bool:
    return cell.value is not None or cell.comment is not None


def notes_in(cell: Cell, origin: str, with_value: bool) -> Iterator[KeptNote]:
    if with_value and cell.value is not None:
        yield KeptNote(origin, str(getattr(cell.value, "text", cell.value)))
    if cell.comment:
        yield KeptNote(origin, cell.comment.text)


class TableWriter:
    """Writes a table on a tab.

    Afterwards `moved` has each kept row's new number, `spare` the free rows, `notes` the director's texts
    from rows that have gone, and `stored` the values of formulas, by address.
    """

    def __init__(
        self,
        tab: Worksheet,
        looks: SheetLooks,
        specs: Mapping[str, SheetColumn],
        header: int = 1,
        columns: Mapping[str, int] | None = None,
    ) -> None:
        self.tab, self.looks, self.specs, self.header = tab, looks, specs, header
        self.columns = dict(columns or {})
        self.moved: dict[int, int] = {}
        self.last = header
        self.spare: list[int] = []
        self.notes: list[KeptNote] = []
        self.computed: set[int] = set()  # The columns that have our formulas.
        self.stored: dict[str, str] = {}

    def letter(self, key: str) -> str:
        return get_column_letter(self.columns[key])

    def whole_column(self, key: str) -> str:
        return f"{self.letter(key)}{self.header + 1}:{self.letter(key)}{cell_styles.LAST_ROW}"

    def first_cell(self, key: str) -> str:
        """The column's first cell, from which the formula of a `flag` counts."""
        return f"${self.letter(key)}{self.header + 1}"

    def flag(self, cells: str, formula: str, style: DifferentialStyle) -> None:
        """Give those of the cells a style for which the formula is true."""
        self.tab.conditional_formatting.add(cells, Rule("expression", formula=[formula], dxf=style))

    @property
    def width(self) -> int:
        filled = (column for (_, column), cell in cells_of(self.tab).items() if cell.value is not None)
        return max(filled, default=0)

    def add_columns(self, keys: Sequence[str], **choices: Sequence[str]) -> list[str]:
        """Add the columns that are missing at the right, where they push nothing aside. Returns them.

        Those that have `choices` under their key get a drop-down.
        """
        missing = [key for key in keys if key not in self.columns]
        for position, key in enumerate(missing, self.width + 1 if missing else 0):
            self.columns[key] = position
            self.looks.add_column(self.tab, self.header, position, self.specs[key])
            cell_styles.offer(self.tab, self.whole_column(key), choices.get(key, ()))
        return missing

    def write(self, rows: Sequence[NewRow], before: Mapping[int, str], spare: int) -> None:
        """Write the rows, and some `spare` ones.

        `before` has the rows that there were, each with what it was about if its number says too little.
        """
        old = self._lift()
        self.last = self.header + len(rows)
        self.moved = {origin: row for row, (origin, _) in enumerate(rows, self.header + 1) if origin}
        ours = set(self.columns.values())
        self.notes = [
            note
            for origin, about in before.items()
            if origin not in self.moved
            for column, cell in old.pop(origin, {}).items()
            for note in notes_in(
                cell,
                f"{self.tab.title}, {about or f'row {origin}'}",
                column not in ours and cell.data_type != "f",
            )
        ]
        loose = self._place_loose(old)
        self.spare = list(islice((row for row in count(self.last + 1) if row not in loose), spare))
        self._set_down(old)
        self._fill(
            [*enumerate((cells for _, cells in rows), self.header + 1), *((row, {}) for row in self.spare)]
        )

    def write_formulas(self, key: str, formula: str, values: Mapping[int, str | None]) -> None:
        """Put a formula in the rows of `values`, where None leaves it to be calculated. A NUL is the row."""
        cells, column, letter = cells_of(self.tab), self.columns[key], self.letter(key)
        self.computed.add(column)
        for row, value in values.items():
            cells[row, column].value = "=" + formula.replace("\0", str(row))
            if value is not None:
                self.stored[f"{letter}{row}"] = value

    def by_row(self, values: Iterable[str]) -> dict[int, str]:
        """A column's values by their rows, with "" in the spare ones."""
        return dict(enumerate(values, self.header + 1)) | dict.fromkeys(self.spare, "")

    def finish(self, printed_spare: int) -> None:
        """Let the filter and the print area cover the rows as they are now."""
        tab = self.tab
        bottom = max([self.last, self.header + 1, *self.spare])
        printed = max([self.last, *self.spare[:printed_spare], *self.moved.values()])
        headed = [at for (row, at), cell in cells_of(tab).items() if row == self.header and cell.value]
        left, right = get_column_letter(min(headed)), get_column_letter(max(headed))
        # Columns that the director has added at the right may hold telephone numbers.
        tab.print_area = f"A1:{get_column_letter(max(self.columns.values()))}{printed}"
        tab.print_title_rows = f"{self.header}:{self.header}"
        tables = [table for table in tab.tables.values() if CellRange(table.ref).min_row == self.header]
        for table in tables:
            area = CellRange(table.ref)
            totals = 1 if table.totalsRowCount and area.max_row in self.moved else 0
            area.max_row = self.moved[area.max_row] if totals else bottom
            table.ref, table.sortState, table.totalsRowCount = area.coord, None, totals or None
            if table.autoFilter:
                area.max_row -= totals
                table.autoFilter = AutoFilter(area.coord)
        tab.auto_filter = AutoFilter(None if tables else f"{left}{self.header}:{right}{bottom}")
        tab.sheet_properties.filterMode = None

    def _lift(self) -> dict[int, dict[int, Cell]]:
        """Take every cell below the headings off the tab."""
        cells = cells_of(self.tab)
        lifted: defaultdict[int, dict[int, Cell]] = defaultdict(dict)
        for row, column in [position for position in cells if position[0] > self.header]:
            cell = cells.pop((row, column))
            if not isinstance(cell, MergedCell):
                lifted[row][column] = cell
        return lifted

    def _place_loose(self, old: Mapping[int, Mapping[int, Cell]]) -> Collection[int]:
        """Choose rows for the director's own: where they are, unless the list has grown into them."""
        shown = {self.columns.get(key) for key in (*NAMES_SHOWN, "score")}  # Spare rows have these too.
        placed = set()
        floor = self.last
        for origin in sorted(old.keys() - self.moved.keys()):
            own = (cell for at, cell in old[origin].items() if at not in shown or cell.comment)
            if any(map(is_filled, own)):
                self.moved[origin] = floor = max(origin, floor + 1)
                placed.add(floor)
        return placed

    def _set_down(self, old: Mapping[int, Mapping[int, Cell]]) -> None:
        tab, cells = self.tab, cells_of(self.tab)
        for origin, row in self.moved.items():
            for column, cell in old.get(origin, {}).items():
                cell.row = row
                cells[row, column] = cell
                if cell.hyperlink:
                    cell.hyperlink.ref = cell.coordinate
        # A filter on the last round would hide the next one, so it is cleared, and its rows are shown again.
        filters = (tab.auto_filter, *(table.autoFilter for table in tab.tables.values()))
        filtered = any(each and each.filterColumn for each in filters)
        dimensions = tab.row_dimensions
        before = {row: dimensions.pop(row) for row in list(dimensions) if row > self.header}
        for origin in before.keys() & self.moved.keys():
            was, row = before[origin], self.moved[origin]
            if was.height not in (None, tab.sheet_format.defaultRowHeight):
                dimensions[row].height = was.height
            if was.hidden and not filtered:
                dimensions[row].hidden = True
        ours = set(self.columns.values())
        for area in [area for area in tab.merged_cells.ranges if area.max_row > self.header]:
            tab.merged_cells.ranges.remove(area)
            target = self.moved.get(area.min_row, 0) if area.min_row == area.max_row else 0
            if target > self.last or (target and ours.isdisjoint(range(area.min_col, area.max_col + 1))):
                tab.merge_cells(None, target, area.min_col, target, area.max_col)

    def _fill(self, rows: Sequence[tuple[int, Mapping[str, Written]]]) -> None:
        """Write the values. A cell keeps the director's look, but one for text is always set as text."""
        tab, cells = self.tab, cells_of(self.tab)
        for key, column in self.columns.items():
            spec = self.specs[key]
            style = self.looks.body(spec)
            unstyled = getattr(cell_styles.own_dimension(tab, column), "_style", None)
            for row, values in rows:
                cell = cells.get((row, column))
                if cell is None:
                    cell = cells[row, column] = Cell(tab, row, column, None, style)
                elif (own := cell._style) != style:  # type: ignore[attr-defined]
                    if not cell.has_style or own == unstyled:
                        cell._style = copy(style)  # type: ignore[attr-defined]
                    else:
                        own.numFmtId = style.numFmtId
                set_value(cell, values.get(key))
