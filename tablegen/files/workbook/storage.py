"""Replacing the workbook on disk, so that no moment finds it half written or loses a director's typing."""

from pathlib import Path

from tablegen.errors import Mistake, TablegenError
from tablegen.files import backups, disk


def replace_on_disk(path: Path, old: bytes, new: bytes) -> Path:
    """Replace the file, which must be closed and still hold `old`, in one step. Returns its backup."""
    check_closed(path)
    _check_unchanged(path, old)
    backup = backups.keep(path, old)
    replace_without_backup(path, old, new)
    return backup


def replace_without_backup(path: Path, old: bytes, new: bytes) -> None:
    check_closed(path)
    with disk.staged({path: new}):
        # Writing to a slow disk takes long enough for someone to save.
        check_closed(path)
        _check_unchanged(path, old)


def check_closed(path: Path) -> None:
    if held := disk.lock_on(path):
        program, lock = held
        message = (
            f"The workbook is open in {program}. Save it, close it and try again."
            f" If it is not open anywhere, delete the leftover file {lock} beside it."
        )
        raise TablegenError(Mistake(message, str(path)))


def _check_unchanged(path: Path, old: bytes) -> None:
    if disk.read(path) != old:
        message = "The workbook was saved again while tablegen was working. Nothing was written; try again."
        raise TablegenError(Mistake(message, str(path)))
