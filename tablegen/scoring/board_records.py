"""What the players of a league's teams have scored, and who has done best on each board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablegen.event import Colour, Outcome, Player, Section, Team
from tablegen.event.line_ups import appearances, home_colour
from tablegen.event.results import PLAYED
from tablegen.scoring.fide import rounded_mean

# The rating difference for each percentage from 50 to 100 (FIDE Rating Regulations, table 8.1.1).
_DIFFERENCES = (
    "0 7 14 21 29 36 43 50 57 65 72 80 87 95 102 110 117 125 133 141 149 158 166 175 184 193 202 211 220"
    " 230 240 251 262 273 284 296 309 322 336 351 366 383 401 422 444 470 501 538 589 677 800"
).split()


class BoardLine(NamedTuple):
    """One player's side of a board that has a result."""

    round: int
    board: int
    colour: Colour
    opponent: Player | None
    outcome: Outcome


class BoardRecord(NamedTuple):
    """A player's `lines` for one team. The figures count only games played, so no forfeits."""

    player: Player
    team: Team
    lines: tuple[BoardLine, ...]

    @property
    def played(self) -> list[BoardLine]:
        return [line for line in self.lines if line.outcome in PLAYED]

    @property
    def points(self) -> float:
        return sum((line.outcome.share for line in self.played), 0.0)

    @property
    def percentage(self) -> int | None:
        return _percentage(self.played) if self.played else None

    @property
    def performance(self) -> int | None:
        """The rated opponents' average, plus FIDE's difference for the score against them."""
        rated = [(line, rating) for line in self.played if line.opponent and (rating := line.opponent.rating)]
        if not rated:
            return None
        above = _percentage([line for line, _ in rated]) - 50
        average = rounded_mean([rating for _, rating in rated])
        return average + int(_DIFFERENCES[abs(above)]) * (1 if above > 0 else -1)


def board_records(section: Section, members: Mapping[int, Player]) -> list[BoardRecord]:
    """Team by team: its squad in board order, and then any others of the `members` who played for it."""
    lines: dict[int, dict[int, list[BoardLine]]] = {
        team.id: {member.id: [] for member in team.members} for team in section.teams
    }
    for match, game, side, player in appearances(section):
        if game.result:
            home = home_colour(section.rules, game.board)
            colour, opponent = home.other if side else home, members.get(game.sides[1 - side] or 0)
            line = BoardLine(match.round, game.board, colour, opponent, game.result.outcomes[side])
            lines[match.sides[side]].setdefault(player, []).append(line)
    return [
        BoardRecord(members[id], team, tuple(own))
        for team in section.teams
        for id, own in lines[team.id].items()
    ]


def best_by_board(records: Sequence[BoardRecord]) -> dict[int, list[tuple[int, BoardRecord]]]:
    """By board, places and records of the games there: by points, fewer games, and then performance."""

    def merit(record: BoardRecord) -> tuple[float, int, int]:
        return record.points, -len(record.played), record.performance or 0

    by_board: dict[int, list[BoardRecord]] = {}
    for record in records:
        for board in {line.board for line in record.played}:
            there = tuple(line for line in record.played if line.board == board)
            by_board.setdefault(board, []).append(record._replace(lines=there))
    best = {}
    for board in sorted(by_board):
        ranked = sorted(by_board[board], key=merit, reverse=True)
        merits = list(map(merit, ranked))
        best[board] = [(merits.index(own) + 1, record) for own, record in zip(merits, ranked, strict=True)]
    return best


def _percentage(lines: Sequence[BoardLine]) -> int:
    return rounded_mean([int(100 * line.outcome.share) for line in lines])
