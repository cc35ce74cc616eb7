"""What is the director's own on Squads, Boards and Prizes, when the workbook is rewritten."""

from tablegen import edits
from tablegen.files import workbook
from tests.county import county
from tests.files.workbook.events import mistakes, read, started
from tests.typing_in import opened_lightly, rows

PRIZES = edits.SetPrizes([{"Prize": "1st", "Amount": "100"}])


def rewritten(book, *changes):
    return opened_lightly(workbook.edited(read(book), changes).after)


def test_a_formula_on_squads_stays_with_its_player():
    event = county()
    team = event.sections[0].teams[0]
    book = opened_lightly(workbook.create(event))
    rating = rows(book, "Squads")[0]["Rating"]
    book["Squads"]["K2"] = f"={rating.coordinate}+10"
    book.create_sheet("Mine")["A1"] = f"=Squads!{rating.coordinate}"
    first, second, *others = (member.id for member in team.members)
    book = rewritten(book, edits.SetSquad(team.id, [second, first, *others]))
    moved = rows(book, "Squads", {"Name": team.members[0].name})[0]["Rating"]
    assert moved.row == 3
    assert book["Squads"]["K3"].value == f"={moved.coordinate}+10"
    assert book["Mine"]["A1"].value == f"=Squads!{moved.coordinate}"


def test_a_player_of_a_squad_can_be_given_further_columns():
    event = county()
    team = event.sections[0].teams[0]
    members = [{"id": each.id, "columns": {"Born": 2000 + at}} for at, each in enumerate(team.members)]
    book = rewritten(opened_lightly(workbook.create(event)), edits.SetSquad(team.id, members))
    assert [each.column("Born") for each in read(book).event.sections[0].teams[0].members[:2]] == [
        "2000",
        "2001",
    ]


def test_the_prizes_sheet_takes_a_new_title():
    book = opened_lightly(workbook.create(edits.apply(started(4), [PRIZES]).after))
    book = rewritten(book, edits.ChangeSetting("title", "Spring Open"))
    assert "Spring Open" in book["Prizes"].oddHeader.left.text


def test_a_hidden_prize_list_still_counts():
    book = opened_lightly(workbook.create(edits.apply(started(4), [PRIZES]).after))
    book["Prizes"].title = "Prize list"
    book["Prize list"].sheet_state = "hidden"
    assert [prize.cents for prize in read(book).event.prizes.prizes] == [10_000]


def test_prizes_do_not_go_unannounced_with_their_heading():
    book = opened_lightly(workbook.create(edits.apply(started(4), [PRIZES]).after))
    book["Prizes"].delete_cols(1)
    (notice,) = read(book).notices
    assert "The prizes have gone" in notice


def test_a_board_whose_round_is_mistyped_is_not_also_said_to_be_missing():
    event = county()
    match = event.sections[0].games[0]
    scored = edits.apply(event, [edits.SetBoardResult(match.round, *match.sides, 1, "1-0")]).after
    book = opened_lightly(workbook.create(scored))
    rows(book, "Boards")[0]["Round"].value = "one"
    (mistake,) = mistakes(book)
    assert '"one" is not a round' in mistake
