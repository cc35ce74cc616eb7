"""Reading a game from the two boxes that a director may type it in, one for each player.

Either box is enough. Two that disagree, or anything that is not a score, make the game unknown.
"""

from collections.abc import Mapping

from tablegen.event import Outcome, Result, Scale
from tablegen.event.spellings import DASHES
from tablegen.formulas import outcome_codes
from tablegen.formulas.fragments import (
    constant,
    first_of,
    game_point_spellings,
    hidden_table,
    looked_up,
    lookup_table,
    squeezed,
)
from tablegen.formulas.outcome_codes import FLAG
from tablegen.handouts.parts.marks import FORFEITS
from tablegen.layout.document import Row, Table
from tablegen.text.figures import points

# What a box can hold, in the order of the rows and columns of the table that combines two boxes.
_CONTENTS = (None, Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS, FLAG)
_ANY_BOX = "{box}"
_FORFEIT_SPELLINGS = {
    Outcome.FORFEIT_WIN: ("+", "1f", "x"),
    Outcome.FORFEIT_LOSS: ("-", "0f", "f", *DASHES.replace(":", "")),
}


def _bracketed_too(values: Mapping[str, float]) -> list[tuple[str, float]]:
    return [(form, value) for text, value in values.items() for form in (text, f"({text})")]


def _result(white: Outcome | str | None, black: Outcome | str | None) -> Result | None:
    """The first result that fits both boxes. So a forfeit loss alone is not a double forfeit.

    Two scores that do not add up are far more often a slip than a split score.
    """
    fitting = (
        each for each in Result if white in (each.outcomes[0], None) and black in (each.outcomes[1], None)
    )
    return next((each for each in fitting if not each.is_split), None)


class ScoreBoxes:
    """Boxes that hold a player's points."""

    def __init__(self, key: str, scale: Scale) -> None:
        self._key, self._scale = key, scale
        self.marks = {
            each: outcome_codes.entry(each, scale) for each in _CONTENTS if isinstance(each, Outcome)
        }
        self.choices = tuple(each.replace(",", ".") for each in self.marks.values())  # Commas part them.
        spelling = looked_up(squeezed(_ANY_BOX), f"{key}_marks", len(_CONTENTS))
        self._contents_of_any = f'IF(TRIM({_ANY_BOX})="",1,{spelling})'

    def tables(self) -> list[Table]:
        texts: dict[str, Outcome] = dict.fromkeys(("½", "1/2", "=", "draw", "remis"), Outcome.DRAW)
        if self._scale.draw == 0.5 or 0.5 not in self._scale:
            texts |= dict.fromkeys(("0.5", "0,5", ".5", ",5"), Outcome.DRAW)
        texts |= {text: outcome for outcome, own in _FORFEIT_SPELLINGS.items() for text in own}
        for outcome, value in zip((Outcome.WIN, Outcome.DRAW, Outcome.LOSS), self._scale, strict=True):
            if self.marks[outcome] == points(value):
                decimals = (f"{value:g}", f"{value:.1f}") if value * 2 % 1 == 0 else (f"{value:g}",)
                written = (points(value), *decimals, *(each.replace(".", ",") for each in decimals))
                texts |= dict.fromkeys(written, outcome)
        indexes = {text: _CONTENTS.index(outcome) + 1 for text, outcome in texts.items()}
        rows: list[Row] = [
            [*(constant(self._code(white, black)) for black in _CONTENTS), *self._mirrors(white)]
            for white in _CONTENTS
        ]
        columns = [*(f"black{at}" for at in range(len(_CONTENTS))), "mirror", "void_mirror"]
        return [
            lookup_table(f"{self._key}_marks", _bracketed_too(indexes)),
            hidden_table(f"{self._key}_pairs", dict.fromkeys(columns, ""), rows),
        ]

    def kind(self, white: str, black: str) -> str:
        """White's kind, where at least one box is filled in."""
        block = f"{{{self._key}_pairs.black0..black{len(_CONTENTS) - 1}:}}"
        return f"INDEX({block},{self._contents(white)},{self._contents(black)})"

    def mirror(self, box: str, void: bool = False) -> str:
        column = "void_mirror" if void else "mirror"
        return f'INDEX({{{self._key}_pairs.{column}:}},{self._contents(box)})&""'

    def _contents(self, box: str) -> str:
        return self._contents_of_any.replace(_ANY_BOX, box)

    def _code(self, white: Outcome | str | None, black: Outcome | str | None) -> int:
        if white is None and black is None:
            return outcome_codes.PENDING
        result = _result(white, black)
        return outcome_codes.for_white(result) if result else outcome_codes.UNKNOWN

    def _mirrors(self, own: Outcome | str | None) -> list[str]:
        result = _result(own, None)
        if own is None or result is None:
            return [FLAG if own else ""] * 2
        mark = self.marks[result.outcomes[1]]
        return [mark, f"({mark})"]


