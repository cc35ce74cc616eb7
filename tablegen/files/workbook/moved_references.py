"""Keeping the director's formulas on the same players and games when their rows move."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.formula import ArrayFormula

from tablegen.files.workbook.write_rows import TableWriter, cells_of

# Quoted text and links to other files are matched first, so that they are left alone.
_REFERENCE = re.compile(
    r"""
    "[^"]*" | \[[^\]]*\](?:[\w.]+![\w$:]+)?
    | (?<![\w.$:])(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?
      (?:(?P<left>\$?[A-Z]{1,3}\$?)(?P<top>[0-9]+)(?::(?P<right>\$?[A-Z]{1,3}\$?)(?P<bottom>[0-9]+))?(?![\w(!])
        | (?(sheet)|(?!)))
    """,
    re.VERBOSE,
)


class RowMoves(NamedTuple):
    """Where a table's rows went. It ended at `old_last` when tablegen last wrote it, and now at `last`."""

    rows: Mapping[int, int]
    first: int
    old_last: int
    last: int


def sheets_referred_to(book: Workbook) -> set[str]:
    """The sheets that any formula, name or chart draws on, in small letters."""
    texts = [each.attr_text for each in book.defined_names.values()]
    for tab in book.worksheets:
        texts += [each.attr_text for each in tab.defined_names.values()]
        formulas = (cell.value for cell in cells_of(tab).values() if cell.data_type == "f")
        texts += [str(getattr(each, "text", each)) for each in formulas]
        charts = tab._charts  # type: ignore[attr-defined]
        texts += [node.text for each in charts for node in each._write().iter() if node.tag.endswith("f")]
    sheets = (found["sheet"] for text in texts for found in _REFERENCE.finditer(text or ""))
    return {each.strip("'").replace("''", "'").lower() for each in sheets if each}


def follow_rows(book: Workbook, lengths: Mapping[TableWriter, int]) -> None:
    """Adjust every formula and name to the tables just written, which had those `lengths` before."""
    moves = {
        each.tab.title.lower(): RowMoves(each.moved, each.header + 1, each.header + max(length, 1), each.last)
        for each, length in lengths.items()
    }
    MovedReferences(moves).follow_in(book, {each.tab.title: each.computed for each in lengths})


class MovedReferences:
    """Rewrites references to rows that have moved. `moves` are by sheet name, in small letters."""

    def __init__(self, moves: Mapping[str, RowMoves]) -> None:
        self._moves = moves

    def follow_in(self, book: Workbook, ours: Mapping[str, Collection[int]]) -> None:
        """Adjust every formula and name, except in the columns that are `ours` on a sheet."""
        for tab in book.worksheets:
            skipped = ours.get(tab.title, ())
            for (row, column), cell in cells_of(tab).items():
                if cell.data_type != "f" or column in skipped:
                    continue
                if isinstance(cell.value, ArrayFormula):
                    cell.value.text = self.follow(cell.value.text or "", tab.title, row)
                    area = CellRange(cell.value.ref)
                    area.shift(0, row - area.min_row)
                    cell.value.ref = area.coord
                elif isinstance(cell.value, str):
                    cell.value = self.follow(cell.value, tab.title, row)
        for names in (book.defined_names, *(tab.defined_names for tab in book.worksheets)):
            for name in names.values():
                name.attr_text = self.follow(name.attr_text or "", "", 0)

    def follow(self, formula: str, own_sheet: str, own_row: int) -> str:
        return _REFERENCE.sub(lambda found: self._followed(found, own_sheet, own_row), formula)

    def _followed(self, found: re.Match[str], own_sheet: str, own_row: int) -> str:
        sheet = found["sheet"] or ""
        title = (sheet[1:-1].replace("''", "'") if sheet.startswith("'") else sheet or own_sheet).lower()
        move = self._moves.get(title)
        if not move or not found["top"]:
            return found[0]
        top, bottom = int(found["top"]), int(found["bottom"] or found["top"])
        is_running_total = (
            not sheet and move.rows.get(bottom) == own_row and "$" not in (found["right"] or "")[1:]
        )
        if top == bottom and not (is_running_total and found["right"] and found["left"].endswith("$")):
            top = bottom = move.rows.get(top, top)
        elif is_running_total:
            bottom = own_row
        elif top <= move.first and bottom >= move.old_last:
            bottom = max(bottom, move.last)
        end = f":{found['right']}{bottom}" if found["right"] else ""
        return f"{sheet}{'!' if sheet else ''}{found['left']}{top}{end}"
