"""One small position for each rule, worked by hand."""

from fractions import Fraction

import pytest

from tablegen.event import Colour
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.uschess.outcome import ColourReason, Concession, Drop, Rule, SwitchKind
from tablegen.pairing.swiss.uschess.round import pair_round
from tests.pairing.swiss.uschess.fields import games, meetings, pair, player


def these(*pairs):
    return {frozenset(each) for each in pairs}


def told(paired):
    return [(each.rule, each.kind.name, each.players, each.cost) for each in paired.switches]


def test_round_one_pairs_the_halves_and_alternates_from_the_toss():
    players = [player(rating) for rating in (1100, 1600, 1300, 1500, 1200, 1400)]
    assert games(pair(*players)) == [(1600, 1300), (1200, 1500), (1400, 1100)]
    assert games(pair(*players, first_colour=Colour.BLACK)) == [(1300, 1600), (1500, 1200), (1100, 1400)]


def test_nobody_and_one_player_can_be_paired():
    assert pair_round([], 1).boards == ()
    assert pair(player(1500)).bye.player == 1500


@pytest.mark.parametrize("players", [[player(1), player(1)], [player(1), player(2, colours="W")]])
def test_records_that_contradict_each_other_are_refused(players):
    with pytest.raises(ValueError, match="entrant"):
        pair(*players)


@pytest.mark.parametrize(
    ("lowest", "rule"),
    [
        (player(None, number=1), "28L2"),
        (player(1, had_free_point=True), "28L3"),
        (player(1, half_point_bye=True), "28L4"),
    ],
)
def test_the_bye_passes_over_those_whom_the_rules_spare(lowest, rule):
    bye = pair(player(1500), player(1400), lowest).bye
    assert (bye.player, bye.passed_over) == (1400, ((1, rule),))


def test_the_bye_stays_in_the_lowest_group_while_anybody_there_may_have_it():
    top = [player(1500, 1, "x"), player(1400, 1, "x"), player(1300, 1, "x")]
    barred, new = player(900, 0, "x", had_free_point=True), player(None, 0, "x", number=2, new=True)
    assert pair(*top, player(None, 0, "x", number=1), new).bye.player == 1
    assert pair(*top, barred, new).bye.player == 2
    assert pair(*top, barred, player(1000, 0, "x", half_point_bye=True)).bye.player == 1000
    assert pair(*top[1:], barred).bye.player == 1300


def test_the_bye_moves_rather_than_let_two_players_meet_again():
    bye = pair(player(1500, 1, "W", [1400]), player(1400, 1, "B", [1500]), player(1300, 0, "x")).bye
    assert (bye.player, bye.passed_over) == (1400, ((1300, "27A1"),))


def test_a_second_bye_comes_before_a_repeat_and_is_reported():
    spent = {"had_free_point": True}
    bye = pair(player(3, 1, "W", [2], **spent), player(2, 1, "B", [3], **spent), player(1, 0, "x")).bye
    assert (bye.player, bye.second_free_point) == (2, True)


def test_a_house_player_plays_only_when_the_field_is_odd():
    house = player(1000, house=True)
    odd, even = pair(player(1500), house), pair(player(1500), player(1400), house)
    assert (games(odd), odd.bye, odd.idle) == ([(1500, 1000)], None, ())
    assert (games(even), even.bye, even.idle) == ([(1500, 1400)], None, (1000,))


def test_a_house_player_who_has_met_everybody_leaves_a_bye():
    paired = pair(player(1500, 1, "W", [1000]), player(1000, 0, "B", [1500], house=True))
    assert (paired.bye.player, paired.idle) == (1500, (1000,))


def test_the_lowest_rated_player_drops_to_the_top_of_the_next_group():
    upper = [player(1800, 1, "x"), player(1700, 1, "x"), player(None, 1, "x", number=1)]
    paired = pair(*upper, *(player(rating, Fraction(1, 2), "x") for rating in (1900, 1500, 1400)))
    assert meetings(paired) == these((1800, 1), (1700, 1900), (1500, 1400))
    assert paired.floats == (Drop(1700, 1900, 1, 0.5, Rule.ODD_PLAYER),)


