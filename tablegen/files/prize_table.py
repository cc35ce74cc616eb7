"""A table of prizes, from a CSV file, a spreadsheet or the workbook's own sheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from io import StringIO
from typing import NamedTuple

from tablegen.edits.prize_rows import prize_list
from tablegen.errors import Mistake, TablegenError
from tablegen.event import PrizeList
from tablegen.files import cells
from tablegen.files.cells import is_titled
from tablegen.text.money import PLAIN, currency_form, is_currency
from tablegen.text.typed_values import text_of, words

SHEET = "Prizes"
HEADINGS = {
    "name": ("Prize", "Prizes", "Prize name", "Name", "Place", "Award"),
    "amount": ("Amount", "Amounts", "Prize amount", "Cash", "Money", "Prize money", "Value"),
    "who": ("Who", "For", "Eligible", "Eligibility", "Class", "Category"),
    "section": ("Section", "Sections"),
    "trophy": ("Trophy",),
    "guaranteed": ("Guaranteed",),
}
_KEYS = {"".join(words(word)): key for key, spellings in HEADINGS.items() for word in spellings}
_HEADER_WITHIN = 30
_EXAMPLE = "Head the columns Prize, Amount and Who, with a row such as: 1st, 100"

Grid = Sequence[Sequence[cells.Cell]]
Place = Callable[[int, int], str]  # Names a cell by its row and column, which are counted from 1.


class Header(NamedTuple):
    """The row of the headings and the column of each, from 1, and any currency in "Amount ($)"."""

    row: int
    columns: Mapping[str, int]
    currency: str


def read(data: bytes, name: str) -> PrizeList:
    """The prizes in a file. What cannot be read of its table is in the list's `mistakes`."""
    if cells.is_spreadsheet(data):
        sheets = cells.sheets(data, name, hidden=False)
        titles = sorted(sheets, key=lambda title: not is_titled(title, SHEET))
        grids: list[tuple[str, Grid]] = [(f"{name}, {title}!", sheets[title]) for title in titles]
    else:
        text = cells.text(data, name)
        grids = [("", _separated(text, separator, name)) for separator in "\t;,|"]
    for prefix, grid in grids:
        if header := find_header(grid):
            found = prizes_in(grid, header, _in_sheet(prefix) if prefix else _in_text(name))
            if not found.prizes and not found.mistakes:
                raise TablegenError(
                    Mistake("There is no prize under the headings. Add a row for each.", name)
                )
            return found
    raise TablegenError(Mistake(f"This has no table of prizes. {_EXAMPLE}", name))


def _in_sheet(prefix: str) -> Place:
    return lambda row, column: f"{prefix}{cells.column_letter(column - 1)}{row}"


def _in_text(name: str) -> Place:
    return lambda row, column: f"{name}, row {row}"


def _separated(text: str, separator: str, name: str) -> Grid:
    try:
        return list(csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise TablegenError(Mistake(f"This is not a table. {_EXAMPLE}", name)) from None


def find_header(grid: Grid) -> Header | None:
    """The first row that has the heading Prize and one more of ours."""
    for number, row in enumerate(grid[:_HEADER_WITHIN], 1):
        texts = dict(enumerate(map(text_of, row), 1))
        headings = {position: _heading(text) for position, text in texts.items()}
        keys = {position: key for position, (key, _) in headings.items() if key}
        columns: dict[str, int] = {}
        # Our own word comes before another for the same thing.
        for position in sorted(keys, key=lambda at: words(texts[at])[:1] != words(HEADINGS[keys[at]][0])):
            columns.setdefault(keys[position], position)
        others = [
            at
            for at, key in keys.items()
            if key == "name" and at != columns[key] and (at < columns[key] or is_titled(texts[at], "Place"))
        ]
        if others and "amount" not in columns:  # "Place, Prize", in either order: the prize is the money.
            columns |= {"name": others[0], "amount": columns["name"]}
        if "name" in columns and len(columns) > 1:
            return Header(number, columns, headings[columns["amount"]][1] if "amount" in columns else PLAIN)
    return None


def _heading(text: str) -> tuple[str | None, str]:
    """Which column a heading names, and any currency after it."""
    if key := _KEYS.get("".join(words(text))) if text.replace(" ", "").rstrip(":?*").isalpha() else None:
        return key, PLAIN
    found = re.fullmatch(r"(.+?)(?: in)? ?[ (\[](\S+?)[)\]]?", unicodedata.normalize("NFKC", text))
    if found and is_currency(sign := found[2]):
        return _KEYS.get("".join(words(found[1]))), currency_form(sign)
    return _KEYS.get("".join(words(text))), PLAIN


def prizes_in(grid: Grid, header: Header, place: Place) -> PrizeList:
    """The rows below the headings. What cannot be read is in the list's `mistakes`."""
    headings = grid[header.row - 1]
    width = max(at for at, cell in enumerate(headings, 1) if text_of(cell))
    rows = []
    mistakes = []
    for number, row in enumerate(grid[header.row :], header.row + 1):
        typed = {key: row[at - 1] for key, at in header.columns.items() if at <= len(row)}
        if list(map(text_of, row)) == list(map(text_of, headings)):
            continue
        if len(row) > len(headings) and any(map(text_of, row[width:])):
            message = 'This row has more cells than there are headings. Put "quotes" round any with a comma.'
            mistakes.append(Mistake(message, place(number, width + 1)))
        else:
            rows.append((typed, {key: place(number, at) for key, at in header.columns.items()}))
    found = prize_list(rows, header.currency)
    return found._replace(mistakes=(*mistakes, *found.mistakes))
