"""What a US Chess rating report is made from. Text is as the director typed it."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from tablegen.event import Colour


class Rated(StrEnum):
    """A played game's result for one player, by its letter in the report."""

    WIN = "W"
    DRAW = "D"
    LOSS = "L"


class Unplayed(StrEnum):
    """A round that is not rated, by its letter in the report."""

    FORFEIT_WIN = "X"
    FORFEIT_LOSS = "F"
    FULL_POINT_BYE = "B"
    HALF_POINT_BYE = "H"
    NOT_PAIRED = "U"


class Played(NamedTuple):
    """A rated game, from one side."""

    outcome: Rated
    opponent: int  # Their `number`.
    colour: Colour | None


class ReportPlayer(NamedTuple):
    """A player and their games. Where a round has two games, each counts as a round."""

    number: int
    name: str  # Best as "Last, First".
    rounds: tuple[Played | Unplayed, ...]  # Those missing from the end count as not paired.
    member_id: str = ""
    rating: int | None = None
    state: str = ""
    expires: date | None = None

    def in_round(self, index: int) -> Played | Unplayed:
        return self.rounds[index] if index < len(self.rounds) else Unplayed.NOT_PAIRED


class ReportSection(NamedTuple):
    """A section of any individual system. Its dates are the event's unless it has its own."""

    name: str
    time_control: str
    players: tuple[ReportPlayer, ...]
    start: date | None = None
    end: date | None = None
    scholastic: bool = False

    @property
    def rounds(self) -> int:
        return max((len(player.rounds) for player in self.players), default=0)


class ReportEvent(NamedTuple):
    """An event, with what US Chess asks about it."""

    name: str
    start: date | None
    end: date | None
    city: str
    state: str
    zip_code: str
    affiliate_id: str
    director_id: str
    sections: tuple[ReportSection, ...]
    assistant_id: str = ""
