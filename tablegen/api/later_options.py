"""Options that are given for an event which has been started: some still apply, and the rest are refused."""

from dataclasses import replace
from typing import Any, Literal

from tablegen import systems
from tablegen.api.options import Options
from tablegen.api.section_options import own_options, picked
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Rules
from tablegen.event.declared import with_values
from tablegen.settings import settings_of
from tablegen.settings.declaration import Changes, Of
from tablegen.settings.misfits import misfits

Started = Literal["event", "workbook", "kit", "trf"]
_CALLED = {"event": "event", "workbook": "workbook", "kit": "kit", "trf": "TRF file"}


def with_later_options(event: Event, options: Options, kind: Started) -> Event:
    """An event that is under way, with those options that can still apply to it. The others are refused."""
    event = _with_options(event, options, kind)
    for name, own in own_options(options).items():
        section = picked(event, name, "section-rules")
        (after,) = _with_options(replace(event, sections=(section,)), own, kind).sections
        event = event.with_section(after)
    return event


def _added(rules: Rules, options: Options) -> dict[str, Any]:
    """The lists to which an option adds, by field, with what they held before."""
    return {
        each.field: tuple(dict.fromkeys((*(each.value_in(rules) or ()), *options[each.name])))
        for each in settings_of(Of.SECTION)
        if each.adds and each.name in options
    }


def _with_options(event: Event, options: Options, kind: Started) -> Event:
    if "first-board" in options and kind == "trf":  # It has no boards of its own.
        from tablegen.director.boards import moved_to

        event = replace(event, sections=(moved_to(event.sections[0], options["first-board"], 0),))
        options = Options({name: value for name, value in options.items() if name != "first-board"})
    given = [each for each in settings_of(Of.SECTION) if each.name in options]
    free = [each for each in given if each.changes is Changes.FREELY or (each.with_trf and kind == "trf")]
    if options.get("system") not in (systems.BY_SCORE, systems.BY_HAND):  # Any other shows in the games.
        free = [each for each in free if each.name != "system"]
    message = f"The {_CALLED[kind]} has settled this already. Leave the option out, or start a new event."
    on_sheet = (
        "The workbook has settled this already. Leave the option out, and change it on its Event sheet."
    )
    mistakes = [
        Mistake.in_option(each.name, on_sheet if kind == "workbook" and not each.fixed else message)
        for each in given
        if each not in free
        and all(each.value_in(section.rules) != options[each.name] for section in event.sections)
    ]
    changes = {each.field: options[each.name] for each in free}
    if "start" in options:
        changes["dates"] = ()
    sections = tuple(
        replace(section, rules=with_values(section.rules, changes | _added(section.rules, options)))
        if changes
        else section
        for section in event.sections
    )
    mistakes += [each for section in sections for each in misfits(section.rules) if each.option in options]
    if mistakes:
        raise TablegenError(*dict.fromkeys(mistakes))
    return replace(
        options.describing(event),
        sections=sections,
        dates=options.dates([each.rules for each in sections], event.dates),
        imported=False,
        first_start=event.first_start or event.first_day,
    )
