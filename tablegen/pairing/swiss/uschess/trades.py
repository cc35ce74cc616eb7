"""What it is called, and what it costs in rating points, when two boards trade players (29E5c to 29E5g)."""

from collections.abc import Iterable
from typing import NamedTuple

from tablegen.pairing.swiss.uschess.field import RankedField, Table, table
from tablegen.pairing.swiss.uschess.outcome import Rule, Switch, SwitchKind

Tables = tuple[Table, Table]


class Trade(NamedTuple):
    """Two players change places."""

    kind: SwitchKind
    players: tuple[int, int]
    cost: int | None  # The least of the rating differences that count, if any is known.
    unrated: tuple[int, int] | None  # The same trade seen as an unrated player's, which has no limit (29E5g).
    before: Tables
    after: Tables

    @property
    def distance(self) -> int:
        return abs(self.players[0] - self.players[1])

    @property
    def size(self) -> tuple[int, int, Tables, Tables]:
        """A sort key: the cheapest first, then the nearest in rank, then the highest boards."""
        return self.cost or 0, self.distance, self.before, self.after

    def within(self, limit: int | None) -> bool:
        return limit is None or (self.cost is not None and self.cost <= limit)

    def switch(self, field: RankedField, rule: Rule, sake: Iterable[int], limit: int | None = None) -> Switch:
        players, cost = self.players, self.cost
        if self.unrated and not self.within(limit):
            rule, players, cost, limit = Rule.UNRATED, self.unrated, None, None
        before, after = field.pairs(self.before), field.pairs(sorted(self.after))
        return Switch(
            rule, self.kind, field.numbers(players), cost, limit, field.numbers(sake), before, after
        )


def rematches(one: Table, other: Table) -> tuple[Tables, Tables]:
    """The two other ways to pair the players of two boards."""
    (a, b), (c, d) = one, other
    return (table(a, d), table(c, b)), (table(a, c), table(b, d))


def readings(field: RankedField, one: Table, other: Table, after: Tables) -> list[Trade]:
    """The ways to see a rematch as a trade. Where it keeps the same scores meeting, equal scores trade."""
    before = (a, b), (c, d) = min(one, other), max(one, other)
    scores = field.scores

    def either(kind: SwitchKind, *counted: tuple[int, int], exempt: int = 2) -> Trade:
        """The cheaper of two exchanges that come to the same. Only the first `exempt` can lift the limit."""
        gaps = {pair: field.difference(*pair) for pair in counted}
        known = {pair: gap for pair, gap in gaps.items() if gap is not None}
        players = min(known, key=known.__getitem__, default=counted[0])
        unrated = next((pair for pair in counted[:exempt] if pair not in known), None)
        return Trade(kind, players, gaps[players], unrated, before, after)

    crossed = table(a, d) in after
    swaps = ((b, d), (a, c)) if crossed else (table(b, c), (a, d))
    if crossed and scores[a] == scores[c] and scores[b] == scores[d]:
        return [either(SwitchKind.TRANSPOSITION, *swaps)]
    if scores[a] == scores[b] == scores[c] == scores[d]:
        return [either(SwitchKind.INTERCHANGE, *swaps, exempt=1)]
    opponent = {a: b, b: a, c: d, d: c}
    found = []
    for (x, y), rest in swaps, swaps[::-1]:
        if scores[x] == scores[y]:
            x, y = sorted((x, y), key=lambda place: scores[opponent[place]])
            if scores[opponent[x]] < scores[x]:
                found.append(either(SwitchKind.ODD_PLAYER, (x, y), rest, exempt=1)._replace(players=(x, y)))
            else:
                found.append(either(SwitchKind.OPPONENT, (y, x)))
    return found or [either(SwitchKind.SCORE_GROUP, *swaps)]
