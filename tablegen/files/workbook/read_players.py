"""Reading the Players sheet. A player is known by section and number; any other name is a newcomer."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from itertools import count
from typing import Any

from tablegen import limits
from tablegen.edits.look_up import last_round
from tablegen.edits.section_moves import as_newcomer
from tablegen.edits.typed_entries import parse_name
from tablegen.event import Player, Section
from tablegen.event.declared import with_values
from tablegen.event.naming import Mentions
from tablegen.event.players import Draw
from tablegen.files.cells import Cell
from tablegen.files.workbook.columns import player_with
from tablegen.files.workbook.headed_tables import HeadedTable, TypedRow
from tablegen.files.workbook.record import PlayerRecord, SectionRecord
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.player_columns import COLUMNS, PlayerColumn
from tablegen.text import typed_values
from tablegen.text.names import folded

_WORDS_IN_A_NAME = 3


class Entries:
    """A section while it is read. `numbered` includes the number that was typed for a newcomer."""

    def __init__(self, section: Section, before: SectionRecord | None) -> None:
        self.section, self.before = section, before
        self.recorded_players = before.players if before else []
        self.recorded_games = before.games if before else []
        self.of = f" of {section.name}" if section.name else ""
        self.players: list[Player] = []
        self.numbered: dict[int, Player] = {}
        self.rows: dict[int, int] = {}  # By player id.

    @cached_property
    def last_round(self) -> int:
        """The highest round that may be named."""
        paired = max((game.round for game in self.recorded_games), default=0)
        return last_round(self.section.rules, paired)

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.players)

    def named(self, name: str) -> list[Player]:
        return self._mentions.named(name)

    def meant(self, text: str) -> list[Player]:
        """Those whom a pairing number or a name may mean. 007 is a name if somebody has it."""
        number = int(text) if text.isdecimal() and len(text) < 6 else 0
        by_number = [self.numbered[number]] if number in self.numbered else []
        return by_number if by_number and str(number) == text else self.named(text) or by_number


def section_finder(sections: Sequence[Entries]) -> Callable[[TypedRow], Entries | None]:
    """A function from a row to its section. It notes a mistake if there is none."""
    by_name = {folded(each.before.name): each for each in sections if each.before}
    by_name |= {folded(each.section.name): each for each in sections}
    if len(sections) == 1:
        by_name[""] = sections[0]

    def find(row: TypedRow) -> Entries | None:
        name = row.text("section")
        if found := by_name.get(name and folded(name)):
            return found
        names = [each.section.name for each in sections]
        choices = ", ".join(names[:6]) + (" and so on" if names[6:] else "")
        problem = f'"{name}" is not a section of this event' if name else "The section is missing"
        row.mistake("section", f"{problem}. Choose from {choices}.")
        return None

    return find


def read_players(
    table: HeadedTable, sections: Sequence[Entries], paired: Collection[tuple[str, int]]
) -> None:
    """Fill in each section. Without a record, the `paired` sections and numbers tell who is not new."""
    recorded = {
        (each.section.name, player.number or player.name): player
        for each in sections
        for player in each.recorded_players
    }
    ids = count(max((player.id for player in recorded.values()), default=0) + 1)
    with_games = {name for name, _ in paired}
    methods = {each: method_of(each.section.rules) for each in sections}
    columns = [each for each in COLUMNS if each.key in table.columns and not each.names_player]
    section_of, moved = section_finder(sections), _rows_moved(table, sections)
    for row in table.rows:
        if not _is_entry(row) or not (entries := section_of(row)):
            continue
        name = entries.section.name
        typed_number = row.read("number", _pairing_number)
        number = typed_number if typed_number and row.number not in moved else 0
        before = recorded.get((name, number))
        if entries.before:
            known = before is not None
        else:
            known = bool(number) and ((name, number) in paired or name not in with_games)
        details = _details(row, columns, entries.last_round, before)
        if not known and not details["name"]:
            if any(details.values()):
                row.mistake("name", "The name is missing. Type it, or clear the row.")
            continue
        if twin := entries.numbered.get(number):
            message = f"No {number} is also in row {entries.rows[twin.id]}. For a late entry leave No empty."
            row.mistake("number", message)
            continue
        # A newcomer who was saved before being paired has no number, and is known by name.
        before = before or recorded.pop((name, details["name"]), None)
        player_id, asked = (before.id, before.asked) if before else (next(ids), name)
        if before and before.drawn_as:
            details["drawn_as"] = Draw(*before.drawn_as)
        if table.own_headings:
            details["columns"] = row.own_columns()
        player = player_with(details | {"id": player_id, "number": number if known else 0, "section": asked})
        if player.columns and "club" not in table.columns:
            player = player.with_school_as_club()
        player = with_rating_used(as_newcomer(player) if row.number in moved else player, methods[entries])
        entries.players.append(player)
        entries.rows[player.id] = row.number
        if number:
            entries.numbered[number] = player
    for entries in sections:
        typed = {player.id: number for number, player in entries.numbered.items()}
        entries.players.sort(
            key=lambda each: (not each.number, each.id not in typed, typed.get(each.id) or 0)
        )
        _add_stand_ins(entries)
        _link_players(table, entries, moved)


def _rows_moved(table: HeadedTable, sections: Sequence[Entries]) -> set[int]:
    """The rows whose section was changed: the name was another section's, whose number has no row now."""
    if not sections[1:]:
        return set()
    typed = {
        row.number: [folded(row.text(key)) for key in ("section", "number", "name")] for row in table.rows
    }
    numbers = {(section, number) for section, number, _ in typed.values()}
    stayed, gone = set(), set()
    for entries in sections:
        if entries.before:
            called = {folded(entries.section.name), folded(entries.before.name)}
            for player in entries.before.players:
                stayed |= {(section, str(player.number or ""), folded(player.name)) for section in called}
                if player.number and all((section, str(player.number)) not in numbers for section in called):
                    gone.add(folded(player.name))
    return {
        row
        for row, (section, number, name) in typed.items()
        if name and name in gone and (section, number, name) not in stayed
    }


