"""Edits that leave a valid event but put results or details with the wrong player.

They are found by comparing the sheets with the record, and the director can accept any of them.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter

from tablegen.event import GameRow, Section
from tablegen.files.workbook.columns import PLAYERS, player_cells
from tablegen.files.workbook.headed_tables import HeadedTable
from tablegen.files.workbook.read_games import TypedGame
from tablegen.files.workbook.read_players import Entries
from tablegen.files.workbook.record import fingerprint
from tablegen.scoring.results import written_result

# Two values that change places are an everyday correction.
_TOO_MANY = 3
_UNDO = "Undo that, or go back to the backup; always sort or move whole rows."

Games = Sequence[tuple[Section, TypedGame, GameRow | None]]


def check_details(table: HeadedTable, sections: Sequence[Entries]) -> None:
    """Doubt a column of Players whose values have changed places under the same names, or that has gone."""
    rows = []
    for entries in sections:
        recorded = {before.id: before for before in entries.recorded_players}
        section = replace(entries.section, players=tuple(entries.numbered.values()))
        for player in entries.players:
            if (before := recorded.get(player.id)) and before.name == player.name:
                old, new = before.cells, player_cells(section, player)
                club = old.get("club")
                if "club" not in table.columns and (not club or fingerprint(str(club)) in (before.own or ())):
                    old = old | {"club": new.get("club")}  # The school stands as the club.
                if old != new:
                    rows.append((entries.rows[player.id], old, new))
    for key in (key for key in PLAYERS if key not in ("section", "number", "name")):
        cells = ((row, old.get(key), new.get(key)) for row, old, new in rows)
        changed = sorted(each for each in cells if each[1] != each[2])
        heading = PLAYERS[key].heading
        if changed and key not in table.columns:
            place = table.findings.place(table.sheet)
            table.findings.doubt(place, f'The column "{heading}" has gone, with its entries.', "Put it back.")
            continue
        old_values, new_values = (Counter(each[side] for each in changed) for side in (1, 2))
        # Values that slide down a column leave an empty cell at one end and may lose one at the other.
        moved = sum(times for value, times in (old_values & new_values).items() if value is not None)
        if moved >= _TOO_MANY and moved >= len(changed) - max(2, old_values[None]):
            message = f'{moved} entries under "{heading}" have moved to other players.'
            table.findings.doubt(table.place(changed[0][0], key), message, _UNDO)


def check_result_column(table: HeadedTable, games: Games) -> None:
    """Doubt results that have been sorted without their rows, or have slid up or down by a cell."""
    if sum(bool(was and was != typed.game) for _, typed, was in games) < _TOO_MANY:
        return
    rows = sorted(
        (typed.row, written_result(section, was) if was else "", written_result(section, typed.game))
        for section, typed, was in games
        if typed.sound and typed.game.black is not None
    )
    old, new = [each[1] for each in rows], [each[2] for each in rows]
    changed = [index for index in range(len(rows)) if old[index] and old[index] != new[index]]
    if len(changed) < _TOO_MANY or not any(new[index] for index in changed):
        return
    runs = [result for result, _ in groupby(new) if result]
    was_sorted = len(runs) == len(set(runs)) and not Counter(filter(None, old)) - Counter(new)
    stretch = [index for index in range(changed[0], changed[-1] + 1) if old[index]]
    slid = any(
        all(new[index + by] == old[index] for index in stretch[1:-1]) and len(stretch) > _TOO_MANY
        for by in (-1, 1)
    )
    if was_sorted or slid:
        how = "been sorted on its own" if was_sorted else "slid by one row"
        message = f"The Result column seems to have {how}: {len(changed)} earlier results differ."
        table.findings.doubt(table.place(rows[changed[0]][0], "result"), message, _UNDO)


def check_colour_columns(table: HeadedTable, sections: Sequence[Entries], games: Games) -> None:
    """Doubt White or Black sorted on its own, which in round 1 of a Swiss still gives everyone one game."""
    if sum(not was for _, _, was in games) <= _TOO_MANY:
        return
    rows = {typed.row: (typed.game, was) for _, typed, was in games if typed.game.black is not None}
    added = sorted(row for row, (_, was) in rows.items() if not was)
    recorded = [game for each in sections for game in each.recorded_games if game.black is not None]
    if min(len(added), len(recorded) - len(rows) + len(added)) <= _TOO_MANY:
        return
    numbers = {
        player.id: player.number
        for entries in sections
        for player in (*entries.numbered.values(), *entries.players)
    }
    for key, other in (("white", attrgetter("black")), ("black", attrgetter("white"))):
        column = [numbers[getattr(rows[row][0], key)] for row in sorted(rows)]
        kept = Counter(other(game) for game, _ in rows.values()) == Counter(map(other, recorded))
        if kept and len({first < second for first, second in pairwise(column)}) == 1:
            message = (
                f"The {key.title()} column seems to have been sorted on its own: {len(added)} games differ."
            )
            table.findings.doubt(table.place(added[0], key), message, _UNDO)
