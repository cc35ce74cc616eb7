"""A section of teams from a report: its squads, and its matches, put together from the players' games."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product, zip_longest

from tablegen.errors import Mistake, TablegenError
from tablegen.event import (
    BoardGame,
    Bye,
    ByeKind,
    Colour,
    Game,
    Numbering,
    Player,
    Result,
    Rules,
    Scale,
    Section,
    Team,
)
from tablegen.event.line_ups import home_colour, scored_by_boards
from tablegen.event.teams import FIRST_MEMBER_ID
from tablegen.files.trf import header_records, team_lines
from tablegen.files.trf.header_records import Squads, squads_in
from tablegen.files.trf.report import FIGURE, SHORT_NUMBER, Report, Rounds, numbers_in
from tablegen.scoring.records import records
from tablegen.scoring.results import parse_entered
from tablegen.scoring.standings import standings
from tablegen.text.names import name_key
from tablegen.text.typed_values import attempt


def teams_section(report: Report, players: Sequence[Player], rounds: Rounds, planned: int | None) -> Section:
    """The teams, with their matches and byes, and the rules that the team records give. It has no system."""
    squads, colours = squads_in(report), report.text("352").upper()
    members = _members(players)
    left = report.numbers_said(team_lines.WITHDRAWAL)
    entrants = [
        Player(team, team, name, withdrawn_after=left.get(team)) for team, (name, _) in sorted(squads.items())
    ]
    teams = tuple(
        Team.of(each, dict.fromkeys(members[rank] for rank in squads[each.id][1]))
        for each in header_records.with_substitutes(report, entrants, team_lines.SUBSTITUTE)
    )
    rules = Rules(
        teams=True,
        numbering=Numbering.LISTED,
        rounds=planned,
        scale=_scale(report),
        by_game_points=_game_points_come_first(report),
        home_colour=Colour.BLACK if colours.startswith("B") else None,
    )
    games = list(_Matches(report, squads, rules, rounds).all(members))
    boards = len(colours) or max((len(match.boards) for match in games), default=0)
    busy = {(match.round, side) for match in games for side in match.sides}
    found = (*_byes_in_cells(report, squads), *_byes(report))
    byes = {(bye.round, bye.player): bye for bye in found if bye.player in squads}
    section = Section("", rules._replace(boards=boards or None), teams)
    return section.with_rows([*games, *(bye for seat, bye in byes.items() if seat not in busy)])


def other_scores(report: Report, section: Section) -> Iterator[str]:
    """A notice for each team whose game points in record 310 are not those that its matches give.

    They may be those of an earlier round, since `pair` leaves that record alone, and may count matches that
    a withdrawal has cancelled.
    """
    lines = records(section)
    table = {standing.player.id: standing for standing in standings(section)}
    for line in report.records.get("310", ()):
        own, stated = table.get(attempt(int, line[4:7]) or 0), attempt(float, line[61:67])
        so_far = accumulate((each.game_points for each in lines[own.player.id]), initial=0.0) if own else ()
        if own and stated is not None and stated not in (own.game_points, *so_far):
            yield (
                f"The file gives {own.player.name} {stated:g} game points,"
                f" and its matches give {own.game_points:g}."
            )


def _members(players: Sequence[Player]) -> dict[int, Player]:
    """By starting rank. Lines with one name and one ID are one player, who played for two teams."""
    persons: dict[object, Player] = {}
    return {
        each.id: persons.setdefault(
            (name_key(each.name), each.ids or each.id),
            each._replace(id=FIRST_MEMBER_ID - 1 + each.id, number=0, club="", withdrawn_after=None),
        )
        for each in players
    }


def _scale(report: Report) -> Scale | None:
    stated = dict(report.found("362", rf"([WDL]) *{FIGURE}"))
    usual = Scale(*Rules(teams=True).traits.scale)
    scale = Scale(*(float(stated.get(letter, value)) for letter, value in zip("WDL", usual, strict=True)))
    return None if scale == usual else scale


def _game_points_come_first(report: Report) -> bool:
    if found := re.search("_([MG])P", report.text("192").upper()):
        return found[1] == "G"
    return report.text("212").upper().startswith("GPTS")


def _byes_in_cells(report: Report, squads: Squads) -> Iterator[Bye]:
    """The byes that a team's players have on their own lines. Those who sit out say nothing about it."""
    for team, (_, ranks) in squads.items():
        for round, cells in enumerate(zip_longest(*(report.entries[rank].cells for rank in ranks)), 1):
            codes = {cell.code if cell else "" for cell in cells}
            kinds = [
                kind for kind in ByeKind if kind in codes and (kind is not ByeKind.ZERO or len(codes) == 1)
            ]
            if kinds:
                yield Bye(round, team, kinds[0])


def _byes(report: Report) -> Iterator[Bye]:
    yield from (bye for bye in header_records.byes_asked_for(report) if bye.round)
    for line in report.records.get("320", ()):
        yield from (Bye(round, team, ByeKind.PAIRING) for round, team in enumerate(numbers_in(line[13:]), 1))


