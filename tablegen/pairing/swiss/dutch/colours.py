"""Who has White in a pair (C.04.3, article 5)."""

from enum import StrEnum
from typing import NamedTuple

from tablegen.event import Colour
from tablegen.pairing.swiss.cards import Card, last_difference


class Ground(StrEnum):
    """The rule that settled the colours. The values are its article."""

    BOTH_GRANTED = "5.2.1"
    STRONGER = "5.2.2"
    LAST_DIFFERENCE = "5.2.3"
    HIGHER_RANKED = "5.2.4"
    LOT = "5.2.5"


class Allocation(NamedTuple):
    """The higher-ranked player's colour. With `LAST_DIFFERENCE`, how many games ago that was."""

    colour: Colour
    ground: Ground
    games_ago: int = 0


def allocate(higher: Card, lower: Card, by_lot: Colour) -> Allocation:
    """Decide the colours of a pair.

    `by_lot` is what the higher-ranked player gets if neither has played a game yet.
    """
    ours, theirs = higher.preference, lower.preference
    if ours.colour is None:
        if theirs.colour is None:
            return Allocation(by_lot, Ground.LOT)
        return Allocation(theirs.colour.other, Ground.BOTH_GRANTED)
    if ours.colour is not theirs.colour:
        return Allocation(ours.colour, Ground.BOTH_GRANTED)

    # Between two absolute preferences, the wider colour difference is the stronger.
    our_claim, their_claim = (ours.strength, ours.imbalance), (theirs.strength, theirs.imbalance)
    if our_claim != their_claim:
        return Allocation(ours.colour if our_claim > their_claim else ours.colour.other, Ground.STRONGER)

    if games_ago := last_difference(higher.colours, lower.colours):
        return Allocation(lower.colours[-games_ago], Ground.LAST_DIFFERENCE, games_ago)
    return Allocation(ours.colour, Ground.HIGHER_RANKED)
