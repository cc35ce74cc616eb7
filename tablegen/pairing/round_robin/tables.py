"""Round-robin tables, in pairing numbers.

Berger is FIDE's table (Handbook C.05 Annex 1), Crenshaw-Berger is US Chess's (rulebook, chapter 12), and
Porter-Berger is Warren Porter's. In an odd field the highest number is the ghost, whose opponent is free.
"""

from tablegen.event import BoardOrder, Rules, System
from tablegen.pairing.round_robin.long_table import Pair, rotation
from tablegen.systems import traits_of

Round = tuple[Pair, ...]

# The US rulebook's two smallest tables do not follow the rotation that makes its larger ones.
_RULEBOOK: dict[int, tuple[Round, ...]] = {
    4: (((1, 4), (2, 3)), ((3, 1), (4, 2)), ((1, 2), (3, 4))),
    6: (
        ((3, 6), (5, 4), (1, 2)),
        ((2, 6), (4, 1), (3, 5)),
        ((6, 5), (1, 3), (4, 2)),
        ((6, 4), (5, 1), (2, 3)),
        ((1, 6), (2, 5), (3, 4)),
    ),
}


def table_size(players: int) -> int:
    """The field rounded up to even."""
    return players + players % 2


def cycle_length(players: int) -> int:
    """The rounds in which everybody meets everybody once."""
    return table_size(players) - 1


def order_of(rules: Rules) -> BoardOrder:
    """The board order asked for, or the one in which the table is published."""
    table = rules.traits.table
    return rules.order or (table.order if table else BoardOrder.SEQUENTIAL)


def schedule(players: int, rules: Rules) -> tuple[Round, ...]:
    """Each round's games in board order, White first, the ghost's game included."""
    order = order_of(rules)
    first = _cycle(players, rules.system, order)
    if rules.reverse_colours:
        first = [_turned(games) for games in first]
    second = [_turned(games) for games in first] if rules.double else []
    if order is BoardOrder.BALANCED and players % 2 == 0:
        # Everyone is short of one game on some board. Moving along by one makes it another board.
        second = [games[1:] + games[:1] for games in second]
    rounds = _joined(first, second, players, rules.system) if second and rules.swap else first + second
    if order is BoardOrder.MIN_MOVES:
        # With the even rounds backwards, one player at each board stays there.
        rounds = [games[::-1] if index % 2 else games for index, games in enumerate(rounds)]
    return tuple(rounds)


def first_round(players: int, rules: Rules) -> Round:
    """Round 1 from left to right along the long table, whatever the board order."""
    size = table_size(players)
    games = _RULEBOOK[size][0] if _in_rulebook(size, rules.system) else rotation(size, rules.system, 0)
    return _turned(games) if rules.reverse_colours else games


def _cycle(players: int, system: System, order: BoardOrder) -> list[Round]:
    size = table_size(players)
    if _in_rulebook(size, system):
        rounds = list(_RULEBOOK[size])
    else:
        rounds = [rotation(size, system, index) for index in range(size - 1)]
        if order is not BoardOrder.BOARDS:
            rounds = [_sequential(games) for games in rounds]
    if order is BoardOrder.BALANCED:
        from tablegen.pairing.round_robin.balanced_boards import balanced

        return balanced(rounds, players)
    return rounds


def _joined(first: list[Round], second: list[Round], players: int, system: System) -> list[Round]:
    """Both cycles, in an order that gives nobody one colour three times running where they meet."""
    if players in (5, 6) and _in_rulebook(6, system):
        return first + second[::-1]
    if players % 2 or players == 2:
        return first + second
    if traits_of(system).has_fides_table:
        return [*first[:-2], first[-1], first[-2], *second]
    return [*first, second[1], second[0], *second[2:]]


def _in_rulebook(size: int, system: System) -> bool:
    return traits_of(system).runs_backwards and size in _RULEBOOK


def _turned(games: Round) -> Round:
    return tuple((black, white) for white, black in games)


def _sequential(games: Round) -> Round:
    """The long table's odd boards rightwards, then its even boards leftwards: FIDE's printed order."""
    return games[::2] + games[1::2][::-1]
