"""What a bracket's downfloaters mean for those below it: [C4] and [C8] of C.04.3."""

from tablegen.pairing.swiss.dutch.participants import Participants
from tablegen.pairing.swiss.matching.graphs import Graph, Matching, leavers, members, neighbours, set_of


class NextBracket:
    """Tests how well the next score group could pair a bracket's downfloaters."""

    def __init__(self, field: Participants, residents: int) -> None:
        self.field, self.residents = field, residents
        self.below = field.below(residents)

    def is_suited_by(self, floaters: int) -> bool:
        """Whether the round can be completed, and no other downfloaters of these scores could do better."""
        field = self.field
        if floaters.bit_count() == 1:
            # Nothing betters a bracket that pairs its moved-down player and all but an odd resident.
            odd = field.matching(floaters | self.residents).single
            if odd.bit_count() <= 1 and odd != floaters and field.can_complete(odd | self.below):
                return True
        graph = self._graph(floaters.bit_count(), floaters)
        # The highest must all find opponents here, as far as the group's size allows.
        highest = set_of(members(floaters)[: self.residents.bit_count()])
        for vertex in members(set_of(graph) & ~self.residents):
            graph[vertex] &= self.residents if highest >> vertex & 1 else ~highest
        matching = Matching(graph, set_of(graph))
        if matching.single:
            return False
        return field.can_complete(leavers(floaters | self.residents, matching.mate) | self.below)

    def unwelcome(self, players: int, floaters: int) -> int:
        """Which of the players would cost this bracket a pair as one of so many downfloaters."""
        if floaters > self.residents.bit_count():
            return 0
        graph = self._graph(floaters)
        matching = Matching(graph, set_of(graph))
        if matching.shortfall != floaters:
            return 0
        return players & ~neighbours(self.field.may_meet, matching.spare & self.residents)

    def _graph(self, floaters: int, joining: int = 0) -> Graph:
        """The residents and those `joining`, with stand-ins for as few downfloaters as they could have."""
        fewest = max(
            self.field.shortfall(self.below),
            self.field.shortfall(self.residents) - floaters,
            floaters - self.residents.bit_count(),
        )
        return self.field.with_stand_ins(self.residents | joining, self.below, fewest)
