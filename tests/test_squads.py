"""Teams that have players: lists, edits, the workbook, its live views, the sheets and the reports."""

import csv
import json
from collections import Counter
from datetime import date, datetime
from decimal import Decimal

import pytest
from gacrux.rating import ComputeTournamentPerformanceRating

import tablegen
from tablegen import TablegenError, director, edits
from tablegen.api.exports import exported, omissions
from tablegen.event import Colour, Result
from tablegen.event.individual_games import individual_event
from tablegen.event.line_ups import all_members
from tablegen.event.match_dates import match_date
from tablegen.files import trf, workbook
from tablegen.scoring.board_records import best_by_board, board_records
from tablegen.scoring.standings import standings
from tests.county import LIST, county, in_gacrux, match_of, played_at_random
from tests.excel import faults
from tests.spreadsheets import recalculated, shown
from tests.typing_in import add_row, change, opened, opened_lightly, rows, saved, setting

pytestmark = pytest.mark.usefixtures("undrawn_views")

HARBOUR = {"Round": 1, "Home": 2}  # At home to Woodside.
ON_GAMES = {"Round": 1, "White": 2}


@pytest.fixture(scope="module")
def fresh():
    return workbook.create(county())


def type_boards(book, *results, match=HARBOUR):
    for board, result in enumerate(results, 1):
        change(book, "Boards", match | {"Board": board}, {"Result": result})


def read(book):
    return workbook.read(saved(book), "county.xlsx")


def rewritten(book):
    reading = read(book)
    return opened_lightly(workbook.update(reading, director.pair(reading.event).after))


def names(event, round, team):
    members, match = all_members(event), match_of(event, round, team)
    side = [event.sections[0].by_id[each].name for each in match.sides].index(team)
    return [game.sides[side] and members[game.sides[side]].name for game in match.boards]


def loaded(tmp_path, text, **options):
    (tmp_path / "list.csv").write_text(text, "utf-8")
    return tablegen.load(tmp_path / "list.csv", teams=True, **options)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Team,Rating\nAnn Ash,Oak,1500\nCy Cole,Elm,1400\nBo Bell,Oak,1900\nDi Dow,Elm,1300",
        "Team,Board,Name\nOak,2,Bo Bell\nOak,1,Ann Ash\nElm,1,Cy Cole\nElm,2,Di Dow",
        "Team,Name,Rating\nOak,Ann Ash,1500\n,Bo Bell,1900\nElm,Cy Cole,1400\n,Di Dow,1300",
    ],
)
def test_a_list_of_players_gives_squads_in_board_order(tmp_path, text):
    (section,) = loaded(tmp_path, text).sections
    squads = {team.name: [each.name for each in team.members] for team in section.teams}
    assert (squads, section.rules.boards) == (
        {"Oak": ["Ann Ash", "Bo Bell"], "Elm": ["Cy Cole", "Di Dow"]},
        2,
    )


@pytest.mark.reads_views
def test_a_list_of_teams_may_have_home_nights_and_gets_no_further_sheets(tmp_path):
    text = "Team,Venue,Home night\nOak,Hall,Mondays\nElm,Hall,Thu 7.30pm\nAsh,Hall,Fri\nYew,Inn,"
    event = loaded(tmp_path, text, start=date(2027, 1, 6))
    (section,) = event.sections
    first_week = {"Oak": date(2027, 1, 4), "Elm": datetime(2027, 1, 7, 19, 30)}
    assert {
        section.by_id[each.white].name: match_date(event, section, each) for each in section.rounds[0]
    } == first_week
    assert not {"Squads", "Boards"} & set(opened_lightly(workbook.create(event)).sheetnames)


def test_a_misspelt_team_is_told_and_does_not_shrink_the_matches(tmp_path):
    text = "Name,Team\nAnn Ash,Oak\nBo Bell,oak.\nCy Cole,Elm\nDi Dow,Elm\nEd Eve,Elk"
    (tmp_path / "list.csv").write_text(text, "utf-8")
    done = tablegen.new(tmp_path / "list.csv", teams=True, output=tmp_path / "x.xlsx")
    assert "Too few players for 2 boards: Elk (1)." in " ".join(done.notices)


