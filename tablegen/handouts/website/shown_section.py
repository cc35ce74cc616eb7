"""What several pages of a section need, worked out once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tablegen.director.timetable import round_dates
from tablegen.event import Colour, Event, Player, Section
from tablegen.event.line_ups import all_members
from tablegen.event.progress import current_round
from tablegen.handouts.parts import marks, notation
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.placings import several_still_in
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.website import addresses
from tablegen.layout.web_pages import Box, Entry, Link, Links, WebBlock, WebPage
from tablegen.pairing.bracket import stage_name, stages_of
from tablegen.scoring.records import ScoreLine, records
from tablegen.scoring.standings import standings
from tablegen.scoring.team_scores import no_teams
from tablegen.text import say


class ShownSection:
    """`as_entered` still has the schools, which team scores and prizes are worked out from."""

    def __init__(self, event: Event, section: Section, as_entered: Section) -> None:
        self.event, self.section, self.traits = event, section, section.traits
        self.as_entered = as_entered
        self.roster = Roster(section)
        self.lines = records(section)
        self.order = standings(section)
        self.dates = round_dates(event, section)
        self.rounds = range(1, section.last_paired_round + 1)
        self.scored = bool(section.last_result_round)
        self.heading = sheet(event, section, "", ())

    @cached_property
    def current(self) -> int:
        """The round to show first, or 0. Matches of several rounds may be under way at once."""
        section = self.section
        if not self.traits.has_matches:
            return current_round(section)
        waiting = (game.round for game in section.games if game.awaited and game.board)
        return min(waiting, default=section.last_paired_round)

    @cached_property
    def places(self) -> Mapping[int, str]:
        """Each player's place as it is printed. There is none before the first result, or while still in."""
        hidden = 1 if several_still_in(self.section) else 0
        printed = notation.places(self.order)
        return {
            each.player.id: printed[each.player.id].text * (self.scored and each.place != hidden)
            for each in self.order
        }

    @cached_property
    def members(self) -> Mapping[int, Player]:
        return all_members(self.event)

    @cached_property
    def has_team_scores(self) -> bool:
        return bool(self.section.rules.team_by) and not no_teams([self.as_entered])

    @cached_property
    def tabs(self) -> Links:
        pages = {
            "pairings": say("Pairings"),
            "standings": say("Standings"),
            "crosstable": say("Bracket") if self.traits.eliminates else say("Crosstable"),
        }
        pages |= {"teams": say("Teams")} if self.has_team_scores else {}
        return Links([Link(text, self.address(page)) for page, text in pages.items()])

    def address(self, page: str) -> str:
        return addresses.of_section(self.section, page)

    def page(self, name: str, title: str, blocks: Sequence[WebBlock], key: str = "") -> WebPage:
        """The page behind one of the `tabs`."""
        address, status = self.address(name), self.heading.status
        return WebPage(
            address, title, blocks, self.section.shown_name, (), self.tabs._replace(here=address), key, status
        )

    def round_name(self, round: int) -> str:
        if self.traits.eliminates:
            return stage_name(round, stages_of(self.section))
        return say("Round {round}", round=round)

    def round_links(self, here: int) -> Links:
        by_name = self.traits.eliminates
        links = [
            Link(self.round_name(each) if by_name else str(each), addresses.of_round(self.section, each))
            for each in self.rounds
        ]
        return Links(links, "" if by_name else say("Round"), True, addresses.of_round(self.section, here))

    def player(self, id: int, *small: str) -> Entry:
        """A name that leads to the player's page."""
        return Entry(self.roster.called(id), addresses.of_player(id), joined(*small))

    def box(self, text: str, colour: Colour | None) -> Box:
        """A league's teams have no colour, so theirs only says who is at home."""
        if colour is None:
            return Box(text)
        return Box(text, "" if self.traits.home_and_away else colour.value, self.roster.sides[colour])

    def colours_key(self) -> str:
        if self.traits.home_and_away:
            return ""
        if self.traits.teams:
            return say("A light mark is White on board 1, and a dark mark Black.")
        return say("A light mark is a game with White, and a dark mark a game with Black.")

    def line_box(self, line: ScoreLine) -> Box:
        return self.box(marks.score(line, self.traits.teams), line.colour)


def shown_sections(event: Event) -> list[ShownSection]:
    public = replace(event, sections=tuple(map(_without_schools, event.sections)))
    return [ShownSection(public, *both) for both in zip(public.sections, event.sections, strict=True)]


def _without_schools(section: Section) -> Section:
    """Keep pupils' schools off the web, though the hall's sheets show them as clubs. A match's sides stay."""
    pupils = {player.id for player in section.players if player.club and player.club_is_school}
    if section.traits.two_teams or section.traits.teams or not pupils:
        return section
    players = (player._replace(club="") if player.id in pupils else player for player in section.players)
    return replace(section, players=tuple(players))
