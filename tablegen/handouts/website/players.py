"""A page for each player or team: where they play now, how they stand, and all their games."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from tablegen.event import ByeKind, Player
from tablegen.event.match_dates import match_date
from tablegen.handouts.parts import marks, notation
from tablegen.handouts.parts.game_notes import delay_words
from tablegen.handouts.parts.placings import reached_words
from tablegen.handouts.parts.roster import is_tossed, particulars
from tablegen.handouts.parts.wording import joined, role, ruling, withdrawal
from tablegen.handouts.website import addresses
from tablegen.handouts.website.shown_section import ShownSection
from tablegen.layout.web_pages import Box, Entry, Facts, Head, Listing, Seat, WebBlock, WebPage
from tablegen.scoring.records import ScoreLine
from tablegen.scoring.standings import Standing
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say
from tablegen.text.figures import points, short_date


def player_pages(shown: ShownSection, seats: Mapping[int, Seat]) -> Iterator[WebPage]:
    section, games = shown.section, _Games(shown)
    tiebreaks = tiebreaks_for(section)
    values = notation.tiebreak_cells(shown.order, tiebreaks)
    key = joined(shown.colours_key(), marks.forfeits_key(section.games), by=" ")
    for standing in shown.order:
        player = standing.player
        blocks: list[WebBlock] = [seats[player.id]._replace(who=Entry())]
        if shown.scored and standing.counts:
            blocks.append(Facts(_facts(shown, standing)))
        blocks += games.listings(player.id)
        if members := player.members:
            rows = [
                [Entry(str(at)), Entry(each.name, small=particulars(each))]
                for at, each in enumerate(members, 1)
            ]
            blocks.append(Listing([Head("", "key"), Head("", "name")], rows, say("Players")))
        rows = [
            [Entry(say(each.name)), Entry(cell.text)]
            for each, cell in zip(tiebreaks, values[player.id], strict=True)
            if cell.text and shown.scored
        ]
        if rows:
            blocks.append(Listing([Head("", "name"), Head("")], rows, say("Tie-breaks")))
        yield WebPage(
            addresses.of_player(player.id),
            shown.roster.called(player.id),
            blocks,
            section.shown_name,
            _details(shown, player),
            shown.tabs,
            key,
            shown.heading.status,
        )


def _details(shown: ShownSection, player: Player) -> list[str]:
    number = say("No. {number}", number=shown.roster.numbers[player.id]) * bool(player.number)
    home = player.venue if shown.traits.teams else player.club
    lines = (
        joined(particulars(player), home, number),
        joined(role(player), ruling(player), withdrawal(player)),
    )
    return list(filter(None, lines))


def _facts(shown: ShownSection, standing: Standing) -> list[Entry]:
    place = shown.places[standing.player.id]
    if shown.traits.eliminates:
        score = Entry(reached_words(standing.place, still_in=not place), small=say("Reached"))
    else:
        score = Entry(
            points(standing.points), small=say("Match points") if shown.traits.teams else say("Points")
        )
    tally = Entry(f"{standing.won}–{standing.drawn}–{standing.lost}", small=say("Won, drawn, lost"))
    return [*[Entry(place, small=say("Place"))] * bool(place), score, tally]


class _Games:
    """Lists a player's games, a row for each round and opponent."""

    def __init__(self, shown: ShownSection) -> None:
        self.shown, section = shown, shown.section
        self.games = {(game.round, game.leg, game.pair): game for game in section.games}
        self.rounds = {round: Entry(str(round), addresses.of_round(section, round)) for round in shown.rounds}
        self.particulars = {player.id: particulars(player) for player in section.players}
        self.heads = [
            Head(say("Stage") if shown.traits.eliminates else say("Round"), "key"),
            Head(say("Opponent"), "name"),
            Head(shown.roster.board, "quiet"),
            Head(say("Result"), "boxes"),
        ]

    def listings(self, player: int) -> list[Listing]:
        lines = [line for line in self.shown.lines[player] if line.round in self.rounds]
        meetings = groupby(lines, lambda line: (line.round, line.opponent))
        rows = [[self.rounds[round], *self._cells(player, list(own))] for (round, _), own in meetings]
        return [Listing(self.heads, rows)] if rows else []

    def _cells(self, player: int, lines: Sequence[ScoreLine]) -> list[Entry]:
        shown, first = self.shown, lines[0]
        if first.opponent is None:
            kind = ByeKind(first.outcome.value) if first.outcome else ByeKind.ZERO
            scores = kind is not ByeKind.ZERO and first.counts and not shown.traits.eliminates
            boxes = [Box(points(line.points)) for line in lines] * scores
            return [Entry(small=kind.printed(shown.traits.scheduled)), Entry(), Entry(boxes=boxes)]
        games = [self.games[line.round, line.leg, frozenset((player, first.opponent))] for line in lines]
        side = shown.roster.sides[first.colour] if shown.traits.home_and_away and first.colour else ""
        state = next((delay_words(game) for game in games if game.postponed), "")
        state = state or short_date(match_date(shown.event, shown.section, games[0]))
        tossed = is_tossed(shown.section, first.round) and games[0].pending
        return [
            shown.player(first.opponent, side, self.particulars[first.opponent], state),
            Entry(str(games[0].board or "")),
            Entry(boxes=[] if tossed else list(map(shown.line_box, lines))),
        ]
