"""Writing the workbook's Prizes sheet."""

from collections.abc import Sequence

from openpyxl import Workbook

from tablegen.edits.prize_rows import COLUMNS, cells_of_prize
from tablegen.event import Event
from tablegen.files.cells import is_titled
from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.cell_styles import SheetLooks, put
from tablegen.files.workbook.columns import SheetColumn
from tablegen.files.workbook.sheets import PRIZE_TITLES, PrizeSheet
from tablegen.files.workbook.typed_on_views import KeptNote
from tablegen.files.workbook.write_rows import TableWriter, cells_of
from tablegen.text.money import PLAIN, currency_sign
from tablegen.text.typed_values import text_of

_EXAMPLES = ("U1800", "1600-1799", "unrated", "Grade = 3", "Sex = F", "Born <= 1967", "team", "special")
_LOOKS = {
    "name": SheetColumn(COLUMNS["name"], 28, "text", text=True),
    "amount": SheetColumn(COLUMNS["amount"], 16),
    "who": SheetColumn(COLUMNS["who"], 26, "text", text=True),
    "section": SheetColumn(COLUMNS["section"], 16, "text", text=True),
    "trophy": SheetColumn(COLUMNS["trophy"], 12, "text", text=True),
    "guaranteed": SheetColumn(COLUMNS["guaranteed"], 14, text=True),
}


def write_prizes(
    book: Workbook, looks: SheetLooks, event: Event, paper: str, found: PrizeSheet | None
) -> Sequence[KeptNote]:
    """Put the event's prizes on the sheet that was `found`, or on a new one.

    Returns the director's own cells beside rows that now hold another prize.
    """
    if found:
        title, header = found
        table = TableWriter(book[title], looks, _LOOKS, header.row, header.columns)
    else:
        is_taken = any(is_titled(title, PRIZE_TITLES[0]) for title in book.sheetnames)
        table = TableWriter(
            cell_styles.new_sheet(book, PRIZE_TITLES[is_taken], paper, event.title), looks, _LOOKS
        )
        table.tab.freeze_panes = "A2"
    tab, top, columns = table.tab, table.header, table.columns
    rows = [cells_of_prize(prize) for prize in event.prizes.prizes]
    wanted = {"name", "amount", "who", *["section"] * bool(event.sections[1:])}
    wanted |= {key for row in rows for key, cell in row.items() if cell is not None}
    filled = {address: cell for address, cell in cells_of(tab).items() if cell.value is not None}
    table.add_columns([key for key in COLUMNS if key in wanted], who=_EXAMPLES, section=event.section_names)
    # An amount stays a number, so its currency goes in the heading.
    currency = event.prizes.currency
    sign = "" if currency == PLAIN else f" ({currency_sign(currency)})"
    put(tab, top, columns["amount"], COLUMNS["amount"] + sign)

    notes = []
    names = {row: text_of(cell.value) for (row, at), cell in filled.items() if at == columns["name"]}
    new_names = {row: prize.name for row, prize in enumerate(event.prizes.prizes, top + 1)}
    for (row, column), cell in filled.items():
        is_ours = column in columns.values()
        is_displaced = row in names and names[row] != new_names.get(row)
        if row > top and (is_ours or is_displaced):
            if not is_ours:
                notes.append(KeptNote(f"{tab.title}, beside {names[row]}", str(cell.value)))
            cell.value = None
    for row, cells in enumerate(rows, top + 1):
        tab.row_dimensions[row].height = cell_styles.ROW_HEIGHT
        for key, column in columns.items():
            put(tab, row, column, cells[key], looks.body(_LOOKS[key]))
    return notes
