"""Switches that part players who have met, asked not to meet, or are team-mates. No rating limit applies."""

from collections.abc import Iterator
from math import inf

from tablegen.pairing.swiss.matching.graphs import Matching, Mates, set_of
from tablegen.pairing.swiss.uschess.field import BARS, RankedField, Table
from tablegen.pairing.swiss.uschess.outcome import Switch, SwitchKind
from tablegen.pairing.swiss.uschess.trades import Trade, readings, rematches

# A big team has too many trades to price them all. A trade with a nearer board nearly always costs less.
_TRADES_COMPARED = 24


def separate(
    field: RankedField, tables: list[Table], *, widest_gap: float = inf, least: int = 1
) -> list[Switch]:
    """Change the tables so that as few as can be are of the `least` level or worse.

    With a `widest_gap`, no two scores further apart than that are brought together.
    """
    switches: list[Switch] = []
    while True:
        barred = sorted((-level, each) for each in tables if (level := field.level(*each)) >= least)
        made = len(switches)
        for level, players in barred:
            if players in tables and (trade := _best_trade(field, tables, players, widest_gap)):
                for old, new in zip(trade.before, trade.after, strict=True):
                    tables[tables.index(old)] = new
                switches.append(trade.switch(field, BARS[-level - 1], players))
        if barred and len(switches) == made and widest_gap == inf:
            switches += _chains(field, tables, least)
        if len(switches) == made:
            return switches


def _best_trade(field: RankedField, tables: list[Table], barred: Table, widest_gap: float) -> Trade | None:
    """The trade that keeps scores closest, leaves the least offence, keeps the halves and costs least."""
    scores, own = field.scores, field.offence(barred)
    found = []
    for other in sorted(tables, key=lambda each: abs(each[0] - barred[0]) + abs(each[1] - barred[1]))[1:]:
        offence = own + field.offence(other)
        for after in rematches(barred, other):
            change = field.offence(after[0]) + field.offence(after[1]) - offence
            gaps = [scores[one] - scores[two] for one, two in after]
            if change < 0 and max(gaps) <= widest_gap:
                spread = sum(gap**2 for gap in gaps) - (scores[other[0]] - scores[other[1]]) ** 2
                trade = min(readings(field, barred, other, after), key=lambda each: each.size)
                found.append(
                    ((spread, max(change, -own), trade.kind is SwitchKind.INTERCHANGE, trade.size), trade)
                )
        if len(found) >= _TRADES_COMPARED:
            break
    return min(found, key=lambda each: each[0])[1] if found else None


def _chains(field: RankedField, tables: list[Table], least: int) -> list[Switch]:
    """Lessen the offence by changing several boards at once, if that can be done."""
    offence = sum(map(field.offence, tables))
    for better in _pairings_from(field, tables, least):
        if sum(map(field.offence, better)) < offence:
            return [chain(field, tables, better)]
    return []


def chain(field: RankedField, tables: list[Table], better: list[Table]) -> Switch:
    """Put the `better` tables in place of the `tables`, as one switch."""
    before, after = sorted(set(tables) - set(better)), sorted(set(better) - set(tables))
    worst = max(before, key=field.offence)
    tables[:] = better
    moved = field.numbers(sorted(place for players in before for place in players))
    rule, sake = BARS[field.level(*worst) - 1], field.numbers(worst)
    return Switch(rule, SwitchKind.CHAIN, moved, None, None, sake, field.pairs(before), field.pairs(after))


def _pairings_from(field: RankedField, tables: list[Table], least: int) -> Iterator[list[Table]]:
    """For each level, the most boards that it allows, with those left over paired as leniently as need be."""
    everybody = set_of(place for players in tables for place in players)
    for strictest in range(least - 1, len(BARS)):
        mate: Mates = {place: other for one, two in tables for place, other in ((one, two), (two, one))}
        for graph in field.graphs[strictest:]:
            mate = Matching(graph, everybody, mate).mate
        yield [(one, other) for one, other in mate.items() if one < other]
