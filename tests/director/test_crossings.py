"""Where a substitute or a change of section meets two games a round, squads, re-entries or a knock-out."""

from datetime import date

import pytest

from tablegen import director, edits
from tablegen.director.knockout import checked_bracket
from tablegen.director.timetable import round_dates
from tablegen.edits.validation import validate
from tablegen.errors import TablegenError
from tablegen.event import ByeKind, Player, Result, RoundDates, Rules, System, Team
from tablegen.event.substitutes import handed
from tablegen.handouts.parts.heading import days_of_play
from tests.director.test_people import after, field, named, played, started

SWISS = Rules(System.SWISS, rounds=4)


def games_of(event, player, round):
    return [game for game in event.sections[0].games_in(round) if player in game.sides]


def won(game):
    return edits.SetResult(game.round, *game.sides, "1-0", game.leg)


def league(system, count=4, sections=("",)):
    """Teams of two."""
    teams = [
        Team.of(each._replace(club="", section=sections[each.id % len(sections)]), squad)
        for each in field(count)
        for squad in [[Player(100_000 + 2 * each.id + at, name=f"{each.name} {at}") for at in (0, 1)]]
    ]
    return director.start(
        teams, Rules(system, teams=True, boards=2, rounds=3 * (system is System.SWISS) or None)
    ).after


def half_played(event, round):
    match = event.sections[0].games_in(round)[0]
    return edits.apply(event, [edits.SetBoardResult(round, *match.sides, 1, "1-0")]).after, match


def test_two_games_begun_ahead_both_stay_with_the_player_replaced():
    event = started(Rules(System.BERGER, games=2), 6)
    event = after(event, won(games_of(event, 1, 3)[0]), edits.Substitute(1, "Zoe Quill"))
    event = director.pair(event).after
    assert [game.result for game in games_of(event, 1, 3)] == [Result.WHITE_WINS, None]
    assert not games_of(event, named(event, "Zoe Quill").id, 3)


@pytest.mark.parametrize("rules", [Rules(System.BERGER, games=2), SWISS._replace(games=2)])
def test_the_second_game_alone_cannot_be_handed_over(rules):
    event = started(rules, 6)
    first, second = games_of(event, 1, 1)
    event = edits.apply(event, [won(first), edits.Substitute(1, "Zoe Quill")]).after
    zoe, (section,) = named(event, "Zoe Quill").id, event.sections
    with pytest.raises(TablegenError, match="whoever began it has to finish it"):
        edits.apply(event, [edits.HandOverGame(1, zoe)])
    typed = section.with_rows(handed(row, {1: zoe}) if row == second else row for row in section.rows)
    (finding,) = validate([section], event.with_section(typed)).findings
    assert finding.remedy == "Give all its games to the same two."


def test_a_swiss_game_that_is_handed_over_leaves_the_player_replaced_unpaired():
    event = after(started(SWISS, 7), edits.Substitute(1, "Zoe Quill", 2))
    handed_over = edits.apply(event, [edits.HandOverGame(1, "Zoe Quill")]).after
    assert director.pair(handed_over).after == handed_over


def test_a_knock_out_match_that_is_handed_over_counts():
    event = after(started(Rules(System.KNOCKOUT), 4), edits.Substitute(1, "Zoe Quill", 2))
    event, zoe = after(event, edits.HandOverGame(1, "Zoe Quill")), named(event, "Zoe Quill").id
    (game,) = games_of(event, zoe, 1)
    tree = checked_bracket(after(event, *map(won, event.sections[0].games)).sections[0])
    assert game.white in tree.final.match.sides


def test_a_substitute_adds_no_stage_to_a_knock_out():
    event = director.start(field(4), Rules(System.KNOCKOUT), dates=RoundDates(date(2027, 3, 1))).after
    event = after(event, edits.Substitute(1, "Zoe Quill"))
    assert round_dates(event, event.sections[0]) == (date(2027, 3, 1), date(2027, 3, 8))


def test_a_substitute_is_announced_with_the_number_that_a_late_entry_leaves():
    made = [
        edits.Substitute(8, "Zoe Quill", None, {"rating": 2100}),
        edits.Enter("Yan Petit", {"rating": 2200}),
    ]
    _, notices = director.pair(edits.apply(started(SWISS), made).after)
    assert "Zoe Quill takes over from Hal Berg from round 1, as No. 2." in notices


