"""A job: a submission read into the events and settings that the commands work on. Jobs take turns."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

from tablegen.api import pairing, printing, sources
from tablegen.api.options import Options, parse
from tablegen.api.section_options import narrowed
from tablegen.api.sources import File, Loaded
from tablegen.caches import empty_caches
from tablegen.errors import Mistake, TablegenError
from tablegen.handouts import assembly
from tablegen.layout.document import Document
from tablegen.web import list_review
from tablegen.web.form import ANNOUNCEMENT, Form
from tablegen.web.submission import Submission

_TURN = Lock()


@contextmanager
def turn() -> Iterator[None]:
    """The fonts, WeasyPrint and the collector's pause are shared, so only one job may run at a time."""
    with _TURN, printing.collector_paused():
        try:
            yield
        finally:
            empty_caches()
            gc.collect(0)  # With the collector paused, all that the job made is still in this generation.


class Job(NamedTuple):
    form: Form
    loaded: Loaded

    @property
    def options(self) -> Options:
        return self.loaded.completed(parse(self.form.values(self.form.fields)))

    def document(self) -> tuple[Document, tuple[str, ...]]:
        """The chosen sheets, and notices about them."""
        if self.form.handout == ANNOUNCEMENT:
            return pairing.announcement(self.last_pairing()), ()
        events, notices = printing.to_print(self.loaded)
        events = tuple(narrowed(event, self.options) for event in events)
        asked = self.form.handout, events, self.options.request(self.form.handout)
        return printing.document(*asked), notices + assembly.notices(*asked)

    def last_pairing(self) -> pairing.Paired:
        """Nothing is paired a second time, so the sheets cannot differ from the file that was saved."""
        file = self.form.sent.before
        assert file
        before, after = _load(file, self.form).event, self.loaded.event
        run = pairing.Paired(file, before, after, None, ())
        names = [[section.name for section in event.sections] for event in (before, after)]
        if names[0] != names[1] or not has_news(run):
            raise TablegenError(Mistake("No pairing has changed. Choose other sheets.", option="handout"))
        return run


def as_stem(words: str) -> str:
    """A title or a section's name, fit for a file's name."""
    return re.sub(r"\W+", "-", words.lower()).strip("-")[:60]


def has_news(run: pairing.Paired) -> bool:
    return bool(pairing.announcement(run).sheets)


def read_sent(sent: Submission) -> Job:
    sent = list_review.answered(sent)
    return read(Form(sent, sent.kind()))


def read(form: Form) -> Job:
    try:
        loaded = _load(form.sent.source, form, form.handout)
    except TablegenError:
        _check_typed(form)
        raise
    if form.sent.file is None:
        title = as_stem(loaded.events[0].title)
        loaded = loaded._replace(stem=title or (loaded.stem if loaded.kind == "count" else "event"))
    sections = [section for event in loaded.events for section in event.sections]
    return Job(form._replace(sections=sections), loaded)


def _check_typed(form: Form) -> None:
    """Too few players, in words that fit the box that they were typed in."""
    text = form.sent.text.strip()
    if form.kind == "teams" and any(int(side) < 1 for side in re.findall("-?[0-9]+", text)):
        raise TablegenError("Each of the two teams needs a player. Type both sizes, such as 6x6.")
    if form.kind == "names" and re.fullmatch(r"[^\n,;\d]{1,30}\d*", text):
        raise TablegenError("A tournament needs at least 2 players. Type a name on each line, or a number.")


def _load(source: File | str, form: Form, handout: str = "") -> Loaded:
    loaded = sources.load(source, parse(form.reading_values()), handout)
    return sources.with_logo(loaded, form.sent.logo) if form.sent.logo else loaded
