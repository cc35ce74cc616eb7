"""The pairing sheet for the wall: by board, by name, or blank for pairing by hand."""

from collections.abc import Sequence
from functools import cache, partial

from tablegen.event import ByeKind, Colour, Event, Game, Player, Section
from tablegen.handouts.parts import virtual_points
from tablegen.handouts.parts.game_notes import round_notes
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.marks import SCORES, points_before, scores, writing_key
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.roster import (
    TOSS,
    TWO_GAMES,
    Roster,
    chosen_rounds,
    is_tossed,
    particulars,
    side_of,
)
from tablegen.handouts.parts.wording import colour_name, joined, withdrawal
from tablegen.handouts.request import Request
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring.records import records
from tablegen.text import say, translatable
from tablegen.text.names import alphabetical

_BYE_NOTES = {
    ByeKind.PAIRING: translatable("Bye: {names}"),
    ByeKind.HALF: translatable("Half-point bye: {names}"),
    ByeKind.FULL: translatable("Full-point bye: {names}"),
}
_SPARE_ROWS = 2
_WALL_SIZE = 14
_POINTS = 11  # The width of a score.
_GAME_BOX = 15  # That of a box for one of two games.
_MOST_NAMES_IN_A_NOTE = 12
_MOST_BOARDS_TURNED = 7  # So few would leave half of an upright page empty, and come out larger on its side.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    if request.blank:
        return [_blank(event, section, request.round)]
    roster, rounds = Roster(section), chosen_rounds(section, request)
    if request.by == "name":
        return [_by_name(event, roster, number) for number in rounds]
    return list(map(_ByBoard(event, roster).sheet, rounds))


def board_columns(section: Section, *, two_games: bool = False, with_points: bool = False) -> list[Column]:
    """The board, and then for White and for Black: a box a game, the number, the name and any points."""
    traits = section.traits
    headings = [colour_name(colour, traits.home_and_away) for colour in Colour]
    if two_games:
        headings = [say("White in game 1"), say("Black in game 1")]
    elif traits.is_team_swiss:
        headings = [say("White on board 1"), say("Black on board 1")]
    board = say("Table", meaning="where two teams play") if traits.is_team_swiss else say("Board")
    name_width = 55 - (_GAME_BOX * two_games + _POINTS * with_points) / 2
    columns = [Column(board, 15, Role.KEY, grow=0, key="board", least=13)]
    for side, heading in zip(Colour, headings, strict=True):
        box = Column(say("Result"), 14, Role.ENTRY, grow=0.2, rule=True, key=f"{side}_score", least=12)
        if two_games:
            columns.append(box._replace(heading=say("Game {game}", game=1), width=_GAME_BOX))
            box = box._replace(heading=say("Game {game}", game=2), width=_GAME_BOX, rule=False, key="")
        columns += [
            box,
            Column(say("No."), 11, Role.QUIET, grow=0, key=side.value, least=9),
            Column(heading, name_width, Role.NAME, key=f"{side}_name"),
            *[Column(say("Pts"), _POINTS, grow=0, least=10)] * with_points,
        ]
    return columns


def both_sides(roster: Roster, game: Game) -> list[Cell | str]:
    """White's result, number and name, and then Black's."""
    white, black = scores(game)
    return [white, *_player(roster, game.white), black, *_player(roster, game.black)]


def _player(roster: Roster, player: int, note: str = "") -> list[Cell]:
    """The number, and the name over a note. On a blank sheet the number is all that a player has to go by."""
    number = Cell(roster.numbers[player], Role.TOTAL if roster.section.blank else None)
    return [number, Cell(roster.names[player], below=note)]


def _board_table(section: Section, columns: Sequence[Column], rows: Sequence[Row]) -> Table:
    """The rows, and some empty ones for a late game."""
    rows = [*rows, *[[""] * len(columns)] * _SPARE_ROWS]
    down = say("Matches") if section.traits.teams else say("Boards")
    table = Table(columns, rows, "", _WALL_SIZE, 9, 2, grid=True, down=down, key="round")
    return table._replace(least_height=8, spare_rows=_SPARE_ROWS)


