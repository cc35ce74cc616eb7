"""The engine for FIDE's Swiss for teams (C.04.6)."""

from collections.abc import Collection, Mapping, Sequence

from tablegen.director.swiss import kept_apart
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Colour, Game, Outcome, Section
from tablegen.event.line_ups import board_count
from tablegen.event.swiss_rules import VirtualPoints
from tablegen.pairing.swiss.cards import Card
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.teams.history import NoMatch, PlayedMatch, Reason, TeamHistory, TeamRules
from tablegen.pairing.swiss.teams.round import pair_teams
from tablegen.pairing.swiss.teams.team_cards import TeamCard, team_cards
from tablegen.scoring.records import ScoreLine, records
from tablegen.scoring.scales import scale_of
from tablegen.systems.choices import Preferences
from tablegen.text.remedies import option

EXPLANATION = "swiss.team_explanation"

_REASONS: Mapping[Outcome | None, Reason] = {
    Outcome.PAIRING_BYE: Reason.PAIRING_BYE,
    Outcome.FULL_BYE: Reason.FULL_BYE,
    Outcome.FORFEIT_WIN: Reason.FORFEIT_WIN,
}


def pair(
    section: Section, round: int, cards: Mapping[int, Card], present: Collection[int]
) -> tuple[Sequence[tuple[int, int]], int | None]:
    teams = [
        team._replace(booked=cards[team.id].opponents, may_have_bye=cards[team.id].may_have_bye)
        for team in histories(section, round)
    ]
    apart, virtual = kept_apart.groups(section, round), section.rules.virtual_points
    paired = pair_teams(teams, present, round, team_rules(section), apart=apart, virtual=virtual)
    return [(match.white, match.black) for match in paired.matches], paired.bye


def team_rules(section: Section) -> TeamRules:
    rules = section.rules
    return TeamRules(
        rules.rounds and section.round_count,
        rules.first_colour or Colour.WHITE,
        rules.colour_preferences or Preferences.TYPE_A,
        rules.by_game_points,
        not rules.one_score,
    )


def team_cards_before(section: Section, round: int) -> dict[int, TeamCard]:
    """Each team's scores, colours and preference as they stood when this round was paired, by id."""
    return team_cards(histories(section, round), round, team_rules(section), section.rules.virtual_points)


def histories(section: Section, round: int) -> list[TeamHistory]:
    """Every team with its rounds before this one."""
    lines = records(section)
    drawn = scale_of(section.rules).draw, board_count(section) / 2

    def entry(line: ScoreLine | None) -> PlayedMatch | NoMatch:
        if line is None:
            return NoMatch()
        # A postponed match is paired as a draw (C.04.2).
        points = drawn if line.postponed else (line.match_points, line.game_points)
        if line.opponent is not None and line.colour and (line.played or line.postponed):
            return PlayedMatch(line.opponent, line.colour, *points)
        return NoMatch(_REASONS.get(line.outcome, Reason.OTHER), *points)

    teams = []
    for team in section.players:
        by_round = {line.round: line for line in lines[team.id]}
        rounds = tuple(entry(by_round.get(earlier)) for earlier in range(1, round))
        teams.append(TeamHistory(team.id, team.number, rounds, (), team.adjustment, team.adjusted_in))
    return teams


def virtual_points(section: Section, starters: Sequence[int]) -> tuple[VirtualPoints, ...]:
    """The Baku method, in match points. It cannot be used where game points come first (C.04.7, 1.4.4)."""
    if section.rules.by_game_points:
        message = (
            "Baku acceleration is only for teams that are paired by match points."
            f" Leave out {option('accelerate')} or {option('by-game-points')}."
        )
        raise TablegenError(Mistake(message, option="accelerate"))
    from tablegen.director.swiss import dutch_engine

    return dutch_engine.virtual_points(section, starters)


def obstacle(cards: Sequence[Card]) -> str:
    """Why the teams cannot be paired. Colours never stop a match, so it is a repeat, or that and the bye."""
    teams = [TeamHistory(card.id, card.number, booked=card.opponents) for card in cards]
    try:
        pair_teams(teams, [card.id for card in cards], 1, TeamRules(None))
    except NoPairingError:
        return "a repeat"
    return "both a repeat and a bye for a team that has had one, or a win without playing"


def why_not_apart(section: Section, game: Game) -> str:
    return "No pairing of the round keeps all the teams apart."
