"""Each player's games from that player's side, with the points they earned."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tablegen.caches import cached_for_the_job
from tablegen.event import ByeKind, Colour, Outcome, Section
from tablegen.event.absence import forfeit_due
from tablegen.event.progress import counts_absences, has_results
from tablegen.event.results import PLAYED
from tablegen.event.substitutes import by_seat, replaced, shared_seats
from tablegen.event.two_games import bye_kinds
from tablegen.scoring.scales import awarded_game_points, points_of

_COLOURS = (Colour.WHITE, Colour.BLACK)


class ScoreLine(NamedTuple):
    """One player's side of a game, or a bye. While a result is owed, `outcome` is None and `points` 0.

    `points` is what the outcome is worth, but belongs in a total only if the line `counts`. It does not if
    either player is `annulled`, or for a bye in a round whose games all still wait for their results.
    A team has `game_points` and `match_points`, and its `points` are whichever it is ranked by.
    """

    round: int
    leg: int
    opponent: int | None
    colour: Colour | None
    outcome: Outcome | None
    points: float
    counts: bool = True
    game_points: float = 0.0
    postponed: bool = False
    match_points: float = 0.0

    @property
    def played(self) -> bool:
        """Whether the game took place over the board."""
        return self.outcome in PLAYED


def total(lines: Iterable[ScoreLine]) -> float:
    """The score from these lines, rounded so that equal scores compare equal on any scale."""
    return round(sum([line.points for line in lines if line.counts], 0.0), 6)


def annulled(section: Section) -> frozenset[int]:
    """Who left a round robin having played under half their games (FIDE General Regulations 6.6).

    Only games played over the board count as played. The games due come from the size of the field,
    because those that a player never reached may have been turned into free rounds. A player and their
    substitutes count as one.
    """
    leavers = _leavers(section)
    if not leavers:
        return frozenset()
    if seats := shared_seats(section):
        struck = annulled(by_seat(section))
        return struck | {player for player, holders in seats.items() if holders[0].id in struck}
    due = (sum(player.number > 0 for player in section.players) - 1) * section.rules.meetings
    played = Counter(side for game in section.games if game.played for side in game.sides)
    return frozenset(leaver for leaver in leavers if 2 * played[leaver] < due)


@cached_for_the_job(4)  # The standings and the sheets both ask for them.
def records(section: Section) -> Mapping[int, tuple[ScoreLine, ...]]:
    """Every player's lines by id, in round order.

    Whoever leaves a round robin from half way on forfeits the games of the later rounds, whether or not
    that has been written down yet. In a Swiss, a round that has begun without a player is a zero-point bye.
    """
    points = dict[Outcome | None, float](points_of(section.rules).items()) | {None: 0.0}
    struck = annulled(section)
    leavers = _leavers(section)
    lines: dict[int, list[ScoreLine]] = {player.id: [] for player in section.players}
    for number, games in enumerate(section.rounds, 1):
        waiting = bool(games) and not has_results(section, number)
        for _, player, kind in section.byes_in(number):
            counts = not waiting and player not in struck
            lines[player] += _bye_lines(section, number, kind, points, counts)
        for game in games:
            white, black, leg = game.white, game.black, game.leg
            counts = white not in struck and black not in struck
            result = game.result
            if not result and counts and leavers:
                result = forfeit_due(section, game)
            first, second = (None, None) if game.colourless else _COLOURS
            ours, theirs = result.outcomes if result else (None, None)
            home, away = (result and game.score) or (0.0, 0.0)
            late = not result and game.postponed and not (leavers and forfeit_due(section, game))
            lines[white].append(ScoreLine(number, leg, black, first, ours, points[ours], counts, home, late))
            lines[black].append(
                ScoreLine(number, leg, white, second, theirs, points[theirs], counts, away, late)
            )
        if section.traits.pairs_by_score and counts_absences(section, number):
            for own in lines.values():
                if not own or own[-1].round != number:
                    own += _bye_lines(section, number, ByeKind.ZERO, points, True)
    if section.traits.teams:
        awarded, by_games = awarded_game_points(section), section.rules.by_game_points
        lines = {team: [_of_team(line, awarded, by_games) for line in own] for team, own in lines.items()}
    return {player: tuple(own) for player, own in lines.items()}


def _of_team(line: ScoreLine, awarded: Mapping[Outcome, float], by_game_points: bool) -> ScoreLine:
    """The line with both scores. A match that has no score of its own brings what is `awarded`."""
    games = line.game_points or (awarded.get(line.outcome, 0.0) if line.outcome else 0.0)
    points = games if by_game_points else line.points
    return line._replace(points=points, game_points=games, match_points=line.points)


def _bye_lines(
    section: Section, round: int, kind: ByeKind, points: Mapping[Outcome | None, float], counts: bool
) -> list[ScoreLine]:
    """A line for each game that the bye stands for."""
    kinds = enumerate(bye_kinds(section.rules, kind), 1)
    return [ScoreLine(round, leg, None, None, its.outcome, points[its.outcome], counts) for leg, its in kinds]


def _leavers(section: Section) -> list[int]:
    """The ids of those who left a round robin, and have no substitute."""
    if not section.traits.all_play_all:
        return []
    gone = {player.id for player in section.players if player.withdrawn_after is not None and player.number}
    return sorted(gone - replaced(section))
