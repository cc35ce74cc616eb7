"""What the US Chess engine is told: the players who are present, and the event's choices."""

from collections.abc import Collection
from typing import NamedTuple

from tablegen.event import Colour

Pair = tuple[int, int]  # Two pairing numbers.


class Entrant(NamedTuple):
    """A player who is to be paired in this round."""

    number: int
    rating: int | None = None
    score: float = 0  # The one to pair by, with any added score (28R1), and with 1 for a round won.
    colours: tuple[Colour | None, ...] = ()  # One for each earlier round: None if no game was played.
    opponents: frozenset[int] = frozenset()  # Met over the board. A forfeit is no meeting (27A1).
    had_free_point: bool = False  # By a full-point bye or a forfeit (28L3).
    half_point_bye: bool = False  # Taken, or booked for a later round (28L4).
    teams: tuple[object, ...] = ()  # Those who share any of these are team-mates.
    plus: float | None = None  # Wins less losses, where the `score` does not tell.
    new: bool = False  # Unrated and without recent rated games, so is the last to get the bye (28L2).
    house: bool = False  # Plays only to make the field even (28M1).


class Settings(NamedTuple):
    """The choices that the rules leave to an event."""

    first_colour: Colour = Colour.WHITE  # The top player's in round 1 (29E2).
    alternation_limit: int = 80  # 29E5a.
    equalisation_limit: int = 200  # 29E5b.
    team_threshold: int = 2  # The plus score from which team-mates may meet (28N).
    apart: tuple[Collection[int], ...] = ()  # Groups of whom no two wish to meet (28T).
    bye_for_colour: bool = False  # Variation 28L2a.
    allow_repeats: bool = False  # For an event with at least as many rounds as players (27A1).


def ranking(entrant: Entrant) -> tuple[bool, int, int]:
    """A sort key for players on one score: by rating, the unrated last, then by number (29A)."""
    return entrant.rating is None, -(entrant.rating or 0), entrant.number
