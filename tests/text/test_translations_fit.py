"""No translation takes more room than its sheet has. Each is judged on fitted pages, against English."""

from contextlib import suppress
from itertools import combinations

import pytest

import tablegen
from tablegen.handouts import assembly
from tablegen.handouts.request import Request
from tablegen.render.pages import fit
from tablegen.render.pages.fitted import FittedFigure, FittedPanels, FittedTable
from tablegen.render.pages.lines import width_of
from tablegen.render.styles import MM_PER_POINT, STYLES
from tablegen.systems import RECORDS
from tablegen.text import in_language, messages
from tests.published import NAMES, entered, played, started
from tools import catalogues

LEAST_SIZE = 6  # In points, unless English has smaller type on that sheet.
LEAST_TITLE = 14
VARIANTS = {
    "pairings": [Request(by="name"), Request(explain=True)],
    "wallchart": [Request(by="place"), Request(style="us")],
    "players": [Request(by="name")],
}
DETAILS = {"start": "2027-09-22 19:30", "title": "Autumn Open", "arbiter": "Ida Lang", "city": "Porto"}


def pieces_in(placed):
    for piece, _, _ in placed:
        yield piece
        if isinstance(piece, FittedPanels):
            yield from (each for panel in piece.panels for each in pieces_in(panel))


def box_of(label):
    width, half = width_of(label.text, label.size, label.bold), label.size * MM_PER_POINT * 0.35
    left = label.x - width * {"left": 0, "center": 0.5, "right": 1}[label.align]
    return left, label.y - half, left + width, label.y + half


def flaws_of_figure(figure):
    boxes = [(label.text, box_of(label)) for label in figure.labels if not label.turned]
    for text, (left, _, right, _) in boxes:
        if left < -0.5 or right > figure.width / figure.scale + 0.5:
            yield "clipped", text
    worded = [each for each in boxes if any(map(str.isalpha, each[0]))]
    for (one, a), (other, b) in combinations(worded, 2):
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
            yield "overlapping", f"{one} / {other}"


def flaws_of_table(table):
    texts = [column.heading or "" for column in table.source.columns]
    texts += [getattr(cell, "text", cell) for row in table.source.rows for cell in row]
    words = {word for text in texts for word in text.replace("-", "- ").split()}
    for cell in set(table.head).union(*table.rows):
        if cell.lines[1:] and not words.issuperset(" ".join(cell.lines).replace("-", "- ").split()):
            yield "cut inside a word", "/".join(cell.lines)


def sizes_in(piece):
    if isinstance(piece, FittedFigure):
        yield from ((label.size * piece.scale, label.text) for label in piece.labels)
    elif isinstance(piece, FittedTable):
        for cell in set(piece.head).union(*piece.rows):
            yield cell.size or piece.size * STYLES[cell.role].scale, " ".join(cell.lines)
            yield cell.below_size, " ".join(cell.below)


def measured(name, event, request, code):
    """A handout's number of pages, its flaws, and the sizes of its texts and of its titles."""
    with in_language(code):
        pages = fit(assembly.document(name, [event], request))
    flaws, sizes, titles = set(), set(), set()
    for page in pages:
        frame = page.frame
        titles |= {(frame.title.size, line) for line in frame.title.lines}
        sizes |= {(each.size, line) for each in (frame.event, frame.details) for line in each.lines}
        for piece in pieces_in(page.pieces):
            sizes.update(each for each in sizes_in(piece) if each[1].strip())
            if isinstance(piece, FittedFigure):
                flaws.update(flaws_of_figure(piece))
            elif isinstance(piece, FittedTable):
                flaws.update(flaws_of_table(piece))
    return len(pages), flaws, sizes, titles


def misfits(name, event, request, codes):
    pages, flaws, *sizes = measured(name, event, request, messages.ENGLISH)
    for code in codes:
        own_pages, own_flaws, *own_sizes = measured(name, event, request, code)
        found = {each for each in own_flaws if each[0] not in dict(flaws)}
        for least, english, own in zip((LEAST_SIZE, LEAST_TITLE), sizes, own_sizes, strict=True):
            least = min([least, *(0.9 * size for size, _ in english)])
            found |= {("too small", text) for size, text in own if size < least}
        if own_pages > pages:
            found.add(("more pages", f"{own_pages}, not {pages}"))
        yield from (f"{code} {name}: {flaw}: {text}" for flaw, text in found)


def all_misfits(event, names, codes=tuple(messages.LANGUAGES)[1:]):
    found = set()
    for name in names:
        for request in (Request(), *VARIANTS.get(name, ())):
            if not request.explain or event.sections[0].traits.pairs_by_score:
                with suppress(tablegen.TablegenError):  # That variant is for other systems.
                    found.update(misfits(name, event, request, codes))
    return sorted(found)


@pytest.mark.parametrize(
    "traits",
    {(each.steps, each.kind, each.rulebook): each for each in RECORDS}.values(),
    ids=lambda each: f"{each.system}{'-teams' * each.teams}-{each.rulebook}",
)
def test_the_sheets_of_an_event_under_way_fit(traits, tmp_path):
    names = [*NAMES, "Hal Roy"] if traits.in_groups else NAMES
    clubs = {"Club": names.__getitem__} if traits.teams else None
    event = played(started(tmp_path, traits, names, clubs, **DETAILS), 1)
    assert all_misfits(event, set(assembly.offered(*event.sections)) - {"pack", "kit"}) == []


@pytest.mark.parametrize(
    ("count", "options"),
    [(10, {}), (6, {"teams": True}), (16, {"system": "swiss", "rounds": 5}), (8, {"system": "knockout"})],
)
def test_blank_sheets_fit(count, options):
    event = tablegen.load(count, **options)
    assert all_misfits(event, set(assembly.offered(*event.sections)) - {"pack"}) == []


def test_the_sheets_of_a_league_with_squads_fit(tmp_path):
    names = [f"{given} {family}" for given in ("Ann", "Ben", "Cy", "Di") for family in ("Ito", "Roy", "Lind")]
    league = entered(tmp_path, names, {"Team": lambda at: f"Harbour {at % 4}"}, teams=True, **DETAILS)
    assert league.has_line_ups
    assert all_misfits(league, set(assembly.offered(*league.sections)) - {"pack", "kit"}) == []


def test_the_prize_sheets_fit(tmp_path):
    prizes = tmp_path / "prizes.csv"
    prizes.write_text("Prize,Amount,Who\nFirst,100 + trophy,\nSecond,50,\nU1800,30,U1800\n")
    event = played(entered(tmp_path, system="swiss", rounds=1, prizes=prizes, **DETAILS), 1)
    assert all_misfits(event, ["prizes", "certificates"]) == []


def test_a_translation_that_is_too_long_is_found(tmp_path, monkeypatch):
    (tmp_path / "sheet.py").write_text('say("Place")')
    given = [{"message": "Place", "meaning": None, "de": "Tabellenplatzierung"}]
    catalogues.update(tmp_path / "de.po", catalogues.extracted(tmp_path), given)
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path)
    (found,) = all_misfits(tablegen.load(6), ["standings"], ["de"])
    assert found.startswith("de standings: cut inside a word: Tabellen")
