from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegen.layout.document import Cell, Column, Document, Panels, Role, Sheet, Table, Text
from tablegen.render.pages import fit
from tablegen.render.pages.even_parts import even_parts
from tablegen.render.pages.fitted import FittedPanels, FittedTable, FittedText
from tablegen.render.pages.lines import squeeze, width_of
from tablegen.render.styles import PAPERS


def pieces(pages, kind):
    return [placed.piece for page in pages for placed in page.pieces if isinstance(placed.piece, kind)]


def chart(rows, columns, width=12, height=9):
    heads = [
        Column("No.", 10, repeat=True),
        *(Column(f"c{at}", width, label=str(at)) for at in range(columns)),
    ]
    body = [[str(row), *(f"{row}.{at}" for at in range(columns))] for row in range(rows)]
    return Table(heads, body, size=7, row_height=height, across="Columns", down="Rows")


@given(st.integers(1, 300), st.integers(1, 40))
def test_equal_items_make_the_fewest_parts_within_one_of_each_other(count, room):
    parts = even_parts([1] * count, room)
    assert [at for part in parts for at in part] == list(range(count))
    assert len(parts) == -(-count // room)
    assert max(map(len, parts)) - min(map(len, parts)) <= 1


@given(st.lists(st.integers(1, 20), min_size=1, max_size=60), st.integers(20, 100), st.integers(20, 100))
def test_no_part_is_larger_than_its_room(sizes, room, first_room):
    first_room = min(room, first_room)
    first, *rest = even_parts(sizes, room, first_room)
    assert sum(sizes[at] for at in first) <= first_room
    assert all(sum(sizes[at] for at in part) <= room for part in rest)


@given(
    st.lists(
        st.tuples(st.integers(1, 70), st.integers(1, 40), st.integers(10, 40), st.integers(5, 20)), max_size=3
    ),
    st.sampled_from(sorted(PAPERS)),
    st.sampled_from([True, False, None]),
)
def test_every_cell_is_on_one_page_and_every_page_holds_what_it_is_given(shapes, paper, landscape):
    tables = [chart(*shape) for shape in shapes]
    blocks = [
        block for table in tables for block in (Text("Heading", bold=True), table, Text("A note. " * 30))
    ]
    pages = fit(Document("", [Sheet("Chart", blocks, landscape=landscape, zoom=1.5)]), paper)
    tiles = pieces(pages, FittedTable)
    printed = Counter(cell.lines[0] for tile in tiles for row in tile.rows for cell in row[1:])
    assert printed == Counter(cell for table in tables for row in table.rows for cell in row[1:])
    for page in pages:
        assert all(top + piece.height <= page.frame.body_height + 0.05 for piece, top, _ in page.pieces)
        assert all(sum(tile.widths) <= page.frame.body_width + 0.05 for tile in pieces([page], FittedTable))
    for tile in tiles:
        assert tile.head[0].lines == ("No.",)
        assert all(row[1].lines[0].startswith(f"{row[0].lines[0]}.") for row in tile.rows)


def test_each_tile_says_what_it_covers():
    pages = fit(Document("", [Sheet("Chart", [chart(40, 20)])]))
    assert [text.lines[0] for text in pieces(pages, FittedText)] == [
        "Rows 0–19 · Columns 0–9",
        "Rows 0–19 · Columns 10–19",
        "Rows 20–39 · Columns 0–9",
        "Rows 20–39 · Columns 10–19",
    ]


@pytest.mark.parametrize("rows", range(20, 31))
def test_a_note_is_never_alone_on_a_page_and_a_band_never_ends_one(rows):
    body = [[Cell("Band", Role.BAND, span=2)] if at % 3 == 0 else ["1", "2"] for at in range(rows)]
    table = Table([Column("A", 20), Column("B", 20)], [*body, ["1", "2"]], row_height=9)
    pages = fit(Document("", [Sheet("List", [table, Text("Bye: Ann")])]))
    assert all(isinstance(page.pieces[0].piece, FittedTable) for page in pages)
    assert all(tile.rows[-1][0].role is not Role.BAND for tile in pieces(pages, FittedTable))


@given(st.text("abcdefgÉŁWM -", min_size=1, max_size=120), st.integers(20, 80))
def test_a_name_keeps_every_letter_and_stays_in_its_box(name, width):
    lines, size = squeeze(name, width, 14)
    assert "".join(lines).replace(" ", "") == name.replace(" ", "")
    assert all(width_of(line, size) <= width + 0.01 for line in lines)
    assert size >= 14 * 0.69


def test_a_card_too_tall_for_the_page_is_made_smaller_rather_than_cut():
    card = [Table([Column("", 50, Role.NAME)], [[f"Opponent {at}"] for at in range(60)])]
    (page,) = fit(Document("", [Sheet("Cards", [Panels([card], 90, cut=True)])]))
    (row,) = pieces([page], FittedPanels)
    assert row.panels[0][0].piece.height <= page.frame.body_height
    assert len(row.panels[0][0].piece.rows) == 60


def test_spare_room_evens_out_the_rows_and_leaves_a_band_alone():
    rows = [[Cell("Band", Role.BAND)], ["one"], ["two\nlines"], ["one"]]
    table = Table([Column("", 50, Role.TEXT)], rows, row_height=6, stretch=2)
    (fitted,) = pieces(fit(Document("", [Sheet("", [table])])), FittedTable)
    assert fitted.heights == [6, 12, 12, 12]


@pytest.mark.parametrize(("rows", "turned"), [(4, True), (16, False)])
def test_a_single_page_is_turned_if_that_gives_larger_type(rows, turned):
    (page,) = fit(Document("", [Sheet("", [chart(rows, 14, height=8.5)], landscape=None, zoom=1.6)]))
    assert (page.frame.width > page.frame.height) is turned


def test_long_small_print_takes_a_second_line_rather_than_tiny_type():
    school = "1480 · St Bartholomew and All Angels Catholic Primary School"
    table = Table([Column("Name", 45, Role.NAME, grow=0)], [[Cell("Ann", below=school)]], size=11)
    ((cell,),) = pieces(fit(Document("", [Sheet("", [table])])), FittedTable)[0].rows
    assert (" ".join(cell.below), len(cell.below)) == (school, 2)
    assert cell.below_size >= 6


@pytest.mark.parametrize("texts", [("$1,200", "$25"), ("1.200,50 €", "143,75 €")])
def test_sums_of_cash_end_under_one_another(texts):
    rows = [[Cell(text, number=1, cash=True)] for text in texts]
    sheet = Sheet("Prizes", [Table([Column("Cash", 40, Role.TOTAL)], rows)])
    (table,) = pieces(fit(Document("", [sheet])), FittedTable)
    ends = [cell.nudge + width_of(cell.lines[0], table.size, True) / 2 for (cell,) in table.rows]
    assert ends[0] == pytest.approx(ends[1], abs=0.02)
