import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path
from threading import Event

import openpyxl
import pytest
from click.testing import CliRunner

from benchmarks.swiss_events import as_trf, before_last_round
from tablegen.cli import command
from tablegen.cli.progress import progress
from tablegen.settings import BY_NAME

pytestmark = pytest.mark.windows

CLUB = str(Path(__file__).parents[1] / "examples" / "club.csv")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, **more: CliRunner().invoke(command, arguments, catch_exceptions=False, **more)


def files(folder="."):
    return sorted(path.as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_paths_go_to_stdout_and_notices_to_stderr(run):
    done = run("pack", CLUB, "-f", "all")
    assert done.stdout.splitlines() == [
        str(Path(f"output/club-pack.{kind}")) for kind in ("pdf", "html", "xlsx")
    ]
    assert "10 players" in done.stderr
    assert len(files()) == 3


def test_text_goes_to_the_terminal_and_a_suffix_picks_the_format(run):
    assert "1 – 4    2 – 3" in run("table", "4", "-f", "text").stdout
    assert files() == []
    run("table", "4", "-o", "sheets/four.html")
    assert Path("sheets/four.html").read_text("utf-8").startswith("<!doctype html>")


def test_a_list_can_be_piped_in(run):
    exported = json.loads(run("export", "-", input="Ann 1500\nBen 1400\nCy\n").stdout)
    (section,) = exported["sections"]
    assert [(player["name"], player["rating"]) for player in section["players"]] == [
        ("Ann", 1500),
        ("Ben", 1400),
        ("Cy", None),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["table", "1"], "at least 2 players"),
        (["table", "0"], "at least 2 players"),
        (["table", "201"], "200"),
        (["table", "999999999"], "limit is 200"),
        (["table", "ten"], '"ten" is neither a number nor a file'),
        (["table", "24-3"], "Write it as 3-24"),
        (["table", "2-200"], "over the limit"),
        (["table", "missing.csv"], "missing.csv: There is no such file"),
        (["table", "empty.csv"], "empty.csv: The file is empty"),
        (["table", "."], "cannot be read"),
        (["table", "10", "-o", "empty.csv/sheets"], "cannot be written"),
        (["table", "10", "-o", "table.docx"], "cannot be a .docx file"),
        (["table", "10", "-o", "table.pdf", "-f", "html"], "does not go with --format"),
        (["table", "10", "--css", "missing.css"], "missing.css: There is no such file"),
        (["table", "10", "--every", "14"], "--start"),
        (["table", "10", "--start", "01/02/2027"], "--start"),
        (["pairings", "10", "--round", "10"], "Choose a round from 1 to 9"),
        (["pairings", "10", "--explain"], "is for a Swiss"),
        (["players", "10", "--by", "place"], "by number or by name"),
        (["bracket", "10"], "no bracket sheet for a round robin. Choose from pack, table, seating"),
        (["new", "3-24"], "one number of players"),
        (["pair", "10"], "needs an event workbook"),
        (["export", "10", "-o", "x.pdf"], ".json, .csv, .trf, .ics"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(run, arguments, message):
    Path("empty.csv").touch()
    done = run(*arguments)
    assert (done.exit_code, done.stdout) == (1, "")
    assert message in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert files() == ["empty.csv"]


def test_all_mistaken_options_are_reported_at_once(run):
    done = run("table", "10", "--system", "swis", "--paper", "a5", "--rounds", "many")
    assert sorted(line.split(":")[0] for line in done.stderr.splitlines()) == [
        "--paper",
        "--rounds",
        "--system",
    ]


def test_a_pdf_held_by_a_viewer_stays_whole_and_nothing_else_is_written(run, monkeypatch):
    held = Path("output/berger-6-table.pdf")
    held.parent.mkdir()
    held.write_bytes(b"old")
    plain_open = Path.open

    def windows_open(path, mode="r", *more, **options):
        if path.name == held.name and mode != "rb":
            raise PermissionError(13, "Permission denied")
        return plain_open(path, mode, *more, **options)

    monkeypatch.setattr(Path, "open", windows_open)
    done = run("table", "6", "-f", "html,pdf", "--engine", "typst")
    assert done.exit_code == 1
    assert "open in another program" in done.stderr
    assert files() == [held.as_posix()]
    assert held.read_bytes() == b"old"


def test_an_edited_spreadsheet_is_never_overwritten(run):
    for _ in range(2):
        (path,) = run("wallchart", "4", "-f", "xlsx").stdout.splitlines()
    assert files() == ["output/berger-4-wallchart.xlsx"]
    book = openpyxl.load_workbook(path)
    book.active["Z1"] = "my note"
    book.save(path)
    edited = Path(path).read_bytes()
    again = run("wallchart", "4", "-f", "xlsx")
    assert again.stdout.strip().endswith("berger-4-wallchart-2.xlsx")
    assert "may have been edited" in again.stderr
    assert run("table", "4", "-o", path).exit_code == 1
    assert run("new", "4", "-o", path).exit_code == 1
    assert Path(path).read_bytes() == edited


def test_the_source_is_never_overwritten(run):
    Path("club.csv").write_text("Ann\nBen\nCy\n")
    Path("club.txt").write_text("Ann\nBen\nCy\n")
    assert run("export", "club.csv", "-o", "./club.csv").exit_code == 1
    assert run("table", "club.txt", "-o", "club.txt").exit_code == 1
    assert Path("club.csv").read_text() == Path("club.txt").read_text() == "Ann\nBen\nCy\n"


def test_a_workbook_refuses_options_that_it_has_settled(run):
    run("new", CLUB, "--system", "porter")
    assert run("table", "club.xlsx", "--system", "porter", "--title", "Open", "-f", "text").exit_code == 0
    assert "--double: The workbook has settled this" in run("table", "club.xlsx", "--double").stderr


def test_every_command_has_help_and_every_option_is_in_one(run):
    shown = "".join(run(name, "--help").stdout for name in command.commands)
    assert all(f"--{name}" in shown for name in BY_NAME)


@pytest.mark.parametrize("name", ["table", "new", "pair"])
def test_help_only_names_the_rare_options_and_help_all_explains_them(run, name):
    short, full = (run(name, flag).stdout for flag in ("--help", "--help-all"))
    assert len(short.splitlines()) < 70 and "--help-all" in short
    assert "--unrated-limit" in short and "most cash" not in short and "most cash" in full
    assert run("help", name).stdout == short


def test_a_handouts_common_options_are_those_of_its_systems(run):
    common = run("bracket", "--help").stdout.split("More options")[0]
    assert "--best-of" in common and "--double" not in common


def test_the_commands_are_listed_once_each_by_task(run):
    shown = run("help").stdout
    listed = [
        line.split()[0]
        for line in shown.split("Running an event:")[1].splitlines()
        if line[2:3].islower() and line[0] == " "
    ]
    assert sorted(listed) == sorted(command.commands) and listed[-1] == "scoresheets"


def test_help_and_text_load_no_heavy_library():
    script = "import sys, tablegen.cli as cli; cli.command(standalone_mode=False); print(*sys.modules)"
    for arguments in (["--help"], ["table", "10", "-f", "text"]):
        done = subprocess.run(
            [sys.executable, "-Xutf8", "-c", script, *arguments], capture_output=True, check=True
        )
        loaded = set(done.stdout.decode().split())
        assert "click" in loaded
        assert not loaded & {"weasyprint", "typst", "openpyxl", "networkx", "jinja2", "flask", "chardet"}


@pytest.mark.parametrize(
    ("arguments", "needed", "unneeded"),
    [
        (
            ["table", "10"],
            "typst",
            ("tablegen.files.trf", "tablegen.pairing.swiss", "tablegen.scoring.prizes"),
        ),
        (
            ["pair", "swiss.trf", "-o", "next.trf"],
            "tablegen.pairing.swiss.dutch",
            ("typst", "tablegen.layout", "tablegen.scoring.standings", "tablegen.files.trf.writer"),
        ),
    ],
)
def test_a_first_table_and_a_swiss_round_load_only_what_they_need(tmp_path, arguments, needed, unneeded):
    (tmp_path / "swiss.trf").write_bytes(as_trf(before_last_round("open", 12, 3, 1)))
    script = "import sys, tablegen.cli as cli; cli.command(standalone_mode=False); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, cwd=tmp_path)
    loaded = set(done.stdout.decode().split())
    assert needed in loaded, done.stderr
    libraries = ("weasyprint", "openpyxl", "networkx", "flask", "chardet", "babel", "zoneinfo", "fractions")
    assert not loaded & {*unneeded, *libraries, "tablegen.edits", "tablegen.files.workbook"}


def test_names_reach_a_pipe_whatever_its_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    arguments = [sys.executable, "-m", "tablegen", "players", CLUB, "-f", "text"]
    assert "Łucja" in subprocess.run(arguments, capture_output=True, env=environment).stdout.decode()


def test_a_long_job_shows_progress_on_a_terminal(monkeypatch):
    shown = Event()

    class Terminal(StringIO):
        def isatty(self):
            return True

        def flush(self):
            shown.set()

    monkeypatch.setattr(sys, "stderr", Terminal())
    with progress(patience=0):
        assert shown.wait(60)
    assert sys.stderr.getvalue().startswith("\rWorking")


def test_the_next_round_of_a_trf_file_replaces_no_other_file(run):
    source = Path(__file__).parent / "data" / "tiebreaks" / "tec_swiss5.trf"
    run("new", "8", "-o", "club.xlsx")
    workbook = Path("club.xlsx").read_bytes()
    assert "End the name in .trf" in run("pair", str(source), "--rounds", "9", "-o", "club.xlsx").stderr
    assert Path("club.xlsx").read_bytes() == workbook
    first = Path(run("pair", str(source), "--rounds", "9").stdout.strip())
    first.write_text("results typed in")
    second = Path(run("pair", str(source), "--rounds", "9").stdout.strip())
    assert (first.name, second.name) == ("tec_swiss5-round-6.trf", "tec_swiss5-round-6-2.trf")
    assert first.read_text() == "results typed in"


def test_a_league_calendar_comes_with_one_for_each_captain(run):
    Path("league.csv").write_text("Team\nMill A\nMill/A\n../Brook\nOak\n")
    done = run("export", "league.csv", "--teams", "--start", "2027-01-05", "-o", "dates/all.ics")
    names = ["all", "all-mill-a", "all-mill-a--2", "all-brook", "all-oak"]
    assert done.stdout.splitlines() == [str(Path(f"dates/{name}.ics")) for name in names]
    assert [Path(f"dates/{name}.ics").read_bytes().count(b"BEGIN:VEVENT") for name in names] == [
        6,
        3,
        3,
        3,
        3,
    ]


def test_handouts_take_the_paper_of_their_workbook(run):
    run("new", "6", "--paper", "letter", "-o", "club.xlsx")
    for options, size in (([], "279.40mm"), (["--paper", "a4"], "297.00mm")):
        run("pairings", "club.xlsx", "-o", "list.html", *options)
        assert size in Path("list.html").read_text("utf-8").partition("@page")[2].partition("}")[0]


def test_a_trf_file_with_no_round_left_to_pair_is_a_mistake(run):
    done = run("pair", str(Path(__file__).parent / "data" / "tiebreaks" / "tec_swiss5.trf"), "--rounds", "5")
    assert (done.exit_code, files()) == (1, [])
