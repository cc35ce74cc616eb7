import io
import re

import pdfplumber
import pytest

from tablegen import director
from tablegen.event import Event, Player, Result, Rules, System
from tablegen.handouts import pairing_sheet
from tablegen.handouts.request import Request
from tablegen.handouts.swiss import pairing_cards
from tablegen.layout.document import Cell, Document
from tests.paper import pdf_of
from tests.swiss_play import edited, paired, played, started


def cards(section, **request):
    (sheet,) = pairing_cards.sheets(Event("", (section,)), section, Request(**request))
    return [
        [[cell.text if isinstance(cell, Cell) else cell for cell in row] for row in panel[2].rows]
        for panel in sheet.blocks[0].panels
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("rounds", [4, 7])
def test_ten_players_take_three_pages_and_the_last_two_cards_are_blank(paper, rounds):
    event = director.start([Player(n) for n in range(1, 11)], Rules(System.SWISS, rounds=rounds)).after
    document = Document("Cards", pairing_cards.sheets(event, event.sections[0], Request()))
    with pdfplumber.open(io.BytesIO(pdf_of(document, paper))) as printed:
        numbers = [re.findall(r"No\. ?(\d+|_)", page.extract_text()) for page in printed.pages]
    assert numbers == [["1", "2", "3", "4"], ["5", "6", "7", "8"], ["9", "10", "_", "_"]]


def test_a_card_has_colour_opponent_float_result_and_running_score():
    section = paired(played(edited(started(5, 4), 2, byes=(4,))))
    section = paired(played(section, Result.DRAW))
    assert cards(section)[1][:2] == [["1", "●", "4", "", "1", "1"], ["2", "○", "3", "down", "½", "1½"]]
    assert cards(section)[1][2][3:] == ["", "", ""]
    assert cards(section)[1][3] == ["4", "", "½ bye", "", "", ""]
    assert cards(section)[4][0] == ["1", "", "bye", "down", "1", "1"]


def test_a_forfeit_gives_no_colour():
    first, _, third, _ = cards(played(started(4, 3), Result.WHITE_BY_FORFEIT))
    assert (first[0], third[0]) == (["1", "", "3", "down", "+", "1"], ["1", "", "1", "", "−", "0"])


def test_blank_cards_show_no_games():
    assert cards(played(started(4, 2)), blank=True) == [[["1", *[""] * 5], ["2", *[""] * 5]]] * 4


def test_a_long_event_goes_on_to_a_second_card():
    first, second = cards(started(40, 30))[:2]
    assert [row[0] for row in first + second] == [str(round) for round in range(1, 31)]


def test_the_pairing_sheet_and_the_card_show_the_score_on_which_a_penalised_player_was_paired():
    section = paired(edited(played(started(4, 3), Result.WHITE_WINS), 1, penalty=0.5, adjusted_in=1))
    (sheet,) = pairing_sheet.sheets(Event("", (section,)), section, Request())
    scores = {row[at].text: row[at + 2].text for row in sheet.blocks[0].rows[:2] for at in (2, 6)}
    assert scores == {"1": "½", "2": "0", "3": "0", "4": "1"}
    assert cards(section)[0][0][-1] == "½"
