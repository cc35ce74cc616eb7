"""Options as they were typed, checked all at once and turned into values."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, RoundDates, Rules
from tablegen.event.declared import with_values
from tablegen.event.rules import days_between_rounds
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.handouts.request import Request
from tablegen.settings import BY_NAME, settings_of
from tablegen.settings.declaration import Of, Setting
from tablegen.text.names import file_words
from tablegen.text.remedies import option


class Options(dict[str, Any]):
    """The value of each option that was given, by its name."""

    def fields(self, owner: Of) -> dict[str, Any]:
        """The values that belong to `owner`, by the field that each sets."""
        return {each.field: self[each.name] for each in settings_of(owner) if each.name in self}

    @property
    def rules(self) -> Rules:
        return with_values(Rules(), self.fields(Of.SECTION))

    def request(self, handout: str) -> Request:
        asked = with_values(Request(), self.fields(Of.HANDOUT))
        return asked._replace(by="") if asked.by in HANDOUTS[handout].orders[:1] else asked

    def dates(self, rules: Iterable[Rules], known: RoundDates | None = None) -> RoundDates | None:
        """The dates that were given, filled in from those that the source has or what suits the `rules`."""
        changes = self.fields(Of.DATES)
        if known:
            return known._replace(**changes)
        if changes and "start" not in changes:
            raise TablegenError(
                Mistake(f"Give the date of the first round too, with {option('start')}.", option="start")
            )
        changes.setdefault("every", days_between_rounds(rules))
        return RoundDates(**changes) if "start" in changes else None

    def describing(self, event: Event) -> Event:
        """The event with the title, venue and the like that were given."""
        return with_values(event, self.fields(Of.EVENT))

    @property
    def paper(self) -> str:
        return str(self.get("paper", "a4"))

    @property
    def output(self) -> Path | None:
        return self.get("output")


def parse(typed: Mapping[str, object]) -> Options:
    """Read and check the options: text from a command line or a form, or a script's own types."""
    options, mistakes = Options(), []
    for key, value in typed.items():
        name = key.replace("_", "-")
        if name not in BY_NAME:
            mistakes.append(Mistake(f"There is no option called {key}."))
        elif value is not None and value is not False and value not in ("", (), [], {}):
            try:
                options[name] = _value(BY_NAME[name], value)
            except ValueError as error:
                mistakes.append(Mistake.in_option(name, str(error)))
            except TablegenError as error:
                mistakes += [each._replace(place=f"--{name}", option=name) for each in error.mistakes]
    if mistakes := mistakes + _clashes(options):
        raise TablegenError(*mistakes)
    return options


def _value(setting: Setting, value: object) -> object:
    kind = setting.kind
    if kind.is_flag:
        return kind.sets
    if isinstance(value, Mapping):
        value = [_entry(key, each) for key, each in value.items()]
    parts = value if isinstance(value, list | tuple) else [value]
    return kind.read((kind.repeats or ",").join(map(str, parts)))


def _entry(key: object, value: object) -> str:
    """An item of a script's dictionary, as it would be typed: "rounds=4", or "Open: rounds=4, games=2"."""
    if isinstance(value, Mapping):
        return f"{key}: " + ", ".join(_entry(*each) for each in value.items())
    if isinstance(value, bool):
        value = "yes" if value else "no"
    parts = value if isinstance(value, list | tuple) else [value]
    return f"{key}={' '.join(', '.join(map(str, parts)).split())}"


def _clashes(options: Options) -> list[Mistake]:
    """What is wrong with the options together, although each could be read."""
    mistakes = []
    set_by: dict[tuple[Of, str], str] = {}
    for name, setting in BY_NAME.items():
        if name not in options:
            continue
        if setting.check and (message := setting.check(options)):
            mistakes.append(Mistake.in_option(name, message))
        if (rival := set_by.setdefault((setting.of, setting.field), name)) != name:
            mistakes.append(Mistake(f"Choose {option(rival)} or {option(name)}, not both.", option=name))
    return mistakes


def file_name_parts(owner: Of, values: Rules | Request) -> list[str]:
    """What tells these values from the defaults in a file's name, such as "double" and "round-3"."""
    parts = []
    for setting in settings_of(owner):
        kind, value = setting.kind, setting.value_in(values)
        if setting.in_file_name is None:
            continue
        if value != setting.value_in(type(values)()) and kind.gives(value):
            form = setting.in_file_name or (setting.name if kind.is_flag else f"{setting.name}-{{}}")
            parts.append("-".join(file_words(form.format(kind.write(value)).replace("½", ".5"))))
    return parts
