"""Split scores, postponed and extra games, an arbiter's rulings and byes, from the workbook to the report."""

import json
import shutil
from datetime import date
from pathlib import Path

import icalendar
import pytest

import tablegen
from tablegen import TablegenError
from tablegen.edits import (
    AddExtraGame,
    ChangePlayer,
    Enter,
    Postpone,
    RemoveExtraGame,
    RequestBye,
    SetResult,
    Withdraw,
)
from tablegen.event import ByeKind, Delay, Result
from tablegen.event.requested_byes import kinds_of, parse_requests
from tablegen.scoring.standings import standings
from tests.ironcalc_engine import in_ironcalc
from tests.spreadsheets import row_of, shown
from tests.typing_in import (
    add_row,
    change,
    editing,
    editing_lightly,
    headings,
    opened_lightly,
    rows,
    setting,
    type_result,
    type_results,
)

pytestmark = pytest.mark.usefixtures("undrawn_views")

FAULTS = Path(__file__).parents[1] / "data" / "faults"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def copy_of(name):
    return Path(shutil.copyfile(FAULTS / name, name))


def text(handout, source, **options):
    return " ".join(tablegen.handout(handout, source, format="text", **options).decode().split())


def only(source):
    (section,) = tablegen.load(source).sections
    return section


def points(source):
    """By name."""
    return {
        each.player.name: each.points for own in tablegen.load(source).sections for each in standings(own)
    }


def pair(path):
    return " ".join(tablegen.pair(path, format="text").notices)


def as_trf(source):
    tablegen.export(source, output="out.trf")
    return Path("out.trf")


def started(count, **options):
    Path("list.txt").write_text("\n".join(f"Player {chr(65 + at)} {1800 - 10 * at}" for at in range(count)))
    tablegen.new("list.txt", output="event.xlsx", **options)
    return Path("event.xlsx")


def play(path, round, result="1-0"):
    with editing_lightly(path) as book:
        type_results(book, result, round)


def add_heading(book, sheet, heading):
    last = max(headings(book, sheet).values(), key=lambda cell: cell.column)
    last.offset(column=1).value = heading


def live(data):
    """The views as their formulas work them out, which must be as Python stored them."""
    stored, worked_out = shown(data), shown(in_ironcalc(data))
    for name in stored.keys() - {"Event", "Players", "Games"}:
        assert worked_out[name] == stored[name], name
    return worked_out


@pytest.mark.reads_views
@pytest.mark.parametrize(
    ("typed", "white", "black"),
    [("½-0", 0.5, 0), ("0:0,5", 0, 0.5), ("1-1/2", 1, 0.5), ("½-1", 0.5, 1), ("0-0", 0, 0), ("1-1", 1, 1)],
)
def test_a_split_score_counts_as_given_in_the_workbook_its_views_and_the_report(typed, white, black):
    path = copy_of("split_result.xlsx")
    with editing_lightly(path) as book:
        type_result(book, 1, 1, 5, typed)
    assert "Ann Marsh v Ed Novak in round 1 is" in pair(path)
    for source in (path, as_trf(path)):
        assert (points(source)["Ann Marsh"], points(source)["Ed Novak"]) == (white, black)
        assert only(source).games[0].result.played
    assert row_of(live(path.read_bytes())["Standings"], "Ed Novak")[8] == black


@pytest.mark.parametrize(("name", "result"), [("split_result.trf", "1/2-0"), ("both_lose.trf", "0-0")])
def test_a_split_score_in_a_report_is_a_played_game(name, result):
    assert only(FAULTS / name).games[0].result is Result(result)


@pytest.mark.reads_views
def test_a_knock_out_takes_a_split_score_only_if_it_can_go_on_from_there():
    path = started(2, system="knockout")
    with pytest.raises(TablegenError, match="cannot decide who goes through"):
        tablegen.edit(path, SetResult(1, *only(path).games[0].sides, "1-1"))
    game = only(path).games[0]
    tablegen.edit(path, SetResult(1, *game.sides, "0-½"))
    assert standings(only(path))[0].player.id == game.black
    live(path.read_bytes())


@pytest.mark.reads_views
def test_the_excel_chart_keeps_a_split_score_a_penalty_and_room_for_a_postponed_game():
    path = started(4)
    first, second = only(path).rounds[0]
    edits = (
        SetResult(1, *first.sides, "½-0"),
        Postpone(1, *second.sides),
        ChangePlayer(first.white, {"penalty": 2}),
    )
    tablegen.edit(path, *edits)
    chart = live(tablegen.handout("wallchart", path, format="xlsx"))
    assert any(-1.5 in row for tab in chart.values() for row in tab)


