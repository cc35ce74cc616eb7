"""Choosing among a graph's complete pairings by rank, where a smaller vertex ranks higher.

As in FIDE's rules, S1 holds the higher player of each pair, and S2 the other players.
"""

from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    Mates,
    SwapTree,
    first,
    leavers,
    members,
    set_of,
)
from tablegen.pairing.swiss.matching.hungarian import PricedGraph, all_cheapest


class Candidates:
    """The candidates that are still in the running: the complete pairings of a graph. `mate` is one."""

    def __init__(self, graph: Graph, mate: Mates) -> None:
        self.graph, self.mate = graph, mate
        self.waiting = set_of(graph)

    def keep_among(self, player: int, opponents: int) -> bool:
        """Keep only candidates in which the player has one of these opponents, if there are any."""
        if not self.graph[player] & opponents or not self._move(player, opponents):
            return False
        self._confine(1 << player, opponents)
        return True

    def take_first_opponent(self, player: int) -> None:
        """Settle the player's game with the highest-ranked opponent that any candidate offers."""
        wanted = first(self.graph[player] & self.waiting)
        if not self._move(player, 1 << wanted):
            # The failure has left the player only such opponents as some candidate offers.
            self._move(player, 1 << first(self.graph[player] & self.waiting))
        self.waiting ^= 1 << player | 1 << self.mate[player]

    def _move(self, player: int, opponents: int) -> bool:
        """Give the player one of these opponents, if any candidate does."""
        former = self.mate[player]
        if opponents >> former & 1:
            return True
        del self.mate[player], self.mate[former]
        tree = SwapTree(self.graph, self.waiting ^ 1 << player, self.mate, former)
        if tree.grow(1 << player, through=opponents) is not None:
            return True
        self.mate[player], self.mate[former] = former, player
        # The outer vertices need every one of the others reached, and the player too, as their partners.
        self._confine(tree.reached ^ tree.outer | 1 << player, tree.outer)
        return False

    def _confine(self, players: int, opponents: int) -> None:
        others = 0
        for player in members(players):
            others |= self.graph[player] & ~opponents
            self.graph[player] &= opponents
        for other in members(others & self.waiting):
            self.graph[other] &= ~players


def first_by_halves(graph: Graph, players: int, half: int) -> Mates | None:
    """Find the pairing with the highest-ranked S1, and then the highest opponents for S1 from the top.

    Every complete pairing of the graph must have `half` pairs among the players. Returns None where this
    quick method cannot tell.
    """
    mate = _first_transposition(graph, set_of(members(players)[:half]), players)
    if not mate and (s1 := _highest_s1(graph, players, half)):
        mate = _first_transposition(graph, s1, players)
    return mate


def _first_transposition(graph: Graph, s1: int, players: int) -> Mates | None:
    across = _across(graph, s1, players ^ s1)
    matching = Matching(across, set_of(graph))
    if matching.single:
        return None
    candidates = Candidates(across, matching.mate)
    for player in members(s1):
        candidates.take_first_opponent(player)
    return candidates.mate


def _highest_s1(graph: Graph, players: int, half: int) -> int | None:
    """Find the highest-ranked S1 that a candidate could have, or None if the Hungarian method fails.

    Down to every rank it has as many players as any candidate's S1. So if it can be paired, it comes
    first in any order that prefers higher ranks.
    """
    ranked = [player for player in members(players) if graph[player] & players]

    everybody = set_of(graph)
    starts: dict[int, Mates] = {}
    leaders: list[int] = []  # The S1 of each pairing found so far.

    def most_pairs_led_by(count: int, at_most: int) -> int | None:
        lower = set_of(ranked[count:])
        if any((each & ~lower).bit_count() == at_most for each in leaders):
            return at_most
        kinds = [lower, everybody ^ lower]
        problem = PricedGraph(graph, lambda one, other: lower >> one & lower >> other & 1, kinds)
        if not (best := all_cheapest(problem, starts)):
            return None
        leaders.append(
            set_of(one for one in ranked if one < best.mate[one] and players >> best.mate[one] & 1)
        )
        return (leaders[-1] & ~lower).bit_count()

    s1 = 0
    stretches = [(0, 0, len(ranked), half)]
    while stretches:
        start, before, stop, after = stretches.pop()
        if after - before == stop - start:
            s1 |= set_of(ranked[start:stop])
        elif after > before:
            middle = (start + stop) // 2
            if (led := most_pairs_led_by(middle, min(after, before + middle - start))) is None:
                return None
            stretches += [(start, before, middle, led), (middle, led, stop, after)]
    return s1


def _across(graph: Graph, s1: int, s2: int) -> Graph:
    """The graph in which all of S1 must play in S2."""
    across = {vertex: near & ~s1 for vertex, near in graph.items()}
    for player in members(s1):
        across[player] = graph[player] & s2
    for player in members(s2):
        across[player] = graph[player] & ~s2
    return across


def pairs_within(players: int, mate: Mates) -> int:
    return (players ^ leavers(players, mate)).bit_count() // 2
