"""Evening out Whites and Blacks by reversing as few games as possible.

Crenshaw's tables are built so that, after an early withdrawal, the last three rounds are enough for this.
The reversals are computed here. They are not the lists that US Chess's rulebook prints.
"""

from collections import Counter
from collections.abc import Sequence

from tablegen.pairing.round_robin.fixture import Fixture

_LAST_ROUNDS = 3


def evened_out(fixtures: Sequence[Fixture]) -> list[Fixture]:
    """The games with everyone's Whites and Blacks at most one apart, or as near as the fixed ones allow.

    It reverses at most two games a player in the last three rounds, and goes further only if it must.
    """
    best = list(fixtures)
    last = max((game.round for game in best), default=0)
    first = min((game.round for game in best if not game.fixed), default=last + 1)
    window, limited = _LAST_ROUNDS, True
    while first <= last and unevenness(best):
        reversals = _reversals(fixtures, last - window, limited)
        attempt = [game.reversed() if at in reversals else game for at, game in enumerate(fixtures)]
        best = min(best, attempt, key=unevenness)
        if last - window < first and not limited:
            break
        window, limited = window * 2, False
    return best


def _surplus(fixtures: Sequence[Fixture]) -> Counter[int]:
    """Whites less Blacks."""
    surplus = Counter(game.white for game in fixtures)
    surplus.subtract(game.black for game in fixtures)
    return surplus


def unevenness(fixtures: Sequence[Fixture]) -> int:
    """How many Whites would have to change hands to make the colours even."""
    return sum(abs(surplus) // 2 for surplus in _surplus(fixtures).values())


def _reversals(fixtures: Sequence[Fixture], after_round: int, limited: bool) -> set[int]:
    """The indexes of the games to reverse.

    A cheapest flow. Reversing a chain of games passes one White from its first player to its last.
    """
    import networkx

    last = max(game.round for game in fixtures)
    reversal = last * len(fixtures)
    reward = -2 * reversal * len(fixtures)
    graph: networkx.MultiDiGraph[object] = networkx.MultiDiGraph()
    for player, surplus in _surplus(fixtures).items():
        needed, spare = divmod(abs(surplus), 2)
        capacity = max(1, needed) if limited else len(fixtures)
        graph.add_edge(("in", player), ("out", player), capacity=capacity, weight=0)
        ends = ("pool", ("in", player)) if surplus > 0 else (("out", player), "pool")
        graph.add_edge(*ends, capacity=needed, weight=reward)
        graph.add_edge(*ends, capacity=spare, weight=0)
    candidates = {
        index: (("out", game.white), ("in", game.black))
        for index, game in enumerate(fixtures)
        if game.round > after_round and not game.fixed
    }
    for index, (giver, taker) in candidates.items():
        # Of equally few reversals, the later ones break up the alternation of colours least.
        graph.add_edge(giver, taker, key=index, capacity=1, weight=reversal + last - fixtures[index].round)
    _, flow = networkx.network_simplex(graph)
    return {index for index, (giver, taker) in candidates.items() if flow[giver][taker][index]}
