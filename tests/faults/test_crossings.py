"""Faults that showed only where two features meet."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from dbfread import DBF

import tablegen
from tablegen import director, edits
from tablegen.errors import TablegenError
from tablegen.event import Result
from tablegen.files import cells
from tablegen.scoring.prizes.fund import entries
from tablegen.text.names import is_same_name
from tests.files.uschess import reading
from tests.formulas.test_chart import box, charts
from tests.ironcalc_engine import in_ironcalc
from tests.random_events import DETAILS, Desk
from tests.scoring.events import round_robin
from tests.spreadsheets import opened, row_of, shown, stripped
from tests.typing_in import change, editing, setting

pytestmark = pytest.mark.usefixtures("undrawn_views")

NAMES = ("Daniel Marsh", "Ben Okoro", "Cy Young", "Di Prest", "Ed Vane", "Flo Roth", "Gus Ortiz", "Hal Lund")
SWISS = {"system": "swiss", "rounds": 3}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def entry_list(count, sections=False, ids=True):
    lines = [
        f"{name},{2000 - at},{30_000_000 + at if ids else ''},{('Open', 'Minor')[at // 4] * sections}"
        for at, name in enumerate(NAMES[:count])
    ]
    Path("list.csv").write_text("\n".join(["Name,Rating,ID,Section", *lines]))
    return "list.csv"


def league(**options):
    lines = [
        f"{team},{name} {team}" for team in ("Oak", "Elm", "Ash", "Yew") for name in ("Al", "Bo", "Daniel")
    ]
    Path("teams.csv").write_text("\n".join(["Team,Name", *lines]))
    return tablegen.load("teams.csv", teams=True, boards=2, **options)


def edited(event, *made):
    return edits.apply(event, made).after


def paired(event, *made):
    return director.pair(edited(event, *made)).after


def wins(event, round):
    games = [game for section in event.sections for game in section.games_in(round)]
    if event.has_line_ups:
        return [edits.SetBoardResult(round, *game.sides, board, "1-0") for game in games for board in (1, 2)]
    return [edits.SetResult(round, *game.sides, "1-0", game.leg) for game in games]


def points(source):
    (section,) = json.loads(tablegen.export(source).text)["sections"]
    names = {each["number"]: each["name"] for each in section["players"]}
    return {names[each["number"]]: each["points"] for each in section["standings"]}


def as_trf(event):
    (path,) = tablegen.export(event, output="event.trf").paths
    return path


def saved(event):
    return tablegen.new(event, output="event.xlsx").paths[0]


def typed_over(event, name, accept="no", **more):
    with editing(path := saved(event)) as book:
        change(book, "Players", {"No": 1}, {"Name": name} | more)
        setting(book, "Accept unusual changes").value = accept
    return path


def ids(source):
    return {each.name: each.member_id for each in tablegen.load(source).players}


@pytest.mark.parametrize("new", ["MARSH, Daniel", "Dániel Marsh", "Danniel Marsh", "DanielMarsh"])
def test_a_name_in_another_form_is_clearly_the_same(new):
    assert is_same_name("Daniel Marsh", new)


@pytest.mark.parametrize("has_id", [True, False])
def test_a_similar_name_gets_an_id_or_games_only_when_the_director_says_so(has_id):
    event = tablegen.load(entry_list(4, ids=has_id))
    path = typed_over(event if has_id else edited(event, *wins(event, 1)), "Daniela Marsh")
    with pytest.raises(TablegenError, match="Daniela Marsh would be the same person as Daniel Marsh"):
        tablegen.load(path)
    with editing(path) as book:
        setting(book, "Accept unusual changes").value = "yes"
    assert ids(path)["Daniela Marsh"] == "30000000" * has_id
    assert points(path)["Daniela Marsh"] == (not has_id)


def test_a_similar_name_without_the_id_is_another_person():
    event = tablegen.load(entry_list(4))
    path = typed_over(edited(event, *wins(event, 1)), "Daniela Marsh", **{"Member ID": None})
    assert [points(path)[name] for name in ("Daniel Marsh", "Daniela Marsh")] == [1, 0]


@pytest.mark.parametrize("rounds", [0, 1, 3])
def test_accepting_changes_gives_no_id_to_another_name(rounds):
    event = tablegen.load(entry_list(4))
    event = edited(event, *(edit for round in range(1, rounds + 1) for edit in wins(event, round)))
    assert ids(typed_over(event, "Gil Newman", accept="yes"))["Gil Newman"] == ""


def test_accepting_several_edits_gives_no_id_to_another_name():
    made = [edits.ChangePlayer(1, {"name": "Gil Newman"}), edits.Withdraw(2, 0)]
    assert edits.apply(tablegen.load(entry_list(4)), made, accept=True).after.players[0].member_id == ""


def test_a_similar_name_in_a_squad_is_asked_about():
    with editing(
        path := saved(
            edited(league(), edits.SetLineUp(1, "Oak", ["Daniel Oak", "Al Oak"]), *wins(league(), 1))
        )
    ) as book:
        change(book, "Squads", {"Name": "Daniel Oak"}, {"Name": "Daniela Oak"})
    with pytest.raises(TablegenError, match="same person as Daniel Oak"):
        tablegen.load(path)


@pytest.mark.parametrize("of_teams", [False, True])
def test_typing_the_old_section_again_brings_back_the_old_entry(of_teams):
    lines = [
        f"{team},{name} {team},{('Open', 'Minor')[at // 4]}"
        for at, team in enumerate(("Oak", "Elm", "Ash", "Yew", "Fir", "Box", "Bay"))
        for name in ("Al", "Bo")
    ]
    Path("list.csv").write_text("\n".join(["Team,Name,Section", *lines]))
    tablegen.new("list.csv", output="club.xlsx", **{"teams": True, "boards": 2} if of_teams else {})
    tablegen.edit("club.xlsx", *wins(tablegen.load("club.xlsx"), 1))
    before = tablegen.load("club.xlsx").sections[0]
    for old, new in (("Open", "Minor"), ("Minor", "Open")):
        with editing("club.xlsx") as book:
            row = {"Name": before.players[0].name, "Section": old}
            change(book, "Players", row, {"Section": new, "No": None})
        tablegen.pair("club.xlsx")
    after = tablegen.load("club.xlsx").sections[0]
    assert (after.players, after.games_in(1)) == (before.players, before.games_in(1))
    assert {game.pair for game in after.games} == {game.pair for game in before.games}


@pytest.mark.parametrize("handout", ["standings", "pairings", "wallchart"])
def test_sheets_leave_out_a_game_with_a_latecomer_until_it_is_paired(handout):
    event = tablegen.load(entry_list(7), **SWISS)
    (free,) = event.sections[0].byes
    made = (
        edits.Enter("Zoe Quill"),
        edits.SwapPlayers(1, event.next_player_id, event.sections[0].games[0].white),
    )
    done = tablegen.write(handout, edited(event, *made), format="text")
    assert "Not paired yet, and so left out: Zoe Quill." in " ".join(done.notices)
    assert event.sections[0].by_id[free.player].name in done.text
    assert "Zoe Quill" not in done.text


def test_a_substitute_cannot_be_paired_with_the_player_replaced():
    event = paired(tablegen.load(entry_list(4), system="manual"), edits.Substitute("Cy Young", "Zoe Quill"))
    with pytest.raises(TablegenError, match="one has taken over from the other"):
        edited(event, edits.AddGame(1, "Cy Young", "Zoe Quill"))


def test_a_re_entry_can_be_paired_by_hand_before_it_has_a_number():
    tablegen.new(entry_list(8), output="club.xlsx", **SWISS)
    event = tablegen.load("club.xlsx")
    loser, other = (game.black for game in event.sections[0].games[:2])
    tablegen.edit("club.xlsx", *wins(event, 1), edits.ReEnter(loser))
    tablegen.edit("club.xlsx", edits.AddGame(2, event.next_player_id, other))
    tablegen.pair("club.xlsx")
    (section,) = tablegen.load("club.xlsx").sections
    (game,) = (game for game in section.games_in(2) if game.black == other)
    assert section.by_id[game.white].reentry_of == loser


def test_a_player_who_changes_section_is_one_entry_and_once_in_each_report():
    event = tablegen.load(entry_list(8, sections=True), **SWISS | DETAILS)
    event = paired(paired(event, *wins(event, 1), edits.MoveSection("Ben Okoro", "Minor")))
    event = edited(event, *wins(event, 2))
    assert entries(event) == 8
    files = tablegen.export(event, output="event.trf").paths
    assert [path.read_text("utf-8").count("30000001") for path in files] == [1, 1]
    done = tablegen.export(event, report="uschess", output="report")
    assert [each["D_SEC_NUM"] for each in DBF("report/TDEXPORT.DBF") if "OKORO" in each["D_NAME"]] == [
        "1",
        "2",
    ]
    assert not [notice for notice in done.notices if "30000001" in notice]


def test_a_name_typed_over_a_team_that_has_played_is_asked_about_and_takes_no_squad_away():
    path = typed_over(edited(league(), *wins(league(), 1)), "Newts")
    with pytest.raises(TablegenError, match="Newts would be Oak under a new name"):
        tablegen.load(path)
    with editing(path) as book:
        setting(book, "Accept unusual changes").value = "yes"
    tablegen.pair(path, format="text")
    assert [(each.name, len(each.members)) for each in tablegen.load(path).players][::3] == [
        ("Newts", 3),
        ("Yew", 3),
    ]


def test_a_substitute_team_plays_with_its_own_squad_and_annuls_nothing_in_the_report():
    event = edited(league(), *wins(league(), 1), edits.SetLineUp(2, "Oak", ["Daniel Oak", "default"]))
    event = edited(event, edits.Substitute("Oak", "Newts"))
    event = paired(event, edits.SetSquad("Newts", ["Jo Newt", "Kit Newt"]))
    event = edited(event, *wins(event, 2))
    (match,) = (game for game in event.sections[0].games_in(2) if game.white == 5)
    assert [board.home for board in match.boards] == [each.id for each in event.players[4].members]
    assert points(as_trf(event)) == points(event)
    assert (points(event)["Oak"], points(event)["Newts"]) == (2, 2)


def test_a_match_that_has_begun_stays_with_the_team_that_began_it():
    event = paired(league(), wins(league(), 1)[0], edits.Substitute("Oak", "Newts"))
    assert event.sections[0].games[0].white == 1 and event.players[4].from_round == 2


def test_the_spare_rows_of_a_team_swiss_are_not_taken_for_the_directors_own():
    path = saved(event := league(**SWISS))
    rows = opened(path.read_bytes())["Games"].max_row
    tablegen.edit(path, *wins(event, 1))
    assert opened(path.read_bytes())["Games"].max_row == rows


def test_a_substitute_needs_a_round_to_play():
    event = tablegen.load(entry_list(4))
    event = edited(event, *(edit for round in (1, 2, 3) for edit in wins(event, round)))
    with pytest.raises(TablegenError, match="no round left for Zoe Quill"):
        edited(event, edits.Substitute(1, "Zoe Quill"))


def test_a_player_who_has_a_substitute_cannot_come_back_and_take_their_games():
    event = tablegen.load(entry_list(4))
    event = paired(event, *wins(event, 1), edits.Substitute(1, "Zoe Quill"))
    with pytest.raises(TablegenError, match="Daniel Marsh, who stays withdrawn"):
        edited(event, edits.Reinstate(1))


def test_a_player_who_is_about_to_re_enter_cannot_keep_the_old_entry_too():
    event = tablegen.load(entry_list(4), **SWISS)
    event = edited(edited(event, *wins(event, 1)), edits.ReEnter(event.sections[0].games[0].black))
    with pytest.raises(TablegenError, match="this entry stays withdrawn"):
        edited(event, edits.Reinstate(event.players[-1].reentry_of))


def test_a_second_substitute_starts_no_earlier_than_the_first():
    event = paired(tablegen.load(entry_list(4)), edits.Substitute(1, "Zoe Quill", 3))
    assert paired(event, edits.Substitute("Zoe Quill", "Yan Roth")).players[-1].from_round == 3


def test_a_player_can_be_typed_back_into_the_section_that_they_left():
    event = tablegen.load(entry_list(8, sections=True), **SWISS)
    event = paired(event, *wins(event, 1), edits.MoveSection("Ben Okoro", "Minor"))
    with editing(path := saved(event)) as book:
        change(book, "Players", {"Section": "Minor", "Name": "Ben Okoro"}, {"Section": "Open"})
    assert "Ben Okoro moves from Minor to Open" in str(tablegen.export(path).notices)


def test_a_report_of_two_games_a_round_gives_the_substitute_their_games():
    event = tablegen.load(entry_list(4), games=2)
    event = paired(event, *wins(event, 1), edits.Substitute(1, "Zoe Quill"))
    read = points(as_trf(edited(event, *wins(event, 2))))
    assert (read["Daniel Marsh"], read["Zoe Quill"]) == (1, 1)


def test_a_full_bye_to_come_has_not_scored_in_a_report_that_is_read_again():
    event = tablegen.load(entry_list(4), **SWISS)
    event = edited(event, *wins(event, 1), edits.RequestBye(1, 2, "full"))
    assert sum(points(as_trf(event)).values()) == 2


@pytest.mark.parametrize(("worth", "letters"), [("0.5", ["H0", "U0"]), ("1.5", ["B0", "H0"])])
def test_a_bye_over_two_games_has_its_worth_in_the_us_chess_report(worth, letters):
    event = tablegen.load(entry_list(5), games=2, bye_points=worth, **SWISS | DETAILS)
    tablegen.export(edited(event, *wins(event, 1)), report="uschess", output="report")
    assert reading.cells(list(DBF("report/TDEXPORT.DBF"))[-1]) == letters


@pytest.mark.parametrize("system", ["berger", "porter", "crenshaw"])
def test_redo_draws_afresh_even_after_the_late_entry_was_paired(system):
    entered = edited(tablegen.load(entry_list(6), system=system), edits.Enter("Zoe Quill"))
    tablegen.edit(path := saved(tablegen.load("list.csv", system=system)), edits.Enter("Zoe Quill"))
    tablegen.pair(path, format="text")
    tablegen.pair(path, redo=True, format="text")
    assert list(ids(path)) == [*NAMES[:6], "Zoe Quill"]
    assert tablegen.load(path).sections[0].games == director.pair(entered, redo=True).after.sections[0].games


@pytest.mark.reads_views
def test_the_working_is_not_read_even_if_it_is_unhidden(monkeypatch):
    with editing(path := saved(tablegen.load(entry_list(8)))) as book:
        book["Working"].sheet_state = "visible"
        size = book["Working"].max_row * book["Working"].max_column
    monkeypatch.setattr(cells, "_MOST_CELLS", size // 2)  # As a round robin of 153 has it.
    assert len(ids(path)) == 8


@pytest.mark.reads_views
@pytest.mark.parametrize("field", ["penalty", "play_off"])
def test_the_views_say_when_a_ruling_has_not_reached_them(field):
    def warns():
        return "leave out. Run tablegen pair" in str(shown(in_ironcalc(path.read_bytes()))["Winners"])

    event = tablegen.load(entry_list(8, sections=True))
    path = saved(edited(event, *wins(event, 1)))
    for player in (1, 5):  # The first needs a new column, and the second is in another section.
        with editing(path) as book:
            Desk(book, event).change(player, {field: 1})
        assert warns()
        tablegen.pair(path, format="text")
        assert not warns()


@pytest.mark.reads_views
@pytest.mark.parametrize("result", [each for each in Result if each.is_split])
def test_a_split_score_printed_in_a_handout_counts_and_one_typed_is_flagged(result):
    blank = round_robin(4)
    first = blank.games[0]
    book = opened(
        charts([replace(blank, games=(first._replace(result=result), *blank.games[1:])), blank, blank])
    )
    _, in_both, in_one = (tab for tab in book if tab.sheet_state == "visible")
    for sides, outcome in zip(((1, 4), (4, 1)), result.outcomes, strict=True):
        cell = box(in_both, *sides)
        cell.value, cell.data_type = outcome.mark, "s"
    box(in_one, 1, 4).value = result.written
    printed, *typed = shown(in_ironcalc(stripped(book))).values()
    for side, outcome in zip(first.sides, result.outcomes, strict=True):
        assert row_of(printed, blank.by_id[side].name)[2:4] == [outcome.mark, outcome.share]
    for rows in typed:
        assert "does not fit" in str(rows)
        assert all("?" in row_of(rows, blank.by_id[side].name) for side in first.sides)


@pytest.mark.parametrize("games", [1, 2])
def test_a_quad_cut_short_by_leavers_reads_back_as_it_was_despite_an_extra_game(games):
    event = tablegen.load(entry_list(4), system="quads", games=games)
    event = paired(event, *wins(event, 1), *(edits.Withdraw(id, 1) for id in (1, 2, 3)))
    event = edited(event, edits.AddExtraGame(1, 1, 2, "0-1"))
    (section,) = json.loads(tablegen.export(as_trf(event)).text)["sections"]
    assert [game["result"] for own in section["rounds"] for game in own if game["result"]] == [
        "1-0"
    ] * 2 * games
    assert [each.withdrawn_after for each in tablegen.load("event.trf").players] == [1, 1, 1, None]


def test_a_substitute_whose_games_are_all_cancelled_stops_nothing():
    event = tablegen.load(entry_list(4), system="quads")
    event = paired(event, *wins(event, 1), edits.Substitute(1, "Gil Newman"))
    event = paired(event, *(edits.Withdraw(id, 1) for id in (2, 3, 4)))
    event = edited(event, edits.ChangePlayer(2, {"rating": 1500}))
    assert tablegen.load(saved(event)).sections[0].by_id[2].rating == 1500


def test_a_leaver_forfeits_the_first_game_of_a_match_whose_second_has_a_result():
    event = tablegen.load(entry_list(4), games=2)
    game = next(each for each in event.sections[0].games_in(2) if each.leg == 2)
    event = paired(event, edits.SetResult(2, *game.sides, "1-0", 2), edits.Withdraw(game.white, 0))
    games = tablegen.load(saved(event)).sections[0].games_in(2)
    assert [each.result for each in games if each.pair == game.pair] == [
        Result.WHITE_BY_FORFEIT,
        Result("1-0"),
    ]