def test_a_name_typed_over_a_re_entry_is_not_a_re_entry_too():
    event = played(after(started(SWISS, 7, 1), edits.ReEnter(7)), 2)
    again = max(player.id for player in event.players)
    event = after(event, edits.ChangePlayer(again, {"name": "Zoe Quill"}))
    assert named(edits.apply(event, []).after, "Zoe Quill").reentry_of is None


def test_a_withdrawal_outlasts_a_substitute_who_never_took_over():
    made = [edits.Withdraw(1, 0), edits.Substitute(1, "Zoe Quill")]
    (section,) = (event := edits.apply(started(SWISS), made).after).sections
    judged = validate([section], event.with_section(section.without_newcomers()))
    assert named(judged.event, "Ann Marsh").withdrawn_after == 0


def test_a_quad_that_becomes_a_swiss_grants_the_bye_asked_for_round_1():
    event = after(
        started(Rules(System.QUADS), 4), edits.Enter("Zoe Quill", {"rating": 900}), edits.RequestBye(1, 1)
    )
    assert [(bye.player, bye.kind) for bye in event.sections[0].byes] == [(1, ByeKind.HALF)]


def test_a_match_begun_ahead_stays_with_its_team_when_its_round_comes():
    event, match = half_played(league(System.BERGER), 3)
    event = after(event, edits.Substitute(match.white, "Reserves"))
    for round in (1, 2):
        games = event.sections[0].games_in(round)
        event = after(event, *(edits.SetResult(round, *game.sides, "1-1") for game in games))
    assert event.sections[0].games_in(3)[0].sides == match.sides


def test_a_team_that_changes_section_leaves_its_played_board_behind():
    event, match = half_played(league(System.SWISS, 8, ("A", "B")), 1)
    moved = edits.apply(event, [edits.MoveSection(match.white, event.sections[1].name)]).after
    assert moved.sections[0].games == event.sections[0].games


def test_another_name_for_a_team_that_has_played_a_board_is_doubted():
    event, match = half_played(league(System.BERGER), 1)
    with pytest.raises(TablegenError, match="under a new name, with its matches"):
        edits.apply(event, [edits.ChangePlayer(match.white, {"name": "Reserves"})])


def test_a_round_with_a_played_board_is_not_paired_again():
    event, _ = half_played(league(System.SWISS, 8), 1)
    with pytest.raises(TablegenError, match="Round 1 has results"):
        director.pair(event, redo=True)


def test_a_full_point_bye_frees_a_round_whose_odd_bye_no_longer_fits():
    event = started(SWISS, 7)
    (section,) = event.sections
    made = [*(edits.RemoveGame(1, *game.sides) for game in section.games), edits.Withdraw(1, 0)]
    event = edits.apply(event, made).after
    with pytest.raises(TablegenError, match="odd number too"):
        director.pair(event)
    assert len(after(event, edits.RequestBye(section.byes[0].player, 1, "full")).sections[0].games) == 2


def test_one_postponed_match_does_not_date_a_league_that_has_no_dates():
    event = league(System.BERGER)
    match = event.sections[0].games[0]
    made = [edits.ChangePlayer(1, {"home_night": "Tuesday"}), edits.Postpone(1, *match.sides, "2027-03-02")]
    event = edits.apply(event, made).after
    assert days_of_play(event, event.sections) == ""


@pytest.mark.parametrize("edit", [edits.SwapColours, edits.SwapPlayers, edits.RemoveGame])
def test_a_match_with_a_played_board_is_not_changed_lightly(edit):
    event, match = half_played(league(System.SWISS, 8), 1)
    with pytest.raises(TablegenError, match=r"has a result|Points may go with it"):
        edits.apply(event, [edit(1, *match.sides)])
    assert edits.apply(event, [edits.Postpone(1, *match.sides)]).after.sections[0].games[0].postponed


def test_teams_that_change_places_bring_their_own_players():
    event = league(System.SWISS, 8)
    (section,) = event.sections
    first, second, *_ = section.games
    line_up = [each.id for each in section.by_id[first.white].members[::-1]]
    made = [edits.SetLineUp(1, first.white, line_up), edits.SwapPlayers(1, first.black, second.black)]
    match = edits.apply(event, made).after.sections[0].games[0]
    visitors = [each.id for each in section.by_id[second.black].members]
    assert [board.sides for board in match.boards] == list(zip(line_up, visitors, strict=True))
