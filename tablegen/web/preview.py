"""All that the page shows for the form as it stands: fields, players, notices, mistakes and sheets."""

from collections.abc import Sequence

from tablegen.api.options import parse
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Player, Section
from tablegen.files.entries import Verdict
from tablegen.files.entries.answers import OPTIONS
from tablegen.layout.document import Document
from tablegen.player_columns import IN_MODEL_ORDER
from tablegen.render import html
from tablegen.render.pages import fit
from tablegen.text import in_language
from tablegen.text.phrases import counted
from tablegen.web import job, list_review, page_wording
from tablegen.web.form import Form
from tablegen.web.submission import ACCEPTED, Json, Submission

# A browser lays out this many pages without a pause. A large event has thousands.
PAGES_AT_ONCE = 40


def answer(sent: Submission) -> Json:
    """A mistake is part of the answer, along with whatever could be made in spite of it."""
    with job.turn():
        return _answer(sent) if sent.answers is None else _with_rows(sent)


def _with_rows(sent: Submission) -> Json:
    """The page shows a list's rows, and asks about them there."""
    review = list_review.shown(sent)
    shown = _answer(list_review.answered(sent)) | review
    for mistake in shown["mistakes"]:
        if mistake["field"] in OPTIONS.values() and mistake["field"] not in sent.options:
            mistake["field"] = "source"  # It is about a cell of the list, and that field is empty.
    if doubts := sum(row["verdict"] is Verdict.DOUBT for row in review.get("rows", ())):
        message = f"{counted(doubts, 'row')} {'is' if doubts == 1 else 'are'} in doubt."
        shown["mistakes"] = [{"field": "source", "message": f"{message} Say who plays, under “The list”."}]
    return shown


def _answer(sent: Submission) -> Json:
    form = Form(sent, sent.kind())
    if form.kind == "nothing":
        return _of_form(form) | {"mistakes": page_wording.placed(_in_fields(form), "source")}
    try:
        work = job.read(form)
    except TablegenError as error:
        return _of_form(form) | {
            "mistakes": page_wording.placed([*error.mistakes, *_in_fields(form)], "source")
        }
    shown = _of_form(work.form) | _of_source(work)
    try:
        document, notices = work.document()
        with in_language(document.language):
            shown["sheets"] = _sheets(document, work.options.paper, sent.page)
    except TablegenError as error:
        return shown | {"mistakes": page_wording.placed(error.mistakes, "handout")}
    shown["notices"] += map(page_wording.sentence, notices)
    return shown


def _sheets(document: Document, paper: str, page: int) -> Json:
    pages = fit(document, paper)
    first = (min(page, len(pages) or 1) - 1) // PAGES_AT_ONCE * PAGES_AT_ONCE
    part = pages[first : first + PAGES_AT_ONCE]
    drawn = html.render(document.title, part, screen=False)
    return {"html": drawn, "first": first + 1, "last": first + len(part), "pages": len(pages)}


def _in_fields(form: Form) -> Sequence[Mistake]:
    try:
        parse(form.values(form.fields))
    except TablegenError as error:
        return error.mistakes
    return ()


def _of_form(form: Form) -> Json:
    return {
        "kind": form.kind,
        "fields": form.fields,
        "choices": {
            name: list(form.choices(name).items()) for name in form.fields if ACCEPTED[name].kind.choices
        },
        "handouts": form.handouts,
        "handout": form.handout,
        "summary": "",
        "players": None,
        "notices": [],
        "mistakes": [],
        "sheets": None,
    }


def _of_source(work: job.Job) -> Json:
    sections, notices = work.form.sections, list(work.loaded.notices)
    if work.loaded.kind == "list":
        summary = notices.pop(0)
    elif len(work.loaded.events) > 1:
        summary = f"A book of {len(work.loaded.events)} sizes"
    else:
        summary = _summary(sections, work.form.under_way)
    return {
        "summary": summary,
        "players": None if all(section.blank for section in sections) else _players(sections),
        "notices": list(map(page_wording.sentence, notices)),
    }


def _summary(sections: Sequence[Section], under_way: bool) -> str:
    summary = page_wording.summary(sections)
    if not under_way:
        return summary
    games = [game for section in sections for game in section.games]
    return f"{summary}: {sum(not game.pending for game in games):,} of {len(games):,} results"


def _players(sections: Sequence[Section]) -> Json:
    """A table for each section, without the columns that nobody has anything in."""
    tables = [[_cells(player) for player in section.players] for section in sections]
    rows = [row for table in tables for row in table]
    columns = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    return {
        "columns": columns,
        "sections": [
            {"name": section.name, "rows": [[row[at] for at in columns] for row in table]}
            for section, table in zip(sections, tables, strict=True)
        ],
    }


def _cells(player: Player) -> dict[str, str]:
    first = {"No.": str(player.number or "new"), "Name": f"{player.title} {player.name}".strip()}
    return first | {column.preview: column.text(player) for column in IN_MODEL_ORDER if column.preview}
