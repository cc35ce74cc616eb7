"""Fitting a table to a width: its tiles, their column widths, and the heights of its rows."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from tablegen.layout.document import Cell, Column, Role, Row, Table
from tablegen.render.pages.cells import box_for, fitted_column
from tablegen.render.pages.even_parts import TOLERANCE, even_parts
from tablegen.render.pages.fitted import FittedCell, FittedTable
from tablegen.render.styles import heading_role

_needs = attrgetter("needs")


class Strip(NamedTuple):
    """Some columns of a table, from its first row to its last."""

    indexes: tuple[int, ...]
    widths: tuple[float, ...]
    head: tuple[FittedCell, ...]
    rows: list[Sequence[FittedCell]]


class TableLayout(NamedTuple):
    """Rows have the same height in every strip, so that tiles line up on the wall."""

    source: Table
    size: float
    strips: list[Strip]
    head_height: float
    heights: list[float]

    def tile(self, strip: Strip, rows: range) -> FittedTable:
        part = slice(rows.start, rows.stop)
        return FittedTable(
            self.source,
            rows,
            strip.indexes,
            strip.widths,
            self.size,
            strip.head,
            self.head_height,
            strip.rows[part],
            self.heights[part],
        )


def least_width(table: Table) -> float:
    return sum(column.width for column in table.columns)


def least_height(table: Table) -> float:
    """The height that the rows need for their names alone, which is quicker than fitting every cell."""
    names = [
        (at, box_for(column.role, column.width, table.size, 1))
        for at, column in enumerate(table.columns)
        if column.role is Role.NAME
    ]
    return sum(
        max(table.row_height, *(box[row[at]].needs for at, box in names))
        if names and len(row) == len(table.columns)
        else table.row_height
        for row in table.rows
    )


def column_tiles(table: Table, width: float) -> list[tuple[int, ...]]:
    """The columns of each tile: the repeated ones, then an even share of the rest."""
    columns = table.columns
    if least_width(table) <= width + TOLERANCE or not any(column.repeat for column in columns):
        return [tuple(range(len(columns)))]
    repeated = [index for index, column in enumerate(columns) if column.repeat]
    groups: list[list[int]] = []
    for index, column in enumerate(columns):
        if column.repeat:
            continue
        # Totals after the last labelled column are read together, as are columns under one heading.
        is_total = bool(table.across and groups) and not column.label and not columns[groups[-1][0]].label
        if groups and (column.heading is None or is_total):
            groups[-1].append(index)
        else:
            groups.append([index])
    room = width - sum(columns[index].width for index in repeated)
    sizes = [sum(columns[index].width for index in group) for group in groups]
    return [(*repeated, *(index for at in part for index in groups[at])) for part in even_parts(sizes, room)]


def lay_out(table: Table, width: float, zoom: float = 1.0, *, tiled: bool = True) -> TableLayout:
    size = round(table.size * zoom, 1)
    tiles = column_tiles(table, width / min(zoom, 1)) if tiled else [tuple(range(len(table.columns)))]
    count = len(table.columns)
    by_column = list(zip(*(row for row in table.rows if len(row) == count), strict=True)) or [()] * count
    strips = [_strip(table, by_column, indexes, width, size, zoom) for indexes in tiles]
    head_height = max((cell.needs + 1.2 for strip in strips for cell in strip.head), default=0)
    tallest = ([max(map(_needs, row)) for row in strip.rows] for strip in strips)
    heights = list(map(max, [table.row_height * zoom] * len(table.rows), *tallest))
    return TableLayout(table, size, strips, head_height, heights)


def _spread(row: Row, count: int) -> list[tuple[Cell | str, int]]:
    """For each column, the cell that covers it and the column in which that cell starts."""
    spread: list[tuple[Cell | str, int]] = []
    for cell in row:
        spread += [(cell, len(spread))] * (1 if isinstance(cell, str) else cell.span)
    return spread + [("", index) for index in range(len(spread), count)]


def _widths(columns: Sequence[Column], width: float, zoom: float) -> tuple[float, ...]:
    least = [column.width * zoom for column in columns]
    spare = width - sum(least)
    appetites = least if spare < 0 else [column.width * column.grow for column in columns]
    share = spare / (sum(appetites) or float("inf"))
    return tuple(
        int((each + share * appetite) * 100) / 100 for each, appetite in zip(least, appetites, strict=True)
    )


def _strip(
    table: Table, by_column: Sequence[Row], indexes: tuple[int, ...], width: float, size: float, zoom: float
) -> Strip:
    """`by_column` has the cells of those rows in which none spans several columns."""
    columns, count = [table.columns[index] for index in indexes], len(table.columns)
    widths = _widths(columns, width, zoom)
    fitted = [
        fitted_column(by_column[index], box_for(column.role, each, size, 1))
        for index, column, each in zip(indexes, columns, widths, strict=True)
    ]
    plain = zip(*fitted, strict=True)
    rows: list[Sequence[FittedCell]] = []
    for row in table.rows:
        if len(row) == count:
            rows.append(next(plain))
        else:
            spread = _spread(row, count)
            rows.append(_fit_spans([spread[index] for index in indexes], columns, widths, size))
    headings: list[tuple[Cell | str, int]] = []
    for at, column in enumerate(columns):
        continues = column.heading is None and headings
        headings.append(
            headings[-1] if continues else (Cell(column.heading or "", heading_role(column.role)), at)
        )
    head = _fit_spans(headings, columns, widths, size) if any(each.heading for each in table.columns) else []
    return Strip(indexes, widths, tuple(head), rows)


def _fit_spans(
    spread: Sequence[tuple[Cell | str, int]], columns: Sequence[Column], widths: Sequence[float], size: float
) -> list[FittedCell]:
    starts = [at for at in range(len(spread)) if at == 0 or spread[at][1] != spread[at - 1][1]]
    return [
        box_for(columns[start].role, sum(widths[start:stop]), size, stop - start)[spread[start][0]]
        for start, stop in zip(starts, [*starts[1:], len(spread)], strict=True)
    ]
