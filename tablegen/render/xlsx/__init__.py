"""Documents as print-ready Excel workbooks, whose formulas carry their values."""

from datetime import datetime

from tablegen.layout.document import Document
from tablegen.render.xlsx.cell_formats import new_book
from tablegen.render.xlsx.cell_values import storable
from tablegen.render.xlsx.package import StoredValues, save
from tablegen.render.xlsx.printing import set_paper
from tablegen.render.xlsx.references import Outside
from tablegen.render.xlsx.sheet_data import pack_cells
from tablegen.render.xlsx.tabs import add_sheets, drawn, tab_names

__all__ = ["Outside", "StoredValues", "add_sheets", "new_book", "render", "save", "set_paper", "tab_names"]


def render(document: Document, paper: str = "a4", *, with_values: bool = True) -> bytes:
    """A tab for each sheet. The same document always gives the same bytes.

    Without values, the formulas are worked out when the file is opened.
    """
    book = new_book()
    book.remove(book.worksheets[0])
    book.properties.title, book.properties.creator = storable(document.title), "tablegen"
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    # Working comes last, as a workbook cannot open on a hidden tab.
    sheets = sorted(document.sheets, key=lambda sheet: sheet.hidden)
    for canvas in drawn(book, sheets, paper, {}):
        pack_cells(canvas, with_values=with_values)
    return save(book, {})
