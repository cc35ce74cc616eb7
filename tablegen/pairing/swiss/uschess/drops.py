"""Who drops from a score group to the next (29D)."""

from collections.abc import Iterator
from itertools import combinations, islice

from tablegen.pairing.swiss.matching.graphs import Graph, Matching, first, members, set_of
from tablegen.pairing.swiss.uschess.field import RankedField

# The choices tried, times the players still to be paired. It covers every choice in a club's section.
_EFFORT = 30_000


def dropping_order(field: RankedField, group: int, arrivals: int) -> list[int]:
    """The lowest-rated first, then the unrated, and last those who have dropped into the group (29D1a)."""
    own = sorted(members(group), key=lambda place: (field.ratings[place] is None, -place))
    return own + sorted(members(arrivals), reverse=True)


def possible_opponents(graph: Graph, player: int, among: int) -> int:
    """Whom the player can meet so that the rest can still be paired. It must be possible to pair them all."""
    return graph[player] & Matching(graph, among ^ 1 << player).spare


def choose_drops(field: RankedField, group: int, arrivals: int, below: int, level: int) -> int:
    """As few players as leave the rest of the group, and everybody `below` with them, able to be paired.

    Of equally few, those are chosen who drop least far, break up the next group least, and then make the
    fewest team-mates meet.
    """
    bracket, graph = group | arrivals, field.graphs[level]
    if not below:
        return 0
    following = next(each & below for each in field.groups if each & below)

    def drawbacks(drops: int) -> tuple[int, ...]:
        odd = (drops | following).bit_count() % 2
        return (
            (drops & arrivals).bit_count(),
            sum(not graph[place] & following for place in members(drops)),
            field.shortfall(drops | following, level) - odd,
            field.shortfall(bracket ^ drops, 0),
            field.shortfall(drops | below, 0) if level else 0,
            field.shortfall(drops | following, 0) - odd,
        )

    best: tuple[tuple[int, ...], int] | None = None
    choices = _choices(graph, dropping_order(field, group, arrivals))
    for drops in islice(choices, _EFFORT // (bracket | below).bit_count()):
        if best and (not any(best[0]) or drops.bit_count() > best[1].bit_count()):
            break
        if field.shortfall(bracket ^ drops, level):
            continue
        found = drawbacks(drops)
        if (not best or found < best[0]) and not field.shortfall(drops | below, level):
            best = found, drops
    return best[1] if best else _left_over(graph, bracket, below)


def _choices(graph: Graph, order: list[int]) -> Iterator[int]:
    """Sets of players who might drop, the smallest first."""
    matching = Matching(graph, set_of(order))
    spare = matching.spare
    yield from map(set_of, combinations([place for place in order if spare >> place & 1], matching.shortfall))
    for size in range(matching.shortfall + 2, len(order) + 1, 2):
        yield from map(set_of, combinations(order, size))


def _left_over(graph: Graph, bracket: int, below: int) -> int:
    """Who remains when, from the top, each player who can is given an opponent in the group."""
    drops, waiting = 0, bracket
    while waiting:
        player = first(waiting)
        opponents = graph[player] & waiting
        opponents = opponents and opponents & possible_opponents(graph, player, waiting | drops | below)
        waiting ^= 1 << player
        if opponents:
            waiting ^= 1 << first(opponents)
        else:
            drops |= 1 << player
    return drops
