"""What only the rules of a Swiss hold: who is kept apart, and the virtual points that accelerate it."""

from collections.abc import Iterable
from typing import NamedTuple


class KeptApart(NamedTuple):
    """No two of these `players`, each a name or a pairing number, meet in these `rounds`, or ever."""

    players: tuple[str, ...]
    rounds: range | None = None


class VirtualPoints(NamedTuple):
    """In these rounds, those with these pairing numbers are paired as if they had so many points more."""

    numbers: range
    rounds: range
    points: float


def virtual_points_in(round: int, virtual: Iterable[VirtualPoints]) -> dict[int, float]:
    """The round's virtual points by pairing number. Of two entries for one player, the later counts."""
    return {each: entry.points for entry in virtual if round in entry.rounds for each in entry.numbers}
