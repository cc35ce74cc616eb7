"""Putting what the validation finds in a spreadsheet's terms: a cell for each subject, and remedies."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import (
    Cause,
    Finding,
    OfBoard,
    OfGame,
    OfMember,
    OfPlayer,
    OfSetting,
    Subject,
    Weight,
)
from tablegen.event import Game, GameRow
from tablegen.files.workbook.headed_tables import HeadedTable
from tablegen.files.workbook.read_games import GameRows
from tablegen.files.workbook.read_players import Entries
from tablegen.files.workbook.read_settings import TypedSettings
from tablegen.scoring.results import written_result
from tablegen.text.remedies import command

_REMEDIES = {
    Cause.PLAYER_MISSING: (
        'Put the row back. If the player has left, fill in "Withdrawn after" (0 if before round 1).'
    ),
    Cause.GAME_TWICE: "Delete one of the two rows.",
    Cause.SEAT_TAKEN: "Correct one of the two, or delete that row to have this one instead.",
    Cause.MET_ALREADY: "Correct or delete this row.",
    Cause.NOT_SCHEDULED: "Correct or delete this row; {pair} adds the games of a late entry.",
    Cause.TOO_MANY_POINTS: 'Correct it, or change "Boards in a match" on Event.',
    Cause.SETTING_UNUSED: "Delete this row.",
}


class SquadSheets(NamedTuple):
    """Each table, if the workbook has it, and where its rows stand."""

    squads: HeadedTable | None
    boards: HeadedTable | None
    member_rows: Mapping[tuple[int, int], int]  # By the ids of the team and of the player.
    board_rows: Mapping[tuple[int, int, int, int], int]  # By round, home team, away team and board.


NO_SQUADS = SquadSheets(None, None, {}, {})


class Places(NamedTuple):
    """Where each section's settings, players and games were typed."""

    settings: TypedSettings
    players: HeadedTable
    entries: Sequence[Entries]
    games: HeadedTable
    game_rows: Sequence[GameRows]
    squad_sheets: SquadSheets

    def pointer(self, section: int, subject: Subject) -> str:
        return f"row {self._row(section, subject)}"

    def note(self, finding: Finding, change: SectionChange) -> None:
        """Add a finding to those of the workbook."""
        subject, found = finding.subject, self.games.findings
        remedy = finding.remedy
        if finding.cause:
            remedy = _REMEDIES.get(finding.cause, "").format(pair=command("tablegen pair"))
        if isinstance(subject, OfGame) and subject.position is None:
            if self.game_rows[finding.section].unreadable:
                return  # Those rows may be the missing games.
            remedy = f"Type its row again: {_cells(change, subject.game)}."
        elif finding.cause is Cause.GAME_TWICE and "leg" in self.games.columns and _is_game(subject):
            remedy = "Delete one of the two rows, or number the games of the match under Game."
        if isinstance(subject, OfSetting):
            place = self.settings.place(change.after.name, subject.field)
        elif isinstance(subject, OfBoard):
            row = self.squad_sheets.board_rows.get(
                (subject.match.round, *subject.match.sides, subject.board), 0
            )
            place = (self.squad_sheets.boards or self.games).place(row, subject.part)
        elif isinstance(subject, OfMember):
            row = self.squad_sheets.member_rows.get((subject.team, subject.id), 0)
            place = (self.squad_sheets.squads or self.players).place(row, subject.part)
        else:
            table = self.players if isinstance(subject, OfPlayer) else self.games
            place = table.place(self._row(finding.section, subject), subject.part)
        if finding.weight is Weight.MISTAKE:
            found.mistake(place, f"{finding.problem} {remedy}".strip())
        elif finding.weight is Weight.DOUBT:
            found.doubt(place, finding.problem, remedy)
        else:
            found.notice(place, finding.problem)

    def _row(self, section: int, subject: Subject) -> int:
        """The row of a player or a game, or 0 if it has none."""
        if isinstance(subject, OfPlayer) and subject.id is not None:
            return self.entries[section].rows[subject.id]
        if isinstance(subject, OfGame) and subject.position is not None:
            return self.game_rows[section].typed[subject.position].row
        return 0


def _is_game(subject: Subject) -> bool:
    return isinstance(subject, OfGame) and isinstance(subject.game, Game)


def _cells(change: SectionChange, was: GameRow) -> str:
    """What to type to bring back a row of Games."""
    sides = (change.players[side].number or change.players[side].name for side in was.sides)
    cells = {
        "Section": change.after.name,
        "Round": was.round,
        "Board": was.board,
        "Game": was.leg if was.leg > 1 else None,
        **dict(zip(("White", "Black"), sides, strict=False)),
        "Result": written_result(change.after, was),
    }
    return ", ".join(f"{heading} {value}" for heading, value in cells.items() if value)
