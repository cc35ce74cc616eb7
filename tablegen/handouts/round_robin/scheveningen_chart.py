"""The wall chart of a Scheveningen match: team against team, with both totals."""

from tablegen.event import Event, Section, Team
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import crosstable
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.records import records, total
from tablegen.scoring.standings import team_totals
from tablegen.text import say


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """Three tables: `score`, then `chart` with team A's rows, then `chart_b` with the same games for team B.

    The two charts have the keys `number`, `name`, `game0` and on, and `points`.
    """
    roster = Roster(section)
    first, second = section.teams
    blocks = [
        match_score(section, bool(section.last_result_round)),
        _chart(roster, "A", first, second)._replace(key="chart"),
        _chart(roster, "B", second, first)._replace(key="chart_b"),
    ]
    key = crosstable.boxes_key(section)
    return [sheet(event, section, say("Wall chart"), blocks, key=key, landscape=None, zoom=1.5)]


def _chart(roster: Roster, letter: str, team: Team, rivals: Team) -> Table:
    lines, boxes = records(roster.section), crosstable.Boxes(roster)
    games = crosstable.box_columns(roster, rivals.members)
    columns = [*crosstable.name_columns(roster), *games, crosstable.points_column()]
    rows: list[Row] = []
    for player in team.members:
        own = lines[player.id]
        scored = any(line.outcome and line.opponent is not None for line in own)
        points = figure(total(own) + player.adjustment) if scored else Cell()
        who: Row = [roster.numbers[player.id], roster.name_cell(player)]
        rows.append([*who, *boxes.of(player, own, rivals.members), points])
    caption = say("Team {team}: {name}", team=letter, name=team.name)
    if team.name == letter:
        caption = say("Team {team}", team=letter)
    return Table(columns, rows, caption, 11, 9.5, 1.8, grid=True, across=say("Opponents"), down=roster.plural)


def match_score(section: Section, scored: bool) -> Table:
    """Both teams' points, or empty boxes for them."""
    (first, ours), (second, theirs) = team_totals(section).items()
    columns = [
        Column("", 55, Role.TOTAL, key="first_name"),
        Column("", 18, Role.TOTAL, grow=0, rule=True, key="first_points"),
        Column("", 18, Role.TOTAL, grow=0, key="second_points"),
        Column("", 55, Role.TOTAL, rule=True, key="second_name"),
    ]
    names = [say("Team {team}", team=name) if name in ("A", "B") else name for name in (first, second)]
    totals = [figure(each) if scored else Cell() for each in (ours, theirs)]
    return Table(
        columns, [[names[0], *totals, names[1]]], size=16, row_height=12, stretch=1, grid=True, key="score"
    )
