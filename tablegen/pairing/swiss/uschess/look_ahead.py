"""Switches that give more players their due colours, within the rating limits (29E5, 29E6a).

Only a switch that leaves its two boards better off together is made, so a conflict is never just moved.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from tablegen.pairing.swiss.uschess.bye import claim
from tablegen.pairing.swiss.uschess.colours import THIRD_IN_A_ROW, UNEVEN, priority
from tablegen.pairing.swiss.uschess.field import RankedField, Table, table
from tablegen.pairing.swiss.uschess.outcome import Rule, Switch, SwitchKind
from tablegen.pairing.swiss.uschess.trades import Trade, readings, rematches


def rule_and_limit(field: RankedField, gain: int) -> tuple[Rule, int | None]:
    """Going by the gravest harm that a switch lessens. It may add a little of the lesser ones."""
    if gain > THIRD_IN_A_ROW // 2:
        return Rule.THREE_IN_A_ROW, None
    if gain > UNEVEN // 2:
        return Rule.EQUALISATION, field.settings.equalisation_limit
    return Rule.ALTERNATION, field.settings.alternation_limit


class LookAhead:
    """The tables of a round while their colours are mended. `harms` has each with its harm."""

    def __init__(self, field: RankedField, tables: Iterable[Table]) -> None:
        self.field = field
        self.switches: list[Switch] = []
        self.harms: dict[Table, int] = {}
        self._by_score: dict[float, set[Table]] = defaultdict(set)
        self._queue: list[tuple[tuple[object, ...], int, int, Trade]] = []
        self._serial = count()
        for players in tables:
            self._seat(players)

    def mend(self) -> None:
        """Make the best switch until none is left: the most gain, a transposition within 80, the cheapest."""
        while self._queue:
            made = len(self.switches)
            while self._queue:
                *_, gain, trade = heappop(self._queue)
                if all(each in self.harms for each in trade.before) and not self._nearer_would_do(trade):
                    self._make(trade, gain)
            if len(self.switches) > made:
                # An odd player who was passed over for a nearer one may be the nearest now.
                for players in self.harms:
                    if self.field.scores[players[0]] != self.field.scores[players[1]]:
                        self._offer(players)

    def move_bye(self, bye: int) -> int:
        """Who has the bye once it has gone to a higher player of the same group to mend colours (28L2a)."""
        field, found = self.field, []
        own = claim(field, bye)
        for old in self._by_score[own.score]:
            for player, opponent in old, old[::-1]:
                new, cost = table(bye, opponent), field.difference(bye, player)
                gain = self.harms[old] - field.harm(new)
                if gain <= 0 or cost is None or player > bye or claim(field, player) != own:
                    continue
                limit = rule_and_limit(field, min(gain, UNEVEN))[1]
                if limit is not None and cost <= limit and field.offence(new) <= field.offence(old):
                    found.append((-gain, cost, -player, limit, old, new))
        if not found:
            return bye
        _, cost, rank, limit, old, new = min(found)
        players, sake = field.numbers((bye, -rank)), field.numbers(self._losers([old]))
        before, after = field.pairs([old]), field.pairs([new])
        self.switches.append(
            Switch(Rule.BYE_FOR_COLOUR, SwitchKind.BYE, players, cost, limit, sake, before, after)
        )
        self._unseat(old)
        self._seat(new)
        return -rank

    def _seat(self, players: Table) -> None:
        self.harms[players] = self.field.harm(players)
        self._offer(players)
        for place in players:
            self._by_score[self.field.scores[place]].add(players)

    def _unseat(self, players: Table) -> None:
        del self.harms[players]
        for place in players:
            self._by_score[self.field.scores[place]].discard(players)

    def _offer(self, players: Table) -> None:
        small = self.field.settings.alternation_limit
        for gain, trade in self._helpful(players):
            limit = rule_and_limit(self.field, gain)[1]
            if trade.unrated or trade.within(limit):
                cost, halves = trade.cost or 0, trade.kind is SwitchKind.INTERCHANGE
                order = -gain, halves or cost > small, cost, halves, trade.size, trade.players
                heappush(self._queue, (order, next(self._serial), gain, trade))

    def _helpful(self, players: Table) -> Iterator[tuple[int, Trade]]:
        """Each trade with this table that gains in colours, keeps the same scores meeting and is allowed."""
        field, harms, own = self.field, self.harms, self.harms[players]
        harm, offence = field.harm, field.offence
        for other in self._by_score[field.scores[players[0]]] | self._by_score[field.scores[players[1]]]:
            if not (both := own + harms[other]) or other == players:
                continue
            for after in rematches(players, other):
                gain = both - harm(after[0]) - harm(after[1])
                if gain > 0 and offence(after[0]) + offence(after[1]) <= offence(players) + offence(other):
                    for trade in readings(field, players, other, after):
                        if trade.kind is not SwitchKind.SCORE_GROUP and not self._drops_unrated(trade):
                            yield gain, trade

    def _drops_unrated(self, trade: Trade) -> bool:
        was, becomes = (self.field.ratings[place] for place in trade.players)
        return trade.kind is SwitchKind.ODD_PLAYER and becomes is None and was is not None

    def _nearer_would_do(self, trade: Trade) -> bool:
        """Only the nearest player who helps may drop instead. So the rulebook's fifth example comes out."""
        if trade.kind is not SwitchKind.ODD_PLAYER:
            return False
        odd = trade.players[0]
        return any(
            other.kind is SwitchKind.ODD_PLAYER
            and other.players[0] == odd
            and other.distance < trade.distance
            for _, other in self._helpful(next(each for each in trade.before if odd in each))
        )

    def _losers(self, tables: Iterable[Table]) -> Iterator[int]:
        histories = self.field.histories
        for higher, lower in tables:
            if self.field.harm((higher, lower)):
                yield lower if priority(histories[higher], histories[lower]).to_higher else higher

    def _make(self, trade: Trade, gain: int) -> None:
        rule, limit = rule_and_limit(self.field, gain)
        spared = set(self._losers(trade.before)) - set(self._losers(trade.after))
        self.switches.append(trade.switch(self.field, rule, sorted(spared), limit))
        for players in trade.before:
            self._unseat(players)
        for players in trade.after:
            self._seat(players)
