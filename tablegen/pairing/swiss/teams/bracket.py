"""Pairing the teams of one bracket (C.04.6, 3.6 and [C8] to [C10])."""

from collections.abc import Hashable, Sequence

from tablegen.pairing.swiss.matching.by_rank import first_by_halves
from tablegen.pairing.swiss.matching.graphs import Graph, Mates, Pairs, sets_by, within
from tablegen.pairing.swiss.matching.hungarian import PricedGraph, all_cheapest
from tablegen.pairing.swiss.matching.weighted import Price, one_cheapest
from tablegen.pairing.swiss.teams.team_cards import TeamCard


def pair_bracket(
    cards: Sequence[TeamCard], may_meet: Graph, residents: int, upfloaters: int, floaters: int
) -> Pairs:
    """The first of the best pairings. A team's vertex is its index in `cards`, which go by pairing number.

    `floaters` are the teams that [C10] would rather not give an upfloater as opponent.
    """
    teams = residents | upfloaters
    size = teams.bit_count()
    c10_opponent_floated, c9_strong_denied, c8_preference_denied = 1, size, size**2

    def price(one: int, other: int) -> int:
        repeats = (upfloaters >> one & floaters >> other & 1) + (upfloaters >> other & floaters >> one & 1)
        total = c10_opponent_floated * repeats
        if cards[one].preference is cards[other].preference is not None:
            total += c8_preference_denied + c9_strong_denied * (cards[one].strong and cards[other].strong)
        return total

    def kind(team: int) -> Hashable:
        return cards[team].preference, cards[team].strong, upfloaters >> team & 1, floaters >> team & 1

    graph = within(may_meet, teams)
    best = all_cheapest(PricedGraph(graph, price, sets_by(kind, graph)))
    mate = first_by_halves(best.graph, teams, size // 2) if best else None
    mate = mate or _by_weights(best.graph if best else graph, price)
    return [(team, mate[team]) for team in graph if team < mate[team]]


def _by_weights(graph: Graph, price: Price) -> Mates:
    """Find the same pairing by weighted matching, with its identifier (3.6.2) added to its price."""
    place = {team: index for index, team in enumerate(sorted(graph))}
    size = len(place)
    # The top members come first in the identifier, then their opponents in the same order.
    steps: list[int] = [size ** (size - 1 - index) for index in range(size)]
    top_member = steps[0] * size

    def ordered(top: int, bottom: int) -> int:
        lateness = (top_member << size - 1 - place[bottom]) + place[bottom] * steps[place[top]]
        return price(top, bottom) * (top_member << size) + lateness

    return one_cheapest(graph, ordered)
