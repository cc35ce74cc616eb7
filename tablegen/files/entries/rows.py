"""The rows of a file, what each could be, and what there is to say about them."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from tablegen import limits
from tablegen.errors import Mistake, Question, TablegenError
from tablegen.event import ByeKind, Player
from tablegen.event.requested_byes import kinds_of, requested
from tablegen.files.entries import values
from tablegen.text import remedies

_QUOTED_LENGTH = 60


class Verdict(StrEnum):
    ENTRY = "entry"
    HEADING = "heading"
    LEFT_OUT = "left out"
    DOUBT = "in doubt"


class Ruling(NamedTuple):
    """A verdict, with a reason that goes on from the row's text: "is a total".

    A heading may start a `section` or a `team`, and gives the names `below` it a verdict. An entry may have
    a `note` that nothing accounts for, which the director is shown.
    """

    verdict: Verdict
    reason: str = ""
    section: str = ""
    team: str = ""
    below: Verdict | None = None
    note: str = ""


def doubt(reason: str) -> Ruling:
    return Ruling(Verdict.DOUBT, reason)


def left_out(reason: str) -> Ruling:
    return Ruling(Verdict.LEFT_OUT, reason)


def heading(section: str = "", team: str = "") -> Ruling:
    return Ruling(Verdict.HEADING, f"starts a {'team' if team else 'section'}", section, team, Verdict.ENTRY)


ENTRY = Ruling(Verdict.ENTRY, "is like the other entries")
NOT_PLAYING = left_out("has withdrawn or is waiting for a place")
HEADER = Ruling(Verdict.HEADING, "names the columns")
FURNITURE = Ruling(Verdict.HEADING, "is a title or a rule")


class Row(NamedTuple):
    """A row with something in it. `number` counts from 1 as a spreadsheet does, empty rows included.

    It has a `ruling` if the file's format settles what it is.
    """

    number: int
    cells: list[str]
    ruling: Ruling | None = None


class CellReading(NamedTuple):
    """What a cell, or a part of a typed line, adds to its row. `fields` and `columns` are a player's.

    It `backs` the name as a "rating" or as "details". A `figure` does not, since the club's costs have one
    too. A `remark` is a note that is not understood, and an `aside` one that is probably harmless.
    """

    fields: Mapping[str, Any] = {}
    columns: Mapping[str, str] = {}
    backs: str = ""
    figure: str = ""
    byes: Mapping[int, ByeKind] = {}
    ruling: Ruling | None = None
    remark: str = ""
    aside: str = ""
    notice: str = ""


CellReader = Callable[[str], CellReading | None]


class Candidate(NamedTuple):
    """A row, read as if it were a player. `text` is the name in a table, and all of a typed line.

    `has` is what backs the name, `further` are the cells that could hold a sum of money, and `noted` is what
    the rest of the row says against entering it.
    """

    row: Row
    text: str
    player: Player = Player(0)
    has: tuple[str, ...] = ()
    further: tuple[str, ...] = ()
    noted: Ruling | None = None
    remark: str = ""
    aside: str = ""
    notices: tuple[str, ...] = ()

    @property
    def amount(self) -> int:
        return next(filter(None, map(values.amount, reversed(self.further))), 0)

    def ruled(self, ruling: Ruling | None) -> "Candidate":
        return self._replace(row=self.row._replace(ruling=ruling))

    def with_readings(self, readings: Iterable[CellReading | None]) -> "Candidate":
        """With the readings added. What is unclear about somebody who is not playing does not matter."""
        row, text, player, has, further, noted, remark, aside, notices = self
        fields: dict[str, Any] = {}
        columns = dict(player.columns)
        for each in filter(None, readings):
            fields |= {name: value for name, value in each.fields.items() if not getattr(player, name)}
            for label, cell in each.columns.items():
                columns[label] = f"{columns[label]}; {cell}" if label in columns else cell
            if each.byes:
                fields["byes"] = requested({**kinds_of(fields.get("byes", player.byes)), **each.byes})
            if (new := each.ruling) and noted not in (NOT_PLAYING, new):
                adds = new != NOT_PLAYING
                noted = doubt(f"{noted.reason}; it also {new.reason}") if noted and adds else new
            has += (each.backs,) if each.backs and each.backs not in has else ()
            further += (each.figure,) if each.figure else ()
            notices += (each.notice,) if each.notice else ()
            remark, aside = each.remark or remark, "; ".join(filter(None, (aside, each.aside)))
        player = player._replace(columns=tuple(columns.items()), **fields)
        return Candidate(row, text, player, has, further, noted, remark, aside, notices)


class Found(NamedTuple):
    """`origin` finishes the summary, as in "ratings from column Elo". `typed` lists have no columns."""

    candidates: list[Candidate]
    origin: tuple[str, ...] = ()
    teams: bool = False
    typed: bool = False


class Log:
    """Collects the notices of one file or sheet, and words its refusals."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.notices: list[str] = []

    def notice(self, row: int, message: str) -> None:
        """Row 0 is the list as a whole."""
        self.notices.append(f"{self.place}{f', row {row}' if row else ''}: {message}")

    def refusal(self, message: str, option: str = "") -> TablegenError:
        return TablegenError(Mistake(message, self.place, option))

    def choice(self, message: str, field: str, choices: Mapping[str, str]) -> Question:
        """A question about columns. `choices` describes each value that --column could give the field."""
        typed = (each if each.isalnum() else quoted(each) for each in choices)
        listed = " or ".join(remedies.option("column", f"{field}={each}") for each in typed)
        mistake = Mistake(f"{message} Say {listed}.", self.place, "column")
        return Question(mistake, field=field, choices=choices)

    def too_long(self) -> TablegenError:
        return self.refusal(f"The list is over the limit of {limits.ENTRIES:,} entries.")

    def check_length(self, rows: int) -> None:
        """Refuse early what cannot be within the limit, whatever titles and footers it has."""
        if rows > 2 * limits.ENTRIES:
            raise self.too_long()


def quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_QUOTED_LENGTH]).strip()
    return f'"{shown}…"' if len(text) > _QUOTED_LENGTH else f'"{shown}"'
