from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegen import director
from tablegen.edits import SetBoardResult, SetResult, Withdraw, apply
from tablegen.errors import TablegenError
from tablegen.event import Colour, Event, Result, RoundDates, Rules, Scale, System
from tablegen.files import trf
from tablegen.scoring.standings import standings
from tests.scoring.events import (
    event_of,
    players,
    random_round_robin,
    random_swiss,
    round_robin,
    swiss,
    withdrawn,
    written,
)

pytestmark = pytest.mark.windows


def lines_of(event):
    return trf.write(event).decode().split("\r\n")


def read_back(event):
    return trf.read(trf.write(event), "open.trf").after


def essence(section):
    """What a TRF file can hold: it has no ids and no boards."""
    number = {each.id: each.number for each in section.players} | {None: None}
    games = {(g.round, number[g.white], number[g.black], g.outcomes) for g in section.rows}
    order = [(each.player._replace(id=0), each._replace(player=None)) for each in standings(section)]
    return games, order


def test_a_players_line_has_fides_columns():
    section = swiss(3, "1 1-0 2, 3 U", "3 -/+ 1, 2 H", rounds=2)
    ann = section.players[0]._replace(name="Marsh, Ann", title="WIM", federation="ENG", member_id="400041")
    lines = lines_of(event_of(replace(section, players=(ann, *section.players[1:]))))
    assert [each for each in lines if each.startswith("001")] == [
        "001    1  WIM Marsh, Ann                        2393 ENG      400041             2.0    1"
        "     2 w 1     3 b +",
        "001    2      Ben                               2386                             0.5    3"
        "     1 b 0  0000 - H",
        "001    3      Cy                                2379                             1.0    2"
        "  0000 - U     1 w -",
    ]
    assert {"012 Millbrook Open", "062 3", "192 FIDE_DUTCH", "142 2"} <= set(lines)


@given(
    st.integers(0, 10_000),
    st.sampled_from([None, Scale(3, 1, 0)]),
    st.sampled_from([(), ("MM", "DE"), ("NONE",)]),
)
def test_a_swiss_round_trips(seed, scale, tiebreaks):
    section = random_swiss(seed, scale=scale, tiebreaks=tiebreaks, first_colour=Colour.BLACK)
    (again,) = read_back(event_of(section)).sections
    assert essence(again) == essence(section)
    assert again.rules._replace(numbering=None) == section.rules


@given(
    st.integers(0, 10_000), st.sampled_from([System.BERGER, System.PORTER, System.CRENSHAW]), st.booleans()
)
def test_a_round_robin_round_trips(seed, system, reverse):
    section = random_round_robin(seed, system=system, reverse_colours=reverse)
    (again,) = read_back(event_of(section)).sections
    assert essence(again) == essence(section)
    assert again.rules._replace(numbering=None) == section.rules


@pytest.mark.parametrize("after", [2, 3])
def test_a_withdrawal_round_trips_and_its_games_stay_in_the_report(after):
    section = withdrawn(round_robin(6, lambda game: Result.DRAW if game.round <= after else None), 1, after)
    for state in (event_of(section), director.pair(event_of(section)).after):
        assert essence(read_back(state).sections[0]) == essence(state.sections[0])


def test_requests_ahead_and_dates_round_trip():
    section = withdrawn(swiss(4, "1 1-0 3, 4 = 2", rounds=4), 3, 1)
    section = replace(section, players=(section.players[0]._replace(byes=(2, 4)), *section.players[1:]))
    event = Event("Winter Swiss", (section,), RoundDates(date(2027, 1, 5), 7, (date(2027, 1, 19),)))
    again = read_back(event)
    assert (again.title, again.dates) == (event.title, event.dates)
    assert essence(again.sections[0]) == essence(section)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Łucja Żółtkiewicz", "Łucja Żółtkiewicz"),
        ("Пётр Веснушкин", "Пётр Веснушкин"),
        ("E\N{COMBINING ACUTE ACCENT}milie Lefe\N{COMBINING GRAVE ACCENT}vre", "Émilie Lefèvre"),
        ("Ann\r\n001    9 Ben", "Ann 001 9 Ben"),
        ("Featherstonhaugh-Cholmondeley, Rosalind", "Featherstonhaugh-Cholmondeley, Ro"),
    ],
)
def test_any_name_stays_within_its_columns(name, expected):
    section = swiss(2, "1 1-0 2")
    section = replace(section, players=(section.players[0]._replace(name=name), section.players[1]))
    ann = read_back(event_of(section)).sections[0].players[0]
    assert (ann.name, ann.rating) == (expected, 2393)


