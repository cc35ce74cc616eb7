"""The one validation: it judges an event against what it was, whoever made the changes and however."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablegen.edits import (
    check_games,
    check_people,
    check_players,
    check_rulings,
    check_settings,
    consequences,
    people,
    reentries,
)
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import Finding, Notes, Pointer
from tablegen.event import Event, Section
from tablegen.event.line_ups import with_match_scores
from tablegen.event.two_games import with_both_games

# Each looks at the change to one section. A new rule is one more function here.
_CHECKS = (
    check_settings.settings,
    check_people.roles,
    reentries.reentries,
    check_people.corrected_ratings,
    check_games.bookings,
    check_games.two_games,
    check_games.split_matches,
    check_games.altered_results,
    check_games.match_scores,
    check_games.missing_games,
    check_rulings.split_scores,
    check_rulings.rulings_on_players,
    check_rulings.bye_points,
)


class Judged(NamedTuple):
    """The `event` with all that follows from its `changes`, and what was found in them."""

    event: Event
    findings: list[Finding]
    changes: list[SectionChange]


def validate(
    before: Sequence[Section | None],
    after: Event,
    pointer: Pointer = lambda section, subject: "",
    *,
    same_person: bool = False,
) -> Judged:
    """Judge each section against what it was `before`, or on its own where that is not known.

    With `same_person`, a name typed over another is taken for the same person's, however unlike.
    """
    found: list[Finding] = []
    notes = [Notes(found, position, pointer) for position in range(len(after.sections))]
    if after.of_teams:
        from tablegen.edits import check_line_ups, squad_people

        scored = [with_match_scores(each) for each in after.sections]
        after = replace(after, sections=squad_people.sorted_out(before, scored, notes, same_person))
    changes = [SectionChange(*each) for each in zip(before, after.sections, notes, strict=True)]
    check_players.missing_players(changes)
    for change in changes:
        for check in _CHECKS:
            check(change)
    check_players.size(changes)
    if after.of_teams:
        check_line_ups.line_ups(changes, after)
    busy = {side for game in after.extra_games for side in game.sides}
    sections = people.sorted_out(
        changes, [with_both_games(consequences.completed(each)) for each in changes], busy, same_person
    )
    sections = tuple(map(reentries.completed, changes, sections))
    sections = tuple(map(check_players.in_two_teams, changes, sections))
    check_players.changed_names(changes, sections)
    completed = replace(after, sections=sections)
    check_settings.players_kept_apart(changes, completed)
    return Judged(completed, found, changes)