def test_a_player_without_a_team_is_refused(tmp_path):
    with pytest.raises(TablegenError, match="No team is given for Ed Eve"):
        loaded(tmp_path, "Name,Team\nEd Eve,\nAnn Ash,Oak\nBo Bell,Oak\nCy Cole,Elm\nDi Dow,Elm")


def test_the_score_follows_the_boards_through_a_correction(fresh):
    book = opened_lightly(fresh)
    type_boards(book, "1-0", "½-½", "0-1")
    assert match_of(read(book).event, 1, "Harbour").pending
    type_boards(book, "1-0", "½-½", "0-1", "+/-")
    book = rewritten(book)
    assert match_of(read(book).event, 1, "Harbour").score == (2.5, 1.5)
    type_boards(book, "0-1")
    reading = read(book)
    assert match_of(reading.event, 1, "Harbour").result is Result.BLACK_WINS
    assert "was 2½-1½, and is now 1½-2½" in " ".join(reading.notices)


@pytest.mark.parametrize(
    ("results", "total", "agrees"),
    [
        ((), "3-1", True),
        (("1-0",) * 4, "4-0", True),
        (("1-0",) * 4, "3-1", False),
        (("1-0",) * 4, "+/-", False),
        (("0-1", "0-1"), "2-2", True),
        (("0-1", "0-1"), "2½-1½", False),
    ],
)
def test_a_total_has_to_agree_with_its_boards(fresh, results, total, agrees):
    book = opened_lightly(fresh)
    type_boards(book, *results)
    change(book, "Games", ON_GAMES, {"Result": total})
    if agrees:
        assert match_of(read(rewritten(book)).event, 1, "Harbour").score == tuple(map(int, total.split("-")))
    else:
        with pytest.raises(TablegenError, match=r"Games!E2: Harbour v Woodside in round 1 is given as"):
            read(book)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"Home player": "Gwen Gale"}, r"Boards!H[23]: Gwen Gale is on board \d of Harbour v Woodside"),
        ({"Home player": "Farid Frots"}, "Boards!H2: .* Did you mean Farid Frost?"),
        ({"Home player": "1-0"}, "Boards!H2: .* Move it to Result"),
        ({"Home player": "default", "Result": "1-0"}, "Boards!I2: .* does not go with a default"),
        ({"Result": "2-2"}, "Boards!I2"),
        ({"Board": 2}, "Boards!F3: This board is also in row 2"),
        ({"Away": 3, "Result": "1-0"}, "Boards!A2: This match is not on Games"),
    ],
)
def test_a_slip_on_boards_is_located(fresh, typed, message):
    book = opened_lightly(fresh)
    change(book, "Boards", HARBOUR | {"Board": 1}, typed)
    with pytest.raises(TablegenError, match=message):
        read(book)


@pytest.mark.parametrize("number", range(1, 8))
def test_a_deleted_team_is_named_whichever_side_of_a_played_match_it_was(fresh, number):
    book = opened_lightly(fresh)
    type_boards(book, "1-0", "0-1")
    change(book, "Players", {"No": number}, {"No": None, "Name": None})
    with pytest.raises(tablegen.TablegenError, match=f"No {number}, .* is missing"):
        read(book)


def test_a_match_that_is_cleared_from_games_takes_its_boards_along():
    event = tablegen.load(LIST, system="swiss", rounds=3, teams=True, boards=4)
    book = opened_lightly(workbook.create(event))
    before = len(rows(book, "Boards"))
    for cell in rows(book, "Games")[0].values():
        cell.value = None
    assert len(rows(rewritten(book), "Boards")) == before


def test_squads_cannot_play_a_series_of_matches_in_one_round():
    with pytest.raises(tablegen.TablegenError, match="meet once in a round"):
        tablegen.load(LIST, system="manual", teams=True, best_of=3)


def test_two_teams_of_one_name_keep_their_own_squads():
    event = director.pair(edits.apply(county(), [edits.Enter("Harbour")]).after).after
    again = workbook.read(workbook.create(event), "county.xlsx").event
    assert [len(each.members) for each in again.players if each.name == "Harbour"] == [5, 0]


