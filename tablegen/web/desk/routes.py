"""The addresses under /events. Each reads or changes what is stored, so each needs the start-up secret."""

from collections.abc import Callable, Iterable
from datetime import date
from hmac import compare_digest
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, current_app, request

from tablegen import director
from tablegen.api import pairing, printing
from tablegen.api.options import Options
from tablegen.api.sources import File
from tablegen.errors import Mistake, TablegenError
from tablegen.files import workbook
from tablegen.text.remedies import worded_by
from tablegen.web import downloads, job, page_wording, preview, submission
from tablegen.web.desk import dialog, for_players, shown
from tablegen.web.desk.entered_result import EnteredResult, GameKey
from tablegen.web.desk.folder import Folder
from tablegen.web.desk.next_step import next_step
from tablegen.web.desk.stored_event import StoredEvent
from tablegen.web.job import turn
from tablegen.web.submission import Json

SECRET_HEADER = "Tablegen-Secret"
T = TypeVar("T")
Answer = TypeVar("Answer", bound=Callable[..., Response | Json])

events = Blueprint("events", __name__, url_prefix="/events")
_worded = worded_by(page_wording.DeskWording())


@events.before_request
def _refuse_without_the_secret() -> None:
    secret: str = current_app.config["EVENTS_SECRET"]
    if not compare_digest(request.headers.get(SECRET_HEADER, "").encode(), secret.encode()):
        abort(401, "To see your events, open the link that tablegen's window shows for them.")


def _folder() -> Folder:
    folder: Folder = current_app.config["EVENTS_FOLDER"]
    return folder


def _of_an_event(address: str, method: str = "POST") -> Callable[[Answer], Answer]:
    """Serve a function at the address. It is given the stored event that the request names."""

    def serve(answer: Answer) -> Answer:
        def view(**parts: str) -> Response | Json:
            stored = _folder().open(request.args.get("event", ""))
            try:
                return answer(stored, **parts)
            except TablegenError as error:
                error.mistakes = _by_name(stored, error.mistakes)
                raise

        events.add_url_rule(address, answer.__name__, _worded(view), methods=[method])
        return answer

    return serve


