"""How a section is paired and scored, and when the rounds are played."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from tablegen.event.declared import Declared
from tablegen.event.games import Colour, MatchLength
from tablegen.event.results import Scale
from tablegen.systems import DEFAULT, traits_of
from tablegen.systems.choices import BoardOrder, Numbering, Preferences, Sharing, System
from tablegen.systems.traits import Traits
from tablegen.text.typed_dates import day_of

if TYPE_CHECKING:
    from tablegen.event.swiss_rules import KeptApart, VirtualPoints


class Rules(NamedTuple):
    """How a section is paired and scored. None, or an empty tuple, stands for the system's default."""

    system: System = DEFAULT
    double: bool = False
    teams: bool = False
    swap: bool = True  # Reorder a double round robin so that nobody has one colour three times running.
    reverse_colours: bool = False
    order: BoardOrder | None = None
    numbering: Numbering | None = None
    seed: int | None = None  # Set whenever numbers were drawn by lot.
    rounds: int | None = None  # Of a Swiss or manual event.
    first_colour: Colour | None = None  # Of the top player in round 1 of a Swiss.
    scale: Scale | None = None
    tiebreaks: tuple[str, ...] = ()
    match_lengths: tuple[MatchLength, ...] = ()  # By stage; the last holds from there on.
    third_place: bool = False
    boards: int | None = None  # In each match of a league.
    rulebook: str = ""  # Whose pairing rules, where a system has more than one set.
    apart: tuple[str, ...] = ()  # Headings. Players who share a value under one do not meet in a Swiss.
    keep_apart: "tuple[KeptApart, ...]" = ()
    accelerate: bool = False  # By the rulebook's own method, which sets `virtual_points` at round 1.
    virtual_points: "tuple[VirtualPoints, ...]" = ()
    dates: tuple[date | None, ...] = ()  # By round, in place of the event's. One with a time is a datetime.
    time_control: str = ""
    bye_points: float | None = None  # For the odd player's bye, if that is not worth a win.
    games: int = 1  # Against the same opponent in each round, back to back.
    first_board: int | None = None  # Where the boards are asked to start, until they have been moved there.
    team_by: str = ""  # The players' column that makes teams in an individual event.
    team_size: int | None = None  # How many of such a team's players count.
    sharing: Sharing = Sharing.EQUAL
    unrated_limit: int | None = None  # The most that an unrated player wins, in cents.
    home_colour: Colour | None = None  # Of the home team's player on board 1. White, unless it is set.
    latest_score: bool = False  # A re-entry starts afresh even if the old entry has more points.
    by_game_points: bool = False  # Teams are ranked, and in a Swiss paired, by these and not by match points.
    colour_preferences: Preferences | None = None
    one_score: bool = False  # In a team Swiss, the secondary score has no say in colours.
    bye_game_points: float | None = None
    declared: Declared = ()  # The settings that have no field here.

    @property
    def meetings(self) -> int:
        """How many games two opponents play in all, where everything is scheduled from the start."""
        return self.games * (2 if self.double else 1)

    @property
    def bye_points_a_game(self) -> float | None:
        """The share of `bye_points` for each game of the round. A team's bye is a draw (C.04.6, 1.4)."""
        if self.bye_points is None and self.traits.is_team_swiss:
            return (self.scale or self.traits.scale)[1]
        return self.bye_points and self.bye_points / self.games

    @property
    def traits(self) -> Traits:
        """The record of the system that these rules choose."""
        return traits_of(self.system, self.rulebook, self.teams)


class RoundDates(NamedTuple):
    """The first round's date, the days between rounds, and dates on which the club is closed."""

    start: date  # A datetime, if play starts at a set time.
    every: int = 7
    skip: tuple[date, ...] = ()

    def of_rounds(self, rounds: int) -> tuple[date, ...]:
        """With `every` 0, all rounds are on one day, and only the first has a time."""
        dates: list[date] = []
        day = self.start
        for _ in range(rounds):
            while day_of(day) in self.skip:
                day += timedelta(self.every or 1)
            dates.append(day)
            day = day + timedelta(self.every) if self.every else day_of(day)
        return tuple(dates)


def days_between_rounds(rules: Iterable[Rules]) -> int:
    """The interval of an event that gives only its first date: quads take a day, and the rest meet weekly."""
    return 0 if any(each.traits.in_groups for each in rules) else 7
