"""Writing handouts and exports so that no file of the director's is lost.

A CSV or TRF file has no room for a mark, so a digest of each file that tablegen writes is noted among the
user's settings. A file without a matching note is the director's. A lost note costs only a spare copy.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from zlib import adler32, crc32

from tablegen.files import backups, disk


def write(files: Mapping[Path, bytes], source: Path | None = None) -> tuple[str, ...]:
    """Write the files, first backing up any of the director's, or the `source`. Returns notices of that."""
    with staged(files, source) as notices:
        return notices


@contextmanager
def staged(files: Mapping[Path, bytes], source: Path | None = None) -> Iterator[tuple[str, ...]]:
    """As `write`, but the files are moved into place only if the block ends without an error."""
    with disk.staged(files):
        notices = []
        for path, data in files.items():
            if would_lose(path, data) or disk.is_same(path, source):
                with disk.explained(path):
                    backup = backups.keep(path, path.read_bytes())
                notices.append(f"The {path.name} that was there is kept as {backup}.")
        yield tuple(notices)
    for path, data in files.items():
        with suppress(OSError):
            note = _note_on(path)
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(_digest([data]), "ascii")


def would_lose(path: Path, data: bytes) -> bool:
    """Whether a file is there that holds something other than `data` or what tablegen last wrote to it."""
    if not disk.exists(path):
        return False
    try:
        with path.open("rb") as file:
            found = _digest(iter(partial(file.read, 2**20), b""))
        return found not in (_digest([data]), _digest([])) and found != _note_on(path).read_text("ascii")
    except (OSError, ValueError):
        return True


def _digest(parts: Iterable[bytes]) -> str:
    """Checksums will do, as only accidents have to be told apart, and hashlib is slow to import."""
    crc, adler = 0, 1
    for part in parts:
        crc, adler = crc32(part, crc), adler32(part, adler)
    return f"{crc:08x}{adler:08x}"


def _note_on(path: Path) -> Path:
    from click import get_app_dir  # The command has click already, and platformdirs is slow to import.

    return Path(get_app_dir("tablegen", roaming=False), "written", _digest([os.fsencode(path.resolve())]))
