"""The cell styles of a workbook, made from `render.styles`, and its number formats."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Protection, Side
from openpyxl.styles.cell_style import StyleArray
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils.indexed_list import IndexedList

from tablegen.layout.document import Cell
from tablegen.render.styles import MEASURES, Style

FONT = "Calibri"
_INVITING = "FFFFFBE0"  # Pale enough to print as white in black and white.
FRACTIONS = "?0.0?"  # For a formula whose value is not known yet.
_AMOUNT = r"(\D*)\d(?:.*\d)?(\D*)"

Line = Literal["thin", "medium", "dashed"] | None


class Edges(NamedTuple):
    left: Line = None
    right: Line = None
    top: Line = None
    bottom: Line = None


class Look(NamedTuple):
    """`size` is final, whatever the style's scale. A `text` cell keeps 007 and 1/2 as they are typed.

    An `inviting` cell is tinted, to show that a result is to be typed there. A `typed_over` cell holds a
    formula: as text it would not outlast F2 and Enter, and as General it would take 1/2 for a date.
    """

    style: Style
    size: float
    edges: Edges = Edges()
    vertical: Literal["top", "center", "bottom"] = "center"
    fit: Literal["shrink", "wrap", "overflow"] = "shrink"
    text: bool = False
    indent: bool = False
    inviting: bool = False
    typed_over: bool = False
    unlocked: bool = False
    number_format: str = "General"

    @property
    def fill(self) -> str | None:
        return _INVITING if self.inviting else None if self.style.fill is None else _grey(self.style.fill)

    def undrawn(self) -> "Look":
        """Without its lines and tint, which `drawing_of` gives."""
        return self._replace(style=self.style._replace(fill=None), edges=Edges(), inviting=False)


def new_book() -> Workbook:
    """An empty workbook with a default font that every spreadsheet measures alike.

    Column widths are counted in digits of the default font, and a tab with page breaks has a fixed scale.

    Verdana 8½ has digits as wide as Excel's usual Calibri 11. Unlike Calibri's they stay so on a computer
    that lacks the font, where DejaVu Sans stands in.
    """
    book = Workbook()
    font = Font("Verdana", 8.5, family=2)
    book._fonts = IndexedList([font])  # type: ignore[attr-defined]
    book._named_styles["Normal"].font = font  # type: ignore[attr-defined]
    return book


class Looks(dict[Look, StyleArray]):
    """Each look is registered with the workbook once, when it is first asked for."""

    def __init__(self, book: Workbook) -> None:
        self._book = book

    def __missing__(self, look: Look) -> StyleArray:
        style = look.style
        left, right, top, bottom = map(_side, look.edges)
        made = NamedStyle(
            font=Font(FONT, round(look.size * 2) / 2, b=style.bold, color=_grey(style.grey), family=2),
            fill=PatternFill("solid", look.fill) if look.fill else None,
            border=Border(left, right, top, bottom),
            alignment=Alignment(
                style.align,
                look.vertical,
                wrap_text=look.fit == "wrap",
                shrink_to_fit=look.fit == "shrink",
                indent=int(look.indent),
            ),
            number_format="# ?/?" if look.typed_over else "@" if look.text else look.number_format,
            protection=Protection(locked=not look.unlocked),
        )
        # Bound but not added, so that the director's gallery of styles stays as it is.
        made.bind(self._book)
        self[look] = made.as_tuple()
        return self[look]


def drawing_of(look: Look) -> DifferentialStyle:
    """Its lines and tint as a conditional format, in which Excel has no heavy lines."""
    left, right, top, bottom = (_side("thin") if line else None for line in look.edges)
    fill = PatternFill("solid", bgColor=look.fill) if look.fill else None
    return DifferentialStyle(fill=fill, border=Border(left, right, top, bottom))


def _grey(level: float) -> str:
    return "FF" + f"{round(level * 255):02X}" * 3


def _side(line: Line) -> Side:
    return Side(line, _grey(0 if line == "medium" else MEASURES.thin_grey)) if line else Side()


def number_formats(cells: Sequence[Cell], calculated: bool) -> dict[Cell, str]:
    """Formats that put one column's units under one another, and give cash its sign.

    A column of plain whole numbers needs none.
    `?` and `_0` leave the room of a digit. What is `calculated` may come to quarters later.
    """
    numbers = [abs(cell.number or 0) for cell in cells]
    has_fractions = any(each % 1 for each in numbers)
    decimals = ".00" if any(round(each * 100) % 10 for each in numbers) else ".0"
    widest = int(max(numbers))
    formats = {}
    for cell, number in zip(cells, numbers, strict=True):
        if cell.cash and (signs := re.fullmatch(_AMOUNT, cell.text)):
            before, after = (f'"{sign}"' if sign else "" for sign in signs.groups())
            room = _room(f"{widest:,}", f"{int(number):,}")
            formats[cell] = f"{room}{before}#,##0{'.00' * has_fractions}{after}"
        elif has_fractions and calculated:
            formats[cell] = "?" * (len(str(widest)) - 1) + "0.0?"
        elif has_fractions:
            formats[cell] = f"{_room(str(widest), str(int(number)))}0{decimals}"
    return formats


def _room(widest: str, own: str) -> str:
    """Blanks for the leading digits and commas that a number lacks."""
    return "".join("_0" if each.isdigit() else "_," for each in widest[: -len(own)])
