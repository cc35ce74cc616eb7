"""The rating report of whole events, read back with dbfread."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from dbfread import DBF

import tablegen
from tablegen import director, edits
from tablegen.event import Result
from tablegen.systems import RECORDS
from tests.files.uschess.reading import cells, games_of, rated_games
from tests.typing_in import editing, type_results

pytestmark = [pytest.mark.lowest, pytest.mark.usefixtures("undrawn_views")]

DETAILS = {
    "title": "Spring Open",
    "city": "Boston",
    "state": "ma",
    "zip": "02134",
    "affiliate": "A1234567",
    "director_id": "12345678",
    "time_control": "G/60 d5",
    "start": "2027-03-13",
}
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida", "Jo"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def entered(count=6, **options):
    rows = [
        f"{name},{2000 - 50 * at},{30000000 + at},{'AB'[at % 2] * 3}" for at, name in enumerate(NAMES[:count])
    ]
    Path("list.csv").write_text("\n".join(["Name,USCF rating,USCF ID,Club", *rows]))
    return tablegen.load("list.csv", **DETAILS | options)


def with_results(event, result):
    def filled(section):
        games = (game._replace(result=game.result or result(game)) for game in section.games)
        return replace(section, games=tuple(games))

    return replace(event, sections=tuple(map(filled, event.sections)))


def played_out(event, result=lambda game: Result.WHITE_WINS):
    while (after := director.pair(with_results(event, result)).after) != event:
        event = after
    return event


def report(source, **options):
    done = tablegen.export(source, report="uschess", output="report", **options)
    assert [path.name for path in done.paths] == ["THEXPORT.DBF", "TSEXPORT.DBF", "TDEXPORT.DBF"]
    (header,), sections, players = (list(DBF(path, encoding="ascii")) for path in done.paths)
    return header, sections, players, "\n".join(done.notices)


@pytest.mark.parametrize("twice", [False, True])
@pytest.mark.parametrize("traits", [each for each in RECORDS if not each.teams], ids=lambda it: it.heading)
def test_every_individual_system_reports_each_game_from_both_sides(traits, twice):
    options = {"rules": traits.rulebook} | ({"rounds": 3} if traits.round_by_round else {})
    if twice:
        options |= {"games": 2} if traits.takes_two_games else {"best_of": 3} if traits.eliminates else {}
    event = entered(10 if traits.in_groups or traits.two_teams else 7, system=traits.system, **options)
    if traits.paired_by_hand:
        event = edits.apply(event, [edits.AddGame(1, "Ann", "Ben"), edits.AddGame(2, "Cy", "Ann")]).after
    chance = Random(1)
    results = [Result.WHITE_WINS, Result.BLACK_WINS] * 3 + [Result.DRAW] * (not traits.eliminates)
    event = played_out(event, lambda game: chance.choice(results))
    header, sections, players, notices = report(event)
    assert rated_games(players) == games_of(event) != Counter()
    assert (header["H_TOT_SECT"], notices) == (str(len(event.sections)), "")
    assert [int(each["S_LST_PAIR"]) for each in sections] == list(
        Counter(p["D_SEC_NUM"] for p in players).values()
    )


def test_the_details_and_the_days_of_play_reach_the_files():
    header, (section,), players, _ = report(played_out(entered(4)))
    keys = "H_NAME H_BEG_DATE H_END_DATE H_AFF_ID H_CITY H_STATE H_ZIPCODE H_CTD_ID".split()
    assert [header[key] for key in keys] == [
        *("SPRING OPEN", "20270313", "20270327", "A1234567", "BOSTON", "MA", "02134", "12345678")
    ]
    assert (section["S_TIMECTL"], section["S_R_SYSTEM"], section["S_TOT_RNDS"]) == ("G/60;d5", "D", "3")
    assert {(each["D_NAME"], each["D_MEM_ID"], each["D_RATING"]) for each in players} >= {
        ("BEN", "30000001", "1950")
    }


@pytest.mark.parametrize(
    ("options", "bye"), [({}, ["B0"]), ({"bye_points": "0.5"}, ["H0"]), ({"games": 2}, ["B0"] * 2)]
)
def test_byes_and_forfeits_are_not_rated(options, bye):
    event = entered(5, system="swiss", rules="uschess", rounds=3, first_colour="white", **options)
    players = report(with_results(event, lambda game: Result.DOUBLE_FORFEIT))[2]
    assert [cells(each) for each in players] == [["F0"] * len(bye)] * 4 + [bye]


def test_a_substitute_has_their_own_games_and_an_idle_house_player_is_left_out():
    event = entered(system="swiss", rules="uschess", rounds=2)
    changes = [
        edits.Substitute("Ann", "Sam", details={"member_id": "31111111"}),
        edits.Enter("Max", {"house": "yes"}),
    ]
    event = played_out(edits.apply(with_results(event, lambda game: Result.DRAW), changes).after)
    _, _, players, notices = report(event)
    by_name = {each["D_NAME"]: each for each in players}
    assert rated_games(players) == games_of(event)
    assert (cells(by_name["ANN"])[1], cells(by_name["SAM"])[0], by_name["SAM"]["D_MEM_ID"]) == (
        "U0",
        "U0",
        "31111111",
    )
    assert "MAX" not in by_name and notices == ""


def test_a_reentry_is_a_second_record_with_the_same_id():
    event = with_results(
        entered(system="swiss", rules="uschess", rounds=3, first_colour="white"),
        lambda game: Result.WHITE_WINS,
    )
    _, _, players, notices = report(played_out(edits.apply(event, [edits.ReEnter("Di")]).after))
    old, new = (cells(each) for each in players if each["D_MEM_ID"] == "30000003")
    assert (old, new[0], notices) == (["L1B", "U0", "U0"], "H0", "")


def test_extra_games_are_a_section_of_their_own():
    event = played_out(entered(8, system="quads"))
    more = [edits.AddExtraGame(1, "Ann", "Hal", "0-1"), edits.AddExtraGame(2, "Ann", "Gus", "½-½")]
    _, sections, players, _ = report(edits.apply(event, more).after)
    assert [each["S_SEC_NAME"] for each in sections] == ["QUAD 1", "QUAD 2", "EXTRA GAMES"]
    assert rated_games(players) - games_of(event) == {("ANN", "HAL", "L"): 1, ("ANN", "GUS", "D"): 1}


def test_a_split_result_and_a_game_without_one_are_named_and_not_rated():
    event = with_results(
        entered(4), lambda game: Result.DRAW_AND_LOSS if game.board == game.round == 1 else None
    )
    _, _, players, notices = report(event)
    assert [cells(each) for each in players] == [["H0"]]
    assert "split result" in notices and "have no result" in notices


def test_only_us_chess_ids_and_ratings_go_in():
    Path("both.csv").write_text(
        "Name,FIDE rating,USCF rating,FIDE ID,USCF ID\nAnn,2100,2050,20000001,30000001\nBen,1900,,20000002,\n"
    )
    event = played_out(tablegen.load("both.csv", numbering="listed", **DETAILS))
    _, _, players, notices = report(event)
    assert [(each["D_MEM_ID"], each["D_RATING"]) for each in players] == [
        ("30000001", "2050"),
        ("00000000", "0"),
    ]
    assert "Ben has no US Chess ID" in notices
    tablegen.export(event, output="both.trf")
    assert "20000002" not in str(report("both.trf", **DETAILS)[2])


def test_every_fault_is_listed_at_once_with_its_place_and_nothing_is_written():
    Path("list.csv").write_text(
        "Name,Rating,USCF ID,State,Expires\nAnn,1500,30000001,MA,3/1/2027\nBen,1400,,NH,12/1/2027\n"
    )
    tablegen.new(
        "list.csv", output="club.xlsx", numbering="listed", **DETAILS | {"time_control": "an hour", "zip": ""}
    )
    with editing("club.xlsx") as book:
        type_results(book, lambda row: "1-0")
    with pytest.raises(tablegen.TablegenError) as error:
        report("club.xlsx")
    zip_code, control, expired, missing = map(str, error.value.mistakes)
    assert '--zip, or in a row "ZIP code" of the Event sheet' in zip_code and '"an hour"' in control
    assert "Players" in expired and "Ann expired on 2027-03-01" in expired
    assert "Players" in missing and "Ben has no US Chess ID" in missing
    assert not Path("report").exists()

    _, _, players, notices = report("club.xlsx", zip="02134", time_control="G/90;+30")
    assert notices.splitlines() == [expired, missing]
    assert [each["D_STATE"] for each in players] == ["MA", "NH"]


@pytest.mark.parametrize(
    ("options", "words"),
    [({"teams": True}, "between teams"), ({}, "nothing to rate"), ({"output": "a.trf"}, "folder")],
)
def test_what_cannot_be_reported_is_refused(options, words):
    with pytest.raises(tablegen.TablegenError, match=words):
        tablegen.export(4, report="uschess", **options)


def test_the_remedies_work_in_a_workbook_that_was_not_started_for_us_chess():
    Path("list.csv").write_text("Name,FIDE ID\nAnn,20000001\nBen,20000002\n")
    given = {
        key: value
        for key, value in DETAILS.items()
        if key not in ("state", "zip", "affiliate", "director_id")
    }
    tablegen.new("list.csv", output="club.xlsx", numbering="listed", **given)
    with editing("club.xlsx") as book:
        type_results(book, lambda row: "1-0")
        for row in (
            ("State", "NY"),
            ("ZIP code", 12180),
            ("Affiliate ID", "a1234567"),
            ("Director ID", 12345678),
        ):
            book["Event"].append(row)
    assert 'under "Second ID", with "US Chess" under "Second ID list"' in report("club.xlsx")[3]
    second = {"second_id": "30000001", "second_id_list": "US Chess"}
    tablegen.edit("club.xlsx", edits.ChangePlayer("Ann", second))
    header, _, players, _ = report("club.xlsx")
    assert (header["H_ZIPCODE"], [each["D_MEM_ID"] for each in players]) == (
        "12180",
        ["30000001", "00000000"],
    )


def test_a_section_in_which_nobody_has_scored_does_not_hold_up_the_others():
    event = entered(8, system="quads")
    first, second = (section.games[0] for section in event.sections)
    results = [edits.SetResult(1, *first.sides, "1-0"), edits.SetResult(1, *second.sides, "0-0")]
    paths = tablegen.export(edits.apply(event, results).after, report="uschess", output="report").paths
    assert [each["S_SEC_NAME"] for each in DBF(paths[1])] == [event.sections[0].name.upper()]
