"""A rating report's advice can be followed with nothing but the page."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.web.asking import names, rated
from tests.web.at_the_desk import said, sent_with

pytestmark = pytest.mark.usefixtures("undrawn_views")

OF_THE_WORKBOOK = re.compile(r"sheet|workbook|Players!|on Players|\.xlsx")


def changed(desk, change, typed, **about):
    """Type into the dialog's fields, found by their labels."""
    asked = desk.asking(change, **about)
    fields = {each["label"]: each["name"] for each in desk.send("form", **asked).json["fields"]}
    answer = desk.do("change", **asked, values={fields[label]: text for label, text in typed.items()})
    assert answer.status_code == 200, answer.json


def test_what_fide_requires_of_a_player_is_typed_in_their_details(start):
    desk = start(source=rated(2))
    desk.play()
    advice = " ".join(sent_with(desk.download("trf"))["notices"])
    assert "in their Details" in advice and "in Settings" in advice and not OF_THE_WORKBOOK.search(advice)
    for id in (1, 2):
        details = {"Member ID": f"41000{id}", "ID list": "FIDE", "Sex": "F", "Born": "2001"}
        changed(desk, "details", details, player=id)
    report = desk.download("trf")
    line = next(each for each in report.text.splitlines() if each.startswith("001"))
    assert (line[9], line[57:68].strip(), line[69:73]) == ("w", "410001", "2001")
    assert not re.search("FIDE ID|no sex|birth", " ".join(sent_with(report)["notices"]))


def test_what_fide_requires_of_a_squad_is_typed_beside_it(start):
    desk = start(source="Team,Name,Rating\nOak,Ann Lee,1500\nOak,Al Fox,1450\nElm,Bo Ray,1400", teams="on")
    ann, al = {"Name": "Ann Lee"}, {"Name": "Al Fox"}
    changed(desk, "squad-details", {"Squad details": [ann | {"Sex": "F", "Born": "2001"}, al]}, player=1)
    changed(desk, "squad", {"Squad": [ann | {"Rating": "1550"}, al]}, player=1)
    changed(desk, "boards", {"Board 1": "1-0", "Board 2": "+/-"}, game=desk.games()[0]["key"])
    line = next(each for each in desk.download("trf").text.splitlines() if "Ann Lee" in each)
    assert (line[9], line[48:52], line[69:73]) == ("w", "1550", "2001")


def test_what_us_chess_requires_is_typed_in_settings(start):
    desk = start(source=rated(4), system="swiss", rules="uschess", rounds="1", title="Open")
    desk.play()
    advice = said(desk.download("uschess"))
    assert "“ZIP code” in Settings" in advice and not OF_THE_WORKBOOK.search(advice)
    settings = {
        "First round on": "2027-03-13",
        "City": "Troy",
        "State": "NY",
        "ZIP code": "12180",
        "Affiliate ID": "A1234567",
        "Director ID": "12345678",
        "Time control": "G/60;d5",
    }
    changed(desk, "settings", settings)
    assert len(ZipFile(BytesIO(desk.download("uschess").data)).namelist()) == 3


def test_each_section_has_a_report_of_its_own_under_its_own_name(start):
    rows = (f"{name},{'Open' if at < 4 else 'Minor'}" for at, name in enumerate(names(8)))
    desk = start(source="\n".join(["Name,Section", *rows]))
    top, minor = (desk.download("trf", section=each) for each in ("Open", "Minor"))
    assert [name in minor.text for name in names(8)] == [False] * 4 + [True] * 4
    assert sent_with(top)["name"] != sent_with(minor)["name"]
