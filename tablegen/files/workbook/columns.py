"""The columns of Players and Games: which of them an event needs, and what tablegen writes in them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tablegen.event import Event, Game, GameRow, Player, Section
from tablegen.event.declared import with_values
from tablegen.event.extra_games import ExtraGame
from tablegen.event.line_ups import is_decided_by_boards
from tablegen.pairing.match import written_length
from tablegen.player_columns import COLUMNS
from tablegen.scoring.results import written_result
from tablegen.scoring.tiebreaks import TIEBREAKS
from tablegen.text.typed_dates import written_timetable

Written = str | float | None
EXTRA = "extra"  # Under Round, it marks a game that is rated but not scored.


class SheetColumn(NamedTuple):
    """A `text` column keeps 007 and 1/2 as typed. `also` are other headings that it is found by."""

    heading: str
    width: float
    look: str = "number"
    text: bool = False
    also: tuple[str, ...] = ()


SETTINGS = {
    "setting": SheetColumn("Setting", 33, "text"),
    "value": SheetColumn("Value", 30, "text", text=True),
}
PLAYERS = {
    "section": SheetColumn("Section", 14, "text", text=True),
    "number": SheetColumn("No", 7, "key", also=("Number", "Nr", "#")),
    "name": SheetColumn("Name", 32, "text", text=True),
} | {
    each.key: SheetColumn(
        each.heading,
        each.width,
        "text" if each.left else "number",
        text=not each.is_number,
        also=(each.team_heading,) if each.team_heading else (),
    )
    for each in COLUMNS
}
GAMES = {
    "section": SheetColumn("Section", 14, "text", text=True),
    "round": SheetColumn("Round", 10, "key"),
    "board": SheetColumn("Board", 10),
    "leg": SheetColumn("Game", 9),
    "white": SheetColumn("White", 10),
    "white_name": SheetColumn("White's name", 26, "shown", also=("Home team",)),
    "result": SheetColumn("Result", 12, "entry", text=True),
    "black": SheetColumn("Black", 10),
    "black_name": SheetColumn("Black's name", 26, "shown", also=("Away team",)),
    "score": SheetColumn("Score that counts", 19, "key"),
    "length": SheetColumn("Match", 12, text=True),
    "rated": SheetColumn("Rated", 9, text=True),
    "colours": SheetColumn("Colours known", 17, text=True),
    "new_date": SheetColumn("New date", 18, text=True),
}
DETAILS = tuple(each.key for each in COLUMNS if not each.always)  # Each is there only when it is needed.
_FIELDS = frozenset(Player._fields)
_EMPTY = [(each, each.field, each.default) for each in COLUMNS]
NAMES_SHOWN = {"white_name": "white", "black_name": "black"}


def player_columns(event: Event) -> list[str]:
    players = [player.as_entered for player in event.players]
    two_teams = any(section.traits.two_teams for section in event.sections)
    unused = {
        each.key
        for each in COLUMNS
        if not (each.always or (each.team_heading and two_teams) or any(map(each.is_filled, players)))
    }
    codes = {code for section in event.sections for code in section.rules.tiebreaks}
    unused -= {each.typed_as for each in TIEBREAKS.values() if each.code in codes}
    unused -= {"venue", "home_night"} if event.has_line_ups else set()
    if not two_teams and all(each.club_is_school for each in players):
        unused.add("club")  # The school is typed once, and stands as the club.
    if not event.section_names:
        unused.add("section")
    return [key for key in PLAYERS if key not in unused]


def game_columns(event: Event) -> list[str]:
    traits = [section.traits for section in event.sections]
    games = [*(game for section in event.sections for game in section.games), *event.extra_games]
    needed = {
        "section": bool(event.section_names),
        "leg": any(each.has_matches for each in traits) or any(game.leg != 1 for game in games),
        "length": any(each.paired_by_hand for each in traits) or any(game.length for game in games),
        "rated": not all(game.rated for game in games),
        "colours": any(game.colourless for game in games),
        "score": event.has_line_ups,
        "new_date": event.has_line_ups or any(game.postponed or game.new_date for game in games),
    }
    return [key for key in GAMES if needed.get(key, True)]


def player_with(fields: Mapping[str, Any]) -> Player:
    """The player who has these values, by the fields of Player or of its columns."""
    return Player(**fields) if fields.keys() <= _FIELDS else with_values(Player(0), fields)


def player_cells(section: Section, player: Player) -> dict[str, Written]:
    """The cells of the player's row that are not empty."""
    player = player.as_entered
    known_by: dict[str, Written] = {"section": section.name, "number": player.number, "name": player.name}
    cells: dict[str, Written] = {key: value for key, value in known_by.items() if value}
    for column, field, empty in _EMPTY:
        if getattr(player, field, empty) != empty or (player.declared and column.is_filled(player)):
            cells[column.key] = column.value(section, player) if column.is_number else column.text(player)
    return cells


def game_cells(section: Section, row: GameRow) -> dict[str, Written]:
    white, *black = (section.by_id[side].number or section.by_id[side].name for side in row.sides)
    game = row if isinstance(row, Game) else None
    return {
        "section": section.name or None,
        "round": row.round,
        "board": row.board,
        "leg": game.leg if game else None,
        "white": white,
        "black": black[0] if black else None,
        "result": None if game and is_decided_by_boards(game) else written_result(section, row) or None,
        "length": written_length(game.length) if game and game.length else None,
        "rated": "no" if game and not game.rated else None,
        "colours": "no" if game and game.colourless else None,
        "new_date": written_timetable([game.new_date]) if game and game.new_date else None,
    }


def extra_game_cells(extra: ExtraGame) -> dict[str, Written]:
    """The row is in White's section. Black goes by section and number if that is another: "Minor 5"."""
    (home, away), black, game = extra.sections, extra.players[1], extra.game
    number = black.number if home is away else f"{away.name} {black.number}"
    cells = game_cells(home, game._replace(black=game.white))
    return cells | {"round": f"{EXTRA} {game.round}", "black": number if black.number else black.name}
