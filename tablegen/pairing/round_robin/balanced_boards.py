"""The balanced board order, in which nobody plays on one board more than twice in a cycle."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from tablegen.pairing.round_robin.long_table import Pair

_Players = tuple[int, ...]
_Game = TypeVar("_Game", bound=_Players)

_EXCHANGES_TRIED = 24_000
_TABU = 8
# The fields that the mirrored search solves. In larger ones it does worse than the plain search.
_MIRRORED = (10, 16, 22, 28)
# What one more game on a board costs a player who has had so many there. They add up to the excess squared.
_COST = (0, 0, *range(1, 400, 2))


def balanced(rounds: Sequence[tuple[Pair, ...]], players: int) -> list[tuple[Pair, ...]]:
    """One sequential cycle, rearranged so that nobody plays more than twice on a board, if that is found.

    An odd field is like that already. In an even one the highest number must leave board 1, and the
    exchange of Haselgrove and Leech does the rest unless 3 divides the number of rounds. What is left
    after that goes to a search of fixed length.
    """
    boards = [[game for game in games if max(game) <= players] for games in rounds]
    if players % 2 == 0:
        for games in boards:
            distance = 2 * min(games[0]) % len(rounds)
            other = min(distance, len(rounds) - distance)
            games[0], games[other] = games[other], games[0]
    if players in _MIRRORED:
        boards = _spread_in_mirror(boards, players)
    else:
        _spread(boards, _EXCHANGES_TRIED)
    return [
        (*(game for game in games if max(game) > players), *real)
        for games, real in zip(rounds, boards, strict=True)
    ]


def _spread_in_mirror(rounds: list[list[Pair]], players: int) -> list[list[Pair]]:
    """Halve the search: a table stays the same when each number k is exchanged with `players` - 1 - k.

    So two rounds that mirror each other can share an arrangement, and two such players count as one. The
    two highest numbers mirror themselves: each of their games is two visits, so one fills a board.
    """
    cycle = players - 1

    def folded(game: Pair) -> _Players:
        return tuple(sorted({each if each >= cycle else min(each, cycle - each) for each in game}))

    def key(games: list[Pair]) -> _Players:
        return next(folded(game) for game in games if players in game)

    halves = {key(games): [folded(game) for game in games] for games in sorted(rounds, key=key)}
    _spread(list(halves.values()), 4 * _EXCHANGES_TRIED, twice=(cycle, players))
    return [sorted(games, key=lambda game: halves[key(games)].index(folded(game))) for games in rounds]


def _spread(rounds: list[list[_Game]], exchanges: int, twice: Sequence[int] = ()) -> None:
    """Tabu search: take a game off an overused board, by the best exchange in its round not tried lately."""
    chance = Random(0).random
    boards = range(len(rounds[0]))
    visits = Counter((player, board) for games in rounds for board in boards for player in games[board])
    visits.update((player, board) for player in twice for board in boards)
    overused = {place for place, count in visits.items() if count > 2}
    barred: dict[tuple[_Players, int], int] = {}
    cost = least = sum((visits[place] - 2) ** 2 for place in overused)
    best = [list(games) for games in rounds]

    def extra(game: _Players, other: _Players, old: int, new: int) -> int:
        moving = (player for player in game if player not in other)
        return sum(_COST[visits[player, new]] - _COST[visits[player, old] - 1] for player in moving)

    def change_by(games: list[_Game], old: int, new: int) -> int:
        return extra(games[old], games[new], old, new) + extra(games[new], games[old], new, old)

    for step in range(exchanges // len(boards) if len(boards) > 1 else 0):
        if not overused:
            break
        player, old = max(sorted(overused), key=lambda place: visits[place] + chance())
        choices = [
            (change_by(games, old, new), chance(), round, new)
            for round, games in enumerate(rounds)
            if player in games[old]
            for new in boards
            if new != old and barred.get((games[old], new), 0) <= step
        ]
        if not choices:
            continue
        change, _, round, new = min(choices)
        games = rounds[round]
        for source, target in ((old, new), (new, old)):
            barred[games[source], source] = step + 2 + int(chance() * _TABU)
            for each in games[source]:
                visits[each, source] -= 1
                visits[each, target] += 1
        games[old], games[new] = games[new], games[old]
        touched = {(each, board) for each in games[old] + games[new] for board in (old, new)}
        overused = (overused - touched) | {place for place in touched if visits[place] > 2}
        cost += change
        if cost < least:
            least, best = cost, [list(games) for games in rounds]
    for games, arrangement in zip(rounds, best, strict=True):
        games[:] = arrangement