@pytest.mark.reads_views
def test_a_postponed_game_is_a_draw_for_pairing_and_nothing_in_the_standings():
    path = copy_of("swiss_postponed.xlsx")
    with pytest.raises(TablegenError, match='enter "postponed"'):
        pair(path)
    drawn = Path(shutil.copyfile(path, "drawn.xlsx"))
    for each, typed in ((path, "Postponed to 19 Jan 2027"), (drawn, "=")):
        with editing_lightly(each) as book:
            type_result(book, 1, 7, 2, typed)
    assert "Taken as drawn for this pairing" in pair(path)
    pair(drawn)
    assert only(path).rounds[1] == only(drawn).rounds[1]
    assert points(path)["Gita Verma"] == points(path)["Beth Quarles"] == 0
    (row,) = rows(opened_lightly(path.read_bytes()), "Games", {"Result": "postponed"})
    assert row["New date"].value == "2027-01-19"
    assert "2w*" in row_of(live(path.read_bytes())["Wall chart"], "Gita Verma")
    assert "Gita Verma – Beth Quarles: postponed to Tue 19 Jan 2027." in text("pairings", path, round=1)
    assert "Paired as if drawn: Gita Verma – Beth Quarles, round 1." in text("pairings", path)
    assert "Gita Verma Beth Quarles postponed Tue 19 Jan 2027" in text("outstanding", path)
    game = only(as_trf(path)).games_in(1)[1]
    assert (game.delay, game.new_date, game.result) == (Delay.POSTPONED, date(2027, 1, 19), None)

    tablegen.edit(path, SetResult(1, "Gita Verma", "Beth Quarles", "0-1"))
    assert points(path)["Beth Quarles"] == 1 and "No result is owed." in text("outstanding", path)


def test_an_adjourned_game_in_a_report_is_open_and_the_next_round_is_paired():
    path = copy_of("adjourned.trf")
    assert "3w*" in text("wallchart", path) and points(path)["Ann Marsh"] == 0
    tablegen.pair(path, output="next.trf")
    # Nos. 1 and 3 stand between the winner and the loser, and have met.
    assert {game.pair for game in only("next.trf").games_in(2)} == {frozenset({1, 2}), frozenset({3, 4})}


def test_a_swiss_goes_on_past_a_round_that_is_all_postponed_and_ends_with_what_is_owed():
    path = started(4, system="swiss", rounds=2)
    play(path, 1, "postponed")
    pair(path)
    play(path, 2)
    assert "Still to be finished" in pair(path) and "Final" not in text("standings", path)


@pytest.mark.reads_views
@pytest.mark.parametrize("options", [{}, {"teams": True}, {"system": "knockout"}])
def test_a_postponed_game_keeps_its_new_date_in_views_and_calendars(options):
    path = started(4, start="2027-01-05", **options)
    game = only(path).games[0]
    tablegen.edit(path, Postpone(1, *game.sides, "2027-03-02"))
    pair(path)
    live(path.read_bytes())
    tablegen.export(path, output="all.ics")
    entries = icalendar.Calendar.from_ical(Path("all.ics").read_bytes()).walk("VEVENT")
    (moved,) = (each for each in entries if each.decoded("dtstart") == date(2027, 3, 2))
    assert only(path).by_id[game.white].name in moved["summary"]


def test_a_postponed_game_outlasts_a_late_entry_and_is_forfeited_by_a_leaver():
    path = started(6)
    for round in (1, 2, 3):
        play(path, round)
    game = only(path).games_in(4)[0]
    tablegen.edit(path, Postpone(4, *game.sides, "2027-03-02"), Enter("Zoe Quill"))
    pair(path)
    (kept,) = (each for each in only(path).games if each.postponed)
    assert (kept.round, kept.pair, kept.new_date) == (4, game.pair, date(2027, 3, 2))
    tablegen.edit(path, Withdraw(game.white, 3))
    pair(path)
    assert not any(each.postponed for each in only(path).games)


@pytest.mark.reads_views
def test_a_penalty_moves_the_standings_but_no_pairing_and_no_tie_break():
    path = copy_of("split_result.xlsx")
    plain = Path(shutil.copyfile(path, "plain.xlsx"))
    with editing_lightly(path) as book:
        add_heading(book, "Players", "Penalty points")
        add_heading(book, "Players", "Bonus points")
        change(book, "Players", {"No": 2}, {"Penalty points": "1½"})
        change(book, "Players", {"No": 8}, {"Bonus points": 2})
    assert "Ben Okoro has a penalty of 1½" in pair(path)
    pair(plain)
    assert only(path).rounds[1] == only(plain).rounds[1]
    values = [{each.player.id: each.tiebreaks for each in standings(only(own))} for own in (path, plain)]
    assert values[0] == values[1]
    for source in (path, as_trf(path)):
        order = standings(only(source))
        assert [(order[at].player.name, order[at].points) for at in (0, -1)] == [
            ("Hal Berg", 2),
            ("Ben Okoro", -0.5),
        ]
    assert "299          -1.5  999    2" in Path("out.trf").read_text("utf-8")
    assert "−1½" in text("standings", path) and "penalty 1½" in text("wallchart", path)
    assert -1.5 in row_of(live(path.read_bytes())["Standings"], "Ben Okoro")


