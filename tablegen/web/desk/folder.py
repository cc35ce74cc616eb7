"""The folder of events. A request names a file only by picking it from the folder's own listing."""

import os
import re
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Lock

import platformdirs

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event
from tablegen.files import disk, workbook
from tablegen.text.figures import long_date
from tablegen.web import page_wording
from tablegen.web.desk.stored_event import StoredEvent
from tablegen.web.submission import Json

_NOT_AN_EVENT = re.compile(r"^[.~]|\.backup-[0-9]+\.xlsx$", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LONGEST_STEM = 50  # Characters, of up to four bytes each.
_DESCRIBED = 12  # Older workbooks are listed without being read through.


def usual_place() -> Path:
    return platformdirs.user_documents_path() / "tablegen"


class Folder:
    """The folder is made only when its first event is."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._open: dict[str, StoredEvent] = {}
        self._seen: dict[tuple[str, float, bool], Json | None] = {}
        self._guard = Lock()

    def events(self) -> list[Json]:
        """The event workbooks, the latest first."""
        files = sorted(self._files().items(), key=lambda each: -each[1])
        keys = [(name, modified, at < _DESCRIBED) for at, (name, modified) in enumerate(files)]
        seen = self._seen = {
            key: self._seen[key] if key in self._seen else self._listed(*key) for key in keys
        }
        return [each for each in seen.values() if each]

    def open(self, name: str) -> StoredEvent:
        """The one `StoredEvent` of that file, which all tabs share."""
        with self._guard:
            if name not in self._open:
                if name not in self._files():
                    raise TablegenError(f'There is no event called "{name}" in {self.path}. Choose another.')
                self._open[name] = StoredEvent(self.path / name)
            return self._open[name]

    def keep(self, stem: str, data: bytes) -> str:
        """Put a workbook under a name that is free, unless that very event is there. Returns its name."""
        stem = re.sub(r"[\W_]+", "-", stem).strip("-")[:_LONGEST_STEM] or "event"
        stem += "-event" * bool(_WINDOWS_DEVICE.fullmatch(stem))
        event = workbook.read(data, stem).event
        names = (f"{stem}-{number}.xlsx" if number > 1 else f"{stem}.xlsx" for number in count(1))
        with self._guard:
            files = self._files()
            while (name := next(names)) in self._open or os.path.lexists(self.path / name):
                if name in files and self._event_in(name) == event:
                    return name
            disk.write({self.path / name: data})
            self._open[name] = StoredEvent(self.path / name, own=data)
        return name

    def close(self) -> list[Mistake]:
        """Save what is waiting. Returns what could not be."""
        return [mistake for stored in list(self._open.values()) for mistake in stored.close()]

    def _files(self) -> dict[str, float]:
        """When each workbook was last saved. A link may lead out of the folder, so it does not count."""
        files = {}
        with suppress(OSError), os.scandir(self.path) as entries:
            for entry in entries:
                name = entry.name
                is_text = name.encode(errors="replace").decode() == name
                if is_text and name.lower().endswith(".xlsx") and not _NOT_AN_EVENT.search(name):
                    with suppress(OSError):
                        if entry.is_file(follow_symlinks=False):
                            files[name] = entry.stat().st_mtime
        return files

    def _listed(self, name: str, modified: float, described: bool) -> Json | None:
        with suppress(TablegenError):
            if not workbook.looks_like(disk.read(self.path / name)):
                return None
        event = self._event_in(name) if described else None
        return {
            "name": name,
            "title": (event and event.title) or Path(name).stem,
            "about": page_wording.summary(event.sections) if event else "",
            "saved": long_date(datetime.fromtimestamp(modified)),
        }

    def _event_in(self, name: str) -> Event | None:
        try:
            return workbook.read(disk.read(self.path / name), name).event
        except TablegenError:
            return None
