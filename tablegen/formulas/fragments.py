"""Pieces of formula, and of working table, that several sheets need."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from tablegen.event import Delay
from tablegen.event.spellings import DASHES
from tablegen.layout.document import Cell, Column, Role, Row, Table

_MOST_GAME_POINTS = 50
_LONGEST_STRING = 250  # Excel refuses one of 256 characters in a formula.


def hidden_table(key: str, formulas: Mapping[str, str], rows: Sequence[Row]) -> Table:
    """A table for a hidden sheet. Each column has its formula by key, or "" if the rows fill it in."""
    return Table([Column(None, 0, Role.TEXT, key=k, formula=f) for k, f in formulas.items()], rows, key=key)


def constant(value: float) -> Cell:
    return Cell(number=value)


def numbered_rows(count: int) -> list[list[Cell]]:
    """Rows for a hidden table whose first column counts from 1."""
    return [[constant(row)] for row in range(1, count + 1)]


def lookup_table(key: str, values: Iterable[tuple[str, float]]) -> Table:
    """A hidden table of texts and their values, for `looked_up`."""
    return hidden_table(key, {"text": "", "value": ""}, [[text, constant(value)] for text, value in values])


def looked_up(text: str, table: str, unknown: int) -> str:
    """The formula for a text's value in a `lookup_table`. MATCH would take a typed * for a wildcard."""
    return f"({unknown}+SUMPRODUCT(EXACT({{{table}.text:}},{text})*({{{table}.value:}}-({unknown}))))"


def normalising(text: str) -> str:
    """The formula that does to a text what `event.spellings.normalised` does."""
    for old, new in ((" ", ""), ("\N{NO-BREAK SPACE}", ""), *((dash, "-") for dash in DASHES)):
        text = f'SUBSTITUTE({text},"{old}","{new}")'
    return f"LOWER({text})"


def squeezed(text: str) -> str:
    """The formula for a text in small letters and without spaces."""
    return f'LOWER(SUBSTITUTE({text}," ",""))'


def first_of(cases: Iterable[tuple[str, object]], otherwise: object) -> str:
    """The formula for the value that goes with the first condition that holds."""
    opened = [f"IF({condition},{value}," for condition, value in cases]
    return f"{''.join(opened)}{otherwise}{')' * len(opened)}"


def is_delay(text: str) -> str:
    """The formula that says whether a text begins with "postponed" or the like."""
    tests = (f'LEFT(LOWER(TRIM({text})),{len(word)})="{word}"' for word in Delay)
    return f"OR({','.join(tests)})"


def game_point_spellings(boards: int | None) -> list[tuple[str, float]]:
    """Every way to type one side of a match score, with its value.

    A table, because VALUE reads 2.5 or 2,5 as the computer's language says.
    """
    found: list[tuple[str, float]] = []
    for whole in range(max(_MOST_GAME_POINTS, boards or 0) + 1):
        found += [(f"{whole}{end}", whole) for end in ("", ".0", ",0")]
        for start in [str(whole)] if whole else ["", "0"]:
            found += [(start + half, whole + 0.5) for half in ("½", "1/2", ".5", ",5", ".50", ",50")]
    return found


def points_as_text(value: str) -> str:
    """The formula that writes a score as the handouts do: ½, 2, 6½."""
    whole = f'IF(AND({value}>0,{value}<1),"",INT({value}))'
    return f'IF(MOD({value}*4,1)=0,{whole}&CHOOSE(1+MOD({value}*4,4),"","¼","½","¾"),ROUND({value},2)&"")'


def spliced(formula: str) -> str:
    """An argument for a message that goes to `quoted`, where the formula's value takes its place."""
    return f"\0{formula}\0"


def quoted(text: str) -> str:
    """The formula that gives a text, with anything that is `spliced` into it."""
    parts = []
    for at, part in enumerate(text.split("\0")):
        pieces = (part[start : start + _LONGEST_STRING] for start in range(0, len(part), _LONGEST_STRING))
        parts += [part] if at % 2 else ['"' + piece.replace('"', '""') + '"' for piece in pieces]
    return "&".join(parts) or '""'


def line_above(formula: str, text: str, *, printed: bool) -> Table:
    """One line over a sheet's tables, which takes no part in breaking its pages."""
    column = Column("", 100, Role.TEXT, formula=formula)
    return Table([column], [[text]], size=9, key="status" if printed else "notice")


def whole_number(value: int | None, formula: str = "") -> Cell:
    """A rating or a number, which is empty if there is none."""
    return Cell(str(value or ""), number=value or None, formula=formula)


def as_cell(cell: Cell | str) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell


def attached(table: Table, formulas: Callable[[int], Mapping[str, str]]) -> Table:
    """The table with formulas in its cells, whose values stay. `formulas` gives a row's by column key."""
    keys = [column.key for column in table.columns]
    rows = []
    for at, row in enumerate(table.rows):
        own = formulas(at)
        rows.append(
            [
                as_cell(cell)._replace(formula=own[key]) if key in own else cell
                for key, cell in zip(keys, row, strict=True)
            ]
        )
    return table._replace(rows=rows)


def in_row(table: str, row: int) -> Callable[[str], str]:
    """From a column's key to its cell in that row."""
    return lambda column: f"{{{table}.{column}@{row}}}"


def same_row(table: str) -> Callable[[str], str]:
    """From a column's key to its cell in the row that goes with the formula's own."""
    return lambda column: f"{{{table}.{column}}}"
