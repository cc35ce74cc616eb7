"""The director's guide, with its own commands. The stronger player wins unless a test says otherwise."""

import csv
import json
import re
import shlex
import shutil
from collections import Counter
from itertools import combinations, permutations, product
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from dbfread import DBF

import tablegen
from tablegen.cli import command
from tests.files.uschess.reading import games_of, rated_games
from tests.kit_in_use import KitInUse
from tests.typing_in import add_row, change, editing_lightly, rows, type_results

ROOT = Path(__file__).parents[1]
CHAPTERS = dict(
    chapter.split("\n", 1) for chapter in (ROOT / "docs" / "guide.md").read_text("utf-8").split("\n## ")[1:]
)


def run(*arguments):
    done = CliRunner().invoke(command, arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


class Chapter:
    """A chapter's commands, each with the notices that the guide quotes for it."""

    def __init__(self, title):
        self.text = CHAPTERS[title]
        blocks = "".join(re.findall(r"```console\n(.*?)```", self.text, re.DOTALL))
        self.steps = [step.splitlines() for step in blocks.split("$ tablegen ")[1:]]

    def follow(self, *names):
        """Run the next commands, which must be those named."""
        for name in names:
            line, *quoted = self.steps.pop(0)
            assert line.split()[0] == name
            done = run(*shlex.split(line))
            assert set(quoted) <= set(done.stderr.splitlines())
            assert done.stdout and all(Path(path).stat().st_size for path in done.stdout.splitlines())


@pytest.fixture
def chapter(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    opened = []

    def open_chapter(title):
        opened.append(Chapter(title))
        return opened[-1]

    yield open_chapter
    assert not any(each.steps for each in opened), "the guide has commands that no test runs"


def listed(name, column):
    with (ROOT / "examples" / name).open(encoding="utf-8", newline="") as file:
        return {row[0]: row[column] for row in list(csv.reader(file))[1:]}


def strongest_first(name):
    ratings = listed(name, 1)
    return sorted(ratings, key=lambda player: -int(ratings[player]))


def play(path, round=None, result=None):
    with editing_lightly(path) as book:
        ratings = {
            (row["Section"].value if "Section" in row else None, row["No"].value): row["Rating"].value
            for row in rows(book, "Players")
        }

        def stronger_wins(game):
            white, black = (ratings[game.get("Section"), game[side]] for side in ("White", "Black"))
            return "1-0" if white > black else "0-1"

        return type_results(book, result or stronger_wins, round)


def exported(path):
    """Each section's games as (round, White, Black, result) and its (place, name, points), all by name."""
    sections = {}
    for section in json.loads(run("export", path).stdout)["sections"]:
        names = {player["number"]: player["name"] for player in section["players"]} | {None: None}
        games = [
            (round, names[game["white"]], names[game["black"]], game["result"] or game.get("bye"))
            for round, paired in enumerate(section["rounds"], 1)
            for game in paired
        ]
        table = [(row["place"], names[row["number"]], row["points"]) for row in section["standings"]]
        sections[section["name"]] = games, table
    return sections


def meetings(games):
    return Counter(frozenset((white, black)) for _, white, black, _ in games if black)


def swiss_points(games):
    worth = {"1-0": (1, 0), "+/-": (1, 0), "0-1": (0, 1), "pairing": (1, 0), "half": (0.5, 0), "zero": (0, 0)}
    points = Counter()
    for _, white, black, result in games:
        points[white] += worth[result][0]
        points[black] += worth[result][1]
    return points


def test_a_championship_with_a_latecomer_and_a_dropout(chapter):
    guide = chapter("A club championship")
    guide.follow("new", "pack")
    assert play("club.xlsx", 1) == play("club.xlsx", 2) == 3
    with editing_lightly("club.xlsx") as book:
        add_row(book, "Players", {"Name": "Hal Berg", "Rating": 1600})
    guide.follow("pair")
    play("club.xlsx", 3)
    with editing_lightly("club.xlsx") as book:
        change(book, "Players", {"Name": "Fay Lund"}, {"Withdrawn after": 3})
    guide.follow("pair")
    play("club.xlsx")
    guide.follow("standings", "export")

    order = ["Ann Marsh", "Ben Okoro", "Cy Young", "Di Patel", "Hal Berg", "Ed Novak", "Gil Ortiz"]
    fays = [("Fay Lund", other) for other in ("Cy Young", "Di Patel", "Ed Novak")]
    for source in ("club.xlsx", "club.trf"):
        games, table = exported(source)[""]
        assert table[:7] == [(place, name, 7 - place) for place, name in enumerate(order, 1)]
        assert table[7][:2] == (None, "Fay Lund")
        assert meetings(games) == Counter(map(frozenset, [*combinations(order, 2), *fays]))
        assert games[-1][0] == 7


def test_a_saturday_of_quads(chapter):
    guide = chapter("A Saturday of quads")
    guide.follow("pack", "new")
    for round in (1, 2):
        play("saturday.xlsx", round)
        guide.follow("pair")
    with editing_lightly("saturday.xlsx") as book:
        change(book, "Games", {"Section": "Quad 1", "Round": 3, "White": 1}, {"White": 2, "Black": 1})
    play("saturday.xlsx")
    guide.follow("standings")

    kids = strongest_first("kids.csv")
    sections = exported("saturday.xlsx")
    assert list(sections) == ["Quad 1", "Quad 2", "Quad 3", "Quad 4", "Swiss"]
    for quad in range(4):
        group = kids[4 * quad : 4 * quad + 4]
        assert sections[f"Quad {quad + 1}"][1] == [(at, name, 4 - at) for at, name in enumerate(group, 1)]
    assert (3, kids[1], kids[0], "0-1") in sections["Quad 1"][0]
    games, table = sections["Swiss"]
    assert table[0] == (1, kids[16], 3)
    assert len({white for _, white, black, _ in games if not black}) == 3
    assert list(meetings(games).values()) == [1] * 9


def test_a_weekend_swiss(chapter):
    guide = chapter("A weekend Swiss")
    guide.follow("new", "pack")
    play("open.xlsx")
    with editing_lightly("open.xlsx") as book:
        change(book, "Games", {"Board": 3}, {"Result": "+/-"})
        (top,) = rows(book, "Games", {"Board": 1})
        right = top["Result"].value
        top["Result"].value = right[::-1]
        change(book, "Players", {"Name": "Gil Standyke"}, {"Withdrawn after": 1})
        add_row(book, "Players", {"Name": "Zoe Quill", "Rating": 1950, "Byes": "1"})
        change(book, "Players", {"Name": "Hana Fernloe"}, {"Byes": "4"})
    guide.follow("pair")
    posted = exported("open.xlsx")[""][0]
    with editing_lightly("open.xlsx") as book:
        change(book, "Games", {"Round": 1, "Board": 1}, {"Result": right})
    guide.follow("pair")
    assert meetings(exported("open.xlsx")[""][0]) != meetings(posted)
    play("open.xlsx")
    with editing_lightly("open.xlsx") as book:
        add_row(book, "Games", {"Round": 3, "White": "Zoe Quill", "Black": "Elsa Ashhithe"})
    guide.follow("pair", "pairings")
    for _ in (4, 5):
        play("open.xlsx")
        run("pair", "open.xlsx", "-f", "text")
    play("open.xlsx")
    guide.follow("standings", "export")

    games, table = exported("open.xlsx")[""]
    asked = {(int(round), name) for name, round in listed("open.csv", 2).items() if round}
    halves = {(round, white) for round, white, _, result in games if result == "half"}
    assert halves == asked | {(1, "Zoe Quill"), (4, "Hana Fernloe")}
    assert (3, "Zoe Quill", "Elsa Ashhithe", "0-1") in games
    assert set(meetings(game for game in games if game[3] != "+/-").values()) == {1}
    field = {*listed("open.csv", 1), "Zoe Quill"} - {"Gil Standyke"}
    for round in range(2, 6):
        seated = [name for game in games if game[0] == round for name in game[1:3] if name]
        assert sorted(seated) == sorted(field)
    points = swiss_points(games)
    assert table[0] == (1, "Elsa Ashhithe", 5)
    assert all(score == points[name] for _, name, score in table)
    assert exported("open.trf")[""][1] == table


def test_a_school_championship(chapter):
    guide = chapter("A school championship")
    guide.follow("new")
    for _ in range(3):
        play("school.xlsx")
        run("pair", "school.xlsx", "-f", "text")
    play("school.xlsx")
    guide.follow("teams", "standings", "prizes")
    details = {
        "Title": "Schools Cup",
        "First date": "2027-03-13",
        "Days between rounds": 0,
        "City": "Oakford",
        "State": "NY",
    }
    details |= {
        "ZIP code": "10001",
        "Affiliate ID": "A9900001",
        "Director ID": "99000001",
        "Time control": "G/25;d5",
    }
    with editing_lightly("school.xlsx") as book:
        for label, value, *_ in book["Event"].iter_rows():
            if label.value in details:
                value.value = details.pop(label.value)
    assert not details
    guide.follow("export")
    assert {each["S_END_DATE"] for each in DBF("report/TSEXPORT.DBF")} == {"20270313"}
    reported = list(DBF("report/TDEXPORT.DBF"))
    assert {each["D_NAME"]: each["D_MEM_ID"] for each in reported} == {
        name.upper(): id for name, id in listed("school.csv", 6).items()
    }
    assert rated_games(reported) == games_of(tablegen.load("school.xlsx"))

    school, grade, family = (listed("school.csv", column) for column in (3, 4, 5))
    sections = json.loads(run("export", "school.xlsx").stdout)["sections"]
    for section, (games, table) in zip(sections, exported("school.xlsx").values(), strict=True):
        assert not any(family[white] and family[white] == family.get(black) for _, white, black, _ in games)
        points, order = swiss_points(games), [name for _, name, _ in table]
        for team in section["team_standings"]:
            own = sorted(points[name] for name in order if school[name] == team["team"])
            assert team["points"] == sum(own[-4:])
        best_teams = [each["team"] for each in section["team_standings"][:2]]
        assert [each["team"] for each in section["team_prizes"]] == best_teams
        names = {player["number"]: player["name"] for player in section["players"]}
        expected = dict(zip(("1st", "2nd", "3rd"), order, strict=False))
        expected |= {f"Top of grade {grade[name]}": name for name in reversed(order[3:])}
        assert {each["trophy"]: names[each["number"]] for each in section["prizes"]} == expected
    assert sum(len(section["players"]) for section in sections) == 70


def test_a_knock_out(chapter):
    guide = chapter("A knock-out")
    guide.follow("new", "bracket")
    with editing_lightly("cup.xlsx") as book:
        for game in (1, 2):
            change(book, "Games", {"Board": 1, "Game": game}, {"Result": "½-½"})
    guide.follow("pair")
    while play("cup.xlsx"):
        run("pair", "cup.xlsx", "-f", "text")
    guide.follow("standings")

    games, table = exported("cup.xlsx")[""]
    places = [1, 2, 3, 4, *[5] * 4, *[9] * 5]
    assert [row[:2] for row in table] == list(zip(places, strongest_first("cup.csv"), strict=True))
    assert Counter(meetings(games).values()) == {2: 12, 3: 1}


def test_a_scheveningen_match(chapter):
    guide = chapter("A Scheveningen match")
    guide.follow("new", "pack")
    play("match.xlsx", result=lambda game: "1-0" if game["White"] <= 5 else "½-½")
    guide.follow("wallchart")

    teams = listed("match.csv", 1)
    juniors, veterans = ([name for name in teams if teams[name] == team] for team in ("Juniors", "Veterans"))
    games, _ = exported("match.xlsx")[""]
    assert meetings(games) == Counter(map(frozenset, product(juniors, veterans)))
    assert sorted(white for _, white, black, _ in games if not black) == sorted(juniors)
    # The juniors win their ten games with White and draw the other ten.
    assert re.search(r"Juniors\s+15\s+5\s+Veterans", run("wallchart", "match.xlsx", "-f", "text").stdout)


def test_pairing_by_hand(chapter):
    guide = chapter("Pairing by hand")
    guide.follow("new")
    lines = [line.strip("|").split("|") for line in guide.text.splitlines() if line.startswith("| ")]
    headings, *typed = ([cell.strip() for cell in line] for line in lines)
    with editing_lightly("ladder.xlsx") as book:
        for row in typed:
            add_row(book, "Games", {key: cell for key, cell in zip(headings, row, strict=True) if cell})
    guide.follow("pair")
    play("ladder.xlsx")
    guide.follow("standings")

    games, table = exported("ladder.xlsx")[""]
    assert games == [
        (1, "Ann Marsh", "Ben Okoro", "1-0"),
        (1, "Ben Okoro", "Ann Marsh", "0-1"),
        (1, "Cy Young", "Di Patel", "1-0"),
        (1, "Ed Novak", "Fay Lund", "1-0"),
        (1, "Gil Ortiz", None, "pairing"),
    ]
    assert table[0] == (1, "Ann Marsh", 2)


def test_a_league(chapter):
    guide = chapter("A league")
    guide.follow("new", "table", "cards", "slips", "export")
    play("league.xlsx", result=lambda game: "2½-1½" if game["White"] < game["Black"] else "2-2")
    guide.follow("standings")

    games, table = exported("league.xlsx")[""]
    assert sorted(game[1:3] for game in games) == sorted(permutations(listed("league.csv", 1), 2))
    assert [round for round, home, _, _ in games if home.startswith("Mill")] == list(range(1, 15))
    # Each pair of teams has one draw, and one win for the lower number.
    assert [(place, points) for place, _, points in table] == [(at, 7 + 2 * (8 - at)) for at in range(1, 9)]
    assert len(list(Path("calendars").iterdir())) == 9
    dates = re.findall(r"DTSTART;VALUE=DATE:(\d+)", Path("calendars/league-mill-a.ics").read_text("utf-8"))
    assert (len(dates), min(dates), max(dates)) == (14, "20270105", "20270413")
    assert "20270216" not in dates


def test_with_only_a_pen(chapter):
    guide = chapter("With only a pen")
    guide.follow("kit")
    (path,) = Path("output").iterdir()
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes()))
    assert re.search(r'sheets headed "(.+?)"', guide.text)[1] in text
    guide.follow("kit")


def test_only_excel_at_the_venue(chapter):
    guide = chapter("Only Excel at the venue")
    guide.follow("kit")
    kit = KitInUse(Path("kit.xlsx").read_bytes())
    kit.fill("names_name", "Ann Marsh", "Bo Li", "Cy Roy")
    kit.recalculate()
    kit.lock()
    kit.fill("results_result", "0-1")
    Path("kit.xlsx").write_bytes(kit.saved())
    guide.follow("export", "new")
    assert re.search(r"Cy Roy .* 1\.0 ", Path("evening.trf").read_text("utf-8"))
    assert "0-1" in run("export", "evening.xlsx").stdout
