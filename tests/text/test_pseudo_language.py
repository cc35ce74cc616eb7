"""Everything is printed in a language without Latin letters, so any that are left were not translated."""

import re
from html import unescape
from pathlib import Path
from string import Formatter, ascii_letters

import pypdfium2
import pytest

import tablegen
from tablegen import edits
from tablegen.handouts import assembly
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.handouts.parts.site_code import site_code
from tablegen.handouts.request import Request
from tablegen.handouts.website.slides import VIEWS, slides
from tablegen.layout.document import Figure, Sheet
from tablegen.scoring.tiebreaks import TIEBREAKS
from tablegen.systems import RECORDS
from tablegen.text import in_language, messages
from tests.ironcalc_engine import in_ironcalc
from tests.kit_in_use import KitInUse
from tests.published import pages_of, played, started
from tests.typing_in import add_row, change, editing, editing_lightly, opened, opened_lightly, type_results
from tools import catalogues

pytestmark = pytest.mark.usefixtures("undrawn_views")

PSEUDO = "en-US"  # The code that it borrows.
_SMALL = "абцдефгхийклмнопярстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
NAMES = [f"Ω{letter}α" for letter in "βγδζθκλμνξπρσ"]
_SAME_EVERYWHERE = [code for code in TIEBREAKS if re.fullmatch("E..SB|MM|SOLK|O?CUM", code)]
# The same in every language: some tie-breaks' codes, US Chess's letters and rules, teams' names.
CODES = re.compile(rf"\b({'|'.join(_SAME_EVERYWHERE)}|[WDLXFBHUA]\d*|2\d[A-T]\d[a-g]?|28T)\b")
REQUESTS = [
    *(Request(by=order) for order in ("", "name", "place")),
    *(Request(blank=True), Request(explain=True), Request(round=1), Request(add=2)),
    *(Request(style="us"), Request(style="us", by="place")),
]
every_system = pytest.mark.parametrize(
    "traits", RECORDS, ids=lambda each: f"{each.system}{'-teams' * each.teams}"
)


def _translated(message):
    """Sentences gain quotation marks, which a formula has to double."""
    parts = Formatter().parse(message)
    words = "".join(part.translate(_CYRILLIC) + (f"{{{name}}}" if name else "") for part, name, _, _ in parts)
    return f'"{words}"' if message.count(" ") > 1 else words


@pytest.fixture(scope="module")
def catalogue():
    made = catalogues.extracted()
    made.locale, made.fuzzy = "ru", False
    for each in filter(lambda each: each.id, made):
        each.string = (
            tuple(map(_translated, (*each.id, each.id[1]))) if each.pluralizable else _translated(each.id)
        )
    return catalogues.compiled(made)


@pytest.fixture(autouse=True)
def folder(catalogue, tmp_path_factory, tmp_path, monkeypatch):
    (tmp_path_factory.getbasetemp() / f"{PSEUDO}.mo").write_bytes(catalogue)
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path_factory.getbasetemp())
    monkeypatch.chdir(tmp_path)


def english_in(words):
    return set(re.findall("[A-Za-z]+", CODES.sub("", words)))


def shown_by(page):
    """An HTML page's title, text and descriptions of figures."""
    page = re.sub(r"(?s)<style>.*?</style>", "", page)
    return unescape(" ".join([re.sub("<[^>]*>", " ", page), *re.findall('aria-label="([^"]*)"', page)]))


def start(traits, path="event.xlsx", language=PSEUDO, **options):
    count = 8 if traits.in_groups else 5
    clubs = ("", "") if traits.teams else ("ΦΦΦ", "ΨΨΨ")  # A league would take them for squads.
    rows = [f"{name},{2000 - 50 * at},{clubs[at % 2]}" for at, name in enumerate(NAMES[:count])]
    Path("list.csv").write_text("\n".join(["Name,Rating,Club", *rows]), encoding="utf-8")
    options |= {"rounds": 3} if traits.round_by_round else {}
    options |= {"rules": traits.rulebook} if traits.rulebook not in ("", "fide") else {}
    options |= {"teams": True} if traits.teams else {}
    tablegen.new(
        "list.csv", system=traits.system, start="2027-12-21", output=path, language=language, **options
    )
    if traits.paired_by_hand:
        with editing_lightly(path) as book:
            add_row(book, "Games", {"Round": 1, "White": 1, "Black": 2})
        tablegen.pair(path, format="text")


def play(traits, path="event.xlsx", editing=editing_lightly):
    with editing(path) as book:
        type_results(
            book, lambda row: "+/-" if row["White"] == 2 else "3-1" if traits.teams else "1-0", round=1
        )


