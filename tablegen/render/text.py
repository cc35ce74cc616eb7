"""A document as plain text for a terminal, which scrolls and so needs no pages."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from textwrap import fill

from tablegen.layout.document import Block, Cell, Document, Figure, Panels, Role, Sheet, Table, Text
from tablegen.render.styles import STYLES

_GAP = "  "
_KEY_WIDTH = 100


def render(document: Document) -> str:
    return "\n\n\n".join("\n\n".join(_sheet(sheet)) for sheet in document.sheets if not sheet.hidden) + "\n"


def _sheet(sheet: Sheet) -> Iterator[str]:
    heading = (sheet.event, sheet.title, "=" * _width(sheet.title), " · ".join(sheet.details))
    yield "\n".join(filter(None, heading))
    for is_text, blocks in groupby(sheet.blocks, lambda block: isinstance(block, Text)):
        parts = [part for block in blocks for part in _block(block)]
        yield from ["\n".join(parts)] if is_text else parts
    if sheet.key or sheet.status:
        yield "\n".join(filter(None, (fill(sheet.key, _KEY_WIDTH), sheet.status)))


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Text):
        yield block.text
    elif isinstance(block, Figure):
        yield _table(block.cells()._replace(caption=block.caption))
    elif isinstance(block, Panels):
        yield from ("\n".join(part for each in panel for part in _block(each)) for panel in block.panels)
    else:
        yield _table(block)


def _table(table: Table) -> str:
    headings = [(column.heading or "").replace("\n", " ") for column in table.columns]
    rows = [
        [Cell(cell) if isinstance(cell, str) else cell for cell in row]
        for row in ([headings, *table.rows] if any(headings) else table.rows)
    ]
    widths = [0] * len(table.columns)
    for row in rows:
        for at, cell in _in_columns(row):
            if cell.span == 1:
                widths[at] = max(widths[at], _width(_shown(cell)))
    lines = []
    for row in rows:
        parts = []
        for at, cell in _in_columns(row):
            text = _shown(cell)
            spare = sum(widths[at : at + cell.span]) + len(_GAP) * (cell.span - 1) - _width(text)
            before = 0 if STYLES[table.columns[at].role].align == "left" or cell.span > 1 else spare
            parts.append(" " * before + text + " " * (spare - before))
        lines.append(_GAP.join(parts).rstrip())
    if any(headings):
        lines.insert(1, _GAP.join("-" * width for width in widths).rstrip())
    return "\n".join([table.caption, *lines] if table.caption else lines).strip("\n")


def _in_columns(row: list[Cell]) -> Iterator[tuple[int, Cell]]:
    at = 0
    for cell in row:
        yield at, cell
        at += cell.span


def _shown(cell: Cell) -> str:
    if cell.role is Role.BLOCKED and not cell.text:
        return "×"
    below = f"({cell.below})" if cell.below and cell.text else cell.below
    corner = f"[{cell.corner}]" if cell.corner else ""
    return " ".join(filter(None, (corner, cell.text.strip().replace("\n", " / "), below)))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.combining(character) > 0 for character in text)
