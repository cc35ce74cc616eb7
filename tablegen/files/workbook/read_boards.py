"""Reading the Boards sheet: who sits on each board of each match, and the results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablegen import limits
from tablegen.edits.typed_entries import DEFAULT, is_default, member_named
from tablegen.event import BoardGame, Game, Outcome, Player, Team
from tablegen.event.absence import FORFEITS
from tablegen.event.line_ups import board_count, scored_by_boards, usual_boards
from tablegen.files.cells import Cell
from tablegen.files.workbook import game_values
from tablegen.files.workbook.archive import Archive
from tablegen.files.workbook.finding_places import SquadSheets
from tablegen.files.workbook.headed_tables import Grid, HeadedTable, TypedRow
from tablegen.files.workbook.read_games import GameRows, read_games
from tablegen.files.workbook.read_players import Entries, section_finder
from tablegen.files.workbook.read_squads import read_squads, recorded_squads
from tablegen.files.workbook.record import Record, boards_in
from tablegen.files.workbook.squad_sheets import find_squad_sheets
from tablegen.scoring.results import Entered, looks_like_result, parse_entered
from tablegen.text.names import name_key
from tablegen.text.typed_values import round_number, text_of, whole

_SIDES = ("home", "away")
Listed = tuple[int, int, int]
"""A match as its rows name it: the round, and the ids of the home team and the away team."""


def read_matches(
    games: HeadedTable,
    sections: Sequence[Entries],
    archive: Archive,
    grids: Mapping[str, Grid],
    before: Record | None,
) -> tuple[list[GameRows], SquadSheets]:
    """Read Games in an event for teams, with Squads and Boards if the workbook has them."""
    squads, boards = find_squad_sheets(archive, grids, before, games.findings)
    member_rows = read_squads(squads, sections) if squads else {}
    typed = read_games(games, sections)
    board_rows = _read_boards(boards, sections, typed) if boards else {}
    return typed, SquadSheets(squads, boards, member_rows, board_rows)


def _read_boards(
    table: HeadedTable, sections: Sequence[Entries], games: Sequence[GameRows]
) -> dict[tuple[int, int, int, int], int]:
    """Give the matches on Games their boards, and a score if they have none. Returns the boards' rows."""
    listed: dict[Entries, dict[Listed, dict[int, TypedRow]]] = {each: {} for each in sections}
    section_of, reader = section_finder(sections), _BoardsReader(table, sections)
    for row in (row for row in table.rows if row.typed.keys() & ("white", "black", "result", *_SIDES)):
        if (entries := section_of(row)) and (found := _place(row, entries)):
            match, board = found
            if (first := listed[entries].setdefault(match, {}).setdefault(board, row)) is not row:
                row.mistake("board", f"This board is also in row {first.number}. Delete one of the two rows.")
        else:
            reader.has_stray_rows = True
    for entries, rows in zip(sections, games, strict=True):
        reader.read(entries, rows, listed[entries])
    return reader.places


def _place(row: TypedRow, entries: Entries) -> tuple[Listed, int] | None:
    """The match and the board that a row is about. None after a mistake, which is noted."""

    def team(value: Cell) -> int:
        if len(found := entries.meant(text := text_of(value))) == 1:
            return found[0].id
        raise ValueError(f'"{text}" is not a team{entries.of}. Type its number or name from Players.')

    cells = {
        "round": row.read("round", lambda value: round_number(value, 1, limits.ROUNDS)),
        "white": row.read("white", team),
        "black": row.read("black", team),
        "board": row.read("board", lambda value: whole(value, "a board", 1, limits.MATCH_BOARDS)),
    }
    round, home, away, board = cells.values()
    if round and home and away and board:
        return (round, home, away), board
    if not row.mistakes:
        key = next(key for key, value in cells.items() if not value)
        row.mistake(key, "This row needs its round, both teams and its board. Fill this in.")
    return None