@pytest.mark.parametrize("column", ["1.0", "0.5"])
def test_record_299_is_read_whether_or_not_the_points_column_includes_it(column):
    lines = (FAULTS / "both_lose.trf").read_text().replace("1.0", column)
    Path("in.trf").write_text(lines + "299     0.0  -0.5  001 0002\n")
    assert points("in.trf")["Ben Okoro"] == 0.5
    assert not any("points column" in each for each in tablegen.pair("in.trf", output="next.trf").notices)


@pytest.mark.parametrize(("after", "leaders_meet"), [("", True), (1, False)])
def test_a_penalty_counts_for_pairing_only_after_the_round_that_is_named(after, leaders_meet):
    path = started(6, system="swiss", rounds=3, first_colour="white")
    results = zip(only(path).games, ("1-0", "0-1", "="), strict=True)
    edits = [SetResult(1, *game.sides, result) for game, result in results]
    tablegen.edit(path, *edits, ChangePlayer("Player B", {"penalty": "1½", "adjusted_in": after}))
    tablegen.pair(as_trf(path), output="next.trf")
    pair(path)
    for section in (only(path), only("next.trf")):
        met = [{section.by_id[side].name for side in game.sides} for game in section.games_in(2)]
        assert ({"Player A", "Player B"} in met) is leaders_meet


@pytest.mark.reads_views
def test_a_play_off_settles_a_tie_and_the_standings_say_so():
    path = copy_of("play_off.xlsx")
    assert [each.place for each in standings(only(path))] == [1, 1, 3, 4]
    pair(path)
    with editing(path) as book:
        change(book, "Players", {"Name": "Ben Okoro"}, {"Play-off place": 1})
    assert row_of(shown(in_ironcalc(path.read_bytes()))["Standings"], "Ben Okoro")[::11] == [1, "PO"]
    for source in (path, as_trf(path)):
        first, second, *_ = standings(only(source))
        assert (first.player.name, first.ahead_on, second.place) == ("Ben Okoro", "PO", 2)


def test_unannounced_a_play_off_comes_before_the_tie_breaks_and_lots_after_them():
    path = copy_of("direct_encounter.xlsx")
    above, below = (each.player.id for each in standings(only(path))[2:4])
    tablegen.edit(path, ChangePlayer(below, {"lot": 1}))
    assert standings(only(path))[2].player.id == above
    tablegen.edit(path, ChangePlayer(below, {"play_off": 1}))
    assert standings(only(path))[2].player.id == below


@pytest.mark.reads_views
def test_the_standings_explain_a_second_direct_encounter():
    path = copy_of("direct_encounter.xlsx")
    third, fourth = standings(only(path))[2:4]
    assert third.tiebreaks["DE"] == fourth.tiebreaks["DE"] and third.tiebreaks["SB"] < fourth.tiebreaks["SB"]
    assert third.ahead_on == "DE again" and "DE again: by the games among" in text("standings", path)
    pair(path)
    assert "DE again" in row_of(live(path.read_bytes())["Standings"], third.player.name)


@pytest.mark.reads_views
def test_an_extra_game_across_sections_is_scored_in_neither_and_is_in_the_report():
    path = copy_of("extra_game.xlsx")
    assert "this is an extra game" in pair(path)
    (row,) = rows(opened_lightly(path.read_bytes()), "Games", {"Round": "extra 1"})
    assert (row["White"].value, row["Black"].value) == (5, "Minor 5")
    assert "Jo Tamm" in row_of(live(path.read_bytes())["Games"], "extra 1")
    assert "Ed Novak (Open) – Jo Tamm (Minor) 1–0" in text("pairings", path)
    assert any("only in a comment" in each for each in tablegen.export(path, output="early.trf").notices)
    for round in (1, 2, 3):
        play(path, round, "=")
        pair(path)
    assert points(path)["Ed Novak"] == points(path)["Jo Tamm"] == 2
    lines = {line[14:22].strip(): line for line in as_trf(path).read_text("utf-8").splitlines()}
    assert lines["Ed Novak"][121:] == "  10 w 1" and lines["Jo Tamm"][121:] == "   5 b 0"
    assert points("out.trf") == points(path) and len(tablegen.load("out.trf").extra_games) == 1
    (record,) = json.loads(tablegen.export(path).text)["extra_games"]
    assert (record["black_section"], record["black"], record["result"]) == ("Minor", 5, "1-0")