def test_a_score_of_a_hundred_fits():
    section = round_robin(
        36,
        lambda game: Result.WHITE_WINS if game.white < game.black else Result.BLACK_WINS,
        scale=Scale(3, 1, 0),
    )
    step = trf.read(trf.write(event_of(section)), "open.trf")
    assert (standings(step.after.sections[0])[0].points, step.notices) == (105, ())


def test_each_game_of_a_match_is_a_round_of_the_report():
    section = written(3, "1 1-0 2, 2 = 1", "3 0-1 1", system=System.MANUAL)
    games = tuple(game._replace(board=1, leg=game.board) for game in section.games)
    (again,) = read_back(event_of(replace(section, games=games))).sections
    assert again.rules.system is System.MANUAL
    assert [(g.round, g.white, g.black) for g in again.games] == [(1, 1, 2), (2, 2, 1), (3, 3, 1)]


def test_a_scheveningen_round_trips_with_its_teams():
    entries = [
        each._replace(number=0, club="Juniors" if each.number > 3 else "Veterans") for each in players(5)
    ]
    event = director.start(entries, Rules(System.SCHEVENINGEN, double=True)).after
    (again,) = read_back(event).sections
    assert (again.rules.system, again.rules.double) == (System.SCHEVENINGEN, True)
    assert [each.club for each in again.players] == [each.club for each in event.sections[0].players]


def test_sections_are_written_as_one_report_or_one_by_one():
    event = director.start(
        [each._replace(number=0) for each in players(8)], Rules(System.QUADS), title="Quads"
    ).after
    (whole,) = read_back(event).sections
    assert {(game.white, game.black) for game in whole.rounds[0]} == {(1, 4), (2, 3), (5, 8), (6, 7)}
    second = trf.read(trf.write_section(event, event.sections[1]), "quad.trf").after
    assert second.title == f"Quads, {event.sections[1].name}"
    assert second.sections[0].rules.system is System.QUADS
    assert essence(second.sections[0]) == essence(event.sections[1])


@pytest.mark.parametrize("games", [1, 2])
def test_a_bye_is_in_the_points_once_its_round_has_begun_in_any_section_of_the_file(games):
    field = [each._replace(number=0, section="AB"[each.number > 5]) for each in players(9)]
    event = director.start(field, Rules(System.SWISS, rounds=3, games=games)).after
    game = event.sections[1].games[0]
    event = apply(event, [SetResult(1, *game.sides, "1-0")]).after
    (line,) = (line for line in lines_of(event) if "0000 - U" in line)
    assert float(line[80:84]) == line.count("0000 - U") + line.count("0000 - H") / 2


def test_a_league_has_no_games_to_report():
    with pytest.raises(TablegenError, match="only match scores"):
        trf.write(event_of(round_robin(4, teams=True)))


@pytest.mark.parametrize("bye", [0.5, 1.0, 2.0])
def test_the_odd_players_own_points_for_two_games_are_read_back(bye):
    rules = Rules(system=System.SWISS, rounds=3, games=2, bye_points=bye, first_colour=Colour.WHITE)
    event = director.start(players(5), rules).after
    results = [SetResult(1, *game.sides, "1-0", game.leg) for game in event.sections[0].games]
    (again,) = read_back(apply(event, results).after).sections
    assert (again.rules.games, again.rules.bye_points) == (2, bye)
    assert {each.player.number: each.points for each in standings(again)} == {1: 1, 2: 1, 3: 1, 4: 1, 5: bye}


def league():
    """Two rounds of six, after which a team leaves and its matches are cancelled."""
    entries = [
        each._replace(club=f"Club {(each.id + 1) // 2}", columns=(("Team", f"Club {(each.id + 1) // 2}"),))
        for each in players(8)
    ]
    event = director.start(entries, Rules(teams=True, double=True, boards=2)).after
    results = [
        SetBoardResult(match.round, *match.sides, board, result)
        for match in event.sections[0].games
        for board, result in enumerate(("1-0", "1-0" if match.round == 1 else "1/2"), 1)
        if match.round <= 2
    ]
    leaver = event.sections[0].games_in(1)[0].black
    return director.pair(apply(event, [*results, Withdraw(leaver, 2)]).after).after


def test_a_leagues_game_points_without_its_cancelled_matches_are_not_queried():
    assert trf.read(trf.write(league()), "league.trf").notices == ()


def test_a_teams_penalty_is_laid_on_no_player_and_is_said_to_be_left_out():
    step = trf.read(trf.write(league()) + b"299    -1.0  -1.0  999    1\r\n", "league.trf")
    assert not any(each.penalty for team in step.after.sections[0].teams for each in team.members)
    assert any("(299)" in each for each in step.notices)
