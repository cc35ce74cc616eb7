"""Whether a section's settings suit its system, and the rounds that are paired."""

from collections.abc import Sequence

from tablegen import limits
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import Cause, OfSetting
from tablegen.errors import TablegenError
from tablegen.event import Event
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.settings import settings_of
from tablegen.settings.declaration import Of
from tablegen.settings.misfits import applies, is_set


def settings(change: SectionChange) -> None:
    """Each setting suits the system, and the number of rounds suits those that are paired."""
    rules, notes, paired = change.after.rules, change.notes, len(change.after.rounds)
    for setting in settings_of(Of.SECTION):
        if (
            is_set(setting, rules)
            and not is_set(setting, change.before.rules)
            and not applies(setting, rules)
        ):
            problem = f'"{setting.row_label}" does not apply to a {rules.system} event.'
            notes.mistake(OfSetting(setting.field), problem, "Leave it out.", Cause.SETTING_UNUSED)
    try:
        tiebreaks_for(change.after)
    except TablegenError as error:
        for mistake in error.mistakes:
            notes.mistake(OfSetting("tiebreaks"), mistake.message, "")
    if rules.traits.pairs_by_score and (rules.rounds or 0) > limits.SWISS_ROUNDS:
        problem = f"{rules.rounds} rounds are past the limit of {limits.SWISS_ROUNDS} in a Swiss."
        notes.mistake(OfSetting("rounds"), problem, "")
    if rules.rounds and rules.rounds < paired:
        problem = f"Round {paired} is already paired, so there cannot be only {rules.rounds}."
        notes.mistake(OfSetting("rounds"), problem, "Raise it, or delete those games.")


def players_kept_apart(changes: Sequence[SectionChange], event: Event) -> None:
    """Whether the settings name columns and players that are there, once new names have been followed."""
    if not any(section.rules.apart or section.rules.keep_apart for section in event.sections):
        return
    from tablegen.director.swiss import kept_apart

    for change, section in zip(changes, event.sections, strict=True):
        for mistake in kept_apart.mistakes(event, section):
            change.notes.mistake(OfSetting(str(mistake.option).replace("-", "_")), mistake.message, "")
