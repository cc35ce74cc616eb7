"""Reading the Games sheet, row by row."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from tablegen.edits.typed_entries import check_extra_game, next_leg
from tablegen.event import Bye, ByeKind, Game, GameRow, Player
from tablegen.event.naming import called
from tablegen.files.cells import Cell
from tablegen.files.workbook import game_values
from tablegen.files.workbook.columns import EXTRA, NAMES_SHOWN
from tablegen.files.workbook.headed_tables import HeadedTable, TypedRow
from tablegen.files.workbook.read_players import Entries, section_finder
from tablegen.scoring.results import (
    Entered,
    looks_like_result,
)
from tablegen.text import typed_values
from tablegen.text.names import folded, name_key
from tablegen.text.typed_values import text_of

_OF_A_GAME = frozenset(("white", "black", "result"))
_SHOWING_A_GAME = _OF_A_GAME.union(NAMES_SHOWN)


class TypedGame(NamedTuple):
    """A game or a bye, and its row. It is `sound` unless a mistake was noted there."""

    game: GameRow
    row: int
    sound: bool = True


class GameRows(NamedTuple):
    """A section's rows on Games. The `unreadable` ones have too little right to make a game of."""

    typed: list[TypedGame]
    unreadable: list[int]
    extra: list[TypedGame]  # The extra games in which one of its players has White.


def read_games(table: HeadedTable, sections: Sequence[Entries]) -> list[GameRows]:
    """Each section's games, in the order of `Section.rows` and then of their own rows."""
    readers = {each: _SectionReader(each, sections) for each in sections}
    section_of = section_finder(sections)
    unheaded = [position for position, cell in enumerate(table.grid[table.header - 1], 1) if cell == ""]
    for row in table.rows:
        if _SHOWING_A_GAME.isdisjoint(row.typed) and _OF_A_GAME.isdisjoint(row.formulas):
            continue
        if entries := _section_by_name(row, sections) or section_of(row):
            readers[entries].read(row)
        else:
            for reader in readers.values():
                reader.found.unreadable.append(row.number)
        for column in unheaded:
            stray = table.grid[row.number - 1][column - 1]
            if looks_like_result(stray) and "result" not in row.typed:
                place = table.findings.place(table.sheet, row.number, column)
                table.findings.mistake(place, f'"{stray}" is in a column with no heading. Move it to Result.')
    for reader in readers.values():
        typed, _, extra = reader.found
        typed.sort(key=lambda each: (each.game.round, isinstance(each.game, Bye)))
        latest = next((each.game.round for each in reversed(typed) if each.game.result), 1)
        extra[:] = [each._replace(game=each.game._replace(round=each.game.round or latest)) for each in extra]
    return [reader.found for reader in readers.values()]


def _section_by_name(row: TypedRow, sections: Sequence[Entries]) -> Entries | None:
    """The section of a game that was typed without one, if only one has White's name."""
    name = row.typed.get("white")
    if not isinstance(name, str) or name.isdecimal() or "section" in row.typed:
        return None
    found = [entries for entries in sections if entries.named(name)]
    return found[0] if len(found) == 1 else None


def paired_numbers(table: HeadedTable, sections: Sequence[Entries]) -> set[tuple[str, int]]:
    """The section and number of everyone whom tablegen has paired, for a workbook that has no record."""
    names = {folded(each.section.name): each.section.name for each in sections}
    return {
        (names.get(folded(row.text("section")), ""), int(text))
        for row in table.rows
        for key in ("white", "black")
        if (text := row.text(key)).isdecimal() and len(text) < 6
    }


def _says_extra(row: TypedRow) -> bool:
    return isinstance(round := row.typed.get("round"), str) and round.lower().startswith(EXTRA)


