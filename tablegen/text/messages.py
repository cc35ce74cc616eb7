"""Whole messages with named arguments, in the current language.

The source is in British English, which needs no catalogue. Any other language has a gettext catalogue in
`catalogues/`, named by its code. `tools/catalogues.py` keeps its .po file up to date, and compiles that into
the .mo file that is read here.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from tablegen.errors import TablegenError

if TYPE_CHECKING:
    from gettext import GNUTranslations

T = TypeVar("T")

ENGLISH = "en"
# Not a Path, as pathlib would slow the command's help.
CATALOGUES = os.path.join(os.path.dirname(__file__), "catalogues")  # noqa: PTH118, PTH120

_current: "ContextVar[tuple[str, GNUTranslations | None]]" = ContextVar("language", default=(ENGLISH, None))


class _Languages(Mapping[str, str]):
    """By its code, each language's name in its own words. Only asking for a name opens a catalogue."""

    def __iter__(self) -> Iterator[str]:
        files = os.listdir(CATALOGUES)  # noqa: PTH208
        codes = [ENGLISH, *(name.removesuffix(".mo") for name in files if name.endswith(".mo"))]
        return iter(sorted(codes, key=lambda code: (not code.startswith(ENGLISH), code)))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, code: object) -> bool:
        return code == ENGLISH or any(code == each for each in self)

    def __getitem__(self, code: str) -> str:
        if code not in self:
            raise KeyError(code)
        with in_language(code):
            return say("English (UK)", meaning="this language's own name")


LANGUAGES = _Languages()


def say(message: str, /, *, meaning: str = "", **arguments: object) -> str:
    """Translate a message and fill it in: `say("Round {round}", round=3)`.

    A `meaning` is gettext's context. It lets the same English be translated in two ways.
    """
    if catalogue := _current.get()[1]:
        message = catalogue.pgettext(meaning, message) if meaning else catalogue.gettext(message)
    return message.format_map(arguments)


def plural(one: str, many: str, n: int, /, **arguments: object) -> str:
    """Like `say`, in the form that goes with `n`: `plural("{n} game", "{n} games", 3)`."""
    catalogue = _current.get()[1]
    message = catalogue.ngettext(one, many, n) if catalogue else one if n == 1 else many
    return message.format(n=grouped(n), **arguments)


def translatable(message: str) -> str:
    """Mark a constant for the catalogues. It stays English until it is given to `say`."""
    return message


def grouped(number: int) -> str:
    """A whole number with its thousands set apart: 1,024."""
    text = f"{number:,}"
    return text.replace(",", say(",", meaning="between thousands")) if "," in text else text


def language() -> str:
    """The code of the current language."""
    return _current.get()[0]


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Make one of `LANGUAGES` current, for this thread only."""
    if code not in LANGUAGES:
        raise ValueError(f"There is no catalogue for the language {code!r}.")
    token = _current.set((code, None if code == ENGLISH else _catalogue(f"{CATALOGUES}/{code}.mo")))
    try:
        yield
    finally:
        _current.reset(token)


def made_in(code: str, make: Callable[[], T]) -> T:
    """What `make` gives in a language. If it refuses, it is asked again in English, for the message."""
    try:
        with in_language(code):
            return make()
    except TablegenError:
        if code == ENGLISH:
            raise
    with in_language(ENGLISH):
        return make()


@cache
def _catalogue(path: str) -> "GNUTranslations":
    """Read a compiled catalogue. A message that it lacks stays English."""
    from gettext import GNUTranslations
    from pathlib import Path

    with Path(path).open("rb") as file:
        return GNUTranslations(file)
