"""One event at the desk, with its unsaved results and its undo. Its workbook is its only store.

A result is taken at once and saved a moment later, with any that follow it. Until then it waits, and is
laid over whatever another program saves. Any other change is saved before it counts as done.
"""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from secrets import token_hex
from threading import RLock, Timer
from typing import NamedTuple

from tablegen.api.pairing import Paired
from tablegen.api.sources import File
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event
from tablegen.text.phrases import counted
from tablegen.text.remedies import worded_by
from tablegen.web.desk.entered_result import EnteredResult
from tablegen.web.desk.workbook_file import WorkbookFile
from tablegen.web.job import turn
from tablegen.web.page_wording import WorkbookWording

_GATHERING = 0.4  # Seconds for which a save waits for more results.
_RETRYING = 1.5  # Seconds.
_MOST_UNDONE = 200


class Outdated(TablegenError):
    """The change was asked for while the page showed an earlier state of the event."""


class Earlier(NamedTuple):
    """An event to go back or forward to, and the words for the change between."""

    label: str
    event: Event


class Snapshot(NamedTuple):
    """The event at one moment. `version` differs whenever the event does, even after a restart.

    `event` is None if the workbook could never be read. Of the results that were `entered` in this `run`,
    the last so many are `unsaved`. `problems` stop a reading or a save, and `conflicts` are results that
    gave way to the file's. `notices` are of the latest reading of another program's file.
    """

    event: Event | None
    run: str
    version: str
    entered: int
    unsaved: int
    problems: tuple[Mistake, ...]
    conflicts: tuple[str, ...]
    notices: tuple[str, ...]
    undo: str
    redo: str

    def readable(self) -> Event:
        """The event, or else an error that says why there is none."""
        if not self.event:
            raise TablegenError(*self.problems)
        return self.event


