"""Writing a table's cells in their places, with their lines, drop-downs and warning colour."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from openpyxl.formatting.rule import Rule
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.cell_style import StyleArray
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from tablegen.layout.document import Cell, Column, Role, Row
from tablegen.render.styles import MEASURES, STYLES, heading_role, line_height
from tablegen.render.xlsx.canvas import Canvas, is_whole_number, value_of
from tablegen.render.xlsx.cell_formats import FRACTIONS, Edges, Line, Look, Looks, drawing_of, number_formats
from tablegen.render.xlsx.layout import Spot
from tablegen.render.xlsx.references import AddressBook
from tablegen.render.xlsx.whole_tables import placed_cells
from tablegen.render.xlsx.wrapping import wrapped_sizes

_Part = Literal["above", "main", "below"]
_LONGEST_LIST = 255  # Excel takes a longer drop-down for a damaged file.
_BAR = "|"  # Stands in a terminal for the shading that a spreadsheet has.
_BOXES = frozenset({Role.ENTRY, Role.KEY, Role.NAME})  # What has an outline in a drawing.


class _CellPlan(NamedTuple):
    """What a column's cells of one role have in common: its formula, and the styles of their rows."""

    role: Role
    formula: str
    corner_formula: str
    is_text: bool
    main: StyleArray
    above: StyleArray | None
    below: StyleArray | None
    drawn_later: tuple[tuple[int, Look], ...]  # For `Column.drawn_if`: each row's offset and full look.


