"""The changes to the event as a whole: its settings, prizes and logo."""

from base64 import b64decode
from collections.abc import Mapping, Sequence

from tablegen import edits
from tablegen.edits.prize_rows import COLUMNS as PRIZE_COLUMNS
from tablegen.edits.prize_rows import rows_of
from tablegen.errors import TablegenError
from tablegen.settings import BY_NAME, by_topic, settings_of
from tablegen.settings.declaration import Of, Setting
from tablegen.settings.misfits import applies, is_set
from tablegen.web import page_wording
from tablegen.web.desk.declaration import About, Answers, DeskChange, Field
from tablegen.web.submission import ACCEPTED

_FOR_ALL = "all sections"


def _settings(about: About) -> Sequence[Field]:
    """Those that can still be changed, made from their declarations."""
    section = about.section
    free = [
        each
        for each in settings_of(Of.EVENT, Of.DATES, Of.SECTION)
        if not each.fixed and each.name in ACCEPTED
        if each.of is not Of.SECTION or applies(each, section.rules)
    ]
    found = [_field(about, each, topic) for topic, own in by_topic(free).items() for each in own]
    hint = f"Otherwise a section's rules change for {section.name} alone."
    for_all = Field(_FOR_ALL, "For all sections", True, "flag", hint=hint)
    return [for_all, *found] if about.event.sections[1:] else found


def _field(about: About, setting: Setting, topic: str) -> Field:
    kind, rules = setting.kind, about.section.rules
    if setting.of is Of.SECTION:
        value = setting.value_in(rules) if is_set(setting, rules) else None
    else:
        holder = about.event if setting.of is Of.EVENT else about.event.dates
        value = setting.value_in(holder) if holder else None
    text = "" if value in (None, "", ()) else kind.write(value)
    usual = setting.usual and setting.usual(rules.traits)
    field = Field(setting.name, setting.label, text, hint=page_wording.hint(setting), group=topic)
    field = field._replace(usual=kind.write(usual) if usual else "")
    if kind.is_flag:
        return field._replace(kind="flag", value=value == kind.sets)
    if kind.choices:
        return field._replace(kind="select", choices=[("", "Default"), *kind.choices.items()])
    return field._replace(kind="lines") if kind.repeats == "\n" else field


def _new_settings(about: About, answers: Answers) -> Sequence[edits.Edit]:
    made = []
    for name, value in answers.changed.items():
        if setting := BY_NAME.get(name):
            alone = setting.of is Of.SECTION and not answers.get(_FOR_ALL, True)
            typed = (
                (setting.kind.write(setting.kind.sets) if value else "") if setting.kind.is_flag else value
            )
            made.append(edits.ChangeSetting(name, typed, about.section.name if alone else ""))
    return made


def _prizes(about: About) -> Sequence[Field]:
    if mistakes := about.event.prizes.mistakes:  # The rows that have them are not in the list, and would go.
        raise TablegenError(*mistakes, "Put that right in the workbook first.")
    headings = [each for each in PRIZE_COLUMNS.values() if each != "Section" or about.event.sections[1:]]
    hint = "Who is empty for all, or such as U1800, unrated or Grade = 3. With no amount it is a trophy."
    rows = rows_of(about.event.prizes)
    return [Field("prizes", "Prizes", rows, "table", [(each, each) for each in headings], hint)]


def _logo(about: About) -> Sequence[Field]:
    picture = Field("picture", "Picture", kind="picture", hint="PNG, JPEG or SVG. It heads every sheet.")
    return [picture, *[Field("none", "Take the logo away", False, "flag")] * bool(about.event.logo)]


def _new_logo(about: About, answers: Answers) -> Sequence[edits.Edit]:
    if answers.get("none"):
        return [edits.SetLogo(None)]
    try:
        return [edits.SetLogo(b64decode(answers["picture"]))] if answers["picture"] else []
    except ValueError:
        raise TablegenError("The picture did not arrive whole. Choose it again.") from None


CHANGES: Mapping[str, DeskChange] = {
    "settings": DeskChange("Settings", "event", _settings, _new_settings, button="Save"),
    "prizes": DeskChange(
        "Prizes",
        "event",
        _prizes,
        lambda about, answers: [edits.SetPrizes(answers["prizes"])] if answers.changed else [],
        button="Save",
    ),
    "logo": DeskChange("Logo", "event", _logo, _new_logo, button="Save"),
}
