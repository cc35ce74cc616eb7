"""How many pages the sheets take, and what they keep while they save them."""

from dataclasses import replace
from itertools import pairwise

import pytest

import tablegen
from tablegen.api.sources import File
from tablegen.event import Result, System
from tablegen.handouts import assembly
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Document, Figure, Sheet, Table
from tablegen.render.pages import fit
from tablegen.render.pages.fitted import characters
from tests.paper import event_of, pages_of, pdf_of, played, with_results

both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def pages(handout, event, paper="a4", **request):
    return fit(assembly.document(handout, [event], Request(**request)), paper)


def finished(event):
    results = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)
    return with_results(event, lambda game: results[game.white * game.black % 7 % 3])


def headings(tile):
    return [column.heading for column in tile.source.columns]


@both_papers
@pytest.mark.parametrize("count", range(3, 17))
def test_a_blank_chart_is_one_page_with_room_for_a_pen(count, paper):
    (page,) = pages("wallchart", tablegen.load(count), paper)
    ((chart, _, _),) = page.pieces
    assert chart.size >= 11 and min(chart.heights) >= 8
    assert chart.widths[1] >= 45 and min(chart.widths[2 : count + 2]) >= 10
    assert "Event ___" in page.sheet.event and "Date ___" in page.sheet.event


@both_papers
@pytest.mark.parametrize("by", ["", "place"])
@pytest.mark.parametrize(
    ("count", "double"), [(14, False), (16, False), (17, False), (24, False), (8, True), (15, True)]
)
def test_a_finished_chart_is_one_page(count, double, by, paper):
    (page,) = pages("wallchart", finished(event_of(count, double=double)), paper, by=by)
    ((chart, _, _),) = page.pieces
    assert chart.size >= 9 and {"Points", "SB", "Place"} <= set(headings(chart))


@both_papers
def test_pairings_for_25_boards_are_one_page_with_scores_in_full_size(paper):
    (page,) = pages("pairings", played(event_of(51, System.SWISS, rounds=5), 1), paper)
    table = page.pieces[0].piece
    assert len(table.rows) == 25 and table.size >= 13
    score = table.rows[0][headings(table).index("Pts")]
    assert (score.lines, score.size) == (("1",), 0)


@both_papers
@pytest.mark.parametrize("count", [4, 7, 10, 15, 16, 17])
def test_seating_for_up_to_8_boards_is_one_row_and_names_its_round(count, paper):
    for event in (event_of(count), tablegen.load(count)):
        (page,) = pages("seating", event, paper)
        assert [each.caption for each in page.sheet.blocks if isinstance(each, Figure)] == [
            "Seats for round 1"
        ]


def test_the_stages_of_a_bracket_stand_side_by_side():
    (page,) = pages("bracket", event_of(16, System.KNOCKOUT))
    lefts = sorted({each.x for each in page.sheet.blocks[0].labels if each.text.startswith("Match")})
    assert len(lefts) == 4 and all(right - left > 62 for left, right in pairwise(lefts))


def test_a_corner_names_its_round_as_one():
    rows = pages("wallchart", event_of(4))[0].sheet.blocks[0].rows
    assert [cell.corner for cell in rows[0][3:6]] == ["○ R2", "● R3", "○ R1"]


@pytest.mark.parametrize("engine", ["typst", "weasyprint"])
def test_units_and_fractions_line_up(engine, request):
    from tablegen.render.pdf import draw

    if engine == "weasyprint":
        request.getfixturevalue("pango")
    rows = [[Cell(text, number=value)] for text, value in (("17½", 17.5), ("7", 7), ("7½", 7.5), ("½", 0.5))]
    document = Document("", [Sheet("Scores", [Table([Column("Points", 20)], rows)])])
    fitted = fit(document)
    (page,) = pages_of(draw("", fitted, characters(fitted), engine))
    for letter in "7½":
        lefts = [char["x0"] for char in page.chars if char["text"] == letter]
        assert len(lefts) == 3 and max(lefts) - min(lefts) < 0.3


def test_the_us_chart_has_id_club_and_unrated():
    event = event_of(6, System.SWISS)
    (section,) = event.sections
    last = section.players[-1]._replace(rating=None, member_id="01234567")
    event = replace(event, sections=(replace(section, players=(*section.players[:-1], last)),))
    _, name, id, club, *_ = pages("wallchart", event, style="us")[0].sheet.blocks[0].rows[-1]
    assert (name.below, id, club) == ("unr.", "01234567", "Brook")


def test_each_page_of_a_book_is_headed_by_its_size():
    document = assembly.document("wallchart", [tablegen.load(size) for size in (4, 20)], Request())
    first, *tiles = (page.extract_text() for page in pages_of(pdf_of(document)))
    assert "4 players: Wall chart" in first
    assert tiles and all("20 players: Wall chart" in each for each in tiles)


@pytest.mark.parametrize(("handout", "by"), [("players", ""), ("players", "name"), ("pack", "")])
def test_sections_share_one_check_in_list(handout, by):
    entries = b"Name,Section\nZoe Ash,Open\nBen Orr,Open\nAda Ray,Minor\nCy Fox,Minor\n"
    event = tablegen.load(File("entries.csv", entries), system="swiss", rounds=1)
    (door,) = (each.sheet for each in pages(handout, event, by=by) if "☐" in str(each.sheet.blocks))
    assert [row[:2] for row in door.blocks[0].rows] == [
        ["Ada Ray", "Minor"],
        ["Ben Orr", "Open"],
        ["Cy Fox", "Minor"],
        ["Zoe Ash", "Open"],
    ]


@both_papers
@pytest.mark.parametrize("rounds", [0, 4])
@pytest.mark.parametrize("count", [11, 13])
def test_a_chart_of_two_games_a_round_is_one_page(count, rounds, paper):
    (page,) = pages("wallchart", played(event_of(count, games=2), rounds), paper)
    assert len(page.pieces) == 1 and page.pieces[0].piece.size >= 9.5


def test_thirteen_players_of_two_games_a_round_have_boxes_of_8_mm_on_one_page():
    event = event_of([f"Player {letter}" for letter in "ABCDEFGHIJKLM"], games=2)
    (page,) = fit(assembly.document("wallchart", [event], Request()))
    assert min(page.pieces[0].piece.widths) >= 7.99