class _BoardsReader:
    def __init__(self, table: HeadedTable, sections: Sequence[Entries]) -> None:
        self.table = table
        self.old_squads = recorded_squads(sections)
        self.teams = {team.id: team for each in sections for team in self._teams_of(each)}
        self.members = {each.id: each for own in sections for team in own.players for each in team.members}
        self.has_stray_rows = False  # They may be the boards that seem to be missing.
        self.places: dict[tuple[int, int, int, int], int] = {}

    def _teams_of(self, entries: Entries) -> tuple[Player, ...]:
        """The section's teams, and those whose rows have left it while their matches stay."""
        gone = (team for team in entries.numbered.values() if team.id not in entries.rows)
        return (*entries.players, *(Team.of(team, self.old_squads[team.id]) for team in gone))

    def read(self, entries: Entries, games: GameRows, listed: dict[Listed, dict[int, TypedRow]]) -> None:
        """Read one section. A match keeps its rows though its round or its venue was changed on Games."""
        section = replace(entries.section, players=self._teams_of(entries))
        recorded = {
            (each.round, each.white, each.black): boards_in(each.boards) for each in entries.recorded_games
        }
        matches = {
            at: each.game
            for at, each in enumerate(games.typed)
            if isinstance(each.game, Game) and section.by_id.keys() >= set(each.game.sides)
        }
        keys = {at: key for at, match in matches.items() if (key := (match.round, *match.sides)) in listed}
        loose = sorted(listed.keys() - set(keys.values()))
        for at, match in matches.items():
            near = (
                key
                for key in loose
                if set(key[1:]) == match.pair and (key[0] == match.round or key[1] == match.white)
            )
            key = keys.get(at) or next(near, (match.round, *match.sides))
            if key in loose:
                loose.remove(key)
            rows, was = listed.get(key, {}), recorded.get(key, ())
            as_listed = match if key[1] == match.white else match.reversed()
            self._check_none_gone(key, rows, was)
            boards = self._boards(as_listed, rows, was, board_count(section))
            now = as_listed._replace(boards=() if boards == usual_boards(section, as_listed) else boards)
            now = now if as_listed is match else now.reversed()
            games.typed[at] = games.typed[at]._replace(game=scored_by_boards(now) if now.pending else now)
            self.places |= {(match.round, *match.sides, board): row.number for board, row in rows.items()}
        for key in () if games.unreadable else loose:  # Their matches have been taken out.
            self.places |= {(*key, board): row.number for board, row in listed[key].items()}
            if row := next((row for row in listed[key].values() if "result" in row.typed), None):
                message = "This match is not on Games. Correct its round and teams, or delete its rows here."
                row.mistake("round", message)

    def _check_none_gone(self, key: Listed, rows: dict[int, TypedRow], was: Sequence[BoardGame]) -> None:
        findings = self.table.findings
        for game in () if self.has_stray_rows else was:
            if game.result and game.board not in rows:
                teams = " v ".join(self.teams[side].name for side in key[1:])
                problem = f"Board {game.board} of {teams} in round {key[0]} is missing."
                problem += f" It was {game.result.written}."
                findings.doubt(findings.place(self.table.sheet), problem, "Put its row back.")

    def _boards(
        self, match: Game, rows: dict[int, TypedRow], was: Sequence[BoardGame], usual: int
    ) -> tuple[BoardGame, ...]:
        """Until a match has a result, a line-up that nobody has changed follows its squad."""
        scored = [
            board
            for board, row in rows.items()
            if "result" in row.typed or any(is_default(row.text(key)) for key in _SIDES)
        ]
        complete = bool(was) and all(game.result for game in was)
        size = max([len(was) if complete else usual or max(rows, default=0), *scored])
        line_ups = []
        for key, team in zip(_SIDES, match.sides, strict=True):
            names = [each.name for each in self.old_squads.get(team, ())]
            untouched = not (was or scored) and all(
                name_key(row.text(key)) == name_key("".join(names[board - 1 : board]))
                for board, row in rows.items()
            )
            squad: list[int | None] = [each.id for each in self.teams[team].members]
            squad += [None] * size
            line_ups.append(
                [
                    squad[board - 1]
                    if untouched or board not in rows
                    else self._player(rows[board], key, team)
                    for board in range(1, size + 1)
                ]
            )
        return tuple(
            self._with_result(BoardGame(board, home, away), rows.get(board))
            for board, (home, away) in enumerate(zip(*line_ups, strict=True), 1)
        )

    def _player(self, row: TypedRow, key: str, team: int) -> int | None:
        def meant(value: Cell) -> Player | None:
            text = text_of(value)
            if is_default(text):
                return None
            if looks_like_result(text):
                raise ValueError(f'"{text}" is in a column of names. Move it to Result.')
            squads = (self.old_squads.get(team, ()), *self.old_squads.values())
            if not any(name_key(each.name) == name_key(text) for each in self.teams[team].members):
                was = next((each for squad in squads for each in squad if each.name == text), None)
                # The name has since been corrected on Squads, or has gone: the validation judges that.
                if was and (was.id not in self.members or self.members[was.id].name != text):
                    return was
            return member_named(text, self.teams[team], self.members.values())

        player = row.read(key, meant)
        return player and player.id

    def _with_result(self, game: BoardGame, row: TypedRow | None) -> BoardGame:
        if row is None:
            return game
        entered = row.read(
            "result", lambda value: parse_entered(game_values.result_as_typed(value, False), False)
        )
        result, _, delay, _ = entered or Entered()
        gives_up = [is_default(row.text(key)) for key in _SIDES]
        due = FORFEITS.get((gives_up[0], gives_up[1]))
        if result and due:
            shares = [side.share for side in result.outcomes]
            if result.played and shares == [side.share for side in due.outcomes]:
                result = due  # 1-0 against nobody is a forfeit, and must not be rated.
            elif any(
                gone and side is not Outcome.FORFEIT_LOSS
                for gone, side in zip(gives_up, result.outcomes, strict=True)
            ):
                message = f'"{result.written}" does not go with a {DEFAULT}. Clear it, or name the player.'
                row.mistake("result", message)
        return game._replace(result=result or due, delay=delay)
