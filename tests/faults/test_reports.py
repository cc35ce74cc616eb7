"""Exports tell the same story as the sheets, and a rating report says what it lacks."""

import csv
import json
import shutil
from datetime import UTC, date, datetime, timedelta
from io import StringIO
from pathlib import Path

import icalendar
import pytest

import tablegen
from tests.typing_in import add_row, change, editing_lightly, setting, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")

INPUTS = Path(__file__).parents[1] / "data" / "faults"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def section_of(source):
    (section,) = json.loads(tablegen.export(source).text)["sections"]
    return section


def report(source, output="report.trf", **options):
    """The TRF file's lines, and its notices as one text."""
    done = tablegen.export(source, output=output, **options)
    return Path(output).read_text("utf-8").splitlines(), "\n".join(done.notices)


def fide_columns(lines):
    """Each player's rating and ID, by name, from the columns that FIDE's specification gives."""
    players = (line for line in lines if line.startswith("001"))
    return {line[14:47].strip(): (line[48:52].strip(), line[57:68].strip()) for line in players}


def entry_list(*lines):
    Path("list.csv").write_text("\n".join(lines))
    return "list.csv"


def calendar(source, output="event.ics", **options):
    tablegen.export(source, output=output, **options)
    return icalendar.Calendar.from_ical(Path(output).read_bytes()).walk("VEVENT")


def uids(entries):
    return {entry["uid"] for entry in entries}


def test_a_leavers_forfeits_are_reported_before_pair_is_run():
    lines, notices = report(INPUTS / "forfeits_not_exported.xlsx")
    players = [line for line in lines if line.startswith("001")]
    assert [float(line[80:84]) for line in players] == [3, 4, 3.5, 4, 5, 2.5, 2.5, 3.5]
    assert [int(line[85:89]) for line in players] == [6, 3, 5, 2, 1, 8, 7, 4]
    assert players[5].endswith("1 b -     2 w -")
    assert "no result" not in notices


@pytest.mark.parametrize("suffix", ["json", "csv", "trf"])
def test_an_export_is_the_same_before_and_after_pair(suffix):
    path = shutil.copy(INPUTS / "forfeits_not_exported.xlsx", "club.xlsx")
    (before,) = tablegen.export(path, output=f"before.{suffix}").paths
    tablegen.pair(path, format="text")
    (after,) = tablegen.export(path, output=f"after.{suffix}").paths
    assert before.read_bytes() == after.read_bytes()


def test_a_report_names_the_board_without_a_result():
    _, notices = report(INPUTS / "missing_result.xlsx")
    assert "no result for round 2, board 1 (Ben Okoro – Ann Marsh)" in notices


def test_a_report_names_the_rounds_still_to_play():
    _, notices = report(9, system="swiss", rounds=4)
    assert "lacks the results of rounds 1 to 4" in notices


@pytest.mark.parametrize("name", ["withdrawal_then_entry.xlsx", "manual_matches.xlsx"])
def test_a_report_reads_back_with_the_same_standings(name):
    report(INPUTS / name)
    assert section_of("report.trf")["standings"] == section_of(INPUTS / name)["standings"]


def test_an_open_game_from_before_a_withdrawal_is_no_forfeit_in_a_report():
    report(INPUTS / "manual_matches.xlsx")
    tablegen.new("report.trf", output="again.xlsx")
    tablegen.pair("again.xlsx", format="text")
    assert section_of("again.xlsx")["standings"] == section_of(INPUTS / "manual_matches.xlsx")["standings"]


def test_ids_that_cannot_be_fides_are_left_out_and_a_cut_name_is_reported():
    lines, notices = report(INPUTS / "national_ids.csv")
    assert list(fide_columns(lines).values()) == [("", "")] * 3
    assert "cuts short Maria Fernanda de los Santos Oliveira" in notices
    assert "no FIDE ID for Maria Fernanda de los Santos Oliveira, Ben Okoro and Cy Young" in notices


@pytest.mark.parametrize("through_workbook", [False, True])
@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Rating,USCF ID", "1800,1234567", ("", "")),
        ("USCF rating,USCF ID,FIDE rating,FIDE ID", "1800,1234567,1700,200001", ("1700", "2000011")),
        ("Rating,FIDE ID", "1800,200001", ("1800", "2000011")),
        ("DWZ,FIDE ID", "1800,200001", ("", "2000011")),
        ("Rating,ID", "1800,200001", ("1800", "2000011")),
    ],
)
def test_fides_columns_hold_only_fides_values(header, cells, expected, through_workbook):
    other = ",".join(str(int(cell) + 1) for cell in cells.split(","))
    source = entry_list(f"Name,{header}", f"Ann Marsh,{cells}1", f"Ben Okoro,{other}2")
    if through_workbook:
        (source,) = tablegen.new(source).paths
    assert fide_columns(report(source)[0])["Ann Marsh"] == expected


