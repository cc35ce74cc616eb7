"""The desk's answers for the players: the slides of the hall view, and the published site."""

from base64 import b64encode

from flask import request

from tablegen.api.publishing import published
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.errors import TablegenError
from tablegen.event import Event
from tablegen.handouts.parts.site_code import site_code
from tablegen.handouts.website.slides import Slide, slides
from tablegen.text import made_in, say
from tablegen.web import page_wording
from tablegen.web.desk.stored_event import StoredEvent
from tablegen.web.job import turn
from tablegen.web.submission import Json

SECONDS = (5, 10, 15, 30)  # For which the hall view can show a page.


def hall(stored: StoredEvent) -> Json:
    """The slides of the views to `show`, unless the page `has` that version."""
    now = stored.current()
    if now.event and request.args.get("has") == now.version:
        return {"version": now.version}
    event, _ = as_it_stands(now.readable())
    views = request.args.get("show", "").split(",")
    return {"version": now.version} | made_in(event.language, lambda: _shown(event, views))


def _shown(event: Event, views: list[str]) -> Json:
    return {
        "language": event.language,
        "title": event.title,
        "sections": [section.shown_name for section in event.sections],
        "slides": list(map(_described, slides(event, views))),
        "nothing": say("No game is paired yet."),
        "code": _code(event),
        "controls": _controls(),
    }


def _controls() -> Json:
    """The words of the controls, which the hall sees too, by the `data-words` that they go in."""
    return {
        "boards": say("By board"),
        "names": say("By name"),
        "standings": say("Standings"),
        "all": say("All sections"),
        "small": say("Small type"),
        "medium": say("Medium type"),
        "large": say("Large type"),
        "by-hand": say("Turn by hand"),
        "full": say("Full screen"),
    } | {str(each): say("{seconds} s a page", seconds=each) for each in SECONDS}


def _described(slide: Slide) -> Json:
    heads, rows = slide.listing.heads, slide.listing.rows
    cells = [[(cell.text, cell.small, [box[:2] for box in cell.boxes]) for cell in row] for row in rows]
    return slide._asdict() | {"listing": {"heads": [head[:2] for head in heads], "rows": cells}}


def _code(event: Event) -> Json | None:
    if not event.site:
        return None
    code = site_code(event.site)
    return {"png": b64encode(code.data).decode(), "caption": code.caption, "description": code.description}


def publish(stored: StoredEvent) -> Json:
    """Write the site to a folder beside the workbook."""
    event = stored.current().readable()
    folder = stored.path.with_name(f"{stored.path.stem}-site")
    if link := next((each for each in (folder, *folder.rglob("*")) if each.is_symlink()), None):
        raise TablegenError(f"{link} is a link, which may lead out of the events' folder. Remove it.")
    with turn():
        event, waiting = as_it_stands(event)
        _, notices = published(event, folder)
    advice = (
        f"Copy all that is in it to {event.site}"
        if event.site
        else "Copy it to your web host. Give its address under Settings, and wall sheets carry its QR code."
    )
    return {"notices": [f"The site is in {folder}.", advice, *map(page_wording.sentence, waiting + notices)]}
