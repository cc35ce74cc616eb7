"""Finding the sheets Event, Players, Games and Prizes among the others, and their columns."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from tablegen.event import NO_PRIZES, Event, PrizeList
from tablegen.files.cells import is_titled
from tablegen.files.workbook.archive import Address, Archive
from tablegen.files.workbook.columns import (
    DETAILS,
    GAMES,
    NAMES_SHOWN,
    PLAYERS,
    SETTINGS,
    game_columns,
    player_columns,
)
from tablegen.files.workbook.event_sheet import FORMAT, OF_EVENT
from tablegen.files.workbook.headed_tables import Grid, HeadedTable, has_headings, heading_row, plain
from tablegen.files.workbook.mistakes_found import Findings
from tablegen.files.workbook.record import Record
from tablegen.scoring.results import looks_like_result
from tablegen.text.phrases import counted
from tablegen.text.typed_values import attempt, text_of

if TYPE_CHECKING:
    from tablegen.files.prize_table import Header

_REQUIRED = {
    "Event": (SETTINGS, ("setting", "value")),
    "Players": (PLAYERS, ("number", "name")),
    "Games": (GAMES, ("round", "white", "black", "result")),
}
_TELLTALE = {"Players": ("withdrawn",), "Games": ("board",)}
PRIZE_TITLES = ("Prizes", "Prize list")  # The second is for when the director's own sheet has the first.
PrizeSheet = tuple[str, "Header"]  # Its title, and where its headings stand.


def find_tables(archive: Archive, grids: Mapping[str, Grid], findings: Findings) -> list[HeadedTable]:
    """Event, Players and Games. Raises TablegenError if one cannot be found or the format is newer."""
    _check_version(grids, findings)
    found = [_find(kind, archive, grids, findings) for kind in _REQUIRED]
    findings.stop_at_mistakes()
    return [table for table in found if table]


def version_in(grid: Grid) -> tuple[str, Address]:
    """The format version, or "", and its cell. Every format, present or future, has it beside its name."""
    label = plain(OF_EVENT["format"].label)
    for row, line in enumerate(grid, 1):
        for column, cell in enumerate(line, 1):
            if isinstance(cell, str) and len(cell) < 40 and cell and plain(cell) == label:
                beside = (at for at, value in enumerate(line, 1) if at > column and value != "")
                found = next(beside, column)
                return text_of(line[found - 1]), (row, found)
    return "", (0, 0)


def _check_version(grids: Mapping[str, Grid], findings: Findings) -> None:
    for title, grid in grids.items():
        if plain(title) == "event" or not any(plain(other) == "event" for other in grids):
            version, cell = version_in(grid)
            if (attempt(float, version) or 0) > FORMAT:
                findings.mistake(
                    findings.place(title, *cell),
                    f"This workbook has format version {version}, and this tablegen reads up to version"
                    f" {FORMAT}. Install a newer tablegen.",
                )
    findings.stop_at_mistakes()


def _find(kind: str, archive: Archive, grids: Mapping[str, Grid], findings: Findings) -> HeadedTable | None:
    """The sheet of that name or, if it was renamed, the only one that has its headings."""
    columns, required = _REQUIRED[kind]
    titles = [title for title in grids if is_titled(title, kind)] or [
        title
        for title, grid in grids.items()
        if has_headings(grid, columns, (*required, *_TELLTALE.get(kind, ())))
    ]
    if len(titles) == 1:
        return HeadedTable(
            titles[0], grids[titles[0]], archive.formulas(titles[0]), columns, required, findings
        )
    remedy = f"Rename the right one of {' and '.join(titles)}." if titles else "Go back to the backup."
    findings.mistake(findings.name, f"There is no sheet called {kind}. {remedy}")
    return None


def settle_columns(players: HeadedTable, games: HeadedTable, event: Event, before: Record | None) -> bool:
    """Tell the event's columns from the director's own. Returns whether none of them has gone."""
    named = ["section"] if event.section_names else []
    if before:
        players.adopt(before.player_columns, DETAILS)
        games.adopt(before.game_columns, ("new_date",))
    else:
        players.adopt(player_columns(event), DETAILS)
        games.adopt([*game_columns(event), "score"], ("length", "rated", "colours", "new_date"))
    needed = [(players, named), (games, named)] if len(event.sections) > 1 else []
    if before:
        recorded = [game for section in before.sections for game in section.games]
        used = {
            "board": bool(recorded),
            "leg": any(game.leg > 1 for game in recorded),
            "length": any(game.length for game in recorded),
        }
        needed.append((games, [key for key in before.game_columns if used.get(key)]))
    for table, keys in needed:
        table.require(keys)
    if any(not table.columns.keys() >= set(keys) for table, keys in needed):
        players.findings.stop_at_mistakes()
    return before is not None and all(
        table.columns.keys() >= set(keys)
        for table, keys in ((players, before.player_columns), (games, before.game_columns))
    )


def check_headings_on_top(table: HeadedTable, number: str, other: str) -> None:
    """Refuse data above the headings, as a sort leaves it that took in the heading row."""
    *top, headings = table.all_rows[: table.header]
    above = [row.number for row in top if row.text(number).isdecimal() and row.text(other)]
    if len(above) > 1:
        message = f"The headings are below row {above[-1]} of their list. Move this row back to the top."
        headings.mistake(number, message)
        table.findings.stop_at_mistakes()


def check_copies(games: HeadedTable, grids: Mapping[str, Grid]) -> None:
    """Doubt a copy of Games that has more results than Games itself: they do not count there."""
    required = _REQUIRED["Games"][1]

    def results(grid: Grid) -> int:
        column = heading_row(grid, GAMES, required)[1]["result"][0]
        return sum(looks_like_result(row[column - 1]) for row in grid)

    for title, grid in grids.items():
        is_copy = title != games.sheet and has_headings(grid, GAMES, (*required, *NAMES_SHOWN))
        if is_copy and (more := results(grid) - results(games.grid)) > 0:
            message = f"This copy has {counted(more, 'result')} more than {games.sheet}, where they count."
            games.findings.doubt(games.findings.place(title), message, "Type them there, or delete the copy.")


def read_prizes(grids: Mapping[str, Grid], findings: Findings) -> tuple[PrizeList, PrizeSheet | None]:
    """The prizes, and where they stand. Their mistakes are only notices here, so that rounds can be paired.

    A sheet of that name without our headings is the director's own.
    """
    titles = [title for wanted in reversed(PRIZE_TITLES) for title in grids if is_titled(title, wanted)]
    for title in titles:
        from tablegen.files.prize_table import find_header, prizes_in

        if header := find_header(grids[title]):
            prizes = prizes_in(grids[title], header, partial(findings.place, title))
            for mistake in prizes.mistakes:
                findings.notice(mistake.place, mistake.message)
            return prizes, (title, header)
    return NO_PRIZES, None
