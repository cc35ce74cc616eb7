"""The players or teams who compete for prizes, and which prize outranks which."""

from typing import NamedTuple

from tablegen.event.who import Band, Who


class Contender(NamedTuple):
    """A player or team who can win prizes, which are known by their index in the section's list.

    Contenders come best first. Those with the same `score` are tied for cash, and those with the same
    `place` on every tie-break too. `limit` is the most that the event pays this one, in cents.
    """

    score: float
    place: int
    qualifies: frozenset[int]
    limit: int | None = None


def class_rank(who: Who) -> tuple[int, int]:
    """Lowest for a place prize, then the higher rating class, then other groups (US Chess 32B4)."""
    if not who.clauses:
        return 0, 0
    bands = [each for each in who.conditions if isinstance(each, Band)]
    return (2, 0) if who.comparisons else (1, -max(band.most for band in bands))
