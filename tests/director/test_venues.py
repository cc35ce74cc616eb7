from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegen import director
from tablegen.errors import TablegenError
from tablegen.event import BoardGame, Event, Player, Result, RoundDates, Rules, System
from tests.robin import TABLES, paired, pairs_of, played, started

LEAGUE = Rules(teams=True)


def teams(venues):
    return [Player(id, name=f"Team {id}", venue=venue.strip()) for id, venue in enumerate(venues, 1)]


def bookings(section):
    """Matches by round and venue."""
    hosts = ((game.round, section.by_id[game.white].venue.lower()) for game in section.games)
    return Counter(host for host in hosts if host[1])


def test_two_teams_of_one_club_have_one_match_in_their_room_each_round():
    dates = RoundDates(date(2027, 1, 5), 7, (date(2027, 2, 16),))
    step = director.start(teams(["Mill", "mill", *" " * 6]), LEAGUE._replace(double=True), dates=dates)
    (league,) = step.after.sections
    assert len(pairs_of(league)) == 56
    assert dates.of_rounds(league.round_count)[-1] == date(2027, 4, 13)
    assert bookings(league) == {(round, "mill"): 1 for round in range(1, 15)}
    assert step.notices == (
        "So that teams which share a venue are never at home together, Team 5 is No. 2 and Team 2 is No. 5.",
    )


def test_numbers_that_already_suit_are_kept():
    step = director.start(teams("a  a  "), LEAGUE)
    assert [team.id for team in step.after.sections[0].players] == [1, 2, 3, 4, 5, 6]
    assert not step.notices


@given(
    st.integers(7, 24).flatmap(lambda count: st.permutations([str(at // 2) for at in range(count)])),
    st.sampled_from(TABLES),
    st.booleans(),
    st.booleans(),
)
def test_even_a_league_in_which_everyone_shares_can_be_numbered(venues, system, double, reverse):
    rules = LEAGUE._replace(system=system, double=double, reverse_colours=reverse)
    assert set(bookings(director.start(teams(venues), rules).after.sections[0]).values()) == {1}


@pytest.mark.parametrize("system", TABLES)
@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize(
    "venues", ["aa", "aaa", "aaa ", "aabb", "aabb ", "aaa  ", "aabb  ", "aabbcc", "aaa   "]
)
def test_a_small_league_is_refused_only_if_no_numbers_would_do(system, double, venues):
    table = started(len(venues), system, double=double)
    possible = any(
        max(bookings(replace(table, players=tuple(teams(order)))).values()) == 1
        for order in set(permutations(venues))
    )
    rules = LEAGUE._replace(system=system, double=double)
    if possible:
        assert max(bookings(director.start(teams(venues), rules).after.sections[0]).values()) == 1
    else:
        with pytest.raises(TablegenError, match="from being at home together"):
            director.start(teams(venues), rules)


def test_venues_mean_nothing_outside_a_league():
    assert not director.start(teams("aaaa"), Rules(System.BERGER)).notices


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("rounds", range(5))
@pytest.mark.parametrize(
    ("venues", "late"), [("abcdabcd", " "), ("ab  ab  ", "cc"), ("ab  ab ", "c"), ("aabcb", "c")]
)
def test_late_teams_bring_no_two_matches_to_one_venue(venues, late, rounds, double):
    (league,) = director.start(teams(venues), LEAGUE._replace(double=double)).after.sections
    league = played(league, *range(1, rounds + 1))
    after = paired(replace(league, players=(*league.players, *teams(venues + late)[len(venues) :])))
    assert {matches for (round, _), matches in bookings(after).items() if round > rounds} == {1}


def test_venues_typed_in_later_renumber_a_league_before_play_and_are_reported_after():
    league = started(6, teams=True)
    players = (team._replace(venue="Mill" * (team.id < 3)) for team in league.players)
    league = replace(league, players=tuple(players))
    assert set(bookings(paired(league)).values()) == {1}
    (notice,) = director.pair(Event("", (played(league, 1),))).notices
    assert notice.startswith("Ann and Ben share Mill, which now has more than one match in round 4.")


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("change", ["late entry", "withdrawal"])
def test_a_match_with_a_board_played_ahead_keeps_its_round_and_venue(double, change):
    event = director.start(teams(" " * 6), LEAGUE._replace(system=System.CRENSHAW, double=double)).after
    (league,) = event.sections
    league = league.with_rows(
        each._replace(result=Result.DRAW) if each.round == 1 else each for each in league.games
    )
    first, *others = league.players
    entered = (
        [first, *others, Player(7)]
        if change == "late entry"
        else [first._replace(withdrawn_after=1), *others]
    )
    for match in (each for each in league.games if each.pending and first.id not in each.sides):
        begun = match._replace(boards=(BoardGame(1, result=Result.WHITE_WINS), BoardGame(2)))
        before = replace(league, players=tuple(entered)).with_rows(
            begun if each is match else each for each in league.games
        )
        (after,) = director.pair(event.with_section(before)).after.sections
        assert [each._replace(board=begun.board) for each in after.games if each.boards] == [begun]
