"""From events to the bytes of a handout, in each format."""

import gc
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tablegen.api import excel_kit
from tablegen.api.options import Options, file_name_parts
from tablegen.api.section_options import narrowed
from tablegen.api.sources import Loaded
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Rules
from tablegen.files import disk
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.settings import settings_of
from tablegen.settings.declaration import Of
from tablegen.systems import DEFAULT
from tablegen.text import in_language, made_in
from tablegen.text.names import file_words
from tablegen.text.remedies import option

if TYPE_CHECKING:
    from tablegen.handouts.request import Request
    from tablegen.layout.document import Document


class Printed(NamedTuple):
    """`stem` is the files' name without a suffix, and `files` their contents by format."""

    stem: str
    files: dict[str, bytes]
    notices: tuple[str, ...] = ()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would search the many new objects of a layout again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def handout(name: str, loaded: Loaded, options: Options, formats: Sequence[str]) -> Printed:
    from tablegen.handouts import assembly

    _check_options(name, options)
    request = options.request(name)
    events, notices = to_print(loaded)
    events = tuple(narrowed(event, options) for event in events)
    kit = {}
    if "xlsx" in formats and excel_kit.stands_for(name, loaded):
        with collector_paused():
            kit = {"xlsx": made_in(events[0].language, lambda: excel_kit.made(loaded, options))}
        formats = [each for each in formats if each not in kit]
        if not formats:
            return Printed(name if loaded.kind == "count" else _stem(name, loaded, options), kit)
    files, more = rendered(
        lambda live: document(name, events, request._replace(live=live)),
        loaded.completed(options),
        formats,
    )
    notices += assembly.notices(name, events, request)
    return Printed(_stem(name, loaded, options), files | kit, notices + more)


def document(name: str, events: Sequence[Event], request: "Request") -> "Document":
    """A handout in the events' language."""
    from tablegen.handouts import assembly

    language = events[0].language
    return made_in(language, lambda: assembly.document(name, events, request))._replace(language=language)


def _stem(name: str, loaded: Loaded, options: Options) -> str:
    """Blank sheets have no event to be named after, so their rules tell them apart."""
    rules = options.rules._replace(system=DEFAULT) if loaded.kind == "count" else Rules()
    parts = [*file_name_parts(Of.SECTION, rules), *file_name_parts(Of.HANDOUT, options.request(name))]
    section = file_words(options.get("section", ""))
    return "-".join([loaded.stem, *section, name, *parts])


def to_print(loaded: Loaded) -> tuple[tuple[Event, ...], tuple[str, ...]]:
    """The events as their sheets show them, and notices of what is left out."""
    if loaded.kind in ("count", "list"):
        return loaded.events, ()
    event, notices = as_it_stands(loaded.event)
    return (replace(event, imported=loaded.kind == "trf"),), notices


@disk.failures_reported()
def rendered(
    make: Callable[[bool], "Document"], options: Options, formats: Sequence[str]
) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """`make` gives the document, with formulas if it is passed True."""
    files: dict[str, bytes] = {}
    notices: list[str] = []
    with collector_paused():
        if "xlsx" in formats:
            from tablegen.render import xlsx

            made = make(True)
            with in_language(made.language):
                files["xlsx"] = xlsx.render(made, options.paper)
        if set(formats) - {"xlsx"}:
            if files:  # Typst keeps the memory that it takes, so it comes last and gets the workbook's.
                gc.collect()
            made = make(False)
            with in_language(made.language):
                if "text" in formats:
                    from tablegen.render import text

                    files["text"] = text.render(made).encode()
                if "pdf" in formats or "html" in formats:
                    files |= _paged(made, options, formats, notices)
    return {each: files[each] for each in formats}, tuple(notices)


def _paged(
    document: "Document", options: Options, formats: Sequence[str], notices: list[str]
) -> dict[str, bytes]:
    from tablegen.render import fonts, pdf
    from tablegen.render.pages import fit
    from tablegen.render.pages.fitted import characters

    css = ""
    if "css" in options:
        from tablegen.files import stylesheet

        css, missing = stylesheet.read(options["css"])
        notices += missing
    pages = fit(document, options.paper)
    files, shown = {}, characters(pages)
    if "html" in formats:
        from tablegen.render import html

        files["html"] = html.as_bytes(document.title, pages, css)
    if "pdf" in formats:
        engine = pdf.engine_for(options.get("engine", "auto"), styled=bool(css))
        if css and engine == "typst":
            notices.append(
                f"The PDF is in the usual style, as only WeasyPrint reads {option('css')}. HTML takes it too."
            )
        files["pdf"] = pdf.draw(document.title, pages, shown, engine, css)
    for character in fonts.undrawable(shown):
        called = f"U+{ord(character):04X} {unicodedata.name(character, 'unnamed character')}"
        notices.append(f"No font here has {called}, so it prints as a box. Install one, or respell the name.")
    return files


def _check_options(name: str, options: Options) -> None:
    if name not in HANDOUTS:
        raise TablegenError(
            Mistake(f'"{name}" is not a handout. Use {", ".join(HANDOUTS)}.', option="handout")
        )
    mistakes = [
        Mistake.in_option(each.name, f"The {name} handout does not take this option. Leave it out.")
        for each in settings_of(Of.HANDOUT)
        if each.name in options and each.name not in HANDOUTS[name].options
    ]
    orders = HANDOUTS[name].orders
    if orders and options.get("by", orders[0]) not in orders:
        mistakes.append(Mistake.in_option("by", f"The {name} handout goes by {' or by '.join(orders)}."))
    if mistakes:
        raise TablegenError(*mistakes)
