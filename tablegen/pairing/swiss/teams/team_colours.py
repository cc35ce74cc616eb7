"""Which team of a pair has White on board 1 (C.04.6, article 4)."""

from enum import StrEnum

from tablegen.event import Colour
from tablegen.pairing.swiss.cards import last_difference
from tablegen.pairing.swiss.teams.history import TeamRules
from tablegen.pairing.swiss.teams.team_cards import TeamCard


class ColourRule(StrEnum):
    """The rule that settled the colours. The values are its article."""

    LOT = "4.3.1"
    ONLY_PREFERENCE = "4.3.2"
    BOTH_GRANTED = "4.3.3"
    STRONG_PREFERENCE = "4.3.4"
    COLOUR_DIFFERENCE = "4.3.5"
    LAST_DIFFERENCE = "4.3.6"
    FIRST_TEAMS_PREFERENCE = "4.3.7"
    FIRST_TEAM_ALTERNATES = "4.3.8"
    OTHER_TEAM_ALTERNATES = "4.3.9"


def first_team_first(one: TeamCard, other: TeamCard, rules: TeamRules) -> tuple[TeamCard, TeamCard]:
    """4.2: order two teams by primary score, then secondary score if used, then pairing number."""

    def rank(card: TeamCard) -> tuple[float, float, int]:
        return -card.primary, -card.secondary * rules.secondary_for_colours, card.number

    return (one, other) if rank(one) < rank(other) else (other, one)


def first_teams_colour(first: TeamCard, other: TeamCard, rules: TeamRules) -> tuple[Colour, ColourRule]:
    """4.3: the colour that the first team gets, and the rule that gives it."""
    if not first.colours and not other.colours:
        return rules.first_colour if first.number % 2 else rules.first_colour.other, ColourRule.LOT
    return _by_preferences(first, other) or _by_history(first, other)


def _by_preferences(first: TeamCard, other: TeamCard) -> tuple[Colour, ColourRule] | None:
    ours, theirs = first.preference, other.preference
    if ours is None:
        return (theirs.other, ColourRule.ONLY_PREFERENCE) if theirs else None
    if ours is not theirs:
        return ours, ColourRule.BOTH_GRANTED if theirs else ColourRule.ONLY_PREFERENCE
    if first.strong != other.strong:
        return ours if first.strong else ours.other, ColourRule.STRONG_PREFERENCE
    return None


def _by_history(first: TeamCard, other: TeamCard) -> tuple[Colour, ColourRule]:
    if gap := first.colour_difference - other.colour_difference:
        return Colour.WHITE if gap < 0 else Colour.BLACK, ColourRule.COLOUR_DIFFERENCE
    if games_ago := last_difference(first.colours, other.colours):
        return other.colours[-games_ago], ColourRule.LAST_DIFFERENCE
    if first.preference:
        return first.preference, ColourRule.FIRST_TEAMS_PREFERENCE
    if first.colours:
        return first.colours[-1].other, ColourRule.FIRST_TEAM_ALTERNATES
    return other.colours[-1], ColourRule.OTHER_TEAM_ALTERNATES