class StoredEvent:
    """Safe to use from any thread. To follow an event, ask for its `current` state now and then."""

    def __init__(self, path: Path, own: bytes | None = None) -> None:
        self.path, self._file = path, WorkbookFile(path, own)
        self._at_the_file = RLock()  # Held for a whole reading or save, and always taken first.
        self._guard = RLock()  # For all that follows.
        self._event: Event | None = None
        self._waiting: list[EnteredResult] = []
        self._run, self._changes, self._entered = token_hex(4), 0, 0
        self._unreadable: tuple[Mistake, ...] = ()
        self._unwritable: tuple[Mistake, ...] = ()
        self._conflicts: list[str] = []
        self._notices: tuple[str, ...] = ()
        self._undo: list[Earlier] = []
        self._redo: list[Earlier] = []
        self._timer: Timer | None = None
        self.last_pairing: Paired | None = None  # While its sheets hold good.
        self._take_in_file()

    @property
    def paper(self) -> str:
        return self._file.reading.settings.paper if self._file.reading else "a4"

    def current(self) -> Snapshot:
        """The event as it stands, with anything that another program has saved. It is cheap to ask."""
        if self._at_the_file.acquire(blocking=False):
            try:
                self._take_in_file()
            finally:
                self._at_the_file.release()
        held = self._file.held()
        with self._guard:
            return Snapshot(
                self._event,
                self._run,
                self._version,
                self._entered,
                len(self._waiting),
                self._unreadable or self._unwritable or held,
                tuple(self._conflicts),
                self._notices,
                self._undo[-1].label if self._undo else "",
                self._redo[-1].label if self._redo else "",
            )

    def enter(self, results: Iterable[EnteredResult]) -> list[Mistake]:
        """Take each result that can be taken, without waiting for a save. Returns the others' refusals."""
        refusals: list[Mistake] = []
        self.current()
        with self._guard:
            for result in results:
                if not (before := self._event):
                    raise TablegenError(*self._unreadable)
                try:
                    step = result.applied(before)
                except TablegenError as error:
                    refusals += error.mistakes
                    continue
                if step.after != before:
                    self._waiting.append(result)
                    self._entered += 1
                    self._remember(step.notices[0], before)
                    self._show(step.after)
            self._save_in(_GATHERING)
        return refusals

    def change(self, version: str, make: Callable[[Event], Step[Event]], *, pairs: str = "") -> Step[Event]:
        """Change the event of that `version` and save it, or raise and leave all as it was.

        If the change is a pairing, `pairs` is what to call it.
        """
        with self._at_the_file, self._guard:
            before = self._event_of(version)
            with turn():
                step = make(before)
            if step.after != before:
                self._write(step.after, len(self._waiting))
                self._remember(pairs or step.notices[0], before)
                run = Paired(File(self.path.name, b""), before, step.after, None, ())
                self.last_pairing = run if pairs else None
            return step

    def undo(self, version: str, *, redo: bool = False) -> str:
        """Take back the latest change, or make again the latest that was taken back. Returns its words."""
        with self._at_the_file, self._guard:
            now = self._event_of(version)
            source, target = (self._redo, self._undo) if redo else (self._undo, self._redo)
            if not source:
                raise TablegenError(f"There is nothing to {'redo' if redo else 'undo'}.")
            self._write(source[-1].event, len(self._waiting))
            label = source.pop().label
            target.append(Earlier(label, now))
            self.last_pairing = None
            return label

    def forget_conflicts(self) -> None:
        with self._guard:
            self._conflicts.clear()

    def contents(self) -> bytes:
        """The workbook with every result in it, whether or not it can be saved just now."""
        with self._at_the_file:
            self.save()
            with self._guard:
                event, waiting = self._event, bool(self._waiting)
            if not event or (self._unreadable and not waiting):
                raise TablegenError(*self._unreadable)
            return self._file.holding(event) if waiting else self._file.data

    def save(self) -> None:
        """Save the results that wait. If that fails they go on waiting, and `current` says why."""
        with self._at_the_file, worded_by(WorkbookWording()):
            self._take_in_file()
            with self._guard:
                event, count = self._event, len(self._waiting)
            try:
                if event and count:
                    self._write(event, count)
                self._unwritable = ()
            except TablegenError as error:
                self._unwritable = error.mistakes
            except Exception:  # Nobody waits for this thread, so the page has to be told.
                logging.getLogger(__name__).exception("Saving failed")
                self._unwritable = (Mistake("tablegen met a fault of its own. Its window has the details."),)
            with self._guard:
                self._save_in(_RETRYING if self._unwritable else _GATHERING)

    def close(self) -> list[Mistake]:
        """Save for the last time. Returns what stopped it, if anything did."""
        self.save()
        with self._guard:
            if self._timer:
                self._timer.cancel()
            lost = f"{counted(len(self._waiting), 'result')} could not be saved."
            return [Mistake(lost, self.path.name), *self._unwritable] if self._waiting else []

    @property
    def _version(self) -> str:
        return f"{self._run}-{self._changes}"

    def _event_of(self, version: str) -> Event:
        self._take_in_file()
        if self._unreadable or not self._event:
            raise TablegenError(*self._unreadable)
        if version != self._version:
            raise Outdated("The event has changed meanwhile, so nothing was done. Look, and try again.")
        return self._event

    def _show(self, event: Event) -> None:
        self._changes += event != self._event
        self._event = event

    def _remember(self, label: str, before: Event) -> None:
        self._undo = [*self._undo[-_MOST_UNDONE:], Earlier(label, before)]
        self._redo = []
        self._notices = ()

    def _save_in(self, seconds: float) -> None:
        def run() -> None:
            with self._guard:
                self._timer = None
            self.save()

        if self._waiting and not self._timer:
            self._timer = Timer(seconds, run)
            self._timer.daemon = True
            self._timer.start()

    def _write(self, event: Event, results: int) -> None:
        """Save the event, which has so many of the waiting results in it."""
        if self._unreadable:
            raise TablegenError(*self._unreadable)
        reading = self._file.write(event)
        with self._guard:
            self._unwritable = ()
            del self._waiting[:results]
            self._rest_on(reading.event)

    def _take_in_file(self) -> None:
        """Read the file if another program has saved it. Undoing would now undo that program's work."""
        if not self._file.may_have_changed():
            return
        earlier = self._file.reading
        try:
            warnings = self._file.read()
        except TablegenError as error:
            self._unreadable = error.mistakes
            return
        with self._guard:
            self._unreadable = ()
            if (reading := self._file.reading) and reading is not earlier:
                if not earlier or reading.event != earlier.event:
                    self._undo, self._redo, self.last_pairing = [], [], None
                self._notices = reading.notices
                self._conflicts += warnings
                self._rest_on(reading.event)

    def _rest_on(self, event: Event) -> None:
        """Show the workbook's event with the waiting results, less those that it contradicts."""
        kept = []
        for result in self._waiting:
            try:
                event = result.applied(event).after
                kept.append(result)
            except TablegenError as error:
                self._conflicts += [each.message for each in error.mistakes]
        self._waiting = kept
        self._show(event)
