"""A result slip for each game, to be signed by both players."""

from tablegen.event import Colour, Event, Section
from tablegen.event.match_dates import match_date
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster, chosen_games, is_tossed
from tablegen.handouts.parts.wording import colour_name, joined
from tablegen.handouts.request import Request
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Panel, Panels, Role, Sheet, Table, Text
from tablegen.text import say
from tablegen.text.figures import long_date

_NAME_COLUMNS = (Column("", 18, Role.TEXT, grow=0), Column("", 55, Role.NAME))


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    about = joined(event.title, section.shown_name)
    boxes = _boxes()
    spare = _slip(say("Round ____ · Board ____"), about, "", "", boxes)
    panels = []
    if not request.blank:
        matches = {(game.round, game.board) for game in section.games if game.leg > 1}
        for game in chosen_games(section, request):
            heading = joined(say("Round {round}", round=game.round), say("Board {board}", board=game.board))
            if (game.round, game.board) in matches:
                heading = joined(heading, say("Game {game}", game=game.leg))
            day = long_date(match_date(event, section, game))
            toss = say("Toss for colours, and mend the names") if is_tossed(section, game.round) else ""
            white, black = roster.numbered_sides(game)
            panels.append(_slip(heading, joined(about, day, toss), white, black, boxes))
    key = say("Cut along the dashes. Circle the result, and both sign.")
    blocks = [Panels(panels or [spare], 93, 50, True, spare)]
    return [sheet(event, section, say("Result slips"), blocks, key=key, round=request.round)]


def _slip(heading: str, about: str, white: str, black: str, boxes: Panel) -> Panel:
    names = [[f"{WHITE} {colour_name(Colour.WHITE)}", white], [f"{BLACK} {colour_name(Colour.BLACK)}", black]]
    height = 7 if white.count(" ") else 9
    players = Table(_NAME_COLUMNS, names, row_height=height, stretch=1.3)
    return [Text(heading, 12, bold=True), *[Text(about, 7.5)] * bool(about), players, *boxes]


def _boxes() -> Panel:
    """The part that all slips share, and which is therefore fitted only once."""
    outcomes = [
        Cell("1 – 0", below=say("White won")),
        Cell("½ – ½", below=say("draw")),
        Cell("0 – 1", below=say("Black won")),
    ]
    signatures = [Cell(corner=say("White signs")), Cell(corner=say("Black signs"))]
    return [
        Table([Column("", 24, Role.TOTAL)] * 3, [outcomes], size=11, row_height=9, stretch=1, grid=True),
        Table([Column("", 36, Role.ENTRY)] * 2, [signatures], row_height=9, stretch=1.6, grid=True),
    ]
