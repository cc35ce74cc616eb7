"""Scoresheets for 60 moves, two to a page: one for each player of a game."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tablegen.event import Colour, Event, Game, Player, Section
from tablegen.event.line_ups import all_members, boards_of, home_colour, in_squad_order
from tablegen.event.match_dates import match_date
from tablegen.handouts.parts.heading import logo_of, sheet
from tablegen.handouts.parts.roster import boards_a_match, chosen_games, is_tossed
from tablegen.handouts.parts.wording import MARK, colour_name, joined, printed_names
from tablegen.handouts.request import Request
from tablegen.handouts.stationery.ornaments import GREY, band
from tablegen.layout.artwork import stamp, tiled, together
from tablegen.layout.document import Cell, Column, Drawing, Label, Panel, Panels, Picture, Role, Sheet, Table
from tablegen.layout.shapes import box, disc, line
from tablegen.text import say
from tablegen.text.figures import long_date

_ROWS, _COLUMNS = 20, 3
_MARGIN = 9.5
_FIELD = 9.5  # The height of a box at the top.
_NUMBER = 5.6  # The width of a move's number.
_RESULTS = ("1 – 0", "½ – ½", "0 – 1")


class _Side(NamedTuple):
    name: str = ""
    rating: str = ""
    team: str = ""


class _Filling(NamedTuple):
    """What is known of a game beforehand. `game` is its number, where two players meet more than once."""

    day: str = ""
    round: str = ""
    board: str = ""
    game: str = ""
    sides: tuple[_Side, ...] = (_Side(), _Side())  # White and Black.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """For the round asked for, or else the next to be played. A count gives so many blank ones."""
    blank = _Filling(round=str(request.round or ""))
    if section.blank and not section.games:
        fillings = [blank] * (len(section.players) + len(section.players) % 2)
    elif request.blank:
        fillings = [blank] * 2
    else:
        fillings = [each for each in _fillings(event, section, request) for _ in Colour]
    panels = {each: _plain(section, each) for each in fillings}
    blocks = [Panels([panels[each] for each in fillings], 120, 130, cut=True)]
    made = sheet(event, section, say("Scoresheets"), blocks, round=request.round, landscape=True)
    return [made._replace(artwork=tiled(fillings, partial(_drawn, event, section, logo_of(event)), 2, 1))]


def _next_games(section: Section, request: Request) -> list[Game]:
    """In a fixed schedule, the first round that is waited for; or else the last, since all is over."""
    games = chosen_games(section, request)
    if not section.traits.scheduled:
        return games
    round = next((game.round for game in games if game.awaited), games[-1].round)
    return [game for game in games if game.round == round]


def _fillings(event: Event, section: Section, request: Request) -> Iterator[_Filling]:
    names, members = printed_names(section), all_members(event)
    matches = {(game.round, game.board) for game in section.games if game.leg > 1}
    for game in _next_games(section, request):
        day = long_date(match_date(event, section, game))
        leg = str(game.leg) if (game.round, game.board) in matches else ""
        known = _Filling(day, str(game.round), str(game.board or ""), leg)
        if section.traits.teams:
            unnamed = in_squad_order((), (), boards_a_match(section))
            for each in boards_of(section, game) or unnamed:
                home, away = (
                    _side(members.get(id or 0), team=names[team])
                    for id, team in zip(each.sides, game.sides, strict=True)
                )
                home_first = home_colour(section.rules, each.board) is Colour.WHITE
                yield known._replace(
                    board=str(each.board), sides=(home, away) if home_first else (away, home)
                )
        elif is_tossed(section, game.round):  # Who has White is not known yet.
            yield known
        else:
            yield known._replace(sides=tuple(_side(section.by_id[id], names[id]) for id in game.sides))


def _side(player: Player | None, name: str = "", team: str = "") -> _Side:
    if not player:
        return _Side(team=team)
    return _Side(joined(player.title, name or player.name, by=" "), str(player.rating or ""), team)


def _particulars(section: Section, filling: _Filling) -> list[tuple[str, str, float]]:
    """The first row of boxes: each one's heading, its text and its share of the width."""
    return [
        (say("Date"), filling.day, 3),
        (say("Time control"), section.rules.time_control, 2),
        (say("Round"), filling.round, 1),
        (say("Board"), filling.board, 1),
        *[(say("Game"), filling.game, 1)] * bool(filling.game),
    ]


def _signatures() -> list[str]:
    return [say("White signs"), say("Black signs"), say("Arbiter signs")]


