"""An event as it stands, and each of its sections."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, NamedTuple, cast

from tablegen.errors import Mistake
from tablegen.event.declared import Declared
from tablegen.event.games import Bye, Game, GameRow
from tablegen.event.players import Player
from tablegen.event.rules import RoundDates, Rules
from tablegen.systems.traits import Traits
from tablegen.text.messages import ENGLISH, say
from tablegen.text.typed_dates import day_of

if TYPE_CHECKING:  # Most jobs need none of these, and each would slow their start.
    from tablegen.event.logos import Logo
    from tablegen.event.pairings import Pairing
    from tablegen.event.prizes import Prize
    from tablegen.event.teams import Team


@dataclass(frozen=True)
class Section:
    """A group that is paired and ranked together.

    Players are in pairing-number order, newcomers last, and in a league each is a `Team`.
    Games and byes are in the order of their `sort_key`.
    """

    name: str
    rules: Rules
    players: tuple[Player, ...]
    games: tuple[Game, ...] = ()
    first_board: int = 1
    byes: tuple[Bye, ...] = ()
    others_boards: frozenset[int] = field(default=frozenset(), compare=False)  # While it is being paired.

    def __post_init__(self) -> None:
        if self.traits.teams:
            from tablegen.event.teams import Team

            teams = tuple(each if isinstance(each, Team) else Team.of(each) for each in self.players)
            object.__setattr__(self, "players", teams)

    def __hash__(self) -> int:
        """Cheap however many games there are, so that facts about a section can be cached."""
        return hash((self.name, self.rules, len(self.games)))

    @cached_property
    def traits(self) -> Traits:
        return self.rules.traits

    @property
    def shown_name(self) -> str:
        """The name for a sheet. Those that tablegen gives to quads are in the current language."""
        word, _, number = self.name.partition(" ")
        if word == "Quad" and number.isdecimal():
            return say("Quad {number}", number=number)
        if self.name == "Swiss":
            return say("Swiss", meaning="the section for those left over from quads")
        return self.name

    @cached_property
    def by_id(self) -> Mapping[int, Player]:
        return {player.id: player for player in self.players}

    @cached_property
    def rounds(self) -> tuple[tuple[Game, ...], ...]:
        """The games of round 1, round 2 and so on, up to the last round that has a game or a bye."""
        last = max((row.round for row in self.games + self.byes), default=0)
        rounds: list[list[Game]] = [[] for _ in range(last)]
        for game in self.games:
            rounds[game.round - 1].append(game)
        return tuple(map(tuple, rounds))

    @cached_property
    def _byes_by_round(self) -> Mapping[int, list[Bye]]:
        rounds: dict[int, list[Bye]] = {}
        for bye in self.byes:
            rounds.setdefault(bye.round, []).append(bye)
        return rounds

    def boards(self) -> Iterator[int]:
        """The boards that it may use, in order: from its first, without those that other sections hold."""
        return (board for board in count(self.first_board) if board not in self.others_boards)

    def free_boards(self, taken: Container[int | None]) -> Iterator[int]:
        return (board for board in self.boards() if board not in taken)

    def games_in(self, round: int) -> tuple[Game, ...]:
        return self.rounds[round - 1] if 0 < round <= len(self.rounds) else ()

    def byes_in(self, round: int) -> tuple[Bye, ...]:
        return tuple(self._byes_by_round.get(round, ()))

    def rows_in(self, round: int) -> tuple[GameRow, ...]:
        """A round's games, and then its byes."""
        return self.games_in(round) + self.byes_in(round)

    def seated_in(self, round: int) -> set[int]:
        """The ids of those who have a game or a bye in this round."""
        return {side for row in self.rows_in(round) for side in row.sides}

    @cached_property
    def rows(self) -> tuple[GameRow, ...]:
        """Games and byes together, round by round, for a table that lists both."""
        return tuple(sorted(self.games + self.byes, key=lambda row: row.round))

    def with_rows(self, rows: Iterable[GameRow]) -> "Section":
        """The section with these games and byes, put in order, in place of its own."""
        ordered = sorted(rows, key=lambda row: row.sort_key)
        games = tuple(row for row in ordered if isinstance(row, Game))
        return replace(self, games=games, byes=tuple(row for row in ordered if isinstance(row, Bye)))

    def without_newcomers(self) -> "Section":
        """The section with only the players who have a pairing number, and the games between them."""
        if not (waiting := {player.id for player in self.players if not player.number}):
            return self
        entered = replace(self, players=tuple(player for player in self.players if player.number))
        return entered.with_rows(row for row in self.rows if waiting.isdisjoint(row.sides))

    @cached_property
    def pairings(self) -> "tuple[Pairing, ...]":
        """The games gathered by round and opponents."""
        from tablegen.event.pairings import pairings_of

        return tuple(pairings_of(self.games))

    @cached_property
    def teams(self) -> "tuple[Team, ...]":
        """A league's entrants, or the two sides of a Scheveningen match. Those have no games, and id 0."""
        if not self.traits.two_teams:
            return cast("tuple[Team, ...]", self.players if self.traits.teams else ())
        from tablegen.event.teams import Team

        squads: dict[str, list[Player]] = {}
        for player in self.players:
            if player.number:
                squads.setdefault(player.club, []).append(player)
        return tuple(Team.of(Player(0, at, name), squads[name]) for at, name in enumerate(squads, 1))

    @property
    def round_count(self) -> int:
        """The planned length, or the rounds paired so far if that is more."""
        return max(self.rules.rounds or 0, len(self.rounds))

    @cached_property
    def last_paired_round(self) -> int:
        """The latest round that has boards, or 0. Games and byes typed ahead of a Swiss round have none."""
        return max((game.round for game in self.games if game.board), default=0)

    @cached_property
    def last_result_round(self) -> int:
        """The latest round that has a result, or 0."""
        return max((game.round for game in self.games if game.result), default=0)

    @cached_property
    def blank(self) -> bool:
        """Whether the sheets are to be filled in by hand, because no name is known."""
        return not any(player.name for player in self.players)


