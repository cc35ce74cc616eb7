"""Colours for a rescheduled round robin: even in the end, and seldom the same three times running."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random

from tablegen.pairing.round_robin.even_colours import evened_out, unevenness
from tablegen.pairing.round_robin.fixture import Fixture

_CHOICES = 8
_LONGEST_CHAIN = 30
_WORST_DETOUR = 5
_CLASH = 4  # Faults of colour that two home matches at one venue count as.
_NOISE = 1.5
_PATIENCE = 12  # Passes without progress, before the search gives up.
_ALLOWANCE = 40_000  # Reversals weighed in all.


def recolour(
    fixtures: Sequence[Fixture], fresh: Collection[int], sharing: Sequence[Sequence[int]] = ()
) -> list[Fixture]:
    """Choose colours for the games whose indexes are `fresh`, and reverse others only where that helps.

    Two players who meet twice have White once each. In a league White is at home, and keeping apart
    the teams that are `sharing` a venue matters more than even colours.
    """
    colours = _Colours(fixtures, fresh, sharing)
    colours.alternate()
    colours.mend()
    games = [game.reversed() if colours.turned[at] else game for at, game in enumerate(fixtures)]
    single = all(len(meetings) == 1 for meetings in colours.together)
    return evened_out(games) if single and not sharing else games


def colour_faults(fixtures: Sequence[Fixture]) -> tuple[int, int]:
    """How far Whites and Blacks are from even, and how many runs of three a game still to be played ends."""
    colours = _Colours(fixtures, (), ())
    runs = sum(
        abs(sum(history[at - 2 : at + 1])) == 3 and not fixtures[colours.schedule[player][at]].fixed
        for player, history in colours.history.items()
        for at in range(2, len(history))
    )
    return unevenness(fixtures), runs


class _Colours:
    """Each player's colours in round order, as 1 for White and -1 for Black."""

    def __init__(
        self, games: Sequence[Fixture], fresh: Collection[int], sharing: Sequence[Sequence[int]]
    ) -> None:
        self.mates = {team: [mate for mate in teams if mate != team] for teams in sharing for team in teams}
        self.games = games
        self.fresh = fresh
        self.chance = Random(0).random
        self.allowance = _ALLOWANCE
        self.turned = [False] * len(games)
        self.in_order = sorted(range(len(games)), key=lambda index: games[index].round)
        self.history: dict[int, list[int]] = defaultdict(list)
        self.schedule: dict[int, list[int]] = defaultdict(list)
        self.places: list[list[tuple[int, int]]] = [[] for _ in games]
        meetings: dict[frozenset[int], list[int]] = defaultdict(list)
        for index in self.in_order:
            game = games[index]
            meetings[frozenset((game.white, game.black))].append(index)
            for player, colour in ((game.white, 1), (game.black, -1)):
                self.places[index].append((player, len(self.history[player])))
                self.history[player].append(colour)
                self.schedule[player].append(index)
        self.place_in = {
            (team, games[index].round): at
            for team in self.mates
            for at, index in enumerate(self.schedule[team])
        }
        self.surplus = {player: sum(colours) for player, colours in self.history.items()}
        self.together = [meetings[frozenset((game.white, game.black))] for game in games]
        self.open = [not any(games[index].fixed for index in each) for each in self.together]

    def alternate(self) -> None:
        """Give White in each fresh game to whoever has had Black for longer."""
        for index in self.in_order:
            if self.open[index] and index == self.together[index][0] and index in self.fresh:
                ours, theirs = (self._recent(player, at) for player, at in self.places[index])
                if ours > theirs:
                    self._turn(index)

    def mend(self) -> None:
        """Go over the players' faults for as long as that mends any, and the allowance lasts."""
        idle = 0
        while idle < _PATIENCE and self.allowance > 0:
            mended = [self._chain(player) for player in sorted(self.history) if self._at_fault(player)]
            idle = 0 if any(mended) else idle + 1

    def _chain(self, player: int) -> bool:
        """Reverse a game at fault, then one for the fault that this makes, and so on, if that pays."""
        chain: list[int] = []
        suspects = [player]
        total = 0
        while suspects and len(chain) < _LONGEST_CHAIN and total <= _WORST_DETOUR and self.allowance > 0:
            player = suspects.pop()
            choices = [index for index in self._at_fault(player) if self.together[index][0] not in chain]
            if not choices:
                continue
            self.allowance -= len(choices)
            harms = {index: self._harm(index) for index in choices}
            index = min(
                choices, key=lambda index: harms[index] + _NOISE * self.chance() - (index in self.fresh) / 2
            )
            self._turn(index)
            chain.append(self.together[index][0])
            total += harms[index]
            if total < 0:
                return True
            touched = [*(each for each, _ in self.places[index] if each != player), player]
            suspects += [*touched, *(mate for each in touched for mate in self.mates.get(each, ()))]
        for index in chain:
            self._turn(index)
        return False

    def _recent(self, player: int, at: int) -> list[int]:
        return [*self.history[player][max(0, at - 2) : at][::-1], 0, 0][:2]

    def _at_fault(self, player: int) -> list[int]:
        """Some of the games that could be reversed to end a clash or a run, or to even out the colours."""
        colours, surplus = self.history[player], self.surplus[player]
        runs = [at for at in range(len(colours) - 2) if colours[at] == colours[at + 1] == colours[at + 2]]
        places = (
            [at for at in range(len(colours)) if self._clashes(player, at)] if player in self.mates else []
        )
        places += [at + step for at in runs for step in range(3)]
        if abs(surplus) > 1:
            # Reversing a game between two of the other colour would make a run, so those come last.
            spare = [at for at, colour in enumerate(colours) if colour * surplus > 0]
            places += sorted(
                spare, key=lambda at: self.chance() + (sum(colours[max(0, at - 1) : at + 2]) * surplus < 0)
            )
        return [index for at in places if self.open[index := self.schedule[player][at]]][:_CHOICES]

    def _clashes(self, team: int, at: int) -> int:
        """How many other teams are at home in this team's venue while it is."""
        round = self.games[self.schedule[team][at]].round
        playing = (mate for mate in self.mates.get(team, ()) if (mate, round) in self.place_in)
        return sum(
            self.history[team][at] == self.history[mate][self.place_in[mate, round]] == 1 for mate in playing
        )

    def _harm(self, index: int) -> int:
        before = self._faults(index)
        self._turn(index)
        after = self._faults(index)
        self._turn(index)
        return after - before

    def _faults(self, index: int) -> int:
        faults = sum(abs(self.surplus[player]) // 2 for player, _ in self.places[index])
        if self.mates:
            places = (place for meeting in self.together[index] for place in self.places[meeting])
            faults += _CLASH * sum(self._clashes(*place) for place in places)
        runs = {
            (player, start)
            for meeting in self.together[index]
            for player, at in self.places[meeting]
            for start in range(max(0, at - 2), at + 1)
        }
        return faults + sum(abs(sum(self.history[player][start : start + 3])) == 3 for player, start in runs)

    def _turn(self, index: int) -> None:
        for meeting in self.together[index]:
            self.turned[meeting] = not self.turned[meeting]
            for player, at in self.places[meeting]:
                self.history[player][at] *= -1
                self.surplus[player] += 2 * self.history[player][at]
