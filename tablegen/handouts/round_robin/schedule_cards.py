"""A card for each player of a fixed schedule: rounds, boards, colours and opponents."""

from collections.abc import Sequence
from datetime import date

from tablegen.director.round_robin.table_games import follows_table
from tablegen.director.timetable import round_dates
from tablegen.event import Bye, Colour, Event, GameRow, Section
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import TOSS, TWO_GAMES, Roster, side_of, tosses
from tablegen.handouts.parts.wording import colour_name, joined
from tablegen.handouts.request import Request
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Panel, Panels, Role, Row, Sheet, Table, Text
from tablegen.scoring.records import records
from tablegen.text import say
from tablegen.text.figures import short_date

_WIDTH = 93
_ROWS_FOR_A_PEN = 21  # With more rounds a card only lists them, as boxes for results would not fit.
_MOST_ROWS = 36


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    dates = round_dates(event, section)
    for_pen = len(section.rounds) <= _ROWS_FOR_A_PEN
    legs = range(1, section.rules.games + 1) if for_pen else range(0)
    columns = [Column(say("Rd"), 7.5, Role.KEY, grow=0)]
    if dates:
        date_width = 3 + 1.5 * max(6, *map(len, map(short_date, dates)))
        columns.append(Column(say("Date"), date_width, Role.QUIET, grow=0))
    columns += [Column(say("Bd"), 7.5, grow=0), Column(say("Opponent"), 43 if legs[1:] else 55, Role.NAME)]
    for leg in legs:
        about = say("Game {game}", game=leg) if legs[1:] else say("Score", meaning="of a player")
        columns.append(Column(about, 12, Role.ENTRY, grow=0))
    empty = Table(columns, [], row_height=9 if for_pen else 5.6, stretch=1.5, grid=for_pen)
    colours = say(TOSS) * tosses(section), say(TWO_GAMES) * (section.rules.games > 1)
    about = joined(event.title, section.shown_name, *colours)
    note = rule_of_thumb(section) if section.blank else ""
    foot = [Text(note or about, 7.5)] if note or about else []
    scores = _scores(section)
    panels: list[Panel] = []
    for player, games in roster.by_player().items():
        heading = _heading(roster.numbers[player], roster.names[player] or "_" * 26)
        rows = []
        for game in (each for each in games if each.leg == 1):
            own = (scores.get((player, game.round, frozenset(game.sides), leg), "") for leg in legs)
            rows.append([*_row(roster, player, game, dates), *own])
        panels += [[heading, empty._replace(rows=part), *foot] for part in even_shares(rows, _MOST_ROWS)]
    numbered = [[str(number), *[""] * (len(columns) - 1)] for number in range(1, len(section.rounds) + 1)]
    spare_rows = even_shares(numbered, _MOST_ROWS)[0]
    spare: Panel = [_heading("___", "_" * 24), empty._replace(rows=spare_rows), *foot]
    key = say("{white} you have White   {black} you have Black", white=WHITE, black=BLACK)
    brackets = say(marks.BRACKETS_KEY) * any(each.startswith("(") for each in scores.values())
    key = joined(say("Cut along the dashes."), key, marks.forfeits_key(section.games), brackets, by="   ")
    return [sheet(event, section, say("Pairing cards"), [Panels(panels, _WIDTH, 70, True, spare)], key=key)]


def _heading(number: str, name: str) -> Text:
    return Text(joined(say("No. {number}", number=number), name, by="   "), 12, bold=True)


def _scores(section: Section) -> dict[tuple[int, int, frozenset[int], int], str]:
    """Each result so far, by player, round, pair and leg."""
    return {
        (player, line.round, frozenset((player, line.opponent)), line.leg): marks.score(line)
        for player, lines in (records(section) if section.last_result_round else {}).items()
        for line in lines
        if (line.outcome or line.postponed) and line.opponent is not None
    }


def _row(roster: Roster, player: int, game: GameRow, dates: Sequence[date | None]) -> Row:
    start = [str(game.round), short_date(dates[game.round - 1])] if dates else [str(game.round)]
    if isinstance(game, Bye):
        return [*start, "", Cell(say("free round"), Role.TEXT)]
    _, opponent = side_of(game, player)
    return [*start, str(game.board), f"{roster.against(game, player)}  {roster.names[opponent]}".strip()]


def rule_of_thumb(section: Section) -> str:
    """How players work out their own schedule (Porter's rules), where the table has such a rule."""
    rules, count = section.rules, len(section.players)
    last = count + count % 2
    backwards = section.traits.runs_backwards
    if rules.double or (backwards and last <= 6) or count < 3 or not follows_table(section):
        return ""
    if backwards:
        opponents = say(
            "First play {total} minus your number, then 1 less each round ({highest} follows 1).",
            total=last,
            highest=last - 1,
        )
    else:
        opponents = say(
            "First play {total} minus your number, then 1 more each round (1 follows {highest}).",
            total=last + 1,
            highest=last - 1,
        )
    if (backwards or section.traits.has_fides_table) != rules.reverse_colours:
        colours = say("Odd v even: the lower has White; otherwise the higher.")
    else:
        colours = say("Odd v even: the higher has White; otherwise the lower.")
    if count % 2:
        own = say("Your own number, or {last}, is a free round.", last=last)
    else:
        half, colour = last // 2, colour_name(Colour.BLACK if rules.reverse_colours else Colour.WHITE)
        own = say(
            "For your own number play {last}; 1–{half} have {colour} against {last}.",
            last=last,
            half=half,
            colour=colour,
        )
    return f"{opponents} {own} {colours}"
