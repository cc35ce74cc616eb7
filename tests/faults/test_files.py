"""No file of the director's is lost, and no file or disk gets a wrong answer."""

import os
import shutil
import socket
import subprocess
import sys
import tomllib
import unicodedata
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
import xlwt
from PIL import Image

import tablegen
from tablegen import TablegenError, cli
from tablegen.edits import Postpone
from tablegen.files import workbook
from tests.paper import pages_of
from tests.typing_in import add_row, rows

pytestmark = pytest.mark.windows

DATA = Path(__file__).parents[1] / "data" / "faults"
posix = pytest.mark.only_on("posix")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def names(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def write_to(name, count):
    if name.endswith((".pdf", ".html", ".txt", ".xlsx")):
        return tablegen.write("table", count, output=name)
    return tablegen.export(count, start="2027-01-05", output=name)


@pytest.mark.parametrize("name", ["club.csv", "open.trf"])
def test_an_export_over_the_file_that_the_event_came_from_keeps_it(name):
    source = Path(shutil.copy(DATA / name, name))
    tablegen.new(name, output="event.xlsx")
    done = tablegen.export("event.xlsx", output=name)
    backup = source.with_stem(f"{source.stem}.backup-01")
    assert backup.read_bytes() == (DATA / name).read_bytes() != source.read_bytes()
    assert any(backup.name in notice for notice in done.notices)


@pytest.mark.parametrize("kind", ["csv", "trf", "json", "ics", "pdf", "html", "txt", "xlsx"])
def test_our_own_file_is_replaced_without_a_copy_until_it_is_edited(kind):
    path = Path(f"out.{kind}")
    write_to(path.name, 4)
    first = path.read_bytes()
    write_to(path.name, 6)
    assert names() == [path.name] and path.read_bytes() != first
    edited = path.read_bytes() + b"my note"
    path.write_bytes(edited)
    if kind == "xlsx":
        with pytest.raises(TablegenError, match="may hold your work"):
            write_to(path.name, 4)
        assert path.read_bytes() == edited
    else:
        write_to(path.name, 4)
        write_to(path.name, 6)
        assert names() == [f"out.backup-01.{kind}", path.name]
        assert Path(f"out.backup-01.{kind}").read_bytes() == edited


def test_without_a_settings_folder_files_are_written_and_none_is_lost(folder, monkeypatch):
    Path("blocked").touch()
    monkeypatch.setattr("click.get_app_dir", lambda *_, **__: folder / "blocked")
    for count in (4, 4, 6):
        write_to("out.csv", count)
    assert names() == ["blocked", "out.backup-01.csv", "out.csv"]


def test_a_trf_file_that_is_paired_onto_itself_is_kept():
    shutil.copy(DATA.parent / "tiebreaks" / "tec_swiss5.trf", "open.trf")
    before = Path("open.trf").read_bytes()
    tablegen.pair("open.trf", rounds=9, output="open.trf")
    assert Path("open.backup-01.trf").read_bytes() == before != Path("open.trf").read_bytes()


def test_two_notices_are_two_files():
    tablegen.new(Path(shutil.copy(DATA / "right_to_left.csv", "club.csv")))
    for name in ("Zoe Quill", "Yan Pike"):
        book = openpyxl.load_workbook("club.xlsx")
        add_row(book, "Players", {"Name": name})
        book.save("club.xlsx")
        tablegen.pair("club.xlsx")
    assert names("output") == ["club-changes-2.pdf", "club-changes.pdf"]


def test_two_sections_rounds_are_two_files():
    lines = [f"{name} {section}son,{section}" for section in ("Major", "Minor") for name in "ABCDEF"]
    Path("club.csv").write_text("\n".join(["Name,Section", *lines]))
    tablegen.new("club.csv", system="swiss", rounds=3)
    for section in ("Major", "Minor"):
        book = openpyxl.load_workbook("club.xlsx")
        for row in rows(book, "Games", {"Section": section, "Round": 1}):
            row["Result"].value = "1-0"
        book.save("club.xlsx")
        tablegen.pair("club.xlsx")
    assert names("output") == ["club-major-round-2.pdf", "club-minor-round-2.pdf"]


def test_backups_go_on_where_the_folder_lists_decomposed_names():
    path = Path(unicodedata.normalize("NFC", "Köln.xlsx"))
    path.write_bytes(b"second")
    Path(unicodedata.normalize("NFD", "Köln.backup-01.xlsx")).write_bytes(b"first")
    backup = workbook.replace_on_disk(path, b"second", b"third")
    assert backup.name.endswith("backup-02.xlsx") and backup.read_bytes() == b"second"


def run_after(setup, *arguments, **more):
    script = f"{setup}\nfrom tablegen.cli import main\nmain()"
    more.setdefault("stdout", subprocess.PIPE)
    command = [sys.executable, "-B", "-c", script, *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", **more)


SMALL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"


@posix
@pytest.mark.parametrize("engine", ["typst", "weasyprint"])
def test_a_disk_that_refuses_gets_one_line_and_nothing_changes(engine, request):
    if engine == "weasyprint":
        request.getfixturevalue("pango")
    tablegen.new(8, system="swiss", rounds=3, output="club.xlsx")
    book = openpyxl.load_workbook("club.xlsx")
    for row in rows(book, "Games", {"Round": 1}):
        row["Result"].value = "1-0"
    book.save("club.xlsx")
    before = Path("club.xlsx").read_bytes()
    done = run_after(SMALL_DISK, "pair", "club.xlsx", "--engine", engine)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "disk" in line
    assert [path.read_bytes() for path in Path().rglob("*") if path.is_file()] == [before]


@posix
def test_standard_output_on_a_full_disk_gets_one_line():
    with Path("out.json").open("w") as file:
        done = run_after(SMALL_DISK, "export", "10", stdout=file, env=os.environ | {"PYTHONUNBUFFERED": ""})
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "disk" in line


@posix
def test_the_next_run_clears_up_after_one_that_was_killed_but_not_after_one_at_work():
    killed = run_after("import os; os.fsync = lambda file: os._exit(9)", "export", "4", "-o", "out.csv")
    assert killed.returncode == 9 and names()[0].startswith(".tablegen-")
    at_work = Path(f".tablegen-{os.getppid()}-00.part")
    at_work.touch()
    tablegen.export(4, output="out.csv")
    assert names() == [at_work.name, "out.csv"]


def test_no_typst_without_pdf_tags_is_allowed():
    project = tomllib.loads((DATA.parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    (bound,) = (each.partition(">=")[2] for each in project["dependencies"] if each.startswith("typst"))
    assert tuple(map(int, bound.split("."))) >= (0, 15, 2)


def test_weasyprint_puts_hebrew_and_arabic_in_a_bracket_as_typst_does(pango):
    def letters(engine):
        source = DATA / "right_to_left.csv"
        (page,) = pages_of(tablegen.handout("bracket", source, system="knockout", engine=engine))
        found = (char for char in page.chars if char["text"] in ("ז", "ח", "ס"))
        return sorted(found, key=lambda char: char["text"])

    ours, theirs = letters("weasyprint"), letters("typst")
    # יוסי מזרחי has them in the order ס, ז, ח, which is read from the right.
    assert [char["text"] for char in sorted(ours, key=lambda char: -char["x0"])] == ["ס", "ז", "ח"]
    for one, other in zip(ours, theirs, strict=True):
        assert one["matrix"][4:] == pytest.approx(other["matrix"][4:], abs=8)


@pytest.mark.parametrize("address", ['"art/our logo.png"', "art/our%20logo.png"])
def test_a_stylesheet_finds_its_images_beside_itself(pango, address):
    Path("style/art").mkdir(parents=True)
    Image.new("RGB", (7, 5), "red").save("style/art/our logo.png")
    Path("style/club.css").write_text(f"header {{ background: url({address}) no-repeat }}")
    pdf, html = tablegen.write("table", 4, css="style/club.css", format="pdf,html").paths
    assert [image["srcsize"] for image in pages_of(pdf.read_bytes())[0].images] == [(7, 5)]
    assert 'url("data:image/png;base64,' in html.read_text("utf-8")


def test_an_image_that_a_stylesheet_lacks_is_named():
    Path("club.css").write_text("header { background: url(logo.png) }")
    (notice,) = tablegen.write("table", 4, css="club.css", format="html").notices
    assert "logo.png" in notice and "no such file" in notice


@pytest.mark.parametrize("handout", ["wallchart", "pack"])
def test_an_excel_handout_as_the_source_is_said_to_be_one(handout):
    (path,) = tablegen.write(handout, DATA / "club.csv", format="xlsx").paths
    for _ in ("as written", "saved again"):
        with pytest.raises(TablegenError, match="This is a handout"):
            tablegen.load(path)
        openpyxl.load_workbook(path).save(path)


@pytest.mark.parametrize("by", ["number", "name"])
def test_the_players_handout_is_still_a_list(by):
    (path,) = tablegen.write("players", DATA / "right_to_left.csv", by=by, format="xlsx").paths
    assert len(tablegen.load(path).sections[0].players) == 6


def xls_with_corner(value):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Entries")
    for row, name in enumerate(["Name", "Ann", "Ben"]):
        sheet.write(row, 0, name)
    sheet.write(65_535, 255, value, xlwt.easyxf("pattern: pattern solid"))
    book.save("far.xls")
    return "far.xls"


@pytest.mark.parametrize("value", ["x", 7, 0.123456789, True, xlwt.Formula("1+1")])
def test_an_xls_with_one_far_cell_is_refused_before_it_is_loaded(value, monkeypatch):
    monkeypatch.delattr("python_calamine.CalamineWorkbook")
    with pytest.raises(TablegenError, match="reaches to IV65536"):
        tablegen.load(xls_with_corner(value))


def test_an_xls_whose_far_cell_is_only_coloured_is_read():
    assert len(tablegen.load(xls_with_corner("")).sections[0].players) == 2


def test_a_tab_with_page_breaks_has_a_fixed_scale():
    book = openpyxl.load_workbook(BytesIO(tablegen.handout("pack", 30, format="xlsx")))
    tabs = [tab for tab in book if tab.sheet_state == "visible"]
    broken = [tab for tab in tabs if tab.row_breaks.brk or tab.col_breaks.brk]
    assert broken and all(tab.page_setup.scale for tab in broken)
    assert all(tab.sheet_properties.pageSetUpPr.fitToPage == (tab not in broken) for tab in tabs)


@pytest.mark.parametrize("options", [{}, {"system": "quads"}, {"teams": True, "boards": 4}])
def test_no_formula_is_in_a_text_cell_where_f2_and_enter_would_end_it(options):
    book = openpyxl.load_workbook(BytesIO(tablegen.handout("wallchart", 4, format="xlsx", **options)))
    formats = {cell.number_format for row in book.worksheets[0] for cell in row if cell.data_type == "f"}
    assert formats == {"General", "# ?/?", "?0.0?"}


def test_on_windows_a_star_in_a_title_stays_as_typed(monkeypatch, capsys):
    Path("club.csv").touch()
    windows = type("Windows", (), {"name": "nt", "__getattr__": lambda _, name: getattr(os, name)})
    monkeypatch.setattr("click.core.os", windows())
    monkeypatch.setattr(sys, "argv", ["tablegen", "table", "4", "-f", "text", "--title", "club*"])
    with pytest.raises(SystemExit):
        cli.main()
    assert "club*" in capsys.readouterr().out


def test_a_folder_as_the_source_is_said_to_be_one(monkeypatch):
    def windows_open(*_):
        raise PermissionError(13, "Permission denied")

    Path("entries").mkdir()
    monkeypatch.setattr(Path, "open", windows_open)
    with pytest.raises(TablegenError, match="it is a folder"):
        tablegen.load("entries")


def test_a_busy_port_is_said_to_be_busy_whatever_the_error_number(monkeypatch):
    from tablegen.web.server import listening

    def windows_server(address):
        raise OSError(10048, "Only one usage of each socket address is normally permitted")

    monkeypatch.setattr(socket, "create_server", windows_server)
    with pytest.raises(TablegenError, match="it is busy"):
        listening(8000)


def test_a_blank_chart_lines_up_the_halves_that_points_may_come_to_but_keeps_counts_whole():
    data = tablegen.handout("wallchart", 4, format="xlsx", tiebreaks="SB,WIN")
    tab = openpyxl.load_workbook(BytesIO(data)).worksheets[0]
    columns = {cell.value: cell.column_letter for row in tab for cell in row if cell.value}
    formats = [
        {cell.number_format for cell in tab[columns[heading]] if cell.data_type == "f"}
        for heading in ("Points", "SB", "WIN")
    ]
    assert formats == [{"?0.0?"}, {"?0.0?"}, {"General"}]


def test_a_key_that_nearly_fills_two_lines_has_room_for_a_third_in_a_wider_font():
    data = tablegen.handout(
        "pack", 8, format="xlsx", system="quads", language="de", tiebreaks="DE,SB,SB/C1,WIN,WON,BPG"
    )
    tab = openpyxl.load_workbook(BytesIO(data))["Gruppe 1"]
    (key,) = (cell for cell in tab["A"] if "Feinwertungen" in str(cell.value))
    assert key.alignment.wrap_text and tab.row_dimensions[key.row].height > 3 * key.font.size


def test_a_postponed_game_leaves_a_quads_live_boxes_empty():
    Path("four.csv").write_text("Name,Rating\nAnn,1900\nBen,1800\nCy,1700\nDi,1600\n")
    tablegen.new("four.csv", system="quads", output="quad.xlsx")
    tablegen.edit("quad.xlsx", Postpone(1, "Ben", "Cy"))
    book = openpyxl.load_workbook(BytesIO(tablegen.handout("pack", "quad.xlsx", format="xlsx")))
    values = {cell.value for row in book.worksheets[0] for cell in row}
    assert "Round 1" in values and "*" not in values
