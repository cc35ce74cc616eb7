"""What is the director's own on Squads, Boards and Prizes, when the workbook is rewritten."""

from tablegen import director, edits
from tablegen.event import System
from tablegen.files import workbook
from tests.county import county
from tests.director.test_crossings import half_played, league
from tests.files.workbook.events import mistakes, paired, read, started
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


def test_a_formula_on_boards_stays_with_its_board():
    book = opened_lightly(workbook.create(league(System.BERGER)))
    result = rows(book, "Boards", {"Round": 3})[0]["Result"]
    result.value = "1-0"
    book.create_sheet("Mine")["A1"] = f"=Boards!{result.coordinate}"
    book = opened_lightly(paired(rewritten(book, edits.Enter("Reserves"), edits.Enter("Juniors"))))
    (moved,) = (row["Result"] for row in rows(book, "Boards", {"Result": "1-0"}))
    assert moved.row != result.row
    assert book["Mine"]["A1"].value == f"=Boards!{moved.coordinate}"


def test_the_prizes_sheet_takes_a_new_paper_size():
    reading = workbook.read(workbook.create(edits.apply(started(4), [PRIZES]).after), "club.xlsx")
    tab = opened_lightly(workbook.update(reading, reading.event, "letter"))["Prizes"]
    assert int(tab.page_setup.paperSize) == int(tab.PAPERSIZE_LETTER)


def test_a_team_takes_its_squad_to_another_section_and_leaves_its_boards():
    event, match = half_played(league(System.BERGER, 8, ("A", "B")), 1)
    team, (first, second) = event.sections[0].by_id[match.white], event.sections
    book = opened_lightly(workbook.create(event))
    rows(book, "Players", {"Name": team.name})[0]["Section"].value = second.name
    left, joined = read(book).event.sections
    assert [each.name for each in joined.players[-1].members] == [each.name for each in team.members]
    assert left.games == first.games


def test_a_late_entry_that_changed_the_table_is_written_only_once():
    event = director.pair(edits.apply(started(6), [edits.Enter("Zoe Quill")]).after).after
    assert any(player.drawn_as for player in event.players)
    reading = workbook.read(workbook.create(event), "club.xlsx")
    assert not workbook.needs_update(reading, reading.event)
