"""The page's addresses. docs/page.md describes them for scripts."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, abort, jsonify, render_template, request
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from tablegen import limits
from tablegen.errors import Mistake, TablegenError
from tablegen.handouts.catalogue import HANDOUTS, Handout
from tablegen.render import fonts
from tablegen.render.assets import TEMPLATES
from tablegen.text.remedies import worded_by
from tablegen.web import downloads, form, guards, page_wording, preview, submission
from tablegen.web.desk import for_players, routes
from tablegen.web.desk.folder import Folder
from tablegen.web.desk.stored_event import Outdated

_FOLDER = TEMPLATES / "web"
# Stated here because Windows looks them up in its registry, where scripts are often plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_ASSETS = {path.name: path for path in _FOLDER.iterdir() if path.suffix in _TYPES} | {
    "regular.ttf": fonts.REGULAR.path,
    "bold.ttf": fonts.BOLD.path,
}
_JUST_PAIRED = Handout("Just paired", "The new pairings, or a notice of what has changed.")
_EXPLAINED = {
    413: f"That is over the limit of {limits.FILE_BYTES // 10**6} MB.",
    500: "tablegen met a fault of its own. The window that it runs in has the details.",
}


def create_app(port: int, folder: Folder, secret: str) -> Flask:
    """The events in the `folder` are open only to requests that bring the `secret`."""
    app = Flask(__name__, static_folder=None, template_folder=_FOLDER)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.config.update(EVENTS_FOLDER=folder, EVENTS_SECRET=secret)
    guards.guard(app, port)
    app.add_url_rule("/", "start", lambda: _page("page.html", "nothing"))
    app.add_url_rule("/desk", "desk", lambda: _page("desk.html", "workbook"))
    app.add_url_rule("/hall", "hall", lambda: render_template("hall.html", times=for_players.SECONDS))
    app.register_blueprint(routes.events)
    app.get("/sheets")(_sheets)
    app.get("/assets/<name>")(_asset)
    worded = worded_by(page_wording.PageWording())
    answers: dict[str, Callable[..., Response | submission.Json]] = {
        "/preview": lambda: preview.answer(submission.read(request)),
        "/download/<what>": lambda what: downloads.answer(what, submission.read(request)),
        "/pair": lambda: downloads.next_round(submission.read(request)),
    }
    for address, answer in answers.items():
        app.add_url_rule(address, address, worded(answer), methods=["POST"])
    app.register_error_handler(TablegenError, _mistaken)
    app.register_error_handler(HTTPException, _refused)
    return app


def _page(template: str, kind: submission.Kind) -> str:
    return render_template(
        template,
        form=form.Form(submission.Submission(), kind),
        layout=form.LAYOUT,
        handouts={form.ANNOUNCEMENT: _JUST_PAIRED, **HANDOUTS},
        downloads=downloads,
        hint=page_wording.hint,
        file_bytes=limits.FILE_BYTES,
    )


def _sheets() -> Response:
    """The empty document that the page's script fills with each preview."""
    return Response(render_template("sheets.html"), headers={"Content-Security-Policy": guards.SHEETS_POLICY})


def _asset(name: str) -> Response:
    path: Path = _ASSETS.get(name) or abort(404)
    return Response(path.read_bytes(), mimetype=_TYPES[path.suffix])


def _mistaken(error: TablegenError) -> tuple[Response, int]:
    status = 409 if isinstance(error, Outdated) else 422
    return jsonify(mistakes=page_wording.placed(error.mistakes, "")), status


def _refused(error: HTTPException) -> tuple[Response, int]:
    status = error.code or 500
    mistake = Mistake(_EXPLAINED.get(status, error.description or error.name))
    return jsonify(mistakes=page_wording.placed([mistake], "")), status