class _Matches:
    """Puts the matches together from the players' games. It knows players by their starting ranks."""

    def __init__(self, report: Report, squads: Squads, rules: Rules, rounds: Rounds) -> None:
        self.report, self.squads, self.rules = report, squads, rules
        team_of = {rank: team for team, (_, ranks) in squads.items() for rank in ranks}
        self.games: dict[tuple[int, frozenset[int]], list[Game]] = {}
        for game in (game for games in rounds for game in games):
            teams = frozenset(team_of[side] for side in game.sides)
            self.games.setdefault((game.round, teams), []).append(game)
        self.orders = {
            (numbers[0], numbers[1]): numbers[3:]
            for line in report.records.get("300", ())
            if len(numbers := numbers_in(line[3:])) > 3
        }
        self.stated = {
            (match.round, match.pair): match
            for match in self._stated()
            if len(match.pair & squads.keys()) == 2 and match.round
        }

    def _stated(self) -> Iterator[Game]:
        """The matches that have a record or a comment of their own."""
        forfeits = {"".join(each.outcomes): each for each in Result if not each.played}
        for line in self.report.records.get("330", ()):
            result = forfeits.get(line[4:6].upper().translate(str.maketrans("1W0LZ", "++---")))
            if result and len(numbers := numbers_in(line[6:])) == 3:
                yield Game(numbers[0], None, numbers[1], numbers[2], result)
        for round, home, away, total in self.report.comments(
            team_lines.MATCH, *[SHORT_NUMBER] * 3, "(?:, (.*))?"
        ):
            entered = attempt(lambda text: parse_entered(text, teams=True), total)
            yield Game(int(round), None, int(home), int(away), **entered._asdict() if entered else {})

    def all(self, members: Mapping[int, Player]) -> Iterator[Game]:
        """Their boards have the ids of the `members`, who are given by starting rank."""
        ids: dict[int | None, int] = {rank: member.id for rank, member in members.items()}
        for round, pair in sorted({*self.games, *self.stated}, key=lambda key: (key[0], min(key[1]))):
            stated, games = self.stated.get((round, pair)), self.games.get((round, pair), [])
            match = stated or Game(round, None, min(pair), max(pair))
            boards = self._boards(round, match.white, match.black, games)
            named = (each._replace(home=ids.get(each.home), away=ids.get(each.away)) for each in boards)
            match = match._replace(boards=tuple(named))
            if not stated and not self._is_at_home(boards, games):
                match = match.reversed()
            yield scored_by_boards(match) if match.pending else match

    def _is_at_home(self, boards: Sequence[BoardGame], games: Sequence[Game]) -> bool:
        """Whether the first side has the home team's colour on the highest board that shows any."""
        for board, game in product(boards, games):
            if board.home in game.sides and not game.colourless:
                return (game.white == board.home) == (home_colour(self.rules, board.board) is Colour.WHITE)
        return True

    def _line_up(self, round: int, team: int) -> list[int]:
        """As record 300 has it, or else those who took part, in the squad's order. 0 is an empty board."""
        cells = ((rank, self.report.entries[rank].cell(round)) for rank in self.squads[team][1])
        present = [rank for rank, cell in cells if cell and (cell.opponent or cell.code == "+")]
        return [
            rank if rank in self.squads[team][1] else 0 for rank in self.orders.get((round, team), present)
        ]

    def _boards(self, round: int, home: int, away: int, games: Sequence[Game]) -> tuple[BoardGame, ...]:
        ours, theirs = self._line_up(round, home), self._line_up(round, away)
        by_player = {side: game for game in games for side in game.sides}
        if not (any(ours) or any(theirs)):
            return ()
        # Without record 300, a team's empty boards show only in its opponents' lines.
        for own, other, team in ((ours, theirs, home), (theirs, ours, away)):
            for at, rank in enumerate(() if (round, team) in self.orders else other):
                if rank and rank not in by_player and at < len(own) and own[at] in by_player:
                    own.insert(at, 0)
        seats = list(zip_longest(ours, theirs, fillvalue=0))
        if not {game.pair for game in games} <= set(map(frozenset, seats)) or any(
            by_player[rank].pair != set(sides) for sides in seats for rank in sides if rank in by_player
        ):
            names = " and ".join(self.squads[team][0] for team in sorted((home, away)))
            message = f"In round {round}, the games of {names} do not follow their board orders."
            raise TablegenError(
                Mistake(f"{message} Give each team's order in a record 300.", self.report.name)
            )
        seats += [(0, 0)] * (len(self.report.text("352")) - len(seats))
        is_stated = (round, frozenset((home, away))) in self.stated
        boards = []
        for board, sides in enumerate(seats, 1):
            if game := by_player.get(sides[0]):
                game = game if game.sides == sides else game.reversed()
                boards.append(BoardGame(board, *sides, game.result, game.delay))
            elif is_stated and not any(sides):
                boards.append(BoardGame(board))
            else:
                boards.append(
                    BoardGame(board, sides[0] or None, sides[1] or None, self._forfeit(round, sides))
                )
        return tuple(boards)

    def _forfeit(self, round: int, sides: tuple[int, int]) -> Result:
        """The result of a board without a game, from who has a win by forfeit on their own line."""
        cells = (self.report.entries[rank].cell(round) if rank else None for rank in sides)
        codes = tuple("+" if cell and cell.code == "+" else "-" for cell in cells)
        return next((each for each in Result if each.outcomes == codes), Result.DOUBLE_FORFEIT)
