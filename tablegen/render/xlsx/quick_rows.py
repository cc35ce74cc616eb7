"""Writing a worksheet's plain cells as text, in a fraction of the time that openpyxl's XML trees take."""

from collections.abc import Mapping
from html import escape
from io import BytesIO
from math import isfinite
from typing import Any

from openpyxl.cell._writer import etree_write_cell
from openpyxl.comments.comment_sheet import CommentRecord
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.xml.functions import tostring

from tablegen.render.xlsx.cell_values import Value, stored_value

_PLACE = b"<sheetData>ROWS</sheetData>"


class _Rows(list[str]):
    def write(self, element: Any) -> None:
        # openpyxl leaves out this mark in text of mixed styles, without which Excel drops spaces or balks.
        self.append(tostring(element).decode().replace("</rPr><t>", '</rPr><t xml:space="preserve">'))


class QuickRows(WorksheetWriter):
    """openpyxl's writer, but for the rows. Dates, links, arrays and mixed styles are still left to it."""

    def __init__(self, tab: Any, stored_values: Mapping[str, Value]) -> None:
        """`stored_values` has what the tab's formulas work out to, by cell."""
        super().__init__(tab, BytesIO())
        self._stored_values = stored_values

    def write_rows(self) -> None:
        own: Any = self
        file = own.xf.send(True)
        with file.element("sheetData"):
            file.write("ROWS")
        own.xf.send(None)
        tab, parts = own.ws, _Rows()
        styles: dict[bytes, str] = {}
        for number, cells in own.rows():
            attributes = {"r": str(number), **dict(tab.row_dimensions.get(number, {}))}
            parts += ["<row", *(f' {name}="{value}"' for name, value in attributes.items()), ">"]
            for cell in cells:
                if cell._comment is not None:
                    tab._comments.append(CommentRecord.from_cell(cell))
                key = cell._style.tobytes() if cell._style else b""
                if key not in styles:
                    styles[key] = f' s="{cell.style_id}"' if cell.has_style else ""
                value, address = cell._value, f"{get_column_letter(cell.column)}{number}"
                if cell.data_type == "f" and type(value) is str:
                    kind, stored = stored_value(self._stored_values.get(address))
                    formula = escape(value[1:], False)
                    parts.append(f'<c r="{address}"{styles[key]}{kind}><f>{formula}</f>{stored}</c>')
                    if cell.hyperlink:
                        tab._hyperlinks.append(cell.hyperlink)
                elif (rest := _after_the_style(cell)) is None:
                    etree_write_cell(parts, tab, cell, cell.has_style)
                elif value is not None or styles[key] or cell._comment:
                    parts.append(f'<c r="{address}"{styles[key]}{rest}')
            parts.append("</row>")
        self._rows = "".join(parts).encode()

    def read(self) -> bytes:
        # openpyxl writes a code for a header's line break, which LibreOffice prints as it stands.
        cells, tag, header = bytes(super().read()).partition(b"<headerFooter")
        xml = cells + tag + header.replace(b"_x000a_", b"\n")
        return xml.replace(_PLACE, b"<sheetData>%b</sheetData>" % self._rows, 1)


def _after_the_style(cell: Any) -> str | None:
    """The rest of a plain constant's element, or None for any other cell."""
    value, kind = cell._value, cell.data_type
    if cell.hyperlink:
        return None
    if value is None:
        return "/>"
    if type(value) is int and kind == "n":
        return f"><v>{value}</v></c>"
    if type(value) is float and kind == "n" and isfinite(value):
        return f"><v>{value:.16g}</v></c>"
    if type(value) is not str:
        return None
    if kind == "s" and value and value.isprintable() and value == value.strip():
        return f' t="inlineStr"><is><t>{escape(value, False)}</t></is></c>'
    return None
