"""Substitutes, house players, changes of section and corrected ratings, made as edits."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import tablegen
from tablegen import director, edits
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.edits import ChangePlayer, Enter, HandOverGame, MoveSection, Postpone, Substitute, Withdraw
from tablegen.errors import TablegenError
from tablegen.event import ByeKind, Player, Result, Rules, System
from tablegen.files import trf
from tablegen.handouts import assembly
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin.late_entry_chart import admitted
from tablegen.scoring.standings import standings, team_totals
from tablegen.text.names import is_respelling
from tablegen.web.desk.shown import shown

NAMES = (
    *("Ann Marsh", "Ben Okoro", "Cy Young", "Di Prest", "Ed Novak", "Fay Lund"),
    *("Gus Ortiz", "Hal Berg", "Ida Voss", "Jo Tamm", "Kit Ruhl", "Lea Wend"),
)
SYSTEMS = {
    "round robin": Rules(System.BERGER),
    "double": Rules(System.CRENSHAW, double=True),
    "league": Rules(System.BERGER, teams=True, boards=4),
    "scheveningen": Rules(System.SCHEVENINGEN),
    "knock-out": Rules(System.KNOCKOUT),
    "swiss": Rules(System.SWISS, rounds=4),
}


def field(count):
    return [
        Player(at, name=name, rating=2000 - 20 * at, club=("Oak", "Elm")[at % 2], member_id=f"99001{at:02}")
        for at, name in enumerate(NAMES[:count], 1)
    ]


def played(event, *rounds):
    """The event after these rounds, in which the lower id wins, and with the next one paired."""
    for round in rounds:
        sections = []
        for section in event.sections:
            games = []
            for game in section.games:
                if game.round == round and game.pending:
                    won = Result.WHITE_WINS if game.white < game.black else Result.BLACK_WINS
                    score = {Result.WHITE_WINS: (3.0, 1.0), Result.BLACK_WINS: (1.0, 3.0)}[won]
                    game = game._replace(result=won, score=score if section.traits.teams else None)
                games.append(game)
            sections.append(replace(section, games=tuple(games)))
        event = director.pair(replace(event, sections=tuple(sections))).after
    return event


def started(rules, count=8, *rounds, players=None):
    players = players or field(count)
    if rules.teams:  # Entries that share clubs would be taken for those clubs' squads.
        players = [each._replace(club="") for each in players]
    return played(director.start(players, rules).after, *rounds)


def after(event, *made, **options):
    return director.pair(edits.apply(event, made, **options).after).after


def named(event, name, section=0):
    (player,) = (each for each in event.sections[section].players if each.name == name)
    return player


def rounds_of(event, name, section=0):
    return [
        game.round for game in event.sections[section].games if named(event, name, section).id in game.sides
    ]


def with_substitute(rules):
    """Zoe Quill has taken over from Ann Marsh after round 1, and has played round 2."""
    return played(
        after(started(rules, 8, 1), Substitute("Ann Marsh", "Zoe Quill", details={"rating": 1500})), 2
    )


@pytest.mark.parametrize("rules", SYSTEMS.values(), ids=SYSTEMS)
def test_a_substitute_plays_on_and_each_keeps_their_own_games(rules):
    before = started(rules, 8, 1)
    event = after(before, Substitute("Ann Marsh", "Zoe Quill"))
    assert rounds_of(event, "Ann Marsh") == [1]
    assert rounds_of(event, "Zoe Quill") == rounds_of(before, "Ann Marsh")[1:]
    boards = [[(game.round, game.board) for game in each.sections[0].games] for each in (before, event)]
    assert boards[0] == boards[1]
    assert director.pair(event).after == event
    event = played(event, *range(2, 15))
    rows = {each.player.name: each for each in standings(event.sections[0])}
    assert (rows["Ann Marsh"].games, rows["Ann Marsh"].won) == (1, 1)
    assert rows["Zoe Quill"].games == len(rounds_of(event, "Zoe Quill")) > 0
    assert all(game.result.played for game in event.sections[0].games)
    assert not named(event, "Zoe Quill").member_id


@pytest.mark.parametrize("rules", SYSTEMS.values(), ids=SYSTEMS)
def test_every_handout_takes_a_substitute(rules):
    event = with_substitute(rules)
    for name in {"pack", "wallchart", "players", "standings", "table", "cards", "seating", "bracket"}:
        if name in assembly.offered(*event.sections):
            text = repr(assembly.document(name, [event], Request()))
            assert "Zoe Quill" in text, name


@pytest.mark.parametrize("system", ["round robin", "double", "scheveningen", "swiss", "house"])
def test_a_rating_report_read_again_has_the_same_people_and_standings(system):
    event = played(with_house(7), 1, 2) if system == "house" else with_substitute(SYSTEMS[system])
    data = trf.write(event)
    again = trf.read(data, "club.trf").after

    def table(section):
        return [(e.place, e.player.number, e.points, e.player.from_round) for e in standings(section)]

    assert table(again.sections[0]) == table(event.sections[0])
    assert again.sections[0].rules.system is event.sections[0].rules.system
    assert trf.write(again) == data


@pytest.mark.parametrize("system", ["round robin", "swiss"])
def test_a_postponed_game_stays_with_the_player_until_it_is_handed_over(system):
    event = started(SYSTEMS[system])
    game = next(each for each in event.sections[0].games if 1 in each.sides)
    event = edits.apply(event, [Postpone(1, *game.sides)]).after
    event = after(event, Substitute("Ann Marsh", "Zoe Quill", 2))
    assert rounds_of(event, "Ann Marsh") == [1]
    assert rounds_of(after(event, HandOverGame(1, "Zoe Quill")), "Ann Marsh") == []


def test_the_seating_still_rotates_and_a_late_entry_is_charted_with_a_substitute():
    event = with_substitute(SYSTEMS["round robin"])
    assert "move one seat along the arrows" in repr(assembly.document("seating", [event], Request()))
    _, enlarged, changes = admitted(event, event.sections[0], ["Yan Roth"])
    assert (len(enlarged.games), [each.name for each in changes.joined]) == (36, ["Yan Roth"])
    assert "Zoe Quill" in repr(assembly.document("late-entry", [event], Request(add=1)))


def test_a_swiss_substitute_is_not_paired_before_their_first_round():
    event = played(after(started(SYSTEMS["swiss"]), Substitute("Ann Marsh", "Zoe Quill", 3)), 1, 2, 3)
    assert (rounds_of(event, "Ann Marsh"), rounds_of(event, "Zoe Quill")) == ([1, 2], [3, 4])
    assert not event.sections[0].byes


def test_a_team_keeps_the_points_of_a_player_and_of_the_substitute():
    plain, event = started(SYSTEMS["scheveningen"], 8, 1), with_substitute(SYSTEMS["scheveningen"])
    assert named(event, "Zoe Quill").club == "Elm"
    assert sum(team_totals(event.sections[0]).values()) == 8
    assert team_totals(event.sections[0])["Elm"] >= team_totals(plain.sections[0])["Elm"]


def test_a_knock_out_gives_the_place_to_whoever_went_out():
    places = {
        each.player.name: each.place for each in standings(with_substitute(SYSTEMS["knock-out"]).sections[0])
    }
    assert (places["Ann Marsh"], places["Zoe Quill"]) == (None, 3)


def test_a_substitute_adds_no_stage_to_a_knock_out(tmp_path):
    event = after(started(Rules(System.KNOCKOUT), 4, 1), Substitute("Ann Marsh", "Zoe Quill"))
    assert shown(event, 0, 2)["heading"] == "Final"
    assert "Quarter" not in tablegen.write("bracket", event, format="text").text
    tablegen.publish(event, output=tmp_path)
    pages = "".join(path.read_text("utf-8") for path in tmp_path.glob("*.html"))
    assert "Semi-final" in pages and "Quarter" not in pages


def test_sudden_death_is_for_whoever_began_the_match_ahead_of_its_stage():
    event = started(Rules(System.KNOCKOUT), 10)
    ahead = event.sections[0].games_in(2)[0]
    event = after(event, edits.SetResult(2, *ahead.sides, "1/2"), Substitute(ahead.white, "Zoe Quill", 2))
    assert [game.leg for game in event.sections[0].games_in(2) if game.pair == ahead.pair] == [1, 2]


def test_sheets_show_a_substitute_before_the_event_is_paired_again():
    event = edits.apply(started(SYSTEMS["round robin"], 6, 1), [Substitute("Cy Young", "Zoe Quill", 3)]).after
    assert rounds_of(as_it_stands(event)[0], "Zoe Quill") == [3, 4, 5]


@pytest.mark.parametrize(("rounds", "left"), [((1,), [2, 3, 4, 5]), ((1, 2, 3), [4, 5])])
def test_a_substitute_found_after_a_withdrawal_gets_the_games_back(rounds, left):
    event = after(started(SYSTEMS["round robin"], 6, *rounds), Withdraw("Cy Young", rounds[-1]))
    event = after(event, Substitute("Cy Young", "Zoe Quill"))
    assert rounds_of(event, "Zoe Quill") == left
    assert [game.round for game in event.sections[0].games if game.pending] == sorted(left * 3)


@pytest.mark.parametrize(("first", "own"), [(1, [1, 2, 3, 4, 5]), (4, [4, 5])])
def test_a_first_round_can_be_corrected(first, own):
    event = after(started(SYSTEMS["round robin"], 6, 1), Substitute("Cy Young", "Zoe Quill"))
    assert rounds_of(after(event, ChangePlayer("Zoe Quill", {"from_round": first})), "Zoe Quill") == own


def test_a_seat_that_is_given_up_under_half_way_counts_for_nobody():
    event = after(with_substitute(SYSTEMS["round robin"]), Withdraw("Zoe Quill", 2))
    unplaced = [each.player.name for each in standings(event.sections[0]) if each.place is None]
    assert unplaced == ["Ann Marsh", "Zoe Quill"]


@pytest.mark.parametrize("seed", range(12))
def test_every_two_seats_meet_once_whatever_comes_and_goes(seed):
    lots = random.Random(seed)
    event = started(SYSTEMS["round robin"], lots.randint(5, 8))
    seat = {each.name: each.name for each in event.sections[0].players}
    holders = list(seat)
    for round in range(1, 4):
        event = played(event, round)
        done = [game for game in event.sections[0].games if game.result]
        name = f"Newcomer {round}"
        if lots.random() < 0.6:
            old = holders.pop(lots.randrange(len(holders)))
            event, seat[name] = after(event, Substitute(old, name)), seat[old]
        else:
            event, seat[name] = after(event, Enter(name)), name
        holders.append(name)
        assert {game._replace(board=0) for game in done} <= {
            g._replace(board=0) for g in event.sections[0].games
        }
    (section,) = event.sections
    met = Counter(frozenset(seat[section.by_id[side].name] for side in game.sides) for game in section.games)
    assert (len(met), set(met.values())) == (len(holders) * (len(holders) - 1) // 2, {1})
    assert [each.number for each in section.players] == list(range(1, len(seat) + 1))
    assert {section.by_id[side].name for game in section.games if game.round > 3 for side in game.sides} <= {
        *holders
    }


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (Substitute("Ann Marsh", "Yan Roth"), "Ann Marsh has a substitute already. Name Zoe Quill instead"),
        (Substitute("Ben Okoro", "Yan Roth", 9), "There is no round 9. Choose one up to 7"),
        (Substitute("Zoe Quill", "Yan Roth", 1), "only starts in round 2"),
        (ChangePlayer("Ben Okoro", {"from_round": 3}), "nobody's substitute"),
    ],
)
def test_a_substitute_who_cannot_take_over_is_refused(edit, words):
    with pytest.raises(TablegenError, match=words):
        edits.apply(with_substitute(SYSTEMS["round robin"]), [edit])


@pytest.mark.parametrize(
    "new",
    ["Anne Marsh", "MARSH, Ann", "A. Marsh", "Ann Marhs", "Ann Marsh-Lund", "Ann", "AnnMarsh", "Ánn Marsch"],
)
def test_a_corrected_spelling_is_the_same_person(new):
    assert is_respelling("Ann Marsh", new)


@pytest.mark.parametrize("new", ["Tom Marsh", "Ann Lund", "Gil Newman", "Dan Marsh", "?"])
def test_another_name_is_another_person(new):
    assert not is_respelling("Ann Marsh", new)


def with_house(count, **rules):
    players = [*field(count), Player(99, name="Max House", rating=2300, house=True)]
    return started(Rules(System.SWISS, rounds=4, **rules), players=players)


def test_a_house_player_spares_the_bye_and_takes_no_place():
    (section,) = played(with_house(9), 1, 2, 3, 4).sections
    own = [game for game in section.games if 99 in game.sides]
    assert len({game.pair for game in own}) == 4
    assert own[0].pair == {9, 99} and all(game.rated for game in own)
    assert not section.byes
    *others, last = standings(section)
    assert (last.player.id, last.place, last.games) == (99, None, 4)
    assert all(each.place for each in others)


def test_a_house_player_sits_out_while_the_field_is_even():
    event = played(with_house(8), 1)
    assert rounds_of(event, "Max House") == []
    assert rounds_of(after(event, Withdraw("Cy Young", 1)), "Max House") == [2]


@pytest.mark.parametrize("games", [1, 2])
def test_a_late_entry_takes_the_place_of_the_house_player(games):
    event = after(with_house(7, games=games), Enter("Zoe Quill"))
    assert rounds_of(event, "Max House") == []
    assert {7, named(event, "Zoe Quill").id} in [game.pair for game in event.sections[0].games]


def test_a_house_player_who_turns_up_takes_on_the_odd_player():
    event = after(started(SYSTEMS["swiss"], 7), Enter("Max House", {"house": "yes"}))
    assert event.sections[0].games[-1].pair == {7, 8}
    assert not event.sections[0].byes


def test_a_house_player_who_is_away_leaves_the_bye_and_scores_nothing():
    event = started(
        SYSTEMS["swiss"], players=[*field(7), Player(99, name="Max House", house=True, byes=(1,))]
    )
    assert [(bye.player, bye.kind) for bye in event.sections[0].byes] == [(7, ByeKind.PAIRING)]


def test_a_house_player_whose_games_are_annulled_shows_no_points():
    players = [each._replace(house=each.id == 8) for each in field(8)]
    event = after(started(SYSTEMS["round robin"], 8, 1, players=players), Withdraw("Hal Berg", 1))
    assert [each.player.name for each in standings(event.sections[0]) if not each.counts] == ["Hal Berg"]


def test_a_knock_out_has_no_house_player():
    with pytest.raises(TablegenError, match="no place for one"):
        edits.apply(started(SYSTEMS["knock-out"]), [ChangePlayer("Cy Young", {"house": "yes"})])


def two_sections(rules, *rounds):
    players = [each._replace(section="Open" if each.id <= 6 else "Minor") for each in field(12)]
    return started(rules, 12, *rounds, players=players)


@pytest.mark.parametrize("system", ["round robin", "swiss"])
def test_a_player_who_changes_section_leaves_the_games_played_behind(system):
    event = after(two_sections(SYSTEMS[system], 1), MoveSection("Gus Ortiz", "Open"))
    assert rounds_of(event, "Gus Ortiz", 1) == [1]
    assert named(event, "Gus Ortiz", 1).withdrawn_after == 1
    assert named(event, "Gus Ortiz").member_id == "9900107"
    assert any(named(event, "Gus Ortiz").id in row.sides for row in event.sections[0].rows_in(2))


@pytest.mark.parametrize("system", ["round robin", "swiss", "league"])
def test_a_player_who_goes_back_to_a_section_is_one_entry_there(system):
    event = two_sections(SYSTEMS[system], 1)
    gus, (first,) = named(event, "Gus Ortiz", 1), [g for g in event.sections[1].games_in(1) if 7 in g.sides]
    event = after(event, MoveSection("Gus Ortiz", "Open"))
    event = after(event, MoveSection(named(event, "Gus Ortiz").id, "Minor"))
    assert named(event, "Gus Ortiz", 1) == gus
    assert first in event.sections[1].games_in(1)
    assert any(gus.id in row.sides for row in event.sections[1].rows_in(2))
    assert named(event, "Gus Ortiz").withdrawn_after == 1


@pytest.mark.parametrize("system", ["round robin", "swiss", "knock-out", "scheveningen"])
def test_a_player_who_changes_section_before_play_is_only_in_the_new_one(system):
    step = edits.apply(two_sections(SYSTEMS[system]), [MoveSection("Gus Ortiz", "Open")])
    event = director.pair(step.after, redo="--redo" in " ".join(step.notices)).after
    assert [[each.number for each in own.players] for own in event.sections] == [
        [*range(1, 8)],
        [*range(1, 6)],
    ]


def test_a_game_that_is_added_as_a_player_goes_back_is_the_old_entrys():
    event = after(two_sections(SYSTEMS["swiss"], 1), MoveSection("Gus Ortiz", "Open"))
    back = MoveSection(named(event, "Gus Ortiz").id, "Minor")
    event = edits.apply(event, [back, edits.AddGame(3, event.next_player_id, "Hal Berg")]).after
    assert [game.sides for game in event.sections[1].games_in(3)] == [(7, 8)]


def test_a_corrected_rating_renumbers_a_swiss_until_round_4_is_paired():
    correction = [ChangePlayer("Hal Berg", {"rating": 2550})]
    rules = Rules(System.SWISS, rounds=5)
    assert named(after(started(rules, 12, 1, 2), *correction), "Hal Berg").number == 1
    step = edits.apply(started(rules, 12, 1, 2, 3), correction)
    assert "may not change once round 4 is paired" in step.notices[-1]
    assert named(played(step.after, 4), "Hal Berg").number == 8