def test_a_late_entrys_id_belongs_to_the_list_of_its_column():
    source = entry_list("Name,USCF rating,USCF ID", "Ann Marsh,1800,12345671", "Ben Okoro,1700,12345672")
    (path,) = tablegen.new(source).paths
    with editing_lightly(path) as book:
        add_row(book, "Players", {"Name": "Cy Young", "Rating": 1600, "Member ID": "12345673"})
    tablegen.pair(path, format="text")
    assert fide_columns(report(path)[0])["Cy Young"] == ("", "")


def test_ratings_are_reported_once_the_workbook_says_that_they_are_fides():
    (path,) = tablegen.new(INPUTS / "national_ids.csv", output="club.xlsx").paths
    with editing_lightly(path) as book:
        sheet = book["Players"]
        sheet.cell(1, sheet.max_column + 1, "Rating list")
        change(book, "Players", {"No": 2}, {"Rating list": "FIDE"})
    assert fide_columns(report(path)[0])["Ben Okoro"] == ("1700", "")


def test_the_games_of_a_stage_share_its_date():
    (path,) = tablegen.new(4, system="knockout", best_of="2", start="2027-01-05", output="cup.xlsx").paths
    with editing_lightly(path) as book:
        type_results(book, lambda row: "1-0" if row["White"] < row["Black"] else "0-1")
    tablegen.pair(path, format="text")
    lines, _ = report(path)
    assert "052 2027/01/12" in lines
    assert ["132", "27/01/05", "27/01/05", "27/01/12", "27/01/12"] in map(str.split, lines)


def test_events_of_one_name_a_month_apart_are_different_entries():
    january, february = (
        calendar(6, f"{start}.ics", title="Monthly Blitz", start=start)
        for start in ("2027-01-05", "2027-02-05")
    )
    assert len(uids(january) | uids(february)) == 10


@pytest.mark.parametrize("moved", ["2026-12-29", "2027-02-02"])
def test_a_moved_date_updates_the_entries_that_a_calendar_has(moved, monkeypatch):
    class AMinuteLater(datetime):
        @classmethod
        def now(cls, tz=UTC):
            return datetime.now(tz) + timedelta(minutes=1)

    (path,) = tablegen.new(4, title="Winter", start="2027-01-05", output="winter.xlsx").paths
    first = calendar(path)
    assert uids(calendar(path, start=moved)) == uids(first)
    with editing_lightly(path) as book:
        setting(book, "First date").value = moved
    monkeypatch.setattr("tablegen.files.calendar.datetime", AMinuteLater)
    edited = calendar(path)
    tablegen.pair(path, format="text")
    for again in (edited, calendar(path)):
        assert (uids(again), again[0].start) == (uids(first), date.fromisoformat(moved))
        assert again[0]["sequence"] > first[0]["sequence"]
        assert again[0]["dtstamp"].dt > first[0]["dtstamp"].dt


@pytest.mark.parametrize("paired", [False, True])
@pytest.mark.parametrize("after", [0, 8])
def test_a_league_calendar_leaves_out_the_matches_of_a_team_that_has_left(after, paired):
    teams = entry_list("Team", *"Ash Beech Cedar Elm Fir Hazel Oak Yew".split())
    (path,) = tablegen.new(teams, teams=True, double=True, start="2027-01-05").paths
    with editing_lightly(path) as book:
        for round in range(1, after + 1):
            type_results(book, "3-1", round)
        change(book, "Players", {"Name": "Oak"}, {"Withdrawn after": after})
    if paired:
        tablegen.pair(path, format="text")
    matches = [entry["summary"] for entry in calendar(path)]
    assert (len(matches), sum("Oak" in each for each in matches)) == (7 * 6 + after, after)
    (games,) = tablegen.export(path, output="games.csv").paths
    rows = csv.DictReader(StringIO(games.read_text("utf-8-sig")))
    assert sum(bool(row["Black"]) and "F" not in row["Result"] for row in rows) == len(matches)
