"""The charts with a box a game, of a round robin or a Scheveningen match, and their totals."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from tablegen.event import Section
from tablegen.formulas import outcome_codes, ranking, score_table
from tablegen.formulas.by_opponent import Side
from tablegen.formulas.fragments import attached, in_row, points_as_text
from tablegen.layout.document import Block, Table
from tablegen.scoring.tiebreaks import tiebreaks_for


class Grid(NamedTuple):
    """A crosstable, with whose row and column is whose.

    `players` and `opponents` are the score table's rows for the table's rows and columns.
    """

    table: Table
    players: Sequence[int]
    opponents: Sequence[int]
    meetings: int

    def boxes(self, row: int) -> Iterator[tuple[int, Side]]:
        """The index of each box's column in a row, with the game that it shows."""
        first = next(at for at, column in enumerate(self.table.columns) if column.key == "game0")
        games = product(self.opponents, range(self.meetings))
        return enumerate((Side(self.players[row], *game) for game in games), first)

    def key(self, column: int) -> str:
        return self.table.columns[column].key


def grids(section: Section, blocks: Sequence[Block]) -> dict[str, Grid]:
    """Find the crosstables among a sheet's blocks, by their keys."""
    everyone = range(len(section.players))
    sides: dict[str, tuple[Sequence[int], Sequence[int]]] = {"chart": (everyone, everyone)}
    if section.traits.two_teams:
        first, second = _teams(section)
        sides = {"chart": (first, second), "chart_b": (second, first)}
    return {
        block.key: Grid(block, *sides[block.key], section.rules.meetings)
        for block in blocks
        if isinstance(block, Table) and block.key in sides
    }


def box_formula(key: str, section: Section, side: Side, cell: Callable[[str], str]) -> str:
    """What a box shows, where `cell` gives the row player's cell of a column of the score table."""
    kind, counts = cell(side.column()), f"{cell('counts')}*{{{key}.counts@{side.opponent}}}"
    mark = f'INDEX({{{key}_kinds.mark..void:}},{kind},2-{counts})&""'
    if not section.traits.teams:
        return mark
    figure = points_as_text(cell(side.column("g")))
    return f'IF(INDEX({{{key}_kinds.played:}},{kind})=1,IF({counts}=1,{figure},"("&{figure}&")"),{mark})'


def total_formulas(key: str, section: Section, row: int) -> dict[str, str]:
    """The formulas for a player's totals, which are empty until a game counts, as on paper."""
    cell = in_row(key, row)

    has_games = f"{cell('games')}>0"

    def shown(formula: str, condition: str = has_games, flagged: str = "") -> str:
        return score_table.unless_flagged(key, f'IF({condition},{formula},"")', flagged)

    formulas = {
        "points": score_table.points(key, cell, has_games),
        "place": shown(score_table.place(cell), flagged=outcome_codes.FLAG),
    }
    for code in (each.code for each in tiebreaks_for(section)):
        condition = f"AND({has_games},{score_table.shown_by(code, cell)}>0)"
        formulas[code] = shown(cell(ranking.column_of(code)), condition)
    return formulas


def with_team_totals(key: str, section: Section, table: Table) -> Table:
    """The one row of a Scheveningen match's score, with formulas for the teams' points."""
    formulas = {}
    for column, team in zip(("first_points", "second_points"), _teams(section), strict=True):
        total = "+".join(in_row(key, row)("points") for row in team)
        formulas[column] = score_table.unless_flagged(key, total, outcome_codes.FLAG)
    return attached(table, lambda _: formulas)


def replaced(key: str, section: Section, blocks: Sequence[Block], tables: Mapping[str, Table]) -> list[Block]:
    """The blocks with those tables in place of their namesakes, and with a live match score."""
    live: list[Block] = []
    for block in blocks:
        if isinstance(block, Table) and block.key == "score":
            live.append(with_team_totals(key, section, block))
        else:
            live.append(tables.get(block.key, block) if isinstance(block, Table) else block)
    return live


def _teams(section: Section) -> list[list[int]]:

    rows = {player.id: row for row, player in enumerate(section.players)}
    return [[rows[player.id] for player in team.members] for team in section.teams]
