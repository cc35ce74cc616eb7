"""Who gets the full-point bye (28L)."""

from typing import NamedTuple

from tablegen.pairing.swiss.matching.graphs import Matching
from tablegen.pairing.swiss.uschess.field import BARS, RankedField
from tablegen.pairing.swiss.uschess.outcome import FullPointBye, Rule


class Claim(NamedTuple):
    """The bye goes to a player whose claim to play is the least: of those, to the lowest-ranked."""

    had_free_point: bool
    score: float
    half_point_bye: bool
    new: bool
    unrated: bool


def claim(field: RankedField, place: int) -> Claim:
    entrant = field.entrants[place]
    unrated = entrant.rating is None
    return Claim(
        entrant.had_free_point,
        field.scores[place],
        entrant.half_point_bye,
        unrated and entrant.new,
        unrated,
    )


def choose_bye(field: RankedField) -> tuple[int, dict[int, Rule]]:
    """The place of the player who has the bye, and the bar that ruled out each who stood before them.

    The bye goes as far up as it must to avoid a repeat. To keep other players apart it moves only among
    equal claims, so that no leader has it for the sake of two team-mates.
    """
    queue = sorted(field.places, key=lambda place: (claim(field, place), -place))
    ruled_out: dict[int, Rule] = {}
    if not field.shortfall(field.everybody ^ 1 << queue[0], 0):
        return queue[0], ruled_out
    for level in reversed(range(len(BARS))):
        spare = Matching(field.graphs[level], field.everybody).spare
        if possible := [place for place in queue if spare >> place & 1]:
            ruled_out |= dict.fromkeys(set(queue) - set(possible), BARS[level])
            queue = [place for place in possible if claim(field, place) == claim(field, possible[0])]
    return queue[0], ruled_out


def describe_bye(
    field: RankedField, bye: int, ruled_out: dict[int, Rule], *, for_colour: bool
) -> FullPointBye:
    """The bye, with the reason why it passed over each lower-ranked player."""
    rule, own = Rule.BYE_FOR_COLOUR if for_colour else Rule.BYE, claim(field, bye)

    def reason(place: int) -> Rule:
        other = claim(field, place)
        if other <= own:
            return ruled_out.get(place, rule)
        if other.had_free_point and not own.had_free_point:
            return Rule.NO_SECOND_FREE_POINT
        return Rule.HALF_POINT_BYE if other.half_point_bye and not own.half_point_bye else Rule.BYE

    below = tuple(
        (field.entrants[place].number, reason(place)) for place in reversed(field.places[bye + 1 :])
    )
    return FullPointBye(field.entrants[bye].number, rule, below, own.had_free_point)
