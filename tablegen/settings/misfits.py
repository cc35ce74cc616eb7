"""Which settings go with which rules. One that would have no effect is refused, not ignored."""

from tablegen.errors import Mistake
from tablegen.event import Rules
from tablegen.settings import BY_NAME, settings_of
from tablegen.settings.declaration import Of, Setting
from tablegen.systems import systems_where
from tablegen.text.remedies import option


def is_set(setting: Setting, rules: Rules) -> bool:
    """Whether the rules depart from the default in this setting."""
    value = setting.value_in(rules)
    return value != setting.default and setting.kind.gives(value)


def applies(setting: Setting, rules: Rules) -> bool:
    """Whether a section's setting would have an effect under these rules."""
    return bool(setting.fits(rules.traits)) and _has_what_it_needs(setting, rules)


def _has_what_it_needs(setting: Setting, rules: Rules) -> bool:
    need = setting.needs
    return not need or (need.met(rules) if need.met else is_set(BY_NAME[need.option], rules))


def misfits(rules: Rules) -> list[Mistake]:
    """Every setting that makes no sense beside the others."""
    return [
        Mistake.in_option(setting.name, _refusal(setting, rules))
        for setting in settings_of(Of.SECTION)
        if is_set(setting, rules) and not applies(setting, rules)
    ]


def _refusal(setting: Setting, rules: Rules) -> str:
    if (need := setting.needs) and setting.fits(rules.traits):
        return f"{need.why} Leave it out, or {option(need.option, need.value, lead='add')}."
    what = setting.called or f'"{setting.label}"'
    choices = systems_where(setting.fits)
    if rules.traits.teams and rules.system in choices:
        return f"{what} does not go with {option('teams')}. Leave it out."
    return (
        f"{what} does not go with {option('system', rules.system)}. Leave it out, or"
        f" {option('system', *choices, lead='use')}."
    )
