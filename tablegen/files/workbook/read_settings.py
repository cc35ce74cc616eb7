"""Reading the Event sheet: the title, the dates, and each section's rules."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tablegen.errors import TablegenError
from tablegen.event import CarriedRecord, Event, RoundDates, Rules, Section
from tablegen.event.declared import with_values
from tablegen.event.rules import days_between_rounds
from tablegen.files.workbook.event_sheet import (
    BY_FIELD,
    DEFAULTS,
    OF_EVENT,
    OF_SECTION,
    UNNAMED,
    read_value,
    split_label,
)
from tablegen.files.workbook.headed_tables import HeadedTable, TypedRow, plain
from tablegen.files.workbook.record import Record, SectionRecord
from tablegen.files.workbook.sheets import version_in
from tablegen.settings.declaration import Of, Setting
from tablegen.text.names import folded
from tablegen.text.remedies import command
from tablegen.text.typed_dates import day_of
from tablegen.text.typed_values import attempt

_KEYS = {plain(setting.label): key for key, setting in BY_FIELD.items()}
_IN_FORMAT_1 = (
    *("title", "start", "every", "skip", "paper", "confirm", "format", "system", "rounds", "teams", "scale"),
    *("tiebreaks", "match_lengths", "third_place", "boards", "double", "swap", "reverse_colours", "order"),
    *("numbering", "seed", "first_colour", "first_board"),
)


class TypedSettings(NamedTuple):
    """`event` has sections without players, and `before` the record of each. `rows` hold a setting."""

    event: Event
    before: list[SectionRecord | None]
    paper: str
    rows: list[TypedRow]
    place: Callable[[str, str], str]  # The cell of a section's setting, by the section's name and the field.
    notes: list[TypedRow]  # Rows that are the director's own, although they have a setting's label.


def read_settings(table: HeadedTable, record: Record | None) -> TypedSettings:
    sheet = _EventSheet(table)
    recorded = record.settings if record else {}
    own = {key: sheet.value("", key, recorded.get(key, "")) for key in OF_EVENT}
    table.findings.confirmed |= bool(own["confirm"])
    named = sheet.sections(record)
    sections = tuple(sheet.section(name, before) for name, before in named)

    def fields(owner: Of) -> dict[str, Any]:
        return {key: value for key, value in own.items() if OF_EVENT[key].of is owner and value is not None}

    dates = None
    if own["start"]:
        usual: dict[str, Any] = {"every": days_between_rounds(each.rules for each in sections)}
        dates = RoundDates(**usual | fields(Of.DATES))
    elif own["skip"] and sheet.is_left_empty("", "start"):
        table.findings.notice(sheet.place("", "skip"), "Closed dates have no effect without a first date.")
    kept = json.loads(recorded.get("carried", "[]"))
    carried = tuple(CarriedRecord(key, basis, tuple(lines)) for key, basis, lines in kept)
    first_start = stored_value("start", recorded.get("first_start") or recorded.get("start", ""))
    event = Event("", sections, dates, first_start=first_start and day_of(first_start), carried=carried)
    before = [each for _, each in named]
    return TypedSettings(
        with_values(event, fields(Of.EVENT)),
        before,
        own["paper"] or "a4",
        sheet.used,
        sheet.place,
        sheet.notes,
    )


def stored_value(key: str, text: str) -> Any:
    """A setting as the hidden record has it, by its field. None if it is empty or damaged."""
    return attempt(partial(read_value, BY_FIELD[key]), text) if text else None


def _is_own_note(row: TypedRow, setting: Setting, *, repeated: bool) -> bool:
    """Whether a row that has a setting's label is only a note from the days of format 1.

    Format 2 added rows, under whose labels a director may have kept notes. One that reads as the setting,
    such as a venue, becomes it. Any other stays a note, and is given a label of its own.
    """
    text = row.text("value")
    if setting.field in _IN_FORMAT_1 or not (repeated or text) or version_in(row.table.grid)[0] != "1":
        return False
    try:
        return repeated or attempt(partial(read_value, setting), text) is None
    except TablegenError:
        return True


class _EventSheet:
    def __init__(self, table: HeadedTable) -> None:
        self.table = table
        self.rows: dict[tuple[str, str], TypedRow] = {}  # By folded section name, "" for all, and key.
        self.names: list[str] = []
        self.used: list[TypedRow] = []
        self.notes: list[TypedRow] = []
        for row in table.rows:
            section, label = split_label(row.text("setting"))
            key = _KEYS.get(plain(label))
            if key is None or (section and key in OF_EVENT):
                continue
            setting = BY_FIELD[key]
            if _is_own_note(row, setting, repeated=(folded(section), key) in self.rows):
                self.notes.append(row)
                message = f'This is kept as a note of your own, and is not taken for "{setting.label}".'
                row.notice("value", message)
                continue
            self.used.append(row)
            first = self.rows.setdefault((folded(section), key), row)
            if first.text("value") != row.text("value"):
                row.mistake("setting", f'"{label.strip()}" is also set in row {first.number}. Keep one.')
            if section and key == "first_board" and first == row:
                self.names.append(section.strip())

    def row_of(self, section: str, key: str) -> TypedRow | None:
        return self.rows.get((folded(section or UNNAMED), key)) or self.rows.get(("", key))

    def place(self, section: str, key: str) -> str:
        row = self.row_of(section, key)
        return self.table.place(row.number if row else 0, "value")

    def is_left_empty(self, section: str, key: str) -> bool:
        row = self.row_of(section, key)
        return not (row and row.text("value"))

    def value(self, section: str, key: str, recorded: str) -> Any:
        """None if it is empty or wrong. A setting whose row has gone keeps its recorded value."""
        setting = BY_FIELD[key]
        row = self.row_of(section, key)
        if row is None:
            return stored_value(key, recorded)
        try:
            return row.read("value", partial(read_value, setting))
        except TablegenError as error:
            for mistake in error.mistakes:
                row.mistake("value", mistake.message)
            return None

    def sections(self, record: Record | None) -> list[tuple[str, SectionRecord | None]]:
        """Each section's name and record. A section is known by its row for the first board."""
        found: list[tuple[str, SectionRecord | None]]
        if record:
            on_sheet = {folded(name): name for name in self.names}
            known = {folded(before.name or UNNAMED) for before in record.sections}
            renamed = {
                self.rows[key, "first_board"].text("value"): name
                for key, name in on_sheet.items()
                if key not in known
            }
            found = []
            for before in record.sections:
                new_name = renamed.get(before.settings.get("first_board", ""), before.name)
                found.append((on_sheet.get(folded(before.name), new_name), before))
        else:
            nameless = [UNNAMED] if any(name == UNNAMED for name, _ in self.rows) else []
            names = dict.fromkeys("" if name == UNNAMED else name for name in nameless + self.names)
            found = [(name, None) for name in names or [""]]
        allowed = {"", *(folded(name or UNNAMED) for name, _ in found)}
        for (section, _), row in self.rows.items():
            if section not in allowed:
                message = f'"{row.text("setting")}" names no section of this event. Correct it.'
                row.mistake("setting", message)
        return found

    def section(self, name: str, before: SectionRecord | None) -> Section:
        values = {key: self._rule(name, key, setting, before) for key, setting in OF_SECTION.items()}
        if not before and self.is_left_empty(name, "system"):
            self.table.findings.mistake(self.place(name, "system"), "The system is missing. Put it back.")
        typed = values.pop("first_board")
        in_use = (
            (stored_value("first_board", before.settings.get("first_board", "")) or 1) if before else typed
        )
        rules = with_values(Rules(first_board=None if typed == in_use else typed), values)
        return Section(name, rules, (), (), in_use)

    def _rule(self, section: str, key: str, setting: Setting, before: SectionRecord | None) -> Any:
        recorded = before.settings.get(key, "") if before else ""
        mistakes = len(self.table.findings.mistakes)
        value = self.value(section, key, recorded)
        value = DEFAULTS[key] if value is None else value
        if not before:
            return value
        was = stored_value(key, recorded) if recorded else DEFAULTS[key]
        if setting.fixed and value != was and len(self.table.findings.mistakes) == mistakes:
            self.table.findings.mistake(
                self.place(section, key),
                f"{setting.label} was {recorded or 'not set'}, and the games were paired that way. Put it"
                f" back, or start again with {command('tablegen new')}.",
            )
        if key in before.implied and value == was:
            return DEFAULTS[key]
        return was if setting.fixed else value
