"""Two sides and the games that they play in a round, and following a game when it is moved."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Self

from tablegen.event.games import Game, GameRow


class Pairing(NamedTuple):
    """At least one game, all in one round between two players or teams, who have met `meeting - 1` times."""

    games: tuple[Game, ...]
    meeting: int = 1

    @property
    def id(self) -> str:
        """The two ids and which of their meetings this is, such as "3-7-1". It is unique in the event.

        New numbers, rounds, boards and colours leave it alone. Only moving one meeting of two sides past
        another of theirs exchanges the two ids, so nothing is stored or looked up by it: an edit names a game
        by its round and sides, and `follow_games` finds it again after a change.
        """
        return "-".join(map(str, (*sorted(self.pair), self.meeting)))

    @property
    def round(self) -> int:
        return self.games[0].round

    @property
    def board(self) -> int | None:
        return self.games[0].board

    @property
    def sides(self) -> tuple[int, int]:
        """White and Black of the first game."""
        return self.games[0].sides

    @property
    def pair(self) -> frozenset[int]:
        return self.games[0].pair

    def moved(self, round: int, board: int | None) -> Self:
        """The pairing with all its games in that round and on that board."""
        return self._replace(games=tuple(game._replace(round=round, board=board) for game in self.games))

    def reversed(self) -> Self:
        """The pairing with the colours of all its games exchanged. Each side keeps what it has scored."""
        return self._replace(games=tuple(game.reversed() for game in self.games))


def pairings_of(games: Iterable[Game]) -> list[Pairing]:
    """Gather games, given in round order, into pairings in the order of their first games."""
    gathered: dict[tuple[int, frozenset[int]], list[Game]] = {}
    for game in games:
        gathered.setdefault((game.round, game.pair), []).append(game)
    meetings: Counter[frozenset[int]] = Counter()
    pairings = []
    for (_, pair), own in gathered.items():
        meetings[pair] += 1
        pairings.append(Pairing(tuple(own), meeting=meetings[pair]))
    return pairings


_CLOSEST_FIRST: tuple[Callable[[GameRow], Hashable], ...] = (
    lambda row: (row.round, row.leg, row.sides),
    lambda row: (row.round, frozenset(row.sides)),
    lambda row: row.sides,
    lambda row: frozenset(row.sides),
)


def follow_games(before: Sequence[GameRow], after: Sequence[GameRow]) -> dict[int, int]:
    """For each position in `after` whose game or bye was there before, its position in `before`.

    It may have changed round, board or colours.
    """
    matched: dict[int, int] = {}
    old, new = list(range(len(before))), list(range(len(after)))
    for key in _CLOSEST_FIRST:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for position in old:
            waiting[key(before[position])].append(position)
        for position in new:
            if candidates := waiting.get(key(after[position])):
                matched[position] = candidates.popleft()
        old = sorted(position for left in waiting.values() for position in left)
        new = [position for position in new if position not in matched]
    return matched