@pytest.mark.reads_views
def test_extra_games_are_typed_or_edited_in_a_round_robin_and_get_a_round_each_where_they_must():
    path = started(4)
    play(path, None)
    before = points(path)
    with editing_lightly(path) as book:
        add_row(book, "Games", {"Round": "Extra", "White": 1, "Black": "Player B", "Result": "0-1"})
    tablegen.edit(path, AddExtraGame(2, "Player A", "Player C", "="), AddExtraGame(1, "Player C", "Player D"))
    assert "Player C Player D extra game" in text("outstanding", path)
    tablegen.edit(path, RemoveExtraGame(1, "Player C", "Player D"))
    live(path.read_bytes())
    again = tablegen.load(as_trf(path))
    assert points(path) == points("out.trf") == before and again.sections[0].traits.all_play_all
    assert [(game.round, game.result) for game in again.extra_games] == [
        (2, Result.DRAW),
        (3, Result.BLACK_WINS),
    ]
    with pytest.raises(TablegenError, match="both colours"):
        tablegen.edit(path, AddExtraGame(1, "Player A", "Player A"))


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("3, 5", "HH"),
        ("3 half, 5 zero", "HZ"),
        ("3 (full); 5z", "FZ"),
        ("zero-point byes in rounds 3, 5", "ZZ"),
        ("1 point bye round 3, half round 5", "FH"),
    ],
)
def test_a_request_may_say_what_each_bye_is_worth(typed, kinds):
    assert kinds_of(parse_requests(typed)) == dict(zip((3, 5), kinds, strict=True))


@pytest.mark.parametrize("typed", ["3, 5 zero", "zero", "3 zero 5 full"])
def test_a_request_that_leaves_a_bye_s_worth_open_is_refused(typed):
    with pytest.raises(ValueError, match="3 half, 5 zero"):
        parse_requests(typed)


@pytest.mark.reads_views
def test_requested_byes_score_by_their_kind_from_the_list_to_the_report():
    entries = ["Ann Marsh,1 zero", "Ben Okoro,1 full", 'Cy Young,"1 half, 3 zero"']
    entries += [f"{name}," for name in ("Di Prest", "Ed Novak", "Fay Lund", "Gus Ortiz")]
    Path("list.csv").write_text("\n".join(["Name,Byes", *entries]))
    path = tablegen.new("list.csv", system="swiss", rounds=4, output="event.xlsx").paths[0]
    play(path, 1)
    assert [points(path)[name] for name in ("Ann Marsh", "Ben Okoro", "Cy Young")] == [0, 1, 0.5]
    tablegen.edit(path, RequestBye("Di Prest", 4, "full"), RequestBye("Ann Marsh", 1, "half"))
    assert points(path)["Ann Marsh"] == 0.5
    live(path.read_bytes())
    ahead = {player.name: player.requests for player in only(as_trf(path)).players if player.byes}
    assert ahead == {"Cy Young": {3: ByeKind.ZERO}, "Di Prest": {4: ByeKind.FULL}}


def odd_players(source):
    return [bye.player for bye in only(source).byes if bye.kind is ByeKind.PAIRING]


def test_half_bye_typed_over_each_odd_player_s_bye_leaves_nobody_out_twice():
    path = copy_of("half_point_odd_bye.xlsx")
    before = points(path)
    assert "nobody has it twice" in pair(path)
    assert len(set(odd_players(path))) == 4 and points(path) == before
    assert setting(opened_lightly(path.read_bytes()), "Bye points").value == "½"


def test_a_report_s_half_point_bye_for_the_odd_player_is_not_given_twice():
    path = copy_of("half_point_odd_bye.trf")
    tablegen.pair(path, output="next.trf")
    assert points(path)["Ed Novak"] == 0.5 and len(set(odd_players("next.trf"))) == 2


@pytest.mark.reads_views
@pytest.mark.parametrize(("worth", "games"), [(0, 1), (0.5, 1), (1, 2)])
def test_the_odd_player_s_bye_has_its_set_value_and_is_then_no_win(worth, games):
    path = started(7, system="swiss", rounds=4, bye_points=worth, tiebreaks="WIN", games=games)
    for round in (1, 2, 3):
        play(path, round, "=")
        pair(path)
    assert len(set(odd_players(path))) == 4
    for source in (path, as_trf(path)):
        (first,) = (each for each in standings(only(source)) if each.player.name == "Player G")
        assert (first.points, first.tiebreaks["WIN"]) == (worth + games, 0)
    live(path.read_bytes())
