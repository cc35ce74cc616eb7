"""The team scores of an individual event, with the players who count."""

from collections.abc import Sequence

from tablegen.event import Event, Section
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.groups import chosen_groups
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.placings import is_over
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring import team_scores
from tablegen.scoring.standings import Standing
from tablegen.text import plural, say
from tablegen.text.figures import ordinal, points
from tablegen.text.phrases import separated
from tablegen.text.remedies import how_to_add_squads

_LINE = 4.7  # Millimetres for each player who counts.
_MOST_BOXES = 8
_MOST_LINES = 20


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """A table with the key `teams`; with `who`, one for each group. Where no team is known, it is blank."""
    if section.rules.team_by and not section.blank:
        team_scores.check_teams(event.sections)
    blocks: list[Block] = []
    for caption, order in chosen_groups(event, section, request.who).items():
        blocks += (
            [_form(section)] if team_scores.no_teams(event.sections) else _blocks(section, order, caption)
        )
    if not blocks:
        return []
    size = team_scores.team_size(section)
    rule = plural("Each team’s best score counts.", "Each team’s best {n} scores count.", size)
    names = ", ".join(f"{say(each.name)} ({each.short_name})" for each in team_scores.team_tiebreaks(section))
    key = joined(rule, say("Tie-breaks, added up for those players: {names}.", names=names), by=" ")
    title = say("Final team scores") if is_over(section) else say("Team scores")
    return [sheet(event, section, title, blocks, key=key, zoom=1.4)]


def notices(event: Event, request: Request) -> list[str]:
    if event.of_teams:
        remedy = how_to_add_squads()
        return [] if event.has_line_ups else [f"No team has a squad. {remedy}"]
    problem = "" if event.sections[0].blank else team_scores.no_teams(event.sections)
    return [f"The team sheet is blank. {problem}"] if problem else []


def _form(section: Section) -> Table:
    """A table in which to add up the scores by hand."""
    counting = range(1, min(team_scores.team_size(section), _MOST_BOXES) + 1)
    columns = [
        Column(say("Team"), 55, Role.NAME, grow=2, key="team"),
        *(Column(ordinal(number), 12, Role.ENTRY) for number in counting),
        Column(say("Points"), 14, Role.TOTAL, rule=True, key="points"),
        Column(say("Place"), 14, Role.KEY, key="place"),
    ]
    rows = [[""] * len(columns)] * min(max(len(section.players) // 2, 2), _MOST_LINES)
    return Table(columns, rows, size=11, row_height=9, stretch=1.8, grid=True, key="teams")


def _blocks(section: Section, order: Sequence[Standing], caption: str) -> list[Block]:
    roster, scored = Roster(section), bool(section.last_result_round)
    teams, tiebreaks = team_scores.team_standings(section, order), team_scores.team_tiebreaks(section)
    places = notation.place_cells(team.place for team in teams)
    columns = [
        Column(say("Place"), 12, Role.KEY, grow=0, key="place"),
        Column(say("Team"), 42, Role.NAME, key="team"),
        Column(say("Points"), 14, Role.TOTAL, grow=0.2, key="points"),
        Column(say("Players who count") if scored else say("Players"), 62, Role.PROSE, grow=2, key="players"),
        *(column._replace(role=Role.QUIET, grow=0.2) for column in notation.tiebreak_columns(tiebreaks)),
    ]
    rows: list[Row] = []
    for team in teams:
        size = plural("{n} player", "{n} players", len(team.counting) + len(team.others))
        name = Cell(team.team, below=size)
        if scored:
            players = "\n".join(
                f"{roster.called(each.player.id)} ({points(each.points)})" for each in team.counting
            )
            values = (figure(team.tiebreaks[each.code]) for each in tiebreaks)
            rows.append([places[team.place], name, figure(team.points), players, *values])
        else:
            players = separated(roster.called(each.player.id) for each in team.counting + team.others)
            rows.append(["", name, "", players, *[""] * len(tiebreaks)])
    height = 3 + _LINE * max((len(team.counting) for team in teams), default=0)
    blocks: list[Block] = [Table(columns, rows, caption, size=11, row_height=height, key="teams")]
    squads = team_scores.squads(section, order)
    if alone := [name for name, members in squads.items() if not team_scores.is_team(section, members)]:
        blocks.append(
            Text(say("A team needs two players. With only one: {teams}.", teams=separated(alone)), 9)
        )
    if not rows:
        blocks[0] = Text(joined(caption, say("No team has two players here."), by=": "), 11)
    return blocks
