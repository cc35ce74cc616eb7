"""Adding the live views, and the record that describes them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from tablegen import limits
from tablegen.event import Event
from tablegen.files.workbook import record
from tablegen.files.workbook.archive import RECORD_SHEET
from tablegen.files.workbook.reading import record_of
from tablegen.files.workbook.record import ViewRecord
from tablegen.files.workbook.typed_on_views import NO_VIEWS, TOO_LARGE
from tablegen.files.workbook.write_rows import TableWriter, cells_of
from tablegen.formulas import live_views as live_views
from tablegen.layout.document import Sheet, Table, Text
from tablegen.render import xlsx
from tablegen.text import made_in
from tablegen.text.typed_values import text_of

# The rest of the limit is for the director's own sheets, and for spreadsheets that save more wordily.
_SHARE_OF_LIMIT = 0.6
_BYTES_A_CELL = 60
_BYTES_A_GAME = 650
_MARGINS = ("oddHeader", "oddFooter")
_NOT_WORDS = re.compile(r'&"[^"]*"|&[0-9]+|&K.{6}|&[BIU]|_x000a_|\s', re.IGNORECASE)


def add_views(
    book: Workbook,
    event: Event,
    paper: str,
    players: TableWriter,
    games: TableWriter,
    titles: Mapping[str, str],
) -> dict[str, dict[str, str | float]]:
    """Add the live views, and then the record, which describes them. Returns their formulas' values.

    `titles` has the name that a view is to keep, by tablegen's name for it.
    """
    outside: dict[str, tuple[str, int | str]] = {
        f"{name}.{key}": (rows.tab.title, column)
        for name, rows in (("players", players), ("games", games))
        for key, column in rows.columns.items()
    }
    outside["players.headings"] = players.tab.title, str(players.header)
    if "score" in games.columns and event.has_line_ups:
        outside["games.result"] = outside["games.score"]
    stored = made_in(
        event.language, lambda: xlsx.add_sheets(book, _sheets(event, players.columns), paper, outside, titles)
    )
    made_as = {title: standard for standard, title in titles.items()}
    views = {title: _view_record(book[title], made_as.get(title, title)) for title in stored}
    tab = book.create_sheet(RECORD_SHEET)
    tab.sheet_state = "hidden"
    xlsx.set_paper(tab, paper)
    for text in (record.EXPLANATION, *record.encode(record_of(event, paper)._replace(views=views))):
        tab.append([text])
    return stored


def translated_names(
    book: Workbook, event: Event, paper: str, players: TableWriter, before: str
) -> dict[str, str]:
    """tablegen's name for each view in the event's language, by its name in the language `before`."""
    if before == event.language:
        return {}
    old, new = (
        made_in(language, lambda: xlsx.tab_names(book, _sheets(event, players.columns), paper))
        for language in (before, event.language)
    )
    return {was: name for tabs in zip(old, new, strict=False) for was, name in zip(*tabs, strict=False)}


def keep_header_and_footer(old: Worksheet, new: Worksheet, written: ViewRecord, *, renamed: bool) -> None:
    """Carry a header or footer that the director has reworded over to the rebuilt view.

    An early record does not have their words. Then only those of a renamed view are taken to be reworded.
    """
    ours = written.margins or _header_and_footer(new if renamed else old)
    for margin, found, words in zip(_MARGINS, _header_and_footer(old), ours, strict=True):
        if found != words:
            setattr(new, margin, getattr(old, margin))


def _header_and_footer(tab: Worksheet) -> list[str]:
    """The header and the footer without their fonts, which each spreadsheet saves in its own way."""
    return [_NOT_WORDS.sub("", str(getattr(tab, margin))) for margin in _MARGINS]


def _view_record(tab: Worksheet, made_as: str) -> ViewRecord | None:
    if tab.sheet_state != "visible":
        return None
    constants: dict[str, str] = {}
    formulas: dict[int, list[int]] = {}
    for (row, column), cell in cells_of(tab).items():
        if cell.data_type == "f":
            formulas.setdefault(column, []).append(row)
        elif cell.value is not None and (text := text_of(cell.value)):
            constants[cell.coordinate] = unescape(text)
    spans = {get_column_letter(column): [min(rows), max(rows)] for column, rows in formulas.items()}
    inputs = [str(area) for each in tab.data_validations.dataValidation for area in each.sqref]
    return ViewRecord(
        constants, spans, sum(map(len, formulas.values())), inputs, made_as, _header_and_footer(tab)
    )


def _sheets(event: Event, player_columns: Collection[str]) -> list[Sheet]:
    """The views, unless they would make the workbook too large to be read again."""
    # The formulas know a player by the number that `pair` gives.
    entered = replace(event, sections=tuple(each.without_newcomers() for each in event.sections))
    sheets = live_views.sheets(entered, player_columns)
    size = _size(sheets) + _BYTES_A_GAME * sum(len(section.rows) for section in event.sections)
    if size <= _SHARE_OF_LIMIT * limits.UNPACKED_BYTES:
        return sheets
    return [Sheet(NO_VIEWS, [Text(TOO_LARGE)], event.title)]


def _size(sheets: Sequence[Sheet]) -> int:
    """About how many bytes of XML the sheets come to."""
    size = 0
    for table in (block for sheet in sheets for block in sheet.blocks if isinstance(block, Table)):
        size += len(table.rows) * sum(_BYTES_A_CELL + len(column.formula) for column in table.columns)
        size += sum(len(cell.formula) for row in table.rows for cell in row if not isinstance(cell, str))
    return size