class PrizeList(NamedTuple):
    """`currency` has {} for the figure, as in "${}" or "{} €".

    `mistakes` are those of a workbook's sheet. They stop the prize-giving, but never the pairing of a round.
    `faulty` has what could be read of the rows with mistakes, so that the rest of each is checked too.
    """

    prizes: "tuple[Prize, ...]" = ()
    currency: str = "{}"
    mistakes: tuple[Mistake, ...] = ()
    faulty: "tuple[Prize, ...]" = ()


NO_PRIZES = PrizeList()


class CarriedRecord(NamedTuple):
    """Lines of the TRF file that an event came from, which say more than the event does. See `files.trf`."""

    key: str
    basis: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Event:
    """A whole tournament: its sections, and all that they share."""

    title: str
    sections: tuple[Section, ...]
    dates: RoundDates | None = None
    imported: bool = False  # Another program paired it, so its sheets do not say by which rules.
    # The start that was first announced, if it has moved since. Calendars know the event by it.
    first_start: date | None = field(default=None, compare=False)
    prizes: PrizeList = NO_PRIZES
    based_on: int | None = None  # The number of entries for which the cash prizes were announced.
    # If only one section was asked for, the event with them all. Prizes depend on the others too.
    cut_from: "Event | None" = field(default=None, compare=False, repr=False)
    venue: str = ""
    city: str = ""
    federation: str = ""  # The host's three letters.
    arbiter: str = ""  # The chief arbiter.
    extra_games: tuple[Game, ...] = ()  # Rated, but scored nowhere. The two may be of different sections.
    state: str = ""  # This and the next four are for US Chess's rating report.
    zip_code: str = ""
    affiliate: str = ""
    director_id: str = ""
    assistant_id: str = ""
    deputies: tuple[str, ...] = ()
    site: str = ""  # The web address at which the event is published.
    carried: tuple[CarriedRecord, ...] = field(default=(), compare=False)
    logo: "Logo | None" = field(default=None, repr=False)
    language: str = ENGLISH  # Of all that is made for the players.
    declared: Declared = ()  # The settings that have no field here.

    @property
    def uncut(self) -> "Event":
        """The event with all its sections, even if this copy has only one."""
        return self.cut_from or self

    @property
    def players(self) -> list[Player]:
        """Everybody, section by section. Where teams are paired, these are the teams."""
        return [player for section in self.sections for player in section.players]

    @property
    def next_player_id(self) -> int:
        return max(player.id for player in self.players) + 1

    @property
    def section_names(self) -> list[str]:
        """Empty for an event of one section that has no name."""
        return [section.name for section in self.sections if section.name]

    def sections_by_player(self) -> dict[int, Section]:
        return {player.id: section for section in self.sections for player in section.players}

    def with_section(self, section: Section) -> "Event":
        """The event with this section in place of the one of the same name."""
        sections = (section if each.name == section.name else each for each in self.sections)
        return replace(self, sections=tuple(sections))

    @property
    def first_day(self) -> date | None:
        """The day on which play begins, if it is known."""
        if self.dates:
            return day_of(self.dates.start)
        return min(
            (day_of(when) for each in self.sections for when in each.rules.dates if when), default=None
        )

    @property
    def place(self) -> str:
        """The venue and the city, as far as they are known."""
        return ", ".join(filter(None, (self.venue, self.city)))

    @property
    def of_teams(self) -> bool:
        """Whether teams are paired. An event does not mix them with players."""
        return any(section.traits.teams for section in self.sections)

    @cached_property
    def has_line_ups(self) -> bool:
        """Whether matches are kept board by board, as they are once a team has a squad."""
        return self.of_teams and any(
            any(team.members for team in section.teams) or any(match.boards for match in section.games)
            for section in self.sections
        )

    @property
    def match_boards(self) -> int | None:
        """The boards in a match between teams, if every section has the same number."""
        numbers = {section.rules.boards for section in self.sections}
        return numbers.pop() if len(numbers) == 1 else None
