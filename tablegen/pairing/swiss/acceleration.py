"""Acceleration: FIDE's Baku method (C.04.7), and US Chess's added score (28R1)."""

from collections.abc import Sequence

from tablegen.event.swiss_rules import VirtualPoints


def baku(starters: Sequence[int], rounds: int, win: float) -> tuple[VirtualPoints, ...]:
    """The top group has a win's points for the first quarter of the rounds, then half that to halfway (1.4).

    `starters` are the pairing numbers of those paired in round 1, in order. The top group ends with their
    upper half, rounded up to an even number (1.2).
    """
    accelerated = (rounds + 1) // 2
    in_full = (accelerated + 1) // 2
    stages = (range(1, in_full + 1), win), (range(in_full + 1, accelerated + 1), win / 2)
    return tuple(VirtualPoints(_top_half(starters), stage, points) for stage, points in stages if stage)


def added_score(starters: Sequence[int], rounds: int | None, win: float) -> tuple[VirtualPoints, ...]:
    """The same top group has a win's points in rounds 1 and 2."""
    return (VirtualPoints(_top_half(starters), range(1, min(rounds or 2, 2) + 1), win),)


def _top_half(starters: Sequence[int]) -> range:
    return range(1, starters[: 2 * ((len(starters) + 3) // 4)][-1] + 1)
