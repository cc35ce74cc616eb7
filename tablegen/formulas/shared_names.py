"""Names that are typed once in a blank pack, and then stand beside their numbers on every tab.

A name box is an empty cell for a name that comes right after a player's number. Boxes in a list of the
players follow the list before, and all others follow the last. So a name typed over a formula in the
wall chart still reaches the pairings.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import count, pairwise

from tablegen.event import Section
from tablegen.formulas.fragments import as_cell, line_above, quoted
from tablegen.handouts.parts.roster import Roster
from tablegen.layout.document import Block, Cell, Figure, Panels, Role, Sheet, Table
from tablegen.text import say

# One workbook may hold the packs of many sections. Keys never reach the file.
_keys = (f"names{number}" for number in count())


def linked(section: Section, sheets: Sequence[Sheet]) -> list[Sheet]:
    """The section's sheets, in which only the first box for each name is left to be typed in."""
    numbers = set(Roster(section).numbers.values())
    lists: dict[str, list[str]] = defaultdict(list)

    def keyed(table: Table) -> Table:
        boxes = [box for box in _boxes(table, numbers) if table.columns[box[1] - 1].role is Role.KEY]
        if not boxes:
            return table
        # The key of a table with formulas is unique already, and other formulas name it.
        is_live = any(as_cell(cell).formula for row in table.rows for cell in row)
        key, columns = table.key if is_live else next(_keys), list(table.columns)
        for row, at, number in boxes:
            columns[at] = columns[at]._replace(key=columns[at].key or f"name{at}", asks=not lists[number])
            lists[number].append(f"{{{key}.{columns[at].key}@{row}}}")
        return table._replace(columns=columns, key=key)

    def following(table: Table) -> Table:
        rows = [list(row) for row in table.rows]
        for row, at, number in _boxes(table, numbers):
            own, sources = f"{{{table.key}.{table.columns[at].key}@{row}}}", lists[number]
            if earlier := sources[: sources.index(own)] if own in sources else sources:
                rows[row][at] = as_cell(rows[row][at])._replace(formula=f'{earlier[-1]}&""')
        return table._replace(rows=rows)

    sheets = [_changed(sheet, keyed) for sheet in sheets]
    first = next((sheet for sheet in sheets if any(map(_asks, sheet.blocks))), None)
    if first is None:
        return sheets
    hint = say(
        "Type each name once, in the yellow boxes of the tab {tab}.", tab=first.bookmark or first.title
    )
    notice = line_above(quoted(hint), hint, printed=False)
    followers = (_changed(sheet, following) for sheet in sheets)
    return [each if each.hidden else each._replace(blocks=[notice, *each.blocks]) for each in followers]


def following_sections(sheets: Sequence[Sheet], sections: Mapping[str, Sequence[Sheet]]) -> list[Sheet]:
    """Sheets about the whole event, whose names follow the boxes on the sheets of `sections`, by name.

    They have a row for each player that begins with the name, the section and the pairing number.
    """
    sources: dict[tuple[str, ...], str] = {}
    for name, own in sections.items():
        tables = (block for sheet in own if not sheet.hidden for block in sheet.blocks)
        for table in (each for each in tables if isinstance(each, Table) and each.key):
            numbers = {str(row) for row in range(1, len(table.rows) + 1)}
            for row, at, number in _boxes(table, numbers):
                sources.setdefault(("", name, number), f'{{{table.key}.{table.columns[at].key}@{row}}}&""')

    def following(table: Table) -> Table:
        found = (sources.get(tuple(as_cell(cell).text for cell in row[:3])) for row in table.rows)
        rows = zip(table.rows, found, strict=True)
        return table._replace(rows=[[Cell(formula=own), *row[1:]] if own else row for row, own in rows])

    return [_changed(sheet, following) for sheet in sheets]


def _boxes(table: Table, numbers: Collection[str]) -> Iterator[tuple[int, int, str]]:
    """The row, column and pairing number of each name box."""
    for row, cells in enumerate(table.rows):
        if len(cells) == len(table.columns):
            for at, (before, cell) in enumerate(pairwise(map(as_cell, cells)), 1):
                is_name = (cell.role or table.columns[at].role) is Role.NAME
                if is_name and not cell.text and not cell.formula and before.text in numbers:
                    yield row, at, before.text


def _asks(block: Block) -> bool:
    return isinstance(block, Table) and any(column.asks for column in block.columns)


def _changed(sheet: Sheet, change: Callable[[Table], Table]) -> Sheet:
    def changed(block: Block) -> Block:
        if isinstance(block, Panels):
            panels = [
                [change(each) if isinstance(each, Table) else each for each in own] for own in block.panels
            ]
            return block._replace(panels=panels)
        if isinstance(block, Figure):
            cells = change(block.cells())
            return block._replace(cells=lambda: cells)
        return change(block) if isinstance(block, Table) else block

    return sheet if sheet.hidden else sheet._replace(blocks=list(map(changed, sheet.blocks)))
