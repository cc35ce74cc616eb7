"""Choosing the lower teams that join the top score group (C.04.6, 3.5 and [C3] to [C7]).

The sets are tried one by one, as the rule words it. Where there are too many, weighted matching finds
the same set.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tablegen.pairing.swiss.matching.graphs import Graph, Matching, members, neighbours, set_of, within
from tablegen.pairing.swiss.matching.weighted import one_cheapest

_MOST_SETS = 20_000  # Trying so many takes about as long as one weighted matching of a large field.


class Upfloaters:
    """The choice for one bracket. A smaller vertex is a team with a smaller pairing number.

    `lower_groups` are the unpaired teams of each lower score, from the highest. A group that has been used
    up stays in the list, empty. `floaters` are the teams that [C7] would rather not float again.
    """

    def __init__(self, may_meet: Graph, residents: int, lower_groups: Sequence[int], floaters: int) -> None:
        self.may_meet, self.residents, self.floaters = may_meet, residents, floaters
        self.groups = [group for group in lower_groups if group]
        self.following = lower_groups[0] if lower_groups else 0
        self.lower = sum(lower_groups)
        self.tried = 0

    def best(self) -> int:
        """The set of upfloaters. It must be possible to pair all the teams."""
        for count in range(self._matching(self.residents).shortfall, self.residents.bit_count() + 1, 2):
            for counts in _counts_by_score([group.bit_count() for group in self.groups], count):
                chosen = self._best_with(counts)
                if self.tried > _MOST_SETS:
                    return self._by_weights()
                if chosen is not None:
                    return chosen
        raise AssertionError("The brackets above left teams that cannot be paired.")

    def suit_following_group(self, upfloaters: int) -> bool:
        """[C6]: whether what remains of the next score group needs no upfloater, or only one if it is odd."""
        following = self._matching(self.following & ~upfloaters)
        below = self._matching(self.lower & ~self.following & ~upfloaters)
        if following.shortfall == below.shortfall == 1:
            return bool(neighbours(self.may_meet, following.spare) & below.spare)
        return not following.single and not below.single

    def _best_with(self, counts: Sequence[int]) -> int | None:
        """3.5.5: of the legal sets with so many teams from each group, the first best under [C6] and [C7]."""
        wanted = [(group, count) for group, count in zip(self.groups, counts, strict=True) if count]
        unavoidable = sum(max(0, count - (group & ~self.floaters).bit_count()) for group, count in wanted)
        best, least = None, (True, self.lower.bit_count() + 1)
        for upfloaters in _sets(wanted):
            self.tried += 1
            if least == (False, unavoidable) or self.tried > _MOST_SETS:
                break
            repeats = (upfloaters & self.floaters).bit_count()
            if (False, repeats) < least and self._are_legal(upfloaters):
                faults = not self.suit_following_group(upfloaters), repeats
                if faults < least:
                    best, least = upfloaters, faults
        return best

    def _are_legal(self, upfloaters: int) -> bool:
        """[C1] and [C3]: the bracket can be paired, and so can the teams that it leaves."""
        return not any(
            self._matching(teams).single for teams in (self.residents | upfloaters, self.lower ^ upfloaters)
        )

    def _by_weights(self) -> int:
        # [C6] is met or not. If no set meets it, coming closer to it counts for nothing.
        chosen = self._cheapest(self.following)
        return chosen if self.suit_following_group(chosen) else self._cheapest(0)

    def _cheapest(self, following: int) -> int:
        """Pair all the teams at prices that have digits for each criterion, and see who meets a resident."""
        teams = self.residents | self.lower
        size = teams.bit_count()
        c7_floated_before = 1 << size
        c6_leaves_following_group = c7_floated_before * size
        c5_score = c6_leaves_following_group * size
        c4_upfloater = c5_score * size ** len(self.groups)
        floating: dict[int, int] = {}
        for depth, group in enumerate(self.groups):
            for team in members(group):
                earliness = 1 << size - 1 - len(floating)  # 3.5.4
                repeat = c7_floated_before * (self.floaters >> team & 1)
                floating[team] = c4_upfloater + c5_score * size**depth + repeat - earliness

        def price(one: int, other: int) -> int:
            if (one in floating) != (other in floating):
                return floating.get(one, 0) + floating.get(other, 0)
            return c6_leaves_following_group * ((following >> one ^ following >> other) & 1)

        mate = one_cheapest(within(self.may_meet, teams), price)
        return set_of(mate[team] for team in members(self.residents)) & self.lower

    def _matching(self, teams: int) -> Matching:
        return Matching(self.may_meet, teams)


def _counts_by_score(sizes: Sequence[int], total: int) -> Iterator[tuple[int, ...]]:
    """[C5]: each way to take `total` teams from groups of these sizes, with fewest from the lowest first."""
    if not sizes:
        if not total:
            yield ()
        return
    *higher, lowest = sizes
    for count in range(max(0, total - sum(higher)), min(lowest, total) + 1):
        for counts in _counts_by_score(higher, total - count):
            yield (*counts, count)


def _sets(wanted: Sequence[tuple[int, int]]) -> Iterator[int]:
    """3.5.3 and 3.5.4: each set with so many teams from each group, in the order of their pairing numbers."""
    if not wanted:
        yield 0
        return
    (group, count), *lower = wanted
    for teams in combinations(members(group), count):
        for others in _sets(lower):
            yield set_of(teams) | others
