"""Who is due which colour, who gets it, and how badly the other player fares (29E3 to 29E5)."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegen.event import Colour
from tablegen.pairing.swiss.cards import colour_difference
from tablegen.pairing.swiss.uschess.outcome import ColourReason

# Harms are added up over two boards, where no number of lesser ones outweighs a greater.
CONFLICT, UNEVEN, THIRD_IN_A_ROW = 1, 8, 64


class History(NamedTuple):
    """A player's colours so far."""

    rounds: tuple[Colour | None, ...]
    due: Colour | None
    imbalance: int
    harm: int  # Of missing the due colour.

    @classmethod
    def of(cls, rounds: Sequence[Colour | None]) -> "History":
        played = [colour for colour in rounds if colour]
        if not played:
            return cls(tuple(rounds), None, 0, 0)
        lead = colour_difference(played)
        undue = played[-1] if not lead else Colour.WHITE if lead > 0 else Colour.BLACK
        harm = CONFLICT + UNEVEN * bool(lead) + THIRD_IN_A_ROW * (played[-2:] == [undue, undue])
        return cls(tuple(rounds), undue.other, abs(lead), harm)


class Priority(NamedTuple):
    """Which of two players who are due the same colour gets it."""

    to_higher: bool
    reason: ColourReason
    deciding_round: int | None = None


def priority(higher: History, lower: History) -> Priority:
    """The five tests of 29E4. Histories are compared round by round, gaps included."""
    if higher.imbalance != lower.imbalance:
        both = higher.imbalance and lower.imbalance
        reason = ColourReason.MORE_UNEVEN if both else ColourReason.UNEVEN
        return Priority(higher.imbalance > lower.imbalance, reason)
    for number in range(len(higher.rounds), 0, -1):
        one, other = higher.rounds[number - 1], lower.rounds[number - 1]
        if one is not other:
            last = number == len(higher.rounds) and one and other
            reason = ColourReason.LAST_ROUND if last else ColourReason.EARLIER_ROUND
            return Priority(one is not higher.due if one else other is higher.due, reason, number)
    return Priority(True, ColourReason.RANK)


def harm(higher: History, lower: History) -> int:
    """What it costs in colours to pair these two: 0 unless one must miss their due."""
    if higher.due is not lower.due:
        return 0
    if higher.harm == lower.harm:
        return higher.harm
    return lower.harm if priority(higher, lower).to_higher else higher.harm
