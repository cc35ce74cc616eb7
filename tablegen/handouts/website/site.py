"""The whole site, and its first page."""

from collections.abc import Sequence

from tablegen.event import Event
from tablegen.handouts.parts.heading import event_sheet, logo_of
from tablegen.handouts.parts.placings import is_over
from tablegen.handouts.website import from_paper
from tablegen.handouts.website.crosstable import crosstable_page
from tablegen.handouts.website.players import player_pages
from tablegen.handouts.website.rounds import bracket_page, round_pages
from tablegen.handouts.website.seats import seats, squad_seats
from tablegen.handouts.website.shown_section import ShownSection, shown_sections
from tablegen.layout.web_pages import HOME, Card, Link, Links, Listing, Search, Seat, Site, WebBlock, WebPage
from tablegen.text import say
from tablegen.text.names import alphabetical

_LEADERS = 5


def site(event: Event) -> Site:
    pages: list[WebPage] = []
    cards: list[WebBlock] = []
    everybody: list[Seat] = []
    sections = shown_sections(event)
    for shown in sections:
        standings, seated = from_paper.standings_page(shown), seats(shown)
        pages += [standings, bracket_page(shown) if shown.traits.eliminates else crosstable_page(shown)]
        pages += [from_paper.teams_page(event, shown)] if shown.has_team_scores else []
        pages += [*round_pages(shown), *player_pages(shown, seated)]
        cards.append(_card(shown, standings))
        everybody += [*seated.values(), *squad_seats(shown)]
    prizes = from_paper.prize_pages(event, sections)
    cards += [Links([Link(page.title, page.address)]) for page in prizes]
    title = event.title or say("Chess tournament")
    find = say("Find your team") if event.of_teams and not sections[0].members else say("Find your name")
    home = _home(event, title, _search(find, everybody), cards)
    return Site(title, find, [home, *pages, *prizes], logo_of(event))


def _home(event: Event, title: str, search: Search, cards: Sequence[WebBlock]) -> WebPage:
    whole = event_sheet(event, title, ())
    details = whole.details if len(event.sections) > 1 else whole.details[1:]
    return WebPage(HOME, title, [search, *cards], details=details, status=whole.status)


def _search(label: str, everybody: Sequence[Seat]) -> Search:
    return Search(
        label,
        say("No name has these letters."),
        say("There are more. Type a few more letters."),
        sorted(everybody, key=lambda seat: alphabetical(seat.who.text)),
    )


def _card(shown: ShownSection, standings: WebPage) -> Card:
    """A section's pages, and its leaders."""
    section = shown.section
    pairings, *others = shown.tabs.links
    if shown.current:
        pairings = pairings._replace(text=shown.round_name(shown.current))
    others[0] = others[0]._replace(text=standings.title)
    blocks: list[WebBlock] = [
        Links([pairings, *others], here=(others[0] if is_over(section) else pairings).to)
    ]
    if shown.scored and (not shown.traits.eliminates or is_over(section)):
        table = next(block for block in standings.blocks if isinstance(block, Listing))
        blocks.append(Listing(table.heads[:3], [row[:3] for row in table.rows[:_LEADERS]]))
    if len(shown.rounds) > 1:
        blocks.append(shown.round_links(0))
    return Card(section.shown_name, shown.heading.details[:2], blocks)
