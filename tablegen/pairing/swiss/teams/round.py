"""Pairing a round of teams: the bye, the brackets from the top down, then colours (C.04.6, 3.3.2)."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tablegen.event import Colour
from tablegen.event.swiss_rules import VirtualPoints
from tablegen.pairing.swiss.apart import Groups, bye_takers, kept_apart
from tablegen.pairing.swiss.matching.graphs import (
    Graph,
    Matching,
    complete_graph,
    fellows_in,
    members,
    set_of,
    span,
    without,
)
from tablegen.pairing.swiss.teams.bracket import pair_bracket
from tablegen.pairing.swiss.teams.history import TeamHistory, TeamRules
from tablegen.pairing.swiss.teams.team_cards import TeamCard, team_cards
from tablegen.pairing.swiss.teams.team_colours import ColourRule, first_team_first, first_teams_colour
from tablegen.pairing.swiss.teams.upfloaters import Upfloaters


class TeamMatch(NamedTuple):
    """Two teams' ids, by their colour on board 1, and how the colours were decided."""

    white: int
    black: int
    colour_rule: ColourRule


class PairedTeams(NamedTuple):
    """A round's matches, and the id of the team that has the bye."""

    matches: tuple[TeamMatch, ...]
    bye: int | None


def pair_teams(
    teams: Collection[TeamHistory],
    present: Collection[int],
    round: int,
    rules: TeamRules,
    *,
    apart: Groups = (),
    virtual: Collection[VirtualPoints] = (),
) -> PairedTeams:
    """Pair the teams whose ids are `present`, or raise `NoPairingError`.

    `teams` must also have those that are absent or have withdrawn. Teams that share a group of ids in
    `apart` meet only if the round cannot be paired otherwise.
    """
    all_cards = team_cards(teams, round, rules, virtual)
    cards = sorted((all_cards[team] for team in present), key=lambda card: card.number)
    may_have_bye = set_of(team for team, card in enumerate(cards) if card.may_have_bye)
    may_meet, may_have_bye = kept_apart(_may_meet(cards, teams), may_have_bye, cards, apart)
    bye = _bye(cards, may_meet, may_have_bye)
    waiting = set_of(team for team, card in enumerate(cards) if card.id != bye)
    return PairedTeams(tuple(_matches(cards, may_meet, waiting, round, rules)), bye)


def bye_order(card: TeamCard) -> tuple[float, int, int]:
    """3.4: the lowest score first, then the most matches played, then the highest pairing number."""
    return card.score, -len(card.colours), -card.number


def _may_meet(cards: Sequence[TeamCard], teams: Collection[TeamHistory]) -> Graph:
    """[C1]: two teams meet once at most. Colours never keep them from meeting."""
    meetings = [(card.id, opponent) for card in cards for opponent in card.opponents]
    meetings += [(team.id, opponent) for team in teams for opponent in team.booked]
    return without(complete_graph(len(cards)), fellows_in(meetings, [card.id for card in cards]))


def _bye(cards: Sequence[TeamCard], may_meet: Graph, may_have_bye: int) -> int | None:
    """3.4: of the teams that may have the bye and leave the others pairable, the first in `bye_order`."""
    matching = Matching(may_meet, span(0, len(cards)))
    if not matching.single:
        return None
    return min((cards[team] for team in members(bye_takers(matching, may_have_bye))), key=bye_order).id


def _matches(
    cards: Sequence[TeamCard], may_meet: Graph, waiting: int, round: int, rules: TeamRules
) -> Iterator[TeamMatch]:
    """3.5 and 3.6: each score group from the top, with the upfloaters that it needs."""
    scores = sorted({card.score for card in cards}, reverse=True)
    groups = [set_of(team for team, card in enumerate(cards) if card.score == score) for score in scores]
    # [C7] and [C10] do not apply in the last two rounds.
    floaters = set_of(team for team, card in enumerate(cards) if card.floated)
    floaters = 0 if rules.is_among_last(2, round) else floaters
    for index in range(len(scores)):
        residents, *lower_groups = (group & waiting for group in groups[index:])
        if not residents:
            continue
        upfloaters = Upfloaters(may_meet, residents, lower_groups, floaters).best()
        waiting ^= residents | upfloaters
        for one, other in pair_bracket(cards, may_meet, residents, upfloaters, floaters):
            yield with_colours(cards[one], cards[other], rules)


def with_colours(one: TeamCard, other: TeamCard, rules: TeamRules) -> TeamMatch:
    """Article 4: the match between two teams that are to meet."""
    first, second = first_team_first(one, other, rules)
    colour, rule = first_teams_colour(first, second, rules)
    white, black = (first, second) if colour is Colour.WHITE else (second, first)
    return TeamMatch(white.id, black.id, rule)
