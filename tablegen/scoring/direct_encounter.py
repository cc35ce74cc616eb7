"""Tied players ranked by their games against each other. FIDE C.07, article 6."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from tablegen.scoring.tiebreak_inputs import TiebreakInputs


def points_among(fields: Sequence[TiebreakInputs], tied: Sequence[int]) -> Mapping[int, float]:
    """The points that each took from the others, in the score that parts them. Repeats are averaged."""
    field, _ = _first_split(fields, list(tied))
    return {player: _sum(scores) for player, scores in _encounters(field, tied).items()}


def separate(fields: Sequence[TiebreakInputs], tied: Sequence[int]) -> list[list[int]]:
    """The tied players in groups, best first. Each group that comes apart is tried again among itself.

    Teams may have two `fields`, one for each score. The second is for where the first parts nobody (13.3).
    """
    settled = []
    unsettled = [list(tied)]
    while unsettled:
        group = unsettled.pop()
        _, parts = _first_split(fields, group)
        if len(parts) == 1:
            settled.append(group)
        else:
            unsettled.extend(reversed(parts))
    return settled


def _first_split(fields: Sequence[TiebreakInputs], tied: list[int]) -> tuple[TiebreakInputs, list[list[int]]]:
    for field in fields if tied[1:] else ():
        if len(parts := _split(field, tied)) > 1:
            return field, parts
    return fields[0], [tied]


def _split(field: TiebreakInputs, tied: list[int]) -> list[list[int]]:
    encounters = _encounters(field, tied)
    points = {player: _sum(scores) for player, scores in encounters.items()}
    unmet = {player: len(tied) - 1 - len(scores) for player, scores in encounters.items()}
    order = sorted(tied, key=lambda player: -points[player])
    if not any(unmet.values()):
        return [list(group) for _, group in groupby(order, points.get)]

    # With games missing, a place goes only to someone whom no results of those games could catch (6.3).
    at_best = [points[player] + unmet[player] * field.scale.win for player in order]
    placed = 0
    while placed < len(order) - 1 and points[order[placed]] > max(at_best[placed + 1 :]):
        placed += 1
    return [*([player] for player in order[:placed]), order[placed:]]


def _encounters(field: TiebreakInputs, tied: Sequence[int]) -> Mapping[int, list[float]]:
    """Each player's mean score against each of the others met. A Swiss leaves out forfeits."""
    group = set(tied)
    encounters = {}
    for player in tied:
        scores: dict[int | None, list[float]] = {}
        for line in field.lines[player]:
            if line.opponent in group and (not field.swiss or line.played):
                scores.setdefault(line.opponent, []).append(line.points)
        encounters[player] = [sum(each) / len(each) for each in scores.values()]
    return encounters


def _sum(scores: list[float]) -> float:
    return round(sum(scores, 0.0), 6)
