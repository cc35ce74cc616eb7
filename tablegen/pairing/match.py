"""A match: the games that two players play against each other in one round.

A game is worth 1, ½ or 0 towards its match, whatever scale the standings use. A forfeit loses one game;
a player who has withdrawn forfeits every game that is left, which is a walkover.
"""

import re
from collections.abc import Collection, Iterable
from itertools import count, islice
from typing import NamedTuple

from tablegen.errors import Mistake
from tablegen.event import Game, MatchKind, MatchLength, Rules, Section
from tablegen.event.absence import forfeit, forfeit_due
from tablegen.event.pairings import pairings_of
from tablegen.event.results import WORTH_A_WIN

LONGEST = 48

_SPELLINGS = {
    MatchKind.BEST_OF: r"(?:best ?of|bo) ?([0-9]{1,9})(?: games?)?",
    MatchKind.WINS: r"([0-9]{1,9}) ?wins?(?: needed)?|(?:first to|wins needed) ([0-9]{1,9})(?: wins?)?",
    MatchKind.GAMES: r"([0-9]{1,9})(?: ?games?)?",
}


def parse_length(text: str) -> MatchLength:
    """Read "best of 4", "2 games" or "2 wins". Anything else is a ValueError that says what to type."""
    words = " ".join(re.sub(r"(?<=[a-z0-9])-", " ", text.casefold()).split())
    for kind, spelling in _SPELLINGS.items():
        if found := re.fullmatch(spelling, words):
            games = int(next(filter(None, found.groups())))
            if not 1 <= games <= LONGEST:
                raise ValueError(f'"{text}" is not a match length. Use a number from 1 to {LONGEST}.')
            return MatchLength(kind, games)
    raise ValueError(f'"{text}" is not a match length. Use "2 games", "best of 4" or "2 wins".')


def written_length(length: MatchLength) -> str:
    """The length as `parse_length` reads it."""
    if length.kind is MatchKind.BEST_OF:
        return f"best of {length.games}"
    noun = "win" if length.kind is MatchKind.WINS else "game"
    return f"{length.games} {noun}{'' if length.games == 1 else 's'}"


def length_mistakes(rules: Rules) -> list[Mistake]:
    return [
        Mistake(
            f"A match cannot be {written_length(length)}. Use a number from 1 to {LONGEST}.",
            option="wins-needed" if length.kind is MatchKind.WINS else "best-of",
        )
        for length in rules.match_lengths
        if not 1 <= length.games <= LONGEST
    ]


class MatchState(NamedTuple):
    """How a match stands.

    `score` is the points of the first and second player, or their wins where draws do not count.

    `needed` is how many more results it takes at the very least. When that is 0 the match is over, and has
    no `winner` only if it ended level or both players forfeited it.
    """

    score: tuple[float, float]
    needed: int
    winner: int | None = None
    by_sudden_death: bool = False

    @property
    def over(self) -> bool:
        return not self.needed


