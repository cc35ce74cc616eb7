"""What a bracket says about each tie, whether it is drawn as a figure or in cells."""

from collections.abc import Mapping
from typing import NamedTuple

from tablegen.event import Section
from tablegen.pairing.bracket import Tie, TieSide
from tablegen.text import say, translatable
from tablegen.text.figures import points

SUDDEN_DEATH = "*"
WALKOVER = translatable("w/o")


class BracketLine(NamedTuple):
    """One line of a tie. `hint` stands where there is no player: "winner of 3", or "bye"."""

    seed: str = ""
    name: str = ""
    hint: str = ""
    score: str = ""
    through: bool = False
    bye: bool = False


def entries(section: Section, names: Mapping[int, str], tie: Tie) -> list[BracketLine]:
    """The upper line and the lower."""
    scores = _scores(tie)
    winner = tie.winner.player if tie.number else None
    lines = []
    for line in tie.lines:
        seed, name, hint, _, _, bye = entry(section, names, line, tie.for_third)
        through = winner is not None and line.player == winner
        lines.append(BracketLine(seed, name, hint, scores.get(line.player, ""), through, bye))
    return lines


def entry(section: Section, names: Mapping[int, str], line: TieSide, loser: bool = False) -> BracketLine:
    if line.player is not None:
        return BracketLine(str(section.by_id[line.player].number), names[line.player])
    if line.awaited:
        return BracketLine(hint=awaited_hint(line, loser))
    return BracketLine(hint=say("bye"), bye=True)


def awaited_hint(line: TieSide, loser: bool) -> str:
    """What stands for a player who is not known yet."""
    return (
        say("loser of {match}", match=line.source) if loser else say("winner of {match}", match=line.source)
    )


def _scores(tie: Tie) -> dict[int | None, str]:
    match = tie.match
    if match is None or not any(game.result for game in match.games):
        return {}
    state = match.state()
    if match.walkover and state.over:
        return {player: say(WALKOVER) if player == state.winner else "–" for player in match.sides}
    return {
        player: points(score) + SUDDEN_DEATH * (state.by_sudden_death and player == state.winner)
        for player, score in zip(match.sides, state.score, strict=True)
    }