class _SectionReader:
    def __init__(self, entries: Entries, sections: Sequence[Entries]) -> None:
        self.entries, self.neighbours = entries, [other for other in sections if other is not entries]
        self.found = GameRows([], [], [])
        self.matches: defaultdict[tuple[int, frozenset[int]], list[Game]] = defaultdict(list)
        # A column has few different values, so each is parsed once.
        once = lru_cache(None, typed=True)
        self._round = once(partial(typed_values.round_number, least=1, most=entries.last_round))
        self._board = once(partial(typed_values.whole, what="a board number"))
        self._leg = once(partial(typed_values.whole, what="a game's number in its match", most=999))
        self._result = once(partial(game_values.game_result, teams=entries.section.traits.teams))

    def read(self, row: TypedRow) -> None:
        bye = self._bye_as_opponent(row)
        # A new row that names a player of another section is an extra game even if it does not say so.
        if _says_extra(row) or ("board" not in row.typed and not bye and self._visitor(row, "black")):
            self._read_extra(row)
            return
        round = row.read("round", self._round, "The round is missing. Type its number.")
        mistakes = row.mistakes
        white, black = self._side(row, "white"), None if bye else self._side(row, "black")
        if not white and row.mistakes == mistakes:
            row.mistake("white", "White is missing. Type a pairing number or a name; a bye goes here too.")
        if round and white and row.mistakes == mistakes:
            game = self._game(row, round, white, black) if black else self._bye(row, round, white, bye)
            self.found.typed.append(TypedGame(game, row.number, not row.mistakes))
            return
        if not game_values.bye_of(row.text("result")):
            row.read("result", self._result)
        self.found.unreadable.append(row.number)

    def _visitor(self, row: TypedRow, key: str) -> Player | None:
        """The one player of another section who is meant: by name, or as in "Minor 5"."""
        text = row.typed.get(key)
        if not isinstance(text, str) or self.entries.named(text):
            return None
        section, _, number = folded(text).rpartition(" ")
        found = [player for other in self.neighbours for player in other.named(text)]
        found += [
            player
            for other in self.neighbours
            if folded(other.section.name) == section
            for at, player in other.numbered.items()
            if str(at) == number
        ]
        return found[0] if len(found) == 1 else None

    def _read_extra(self, row: TypedRow) -> None:
        """Read an extra game. Its round is 0 if none is given."""
        round = row.read("round", self._extra_round)
        white, black = (self._visitor(row, key) or self._side(row, key) for key in ("white", "black"))
        if not white or not black:
            if not row.mistakes:
                row.mistake("black" if white else "white", "An extra game needs both players. Add one.")
            return
        try:
            check_extra_game(self.entries.section, white, black)
        except ValueError as error:
            row.mistake("black", str(error))
        if not _says_extra(row):
            news = f"{called(black)} is in another section, so this is an extra game: rated, but not scored."
            row.notice("black", news)
        game = self._game(row, 0, white, black)._replace(round=round or 0, leg=1)
        self.found.extra.append(TypedGame(game, row.number))

    def _extra_round(self, value: Cell) -> int | None:
        return self._round(text_of(value).lower().removeprefix(EXTRA).removeprefix(" game").strip(" ,:"))

    def _game(self, row: TypedRow, round: int, white: Player, black: Player) -> Game:
        read = row.read
        result, score, delay, new_date = read("result", self._result) or Entered()
        if result and not isinstance(value := row.typed["result"], (str, int, float)):
            row.notice(
                "result", f"The spreadsheet turned this result into {text_of(value)}. It is read as {result}."
            )
        length, leg = read("length", game_values.match_length), read("leg", self._leg)
        earlier = self.matches[round, frozenset((white.id, black.id))]
        game = Game(
            round,
            read("board", self._board),
            white.id,
            black.id,
            result,
            leg or next_leg(self.entries.section.rules, earlier, white.id, length),
            length,
            score,
            delay=delay,
            new_date=new_date or read("new_date", game_values.new_date),
            colourless=read("colours", typed_values.yes_or_no) is False,
            rated=read("rated", typed_values.yes_or_no) is not False,
        )
        earlier.append(game)
        return game

    def _bye(self, row: TypedRow, round: int, player: Player, opponent: ByeKind | None) -> Bye:
        text = row.text("result")
        bye = game_values.bye_of(text)
        if opponent:
            bye = bye or (game_values.scored_bye(text, opponent) if text else opponent)
        if self.entries.section.traits.scheduled and text and not bye:
            message = f'"{text}" is beside the free round of {called(player)}. Move it to its game\'s row.'
            row.mistake("result", message)
        elif not self.entries.section.traits.scheduled and not bye:
            problem = (
                f'{called(player)} has no opponent, so "{text}" cannot be right'
                if text
                else "Black is missing"
            )
            remedy = (
                "Type the opponent under Black, or under Result one of bye, half bye, full bye and absent."
            )
            row.mistake("result" if text else "black", f"{problem}. {remedy}")
        return Bye(round, player.id, bye or ByeKind.ZERO)

    def _bye_as_opponent(self, row: TypedRow) -> ByeKind | None:
        """The bye that is typed under Black, as on a paper pairing sheet, unless a player has that name."""
        word = row.typed.get("black")
        return game_values.bye_of(word) if isinstance(word, str) and not self.entries.named(word) else None

    def _side(self, row: TypedRow, key: str) -> Player | None:
        """Who has a colour. The column of names counts only where a name was typed over its formula."""
        player, shown = row.read(key, self._player), f"{key}_name"
        if shown not in row.typed:
            return player
        text = row.text(shown)
        if player and name_key(text) in (name_key(player.name), self._old_names.get(player.id)):
            return player
        if looks_like_result(text) or game_values.bye_of(text) or not isinstance(row.typed[shown], str):
            row.mistake(shown, f'"{text}" is in a column of names. Move it to Result.')
        elif key not in row.typed:
            return row.read(shown, self._player)
        elif player:
            remedy = f"Clear it. Correct a name on Players, or change the player under {key.title()}."
            row.mistake(shown, f'"{text}" is typed over the name of {called(player)}. {remedy}')
        return player

    @cached_property
    def _old_names(self) -> dict[int, tuple[str, ...]]:
        return {player.id: name_key(player.name) for player in self.entries.recorded_players}

    def _player(self, value: Cell) -> Player:
        if type(value) is float and value in self.entries.numbered:
            return self.entries.numbered[int(value)]
        found = self.entries.meant(text := text_of(value))
        if not found:
            raise ValueError(f'"{text}" is not a player{self.entries.of}. {self._advice(text)}')
        if found[1:]:  # A new re-entry has only its name to go by.
            given_up = {each.reentry_of for each in self.entries.players if not each.number}
            found = [each for each in found if each.id not in given_up]
        if found[1:]:
            raise ValueError(f'{len(found)} players are called "{text}". Type the pairing number instead.')
        return found[0]

    def _advice(self, text: str) -> str:
        from difflib import get_close_matches

        if looks_like_result(text) or game_values.bye_of(text):
            return "Move it to Result."
        names = {folded(player.name): player.name for player in self.entries.players if player.name}
        close = [name for name in names if set(name_key(text)) <= set(name_key(name))]
        close = close or get_close_matches(folded(text), names, 1, 0.75)
        if len(close) == 1:
            return f"Did you mean {names[close[0]]}?"
        return "Type a number or a name from Players."
