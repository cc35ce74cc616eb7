"""Random events of every system, with random rules and happenings. Nothing is lost, and all outputs agree.

For a longer run, set TABLEGEN_SEEDS to a range such as 1-50.
"""

import csv
import json
import os
from collections import Counter
from io import BytesIO, StringIO

import pytest
from dbfread import DBF
from python_calamine import CalamineWorkbook

import tablegen
from benchmarks.swiss_events import rounds_to_pair
from tablegen import edits
from tablegen.director.swiss.steps import pair
from tablegen.files import workbook
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.pairing.bracket import bracket, stray_results
from tests.files.uschess.reading import cells, rated_games
from tests.ironcalc_engine import in_ironcalc
from tests.legal_rounds import has_legal_round
from tests.random_events import EVENTS, Director
from tests.spreadsheets import shown

FIRST, LAST = map(int, os.environ.get("TABLEGEN_SEEDS", "0-0").split("-"))
RATED = {"1-0": "W", "1/2-1/2": "D", "0-1": "L"}
LETTERS = {"W": 1, "X": 1, "B": 1, "D": 0.5, "H": 0.5}


def names_in(section):
    return {player["number"]: player["name"] for player in section["players"]}


def games_in(sections):
    for section in sections:
        names = names_in(section)
        for round, games in enumerate(section["rounds"], 1):
            for game in (game for game in games if game["black"]):
                yield (
                    (section["name"], round, game.get("leg", 1), names[game["white"]], names[game["black"]]),
                    game,
                )


def results_of(sections):
    """As `Director.results` has them."""
    found = {key: game["result"] for key, game in games_in(sections)}
    for (name, round, _, *teams), game in games_in(sections):
        found |= {(name, round, f"board {b['board']}", *teams): b["result"] for b in game.get("boards", ())}
    return {key: result for key, result in found.items() if result}


def extra_games(whole):
    names = {section["name"]: names_in(section) for section in whole["sections"]}
    return {
        (game["round"], *(names[game[f"{side}_section"]][game[side]] for side in ("white", "black"))): game[
            "result"
        ]
        for game in whole.get("extra_games", ())
    }


def outcomes(sections):
    """The results without their rounds, since TRF makes a round of each game of a match."""
    return Counter((*key[3:], game["result"]) for key, game in games_in(sections) if game["result"])


def table(sections, *keys):
    return sorted(
        (names_in(section)[line["number"]], *(line[key] or 0 for key in keys))
        for section in sections
        for line in section["standings"]
    )


def check(director):
    """Returns the event as JSON."""
    event, story = director.event, director.done
    assert {player.name for section in event.sections for player in section.players} == director.entered
    whole = json.loads(tablegen.export(event).text)
    sections = whole["sections"]
    results = results_of(sections)
    assert {key: results.get(key) for key in director.results} == director.results, story
    by_boards = {key for key, game in games_in(sections) if any(b["result"] for b in game.get("boards", ()))}
    assert {key for key, each in results.items() if each in RATED} - by_boards <= director.results.keys(), (
        story
    )
    assert extra_games(whole) == director.extra, story

    name = director.folder / f"step-{len(story)}"
    (path,) = tablegen.export(event, output=f"{name}.csv").paths
    listed = csv.DictReader(StringIO(path.read_text("utf-8-sig")))
    filled = sum(bool(row["Black"] and row["Result"] and not row.get("Match board")) for row in listed)
    assert filled >= outcomes(sections).total(), story
    if event.has_line_ups or not event.of_teams:  # Neither report has bare match scores.
        check_trf(director, whole, name)
        check_us_chess(director, whole, name)
    return whole


