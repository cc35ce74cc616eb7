"""Events played by chance, judged by calculations that share no code with the engine."""

from functools import cache
from itertools import combinations

import pytest

from tablegen.pairing.swiss.uschess import drops
from tablegen.pairing.swiss.uschess.records import Settings
from tablegen.pairing.swiss.uschess.round import pair_round
from tests.pairing.swiss.uschess.fields import games, meetings, play

COLOUR_RULES = "29E5a", "29E5b", "29E5f", "29E5g"


@pytest.fixture(scope="module", params=[(80, 200), (30, 90)])
def limits(request):
    return request.param


@pytest.fixture(scope="module")
def rounds(limits):
    settings = Settings(alternation_limit=limits[0], equalisation_limit=limits[1])
    events = (
        play(
            seed, 14 + 3 * seed, 6, teams="ABCDE   " * (seed % 2), unrated=0.1 * (seed % 3), settings=settings
        )
        for seed in range(16)
    )
    return [
        ({each.number: each for each in present}, paired) for event in events for present, paired in event
    ]


def rank(entrant):
    return -entrant.score, -(entrant.rating or 0), entrant.number


def letters(entrant):
    return "".join(colour[0] if colour else "x" for colour in entrant.colours)


def due(entrant):
    played = letters(entrant).replace("x", "")
    lead = played.count("w") - played.count("b")
    return "b" if lead > 0 else "w" if lead < 0 else {"w": "b", "b": "w"}.get(played[-1:])


def loser(one, other):
    """Who misses their due colour, with the tests of 29E4 as one sort key."""
    if not due(one) or due(one) != due(other):
        return None

    def need(entrant):
        history = letters(entrant)
        latest_first = [{due(entrant): 2, "x": 1}.get(letter, 0) for letter in reversed(history)]
        return -abs(history.count("w") - history.count("b")), latest_first, rank(entrant)

    return max(one, other, key=need)


def faults(boards):
    """Threes in a row, uneven colours, conflicts."""
    losers = [each for board in boards if (each := loser(*board))]
    played = [letters(each).replace("x", "") for each in losers]
    threes = sum(
        each[-2:] in ("ww", "bb") and each[-1] != due(who) for each, who in zip(played, losers, strict=True)
    )
    return threes, sum(each.count("w") != each.count("b") for each in played), len(losers)


def allowance(before, after, limits):
    """The largest switch that the gain justifies, or -1 for no gain."""
    for old, new, limit in zip(faults(before), faults(after), (10_000, limits[1], limits[0]), strict=True):
        if new != old:
            return limit if new < old else -1
    return -1


def gap(one, other):
    return abs(one.rating - other.rating) if one.rating and other.rating else 0


def may_meet(one, other):
    return other.number not in one.opponents and not (one.teams and one.teams == other.teams)


def test_everybody_is_placed_once_and_nobody_meets_twice(rounds):
    for players, paired in rounds:
        placed = [number for game in games(paired) for number in game]
        assert sorted(placed + ([paired.bye.player] if paired.bye else [])) == sorted(players)
        assert not any(black in players[white].opponents for white, black in games(paired))
        assert not (paired.bye and players[paired.bye.player].had_free_point)


def test_only_the_loser_by_29e4_misses_their_due_colour(rounds):
    for players, paired in rounds:
        for white, black in ((players[one], players[other]) for one, other in games(paired)):
            missed = [each for each, undue in ((white, "b"), (black, "w")) if due(each) == undue]
            assert missed == list(filter(None, [loser(white, black)]))


def test_no_colour_switch_passes_its_limit_or_changes_which_scores_meet(rounds, limits):
    seen = set()
    for players, paired in rounds:
        boards = meetings(paired)
        for switch in reversed([each for each in paired.switches if each.rule in COLOUR_RULES]):
            assert set(map(frozenset, switch.after)) <= boards
            boards = boards - set(map(frozenset, switch.after)) | set(map(frozenset, switch.before))
            before, after = (
                [[players[each] for each in two] for two in side] for side in (switch.before, switch.after)
            )
            one, other = (players[each] for each in switch.players)
            rest = [each for board in before for each in board if each not in (one, other)]
            assert (switch.cost or 0) <= allowance(before, after, limits)
            if switch.cost is None:
                assert not all(each.rating for each in (one, other, *rest))
            else:
                assert switch.cost in (gap(one, other), gap(*rest))
            assert sorted((a.score, b.score) for a, b in before) == sorted(
                (a.score, b.score) for a, b in after
            )
            seen |= {switch.rule, switch.kind.name}
    assert seen == {*COLOUR_RULES, "TRANSPOSITION", "INTERCHANGE", "ODD_PLAYER", "OPPONENT"}