class MatchBoxes:
    """Boxes that hold a team's game points. If the number of boards is not known, both must be typed."""

    _WON, _LOST, _UNKNOWN = -2, -3, -1  # What stands for a forfeit, or for nonsense, among game points.

    def __init__(self, key: str, boards: int | None) -> None:
        self._key, self._boards = key, boards
        halves = range(min(2 * (boards or 4), 40) + 1)
        self.choices = (*(points(half / 2) for half in halves), *FORFEITS.values())

    def tables(self) -> list[Table]:
        values: dict[str, float] = dict(game_point_spellings(self._boards))
        for value, outcome in ((self._WON, Outcome.FORFEIT_WIN), (self._LOST, Outcome.FORFEIT_LOSS)):
            values |= dict.fromkeys(_FORFEIT_SPELLINGS[outcome], value)
        return [lookup_table(f"{self._key}_marks", _bracketed_too(values))]

    def figure(self, box: str, other: str) -> str:
        """A team's game points: as typed, or else what the other team's box leaves."""
        return f'IF(TRIM({box})="",{self._rest(self._typed(other))},{self._typed(box)})'

    def kind(self, white: str, black: str) -> str:
        """The home team's kind, from the two figures."""
        by_figures = {
            (self._LOST, self._LOST): Result.DOUBLE_FORFEIT,
            (self._LOST, self._WON): Result.BLACK_BY_FORFEIT,
            (self._WON, self._LOST): Result.WHITE_BY_FORFEIT,
        }
        cases = (
            (f"AND({white}={a},{black}={b})", outcome_codes.for_white(each))
            for (a, b), each in by_figures.items()
        )
        forfeits = first_of(cases, outcome_codes.UNKNOWN)
        return f"IF(MIN({white},{black})<0,{forfeits},{outcome_codes.of_score(white, black)})"

    def mirror(self, box: str, void: bool = False) -> str:
        typed = self._typed(box)
        rest = '""'
        if self._boards:
            choices = ",".join(f'"{points(half / 2)}"' for half in range(2 * min(self._boards, 100), -1, -1))
            rest = f'IFERROR(CHOOSE(1+2*{typed},{choices}),"{FLAG}")'
        won, lost = FORFEITS.values()
        mirror = f'CHOOSE(4+MIN({typed},0),"{won}","{lost}","{FLAG}",{rest})'
        if void:
            mirror = f'SUBSTITUTE("("&{mirror}&")","()","")'
        return f'IF(TRIM({box})="","",{mirror})'

    def _typed(self, box: str) -> str:
        return looked_up(squeezed(box), f"{self._key}_marks", self._UNKNOWN)

    def _rest(self, other: str) -> str:
        rest = str(self._UNKNOWN)
        if self._boards:
            rest = f"IF({other}>{self._boards},{self._UNKNOWN},{self._boards}-{other})"
        return f"CHOOSE(4+MIN({other},0),{self._WON},{self._LOST},{self._UNKNOWN},{rest})"