def check_trf(director, whole, name):
    sections, story = whole["sections"], director.done
    exports = [tablegen.export(path) for path in tablegen.export(director.event, output=f"{name}.trf").paths]
    assert not [each for done in exports for each in done.notices if "points column" in each], story
    again = [section for done in exports for section in json.loads(done.text)["sections"]]
    if director.event.of_teams:
        matches = [game for _, game in games_in(sections) if game["result"]]
        is_ruled = any(team.adjustment for own in director.event.sections for team in own.players)
        if matches and all(
            b["result"] and b["home"] and b["away"]
            for m in matches
            for b in m.get("boards", [{"result": None}])
        ):
            assert outcomes(again) == outcomes(sections), story
            if not is_ruled and not director.is_back and all(place for _, place in table(sections, "place")):
                assert table(again, "points") == table(sections, "points"), story
        return
    extra = Counter((*key[1:], result) for key, result in director.extra.items())
    assert outcomes(sections) <= outcomes(again) <= outcomes(sections) + extra, story
    if director.is_back:  # TRF cannot tell that from a withdrawal.
        return
    if len({own.last_result_round for own in director.event.sections}) > 1 or not outcomes(sections):
        return  # A bye waits for its own section's round to begin, and one list cannot say so.
    if director.kind == "knockout" and any(game.postponed for game in director.event.sections[0].games):
        return  # There a bye waits for the first game of a match, and not for any.
    # TRF has neither sections nor a knock-out's places, and so cannot annul games within a section.
    if len(sections) == 1 and director.kind != "knockout" and not extra:
        assert table(again, "place", "points") == table(sections, "place", "points"), story
    elif not extra and (all(place for _, place in table(sections, "place")) or director.kind == "knockout"):
        assert table(again, "points") == table(sections, "points"), story


def check_us_chess(director, whole, name):
    sections, story = whole["sections"], director.done
    games = Counter((*key[1:], result) for key, result in director.extra.items())
    if director.event.of_teams:
        for board in (board for _, game in games_in(sections) for board in game.get("boards", ())):
            if board["home"] and board["away"] and board["result"] in RATED:
                turn = 1 if board["home_colour"] == "white" else -1
                sides = [board["home"]["name"], board["away"]["name"]][::turn]
                games[*sides, "-".join(board["result"].split("-")[::turn])] += 1
    else:
        games += outcomes(sections)
    rated = Counter({(w.upper(), b.upper(), RATED[r]): n for (w, b, r), n in games.items() if r in RATED})
    if not rated or not outcomes(sections):
        return
    paths = tablegen.export(director.event, report="uschess", output=name).paths
    players = list(DBF(next(path for path in paths if path.name == "TDEXPORT.DBF")))
    assert rated_games(players) == rated, story
    if director.event.of_teams or any(
        own.rules.scale not in (None, (1, 0.5, 0)) for own in director.event.sections
    ):
        return
    begun = [
        (own, data)
        for own, data in zip(director.shown.sections, sections, strict=True)
        if any(game.result and game.result.written != "0-0" for game in own.games)
    ]
    for number, (own, data) in enumerate(begun, 1):
        if own.traits.eliminates or not all(line["place"] for line in data["standings"]):
            continue
        if any(
            row.outcomes and row.outcomes[0].share for row in own.byes if row.round > own.last_result_round
        ):
            continue  # The report ends with the last round that has a result.
        reported = Counter()
        for player in (each for each in players if each["D_SEC_NUM"] == str(number)):
            reported[player["D_NAME"]] += sum(LETTERS.get(cell[0], 0) for cell in cells(player))
        scored = Counter()
        for line in data["standings"]:
            player = next(each for each in own.players if each.number == line["number"])
            scored[player.name.upper()] += line["points"] - player.adjustment
        assert +reported == +scored, story


