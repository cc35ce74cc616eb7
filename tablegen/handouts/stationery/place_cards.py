"""A folded card for each player or team, to stand by the board."""

from functools import partial
from typing import NamedTuple

from tablegen.event import Event, Player, Section
from tablegen.handouts.parts.heading import logo_of, sheet
from tablegen.handouts.parts.wording import joined, printed_names
from tablegen.handouts.request import Request
from tablegen.handouts.stationery.ornaments import GREY, band, centred
from tablegen.layout.artwork import stamp, tent, tiled
from tablegen.layout.document import Drawing, Label, Panels, Picture, Sheet
from tablegen.layout.shapes import box, line
from tablegen.text import say

_MARGIN = 13
_LOGO = 32


class _Card(NamedTuple):
    title: str = ""
    name: str = ""
    details: str = ""


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """Two to a page. A team's card is followed by those of its squad. One who has withdrawn gets none."""
    names = printed_names(section)
    cards = []
    for entrant in section.players:
        if entrant.withdrawn_after is None:
            cards.append(_card(entrant, names[entrant.id], entrant.club) if entrant.name else _Card())
            cards += [_card(member, member.name, entrant.name) for member in entrant.members]
    about = joined(event.title, section.shown_name)
    plain = [centred((joined(each.title, each.name, by=" "), 36), (each.details, 16)) for each in cards]
    made = sheet(event, section, say("Place cards"), [Panels(plain, 180, 55, cut=True)])
    return [made._replace(artwork=tiled(cards, partial(_folded, about, logo_of(event)), 1, 2))]


def _card(player: Player, name: str, side: str) -> _Card:
    details = joined(
        str(player.rating or ""), side if side != player.name else "", player.federation, by="  ·  "
    )
    return _Card(player.title, name, details)


def _folded(about: str, logo: Picture | None, card: _Card, width: float, height: float) -> Drawing:
    foot = height / 2 - 12.5
    left, right = _MARGIN + (_LOGO + 7) * bool(logo), width - _MARGIN
    middle, room = (left + right) / 2, right - left
    y = foot / 2 + (1.5 if card.title else -2.5) + 3 * (not card.details)
    shapes = band(_MARGIN, right, foot, 1.5)
    labels = [
        Label(card.name, middle, y - 1, 50, bold=True, width=room, height=24),
        Label(card.details, middle, y + 16.5, 17, width=room, lines=1),
    ]
    if card.title:
        shapes.append(box(middle - 10, y - 22.5, 20, 8.5, radius=1.5, stroke=0, fill=0))
        labels.append(Label(card.title, middle, y - 18.25, 16, bold=True, grey=1, width=17, lines=1))
    if not card.name:
        shapes.append(line((left + 8, y + 10), (right - 8, y + 10), stroke=0.2))
    if about:
        gap = min(130, 12 + 2.1 * len(about))
        shapes.append(box((width - gap) / 2, foot - 2, gap, 4, stroke=0, fill=1))
        labels.append(Label(about, width / 2, foot, 10.5, grey=GREY, width=gap - 6))
    stamps = [stamp(logo, _MARGIN + _LOGO / 2, foot / 2 + 1, _LOGO, _LOGO + 4)] if logo else []
    return tent(Drawing(shapes, labels, stamps), width, height)
