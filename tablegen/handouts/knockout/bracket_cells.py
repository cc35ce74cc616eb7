"""A knock-out tree in cells, for a spreadsheet or a terminal.

Stage 3 has the columns `seed3`, `name3` and `score3`. A tie is a caption and two rows, and a shaded bar
before it joins the two ties that feed it. The winner of the tree stands under its last tie.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablegen.event import Section
from tablegen.handouts.knockout.bracket_entries import BracketLine, entries, entry
from tablegen.handouts.parts.match_wording import tie_title
from tablegen.layout.document import Cell, Column, Role, Table
from tablegen.pairing.bracket import Tie, stage_name, stages_of
from tablegen.text import say

_ROWS_PER_TIE = 4
_COLUMNS_PER_STAGE = 4
_PAGE_HEIGHT = 155


class CellTree(NamedTuple):
    """A tree as a table. `rows` gives each tie's upper line by stage and index; the lower line is next.

    The match for third place has index 1 in the last stage.
    """

    table: Table
    rows: Mapping[tuple[int, int], int]
    winner_row: int


def tree_cells(
    section: Section,
    names: Mapping[int, str],
    stages: Sequence[Sequence[Tie]],
    third_place: Tie | None = None,
) -> CellTree:
    """Lay out `stages`: the whole bracket, or any part of it that ends in one tie."""
    cells: dict[tuple[int, int], Cell] = {}
    rows = {}

    def put(tie: Tie, index: int, row: int, column: int) -> None:
        rows[tie.stage, index] = row
        if tie.number:
            caption = tie_title(tie)
            cells[row - 1, column + 1] = Cell(caption, Role.LEFT_HEAD)
        for at, line in enumerate(entries(section, names, tie), row):
            cells[at, column], cells[at, column + 1] = _line(line)
            if tie.number:
                cells[at, column + 2] = Cell(line.score, Role.ENTRY)

    for depth, ties in enumerate(stages):
        column, pitch = _COLUMNS_PER_STAGE * depth, _ROWS_PER_TIE * 2**depth
        for index, tie in enumerate(ties):
            row = pitch * index + pitch // 2 - 1
            put(tie, index, row, column)
            for at in range(row - pitch // 4, row + pitch // 4 + 2) if depth else ():
                cells[at, column - 1] = Cell("|", Role.BLOCKED)
    last = stages_of(section.without_newcomers())
    winner_row = row + _ROWS_PER_TIE
    goal = say("Winner") if stages[-1][0].stage == last else say("Goes through")
    cells[winner_row - 1, column + 1] = Cell(goal, Role.LEFT_HEAD)
    winner = entry(section, names, stages[-1][0].winner)
    cells[winner_row, column], cells[winner_row, column + 1] = _line(winner)
    if third_place:
        put(third_place, 1, max(_ROWS_PER_TIE * len(stages[0]), winner_row + 6) - 3, column)
    columns = _columns([ties[0].stage for ties in stages], last)
    height = max(row for row, _ in cells) + 1
    body = [[cells.get((at, column), "") for column in range(len(columns))] for at in range(height)]
    line_height = min(9, _PAGE_HEIGHT / height)  # Lower rows keep the type legible on one page.
    return CellTree(Table(columns, body, size=11, row_height=line_height, stretch=1), rows, winner_row)


def _line(line: BracketLine) -> tuple[Cell, Cell]:
    seed = Cell(line.seed, Role.KEY, number=float(line.seed) if line.seed else None)
    return seed, Cell(line.name or line.hint, Role.NAME)


def _columns(stages: Sequence[int], last: int) -> list[Column]:
    columns = []
    for stage in stages:
        columns += [
            Column(stage_name(stage, last), 8, Role.TEXT, grow=0, key=f"seed{stage}"),
            Column(None, 36, Role.TEXT, key=f"name{stage}"),
            Column(None, 9, grow=0, key=f"score{stage}"),
            Column("", 2.5, grow=0),
        ]
    return columns[:-1]
