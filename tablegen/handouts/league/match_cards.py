"""A card for each match of a league, with a row a board, to be signed by both captains."""

from collections.abc import Mapping

from tablegen.errors import Mistake, TablegenError
from tablegen.event import BoardGame, Colour, Event, Game, Player, Section
from tablegen.event.line_ups import all_members, boards_of, home_colour
from tablegen.event.match_dates import match_date
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster, boards_a_match, chosen_games, titled
from tablegen.handouts.parts.wording import MARK, joined
from tablegen.handouts.request import Request
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Panel, Panels, Role, Row, Sheet, Table, Text
from tablegen.text import say, translatable
from tablegen.text.figures import long_date

_MOST_BOARDS = 100
_MOST_BOARDS_ON_A_CARD = 18
_MOST_RESERVES = 4
_COLOURS_KNOWN = translatable(
    "The player on the left has {white} White or {black} Black. Write 1, ½ or 0 beside each name."
)
_COLOURS_OPEN = translatable(
    "Circle the home player's colour: {white} White, {black} Black. Write 1, ½ or 0 beside each name."
)
_COLUMNS = (
    Column("", 9, Role.KEY, grow=0),
    Column("", 11, Role.QUIET, grow=0),
    Column("", 55, Role.NAME),
    Column("", 12, Role.ENTRY, grow=0, rule=True),
    Column("", 12, Role.ENTRY, grow=0),
    Column("", 55, Role.NAME, rule=True),
)


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """Cards for the round asked for, or else for every match that has no result."""
    boards = boards_a_match(section) if section.rules.boards is None else section.rules.boards
    if not 1 <= boards <= _MOST_BOARDS:
        message = f"A match card has 1 to {_MOST_BOARDS} boards, not {boards:,}."
        raise TablegenError(Mistake(message, option="boards"))
    cards = _Cards(event, section, boards)
    made = [cards.of(match) for match in (() if request.blank else chosen_games(section, request))]
    spare = cards.blank()
    message = _COLOURS_KNOWN if cards.knows_colours else _COLOURS_OPEN
    key = say(message, white=WHITE, black=BLACK)
    if boards > _MOST_BOARDS_ON_A_CARD - 4 * event.has_line_ups:
        return [sheet(event, section, say("Match card"), card, key=key) for card in made or [spare]]
    blocks = [Panels(made or [spare], 180, cut=True, spare=spare)]
    return [sheet(event, section, say("Match cards"), blocks, key=key, round=request.round)]


class _Cards:
    def __init__(self, event: Event, section: Section, boards: int) -> None:
        self.event, self.section, self.roster = event, section, Roster(section)
        self.members: Mapping[int, Player] = all_members(event)
        self.empty = tuple(BoardGame(board) for board in range(1, boards + 1))
        self.knows_colours = (
            event.has_line_ups or section.rules.home_colour is not None or not section.traits.home_and_away
        )

    def blank(self) -> Panel:
        return self._card(
            say("Round ____ · Date ______________"), ("", ""), list(map(self._row, self.empty)), ["", ""]
        )

    def of(self, match: Game) -> Panel:
        event, section = self.event, self.section
        day, venue = long_date(match_date(event, section, match)), section.by_id[match.white].venue
        where = venue if section.traits.home_and_away else say("Table {table}", table=match.board)
        about = joined(say("Round {round}", round=match.round), day, where, event.title, section.name)
        boards = boards_of(section, match) or self.empty
        rows = list(map(self._row, boards))
        playing = {player for game in boards for player in game.sides}
        home, away = (
            [each for each in section.by_id[side].members if each.id not in playing] for side in match.sides
        )
        if match.pending and (home or away):
            label, between = Cell(say("Reserves"), Role.QUIET, span=2), Cell(role=Role.BLOCKED, span=2)
            rows.append([label, _reserves(home), between, _reserves(away)])
        totals = marks.scores(match) if match.boards and match.result else ["", ""]
        return self._card(about, self.roster.numbered_sides(match), rows, totals)

    def _row(self, game: BoardGame) -> Row:
        colour = (
            MARK[home_colour(self.section.rules, game.board)] if self.knows_colours else f"{WHITE} {BLACK}"
        )
        home, away = (
            _named(self.members[id])
            if id
            else Cell(say("default", meaning="an empty board") * game.is_defaulted(side))
            for side, id in enumerate(game.sides)
        )
        return [str(game.board), colour, home, *marks.SCORES[game.result], away]

    def _card(self, heading: str, teams: tuple[str, str], boards: list[Row], totals: list[str]) -> Panel:
        venues = self.section.traits.home_and_away
        rows: list[Row] = [
            [
                Cell(say("Bd"), Role.HEAD),
                "",
                Cell(teams[0], corner=self.roster.sides[Colour.WHITE]),
                Cell(say("Score", meaning="of a match"), Role.HEAD, span=2),
                Cell(teams[1], corner=self.roster.sides[Colour.BLACK]),
            ],
            *boards,
            [
                Cell(say("Total"), Role.HEAD, span=2),
                Cell(corner=say("Home captain signs") if venues else say("Captain signs")),
                *totals,
                Cell(corner=say("Away captain signs") if venues else say("Captain signs")),
            ],
        ]
        height = 10 if self.event.has_line_ups else 9
        return [
            Text(heading, 11, bold=True),
            Table(_COLUMNS, rows, size=11, row_height=height, stretch=1.5, grid=True),
        ]


def _named(player: Player) -> Cell:
    details = joined(str(player.rating or ""), player.member_id and say("ID {id}", id=player.member_id))
    return Cell(titled(player), below=details)


def _reserves(players: list[Player]) -> Cell:
    if len(players) == 1:
        return _named(players[0])
    names = (joined(each.name, str(each.rating or ""), by=" ") for each in players[:_MOST_RESERVES])
    return Cell("; ".join(names) + "; …" * bool(players[_MOST_RESERVES:]), Role.QUIET)
