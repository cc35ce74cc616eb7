"""One player's value in each tie-break of US Chess rule 34E."""

from tablegen.scoring.tiebreak_inputs import TiebreakInputs


def _opponents_scores(field: TiebreakInputs, player: int) -> list[float]:
    """The adjusted scores of a player's opponents.

    Lowest first. A round that the player did not play is an opponent with nothing.
    """
    return sorted(
        field.us_adjusted[line.opponent] if line.opponent is not None and line.played else 0.0
        for line in field.meetings[player]
    )


def solkoff(field: TiebreakInputs, player: int) -> float:
    return sum(_opponents_scores(field, player))


def modified_median(field: TiebreakInputs, player: int) -> float:
    """The sum of the opponents' scores, without the extremes.

    A plus score drops the lowest, a minus score the highest, an even one both; two each from 9 rounds.
    """
    scores = _opponents_scores(field, player)
    even = len(field.lines[player]) * (field.scale.win + field.scale.loss) / 2
    cut = 2 if field.rounds >= 9 else 1
    if field.score[player] >= even:
        scores = scores[cut:]
    if field.score[player] <= even:
        scores = scores[:-cut]
    return sum(scores)


def cumulative(field: TiebreakInputs, player: int) -> float:
    """The running scores, less the points that came without a game."""
    unearned = sum(line.points for line in field.lines[player] if not line.played)
    return sum(field.progressive[player]) - unearned


def opponents_cumulative(field: TiebreakInputs, player: int) -> float:
    return sum(cumulative(field, opponent) for opponent in field.opponents(player))
