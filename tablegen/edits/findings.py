"""What the validation finds, and which player, game or setting it is about."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from tablegen.event import Game, GameRow


class Weight(Enum):
    MISTAKE = auto()
    DOUBT = auto()  # It looks like an accident, and is a mistake unless the director accepts it.
    NOTICE = auto()


class Cause(Enum):
    """What is wrong, for an interface that has its own remedy for it."""

    PLAYER_MISSING = auto()
    GAME_MISSING = auto()
    GAME_TWICE = auto()
    SEAT_TAKEN = auto()  # By a game that may be removed.
    MET_ALREADY = auto()
    NOT_SCHEDULED = auto()
    TOO_MANY_POINTS = auto()
    SETTING_UNUSED = auto()


class OfPlayer(NamedTuple):
    """A player by id, or with None the whole list. `part` is a field, such as `name`."""

    id: int | None
    part: str = ""


class OfGame(NamedTuple):
    """A game or bye, and its position in the changed section's `rows`. One that has gone has no position."""

    game: GameRow
    position: int | None
    part: str = ""


class OfBoard(NamedTuple):
    """A board of a match between teams. `part` is `home`, `away` or `result`."""

    match: Game
    board: int
    part: str


class OfMember(NamedTuple):
    """A player in a team's squad, both by id. `part` is a field, such as `name`."""

    team: int
    id: int
    part: str


class OfSetting(NamedTuple):
    field: str


Subject = OfPlayer | OfGame | OfBoard | OfMember | OfSetting


class Finding(NamedTuple):
    """`section` is a position in the event. The `remedy` suits any interface."""

    weight: Weight
    section: int
    subject: Subject
    problem: str
    remedy: str = ""
    cause: Cause | None = None


Pointer = Callable[[int, Subject], str]
"""How an interface points to a subject of a section within a sentence, such as "row 7"; or else ""."""


class Notes:
    """Where the checks of one section put their findings."""

    def __init__(self, found: list[Finding], section: int, pointer: Pointer) -> None:
        self._found, self._section, self._pointer = found, section, pointer

    def mistake(self, subject: Subject, problem: str, remedy: str, cause: Cause | None = None) -> None:
        self._found.append(Finding(Weight.MISTAKE, self._section, subject, problem, remedy, cause))

    def doubt(self, subject: Subject, problem: str, remedy: str, cause: Cause | None = None) -> None:
        self._found.append(Finding(Weight.DOUBT, self._section, subject, problem, remedy, cause))

    def notice(self, subject: Subject, news: str) -> None:
        self._found.append(Finding(Weight.NOTICE, self._section, subject, news))

    def where(self, subject: Subject) -> str:
        return self._pointer(self._section, subject)
