"""What "Pair and print" would do if it were pressed now."""

from dataclasses import replace
from typing import NamedTuple

from tablegen import director
from tablegen.director.step import Step
from tablegen.errors import TablegenError
from tablegen.event import Event, Section
from tablegen.event.absence import forfeit_due
from tablegen.event.progress import has_results, rounds_begun
from tablegen.text.phrases import counted, listed, rounds_named


class NextStep(NamedTuple):
    """Whether pairing is `due`, and a few words that say where the event stands."""

    due: bool
    words: str
    over: bool = False


def next_step(event: Event) -> NextStep:
    if ready := [each for each in event.sections if _awaits_its_next_round(each)]:
        rounds = {each.last_paired_round + 1 for each in ready}
        if len(ready) == len(event.sections) and len(rounds) == 1:
            return NextStep(True, f"Round {rounds.pop()} can be paired")
        return NextStep(True, f"{listed((each.name for each in ready), 2)} can be paired")
    if any(_would_change(event, each) for each in event.sections):
        advancing = any(each.traits.eliminates and each.last_result_round for each in event.sections)
        return NextStep(True, "More games can be paired" if advancing else "Changes wait to be paired")
    if owed := [(each, game.round) for each in event.sections for game in each.games if game.pending]:
        words = f"{counted(len(owed), 'result')} to come"
        if all(round < rounds_begun(section) for section, round in owed):
            words += f", in {rounds_named(sorted({round for _, round in owed}))}"
        return NextStep(False, words)
    if any(each.traits.paired_by_hand and not _has_all_rounds(each) for each in event.sections):
        has_begun = any(each.last_result_round for each in event.sections)
        return NextStep(False, "Add more games, or end the event" if has_begun else "Add the first games")
    return NextStep(False, "The event is over", over=True)


def mending(event: Event, section: Section) -> Step[Section] | None:
    """The section as pairing would leave it, unless it is a Swiss whose latest round has begun."""
    if section.traits.pairs_by_score and has_results(section, section.last_paired_round):
        return None
    step = director.pair(replace(event, sections=(section,)))
    return Step(step.after.sections[0], step.notices)


def _would_change(event: Event, section: Section) -> bool:
    try:
        step = mending(event, section)
    except TablegenError:
        return True  # The button then says what is in the way.
    return step is not None and step.after != section


def _has_all_rounds(section: Section) -> bool:
    return bool(section.rules.rounds) and section.last_paired_round >= section.round_count


def _awaits_its_next_round(section: Section) -> bool:
    posted = (game for game in section.games if game.round <= section.last_paired_round)
    owed = any(game.awaited and not forfeit_due(section, game) for game in posted)
    return section.traits.pairs_by_score and not owed and not _has_all_rounds(section)
