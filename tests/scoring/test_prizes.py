"""Dividing cash and handing out trophies."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegen.edits import SetPrizes, apply
from tablegen.event import Player, Result, Sharing
from tablegen.event.prizes import Prize
from tablegen.event.who import parse_who
from tablegen.scoring.groups import belongs
from tablegen.scoring.prizes import cash, fund, trophies
from tablegen.scoring.prizes.awards import prize_giving
from tablegen.scoring.prizes.contenders import Contender
from tests.scoring.events import event_of, round_robin, swiss, under, withdrawn


def prize(amount, who="", name="", trophy=""):
    return Prize(name or f"{who} {amount}", round(100 * amount), parse_who(who), trophy=trophy)


def field(prizes, players, limit=None):
    """Players are (score, rating) or (score, rating, tag), best first."""
    contenders = []
    for place, (score, rating, *tags) in enumerate(players, 1):
        player = Player(place, rating=rating, columns=tuple(("Tag", tag) for tag in tags))
        qualifies = frozenset(at for at, each in enumerate(prizes) if belongs(each.who, player))
        contenders.append(Contender(score, place, qualifies, None if rating or not limit else 100 * limit))
    return contenders


def paid(prizes, contenders, sharing=Sharing.EQUAL):
    shares = cash.divide(prizes, contenders, sharing).shares
    return [shares[at].cents / 100 if at in shares else 0 for at in range(len(contenders))]


def handed(prizes, contenders):
    won = trophies.hand_out(prizes, contenders)
    return [prizes[won[at].prize].name if at in won else None for at in range(len(contenders))]


@pytest.fixture
def examples(shared):
    return json.loads((shared / "data/us_chess/prize_examples.json").read_text())


def test_every_us_chess_example_holds(examples):
    def who(each):
        if "min" in each:
            return f"{each['min']}-{each['under'] - 1}"
        if "under" in each:
            return f"U{each['under']}"
        return f"Tag = {each['tag']}" if "tag" in each else "unrated" * each.get("unrated", False)

    assert len(examples["us_chess"]) >= 11
    for case in examples["us_chess"]:
        prizes = [prize(each["amount"], who(each), each["id"], "Trophy") for each in case["prizes"]]
        players = [(each["score"], each["rating"], *each.get("tags", ())) for each in case["players"]]
        contenders = field(prizes, players, case.get("unrated_limit"))
        assert paid(prizes, contenders) == case["cash"], case["id"]
        if "trophies" in case:
            assert handed(prizes, contenders) == case["trophies"], case["id"]
            apart = [replace(each, trophy="") for each in prizes] + [
                replace(each, cents=0) for each in prizes
            ]
            assert handed(apart, field(apart, players)) == case["trophies"], case["id"]


def test_the_hort_and_based_on_examples_hold(examples):
    for case in examples["hort"]:
        prizes = [prize(amount) for amount in case["prizes"]]
        shares = paid(prizes, field(prizes, [(score, 2000) for score in case["scores"]]), Sharing.HORT)
        assert list(map(round, shares)) == case["cash"]  # The source rounds to whole units.
        assert sum(shares) == pytest.approx(sum(case["prizes"]))
    for case in examples["based_on"]:
        assert (
            case["fund"] * fund.proportion(100 * case["fund"], case["based_on"], case["entries"])
            == case["paid"]
        )


def test_a_player_leaves_the_pool_for_a_better_prize_that_the_others_cannot_win():
    prizes = [prize(100, "U2200"), prize(50, "U2200"), prize(80, "U2000")]
    assert paid(prizes, field(prizes, [(3, 1900), (3, 2100), (3, 2150)])) == [80, 75, 75]


def test_what_several_unrated_players_give_up_makes_no_prize_larger_than_the_first():
    prizes = [prize(300), prize(200), prize(100)]
    players = [*[(3, None)] * 3, (2, 1500), (1, 1500)]
    assert paid(prizes, field(prizes, players, limit=10)) == [10, 10, 10, 300, 270]


def test_odd_cents_go_to_the_first_by_tie_break():
    prizes = [prize(100)]
    assert paid(prizes, field(prizes, [(3, 1500)] * 3)) == [33.34, 33.33, 33.33]


def test_under_hort_players_who_are_level_on_every_tie_break_get_the_same():
    prizes = [prize(200), prize(100), prize(60)]
    first, second, third = field(prizes, [(3, 1500)] * 3)
    assert paid(prizes, [first, second._replace(place=1), third], Sharing.HORT) == [135, 135, 90]


def test_the_higher_class_of_trophy_comes_first_however_the_list_is_ordered():
    prizes = [
        prize(0, who, f"{rank} {who}", "Trophy") for who in ("U1200", "U1600") for rank in ("1st", "2nd")
    ]
    assert handed(prizes, field(prizes, [(3, 1000), (2, 1100)])) == ["1st U1600", "1st U1200"]


WHO = st.sampled_from(["", "", "U2000", "U1600", "1600-1799", "unrated", "Tag = a", "Tag = b and U2000"])
PRIZES = st.lists(st.builds(prize, st.integers(1, 30_000).map(lambda cents: cents / 100), WHO), max_size=7)
PLAYERS = st.lists(
    st.tuples(st.integers(0, 2), st.sampled_from([None, 1400, 1700, 1900, 2200]), st.sampled_from("ab")),
    max_size=9,
).map(lambda players: sorted(players, key=lambda each: -each[0]))


@settings(max_examples=300)
@given(PRIZES, PLAYERS, st.sampled_from(Sharing), st.sampled_from([None, 20, 100]))
def test_every_cent_is_accounted_for_and_nobody_passes_their_ceiling(prizes, players, sharing, limit):
    contenders = field(prizes, players, limit)
    division = cash.divide(prizes, contenders, sharing)
    handed_over = sum(share.cents for share in division.shares.values())
    assert handed_over + sum(each.cents for each in division.unpaid) == sum(each.cents for each in prizes)
    for at, share in division.shares.items():
        contender = contenders[at]
        assert 0 <= share.cents <= max(prizes[index].cents for index in contender.qualifies)
        assert contender.limit is None or share.cents <= contender.limit
        assert len(share.pool) <= share.among
    for at, contender in enumerate(contenders):
        if at not in division.shares:
            assert not any(
                each.prize in contender.qualifies and not each.passed_on for each in division.unpaid
            )


@given(PRIZES, PLAYERS)
def test_players_with_the_same_score_and_claims_get_the_same_to_a_cent(prizes, players):
    contenders = field(prizes, players)
    shares = paid(prizes, contenders)
    for (one, ours), (other, theirs) in combinations(zip(contenders, shares, strict=True), 2):
        if (one.score, one.qualifies) == (other.score, other.qualifies):
            assert ours == pytest.approx(theirs, abs=0.011)


@given(PRIZES, PLAYERS)
def test_under_hort_a_better_tie_break_never_pays_less(prizes, players):
    contenders = field(prizes, players)
    shares = paid(prizes, contenders, Sharing.HORT)
    for (one, ours), (other, theirs) in combinations(zip(contenders, shares, strict=True), 2):
        assert ours >= theirs or (one.score, one.qualifies) != (other.score, other.qualifies)


@given(PRIZES, PLAYERS)
def test_each_trophy_goes_once_to_somebody_who_qualifies_and_nobody_is_passed_over(prizes, players):
    prizes = [replace(each, trophy="Trophy") for each in prizes]
    contenders = field(prizes, players)
    won = {at: each.prize for at, each in trophies.hand_out(prizes, contenders).items()}
    assert len(set(won.values())) == len(won)
    for at, contender in enumerate(contenders):
        taken_before = {index for other, index in won.items() if other < at}
        assert won[at] in contender.qualifies if at in won else contender.qualifies <= taken_before


def in_order(count):
    """A round robin in which the lower number always wins."""
    return round_robin(
        count, lambda game: Result.WHITE_WINS if game.white < game.black else Result.BLACK_WINS
    )


def giving(section, *rows, **details):
    edit = SetPrizes([dict(zip(("Prize", "Amount", "Who", "Guaranteed"), row, strict=False)) for row in rows])
    return prize_giving(apply(replace(event_of(section), **details), [edit]).after)[0]


def won(found):
    return {award.winner.player.name: (award.cents / 100, *found.names(award)) for award in found.awards}


def test_a_player_who_withdraws_before_the_end_wins_nothing():
    section = swiss(4, "1 1-0 3, 2 = 4", "2 0-1 1, 3 = 4", "2 1-0 3", rounds=3)
    found = giving(withdrawn(section, 1, 2), ("1st", 50))
    assert won(found) == {"Ben": (50, "1st")}
    assert [each.name for each in found.passed_over] == ["Ann"]


def test_a_fund_is_cut_for_a_small_entry_but_a_guaranteed_prize_is_not():
    found = giving(in_order(4), ("1st", 100, "", "yes"), ("2nd", 50), based_on=12)
    assert won(found) == {"Ann": (100, "1st"), "Ben": (16.67, "2nd")}
    assert fund.proportion(100_00, 4, 9) == Fraction(1)


def test_everybody_who_reaches_a_score_is_paid_in_full():
    found = giving(in_order(5), ("Perfect", 100, "Points >= 4"), ("Plus", 30, "Points >= 2"))
    assert won(found) == {"Ann": (100, "Perfect"), "Ben": (30, "Plus"), "Cy": (30, "Plus")}


def test_a_prize_for_the_unrated_is_not_cut_by_their_limit():
    section = under(in_order(4), unrated_limit=10_00)
    section = replace(section, players=(section.players[0]._replace(rating=None), *section.players[1:]))
    found = giving(section, ("1st", 100), ("Unrated", 40, "unrated"))
    assert won(found) == {"Ann": (40, "1st"), "Ben": (60, "1st")}


def test_a_trophy_that_no_tie_break_settles_says_who_else_has_a_claim():
    found = giving(round_robin(4, lambda game: Result.DRAW, tiebreaks=("SB",)), ("1st",))
    assert [each.player.name for each in found.awards[0].level_with] == ["Ben", "Cy", "Di"]


def test_under_hort_a_player_stays_in_the_pool_whose_half_and_share_beat_a_class_prize():
    prizes = [prize(75), prize(10), prize(50, "unrated")]
    contenders = field(prizes, [(3, None), (3, 2000), (3, 1900)])
    # Halves of 75, 50 and 10, and a third each of the other 67.50. Leaving would give the winner 50.
    assert paid(prizes, contenders, Sharing.HORT) == [60, 47.5, 27.5]


def test_under_hort_a_player_leaves_the_pool_whose_half_and_share_fall_short_of_a_class_prize():
    prizes = [prize(100), prize(10), prize(40, "U1800")]
    contenders = field(prizes, [(3, 2100), (3, 2000), (3, 1700)])
    # Staying would give the third 5 and a third of 75.
    assert paid(prizes, contenders, Sharing.HORT) == [77.5, 32.5, 40]
