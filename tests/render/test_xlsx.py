from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegen.event import System
from tablegen.handouts import assembly
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Document, Figure, Panels, Role, Sheet, Table, Text
from tablegen.render import xlsx
from tablegen.render.pages import fit
from tablegen.render.pages.lines import wrap
from tablegen.render.xlsx.whole_tables import WIDEST_FONT
from tests.excel import faults
from tests.files.workbook.events import started
from tests.office import convert
from tests.pdf_text import text_pages
from tests.scoring.events import event_of, round_robin
from tests.spreadsheets import opened, row_of, shown

AWKWARD = ["=Smith", "<b>Ann</b>", "#1 *Team*", "{{ x }}", "Nan", "007", "#N/A", "+1", "1/2", "Пётр & Łucja"]


def document(*blocks, **details):
    return Document("Test", [Sheet("List", blocks, **details)])


def names(texts):
    return Table(
        [Column("No.", 10, Role.KEY), Column("Name", 50, Role.NAME)], [["1", each] for each in texts]
    )


def first_tab(made, paper="a4"):
    return opened(xlsx.render(made, paper)).worksheets[0]


def chart(players):
    return assembly.document("wallchart", [event_of(round_robin(players))], Request(live=True))


def part(data, name):
    return ZipFile(BytesIO(data)).read(name).decode()


def test_names_stay_text_and_numbers_are_numbers():
    rows = list(first_tab(document(names(AWKWARD))).iter_rows(min_row=4))
    assert [(name.value, name.data_type) for _, name in rows] == [(text, "s") for text in AWKWARD]
    assert {number.value for number, _ in rows} == {1}


def test_a_stored_value_is_text_too_and_control_characters_do_no_harm():
    rows = [[Cell(text, formula='"x"')] for text in (*AWKWARD, "a\x0bb")] + [["c\x00d"]]
    data = xlsx.render(document(Table([Column("Name", 50, Role.NAME)], rows)))
    assert [row[0] for row in shown(data)["List"][2:]] == [*AWKWARD, "a b", "c d"]


@settings(max_examples=10)
@given(
    st.lists(
        st.text(st.characters(codec="utf-8", exclude_characters="\r\ufffe\uffff"), max_size=8), max_size=3
    )
)
def test_a_handout_has_the_cells_that_openpyxl_would_write(texts):
    texts = [text for text in texts if xlsx.storable(text).strip()]  # openpyxl drops a lone space.
    sheets = [*chart(3).sheets, *document(names([*texts, " a & b "])).sheets]
    book = xlsx.new_book()
    book.remove(book.active)
    theirs = xlsx.save(book, xlsx.add_sheets(book, sheets))
    ours = xlsx.render(Document("", sheets))

    def contents(data):
        return {
            tab.title: (
                tab.dimensions,
                {row: each.height for row, each in tab.row_dimensions.items() if each.height},
                [(c.value, c.data_type, c.font.sz, c.fill.fgColor.rgb) for row in tab.rows for c in row],
            )
            for tab in opened(data)
        }

    assert contents(ours) == contents(theirs)
    assert shown(ours) == shown(theirs)


def test_references_become_addresses():
    forms = ["{a}", "{a..b}", "{a:}", "{a..b:}", "{b@1}", "{far.x}", "{far.x:}", "{games.white:}", "{1,2}"]
    columns = [Column("A", 20, key="a"), Column("B", 20, key="b"), Column("C", 20)]
    near = Table(columns, [["", "", Cell(formula=form)] for form in forms])
    far = Table([Column("X", 20, key="x")], [["1"]] * 9, key="far")
    book = openpyxl.Workbook()
    sheets = [Sheet("Near", [near]), Sheet("Ann's working", [far], hidden=True)]
    xlsx.add_sheets(book, sheets, "a4", {"games.white": ("Games", 3)})
    assert [row[2].value for row in book["Near"].iter_rows(min_row=4)] == [
        "=$A4",
        "=$A5:$B5",
        "=$A$4:$A$12",
        "=$A$4:$B$12",
        "=$B$5",
        "='Ann''s working'!$A7",
        "='Ann''s working'!$A$2:$A$10",
        "='Games'!$C:$C",
        "={1,2}",
    ]
    assert book["Ann's working"].sheet_state == "hidden"


def test_small_print_has_its_own_rows_which_references_step_over():
    columns = [Column("Box", 20, Role.ENTRY, key="box"), Column("Copy", 20, formula="{box}")]
    rows = [[Cell("½", corner="○ 1", below="late"), "½"], [Cell("0", corner="● 2"), "0"]]
    tab = first_tab(document(Table(columns, rows, row_height=12)))
    assert [cell.value for cell in tab["A"][3:8]] == ["○ 1", "½", "late", "● 2", "0"]
    assert (tab["B5"].value, tab["B8"].value) == ("=$A5", "=$A8")


