"""How far the sheets of an xlsx, ods or xls file reach, told before they are read.

calamine sets aside memory for every cell up to the farthest, so one stray entry can cost gigabytes.
"""

import posixpath
import re
from collections.abc import Callable, Iterator
from io import BytesIO
from struct import unpack_from
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from tablegen.files.column_letters import column_number

_DIMENSION = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
_FILLED_CELL = rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>'
_ODS_TAG = rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>"
_REPEATED = rb'-repeated="(\d{1,9})"'
# Records of an xls file (MS-XLS, 2.3). Those of filled cells all start with a row and a column.
_START_OF_SHEET, _PASSWORD, _ROW_OF_NUMBERS = 0x0809, 0x002F, 0x00BD
_FILLED_RECORDS = {0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E, _ROW_OF_NUMBERS}


def tabs_of(archive: ZipFile) -> Iterator[tuple[str, bool, str]]:
    """Each sheet of an xlsx file: its title, whether it is shown, and the name of its XML in the archive."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        path = posixpath.normpath(posixpath.join("/xl", targets.get(link, "")))
        yield sheet.get("name", ""), sheet.get("state", "visible") == "visible", path.lstrip("/")


def first_too_large(data: bytes, cells: int, is_read: Callable[[str, bool], bool]) -> tuple[int, int] | None:
    """The rows and columns of the first sheet that spans more than so many cells, if any does.

    `is_read` takes a sheet's title and whether it is shown. In xlsx, a sheet that is not read costs nothing.
    """
    with ZipFile(BytesIO(data)) as archive:
        is_ods = "content.xml" in archive.namelist()
        extents = _of_ods(archive) if is_ods else _of_xlsx(archive, cells, is_read)
        return next(((rows, columns) for rows, columns in extents if rows * columns > cells), None)


def _of_xlsx(archive: ZipFile, cells: int, is_read: Callable[[str, bool], bool]) -> Iterator[tuple[int, int]]:
    parts = archive.namelist()
    for title, shown, part in tabs_of(archive) if "xl/workbook.xml" in parts else ():
        if part not in parts or not is_read(title, shown):
            continue
        with archive.open(part) as file:
            stated = _DIMENSION.search(file.read(2000))
        # The stated size also counts cells that are only coloured, so a large one proves nothing.
        if stated and int(stated[2]) * column_number(stated[1]) <= cells:
            continue
        rows, letters = 0, set()
        for cell in re.finditer(_FILLED_CELL, archive.read(part)):
            rows = max(rows, int(cell[2]))
            letters.add(cell[1])
        yield rows, max(map(column_number, letters), default=0)


def _of_ods(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """The extent of each ods sheet, whenever it grows. Cells have no addresses, so they are counted."""
    row = column = rows = columns = 0
    for tag in re.finditer(_ODS_TAG, archive.read("content.xml")):
        count = int(repeated[1]) if (repeated := re.search(_REPEATED, tag[2])) else 1
        if tag[1] == b"table":
            row = rows = columns = 0
        elif tag[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value-type=" in tag[2] and (row > rows or column > columns):
                rows, columns = row, max(columns, column)
                yield rows, columns


def first_too_large_xls(data: bytes, cells: int) -> tuple[int, int] | None:
    """The same for an xls file. Hidden sheets count too, since calamine loads them all at once."""
    from olefile import OleFileIO

    with OleFileIO(BytesIO(data)) as container:
        name = next(filter(container.exists, ("Workbook", "Book")), None)
        records = container.openstream(name).read() if name else b""
    at = rows = columns = 0
    while at + 8 <= len(records):
        kind, length, row, column = unpack_from("<4H", records, at)
        if kind == _PASSWORD:
            break
        if kind == _START_OF_SHEET:
            rows = columns = 0
        elif kind in _FILLED_RECORDS:
            count = (length - 6) // 6 if kind == _ROW_OF_NUMBERS else 1
            rows, columns = max(rows, row + 1), max(columns, column + count)
            if rows * columns > cells:
                return rows, columns
        at += 4 + length
    return None
