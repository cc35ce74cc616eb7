import re
from html import unescape

import pytest

import tablegen
from tests.paper import event_of, letters, played
from tests.pdf_text import text_pages

TYPED = ["=Smith", "<b>Ann</b>", "#1 *Team*", "{{ x }}", "Nan", "007"]


@pytest.fixture
def tab(browser):
    with browser.new_page() as page:
        yield page


def test_the_file_refers_to_nothing_outside_itself():
    html = tablegen.handout("pack", 6, format="html").decode()
    assert set(re.findall(r'(?:url\(|src=|href=)"(\w*)', html)) == {"data"}


@pytest.mark.parametrize("handout", ["table", "seating", "cards"])
def test_names_that_look_like_markup_stay_text(handout):
    html = tablegen.handout(handout, event_of(TYPED), format="html", title='</title>"<i>').decode()
    assert "<b>" not in html
    assert "<i>" not in html
    assert all(name in unescape(html) for name in TYPED)
    text = tablegen.handout(handout, event_of(TYPED), format="text").decode()
    assert all(name in text for name in TYPED)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_browser_prints_the_pages_of_the_pdf(tab, paper):
    event = event_of(13)
    tab.set_content(tablegen.handout("pack", event, format="html", paper=paper).decode())
    tab.evaluate("document.fonts.ready")
    printed = text_pages(tab.pdf(prefer_css_page_size=True))
    ours = text_pages(tablegen.handout("pack", event, paper=paper))
    assert [letters(page) for page in printed] == [letters(page) for page in ours]


def test_on_a_phone_the_page_does_not_scroll_sideways_and_the_type_can_be_read(tab):
    tab.set_viewport_size({"width": 360, "height": 700})
    for handout in ("pack", "table", "cards", "seating"):
        tab.set_content(tablegen.handout(handout, played(event_of(12), 2), format="html").decode())
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
        sizes = (
            "[...document.querySelectorAll('td.name')].map(td => parseFloat(getComputedStyle(td).fontSize))"
        )
        assert all(size >= 14 for size in tab.evaluate(sizes))