def texts_in(part):
    """Whatever a renderer may show of a document, or of any part of one."""
    if type(part) is str:
        yield part
    elif isinstance(part, Figure):
        yield from texts_in([part.labels, part.description, part.caption, part.cells()])
    elif hasattr(part, "_fields"):
        hidden = {"path", "transform", "format", "align", "language", "key" * (not isinstance(part, Sheet))}
        yield from texts_in([value for field, value in part._asdict().items() if field not in hidden])
    elif callable(part):  # The artwork of stationery, which is drawn for a size of paper.
        yield from texts_in(list(part(210, 297)))
    elif isinstance(part, list | tuple):
        for each in part:
            yield from texts_in(each)


def takes(name, request):
    """Whether the handout has every option that the request sets. Any other is refused."""
    return all(
        field in HANDOUTS[name].options
        for field, value in request._asdict().items()
        if value != getattr(Request(), field)
    )


def printed(event):
    """The words of every handout, in every variant that fits."""
    for name in assembly.offered(*event.sections):
        for request in (each for each in REQUESTS if takes(name, each)):
            if request.explain and not (name == "pairings" and event.sections[0].traits.pairs_by_score):
                continue
            try:
                yield from texts_in(assembly.document(name, [event], request))
            except tablegen.TablegenError:
                assert request != Request() or not event.sections[0].games


@pytest.mark.parametrize("system", ["porter", "swiss"])
def test_two_games_a_round_and_the_details_leave_no_english(system):
    options = {"games": 2, "start": "2027-12-21 19:30", "arbiter": NAMES[0], "venue": NAMES[1]}
    event = tablegen.load(6, system=system, **options)
    with in_language(PSEUDO):
        assert not english_in(" ".join(printed(event)))


@pytest.mark.parametrize("system", ["berger", "swiss"])
def test_squads_and_their_boards_leave_no_english(system):
    event = tablegen.load(4, system=system, teams=True, boards=2, start="2027-12-21")
    first, second = event.sections[0].rounds[0]
    squads = [
        [{"name": name, "rating": 1500, "member_id": "7"} for name in NAMES[at:12:4]] for at in range(4)
    ]
    made = [
        *(edits.SetSquad(team, squad) for team, squad in enumerate(squads, 1)),
        edits.ChangePlayer(first.white, {"home_night": "Friday"}),
        edits.SetLineUp(1, first.white, [squads[second.white - 1][2]["name"], "default"]),
        edits.SetBoardResult(1, *first.sides, 1, "1-0"),
        edits.Postpone(1, *second.sides, "2028-01-04"),
    ]
    event = edits.apply(event, made).after
    with in_language(PSEUDO):
        assert english_in(" ".join(printed(event))) == set()


def test_postponed_games_and_rulings_leave_no_english():
    start(next(each for each in RECORDS if each.pairs_by_score and not each.teams), bye_points="½")
    first, second = tablegen.load("event.xlsx").sections[0].games
    tablegen.edit(
        "event.xlsx",
        edits.SetResult(1, *first.sides, "½-0"),
        edits.Postpone(1, *second.sides, "2028-01-04"),
        edits.ChangePlayer(first.white, {"penalty": 1, "byes": "2 zero, 3 full"}),
        edits.ChangePlayer(first.black, {"bonus": "½", "play_off": 1}),
        edits.AddExtraGame(2, first.white, second.white),
    )
    tablegen.pair("event.xlsx", format="text")
    with in_language(PSEUDO):
        assert english_in(" ".join(printed(tablegen.load("event.xlsx")))) == set()


@every_system
def test_no_sheet_or_calendar_has_english_left(traits):
    start(traits)
    events = [
        tablegen.load("event.xlsx"),
        tablegen.load("4v4" if traits.two_teams else 4, system=traits.system),
    ]
    play(traits)
    with editing_lightly("event.xlsx") as book:
        change(book, "Players", {"Name": NAMES[1]}, {"Withdrawn after": 1})
        if traits.all_play_all and not traits.in_groups:
            add_row(book, "Players", {"Name": NAMES[-1]})
    done = tablegen.pair("event.xlsx", format="text")
    assert not re.search("[а-я]", " ".join(done.notices))
    events.append(tablegen.load("event.xlsx"))
    with in_language(PSEUDO):
        words = [done.text, *(each for event in events for each in printed(event))]
    calendar = tablegen.export(events[-1], output="event.ics").paths[0]
    entries = calendar.read_text(encoding="utf-8").replace("\n ", "").replace("\\n", " ")
    words += re.findall("(?m)^(?:SUMMARY|DESCRIPTION|X-WR-CALNAME):(.*)", entries)
    assert len(set(words)) > 60
    assert english_in(" ".join(words)) == set()


