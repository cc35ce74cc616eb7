"""Posted games stay, and the sheets tell one story about the rounds."""

import json
import shutil
from itertools import product
from pathlib import Path

import pytest

import tablegen
from tablegen import director
from tablegen.director.round_robin.steps import pair
from tablegen.director.round_robin.table_games import follows_table
from tablegen.event import Bye, ByeKind, Player, Rules, System
from tests.ironcalc_engine import in_ironcalc
from tests.robin import TABLES, joined, paired, started, withdrawn
from tests.typing_in import change, editing, opened, setting, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")

ROOT = Path(__file__).parents[2]
KIDS = ROOT / "examples" / "kids.csv"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def copy_of(name):
    return shutil.copyfile(ROOT / "tests" / "data" / "faults" / name, name)


def text(handout, source, **options):
    return tablegen.handout(handout, source, format="text", **options).decode()


def boards(section):
    return {game for game in section.rounds[0] if game.board}


def named_boards(path):
    (section,) = tablegen.load(path).sections
    names = {player.id: player.name for player in section.players}
    return {(game.board, names[game.white], names[game.black]) for game in boards(section)}


def test_two_who_arrive_before_any_result_meet_beside_the_posted_games():
    path = copy_of("arrive_in_round_1.xlsx")
    posted = named_boards(path)
    done = tablegen.pair(path, format="text")
    ((board, white, black),) = named_boards(path) - posted
    assert posted < named_boards(path) and board == 6
    assert f"New in round 1, on board 6: {white} – {black}." in done.notices
    assert "The games posted for round 1 stand." in done.text and "From round 2 on" in done.text


def test_redo_draws_afresh_for_those_who_arrive_before_any_result():
    path = copy_of("arrive_in_round_1.xlsx")
    posted = named_boards(path)
    tablegen.pair(path, redo=True, format="text")
    assert not posted & named_boards(path)


@pytest.mark.parametrize("system", TABLES)
def test_any_late_entry_before_a_result_keeps_round_one_and_leads_to_a_table(system):
    for players, newcomers, double in product(range(2, 12), (1, 2, 3), (False, True)):
        before = started(players, system, double=double)
        after = paired(joined(before, newcomers))
        assert boards(before) <= boards(after) and follows_table(after)


def test_a_newcomer_meets_the_opponent_of_a_no_show():
    after = pair(joined(withdrawn(started(6), 6, 0))).after
    assert {frozenset(game[2:4]) for game in boards(after)} == set(map(frozenset, [(1, 7), (2, 5), (3, 4)]))
    assert len(after.rounds) == 5


def test_a_quad_that_becomes_a_swiss_keeps_its_posted_games():
    event = director.start([Player(id) for id in range(1, 5)], Rules(System.QUADS)).after
    (quad,) = event.sections
    (swiss,) = director.pair(type(event)("", (joined(quad),))).after.sections
    assert swiss.rules.system is System.SWISS and boards(swiss) == boards(quad)
    assert swiss.byes == (Bye(1, 5, ByeKind.PAIRING),)


def test_a_quad_whose_colours_were_evened_out_does_not_also_toss():
    path = copy_of("quad_withdrawal.xlsx")
    assert any("Colours are reversed" in notice for notice in tablegen.pair(path, format="text").notices)
    for handout in ("pack", "table", "pairings", "cards", "slips", "seating"):
        assert "toss" in text(handout, 4, system="quads").lower()
        assert "toss" not in text(handout, path).lower()


def test_a_game_played_early_does_not_carry_the_standings_forward():
    assert "After round 4: 17 of 20 results · 1 result from later rounds" in text(
        "standings", copy_of("early_game.xlsx")
    )


@pytest.mark.reads_views
def test_a_leader_who_has_left_is_marked_on_paper_and_in_the_workbook():
    path = Path(copy_of("withdrawn_leader.xlsx"))
    (line,) = (line for line in text("standings", path).splitlines() if "withdrew" in line)
    assert "Ann Marsh" in line and "after round 1" in line
    with editing(path) as book:
        type_results(book, "1-0")
    tablegen.pair(path, format="text")
    for book in (opened(path.read_bytes(), values=True), opened(in_ironcalc(path.read_bytes()), values=True)):
        (row,) = (row for row in book["Standings"].values if "withdrew" in row)
        assert "Ann Marsh" in row


def test_a_repeat_made_by_exchanging_two_blacks_is_pointed_out():
    tablegen.new(ROOT / "examples" / "club.csv", system="swiss", rounds=4, output="open.xlsx")
    with editing("open.xlsx") as book:
        type_results(book, "1-0")
    tablegen.pair("open.xlsx", format="text")
    (section,) = tablegen.load("open.xlsx").sections
    met = {frozenset(game[2:4]) for game in section.rounds[0]}
    one, other = next(
        games for games in product(section.rounds[1], repeat=2) if {games[0].white, games[1].black} in met
    )
    with editing("open.xlsx") as book:
        for game, black in ((one, other.black), (other, one.black)):
            change(book, "Games", {"Round": 2, "Board": game.board}, {"Black": section.by_id[black].number})
    repeat = (
        f"{section.by_id[one.white].name} and {section.by_id[other.black].name} have played each other "
        "before. Their game in round 2 stands as typed."
    )
    assert repeat in tablegen.write("pairings", "open.xlsx", format="text").notices
    assert repeat in tablegen.pair("open.xlsx", format="text").notices
    assert repeat not in tablegen.pair("open.xlsx", redo=True, format="text").notices


@pytest.mark.parametrize(
    ("handout", "options", "notice"),
    [
        ("pack", {"round": 2}, "Left out: Swiss. Round 2 is not paired there."),
        ("slips", {"round": 3}, "Left out: Swiss. Round 3 is not paired there."),
        ("table", {}, "Left out: Swiss. There is no table sheet for a Swiss."),
        ("pairings", {"explain": True}, "Left out: Quad 1, Quad 2, Quad 3 and Quad 4. --explain is for"),
    ],
)
def test_a_section_that_is_left_off_a_handout_is_named(handout, options, notice):
    done = tablegen.write(handout, KIDS, system="quads", format="text", **options)
    assert any(each.startswith(notice) for each in done.notices)


def test_a_handout_with_every_section_names_none():
    done = tablegen.write("pairings", KIDS, system="quads", format="text", round=2, blank=True)
    assert "Swiss" in done.text and not any("Left out" in each for each in done.notices)


def days(source, **options):
    sections = json.loads(tablegen.export(source, **options).text)["sections"]
    return sorted({day for section in sections for day in section["dates"]})


def test_quads_with_only_a_first_date_take_one_day():
    assert days(KIDS, system="quads", start="2027-01-09") == ["2027-01-09"]
    assert days(6, system="quads", start="2027-01-09") == ["2027-01-09"]
    assert days(4, system="quads", start="2027-01-09", every=7) == ["2027-01-09", "2027-01-16", "2027-01-23"]
    assert len(days(4, start="2027-01-09")) == 3


@pytest.mark.parametrize("interval_cleared", [False, True])
def test_quads_that_are_dated_afterwards_take_one_day(interval_cleared):
    tablegen.new(4, system="quads", output="quad.xlsx")
    assert days("quad.xlsx", start="2027-01-09") == ["2027-01-09"]
    with editing("quad.xlsx") as book:
        setting(book, "First date").value = "2027-01-09"
        if interval_cleared:
            setting(book, "Days between rounds").value = None
    assert days("quad.xlsx") == ["2027-01-09"]