def test_a_total_that_repeats_forfeited_boards_can_be_saved():
    event = county()
    match = match_of(event, 1, "Harbour")
    made = [edits.SetBoardResult(1, *match.sides, board, "+/-") for board in range(1, 5)]
    after = edits.apply(event, [*made, edits.SetResult(1, *match.sides, "4-0")]).after
    assert (
        workbook.read(workbook.create(after), "county.xlsx").event.sections[0].games
        == after.sections[0].games
    )


def test_a_deleted_row_or_sheet_of_results_is_noticed(fresh):
    book = opened_lightly(fresh)
    type_boards(book, "1-0", "1-0", "1-0", "1-0")
    book = rewritten(book)
    book["Boards"].delete_rows(5)
    with pytest.raises(
        TablegenError, match=r"Board 4 of Harbour v Woodside in round 1 is missing. It was 1-0"
    ):
        read(book)
    del book["Boards"]
    with pytest.raises(TablegenError, match="There is no sheet Boards"):
        read(book)


def test_played_boards_keep_their_players_when_squads_change(fresh):
    book = opened_lightly(fresh)
    type_boards(book, "1-0", "1-0", "1-0", "1-0")
    change(book, "Squads", {"Name": "Farid Frost"}, {"Name": "Farid Frosst"})
    change(book, "Players", {"Name": "Harbour"}, {"Name": "Harbour CC"})
    setting(book, "Accept unusual changes").value = "yes"
    add_row(book, "Squads", {"Team": "Harbour", "Board": 1, "Name": "New Star", "Rating": 2300})
    book = rewritten(book)
    assert names(read(book).event, 1, "Harbour CC") == [
        "Farid Frosst",
        "Gwen Gale",
        "Hugo Hart",
        "Ines Irwin",
    ]
    later = [row["Away player"].value for row in rows(book, "Boards", {"Round": 2, "Away": 2})]
    assert later == ["New Star", "Farid Frosst", "Gwen Gale", "Hugo Hart"]
    for cell in next(iter(rows(book, "Squads", {"Name": "Gwen Gale"}))).values():
        cell.value = None
    with pytest.raises(TablegenError, match=r"Boards!H3: Board 2 of .* has Gwen Gale, who is in no squad"):
        read(book)


def test_boards_follow_a_match_whose_venue_is_reversed(fresh):
    book = opened_lightly(fresh)
    type_boards(book, "1-0", "1-0", "1-0", "½-½")
    change(book, "Games", ON_GAMES, {"White": 7, "Black": 2})
    event = read(rewritten(book)).event
    assert (match_of(event, 1, "Harbour").score, names(event, 1, "Harbour")[0]) == ((0.5, 3.5), "Farid Frost")


def test_a_league_of_bare_teams_takes_squads_later():
    book = opened(workbook.create(tablegen.load(4, teams=True)))
    change(book, "Games", {"Round": 1, "White": 1}, {"Result": "1½-½"})
    tab = book.create_sheet("Squads")
    for row in [
        ("Team", "Board", "Name"),
        (1, 1, "Ann Ash"),
        (1, 2, "Bo Bell"),
        (4, 1, "Cy Cole"),
        (4, 2, "Di Dow"),
    ]:
        tab.append(row)
    book = rewritten(book)
    assert [row["Away player"].value for row in rows(book, "Boards", {"Round": 1, "Home": 1})] == [
        "Cy Cole",
        "Di Dow",
    ]
    assert read(book).event.sections[0].games[0].score == (1.5, 0.5)


def test_two_teams_are_a_notice_and_two_boards_at_once_an_error():
    guest = edits.SetLineUp(1, "Harbour", ["Frost", "Gale", "Hart", "Owen Okafor"])
    own = edits.SetLineUp(1, "Library", ["Keane", "Lowe", "Marsh", "Okafor"])
    step = edits.apply(county(), [guest, own])  # On Thursday and on Monday.
    assert "Owen Okafor plays for Harbour and Library." in " ".join(step.notices)
    with pytest.raises(TablegenError, match=r"Owen Okafor is on board 4 of .* at the same time"):
        edits.apply(step.after, [edits.Postpone(1, "Harbour", "Woodside", "2027-01-04 19:00")])

    results = [
        edits.SetBoardResult(1, *teams, 4, "1-0")
        for teams in (("Harbour", "Woodside"), ("Library", "University"))
    ]
    event = edits.apply(step.after, results).after
    (section,) = individual_event(event).sections
    (okafor,) = (each.id for each in section.players if each.name == "Owen Okafor")
    assert sorted(game.leg for game in section.games if okafor in game.sides) == [1, 2]
    again = trf.read(exported(event, ".trf"), "x").after
    assert [each.name for each in all_members(again).values()].count("Owen Okafor") == 1


