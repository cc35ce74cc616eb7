"""The guide's accelerated open, played to its end, with gacrux as the rating officer's checker."""

import subprocess
import sys
from pathlib import Path
from random import Random

from tests.test_guide import chapter, exported, play, run  # noqa: F401 - A fixture.
from tests.typing_in import add_row, change, editing_lightly


def verdict(checker, path):
    command = [sys.executable, "-m", f"gacrux.{checker}", "-i", path, "-c", "-d", "T"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert not done.stderr
    return done.stdout.splitlines()[-1]


def test_an_accelerated_open_from_friday_to_sunday_gives_a_report_that_gacrux_accepts(chapter):  # noqa: F811
    guide, random = chapter("An accelerated open, rated by FIDE"), Random(1)

    def play_round():
        play("congress.xlsx", result=lambda game: random.choice(["1-0", "1-0", "½-½", "0-1", "0-1"]))

    guide.follow("new")
    play_round()
    with editing_lightly("congress.xlsx") as book:
        change(book, "Games", {"Board": 20}, {"Result": "+/-"})
        late = {
            "Name": "Quill, Zoe",
            "Rating": 2150,
            "Member ID": "99000999",
            "Federation": "ENG",
            "Byes": "1",
        }
        add_row(book, "Players", late | {"Born": "1999-04-01"})
    guide.follow("pair", "pairings")
    for round in (2, 3, 4):
        play_round()
        with editing_lightly("congress.xlsx") as book:
            if round == 3:
                change(book, "Players", {"No": 40}, {"Withdrawn after": 3})
        run("pair", "congress.xlsx", "-f", "text")
    play_round()
    guide.follow("export")
    with editing_lightly("congress.xlsx") as book:
        for row in book["Event"].iter_rows():
            details = {"City": "Oakford", "Federation": "ENG", "Arbiter": "Wren, Jo"}
            if row[0].value in details:
                row[1].value = details[row[0].value]
        change(book, "Players", {"Name": "Quill, Zoe"}, {"Sex": "F"})
    guide.follow("export")

    assert run("export", "congress.xlsx", "-o", "congress.trf").stderr == ""
    lines = Path("congress.trf").read_text("utf-8").splitlines()
    assert {
        "022 Oakford",
        "032 ENG",
        "042 2027/03/12",
        "052 2027/03/14",
        "102 Wren, Jo",
        "132".ljust(91) + "27/03/12  27/03/13  27/03/13  27/03/14  27/03/14",
        "192 FIDE_DUTCH_BAKU",
        "222 5400+30",
        "250       1.0   1   2    1   24",  # The late entry has joined the top group of 23.
        "250       0.5   3   3    1   24",
    } <= set(lines)
    assert (
        verdict("pairingchecker", "congress.trf")
        == verdict("tiebreakchecker", "congress.trf")
        == "Check: True"
    )
    plain = (line.removesuffix("_BAKU") for line in lines if not line.startswith("250"))
    Path("plain.trf").write_text("\n".join(plain), "utf-8")
    assert verdict("pairingchecker", "plain.trf") == "Check: False"

    games, table = exported("congress.xlsx")[""]
    assert (games[-1][0], len(table)) == (5, 46)
    assert not any(black and white.split(",")[0] == black.split(",")[0] for _, white, black, _ in games)
    assert exported("congress.trf")[""][1] == table
