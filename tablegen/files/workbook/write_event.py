"""Writing the Event sheet."""

from collections.abc import Sequence
from textwrap import wrap

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import Outline
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.event import Event
from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.cell_styles import SheetLooks, put
from tablegen.files.workbook.columns import SETTINGS, SheetColumn
from tablegen.files.workbook.event_sheet import DEFAULTS, VERSION, SettingRow, lines, split_label
from tablegen.files.workbook.headed_tables import HeadedTable, plain
from tablegen.files.workbook.instructions import instructions
from tablegen.files.workbook.read_settings import TypedSettings

_NOTES = SheetColumn("Notes", 52, "text")
_HEADER = 8
_LINE_LENGTH = 115  # Characters that fit across the three columns.
_FOLDED = "More settings: to see them, click the + in the left margin"
_EVENT, _RULES, _REPORTS, _FIXED = "The event", "The rules", "For rating reports", "Fixed at the start"

# By option. Any other setting is folded away for as long as it has its usual value.
_USUAL = {
    _EVENT: ("title", "venue", "start", "every", "dates", "time-control", "paper", "language"),
    _RULES: ("rounds", "boards", "best-of", "scale", "tiebreaks", "first-board", "confirm"),
    _REPORTS: ("city", "federation", "arbiter", "state", "zip", "affiliate", "director-id"),
}
_PART_OF = {name: part for part, names in _USUAL.items() for name in names}


def create_event_sheet(tab: Worksheet, looks: SheetLooks, event: Event, paper: str) -> None:
    put(tab, 1, 1, "How to use this workbook", looks[cell_styles.TITLE])
    tab.row_dimensions[1].height = 34
    for row, step in enumerate(instructions(event), 2):
        put(tab, row, 1, f"{row - 1}.  {step}", looks[cell_styles.STEP])
        tab.merge_cells(start_row=row, end_row=row, start_column=1, end_column=3)
        tab.row_dimensions[row].height = 22 + 14 * (len(step) > _LINE_LENGTH - 10)
    for position, column in enumerate((*SETTINGS.values(), _NOTES), 1):
        looks.add_column(tab, _HEADER, position, column, whole=False)
    tab.row_dimensions[_HEADER].height = cell_styles.ROW_HEIGHT
    row = _HEADER
    for part, own in _parts(lines(event, paper), event).items():
        row += 1
        for position, text in enumerate((part, None, None), 1):
            put(tab, row, position, text, looks[cell_styles.PART])
        tab.row_dimensions[row].height = cell_styles.ROW_HEIGHT + 3
        tab.row_dimensions[row].collapsed = part == _FOLDED
        for setting in own:
            row += 1
            _add_line(tab, looks, row, (1, 2, 3), setting)
            if part == _FOLDED:
                tab.row_dimensions[row].outlineLevel, tab.row_dimensions[row].hidden = 1, True
    tab.sheet_properties.outlinePr = Outline(summaryBelow=False)
    tab.sheet_format.outlineLevelRow = 1
    tab.print_area = f"A1:C{tab.max_row}"


def update_event_sheet(
    tab: Worksheet, looks: SheetLooks, found: HeadedTable, typed: TypedSettings, event: Event, paper: str
) -> None:
    """Rewrite the settings as they were `typed`. Each stays where it is, and new ones go at the end."""
    name, value = found.columns["setting"], found.columns["value"]
    headings = [plain(cell) for cell in found.grid[found.header - 1]]
    note = headings.index(plain(_NOTES.heading)) + 1 if plain(_NOTES.heading) in headings else 0
    wanted = {_identity(line.label): line for line in lines(event, paper)}
    folded = _parts(list(wanted.values()), event).get(_FOLDED, [])
    for row in typed.notes:
        put(tab, row.number, name, f"{row.text('setting').rstrip(': ')} (note)")
    for row in typed.rows:
        if line := wanted.pop(_identity(row.text("setting")), None):
            _put_value(tab, looks, row.number, value, line)
            if line not in folded and line.text != row.text("value"):
                tab.row_dimensions[row.number].hidden = False
        else:
            put(tab, row.number, name, None)
            put(tab, row.number, value, None)
    last = max(row for row, cells in enumerate(found.grid, 1) if any(cell != "" for cell in cells))
    last = max([last, *(row for row, _ in found.formulas)])
    for number, line in enumerate(wanted.values(), last + 1):
        _add_line(tab, looks, number, (name, value, note), line)
    if wanted:
        tab.print_area = f"A1:{get_column_letter(len(headings))}{last + len(wanted)}"


def _identity(label: str) -> tuple[str, str]:
    section, setting = split_label(label)
    return section.strip().casefold(), plain(setting)


def _add_line(
    tab: Worksheet, looks: SheetLooks, row: int, columns: tuple[int, int, int], line: SettingRow
) -> None:
    name, value, note = columns
    put(tab, row, name, line.label, looks[cell_styles.LABEL])
    _put_value(tab, looks, row, value, line)
    if note:
        put(tab, row, note, line.setting.help, looks[cell_styles.NOTE])
    note_lines = len(wrap(line.setting.help, int(_NOTES.width))) if note else 1
    tab.row_dimensions[row].height = max(cell_styles.ROW_HEIGHT, 4 + 13 * note_lines)
    if not line.setting.fixed:
        choices = ["no", "yes"] if line.setting.kind.is_flag else list(line.setting.kind.choices)
        cell_styles.offer(tab, f"{get_column_letter(value)}{row}", choices)


def _put_value(tab: Worksheet, looks: SheetLooks, row: int, column: int, line: SettingRow) -> None:
    """Plain numbers are stored as numbers, or Excel would put a warning on each."""
    look = cell_styles.FIXED if line.setting.fixed or line.label == VERSION.label else cell_styles.EDITABLE
    if line.setting.kind.is_number and line.text.isdecimal() and len(line.text) < 10:
        put(tab, row, column, int(line.text), looks[look._replace(text=False)])
    else:
        put(tab, row, column, line.text, looks[look])


def _parts(lines: Sequence[SettingRow], event: Event) -> dict[str, list[SettingRow]]:
    """The rows under the headings that divide a new sheet, so that the usual settings stand out."""
    found: dict[str, list[SettingRow]] = {part: [] for part in (*_USUAL, _FIXED, _FOLDED)}
    for line in lines:
        found[_part(line, event)].append(line)
    found[_EVENT].sort(key=lambda line: _USUAL[_EVENT].index(line.setting.name))
    return {part: own for part, own in found.items() if own}


def _part(line: SettingRow, event: Event) -> str:
    setting = line.setting
    if setting.fixed:
        return _FIXED
    if setting.name in _PART_OF:
        return _PART_OF[setting.name]
    usual = [DEFAULTS.get(setting.field)]
    usual += [setting.usual(each.traits) for each in event.sections] if setting.usual else []
    texts = {"", *(setting.kind.write(each) for each in usual if each is not None)}
    return _FOLDED if line.text in texts or line.label == VERSION.label else _RULES
