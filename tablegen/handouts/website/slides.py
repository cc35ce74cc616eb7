"""What the hall view pages through: pairings by board and by name, and the standings."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from tablegen.event import Colour, Event
from tablegen.event.absence import has_left
from tablegen.event.progress import is_finished
from tablegen.handouts.parts.roster import TOSS, TWO_GAMES, is_tossed
from tablegen.handouts.website import rounds
from tablegen.handouts.website.from_paper import standings_page
from tablegen.handouts.website.seats import open_rounds, seats
from tablegen.handouts.website.shown_section import ShownSection, shown_sections
from tablegen.layout.web_pages import Box, Entry, Facts, Head, Listing
from tablegen.text import say
from tablegen.text.names import alphabetical

_STANDINGS_COLUMNS = 4  # Place, name, points and the first tie-break.


class Slide(NamedTuple):
    """One list, which the screen breaks into as many pages as it needs. `id` outlasts any change to it."""

    id: str
    section: str
    title: str
    listing: Listing
    note: str


def slides(event: Event, views: Collection[str]) -> list[Slide]:
    """Those of `VIEWS` that are asked for, section by section."""
    return [
        slide
        for shown in shown_sections(event)
        for name, view in VIEWS.items()
        if name in views
        for slide in view(shown)
    ]


def _slide(shown: ShownSection, view: str, title: str, listing: Listing, note: str = "") -> Slide:
    return Slide(shown.address(view), shown.section.shown_name, title, listing, note or shown.heading.status)


def _by_board(shown: ShownSection) -> Iterator[Slide]:
    """The current round, and any other that is still being played."""
    playing = {each for each in open_rounds(shown) if not is_finished(shown.section, each)}
    white, black = (shown.roster.sides[colour] for colour in Colour)
    if shown.traits.has_matches and any(game.leg > 1 for game in shown.section.games):
        white = black = ""  # The boxes have each game's colours.
    boxes = Head("", "boxes")
    heads = [Head(shown.roster.board, "key"), boxes, Head(white, "name"), boxes, Head(black, "name")]
    for round in sorted((playing | {shown.current}) - {0}):
        rows = [
            [Entry(board.number), *(cell for side in board.sides for cell in _box_and_name(side))]
            for board in rounds.boards(shown, round)
        ]
        rows += [
            [Entry(), Entry(), shown.player(id), Entry(), Entry(small=why)]
            for id, why in rounds.without_a_game(shown, round)
        ]
        note = (
            say(TOSS) if is_tossed(shown.section, round) else say(TWO_GAMES) * (shown.section.rules.games > 1)
        )
        yield _slide(shown, f"boards-{round}", shown.round_name(round), Listing(heads, rows), note)


def _box_and_name(side: Entry) -> tuple[Entry, Entry]:
    return Entry(boxes=side.boxes), Entry(side.text)


def _by_name(shown: ShownSection) -> Iterator[Slide]:
    if not shown.current:
        return
    section = shown.section
    in_it = {side for row in section.rows if row.round >= shown.current for side in row.sides}
    seated = [
        seat
        for id, seat in seats(shown).items()
        if not has_left(section.by_id[id], shown.current) and (id in in_it or not shown.traits.eliminates)
    ]
    rows = [
        [
            Entry(boxes=[Box("", seat.colour)] * bool(seat.colour)),
            Entry(seat.who.text),
            Entry(seat.board),
            Entry(seat.opponent) if seat.colour else Entry(small=seat.what),
        ]
        for seat in sorted(seated, key=lambda seat: alphabetical(seat.who.text))
    ]
    name, board = Head(shown.roster.noun, "name"), Head(shown.roster.board, "key")
    heads = [Head("", "boxes"), name, board, Head(say("Opponent"), "text")]
    title = say("{round} by name", round=shown.round_name(shown.current))
    yield _slide(shown, "names", title, Listing(heads, rows), shown.colours_key())


def _standings(shown: ShownSection) -> Iterator[Slide]:
    page = standings_page(shown)
    table = next(block for block in page.blocks if isinstance(block, Listing))
    kept = [at for at, head in enumerate(table.heads) if not head.spare][:_STANDINGS_COLUMNS]
    rows = [[Entry(row[at].text) for at in kept] for row in table.rows]
    totals = (fact for block in page.blocks if isinstance(block, Facts) for fact in block.facts)
    note = " – ".join(f"{each.small} {each.text}" for each in totals)
    yield _slide(shown, "standings", page.title, Listing([table.heads[at] for at in kept], rows), note)


VIEWS: Mapping[str, Callable[[ShownSection], Iterator[Slide]]] = {
    "boards": _by_board,
    "names": _by_name,
    "standings": _standings,
}
