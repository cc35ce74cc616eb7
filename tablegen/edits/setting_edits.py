"""Edits to what describes an event: a setting, the prizes, the logo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tablegen.director.step import Step
from tablegen.edits.look_up import as_typed, section_named
from tablegen.edits.prize_rows import COLUMNS, prize_list
from tablegen.errors import Mistake, refuse
from tablegen.event import Event, RoundDates
from tablegen.event.declared import with_values
from tablegen.event.rules import days_between_rounds
from tablegen.scoring.prizes import checks
from tablegen.settings import settings_of
from tablegen.settings.declaration import Of
from tablegen.text.phrases import counted


@dataclass(frozen=True)
class ChangeSetting:
    """Set an option that the workbook stores, for one `section` or else for all. "" is its default."""

    name: str
    value: object
    section: str = ""

    def apply(self, event: Event) -> Step[Event]:
        free = {each.name: each for each in settings_of(Of.EVENT, Of.DATES, Of.SECTION) if not each.fixed}
        setting = free.get(self.name.replace("_", "-"))
        if not setting:
            raise ValueError(f'"{self.name}" is not a setting that can be changed. Use {", ".join(free)}.')
        if self.section and setting.of is not Of.SECTION:
            raise ValueError(f'"{setting.label}" is the same for all sections. Leave the section out.')
        text = as_typed(self.value)
        value = setting.kind.read(text) if text else None
        if setting.of is Of.EVENT:
            after = with_values(event, {setting.field: value or setting.value_in(Event("", ()))})
        elif setting.of is Of.DATES:
            after = replace(event, dates=_dates(event, setting.field, value))
        elif setting.field == "first_board":
            after = _with_first_board(event, self.section, value or 1)
        else:
            chosen = [section_named(event, self.section)] if self.section else event.sections
            new = {setting.field: setting.default if value is None else value}
            names = {each.name for each in chosen}
            sections = (
                replace(each, rules=with_values(each.rules, new)) if each.name in names else each
                for each in event.sections
            )
            after = replace(event, sections=tuple(sections))
        now = "as by default" if value is None else setting.kind.write(value)
        now = setting.kind.choices.get(now, now)
        return Step(after, (": ".join(filter(None, (self.section, f"{setting.label} is now {now}."))),))


@dataclass(frozen=True)
class SetPrizes:
    """Replace the prize list. Each row is as in a prize file: `{"Prize": "1st", "Amount": "$100"}`.

    `prize_rows.rows_of` gives the present list in that form.
    """

    rows: Sequence[Mapping[str, object]]

    def apply(self, event: Event) -> Step[Event]:
        keys = {heading.lower(): key for key, heading in COLUMNS.items()}
        refuse(
            Mistake(f'"{heading}" is not a column of prizes. Use {", ".join(COLUMNS.values())}.')
            for row in self.rows
            for heading in row
            if heading.lower() not in keys
        )
        prizes = prize_list(
            (
                {keys[heading.lower()]: cell for heading, cell in row.items() if cell is not None},
                {key: f"Prize {number}, {heading}" for key, heading in COLUMNS.items()},
            )
            for number, row in enumerate(self.rows, 1)
        )
        after = replace(event, prizes=prizes)
        refuse(checks.mistakes(after))
        return Step(
            after, (f"The list now has {counted(len(prizes.prizes), 'prize')}.", *checks.doubts(after))
        )


@dataclass(frozen=True)
class SetLogo:
    """Head the sheets with the contents of a PNG, JPEG or SVG file. None takes the logo away."""

    picture: bytes | None = field(repr=False)

    def apply(self, event: Event) -> Step[Event]:
        if self.picture is None:
            return Step(replace(event, logo=None), ("The sheets now have no logo.",))
        from tablegen.edits.logo_pictures import logo_from

        return Step(replace(event, logo=logo_from(self.picture, "Logo")), ("The sheets now have this logo.",))


def _with_first_board(event: Event, name: str, first: int) -> Event:
    """Ask for other boards, which `pair` then gives. All sections together keep their distances."""
    chosen = [section_named(event, name)] if name else event.sections
    shift = first - min(each.first_board for each in chosen)
    sections = (
        replace(each, rules=each.rules._replace(first_board=each.first_board + shift if shift else None))
        if each in chosen
        else each
        for each in event.sections
    )
    return replace(event, sections=tuple(sections))


def _dates(event: Event, field: str, value: Any) -> RoundDates | None:
    usual = RoundDates._field_defaults | {"every": days_between_rounds(each.rules for each in event.sections)}
    fields: dict[str, Any] = (event.dates._asdict() if event.dates else usual) | {
        field: usual.get(field) if value is None else value
    }
    if "start" not in fields:
        raise ValueError("This has no effect without a first date. Set start first.")
    return RoundDates(**fields) if fields["start"] else None
