"""Cells that go from a canvas straight to a worksheet's XML (ECMA-376, part 1, 18.3.1).

Nothing reads a handout's cells or a hidden tab's again before they are saved. So they need not become
openpyxl's objects, which take most of the time. openpyxl writes all the rest of the worksheet.
"""

import re
import zlib
from html import escape
from weakref import WeakKeyDictionary

from openpyxl.cell import Cell as SheetCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.render.xlsx.canvas import Canvas
from tablegen.render.xlsx.cell_values import storable, stored_value

_LONGEST_TEXT = 32_767
_PROTECTION = re.compile(rb"<sheetProtection [^>]*/>")
_SHEET_DATA = re.compile(rb"<sheetData>.*</sheetData>", re.DOTALL)
_AFTER_WARNINGS = re.compile(rb"(?=<drawing |<legacyDrawing |</worksheet>)")
# Or Excel would put a green corner on every score, which is typed as text, and on many a mirror's formula.
_NO_WARNINGS = (
    b'<ignoredErrors><ignoredError sqref="A1:XFD1048576" numberStoredAsText="1" formula="1"/></ignoredErrors>'
)
_PACKED: WeakKeyDictionary[Worksheet, bytes] = WeakKeyDictionary()


def pack_cells(canvas: Canvas, *, with_values: bool = True) -> None:
    """Keep the canvas for `with_cells`, as XML that is compressed to save memory while other tabs are made.

    The canvas is emptied, and its tab is left with just the two cells that state its size.
    """
    tab = canvas.tab
    last_column = max((max(cells) for cells in canvas.rows.values() if cells), default=1)
    tab.cell(1, 1), tab.cell(max(canvas.rows, default=1), last_column)
    letters = ["", *map(get_column_letter, range(1, last_column + 1))]
    styles = {id(None): ""}
    parts = ["<sheetData>"]
    for row in sorted(canvas.rows.keys() | tab.row_dimensions.keys()):
        opened = len(parts)
        height = tab.row_dimensions[row].height if row in tab.row_dimensions else None
        parts.append(f'<row r="{row}" ht="{height}" customHeight="1">' if height else f'<row r="{row}">')
        for column, (value, style, formula) in sorted(canvas.rows.pop(row, {}).items()):
            if id(style) not in styles:
                styles[id(style)] = f' s="{SheetCell(tab, row, column, None, style).style_id}"'
            start = f'<c r="{letters[column]}{row}"{styles[id(style)]}'
            if formula:
                kind, stored = stored_value(value if with_values else None)
                parts.append(f"{start}{kind}><f>{escape(formula[1:], False)}</f>{stored}</c>")
            elif value is None:
                parts.append(f"{start}/>")
            elif isinstance(value, str):
                text = escape(storable(value[:_LONGEST_TEXT]), False)
                parts.append(f'{start} t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>')
            else:
                parts.append(f"{start}><v>{value:.15g}</v></c>")
        parts[opened:] = ["".join([*parts[opened:], "</row>"])]
    tab.row_dimensions.clear()
    parts.append("</sheetData>")
    if merged := dict.fromkeys(canvas.merged):
        parts += ["<mergeCells>", *(f'<mergeCell ref="{cells}"/>' for cells in merged), "</mergeCells>"]
    packer = zlib.compressobj(1)
    _PACKED[tab] = b"".join([*(packer.compress(part.encode()) for part in parts), packer.flush()])


def with_cells(tab: Worksheet, xml: bytes) -> bytes:
    """The XML that openpyxl wrote for a tab, with its cells if those were packed."""
    if tab not in _PACKED:
        return xml
    before, after = _SHEET_DATA.split(xml)
    after = _AFTER_WARNINGS.sub(_NO_WARNINGS, after, count=1)
    cells, end, merged = zlib.decompress(_PACKED[tab]).partition(b"</sheetData>")
    protection = b"".join(_PROTECTION.findall(after))  # Its place is between the cells and their merging.
    return b"".join([before, cells, end, protection, merged, _PROTECTION.sub(b"", after)])
