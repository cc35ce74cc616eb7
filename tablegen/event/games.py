"""Who plays whom, and who has a round without a game."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from tablegen.event.results import ByeKind, Delay, Outcome, Result


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Colour":
        return Colour.BLACK if self is Colour.WHITE else Colour.WHITE


class MatchKind(StrEnum):
    GAMES = "games"  # Every game is played, and the match may end level.
    BEST_OF = "best of"  # Over once someone is past half; sudden death if level.
    WINS = "wins"  # Draws do not count.


class MatchLength(NamedTuple):
    kind: MatchKind
    games: int


class BoardGame(NamedTuple):
    """One board of a match between teams: the ids of two squad members, and the result, home player first.

    A side is None if nobody is named for it. If it also lost by forfeit, its team defaulted the board.
    """

    board: int
    home: int | None = None
    away: int | None = None
    result: Result | None = None
    delay: Delay | None = None

    @property
    def sides(self) -> tuple[int | None, int | None]:
        return self.home, self.away

    def is_defaulted(self, side: int) -> bool:
        """Whether the home team (0) or the away team (1) left the board empty."""
        lost = self.result is not None and self.result.outcomes[side] is Outcome.FORFEIT_LOSS
        return lost and self.sides[side] is None

    def reversed(self) -> "BoardGame":
        return self._replace(home=self.away, away=self.home, result=self.result and self.result.reversed)


class Game(NamedTuple):
    """A game between two player ids.

    Board numbers run on across sections. The games of a match share a round, a board and two players,
    and `leg` counts them; in a knock-out the round is the stage. In a league White is the home team,
    `score` holds the game points, `result` says who won the match, and `boards` has the games between
    the teams' players, from board 1. It is empty while the squads' order stands and no board has a result.
    """

    round: int
    board: int | None  # None until `pair` gives one to a game that was typed in.
    white: int
    black: int
    result: Result | None = None
    leg: int = 1
    length: MatchLength | None = None  # Of a manual match; a knock-out has it in its rules.
    score: tuple[float, float] | None = None
    colourless: bool = False  # A forfeit that a TRF file gave without colours.
    rated: bool = True
    delay: Delay | None = None  # It means nothing once there is a result.
    new_date: date | None = None  # When it is played, if not with its round. One with a time is a datetime.
    boards: tuple[BoardGame, ...] = ()

    @property
    def sides(self) -> tuple[int, int]:
        return self.white, self.black

    @property
    def pair(self) -> frozenset[int]:
        """The two players, whatever their colours."""
        return frozenset((self.white, self.black))

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """What it brought each of the `sides`, or nothing while the result is owed."""
        return self.result.outcomes if self.result else ()

    @property
    def pending(self) -> bool:
        """Whether a result is still owed."""
        return self.result is None

    @property
    def played(self) -> bool:
        """Whether it has a result that was reached over the board."""
        return self.result is not None and self.result.played

    @property
    def forfeited(self) -> bool:
        return self.result is not None and not self.result.played

    @property
    def postponed(self) -> bool:
        """Whether it is postponed or adjourned, and still without a result."""
        return self.result is None and self.delay is not None

    @property
    def awaited(self) -> bool:
        """Whether its round has to wait for its result."""
        return self.result is None and self.delay is None

    @property
    def has_played_boards(self) -> bool:
        """Whether it is a match of which a game has been played, so that its round and colours stand."""
        return any(each.result and each.result.played for each in self.boards)

    @property
    def has_begun(self) -> bool:
        """Whether it has a result, or is a match of which a game has been played."""
        return self.result is not None or self.has_played_boards

    @property
    def may_move(self) -> bool:
        """Whether nothing has happened in it that ties it to its round."""
        return self.awaited and not self.has_played_boards

    @property
    def result_for_pairing(self) -> Result | None:
        """The result by which a Swiss is paired: a draw while the game is postponed (FIDE C.04.2)."""
        return Result.DRAW if self.postponed else self.result

    @property
    def sort_key(self) -> tuple[int, bool, int, int]:
        """By round, then board, then leg, and before the round's byes."""
        return self.round, False, self.board or 0, self.leg

    def reversed(self) -> "Game":
        """The game with its colours exchanged. Each side keeps what it has scored."""
        result, score = self.result and self.result.reversed, self.score and self.score[::-1]
        boards = tuple(each.reversed() for each in self.boards)
        return self._replace(white=self.black, black=self.white, result=result, score=score, boards=boards)


class Bye(NamedTuple):
    """A round in which a player has no opponent. Its properties are what it shows as a `GameRow`."""

    round: int
    player: int
    kind: ByeKind

    @property
    def sides(self) -> tuple[int]:
        return (self.player,)

    @property
    def outcomes(self) -> tuple[Outcome]:
        return (self.kind.outcome,)

    @property
    def sort_key(self) -> tuple[int, bool, int, int]:
        return self.round, True, 0, 1

    @property
    def white(self) -> int:
        return self.player

    @property
    def black(self) -> None:
        return None

    @property
    def board(self) -> None:
        return None

    @property
    def result(self) -> None:
        return None

    @property
    def leg(self) -> int:
        return 1


GameRow = Game | Bye
"""A row of a table that lists both, as the Games sheet does. A bye has its player under White."""