def test_defaults_on_every_board_forfeit_the_match_until_they_are_taken_back():
    event = edits.apply(county(), [edits.SetLineUp(1, "Woodside", ["default"] * 4)]).after
    assert match_of(event, 1, "Harbour").result is Result.WHITE_BY_FORFEIT
    assert edits.apply(event, [edits.SetLineUp(1, "Woodside")]).after == county()


def test_a_squad_keeps_those_who_have_played():
    event = edits.apply(county(), [edits.SetBoardResult(1, "Harbour", "Woodside", 1, "1-0")]).after
    with pytest.raises(TablegenError, match="has Farid Frost, who is in no squad"):
        edits.apply(event, [edits.SetSquad("Harbour", ["Gwen Gale", "Hugo Hart", "Ines Irwin"])])
    squad = [{"name": "New Star", "rating": 2300}, "Ines Irwin", "Hugo Hart", "Gwen Gale", "Farid Frost"]
    after = edits.apply(event, [edits.SetSquad("Harbour", squad)]).after
    assert [each.rating for each in after.sections[0].teams[1].members][::4] == [2300, 2090]
    assert names(after, 1, "Harbour")[0] == "Farid Frost"


def test_a_late_entry_keeps_the_boards_of_a_match_under_way():
    event = edits.apply(
        county(), [edits.SetBoardResult(1, "Harbour", "Woodside", 2, "0-1"), edits.Enter("Quay")]
    ).after
    after = director.pair(event).after
    (match,) = (each for each in after.sections[0].games if each.boards)
    assert match.boards in (
        match_of(event, 1, "Harbour").boards,
        match_of(event, 1, "Harbour").reversed().boards,
    )


@pytest.mark.reads_views
@pytest.mark.parametrize(
    ("seed", "options"), [(1, {}), (2, {"home_colour": "black"}), (3, {"scale": "3-1-0", "double": True})]
)
def test_a_season_comes_back_from_its_files_and_gacrux_scores_it_alike(tmp_path, seed, options):
    event = played_at_random(county(**options), seed)
    (section,) = event.sections
    data = workbook.create(event)
    assert workbook.read(data, "x").event == event and not faults(data)
    (tmp_path / "x.trf").write_bytes(exported(event, ".trf"))
    assert in_gacrux(tmp_path / "x.trf") == {
        each.player.number: (each.points, each.game_points) for each in standings(section)
    }
    (again,) = tablegen.load(tmp_path / "x.trf").sections
    assert (again.games, again.rules.home_colour, again.rules.scale) == (
        section.games,
        section.rules.home_colour,
        section.rules.scale,
    )


def test_a_report_under_way_keeps_totals_forfeits_and_fixtures():
    made = [
        edits.SetResult(1, "Harbour", "Woodside", "2½-1½"),
        edits.SetResult(1, "Library", "University", "-/+"),
        edits.SetBoardResult(1, "Mill", "Railway", 2, "1-0"),
    ]
    event = edits.apply(county(), made).after
    total, forfeit, *others = trf.read(exported(event, ".trf"), "x").after.sections[0].games
    assert (total, forfeit._replace(boards=()), *others) == event.sections[0].games
    assert "Harbour – Woodside (round 1), for which there is only a total" in " ".join(
        omissions(event, ".trf")
    )


def test_a_report_with_only_the_older_team_lines_is_read_as_a_league():
    event = county()
    made = [
        edits.SetBoardResult(each.round, *each.sides, board, "1-0")
        for each in event.sections[0].games
        for board in range(1, 5)
    ]
    event = edits.apply(event, made).after
    lines = exported(event, ".trf").decode().splitlines()
    older = [f"013 {line[8:40]}{line[73:]}" for line in lines if line[:3] == "310"]
    text = "\n".join([line for line in lines if line[:3] in ("001", "012")] + older)
    assert trf.read(text.encode(), "x").after.sections[0].games == event.sections[0].games


