"""The quick ways to the first best candidate, against going through all candidates as article 4 does."""

from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tablegen.pairing.swiss.dutch import candidate_order as order
from tablegen.pairing.swiss.matching.graphs import Matching, set_of, span
from tablegen.pairing.swiss.matching.hungarian import PricedGraph, all_cheapest
from tablegen.pairing.swiss.matching.weighted import one_cheapest


def homogeneous_candidates(players, pairs):
    original = players[:pairs]

    def exchange_order(s1):
        leaving = [players.index(each) for each in original if each not in s1]
        entering = [players.index(each) for each in s1 if each not in original]
        return len(leaving), sum(entering) - sum(leaving), [-each for each in reversed(leaving)], entering

    for s1 in sorted(combinations(players, pairs), key=exchange_order):
        for s2 in permutations([each for each in players if each not in s1], pairs):
            yield [tuple(sorted(pair)) for pair in zip(s1, s2, strict=True)]


def candidates(moved_down, residents, pairs):
    for s1 in combinations(moved_down, min(len(moved_down), pairs)):
        for opponents in permutations(residents, len(s1)):
            remainder = [each for each in residents if each not in opponents]
            for rest in homogeneous_candidates(remainder, pairs - len(s1)):
                yield [*zip(s1, opponents, strict=True), *rest]


@pytest.mark.parametrize("by_weights", [False, True])
@settings(max_examples=150)
@given(st.integers(0, 2), st.integers(2, 8), st.integers(0, 1), st.integers(0, 10**6))
def test_the_first_of_the_cheapest_candidates_is_chosen(by_weights, moved, residents, extra_floats, seed):
    random = Random(seed)
    size = moved + residents
    floaters = size % 2 + 2 * extra_floats
    prices = {pair: random.choice([0, 0, 1, 5]) for pair in combinations(range(size), 2)}
    allowed = {pair for pair in prices if pair[1] >= moved and random.random() < 0.7}
    # As under [C7], no saving makes up for a moved-down player who floats again.
    floating = [1000 if player < moved else random.choice([0, 0, 2]) for player in range(size)]

    def total(candidate):
        return sum(prices[pair] - floating[pair[0]] - floating[pair[1]] for pair in candidate)

    everyone = candidates(range(moved), range(moved, size), (size - floaters) // 2)
    expected = min((each for each in everyone if allowed.issuperset(each)), key=total, default=None)
    if expected is None:
        return

    graph = dict.fromkeys(range(size), span(size, size + floaters))
    graph |= dict.fromkeys(range(size, size + floaters), span(0, size))
    for one, other in allowed:
        graph[one] |= 1 << other
        graph[other] |= 1 << one

    def price(one, other):
        return prices.get((one, other), floating[one] if one < size <= other else 0)

    bracket = span(0, moved), span(moved, size)
    if by_weights:
        mate = order._by_weights(graph, price, *bracket)
    else:
        mate = order.first_best(PricedGraph(graph, price, [1 << vertex for vertex in graph]), *bracket)
    assert {pair for pair in mate.items() if pair[0] < pair[1] < size} == set(expected)


def test_an_odd_bracket_above_an_odd_group_needs_no_weighted_matching():
    graph = {vertex: span(0, 42) ^ 1 << vertex for vertex in range(42)}
    bracket, below = span(0, 21), span(21, 42)
    problem = PricedGraph(graph, lambda one, other: 8 * (one < 21 <= other), [bracket, below], below)
    assert all_cheapest(problem)
    mate = order.first_best(problem, 0, bracket)
    assert [mate[player] for player in range(10)] == list(range(10, 20))
    assert sorted(mate) == sorted(mate.values()) == list(range(42))


@settings(max_examples=150)
@given(
    st.integers(2, 6), st.sampled_from([8, 10, 12]), st.sampled_from([0.4, 0.6, 0.9]), st.integers(0, 10**6)
)
def test_odd_groups_below_the_bracket_leave_the_choice_as_it_is_by_weights(residents, size, density, seed):
    random = Random(seed)
    group = [0] * residents + sorted(random.randint(1, 4) for _ in range(size - residents))
    graph, prices = dict.fromkeys(range(size), 0), {}
    for one, other in combinations(range(size), 2):
        crossing = random.choice([8, 20, 80]) * (group[one] != group[other])
        prices[one, other] = random.choice([0, 0, 4, 12]) + crossing + 4000 * (one < residents <= other)
        if random.random() < density:
            graph[one] |= 1 << other
            graph[other] |= 1 << one
    assume(not Matching(graph, set_of(graph)).single)

    def price(one, other):
        return prices.get((one, other), 0)

    def total(mate):
        return sum(price(*pair) for pair in mate.items())

    def games(mate):
        return {pair for pair in mate.items() if max(pair) < residents}

    bracket = span(0, residents)
    problem = PricedGraph(graph, price, [1 << vertex for vertex in graph], span(residents, size))
    mate = order.first_best(problem, 0, bracket)
    assert total(mate) == total(one_cheapest(graph, price))
    assert games(mate) == games(order._by_weights(graph, price, 0, bracket))
