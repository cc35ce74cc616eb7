"""Who may meet and who may have the bye, where some are to be kept apart as far as the round allows."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    can_pair_all,
    fellows_in,
    members,
    sets_by,
    without,
)
from tablegen.pairing.swiss.matching.hungarian import PricedGraph, all_cheapest
from tablegen.pairing.swiss.matching.weighted import one_cheapest

Groups = Collection[Collection[int]]  # Of ids. No two of one group should meet, and groups may overlap.


class _Scorer(Protocol):
    """A player's card or a team's."""

    @property
    def id(self) -> int: ...

    @property
    def score(self) -> float: ...


def kept_apart(
    may_meet: Graph, may_have_bye: int, entrants: Sequence[_Scorer], groups: Groups
) -> tuple[Graph, int]:
    """Narrow down who may meet whom, and who may have the bye, so as to keep the groups' members apart.

    An entrant's vertex is its index. Every pairing of what is returned has the fewest possible games
    within groups, so an engine can go on to choose among them by its own rules.
    """
    fellows = fellows_in(groups, [entrant.id for entrant in entrants])
    if not any(fellows):
        return may_meet, may_have_bye
    bye = len(entrants)
    graph = dict(may_meet)
    if bye % 2:
        graph[bye] = may_have_bye
        fellows.append(0)
        for vertex in members(may_have_bye):
            graph[vertex] |= 1 << bye

    narrowed = without(graph, fellows)
    if not can_pair_all(narrowed):
        if not can_pair_all(graph):
            raise NoPairingError
        narrowed = _all_with_fewest(graph, fellows) or _one_with_fewest(graph, fellows, entrants)
    return {vertex: narrowed[vertex] & ~(1 << bye) for vertex in may_meet}, narrowed.get(bye, 0)


def not_kept_apart(games: Iterable[tuple[int, int]], groups: Groups) -> tuple[tuple[int, int], ...]:
    """Those of the games, as pairs of ids, that are between two members of one group."""
    memberships: dict[int, int] = {}
    for index, group in enumerate(groups):
        for member in group:
            memberships[member] = memberships.get(member, 0) | 1 << index
    return tuple(game for game in games if memberships.get(game[0], 0) & memberships.get(game[1], 0))


def bye_takers(matching: Matching, may_have_bye: int) -> int:
    """Those of an odd field who may have the bye and leave the others pairable. Or raise NoPairingError."""
    takers = matching.spare & may_have_bye
    if matching.shortfall > 1 or not takers:
        raise NoPairingError
    return takers


def _all_with_fewest(graph: Graph, fellows: Sequence[int]) -> Graph | None:
    """The graph of all pairings with the fewest games within groups, if the Hungarian method finds it."""
    kinds = sets_by(fellows.__getitem__, graph)
    best = all_cheapest(PricedGraph(graph, lambda one, other: fellows[one] >> other & 1, kinds))
    return best.graph if best else None


def _one_with_fewest(graph: Graph, fellows: Sequence[int], entrants: Sequence[_Scorer]) -> Graph:
    """Allow only the games within groups of one such pairing: that with the closest scores."""
    scores = sorted({entrant.score for entrant in entrants})
    # The bye stands below the lowest score.
    levels = [scores.index(entrant.score) for entrant in entrants] + [-1]
    within_group = len(graph) * len(scores) ** 2

    def price(one: int, other: int) -> int:
        return within_group * (fellows[one] >> other & 1) + (levels[one] - levels[other]) ** 2

    mate = one_cheapest(graph, price)
    return {vertex: near & ~fellows[vertex] | 1 << mate[vertex] for vertex, near in graph.items()}
