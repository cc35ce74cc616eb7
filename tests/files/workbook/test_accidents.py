"""Edits that would lose a result, or give it to the wrong player, if nothing stopped them."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tablegen import edits
from tablegen.errors import TablegenError
from tablegen.event import Result, System
from tablegen.files import workbook
from tablegen.files.workbook.archive import Archive
from tests.files.workbook.events import book_of, mistakes, paired, read, reorder, section_in, started, written
from tests.typing_in import (
    add_row,
    change,
    opened,
    opened_lightly,
    rows,
    saved,
    setting,
    type_result,
    type_results,
)

SWISS = {"count": 8, "system": System.SWISS, "rounds": 4}


def swap_numbers(book):
    book["Players"]["A2"], book["Players"]["A3"] = 2, 1


def only(book):
    (mistake,) = mistakes(book)
    return mistake


def test_a_player_is_replaced_or_a_name_corrected_by_typing_over_it():
    book = book_of(6, 0)
    change(book, "Players", {"No": 1}, {"Name": "Anne Marsh"})
    change(book, "Players", {"No": 4}, {"Name": "Zoe Quill", "Rating": 1200})
    step = read(book)
    assert step.event.sections[0].games == started(6, 0).sections[0].games
    assert "club.xlsx, Players!B5: No 4 was Di Voss and is now Zoe Quill." in step.notices
    after = opened(paired(book), values=True)
    texts = {str(cell.value) for tab in after for row in tab.iter_rows() for cell in row}
    assert "Zoe Quill" in texts and not any("Di Voss" in text or "Ann Marsh" in text for text in texts)


def test_numbers_may_change_hands_until_there_is_a_result():
    book = book_of()
    swap_numbers(book)
    assert [player.name for player in section_in(book).players[:2]] == ["Ben Okoro", "Ann Marsh"]
    type_result(book, 1, 1, 6, "1-0")
    assert "Ann Marsh was No 1 and is now No 2; Ben Okoro was No 2 and is now No 1" in only(book)


def test_an_unusual_change_can_be_accepted_once():
    book = book_of(6, 2)
    swap_numbers(book)
    setting(book, "Accept unusual changes").value = "Yes"
    after = opened_lightly(paired(book))
    assert section_in(after).players[0].name == "Ben Okoro"
    assert setting(after, "Accept unusual changes").value == "no"


@pytest.mark.parametrize(
    ("sheet", "column", "expected"),
    [
        ("Players", 1, "so they would go to the wrong players"),
        ("Players", 2, '6 entries under "Rating" have moved to other players'),
        ("Games", 0, "is already in row"),
        ("Games", 2, "is already in row"),
        ("Games", 4, "The Result column seems to have been sorted on its own"),
    ],
)
def test_one_column_sorted_on_its_own(sheet, column, expected):
    book = book_of(6, 4)
    if (sheet, column) == ("Games", 0):
        reorder(book[sheet], lambda row: row[2])
    key = (lambda row: row[1][::-1]) if (sheet, column) == ("Players", 1) else lambda row: row[column] or "~"
    reorder(book[sheet], key, [column])
    assert expected in "".join(mistakes(book))


def test_a_colour_column_sorted_in_round_one_of_a_swiss():
    book = book_of(**SWISS | {"count": 12})
    reorder(book["Games"], lambda row: row[2], [2])
    assert "The White column seems to have been sorted on its own" in only(book)


def test_results_that_slide_up_a_cell():
    book = book_of(6, 4)
    book["Games"].move_range("E5:E16", rows=-1)
    assert "slid by one row" in only(book)


def test_corrected_and_cleared_results_are_taken_and_told():
    book = book_of(6, 2)
    book["Games"]["E2"], book["Games"]["E3"], book["Games"]["E4"] = "0-1", None, "1-0"
    step = read(book)
    assert [game.result for game in step.event.sections[0].games[:3]] == ["0-1", None, "1-0"]
    assert step.notices[0] == "club.xlsx, Games!E2: Ann Marsh v Fay Lund in round 1 was 1-0, and is now 0-1."
    assert step.notices[1].endswith("was 0-1, and now has no result.")


def test_colours_may_be_exchanged_as_after_a_toss():
    book = book_of(4, system=System.QUADS)
    row = rows(book, "Games", {"Round": 3})[0]
    white, black = row["White"].value, row["Black"].value
    row["White"].value, row["Black"].value, row["Result"].value = black, white, "1-0"
    game = workbook.read(paired(book), "club.xlsx").event.sections[0].rounds[2][0]
    assert (game.white, game.black, game.result) == (black, white, Result.WHITE_WINS)


def test_a_deleted_player():
    book = book_of(6, 1)
    book["Players"].delete_rows(4)
    assert "Players: No 3, Cy Young, is missing, but has games" in only(book)


@pytest.mark.parametrize("number", [None, 9])
def test_an_edited_number(number):
    book = book_of(6, 1)
    book["Players"]["A4"] = number
    assert only(book) == "club.xlsx, Players!A4: Cy Young is No 3 in the games. Put that back."


def test_a_deleted_round_robin_game_is_spelt_out_for_typing_again():
    book = book_of(6, 1)
    book["Games"].delete_rows(3)
    assert only(book).endswith(
        "is missing. Type its row again: Round 1, Board 2, White 2, Black 5, Result 0-1."
    )
    add_row(book, "Games", {"Round": 1, "Board": 2, "White": 2, "Black": 5, "Result": "0-1"})
    assert read(book).event == started(6, 1)


def test_a_swiss_game_may_be_deleted_only_without_a_result():
    book = book_of(**SWISS, played=1)
    book["Games"].delete_rows(9)
    assert "has been taken out" in read(book).notices[0]
    book["Games"].delete_rows(2)
    assert "in round 1 is missing" in only(book)


def test_a_swiss_game_deleted_once_its_round_is_under_way():
    book = book_of(**SWISS)
    type_results(book, "1-0")
    book["Games"].delete_rows(2)
    assert "in round 1 is missing" in only(book)


def test_a_deleted_swiss_bye():
    book = book_of(**SWISS | {"count": 7}, played=1)
    book["Games"].delete_rows(5)
    assert "The bye of Gus Pemberwick in round 1 is missing" in only(book)


@pytest.mark.parametrize(
    ("cell", "value", "expected"),
    [
        ("D2", "1-0", "is in a column of names"),
        ("G2", 0.5, "is in a column of names"),
        ("G2", "Zoe Quill", "is typed over the name of"),
        ("F2", "1-0", "Move it to Result"),
        ("H2", "1-0", "is in a column with no heading"),
        ("E5", "1-0", "is beside the free round of Ann Marsh"),
        ("E5", "bye", "A free round scores nothing"),
    ],
)
def test_a_result_in_the_wrong_cell(cell, value, expected):
    book = book_of(7)
    book["Games"][cell] = value
    mistake = only(book)
    assert mistake.startswith(f"club.xlsx, Games!{cell}: ") and expected in mistake


@pytest.mark.parametrize("renamed", [False, True])
def test_a_result_typed_over_a_live_view(renamed):
    book = book_of()
    view = book.worksheets[3]
    view.title = "On the wall" if renamed else view.title
    cell = [cell for row in view.iter_rows() for cell in row if cell.data_type == "f"][3]
    formula, cell.value = cell.value, 1
    assert f'{view.title}!{cell.coordinate}: "1" is typed on a sheet that fills itself in' in only(book)
    cell.value = None
    assert workbook.needs_update(workbook.read(saved(book), "club.xlsx"), started())
    assert opened_lightly(paired(book)).worksheets[3][cell.coordinate].value == formula


def test_results_typed_on_a_copy_of_games():
    book = book_of()
    book.copy_worksheet(book["Games"])["E2"] = "1-0"
    assert "Games Copy: This copy has 1 result more than Games" in only(book)


def test_a_deleted_column_of_withdrawals():
    book = book_of(6, 3)
    change(book, "Players", {"No": 2}, {"Withdrawn after": 3})
    book = opened_lightly(paired(book))
    book["Players"].delete_cols(4)
    assert 'The column "Withdrawn after" has gone' in only(book)


def test_headings_sorted_in_with_their_rows():
    book = book_of()
    reorder(book["Players"], lambda row: str(row[0]), first=1)
    assert "Players!A7: The headings are below row 6" in only(book)


def test_a_second_result_column():
    book = book_of()
    book["Games"]["H1"] = "result"
    assert 'Games!H1: "Result" is also the heading in E1' in only(book)


def test_typing_on_a_view_is_found_though_the_program_that_saved_it_kept_the_checksum():
    original, book = written(4), book_of(4)
    assert Archive(original, "").is_sealed
    book["Standings"]["Z40"] = "1-0"
    file = BytesIO(saved(book))
    with ZipFile(file, "a") as archive:
        archive.comment = ZipFile(BytesIO(original)).comment
    with pytest.raises(TablegenError, match="Standings!Z40"):
        workbook.read(file.getvalue(), "club.xlsx")


def test_an_extra_game_stays_with_its_player_when_another_name_is_typed_over_theirs():
    event = edits.apply(started(**SWISS), [edits.AddExtraGame(1, "Ann Marsh", "Ben Okoro", "1-0")]).after
    book = opened_lightly(workbook.create(event))
    rows(book, "Players", {"Name": "Ann Marsh"})[0]["Name"].value = "Zoe Quill"
    event = read(book).event
    assert event.sections[0].by_id[event.extra_games[0].white].name == "Ann Marsh"
