"""Making a tab ready to print: paper, margins, breaks, repeated headings, and the header and footer."""

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.layout.document import Sheet
from tablegen.render.pages.frame import folio
from tablegen.render.pages.lines import width_of, wrap
from tablegen.render.styles import MEASURES, line_height
from tablegen.render.xlsx.cell_formats import FONT
from tablegen.render.xlsx.cell_values import length_of, storable
from tablegen.render.xlsx.layout import TabLayout
from tablegen.render.xlsx.whole_tables import WIDEST_FONT
from tablegen.text import say

_PAPER_CODES = {"letter": 1, "tabloid": 3, "a3": 8, "a4": 9}
_INCH = 25.4
_SAFE_SCALE = 96  # Per cent. Tabs fill the page, and a column's width varies with the printer.
_LONGEST = 255  # Excel takes a longer header or footer for a damaged file.


def set_paper(tab: Worksheet, paper: str, landscape: bool = False, down: int = 0) -> None:
    """Scale the tab, if it has to be, to one page across and that many down; 0 is as many as it takes."""
    tab.page_setup.paperSize = _PAPER_CODES[paper]
    tab.page_setup.orientation = "landscape" if landscape else "portrait"
    tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    tab.page_setup.fitToWidth, tab.page_setup.fitToHeight = 1, down
    tab.page_setup.pageOrder = "overThenDown"


def key_fits_footer(layout: TabLayout) -> bool:
    """The margin has room for one line more than the PDF's footer has."""
    has_room = len(_key_lines(layout)) <= len(layout.frame.key.lines) + 1
    return has_room and length_of(_key(layout) + _folio(layout.sheet)) + 4 <= _LONGEST


def prepare(tab: Worksheet, layout: TabLayout, paper: str, last_row: int) -> None:
    frame, m = layout.frame, MEASURES
    set_paper(tab, paper, frame.width > frame.height, down=1)
    if layout.row_breaks or layout.column_breaks:
        # Excel ignores the page breaks of a tab that is fitted to pages.
        tab.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=False)
        tab.page_setup.fitToWidth = tab.page_setup.fitToHeight = None
        tab.page_setup.scale = _SAFE_SCALE
    top = m.top + m.heading + m.under_heading
    bottom = frame.height - top - body_height(layout)
    margins = (m.margin, m.margin, top, bottom, m.top, m.bottom - 2)
    tab.page_margins = PageMargins(*(round(each / _INCH, 3) for each in margins))
    first = layout.first_printed
    tab.print_area = f"A{first}:{get_column_letter(len(layout.widths))}{max(last_row, first)}"
    for row in layout.row_breaks:
        tab.row_breaks.append(Break(row))
    for column in layout.column_breaks:
        tab.col_breaks.append(Break(column, max=1_048_575))
    if (spot := layout.long_table) and not layout.sheet.form:
        if spot.head_row:
            tab.print_title_rows = f"{spot.head_row}:{spot.head_row}"
        if layout.column_breaks:
            tab.print_title_cols = f"A:{get_column_letter(layout.repeated_columns)}"
    _write_header_and_footer(tab, layout)


def body_height(layout: TabLayout) -> float:
    """The height of a page that cells may fill. A key too long for the footer gives them its room."""
    frame = layout.frame
    return frame.body_height + (
        0 if key_fits_footer(layout) else frame.key.height - line_height(frame.key.size)
    )


def _write_header_and_footer(tab: Worksheet, layout: TabLayout) -> None:
    sheet = layout.sheet
    assert tab.oddHeader is not None and tab.oddFooter is not None
    tab.HeaderFooter.scaleWithDoc = False
    title = _coded(_shortened(sheet.title, 70), 20, "Bold")
    event = _coded(_shortened(sheet.event, 110), MEASURES.event_size)
    left = f"{event}\n{title}" if sheet.event else title
    details = list(sheet.details)
    while details and length_of(left + _coded("\n".join(details), 9)) + 4 > _LONGEST:
        details.pop()
    tab.oddHeader.left.text = left
    tab.oddHeader.right.text = _coded("\n".join(details), MEASURES.detail_size) if details else None
    tab.oddFooter.left.text = _key(layout) if sheet.key and key_fits_footer(layout) else None
    tab.oddFooter.right.text = _folio(sheet)


def _key(layout: TabLayout) -> str:
    return _coded("\n".join(_key_lines(layout)), MEASURES.footer_size)


def _key_lines(layout: TabLayout) -> tuple[str, ...]:
    """Lines that stay clear of the status, since a spreadsheet prints the one over the other."""
    size = MEASURES.footer_size
    room = layout.frame.body_width / WIDEST_FONT - width_of(folio(layout.sheet, 88, 88), size) - 2
    return wrap(layout.sheet.key, max(room, 1), size)


def _folio(sheet: Sheet) -> str:
    status = _coded(_shortened(sheet.status, 120) + " · " if sheet.status else "", 8)
    return status + say("Page {page} of {pages}", page="&P", pages="&N")


def _coded(text: str, size: float, weight: str = "Regular") -> str:
    """The text in Excel's header codes, with the font after the size so that no digit runs on from it."""
    return f'&{size:.0f}&"{FONT},{weight}"' + storable(text).replace("&", "&&")


def _shortened(text: str, most: int) -> str:
    """The text cut to `most` characters, counted once every `&` is doubled."""
    if length_of(text) + text.count("&") <= most:
        return text
    text = text[: most - 1]
    while length_of(text) + text.count("&") >= most:
        text = text[:-1]
    return text + "…"
