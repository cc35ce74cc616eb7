"""How a mistake or a notice names an option or a command, in the words of the interface that will show it.

    f"Choose another number with {option('rounds')}."     --rounds, or on the page “Rounds”
    f"Leave it out, or {option('double', lead='add')}."   add --double, or tick “Double”
    f"{command('tablegen pair', lead='Run')}."            Run tablegen pair, or Press “Pair and print”
    f"Type it {where('on Players', 'in Details')}."       in the workbook, or at the page's desk

Call these when the message is made, and never for a constant or for text that is stored in a file.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar


def either(values: Sequence[str]) -> str:
    """As in "a, b or c"."""
    return " or ".join(filter(None, (", ".join(values[:-1]), *values[-1:])))


class Wording:
    """The command line's words, which Python's callers get too. Another interface overrides them."""

    def option(self, name: str, values: Sequence[str], lead: str) -> str:
        return " ".join(filter(None, (lead, f"--{name}", either(values))))

    def command(self, line: str, lead: str) -> str:
        return f"{lead} {line}".lstrip()

    def where(self, in_workbook: str, at_desk: str) -> str:
        return in_workbook


_COMMAND_LINE = Wording()
_current = ContextVar("wording", default=_COMMAND_LINE)


def option(name: str, *values: str, lead: str = "") -> str:
    """An option, with any values to choose from. `lead` is the verb before it, if any."""
    return _current.get().option(name, [value for value in values if value], lead)


def command(line: str, *, lead: str = "") -> str:
    """A command, such as `tablegen new` or `pair --redo`, with a `lead` as for `option`."""
    return _current.get().command(line, lead)


def where(in_workbook: str, at_desk: str) -> str:
    """Where to mend something, for a director who types in the workbook or one who has only the page."""
    return _current.get().where(in_workbook, at_desk)


def how_to_add_squads() -> str:
    return where(
        'Add a sheet "Squads" with the headings Team, Board and Name to the workbook.',
        "Choose each team under Teams, and fill in its Squad.",
    )


@contextmanager
def worded_by(wording: Wording) -> Iterator[None]:
    """Use another interface's words, for this thread only."""
    token = _current.set(wording)
    try:
        yield
    finally:
        _current.reset(token)
