"""Handing out trophies: one a player, down the standings, and apart from the cash (US Chess 32F, 33D)."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegen.event.prizes import Prize
from tablegen.scoring.prizes.contenders import Contender, class_rank


class Handed(NamedTuple):
    """A trophy, and the contenders who have as good a claim to it. Only a play-off or a toss parts those."""

    prize: int
    level_with: tuple[int, ...]


def hand_out(prizes: Sequence[Prize], contenders: Sequence[Contender]) -> dict[int, Handed]:
    """Each winner's trophy, by the contender's index.

    The best is the one that comes with most cash, then one for a place, then the first in the list.
    But between two that are equally far down their classes, the higher class comes first.
    """
    ranks = _ranks_in_group(prizes, [index for index, prize in enumerate(prizes) if prize.trophy])
    cash_ranks = _ranks_in_group(prizes, [index for index, prize in enumerate(prizes) if prize.cents])
    cash = {(prizes[index].who.group, rank): prizes[index].cents for index, rank in cash_ranks.items()}
    worth = {at: prizes[at].cents or cash.get((prizes[at].who.group, rank), 0) for at, rank in ranks.items()}
    left = sorted(ranks, key=lambda index: (-worth[index], bool(prizes[index].who.clauses), index))
    won: dict[int, int] = {}
    for at, contender in enumerate(contenders):
        if open_to := [index for index in left if index in contender.qualifies]:
            first = open_to[0]
            alike = [each for each in open_to if (worth[each], ranks[each]) == (worth[first], ranks[first])]
            won[at] = min(alike, key=lambda index: class_rank(prizes[index].who))
            left.remove(won[at])

    def rivals(at: int, prize: int) -> tuple[int, ...]:
        return tuple(
            other
            for other, each in enumerate(contenders)
            if each.place == contenders[at].place
            and prize in each.qualifies
            and (prizes[won[other]] != prizes[prize] if other in won else True)
            and (other > at or won.get(other) in contenders[at].qualifies)
        )

    return {at: Handed(prize, rivals(at, prize)) for at, prize in won.items()}


def _ranks_in_group(prizes: Sequence[Prize], indexes: Sequence[int]) -> dict[int, int]:
    """For each of these prizes, how many of them come before it for the same group of players."""
    seen: dict[object, int] = {}
    ranks = {}
    for index in sorted(indexes, key=lambda index: -prizes[index].cents):
        group = prizes[index].who.group
        ranks[index] = seen[group] = seen.get(group, -1) + 1
    return ranks