def test_another_player_drops_if_the_lowest_has_met_the_next_group():
    upper = [player(1800, 1, "x"), player(1700, 1, "x"), player(1200, 1, "x", [1900, 1500, 1400])]
    lower = [player(rating, 0.5, "x") for rating in (1900, 1500, 1400)]
    paired = pair(*upper, *lower, player(900, 0, "x"), player(800, 0, "x"))
    assert meetings(paired) == these((1800, 1200), (1700, 1900), (1500, 1400), (900, 800))
    assert told(paired) == [("29D1b", "ODD_PLAYER", (1200, 1700), 500)]


def test_one_player_drops_far_past_a_group_that_they_have_met():
    middle = [player(1700, 1, "xx"), player(1600, 1, "xx")]
    paired = pair(player(1800, 2, "xx", [1700, 1600]), *middle, player(1500, 0, "xx"))
    assert paired.floats == (Drop(1800, 1500, 2, 0, Rule.SEVERAL_DROPS),)


def test_a_top_group_is_broken_if_the_bottom_could_not_be_paired_otherwise():
    paired = pair(player(4, 1, "x"), player(3, 1, "x"), player(2, 0, "x", [1]), player(1, 0, "x", [2]))
    assert meetings(paired) == these((4, 2), (3, 1))


def test_a_repeat_is_avoided_by_the_cheapest_transposition_at_any_cost():
    ratings = 2400, 2000, 1700, 1300, 800, 100
    paired = pair(*(player(rating, 0, "x", [800] if rating == 2000 else []) for rating in ratings))
    assert told(paired) == [("27A1", "TRANSPOSITION", (2000, 1700), 300)]
    assert paired.switches[0].sake == (2000, 800)


def test_players_meet_again_only_where_the_event_allows_it():
    players = player(2, 1, "W", [1]), player(1, 0, "B", [2])
    with pytest.raises(NoPairingError):
        pair(*players)
    paired = pair(*players, allow_repeats=True)
    assert (games(paired), paired.concessions) == ([(1, 2)], (Concession((2, 1), Rule.NO_REPEAT),))


@pytest.mark.parametrize(
    ("white", "black", "reason", "favoured", "deciding_round"),
    [
        ("B", "W", "BOTH_DUE", None, None),
        ("x", "W", "ONE_DUE", 1, None),
        ("BxW", "WBW", "UNEVEN", 1, None),
        ("xWBW", "WWBW", "MORE_UNEVEN", 1, None),
        ("WWB", "WBW", "LAST_ROUND", 1, 3),
        ("WBWB", "BWWB", "EARLIER_ROUND", 2, 2),
        ("WB", "WB", "RANK", 2, None),
    ],
)
def test_each_board_says_why_it_has_its_colours(white, black, reason, favoured, deciding_round):
    (board,) = pair(player(2, 0, white), player(1, 0, black)).boards
    assert (board.white, board.reason) == (2, ColourReason[reason])
    assert (board.favoured, board.deciding_round) == (favoured, deciding_round)


def two_conflicts(gap, one, other):
    """Both boards have a conflict, which a transposition of `gap` mends. An interchange costs far more."""
    return player(2900, 0, one), player(2000, 0, other), player(1000, 0, one), player(1000 - gap, 0, other)


@pytest.mark.parametrize(
    ("colours", "limit", "rule", "setting"),
    [(("WB", "BW"), 80, "29E5a", "alternation_limit"), (("W", "B"), 200, "29E5b", "equalisation_limit")],
)
def test_a_colour_switch_goes_up_to_its_limit_and_no_further(colours, limit, rule, setting):
    assert told(pair(*two_conflicts(limit, *colours))) == [
        (rule, "TRANSPOSITION", (1000, 1000 - limit), limit)
    ]
    assert not pair(*two_conflicts(limit + 1, *colours)).switches
    assert pair(*two_conflicts(limit + 1, *colours), **{setting: limit + 1}).switches


