"""The guide's county league, played to its rating reports. The higher-rated player wins each game."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

from dbfread import DBF

import tablegen
from tests.county import LIST, in_gacrux
from tests.test_guide import chapter  # noqa: F401 - A fixture.
from tests.typing_in import change, editing_lightly, rows


def test_a_county_league_with_a_reserve_a_default_and_a_moved_match(chapter):  # noqa: F811
    listed = {row["Name"]: row for row in csv.DictReader(LIST.read_text("utf-8").splitlines())}
    guide = chapter("A county league, board by board")
    guide.follow("new", "table", "slips")
    games, matches = set(), {}
    with editing_lightly("county.xlsx") as book:
        change(book, "Boards", {"Round": 2, "Home player": "Ada Abbott"}, {"Home player": "Ellery"})
        change(book, "Boards", {"Round": 3, "Home player": "Noor Nash"}, {"Home player": "default"})
        change(book, "Games", {"Round": 2, "White": 6}, {"New date": "2027-01-27 19:30"})
        for row in rows(book, "Boards"):
            home, away = (row[f"{side} player"].value for side in ("Home", "Away"))
            home = "Elin Ellery" if home == "Ellery" else home
            home_wins = home != "default" and int(listed[home]["Rating"]) > int(listed[away]["Rating"])
            match = matches.setdefault((row["Round"].value, row["Home"].value), Counter())
            match[listed[home if home_wins else away]["Team"]] += 1
            if home != "default":
                row["Result"].value = "1-0" if home_wins else "0-1"
                white, black = (home, away) if row["Board"].value % 2 else (away, home)
                games.add((row["Round"].value, white.upper(), black.upper(), (white == home) == home_wins))
    guide.follow("export", "standings", "teams", "export", "export")

    game_points = sum(matches.values(), Counter())
    match_points = Counter()
    for match in matches.values():
        match_points.update({team: {2: 1, 3: 2, 4: 2}.get(won, 0) for team, won in match.items()})
    teams = list(dict.fromkeys(row["Team"] for row in listed.values()))
    due = {number: (match_points[team], game_points[team]) for number, team in enumerate(teams, 1)}
    assert (len(matches), len(games), sum(game_points.values())) == (21, 83, 84)
    for source in ("county.xlsx", "county.trf"):
        (section,) = json.loads(tablegen.export(source).text)["sections"]
        assert {row["number"]: (row["points"], row["game_points"]) for row in section["standings"]} == due
    assert in_gacrux("county.trf") == due

    report = {row["D_PAIR_NUM"].strip(): row for row in DBF("report/TDEXPORT.DBF")}
    cells = [(round, row, row[f"D_RND{round:02}"]) for row in report.values() for round in range(1, 8)]
    assert games == {
        (round, row["D_NAME"], report[cell[1:-1]]["D_NAME"], cell[0] == "W")
        for round, row, cell in cells
        if cell[-1] == "W"
    }
    assert [(round, row["D_NAME"]) for round, row, cell in cells if cell == "X0"] == [(3, "DEV DUNN")]
    assert all(row["D_MEM_ID"] == listed[row["D_NAME"].title()]["US Chess ID"] for row in report.values())

    starts = re.findall(r"DTSTART:(\w+)", Path("calendars/county-university.ics").read_text("utf-8"))
    assert starts[:2] == ["20270104T190000", "20270127T193000"]  # At Library on a Monday; then the moved one.