def _drawn(
    event: Event, section: Section, logo: Picture | None, filling: _Filling, width: float, height: float
) -> Drawing:
    left, right, top, foot = _MARGIN, width - _MARGIN, 24.5, height - _MARGIN - 11
    particulars = _particulars(section, filling)
    rows = [_boxes(particulars, left, right, top)]
    last = right - (right - left) / sum(share for _, _, share in particulars)  # Where the last box starts.
    for at, (colour, side) in enumerate(zip(Colour, filling.sides, strict=True), 1):
        y = top + at * _FIELD
        fields = [(colour_name(colour), side.name, 6.0)]
        if section.traits.teams:
            fields = [(colour_name(colour), side.name, 3.5), (say("Team"), side.team, 2.5)]
        mark = disc(left + 4, y + _FIELD / 2, 2, fill=0 if colour is Colour.BLACK else None)
        rows += [Drawing([mark, box(left, y, 8, _FIELD, stroke=0.15)]), _boxes(fields, left + 8, last, y)]
        rows.append(_boxes([(say("Rating"), side.rating, 1)], last, right, y))
    split = left + (right - left) * 0.34
    results = [
        Label(each, left + (split - left) * (at + 0.5) / 3, foot + 6.8, 10, bold=True)
        for at, each in enumerate(_RESULTS)
    ]
    outlines = [
        box(left, top, right - left, 3 * _FIELD, stroke=0.4),
        box(left, foot, right - left, 11, stroke=0.4),
    ]
    return together(
        _heading(event, section, logo, left, right),
        *rows,
        _moves(left, right, top + 3 * _FIELD + 2.5, foot - 2.5),
        _boxes([(say("Circle the result"), "", 1)], left, split, foot, 11),
        _boxes([(each, "", 1) for each in _signatures()], split, right, foot, 11),
        Drawing(outlines, results),
    )


def _heading(event: Event, section: Section, logo: Picture | None, left: float, right: float) -> Drawing:
    stamps = [stamp(logo, 0, 15.5, 30, 14)] if logo else []
    stamps = [each._replace(x=left + each.width / 2) for each in stamps]
    left += sum(each.width + 3 for each in stamps)
    shapes = band(right - 22, right, 18.6, 2)
    labels = [Label(say("Scoresheet"), right, 12.5, 11.5, "right", bold=True, width=26, lines=1)]
    room = right - left - 29
    if event.title:
        labels += [
            Label(
                event.title, left, 13.5 if section.shown_name else 16, 16, "left", True, width=room, height=9
            ),
            Label(section.shown_name, left, 20.4, 10, "left", width=room, lines=1),
        ]
    else:
        shapes.append(line((left, 20.6), (left + room, 20.6), stroke=0.15))
        labels += [
            Label(say("Event"), left, 12, 6.5, "left", grey=GREY),
            Label(section.shown_name, left + room, 12.5, 10, "right", width=room - 20, lines=1),
        ]
    return Drawing(shapes, labels, stamps)


def _boxes(
    fields: Sequence[tuple[str, str, float]], left: float, right: float, y: float, height: float = _FIELD
) -> Drawing:
    unit = (right - left) / sum(share for _, _, share in fields)
    shapes, labels = [], []
    for heading, text, share in fields:
        room = unit * share - 3
        shapes.append(box(left, y, unit * share, height, stroke=0.15))
        labels += [
            Label(heading, left + 1.5, y + 2, 6.5, "left", grey=GREY, width=room, lines=1),
            Label(text, left + 1.5, y + 6.2, 12, "left", bold=True, width=room, height=5.6),
        ]
        left += unit * share
    return Drawing(shapes, labels)


def _moves(left: float, right: float, top: float, bottom: float) -> Drawing:
    """Three columns of twenty, so that move 40 ends one. Every fifth line is heavier."""
    gap, head = 1.6, 4.6
    wide = (right - left + gap) / _COLUMNS - gap
    half, high = (wide - _NUMBER) / 2, (bottom - top - head) / _ROWS
    shapes, labels = [], []
    for column in range(_COLUMNS):
        x = left + column * (wide + gap)
        shapes += [
            box(x, top, _NUMBER, bottom - top, stroke=0, fill=0.93),
            box(x + _NUMBER + half, top, half, head, stroke=0, fill=0),
            *(line((x + at, top), (x + at, bottom), stroke=0.12) for at in (_NUMBER, _NUMBER + half)),
            box(x, top, wide, bottom - top, stroke=0.4),
        ]
        for at, colour in enumerate(Colour):
            middle = x + _NUMBER + half * (at + 0.5)
            labels.append(Label(colour_name(colour), middle, top + head / 2, 7.5, bold=True, grey=at))
        for row in range(_ROWS):
            y, move = top + head + row * high, column * _ROWS + row + 1
            shapes.append(line((x, y), (x + wide, y), stroke=0.12 if row % 5 else 0.3))
            labels.append(Label(str(move), x + _NUMBER / 2, y + high / 2, 8, bold=move % 5 == 0))
    return Drawing(shapes, labels)


def _plain(section: Section, filling: _Filling) -> Panel:
    def boxes(*rows: Sequence[Cell]) -> Table:
        return Table([Column("", 20, Role.NAME)] * len(rows[0]), rows, size=9, stretch=1, grid=True)

    sides = [
        Cell(joined(*side), corner=f"{MARK[colour]} {colour_name(colour)}")
        for colour, side in zip(Colour, filling.sides, strict=True)
    ]
    columns = [
        Column("", 6, Role.KEY, grow=0),
        *(Column(colour_name(each), 15, Role.ENTRY) for each in Colour),
    ]
    moves = [
        [text for column in range(_COLUMNS) for text in (str(column * _ROWS + row + 1), "", "")]
        for row in range(_ROWS)
    ]
    return [
        boxes([Cell(text, corner=heading) for heading, text, _ in _particulars(section, filling)]),
        boxes(sides),
        Table(columns * _COLUMNS, moves, size=8, row_height=4.6, stretch=1.8, grid=True),
        boxes([Cell(" ", corner=each) for each in (say("Result"), *_signatures())]),
    ]