def _link_players(table: HeadedTable, entries: Entries, moved: Collection[int]) -> None:
    """Read whom each substitute or re-entry replaces, which is typed as a pairing number or a name."""

    def player_meant(value: Cell) -> int:
        text = typed_values.text_of(value)
        found = Mentions(each._replace(number=number) for number, each in entries.numbered.items()).meant_by(
            text
        )
        if len(found) != 1:
            remedy = "Type the pairing number of the one replaced."
            raise ValueError(f'"{text}" is not one player{entries.of}. {remedy}')
        return found[0].id

    links = [each for each in COLUMNS if each.names_player and each.key in table.columns]
    for at, player in enumerate(entries.players if links else ()):
        if (row := entries.rows[player.id]) not in moved:
            meant = {each.field: table.all_rows[row - 1].read(each.key, player_meant) for each in links}
            entries.players[at] = with_values(player, meant)


def _is_entry(row: TypedRow) -> bool:
    """Whether a row is a player's, and is neither empty nor only the director's notes or sums.

    Words under No are a note, unless they follow straight on from the list, like a name in the wrong cell.
    """
    if "name" in row.typed:
        return True
    filled = row.typed.keys() - {"section"}
    if filled == {"number"} and not (words := row.text("number")).isdecimal():
        follows = row.table.all_rows[row.number - 2].text("number").isdecimal()
        return follows and len(words.split()) <= _WORDS_IN_A_NAME
    return bool(filled) or "name" in row.formulas


def _pairing_number(value: Cell) -> int | None:
    try:
        return typed_values.whole(value, "a pairing number", 1, limits.ENTRIES)
    except ValueError:
        remedy = "Put the number back. A late entry needs only a name, under Name."
        raise ValueError(f'"{typed_values.text_of(value)}" is not a pairing number. {remedy}') from None


def _details(
    row: TypedRow, columns: Sequence[PlayerColumn], last: int, before: PlayerRecord | None
) -> dict[str, Any]:
    """The name, and the other fields that are filled in."""

    # What tablegen wrote itself is never a mistake, such as a team from the entry list that is called 1-0.
    def unchanged(key: str) -> bool:
        return before is not None and row.text(key) == str(before.cells.get(key))

    def parse(column: PlayerColumn, cell: Cell) -> Any:
        return column.read(cell, limits.ROUNDS if unchanged(column.key) else last)

    details: dict[str, Any] = {
        "name": row.read("name", typed_values.text_of if unchanged("name") else parse_name) or ""
    }
    for column in columns:
        if (value := row.read(column.key, partial(parse, column))) is not None:
            details[column.field] = value
    return details


def _add_stand_ins(entries: Entries) -> None:
    """Let the games of a deleted player be read, so that the player is reported and not each of them."""
    gone = [each for each in entries.recorded_players if each.id not in entries.rows and each.number]
    with_games = {
        side for game in (entries.recorded_games if gone else ()) for side in (game.white, game.black)
    }
    entries.numbered |= {
        each.number: Player(each.id, each.number, each.name) for each in gone if each.id in with_games
    }
