"""Reading a table of prizes as people save it."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import tablegen
from tablegen import TablegenError
from tablegen.edits import SetPrizes
from tablegen.edits.prize_rows import rows_of
from tablegen.errors import refuse
from tablegen.files import prize_table
from tablegen.text.money import money, parse_money
from tests.scoring.events import event_of, round_robin


def read(text):
    found = prize_table.read(text.encode(), "prizes.csv")
    refuse(found.mistakes)
    return found


def brief(found):
    return [(each.name, each.cents, each.who.text, each.trophy) for each in found.prizes]


@pytest.mark.parametrize(
    ("typed", "cents", "printed"),
    [
        ("100", 100_00, "100"),
        ("$1,200", 1200_00, "$1,200"),
        ("$ 62.5", 62_50, "$62.50"),
        ("1.200,50 €", 1200_50, "1,200.50 €"),
        ("EUR 1\u202f200", 1200_00, "1,200 €"),
        ("62,50", 62_50, "62.50"),
        ("50,- Euro", 50_00, "50 €"),
        ("CHF 1'000.–", 1000_00, "CHF 1,000"),
        ("R$ 1.000", 1000_00, "R$1,000"),
        ("₹1,00,000", 100_000_00, "₹100,000"),
    ],
)
def test_an_amount_is_read_with_its_currency(typed, cents, printed):
    assert parse_money(typed)[0] == cents
    assert money(*parse_money(typed)).replace("\u00a0", " ") == printed


@pytest.mark.parametrize(
    "typed", ["-50", "50%", "1OO", "0.125", "1,2,3", "10-20", "2 books", "1.234.56", "5k", "fifty"]
)
def test_what_is_not_plainly_an_amount_is_refused(typed):
    with pytest.raises(TablegenError, match=r"row 2: .* is not an amount"):
        read(f'Prize,Amount\n1st,"{typed}"\n')


@given(st.integers(0, 10**9), st.sampled_from(["{}", "${}", "{} €", "CHF {}"]))
def test_a_printed_amount_reads_back(cents, currency):
    assert parse_money(money(cents, currency)) == (cents, currency)


@pytest.mark.parametrize(
    "text",
    [
        "Prize,Amount,Who\n1st,62.50,\nGirls,,U1800\n",
        "\ufeffOur prizes;;\r\n;;\r\nWHO;prize ;Amount:\r\n;1st;62,50\r\n"
        ";;\r\nU1800;Girls;Trophy\r\n;Total;62,50\r\n",
        "Place\tPrize\tFor\tNotes\n1st\t62.5\t\tfrom Jo\nGirls\t-\tU1800",
    ],
)
def test_a_table_is_the_same_however_it_is_saved(text):
    assert brief(read(text)) == [("1st", 62_50, "", ""), ("Girls", 0, "U1800", "Trophy")]


def test_a_spreadsheet_gives_its_numbers_and_the_currency_in_its_heading():
    book = Workbook()
    book.active.append(["Notes"])
    tab = book.create_sheet("Money")
    for row in (["Prize", "Amount (£)"], [1, 100 / 3], [2, "10 + medal"]):
        tab.append(row)
    book.save(file := BytesIO())
    found = prize_table.read(file.getvalue(), "prizes.xlsx")
    assert (brief(found), found.currency) == ([("1", 33_33, "", ""), ("2", 10_00, "", "Medal")], "£{}")


def test_every_mistake_is_reported_with_its_row():
    with pytest.raises(TablegenError) as error:
        read("Prize,Amount,Who\n1st,$100,\n2nd,50 €,\n,20,\n4th,$1,000,U1800\n5th,10,kids\n6th,$1,000\n")
    assert sorted(each.place[-1] for each in error.value.mistakes) == ["3", "4", "5", "6", "7"]


def test_a_list_comes_back_from_the_rows_that_a_page_would_show():
    found = read("Prize;Amount;Who;Guaranteed\n1st;62,50 € + cup;;yes\n2nd;;U2400;\n3rd;Book;special;\n")
    assert SetPrizes(rows_of(found)).apply(event_of(round_robin(4))).after.prizes == found


def test_unreadable_cells_and_unknown_sections_are_reported_together(tmp_path):
    path = tmp_path / "prizes.csv"
    path.write_text("Prize,Amount,Section\n1st,$9,Top\n2nd,lots,Minor\n,5 €,\n", "utf-8")
    with pytest.raises(TablegenError) as error:
        tablegen.load(4, prizes=path)
    assert sorted(each.place[-1] for each in error.value.mistakes) == ["2", "3", "3", "4", "4"]


def test_beside_a_place_the_prize_is_the_money_in_either_order():
    assert (
        brief(read("Prize,Place\n100,1st"))
        == brief(read("Place,Prize\n1st,100"))
        == [("1st", 100_00, "", "")]
    )


def test_a_currency_in_full_width_brackets_is_kept():
    assert read("Prize,Amount（$）\n1st,100").currency == "${}"


@pytest.mark.parametrize(
    ("table", "doubted"),
    [
        ("1st,100,Open\n2nd,50,\n1st,80,Minor\n2nd,40,", True),
        ("Open,,\n1st,100,\nMinor,,\n1st,80,", True),
        ("1st,100,Open\n1st,80,Minor\n2nd,40,\n2nd,Medal,", False),
    ],
)
def test_a_section_that_is_not_on_each_of_its_rows_gets_a_notice(table, doubted, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Section\nAnn Lee,Open\nBo Ray,Open\nCy Fox,Minor\nDi Orr,Minor")
    (tmp_path / "prizes.csv").write_text(f"Prize,Amount,Section\n{table}")
    notices = tablegen.export(tmp_path / "list.csv", prizes=tmp_path / "prizes.csv").notices
    assert any("given twice" in each for each in notices) == doubted


@pytest.mark.parametrize("total", ["Total prize money", "TOTAL PRIZE POOL", "Total des prix", "Summe"])
def test_a_total_is_not_paid_as_the_largest_prize(total):
    found = read(f"Prize,Amount\nBest team total,100\nTotal points,50\n{total},150")
    assert [each.name for each in found.prizes] == ["Best team total", "Total points"]


@pytest.mark.parametrize("name", ["4th-10th", "1st to 3rd place", "2nd & 3rd", "4.-6."])
def test_several_places_on_a_row_are_not_given_as_one_prize(name):
    with pytest.raises(TablegenError, match="Give each place a row"):
        read(f"Prize,Amount\n{name},Medal")
    assert len(read(f"Prize,Amount,Who\n{name},Medal,Grade = 4-6").prizes) == 1