def test_three_in_a_row_is_avoided_past_the_limits():
    (switch,) = pair(*two_conflicts(500, "WWBB", "BWBW")).switches
    assert (switch.rule, switch.cost, switch.limit) == ("29E5f", 500, None)


def test_no_group_is_broken_to_avoid_three_in_a_row_but_the_board_says_so():
    paired = pair(player(4, 2, "BB"), player(3, 2, "BB"), player(2, 0, "WB"), player(1, 0, "BW"))
    assert [(board.black, board.third_in_a_row) for board in paired.boards] == [(3, 3), (1, None)]


def test_a_switch_to_an_unrated_opponent_has_no_limit():
    *rated, _ = two_conflicts(1, "WB", "BW")
    (switch,) = pair(*rated, player(None, 0, "BW", number=1)).switches
    assert (switch.rule, switch.players, switch.cost, switch.limit) == ("29E5g", (1000, 1), None, None)


def test_a_conflict_is_not_merely_moved():
    assert not pair(player(4, 0, "WB"), player(3, 0, "WB"), player(2, 0, "WB"), player(1, 0, "BW")).switches


def leaders_of_one_team(score):
    mates = [player(rating, score, "xxxxx", team="Oak") for rating in (4, 3)]
    return *mates, player(2, score - 0.5, "xxxxx"), player(1, score - 0.5, "xxxxx")


def test_team_mates_leave_their_group_below_plus_two_and_meet_from_there():
    assert meetings(pair(*leaders_of_one_team(3))) == these((4, 2), (3, 1))
    assert pair(*leaders_of_one_team(3.5)).concessions == (Concession((4, 3), Rule.TEAM_MATES, True),)
    assert not pair(*leaders_of_one_team(3.5), team_threshold=3).concessions
    assert not pair(*leaders_of_one_team(5), team_threshold=99).concessions


def test_team_mates_on_plus_two_are_parted_if_their_group_allows_it():
    teams = {5: "", 4: "", 3: "Oak", 2: "Oak", 1: "Oak"}
    group = [player(rating, 2, "xx", team=team) for rating, team in teams.items() if rating != 4]
    assert len(pair(*group).concessions) == 1
    mates = [player(rating, 2, "xx", team=teams[rating]) for rating in (3, 2)]
    assert meetings(pair(*mates, player(1, 2, "xx"), player(9, 1, "xx"))) == these((3, 1), (2, 9))


def test_team_mates_below_plus_two_are_raised_into_the_nearest_group():
    mates = [player(rating, 1.5, "xx", team="Oak") for rating in (2, 1)]
    assert not pair(player(4, 2, "xx"), player(3, 2, "xx"), *mates).concessions


def test_leaders_are_not_parted_for_the_sake_of_team_mates_far_below_them():
    mates = [player(rating, 0, "xx", team="Oak") for rating in (2, 1)]
    paired = pair(player(4, 2, "xx"), player(3, 2, "xx"), *mates)
    assert paired.concessions == (Concession((2, 1), Rule.TEAM_MATES),)


def test_a_field_of_one_team_is_paired_naturally():
    paired = pair(*(player(rating, team="Oak") for rating in range(1, 7)))
    assert meetings(paired) == these((6, 3), (5, 2), (4, 1))


def test_a_request_outranks_equal_scores_and_is_reported_if_it_cannot_be_granted():
    assert meetings(pair(*leaders_of_one_team(5), apart=((3, 4), (4, 77)))) == these((4, 2), (3, 1))
    assert pair(player(2), player(1), apart=((1, 2),)).concessions == (Concession((2, 1), Rule.REQUEST),)


def test_a_switch_of_several_boards_is_made_where_no_switch_of_two_will_do():
    allowed = these((6, 5), (3, 1), (2, 4), (5, 2), (4, 1))
    met = {one: [other for other in range(1, 7) if {one, other} not in allowed] for one in range(1, 7)}
    paired = pair(*(player(number, 0, "x", met[number]) for number in met))
    assert meetings(paired) == these((6, 5), (3, 1), (2, 4))
    assert [switch.kind for switch in paired.switches] == [SwitchKind.CHAIN]
