"""Dividing cash prizes: one a player, pooled among those on the same score.

US Chess 32B, with 32C6 for limited prizes; and the Hort system. The rules leave open whether a part of a tie
leaves the pool before or after ceilings are applied. Here it is before, which gives every published example.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, islice
from typing import NamedTuple

from tablegen.event import Sharing
from tablegen.event.prizes import Prize
from tablegen.scoring.prizes.contenders import Contender, class_rank

_MOST_PARTS = 500  # Of one tie, the simplest first. It takes ten overlapping groups in a tie to have more.


class Sum(NamedTuple):
    """A prize, or what is `passed_on` from it because its winner may not take so much."""

    prize: int
    cents: int
    passed_on: bool = False


class Share(NamedTuple):
    """What one contender gets from a `pool` that `among` share.

    `ceiling` is the most that they could have won alone, or less if they are `limited`, and `held` says
    that it cut their share. Those who were held took `taken_by_held` in all, and `free` were not.
    `own` is the prize of their own place, under Hort. An `odd_cent` is included in `cents`.
    """

    cents: int
    pool: tuple[Sum, ...]
    among: int
    ceiling: int
    held: bool
    limited: bool
    taken_by_held: int
    free: int
    own: Fraction
    odd_cent: bool


class Division(NamedTuple):
    """`shares` are by the contenders' indexes. `excess` is what limits set free, whoever then won it."""

    shares: Mapping[int, Share]
    unpaid: tuple[Sum, ...]
    excess: tuple[Sum, ...]


Tie = Mapping[int, Contender]


