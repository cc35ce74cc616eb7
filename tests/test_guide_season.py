"""The guide's season, with postponed games and a substitute, played to its end."""

from collections import Counter
from itertools import combinations

from tests.test_guide import chapter, exported, meetings, play, run  # noqa: F401 - A fixture.
from tests.typing_in import change, editing_lightly, rows, type_result


def owed():
    return run("outstanding", "season.xlsx", "-f", "text").stdout


def test_a_season_with_postponed_games_and_a_substitute(chapter):  # noqa: F811
    guide = chapter("A season with postponed games and a substitute")
    guide.follow("new")
    play("season.xlsx", 1)
    with editing_lightly("season.xlsx") as book:
        type_result(book, 2, 6, 4, "postponed to 16 Nov 2027")
        type_result(book, 2, 1, 2, "postponed")
    play("season.xlsx", 2)
    guide.follow("outstanding")
    assert all(words in owed() for words in ("Fay Lund", "Ben Okoro", "16 Nov"))

    play("season.xlsx", 3)
    with editing_lightly("season.xlsx") as book:
        change(book, "Games", {"Round": 2, "White": 6}, {"Result": "0-1"})
        change(book, "Players", {"Name": "Cy Young"}, {"Name": "Zoe Quill", "Rating": 1900})
    guide.follow("pair")
    assert "Ben Okoro" in owed() and "Fay Lund" not in owed()
    play("season.xlsx")
    with editing_lightly("season.xlsx") as book:
        assert rows(book, "Players", {"Name": "Cy Young"})[0]["Rating"].value == 1690
        change(book, "Games", {"Round": 2, "White": 1}, {"Result": "1-0"})
    guide.follow("standings", "export")

    # By Berger's table for eight, No. 3 meets Nos. 6, 7 and 1 in rounds 1 to 3. The stronger always wins.
    early, late = ["Fay Lund", "Gil Ortiz", "Ann Marsh"], ["Ben Okoro", "Di Patel", "Ed Novak"]
    pairs = [*combinations(early + late, 2), *(("Cy Young", each) for each in early)]
    pairs += [("Zoe Quill", each) for each in late]
    points = {"Ann Marsh": 6, "Ben Okoro": 4, "Di Patel": 3, "Zoe Quill": 3, "Cy Young": 2, "Ed Novak": 2}
    for source in ("season.xlsx", "season.trf"):
        games, table = exported(source)[""]
        assert meetings(games) == Counter(map(frozenset, pairs))
        assert {name: score for _, name, score in table} == points | {"Fay Lund": 1, "Gil Ortiz": 0}
        assert all(place for place, _, _ in table)
