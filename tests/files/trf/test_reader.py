import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegen.errors import TablegenError
from tablegen.event import ByeKind, Colour, Result, RoundDates, Scale, System
from tablegen.files import trf
from tablegen.files.trf.points_column import scores_by_round
from tablegen.scoring.standings import standings
from tests.files.trf.samples import SWISS, changed, file, games, line, points, read
from tests.scoring.events import swiss

REAL = {
    "lichess_13": System.SWISS,
    "round_robin_4": System.BERGER,
    "swiss_21_cp1252": System.SWISS,
    "swiss_284_forfeits": System.SWISS,
    "swiss_34_byes_without_codes": System.SWISS,
    "swiss_52_in_progress": System.SWISS,
}


@pytest.mark.parametrize(("name", "system"), REAL.items())
def test_real_files_read_with_the_points_that_they_state(shared, name, system):
    data = (shared / "data" / "trf" / f"{name}.trf").read_bytes()
    lines = data.decode("cp1252" if "cp1252" in name else "utf-8").splitlines()
    step = trf.read(data, name)
    (section,) = step.after.sections
    assert trf.looks_like(data)
    assert section.rules.system is system
    assert points(section) == [float(each[80:84]) for each in lines if each.startswith("001")]
    assert [each.name for each in section.players] == [
        each[14:47].strip() for each in lines if each.startswith("001")
    ]
    assert not any("differs" in notice for notice in step.notices)
    (again,) = trf.read(trf.write(step.after), name).after.sections
    assert (again.games, again.rules.system) == (section.games, system)


def test_a_swiss_has_its_players_games_and_settings():
    section, notices = read(*SWISS)
    assert [(each.number, each.name, each.rating) for each in section.players[3:]] == [
        (4, "Di", 1800),
        (5, "Ed", None),
    ]
    assert games(section, 1) == [(1, 3), (4, 2), (5, ByeKind.PAIRING)]
    assert [game.result for game in section.rounds[1]] == [Result.DRAW, Result.BLACK_BY_FORFEIT]
    assert (section.rules.rounds, section.rules.first_colour, notices) == (4, Colour.WHITE, ())


def test_boards_go_by_score_and_then_by_number():
    section, _ = read(
        "XXC black1",
        line(1, "Ann", "0.0", "3 b 0", "4 w"),
        line(2, "Ben", "1.0", "4 w 1", "3 b"),
        line(3, "Cy", "1.0", "1 w 1", "2 w"),
        line(4, "Di", "0.0", "2 b 0", "1 b"),
    )
    assert [(game.board, game.white, game.pending) for game in section.rounds[1]] == [
        (1, 3, True),
        (2, 1, True),
    ]


def padded_by_bytes(text):
    return text.replace("Müller   ", "Müller")


