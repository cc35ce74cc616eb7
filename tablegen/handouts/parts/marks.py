"""The marks for results, and the sentences that explain them, which are the same on every sheet."""

from collections.abc import Iterable, Mapping

from tablegen.event import Game, GameRow, Outcome, Pairing, Player, Result
from tablegen.handouts.parts.wording import joined
from tablegen.scoring.records import ScoreLine, total
from tablegen.text import say, translatable
from tablegen.text.figures import points

FORFEITS = {each: each.mark for each in (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS)}
SYMBOLS: Mapping[Outcome | None, str] = {None: "", **{each: each.mark for each in Outcome}}

SCORES: Mapping[Result | None, list[str]] = {
    None: ["", ""],
    **{each: [side.mark for side in each.outcomes] for each in Result},
}
"""White's mark and Black's."""
POSTPONED = "*"  # As PGN marks a game that is not over.
US_FORFEITS = {Outcome.FORFEIT_WIN: "X", Outcome.FORFEIT_LOSS: "F"}

FORFEITS_KEY = translatable("Forfeits: + won, − lost.")
POSTPONED_KEY = translatable("* postponed or adjourned.")
BRACKETS_KEY = translatable("A score in brackets does not count.")
FLOATS_KEY = translatable(
    "Float: up against a higher score; down against a lower one, or for points without a game."
)


def bye_mark(outcome: Outcome | None) -> str:
    """What a chart shows for a round without an opponent."""
    return say((outcome or Outcome.ZERO_BYE).mark)


def writing_key(teams: bool = False) -> str:
    """How players, or captains, are to fill in a pairing sheet."""
    how = say("Write your score in the box before your name: 1, ½ or 0.")
    if teams:
        how = say("Write each team’s game points in the box before its name.")
    return f"{how} {say(FORFEITS_KEY)}"


def score(line: ScoreLine, teams: bool = False) -> str:
    """One player's side of a game: the points, a team's game points, or the sign of a forfeit."""
    if line.outcome:
        text = FORFEITS.get(line.outcome) or points(line.game_points if teams else line.points)
    else:
        text = symbol(line)
    return text if line.counts or not text else f"({text})"


def points_before(player: Player, lines: Iterable[ScoreLine], round: int) -> float:
    """The score on which that round is paired, with a penalty, a bonus or a re-entry's old score."""
    adjusted = player.adjusted_in is not None and player.adjusted_in < round
    return total(line for line in lines if line.round < round) + player.adjustment * adjusted


def symbol(line: ScoreLine) -> str:
    """One player's side of a game as 1, ½ or 0 on any scale, or the sign of a forfeit or a postponement."""
    return POSTPONED if line.postponed else SYMBOLS[line.outcome]


def scores(row: GameRow) -> list[str]:
    """White's mark and Black's, or two teams' game points."""
    if not isinstance(row, Game):
        return SCORES[None]
    if row.score:
        return [points(each) for each in row.score]
    return SCORES[row.result] if row.result or not row.delay else [POSTPONED] * 2


def result(game: Game, *, white_first: bool = True) -> str:
    """Both sides of a game or match, such as 1–0, 2½–1½ or +/−."""
    if not game.result:
        return POSTPONED * game.postponed
    sides = scores(game)
    return ("–" if game.score or game.result.played else "/").join(sides[:: 1 if white_first else -1])


def pairing_result(pairing: Pairing) -> str:
    """The `result` of its one game, or of two their sum once both are in, such as 1½–½."""
    if len(pairing.games) == 1:
        return result(pairing.games[0])
    if any(game.pending for game in pairing.games):
        return ""
    first, second = pairing.games[0], pairing.games[1].reversed()
    if first.result and first.result is second.result and not first.result.played:
        return result(first)
    return "–".join(
        points(one.share + two.share) for one, two in zip(first.outcomes, second.outcomes, strict=True)
    )


def forfeits_key(games: Iterable[Game]) -> str:
    """The key to the signs for forfeits and postponements, as far as the games need it."""
    games = [game for game in games if game.result or game.delay]
    return joined(say(FORFEITS_KEY) * any(game.forfeited for game in games), postponed_key(games), by=" ")


def postponed_key(games: Iterable[Game]) -> str:
    return say(POSTPONED_KEY) * any(game.postponed for game in games)
