"""A knock-out, a Scheveningen match, an event paired by hand and a league, played in their workbooks."""

import json
from collections import Counter

import pytest

import tablegen
from tests.pdf_text import text_pages
from tests.typing_in import (
    add_row,
    change,
    editing_lightly,
    rows,
    setting,
    type_results,
)

pytestmark = pytest.mark.usefixtures("undrawn_views")


def workbook(folder, entries, **options):
    (folder / "entries.csv").write_text(entries, "utf-8")
    return tablegen.new(folder / "entries.csv", output=folder / "event.xlsx", **options).paths[0]


def pair(path):
    return tablegen.pair(path, output=path.parent / "output", format="html").notices


def exported(path):
    return json.loads(tablegen.export(path).text)["sections"][0]


def printed(handout, path):
    (written,) = tablegen.write(handout, path, output=path.parent / "output", engine="typst").paths
    return "\n".join(page.extract_text() for page in text_pages(written.read_bytes()))


def favourite(row):
    return "1-0" if row["White"] < row["Black"] else "0-1"


def rated(count):
    return "Name,Rating\n" + "".join(
        f"Player {chr(64 + seed)},{2200 - 10 * seed}\n" for seed in range(count, 0, -1)
    )


def test_a_knock_out_of_13(tmp_path):
    path = workbook(tmp_path, rated(13), system="knockout", best_of="2,4", third_place=True)

    def result(row):
        """Seeds 8 and 9 draw everything, so 9 goes through with Black in sudden death."""
        return "½-½" if {row["White"], row["Black"]} == {8, 9} else favourite(row)

    typed, notices = [], []
    for _ in range(5):
        with editing_lightly(path) as book:
            typed.append(type_results(book, result))
        notices += pair(path)
    assert typed == [10, 10, 6, 3, 6]
    assert "Player A has won the knock-out." in notices
    places = {each["number"]: each["place"] for each in exported(path)["standings"]}
    assert places == {1: 1, 2: 2, 3: 3, 4: 4} | dict.fromkeys([5, 6, 7, 9], 5) | dict.fromkeys(
        [8, 10, 11, 12, 13], 9
    )
    assert "1*" in printed("bracket", path)

    with editing_lightly(path) as book:
        change(book, "Games", {"Round": 1, "Game": 3}, {"Result": "1-0"})
    before = path.read_bytes()
    with pytest.raises(tablegen.TablegenError, match="Stage 2 has Player I 0-1 Player A, ") as raised:
        pair(path)
    assert [str(mistake)[:7] for mistake in raised.value.mistakes] == [f"Stage {n}" for n in (2, 3, 4, 4)]
    assert path.read_bytes() == before


def test_a_scheveningen_match_of_5_against_4(tmp_path):
    entries = "".join(f"Player {chr(65 + at)},{'Juniors' if at % 2 else 'Veterans'}\n" for at in range(9))
    path = workbook(tmp_path, "Name,Team\n" + entries, system="scheveningen")
    for round in range(1, 6):
        with editing_lightly(path) as book:
            assert type_results(book, lambda row: "1/2" if 9 in row.values() else favourite(row), round) == 4
        pair(path)
    points = {each["number"]: each["points"] for each in exported(path)["standings"]}
    assert points == dict.fromkeys(range(1, 6), 3.5) | {6: 0, 7: 0, 8: 0, 9: 2.5}
    assert "Veterans 17½ 2½ Juniors" in printed("wallchart", path)


def test_an_event_paired_by_hand(tmp_path):
    path = workbook(tmp_path, "Name\nAnn\nBen\nCy\nDi\n", system="manual", rounds=2)
    with editing_lightly(path) as book:
        add_row(book, "Games", {"Round": 1, "White": "Ann", "Black": "Ben", "Match": "2 games"})
        clash = add_row(book, "Games", {"Round": 1, "White": 3, "Black": "ann"})["Black"].coordinate
    with pytest.raises(tablegen.TablegenError, match="Ann"):
        pair(path)
    with editing_lightly(path) as book:
        book["Games"][clash] = 4
    pair(path)
    with editing_lightly(path) as book:
        assert type_results(book, favourite) == 3
        add_row(book, "Games", {"Round": 2, "White": 1, "Black": 3, "Match": "1 win", "Result": "draw"})
        add_row(book, "Games", {"Round": 2, "White": "Di", "Black": "Ben", "Result": "1-0"})
    assert "Round 2, Ann – Cy: added game 2." in pair(path)
    assert "first to 1 win" in printed("pairings", path)
    with editing_lightly(path) as book:
        assert type_results(book, "0-1") == 1
        add_row(book, "Games", {"Round": 3, "White": "Ben", "Black": "Ann", "Result": "1-0"})
        setting(book, "Rounds").value = 3
    assert "Ann and Ben meet more than once: in rounds 1 and 3." in pair(path)
    points = {each["number"]: each["points"] for each in exported(path)["standings"]}
    assert points == {1: 3.5, 2: 1, 3: 1.5, 4: 1}
    assert all(name in printed("wallchart", path) for name in ("Ann", "Di"))


def test_a_league_of_8(tmp_path):
    names = ["Mill A", "Mill B", "Castle", "Harbour", "Abbey", "Northgate", "Railway", "Union"]
    entries = "Name,Venue\n" + "".join(f"{name},{name.split()[0]} room\n" for name in names)
    path = workbook(
        tmp_path, entries, teams=True, double=True, boards=4, start="2027-01-05", skip="2027-02-16"
    )

    def score(row):
        """The lower number wins at home and draws away."""
        return "2½-1½" if row["White"] < row["Black"] else "2-2"

    for half in (range(1, 8), range(8, 15)):
        with editing_lightly(path) as book:
            assert [type_results(book, score, round) for round in half] == [4] * 7
        pair(path)
    with editing_lightly(path) as book:
        mills = [row["No"].value for row in rows(book, "Players", {"Venue": "Mill room"})]
        hosted = Counter(row["Round"].value for row in rows(book, "Games") if row["White"].value in mills)
    assert hosted == dict.fromkeys(range(1, 15), 1)
    table = [(each["number"], each["points"]) for each in exported(path)["standings"]]
    assert table == [(number, 2 * (8 - number) + 7) for number in range(1, 9)]
    fixtures = printed("table", path)
    assert "Round 14 · Tue 13 Apr 2027" in fixtures
    assert fixtures.count("2½–1½") == 28


@pytest.mark.parametrize(
    ("typed", "words"), [("Junors", "exactly two teams"), (None, "No team is given"), ("JUNIORS", "")]
)
def test_a_team_that_is_retyped_in_a_scheveningen_match_has_to_be_one_of_the_two(tmp_path, typed, words):
    entries = "".join(f"Player {chr(65 + at)},{'Juniors' if at % 2 else 'Veterans'}\n" for at in range(6))
    path = workbook(tmp_path, "Name,Team\n" + entries, system="scheveningen")
    before = printed("wallchart", path)
    with editing_lightly(path) as book:
        change(book, "Players", {"Name": "Player F"}, {"Team": typed})
    if words:
        with pytest.raises(tablegen.TablegenError, match=f"Players!.7: .*{words}"):
            printed("wallchart", path)
    else:
        assert printed("wallchart", path) == before