@pytest.mark.parametrize(
    "data",
    [
        file(*SWISS, end="\r"),
        file(*SWISS, end="\r\n\r\n"),
        file(*SWISS, encoding="utf-8-sig"),
        file(*SWISS[2:], *SWISS[:2], encoding="utf-16"),
        file(*SWISS, encoding="cp1252"),
        file(*SWISS[::-1]),
        file(*map(padded_by_bytes, SWISS)),
        file(*changed(SWISS, " 1.5 ", " 1,5 ")),
        file(*changed(SWISS, "  1.5 ", " 1.5  ")),
        file(*changed(changed(SWISS, " w ", " W "), "- U", "- u")),
        file(*changed(SWISS, "0000 - U", "       U")),
        file(*changed(SWISS, "0000 - U", "0000 - +")),
        file(*changed(SWISS, "XXR 4", "142 4"), "### a comment", "123456789012", "FRA    1      Ann", "112"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert trf.looks_like(data)
    assert trf.read(data, "open.trf") == trf.read(file(*SWISS), "open.trf")


def test_a_name_that_pushes_the_columns_along_is_kept_whole():
    name = "Featherstonhaugh-Cholmondeley, Rosalind Mary"
    section, _ = read(*SWISS[:2], line(1, name, "1.5", "3 w 1", "2 b =", rating=2100), *SWISS[3:])
    assert (section.players[0].name, section.players[0].rating) == (name, 2100)
    assert section.games == read(*SWISS)[0].games


def test_an_entry_list_is_not_taken_for_a_trf_file():
    assert not trf.looks_like(b"001 Ann Marsh 1800\n002 Ben Hale 1700\n")
    assert not trf.looks_like(b"001 1800 Ann Marsh\n002 1700 Ben Hale\n")


def test_unrated_games_and_forfeits_without_colours_are_marked():
    lines = changed(changed(SWISS, "3 w 1", "3 w W"), "1 b 0", "1 b L")
    section, _ = read(*changed(changed(lines, "5 b +", "5 - +"), "4 w -", "4 - -"))
    assert [game.rated for game in section.rounds[0][:2]] == [False, True]
    assert [game.colourless for game in section.rounds[1][:2]] == [False, True]
    assert points(section) == [1.5, 1.5, 1, 1, 1]


def with_latecomer(stated, *cells):
    return (*SWISS, line(6, "Fay", stated, *cells))


@pytest.mark.parametrize(
    ("stated", "byes"), [("0.0", "ZZ"), ("0.5", "HZ"), ("1.0", "HH"), ("1.5", "FH"), ("2.0", "FF")]
)
def test_byes_without_a_code_are_found_from_the_points(stated, byes):
    section, notices = read(*with_latecomer(stated, "0000 -  ", "0000 -  "))
    assert "".join(bye.kind for bye in section.byes if bye.player == 6) == byes
    assert [notice[-10:] for notice in notices] == ([] if byes == "ZZ" else ["for No. 6."])


def test_a_bye_with_a_code_stands_whatever_the_points_say():
    section, notices = read(*with_latecomer("1.0", "0000 - Z", "0000 - Z"))
    assert points(section)[5] == 0
    assert notices == ("The points column differs from the results for No. 6. The results count.",)


def test_a_points_column_that_is_a_round_behind_still_shows_byes_without_a_code():
    lines = changed(SWISS[:4], " 1.5 ", " 1.0 ") + changed(SWISS[4:6], " 1.0 ", " 0.0 ")
    section, notices = read(*lines, *SWISS[6:], line(6, "Fay", "0.5", "0000 -  ", "0000 - Z"))
    assert points(section) == [1.5, 1.5, 1, 1, 1, 0.5]
    assert len(notices) == 1


def test_a_points_column_that_is_wrong_for_most_gives_nobody_a_bye():
    section, _ = read(
        *changed(changed(with_latecomer("1.0", "0000 -  "), " 1.5 ", " 3.5 "), " 1.0 ", " 2.0 ")
    )
    assert points(section) == [1.5, 1.5, 1, 1, 1, 0]


@pytest.mark.parametrize(
    "records",
    [("162  W 3.0    D 1.0    L 0.0    A 0.0    P 3.0",), ("BBW  3.0", "BBD  1.0"), ("XXS W=3 D=1",), ()],
)
def test_another_scale_is_read_from_its_record_or_from_the_points(records):
    section, notices = read(*changed(changed(SWISS, " 1.0 ", " 3.0 "), " 1.5 ", " 4.0 "), *records)
    assert section.rules.scale == Scale(3, 1, 0)
    assert notices == (() if records else ("The points column shows a scale of 3-1-0.",))


def test_an_odd_players_bye_worth_a_half_is_scored_so():
    section, notices = read(*SWISS, "BBU  0.5")
    assert points(section) == [1.5, 1.5, 0.5, 1, 0.5]
    assert section.rules.bye_points == 0.5 and "points column differs" in notices[-1]


def test_byes_ahead_are_requests_unless_the_file_has_given_their_points():
    asked, _ = read(
        *with_latecomer("0.0", "0000 - Z", "0000 - Z", "0000 - H", "0000 - H"), "240 H 004    1    2"
    )
    assert [each.byes for each in asked.players] == [(4,), (4,), (), (), (), (3, 4)]
    assert len(asked.rounds) == 2
    given_already, _ = read(*with_latecomer("0.5", "0000 - Z", "0000 - Z", "0000 - H"))
    assert games(given_already, 3) == [(6, ByeKind.HALF)]
    assert points(given_already)[5] == 0.5


def test_absence_to_the_end_is_a_withdrawal_and_absence_for_a_round_is_a_bye():
    section, _ = read(*changed(SWISS, "4 w -  ", "4 w -  0000 - Z  0000 - Z"), "XXZ 3")
    assert [each.withdrawn_after for each in section.players] == [None, None, None, None, 2]
    assert games(section, 3) == [(3, ByeKind.ZERO)]


def test_empty_cells_on_every_line_are_not_byes():
    padded = [f"{each}0000 -    0000 -" if each.startswith("001") else each for each in SWISS]
    assert read(*padded) == read(*SWISS)


def test_the_files_tie_breaks_are_used_as_far_as_they_are_known():
    assert read(*SWISS, "212 PTS,DE,BH/C1")[0].rules.tiebreaks == ("DE", "BH/C1")
    section, notices = read(*SWISS, "202 BH,TPR,SB")
    assert section.rules.tiebreaks == ("BH",)
    assert "TPR" in notices[0]


@pytest.mark.parametrize(
    ("days", "dates"),
    [
        ("27/01/05  27/01/12  27/01/26", RoundDates(date(2027, 1, 5), 7, (date(2027, 1, 19),))),
        ("27/01/05  27/01/05  27/01/05", RoundDates(date(2027, 1, 5), 0)),
        ("27/01/05  27/01/05  27/01/06", None),
        ("27/05/01  27/06/01  27/07/01", RoundDates(date(2027, 1, 5), 1)),
    ],
)
def test_round_dates_are_kept_only_where_they_are_certain(days, dates):
    event = trf.read(file(*SWISS[:-1], "042 2027/01/05", f"{'132':91}{days}"), "open.trf").after
    assert (event.dates, event.sections[0].rules.rounds) == (dates, 3)


QUAD = (
    line(1, "Ann", "", "4 w 1", "3 b 1", "2 w ="),
    line(2, "Ben", "", "3 w 0", "4 b 1", "1 b ="),
    line(3, "Cy", "", "2 b 1", "1 w 0", "4 w 0"),
    line(4, "Di", "", "1 b 0", "2 w 0", "3 b 1"),
)


def test_the_pairings_alone_show_a_round_robin_and_its_table():
    assert read(*QUAD)[0].rules.system is System.CRENSHAW
    assert read("092 Swiss", *QUAD)[0].rules.system is System.SWISS


def test_a_round_robin_under_way_gets_its_later_rounds_from_the_table():
    section, _ = read(*(each[:111] for each in QUAD))
    assert [(game.white, game.black, game.result) for game in section.rounds[2]] == [
        (1, 2, None),
        (3, 4, None),
    ]


def test_whoever_stops_being_paired_in_a_round_robin_has_withdrawn():
    section, _ = read(
        "092 Round Robin",
        line(1, "Ann", "", "4 w 1", "3 b 1"),
        line(2, "Ben", "", "3 w 0"),
        line(3, "Cy", "", "2 b 1", "1 w 0", "4 w 0"),
        line(4, "Di", "", "1 b 0", "0000 - Z", "3 b 1"),
    )
    assert [each.withdrawn_after for each in section.players] == [None, 1, None, None]
    assert standings(section)[-1].place is None


def test_a_round_robin_on_no_table_keeps_its_games():
    shuffled = [each[:91] + each[111:121] + each[91:111] for each in QUAD]
    section, notices = read(*shuffled)
    assert section.traits.all_play_all
    assert games(section, 1) == [(1, 2), (3, 4)]
    assert "none of the published tables" in notices[0]
    assert read("092 Round Robin", *(each[:101] for each in shuffled))[0].rules.system is System.MANUAL


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3 w 1", "9 w 1", "line 3: In round 1, No. 1 meets No. 9, but no other player has that number."),
        ("3 w 1", "4 w 1", "line 3: In round 1, No. 1 meets No. 4, but line 6 gives that player No. 2."),
        ("3 w 1", "3 b 1", "line 3: In round 1, Nos. 3 and 1 have the same colour."),
        ("3 w 1", "3 w H", 'line 3: In round 1, No. 1 has "H" and No. 3 has "0", which is not a result.'),
        ("3 w 1", "3 w 2", 'line 3: Round 1 reads "3 w 2".'),
        ("2100", "21OO", 'line 3: "21OO" is not a rating.'),
        ("001    2", "001    1", "line 4: No. 1 is also on line 3."),
        ("001    2", "001 two ", 'line 4: "two" is not a starting rank.'),
        ("001    2", " 001    2", "line 4: Take away the space"),
        ("Cy   ", "Cy\t", "line 5: This line has a tab."),
        ("XXR 4", "XXR four", '"XXR four" is not a number of rounds'),
        ("XXR 4", "XXR 31", "over the limit of 30"),
        ("XXR 4", "BBW 0", "0 for a win"),
    ],
)
def test_a_mistake_is_reported_with_its_line(old, new, message):
    with pytest.raises(TablegenError, match=re.escape(message)):
        read(*changed(SWISS, old, new))


def test_too_many_players_are_refused():
    with pytest.raises(TablegenError, match="limit of 2,000 players"):
        read(*(line(number, "Ann", "0.0") for number in range(1, 2002)))


@settings(max_examples=400)
@given(
    st.sampled_from([SWISS, QUAD]),
    st.integers(0, 800),
    st.integers(0, 12),
    st.text("0159 wb-+=HUZ.\n²", max_size=4),
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(lines, start, length, patch):
    text = "\n".join(lines)
    try:
        event = trf.read(
            (text[:start] + patch + text[start + length :]).encode(), "x", encoding="utf-8"
        ).after
    except TablegenError as refusal:
        assert all(str(each).startswith("x") for each in refusal.mistakes)
    else:
        (section,) = event.sections
        assert points(trf.read(trf.write(event), "x", encoding="utf-8").after.sections[0]) == points(section)


def test_scores_after_each_round_follow_the_scale():
    section = swiss(3, "1 1-0 2, 3 U", "1 -/+ 3, 2 H", "2 ? 3, 1 Z")
    scores = scores_by_round(section.by_id, section.rows, Scale(3, 2, 1), 3)
    assert [list(each.values()) for each in scores] == [[0, 0, 0], [3, 1, 3], [3, 3, 6], [3, 3, 6]]
