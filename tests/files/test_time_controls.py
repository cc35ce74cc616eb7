import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegen.files.time_controls import coded, for_us_chess, in_minutes


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("90'+30\"", "5400+30"),  # This and the next are TRF26's own examples.
        ("40/100, 15 + 30 sec from move 1", "40/6000+30:900+30"),
        ("3+2", "180+2"),
        ("180+2", "180+2"),
        ("15", "900"),
        ("5+0", "300"),
        ("G/90;+30", "5400+30"),
        ("G/45 inc 15", "2700+15"),
        ("40/120, SD/60", "40/7200:3600"),
        ("All moves in 90 minutes, plus 10 seconds per move", "5400+10"),
        ("40 moves in 90 min, then 30 min with 30 seconds a move", "40/5400+30:1800+30"),
        ("G/180+30", "10800+30"),
        ("40/120 20/60 G/15 +30", "40/7200+30:20/3600+30:900+30"),
        ("40/120+0, 15+30", "40/7200:900+30"),
        ("G/60;d0", "3600"),
        ("G/60;d5", ""),
        ("40/2, SD/1", ""),
        ("40/90 + 30 min + 30 sec", ""),
        ("1:30 + 10 from move 1", ""),
        ("40/90+30", ""),
        ("40/120, 15+30 from move 41", ""),
        ("rapid", ""),
        ("", ""),
    ],
)
def test_a_time_control_is_coded_only_if_it_is_clear(text, code):
    assert coded(text) == code


@given(st.integers(1, 150), st.integers(1, 60), st.integers(0, 60))
def test_a_code_in_minutes_gives_the_same_code(minutes, increment, moves):
    code = f"{moves}/{minutes * 60}+{increment}:" * bool(moves) + f"{minutes * 60}+{increment}"
    assert coded(in_minutes(code)) == code
    assert in_minutes(code).endswith(f"{minutes}+{increment}")


def test_words_that_one_report_reads_serve_the_other_too():
    assert for_us_chess("40 moves in 90 min, then 30 min with 30 seconds a move").spelt == "40/90,SD/30;+30"
    assert for_us_chess("40/90+30, 30+30").spelt == "40/90,SD/30;+30"
    assert for_us_chess("40/90+30, 30+10") is None
