"""A hidden copy of what tablegen last wrote, by which it tells an accident from an edit.

The event is read from the visible sheets, and can be read without the record.
"""

import json
import zlib
from collections.abc import Sequence
from itertools import starmap
from typing import Any, NamedTuple

from tablegen import limits
from tablegen.event import BoardGame, Game, GameRow, Player, Result, Section
from tablegen.files.workbook.columns import Written, player_cells
from tablegen.pairing.match import written_length
from tablegen.player_columns import OF_MEMBERS
from tablegen.scoring.results import written_result

EXPLANATION = "tablegen keeps a copy of the event here, to notice accidents. Leave it as it is."
_CELL_LENGTH = 30_000


class PlayerRecord(NamedTuple):
    """`asked` is the section that the entry list named, and `cells` has the row's filled cells by key.

    `own` has a `fingerprint` of each text in a further column. The texts are private, so no copy is kept.
    """

    id: int
    asked: str
    cells: dict[str, Written]
    own: list[int] | None = None
    squad: str = ""  # A team's `members`, as JSON.
    drawn_as: list[Any] | None = None  # A `Draw`, as JSON gives it back.

    @property
    def members(self) -> list["PlayerRecord"]:
        """A team's players in board order. Their `own` is made by `cell_fingerprint`."""
        return [PlayerRecord(id, "", cells, own) for id, cells, own in json.loads(self.squad or "[]")]

    @property
    def name(self) -> str:
        return str(self.cells.get("name", ""))

    @property
    def number(self) -> int:
        return int(self.cells.get("number") or 0)


class GameRecord(NamedTuple):
    """Between player ids. `result` is as written on Games."""

    round: int
    board: int | None
    white: int
    black: int | None
    leg: int
    result: str
    length: str
    boards: str = ""  # Of a match between teams. See `boards_in`.


class SectionRecord(NamedTuple):
    """`implied` lists the settings that are shown with their default and were never chosen."""

    name: str
    settings: dict[str, str]
    implied: list[str]
    players: list[PlayerRecord]
    games: list[GameRecord]


class ViewRecord(NamedTuple):
    """A live view's fixed text by A1 address, and by column letter the first and last row of formulas.

    `inputs` are the cells that are meant to be typed in. `made_as` is tablegen's name for the view, which
    the director may have changed, and `margins` has the words of the header and of the footer.
    """

    constants: dict[str, str]
    formulas: dict[str, list[int]]
    formula_count: int
    inputs: list[str]
    made_as: str = ""
    margins: Sequence[str] = ()


class Record(NamedTuple):
    """`views` has every sheet that `pair` rebuilds, with None for a hidden one."""

    settings: dict[str, str]
    player_columns: list[str]
    game_columns: list[str]
    sections: list[SectionRecord]
    views: dict[str, ViewRecord | None]


def fingerprint(text: str) -> int:
    """Enough to tell that a text has changed, and too little to tell what it was."""
    return zlib.crc32(text.encode()) % 65_536


def cell_fingerprint(cell: tuple[str, str]) -> int:
    """The `fingerprint` of a heading with its text, by which that is found in any row of a squad."""
    return fingerprint("\n".join(cell))


def _member_record(section: Section, member: Player) -> tuple[int, dict[str, Written], list[int]]:
    cells = {each.key: value for each in OF_MEMBERS if (value := each.value(section, member.as_entered))}
    return member.id, {"name": member.name, **cells}, sorted(map(cell_fingerprint, member.columns))


def game_record(section: Section, game: GameRow) -> GameRecord:
    length = written_length(game.length) if isinstance(game, Game) and game.length else ""
    result = written_result(section, game)
    boards = json.dumps([each[:4] for each in game.boards]) if isinstance(game, Game) and game.boards else ""
    return GameRecord(game.round, game.board, game.white, game.black, game.leg, result, length, boards)


def boards_in(text: str) -> tuple[BoardGame, ...]:
    if not text:
        return ()
    return tuple(BoardGame(at, home, away, won and Result(won)) for at, home, away, won in json.loads(text))


def section_record(section: Section, settings: dict[str, str], implied: list[str]) -> SectionRecord:
    players = []
    for player in section.players:
        own = sorted({fingerprint(text) for _, text in player.columns})
        squad = [_member_record(section, member) for member in player.members]
        cells, members = player_cells(section, player), json.dumps(squad) if squad else ""
        drawn_as = list(player.drawn_as) if player.drawn_as else None
        players.append(PlayerRecord(player.id, player.section, cells, own, members, drawn_as))
    games = [game_record(section, game) for game in section.rows]
    return SectionRecord(section.name, settings, implied, players, games)


def encode(record: Record) -> list[str]:
    """The record's cells. They are hexadecimal, which a Find and Replace for a name passes by."""
    digits = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 3).hex()
    return [digits[start : start + _CELL_LENGTH] for start in range(0, len(digits), _CELL_LENGTH)]


def read(grid: Sequence[Sequence[object]]) -> Record | None:
    """The record in its sheet's cells, or None if it is damaged."""
    try:
        cells = [cell for (cell,) in grid]
        packed = bytes.fromhex("".join(str(cell) for cell in cells if cell != EXPLANATION))
        settings, players, games, sections, views = json.loads(
            zlib.decompressobj().decompress(packed, limits.UNPACKED_BYTES)
        )
        return Record(
            settings,
            players,
            games,
            [
                SectionRecord(
                    name, rules, implied, [*starmap(PlayerRecord, own)], [*starmap(GameRecord, rows)]
                )
                for name, rules, implied, own, rows in sections
            ],
            {name: view and ViewRecord(*view) for name, view in views.items()},
        )
    except (ValueError, TypeError, AttributeError, zlib.error):
        return None
