"""The event workbook, which is an event's only store. Reading it does not import openpyxl."""

from typing import TYPE_CHECKING

from tablegen.on_first_use import names_from

if TYPE_CHECKING:
    from tablegen.files.workbook.archive import looks_like
    from tablegen.files.workbook.reading import needs_update, notices_for, read
    from tablegen.files.workbook.storage import replace_on_disk
    from tablegen.files.workbook.writing import create, edited, update
else:
    __getattr__ = names_from(__name__, ".archive", ".reading", ".storage", ".writing")

__all__ = [
    "create",
    "edited",
    "looks_like",
    "needs_update",
    "notices_for",
    "read",
    "replace_on_disk",
    "update",
]
