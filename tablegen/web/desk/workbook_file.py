"""An event's workbook on the disk, which a spreadsheet program may save at any moment too."""

import os
from contextlib import suppress
from pathlib import Path

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event
from tablegen.event.naming import versus
from tablegen.event.progress import rounds_begun
from tablegen.files import backups, disk, workbook
from tablegen.files.workbook import storage
from tablegen.files.workbook.reading import Reading
from tablegen.scoring.results import written_result
from tablegen.text.phrases import listed
from tablegen.text.remedies import worded_by
from tablegen.web.desk.entered_result import GameKey
from tablegen.web.job import turn
from tablegen.web.page_wording import WorkbookWording


class WorkbookFile:
    """`data` and `reading` are of the last state that could be read. Use it from one thread at a time.

    `own` are the file's bytes if tablegen has just made it, which then needs no backup.
    """

    def __init__(self, path: Path, own: bytes | None) -> None:
        self.path, self.data, self._own = path, b"", own
        self.reading: Reading | None = None
        self._stamp_read: tuple[int, ...] | None = None
        self._rounds_backed_up: set[int] = set()

    def may_have_changed(self) -> bool:
        return not self._stamp_read or self._stamp_read != self._stamp()

    def read(self) -> list[str]:
        """Read the file anew. Returns a warning if results have gone from it."""
        stamp, self._stamp_read = self._stamp(), None
        self._check_place()
        data = disk.read(self.path)
        self._stamp_read = stamp
        if self.reading and data == self.data:
            return []
        disk.check_size(data, self.path.name)
        with worded_by(WorkbookWording()):
            reading = workbook.read(data, self.path.name)
        warnings = self._rescued_from(reading)
        self.data, self.reading = data, reading
        return warnings

    def holding(self, event: Event) -> bytes:
        """The workbook as it would be with this event in it."""
        assert self.reading
        with turn():
            return workbook.update(self.reading, event)

    def write(self, event: Event) -> Reading:
        """Save the event. A backup is kept once a round, and of whatever another program saved."""
        assert self.reading
        storage.check_closed(self.path)
        data = self.holding(event)
        with turn():
            reading = workbook.read(data, self.path.name)
        self._check_place()
        round = _round_reached(event)
        begins_a_round = round not in {_round_reached(self.reading.event), *self._rounds_backed_up}
        if begins_a_round or self.data != self._own:
            storage.replace_on_disk(self.path, self.data, data)
            self._rounds_backed_up.add(round)
        else:
            storage.replace_without_backup(self.path, self.data, data)
        self.data, self._own, self.reading, self._stamp_read = data, data, reading, None
        return reading

    def held(self) -> tuple[Mistake, ...]:
        """Says so if a spreadsheet program has the file open."""
        try:
            storage.check_closed(self.path)
        except TablegenError as error:
            return error.mistakes
        return ()

    def _stamp(self) -> tuple[int, ...] | None:
        with suppress(OSError):
            status = os.lstat(self.path)
            return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        return None

    def _check_place(self) -> None:
        if self.path.is_symlink():
            message = "This is now a link, which may lead out of the folder. Put the workbook itself here."
            raise TablegenError(Mistake(message, self.path.name))

    def _rescued_from(self, reading: Reading) -> list[str]:
        """Keep what was saved, if a program that takes no lock has put an older copy in its place."""
        if not self.reading or reading.record == self.reading.record:
            return []  # It was typed over this very workbook, and the reading tells what was altered.
        now = {GameKey.of(game): game.result for each in reading.event.sections for game in each.games}
        lost = [
            f"{versus(section, game)} {written_result(section, game)} in round {game.round}"
            for section in self.reading.event.sections
            for game in section.games
            if game.result and game.result.played and not now.get(GameKey.of(game))
        ]
        if not lost:
            return []
        news = f"The workbook was replaced by a copy that lacks {listed(lost, 6)}."
        with suppress(TablegenError):
            news += f" The one before is kept as {backups.keep(self.path, self.data).name}."
        return [f"{news} Enter what is missing again, or put that file back."]


def _round_reached(event: Event) -> int:
    return max(
        max(rounds_begun(each), 1) if each.traits.scheduled else each.last_paired_round
        for each in event.sections
    )