class TableWriter:
    def __init__(
        self, canvas: Canvas, looks: Looks, spot: Spot, heights: Sequence[float], references: AddressBook
    ) -> None:
        self.canvas, self.looks, self.spot, self.references = canvas, looks, spot, references
        self.slab, self.table = spot.slab, spot.slab.table
        self._wrapped = wrapped_sizes(spot, heights)
        self._plan, self._look = cache(self._make_plan), cache(self._make_look)
        # By column, row offset and look: the rows of the table that are drawn only while they are in use.
        self._drawn_later: dict[tuple[int, int, Look], list[int]] = defaultdict(list)
        self._formats = self._number_formats()

    def _number_formats(self) -> dict[int, dict[Cell, str]]:
        columns = self.table.columns
        figures: dict[int, list[Cell]] = defaultdict(list)
        for row in self.table.rows:
            index = 0
            for cell in row:
                if not isinstance(cell, str) and cell.number is not None:
                    figures[index].append(cell)
                index += 1 if isinstance(cell, str) else cell.span
        return {
            index: number_formats(cells, bool(columns[index].formula) or any(each.formula for each in cells))
            for index, cells in figures.items()
        }

    def write(self) -> None:
        if self.spot.head_row:
            self._write_head(self.spot.head_row)
        has_formulas = False
        for at, row in enumerate(self.table.rows):
            has_formulas |= self._write_row(at, row)
        if self.table.rows:
            self._add_drop_downs()
        if has_formulas:
            self._add_warning_colour()
        self._add_conditional_drawing()
        # They refer back to this writer, which would stay in memory while the collector is paused.
        del self._plan, self._look

    def _write_head(self, row: int) -> None:
        columns = self.table.columns
        starts = [at for at, column in enumerate(columns) if column.heading is not None or not at]
        for start, stop in zip(starts, [*starts[1:], len(columns)], strict=True):
            role = heading_role(columns[start].role)
            style, wrapped = STYLES[role], self._wrapped.get((-1, start))
            formula = columns[start].heading_formula
            look = Look(
                style,
                wrapped or self.slab.size * style.scale,
                Edges(bottom=None if self.slab.plain or formula else "medium"),
                "bottom",
                "shrink" if wrapped is None else "wrap",
                indent=style.align == "left",
            )
            first, last = self.spot.columns[start], self.spot.columns[stop] - 1
            if formula:
                self.canvas.put_formula(
                    row, first, self.references.translate(formula, 0), "", self.looks[look]
                )
            else:
                heading = value_of(Cell(columns[start].heading or ""), role)
                self.canvas.put(row, first, heading, self.looks[look])
            if last > first:
                self.canvas.merge(row, first, last, self.looks[look])

    def _write_row(self, at: int, cells: Row) -> bool:
        """Write the cells of one row. Returns whether it has a formula."""
        spot, canvas, count = self.spot, self.canvas, len(self.table.columns)
        row = spot.first_row + at * spot.step
        has_formulas = False
        for index, cell in placed_cells(cells, count):
            breaks_lines = bool(cell.formula) and "CHAR(10)" in cell.formula
            wrapped = self._wrapped.get((at, index))
            figures = self._formats[index].get(cell) if cell.number is not None else None
            plan = self._plan(index, cell.role, bool(cell.formula), breaks_lines, wrapped, figures)
            first, last = spot.columns[index], spot.columns[min(index + cell.span, count)] - 1
            if formula := cell.formula or plan.formula:
                value = cell.text if plan.is_text or cell.number is None else cell.number
                canvas.put_formula(row, first, self.references.translate(formula, at), value, plan.main)
                has_formulas = True
            elif cell.text == _BAR and plan.role is Role.BLOCKED:
                canvas.put(row, first, "", plan.main)
            else:
                canvas.put(row, first, cell.text if plan.is_text else value_of(cell, plan.role), plan.main)
            for offset, look in plan.drawn_later:
                self._drawn_later[index, offset, look].append(at)
            if cell.corner_formula:
                corner = self.references.translate(cell.corner_formula, at)
                canvas.put_formula(row - 1, first, corner, cell.corner, plan.above)
            elif plan.corner_formula and cell.corner:
                more = self.references.translate(plan.corner_formula, at)
                canvas.put_formula(row - 1, first, f'="{cell.corner}"&{more[1:]}', cell.corner, plan.above)
            elif plan.above:
                small = cell.corner if plan.below else cell.corner or cell.below
                canvas.put(row - 1, first, int(small) if is_whole_number(small) else small, plan.above)
            if plan.below:
                small = cell.below
                canvas.put(row + 1, first, int(small) if is_whole_number(small) else small, plan.below)
            if last > first:
                for offset, style in enumerate((plan.above, plan.main, plan.below), -1):
                    if style:
                        canvas.merge(row + offset, first, last, style)
        return has_formulas

    def _make_plan(
        self,
        index: int,
        own_role: Role | None,
        has_formula: bool,
        breaks_lines: bool,
        wrapped: float | None,
        figures: str | None,
    ) -> _CellPlan:
        column = self.table.columns[index]
        role = own_role or column.role
        formula = "" if role in (Role.BLOCKED, Role.BAND) else column.formula
        is_typed = not (has_formula or formula)
        is_text = bool(column.choices) or (role in (Role.NAME, Role.ENTRY) and is_typed)
        # A formula's text may grow and its row will not, so it wraps only where there is room already.
        has_room = bool(column.drawn_if) and role is Role.NAME and self._takes_two_lines()
        if not is_typed and wrapped is None and (breaks_lines or has_room or "CHAR(10)" in formula):
            wrapped = 0
        asks = column.asks and own_role is None
        inviting = asks or (is_typed and role is Role.ENTRY and bool(column.choices))
        main = self._look("main", role, column.rule, inviting, is_text, wrapped, is_text and not is_typed)
        if column.fractions and not is_typed:
            figures = max(figures or "", FRACTIONS, key=len)
        looks = {0: main._replace(unlocked=asks, number_format=figures or "General")}
        if self.spot.above:
            looks[-1] = self._look("above", role, column.rule, inviting)
        if self.spot.below:
            looks[1] = self._look("below", role, column.rule, inviting)
        styles = {at: self.looks[look.undrawn() if column.drawn_if else look] for at, look in looks.items()}
        later = tuple(looks.items()) if column.drawn_if else ()
        corner = column.corner_formula * inviting
        return _CellPlan(role, formula, corner, is_text, styles[0], styles.get(-1), styles.get(1), later)

    def _takes_two_lines(self) -> bool:
        return self.spot.step == 1 and self.table.row_height >= 2 * line_height(self.slab.size)

    def _make_look(
        self,
        part: _Part,
        role: Role,
        rule: bool,
        inviting: bool,
        is_text: bool = False,
        wrapped: float | None = None,
        typed_over: bool = False,
    ) -> Look:
        style = STYLES[role]
        edges = self._edges(role, rule)
        if part != ("above" if self.spot.above else "main"):
            edges = edges._replace(top=None)
        if part != ("below" if self.spot.below else "main"):
            edges = edges._replace(bottom=None)
        indent = style.align == "left" and not (self.slab.plain and self.slab.is_line)
        if part == "main":
            style = style._replace(bold=style.bold or self.slab.bold)
            size = wrapped or self.slab.size * style.scale
            look = Look(
                style, size, edges, "center", "shrink" if wrapped is None else "wrap", is_text, indent
            )
            look = look._replace(vertical="bottom") if self.spot.below else look
        else:
            style = style._replace(bold=False, grey=MEASURES.small_grey)
            style = style._replace(align="left") if part == "above" else style
            look = Look(style, self.slab.size * MEASURES.small, edges, "top", indent=indent)
        return look._replace(inviting=inviting, typed_over=typed_over)

    def _edges(self, role: Role, rule: bool) -> Edges:
        if self.slab.plain:
            box: Line = "thin" if role in _BOXES else None
            return Edges(box, box, box, box)
        side: Line = "thin" if self.table.grid else None
        # The row above draws this line, unless that row may be left undrawn.
        top = None if self.spot.head_row and not self.table.columns[0].drawn_if else side
        return Edges("medium" if rule else side, side, top, "thin")

    def _add_drop_downs(self) -> None:
        """Add drop-downs that suggest and do not refuse, since results have too many spellings to list."""
        spot = self.spot
        runs: dict[str, list[range]] = defaultdict(list)
        for at, column in enumerate(self.table.columns):
            if column.choices or column.offer:
                own, start, stop = runs[self._drop_down(column)], spot.columns[at], spot.columns[at + 1]
                own.append(range(own.pop().start if own and own[-1].stop == start else start, stop))
        rows = [spot.first_row + at * spot.step for at in range(len(self.table.rows))]
        for choices, own in runs.items():
            spans = [(row, row) for row in rows] if spot.step > 1 else [(rows[0], rows[-1])]
            cells = " ".join(_area(*span, run.start, run.stop - 1) for span in spans for run in own)
            self.canvas.tab.add_data_validation(
                DataValidation("list", choices, allow_blank=True, sqref=cells)
            )

    def _drop_down(self, column: Column) -> str:
        if column.offer:
            return self.references.translate(column.offer, 0)[1:]
        listed = ",".join(column.choices).replace('"', '""')
        if len(listed) > _LONGEST_LIST:
            listed = listed[:_LONGEST_LIST].rpartition(",")[0]
        return f'"{listed}"'

    def _add_conditional_drawing(self) -> None:
        """A rule's formula is that of its first cell, and moves down with the others."""
        spot = self.spot
        for (index, offset, look), own in self._drawn_later.items():
            spans: list[tuple[int, int]] = []
            for row in (spot.first_row + at * spot.step + offset for at in own):
                spans.append((spans.pop()[0] if spans and spans[-1][1] == row - 1 else row, row))
            cells = " ".join(_area(*span, spot.columns[index], spot.columns[index + 1] - 1) for span in spans)
            condition = self.references.translate(self.table.columns[index].drawn_if, own[0])[1:]
            rule = Rule("expression", formula=[condition], dxf=drawing_of(look))
            self.canvas.tab.conditional_formatting.add(cells, rule)

    def _add_warning_colour(self) -> None:
        """Colour the question mark with which a formula answers what it cannot make sense of."""
        spot = self.spot
        corner = f"{get_column_letter(spot.columns[0])}{spot.first_row}"
        font, fill = Font(b=True, color="FF9C0006"), PatternFill("solid", bgColor="FFFFC7CE")
        rule = Rule(
            "expression", formula=[f'LEFT({corner}&" ",2)="? "'], dxf=DifferentialStyle(font, fill=fill)
        )
        self.canvas.tab.conditional_formatting.add(
            _area(spot.first_row, spot.last_row, spot.columns[0], spot.columns[-1] - 1), rule
        )


def _area(top: int, bottom: int, left: int, right: int) -> str:
    return f"{get_column_letter(left)}{top}:{get_column_letter(right)}{bottom}"
