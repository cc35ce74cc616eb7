"""A section's byes, pairings and teams."""

import copy
import random
from dataclasses import replace

import pytest

from tablegen.event import Bye, ByeKind, Game, Player, Result, Rules, Team
from tablegen.event.players import renumbered
from tablegen.scoring.records import records, total
from tests import formats
from tests.formulas.events import league, manual
from tests.scoring.events import random_swiss, round_robin, swiss


def test_a_bye_is_not_among_the_games_but_makes_a_round():
    section = swiss(3, "1 = 2, 3 U", "1 H, 2 H, 3 Z")
    game, bye = Game(1, 1, 101, 102, Result.DRAW), Bye(1, 103, ByeKind.PAIRING)
    assert section.rounds == ((game,), ())
    assert (section.games_in(1), section.byes_in(1), section.rows[:2]) == ((game,), (bye,), (game, bye))
    assert section.rows_in(0) == section.rows_in(3) == ()


def test_the_games_of_a_match_are_one_pairing_and_a_return_game_is_another():
    assert [len(each.games) for each in formats.knockout(4, formats.best_of(2)).pairings] == [2, 2]
    assert [each.id for each in round_robin(2, double=True).pairings] == ["101-102-1", "101-102-2"]


def with_pairing(section, pairing):
    others = (game for each in section.pairings if each.id != pairing.id for game in each.games)
    return section.with_rows((*others, *pairing.games, *section.byes))


def totals(section):
    return {id: (total(own), sum(line.game_points for line in own)) for id, own in records(section).items()}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("make", [manual, league, random_swiss])
def test_a_pairing_keeps_its_id_and_its_scores_when_reversed_reseated_and_renumbered(make, seed):
    section = make(seed)
    before = random.Random(seed).choice(section.pairings)
    changed = with_pairing(section, before.reversed().moved(before.round, 99))
    changed = replace(changed, players=renumbered(reversed(changed.players)))
    after = {each.id: each for each in changed.pairings}
    assert len(after) == len(section.pairings) and after.keys() == {each.id for each in section.pairings}
    assert [(game.board, game.black, game.white) for game in after[before.id].games] == [
        (99, *game.sides) for game in before.games
    ]
    assert totals(changed) == totals(section)


def test_a_pairing_moves_to_another_round_whole():
    section = formats.knockout(4, formats.best_of(2))
    first, second = section.pairings
    stayed, moved = with_pairing(section, first.moved(3, 7)).pairings
    assert (stayed, moved.id) == (second, first.id)
    assert [(game.round, game.board, game.leg) for game in moved.games] == [(3, 7, 1), (3, 7, 2)]


def test_a_leagues_entrants_are_teams_that_keep_their_members_when_numbered():
    squad = (Player(10, name="Ann"), Player(11, name="Ben"))
    entrants = [Team.of(Player(1, name="Mill", venue="Hall"), squad), Player(2, name="Abbey")]
    section = formats.started(entrants, Rules(teams=True))
    assert [(team.number, team.venue, team.members) for team in section.teams] == [
        (1, "Hall", squad),
        (2, "", ()),
    ]
    assert section.by_id[section.games[0].white].name == "Mill"
    assert copy.deepcopy(section.teams) == section.teams


def test_a_scheveningen_match_has_two_teams_and_other_events_none():
    teams = formats.scheveningen(2, 3).teams
    assert [(team.name, [each.id for each in team.members]) for team in teams] == [
        ("Old", [1, 2]),
        ("Young", [3, 4, 5]),
    ]
    assert round_robin(4).teams == ()
