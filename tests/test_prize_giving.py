"""Prizes, team scores and groups, from an entry list through the workbook to the sheets."""

import json
import re
from pathlib import Path

import pytest

import tablegen
from tablegen.edits import SetPrizes
from tablegen.event import Result
from tablegen.files import workbook
from tablegen.systems import RECORDS
from tests.paper import with_results
from tests.typing_in import add_row, editing_lightly, opened_lightly, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")

ENTRIES = """Name,Rating,School,Grade,Phone
Ann,1900,Oak,5,555-0101
Ben,1800,Elm,5,555-0102
Cy,1700,Elm,3,555-0103
Di,1600,Oak,3,555-0104
Ed,1500,Elm,4,555-0105
Fay,1400,Ash,3,555-0106
"""
PRIZES = "Prize,Amount,Who\n1st,$100,\n2nd,$50,\nUnder,$30,U1700\nThird grade,,Grade = 3\nBest school,,team\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text(ENTRIES)
    Path("prizes.csv").write_text(PRIZES)


@pytest.fixture
def club():
    """A finished round robin. Ann and Ben draw; otherwise the higher rating wins."""
    tablegen.new(
        "list.csv", numbering="listed", prizes="prizes.csv", team_by="school", team_size=2, output="club.xlsx"
    )

    def result(row):
        return "½-½" if row["White"] + row["Black"] == 3 else "1-0" if row["White"] < row["Black"] else "0-1"

    with editing_lightly("club.xlsx") as book:
        type_results(book, result)
    return "club.xlsx"


def text(name, source, **options):
    return " ".join(tablegen.handout(name, source, format="text", **options).decode().split())


def exported(source, **options):
    return json.loads(tablegen.export(source, **options).text)["sections"][0]


def test_the_json_has_each_winner_and_each_team(club):
    section = exported(club)
    assert [(each["number"], each["amount"], each["prizes"]) for each in section["prizes"]] == [
        (1, 75, ["1st", "2nd"]),
        (2, 75, ["1st", "2nd"]),
        (3, 0, ["Third grade"]),
        (4, 30, ["Under"]),
    ]
    teams = [
        (each["place"], each["team"], each["points"], each["players"]) for each in section["team_standings"]
    ]
    assert teams == [(1, "Elm", 7.5, [2, 3]), (2, "Oak", 6.5, [1, 4])]
    assert section["team_prizes"][0]["team"] == "Elm"


def test_the_sheets_show_the_sum_call_the_champion_last_and_total_the_cash(club):
    wall, script, receipts = re.split("Prize-giving|Cash received", text("prizes", club))
    assert "$100 (1st) + $50 (2nd) = $150, among 2 winners. $150 ÷ 2 = $75." in wall
    assert re.findall(r"☐ (\w+)", script) == ["Best", "Third", "Under", "1st", "1st"]
    assert re.search(r"Total \$180", receipts) and "Cy" not in receipts
    assert "555" not in wall + script + receipts


def test_the_team_sheet_shows_who_counts(club):
    sheet = text("teams", club)
    assert "Ben (4½)" in sheet and "Cy (3)" in sheet and "Ed" not in sheet
    assert "With only one: Ash." in sheet


def test_standings_are_for_one_group_or_for_each_value_of_a_column(club):
    assert re.findall(r"(\d) [1-6] ([A-Z][a-z]+)", text("standings", club, who="Grade = 3")) == [
        ("1", "Cy"),
        ("2", "Di"),
        ("3", "Fay"),
    ]
    assert re.findall(r"Grade: (\d)", text("standings", club, who="grade")) == ["3", "4", "5"]
    with pytest.raises(tablegen.TablegenError, match='--who: No player has anything under "Form"'):
        text("standings", club, who="Form")


def test_a_mistake_on_the_prizes_sheet_stops_the_prizes_but_not_the_event(club):
    with editing_lightly(club) as book:
        book["Prizes"]["C5"] = "Grade = 9"
        book["Prizes"]["B3"] = "5O"
    with pytest.raises(tablegen.TablegenError) as error:
        text("prizes", club)
    assert [each.place for each in error.value.mistakes] == ["club.xlsx, Prizes!B3", "club.xlsx, Prizes!C5"]
    assert any("Prizes!B3" in each for each in tablegen.pair(club, format="text").notices)
    assert "Final standings" in text("pack", club)
    assert opened_lightly(Path(club).read_bytes())["Prizes"]["B3"].value == "5O"


def test_a_prize_file_that_names_an_unknown_column_or_section_is_refused():
    Path("prizes.csv").write_text("Prize,Amount,Who,Section\nGirls,10,Sex = F,\n1st,20,,Open\n")
    with pytest.raises(tablegen.TablegenError) as error:
        tablegen.new("list.csv", prizes="prizes.csv")
    assert [each.place for each in error.value.mistakes] == ["prizes.csv, row 2", "prizes.csv, row 3"]