def _blank(event: Event, section: Section, number: int | None) -> Sheet:
    columns = board_columns(section, two_games=section.rules.games > 1)
    boards = range(section.first_board, section.first_board + len(section.players) // 2)
    blocks: list[Block] = [
        _board_table(section, columns, [[str(board), *[""] * (len(columns) - 1)] for board in boards]),
        Text("\n" + say("Byes: {names}", names="_" * 60), _WALL_SIZE),
    ]
    title = say("Round {round} pairings", round=number or "____")
    return _wall_sheet(event, section, title, blocks, number or 0)


def _wall_sheet(event: Event, section: Section, title: str, blocks: Sequence[Block], number: int) -> Sheet:
    """A sheet for the wall, turned according to the size of the field so that all rounds are alike."""
    turned = len(section.players) // 2 <= _MOST_BOARDS_TURNED
    key = writing_key(section.traits.teams)
    return sheet(
        event, section, title, blocks, key=key, round=number, landscape=turned, zoom=1.55, shrink=0.94
    )


class _ByBoard:
    """Makes the sheets of a section's rounds, which share their players' cells."""

    def __init__(self, event: Event, roster: Roster) -> None:
        self.event, self.roster, self.section = event, roster, roster.section
        self.cells = {each.id: _player(roster, each.id, particulars(each)) for each in self.section.players}
        self.columns = cache(partial(board_columns, self.section, two_games=self.section.rules.games > 1))
        self.leavers = [each for each in self.section.players if each.withdrawn_after is not None]

    def sheet(self, number: int) -> Sheet:
        event, section = self.event, self.section
        blocks: list[Block] = [self._table(number), *_byes(self.roster, number)]
        blocks += map(Text, virtual_points.sentences(section, number))
        blocks += _toss(section, number)
        blocks += [Text(note, 11) for note in round_notes(event, self.roster, number)]
        made = _wall_sheet(event, section, say("Round {round} pairings", round=number), blocks, number)
        return made._replace(bookmark=joined(section.shown_name, say("Round {round}", round=number), by=" "))

    def _table(self, number: int) -> Table:
        """A row a board. Unless all rounds are scheduled, it has each player's points before this one."""
        section, games = self.section, self.section.games_in(number)
        two_games, with_points = section.rules.games > 1, number > 1 and not section.traits.scheduled
        gone = {
            each.id: _player(self.roster, each.id, joined(particulars(each), note))
            for each in self.leavers
            if (note := _gone(each, number))
        }
        cells = self.cells | gone
        if with_points:
            lines = records(section)
            cells = {
                id: [*own, figure(points_before(section.by_id[id], lines[id], number))]
                for id, own in cells.items()
            }
        seconds = {game.board: scores(game.reversed()) for game in games if two_games and game.leg > 1}
        rows: list[Row] = []
        for game in games:
            (white, black), board = scores(game), str(game.board)
            if not two_games:
                rows.append([board, white, *cells[game.white], black, *cells[game.black]])
            elif game.leg == 1:
                white_too, black_too = seconds.get(game.board, SCORES[None])
                rows.append(
                    [board, white, white_too, *cells[game.white], black, black_too, *cells[game.black]]
                )
        columns = self.columns(with_points=with_points)
        all_here = not gone or all(gone.keys().isdisjoint(game.sides) for game in games)
        return _board_table(section, columns, rows)._replace(spare_small_print=all_here)


def _toss(section: Section, number: int) -> list[Text]:
    return [Text(say(TOSS), _WALL_SIZE)] if is_tossed(section, number) else []


def _gone(player: Player, number: int) -> str:
    """The words for a player who left before that round."""
    return withdrawal(player) if number > (player.withdrawn_after or 0) else ""


def name_paragraphs(message: str, names: Sequence[str], size: float) -> list[Text]:
    """A translatable message that lists `{names}`, in short paragraphs, as a page cannot break inside one."""
    parts = even_shares(names, _MOST_NAMES_IN_A_NOTE)
    return [Text(say(message, names="; ".join(part)), size) for part in parts if part]


def _byes(roster: Roster, number: int) -> list[Text]:
    scheduled = roster.section.traits.scheduled
    without_points = (
        translatable("Free round: {names}") if scheduled else translatable("Not playing: {names}")
    )
    kinds: dict[str, list[str]] = {}
    for bye in roster.section.byes_in(number):
        if not _gone(roster.section.by_id[bye.player], number):
            kinds.setdefault(_BYE_NOTES.get(bye.kind, without_points), []).append(roster.called(bye.player))
    return [
        note
        for kind, names in kinds.items()
        for note in name_paragraphs(kind, sorted(names, key=alphabetical), _WALL_SIZE)
    ]


def _by_name(event: Event, roster: Roster, number: int) -> Sheet:
    section = roster.section
    found: dict[int, Row] = {bye.player: ["", "", roster.bye_words(bye)] for bye in section.byes_in(number)}
    for game in section.rounds[number - 1]:
        for player in game.sides:
            colour, opponent = side_of(game, player)
            if game.leg == 1 or player not in found:
                rival = joined(roster.called(opponent), _gone(section.by_id[opponent], number))
                found[player] = [str(game.board), roster.side(colour), rival]
    present = [p.id for p in section.players if not _gone(p, number)]
    rows = [
        [roster.called(player), *found.get(player, ["", "", say("not playing")])]
        for player in sorted(present, key=lambda each: (alphabetical(roster.called(each)), each))
    ]
    side, advice = say("Colour"), say("Find your name, then go to your board.")
    if section.traits.home_and_away:
        side = say("Venue", meaning="home or away")
    elif section.traits.teams:
        side, advice = (
            say("Board 1"),
            say("Find your team, then go to its table. Colours alternate down the boards."),
        )
    columns = [
        Column(roster.noun, 60, Role.NAME),
        Column(roster.board, 17, Role.KEY, grow=0),
        Column(side, 24, Role.TEXT, grow=0),
        Column(say("Opponent"), 60, Role.NAME),
    ]
    blocks: list[Block] = [Table(columns, rows, "", _WALL_SIZE, 7.5, stretch=2), *_toss(section, number)]
    title = say("Round {round} by name", round=number)
    key = joined(advice, say(TWO_GAMES) * (section.rules.games > 1), by=" ")
    return sheet(event, section, title, blocks, key=key, round=number, landscape=None, zoom=1.55)
