"""Whether a section's places are final, and the words for how far a player has got."""

from tablegen.event import Section
from tablegen.scoring.records import records
from tablegen.scoring.standings import standings
from tablegen.text import say


def is_over(section: Section) -> bool:
    """Whether the last round has been paired and no result is owed."""
    if not section.last_result_round or several_still_in(section):
        return False
    traits = section.traits
    if traits.round_by_round and not traits.eliminates and section.last_result_round != section.rules.rounds:
        return False
    if not any(game.pending for game in section.games):
        return True
    return all(line.outcome or not line.counts for lines in records(section).values() for line in lines)


def several_still_in(section: Section) -> bool:
    """Whether it is a knock-out that has no winner yet. All who are left in it then share first place."""
    return section.traits.eliminates and sum(each.place == 1 for each in standings(section)) > 1


def reached_words(place: int | None, still_in: bool = False) -> str:
    """How far the player in that place got in a knock-out."""
    if not place or place == 1:
        return say("Still in") if still_in else say("Winner")
    stages = {2: say("Final"), 3: say("Semi-final"), 4: say("Semi-final"), 5: say("Quarter-final")}
    return stages.get(place, say("Last {players}", players=2 * place - 2))
