"""The games that are still owed: postponed, adjourned, or without a result though their round has begun."""

from tablegen.event import Delay, Event, Game, Section
from tablegen.event.extra_games import extra_games
from tablegen.event.match_dates import scheduled_date
from tablegen.event.progress import progress_of
from tablegen.handouts.parts.game_notes import extra_names
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring.records import annulled
from tablegen.text import plural, say
from tablegen.text.figures import long_date, short_date


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """One sheet, oldest game first, with room to write in a new date and the result."""
    roster = Roster(section)
    reached, void = progress_of(section).round, annulled(section)
    owed = [
        (game, [roster.called(side) for side in game.sides], _state(game))
        for game in section.games
        if game.postponed or (game.pending and game.round <= reached)
        if void.isdisjoint(game.sides)
    ]
    owed += [
        (extra.game, extra_names(extra), say("extra game"))
        for extra in extra_games(event)
        if extra.game.pending and extra.sections[0].name == section.name
    ]
    title = say("Outstanding matches") if section.traits.teams else say("Outstanding games")
    if not owed:
        return [sheet(event, section, title, [Text(say("No result is owed."), 14)])]
    white, black = roster.sides.values()
    columns = [
        Column(
            say("Stage") if section.traits.eliminates else say("Round"), 20, Role.KEY, grow=0, key="round"
        ),
        Column(white, 39, Role.NAME, key="white_name"),
        Column(black, 39, Role.NAME, key="black_name"),
        Column(say("State"), 22, Role.QUIET, grow=0, key="state"),
        Column(say("New date"), 46, Role.ENTRY, grow=0.3, key="new_date"),
        Column(say("Result"), 18, Role.ENTRY, grow=0.2, key="result"),
    ]
    rows: list[Row] = [
        [_when(event, section, game), *names, state, long_date(game.new_date), ""]
        for game, names, state in owed
    ]
    count = plural("{n} result is owed.", "{n} results are owed.", len(rows))
    drawn = say(
        "A postponed or adjourned game is a draw for pairing, and counts in the standings once it is over."
    )
    table = Table(columns, rows, size=12, row_height=11, stretch=1.3, grid=True, key="owed")
    key = joined(count, drawn * section.traits.pairs_by_score, by=" ")
    return [sheet(event, section, title, [table], key=key)]


def _state(game: Game) -> str:
    words = {Delay.POSTPONED: say("postponed"), Delay.ADJOURNED: say("adjourned"), None: say("no result")}
    return words[game.delay]


def _when(event: Event, section: Section, game: Game) -> Cell:
    """The round over its date, and the game's number in a match."""
    day = short_date(scheduled_date(event, section, game)) if game.round else ""
    return Cell(str(game.round), below=joined(day, say("game {number}", number=game.leg) * (game.leg > 1)))
