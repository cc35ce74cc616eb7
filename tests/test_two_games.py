"""Two games a round: pairing, scoring, editing, printing and reporting."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

import tablegen
from tablegen.edits import AddGame, RemoveGame, SetResult, Substitute, SwapColours, Withdraw
from tablegen.event import Bye, ByeKind, Event, Game, Result
from tablegen.event.two_games import first_games
from tablegen.files import trf
from tablegen.handouts import assembly
from tablegen.scoring.standings import standings
from tests.two_games import RESULTS, changed, joined, paired, played, round_robin, started, swiss
from tests.typing_in import add_row, change, editing_lightly, rows, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")


def check_pairings(section):
    for pairing in section.pairings:
        first, second = pairing.games
        assert (first.leg, second.leg, first.sides, first.board) == (1, 2, second.sides[::-1], second.board)
    seats = Counter((each.round, thing) for each in section.pairings for thing in (*each.sides, -each.board))
    assert set(seats.values()) == {1}


def points(section):
    return {each.player.id: each.points for each in standings(section)}


@pytest.mark.parametrize("system", ["berger", "porter", "crenshaw", "quads", "scheveningen", "swiss"])
def test_the_first_games_are_those_of_the_usual_table(system):
    count = 4 if system == "quads" else 8
    (single,), (twice,) = (tablegen.load(count, system=system, games=games).sections for games in (1, 2))
    check_pairings(twice)
    assert first_games(twice) == single


@pytest.mark.parametrize("options", [{"system": "knockout"}, {"system": "manual"}, {"teams": True}])
def test_other_systems_refuse_it(options):
    with pytest.raises(tablegen.TablegenError, match="Playing two games a round does not go with"):
        tablegen.load(8, games=2, **options)


@pytest.mark.parametrize("seed", range(24))
def test_late_entries_and_leavers_keep_pairings_whole_and_results_as_they_were(seed):
    lots = random.Random(seed)
    system = ("berger", "porter", "crenshaw", "scheveningen")[seed % 4]
    section = started(lots.randint(4, 9), system, double=seed % 5 == 0)
    round = lots.randint(1, 2)
    section = played(
        section, round, lambda game: lots.choice(RESULTS[:3]) if game.leg == 1 or seed % 2 else None
    )
    kept = {game for game in section.games if game.result}
    section = paired(joined(section, lots.randint(1, 2), club="A"))
    check_pairings(section)
    if system != "scheveningen":
        due = dict.fromkeys(map(frozenset, combinations(section.by_id, 2)), section.rules.meetings)
        assert Counter(game.pair for game in section.games) == due
    section = paired(changed(section, 2, withdrawn_after=round + 1))
    check_pairings(section)
    assert kept <= set(section.games)
    assert not any(game.pending and 2 in game.sides and game.round > round + 1 for game in section.games)
    assert paired(section) == section


@pytest.mark.parametrize("seed", range(6))
def test_a_swiss_repeats_no_meeting_and_gives_nobody_two_byes(seed):
    section = swiss(seed)
    check_pairings(section)
    met = [each.pair for each in section.pairings if any(game.result.played for game in each.games)]
    byes = [bye.player for bye in section.byes if bye.kind is ByeKind.PAIRING]
    assert (len(section.rounds), len(met), len(byes)) == (4, len(set(met)), len(set(byes)))


def test_a_swiss_pairs_on_the_total_and_colours_do_not_keep_equals_apart():
    section = started(8, "swiss", rounds=3, first_colour=tablegen.event.Colour.WHITE)
    # Nos. 1 and 3 had White first and win 2-0. Nos. 2 and 4 win the first game only.
    section = played(
        section,
        1,
        lambda game: (
            Result.WHITE_WINS
            if (game.white < game.black) == (game.leg == 1 or min(game.sides) % 2 == 1)
            else Result.BLACK_WINS
        ),
    )
    assert paired(section).rounds[1][0].sides == (3, 1)


def by_hand(*tiebreaks):
    """Five players and two rounds. No. 2 asks for a bye in round 2, and No. 5 forfeits one game of it."""
    section = started(5, "swiss", rounds=2, tiebreaks=tiebreaks)
    table = [
        (1, 1, 3, "1-0", "0-1"),
        (1, 4, 2, "1/2-1/2", "1-0"),
        (2, 5, 1, "-/+", "0-1"),
        (2, 3, 4, "+/-", "-/+"),
    ]
    games = [
        game
        for board, (round, white, black, first, second) in enumerate(table, 1)
        for game in (
            Game(round, board, white, black, Result(first)),
            Game(round, board, black, white, Result(second), 2),
        )
    ]
    return section.with_rows([*games, Bye(1, 5, ByeKind.PAIRING), Bye(2, 2, ByeKind.HALF)])


def test_byes_cover_both_games_and_an_opponent_counts_once_a_round():
    section = by_hand("BH", "BH/C1", "SB", "SOLK")
    assert points(section) == {1: 3, 2: 2.5, 3: 2, 4: 0.5, 5: 2.5}
    values = {each.player.id: tuple(each.tiebreaks.values()) for each in standings(section)}
    # No. 1 met 3 (2 points) and 5 (2½), and took 2 and 1. For US Chess they are worth 1 and 2½.
    assert values[1] == (4.5, 2.5, 2 * 2 + 1 * 2.5, 3.5)
    # No. 5's bye is a dummy on half the possible score, 2. Its 1½ points and the 1 against No. 1 count.
    assert values[5] == (2 + 3, 3, 1.5 * 2 + 1 * 3, 2.5)


@pytest.mark.parametrize(
    "section",
    [
        swiss(1),
        replace(swiss(2), rules=swiss(2).rules._replace(rounds=6)),
        round_robin(1),
        round_robin(2, 4, "berger", double=True),
        round_robin(3, 6, "scheveningen"),
    ],
    ids=["swiss", "unfinished", "porter", "double", "scheveningen"],
)
def test_a_trf_has_a_round_for_each_game_and_is_read_back(section):
    data = trf.write(Event("Blitz", (section,)))
    assert f"XXR {2 * section.round_count}".encode() in data
    step = trf.read(data, "blitz.trf")
    (again,) = step.after.sections

    def facts(each):
        numbers = {player.id: player.number for player in each.players}
        games = {(g.round, g.leg, numbers[g.white], numbers[g.black], g.result) for g in each.games}
        scores = [(row.player.number, row.points, row.tiebreaks) for row in standings(each)]
        return each.rules.games, each.rules.double, each.round_count, games, scores

    assert (facts(again), step.notices) == (facts(section), ())
    assert trf.write(step.after) == data


def test_the_next_round_of_a_trf_file_has_both_games(tmp_path):
    section = played(started(7, "swiss", rounds=3), 1, lambda game: RESULTS[game.white % 3])
    (tmp_path / "blitz.trf").write_bytes(trf.write(Event("", (section,))))
    (path,) = tablegen.pair(tmp_path / "blitz.trf", output=tmp_path / "next.trf").paths
    assert tablegen.load(path).sections[0].rows_in(2) == paired(section).rows_in(2)


@pytest.mark.parametrize(
    "section", [swiss(3), round_robin(3), round_robin(3, 4, "quads"), round_robin(3, 6, "scheveningen")]
)
def test_every_handout_is_made(section):
    for name in set(assembly.offered(section)) & {
        "pack",
        "table",
        "seating",
        "wallchart",
        "pairings",
        "cards",
        "slips",
        "standings",
        "late-entry",
    }:
        assert "two games a round" in tablegen.handout(name, Event("", (section,)), format="text").decode()


def test_the_pairing_sheet_has_each_players_two_scores_on_one_row():
    sheet = tablegen.handout("pairings", Event("", (by_hand(),)), round=1, format="text").decode()
    (line,) = (line.split() for line in sheet.splitlines() if "P4" in line)
    assert [word for word in line if word in ("0", "½", "1", "P4", "P2")] == ["½", "0", "P4", "½", "1", "P2"]


@pytest.fixture
def book(tmp_path):
    names = "\n".join(
        f"{name},{2000 - 50 * at}" for at, name in enumerate(["Ann", "Ben", "Cy", "Di", "Ed", "Fay"])
    )
    (tmp_path / "list.csv").write_text(f"Name,Rating\n{names}")
    options = {"system": "swiss", "rounds": 3, "games": 2, "first_colour": "white"}
    return tablegen.new(tmp_path / "list.csv", output=tmp_path / "blitz.xlsx", **options).paths[0]


def test_edits_treat_the_two_games_as_one_pairing(book):
    tablegen.edit(book, SwapColours(1, "Ann", "Di"), RemoveGame(1, "Ed", "Ben"), AddGame(1, "Ben", "Ed"))
    tablegen.pair(book, format="text")
    tablegen.edit(book, SetResult(1, "Ann", "Di", "1-0"))
    games = json.loads(tablegen.export(book).text)["sections"][0]["rounds"][0]
    assert [(each["board"], each["leg"], each["white"], each["result"]) for each in games][:4] == [
        (1, 1, 4, None),
        (1, 2, 1, "1-0"),
        (2, 1, 2, None),
        (2, 2, 5, None),
    ]


@pytest.mark.parametrize("system", ["swiss", "berger"])
def test_a_substitute_takes_over_both_games_and_a_leaver_gives_up_both(book, system):
    options = {"system": system, "games": 2, "output": book.with_name("other.xlsx")}
    (path,) = tablegen.new(book.with_name("list.csv"), **options).paths
    with editing_lightly(path) as typed:
        type_results(typed, "1-0", round=1)
    tablegen.pair(path, format="text")
    tablegen.edit(path, Substitute("Ben", "Gil", 2), Withdraw("Cy", 1))
    tablegen.pair(path, format="text")
    (section,) = tablegen.load(path).sections
    check_pairings(section)
    seen = [
        Counter(section.by_id[side].name for row in section.rows_in(at) for side in row.sides)
        for at in (1, 2)
    ]
    assert [(each["Ben"], each["Cy"]) for each in seen] == [(2, 2), (0, 0)]
    assert seen[1]["Gil"]


def test_one_typed_row_pairs_both_games(book):
    with editing_lightly(book) as typed:
        type_results(typed, "1-0")
        add_row(typed, "Games", {"Round": 2, "White": "Fay", "Black": "Ann"})
    tablegen.pair(book, format="text")
    (section,) = tablegen.load(book).sections
    check_pairings(section)
    assert (6, 1) in [each.sides for each in section.pairings if each.round == 2]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"White": 1, "Black": 4}, "same colours in both games"),
        ({"Board": 9}, "Give both the same board"),
        ({"Game": 3}, "a round has only two"),
        (None, "has lost its other game"),
    ],
)
def test_a_pairing_that_is_pulled_apart_is_refused(book, typed, message):
    with editing_lightly(book) as opened:
        where = {"Board": 1, "Game": 2}
        if typed:
            change(opened, "Games", where, typed)
        else:
            opened["Games"].delete_rows(rows(opened, "Games", where)[0]["Round"].row)
    with pytest.raises(tablegen.TablegenError, match=message):
        tablegen.load(book)
