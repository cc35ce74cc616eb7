"""What is wrong with a prize list beside its event, and what is worth a second look."""

import re
from collections.abc import Iterator

from tablegen.errors import Mistake
from tablegen.event import Event
from tablegen.event.naming import called
from tablegen.event.prizes import Prize
from tablegen.event.who import Given
from tablegen.scoring import groups
from tablegen.scoring.prizes import fund
from tablegen.scoring.team_scores import no_teams
from tablegen.text.names import folded
from tablegen.text.phrases import listed

_NAMES_A_GROUP = re.compile(
    r"\b(u ?\d{1,4}|under \d+|class [a-e]|unrated|teams?"
    r"|girls?|wom[ae]n|female|lad(y|ies)|juniors?|seniors?|veterans?|grad(e|ing)|upset|game)\b"
)


def mistakes(event: Event) -> list[Mistake]:
    """Each cell that could not be read, and each section, column or value that the event does not have."""
    rows = (*event.prizes.faulty, *event.prizes.prizes)
    found = [each for prize in rows for each in _mistakes(event, prize)]
    return [*event.prizes.mistakes, *found]


def _place(prize: Prize, field: str) -> str:
    return prize.places.get(field) or f'Prize "{prize.name}"'


def _mistakes(event: Event, prize: Prize) -> list[Mistake]:
    found = []
    sections = [each for each in event.sections if folded(prize.section) in ("", folded(each.name))]
    if not sections:
        names = ", ".join(event.section_names)
        remedy = f"Use one of {names}, or leave it empty for all." if names else "Leave it empty."
        found.append(Mistake(f'There is no section "{prize.section}". {remedy}', _place(prize, "section")))
    if all(section.blank for section in event.sections):
        return found
    problems = [f"{each} Mend it, or delete the prize." for each in groups.problems(prize.who, event.players)]
    if prize.who.given is Given.TO_TEAMS and sections and not sections[0].traits.teams:
        if all(section.traits.eliminates for section in sections):
            problems.append("A knock-out has no team scores. Delete the prize.")
        elif problem := no_teams(sections):
            problems.append(problem)
    return found + [Mistake(problem, _place(prize, "who")) for problem in problems]


def _given_twice(event: Event) -> Iterator[str]:
    """Two amounts under one name, as when a section is named only above its prizes or beside the first."""
    for section in event.sections if event.sections[1:] else ():
        earlier: dict[object, Prize] = {}
        for prize in fund.advertised(event, section):
            first = earlier.setdefault((folded(prize.name), prize.who.group), prize)
            if first.cents and prize.cents not in (0, first.cents) and not (first.section and prize.section):
                yield (
                    f'{_place(prize, "section")}: "{prize.name}" is given twice in a section, since a prize'
                    " with no Section is given in them all. Fill that in on each row."
                )


def doubts(event: Event) -> list[str]:
    """Prizes that may go to others than were meant, and players whose cell keeps them out of a prize."""
    found = list(_given_twice(event))
    of_everybody = " ".join(folded(each.name) for each in event.sections) + " teams" * event.of_teams
    for prize in event.prizes.prizes:
        named = _NAMES_A_GROUP.search(folded(prize.name))
        if named and not prize.who.text and named[0] not in of_everybody:
            found.append(
                f'{_place(prize, "who")}: "{prize.name}" goes by place to anybody, since Who is empty.'
                ' Fill that in, with "special" if you choose the winner.'
            )
        if unclear := groups.unclear(prize.who, event.players):
            names = listed(dict.fromkeys(called(player) for player, _ in unclear))
            found.append(f"Left out of {prize.who.text}: {names}, whose {unclear[0][1]} does not settle it.")
    return list(dict.fromkeys(found))
