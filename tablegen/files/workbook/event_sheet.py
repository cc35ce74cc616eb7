"""The rows of the Event sheet, made from the settings' declarations."""

from collections import Counter
from typing import Any, NamedTuple

from tablegen.event import Event, Rules, Section
from tablegen.event.rules import days_between_rounds
from tablegen.files.cells import Cell
from tablegen.files.workbook.archive import VERSION_LABEL
from tablegen.files.workbook.mistakes_found import CONFIRM
from tablegen.settings import BY_NAME, settings_of
from tablegen.settings.declaration import Of, Setting
from tablegen.settings.kinds import FLAG, whole
from tablegen.settings.misfits import applies
from tablegen.text.typed_values import text_of

FORMAT = 2
UNNAMED = "(unnamed)"
_FIXED = "Fixed when the event was started."

# Rows that no option sets.
_CONFIRM = Setting("confirm", CONFIRM, "Set to yes only when a message asks for it.", FLAG, Of.READING)
VERSION = Setting(
    "format", VERSION_LABEL, "Leave this as it is.", whole("a format version", 1, 9_999), Of.READING
)


def _by_field(*settings: Setting) -> dict[str, Setting]:
    """Those that have a row, with its label, and with its note for their help. The fixed ones come last."""
    return {
        each.field: each._replace(
            label=each.row_label, help=_FIXED if each.fixed else each.row.note or each.help
        )
        for each in sorted(settings, key=lambda each: each.fixed)
        if each.row
    }


_DESCRIBING = _by_field(*settings_of(Of.EVENT, Of.DATES))
OF_EVENT = _DESCRIBING | _by_field(BY_NAME["paper"], _CONFIRM, VERSION)
OF_SECTION = _by_field(*settings_of(Of.SECTION))
BY_FIELD = OF_EVENT | OF_SECTION
DEFAULTS: dict[str, Any] = {key: each.default for key, each in OF_SECTION.items()} | {"first_board": 1}


class SettingRow(NamedTuple):
    """A row of the Event sheet."""

    label: str
    text: str
    setting: Setting


def split_label(text: str) -> tuple[str, str]:
    """The section, or "", and the setting in a label such as "Open: Rounds"."""
    section, _, label = text.rstrip(": ").rpartition(":")
    return section, label


def read_value(setting: Setting, cell: Cell) -> Any:
    """The value in a cell that is not empty, or in the hidden record."""
    return (setting.kind.read_cell or setting.kind.read)(text_of(cell))


def _written(setting: Setting, value: object) -> str:
    return "" if value is None else setting.kind.write(value)


def event_texts(event: Event, paper: str) -> dict[str, str]:
    every = days_between_rounds(each.rules for each in event.sections)
    values = {"paper": paper, "confirm": False, "format": FORMAT, "every": every}
    values |= {each.field: each.value_in(event) for each in settings_of(Of.EVENT)}
    values |= event.dates._asdict() if event.dates else {}
    return {key: _written(setting, values.get(key)) for key, setting in OF_EVENT.items()}


def implied(rules: Rules) -> dict[str, Any]:
    """The defaults that are spelt out on the sheet, so that a director sees what is in force."""
    return {
        key: setting.usual(rules.traits)
        for key, setting in OF_SECTION.items()
        if setting.usual and applies(setting, rules) and setting.value_in(rules) == DEFAULTS[key]
    }


def _is_always_shown(setting: Setting, rules: Rules) -> bool:
    """Whether the row is there even for the default, as it usually is if it can still be changed."""
    if setting.row and setting.row.shown:
        return setting.row.shown(rules)
    return not setting.fixed and applies(setting, rules)


def section_texts(section: Section) -> dict[str, str]:
    """The settings that the section shows."""
    first_board = section.rules.first_board or section.first_board
    values = {key: setting.value_in(section.rules) for key, setting in OF_SECTION.items()}
    values |= implied(section.rules) | {"first_board": first_board}
    return {
        key: _written(setting, values[key])
        for key, setting in OF_SECTION.items()
        if _is_always_shown(setting, section.rules)
        or values[key] != DEFAULTS[key]
        or (key == "first_board" and section.name)
    }


def lines(event: Event, paper: str) -> list[SettingRow]:
    """The rows in order. What most sections share is given once, and the rest as "Open: Rounds"."""
    own = [
        SettingRow(OF_EVENT[key].label, text, OF_EVENT[key])
        for key, text in event_texts(event, paper).items()
    ]
    shown = {section.name: section_texts(section) for section in event.sections}
    shared: list[SettingRow] = []
    apart: dict[str, list[SettingRow]] = {name: [] for name in shown}
    for key, setting in OF_SECTION.items():
        texts = {name: each[key] for name, each in shown.items() if key in each}
        common = None
        if len(texts) == len(shown) and (key != "first_board" or not any(shown)):
            common, count = Counter(texts.values()).most_common(1)[0]
            if count > 1 or len(shown) == 1:
                shared.append(SettingRow(setting.label, common, setting))
            else:
                common = None
        for name, text in texts.items():
            if text != common:
                apart[name].append(SettingRow(f"{name or UNNAMED}: {setting.label}", text, setting))
    rules = shared + [line for each in apart.values() for line in each]
    editable = [line for line in rules if not line.setting.fixed]
    fixed = [line for line in rules if line.setting.fixed]
    *of_the_workbook, version = own[len(_DESCRIBING) :]
    return [*_needed(own[: len(_DESCRIBING)], event), *editable, *of_the_workbook, *fixed, version]


def _needed(describing: list[SettingRow], event: Event) -> list[SettingRow]:
    """Without the rows that only some events show, unless this is one or any of them is filled in."""
    optional = {
        line.label: test for line in describing if (test := line.setting.row and line.setting.row.shown)
    }
    filled = any(line.text for line in describing if line.label in optional)
    return [
        line
        for line in describing
        if filled
        or line.label not in optional
        or any(optional[line.label](section.rules) for section in event.sections)
    ]
