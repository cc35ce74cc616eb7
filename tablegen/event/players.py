"""Who is entered."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from tablegen.event.declared import Declared
from tablegen.event.requested_byes import kinds_of
from tablegen.event.results import ByeKind

FIDE = "FIDE"
US_CHESS = "US Chess"


class Draw(NamedTuple):
    """A place in the table with which a round robin started: a number, and which way the colours went."""

    number: int
    reverse_colours: bool


class Player(NamedTuple):
    """A player, or a team in a league.

    `id` is unique in the event and never changes; games refer to it. `number` is the pairing number
    within the section, and 0 until one is given. `name` is empty on a blank sheet. `rating` is the one
    that is used and printed, and `second_rating` the other; `as_entered` has the main one first again.
    `section` is what the entry list asked for.

    Each rating and ID has the list that it belongs to: `FIDE`, `US_CHESS`, or any other name, such as
    "ECF", "national" or "FIDE rapid". It is empty where nobody said.
    """

    id: int
    number: int = 0
    name: str = ""
    rating: int | None = None
    second_rating: int | None = None
    title: str = ""
    federation: str = ""
    club: str = ""  # Also the team in a Scheveningen match.
    member_id: str = ""
    venue: str = ""
    section: str = ""
    byes: tuple[int, ...] = ()  # Rounds in which a bye is requested. `requests` has their kinds.
    withdrawn_after: int | None = None
    rating_list: str = ""
    second_rating_list: str = ""
    id_list: str = ""
    second_id: str = ""
    second_id_list: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # Further (heading, text) pairs. Private: never print them all.
    ratings_exchanged: bool = False  # The numbering uses the rating that was entered as the second.
    house: bool = False  # Plays only to spare someone the bye, and takes no place. The games are rated.
    substitute_for: int | None = None  # The id of the player whose games this one takes over.
    from_round: int | None = None  # A substitute's first round.
    penalty: float | None = None  # Points that the arbiter has taken off.
    bonus: float | None = None
    adjusted_in: int | None = None  # The round after which the penalty or bonus counts for pairing too.
    play_off: int | None = None  # The place taken in a play-off among those tied, from 1.
    lot: int | None = None  # The same, where lots were drawn.
    home_night: str = ""  # A team's day for home matches, such as "Tuesday" or "Tuesday 19:30".
    reentry_of: int | None = None  # The id of the entry that the same person gave up for this one.
    drawn_as: Draw | None = None  # Kept from a late entry that changes the table until the first result.
    declared: Declared = ()  # The columns that have no field here.

    @property
    def members(self) -> "tuple[Player, ...]":
        """The squad, which only a `Team` has."""
        return ()

    @property
    def requests(self) -> dict[int, ByeKind]:
        """The kind of each requested bye, by round. `requested_byes.requested` turns it into `byes` again."""
        return kinds_of(self.byes)

    def bye_in(self, round: int) -> ByeKind | None:
        """The bye that is requested for this round."""
        return self.requests[round] if round in self.byes else None

    @property
    def adjustment(self) -> float:
        """What the arbiter has added to the player's points. It is in nobody's tie-break."""
        return (self.bonus or 0.0) - (self.penalty or 0.0)

    def with_ratings_exchanged(self) -> "Player":
        return self._replace(
            rating=self.second_rating,
            second_rating=self.rating,
            rating_list=self.second_rating_list,
            second_rating_list=self.rating_list,
            ratings_exchanged=not self.ratings_exchanged,
        )

    @property
    def as_entered(self) -> "Player":
        return self.with_ratings_exchanged() if self.ratings_exchanged else self

    def column(self, heading: str) -> str:
        """The text under a further column's heading, whatever its case, or ""."""
        return next((text for own, text in self.columns if own.casefold() == heading.casefold()), "")

    def without_columns(self, *headings: str) -> "Player":
        dropped = {heading.casefold() for heading in headings}
        return self._replace(
            columns=tuple(pair for pair in self.columns if pair[0].casefold() not in dropped)
        )

    @property
    def club_is_school(self) -> bool:
        """Whether the player has no club but the school, if any, which then stands as the club on paper."""
        return self.club == self.column("School")

    def with_school_as_club(self) -> "Player":
        return self._replace(club=self.column("School"))

    @property
    def ids(self) -> tuple[tuple[str, str], ...]:
        """Each ID that the player has, after the name of its list."""
        both = ((self.id_list, self.member_id), (self.second_id_list, self.second_id))
        return tuple(each for each in both if each[1])


def renumbered(players: Iterable[Player]) -> tuple[Player, ...]:
    """The players numbered from 1, in this order."""
    return tuple(player._replace(number=place) for place, player in enumerate(players, 1))


def with_newcomers_numbered(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players in the same order. Those without a pairing number get the ones after the highest."""
    numbers = count(max((player.number for player in players), default=0) + 1)
    return tuple(player if player.number else player._replace(number=next(numbers)) for player in players)


def usual_list(lists: Iterable[str]) -> str:
    """The list that most of a column's ratings or IDs name, or "" if none names any."""
    named = Counter(filter(None, lists))
    return max(named, key=named.__getitem__, default="")
