"""Reading the Squads sheet. A player is known by name, and keeps an id through a corrected spelling."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from tablegen import limits
from tablegen.edits.squad_people import respelt
from tablegen.edits.typed_entries import parse_name
from tablegen.event import Player, Team
from tablegen.event.teams import FIRST_MEMBER_ID
from tablegen.files.cells import Cell
from tablegen.files.workbook.columns import player_with
from tablegen.files.workbook.headed_tables import HeadedTable, TypedRow
from tablegen.files.workbook.last_written import recorded_player
from tablegen.files.workbook.read_players import Entries
from tablegen.player_columns import OF_MEMBERS, PlayerColumn
from tablegen.text.names import folded, name_key
from tablegen.text.typed_values import text_of, whole


class _TypedMember(NamedTuple):
    row: TypedRow
    team: int
    place: int | None
    player: Player


def recorded_squads(sections: Sequence[Entries]) -> dict[int, list[Player]]:
    """By team, the players whom tablegen last wrote, in board order."""
    return {
        team.id: [recorded_player(member, {}) for member in team.members]
        for each in sections
        for team in each.recorded_players
    }


def read_squads(table: HeadedTable, sections: Sequence[Entries]) -> dict[tuple[int, int], int]:
    """Give each section's teams their members. Returns the rows, by the ids of team and player."""
    before = recorded_squads(sections)
    typed = _with_ids([each for row in table.rows if (each := _member(row, sections))], before)
    had = {(team, old.id): place for team, squad in before.items() for place, old in enumerate(squad, 1)}
    # Of two with the same number, the one who has just been given it goes first.
    typed.sort(
        key=lambda each: (not each.place, each.place or 0, had.get((each.team, each.player.id)) == each.place)
    )
    rows: dict[tuple[int, int], int] = {}
    squads: dict[int, list[Player]] = {}
    named: dict[tuple[int, tuple[str, ...]], TypedRow] = {}
    for row, team, _, player in typed:
        if (first := named.setdefault((team, name_key(player.name)), row)) != row:
            message = f"{player.name} is also in row {first.number}. Delete one, or tell the two names apart."
            row.mistake("name", message)
            continue
        rows[team, player.id] = row.number
        squads.setdefault(team, []).append(player)
    for entries in (each for each in sections if each.section.traits.teams):
        entries.players[:] = [Team.of(team, squads.get(team.id, ())) for team in entries.players]
    return rows


def _member(row: TypedRow, sections: Sequence[Entries]) -> _TypedMember | None:
    if row.typed.keys() <= {"section", "team", "place"}:
        return None
    team = row.read("team", lambda value: _team(value, row.text("section"), sections))
    name = row.read("name", parse_name)
    if not (team and name):
        if not row.mistakes:
            key = "name" if team else "team"
            row.mistake(key, f"The {key} is missing. Type it, or clear the row.")
        return None

    def read(column: PlayerColumn) -> Any:
        return row.read(column.key, lambda cell: column.read(cell, limits.ROUNDS))

    details = {each.field: value for each in OF_MEMBERS if (value := read(each)) is not None}
    place = row.read("place", lambda value: whole(value, "a place in the board order", 1, 999))
    return _TypedMember(
        row, team, place, player_with(details | {"id": 0, "name": name, "columns": row.own_columns()})
    )


def _team(value: Cell, section: str, sections: Sequence[Entries]) -> int:
    """The id of the team that has this name or had it until now, or else has this number."""
    text = folded(typed := text_of(value))
    within = [each for each in sections if folded(each.section.name) == folded(section)] or sections
    named = [team for each in within for team in each.players if folded(team.name) == text]
    found = (
        [team.id for team in named if team.number]
        or [team.id for team in named]
        or [
            team.id
            for each in within
            for team in each.recorded_players
            if folded(team.name) == text and team.id in each.rows
        ]
        or [team.id for each in within for team in each.players if str(team.number or "") == text]
    )
    if not found and any(folded(team.name) == text for each in within for team in each.recorded_players):
        # It has changed section on Players, and takes its squad along.
        newcomers = (team for each in sections for team in each.players if not team.number)
        found = [team.id for team in newcomers if folded(team.name) == text]
    if not found:
        raise ValueError(f'"{typed}" is not a team. Type a name from Players, or add the team there.')
    if found[1:]:
        raise ValueError(f'{len(found)} teams are called "{typed}". Give the section, or the number.')
    return found[0]


def _with_ids(typed: Sequence[_TypedMember], before: dict[int, list[Player]]) -> list[_TypedMember]:
    """A row has the id that its name had: in that team, in another, or spelt a little differently.

    Rows with one name and one member ID are one player, who is in two squads.
    """
    had = {(team, name_key(old.name)): old.id for team, squad in before.items() for old in squad}
    ids = {each.row: id for each in typed if (id := had.get((each.team, name_key(each.player.name))))}
    kept = set(ids.values())
    gone = {old.id: old for squad in before.values() for old in squad if old.id not in kept}
    fresh = count(max(had.values(), default=FIRST_MEMBER_ID - 1) + 1)
    persons = {_person(each): ids[each.row] for each in typed if each.row in ids}
    for each in (each for each in typed if each.row not in ids):
        name = each.player.name
        same = [id for id, old in gone.items() if name_key(old.name) == name_key(name)]
        if alike := respelt(each.player, [old for old in before.get(each.team, ()) if old.id in gone]):
            same = same or [alike.id]
        if _person(each) not in persons:
            persons[_person(each)] = same[0] if len(same) == 1 else next(fresh)
        ids[each.row] = persons[_person(each)]
        gone.pop(ids[each.row], None)
    return [each._replace(player=each.player._replace(id=ids[each.row])) for each in typed]


def _person(typed: _TypedMember) -> tuple[object, ...]:
    return name_key(typed.player.name), typed.player.member_id or typed.row
