"""An xlsx file from inside: whether it is an event workbook, who saved it last, and where it has formulas."""

import re
import zlib
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from tablegen.errors import Mistake, TablegenError
from tablegen.files import cells
from tablegen.files.column_letters import column_letter, column_number
from tablegen.files.disk import check_size
from tablegen.files.extents import tabs_of

RECORD_SHEET = "tablegen record"
VERSION_LABEL = "Format version"
Address = tuple[int, int]
"""A row and a column, both counted from 1."""

# It starts at the address and looks back, as a search from each of a sheet's many "<" takes thrice as long.
_FORMULA_CELL = re.compile(rb'r="(?<=\sr=")([A-Z]+)([0-9]+)"[^<>]*>\s*<(?:\w+:|)f\b')
_UNREADABLE = (BadZipFile, KeyError, ParseError, EOFError, RuntimeError, ValueError, OSError, zlib.error)


def a1(row: int, column: int) -> str:
    return f"{column_letter(column - 1)}{row}"


def sealed(data: bytes) -> bytes:
    """The file with a checksum of its parts as the archive's comment, which spreadsheets ignore and drop."""
    file = BytesIO(data)
    with ZipFile(file, "a") as archive:
        archive.comment = _seal(archive)
    return file.getvalue()


def _seal(archive: ZipFile) -> bytes:
    parts = "".join(f"{part.filename} {part.CRC} {part.file_size} " for part in archive.infolist())
    return b"tablegen %08x" % zlib.crc32(parts.encode())


class Archive:
    """An xlsx file opened as a zip archive. `parts` has the name of the XML file of each sheet."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        try:
            self.zip = ZipFile(BytesIO(data))
            self.parts = {title: part for title, _, part in tabs_of(self.zip)}
        except _UNREADABLE:
            message = "An event workbook must be an xlsx file. Open this one and save it as xlsx."
            raise TablegenError(Mistake(message, name)) from None

    @cached_property
    def is_sealed(self) -> bool:
        """Whether it is still exactly as tablegen wrote it."""
        return self.zip.comment == _seal(self.zip)

    def read(self, part: str) -> bytes:
        try:
            return self.zip.read(part)
        except _UNREADABLE:
            raise TablegenError(Mistake("The file is damaged. Go back to the backup.", self.name)) from None

    def formulas(self, sheet: str) -> set[Address]:
        found = _FORMULA_CELL.findall(self.read(self.parts.get(sheet, "")))
        columns = {letters: column_number(letters) for letters in {cell[0] for cell in found}}
        return {(int(row), columns[letters]) for letters, row in found}

    def formula_texts(self, sheet: str) -> dict[Address, str]:
        from html import unescape

        found = re.findall(_FORMULA_CELL.pattern + rb"[^>]*>([^<]+)<", self.read(self.parts.get(sheet, "")))
        return {
            (int(row), column_number(letters)): "=" + unescape(text.decode(errors="replace"))
            for letters, row, text in found
        }


def looks_like(data: bytes) -> bool:
    """Whether this is an event workbook, as opposed to an entry list or a handout. Never raises."""
    with suppress(TablegenError):  # It may have been saved as ods, and `read` has the message for that.
        check_size(data, "")
        titles = {title.strip().lower() for title in Archive(data, "").parts}
        if RECORD_SHEET in titles or "event" not in titles:
            return RECORD_SHEET in titles
    try:
        grids = cells.sheets(data, "") if cells.is_spreadsheet(data) else {}
    except TablegenError:
        return False
    rows = (row for title, grid in grids.items() if cells.is_titled(title, "Event") for row in grid)
    return RECORD_SHEET in grids or any(
        cells.is_titled(str(cell), VERSION_LABEL) for row in rows for cell in row
    )
