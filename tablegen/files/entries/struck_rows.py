"""The rows of an xlsx or ods sheet that are struck through or hidden, which their values do not show."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from tablegen.files.entries.rows import Ruling, doubt

_STRUCK, _HIDDEN = doubt("is struck through"), doubt("is in a hidden row")
_SIGN = (
    rb'<(?:\w+:)?strike(?! val="(?:0|false))|<(?:\w+:)?row [^>]*hidden="[1t]'
    rb'|line-through-style="(?!none)|table:visibility="[cf]'
)


def struck_rows(data: bytes) -> dict[tuple[str, int], Ruling]:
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
