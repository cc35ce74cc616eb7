"""Events under US Chess's rules, from an entry list through the workbook to the sheets."""

import json
from pathlib import Path
from random import Random

import pytest

import tablegen
from tablegen.edits import ChangeSetting, Enter, ReEnter, Reinstate, RequestBye
from tablegen.settings.swiss import ALTERNATION_LIMIT
from tests.typing_in import add_row, editing_lightly, opened_lightly, type_results

pytestmark = pytest.mark.usefixtures("undrawn_views")

BOOK = "club.xlsx"
EIGHT = {"Ann": 2000, "Ben": 1900, "Cy": 1800, "Di": 1700, "Ed": 1600, "Fay": 1500, "Gus": 1400, "Hal": 1300}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(ratings=EIGHT, columns=None, **options):
    columns = columns or {}
    rows = [
        [name, str(rating), *(own.get(name, "") for own in columns.values())]
        for name, rating in ratings.items()
    ]
    Path("list.csv").write_text("\n".join(map(",".join, [["Name", "Rating", *columns], *rows])))
    usual = {"system": "swiss", "rules": "uschess", "rounds": 3, "first_colour": "white"}
    return tablegen.new("list.csv", output=BOOK, **usual | options).notices


def favourite(row):
    return "1-0" if row["White"] < row["Black"] else "0-1"


def finish_round(result=favourite):
    with editing_lightly(BOOK) as book:
        type_results(book, result)


def pair(**options):
    return " ".join(tablegen.pair(BOOK, format="text", **options).notices)


def section(source=BOOK):
    return tablegen.load(source).sections[-1]


def games(round, source=BOOK):
    own = section(source)
    return [
        tuple(own.by_id[side].name for side in game.sides) for game in own.games_in(round) if game.leg == 1
    ]


def meetings(round):
    return {"-".join(sorted(game)) for game in games(round)}


def text(name, **options):
    return " ".join(tablegen.handout(name, BOOK, format="text", **options).decode().split())


def test_the_rules_bring_their_tiebreaks_and_chart():
    start()
    finish_round()
    exported = json.loads(tablegen.export(BOOK).text)["sections"][0]
    assert list(exported["standings"][0]["tiebreaks"]) == ["MM", "SOLK", "CUM", "OCUM"]
    assert text("wallchart") == text("wallchart", style="us") != text("wallchart", style="fide")
    assert "US Chess rules" in text("pairings")
    assert games(1) == [("Ann", "Ed"), ("Fay", "Ben"), ("Cy", "Gus"), ("Hal", "Di")]


def test_a_switch_is_explained_with_its_rule_and_cost_and_stays_within_the_limit():
    start()
    finish_round()
    pair()
    # Ann and Cy both had White, so the natural Ann v Cy gives one of them two.
    assert meetings(2) == {"Ann-Di", "Ben-Cy", "Ed-Hal", "Fay-Gus"}
    explained = text("pairings", explain=True)
    assert "(a transposition)" in explained
    assert "29E5b" in explained and "100 points" in explained and "not as the rules" not in explained

    tablegen.edit(BOOK, ChangeSetting("equalisation-limit", 0))
    assert "Boards 1 to 4 are not as the rules would pair them now" in text("pairings", explain=True)
    pair(redo=True)
    assert meetings(2) == {"Ann-Cy", "Ben-Di", "Ed-Gus", "Fay-Hal"}
    assert "Cy White, though due Black. Ann is due Black too" in text("pairings", explain=True)


def test_a_limit_needs_the_us_rules():
    with pytest.raises(tablegen.TablegenError, match="add --rules uschess"):
        start(rules="fide", alternation_limit=100)


@pytest.mark.parametrize("scale", ["1-0.5-0", "3-1-0"])
@pytest.mark.parametrize(
    ("column", "options", "meet"),
    [("School", {}, True), ("School", {"team_threshold": "never"}, False), ("Family", {}, False)],
)
def test_team_mates_meet_on_plus_two_and_siblings_do_not(column, options, meet, scale):
    start(columns={column: {"Ann": "Oak", "Ben": "Oak"}}, apart=column, scale=scale, **options)
    for _ in range(2):
        finish_round()
        notices = pair()
    assert ("Ann-Ben" in meetings(3)) == ("plus 2" in notices) == meet


