import os
import subprocess
import sys
from io import BytesIO

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

import tablegen
from tablegen.event import System
from tablegen.handouts.assembly import offered
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.render import typst_pdf
from tests.paper import (
    assert_inside_margins,
    assert_nothing_overlaps,
    drawn_text,
    event_of,
    letters,
    pages_of,
    played,
    words,
)
from tests.pdf_text import text_pages

pytestmark = pytest.mark.lowest

LONG = "Maximiliane Friederike von Hohenstein-Wittelsbach-Oberammergau"
EVENTS = {
    "round robin": lambda: played(event_of([LONG, "Пётр Веснушкин", "Nguyễn Thị Ánh", "Li", "Ann"]), 1),
    "swiss": lambda: played(event_of(9, System.SWISS, rounds=4), 2),
    "knock-out": lambda: played(event_of(6, System.KNOCKOUT), 1),
    "scheveningen": lambda: played(event_of(5, System.SCHEVENINGEN), 1),
    "league": lambda: event_of(4, teams=True),
    "quads": lambda: event_of(9, System.QUADS),
}
# Stationery is drawn in the same way for every system: only the names on it differ.
STATIONERY = {"place-cards", "board-numbers", "scoresheets", "certificates"}
CASES = [
    (kind, name)
    for kind, make in EVENTS.items()
    for name in offered(make().sections[0])
    if name not in STATIONERY or kind in ("round robin", "league")
]


@pytest.fixture(params=["typst", "weasyprint"])
def engine(request):
    if request.param == "weasyprint":
        request.getfixturevalue("pango")
    return request.param


def test_every_handout_is_among_the_cases():
    assert {name for _, name in CASES} == set(HANDOUTS)


@pytest.mark.parametrize(("kind", "handout"), CASES)
def test_both_engines_print_the_same_text_on_the_same_pages(pango, kind, handout):
    event = EVENTS[kind]()
    ours, theirs = (
        text_pages(tablegen.handout(handout, event, engine=each)) for each in ("typst", "weasyprint")
    )
    assert len(ours) == len(theirs)
    for one, other in zip(ours, theirs, strict=True):
        assert (one.width, one.height) == pytest.approx((other.width, other.height), abs=0.1)
        assert letters(one) == letters(other)
        for page in (one, other):
            assert_inside_margins(page)
            assert_nothing_overlaps(page)


def test_both_engines_put_each_name_in_the_same_place(pango):
    event = event_of(10)
    ours, theirs = (
        {
            word["text"]: (word["x0"], word["bottom"])
            for word in page.extract_words()
            if word["text"][0] == "Q"
        }
        for engine in ("typst", "weasyprint")
        for page in pages_of(tablegen.handout("wallchart", event, engine=engine))
    )
    assert len(ours) == 10
    assert all(theirs[name] == pytest.approx(place, abs=2) for name, place in ours.items())


def test_a_pdf_is_tagged_and_has_a_title_bookmarks_and_embedded_fonts(engine):
    event = event_of(["Łucja Żółtkiewicz", "Пётр Веснушкин", "Nguyễn Thị Ánh", "½ O'Neill & <Co>"])
    pdf = pdfplumber.open(BytesIO(tablegen.handout("table", event, engine=engine)))
    assert pdf.metadata["Title"].startswith("Millbrook Open")
    assert [title for _, title, *_ in pdf.doc.get_outlines()] == ["Pairing table", "Schedule"]
    assert "'type': 'TD'" in str(pdf.pages[0].structure_tree)
    assert "ŁucjaŻółtkiewicz" in drawn_text(pdf.pages[0])
    assert "ПётрВеснушкин" in drawn_text(pdf.pages[0])
    assert "NguyễnThịÁnh" in drawn_text(pdf.pages[0])
    for font in resolve1(pdf.pages[0].page_obj.resources["Font"]).values():
        described = resolve1(resolve1(resolve1(resolve1(font)["DescendantFonts"])[0])["FontDescriptor"])
        assert "FontFile2" in described
        assert "Fira" in described["FontName"].name or "Tablegen" in described["FontName"].name


def test_names_that_look_like_markup_are_printed_as_typed(engine):
    typed = ["=Smith", "<b>Ann</b>", "#1 *Team*", "{{ x }}", "Nan", "007", '"); #panic("', "A & B \\ $x$"]
    for handout in ("wallchart", "seating"):
        text = "".join(map(drawn_text, text_pages(tablegen.handout(handout, event_of(typed), engine=engine))))
        assert all(name.replace(" ", "") in text for name in typed)


def test_a_character_that_no_font_has_is_reported_by_name(engine, tmp_path):
    done = tablegen.write("players", event_of(["Ann", "Ben \U0010fffd"]), engine=engine, output=tmp_path)
    assert [notice for notice in done.notices if "U+10FFFD" in notice]
    assert not tablegen.write("players", event_of(["Ann", "Пётр"]), engine=engine, output=tmp_path).notices


def test_a_script_that_fira_lacks_is_drawn_from_a_system_font_or_reported(engine, tmp_path):
    done = tablegen.write("players", event_of(["Ann", "Լեւոն"]), engine=engine, output=tmp_path)
    drawn = [char for char in pages_of(done.paths[0].read_bytes())[0].chars if char["text"] == "Լ"]
    reported = [notice for notice in done.notices if "ARMENIAN CAPITAL LETTER LIWN" in notice]
    assert bool(reported) != bool(drawn and "Fira" not in drawn[0]["fontname"])


