"""A team: an entrant that has players of its own."""

from collections import namedtuple
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tablegen.event.players import Player

FIRST_MEMBER_ID = 100_001  # Clear of the ids of entrants, which count from 1.

if TYPE_CHECKING:
    _WithMembers = Player
else:
    # A named tuple cannot inherit fields, so Player's are repeated here, in their places, before the new one.
    class _WithMembers(namedtuple("Team", (*Player._fields, "members")), Player):
        __slots__ = ()


class Team(_WithMembers):
    """It is named, numbered and paired as a player is, has a `venue`, and has `members` in board order."""

    __slots__ = ()

    @classmethod
    def of(cls, entrant: Player, members: Iterable[Player] = ()) -> "Team":
        """The team that has the entrant's id, number, name and other details, and these members."""
        return cls._make((*entrant[: len(Player._fields)], tuple(members)))
