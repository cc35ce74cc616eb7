"""The xlsx file as a zip archive: formulas get their stored values, and packed tabs their cells."""

import re
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.writer.excel import ExcelWriter

from tablegen.render.xlsx.cell_values import Value
from tablegen.render.xlsx.quick_rows import QuickRows
from tablegen.render.xlsx.sheet_data import with_cells

StoredValues = Mapping[str, Mapping[str, Value]]
"""What formulas work out to, by tab and then by cell: `{"Games": {"D2": "Ann Marsh"}}`."""


class _Parts(dict[str, bytes]):
    """Takes the place of the archive that openpyxl writes to, so that its parts can still be changed."""

    def writestr(self, name: str, data: bytes | str) -> None:
        self[name] = data.encode() if isinstance(data, str) else data

    def namelist(self) -> list[str]:
        return list(self)

    def close(self) -> None:
        pass


class _MemoryWriter(ExcelWriter):
    """openpyxl's own writer puts each tab in a temporary file, which a full disk or a kill would leave."""

    def __init__(self, book: Workbook, archive: Any, stored_values: StoredValues) -> None:
        super().__init__(book, archive)
        self._stored_values = stored_values

    def write_worksheet(self, ws: Any) -> None:
        ws._drawing = SpreadsheetDrawing()
        ws._drawing.charts, ws._drawing.images = ws._charts, ws._images
        writer: Any = QuickRows(ws, self._stored_values.get(ws.title, {}))
        writer.write()
        ws._rels = writer._rels
        self._archive.writestr(ws.path[1:], writer.read())  # type: ignore[attr-defined]
        self.manifest.append(ws)


def save(book: Workbook, stored_values: StoredValues) -> bytes:
    """The workbook as a file, with the values that previews and Protected View show for its formulas.

    A formula that has no value here is worked out when the file is opened. That is the safe choice when
    in doubt: LibreOffice believes a stored value until one of the cells behind it changes.
    """
    # Excel saves "manual" into every workbook that was open beside one with that setting.
    book.calculation.calcMode, book.calculation.fullCalcOnLoad = "auto", True
    parts, buffer = _Parts(), BytesIO()
    _MemoryWriter(book, parts, stored_values).save()
    tabs = {tab.path[1:]: tab for tab in book.worksheets}
    with ZipFile(buffer, "w") as archive:
        for name, part in _with_pictures_once(parts).items():
            content = with_cells(tabs[name], part) if name in tabs else part
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def _with_pictures_once(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """openpyxl stores a picture again for every tab that shows it."""
    firsts: dict[bytes, str] = {}
    same = {
        name: firsts.setdefault(data, name) for name, data in parts.items() if name.startswith("xl/media/")
    }

    def relinked(links: bytes) -> bytes:
        return re.sub(r'xl/media/[^"]+', lambda name: same.get(name[0], name[0]), links.decode()).encode()

    return {
        name: relinked(data) if name.startswith("xl/drawings/_rels/") else data
        for name, data in parts.items()
        if same.get(name, name) == name
    }
