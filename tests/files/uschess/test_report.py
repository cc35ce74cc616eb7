"""The rating report, read back by dbfread and held against the layout that US Chess accepts."""

import random
from datetime import date

import pytest
from dbfread import DBF

from tablegen.event import Colour
from tablegen.files.time_controls import for_us_chess
from tablegen.files.uschess import values
from tablegen.files.uschess.checks import problems
from tablegen.files.uschess.dbase_files import report_files
from tablegen.files.uschess.records import Played, Rated, ReportEvent, ReportPlayer, ReportSection, Unplayed

WHITE, BLACK = Colour.WHITE, Colour.BLACK
ANA = ReportPlayer(
    7,
    "Núñez, Ana",
    (Played(Rated.WIN, 30, WHITE), Unplayed.FORFEIT_LOSS, Unplayed.HALF_POINT_BYE),
    "01234567",
    1510,
    "ma",
)
BO = ReportPlayer(30, "O’Neil, Bo", (Played(Rated.LOSS, 7, BLACK), Unplayed.FORFEIT_WIN), "30000001")
OPEN = ReportSection("Open", "G60 d5", (ANA, BO))
EVENT = ReportEvent(
    "Spring Open – 2027",
    date(2027, 3, 12),
    date(2027, 3, 14),
    "Boston",
    "MA",
    "021341234",
    "a5000123",
    "12000001",
    (OPEN,),
)
FIELDS = {
    "THEXPORT.DBF": "H_FORMAT 5 H_PROGRAM 10 H_EVENT_ID 12 H_NAME 35 H_TOT_SECT 2 H_BEG_DATE 8 H_END_DATE 8 "
    "H_AFF_ID 8 H_CITY 21 H_STATE 2 H_ZIPCODE 10 H_COUNTRY 21 H_SENDCROS 1 H_CTD_ID 8 H_ATD_ID 8 "
    "H_OTHER_TD 255",
    "TSEXPORT.DBF": "S_EVENT_ID 12 S_SEC_NUM 2 S_SEC_NAME 30 S_R_SYSTEM 1 S_TIMECTL 40 S_CTD_ID 8 S_ATD_ID 8 "
    "S_TRN_TYPE 1 S_TOT_RNDS 2 S_LST_PAIR 4 S_BEG_DATE 8 S_END_DATE 8 S_SCH_LVL 1 S_GR_PRIX 1 "
    "S_GP_PTS 3 S_FIDE 1",
    "TDEXPORT.DBF": "D_EVENT_ID 12 D_SEC_NUM 2 D_PAIR_NUM 4 D_MEM_ID 8 D_NAME 30 D_STATE 2 D_RATING 4 "
    "D_RND01 7 D_RND02 7 D_RND03 7",
}


@pytest.fixture
def read(tmp_path):
    def read(event, name):
        (tmp_path / name).write_bytes(report_files(event)[name])
        return DBF(tmp_path / name, encoding="ascii")

    return read


def rows(table):
    return ["|".join(record.values()) for record in table]


def with_section(**changes):
    return EVENT._replace(sections=(OPEN._replace(**changes),))


def with_ana(**changes):
    return with_section(players=(ANA._replace(**changes), BO))


@pytest.mark.parametrize(
    ("name", "size"),
    [("THEXPORT.DBF", 961), ("TSEXPORT.DBF", 546 + 131), ("TDEXPORT.DBF", 257 + 96 + 2 * 84 + 1)],
)
def test_each_file_has_the_documented_layout(read, name, size):
    fields, data = read(EVENT, name).fields, report_files(EVENT)[name]
    assert " ".join(f"{field.name} {field.length}" for field in fields) == FIELDS[name]
    assert {(field.type, field.address, field.decimal_count) for field in fields} == {("C", 0, 0)}
    assert (len(data), data[0], data[12:32], data[-1]) == (size, 3, bytes(20), 0x1A)
    assert b"\0" not in data[33 + 32 * len(fields) :]


def test_the_files_say_what_happened(read):
    alone = ReportPlayer(1, "Strauß, " + "x" * 40, (Unplayed.FULL_POINT_BYE,))
    side = ReportSection("K-3", "25+3", (alone,), start=date(2027, 3, 14), scholastic=True)
    event = EVENT._replace(sections=(OPEN, side))
    assert rows(read(event, "THEXPORT.DBF")) == [
        "2C|TABLEGEN||SPRING OPEN - 2027|2|20270312|20270314|A5000123|BOSTON|MA|02134-1234|USA|N|12000001||"
    ]
    assert rows(read(event, "TSEXPORT.DBF")) == [
        "|1|OPEN|D|G/60;d5|12000001||S|3|2|20270312|20270314|N|N|0|N",
        "|2|K-3|Q|G/25;+3|12000001||S|1|1|20270314|20270314|S|N|0|N",
    ]
    assert rows(read(event, "TDEXPORT.DBF")) == [
        "|1|1|01234567|NUNEZ, ANA|MA|1510|W2W|F0|H0",
        "|1|2|30000001|O'NEIL, BO||0|L1B|X0|U0",
        f"|2|1|00000000|STRAUSS, {'X' * 21}||0|B0|U0|U0",
    ]


