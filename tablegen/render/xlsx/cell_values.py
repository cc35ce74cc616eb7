"""A cell's text or number as a spreadsheet file holds it."""

import re
from html import escape

from openpyxl.cell import Cell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

Value = str | float

_CHARACTER_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def storable(text: str) -> str:
    """The text without the control characters that XML cannot hold.

    Spreadsheets read `_x0041_` as the letter A, unless its first character is itself written as such a code.
    """
    if "_" in text:
        text = _CHARACTER_CODE.sub("_x005F_", text)
    return text if text.isprintable() else ILLEGAL_CHARACTERS_RE.sub(" ", text)


def stored_value(value: Value | None) -> tuple[str, str]:
    """The attribute and the element that give a formula's cell its value."""
    if isinstance(value, str):
        return ' t="str"', f"<v>{escape(storable(value), False)}</v>"
    return "", "<v/>" if value is None else f"<v>{value:.15g}</v>"


def set_value(cell: Cell, value: Value | None) -> None:
    """Give a cell a value. Text stays text, even `=Smith` or `#N/A`."""
    is_text = isinstance(value, str) and bool(value)
    cell._value = storable(value) or None if isinstance(value, str) else value  # type: ignore[attr-defined]
    cell.data_type = "s" if is_text else "n"


def length_of(text: str) -> int:
    """As Excel counts it, to which an emoji or a rare Chinese character is two."""
    return len(text.encode("utf-16-le")) // 2
