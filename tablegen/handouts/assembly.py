"""Putting a handout together from the modules that its line in the catalogue names."""

from collections.abc import Callable, Sequence
from importlib import import_module
from types import ModuleType

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Section
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.handouts.request import Request
from tablegen.layout.document import Document, Sheet
from tablegen.settings import BY_NAME
from tablegen.text import plural, remedies, say
from tablegen.text.phrases import listed


def document(handout: str, events: Sequence[Event], request: Request) -> Document:
    """One handout for every section that it fits. Several events make a book."""
    about = HANDOUTS[handout]
    sheets: list[Sheet] = []
    if about.book_module:
        fields = [(event, section) for event in events for section in _fitting(handout, event)]
        sheets = _imported(about.book_module).book(fields, request)
    else:
        for event in events:
            made = _event_sheets(handout, event, request)
            sheets += _headed_by_size(event, made) if len(events) > 1 else made
    alike = len({sheet.title for sheet in sheets[:2]}) == 1
    fixed = about.title or about.short_label or about.label
    name = sheets[0].title if alike and not about.title else say(fixed)
    return Document(": ".join(filter(None, (events[0].title, name))), sheets)


def _headed_by_size(event: Event, sheets: Sequence[Sheet]) -> list[Sheet]:
    """One size's part of a book."""
    size = plural("{n} player", "{n} players", sum(len(section.players) for section in event.sections))
    titles = [say("{size}: {sheet}", size=size, sheet=each.title) for each in sheets]
    return [
        each._replace(title=title, bookmark=title if at else size)
        for at, (each, title) in enumerate(zip(sheets, titles, strict=True))
    ]


def offered(*sections: Section) -> list[str]:
    """The handouts that fit any of the sections."""
    return [name for name, each in HANDOUTS.items() if any(each.fits(own.traits) for own in sections)]


def notices(handout: str, events: Sequence[Event], request: Request) -> tuple[str, ...]:
    """What to know about a `document`: each section that it leaves out, and any Swiss repeat in it."""
    about = HANDOUTS[handout]
    names: dict[str, list[str]] = {}
    repeated: list[str] = []
    for event in events:
        for section in event.sections:
            if reason := _why_left_off(handout, section, request):
                names.setdefault(reason, []).append(section.name or f"{len(section.players)} players")
            elif about.shows_next_round and section.traits.pairs_by_score:
                from tablegen.director.swiss.repeats import repeats

                repeated += repeats(section)
    left_out = (f"Left out: {listed(dict.fromkeys(own), len(own))}. {why}" for why, own in names.items())
    advice = _imported(about.advice).notices(events[0], request) if about.advice else ()
    return (*left_out, *repeated, *advice)


def _why_left_off(handout: str, section: Section, request: Request) -> str:
    if not HANDOUTS[handout].fits(section.traits):
        return f"There is no {handout} sheet for {section.traits.kind}."
    for option in _asked(HANDOUTS[handout].narrowed_by, request):
        if reason := misfit(option, handout, section):
            return reason
    is_blank = request.blank or (HANDOUTS[handout].counts_copies and section.blank and not section.games)
    if request.round and request.round > section.last_paired_round and not is_blank:
        return f"Round {request.round} is not paired there."
    return ""


def _fitting(handout: str, event: Event) -> list[Section]:
    sections = [section for section in event.sections if HANDOUTS[handout].fits(section.traits)]
    if not sections:
        kinds = " or ".join(dict.fromkeys(section.traits.kind for section in event.sections))
        message = (
            f"There is no {handout} sheet for {kinds}. Choose from {', '.join(offered(*event.sections))}."
        )
        raise TablegenError(Mistake(message, option="handout"))
    return sections


def _event_sheets(handout: str, event: Event, request: Request) -> list[Sheet]:
    about = HANDOUTS[handout]
    sections = _fitting(handout, event)
    _refuse_what_does_not_fit(handout, sections, request)
    # If that leaves none, the sheets themselves say which rounds there are.
    sections = [section for section in sections if not _why_left_off(handout, section, request)] or sections
    own = {section.name: section_sheets(handout, event, section, request) for section in sections}
    front = _imported(about.event_module).event_sheets(event, sections, request) if about.event_module else []
    if front and request.live and any(section.blank for section in sections):
        from tablegen.formulas.shared_names import following_sections

        front = following_sections(front, own)
    return [*front, *(each for sheets in own.values() for each in sheets)]


def misfit(option: str, handout: str, section: Section) -> str:
    """Why the option would do nothing to that handout of the section, or "" if it has an effect."""
    setting, traits = BY_NAME[option], section.traits
    if not setting.fits(traits):
        return (
            f"{remedies.option(option)} is for {setting.only_for or 'other systems'}, and this is"
            f" {traits.kind}."
        )
    reason = HANDOUTS[handout].no_effect.get(option)
    return reason(traits) if reason else ""


def _refuse_what_does_not_fit(handout: str, sections: Sequence[Section], request: Request) -> None:
    """An option has to make a difference to at least one section."""
    mistakes = []
    for option in _asked(HANDOUTS[handout].options, request):
        reasons = [misfit(option, handout, section) for section in sections]
        if all(reasons):
            mistakes.append(Mistake(f"{reasons[0]} Leave {remedies.option(option)} out.", option=option))
    if len(rivals := _asked(HANDOUTS[handout].rivals, request)) > 1:
        message = (
            f"{remedies.option(rivals[0])} and {remedies.option(rivals[1])} are different sheets. Ask for"
            " one at a time."
        )
        mistakes.append(Mistake(message, option=rivals[1]))
    if mistakes:
        raise TablegenError(*mistakes)


def _asked(options: Sequence[str], request: Request) -> list[str]:
    return [option for option in options if BY_NAME[option].value_in(request)]


def section_sheets(handout: str, event: Event, section: Section, request: Request) -> list[Sheet]:
    """The sheets of one section. A handout that is only about the whole event has none."""
    for maker in HANDOUTS[handout].makers:
        if maker.fits(section.traits) and (not maker.when or maker.when(section, request)):
            break
    else:
        return []
    module = maker.module(section) if callable(maker.module) else maker.module
    make: Callable[[Event, Section, Request], list[Sheet]] = _imported(module).sheets
    ranked = request.by == "place" and section.last_result_round
    if not (request.live and maker.live) or ranked:
        return make(event, section, request)
    from tablegen.formulas.handout_chart import with_formulas
    from tablegen.formulas.tiebreak_formulas import as_far_as_formulas_go

    section, note = as_far_as_formulas_go(section)
    sheets = (each._replace(key=f"{note} {each.key}".strip()) for each in make(event, section, request))
    return [each for sheet in sheets for each in with_formulas(section, sheet)]


def _imported(module: str) -> ModuleType:
    """Imported on demand, since start-up is most of a small job's time."""
    return import_module(f"tablegen.handouts.{module}")
