"""What the tie-breaks are worked out from."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate, groupby
from operator import attrgetter

from tablegen.event import Outcome, Section
from tablegen.scoring.records import ScoreLine, records, total
from tablegen.scoring.scales import game_scale, ranking_scale, scale_of

REQUESTED_BYES = frozenset({Outcome.HALF_BYE, Outcome.ZERO_BYE})
VOLUNTARY = REQUESTED_BYES | {Outcome.FORFEIT_LOSS}


def _as_one(lines: list[ScoreLine]) -> ScoreLine:
    telling = max(lines, key=lambda line: (line.played, line.outcome not in VOLUNTARY))
    return telling._replace(points=total(lines))


class TiebreakInputs:
    """A section's players, by id, with the `lines` that count and are decided.

    A Swiss is taken as it stands after its latest round with a result, as if that were the last, so
    pairing the next round changes no tie-break. Teams' points are those that rank them, unless `of_games`
    says whether to take their game points or their match points.
    """

    def __init__(self, section: Section, of_games: bool | None = None) -> None:
        self.section = section
        self.scale = ranking_scale(section)
        self.swiss = section.traits.pairs_by_score
        self.records = records(section)
        if of_games is not None:
            self.scale = game_scale(section) if of_games else scale_of(section.rules)
            score = attrgetter("game_points" if of_games else "match_points")
            self.records = {
                team: tuple(line._replace(points=score(line)) for line in lines)
                for team, lines in self.records.items()
            }
        self.rounds = section.last_result_round if self.swiss else len(section.rounds)
        self.lines: Mapping[int, list[ScoreLine]] = {
            player: [line for line in lines if line.outcome and line.counts and line.round <= self.rounds]
            for player, lines in self.records.items()
        }
        self.score = {player: total(lines) for player, lines in self.lines.items()}

    @cached_property
    def in_match_points(self) -> "TiebreakInputs":
        return TiebreakInputs(self.section, of_games=False)

    @cached_property
    def in_game_points(self) -> "TiebreakInputs":
        return TiebreakInputs(self.section, of_games=True)

    @property
    def in_secondary_score(self) -> "TiebreakInputs":
        """With the score by which the teams are not ranked."""
        return self.in_match_points if self.section.rules.by_game_points else self.in_game_points

    @cached_property
    def meetings(self) -> Mapping[int, list[ScoreLine]]:
        """The `lines` for tie-breaks that go by opponents. A Swiss round of two games is one, with their sum.

        It was played if either game was, and forfeited only if both were (FIDE C.04.5).
        """
        if not self.swiss or self.section.rules.games == 1:
            return self.lines
        return {
            player: [_as_one(list(own)) for _, own in groupby(lines, lambda line: line.round)]
            for player, lines in self.lines.items()
        }

    def opponents(self, player: int) -> list[int]:
        """Those whom the player has met over the board."""
        return [line.opponent for line in self.meetings[player] if line.played and line.opponent is not None]

    @cached_property
    def fide_adjusted(self) -> Mapping[int, float]:
        """What a player is worth to opponents: in a Swiss, byes with no game after them count as draws.

        FIDE C.07, 16.3.
        """
        adjusted = dict(self.score)
        if self.swiss:
            for player, lines in self.records.items():
                for line in reversed(lines):
                    if line.round > self.rounds:
                        continue
                    if line.outcome not in VOLUNTARY:
                        break
                    if line.outcome is Outcome.ZERO_BYE:
                        adjusted[player] += self.scale.draw
        return adjusted

    @cached_property
    def us_adjusted(self) -> Mapping[int, float]:
        """What a player is worth to opponents: every unplayed round counts as a draw. US Chess 34E1."""
        return {
            player: sum(line.points if line.played else self.scale.draw for line in lines)
            for player, lines in self.lines.items()
        }

    @cached_property
    def progressive(self) -> Mapping[int, list[float]]:
        """Each player's running score after every round that has begun."""
        running = {}
        for player, lines in self.lines.items():
            earned = [0.0] * self.section.last_result_round
            for line in lines:
                if line.round <= len(earned):
                    earned[line.round - 1] += line.points
            running[player] = list(accumulate(earned))
        return running

    @cached_property
    def on_half_or_more(self) -> frozenset[int]:
        """Who has at least half the points that their finished games could have brought."""
        return frozenset(
            player
            for player, lines in self.lines.items()
            if 2 * self.score[player] >= self.scale.win * sum(line.opponent is not None for line in lines)
        )
