"""The files that the buttons download, made in memory by the functions behind the commands."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from textwrap import shorten
from typing import NamedTuple
from urllib.parse import quote
from zipfile import ZipFile

from flask import Response, abort, send_file

from tablegen.api import exports, pairing, printing, us_chess_report
from tablegen.api.options import Options
from tablegen.api.section_options import narrowed
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.files import workbook
from tablegen.systems import US_RULES
from tablegen.web import page_wording
from tablegen.web.form import ANNOUNCEMENT
from tablegen.web.job import Job, as_stem, has_news, read_sent, turn
from tablegen.web.submission import Json, Submission

HANDOUTS = {"pdf": "PDF", "html": "HTML", "xlsx": "Excel"}
EXPORTS: Mapping[str, str] = {
    suffix[1:]: "Calendar" if suffix == ".ics" else suffix[1:].upper() for suffix in exports.EXPORTS
} | {US_RULES: "US Chess"}
WORKBOOK = "workbook"
PURPOSES = {
    "trf": "The rating report for FIDE, and for federations that take its format.",
    US_RULES: "The three files of the rating report for US Chess, zipped. Unzip them to upload.",
    "csv": "Every game and its result, for a spreadsheet.",
    "ics": "The dates of the rounds, for a phone or a diary.",
    "json": "The whole event, for other programs.",
}
_MOST_NOTICES, _LONGEST_NOTICE = 25, 700  # They travel in a header.

# What an earlier pairing added to a file's name, and what a browser adds to a second copy.
_ADDED = re.compile(r"(?<=.)-(round-[0-9]+|updated)( ?\([0-9]+\))?$")


class Download(NamedTuple):
    """`notices` are those that the preview has not shown already."""

    name: str
    data: bytes
    notices: tuple[str, ...] = ()


def answer(what: str, sent: Submission) -> Response:
    if what not in (*HANDOUTS, *EXPORTS, WORKBOOK):
        abort(404)
    if what not in HANDOUTS:  # Then a count is of players, whichever sheets are on show.
        sent = sent._replace(handout="pack")
    with turn():
        return response(made(what, read_sent(sent)))


def response(made: Download) -> Response:
    """The file, with its name and notices in a header for the page's script."""
    sending = send_file(
        BytesIO(made.data), "application/octet-stream", as_attachment=True, download_name=made.name
    )
    notices = [shorten(page_wording.sentence(each), _LONGEST_NOTICE) for each in made.notices]
    if more := len(notices[_MOST_NOTICES:]):
        notices[_MOST_NOTICES:] = [f"And {more} more, which the command line lists in full."]
    sending.headers["Tablegen-Download"] = quote(json.dumps({"name": made.name, "notices": notices}), " ,:")
    sending.headers["Cache-Control"] = "no-store"
    return sending


def made(what: str, job: Job) -> Download:
    loaded = job.loaded
    if what in HANDOUTS:
        printed = _printed(what, job)
        return Download(f"{printed.stem}.{what}", printed.files[what], printed.notices)
    if what == WORKBOOK:
        data = workbook.create(as_it_stands(loaded.event)[0], job.options.paper)
        return Download(loaded.workbook_name, data, workbook.notices_for(data))
    event = narrowed(loaded.event, job.options)
    stem = f"{loaded.stem}-{as_stem(event.sections[0].name)}" if "section" in job.options else loaded.stem
    if what == US_RULES:
        files, notices = us_chess_report.made(loaded, event)
    else:
        event, waiting = as_it_stands(event)
        files = exports.exported_files(event, stem, f".{what}")
        notices = waiting + exports.omissions(event, f".{what}")
    if len(files) > 1:
        return Download(f"{stem}-{what}.zip", _zipped(files), notices)
    return Download(*files.popitem(), notices)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Browsers ask for leave before they save several files at one press."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def _printed(format: str, job: Job) -> printing.Printed:
    if job.form.handout != ANNOUNCEMENT:
        # The handout as it was asked for: a download never falls back on the pack as a preview does.
        return printing.handout(job.form.sent.handout, job.loaded, job.options, [format])
    run = job.last_pairing()
    files, notices = printing.rendered(lambda _: pairing.announcement(run), job.options, [format])
    return printing.Printed(f"{_stem(job)}-{pairing.announcement_name(run)}-sheets", files, notices)


def next_round(sent: Submission) -> Json:
    """The `file` with its next round, if anything changed, and whether that is `announced` on sheets."""
    with turn():
        job = read_sent(sent)
        # The paper on the page is for the handouts. A workbook keeps its own.
        options = Options({name: value for name, value in job.options.items() if name != "paper"})
        run = pairing.paired(job.loaded, options)
        notices = list(map(page_wording.sentence, run.notices))
        if run.data is None:
            return {"file": None, "notices": notices, "announced": False}
        announced, stage = has_news(run), pairing.announcement_name(run)
    # It gets a name of its own, so that it is not mistaken for the file that it replaces.
    stem = f"{_stem(job)}-{stage if announced and stage.startswith('round') else 'updated'}"
    name = f"{stem}.{'trf' if job.loaded.kind == 'trf' else 'xlsx'}"
    file = {"name": name, "base64": b64encode(run.data).decode()}
    return {"file": file, "notices": notices, "announced": announced}


def _stem(job: Job) -> str:
    return _ADDED.sub("", job.loaded.stem)