@pytest.mark.reads_views
@pytest.mark.parametrize(
    "traits", {each.steps + each.kind: each for each in RECORDS}.values(), ids=lambda each: each.kind
)
def test_the_live_views_are_translated_and_still_keep_score(traits, tmp_path):
    views = {}
    for code in ("en", PSEUDO):
        path = tmp_path / f"{code}.xlsx"
        start(traits, path, code)
        play(traits, path, editing)
        book = opened(in_ironcalc(path.read_bytes()))
        tabs = [tab for tab in book if tab.sheet_state == "visible"]
        views[code] = [tab for tab in tabs if tab.title not in ("Event", "Players", "Games")]
    figures = {
        code: [
            [cell.value for row in tab for cell in row if isinstance(cell.value, int | float)] for tab in tabs
        ]
        for code, tabs in views.items()
    }
    assert figures["en"] == figures[PSEUDO]
    formulas = opened_lightly(path.read_bytes())
    for tab in views[PSEUDO]:
        assert re.search(r": [1-9]", " ".join(str(cell.value) for row in tab["A1:C5"] for cell in row))
        words = [tab.title, re.sub(r'&"[^"]*"|&[PN]', "", tab.oddFooter.right.text)]
        words += [str(cell.value or "") for row in tab for cell in row]
        for cell in (cell for row in formulas[tab.title] for cell in row if cell.data_type == "f"):
            # A seed's line in a bracket awaits the winner of no match, so that text never shows.
            words += re.findall('"([^"]*)"', cell.value.replace(" None", ""))
        assert english_in(" ".join(words)) == set()
    assert tablegen.load(path).sections[0].last_result_round == 1


@pytest.mark.parametrize("sharing", ["equal", "hort"])
def test_the_prize_sheets_have_no_english_left(sharing):
    rows = [
        f"{name},{(2000 - 50 * at) * (at > 0) or ''},{'ΦΨ'[at % 2] * 3}" for at, name in enumerate(NAMES[:8])
    ]
    Path("list.csv").write_text("\n".join(["Name,Rating,Club", *rows]), encoding="utf-8")
    prizes = "Prize,Amount,Who\nα,100 + trophy,\nβ,50,\nγ,90,1000-1799\nδ,5,100-200\nε,9,special\nζ,,team\n"
    Path("prizes.csv").write_text(prizes, encoding="utf-8")
    options = {"prizes": "prizes.csv", "sharing": sharing, "unrated_limit": 5, "based_on": 9}
    tablegen.new("list.csv", system="swiss", rounds=1, output="event.xlsx", **options)
    with editing_lightly("event.xlsx") as book:
        type_results(book, lambda row: "½-½")
    with in_language(PSEUDO):
        words = " ".join(texts_in(assembly.document("prizes", [tablegen.load("event.xlsx")], Request())))
    assert "÷" in words and english_in(words) == set()


@every_system
def test_the_site_and_the_hall_view_have_no_english_left(traits, tmp_path):
    clubs = {"Club": NAMES.__getitem__} if traits.teams else None
    first = started(tmp_path, traits, NAMES[:8], clubs, start="2027-12-21", site="δ.ελ", language=PSEUDO)
    with in_language(PSEUDO):
        for event in (first, played(first, 1)):
            pages = pages_of(event, tmp_path / "site").values()
            assert all('<html lang="en-US">' in page for page in pages)
            words = [*map(shown_by, pages), *re.findall('(?:title|alt)="([^"]*)"', "".join(pages))]
            for slide in slides(event, VIEWS):
                words += [slide.title, slide.note, *(head.text for head in slide.listing.heads)]
                words += [f"{cell.text} {cell.small}" for row in slide.listing.rows for cell in row]
            words.append(site_code(event.site).caption)
            assert english_in(" ".join(words)) == set()


def test_pages_say_which_language_they_are_in():
    page = tablegen.handout("table", "4-5", format="html", language=PSEUDO).decode()
    pdf = tablegen.handout("table", 4, format="pdf", language=PSEUDO)
    assert '<html lang="en-US">' in page and not english_in(shown_by(page))
    assert re.search(rb"/Lang ?\(en-US\)", pdf)
    assert not english_in(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range())


def test_the_excel_kit_is_translated_and_is_read_back_in_any_language():
    kit = KitInUse(tablegen.handout("kit", "5-16", format="xlsx", double=True, language=PSEUDO))
    kit.fill("names_name", *NAMES[:5])
    kit.recalculate()
    kit.lock()
    kit.fill("results_result", "1-0")
    kit.recalculate()
    tabs = kit.book.worksheets[:-1]
    words = [str(cell) for tab in tabs for row in kit.rows(tab.title).values() for cell in row]
    words += [text for tab in tabs for text in (tab.title, kit.banner(tab.title))]
    assert english_in(" ".join(words)) == {"Berger"}
    Path("kit.xlsx").write_bytes(kit.saved())
    event = tablegen.load("kit.xlsx")
    (section,) = event.sections
    assert (len(section.games), section.last_result_round, event.language) == (20, 1, PSEUDO)


def test_virtual_points_and_players_kept_apart_have_no_english_left():
    swiss = next(each for each in RECORDS if each.pairs_by_score)
    start(swiss, accelerate=True, apart="Club", keep_apart="1 / 2 / 3 / 4")
    with in_language(PSEUDO):
        assert english_in(" ".join(printed(tablegen.load("event.xlsx")))) == set()
