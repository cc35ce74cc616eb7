"""Events to print, and PDFs read back."""

import random
from collections import Counter
from dataclasses import replace
from io import BytesIO

import pdfplumber

from tablegen import director
from tablegen.event import Player, Result, Rules, System
from tablegen.render.pages import fit
from tablegen.render.pages.fitted import characters
from tablegen.render.pdf import draw

POINTS_PER_MM = 72 / 25.4
_GIVEN = "Ann Bartholomew Chidi Dagny Émile Farid Greta Hiro Íñigo Jo Łucja Maximiliane Ned".split()
_FAMILY = "Ash Brill Castellaw Dvořáček Elsby Featherstonhay Gault Halloran-Pike Ives Li Żółtkiewicz".split()


def names(count):
    """Different names, none of which is the start of another."""
    return [f"{_GIVEN[at % 13]} {_FAMILY[at % 11]} Q{at:03}" for at in range(count)]


def event_of(entrants, system=System.BERGER, *, dates=None, **rules):
    entrants = names(entrants) if isinstance(entrants, int) else entrants
    half = (len(entrants) + 1) // 2
    players = [
        Player(at + 1, name=name, rating=2200 - 7 * at, club="Mill" if at < half else "Brook")
        for at, name in enumerate(entrants)
    ]
    return director.start(players, Rules(system, **rules), title="Millbrook Open", dates=dates).after


def with_results(event, choose):
    """`choose` gives the result of each open game, or None."""
    sections = tuple(
        replace(each, games=tuple(g._replace(result=choose(g)) if g.pending else g for g in each.games))
        for each in event.sections
    )
    return replace(event, sections=sections)


def played(event, rounds, seed=1):
    """The event after that many rounds of random results, with the next one paired."""
    lot = random.Random(seed)
    decisive = [Result.WHITE_WINS, Result.BLACK_WINS]
    for number in range(1, rounds + 1):
        outcomes = decisive if event.sections[0].rules.system is System.KNOCKOUT else [*decisive, Result.DRAW]
        event = with_results(event, lambda g, n=number, o=outcomes: lot.choice(o) if g.round <= n else None)
        event = director.pair(event).after
    return event


def pdf_of(document, paper="a4"):
    pages = fit(document, paper)
    return draw(document.title, pages, characters(pages), "typst")


def pages_of(data):
    return pdfplumber.open(BytesIO(data)).pages


def letters(page):
    """What is printed on a page, whatever order it was drawn in."""
    return Counter("".join("".join(char["text"] for char in page.chars).split()))


def words(page):
    return [word["text"] for word in page.extract_words(x_tolerance=1.5)]


def drawn_text(page):
    """The text in the order it was drawn and without spaces, so that a wrapped name is in one piece."""
    return "".join("".join(char["text"] for char in page.chars).split())


def assert_inside_margins(page):
    margin = 9 * POINTS_PER_MM
    for char in page.chars:
        assert margin <= char["x0"] and char["x1"] <= page.width - margin, char["text"]
        assert margin <= char["top"] and char["bottom"] <= page.height - margin, char["text"]


def assert_nothing_overlaps(page):
    """No two words share room. A word's box is taken at the height of its capitals."""
    boxes = []
    # Upside down, a word is read as single letters, whose boxes overlap wherever they are kerned.
    page = page.filter(lambda each: each["object_type"] != "char" or each["matrix"][0] >= 0)
    for word in page.extract_words(x_tolerance=1.5, y_tolerance=1, use_text_flow=True, extra_attrs=["size"]):
        trim = 0.2 * word["size"]
        boxes.append((word["top"] + trim, word["bottom"] - trim, word["x0"], word["x1"], word["text"]))
    boxes.sort()
    for at, (_, bottom, left, right, text) in enumerate(boxes):
        for other_top, _, other_left, other_right, other in boxes[at + 1 :]:
            if other_top >= bottom:
                break
            assert min(right, other_right) - max(left, other_left) < 0.8, (page.page_number, text, other)
