"""Making a series of edits to an event."""

from collections.abc import Iterable
from typing import Protocol

from tablegen.director.step import Step
from tablegen.edits.findings import Weight
from tablegen.edits.validation import validate
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Event


class Edit(Protocol):
    def apply(self, event: Event) -> Step[Event]:
        """The changed event, and a sentence that says what was done. It is for `validate` to judge.

        Raises ValueError, worded for the director, if the edit cannot be made at all.
        """


def apply(event: Event, edits: Iterable[Edit], *, accept: bool = False) -> Step[Event]:
    """Make the edits in turn, and judge the outcome. Raises TablegenError with every mistake.

    What looks like an accident is a mistake too, unless the director has said to `accept` it. Accepting
    a new name on its own says that it is the same person's; among other edits that might not be meant.
    """
    after, edits = event, list(edits)
    notices: list[str] = []
    mistakes: list[Mistake] = []
    for number, edit in enumerate(edits, 1):
        try:
            step = edit.apply(after)
        except (ValueError, TablegenError) as error:
            mistakes.append(Mistake(str(error), f"Edit {number}"))
        else:
            after = step.after
            notices += step.notices
    refuse(mistakes)  # The outcome of the other edits alone is not what was asked for.
    judged = validate(event.sections, after, same_person=accept and len(edits) == 1)
    for finding in judged.findings:
        place = after.sections[finding.section].name
        if finding.weight is Weight.MISTAKE:
            mistakes.append(Mistake(f"{finding.problem} {finding.remedy}".strip(), place))
        elif finding.weight is Weight.DOUBT and not accept:
            message = f"{finding.problem} {finding.remedy} If it is meant, accept the change."
            mistakes.append(Mistake(message, place, "accept"))
        else:
            notices.append(str(Mistake(finding.problem, place)))
    refuse(mistakes)
    return Step(judged.event, tuple(dict.fromkeys(notices)))
