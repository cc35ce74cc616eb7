"""A section as tablegen last wrote it, rebuilt from the hidden record as far as the validation asks."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from tablegen import limits
from tablegen.event import Bye, ByeKind, Game, Player, Rules, Section, Team
from tablegen.event.declared import with_values
from tablegen.files.workbook import game_values
from tablegen.files.workbook.columns import player_with
from tablegen.files.workbook.event_sheet import OF_SECTION
from tablegen.files.workbook.read_settings import stored_value
from tablegen.files.workbook.record import (
    PlayerRecord,
    SectionRecord,
    boards_in,
    cell_fingerprint,
    fingerprint,
)
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.player_columns import COLUMNS
from tablegen.scoring.results import Entered, parse_entered

_BY_KEY = {column.key: column for column in COLUMNS}


def last_written(recorded: SectionRecord, now: Section) -> Section:
    """The section with its rules, games and byes, and its players.

    Of their further columns it has those that are still the same `now`.
    """
    settings = {key: stored_value(key, recorded.settings.get(key, "")) for key in OF_SECTION}
    rules = with_values(Rules(), {key: value for key, value in settings.items() if value is not None})

    @cache
    def result(text: str) -> Entered:
        return parse_entered(text, now.traits.teams)

    games, byes = [], []
    for round, board, white, black, leg, text, _, boards in recorded.games:
        if black is None:
            byes.append(Bye(round, white, game_values.bye_of(text) or ByeKind.ZERO))
            continue
        won, score, delay, _ = result(text)
        games.append(
            Game(round, board, white, black, won, leg, score=score, delay=delay, boards=boards_in(boards))
        )
    ids, method = {player.number: player.id for player in recorded.players}, method_of(rules)
    players = tuple(with_rating_used(_player(each, ids, now), method) for each in recorded.players)
    return replace(now, rules=rules, players=players, games=tuple(games), byes=tuple(byes))


def _player(recorded: PlayerRecord, ids: Mapping[int, int], now: Section) -> Player:
    player, entrant = recorded_player(recorded, ids), now.by_id.get(recorded.id) or Player(0)
    if entrant.columns:
        own = recorded.own
        same = (pair for pair in entrant.columns if own is None or fingerprint(pair[1]) in own)
        player = player._replace(columns=tuple(same))
    if not recorded.squad:
        return player
    typed = dict.fromkeys(pair for member in entrant.members for pair in member.columns)
    members = [
        recorded_player(each, {})._replace(
            columns=tuple(pair for pair in typed if cell_fingerprint(pair) in (each.own or ()))
        )
        for each in recorded.members
    ]
    return Team.of(player, members)


def recorded_player(recorded: PlayerRecord, ids: Mapping[int, int]) -> Player:
    """The player without further columns or a squad. `ids` has the id for each pairing number."""
    fields = {"id": recorded.id, "number": recorded.number, "name": recorded.name, "section": recorded.asked}
    for key, cell in recorded.cells.items():
        if (column := _BY_KEY.get(key)) and cell is not None:
            with suppress(ValueError):  # A TRF file may have brought what nobody could type.
                fields[column.field] = (
                    ids.get(int(cell)) if column.names_player else column.read(cell, limits.ROUNDS)
                )
    return player_with(fields)
