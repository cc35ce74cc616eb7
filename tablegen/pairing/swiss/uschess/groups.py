"""The pairing before colours are looked at: score groups from the top, each in two halves (29B to 29D)."""

from tablegen.pairing.swiss.matching.graphs import first, members
from tablegen.pairing.swiss.uschess.drops import choose_drops, dropping_order, possible_opponents
from tablegen.pairing.swiss.uschess.field import BARS, RankedField, Table, table
from tablegen.pairing.swiss.uschess.outcome import Rule, Switch, SwitchKind
from tablegen.pairing.swiss.uschess.separation import separate
from tablegen.pairing.swiss.uschess.team_mates import NEAREST_GROUP, part_the_rest


def pair_groups(field: RankedField, players: int) -> tuple[list[Table], list[Switch]]:
    """Pair an even number of players, with a switch for each departure from the natural order."""
    tables: list[Table] = []
    switches: list[Switch] = []
    arrivals, below = 0, players
    for group in filter(None, (group & players for group in field.groups)):
        # A group on a plus score is kept whole, whichever team-mates then meet (28N1).
        level = field.lowest_level(arrivals | below, start=1 if group & field.plus_scorers else 0)
        below ^= group
        drops = choose_drops(field, group, arrivals, below, level)
        switches += _change_of_odd_player(field, group, arrivals, drops)
        tables += _pair_bracket(field, group & ~drops, arrivals & ~drops, switches)
        arrivals = drops
    switches += separate(field, tables, least=2)
    upper = [each for each in tables if field.plus_scorers >> each[0] & 1]
    lower = [each for each in tables if not field.plus_scorers >> each[0] & 1]
    switches += separate(field, lower, widest_gap=NEAREST_GROUP)
    tables = upper + lower
    switches += part_the_rest(field, tables)
    return tables, switches


def _change_of_odd_player(field: RankedField, group: int, arrivals: int, drops: int) -> list[Switch]:
    natural, actual = dropping_order(field, group, arrivals)[0], first(drops)
    if drops.bit_count() != 1 or actual == natural:
        return []
    cost = field.difference(natural, actual)
    return [Switch(Rule.OTHER_ODD_PLAYER, SwitchKind.ODD_PLAYER, field.numbers((natural, actual)), cost)]


def _pair_bracket(field: RankedField, group: int, arrivals: int, switches: list[Switch]) -> list[Table]:
    """Give each arrival the highest opponent possible, and pair the rest in halves."""
    waiting = group | arrivals
    level = field.lowest_level(waiting)
    tables = []
    while waiting & arrivals:
        player = first(waiting)
        waiting ^= 1 << player
        possible = possible_opponents(field.graphs[level], player, waiting | 1 << player)
        opponent = min(members(possible), key=lambda each: (arrivals >> each & 1, field.level(player, each)))
        if waiting & group and (natural := first(waiting & group)) != opponent:
            switches.append(_change_of_opponent(field, player, natural, opponent))
        tables.append(table(player, opponent))
        waiting ^= 1 << opponent
    rest = members(waiting)
    halves = list(zip(rest[: len(rest) // 2], rest[len(rest) // 2 :], strict=True))
    switches += separate(field, halves)
    tables += halves
    switches += separate(field, tables)
    return tables


def _change_of_opponent(field: RankedField, player: int, natural: int, actual: int) -> Switch:
    level = field.level(player, natural)
    return Switch(
        BARS[level - 1] if level else Rule.OTHER_ODD_PLAYER,
        SwitchKind.OPPONENT,
        field.numbers((natural, actual)),
        field.difference(natural, actual),
        sake=field.numbers((player, natural)) if level else (),
        before=field.pairs([(player, natural)]),
        after=field.pairs([(player, actual)]),
    )
