"""What directors type on Players when people change, and what the command then does."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tablegen.cli import command
from tests.typing_in import add_row as add
from tests.typing_in import (
    change,
    editing_lightly,
    headings,
    rows,
    setting,
    type_results,
)

pytestmark = pytest.mark.usefixtures("undrawn_views")

FAULTS = Path(__file__).parents[1] / "data" / "faults"
LIST = """Name,Rating,FIDE ID,Email,School
Ann Marsh,2000,9900101,ann@example.org,Hill
Ben Okoro,1980,9900102,ben@example.org,Dale
Cy Young,1960,9900103,cy@example.org,Hill
Di Prest,1940,9900104,di@example.org,Dale
"""


def run(*arguments, fails=False):
    done = CliRunner().invoke(command, [*arguments], catch_exceptions=False)
    assert bool(done.exit_code) == fails, done.output
    return done


@pytest.fixture
def club(tmp_path, monkeypatch):
    """Makes club.xlsx: a copy of the workbook named, or else a round robin of four."""
    monkeypatch.chdir(tmp_path)

    def make(name=""):
        if name:
            return shutil.copy(FAULTS / f"{name}.xlsx", "club.xlsx")
        Path("list.csv").write_text(LIST)
        return run("new", "list.csv", "-o", "club.xlsx", "--numbering", "listed")

    return make


def pair():
    return run("pair", "club.xlsx", "-f", "html").stderr


def sections():
    return json.loads(run("export", "club.xlsx").stdout)["sections"]


def players(section=0):
    return {each["name"]: each for each in sections()[section]["players"]}


def games_played():
    (section,) = sections()
    names = {each["number"]: each["name"] for each in section["players"]}
    return {names[each["number"]]: each["games"] for each in section["standings"]}


def trf():
    run("export", "club.xlsx", "-o", "club.trf")
    return Path("club.trf").read_text("utf-8")


def on_players(name):
    with editing_lightly("club.xlsx") as book:
        (row,) = rows(book, "Players", {"Name": name})
        return {heading: cell.value for heading, cell in row.items()}


def test_another_person_typed_over_a_name_gets_neither_id_nor_rating(club):
    club("replacement")
    assert "9900104" not in trf()
    assert "Di Prest's Rating (1940), Club (Club D) and Member ID (9900104) did not pass" in pair()
    assert players()["Gil Newman"] == {"number": 4, "name": "Gil Newman", "rating": None}
    assert on_players("Gil Newman")["Member ID"] is None


def test_private_columns_do_not_pass_either_but_what_is_typed_with_the_name_stays(club):
    club()
    with editing_lightly("club.xlsx") as book:
        change(book, "Players", {"No": 2}, {"Name": "Tom Okoro", "Rating": 1200, "School": "Vale"})
        change(book, "Players", {"No": 1}, {"Name": "Anne Marsh"})
        setting(book, "Accept unusual changes").value = "yes"
    pair()
    details = ("Rating", "Member ID", "Email", "School")
    assert [on_players("Tom Okoro")[each] for each in details] == [1200, None, None, "Vale"]
    assert [on_players("Anne Marsh")[each] for each in details] == [
        2000,
        "9900101",
        "ann@example.org",
        "Hill",
    ]


def test_names_that_change_places_take_their_details_along(club):
    club()
    with editing_lightly("club.xlsx") as book:
        change(book, "Players", {"No": 1}, {"Name": "Ben Okoro"})
        change(book, "Players", {"No": 2}, {"Name": "Ann Marsh"})
    pair()
    assert [on_players("Ann Marsh")[each] for each in ("No", "Member ID", "Email")] == [
        2,
        "9900101",
        "ann@example.org",
    ]


def test_games_already_played_stay_with_who_played_them(club):
    club("substitute")
    before = games_played()
    assert "Gil Newman is a substitute from round 2" in pair()
    assert games_played() == before
    assert (before["Cy Young"], before["Gil Newman"]) == (1, 0)
    assert [players()[name]["id"] for name in ("Cy Young", "Gil Newman")] == ["9900103", "9900199"]
    assert players()["Gil Newman"]["substitute_for"] == 3
    lines = {line[14:47].strip(): line[91:] for line in trf().splitlines() if line.startswith("001")}
    cy, gil = (next(cells for name, cells in lines.items() if word in name) for word in ("Young", "Newman"))
    assert cy.startswith("   6 b 1") and gil.startswith("0000 - Z     4 w")


def test_a_substitute_who_began_earlier_gets_those_games_too(club):
    club("substitute")
    assert 'change "From round"' in pair()
    with editing_lightly("club.xlsx") as book:
        change(book, "Players", {"Name": "Gil Newman"}, {"From round": 1})
    pair()
    assert (games_played()["Cy Young"], games_played()["Gil Newman"]) == (0, 1)


def test_a_substitute_made_by_mistake_is_deleted_and_the_name_typed_again(club):
    club()
    with editing_lightly("club.xlsx") as book:
        type_results(book, "1-0", 1)
        change(book, "Players", {"No": 3}, {"Name": "Cy Lund"})
    pair()
    assert (on_players("Cy Young")["Email"], on_players("Cy Lund")["Email"]) == ("cy@example.org", None)
    with editing_lightly("club.xlsx") as book:
        book["Players"].delete_rows(rows(book, "Players", {"Name": "Cy Lund"})[0]["Name"].row)
        change(book, "Players", {"No": 3}, {"Name": "Cy Lund"})
    assert "Cy Lund is the same person as Cy Young" in pair()
    assert games_played() == {"Ann Marsh": 1, "Ben Okoro": 1, "Cy Lund": 1, "Di Prest": 1}
    assert [on_players("Cy Lund")[each] for each in ("Member ID", "Withdrawn after")] == ["9900103", None]


def test_a_substitute_is_typed_in_a_row_of_their_own(club):
    club()
    with editing_lightly("club.xlsx") as book:
        last = max(headings(book, "Players").values(), key=lambda cell: cell.column)
        last.offset(column=1).value, last.offset(column=2).value = "Substitute for", "From round"
        add(book, "Players", {"Name": "Zoe Quill", "Substitute for": "Nobody", "From round": 3})
    assert "Type the pairing number of the one replaced" in run("pair", "club.xlsx", fails=True).stderr
    with editing_lightly("club.xlsx") as book:
        change(book, "Players", {"Name": "Zoe Quill"}, {"Substitute for": 2})
    assert "Zoe Quill takes over from Ben Okoro from round 3, as No. 5." in pair()
    assert "Nothing to change." in pair()


def test_a_player_moves_when_the_section_is_changed(club):
    club("move_section")
    assert "Gus Ortiz moves from Minor to Open." in pair()
    assert (players(0)["Gus Ortiz"]["number"], players(0)["Gus Ortiz"]["id"]) == (7, "9900107")
    assert [each["number"] for each in players(1).values()] == [1, 2, 3, 4, 5]
    seated = [
        [side for row in own["rounds"][0] for side in (row["white"], row["black"]) if side]
        for own in sections()
    ]
    assert list(map(sorted, seated)) == [[*range(1, 8)], [*range(1, 6)]]


def test_a_player_who_moves_during_play_is_in_both_sections(club):
    club("move_section")
    with editing_lightly("club.xlsx") as book:
        type_results(book, "1-0", 1)
    assert "The games so far stay in Minor." in pair()
    assert (players(1)["Gus Ortiz"]["withdrawn_after"], players(0)["Gus Ortiz"]["id"]) == (1, "9900107")
    assert "moves" not in pair()


def test_a_corrected_rating_renumbers(club):
    club("rating_corrected")
    assert "The numbers now follow the ratings" in pair()
    assert players()["Zed Strong"]["number"] == 1
    assert {"board": 4, "white": 1, "black": 5, "result": "1-0"} in sections()[0]["rounds"][0]


def test_an_entry_list_can_name_a_house_player(club):
    Path("list.csv").write_text("Name,House player\nAnn Marsh,no\nBen Okoro,\nCy Young,no\nMax Roth,yes\n")
    run("new", "list.csv", "--system", "swiss", "--rounds", "2", "-o", "club.xlsx")
    assert [name for name, each in players().items() if each.get("house")] == ["Max Roth"]
    assert len(players()) == 4
