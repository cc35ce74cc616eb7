"""A TRF that is read and written again loses nothing. Files are compared by column, without the reader."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import tablegen
from tablegen.edits import ChangeSetting, Enter
from tests.files.trf.samples import SWISS, file

pytestmark = pytest.mark.usefixtures("undrawn_views")

REAL = (
    "lichess_13",
    "round_robin_4",
    "swiss_21_cp1252",
    "swiss_284_forfeits",
    "swiss_34_byes_without_codes",
    "swiss_52_in_progress",
)
OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "WF": "WFM"}
RESTATED = {
    "042 May 29, 2020": "042 2020/05/29",
    "052 May 29, 2020": "052 2020/05/29",
    "042 2010-04-11": "042 2010/04/11",
    "052 2010-04-13": "052 2010/04/13",
    "042 28. 07. 2005": "042 2005/07/28",
    "052 31. 07. 2005": "052 2005/07/31",
    "042 25.02.2011": "042 2011/02/25",
    "052 27.02.2011": "052 2011/02/27",
    "042 24/09/2010": "042 2010/09/24",
    "052 02/10/2010": "052 2010/10/02",
    "132 11.25.02 11.26.02 11.26.02 11.26.02 11.27.02 11.27.02": (
        "132 11/02/25 11/02/26 11/02/26 11/02/26 11/02/27 11/02/27"
    ),
}
RICH = (
    "012 Millbrook Open",
    "032 GER",
    "112 Wren, Jo",
    "112 Lark, Al",
    "172 GER NIDOF",
    "182 Another program 4.1",
    "202 BH/C1,XYZ",
    "222 W300-B240",
    "### Played in the old library",
    "777 a record of the future",
    *SWISS[1:],
    "013 Millbrook A                        1    2",
    "GER    1 w  A Anna                              2150 BAY     1234-56",
    "GER    5      Ed                                1500",
    "AUT    2      Bénédicte Müller                  1990          112233",
    "250       1.0   1   1    1    2",
    "260   2   3    1    4    5",
)


def lines_in(path, encoding="utf-8"):
    return path.read_text(encoding).splitlines()


def others(lines):
    return {" ".join(line.split()) for line in lines if line[:3] != "001" and line[3:].strip()}


def players(lines):
    """Each line's fields, in one spelling. Those that are empty are left out."""
    found = {}
    for line in (each.ljust(91) for each in lines if each.startswith("001")):
        title = line[10:13].strip().upper()
        fields = {
            "sex": line[9].lower().replace("f", "w"),
            "title": OLD_TITLES.get(title, title),
            "name": line[14:47],
            "rating": line[48:52].lstrip(" 0"),
            "federation": line[53:56],
            "id": line[57:68].lstrip(" 0"),
            "born": re.sub(r"\D", "", line[69:79]).removesuffix("0000"),
            "points": line[80:84],
            "rank": line[85:89].lstrip(" 0"),
        }
        for start in range(91, len(line), 10):
            cell = line[start : start + 8].ljust(8)
            opponent, result = cell[:4].strip(" ").lstrip("0"), cell[7]
            fields |= {(start, "opponent"): opponent, (start, "colour"): cell[5].strip("-")}
            fields[start, "result"] = (
                result if opponent else {"+": "U", "=": "H", "-": ""}.get(result, result)
            )
        found |= {(int(line[4:8]), key): text.strip() for key, text in fields.items() if text.strip()}
    return found


def written_again(source, tmp_path, through_workbook):
    if through_workbook:
        (source,) = tablegen.new(source, output=tmp_path / "event.xlsx").paths
        tablegen.edit(source, ChangeSetting("venue", "The library"))
    return lines_in(tablegen.export(source, output=tmp_path / "again.trf").paths[0])


def assert_nothing_lost(before, after):
    assert {RESTATED.get(line, line) for line in others(before)} - others(after) == set()
    assert players(before).items() - players(after).items() == set()


@pytest.mark.parametrize("through_workbook", [False, True])
@pytest.mark.parametrize("name", REAL)
def test_a_real_file_loses_nothing(shared, tmp_path, name, through_workbook):
    source = shared / "data" / "trf" / f"{name}.trf"
    before = lines_in(source, "cp1252" if "cp1252" in name else "utf-8")
    assert_nothing_lost(before, written_again(source, tmp_path, through_workbook))


@pytest.mark.parametrize("through_workbook", [False, True])
def test_city_arbiter_and_birth_dates_survive(tmp_path, through_workbook):
    source = Path(__file__).parents[2] / "data" / "faults" / "open.trf"
    assert_nothing_lost(lines_in(source), written_again(source, tmp_path, through_workbook))


@pytest.fixture
def rich(tmp_path):
    (tmp_path / "open.trf").write_bytes(file(*RICH))
    return tmp_path / "open.trf"


@pytest.mark.parametrize("through_workbook", [False, True])
def test_national_team_and_unknown_records_survive(rich, tmp_path, through_workbook):
    assert_nothing_lost(RICH, written_again(rich, tmp_path, through_workbook))


def test_the_national_rating_is_the_main_one_where_record_172_says_so(rich):
    ratings = [player.rating for player in tablegen.load(rich).sections[0].players]
    assert ratings == [2150, 2000, 1900, 1800, 1500]


def test_what_the_director_changes_takes_the_place_of_the_files_own_line(rich, tmp_path):
    (path,) = tablegen.export(rich, output=tmp_path / "b.trf", time_control="3+2", tiebreaks="SB").paths
    assert [line for line in lines_in(path) if line[:3] in ("122", "202", "212", "222")] == [
        "122 3+2",
        "212 PTS,SB",
        "222 180+2",
    ]


def test_lines_that_name_players_by_old_numbers_are_left_out_with_a_notice(rich, tmp_path):
    (path,) = tablegen.new(rich, output=tmp_path / "event.xlsx").paths
    event = tablegen.load(path)
    tablegen.edit(path, Enter("Zoe Quill"))
    tablegen.pair(path, format="text")
    kept = lines_in(tablegen.export(path, output=tmp_path / "b.trf").paths[0])
    assert {"013", "AUT", "777"} <= {line[:3] for line in kept}
    assert "182 tablegen" in kept

    (section,) = event.sections
    reversed_ = tuple(player._replace(number=6 - player.number) for player in section.players[::-1])
    done = tablegen.export(
        replace(event, sections=(replace(section, players=reversed_),)), output=tmp_path / "c.trf"
    )
    assert {"013", "AUT", "777"} & {line[:3] for line in lines_in(done.paths[0])} == {"777"}
    assert any("013 and AUT are left out" in notice for notice in done.notices)