def _by_name(stored: StoredEvent, mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """The page calls a workbook by its name, without its folder."""
    path = stored.path
    return tuple(each._replace(place=path.name) if each.place == str(path) else each for each in mistakes)


def _sent(read: Callable[[Any], T]) -> T:
    """The request's JSON, as `read` makes sense of it."""
    try:
        return read(request.get_json())
    except (KeyError, TypeError, ValueError, AttributeError):
        abort(400, "The page sent something that tablegen does not know. Reload it.")


def _version() -> str:
    return _sent(lambda sent: str(sent["version"]))


@events.get("")
def _list() -> Json:
    return {"folder": str(_folder().path), "events": _folder().events()}


@events.post("/new")
@_worded
def _new() -> Json:
    """Keep what the form describes. A workbook is copied as it is, but for a new logo."""
    sent = submission.read(request)._replace(handout="pack")  # So that a count is of players.
    with turn():
        work = job.read_sent(sent)
        loaded = work.loaded
        if loaded.workbook and loaded.file:
            data = workbook.update(loaded.workbook, loaded.event) if sent.logo else loaded.file.data
            return {"event": _folder().keep(loaded.stem, data)}
        stem = loaded.event.title.lower() or (loaded.stem if sent.file else f"event-{date.today()}")
        return {"event": _folder().keep(stem, downloads.made(downloads.WORKBOOK, work).data)}


@_of_an_event("/state", "GET")
def _state(stored: StoredEvent) -> Json:
    """Whether all is saved, and the event too unless the page `has` that version."""
    now, asked = stored.current(), request.args
    problems = list(map(str, _by_name(stored, now.problems)))
    state = now._asdict() | {"event": None, "problems": problems, "announced": bool(stored.last_pairing)}
    if now.event and asked.get("has") != now.version:
        state["event"] = shown.shown(now.event, asked.get("section", 0, int), asked.get("round", 0, int))
    return state


@_of_an_event("/results")
def _results(stored: StoredEvent) -> Json:
    def read(each: Any) -> EnteredResult:
        return EnteredResult(_game(each["key"]), str(each["names"]), str(each["was"]), str(each["result"]))

    refusals = stored.enter(_sent(lambda sent: list(map(read, sent["results"]))))
    return _state(stored) | {"refused": [page_wording.sentence(str(each)) for each in refusals]}


def _game(key: Any) -> GameKey:
    return GameKey(*map(int, key))


def _asked() -> dialog.Asked:
    def read(sent: Any) -> dialog.Asked:
        player, game = sent.get("player"), sent.get("game")
        place = int(sent["section"]), int(sent["round"]), player and int(player), game and _game(game)
        return dialog.Asked(
            str(sent["change"]), *place, dict(sent.get("values", {})), bool(sent.get("accept"))
        )

    return _sent(read)


@_of_an_event("/form")
def _form(stored: StoredEvent) -> Json:
    return dialog.form(stored.current().readable(), _asked())


@_of_an_event("/effect")
def _effect(stored: StoredEvent) -> Json:
    """While nothing can be saved the dialog says so at once, and keeps what is typed until it can."""
    now = stored.current()
    effect = dialog.effect(now.readable(), _asked()) | {"version": now.version}
    if now.problems:
        effect |= {"changes": False, "mistakes": [each.message for each in now.problems]}
    return effect


@_of_an_event("/change")
def _change(stored: StoredEvent) -> Json:
    asked = _asked()
    pairs = dialog.pairs(asked)
    step = stored.change(_version(), lambda event: dialog.made(event, asked), pairs=pairs)
    return {"notices": step.notices, "print": bool(pairs) and _has_sheets(stored)}


@_of_an_event("/pair")
def _pair(stored: StoredEvent) -> Json:
    before = stored.last_pairing
    step = stored.change(_version(), director.pair, pairs="The latest pairing")
    is_new = stored.last_pairing is not before
    waiting = f"There is nothing to pair. {next_step(step.after).words}."
    unsaid = "The games have their boards." if is_new else waiting
    return {"notices": step.notices or [unsaid], "print": is_new and _has_sheets(stored)}


def _has_sheets(stored: StoredEvent) -> bool:
    with turn():
        return bool(stored.last_pairing and job.has_news(stored.last_pairing))


@_of_an_event("/just-paired", "GET")
def _just_paired(stored: StoredEvent) -> Response:
    """The PDF of the latest pairing, or of the notice of what it changed."""
    with turn():
        if not (run := stored.last_pairing) or not (document := pairing.announcement(run)).sheets:
            raise TablegenError("Nothing has just been paired. Choose the sheets under Print.")
        files, notices = printing.rendered(lambda _: document, Options(paper=stored.paper), ["pdf"])
    name = f"{stored.path.stem}-{pairing.sheets_name(run)}.pdf"
    return downloads.response(downloads.Download(name, files["pdf"], notices))


@_of_an_event("/<any(undo, redo):step>")
def _undo(stored: StoredEvent, step: str) -> Json:
    label = stored.undo(_version(), redo=step == "redo")
    return {"notices": [f"Done again: {label}" if step == "redo" else f"Undone: {label}"]}


@_of_an_event("/noted")
def _noted(stored: StoredEvent) -> Json:
    stored.forget_conflicts()
    return {}


def _with_workbook(stored: StoredEvent) -> submission.Submission:
    return submission.read(request)._replace(file=File(stored.path.name, stored.contents()))


@_of_an_event("/preview")
def _preview(stored: StoredEvent) -> Json:
    return preview.answer(_with_workbook(stored))


@_of_an_event("/download/<what>")
def _download(stored: StoredEvent, what: str) -> Response:
    sent = _with_workbook(stored)
    if what == downloads.WORKBOOK and sent.file:
        return downloads.response(downloads.Download(f"copy-of-{stored.path.name}", sent.file.data))
    return downloads.answer(what, sent)


_of_an_event("/hall", "GET")(for_players.hall)
_of_an_event("/publish")(for_players.publish)
