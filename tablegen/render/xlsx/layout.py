"""Giving every table of a sheet its rows and columns on a tab."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from tablegen.layout.document import Sheet, Table
from tablegen.render.pages import fit_sheet
from tablegen.render.pages.fitted import Frame
from tablegen.render.styles import MEASURES, line_height
from tablegen.render.xlsx.whole_tables import Slab, SlabRow, bands, note

TITLE_ROWS = 2
"""For the screen only: on paper, the page header says the same."""

_LINES_ABOVE = ("status", "notice")
"""The keys of one-cell tables that stand over all others, outside the fitting. A notice is not printed."""

_MOST_BREAKS = 1_000  # Excel stores at most 1,023 page breaks for a tab (MS-XLSB, 2.4.196).
_SLIVER = 1.2  # Column edges closer than this become one.
_SAFE_HEIGHT = 0.97  # Of the page, because spreadsheets round every row to whole pixels.


class Spot(NamedTuple):
    """Where a slab is. Its column `i` runs from `columns[i]` to just before `columns[i + 1]`.

    Small print has thin rows of its own, `above` or `below`, so that a cell holds nothing but its value.
    """

    slab: Slab
    columns: Sequence[int]
    head_row: int | None
    first_row: int
    above: bool
    below: bool

    @property
    def step(self) -> int:
        return 1 + self.above + self.below

    @property
    def last_row(self) -> int:
        return self.first_row + (len(self.slab.table.rows) - 1) * self.step


class CardOutline(NamedTuple):
    """The first and last rows and columns of something to cut out."""

    top: int
    bottom: int
    left: int
    right: int


class TabLayout:
    """One tab. Rows and columns count from 1, and a break comes after the row or column that it names."""

    def __init__(self, sheet: Sheet, frame: Frame, bands: Sequence[SlabRow], above: Sequence[Table]) -> None:
        self.sheet, self.frame = sheet, frame
        self.spots: list[Spot] = []
        self.cards: list[CardOutline] = []
        self.heights = [10.0, 6.0]
        self.row_breaks: list[int] = []
        self.edges = _distinct([0, frame.body_width, *(x for band in bands for x in _edges(band))])
        self.first_printed = TITLE_ROWS + 1 + sum(table.key == "notice" for table in above)
        self.picture_row = 0  # Not every spreadsheet prints a picture that is in the page header.
        for table in above:
            self._place(
                Slab(table, table.size, [frame.body_width], [5], plain=True), 0, len(self.heights) + 1
            )
        if frame.pictures:
            self.heights.append(max(each.height for each in frame.pictures) + 2 * MEASURES.under_picture)
            self.picture_row = len(self.heights)
        tiled = next((slab for slab in _tables(bands) if slab.column_breaks), None)
        for at, band in enumerate(bands):
            if at and band.starts_page:
                self.row_breaks.append(len(self.heights))
            elif at and band.gap:
                self.heights.append(band.gap)
            if tiled and not band.panels and band.stacks[0][0].is_paragraph:
                self._place_beside_repeats(band.stacks[0][0], tiled)
            else:
                self._place_band(band)
        if sheet.form:
            self.row_breaks = []

    @property
    def widths(self) -> list[float]:
        return [right - left for left, right in zip(self.edges, self.edges[1:], strict=False)]

    @property
    def column_breaks(self) -> list[int]:
        return [spot.columns[at] - 1 for spot in self.spots for at in sorted(spot.slab.column_breaks)]

    @property
    def long_table(self) -> Spot | None:
        """The table that runs over several pages."""
        return next((spot for spot in self.spots if _is_broken(spot.slab)), None)

    @property
    def repeated_columns(self) -> int:
        """How many columns at the left say whose row it is."""
        spot = self.long_table or next((spot for spot in self.spots if not spot.slab.is_line), None)
        return spot.columns[sum(column.repeat for column in spot.slab.table.columns)] - 1 if spot else 0

    def column_at(self, x: float) -> int:
        return bisect_right(self.edges, x + 1e-6)

    def add_note(self, text: str, size: float) -> None:
        """Add a paragraph under everything else, and on every tile of a wide table."""
        self.heights.append(1.5)
        row, stops = len(self.heights) + 1, [self.edges[at] for at in self.column_breaks] + self.edges[-1:]
        first = self.edges[self.repeated_columns] if self.column_breaks else 0
        for left, right in zip([first, *stops], stops, strict=False):
            self._place(note(text, right - left, size, 0), left, row)

    def _place_beside_repeats(self, paragraph: Slab, tiled: Slab) -> None:
        """Start a paragraph after the repeated columns, or every tile would show its first few letters."""
        left = sum(tiled.widths[: sum(column.repeat for column in tiled.table.columns)])
        text = str(paragraph.table.rows[0][0])
        narrower = note(text, self.frame.body_width - left, paragraph.size, 0, paragraph.bold)
        self._place(narrower, left, len(self.heights) + 1)

    def _place_band(self, band: SlabRow) -> None:
        top = len(self.heights) + 1
        padding = band.panels.padding if band.panels else 0
        for left, stack in zip(_lefts(band), band.stacks, strict=True):
            row = self._grow(top, [padding] if padding else [])
            for at, slab in enumerate(stack):
                row = self._grow(row, [slab.gap] if at and slab.gap else [])
                row = self._place(slab, left + padding, row)
        if band.panels and band.panels.cut:
            self.heights.append(max(1, band.panels.height - sum(self.heights[top - 1 :])))
            for left in _lefts(band):
                right = self.column_at(left + band.panels.width) - 1
                self.cards.append(CardOutline(top, len(self.heights), self.column_at(left), right))

    def _place(self, slab: Slab, left: float, row: int) -> int:
        """Give a table its rows and columns on the tab. Returns the row after it."""
        columns = [self.column_at(x) for x in accumulate(slab.widths, initial=left)]
        head_row = row if slab.head_height else None
        row = self._grow(row, [slab.head_height] if head_row else [])
        above, below = _thin_rows(slab)
        spot = Spot(slab, columns, head_row, row + above, above, below)
        self.spots.append(spot)
        self.row_breaks += [row + at * spot.step - 1 for at in sorted(slab.row_breaks)]
        thin = line_height(slab.size * MEASURES.small) + 0.3
        for at, height in enumerate(slab.heights):
            text = slab.text_heights.get(at, line_height(slab.size))
            main = max(height - thin * (above + below), min(height, text))
            # A second line stays close under the first, and the two share the spare height.
            spare = max(0, main - text - 0.5) / 2 * below
            row = self._grow(row, [thin] * above + [main - spare] + [thin + spare] * below)
        return row

    def _grow(self, row: int, heights: Sequence[float]) -> int:
        """Make rows tall enough. Panels side by side share theirs, so the tallest decides."""
        for at, height in enumerate(heights, row - 1):
            if at < len(self.heights):
                self.heights[at] = max(self.heights[at], height)
            else:
                self.heights.append(height)
        return row + len(heights)

    def fit_pages(self, height: float) -> None:
        """Lower the rows of any page that would spill over, which would add a break of its own."""
        if not self.row_breaks and not self.column_breaks:
            return  # The spreadsheet scales a single page itself.
        room = height * _SAFE_HEIGHT
        room -= self.long_table.slab.head_height if self.long_table else 0
        stops = [*self.row_breaks, len(self.heights)]
        for start, stop in zip([self.first_printed - 1, *stops], stops, strict=False):
            if (used := sum(self.heights[start:stop])) > room:
                rows = [at for at in range(start, stop) if at + 1 != self.picture_row]
                share = 1 - (used - room) / sum(self.heights[at] for at in rows)
                for at in rows:
                    self.heights[at] *= share


def layouts(sheet: Sheet, paper: str) -> list[TabLayout]:
    """One tab, or more for very many pages or for several long tables, whose headings must each repeat."""
    above = [block for block in sheet.blocks if isinstance(block, Table) and block.key in _LINES_ABOVE]
    sheet = sheet._replace(blocks=[block for block in sheet.blocks if block not in above])
    pages = fit_sheet(sheet, paper)
    tabs = [bands(sheet, pages)] if sheet.form else _tabs(bands(sheet, pages))
    return [TabLayout(sheet, pages[0].frame, each, () if at else above) for at, each in enumerate(tabs)]


def _tabs(bands: Sequence[SlabRow]) -> list[list[SlabRow]]:
    tabs: list[list[SlabRow]] = [[]]
    tables: list[Slab] = []  # Of the last tab: the first, and those that run over several pages.
    breaks = 0
    for band in bands:
        new = _tables([band])
        more = band.starts_page + sum(len(slab.row_breaks) for slab in new)
        is_full = breaks and breaks + more > _MOST_BREAKS
        if is_full or _needs_own_tab(band, tabs[-1], tables):
            last = tabs[-1][-1]
            has_heading = not last.panels and last.stacks[0][0].bold
            tabs.append([tabs[-1].pop()] if has_heading else [])
            tables, breaks = [], 0
        tabs[-1].append(band)
        tables += [slab for slab in new if not tables or _is_broken(slab)]
        breaks += more
    return tabs


def _needs_own_tab(band: SlabRow, before: Sequence[SlabRow], old: Sequence[Slab]) -> bool:
    new = _tables([band])
    if not new:
        return False
    if old and any(slab.column_breaks for slab in (*old, *new)):
        return True
    turns_page = band.starts_page or (before and before[-1].starts_page and not _tables(before[-1:]))
    return any(slab.row_breaks for slab in old) and bool(turns_page or new[0].row_breaks)


def _tables(bands: Sequence[SlabRow]) -> list[Slab]:
    return [slab for band in bands for stack in band.stacks for slab in stack if not slab.is_line]


def _is_broken(slab: Slab) -> bool:
    return bool(slab.row_breaks or slab.column_breaks)


def _lefts(band: SlabRow) -> list[float]:
    pitch = band.panels.width + band.panels.gap if band.panels else 0
    return [at * pitch for at in range(len(band.stacks))]


def _edges(band: SlabRow) -> Iterator[float]:
    for left, stack in zip(_lefts(band), band.stacks, strict=True):
        if band.panels:
            yield from (left, left + band.panels.width)
        for slab in stack:
            yield from accumulate(slab.widths, initial=left + (band.panels.padding if band.panels else 0))


def _distinct(edges: Sequence[float]) -> list[float]:
    kept: list[float] = []
    for x in sorted(set(edges)):
        if not kept or x - kept[-1] > _SLIVER:
            kept.append(x)
    return kept


def _thin_rows(slab: Slab) -> tuple[bool, bool]:
    """Plan the thin rows for small print. Corners and second lines share one, unless a cell has both."""
    kinds = {
        (bool(cell.corner or cell.corner_formula), bool(cell.below))
        for row in slab.table.rows
        for cell in row
        if not isinstance(cell, str)
    }
    if (True, True) in kinds:
        return True, True
    above = (True, False) in kinds
    return above, not above and (False, True) in kinds
