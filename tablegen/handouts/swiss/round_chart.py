"""The wall chart with a column for each round, for a Swiss or an event paired by hand."""

from collections.abc import Callable

from tablegen.event import Event, Player, Section
from tablegen.event.players import US_CHESS
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.records import records
from tablegen.scoring.standings import standings
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say

_ROUNDS_IF_UNKNOWN = 5


def style_of(section: Section, request: Request) -> str:
    """The style asked for, or else that of the federation whose tie-break comes first."""
    first = [each for each in tiebreaks_for(section) if not each.typed_as]
    return request.style or ("us" if first and first[0].source.startswith("US") else "fide")


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """The wall chart. In US style it leaves tie-breaks to the standings, unless it is ranked by them.

    Its table has the key `chart`, with columns `number`, `name`, `round_1`…, `points`, each tie-break's
    code, and `place`. Ranked, `number` is the row, which is what opponents' numbers then refer to,
    and the US style is that of a report, with results in place of colours.
    """
    style = style_of(section, request)
    scored = bool(section.last_result_round) and not request.blank
    unpaired = request.blank or (section.blank and not scored)
    ranked = request.by == "place" and scored
    order = standings(section)
    if not ranked:
        by_id = {standing.player.id: standing for standing in order}
        order = tuple(by_id[player.id] for player in section.players)
    numbers = {each.player.id: row if ranked else each.player.number for row, each in enumerate(order, 1)}
    cells = notation.Notation(section, records(section), numbers)
    open_ended = not section.rules.rounds and not scored
    rounds = max(section.round_count, _ROUNDS_IF_UNKNOWN if open_ended else 0)
    tiebreaks = tiebreaks_for(section) if ranked or style != "us" else ()

    if ranked and style == "us":
        style = "report"
    written = {"fide": cells.fide, "us": cells.us, "report": cells.report}[style]

    roster = Roster(section)
    american = style != "fide" and not section.traits.teams
    details = _us_details(section) if american else []
    places = notation.places(order)
    tiebreak_cells = notation.tiebreak_cells(order, tiebreaks)
    rows: list[Row] = []
    for standing in order:
        player = standing.player
        row: list[Cell | str] = [str(numbers[player.id] or ""), _name_cell(roster, player, american)]
        row += [value(player) for _, value in details]
        row += [""] * rounds if unpaired else written(player.id, rounds)
        if scored:
            row.append(notation.figure(standing.points))
            row += tiebreak_cells[player.id]
            row.append(places[player.id])
        else:
            row += [""] * (len(tiebreaks) + 2)
        rows.append(row)

    number, down = (say("Row"), say("Rows")) if ranked else (say("No."), roster.plural)
    first, *later = cells.columns(rounds)
    columns = [
        Column(number, 9 if len(order) < 1000 else 11, Role.KEY, grow=0, repeat=True, key="number"),
        Column(roster.noun, _name_width(section), Role.NAME, repeat=True, key="name", least=45),
        *(column for column, _ in details),
        first._replace(rule=True),
        *later,
        Column(say("Points"), 12, Role.TOTAL, grow=0.5, rule=True, key="points", fractions=True),
        *(column._replace(spare=not scored) for column in notation.tiebreak_columns(tiebreaks)),
        Column(say("Place"), 10, Role.TOTAL, grow=0.5, key="place"),
    ]
    height, least = 10.5 if style == "us" else 9, 8
    if style == "us" and request.live and not section.blank:
        # A spreadsheet has the rating in a row of its own, under both lines of the round's cell.
        height, least = height + 3.5, 0
    table = Table(columns, rows, "", 11, height, 1.8, grid=True, across=say("Rounds"), down=down, key="chart")
    table = table._replace(least_height=least)
    key = joined(cells.key(style, ranked=ranked), notation.scoring_key(section, tiebreaks), by=" ")
    title = say("Ranked crosstable") if ranked else say("Wall chart")
    return [sheet(event, section, title, [table], key=key, landscape=None, zoom=1.6, shrink=0.85)]


def _name_cell(roster: Roster, player: Player, american: bool) -> Cell:
    cell = roster.name_cell(player)
    if american and player.name and not player.rating:
        return cell._replace(below=joined(say("unr.", meaning="unrated"), cell.below))
    return cell


def _us_details(section: Section) -> list[tuple[Column, Callable[[Player], str]]]:
    """The ID and club of a US chart, where anybody has one or the chart is filled in by hand."""
    room = 8 * section.blank
    details: list[tuple[Column, Callable[[Player], str]]] = [
        (Column(say("ID"), 16 + room, Role.QUIET, grow=0, key="id"), _us_id),
        (Column(say("Club"), 24 + room, Role.QUIET, key="club", least=20), lambda player: player.club),
    ]
    return [(column, value) for column, value in details if section.blank or any(map(value, section.players))]


def _us_id(player: Player) -> str:
    return dict(player.ids).get(US_CHESS, player.member_id)


def _name_width(section: Section) -> float:
    """A name written by hand takes more room than a printed one."""
    return 45 if all(player.name for player in section.players) else 55
