"""Parting the team-mates who still meet once every group has been paired (28N1).

Below the plus score, players change groups as far as it takes. A player on a plus score keeps an opponent of
the same score, unless team-mates from the nearest group below have to be raised.
"""

from tablegen.pairing.swiss.matching.graphs import Matching, set_of
from tablegen.pairing.swiss.matching.weighted import one_cheapest
from tablegen.pairing.swiss.uschess.field import RankedField, Table, table
from tablegen.pairing.swiss.uschess.outcome import Switch
from tablegen.pairing.swiss.uschess.separation import chain

NEAREST_GROUP = 1.0  # In points.
_MOST_BOARDS = 40  # The search is exact and slow, so in a large section it takes the nearest boards.

# Two plus scorers leave their group to part two team-mates below them, and never to part two of their own.
_LEAVING, _MATES_ON_A_PLUS, _MATES_BELOW = 2, 3, 5
_STEP = 10**9  # More than all the differences of score come to.


def part_the_rest(field: RankedField, tables: list[Table]) -> list[Switch]:
    """Change the tables so that the fewest team-mates meet, between the closest scores."""
    if not (barred := [each for each in tables if field.level(*each)]):
        return []
    near = sorted(tables, key=lambda each: min(abs(each[0] - other[0]) for other in barred))[:_MOST_BOARDS]
    opponent = {place: other for players in near for place, other in (players, players[::-1])}
    scores = field.scores

    def has_plus(place: int) -> bool:
        return bool(field.plus_scorers >> place & 1)

    def leaves(place: int, other: int) -> bool:
        return has_plus(place) and scores[other] != scores[opponent[place]]

    def may_take(place: int, other: int) -> bool:
        raised = not has_plus(other) and scores[place] - scores[other] <= NEAREST_GROUP
        return raised or not leaves(place, other)

    def price(one: int, other: int) -> int:
        level, weight = field.level(one, other), _LEAVING * (leaves(one, other) + leaves(other, one))
        if level > 1:
            weight += (_MATES_BELOW * len(opponent)) ** level
        elif level:
            weight += _MATES_ON_A_PLUS if has_plus(other) else _MATES_BELOW
        moved = 0 if opponent[one] == other else 1 + round(400 * (scores[one] - scores[other]) ** 2)
        return weight * _STEP + moved

    graph = {
        one: set_of(two for two in opponent if two != one and may_take(one, two) and may_take(two, one))
        for one in opponent
    }
    rivals = {place: graph[place] & field.graphs[0][place] for place in graph}
    if Matching(rivals, set_of(graph)).shortfall >= 2 * sum(each in barred for each in near):
        return []
    better = {table(*pair) for pair in one_cheapest(graph, price).items()}
    if sum(price(*each) // _STEP for each in better) >= sum(price(*each) // _STEP for each in near):
        return []
    return [chain(field, tables, [*(each for each in tables if each not in near), *sorted(better)])]