def check_views(director, whole):
    """What tablegen stored is what the formulas give, and results typed since reach the standings."""
    data = director.path.read_bytes() if director.path else workbook.create(director.event)
    if not all(
        isinstance(e, edits.SetResult | edits.Postpone | edits.AddExtraGame)
        for e in director.typed_since_written
    ):
        return
    worked_out = in_ironcalc(data)
    first, is_paired = director.event.sections[0], all(player.number for player in director.event.players)
    # The formulas rightly ask for `pair` at a newcomer's bonus, and at a result outside the bracket.
    is_flagged = any(each.bonus and not each.number for each in director.event.players) or (
        first.traits.eliminates and stray_results(first, bracket(first))
    )
    if not (director.typed_since_written or is_flagged):
        unstored = {"Boards": None}  # Its hidden columns have no stored values.
        assert shown(worked_out) | unstored == shown(data) | unstored, director.done
    book = CalamineWorkbook.from_filelike(BytesIO(worked_out))
    found = []
    for title in (each for each in book.sheet_names if each.lower().endswith(("standings", "league table"))):
        head = {}
        for row in book.get_sheet_by_name(title, load_merged_cells=False).to_python():
            if "Place" in row:
                head = {heading: at for at, heading in enumerate(row)}
            elif (
                "Name" in head and (name := " ".join(str(row[head["Name"]]).split()[:2])) in director.entered
            ):
                points = row[head["Points"]] if "Points" in head else None
                found.append((name, points or 0))
    if is_paired and director.kind not in ("knockout", "scheveningen") and not director.event.of_teams:
        assert sorted(found) == table(whole["sections"], "points"), director.done


def check_paper(director):
    event = director.event
    for name, handout in HANDOUTS.items():
        if name != "kit" and all(handout.fits(section.traits) for section in event.sections):
            assert tablegen.handout(name, event, format=director.random.choice(["html"] * 6 + ["xlsx"]))
    assert tablegen.publish(event, output=director.folder / "site").paths[0].exists()


def play(director, rounds, happenings):
    chance = director.random.random
    for round in range(1, rounds + 1):
        steps = [*director.random.choices(director.happenings(), k=happenings), director.round_of_results]
        director.random.shuffle(steps)
        for happening in [director.own_pairings] * (director.kind == "manual") + steps:
            # When somebody left is worked out from the results that are there by the next `pair`.
            is_open = {edits.MoveSection, edits.ReEnter} & set(map(type, director.typed_since_written))
            if director.happen(happening):
                whole = check(director)
                if director.path and not is_open:  # Typing an edit and making it come to the same.
                    assert whole == json.loads(tablegen.export(director.expected).text), director.done
                    if happening == director.round_of_results and chance() < 0.2:
                        check_views(director, whole)
        if round < rounds and chance() < 0.85:
            director.pair()
            check(director)
    director.pair()
    if chance() < 0.2:
        check_paper(director)
    whole = check(director)
    if not director.path:
        again = workbook.read(workbook.create(director.event), "event.xlsx").event
        assert json.loads(tablegen.export(again).text) == whole, director.done
    if chance() < 0.2:
        check_views(director, whole)


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.parametrize("kind", EVENTS)
def test_in_a_workbook_no_result_is_lost_and_the_reports_agree(kind, seed, tmp_path):
    play(Director(kind, seed, tmp_path), rounds=2, happenings=2)


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.parametrize("kind", EVENTS)
def test_however_much_happens_no_result_is_lost_and_the_reports_agree(kind, seed, tmp_path):
    play(Director(kind, seed, tmp_path, in_memory=True), rounds=3, happenings=3)


def test_an_accelerated_player_who_is_typed_into_another_section_keeps_the_virtual_points(tmp_path):
    director = Director("sections", 501, tmp_path)
    play(director, rounds=2, happenings=2)
    assert "'accelerate': True" in str(director.done) and "MoveSection" in str(director.done)


@pytest.mark.parametrize("kind", ["clean", "white-always", "club"])
def test_a_small_swiss_is_refused_just_where_trying_every_pairing_finds_none(kind):
    verdicts = set()
    for seed in range(12):
        for section in rounds_to_pair(kind, 5 + seed % 3, 7, seed):
            round = section.last_result_round + 1
            try:
                is_paired = bool(pair(section))
            except tablegen.TablegenError:
                is_paired = False
            assert has_legal_round(section, round) == is_paired, (seed, round)
            verdicts.add(is_paired)
    assert verdicts == {True, False}