def test_a_callers_own_formulas_get_stored_values():
    book = openpyxl.Workbook()
    book.active.append(["=1+1.5", '="a"&"<"', "=2+2"])
    data = xlsx.save(book, {"Sheet": {"A1": 2.5, "B1": "a<"}})
    values = openpyxl.load_workbook(BytesIO(data), data_only=True).active
    assert [cell.value for cell in values[1]] == [2.5, "a<", None]


def test_spans_and_shared_headings_are_merged():
    columns = [Column("Both", 20), Column(None, 20), Column("Third", 20)]
    tab = first_tab(document(Table(columns, [[Cell("Band", Role.BAND, span=3)], ["a", "b", "c"]])))
    assert {str(each) for each in tab.merged_cells.ranges} == {"A3:B3", "A4:C4"}


def test_cards_stand_side_by_side_between_cut_marks():
    cards = Panels([[Text(name, bold=True), names([name * 2])] for name in "ABC"], 80, 60, cut=True)
    data = xlsx.render(document(cards))
    rows = shown(data)["List"]
    assert ["A", "B"] in rows and [1, "AA", 1, "BB"] in rows and [1, "CC"] in rows
    assert opened(data).active["A3"].border.top.style == "dashed"


def test_a_drawing_has_lines_only_round_its_boxes():
    cells = Table([Column("", 30), Column("", 30)], [[Cell("Board 1", Role.KEY), "→"]])
    tab = first_tab(document(Figure(100, 50, [], [], "A table", lambda: cells)))
    assert tab["A3"].border.bottom.style == "thin"
    assert tab["B3"].value == "→" and tab["B3"].border.bottom.style is None


@given(
    st.lists(
        st.sampled_from(["History", "a/b", "'", "", "x" * 40, "X" * 40, "😀" * 20]) | st.text(max_size=40)
    )
)
def test_tab_names_are_legal_and_distinct(titles):
    book = openpyxl.Workbook()
    stored = xlsx.add_sheets(book, [Sheet(title, [], hidden=True) for title in titles])
    assert len({name.casefold() for name in stored} - {"history", "sheet"}) == len(titles)
    for name in stored:
        assert 0 < len(name.encode("utf-16-le")) <= 62
        assert not set(name) & set("\\/?*[]:") and "'" not in (name[0], name[-1])


@pytest.mark.parametrize(("paper", "code"), [("a4", 9), ("letter", 1), ("a3", 8), ("tabloid", 3)])
def test_a_long_wide_chart_breaks_where_its_pages_do(paper, code):
    made = chart(40)
    tiles = [page.pieces[-1].piece for page in fit(made._replace(sheets=[without_notice(made)]), paper)]
    tab = first_tab(made, paper)
    assert tab.page_setup.paperSize == code
    tops = [tab.cell(each.id + 2, 1).value for each in tab.row_breaks.brk]
    assert [1, *tops] == sorted({tile.row_range.start + 1 for tile in tiles})
    assert [2, *(each.id for each in tab.col_breaks.brk)] == sorted({t.column_indexes[2] for t in tiles})
    assert (tab.print_title_rows, tab.print_title_cols, tab.freeze_panes) == ("$4:$4", "$A:$B", "C5")
    assert tab.print_area.startswith("'Wall chart'!$A$4:")


def without_notice(made):
    return made.sheets[0]._replace(blocks=made.sheets[0].blocks[1:])


def test_each_long_table_has_a_tab_so_that_its_own_headings_repeat():
    book = opened(xlsx.render(document(names(["Ann"] * 60), names(["Ben"] * 60))))
    assert [(tab.title, tab["B4"].value, tab.print_title_rows) for tab in book] == [
        ("List", "Ann", "$3:$3"),
        ("List (2)", "Ben", "$3:$3"),
    ]


def test_a_caption_of_a_wide_table_starts_after_the_columns_that_every_tile_repeats():
    columns = [Column("No.", 10, repeat=True), *(Column(str(at), 20) for at in range(20))]
    tab = first_tab(document(Table(columns, [["1"] * 21], "Your opponents")))
    assert (tab["A3"].value, tab["B3"].value) == (None, "Your opponents")


def test_a_long_heading_and_key_stay_within_what_excel_opens():
    made = document(
        names(["Ann"]), event="&" * 200, details=["d" * 90] * 3, key="Key. " * 80, status="s" * 99
    )
    data = xlsx.render(made)
    xml = part(data, "xl/worksheets/sheet1.xml").replace("&amp;", "&")
    for tag in ("oddHeader", "oddFooter"):
        assert 0 < len(xml.split(f"<{tag}>")[1].split(f"</{tag}>")[0]) <= 255
    assert row_of(shown(data)["List"], "Key. " * 80)