def divide(prizes: Sequence[Prize], contenders: Sequence[Contender], sharing: Sharing) -> Division:
    """Go down the scores, paying each tie from the prizes that are left."""
    left = [Sum(index, prize.cents) for index, prize in enumerate(prizes) if prize.cents]
    shares: dict[int, Share] = {}
    excess = []
    by_place = sharing is Sharing.TIEBREAKS
    for _, level in groupby(enumerate(contenders), lambda each: each[1].place if by_place else each[1].score):
        tie = dict(level)
        passed_on = []
        left.sort(key=lambda each: (-each.cents, class_rank(prizes[each.prize].who), each.prize))
        while tie := {at: each for at, each in tie.items() if _best_for(each, left)}:
            part, pool = _next_to_pay(tie, left, sharing)
            paid = _shared(part, pool, left, sharing)
            shares |= paid
            if over := _total(pool) - sum(share.cents for share in paid.values()):
                limited = [each for each in part.values() if each.limit is not None]
                kind = next(each for each in pool if any(each.prize in one.qualifies for one in limited))
                most = prizes[kind.prize].cents  # Or the next player could win more than the prize itself.
                parts = [most] * (over // most) + [over % most]
                passed_on += [Sum(kind.prize, cents, passed_on=True) for cents in parts if cents]
            for each in pool:
                left.remove(each)
            tie = {at: each for at, each in tie.items() if at not in part}
        left += passed_on
        excess += passed_on
    return Division(shares, tuple(sorted(left)), tuple(excess))


def _total(pool: Sequence[Sum]) -> int:
    return sum(each.cents for each in pool)


def _best_for(contender: Contender, left: Sequence[Sum]) -> int:
    return next((each.cents for each in left if each.prize in contender.qualifies), 0)


def _next_to_pay(tie: Tie, left: Sequence[Sum], sharing: Sharing) -> tuple[Tie, list[Sum]]:
    """The whole tie and its pool, or the part of it that does best on prizes which the rest cannot win."""
    can_win = {each: frozenset(at for at in tie if each.prize in tie[at].qualifies) for each in left}
    best, best_pool = tie, _pool(tie, left)
    by_staying = _before_ceilings(_total(best_pool), _own_prizes(tie, best_pool, sharing))
    least = min(by_staying.values())
    tempting = [can_win[each] for each in left if each.cents > least]
    for members in islice(_parts(tempting, list(can_win.values())), _MOST_PARTS):
        part = {at: each for at, each in tie.items() if at in members}
        pool = _pool(part, [each for each in left if can_win[each] <= members])
        gains = _total(pool) > sum(by_staying[at] for at in part)
        if gains and (best is tie or _total(pool) * len(best) > _total(best_pool) * len(part)):
            best, best_pool = part, pool
    return best, best_pool


def _parts(seeds: Sequence[frozenset[int]], groups: Sequence[frozenset[int]]) -> Iterator[frozenset[int]]:
    """Each seed, and what it grows into by taking in groups that overlap it. Separate ones gain nothing."""
    queue = [each for each in dict.fromkeys(seeds) if each]
    seen, groups = set(queue), list(dict.fromkeys(groups))
    for part in queue:
        yield part
        for group in groups:
            if part & group and (larger := part | group) not in seen:
                seen.add(larger)
                queue.append(larger)


def _pool(tie: Tie, left: Sequence[Sum]) -> list[Sum]:
    """From the largest down, each prize that leaves all those taken able to go to different contenders."""
    holders: dict[int, Sum] = {}
    return [each for each in left if len(holders) < len(tie) and _seat(each, tie, holders, set())]


def _seat(prize: Sum, tie: Tie, holders: dict[int, Sum], tried: set[int]) -> bool:
    """Find the prize a holder, moving other prizes along if need be."""
    able = [at for at, each in tie.items() if prize.prize in each.qualifies and at not in tried]
    tried.update(able)
    free = next((at for at in able if at not in holders), None)
    if free is None:
        free = next((at for at in able if _seat(holders[at], tie, holders, tried)), None)
    if free is not None:
        holders[free] = prize
    return free is not None


def _before_ceilings(cents: int, own: Mapping[int, Fraction]) -> dict[int, Fraction]:
    """Each keeps half of their `own` prize, and the rest of the cents is shared equally."""
    even = (cents - sum(own.values()) / Fraction(2)) / len(own)
    return {at: prize / 2 + even for at, prize in own.items()}


def _own_prizes(tie: Tie, pool: Sequence[Sum], sharing: Sharing) -> dict[int, Fraction]:
    """Under Hort, the pool's amounts, largest first, by tie-break. Those still level get their average."""
    if sharing is not Sharing.HORT:
        return dict.fromkeys(tie, Fraction(0))
    amounts = iter(each.cents for each in pool)
    own: dict[int, Fraction] = {}
    for _, level in groupby(tie, lambda at: tie[at].place):
        cents = {at: next(amounts, 0) for at in level}
        own |= dict.fromkeys(cents, Fraction(sum(cents.values()), len(cents)))
    return own


def _shared(tie: Tie, pool: Sequence[Sum], left: Sequence[Sum], sharing: Sharing) -> dict[int, Share]:
    """Hold each to their ceiling and share the rest. Odd cents go to the first by tie-break."""
    own = _own_prizes(tie, pool, sharing)
    ceilings = {at: _best_for(each, left) for at, each in tie.items()}
    ceilings |= {at: min(ceilings[at], each.limit) for at, each in tie.items() if each.limit is not None}
    free, taken = list(tie), 0
    exact: dict[int, Fraction] = {}
    while free:
        exact = _before_ceilings(_total(pool) - taken, {at: own[at] for at in free})
        over = [at for at in free if exact[at] > ceilings[at]]
        if not over:
            break
        taken += sum(ceilings[at] for at in over)
        free = [at for at in free if at not in over]
    cents = ceilings | {at: int(exact[at]) for at in free}
    odd = _total(pool) - sum(cents.values()) if free else 0
    lucky = [at for at in free if exact[at] != cents[at]][:odd]
    return {
        at: Share(
            cents[at] + (at in lucky),
            tuple(pool),
            len(tie),
            ceilings[at],
            at not in free,
            ceilings[at] < _best_for(tie[at], left),
            taken,
            len(free),
            own[at],
            at in lucky,
        )
        for at in tie
    }
