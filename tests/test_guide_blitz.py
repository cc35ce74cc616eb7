"""The guide's blitz of two games a round, played to its end."""

import json
from collections import Counter
from itertools import permutations

import tablegen
from tests.test_guide import chapter, play, strongest_first  # noqa: F401 - A fixture.
from tests.typing_in import add_row, change, editing_lightly, rows


def test_a_porter_blitz_of_eleven_takes_two_arrivals_and_a_leaver(chapter):  # noqa: F811
    guide = chapter("A blitz evening")
    guide.follow("new", "pack")
    with editing_lightly("blitz.xlsx") as book:
        change(book, "Games", {"Round": 1, "Board": 1, "Game": 1}, {"Result": "0-1"})  # Finn beats Greta.
        add_row(book, "Players", {"Name": "Lena Croft", "Rating": 1300})
        add_row(book, "Players", {"Name": "Milo Drake", "Rating": 1200})
        posted = len(rows(book, "Games", {"Round": 1}))
    before = tablegen.load("blitz.xlsx").sections[0].games_in(1)
    guide.follow("pair")
    assert (posted, tablegen.load("blitz.xlsx").sections[0].games_in(1)[:10]) == (11, before)
    for round in range(1, 9):
        play("blitz.xlsx", round)
    with editing_lightly("blitz.xlsx") as book:
        change(book, "Players", {"Name": "Finn Ashlock"}, {"Withdrawn after": 8})
    guide.follow("pair")
    play("blitz.xlsx")
    guide.follow("standings", "export")

    # Everybody has had White once against everybody, and the stronger player won unless Finn had gone.
    (section,) = tablegen.load("blitz.xlsx").sections
    assert Counter(game.sides for game in section.games) == dict.fromkeys(permutations(section.by_id, 2), 1)
    order = [*strongest_first("blitz.csv"), "Lena Croft", "Milo Drake"]
    due = {name: 2 * (12 - place) for place, name in enumerate(order)}
    for pairing in section.pairings:
        names = {section.by_id[side].name for side in pairing.sides}
        if pairing.round > 8 and min(names, key=order.index) == "Finn Ashlock":
            due.update({name: due[name] + (-2 if name == "Finn Ashlock" else 2) for name in names})
    for source in ("blitz.xlsx", "blitz.trf"):
        data = tablegen.export(source).text
        (report,) = json.loads(data)["sections"]
        names = {player["number"]: player["name"] for player in report["players"]}
        assert (report["games"], len(report["rounds"])) == (2, 13)
        assert {names[row["number"]]: row["points"] for row in report["standings"]} == due