@pytest.mark.parametrize("options", [{}, {"scale": "3-1-0"}, {"games": 2}])
def test_an_added_point_pairs_the_quarters_for_two_rounds(options):
    start(accelerate=True, equalisation_limit=0, **options)
    assert meetings(1) == {"Ann-Cy", "Ben-Di", "Ed-Gus", "Fay-Hal"}
    finish_round()
    pair()
    assert meetings(2) == {"Ann-Ben", "Cy-Ed", "Di-Fay", "Gus-Hal"}
    assert [list(each.rounds) for each in section().rules.virtual_points] == [[1, 2]]


def test_a_late_entry_takes_the_next_number_and_is_ranked_by_rating():
    start(dict(list(EIGHT.items())[:7]), equalisation_limit=0)
    finish_round()
    tablegen.edit(BOOK, Enter("Zoe", {"rating": 2200}))
    assert "Zoe enters as No. 8" in pair()
    assert meetings(2) == {"Ann-Cy", "Ben-Gus", "Ed-Zoe", "Di-Fay"}


def test_a_booked_half_point_bye_passes_the_full_one_on():
    start({**EIGHT, "Ida": 1200}, columns={"Byes": {"Ida": "3"}})
    assert [section().by_id[bye.player].name for bye in section().byes_in(1)] == ["Hal"]
    assert "(28L4): Ida" in text("pairings", explain=True)


def test_a_house_player_is_paired_by_rating_only_while_the_field_is_odd():
    start(dict(list(EIGHT.items())[:7]))
    tablegen.edit(BOOK, Enter("Max", {"rating": 1950, "house": "yes"}))
    pair(redo=True)
    assert meetings(1) == {"Ann-Di", "Ed-Max", "Ben-Fay", "Cy-Gus"}
    finish_round()
    tablegen.edit(BOOK, RequestBye("Gus", 2))
    pair()
    assert len(games(2)) == 3 and "Max" not in " ".join(meetings(2))


def test_two_meet_again_only_when_the_rounds_outlast_the_players():
    start(dict(list(EIGHT.items())[:4]))
    for _ in range(2):
        finish_round()
        pair()
    finish_round()
    assert "allowed with so few players" in pair(rounds=4)
    assert len(games(4)) == 2


def test_the_swiss_left_over_from_quads_follows_the_rules():
    start({**EIGHT, "Ida": 1200, "Jo": 1100}, system="quads", rounds=None, alternation_limit=50)
    assert (section().traits.rulebook, ALTERNATION_LIMIT.value_in(section().rules)) == ("uschess", 50)
    Path(BOOK).unlink()
    start(dict(list(EIGHT.items())[:3]), system="quads", rounds=None, alternation_limit=50)
    assert pair() == "Nothing to change."


def test_a_trf_file_is_paired_by_the_rules_that_it_names_or_that_are_asked_for():
    ratings = EIGHT | {"Di": 1450, "Ed": 1100, "Fay": 1090, "Gus": 1080, "Hal": 1070, "Ann": 2300}
    for rules, asked in ("fide", {}), ("fide", {"rules": "uschess"}), ("uschess", {}):
        Path(BOOK).unlink(missing_ok=True)
        start(ratings, rules=rules)
        finish_round(lambda row: "1-0" if row["White"] < row["Black"] else "0-1")
        tablegen.export(BOOK, output="in.trf")
        tablegen.pair(
            "in.trf", output="out.trf", equalisation_limit=50 if asked or rules != "fide" else None, **asked
        )
        # The Dutch system mends the top group's colours at any cost.
        assert ({"Ann", "Cy"} in map(set, games(2, "out.trf"))) == (bool(asked) or rules == "uschess")


def test_only_an_event_that_may_need_them_has_the_rows_for_the_report():
    for rules in ("fide", "uschess"):
        Path(BOOK).unlink(missing_ok=True)
        start(rules=rules)
        labels = {row[0].value for row in opened_lightly(Path(BOOK).read_bytes())["Event"].iter_rows()}
        assert ("Affiliate ID" in labels) == ("Limit to even colours" in labels) == (rules == "uschess")