def test_one_section_alone_gets_the_same_prizes_as_in_the_whole_event():
    Path("list.csv").write_text(
        "Name,Section,School,Grade\nAnn,A,Oak,5\nBen,A,Elm,5\nCy,B,Oak,3\nDi,B,Elm,3\n"
    )
    Path("prizes.csv").write_text("Prize,Amount,Who,Section\n1st,80,,\n2nd,9,,B\nYoung,8,Grade = 3,\n")
    tablegen.new("list.csv", prizes="prizes.csv", based_on=8, output="club.xlsx")
    with editing_lightly("club.xlsx") as book:
        type_results(book, lambda row: "1-0")
    sheets = text("prizes", "club.xlsx", section="A")
    assert "With 4 entries, 1/2 of each prize" in sheets and "Cash in all: 40." in sheets
    assert "Young" not in sheets


def test_an_edit_rewrites_the_sheet_and_keeps_the_directors_notes(club):
    with editing_lightly(club) as book:
        book["Prizes"]["F2"], book["Prizes"]["F3"] = "from the bank", "from Jo"
    edit = SetPrizes([{"Prize": "1st", "Amount": "80,50 € + cup"}])
    data = workbook.edited(workbook.read(Path(club).read_bytes(), club), [edit]).after
    prizes = workbook.read(data, club).event.prizes
    assert ([(each.cents, each.trophy) for each in prizes.prizes], prizes.currency) == (
        [(8050, "Cup")],
        "{} €",
    )
    assert opened_lightly(data)["Prizes"]["F2"].value == "from the bank"
    assert opened_lightly(data)["Kept notes"]["B2"].value == "from Jo"


def test_pair_stores_prizes_beside_a_sheet_of_the_directors_own_with_that_name():
    tablegen.new("list.csv", output="club.xlsx")
    with editing_lightly("club.xlsx") as book:
        book.create_sheet("Prizes")["A1"] = "Ask the bank"
    assert "No prizes are set" in tablegen.write("prizes", "club.xlsx", format="text").notices[-1]
    tablegen.pair("club.xlsx", prizes="prizes.csv", sharing="hort", unrated_limit="12,50", based_on=9)
    event = tablegen.load("club.xlsx")
    rules = event.sections[0].rules
    assert (len(event.prizes.prizes), rules.sharing, rules.unrated_limit, event.based_on) == (
        5,
        "hort",
        1250,
        9,
    )
    assert opened_lightly(Path("club.xlsx").read_bytes())["Prizes"]["A1"].value == "Ask the bank"


@pytest.mark.parametrize(
    "traits", RECORDS, ids=lambda each: f"{each.system}{each.rulebook}{'-teams' * each.teams}"
)
def test_every_system_pays_out_its_whole_fund(traits):
    Path("list.csv").write_text("Name,Rating,Club\nAnn,1900,Oak\nBen,1800,Oak\nCy,1700,Elm\nDi,1600,Elm\n")
    Path("prizes.csv").write_text("Prize,Amount\n1st,100\n2nd,50\n3rd,25\n")
    options = {"rounds": 1} if traits.round_by_round else {}
    options |= {"rules": traits.rulebook} if traits.rulebook not in ("", "fide") else {}
    tablegen.new(
        "list.csv", system=traits.system, teams=traits.teams, prizes="prizes.csv", output="e.xlsx", **options
    )
    with editing_lightly("e.xlsx") as book:
        if traits.paired_by_hand:
            add_row(book, "Games", {"Round": 1, "White": 1, "Black": 2})
        type_results(book, lambda row: "3-1" if traits.teams else "1-0")
    assert sum(each["amount"] for each in exported("e.xlsx")["prizes"]) == pytest.approx(175)
    assert "Cash in all: 175." in text("prizes", "e.xlsx")


def test_nobody_is_said_to_share_a_prize_that_only_others_could_win():
    Path("list.csv").write_text("Name,Rating,Sex\nAnn Ames,1900,F\nBen Birch,1800,M\n")
    Path("prizes.csv").write_text("Prize,Amount,Who\n1st,$100,\nTop woman,$20,Sex = F\n")
    event = with_results(tablegen.load("list.csv", prizes="prizes.csv"), lambda game: Result.DRAW)
    certificates = text("certificates", event)
    assert "Ann Ames" in certificates and "1st, Top woman (shared)" in certificates
    assert "Ben Birch" in certificates and certificates.count("Top woman") == 1


def test_names_with_commas_are_told_apart_in_the_lists_of_teams():
    Path("list.csv").write_text('Name,School\n"Ames, Ann",Oak\n"Birch, Ben",Oak\n"Coles, Cy",Elm\n')
    assert "Ames, Ann; Birch, Ben" in text("teams", "list.csv", numbering="listed")


def test_cash_won_outright_is_named_beside_another_prizes_trophy():
    Path("prizes.csv").write_text("Prize,Amount,Who\n1st,$100,\nTop senior,,Grade = 5\n")
    event = tablegen.load("list.csv", prizes="prizes.csv", numbering="listed")
    event = with_results(
        event, lambda game: Result.WHITE_WINS if game.white < game.black else Result.BLACK_WINS
    )
    assert "Ann 1st + Top senior" in text("certificates", event)