def test_the_same_input_gives_the_same_bytes(engine, tmp_path):
    made = []
    for seed in "12":
        command = [sys.executable, "-m", "tablegen", "seating", "7", "-f", "pdf,html", "--engine", engine]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": f"Etc/GMT+{seed}"}
        subprocess.run([*command, "-o", tmp_path / seed], check=True, env=environment, capture_output=True)
        made.append([path.read_bytes() for path in sorted((tmp_path / seed).iterdir())])
    assert len(made[0]) == 2
    assert made[0] == made[1]


def test_auto_takes_typst_unless_there_is_a_stylesheet(pango, tmp_path):
    def maker(handout, count, **options):
        metadata = pdfplumber.open(BytesIO(tablegen.handout(handout, count, **options))).metadata
        return (metadata.get("Producer") or metadata["Creator"]).split()[0]

    (tmp_path / "club.css").write_text("h1 { color: red }")
    assert maker("table", 4) == "Typst"
    assert maker("pairings", 6) == "Typst"
    assert maker("pairings", 6, css=tmp_path / "club.css") == "WeasyPrint"


def test_a_stylesheet_restyles_the_pdf_and_the_html(pango, tmp_path):
    css = tmp_path / "club.css"
    css.write_text("h1 { color: red } /* </style><script> */")
    (page,) = pages_of(tablegen.handout("table", 4, css=css))
    red = [char["text"] for char in page.chars if tuple(char["non_stroking_color"]) == (1, 0, 0)]
    assert "".join(red) == "Pairing table"
    html = tablegen.handout("table", 4, css=css, format="html").decode()
    assert "h1 { color: red }" in html
    assert html.count("</style>") == 2


# WeasyPrint opens Pango through cffi, so this is what a computer without it does.
WITHOUT_PANGO = """
import cffi
def dlopen(self, name, flags=0):
    raise OSError(f"cannot load library {name!r}")
cffi.FFI.dlopen = dlopen
from tablegen.cli import main
main()
"""


def test_without_pango_every_format_is_made_and_nothing_is_said(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", WITHOUT_PANGO, "table", "10", "-o", tmp_path, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    done = run("-f", "all")
    assert (done.returncode, done.stderr) == (0, "")
    assert sorted(done.stdout.splitlines()) == sorted(map(str, tmp_path.iterdir()))
    assert "Pairing" in words(pages_of((tmp_path / "berger-10-table.pdf").read_bytes())[0])
    refused = run("--engine", "weasyprint")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "needs the Pango library" in refused.stderr


def test_without_pango_the_page_starts(tmp_path):
    command = [sys.executable, "-c", WITHOUT_PANGO, "serve", tmp_path, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as serving:
        first_line = serving.stdout.readline()
        serving.kill()
    assert first_line.startswith("The page is at http://127.0.0.1:")


def test_a_job_drawn_in_parts_has_the_same_pages_and_bookmarks(engine, monkeypatch):
    def read():
        pdf = pdfplumber.open(BytesIO(tablegen.handout("pack", event_of(6), engine=engine)))
        outline = [title for _, title, *_ in pdf.doc.get_outlines()]
        return pdf.metadata["Title"], outline, [(round(page.width), letters(page)) for page in pdf.pages]

    whole = read()
    monkeypatch.setattr(f"tablegen.render.{engine}_pdf.CELLS_AT_ONCE", 100)
    assert read() == whole


def test_a_job_drawn_in_parts_keeps_the_pages_that_a_style_sheet_adds(pango, tmp_path, monkeypatch):
    (css := tmp_path / "club.css").write_text(
        'body::after { content: "Notes"; display: block; break-before: page }'
    )
    monkeypatch.setattr("tablegen.render.weasyprint_pdf.CELLS_AT_ONCE", 10)
    pages = pages_of(tablegen.handout("pairings", event_of(4), css=css))
    assert ["Notes" in page.extract_text() for page in pages] == [False, True] * 3


def test_a_job_too_long_for_cell_tags_looks_the_same_and_is_read_in_the_same_order(monkeypatch):
    def read():
        pages = pages_of(tablegen.handout("wallchart", EVENTS["round robin"](), engine="typst"))
        letters = [char for page in pages for char in page.chars]
        places = [each[edge] for each in letters for edge in ("x0", "top")]
        return "'type': 'TD'" in str(pages[0].structure_tree), [each["text"] for each in letters], places

    tagged, text, places = read()
    monkeypatch.setattr(typst_pdf, "CELLS_TAGGED", 0)
    assert tagged
    assert read() == (False, text, pytest.approx(places, abs=0.02))


def test_no_temporary_font_is_left_behind(engine, tmp_path):
    scratch = tmp_path / "temporary"
    scratch.mkdir()
    command = [sys.executable, "-m", "tablegen", "table", "4", "--engine", engine, "-o", tmp_path]
    subprocess.run(command, check=True, env=os.environ | {"TMPDIR": str(scratch)}, capture_output=True)
    # Compiled templates are kept on purpose.
    assert [path for path in scratch.rglob("*") if path.is_file() and path.suffix != ".cache"] == []
