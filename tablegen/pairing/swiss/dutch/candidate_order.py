"""Which of several equally good candidates comes first (C.04.3, articles 3.6, 3.7 and 4).

First comes the set of moved-down players to be paired (4.4), then their opponents (4.2), then in the
remainder the exchange between S1 and S2 (4.3), then the transposition of S2 (4.2).
"""

from tablegen.pairing.swiss.matching.by_rank import Candidates, first_by_halves, pairs_within
from tablegen.pairing.swiss.matching.graphs import Graph, Mates, members, set_of, within
from tablegen.pairing.swiss.matching.hungarian import PricedGraph, all_cheapest
from tablegen.pairing.swiss.matching.weighted import Price, one_cheapest


def first_best(problem: PricedGraph, moved_down: int, residents: int) -> Mates:
    """The first of the cheapest candidates. Vertices outside the bracket stand for floating down."""
    if best := all_cheapest(problem):
        return best.without_fillers(_by_elimination(Candidates(best.graph, best.mate), moved_down, residents))
    return _by_weights(problem.graph, problem.price, moved_down, residents)


def _by_elimination(candidates: Candidates, moved_down: int, residents: int) -> Mates:
    paired = [player for player in members(moved_down) if candidates.keep_among(player, residents)]
    for player in paired:
        candidates.take_first_opponent(player)

    remainder = residents & candidates.waiting
    half = pairs_within(remainder, candidates.mate)
    if not half:
        return candidates.mate
    graph = within(candidates.graph, candidates.waiting)
    mate = first_by_halves(graph, remainder, half)
    return candidates.mate | (mate or _remainder_by_weights(graph, lambda one, other: 0, remainder, half))


def _by_weights(graph: Graph, price: Price, moved_down: int, residents: int) -> Mates:
    """Find the first best candidate by weighted matching, with its place in the order added to its price."""
    place = {player: index for index, player in enumerate(members(residents))}
    turn = {player: index for index, player in enumerate(reversed(members(moved_down)))}
    base = len(place) + 1
    opponents: int = base ** len(turn)

    def ordered(one: int, other: int) -> int:
        lateness = 0
        if one in turn and other in place:
            lateness = place[other] * base ** turn[one] - (opponents << turn[one])
        return price(one, other) * (opponents << len(turn) + 1) + lateness

    mate = one_cheapest(graph, ordered)
    paired = [player for player in turn if mate[player] in place]
    waiting = set_of(graph) ^ set_of(paired) ^ set_of(mate[player] for player in paired)
    rest = within(graph, waiting)
    half = pairs_within(residents & waiting, mate)
    return mate | _remainder_by_weights(rest, price, residents & waiting, half) if half else mate


def _remainder_by_weights(graph: Graph, price: Price, remainder: int, half: int) -> Mates:
    """Pair the remainder by weighted matching, with exchanges and transpositions added to the prices.

    The higher player of each pair counts as in S1, since any other way to reach the pair comes later.
    """
    place = {player: index for index, player in enumerate(members(remainder))}
    size = len(place)
    transpositions: int = size**size
    subsets = 2 << size

    def exchange(index: int) -> int:
        entered = index >= half
        lateness = int(entered)  # 4.3: the fewest players exchanged,
        lateness = lateness * size**2 + index  # the smallest difference between the sums of their numbers,
        lateness = lateness * subsets + (0 if entered else 1 << index)  # the lowest players leaving S1,
        return lateness * subsets - (1 << size - index if entered else 0)  # the highest players entering it.

    exchanges = [exchange(index) * transpositions for index in range(size)]
    steps = [size ** (size - 1 - index) for index in range(size)]
    room: int = (size + 1) ** 3 * subsets**2 * transpositions

    def ordered(one: int, other: int) -> int:
        lateness = 0
        if one in place and other in place:
            lateness = exchanges[place[one]] + place[other] * steps[place[one]]
        return price(one, other) * room + lateness

    return one_cheapest(graph, ordered)
