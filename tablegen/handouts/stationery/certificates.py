"""A certificate for each prize winner, or for the first three places if no prizes are set."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tablegen.event import Event, Section
from tablegen.handouts.parts.heading import days_of_play, logo_of, sheet
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.prizes.award_words import AwardWords, givings_of
from tablegen.handouts.request import Request
from tablegen.handouts.stationery.ornaments import GREY, centred, divider, king_in_laurels
from tablegen.layout.artwork import moved, stamp, tiled, together
from tablegen.layout.document import Drawing, Label, Panels, Picture, Shape, Sheet
from tablegen.layout.shapes import box, chequers, line
from tablegen.scoring.prizes.awards import Winner
from tablegen.scoring.standings import standings
from tablegen.scoring.team_scores import TeamStanding
from tablegen.text import say
from tablegen.text.figures import in_points, ordinal
from tablegen.text.names import as_spoken
from tablegen.text.phrases import separated

_PLACES = 3
_EDGE = 11  # From the paper's edge to the border.
_SQUARE = 2.2


class _Certificate(NamedTuple):
    """An empty `prize` or `name` is a line to write on."""

    prize: str = ""
    name: str = ""
    side: str = ""  # The winner's club, or a team's players.
    score: str = ""


def event_sheets(event: Event, sections: Sequence[Section], request: Request) -> list[Sheet]:
    return [
        _sheet(event, words.section, certificates)
        for words in givings_of(event, sections)
        if (certificates := list(_certificates(words, request)))
    ]


def notices(event: Event, request: Request) -> list[str]:
    """Why names are missing, and which trophies are still to be settled."""
    if request.blank:
        return []
    givings = givings_of(event, [each for each in event.sections if not each.blank])
    unfinished = [each.section.name or "The event" for each in givings if not each.over]
    return [
        *(f"{name} is not finished, so its certificates have a line for the name." for name in unfinished),
        *(tie for each in givings for tie in each.ties_to_settle()),
    ]


def _certificates(words: AwardWords, request: Request) -> Iterator[_Certificate]:
    """Nobody is named while a result could still change who wins."""
    section = words.section
    if request.blank:
        yield _Certificate()
    elif section.blank and not section.games and not words.prizes:
        yield from [_Certificate()] * len(section.players)
    elif not words.over:
        prizes = [each.name for each in words.prizes] or [_place(at + 1) for at in range(_PLACES)]
        yield from map(_Certificate, prizes)
    elif words.prizes:
        yield from (_won(words, words.title(award), award.winner) for award in words.in_order())
        yield from (_Certificate(words.prizes[index].name) for index in words.giving.by_hand)
    else:
        top = [each for each in standings(section) if 0 < (each.place or 0) <= _PLACES]
        for each in top:
            place = _place(each.place or 0)
            shared = sum(other.place == each.place for other in top) > 1
            yield _won(words, say("{prizes} (shared)", prizes=place) if shared else place, each)


def _place(place: int) -> str:
    return say("{ordinal} place", ordinal=ordinal(place))


def _won(words: AwardWords, prize: str, winner: Winner) -> _Certificate:
    score = "" if words.section.traits.eliminates else in_points(winner.points)
    if isinstance(winner, TeamStanding):
        players = separated(as_spoken(each.player.name) for each in winner.counting)
        return _Certificate(prize, winner.team, players, score)
    name = winner.player.name
    if name and not words.section.traits.teams:
        name = joined(winner.player.title, as_spoken(name), by=" ")
    return _Certificate(prize, name, words.side(winner.player), score)


def _sheet(event: Event, section: Section, certificates: Sequence[_Certificate]) -> Sheet:
    when = days_of_play(event, [section])
    plain = [
        centred(
            (say("Certificate"), 48),
            (joined(event.title, section.shown_name), 18),
            (each.name, 36),
            (joined(each.prize, each.score, each.side), 18),
            (joined(when, event.place, event.arbiter), 12),
        )
        for each in certificates
    ]
    made = sheet(event, section, say("Certificates"), [Panels(plain, 240, 130, cut=True)], landscape=True)
    draw = partial(_drawn, event, section, when, logo_of(event))
    return made._replace(artwork=tiled(certificates, draw, 1, 1))


def _drawn(
    event: Event,
    section: Section,
    when: str,
    logo: Picture | None,
    certificate: _Certificate,
    width: float,
    height: float,
) -> Drawing:
    """The club's logo crowns it, and the laurels then move down to stand as a seal."""
    x, room = width / 2, width - 80
    top, foot = height / 2 - 64, height / 2 + 67
    y = top + (0 if logo else 7)
    shapes = [*_border(width, height), *divider(x, y + 36, 46)]
    labels = [
        Label(say("Certificate"), x, y + 24 - 1.5 * bool(logo), 46, bold=True, width=room, lines=1),
        Label(joined(event.title, section.shown_name), x, y + 46, 19, width=room, height=12),
        Label(say("awarded to"), x, y + 59, 12, grey=GREY),
        Label(certificate.name, x, y + 73, 42, bold=True, width=room, height=20),
        Label(certificate.prize, x, y + 93, 25, bold=True, width=room, height=13),
        Label(joined(certificate.score, certificate.side), x, y + 104, 13, grey=GREY, width=room, height=9),
    ]
    written = ((event.title or section.shown_name, 50, 60), (False, 84, 85), (certificate.prize, 102, 60))
    shapes += [
        line((x - reach, y + down), (x + reach, y + down), stroke=0.2)
        for known, down, reach in written
        if not known
    ]
    signed = ((-1, say("Place and date"), joined(event.place, when, by="\n")), (1, _signer(event), ""))
    for way, heading, text in signed:
        middle = x + way * 72
        shapes.append(line((middle - 36, foot), (middle + 36, foot), stroke=0.2))
        labels += [
            Label(text, middle, foot - (6 if "\n" in text else 3.5), 11.5, width=72, height=10),
            Label(heading, middle, foot + 4, 9.5, grey=GREY, width=72, lines=1),
        ]
    return together(
        Drawing(shapes, labels, [stamp(logo, x, top - 2, 80, 26)] if logo else []),
        moved(king_in_laurels(), x, foot - 2 if logo else top + 1),
    )


def _signer(event: Event) -> str:
    return say("Arbiter: {name}", name=event.arbiter) if event.arbiter else say("Signature")


def _border(width: float, height: float) -> list[Shape]:
    """Two rows of a chessboard all round, between fine lines. Odd counts make the four corners alike."""
    across, down = (int((length - 2 * _EDGE) / _SQUARE - 1) // 2 * 2 + 1 for length in (width, height))
    x, y = (width - across * _SQUARE) / 2, (height - down * _SQUARE) / 2

    def frame(inset: float, stroke: float, fill: float | None = None) -> Shape:
        return box(
            x + inset, y + inset, width - 2 * (x + inset), height - 2 * (y + inset), stroke=stroke, fill=fill
        )

    sides = [
        *(chequers(x, y + row * _SQUARE, across, 1, _SQUARE, row % 2) for row in (0, 1, down - 2, down - 1)),
        *(chequers(x + at * _SQUARE, y, 2, down, _SQUARE, at % 2) for at in (0, across - 2)),
    ]
    return [*sides, frame(-1.6, 0.7), frame(0, 0.15), frame(2 * _SQUARE, 0.15), frame(2 * _SQUARE + 1.6, 0.3)]
