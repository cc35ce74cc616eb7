"""The options that are about one section: picking it, and giving it rules of its own."""

import re
from dataclasses import replace

from tablegen.api.options import Options, parse
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Event, Rules, Section
from tablegen.event.declared import with_values
from tablegen.settings import BY_NAME, settings_of
from tablegen.settings.declaration import Of
from tablegen.settings.misfits import applies
from tablegen.text.typed_values import yes_or_no

_OPTION = "section-rules"
_EXAMPLE = '"Juniors: system=berger, games=2"'


def picked(event: Event, name: str, option: str = "section") -> Section:
    """The section of that name. A wrong name is a mistake in this option."""
    from tablegen.edits.look_up import section_named  # Slow to import, and seldom needed.

    try:
        return section_named(event, name)
    except ValueError as error:
        raise TablegenError(Mistake.in_option(option, str(error))) from None


def narrowed(event: Event, options: Options) -> Event:
    """The event with only the section that was asked for, if one was."""
    if "section" not in options:
        return event
    return replace(event, sections=(picked(event, options["section"]),), cut_from=event)


def own_options(options: Options) -> dict[str, Options]:
    """The options that sections were given for themselves, by the names as they were typed."""
    typed: dict[str, dict[str, object]] = {}
    mistakes = []
    for line in filter(str.strip, options.get(_OPTION, "").splitlines()):
        try:
            name, rules = _line(line)
            typed.setdefault(name, {}).update(rules)
        except ValueError as error:
            mistakes.append(Mistake.in_option(_OPTION, str(error)))
    found = {}
    for name, rules in typed.items():
        try:
            found[name] = parse(rules)
        except TablegenError as error:
            mistakes += [Mistake(each.message, f"{name}, {each.place}", _OPTION) for each in error.mistakes]
            continue
        for flag in (BY_NAME[key] for key, value in rules.items() if value is False):
            found[name][flag.name] = flag.default
    refuse(mistakes)
    return found


def own_rules(options: Options) -> dict[str, Rules]:
    """The rules of each section that has its own. It also has those of the event that suit its system."""
    found = {}
    for name, own in own_options(options).items():
        fields = own.fields(Of.SECTION)
        rules = with_values(options.rules._replace(first_board=None), fields)
        for setting in settings_of(Of.SECTION):
            if setting.field not in fields and not applies(setting, rules):
                rules = with_values(rules, {setting.field: setting.default})
        found[name] = rules
    return found


def _line(line: str) -> tuple[str, dict[str, object]]:
    """A section's name and its options. A comma ends a value only if another option follows it."""
    known = {each.name: each for each in settings_of(Of.SECTION)}
    name, _, rest = line.partition(":")
    words = "|".join(each.replace("-", "[-_]") for each in known)
    next_option = rf"[,;]\s*(?=(?:--)?(?:{words})(?:[ ,;]|$))|[,;\s]\s*(?=[a-z_-]{{3,}}=|--[a-z])"
    rules: dict[str, object] = {}
    for part in filter(str.strip, re.split(next_option, rest)):
        key, value = [*re.split(r"\s*=\s*|\s+", part.strip(" ,;"), maxsplit=1), ""][:2]
        setting = known.get(key.removeprefix("--").replace("_", "-").lower())
        if not setting:
            raise ValueError(f'A section cannot have its own "{key}". Choose from {", ".join(known)}.')
        if not value and not setting.kind.is_flag:
            raise ValueError(f'"{key}" has no value in "{line.strip()}". Write it as in {_EXAMPLE}.')
        rules[setting.name] = bool(not value or yes_or_no(value)) if setting.kind.is_flag else value
    if not name.strip() or not rules:
        raise ValueError(f'"{line.strip()}" is not a section with its rules. Write it as in {_EXAMPLE}.')
    return name.strip(), rules
