"""The entry list among the sheets of an xlsx, xls or ods file, and which of its rows are struck out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from tablegen import limits
from tablegen.files import cells
from tablegen.files.entries import notes, values
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.columns import Chosen, named_headings
from tablegen.files.entries.headings import NAME_FIELDS, find_header, key, meaning
from tablegen.files.entries.known_words import section_name
from tablegen.files.entries.rows import Log, Row, Ruling, doubt, quoted

_ENTRY_SHEETS = {
    *("entries", "entrylist", "entrants", "players", "participants", "teams", "inscrits", "joueurs"),
    *("teilnehmer", "anmeldungen", "spieler", "inscritos", "jugadores", "participantes", "jogadores"),
}
_STRUCK, _HIDDEN = doubt("is struck through"), doubt("is in a hidden row")
_SIGN = (
    rb'<(?:\w+:)?strike(?! val="(?:0|false))|<(?:\w+:)?row [^>]*hidden="[1t]'
    rb'|line-through-style="(?!none)|table:visibility="[cf]'
)


class Sheet(NamedTuple):
    """`prefix` starts the keys of its rows, and `section` is the one that its title names."""

    rows: list[Row]
    log: Log
    prefix: str
    section: str


def list_sheets(
    data: bytes, name: str, chosen: Chosen, wanted: str | None
) -> tuple[list[Sheet], tuple[str, ...]]:
    """The sheets that hold the list, and what the summary says of them."""
    book = cells.sheets(data, name, hidden=bool(wanted))
    sheets = {title: rows for title, grid in book.items() if (rows := _rows(grid))}
    titles = _titles(sheets, chosen, wanted, Log(name))
    try:
        struck = _struck_rows(data)
    except Exception:  # openpyxl has no one error for a file that it cannot load.
        raise Log(name).refusal("The cell formats are damaged. Save the list again as xlsx or CSV.") from None
    several = len(titles) > 1
    found = [
        Sheet(
            [row._replace(ruling=struck.get((title, row.number))) for row in sheets[title]],
            Log(f"{name}, sheet {title}" if len(sheets) > 1 else name),
            f"{key(title)}:" if several else "",
            _section(title) if several and Field.SECTION not in chosen else "",
        )
        for title in titles
    ]
    return found, (f"sheet{'s' * several} {', '.join(titles)}",) if len(sheets) > 1 else ()


def _rows(grid: Sequence[Sequence[cells.Cell]]) -> list[Row]:
    """Enough rows to read a list within the limit, or to show that it is past it."""
    rows = []
    for number, row in enumerate(grid, 1):
        if row.count("") < len(row) and "".join(texts := [_text(cell) for cell in row]).strip():
            rows.append(Row(number, texts))
            if len(rows) > 2 * limits.ENTRIES:
                break
    return rows


def _text(cell: cells.Cell) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _titles(sheets: Mapping[str, list[Row]], chosen: Chosen, wanted: str | None, log: Log) -> list[str]:
    """The one sheet that holds the list, or several that are named as sections."""
    if not sheets:
        raise log.refusal("The spreadsheet is empty.")
    if wanted:
        if matches := [title for title in sheets if key(title) == key(wanted)]:
            return matches[:1]
        raise log.refusal(f"No sheet is called {quoted(wanted)}. There are: {', '.join(sheets)}.", "column")
    if len(sheets) == 1:
        return list(sheets)

    claims = {
        title: _claim(rows, chosen)
        for title, rows in sheets.items()
        if not notes.says(title) or _is_section(title)
    }
    lists = [title for title, claim in claims.items() if claim]
    sections = [title for title in claims if _is_section(title) and _has_entries(sheets[title])]
    if len(sections) > 1 and (set(lists) <= set(sections) or sections[0].endswith(" Players")):
        return sections
    best = [title for title, claim in claims.items() if claim == max(claims.values())]
    named = [title for title in lists or best if key(title) in _ENTRY_SHEETS]
    if len(named) == 1 or len(best) == 1:
        return named if len(named) == 1 else best
    choices = best or list(sheets)
    message = f"Sheets {' and '.join(choices)} could each be the list."
    raise log.choice(message, "sheet", {title: f"sheet {title}" for title in choices})


def _section(title: str) -> str:
    """The players handout calls its sheets "Quad 1 Players" and so on."""
    return values.label(title.removesuffix(" Players"))


def _is_section(title: str) -> bool:
    section = _section(title)
    return bool(section_name(section)) or len(section) == 1 or section == "Swiss"


def _has_entries(rows: Sequence[Row]) -> bool:
    return find_header(rows)[1] + 1 < len(rows)


def _claim(rows: Sequence[Row], chosen: Chosen) -> int:
    """3 for a sheet with the headings of --column, 2 for names and ratings, 1 for names or teams, else 0."""
    named = named_headings(chosen)
    score, start = find_header(rows, named)
    header = rows[start].cells
    fields = {meaning(text).field for text in header if score or meaning(text).exact}
    if not _has_entries(rows):
        return 0
    if named and named <= {key(text) for text in header}:
        return 3
    if fields.isdisjoint((*NAME_FIELDS, Field.FULL_NAME, Field.TEAM)):
        return 0
    return 1 if fields.isdisjoint((Field.RATING, Field.SECOND_RATING, Field.RATING_OR_ID)) else 2


def _struck_rows(data: bytes) -> dict[tuple[str, int], Ruling]:
    """A doubt by sheet and row. Only a file that has such a format somewhere is loaded to find them."""
    if not data.startswith(b"PK"):
        return {}
    with ZipFile(BytesIO(data)) as archive:
        parts = [name for name in archive.namelist() if name.endswith(".xml")]
        if not any(re.search(_SIGN, archive.read(name)) for name in parts):
            return {}
        return dict(_of_ods(archive) if "content.xml" in parts else _of_xlsx(data))


def _of_xlsx(data: bytes) -> Iterator[tuple[tuple[str, int], Ruling]]:
    import warnings

    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # About features that it would lose on saving.
        book = openpyxl.load_workbook(BytesIO(data), rich_text=True, data_only=True)
    for tab in book.worksheets:
        yield from (((tab.title, row), _HIDDEN) for row, look in tab.row_dimensions.items() if look.hidden)
        cells: Any = tab._cells  # The public ways create every empty cell.
        for (row, _), cell in cells.items():
            runs = [cell, *cell.value] if isinstance(cell.value, list) else [cell]
            if cell.value is not None and any(hasattr(run, "font") and run.font.strike for run in runs):
                yield (tab.title, row), _STRUCK


def _of_ods(archive: ZipFile) -> Iterator[tuple[tuple[str, int], Ruling]]:
    from xml.etree.ElementTree import Element, fromstring

    def attribute(element: Element, name: str, otherwise: str = "") -> str:
        return next((value for key, value in element.items() if key.endswith("}" + name)), otherwise)

    content = fromstring(archive.read("content.xml"))
    struck = {
        attribute(style, "name")
        for style in content.iterfind(".//{*}style")
        if any(attribute(part, "text-line-through-style", "none") != "none" for part in style)
    }
    for table in content.iterfind(".//{*}table"):
        number = 1
        for row in table.iterfind(".//{*}table-row"):
            if any(attribute(part, "style-name") in struck and any(part.itertext()) for part in row.iter()):
                yield (attribute(table, "name"), number), _STRUCK
            elif attribute(row, "visibility", "visible") != "visible":
                yield (attribute(table, "name"), number), _HIDDEN
            number += int(attribute(row, "number-rows-repeated", "1"))
