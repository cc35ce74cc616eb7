"""Place cards, board numbers, scoresheets and certificates, read back from their PDFs."""

from dataclasses import replace
from datetime import date

import pytest

import tablegen
from tablegen import edits
from tablegen.event import Delay, Player, Result, RoundDates, System
from tablegen.event.teams import Team
from tests.excel import faults
from tests.paper import drawn_text, event_of, pages_of, played, with_results
from tests.pdf_text import text_pages

NAMES = ["Ann", "Ben", "Cy", "Dee"]


def texts(handout, source, **options):
    return [drawn_text(page) for page in text_pages(tablegen.handout(handout, source, **options))]


def finished(event):
    """The lower number always wins."""
    return with_results(
        event, lambda game: Result.WHITE_WINS if game.white < game.black else Result.BLACK_WINS
    )


@pytest.mark.parametrize("engine", ["typst", "weasyprint"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_place_card_has_its_name_upside_down_across_the_fold(engine, paper, request):
    if engine == "weasyprint":
        request.getfixturevalue("pango")
    (page,) = pages_of(tablegen.handout("place-cards", event_of(["Zed", "Ann"]), engine=engine, paper=paper))
    turned, upright = sorted(
        (each for each in page.chars if each["text"] == "Z"), key=lambda each: each["top"]
    )
    assert turned["matrix"][0] < 0 < upright["matrix"][0]
    assert turned["matrix"][4] + upright["matrix"][4] == pytest.approx(page.width, abs=1)
    assert turned["matrix"][5] + upright["matrix"][5] == pytest.approx(page.height * 3 / 2, abs=1)


def test_a_team_has_a_place_card_and_so_has_each_of_its_squad():
    event = event_of(["Rooks", "Kings"], teams=True)
    (section,) = event.sections
    rooks = Team.of(section.players[0], [Player(100_001, name="Ann", rating=1900, title="WFM")])
    event = replace(event, sections=(replace(section, players=(rooks, section.players[1])),))
    first, second = texts("place-cards", event)
    assert "Ann1900·RooksWFM" in first and "Kings" in second
    assert all("Rooks" in page and "Kings" in page for page in texts("scoresheets", event))


def test_a_scoresheet_has_the_home_teams_own_night():
    event = event_of(["Rooks", "Kings"], teams=True)
    (section,) = event.sections
    teams = tuple(team._replace(home_night="Thursday") for team in section.players)
    event = replace(event, sections=(replace(section, players=teams),), dates=RoundDates(date(2027, 1, 4)))
    assert all("Thu7Jan2027" in page for page in texts("scoresheets", event))
    assert "7Jan2027" in texts("certificates", event)[0]


def test_the_scoresheets_of_one_section_name_a_guest_from_another(tmp_path):
    squads = {"One": ["Rooks,Ann", "Kings,Ben"], "Two": ["Pawns,Cy", "Knights,Dee"]}
    rows = [f"{name},{each}{end}" for name, own in squads.items() for each in own for end in ("", " Junior")]
    (tmp_path / "list.csv").write_text("\n".join(["Section,Team,Name", *rows]))
    event = tablegen.load(tmp_path / "list.csv", teams=True, boards=2)
    event = edits.apply(event, [edits.SetLineUp(1, "Rooks", ["Ann", "Dee Junior"])]).after
    assert "DeeJunior" in texts("scoresheets", event, section="One")[1]


def test_a_slip_has_the_day_to_which_its_game_was_postponed():
    event = event_of(["Ann", "Ben"])
    (section,) = event.sections
    game = section.games[0]._replace(delay=Delay.POSTPONED, new_date=date(2027, 1, 14))
    event = replace(event, sections=(replace(section, games=(game,)),), dates=RoundDates(date(2027, 1, 4)))
    assert "Thu14Jan2027" in texts("slips", event)[0]


@pytest.mark.parametrize(
    ("source", "boards"),
    [
        (1, [1]),
        (5, [1, 2, 3, 4, 5]),
        ("299-301", [299, 300, 301]),
        (event_of(7, first_board=11), [11, 12, 13]),
    ],
)
def test_board_numbers_are_those_of_the_event_or_of_the_count(source, boards):
    found = "".join(texts("board-numbers", source)).replace("MillbrookOpen", "").split("Board")[1:]
    assert sorted(map(int, found)) == [board for board in boards for _ in range(2)]


@pytest.mark.parametrize("count", ["0", "2001", "9-3"])
def test_a_count_that_cannot_be_printed_is_refused(count):
    with pytest.raises(tablegen.TablegenError, match="from 1 to 2,000"):
        tablegen.handout("certificates", count)


def test_scoresheets_are_for_the_next_round_with_one_for_each_player():
    # Berger's round 2 for four is 4-3 and 1-2.
    pages = texts("scoresheets", played(event_of(NAMES), 1))
    assert [page.count("Round2") for page in pages] == [2, 2]
    assert pages[0].count("WhiteDee") == pages[0].count("BlackCy") == pages[1].count("WhiteAnn") == 2
    assert "".join(map(str, range(41, 61))) in pages[0]


def test_two_games_a_round_have_a_scoresheet_each_with_the_colours_reversed():
    first, second = texts("scoresheets", event_of(NAMES[:2], games=2))
    assert "Game1WhiteAnn" in first and "Game2WhiteBen" in second


def test_blank_scoresheets_name_nobody():
    assert len(texts("scoresheets", 5)) == 3
    (page,) = texts("scoresheets", event_of(NAMES), blank=True)
    assert "MillbrookOpen" in page and "Ann" not in page


def test_certificates_follow_the_prize_list(tmp_path):
    (tmp_path / "prizes.csv").write_text(
        "Prize,Amount,Who\nChampion,$50,\nJunior,,U2190\nBest game,,special\n"
    )
    champion, junior, special = texts(
        "certificates", finished(event_of(NAMES)), prizes=tmp_path / "prizes.csv"
    )
    assert "AnnChampion3points" in champion and "$" not in champion
    assert "CyJunior1point" in junior and "awardedtoBestgame" in special


def test_without_prizes_the_first_three_get_certificates_and_a_knock_out_has_two_thirds():
    assert [page.split("awardedto")[1][:11] for page in texts("certificates", finished(event_of(NAMES)))] == [
        "Ann1stplace",
        "Ben2ndplace",
        "Cy3rdplace1",
    ]
    assert (
        sum(
            "3rdplace(shared)" in each
            for each in texts("certificates", played(event_of(4, System.KNOCKOUT), 2))
        )
        == 2
    )


def test_no_certificate_names_a_winner_while_games_are_left(tmp_path):
    done = tablegen.write("certificates", played(event_of(NAMES), 2), output=tmp_path)
    assert not any(
        name in drawn_text(page) for page in text_pages(done.paths[0].read_bytes()) for name in NAMES
    )
    assert any("not finished" in notice for notice in done.notices)


@pytest.mark.parametrize("handout", ["place-cards", "scoresheets", "certificates"])
def test_a_spreadsheet_and_a_terminal_get_plain_cards(handout):
    event = finished(event_of(["=Smith", "Ben"]))
    assert not list(faults(tablegen.handout(handout, event, format="xlsx")))
    assert b"=Smith" in tablegen.handout(handout, event, format="text")