def test_no_switch_is_left_that_would_help_within_its_limit(rounds, limits):
    for players, paired in rounds:
        boards = [sorted((players[one], players[other]), key=rank) for one, other in games(paired)]
        for before in combinations(sorted(boards, key=lambda board: rank(board[0])), 2):
            (a, b), (c, d) = before
            options = []
            if b.score == d.score:
                options.append(
                    (((a, d), (c, b)), min(gap(b, d), gap(a, c)) if a.score == c.score else gap(b, d))
                )
            if b.score == c.score == d.score:
                options.append((((a, c), (b, d)), gap(b, c)))
            for after, cost in options:
                if all(may_meet(*board) for board in after):
                    assert cost > allowance(before, after, limits), (before, after)


def test_the_order_of_the_records_does_not_matter(rounds, limits):
    settings = Settings(alternation_limit=limits[0], equalisation_limit=limits[1])
    for players, paired in rounds[::7]:
        backwards = list(players.values())[::-1]
        assert pair_round(backwards, len(backwards[0].colours) + 1, settings) == paired


def fewest(players, price):
    """The least total price of any pairing, by trying them all. Anybody may have the bye."""

    @cache
    def best(waiting):
        if not waiting:
            return 0
        one, *rest = waiting
        found = [price(one, other) + best(tuple(each for each in rest if each != other)) for other in rest]
        return min(found + ([best(tuple(rest))] if len(waiting) % 2 else []))

    return best(tuple(players))


def repeat(one, other):
    return other.number in one.opponents


@pytest.mark.parametrize("effort", [drops._EFFORT, 0], ids=["searching", "as in a huge field"])
def test_a_crowded_event_is_refused_only_if_no_legal_round_exists(monkeypatch, effort):
    monkeypatch.setattr(drops, "_EFFORT", effort)
    refused = 0
    for seed in range(60):
        for present, paired in play(seed, 5 + seed % 6, 11, teams="AAB ", absent=0.1):
            assert (paired is None) == bool(least := fewest(present, repeat))
            if paired is None:
                refused += 1
                paired = pair_round(present, len(present[0].colours) + 1, Settings(allow_repeats=True))
            players = {each.number: each for each in present}
            assert sum(repeat(players[one], players[other]) for one, other in games(paired)) == least
    assert refused > 30


def test_players_to_be_kept_apart_meet_only_if_the_round_needs_it_and_are_then_reported():
    apart, forced = ((1, 2), (1, 3), (2, 3), (4, 5)), 0

    def unwilling(one, other):
        return repeat(one, other) or (one.number, other.number) in apart

    for seed in range(40):
        settings = Settings(apart=apart, team_threshold=99)
        for present, paired in play(seed, 6 + seed % 5, 6, teams="ABC ", settings=settings):
            if paired:
                playing = [each for each in present if not paired.bye or each.number != paired.bye.player]
                met = meetings(paired) & set(map(frozenset, apart))
                assert met == {frozenset(each.players) for each in paired.concessions if each.rule == "28T"}
                assert bool(met) == bool(fewest(playing, unwilling))
                assert bool(paired.concessions) == bool(
                    fewest(playing, lambda *two: unwilling(*two) or not may_meet(*two))
                )
                forced += bool(met)
    assert forced


def test_a_big_team_meets_itself_in_round_one_no_more_than_its_size_compels():
    ((present, _),) = play(1, 120, 1, absent=0)
    present = [each._replace(teams=("Oak",) * (each.number <= 75)) for each in present]
    assert len(pair_round(present, 1).concessions) == (75 - 45) // 2


def test_below_the_plus_score_as_few_team_mates_meet_as_any_pairing_allows():
    def cost(one, other):
        return 100 if repeat(one, other) else not may_meet(one, other)

    forced = 0
    for seed in range(60):
        for present, paired in play(
            seed, 6 + seed % 5, 5, teams="AAAB ", settings=Settings(team_threshold=99)
        ):
            if paired:
                playing = [each for each in present if not paired.bye or each.number != paired.bye.player]
                assert len(paired.concessions) == fewest(playing, cost)
                forced += len(paired.concessions) > 1
    assert forced > 10