def test_libreoffice_prints_the_pages_that_the_pdf_has(soffice, tmp_path):
    event = event_of(round_robin(24))
    made = {
        "chart": chart(24),
        "pack": assembly.document("pack", [event_of(round_robin(6))], Request(live=True)),
        "cards": assembly.document("cards", [event], Request()),
        "heading": document(names(AWKWARD), event="2027 B&R &P Open", key="Ann & Ben"),
    }
    for name, each in made.items():
        (tmp_path / f"{name}.xlsx").write_bytes(xlsx.render(each))
    printed = {}
    for path in convert(soffice, [tmp_path / f"{name}.xlsx" for name in made], "pdf", tmp_path):
        printed[path.stem] = [page.extract_text() for page in text_pages(path.read_bytes())]
    for name, each in made.items():
        sheets = [
            s._replace(blocks=[b for b in s.blocks if getattr(b, "key", "") != "notice"]) for s in each.sheets
        ]
        assert len(printed[name]) == len(fit(each._replace(sheets=sheets))), name
    assert all("Player 24" in page and "Wall chart" in page for page in printed["chart"])
    (page,) = printed["heading"]
    assert all(text in page for text in ("2027 B&R &P Open", "Ann & Ben", "Page 1 of 1", *AWKWARD))
    assert "_x000a_" not in page


def test_the_same_document_gives_the_same_file():
    first, second = xlsx.render(chart(4)), xlsx.render(chart(4))
    assert first == second


@pytest.mark.parametrize(
    ("handout", "rules"),
    [
        *((each, {}) for each in ("table", "seating", "wallchart", "pairings", "cards", "slips", "players")),
        ("wallchart", {"teams": True, "boards": 4, "double": True}),
        ("pack", {"system": System.QUADS}),
        ("pack", {"system": System.SWISS, "rounds": 3}),
        ("pack", {"system": System.KNOCKOUT}),
        ("pack", {"system": System.SCHEVENINGEN}),
    ],
)
def test_excel_finds_nothing_to_repair_in_a_handout(handout, rules):
    made = assembly.document(handout, [started(6, **rules)], Request(live=True))
    assert faults(xlsx.render(made)) == []


def test_a_heading_of_characters_that_excel_counts_twice_is_shortened_enough():
    made = document(names(["Ann"]), event="🏆" * 110, details=["🏆" * 60], status="🏆" * 120)
    assert faults(xlsx.render(made)) == []


def test_more_pages_than_a_tab_has_breaks_for_go_on_to_another_tab():
    cards = [[Text(f"Card {number}")] for number in range(1100)]
    data = xlsx.render(document(Panels(cards, 180, 200, cut=True)))
    assert faults(data) == []
    tabs = shown(data)
    assert len(tabs) == 2
    assert [row[0] for rows in tabs.values() for row in rows[1:]] == [card[0].text for card in cards]


def test_scores_typed_as_text_get_no_warning_corner():
    assert 'numberStoredAsText="1"' in part(xlsx.render(chart(4)), "xl/worksheets/sheet1.xml")


def test_a_wrapped_name_keeps_its_height_beside_rows_for_small_print():
    name = "Dagny Dvořáček von Hohenstein-Wittelsbach Oberammergau"
    table = Table([Column("", 35, Role.NAME, grow=0)], [[name], [Cell("Ann", below="1800")]], stretch=1)
    made = document(table)
    (fitted,) = fit(made)[0].pieces[0].piece.rows[0]
    tab = opened(xlsx.render(made)).active
    (cell,) = (cell for row in tab.iter_rows() for cell in row if cell.value == name)
    assert len(fitted.lines) == 4
    assert tab.row_dimensions[cell.row].height >= 4 * 1.15 * cell.font.size


def test_a_wrapped_name_fits_its_row_even_in_the_widest_font():
    name = "Mmmmmmmmm Mmmmmmmm Mmmmmmmm Mmmmmmmm"  # Two lines on paper, which a wider font makes four.
    table = Table([Column("Name", 34, Role.NAME, grow=0)], [[name]], stretch=1)
    tab = first_tab(document(table))
    (cell,) = tab[4]
    lines = wrap(name, 34 / WIDEST_FONT, cell.font.size)
    assert cell.alignment.wrap_text and len(lines) * cell.font.size <= tab.row_dimensions[4].height


@pytest.mark.parametrize(("height", "wraps"), [(12, [True] * 3), (5, [False, True, True])])
def test_a_row_that_wraps_holds_the_longest_name_that_may_move_into_it(height, wraps):
    names = ("Ann", "Maximiliana Wolkenstein-Rodenegg", "Maximiliana Wolkenstein-Rodenegg y Fernández")
    rows = [[Cell(name, formula='"x"')] for name in names]
    table = Table([Column("Name", 42, Role.NAME, grow=0, moves=True)], rows, row_height=height, stretch=1)
    cells = [cell for (cell,) in first_tab(document(table)).iter_rows(min_row=4)]
    assert [bool(each.alignment.wrap_text) for each in cells] == wraps
    assert len({each.font.size for each in cells if each.alignment.wrap_text}) == 1
