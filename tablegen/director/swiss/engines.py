"""What a set of Swiss pairing rules has to provide. A system's record names the module that does."""

from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from tablegen.event import Game, Section
from tablegen.event.swiss_rules import VirtualPoints

if TYPE_CHECKING:
    from tablegen.pairing.swiss.cards import Card


class Engine(Protocol):
    """A module that decides who meets whom, with which colours. The caller does entries, byes and boards."""

    EXPLANATION: str  # The module under `handouts` that makes the sheet for --explain.

    def pair(
        self, section: Section, round: int, cards: Mapping[int, "Card"], present: Collection[int]
    ) -> tuple[Sequence[tuple[int, int]], int | None]:
        """Pair the ids `present`: White and Black of each game, and the odd player. Or raise NoPairingError.

        `cards` has everybody's history, and counts games booked for later rounds among the opponents.
        Scores include any virtual points. Those in one of `kept_apart.groups` meet only if they must.
        """

    def virtual_points(self, section: Section, starters: Sequence[int]) -> tuple[VirtualPoints, ...]:
        """What `--accelerate` gives a top group, from the pairing numbers of round 1. Or TablegenError."""

    def obstacle(self, cards: Sequence["Card"]) -> str:
        """Why these players cannot be paired, to complete "No pairing of round 4 avoids ..."."""

    def why_not_apart(self, section: Section, game: Game) -> str:
        """A sentence on why it made this game, between two who were to be kept apart."""


def engine_of(section: Section) -> Engine:
    return cast(Engine, import_module(section.traits.engine))
