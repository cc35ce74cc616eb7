"""Pairing one bracket (C.04.3, article 3).

The best candidate depends on everybody below, through [C4] and [C8]. Matching them all is always right
but slow, so the bracket is first paired by itself. If the winner then does as well with the lower players
as any candidate could, it is the true winner. If not, another score group is looked at in full.
"""

from collections.abc import Mapping, Sequence

from tablegen.pairing.swiss.dutch.candidate_order import first_best
from tablegen.pairing.swiss.dutch.criteria import NEXT_GROUP, RESIDENT, Profile
from tablegen.pairing.swiss.dutch.next_bracket import NextBracket
from tablegen.pairing.swiss.dutch.participants import Participants
from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    Mates,
    Pairs,
    can_pair_all,
    leavers,
    members,
    neighbours,
    set_of,
    sets_by,
)
from tablegen.pairing.swiss.matching.hungarian import PricedGraph


class ScoreBracket:
    """A score group's residents, and the players moved down to it."""

    def __init__(self, field: Participants, group: int, moved_down: int) -> None:
        self.field = field
        self.moved_down = moved_down
        self.residents, *self.lower_groups = field.groups[group:]
        self.players = moved_down | self.residents
        self.below = field.below(self.residents)
        self.next = NextBracket(field, self.lower_groups[0] if self.lower_groups else 0)

        cards = {player: field.cards[player] for player in members(self.players)}
        scores = sorted({card.score for card in cards.values()})
        self.prices = field.prices(len(scores))
        self.profiles = {
            player: Profile(
                RESIDENT + scores.index(card.score), card.preference, card.floated(1), card.floated(2)
            )
            for player, card in cards.items()
        }
        self.holds_bye = field.bye_score is not None and field.bye_score >= scores[0]

    def pair(self) -> tuple[Pairs, int]:
        """The pairs, each with its higher-ranked player first, and the set of downfloaters."""
        if not neighbours(self.field.may_meet, self.residents) & self.players:
            return [], self.players
        mate = self._pair_alone()
        if not mate or not self._suit_those_below(leavers(self.players, mate)):
            mate = self._pair_with_next_group(mate) or self._pair_with_lower_groups()
        pairs = [(player, mate[player]) for player in self.profiles if player < mate[player] in self.profiles]
        return pairs, leavers(self.players, mate)

    def _suit_those_below(self, floaters: int) -> bool:
        """Whether no other downfloaters of these scores could do better under [C4] and [C8]."""
        if not floaters or (self.holds_bye and floaters.bit_count() == 1):
            return self.field.can_complete(floaters | self.below)
        return self.next.is_suited_by(floaters)

    def _pair_alone(self) -> Mates | None:
        """Pair the bracket by itself, with the fewest downfloaters that it, or those below, require."""
        floaters = max(self.field.shortfall(self.players), self.field.shortfall(self.below))
        graph = self._graph(self.players, self.below, floaters)
        if not floaters:
            return self._first_best(self._problem(graph, {}, {}))
        if not can_pair_all(graph):
            return None
        leaving = self._downfloat_prices()
        if self.holds_bye and floaters == 1:
            for player in leaving:
                leaving[player] += self.prices.bye(self.field.cards[player].unplayed)
        else:
            for player in members(self.next.unwelcome(self.players, floaters)):
                leaving[player] += self.prices.next_downfloater(NEXT_GROUP)
        # Every candidate has as many downfloaters, so only differences count. That saves the search a step.
        least = min(leaving.values())
        return self._first_best(self._problem(graph, {each: leaving[each] - least for each in leaving}, {}))

    def _pair_with_next_group(self, alone: Mates | None) -> Mates | None:
        """Pair the bracket together with the next score group, which settles [C8].

        Returns None if the players further down could not then be paired.
        """
        seen, unseen = self.players | self.next.residents, self.next.below
        graph = self._graph(seen, unseen, self.field.shortfall(unseen))
        fewest = self.field.shortfall(unseen) + Matching(graph, set_of(graph)).shortfall
        best: Mates = {}
        best_price = None
        # The price falls and then rises with the count, so the first rise is the end.
        for count in range(fewest, self._most_leavers(self.lower_groups[:1]) + 1, 2):
            graph = self._graph(seen, unseen, count)
            if not can_pair_all(graph):
                break
            problem = self._problem(graph, self._downfloat_prices(), self._next_downfloat_prices())
            mate = self._first_best(problem)
            price = sum(problem.price(one, other) for one, other in mate.items() if one < other)
            if best_price is not None and price > best_price:
                break
            best, best_price = mate, price
            if alone and self._floating_tiers(mate) == self._floating_tiers(alone):
                break
        return best if self.field.can_complete(leavers(seen, best) | unseen) else None

    def _pair_with_lower_groups(self) -> Mates:
        """Pair the bracket with one more score group at a time, until the round can be completed ([C4])."""
        for depth in range(2, len(self.lower_groups) + 1):
            groups = self.lower_groups[:depth]
            seen, unseen = self.players | sum(groups), self.field.below(groups[-1])
            graph = self._graph(seen, unseen, self._most_leavers(groups), optional=True)
            mate = self._first_best(
                self._problem(graph, self._downfloat_prices(), self._next_downfloat_prices())
            )
            if self.field.can_complete(leavers(seen, mate) | unseen):
                return mate
        raise AssertionError("The brackets above left players who cannot be paired.")

    def _most_leavers(self, groups: Sequence[int]) -> int:
        """How many of the bracket and these groups the best candidate could leave to those further down."""
        unseen = self.field.below(groups[-1])
        # Each player sent down to help may break up a pair, and so leave one more player over.
        most = sum(map(self.field.shortfall, (self.players, *groups))) + 2 * self.field.shortfall(unseen)
        return min(most, unseen.bit_count())

    def _graph(self, seen: int, unseen: int, count: int, *, optional: bool = False) -> Graph:
        graph = self.field.with_stand_ins(seen, unseen, count, optional=optional)
        # If two moved-down players could meet and the round be completed, they would have met further up.
        for player in members(self.moved_down):
            graph[player] &= ~self.moved_down
        return graph

    def _first_best(self, problem: PricedGraph) -> Mates:
        return first_best(problem, self.moved_down, self.residents)

    def _problem(
        self, graph: Graph, leaving: Mapping[int, int], leaving_next: Mapping[int, int]
    ) -> PricedGraph:
        """Put prices on the graph's edges.

        A player who floats out of this bracket costs `leaving`, and out of the next too, `leaving_next` more.
        """
        profiles, near = self.profiles, self.players | self.next.residents

        def price(higher: int, lower: int) -> int:
            if lower in profiles:
                return self.prices.pair(profiles[higher], profiles[lower])
            if near >> lower & 1:
                return leaving.get(higher, 0)
            return leaving.get(higher, 0) + leaving_next.get(higher, 0)

        kinds = sets_by(lambda each: (profiles.get(each), leaving.get(each), leaving_next.get(each)), graph)
        return PricedGraph(graph, price, kinds, sum(kinds) & ~self.players)

    def _floating_tiers(self, mate: Mates) -> list[int]:
        return [self.profiles[player].tier for player in members(leavers(self.players, mate))]

    def _next_downfloat_prices(self) -> dict[int, int]:
        prices = dict.fromkeys(members(self.next.residents), self.prices.next_downfloater(NEXT_GROUP))
        for player, profile in self.profiles.items():
            prices[player] = self.prices.next_downfloater(profile.tier)
        return prices

    def _downfloat_prices(self) -> dict[int, int]:
        return {player: self.prices.downfloater(profile) for player, profile in self.profiles.items()}