@pytest.mark.parametrize("typed", [True, False])
def test_a_reentry_starts_afresh_and_never_meets_an_old_opponent(typed):
    start(dict(list(EIGHT.items())[:6]), columns={"School": {"Di": "Oak", "Ed": "Oak"}})
    finish_round()
    if typed:
        with editing_lightly(BOOK) as book:
            players = book["Players"]
            heading = next(row for row in players.iter_rows() if "Name" in [cell.value for cell in row])
            players.cell(heading[0].row, players.max_column + 1, "Re-entry of")
            add_row(book, "Players", {"Name": "Di", "Re-entry of": 4})
    else:
        tablegen.edit(BOOK, ReEnter("Di"))
    pair()
    old, new = (each for each in section().players if each.name == "Di")
    assert (old.withdrawn_after, new.number, new.rating, new.column("School")) == (1, 7, 1700, "Oak")
    finish_round(lambda row: "1-0" if row["White"] == 7 else "0-1" if row["Black"] == 7 else favourite(row))
    pair()
    assert "Ann-Di" not in meetings(2) | meetings(3)
    exported = json.loads(tablegen.export(BOOK, team_by="School").text)["sections"][0]
    assert {row["number"]: row["points"] for row in exported["standings"]}[7] == 1.5
    assert sorted(exported["team_standings"][0]["players"]) == [5, 7]
    assert [row["number"] for row in exported["standings"] if not row["place"]] == [4]
    assert "re-entry" in text("wallchart") and "re-entry" in text("standings")
    tablegen.export(BOOK, output="club.trf")
    assert section("club.trf").players[-1].reentry_of == 4
    with pytest.raises(tablegen.TablegenError, match="stays withdrawn"):
        tablegen.edit(BOOK, Reinstate(old.id))


def test_a_reentry_carries_on_the_better_score_with_its_colours():
    start(rounds=4)
    finish_round()  # Ann wins with White.
    told = " ".join(tablegen.edit(BOOK, ReEnter("Ann")).notices)
    assert "better score of 1 point" in told and "two players" not in told
    pair()
    (white,) = (white for white, black in games(2) if black == "Ann")
    assert white in ("Ben", "Cy", "Di")  # The other winners.
    finish_round(lambda row: "0-1")
    rows = {row["number"]: row for row in json.loads(tablegen.export(BOOK).text)["sections"][0]["standings"]}
    assert (rows[9]["points"], rows[1]["points"], rows[1]["place"]) == (2, 1, None)
    assert "½ carried over" in text("wallchart") and "½ bye / 1 " in text("wallchart")
    tablegen.edit(BOOK, ReEnter(9))
    pair()
    assert section().players[-1].bonus == 1 and "Ann" in dict(games(3))


def test_a_reentry_that_would_lose_points_or_has_nothing_to_give_up_is_questioned():
    start(latest_score=True)
    with pytest.raises(tablegen.TablegenError, match="after a round has been played"):
        tablegen.edit(BOOK, ReEnter("Ann"))
    finish_round()
    with pytest.raises(tablegen.TablegenError, match="has 1 point, and would start again with ½"):
        tablegen.edit(BOOK, ReEnter("Ann"))


@pytest.mark.parametrize("options", [{}, {"games": 2}, {"accelerate": True, "bye_for_colour": True}])
def test_the_explanation_of_every_round_finds_the_boards_that_were_paired(options):
    chance = Random(3)
    ratings = {f"Kid {letter}{letter.lower()}": chance.randint(400, 1400) for letter in "ABCDEFGHIJKLMNO"}
    start(
        ratings,
        {"School": {name: chance.choice("XXYZ") * 3 for name in ratings}},
        apart="School",
        rounds=4,
        **options,
    )
    for _ in range(3):
        finish_round(lambda row: chance.choice(["1-0", "0-1", "½-½", "1-0", "0-1", "+/-"]))
        pair()
    event = tablegen.load(BOOK)
    for round in range(1, 5):
        words = tablegen.handout("pairings", event, format="text", explain=True, round=round).decode()
        assert "28L2" in words and "not as the rules" not in " ".join(words.split())