@pytest.mark.parametrize(("colour", "white"), [(None, "Farid Frost"), (Colour.BLACK, "Eli Eng")])
def test_exports_have_the_true_colours(colour, white):
    event = edits.apply(
        county(home_colour=colour), [edits.SetBoardResult(1, "Harbour", "Woodside", 1, "1-0")]
    ).after
    table = list(csv.DictReader(exported(event, ".csv").decode("utf-8-sig").splitlines()))
    assert (table[1]["White"], table[1]["Result"], table[1]["Match board"]) == (
        white,
        "0–1" if colour else "1–0",
        "1",
    )
    assert table[1]["White team"] == table[2]["Black team"]
    (section,) = json.loads(exported(event, ".json"))["sections"]
    board = section["rounds"][0][0]["boards"][0]
    assert (board["home"]["name"], board["home_colour"], board["result"]) == (
        "Farid Frost",
        colour or "white",
        "1-0",
    )
    assert len(section["players"][0]["members"]) == 5


def test_performances_are_those_of_gacrux_and_the_best_have_most_points():
    event = played_at_random(county(), 4)
    (section,), members = event.sections, all_members(event)
    met, scored, on_top = {}, Counter(), Counter()
    for game in (game for match in section.games for game in match.boards if game.result.played):
        for player, other, outcome in zip(game.sides, game.sides[::-1], game.result.outcomes, strict=True):
            met.setdefault(player, []).append(members[other].rating)
            scored[player] += outcome.share
            on_top[player] += outcome.share * (game.board == 1)
    records = board_records(section, members)
    assert {each.player.id: each.performance for each in records if each.played} == {
        player: ComputeTournamentPerformanceRating(Decimal(scored[player]), ratings)
        for player, ratings in met.items()
    }
    place, best = best_by_board(records)[1][0]
    assert (place, best.points) == (1, max(on_top.values())) == (1, on_top[best.player.id])


def test_match_cards_have_names_ratings_and_ids():
    text = tablegen.handout("slips", county(), round=1, format="text").decode()
    assert all(
        words in text for words in ("Farid Frost", "2090", "99000006", "Jon Joyce", "Thu 7 Jan 2027 19:00")
    )


def with_boards_typed(system):
    event = county(system=system, **{"rounds": 3} if system != "berger" else {})
    if system == "manual":
        event = director.pair(
            edits.apply(event, [edits.AddGame(1, at, at + 1) for at in (1, 3, 5)]).after
        ).after
    first, second, third = (
        event.sections[0].by_id[each.white].number for each in event.sections[0].rounds[0]
    )
    book = opened(workbook.create(event))
    home, player = ("First", "First team's player") if system == "swiss" else ("Home", "Home player")
    type_boards(book, "1-0", "=", "0 - 1", match={"Round": 1, home: first})
    change(book, "Boards", {"Round": 1, home: first, "Board": 4}, {player: "Default"})
    type_boards(book, *["+/-"] * 4, match={"Round": 1, home: second})
    type_boards(book, "1-0", match={"Round": 1, home: third})
    change(book, "Games", {"Round": 1, "White": third}, {"Result": "2-2"})
    change(book, "Games", {"Round": 1, "White": first}, {"Result": "postponed"})
    return book


@pytest.mark.reads_views
def test_the_live_views_follow_the_boards(soffice, tmp_path):
    books = {system: with_boards_typed(system) for system in ("berger", "manual", "swiss")}
    files = recalculated(soffice, {system: saved(book) for system, book in books.items()}, tmp_path)
    for system, book in books.items():
        due, live = shown(workbook.create(read(book).event)), shown(files[system])
        views = due.keys() - {"Event", "Players", "Games", "Squads", "Boards"}
        assert len(views) > 2
        assert {title: live[title] for title in views} == {title: due[title] for title in views}, system


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Home night|Thu 19:30"), ("de", "Heimspieltag|19:30")]
)
def test_the_list_of_teams_has_their_home_nights(tmp_path, language, words):
    event = loaded(tmp_path, "Team,Home night\nOak,Mondays\nElm,Thu 7.30pm\nAsh,", language=language)
    page = tablegen.handout("players", event, format="html").decode()
    assert all(each in page for each in words.split("|")) and ("Thu" in page) == (language == "en")
