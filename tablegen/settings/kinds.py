"""The kinds of value that a setting can have: how each is read from text, and written back."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from tablegen import limits
from tablegen.event.declared import Value
from tablegen.text import typed_dates, typed_values


class Kind(NamedTuple, Generic[Value]):
    """How a value is read from text that is not empty, and written. Errors are worded for the director."""

    read: Callable[[str], Value]
    example: str = ""  # In the help, as in --seed N. A flag or a choice has none.
    write: Callable[[Any], str] = str
    read_cell: Callable[[str], Any] | None = None  # If the Event sheet has another form than the option.
    choices: Mapping[str, str] = MappingProxyType({})  # By each word, its label on the page.
    first_is_default: bool = False
    repeats: str = ""  # If the option can be given several times, what joins the texts.
    sets: bool | None = None  # What a flag sets its field to.
    is_number: bool = False
    gives: Callable[[Any], bool] = lambda value: True  # Tells apart two options that set one field.

    @property
    def is_flag(self) -> bool:
        return self.sets is not None


FLAG = Kind(typed_values.yes_or_no, write=lambda flag: "yes" if flag else "no", sets=True)
OFF_FLAG = FLAG._replace(sets=False)


def whole(what: str, least: int, most: int, example: str = "N") -> Kind[int]:
    """A whole number. `what` completes "… is not", as in "a number of rounds"."""

    def read(text: str) -> int:
        if (number := typed_values.whole(text, what, least, most)) is None:
            raise ValueError(f"The number is missing. Type one from {least} to {most:,}.")
        return number

    return Kind(read, example, is_number=True)


def choice(
    values: Iterable[str], labels: Mapping[Any, str] | None = None, *, first_is_default: bool = False
) -> Kind[str]:
    """One of these words, or of an enum's members. One without a label is shown with a capital.

    `values` that are a mapping have their own labels.
    """
    if isinstance(values, Mapping):
        choices = values
    else:
        choices = {str(value): (labels or {}).get(value, value.capitalize()) for value in values}

    def read(text: str) -> str:
        by_spelling = {value.lower().replace("-", ""): value for value in values}
        if found := by_spelling.get(text.strip().lower().replace("-", "")):
            return found
        raise ValueError(f'"{text}" is not a choice. Use one of {", ".join(choices)}.')

    return Kind(read, choices=choices, first_is_default=first_is_default)


def line_of_text(what: str, example: str = "TEXT") -> Kind[str]:
    """One line of text. `what` completes "This … is too long"."""

    def read(text: str) -> str:
        line = " ".join("".join(each if each.isprintable() else " " for each in text).split())
        if len(line) > limits.NAME_LENGTH:
            raise ValueError(f"This {what} is too long. The limit is {limits.NAME_LENGTH} characters.")
        return line

    return Kind(read, example, read_cell=str)


def path(example: str) -> Kind:
    """A place on this computer. The page never takes one."""
    return Kind(read_path, example)


def read_path(text: str) -> object:
    from pathlib import Path  # Slow to import, and the help has no use for it.

    return Path(text).expanduser()


DATES = Kind(typed_dates.parse_dates, "DATES", lambda days: ", ".join(map(date.isoformat, days)), repeats=",")
