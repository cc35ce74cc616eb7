"""The players of a round in rank order, and who may meet whom. A player is known by their place in it."""

from collections import defaultdict
from collections.abc import Iterable

from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    complete_graph,
    fellows_in,
    set_of,
    sets_by,
    span,
    without,
)
from tablegen.pairing.swiss.uschess import colours
from tablegen.pairing.swiss.uschess.outcome import Rule
from tablegen.pairing.swiss.uschess.records import Entrant, Pair, Settings, ranking

Table = tuple[int, int]  # The places of two opponents, the higher-ranked first.

# What keeps two players apart, from the first to give way to the last.
BARS = Rule.TEAM_MATES, Rule.REQUEST, Rule.NO_REPEAT


def table(one: int, other: int) -> Table:
    return (one, other) if one < other else (other, one)


class RankedField:
    """`graphs[n]` says who may meet once the first n of the BARS have given way."""

    def __init__(self, entrants: Iterable[Entrant], round_number: int, settings: Settings) -> None:
        self.round_number, self.settings = round_number, settings
        self.entrants = sorted(entrants, key=lambda entrant: (-entrant.score, ranking(entrant)))
        self.scores = [float(entrant.score) for entrant in self.entrants]
        self.ratings = [entrant.rating for entrant in self.entrants]
        self.histories = [colours.History.of(entrant.colours) for entrant in self.entrants]
        self.everybody = span(0, len(self.entrants))
        self.groups = sets_by(self.scores.__getitem__, self.places)
        self.plus_scorers = set_of(filter(self._has_plus_score, self.places))
        self.graphs = self._graphs()

    @property
    def places(self) -> range:
        return range(len(self.entrants))

    def numbers(self, places: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.entrants[place].number for place in places)

    def pairs(self, tables: Iterable[Table]) -> tuple[Pair, ...]:
        return tuple((self.entrants[one].number, self.entrants[other].number) for one, other in tables)

    def difference(self, one: int, other: int) -> int | None:
        """In rating, if both have one."""
        first, second = self.ratings[one], self.ratings[other]
        return None if first is None or second is None else abs(first - second)

    def harm(self, players: Table) -> int:
        return colours.harm(self.histories[players[0]], self.histories[players[1]])

    def level(self, one: int, other: int) -> int:
        """How many of the BARS must give way for these two to meet."""
        level = 0
        while not self.graphs[level][one] >> other & 1:
            level += 1
        return level

    def offence(self, players: Table) -> int:
        """The level as a weight to add up: no number of lesser offences outweighs a greater."""
        level = self.level(*players)
        return len(self.entrants) ** (level - 1) if level else 0

    def shortfall(self, players: int, level: int) -> int:
        """How many of the players are left over when they are paired among themselves."""
        return Matching(self.graphs[level], players).shortfall

    def lowest_level(self, players: int, start: int = 0) -> int:
        """The strictest level, from `start`, at which an even number of players can all be paired."""
        return next(level for level in range(start, len(self.graphs)) if not self.shortfall(players, level))

    def _has_plus_score(self, place: int) -> bool:
        entrant = self.entrants[place]
        plus = 2 * entrant.score - self.round_number + 1 if entrant.plus is None else entrant.plus
        return plus >= self.settings.team_threshold

    def _graphs(self) -> list[Graph]:
        teams: dict[object, list[int]] = defaultdict(list)
        for entrant in self.entrants:
            for team in entrant.teams:
                teams[team].append(entrant.number)
        numbers, anybody = self.numbers(self.places), complete_graph(len(self.entrants))
        met = ((entrant.number, opponent) for entrant in self.entrants for opponent in entrant.opponents)
        unmet = without(anybody, fellows_in(met, numbers))
        willing = without(unmet, fellows_in(self.settings.apart, numbers))
        return [without(willing, fellows_in(teams.values(), numbers)), willing, unmet, anybody]
