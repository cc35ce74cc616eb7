"""The knock-out bracket, worked out from the seeds and the results so far.

Seeds stand in the standard order (OEIS A208569), so that the byes go to the top seeds and seeds 1 and 2
can meet only in the final.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from tablegen.caches import cached_for_the_job
from tablegen.event import Bye, ByeKind, Game, MatchKind, MatchLength, Rules, Section
from tablegen.event.absence import absentees
from tablegen.event.substitutes import holder, replaced, shared_seats
from tablegen.pairing.match import Match, announced_length, earned_results, matches
from tablegen.text import say
from tablegen.text.messages import grouped

ONE_GAME = MatchLength(MatchKind.BEST_OF, 1)


class TieSide(NamedTuple):
    """One side of a tie: a player's id, or nobody, or somebody who is `awaited`.

    `source` is the number of the match that the player comes from.
    """

    player: int | None = None
    source: int | None = None
    awaited: bool = False


class Tie(NamedTuple):
    """A place in the tree. One that holds a first-stage bye has no `number` and no `board`.

    `match` is there once both players are known, with the games that are certainly needed.
    """

    stage: int
    number: int | None
    board: int | None
    lines: tuple[TieSide, TieSide]
    winner: TieSide
    match: Match | None = None
    for_third: bool = False

    @property
    def loser(self) -> TieSide:
        if (winner := self.winner).player is None:
            return winner
        return TieSide(next(line.player for line in self.lines if line.player != winner.player), self.number)

    @property
    def games(self) -> tuple[Game, ...]:
        return self.match.games if self.match else ()

    @property
    def byes(self) -> tuple[Bye, ...]:
        """The bye of a player who goes through for want of an opponent, if there is one."""
        player = None if self.match else self.winner.player
        return () if player is None else (Bye(self.stage, player, ByeKind.PAIRING),)


class Bracket(NamedTuple):
    """The ties of each stage from the top down, and the match for third place if there is one."""

    stages: tuple[tuple[Tie, ...], ...]
    third_place: Tie | None = None

    @property
    def final(self) -> Tie:
        return self.stages[-1][0]

    @property
    def ties(self) -> list[Tie]:
        ties = [tie for stage in self.stages for tie in stage]
        return [*ties, self.third_place] if self.third_place else ties


def stage_count(players: int) -> int:
    return max(players - 1, 1).bit_length()


def stages_of(section: Section) -> int:
    """The stages that the section's draw has. A substitute takes no line of their own in it."""
    return stage_count(sum(not each.substitute_for for each in section.players))


def seed_order(players: int) -> list[int]:
    """The seeds from the top of the bracket down. Those above `players` are byes."""
    order = [1]
    for _ in range(stage_count(players)):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def stage_name(stage: int, stages: int, *, one_match: bool = False) -> str:
    """Such as "Semi-finals", or for `one_match` of that stage "Semi-final"."""
    left = stages - stage
    if left > 2:
        return say("Round of {players}", players=grouped(2 ** (left + 1)))
    if one_match:
        return (say("Final"), say("Semi-final"), say("Quarter-final"))[left]
    return (say("Final"), say("Semi-finals"), say("Quarter-finals"))[left]


def match_length(rules: Rules, stage: int) -> MatchLength:
    """The length of a stage's matches.

    Somebody has to go through, so a fixed number of games is played as the best of that number.
    """
    length = announced_length(rules, stage) or ONE_GAME
    return length._replace(kind=MatchKind.BEST_OF) if length.kind is MatchKind.GAMES else length


def bracket(section: Section) -> Bracket:
    """The tree as the results decide it. Games that are already paired keep their colours and boards."""
    return _bracket(section, section.others_boards)


