"""A name typed over another in a squad, in the workbook and by the edit that the page makes."""

import pytest

import tablegen
from tablegen import TablegenError, edits
from tablegen.event.line_ups import boards_of, members_of
from tablegen.files import workbook
from tests.county import match_of
from tests.typing_in import change, opened_lightly, rows, saved

pytestmark = pytest.mark.usefixtures("undrawn_views")

LIST = """Team,Name,Rating,ID,Phone
Oak,Daniel Ash,1800,11111111,555 01
Oak,Bo Bell,1700,22222222,555 02
Elm,Cy Cole,1600,33333333,555 03
Elm,Di Dow,1500,44444444,555 04
Yew,Ed Eno,1400,55555555,555 05
Yew,Flo Fay,1300,66666666,555 06
Fir,Gus Gee,1200,77777777,555 07
Fir,Hal Hay,1100,88888888,555 08
"""
DANIEL, BO = (1800, "11111111", "555 01"), (1700, "22222222", "555 02")


@pytest.fixture
def league(tmp_path):
    (tmp_path / "list.csv").write_text(LIST)
    return tablegen.load(tmp_path / "list.csv", teams=True, boards=2)


@pytest.fixture
def begun(league):
    """Daniel Ash has played in round 1, and is named for board 2 in round 2."""
    won = edits.SetBoardResult(1, *match_of(league, 1, "Oak").sides, 1, "1-0")
    return edits.apply(league, [won, edits.SetLineUp(2, "Oak", ["Bell", "Ash"])]).after


def oak(event):
    return next(team for team in event.players if team.name == "Oak")


def squad(event):
    return {each.name: (each.rating, each.member_id, each.column("Phone")) for each in oak(event).members}


def line_up(event, round):
    match, members = match_of(event, round, "Oak"), members_of(event.sections)
    side = match.sides.index(oak(event).id)
    return [members[game.sides[side]].name for game in boards_of(event.sections[0], match)]


def written_again(book):
    reading = workbook.read(saved(book), "league.xlsx")
    again = workbook.read(workbook.update(reading, reading.event), "league.xlsx")
    assert (again.event, again.notices) == (reading.event, ())
    return again.event


def in_workbook(event, *typed):
    book = opened_lightly(workbook.create(event))
    for row, cells in zip(list(rows(book, "Squads", {"Team": "Oak"})), typed, strict=False):
        for heading, value in cells.items():
            row[heading].value = value
    return written_again(book)


def on_page(event, *typed):
    fields = {"Name": "name", "Rating": "rating", "Member ID": "member_id"}
    members = [{field: getattr(each, field) for field in fields.values()} for each in oak(event).members]
    for member, cells in zip(members, typed, strict=False):
        member.update({fields[heading]: value for heading, value in cells.items()})
    return edits.apply(event, [edits.SetSquad("Oak", members)]).after


either_way = pytest.mark.parametrize("typing", [in_workbook, on_page])


@either_way
def test_another_name_gets_only_what_was_typed_with_it(league, typing):
    assert squad(typing(league, {"Name": "Zoe New"})) == {"Zoe New": (None, "", ""), "Bo Bell": BO}
    assert squad(typing(league, {"Name": "Zoe New", "Rating": 900}))["Zoe New"] == (900, "", "")


@either_way
@pytest.mark.parametrize("cells", [{"Name": "Zoe New"}, {"Name": "Daniela Ash", "Member ID": "99999999"}])
def test_played_boards_stay_and_the_others_go_to_the_new_name(begun, typing, cells):
    after, name = typing(begun, cells), cells["Name"]
    assert squad(after) == {name: (None, cells.get("Member ID", ""), ""), "Bo Bell": BO, "Daniel Ash": DANIEL}
    assert [line_up(after, round) for round in (1, 2, 3)] == [
        ["Daniel Ash", "Bo Bell"],
        ["Bo Bell", name],
        [name, "Bo Bell"],
    ]


@either_way
def test_a_similar_name_is_asked_about(begun, typing):
    with pytest.raises(TablegenError, match="same person as Daniel Ash, with the ID 11111111 and games"):
        typing(begun, {"Name": "Daniela Ash"})


@either_way
def test_names_that_change_places_take_their_details_along(league, typing):
    after = typing(league, {"Name": "Bo Bell"}, {"Name": "Daniel Ash"})
    assert list(squad(after).items()) == [("Bo Bell", BO), ("Daniel Ash", DANIEL)]


@either_way
def test_ids_that_were_mixed_up_can_be_exchanged(league, typing):
    after = typing(league, {"Member ID": BO[1]}, {"Member ID": DANIEL[1]})
    assert [each.member_id for each in oak(after).members] == [BO[1], DANIEL[1]]


def test_a_result_typed_with_the_change_goes_to_the_name_beside_it(league):
    book, match = opened_lightly(workbook.create(league)), match_of(league, 1, "Oak")
    home = league.sections[0].by_id[match.white].number
    change(book, "Boards", {"Round": 1, "Home": home, "Board": 1}, {"Result": "1-0"})
    change(book, "Squads", {"Name": "Daniel Ash"}, {"Name": "Zoe New"})
    assert line_up(written_again(book), 1) == ["Daniel Ash", "Bo Bell"]


def test_an_edit_renames_a_player_by_id_only_if_that_is_accepted(begun):
    made = [edits.SetSquad("Oak", [{"id": oak(begun).members[0].id, "name": "Zoe New"}, "Bo Bell"])]
    assert squad(edits.apply(begun, made).after)["Zoe New"] == (None, "", "")
    after = edits.apply(begun, made, accept=True).after
    assert (squad(after)["Zoe New"], line_up(after, 1)[0]) == (DANIEL, "Zoe New")
