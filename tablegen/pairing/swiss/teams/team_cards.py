"""What the pairing rules need to know about each team (C.04.6, article 1)."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tablegen.event import Colour
from tablegen.event.swiss_rules import VirtualPoints, virtual_points_in
from tablegen.pairing.swiss.cards import colour_difference
from tablegen.pairing.swiss.teams.history import NoMatch, PlayedMatch, Reason, TeamHistory, TeamRules
from tablegen.systems.choices import Preferences


class TeamCard(NamedTuple):
    """A team before a round. `colours` and `opponents` are of the matches that it has played."""

    id: int
    number: int
    score: float  # The primary score with any virtual points. It makes the score groups.
    primary: float
    secondary: float
    colours: tuple[Colour, ...]
    opponents: tuple[int, ...]
    preference: Colour | None
    strong: bool  # Only a type B preference can be.
    floated: bool  # 1.5: in the previous round it played a team with another score.
    may_have_bye: bool

    @property
    def colour_difference(self) -> int:
        return colour_difference(self.colours)


def team_cards(
    teams: Collection[TeamHistory], round: int, rules: TeamRules, virtual: Collection[VirtualPoints] = ()
) -> dict[int, TeamCard]:
    """Every team's card before this round, by id. Entries for this round and later ones are ignored."""

    def points(team: TeamHistory, before: int, of_games: bool) -> float:
        total = sum(each.game_points if of_games else each.match_points for each in team.rounds[: before - 1])
        if of_games == rules.by_game_points and team.adjusted_in is not None and team.adjusted_in < before:
            total += team.adjustment
        return _rounded(total)

    def scores(before: int) -> dict[int, float]:
        extra = virtual_points_in(before, virtual)
        return {
            team.id: _rounded(points(team, before, rules.by_game_points) + extra.get(team.number, 0))
            for team in teams
        }

    now, previous = scores(round), scores(max(round - 1, 1))
    cards = {}
    for team in teams:
        rounds = team.rounds[: round - 1]
        if len(rounds) < round - 1:
            raise ValueError(f"Team {team.id} needs an entry for each of the rounds before round {round}.")
        played = [each for each in rounds if isinstance(each, PlayedMatch)]
        colours = tuple(match.colour for match in played)
        latest = rounds[-1] if rounds else None
        cards[team.id] = TeamCard(
            team.id,
            team.number,
            now[team.id],
            points(team, round, rules.by_game_points),
            points(team, round, not rules.by_game_points),
            colours,
            tuple(match.opponent for match in played),
            *preference(colours, rules.preferences, last_round=rules.is_among_last(1, round)),
            floated=isinstance(latest, PlayedMatch) and previous[team.id] != previous[latest.opponent],
            # [C2]: no second bye, and none after a win without playing.
            may_have_bye=team.may_have_bye
            and all(each.reason is Reason.OTHER for each in rounds if isinstance(each, NoMatch)),
        )
    return cards


def preference(
    colours: Sequence[Colour], kind: Preferences, *, last_round: bool
) -> tuple[Colour | None, bool]:
    """1.7: the colour that a team prefers after these, if any, and whether the preference is strong."""
    if kind is Preferences.NONE or not colours:
        return None, False
    difference, alternating = colour_difference(colours), colours[-1].other
    levelling = alternating if not difference else Colour.WHITE if difference < 0 else Colour.BLACK
    repeated = len(colours) > 1 and colours[-1] is colours[-2]
    if abs(difference) > 1 or (repeated and levelling is alternating):
        return levelling, kind is Preferences.TYPE_B
    if kind is Preferences.TYPE_B and (difference or not last_round):
        return levelling, False
    return None, False


def _rounded(score: float) -> float:
    """So that equal scores are equal on any scale."""
    return round(score, 6)
