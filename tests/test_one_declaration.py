"""A setting and a player's column each take one declaration, and a language one catalogue.

They are added to a copy of the package, which a second Python then puts to use by running this module.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import tablegen
from tablegen.cli import command
from tablegen.edits import ChangePlayer, ChangeSetting
from tablegen.player_columns import COLUMNS
from tablegen.settings import BY_NAME

ROOT = Path(__file__).parents[1]
# By file and the line after which they go.
DECLARATIONS = {
    ("settings/event.py", "DETAILS = (\n"): """
        Setting("sponsor", "Sponsor", "Who pays.", line_of_text("name"), Of.EVENT, json="sponsor"),
        Setting("grace", "Grace", "Minutes.", whole("a time", 0, 60), changes=Changes.FREELY, json="grace"),
    """,
    ("player_columns.py", "COLUMNS: tuple[PlayerColumn, ...] = (\n"): """
        PlayerColumn("locker", "Locker", 9, _place, is_number=True, json="locker", preview="Locker"),
    """,
}
ITALIAN = {"English (UK)": "Italiano", "Standings": "Classifica"}
ENTRIES = "Name,Rating,Locker\nAnn Marsh,1800,12\nBen Okoro,1700,\nCy Lund,1600,7\nDee Voss,1500,\n"


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    from tools import catalogues

    folder = tmp_path_factory.mktemp("declared")
    package = shutil.copytree(ROOT / "tablegen", folder / "tablegen")
    shutil.copytree(ROOT / "templates", folder / "templates")
    for (name, line), declaration in DECLARATIONS.items():
        before, after = (package / name).read_text(encoding="utf-8").split(line)
        (package / name).write_text(before + line + declaration + after, encoding="utf-8")
    italian = catalogues.read(folder / "it.po")
    for english, words in ITALIAN.items():
        italian.add(english, words, context="this language's own name" if words == "Italiano" else None)
    (package / "text" / "catalogues" / "it.mo").write_bytes(catalogues.compiled(italian))
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))}
    run = subprocess.run(
        [sys.executable, "-m", __name__], cwd=folder, env=os.environ | paths, capture_output=True, check=False
    )
    assert run.returncode == 0, run.stderr.decode()
    return json.loads(run.stdout)


def values(source, **options):
    """The sponsor, the grace and the lockers, as Python reads them."""
    event, locker = tablegen.load(source, **options), COLUMNS[0]
    (section,) = event.sections
    settings = [BY_NAME["sponsor"].value_in(event), BY_NAME["grace"].value_in(section.rules)]
    return [*settings, [locker.value_in(player) for player in section.players]]


def by_command_and_python():
    def run(line):
        return CliRunner().invoke(command, line.split()).output

    Path("club.csv").write_text(ENTRIES)
    Path("bad.csv").write_text(ENTRIES.replace(",12", ",5000"))
    run("new club.csv -o club.xlsx --sponsor Acme --grace 0 --language it")
    found = {
        "help": run("new --help"),
        "refused": run("table 4 --grace 61") + run("table bad.csv"),
        "python": values("club.csv", sponsor="Acme", grace=0),
        "workbook": values("club.xlsx"),
        "json": json.loads(run("export club.xlsx")),
        "standings": run("standings club.xlsx -f text"),
    }
    changes = (
        ChangeSetting("grace", 5),
        ChangeSetting("sponsor", ""),
        ChangePlayer("Ben Okoro", {"locker": 3}),
    )
    tablegen.edit("club.xlsx", *changes)
    return found | {"edited": values("club.xlsx")}


def on_the_page():
    from tablegen.web.app import create_app
    from tablegen.web.desk.folder import Folder
    from tests.web.asking import PORT, SECRET, preview
    from tests.web.at_the_desk import Desk

    folder = Folder(Path.cwd())
    app = create_app(PORT, folder, SECRET)
    app.config.update(SERVER_NAME=f"127.0.0.1:{PORT}")
    client = app.test_client()
    desk = Desk(client, folder, source=ENTRIES, sponsor="Acme", grace="10")
    forms = desk.asking("settings"), desk.asking("details", player=1)
    shown = {
        each["name"]: each["value"] for form in forms for each in desk.send("form", **form).json["fields"]
    }
    for form, typed in zip(forms, ({"grace": "15"}, {"locker": "40"}), strict=True):
        desk.do("change", **form, values=typed)
    return {
        "preview": preview(client, source=ENTRIES, grace="10"),
        "dialogs": shown,
        "desk": values(desk.path),
    }


def test_the_command_offers_and_checks_them(seen):
    assert {"--sponsor", "--grace"} <= set(seen["help"].split())
    assert '--grace: "61" is not a time' in seen["refused"]
    assert 'bad.csv, Locker of Ann Marsh: "5000" is not' in seen["refused"]


def test_python_takes_them_and_the_workbook_keeps_them(seen):
    assert seen["python"] == seen["workbook"] == ["Acme", 0, [12, None, 7, None]]
    assert seen["edited"] == [None, 5, [12, 3, 7, None]]


def test_the_json_has_them(seen):
    (section,) = seen["json"]["sections"]
    assert (seen["json"]["sponsor"], section["grace"]) == ("Acme", 0)
    assert [player.get("locker") for player in section["players"]] == [12, None, 7, None]


def test_the_page_shows_and_changes_them(seen):
    assert {"sponsor", "grace"} <= set(seen["preview"]["fields"])
    assert "Locker" in seen["preview"]["players"]["columns"]
    assert [seen["dialogs"][name] for name in ("sponsor", "grace", "locker")] == ["Acme", "10", "12"]
    assert seen["desk"] == ["Acme", 15, [40, None, 7, None]]


def test_a_catalogue_alone_makes_a_language(seen):
    assert ["it", "Italiano"] in seen["preview"]["choices"]["language"]
    assert "Classifica" in seen["standings"]


if __name__ == "__main__":
    print(json.dumps(by_command_and_python() | on_the_page()))
