"""Dates, details and sections with rules and boards of their own, as a director uses them."""

import json
import shutil
from datetime import date, datetime
from pathlib import Path

import icalendar
import pytest

import tablegen
from tablegen.edits import ChangeSetting
from tablegen.text.typed_dates import parse_timetable, written_timetable
from tests.typing_in import editing_lightly, setting, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")

FAULTS = Path(__file__).parent / "data" / "faults"
WEEKEND = "2027-03-12 19:00, 2027-03-13 10:00, 15:00"
DETAILS = {"venue": "Town Hall", "city": "Leeds", "federation": "eng", "arbiter": "Pat Lee"}


@pytest.fixture
def entries(tmp_path):
    lines = [
        f"Player {letter},{2000 - 10 * at},{'Open' if at < 8 else 'Juniors'}"
        for at, letter in enumerate("ABCDEFGHIJKL")
    ]
    path = tmp_path / "list.csv"
    path.write_text("\n".join(["Name,Rating,Section", *lines]))
    return path


def started(entries, **options):
    return tablegen.new(entries, output=entries.with_name("event.xlsx"), system="swiss", **options).paths[0]


def boards(path):
    return [
        [[game.board for game in games] for games in each.rounds] for each in tablegen.load(path).sections
    ]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (WEEKEND, "2027-03-12 19:00, 2027-03-13 10:00, 2027-03-13 15:00"),
        ("March 12, 2027 7:30 pm, Sat, 13 Mar 2027 at 10am", "2027-03-12 19:30, 2027-03-13 10:00"),
        ("12.3.2027 19.30; 13.03.27; ?; 14.3.2027 9h", "2027-03-12 19:30, 2027-03-13, ?, 2027-03-14 09:00"),
        ("2027-03-12T12:00:00, 12:15 pm", "2027-03-12 12:00, 2027-03-12 12:15"),
        (
            "2027-03-12 10am, 2pm, 6 pm, ?, 2027-03-14",
            "2027-03-12 10:00, 2027-03-12 14:00, 2027-03-12 18:00, ?, 2027-03-14",
        ),
        ("2027-03-12 10:00, 1400h", None),
        ("2027-03-13 10:00, 2:00", None),
        ("2027-03-13, 2027-03-12", None),
        ("2027-03-12 25:00", None),
        ("19:00", None),
    ],
)
def test_dates_and_times_are_read_as_typed_or_refused(typed, written):
    if written is None:
        with pytest.raises(ValueError, match=r"is not a|before an earlier round"):
            parse_timetable(typed)
    else:
        assert written_timetable(parse_timetable(typed)) == written
        assert parse_timetable(written) == parse_timetable(typed)


def test_dates_and_details_reach_the_workbook_sheets_and_exports(entries, tmp_path):
    own = {"Juniors": {"dates": [date(2027, 3, 13), datetime(2027, 3, 14, 9)], "time_control": "G/30"}}
    path = started(entries, dates=WEEKEND, time_control="90+30", section_rules=own, **DETAILS)
    sheet = tablegen.handout("pairings", path, section="open", format="text").decode()
    assert all(each in sheet for each in ("Fri 12 Mar 2027 19:00", "Town Hall, Leeds", "90+30", "Pat Lee"))
    data = json.loads(tablegen.export(path).text)
    assert (data["federation"], data["sections"][1]["time_control"]) == ("ENG", "G/30")
    assert data["sections"][1]["dates"] == ["2027-03-13", "2027-03-14T09:00:00"]
    (file,) = tablegen.export(path, output=tmp_path / "event.ics").paths
    rounds = icalendar.Calendar.from_ical(file.read_bytes()).walk("VEVENT")
    assert [each.decoded("dtstart") for each in rounds][2:4] == [datetime(2027, 3, 13, 15), date(2027, 3, 13)]
    assert {str(each["location"]) for each in rounds} == {"Town Hall, Leeds"}
    tablegen.edit(path, ChangeSetting("dates", "2027-04-01 18:00", "Juniors"), ChangeSetting("city", "York"))
    event = tablegen.load(path)
    assert (event.city, event.sections[1].rules.dates) == ("York", (datetime(2027, 4, 1, 18),))


