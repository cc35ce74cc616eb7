"""A page for each captain in a league: the team's own dates, opponents, venues and scores."""

from collections.abc import Sequence
from datetime import date

from tablegen.director.timetable import round_dates
from tablegen.event import Bye, Colour, Event, Game, GameRow, Player, Section
from tablegen.handouts.league.fixtures import date_cell, date_width
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster, side_of, titled
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.text import plural, say
from tablegen.text.figures import long_date


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    dates = round_dates(event, section)
    venues = any(team.venue for team in section.players)
    columns = [
        Column(say("Round"), 13, Role.KEY, grow=0),
        *[Column(say("Date"), date_width(section), Role.TEXT, grow=0.2)] * bool(dates or section.blank),
        Column(say("Where"), 15, Role.TEXT, grow=0.2),
        Column(say("No."), 9, Role.TOTAL if section.blank else Role.QUIET, grow=0),
        Column(say("Opponent"), 55 if section.blank else 81 - date_width(section), Role.NAME),
        *[Column(say("Venue"), 44, Role.TEXT)] * venues,
        Column(say("Score", meaning="of a match"), 20, Role.ENTRY, grow=0.2),
    ]
    made = []
    for team, own in roster.by_player().items():
        rows = [_row(event, roster, team, each, dates, venues) for each in own]
        games = [each for each in own if isinstance(each, Game)]
        home = sum(game.white == team for game in games)
        away = sum(game.black == team for game in games)
        played = plural(
            "{n} match: {home} at home, {away} away",
            "{n} matches: {home} at home, {away} away",
            home + away,
            home=home,
            away=away,
        )
        caption = joined(say("No. {number}", number=roster.numbers[team]), played)
        table = Table(columns, rows, caption, 11, 9, stretch=1.8, grid=True, down=say("Rounds"))
        key = joined(say("The score is in game points, your team first."), marks.forfeits_key(games), by=" ")
        title = roster.names[team] or say("Team {team}", team=roster.numbers[team])
        blocks = [table, *squad_table(section, section.by_id[team], say("Squad"))]
        made.append(sheet(event, section, title, blocks, key=key, landscape=None, zoom=1.4))
    return made


def squad_table(section: Section, team: Player, caption: str = "") -> list[Table]:
    """The team's players in board order, if it has any."""
    has_ids = any(member.member_id for each in section.teams for member in each.members)
    columns = [
        Column(say("Bd"), 9, Role.KEY, grow=0),
        Column(say("Name"), 45, Role.NAME),
        Column(say("Rating"), 14, grow=0.2),
        *[Column(say("ID"), 21, Role.NAME, grow=0.3)] * has_ids,
    ]
    rows = [
        [str(board), titled(each), str(each.rating or ""), *[each.member_id] * has_ids]
        for board, each in enumerate(team.members, 1)
    ]
    return [Table(columns, rows, caption, 11, 8, key="squad")] if rows else []


def _row(
    event: Event, roster: Roster, team: int, game: GameRow, dates: Sequence[date | None], venues: bool
) -> Row:
    section = roster.section
    start: list[Cell | str] = [str(game.round)]
    if dates:
        start.append(
            date_cell(event, section, game) if isinstance(game, Game) else long_date(dates[game.round - 1])
        )
    elif section.blank:
        start.append("")
    if isinstance(game, Bye):
        return [*start, Cell(say("free round"), Role.QUIET, span=4 + venues)]
    colour, opponent = side_of(game, team)
    return [
        *start,
        roster.sides[colour],
        roster.numbers[opponent],
        roster.names[opponent],
        *[section.by_id[game.white].venue] * venues,
        marks.result(game, white_first=colour is Colour.WHITE),
    ]
