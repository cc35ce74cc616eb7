"""A round robin written out in advance for any turnout: its games in order, and its seats.

Latecomers change the numbers, but every game of round 1 keeps its place in the order. So a list of
results that was begun before they came is still right afterwards.
"""

from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from tablegen.event import Rules
from tablegen.pairing.round_robin.late_entry import admit
from tablegen.pairing.round_robin.long_table import Pair, facing, ghost_opponents
from tablegen.pairing.round_robin.tables import Round, schedule, table_size


class Latecomers(Enum):
    """How many joined at a time, during or after round 1."""

    NONE = ()
    ONE = (1,)
    TOGETHER = (2,)
    IN_TURN = (1, 1)


class Opening(NamedTuple):
    """`numbers` has the pairing number of each entrant, latecomers last. `rules` give the later rounds."""

    numbers: tuple[int, ...]
    rules: Rules
    first_round: Round


class Seating(NamedTuple):
    """Who sits on the near and the far side, from the end board along the table."""

    boards: Round
    rotates: bool  # Whether one move clockwise gives the next round.


def rounds(players: int, rules: Rules) -> list[Round]:
    """The table's rounds in board order, each with the ghost's game last."""
    return [tuple(sorted(games, key=lambda game: max(game) > players)) for games in schedule(players, rules)]


def opening(players: int, latecomers: Latecomers, rules: Rules) -> Opening:
    """Round 1 as it was posted for that many `players`, followed by the game that latecomers add."""
    numbers, games = tuple(range(1, players + 1)), rounds(players, rules)[0]
    for count in latecomers.value:
        new, rules = admit(len(numbers), count, rules)
        table = schedule(len(new), rules)[0]
        game_of = {player: game for game in table for player in game}
        kept = [game_of[new[min(game) - 1]] for game in games]
        games = (*kept, *(game for game in table if game not in kept))
        numbers = (*(new[number - 1] for number in numbers), *new[len(numbers) :])
    return Opening(numbers, rules, games)


def seating(players: int, rules: Rules) -> list[Seating]:
    """Each round along the long table. A table that is no rotation is seated in board order."""
    size, games = table_size(players), rounds(players, rules)
    chairs = ghost_opponents(size, rules.system)
    turns = [((chairs[moves], size), *facing(chairs, moves)) for moves in range(size - 1)]
    moves_of = {frozenset(map(frozenset, boards)): moves for moves, boards in enumerate(turns)}
    moves = [moves_of.get(frozenset(map(frozenset, own)), -1) for own in games]
    if -1 in moves or len({_board_numbers(turns[at], own) for at, own in zip(moves, games, strict=True)}) > 1:
        return [Seating(own, False) for own in games]
    return [Seating(turns[now], then == (now + 1) % len(turns)) for now, then in pairwise([*moves, -1])]


def _board_numbers(boards: tuple[Pair, ...], games: Round) -> tuple[int, ...]:
    order = [frozenset(game) for game in games]
    return tuple(order.index(frozenset(board)) for board in boards)
