"""A league's fixture list: every round with its date, Home and Away, venues and match scores."""

from datetime import date

from tablegen.director.timetable import round_dates
from tablegen.event import Event, Game, Section
from tablegen.event.match_dates import match_date, scheduled_date
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster, chosen_rounds
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.text import say
from tablegen.text.figures import long_date, short_date
from tablegen.text.typed_dates import day_of


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """The whole season, or one round at wall size."""
    roster = Roster(section)
    rounds = chosen_rounds(section, request) if request.round else range(1, len(section.rounds) + 1)
    dates = round_dates(event, section)
    venues = any(team.venue for team in section.players)
    own_days = any(team.home_night for team in section.players) and any(dates)
    own_days = own_days or any(game.new_date for game in section.games)
    name_width = 55 if section.blank else 32 if own_days and venues else 46
    columns = [
        *[Column(say("Date"), date_width(section), Role.TEXT, grow=0.2)] * own_days,
        Column(say("No."), 10, Role.TOTAL if section.blank else Role.QUIET, grow=0),
        Column(say("Home"), name_width, Role.NAME),
        Column(say("Score", meaning="of a match"), 16 if own_days else 24, Role.ENTRY, grow=0.2),
        Column(say("No."), 10, Role.TOTAL if section.blank else Role.QUIET, grow=0),
        Column(say("Away"), name_width, Role.NAME),
        *[Column(say("Venue"), 32 if own_days else 42, Role.TEXT)] * venues,
    ]
    size, height = (14, 11) if request.round else (11, 9)
    blocks: list[Block] = []
    for number in rounds:
        games = sorted(
            section.rounds[number - 1], key=lambda game: day_of(match_date(event, section, game) or date.max)
        )
        day = long_date(dates[number - 1]) if dates and not own_days else ""
        caption = [] if request.round else [say("Round {round}", round=number), day]
        if free := [roster.called(bye.player) for bye in section.byes_in(number)]:
            caption.append(say("Free round: {names}", names=", ".join(free)))
        rows: list[Row] = [
            [*[date_cell(event, section, game)] * own_days, *_row(roster, game, venues)] for game in games
        ]
        table = Table(columns, rows, joined(*caption), size, height, 1.6, grid=True)
        blocks.append(table._replace(least_height=7 * own_days))
    if event.dates and not section.rules.dates and not request.round:
        days = event.dates.of_rounds(len(dates))
        if closed := sorted({day for day in event.dates.skip if day_of(days[0]) < day < day_of(days[-1])}):
            blocks.append(Text(say("No matches on {dates}.", dates=", ".join(map(long_date, closed)))))
    title = say("Round {round} fixtures", round=request.round) if request.round else say("Fixtures")
    key = joined(
        say("The score is in game points, home team first."), marks.forfeits_key(section.games), by=" "
    )
    landscape = None if request.round else False
    return [sheet(event, section, title, blocks, key=key, round=request.round, landscape=landscape, zoom=1.5)]


def date_width(section: Section) -> float:
    """Of a column of matches' dates, which with home nights may have times."""
    return 44 if any(team.home_night for team in section.players) else 33


def date_cell(event: Event, section: Section, match: Game) -> Cell:
    """When a match is played, over the day from which it was moved."""
    when, due = match_date(event, section, match), scheduled_date(event, section, match)
    if not when:
        return Cell(say("postponed") * match.postponed)
    return Cell(
        long_date(when), below=say("moved from {date}", date=short_date(due)) if due and due != when else ""
    )


def _row(roster: Roster, game: Game, venues: bool) -> Row:
    home, away = ([roster.numbers[team], roster.names[team]] for team in (game.white, game.black))
    return [*home, marks.result(game), *away, *[roster.section.by_id[game.white].venue] * venues]
