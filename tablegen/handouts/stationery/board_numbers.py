"""A folded number for each board."""

from functools import partial
from itertools import islice

from tablegen.event import Event, Section
from tablegen.handouts.parts.heading import logo_of, sheet
from tablegen.handouts.parts.roster import boards_a_match
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.handouts.stationery.ornaments import GREY, band, centred
from tablegen.layout.artwork import stamp, tent, tiled
from tablegen.layout.document import Drawing, Label, Panels, Picture, Sheet
from tablegen.text import say, translatable

_MARGIN = 11
_LOGO = 15


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """Four to a page. Between teams, each match of a round has its own boards from 1."""
    cards = [(board, section.shown_name) for board in _boards(section)]
    if section.traits.teams and section.games:
        at = translatable("Table {table}") if section.traits.is_team_swiss else translatable("Match {match}")
        matches = [joined(where, say(at, table=match, match=match)) for match, where in cards]
        cards = [(board, where) for where in matches for board in range(1, boards_a_match(section) + 1)]
    plain = [centred((joined(where, say("Board")), 12), (str(board), 90)) for board, where in cards]
    made = sheet(event, section, say("Board numbers"), [Panels(plain, 90, 55, cut=True)])
    return [made._replace(artwork=tiled(cards, partial(_folded, event.title, logo_of(event)), 2, 2))]


def _boards(section: Section) -> list[int]:
    """Those in use. Until games are paired, as many as the players need, or as a count asked for."""
    if used := {game.board for game in section.games if game.board}:
        return sorted(used)
    count = len(section.players) if section.blank else len(section.players) // 2
    return list(islice(section.boards(), count))


def _folded(title: str, logo: Picture | None, card: tuple[int, str], width: float, height: float) -> Drawing:
    board, where = card
    foot, middle, room = height / 2 - 10, width / 2, width - 2 * _MARGIN
    beside = room - (2 * _LOGO + 4) * bool(logo)
    labels = [
        Label(joined(where, say("Board")), middle, 9, 13, bold=True, width=beside, height=8),
        Label(str(board), middle, foot / 2 + 2, 132, bold=True, width=room, lines=1),
        Label(title, middle, foot - 5.5, 9, grey=GREY, width=room, height=6),
    ]
    stamps = [stamp(logo, _MARGIN + _LOGO / 2, 9.5, _LOGO, 11)] if logo else []
    return tent(Drawing(band(_MARGIN, width - _MARGIN, foot, 1.5), labels, stamps), width, height)
