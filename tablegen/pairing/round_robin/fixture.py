"""A game as rescheduling sees it."""

from typing import NamedTuple


class Fixture(NamedTuple):
    """A game while it is being scheduled.

    `round` is 0 until it has one. A `fixed` game keeps its round and its colours.
    """

    round: int
    white: int
    black: int
    fixed: bool = False

    def reversed(self) -> "Fixture":
        return self._replace(white=self.black, black=self.white)
