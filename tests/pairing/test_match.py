from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegen.event import Game, MatchKind, MatchLength, Result, Rules
from tablegen.pairing.match import LONGEST, Match, matches, parse_length, written_length
from tests.formats import best_of, wins

TWO_GAMES = MatchLength(MatchKind.GAMES, 2)


def match_after(length, story):
    """`story` has player 1's fortunes: W, D or L, or F where both forfeit. 1 has White in odd games."""
    games = []
    for leg, letter in enumerate(story, 1):
        white, black = (1, 2) if leg % 2 else (2, 1)
        decisive = Result.WHITE_WINS if (letter == "W") == (white == 1) else Result.BLACK_WINS
        result = {"D": Result.DRAW, "F": Result.DOUBLE_FORFEIT}.get(letter, decisive)
        games.append(Game(1, 1, white, black, result, leg=leg))
    return Match(tuple(games) or (Game(1, 1, 1, 2),), length)


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("best of 4", best_of(4)),
        (" Best-of-4 ", best_of(4)),
        ("Bo3", best_of(3)),
        ("2 games", TWO_GAMES),
        ("2", TWO_GAMES),
        ("2\u00a0Games", TWO_GAMES),
        ("1 win", wins(1)),
        ("first to 3", wins(3)),
        ("2 wins needed", wins(2)),
    ],
)
def test_lengths_are_read_as_directors_type_them(text, length):
    assert parse_length(text) == length


@pytest.mark.parametrize("text", ["", "best of", "best of 0", "-2 games", "2.5 wins", "49 games", "9" * 5000])
def test_anything_else_is_refused_with_what_to_type(text):
    with pytest.raises(ValueError, match=r"is not a match length\. Use"):
        parse_length(text)


@given(st.sampled_from(MatchKind), st.integers(1, LONGEST))
def test_a_written_length_reads_back(kind, games):
    assert parse_length(written_length(MatchLength(kind, games))) == (kind, games)


@pytest.mark.parametrize(
    ("length", "story", "needed", "winner"),
    [
        (best_of(4), "", 3, None),
        (best_of(4), "WW", 1, None),
        (best_of(4), "WWD", 0, 1),
        (best_of(4), "DDL", 1, None),
        (best_of(2), "WL", 1, None),
        (best_of(2), "WLW", 0, 1),
        (best_of(2), "WLD", 0, 2),
        (best_of(1), "DD", 0, 1),
        (best_of(1), "F", 0, None),
        (best_of(2), "WF", 0, 1),
        (wins(2), "DDDDL", 1, None),
        (wins(2), "LDWDW", 0, 1),
        (wins(2), "FF", 0, None),
        (TWO_GAMES, "W", 1, None),
        (TWO_GAMES, "WL", 0, None),
        (TWO_GAMES, "DL", 0, 2),
    ],
)
def test_who_has_won_and_how_many_games_are_still_needed(length, story, needed, winner):
    state = match_after(length, story).state()
    assert (state.needed, state.winner) == (needed, winner)


@pytest.mark.parametrize("games", range(1, 7))
def test_best_of_pairs_exactly_the_games_that_every_outcome_needs(games):
    def over(story):
        return max(story.count("W"), story.count("L")) + story.count("D") / 2 > games / 2

    def fewest(story):
        if over(story):
            return 0
        return 1 if len(story) == games else 1 + min(fewest(story + letter) for letter in "WL")

    for played in range(games + 1):
        for story in map("".join, product("WDL", repeat=played)):
            continued = match_after(best_of(games), story).continued()
            assert sum(game.pending for game in continued.games) == fewest(story), story
            assert [game.white for game in continued.games] == ([1, 2] * 4)[: len(continued.games)]


def test_sudden_death_keeps_the_colours_that_the_director_chose():
    level = match_after(best_of(2), "DD")
    turned = level._replace(games=(*level.games, Game(1, 1, 2, 1, leg=3)))
    assert turned.continued() == turned


def test_a_correction_takes_out_the_sudden_death_that_is_no_longer_needed():
    won = match_after(best_of(2), "WD")
    assert won._replace(games=(*won.games, Game(1, 1, 1, 2, leg=3))).continued() == won


@pytest.mark.parametrize("length", [best_of(1), best_of(4), wins(3), TWO_GAMES])
def test_a_player_who_has_withdrawn_loses_by_walkover(length):
    match = match_after(length, "").continued({1})
    assert match.walkover
    assert match.state().winner == 2
    nobody = match_after(length, "").continued({1, 2}).state()
    assert (nobody.over, nobody.winner) == (True, None)


def test_games_with_one_round_and_the_same_players_are_one_match():
    games = [Game(1, 1, 1, 2), Game(1, 2, 3, 4, length=wins(2)), Game(1, 1, 2, 1), Game(2, 1, 1, 2)]
    found = matches(games, Rules())
    assert [[game.leg for game in match.games] for match in found] == [[1, 2], [1], [1]]
    assert [written_length(match.length) for match in found] == ["2 games", "2 wins", "1 game"]
