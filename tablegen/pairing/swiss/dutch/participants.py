"""The players of one round, and the criteria that no pairing may break: [C1] to [C5] of C.04.3."""

from collections.abc import Iterable
from functools import cache

from tablegen.event import Colour
from tablegen.pairing.swiss.apart import Groups, bye_takers, kept_apart
from tablegen.pairing.swiss.cards import Card, Strength
from tablegen.pairing.swiss.dutch.criteria import Prices
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.matching.graphs import Graph, Matching, members, set_of, sets_by, span


class Participants:
    """The players to be paired, as a graph of who may meet whom.

    A player's vertex is their place in the ranking, from 0. In an odd field the bye is one more vertex,
    below the last score group, so that everybody needs a partner.
    """

    def __init__(self, cards: Iterable[Card], topscorers_above: float | None, apart: Groups = ()) -> None:
        self.cards = sorted(cards, key=lambda card: card.rank)
        self.bye = len(self.cards)
        self.groups = sets_by(lambda player: self.cards[player].score, range(self.bye))
        self.everybody = span(0, self.bye)
        may_have_bye = set_of(player for player, card in enumerate(self.cards) if card.may_have_bye)
        self.may_meet, may_have_bye = kept_apart(
            self._may_meet(topscorers_above), may_have_bye, self.cards, apart
        )
        self.prices = cache(Prices)  # Most brackets have the same.
        self.bye_score: float | None = None
        self._matchings: dict[int, Matching] = {}
        if len(self.cards) % 2:
            self._add_bye(may_have_bye)
        elif self.matching(self.everybody).single:
            raise NoPairingError

    def matching(self, players: int) -> Matching:
        """As many legal pairs as these players can make among themselves."""
        if players not in self._matchings:
            self._matchings[players] = Matching(self.may_meet, players)
        return self._matchings[players]

    def below(self, players: int) -> int:
        """Everybody ranked lower than all of these, and the bye."""
        return self.everybody & ~span(0, players.bit_length())

    def shortfall(self, players: int) -> int:
        """How many of these must be left over."""
        return self.matching(players).shortfall

    def can_complete(self, players: int) -> bool:
        """[C4]: all of these can be paired."""
        return not self.matching(players).single

    def with_stand_ins(self, players: int, unseen: int, count: int, *, optional: bool = False) -> Graph:
        """The players' graph, with `count` stand-ins: vertices for opponents among the `unseen` below.

        There is one for each player that the unseen must leave over, and it takes only those who could
        help with that. The others take anybody, and if `optional` may pair off among themselves instead.
        So a stand-in can only flatter a candidate.
        """
        start, below = self.bye + 1, self.matching(unseen)
        choosy, easy = span(start, start + below.shortfall), span(start + below.shortfall, start + count)
        spare = below.spare
        helpers = (
            set_of(player for player in members(players) if self.may_meet[player] & spare) if spare else 0
        )
        graph = {
            player: self.may_meet[player] & players | easy | (choosy if helpers >> player & 1 else 0)
            for player in members(players)
        }
        for stand_in in members(choosy):
            graph[stand_in] = helpers
        for stand_in in members(easy):
            graph[stand_in] = players | (easy ^ 1 << stand_in if optional else 0)
        return graph

    def _may_meet(self, topscorers_above: float | None) -> dict[int, int]:
        place = {card.id: 1 << player for player, card in enumerate(self.cards)}
        bound: dict[Colour | None, int] = {Colour.WHITE: 0, Colour.BLACK: 0}
        for card in self.cards:
            topscorer = topscorers_above is not None and card.score > topscorers_above
            if card.preference.strength is Strength.ABSOLUTE and not topscorer:
                bound[card.preference.colour] |= place[card.id]

        graph = {}
        for player, card in enumerate(self.cards):
            barred = 1 << player
            # [C1]: two players meet once at most.
            for opponent in card.opponents:
                barred |= place.get(opponent, 0)
            graph[player] = self.everybody & ~barred
        # [C3]: non-topscorers with the same absolute colour preference do not meet.
        for alike in bound.values():
            for player in members(alike):
                graph[player] &= ~alike
        return graph

    def _add_bye(self, may_have_bye: int) -> None:
        """[C2], [C5]: the bye is for the lowest score that may have it and leaves the others pairable."""
        eligible = members(bye_takers(Matching(self.may_meet, self.everybody), may_have_bye))
        self.bye_score = self.cards[eligible[-1]].score
        takers = [player for player in eligible if self.cards[player].score == self.bye_score]
        self.everybody |= 1 << self.bye
        self.may_meet[self.bye] = set_of(takers)
        for player in takers:
            self.may_meet[player] |= 1 << self.bye
