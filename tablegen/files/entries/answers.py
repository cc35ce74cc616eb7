"""The director's answers about rows of a list, and the question that asks for them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tablegen import limits
from tablegen.errors import Mistake, Question, refuse
from tablegen.files.entries.headings import key
from tablegen.files.entries.rows import Verdict, quoted
from tablegen.text import typed_values
from tablegen.text.remedies import option

if TYPE_CHECKING:
    from tablegen.files.entries.roster import ListRow

ALL = "all"
OPTIONS = {Verdict.ENTRY: "enter", Verdict.LEFT_OUT: "leave-out", Verdict.HEADING: "heading"}
_ROWS = r"(.+:)?([0-9]{1,7})(?: ?[-–] ?([0-9]{1,7}))?"
CELLS: Mapping[str, Callable[[str], Any]] = {
    "name": typed_values.clean,
    "rating": typed_values.rating_cell,
    "byes": lambda text: typed_values.bye_rounds(text, limits.ROUNDS),
    "section": typed_values.clean,
    "club": typed_values.clean,
}


class Answer(NamedTuple):
    """What a row is. An entry may be `typed` anew, one player to a text, as in "Di Patel 1655 bye 2".

    `cells` are single details of its player that are put right, by their fields.
    """

    verdict: Verdict
    typed: tuple[str, ...] = ()
    cells: tuple[tuple[str, Any], ...] = ()


Answers = Mapping[str, Answer]
"""By `ListRow.key`. The key "all" stands for every row in doubt that has no answer of its own."""


def parse_answers(enter: str = "", leave_out: str = "", heading: str = "") -> dict[str, Answer]:
    """From the options' texts. Each line of one is rows such as "3,5-7", or "all", or "3=Di Patel 1655".

    "3=rating: 1655" puts one cell right.
    """
    answers: dict[str, Answer] = {}
    mistakes = []
    for (verdict, name), text in zip(OPTIONS.items(), (enter, leave_out, heading), strict=True):
        for line in filter(str.strip, text.splitlines()):
            rows, _, typed = line.partition("=")
            try:
                for row in _keys(rows):
                    before = answers.get(row, Answer(verdict))
                    if before.verdict is not verdict:
                        raise ValueError(
                            f"Row {row} is also under {option(OPTIONS[before.verdict])}. Keep one."
                        )
                    answers[row] = _with_text(before, typed.strip(' "'))
            except ValueError as error:
                mistakes.append(Mistake(str(error), f"--{name}", name))
    refuse(mistakes)
    return answers


def _with_text(answer: Answer, text: str) -> Answer:
    field, colon, cell = (part.strip() for part in text.partition(":"))
    if not colon or field not in CELLS:
        return answer._replace(typed=(*answer.typed, *filter(None, [text])))
    if field == "name" and not cell:
        raise ValueError("The name is missing. Type it, or leave the row out.")
    return answer._replace(cells=(*answer.cells, (field, CELLS[field](cell))))


def _keys(text: str) -> Iterable[str]:
    for part in map(str.strip, text.split(",") if ":" in text else re.split(r"[,;]|(?<=\d) +(?=\d)", text)):
        match = re.fullmatch(_ROWS, part)
        span = range(int(match[2]), int(match[3] or match[2]) + 1) if match else range(0)
        if part.lower() == ALL:
            yield ALL
        elif match and 0 < len(span) <= 2 * limits.ENTRIES:
            sheet = f"{key(match[1][:-1])}:" if match[1] else ""
            yield from (f"{sheet}{number}" for number in span)
        else:
            raise ValueError(f"{quoted(part)} is not a row of the list. Give rows as in 3,5-7, or all.")


def question(doubts: Sequence["ListRow"]) -> Question:
    """One question about all the rows that are in doubt."""
    mistakes = [Mistake(f"{quoted(row.text)} {row.reason}.{_as_read(row)}", row.place) for row in doubts]
    keys = [row.key for row in doubts]
    rows = ",".join(keys) if len(keys) < 9 else ALL
    remedy = (
        f"Say who plays: {option('enter', rows)} or {option('leave-out', rows)}"
        f"{', or some rows in each' * (len(keys) > 1)}."
        f" To correct a row, {option('enter', quoted(f'{keys[0]}=Ann Lee 1500 bye 2'))}."
        f" If it starts a section, {option('heading', keys[0])}."
    )
    return Question(*mistakes, Mistake(remedy, option="enter"), rows=keys)


def _as_read(row: "ListRow") -> str:
    """Who would be entered, where the row's text does not show it."""
    shown = [
        f"{each.name} ({each.rating or 'unrated'}{''.join(f', bye {bye}' for bye in each.byes)})"
        for each in row.players
    ]
    plain = [each.name for each in row.players] == [row.text] and not re.search("rating|bye", row.reason)
    return "" if plain or not shown else f" If entered: {', '.join(shown)}."
