"""What a game or round came to for one player, as a number by which formulas look up everything else."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

from tablegen.event import ByeKind, Colour, Outcome, Result, Rules, Scale
from tablegen.event.absence import FORFEITS
from tablegen.event.results import PLAYED, WORTH_A_WIN, worth
from tablegen.formulas.fragments import constant, hidden_table
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.wording import chart_letters
from tablegen.layout.document import Row, Table
from tablegen.scoring.scales import points_of, scale_of
from tablegen.scoring.tiebreak_inputs import VOLUNTARY
from tablegen.text.figures import points

FLAG = "?"


class GameKind(NamedTuple):
    """One state that a player's game or round can be in.

    A game has a `colour`. Its result is `implied` if a withdrawal decides it and nobody has typed it.
    """

    colour: Colour | None = None
    result: Result | None = None
    bye: ByeKind | None = None
    implied: bool = False
    unknown: bool = False
    postponed: bool = False

    @property
    def outcome(self) -> Outcome | None:
        if self.result:
            return self.result.outcomes[self.colour is Colour.BLACK]
        return self.bye.outcome if self.bye else None

    @property
    def opposite(self) -> "GameKind":
        return self._replace(colour=self.colour and self.colour.other)

    @property
    def code(self) -> int:
        return _CODES[self]


_KINDS = (
    GameKind(),
    GameKind(unknown=True),
    *(GameKind(colour, postponed=postponed) for colour in Colour for postponed in (False, True)),
    *(GameKind(colour, result) for colour in Colour for result in Result),
    *(GameKind(colour, result, implied=True) for colour in Colour for result in Result if not result.played),
    *(GameKind(bye=bye) for bye in ByeKind),
)
_CODES = {kind: code for code, kind in enumerate(_KINDS, 1)}

NOTHING = GameKind().code
UNKNOWN = GameKind(unknown=True).code
PENDING = GameKind(Colour.WHITE).code
POSTPONED = GameKind(Colour.WHITE, postponed=True).code  # The next after PENDING.
FIRST_BYE = GameKind(bye=next(iter(ByeKind))).code  # The others follow, and are the last.

FACTS: Mapping[str, Callable[[GameKind], object]] = {
    "present": lambda kind: kind != GameKind(),
    "decided": lambda kind: kind.outcome,
    "typed": lambda kind: kind.result and not kind.implied,
    "unknown": lambda kind: kind.unknown,
    "game": lambda kind: kind.colour,
    "bye": lambda kind: kind.bye,
    "black": lambda kind: kind.colour is Colour.BLACK,
    "played": lambda kind: kind.outcome in PLAYED,
    "won": lambda kind: kind.outcome is Outcome.WIN,
    "drawn": lambda kind: kind.outcome is Outcome.DRAW,
    "forfeit_win": lambda kind: kind.outcome is Outcome.FORFEIT_WIN,
    "worth_a_win": lambda kind: kind.outcome in WORTH_A_WIN,
    "voluntary": lambda kind: kind.outcome in VOLUNTARY,
    "zero_bye": lambda kind: kind.outcome is Outcome.ZERO_BYE,
}
"""The columns that hold 1 or 0."""


def for_white(result: Result, implied: bool = False) -> int:
    return GameKind(Colour.WHITE, result, implied=implied).code


def of_bye(bye: ByeKind) -> int:
    return GameKind(bye=bye).code


def by_colour(key: str, code: str, is_white: str) -> str:
    """The formula for a player's kind from White's, which is looked up in the section `key`'s table."""
    return f"INDEX({{{key}_kinds.code..opposite:}},{code},IF({is_white},1,2))"


def of_score(home: str, away: str) -> str:
    """The formula for the home team's kind, from the two teams' game points."""
    lost, drawn, won = map(for_white, (Result.BLACK_WINS, Result.DRAW, Result.WHITE_WINS))
    return f"CHOOSE(2+SIGN({home}-{away}),{lost},{drawn},{won})"


def unplayed(white_left: bool, black_left: bool) -> int:
    """White's kind in a round-robin game without a result: whoever had left by then forfeits it."""
    forfeit = FORFEITS.get((white_left, black_left))
    return for_white(forfeit, implied=True) if forfeit else PENDING


def if_unplayed(gone: str) -> str:
    """The formula for `unplayed`, from one that adds 2 if White has left and 1 if Black has."""
    return f"CHOOSE(1+{gone},{','.join(str(unplayed(*left)) for left in product((False, True), repeat=2))})"


def mark(outcome: Outcome | None, scale: Scale) -> str:
    """What a box of the round-robin grid shows."""
    return "" if outcome is None else marks.FORFEITS.get(outcome) or points(worth(scale)[outcome])


def entry(outcome: Outcome | None, scale: Scale) -> str:
    """What is typed in a box: its `mark`, but = for a draw that is worth as much as a win or a loss."""
    return "=" if outcome is Outcome.DRAW and scale.draw in (scale.win, scale.loss) else mark(outcome, scale)


def table(key: str, rules: Rules, awarded: Mapping[Outcome, float] | None = None) -> Table:
    """The hidden table in which formulas look up the facts of each code.

    A row a kind, in the order of their codes. `void` is the `mark` of a game that does not count. Teams
    have a column for the game points that are `awarded` without a match.
    """
    scale, worths = scale_of(rules), points_of(rules)
    letters = chart_letters(rules.traits.home_and_away)
    numbers = ("code", "opposite", "value", "conceded", *FACTS, *["awarded"] * (awarded is not None))
    words = ("mark", "void", "entry", "symbol", "fide", "us")
    rows: list[Row] = []
    for kind in _KINDS:
        values = (worths[each.outcome] if each.outcome else 0 for each in (kind, kind.opposite))
        figures = [kind.code, kind.opposite.code, *values]
        facts = {name: bool(fact(kind)) for name, fact in FACTS.items()}
        facts["worth_a_win"] &= figures[2] >= scale.win  # The odd player's bye may bring less.
        figures += facts.values()
        if awarded is not None:
            figures.append(awarded.get(kind.outcome, 0) if kind.outcome else 0)
        rows.append([*(constant(float(each)) for each in figures), *_words(kind, scale, letters)])
    return hidden_table(key, dict.fromkeys((*numbers, *words), ""), rows)


def _words(kind: GameKind, scale: Scale, letters: Mapping[Colour, str]) -> list[str]:
    outcome = kind.outcome
    if kind.unknown:
        return [FLAG] * 6
    if kind.colour is None:
        return ["", "", "", "", *[marks.bye_mark(outcome) if outcome else ""] * 2]
    boxed, letter = mark(outcome, scale), letters[kind.colour]
    if kind.postponed:
        star = marks.POSTPONED
        return [star, f"({star})", "", star, letter + star, f"{letter.upper()}{star} "]
    us = marks.US_FORFEITS.get(outcome or Outcome.WIN, letter.upper())
    void = f"({boxed})" if boxed and not kind.implied else ""
    symbol = marks.SYMBOLS[outcome]
    return [boxed, void, entry(outcome, scale), symbol, letter + symbol, f"{us} "]