def test_a_weekly_event_starts_at_the_same_time_each_round(entries):
    path = started(entries, rounds=3, start="Tue, 5 Jan 2027 7:30 pm", skip="2027-01-12")
    dates = json.loads(tablegen.export(path).text)["sections"][0]["dates"]
    assert dates == [f"2027-01-{day}T19:30:00" for day in ("05", "19", "26")]


@pytest.mark.parametrize("name", ["pack", "cards", "slips", "table"])
def test_rounds_past_the_last_date_are_printed_without_one(name, tmp_path):
    done = tablegen.write(name, 6, dates=WEEKEND, format="html", output=tmp_path)
    assert "There are 5 rounds, and the dates stop at round 3. Add the others." in done.notices
    assert done.paths[0].name == f"berger-6-{name}.html"


@pytest.mark.parametrize(
    "own",
    [
        "Juniors: system=porter, double, tiebreaks=SB,DE, first-board=21",
        "juniors: --system porter --double --tiebreaks SB,DE --first-board 21",
        {"Juniors": {"system": "porter", "double": True, "tiebreaks": ["SB", "DE"], "first_board": 21}},
    ],
)
def test_a_section_has_its_own_system_from_the_start(entries, own):
    top, juniors = tablegen.load(started(entries, rounds=4, scale="3-1-0", section_rules=own)).sections
    assert (top.rules.system, top.round_count, top.first_board) == ("swiss", 4, 1)
    assert (juniors.rules.system, juniors.round_count, juniors.first_board) == ("porter", 6, 21)
    assert (juniors.rules.tiebreaks, juniors.rules.scale) == (("SB", "DE"), (3, 1, 0))


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("Minors: rounds=3", "The sections are Open and Juniors"),
        ("Juniors: venue=Hall", 'cannot have its own "venue"'),
        ("Juniors: rounds=many", "Juniors, --rounds"),
        ("Juniors: system=berger, rounds=3", "does not go with"),
        ("Juniors: first-board=3", "Board 3 belongs to Open. Choose another first board, such as 5."),
        ("rounds=3", "is not a section with its rules"),
    ],
)
def test_a_sections_own_rules_are_checked(entries, own, message):
    with pytest.raises(tablegen.TablegenError, match=message):
        started(entries, rounds=3, section_rules=own)


def test_one_section_is_paired_printed_and_exported(entries, tmp_path):
    path = started(entries, rounds=3, first_board=11)
    with editing_lightly(path) as book:
        type_results(book, "1-0")
    tablegen.pair(path, section="juniors", format="text", output=tmp_path)
    assert boards(path) == [[[11, 12, 13, 14]], [[15, 16], [15, 16]]]
    (sheet,) = tablegen.write("standings", path, section="Open", format="html", output=tmp_path).paths
    assert sheet.name == "event-open-standings.html"
    assert "Player I" not in sheet.read_text("utf-8")
    assert [each["name"] for each in json.loads(tablegen.export(path, section="Open").text)["sections"]] == [
        "Open"
    ]
    with pytest.raises(tablegen.TablegenError, match="Choose from Open and Juniors"):
        tablegen.pair(path, section="Minors")


def test_the_first_board_typed_in_a_workbook_moves_the_boards(tmp_path):
    path = Path(shutil.copy(FAULTS / "first_board.xlsx", tmp_path))
    tablegen.pair(path, format="text", output=tmp_path)
    assert boards(path)[0][-1] == [21, 22, 23, 24]


def test_new_boards_wait_for_pair_and_spare_the_rounds_played(entries, tmp_path):
    path = started(entries, rounds=3)
    with editing_lightly(path) as book:
        type_results(book, "1-0")
        setting(book, "Juniors: First board").value = 2
    with pytest.raises(tablegen.TablegenError, match="Board 2 belongs to Open"):
        tablegen.pair(path, format="text", output=tmp_path)
    tablegen.edit(path, ChangeSetting("first_board", 21, "Juniors"))
    assert boards(path) == [[[1, 2, 3, 4]], [[5, 6]]]
    done = tablegen.pair(path, format="text", output=tmp_path)
    assert "Juniors: The boards now start at 21, not 5, from round 2 on." in done.notices
    assert boards(path) == [[[1, 2, 3, 4]] * 2, [[5, 6], [21, 22]]]