@cached_for_the_job(4)  # Several sheets of one job ask for it.
def _bracket(section: Section, others_boards: frozenset[int]) -> Bracket:
    """The boards are part of the cache's key, because sections compare equal without them."""
    seeds = [player.id for player in section.players if player.number and not player.substitute_for]
    lines = [TieSide(seeds[seed - 1] if seed <= len(seeds) else None) for seed in seed_order(len(seeds))]
    draw = _Draw(section)
    stages: list[tuple[Tie, ...]] = []
    while len(lines) > 2:
        stages.append(draw.stage(len(stages) + 1, lines))
        lines = [tie.winner for tie in stages[-1]]
    if section.rules.third_place and len(seeds) >= 4:
        lines += [tie.loser for tie in stages[-1]]
    final, *third = draw.stage(len(stages) + 1, lines)
    return Bracket((*stages, (final,)), third[0]._replace(for_third=True) if third else None)


def stray_results(section: Section, tree: Bracket) -> list[Game]:
    """Games with a result between players who do not meet there, as after an early winner was changed.

    The forfeits of a player who had withdrawn are not among them: they follow from the withdrawal.
    """
    meetings = {(tie.stage, tie.match.pair) for tie in tree.ties if tie.match}
    return [game for game in earned_results(section) if (game.round, game.pair) not in meetings]


class _Draw:
    """Makes the ties stage by stage, counting match numbers and the colours that players have had."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.paired: dict[tuple[int, frozenset[int | None]], Match] = {
            (match.round, match.pair): match for match in matches(section.games, section.rules)
        }
        self.seats = shared_seats(section)
        self.has_leavers = any(player.withdrawn_after is not None for player in section.players)
        self.numbers = count(1)
        self.colours: dict[int, list[int]] = defaultdict(list)  # 1 for White, -1 for Black.

    def stage(self, stage: int, lines: Sequence[TieSide]) -> tuple[Tie, ...]:
        absent = absentees(self.section, stage) if self.has_leavers else frozenset()
        length = match_length(self.section.rules, stage)
        if self.seats:
            lines = [
                each._replace(player=each.player and self._playing(each.player, stage)) for each in lines
            ]
            absent -= replaced(self.section)
        pairs = list(zip(lines[::2], lines[1::2], strict=True))
        paired = [self.paired.get((stage, frozenset((top.player, bottom.player)))) for top, bottom in pairs]
        free = self.section.free_boards({match.board for match in paired if match})
        ties = []
        for (top, bottom), match in zip(pairs, paired, strict=True):
            number = board = None
            if stage > 1 or bottom.player is not None:
                number, board = next(self.numbers), (match.board if match else None) or next(free)
            if top.player is not None and bottom.player is not None:
                games = (
                    match.games if match else [Game(stage, board, *self._seated(top.player, bottom.player))]
                )
                on_boards = tuple(game if game.board else game._replace(board=board) for game in games)
                match = Match(on_boards, length).continued(absent)
                self._note_colours(match)
                state = match.state()
                winner = TieSide(state.winner, number, not state.over)
            elif top.awaited or bottom.awaited:
                winner = TieSide(None, number, True)
            else:
                winner = TieSide(bottom.player if top.player is None else top.player, number)
            ties.append(Tie(stage, number, board, (top, bottom), winner, match))
        return tuple(ties)

    def _playing(self, player: int, stage: int) -> int:
        """Who plays for a seat in a stage: whoever its games name, or else its holder."""
        named = {side for game in self.section.games_in(stage) for side in game.sides}
        own = (each.id for each in self.seats.get(player, ()) if each.id in named)
        return next(own, holder(self.seats, player, stage))

    def _seated(self, one: int, other: int) -> tuple[int, int]:
        """White and Black for a new match.

        White goes to whoever has had it less, then to whoever last had Black, then to the higher seed.
        """

        def claim(player: int) -> tuple[int, int, int]:
            colours = self.colours[player]
            return sum(colours), sum(colours[-1:]), self.section.by_id[player].number

        return (one, other) if claim(one) < claim(other) else (other, one)

    def _note_colours(self, match: Match) -> None:
        for game in match.games:
            if game.played:
                self.colours[game.white].append(1)
                self.colours[game.black].append(-1)
