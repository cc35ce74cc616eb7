"""What a director's step gives back."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Step(NamedTuple, Generic[T]):
    """The event or section afterwards, and sentences that say what was done or is worth knowing."""

    after: T
    notices: tuple[str, ...] = ()

    def then(self, following: Callable[[T], "Step[T]"]) -> "Step[T]":
        """The outcome of one more step, with the notices of both."""
        step = following(self.after)
        return Step(step.after, self.notices + step.notices)

    def saying(self, *notices: str) -> "Step[T]":
        """The same outcome, with these notices after its own."""
        return Step(self.after, self.notices + notices)
