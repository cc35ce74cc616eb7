"""The tests read the drawings as a player would: discs, their fill, the boards beside them and the arrows."""

import re
from math import dist

import pytest

import tablegen
from tablegen.event import BoardOrder, Event, System
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import seating
from tablegen.layout.document import Cell, Document, Figure
from tablegen.render.pages import fit
from tablegen.render.pages.figures import fitted_labels
from tests.paper import event_of, pdf_of
from tests.pdf_text import text_pages
from tests.robin import TABLES, joined, paired, played, started, withdrawn


def sheet_of(section, **request):
    (sheet,) = seating.sheets(Event("", (section,)), section, Request(**request))
    return sheet


def drawings(sheet):
    """The rounds that each drawing covers, and its figures."""
    found = []
    for figure in (block for block in sheet.blocks if isinstance(block, Figure)):
        if not found or (figure.caption and "continued" not in figure.caption):
            found.append((re.search(r"[Rr]ounds? (\d+)(?: to (\d+))?", figure.caption), []))
        found[-1][1].append(figure)
    return found


def figures_in(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


def read(figure):
    """Seats as {place: [number, fill]}, boards as {number: two places}, and arrows as {from: to}."""
    numbers = {(round(each.x), round(each.y)): each.text for each in figure.labels if each.text.isdigit()}
    seats = {}
    for shape in (shape for shape in figure.shapes if "A" in shape.path):
        left, y, radius = figures_in(shape.path)[:3]
        seats[left + radius, y] = [
            int(numbers[min(numbers, key=lambda at: dist(at, (left + radius, y)))]),
            shape.fill,
        ]
    boards = {}
    for word, number in zip(figure.labels, figure.labels[1:], strict=False):
        if word.text == "Board":
            boards[int(number.text)] = sorted(seats, key=lambda at: dist(at, (word.x, number.y)))[:2]
    arrows = {}
    for shaft, head in zip(figure.shapes, figure.shapes[1:], strict=False):
        if head.fill == 0 and not head.stroke:
            ends = [tuple(figures_in(shape.path)[:2]) for shape in (shaft, head)]
            start, tip = (next((at for at in seats if dist(at, end) < 9), None) for end in ends)
            arrows[start or ("edge", ends[0][0] > 0)] = tip or ("edge", ends[1][0] > 0)
    return seats, boards, arrows


def follow(figures, rounds):
    """The games of so many rounds, by doing what the sheet says."""
    people, fills, boards, moves = {}, {}, {}, {}
    for at, figure in enumerate(figures):
        seats, its_boards, arrows = read(figure)
        people |= {(at, place): seat[0] for place, seat in seats.items()}
        fills |= {(at, place): seat[1] for place, seat in seats.items()}
        boards |= {number: [(at, place) for place in places] for number, places in its_boards.items()}
        moves |= {(at, start): (at, tip) for start, tip in arrows.items()}
    for place in people:
        at, tip = moves.get(place, place)
        if tip[0] == "edge":
            moves[place] = moves[at + (1 if tip[1] else -1), ("edge", not tip[1])]
    for _ in range(rounds):
        yield {
            (number, *(people[place] for place in sorted(places, key=fills.get, reverse=True)))
            for number, places in boards.items()
        }
        people = {moves.get(place, place): number for place, number in people.items()}
        for places in boards.values():
            if any(place not in moves for place in places):
                fills |= {place: 1 - fills[place] for place in places}


def check(section, first=1, gone=None):
    covered = []
    for caption, figures in drawings(sheet_of(section, round=first)):
        start = int(caption[1])
        stop = len(section.rounds) if caption.string.startswith("Seats") else int(caption[2] or start)
        for number, seen in enumerate(follow(figures, stop - start + 1), start):
            games = {
                (game.board, section.by_id[game.white].number, section.by_id[game.black].number)
                for game in section.rounds[number - 1]
                if game.black
            }
            assert {game for game in seen if gone not in game[1:]} == games
            covered.append(number)
    assert covered == list(range(first, len(section.rounds) + 1))


def captions(section, **request):
    return [caption[0] if caption else "" for caption, _ in drawings(sheet_of(section, **request))]


@pytest.mark.parametrize("system", TABLES)
@pytest.mark.parametrize("players", [*range(2, 17), 23, 24, 60])
def test_moving_as_the_diagram_says_gives_the_table(system, players):
    check(started(players, system))


@pytest.mark.parametrize("system", TABLES)
@pytest.mark.parametrize("order", BoardOrder)
@pytest.mark.parametrize("players", [6, 9, 14])
def test_so_it_does_for_doubles_reversed_colours_and_every_board_order(system, order, players):
    check(started(players, system, order=order, double=True, reverse_colours=True))


@pytest.mark.parametrize("rounds", [1, 3])
def test_so_it_does_after_a_late_entry(rounds):
    check(paired(joined(played(started(8), *range(1, rounds + 1)))), rounds + 1)


@pytest.mark.parametrize("players", [9, 10])
def test_a_withdrawal_leaves_an_empty_seat_in_the_rotation(players):
    section = paired(withdrawn(played(started(players), 1), 3, 1))
    check(section, 2, gone=3)
    assert captions(section) == ["round 1"]


def test_only_the_rounds_that_differ_are_drawn():
    assert captions(started(10)) == captions(started(10, System.PORTER)) == ["round 1"]
    assert captions(started(4, System.CRENSHAW)) == ["Round 1", "Round 2", "Round 3"]
    double = started(10, double=True)
    assert captions(double) == ["Rounds 1 to 7", "Round 8", "Round 9", "Rounds 10 to 18"]
    assert captions(played(double, *range(1, 9))) == ["Round 9", "Rounds 10 to 18"]


def test_the_cells_show_the_same_seats():
    ((_, (figure,)),) = drawings(sheet_of(started(10, System.PORTER)))
    rows = [[cell.text if isinstance(cell, Cell) else cell for cell in row] for row in figure.cells().rows]
    assert rows[1][3:7] == ["● 5 →", "○ 9 →", "● 4 →", "○ 8 →"]
    assert rows[2][:7] == ["● 10", "Board 1", "○ 1", "Board 2", "Board 3", "Board 4", "Board 5"]
    assert rows[3][3:7] == ["← ○ 6", "← ● 2", "← ○ 7", "← ● 3"]
    assert rows[4][3:7] == ["Fay", "Ben", "Gus", "Cy"]


@pytest.mark.parametrize("players", [3, 4, 10, 12, 13, 24, 200])
def test_nothing_is_drawn_outside_its_figure(players):
    for _, figures in drawings(sheet_of(started(players))):
        for figure in figures:
            for label in figure.labels:
                half = (label.width or 0) / 2
                assert half <= label.x <= figure.width - half and 0 < label.y < figure.height


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "pages"), [(10, 1), (24, 1), (100, 4)])
def test_the_pdf_has_every_name(paper, players, pages):
    section = started(players)
    printed = text_pages(pdf_of(Document("Seating", [sheet_of(section)]), paper))
    text = " ".join(page.extract_text() for page in printed)
    assert len(printed) == pages
    assert all(re.search(rf"\b{player.name}\b", text) for player in section.players)