def test_every_game_is_mirrored_although_the_numbers_have_gaps(read):
    chance = random.Random(1)
    games = {number: [] for number in chance.sample(range(1, 999), 120)}
    for _ in range(12):
        order = chance.sample(sorted(games), len(games))
        for white, black in zip(order[::2], order[1::2], strict=True):
            first, second = chance.choice(["WL", "DD", "LW"])
            games[white].append(Played(Rated(first), black, WHITE))
            games[black].append(Played(Rated(second), white, BLACK))
    players = tuple(ReportPlayer(number, str(number), tuple(own)) for number, own in games.items())
    records = list(read(with_section(players=players), "TDEXPORT.DBF"))
    assert [int(record["D_PAIR_NUM"]) for record in records] == list(range(1, 121))
    for record in records:
        for index, game in enumerate(games[int(record["D_NAME"])]):
            cell = record[field := f"D_RND{index + 1:02}"]
            opponent = records[int(cell[1:-1]) - 1]
            assert (cell[0], int(opponent["D_NAME"])) == (game.outcome, game.opponent)
            assert (
                opponent[field]
                == "LDW"["WDL".index(cell[0])] + record["D_PAIR_NUM"] + "BW"["WB".index(cell[-1])]
            )


def test_a_sound_event_has_no_problems():
    assert problems(with_ana(expires=EVENT.end)) == ()


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (EVENT._replace(name=" "), ("MISSING", "name", None, None, True)),
        (EVENT._replace(start=None), ("MISSING", "start", None, None, True)),
        (EVENT._replace(end=date(2027, 3, 1)), ("OUT_OF_ORDER", "end", None, None, True)),
        (EVENT._replace(state="Mass"), ("MALFORMED", "state", None, None, True)),
        (EVENT._replace(zip_code="2134"), ("MALFORMED", "zip_code", None, None, True)),
        (EVENT._replace(affiliate_id="5000123"), ("MALFORMED", "affiliate_id", None, None, True)),
        (EVENT._replace(affiliate_id="H5000123"), ("UNUSUAL", "affiliate_id", None, None, False)),
        (EVENT._replace(director_id=""), ("MISSING", "director_id", None, None, True)),
        (EVENT._replace(sections=(OPEN,) * 100), ("TOO_MANY", "sections", None, None, True)),
        (with_section(time_control="fast"), ("MALFORMED", "time_control", 0, None, True)),
        (with_section(time_control="1+0"), ("TOO_FAST", "time_control", 0, None, True)),
        (with_section(end=date(2027, 3, 15)), ("OUT_OF_ORDER", "end", 0, None, True)),
        (with_ana(rounds=ANA.rounds + (Unplayed.NOT_PAIRED,) * 30), ("TOO_MANY", "rounds", 0, None, True)),
        (with_ana(member_id=""), ("MISSING", "member_id", 0, 7, False)),
        (with_ana(member_id="1234567"), ("MALFORMED", "member_id", 0, 7, False)),
        (with_ana(expires=date(2027, 3, 13)), ("EXPIRED", "expires", 0, 7, False)),
        (with_ana(name="王, 芳"), ("ALTERED", "name", 0, 7, False)),
        (with_ana(rating=15100), ("MALFORMED", "rating", 0, 7, True)),
        (with_ana(rounds=()), ("NOT_MIRRORED", "rounds", 0, 30, True)),
    ],
)
def test_a_problem_has_its_place_and_blocks_only_if_it_must(event, expected):
    (found,) = problems(event)
    assert (found.fault.name, found.field, found.section, found.player, found.blocks) == expected
    if found.blocks:
        with pytest.raises(ValueError, match=found.field) as refusal:
            report_files(event)
        assert refusal.value.args == (found,)
    else:
        assert len(report_files(event)) == 3


def test_all_problems_come_at_once():
    found = problems(with_ana(member_id=BO.member_id)._replace(city=""))
    assert [(each.fault.name, each.player) for each in found] == [
        ("MISSING", None),
        ("REPEATED", 7),
        ("REPEATED", 30),
    ]


@pytest.mark.parametrize(
    ("typed", "spelt", "system"),
    [
        ("G/60;d5", "G/60;d5", "DUAL"),
        ("g61 d/5", "G/61;d5", "REGULAR"),
        ("Game in 25, delay 5", "G/25;d5", "DUAL"),
        ("G/24;d5", "G/24;d5", "QUICK"),
        ("90 min + 30 sec", "G/90;+30", "REGULAR"),
        ("G/90 inc30", "G/90;+30", "REGULAR"),
        ("40/90, SD/30;d5", "40/90,SD/30;d5", "REGULAR"),
        ("40/120 20/60 G/15 +30", "40/120,20/60,SD/15;+30", "REGULAR"),
        ("G/11", "G/11;d0", "QUICK"),
        ("10+0", "G/10;d0", "BLITZ"),
        ("3+2", "G/3;+2", "BLITZ"),
        ("G/4", "G/4;d0", None),
        ("2+5", "G/2;+5", None),
        ("4+10", "G/4;+10", None),
    ],
)
def test_a_time_control_is_spelt_and_rated_as_us_chess_does(typed, spelt, system):
    control = for_us_chess(typed)
    assert (control.spelt, control.rating_system and control.rating_system.name) == (spelt, system)
    assert for_us_chess(spelt) == control


@pytest.mark.parametrize("typed", ["", "40/2, SD/1", "40/90", "G/60;d", "60 5", "1h30", "5400+30"])
def test_a_doubtful_time_control_is_not_guessed(typed):
    assert for_us_chess(typed) is None


def test_zeros_and_digits_of_other_scripts_are_no_member_id():
    assert [values.member_id(text) for text in ("00000000", "١٢٣٤٥٦٧٨", " 12345678\xa0")] == [
        None,
        None,
        "12345678",
    ]