class Match(NamedTuple):
    """The games of one pairing, in the order of their legs, and the `length` to which it is played."""

    games: tuple[Game, ...]
    length: MatchLength

    @property
    def round(self) -> int:
        return self.games[0].round

    @property
    def board(self) -> int | None:
        return self.games[0].board

    @property
    def sides(self) -> tuple[int, int]:
        """White and Black of the first game."""
        return self.games[0].sides

    @property
    def pair(self) -> frozenset[int]:
        return self.games[0].pair

    @property
    def sudden_death_leg(self) -> int | None:
        """The game that is played if the match ends level: White has more time, and must win."""
        return self.length.games + 1 if self.length.kind is MatchKind.BEST_OF else None

    @property
    def last_leg(self) -> int | None:
        """The last game that it can come to. A race for wins has none."""
        return None if self.length.kind is MatchKind.WINS else self.sudden_death_leg or self.length.games

    @property
    def surplus(self) -> list[Game]:
        """Games that have a result although the match is not that long."""
        last = self.last_leg
        return [game for game in self.games if game.result and game.leg > last] if last else []

    @property
    def walkover(self) -> bool:
        """Whether it has results, and all of them are forfeits."""
        results = [game.result for game in self.games if game.result]
        return bool(results) and not any(result.played for result in results)

    def state(self) -> MatchState:
        if self.length.kind is MatchKind.WINS:
            return self._race()
        regular = [game for game in self.games if game.result and game.leg <= self.length.games]
        first, second = score = self._score(regular)
        left, lead = self.length.games - len(regular), abs(first - second)
        leader = self.sides[second > first] if lead else None
        if self.length.kind is MatchKind.GAMES:
            return MatchState(score, left, None if left else leader)
        if lead > left:
            return MatchState(score, 0, leader)
        if left:
            return MatchState(score, int(left - lead) // 2 + 1)
        if regular[-1].result and regular[-1].result.scoreless:
            return MatchState(score, 0)
        return self._sudden_death(score)

    def continued(self, absent: Collection[int] = ()) -> "Match":
        """The match with the games that it certainly still needs, and without those that it cannot reach.

        The ids in `absent` forfeit all their open games. Every result stays as it is.
        """
        match = self._with_open_games()
        while absent and not self.pair.isdisjoint(absent) and not match.state().over:
            game = next(game for game in match.games if game.pending)
            forfeited = game._replace(result=forfeit(game, absent))
            games = tuple(forfeited if each is game else each for each in match.games)
            match = Match(games, self.length)._with_open_games()
        return match

    def next_game(self, leg: int) -> Game:
        """An unplayed game whose colours alternate with those of the nearest game before it."""
        known = max(
            (game for game in self.games if game.leg < leg), key=lambda game: game.leg, default=self.games[0]
        )
        white, black = (known.black, known.white) if (leg - known.leg) % 2 else (known.white, known.black)
        return Game(known.round, known.board, white, black, leg=leg, length=known.length, rated=known.rated)

    def _score(self, games: Iterable[Game]) -> tuple[float, float]:
        first = second = 0.0
        for game in games:
            ours, theirs = game.outcomes if game.white == self.games[0].white else game.outcomes[::-1]
            first, second = first + ours.share, second + theirs.share
        return first, second

    def _race(self) -> MatchState:
        wins = dict.fromkeys(self.sides, 0.0)
        score = (0.0, 0.0)
        for game in self.games:
            for player, outcome in zip(game.sides, game.outcomes, strict=False):
                wins[player] += outcome in WORTH_A_WIN
            first, second = score = wins[self.sides[0]], wins[self.sides[1]]
            if max(score) >= self.length.games and first != second:
                return MatchState(score, 0, self.sides[second > first])
        results = [game.result for game in self.games if game.result]
        if len(results) >= self.length.games and results[-1].scoreless:
            return MatchState(score, 0)
        return MatchState(score, max(1, self.length.games - int(max(score))))

    def _sudden_death(self, score: tuple[float, float]) -> MatchState:
        game = next((game for game in self.games if game.leg == self.sudden_death_leg), None)
        if game is None or game.result is None:
            return MatchState(score, 1)
        if game.result.scoreless:
            return MatchState(score, 0)
        return MatchState(score, 0, game.white if game.outcomes[0] in WORTH_A_WIN else game.black, True)

    def _with_open_games(self) -> "Match":
        needed = self.state().needed
        has_no_gap = self.games[-1].leg == len(self.games)
        if needed == len([game for game in self.games if not game.result]) and (has_no_gap or not needed):
            return self
        known = {game.leg: game for game in self.games}
        legs = {game.leg for game in self.games if game.result}
        due = list(islice((leg for leg in count(1) if leg not in legs), needed))
        if needed:  # Games typed ahead stay while the match may still come to them.
            legs |= {leg for leg in known if not self.last_leg or leg <= self.length.games}
        games = (known.get(leg) or self.next_game(leg) for leg in sorted({*legs, *due}))
        return Match(tuple(games), self.length)


def earned_results(section: Section) -> list[Game]:
    """The games that have a result, apart from the forfeits that simply follow from a withdrawal."""
    return [game for game in section.games if game.result and game.result != forfeit_due(section, game)]


def announced_length(rules: Rules, round: int) -> MatchLength | None:
    return rules.match_lengths[:round][-1] if rules.match_lengths else None


def matches(games: Iterable[Game], rules: Rules) -> list[Match]:
    """Each pairing among the games as a match.

    A match has the first length that one of its games gives, or the rules', or just the games there.
    Games with the same leg, as when they are typed without one, are counted on in the order given.
    """
    return [_match(pairing.games, rules) for pairing in pairings_of(games)]


def _match(games: tuple[Game, ...], rules: Rules) -> Match:
    own = [game.length for game in games if game.length]
    given = own[0] if own else announced_length(rules, games[0].round)
    if len(games) > 1:
        legs: dict[int, Game] = {}
        spare = count(max(game.leg for game in games) + 1)
        for game in games:
            leg = next(spare) if game.leg in legs else game.leg
            legs[leg] = game._replace(leg=leg)
        games = tuple(legs[leg] for leg in sorted(legs))
    return Match(games, given or MatchLength(MatchKind.GAMES, games[-1].leg))
