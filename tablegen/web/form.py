"""The form, built from the settings' declarations: where each stands, and which apply at the moment."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablegen import systems
from tablegen.api.options import parse
from tablegen.errors import TablegenError
from tablegen.event import Rules, Section
from tablegen.event.declared import with_values
from tablegen.handouts.assembly import misfit, offered
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.settings import SETTING_UP, by_topic
from tablegen.settings.declaration import Changes, Of, Setting
from tablegen.settings.misfits import applies
from tablegen.web.submission import ACCEPTED, Kind, Submission

# The sheets that `pair` prints. They can be had only beside the file as it was before.
ANNOUNCEMENT = "announcement"
_WORKBOOKS = ("workbook", "kit")


def _accepted(*owners: Of) -> list[Setting]:
    return [setting for setting in ACCEPTED.values() if setting.of in owners]


class Layout(NamedTuple):
    """The options by their place on the page. `rare` ones are folded away, under their headings."""

    common: Sequence[Setting]
    rare: Mapping[str, Sequence[Setting]]
    sheet: Sequence[Setting]
    pairing: Sequence[Setting]


LAYOUT = Layout(
    [each for each in _accepted(*SETTING_UP) if each.common],
    by_topic([each for each in _accepted(*SETTING_UP, Of.PRINTING) if not each.common]),
    [*_accepted(Of.HANDOUT), *(each for each in _accepted(Of.PRINTING) if each.common)],
    _accepted(Of.PAIRING),
)


class Form(NamedTuple):
    """The form as it should stand for a submission. Until the source is read, `sections` is empty."""

    sent: Submission
    kind: Kind
    sections: Sequence[Section] = ()

    @property
    def under_way(self) -> bool:
        return self.kind in ("workbook", "trf", "kit")

    @property
    def handouts(self) -> list[str]:
        unknown = self.under_way and not self.sections
        fitting = list(HANDOUTS) if unknown else offered(*self.sections or [Section("", self._rules(), ())])
        return [ANNOUNCEMENT] * bool(self.sent.before) + fitting

    @property
    def handout(self) -> str:
        is_book = self.kind == "count" and re.search("[0-9] *[-–]", str(self.sent.source))
        wanted = self.sent.handout or ("table" if is_book else "pack")
        return wanted if wanted in self.handouts else "pack"

    @property
    def fields(self) -> list[str]:
        """The options that apply. Any other is hidden, and its value has no effect."""
        return [*self._for_the_event(), *self._for_the_sheets(), *self._for_pairing()]

    def values(self, fields: Sequence[str]) -> dict[str, str]:
        """What was sent for these fields, less any choice that is no longer on offer."""
        values = {name: value for name, value in self.sent.options.items() if name in fields}
        for name in values.keys() & ("system", "by"):
            if values[name] in ACCEPTED[name].kind.choices and values[name] not in self.choices(name):
                del values[name]
        return values

    def reading_values(self) -> dict[str, str]:
        typed = {"encoding": "utf-8"} if self.sent.file is None else {}
        return self.values(self._for_the_event()) | typed

    def choices(self, name: str) -> dict[str, str]:
        """Labels by value. The empty value comes first, and leaves the option out."""
        kind = ACCEPTED[name].kind
        labels = dict(kind.choices)
        if name == "system" and self.under_way:
            open_to_doubt = systems.systems_where(lambda each: each.round_by_round)
            return {"": "As the file says"} | {str(each): labels[each] for each in open_to_doubt}
        if (name == "paper" and self.kind == "workbook") or (name == "language" and self.kind in _WORKBOOKS):
            return {"": "As the workbook says"} | labels
        if name == "system" and self.kind == "teams":
            return {"": labels[systems.TWO_TEAMS]}
        if name == "by" and self.handout in HANDOUTS:
            labels = {each: labels[each] for each in HANDOUTS[self.handout].orders or labels}
        return {"": labels.pop(next(iter(labels))) if kind.first_is_default else "Default"} | labels

    def _is_offered(self, setting: Setting) -> bool:
        """Whether the kind of source leaves it open. A workbook holds its own settings."""
        if self.kind == "workbook":
            return setting.with_pair
        if self.kind == "trf":
            return setting.with_trf or setting.of in (Of.EVENT, Of.DATES) or setting.changes is Changes.FREELY
        return not setting.sources or self.kind in setting.sources

    def _rules(self) -> Rules:
        """The rules that the form asks for, less what is mistyped or does not go with the system."""
        rules = Rules(systems.TWO_TEAMS) if self.kind == "teams" else Rules()
        for setting in filter(self._is_offered, _accepted(Of.SECTION)):
            if setting.fits(rules.traits):
                with suppress(TablegenError):
                    rules = with_values(rules, parse(self.values([setting.name])).fields(Of.SECTION))
        return rules

    def _possible_rules(self) -> list[Rules]:
        if self.sections:
            return [section.rules for section in self.sections]
        return [Rules(each.system) for each in systems.RECORDS] if self.under_way else [self._rules()]

    def _for_the_event(self) -> list[str]:
        possible = self._possible_rules() if self.under_way else [self._rules()]

        def has_effect(setting: Setting) -> bool:
            if setting.of is Of.SECTION:
                return any(applies(setting, rules) for rules in possible)
            needs_more = setting.needs and setting.needs.option not in self.sent.options
            return not needs_more and any(setting.fits(rules.traits) for rules in possible)

        return [each.name for each in _accepted(*SETTING_UP) if self._is_offered(each) and has_effect(each)]

    def _for_the_sheets(self) -> list[str]:
        own = HANDOUTS[self.handout].options if self.handout in HANDOUTS else ()
        sections = [Section("", rules, ()) for rules in self._possible_rules()]
        names = [name for name in own if not all(misfit(name, self.handout, each) for each in sections)]
        return [*names, *(setting.name for setting in _accepted(Of.PRINTING))]

    def _for_pairing(self) -> list[str]:
        if not self.under_way:
            return []
        can_redo = any(map(can_pair_again, self.sections))
        return [each.name for each in _accepted(Of.PAIRING) if each.name != "redo" or can_redo]


def can_pair_again(section: Section) -> bool:
    """A Swiss can pair its latest round again. A table or a bracket is made again only before play."""
    traits = section.traits
    return traits.pairs_by_score or (not traits.paired_by_hand and not section.last_result_round)