@pytest.mark.parametrize("count", [4, 7, 10, 12])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_blank_sheet_is_one_page_with_a_name_box_for_everyone(count, paper):
    (page,) = fit(Document("", [sheet_of(tablegen.load(count).sections[0])]), paper)
    boxes = page.pieces[-1].piece
    assert min(boxes.widths[1::2]) >= 55 and min(boxes.heights) >= 9
    assert sorted(int(text) for row in boxes.source.rows for text in row if text) == list(range(1, count + 1))


@pytest.mark.parametrize(
    ("count", "expected"),
    [(6, ["Board 1", "1 – 6", "6 – 4", "2 – 6", "6 – 5", "3 – 6"]), (5, ["Free seat", *"14253"])],
)
def test_the_end_of_the_table_is_listed_as_in_the_fide_table(count, expected):
    assert sheet_of(event_of(count).sections[0]).blocks[-1].rows == [expected]


def test_a_long_name_at_the_free_seat_stays_legible():
    event = event_of(["Maximiliane Theodora von Hohenzollern-Sigmaringen", "Ben", "Cy", "Di", "Ed"])
    (sheet,) = seating.sheets(event, event.sections[0], Request())
    (figure,) = (block for block in sheet.blocks if isinstance(block, Figure))
    (line,) = (label for label in fitted_labels(figure.labels) if "Maximiliane" in label.text)
    assert line.size >= 9
