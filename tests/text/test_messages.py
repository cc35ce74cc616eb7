import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from tablegen.text import in_language, language, messages, plural, say
from tablegen.text.figures import date_span, in_points, long_date, ordinal, points
from tablegen.text.names import full_name
from tablegen.text.phrases import listed, rounds_named
from tools import catalogues

FRENCH = r"""
msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Board {board}"
msgstr "Échiquier {board}"

msgid "{n} game"
msgid_plural "{n} games"
msgstr[0] "{n} partie"
msgstr[1] "{n} parties"

msgctxt "between thousands"
msgid ","
msgstr " "

msgctxt "decimal point"
msgid "."
msgstr ","

msgid "{others} and {last}"
msgstr "{others} et {last}"

#, fuzzy
msgid "Round"
msgstr "Rond"
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path)
    (tmp_path / "fr.po").write_text(FRENCH, encoding="utf-8")
    (tmp_path / "fr.mo").write_bytes(catalogues.compiled(catalogues.read(tmp_path / "fr.po")))
    return tmp_path / "fr.po"


def test_a_language_is_one_file(french):
    with in_language("fr"):
        assert (language(), say("Board {board}", board=2)) == ("fr", "Échiquier 2")
        games = [plural("{n} game", "{n} games", n) for n in (0, 1, 2, 1024)]
        assert games == ["0 partie", "1 partie", "2 parties", "1 024 parties"]
        assert (points(1.3), listed("abc")) == ("1,3", "a, b et c")
        assert (say("Round"), say("Place"), say(".")) == ("Round", "Place", ".")
    assert say("Board {board}", board=2) == "Board 2"


def test_a_language_does_not_reach_another_thread(french):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(language).result()
        with in_language("fr"):
            assert pool.submit(language).result() == "en"


def test_a_language_without_a_catalogue_is_refused():
    with pytest.raises(ValueError, match="xx"), in_language("xx"):
        pass


def test_braces_in_an_argument_are_only_text():
    assert say("Free round: {names}", names="{0} {names}") == "Free round: {0} {names}"


def test_english_figures_dates_and_lists():
    ordinals = " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 102, 111)))
    assert ordinals == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th"
    assert list(map(in_points, (0, 0.5, 1, 1.5))) == ["0 points", "½ point", "1 point", "1½ points"]
    assert long_date(date(2027, 1, 5)) == "Tue 5 Jan 2027"
    assert date_span(date(2027, 1, 5), date(2027, 2, 9)) == "5 Jan to 9 Feb 2027"
    assert date_span(date(2026, 12, 1), date(2027, 2, 9)) == "1 Dec 2026 to 9 Feb 2027"
    assert rounds_named([7, 1, 5, 6]) == "rounds 1 and 5 to 7"
    assert listed(range(9), 2) == "0, 1 and 7 more"
    assert (full_name("Ann", "Marsh"), full_name("", "Marsh")) == ("Ann Marsh", "Marsh")


@pytest.mark.parametrize(("code", "loaded"), [("en", "0 False"), ("de", "1 False")])
def test_only_the_catalogue_asked_for_is_loaded_and_babel_is_not(code, loaded):
    script = (
        f"import sys, tablegen; tablegen.handout('table', 6, format='text', language='{code}');"
        "print(tablegen.text.messages._catalogue.cache_info().currsize, 'babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == loaded


def test_updating_a_catalogue_keeps_translations_and_adds_new_messages(french, tmp_path):
    (tmp_path / "sheet.py").write_text('say("Board {board}", board=1)\nsay("Bd", meaning="narrow")')
    template = catalogues.extracted(tmp_path)
    assert [each.id for each in catalogues.update(french, template)] == ["Bd"]
    text = french.read_text(encoding="utf-8")
    assert "Échiquier {board}" in text and 'msgctxt "narrow"' in text and "#. Short for board" in text
    assert "parties" not in text
    catalogues.update(french, template)
    assert french.read_text(encoding="utf-8") == text
    assert not catalogues.update(french, template, [{"message": "Bd", "meaning": "narrow", "fr": "Éch."}])
    assert catalogues.read(french).get("Bd", "narrow").string == "Éch."


def test_american_english_is_drafted_by_its_spelling_and_no_other_language_is(tmp_path):
    (tmp_path / "sheet.py").write_text('say("Tick the colour: {colour} v {other}")')
    template = catalogues.extracted(tmp_path)
    assert not catalogues.update(tmp_path / "en-US.po", template)
    assert catalogues.update(tmp_path / "de.po", template)
    assert "Check the color: {colour} vs. {other}" in (tmp_path / "en-US.po").read_text(encoding="utf-8")


def test_a_message_that_no_catalogue_could_hold_is_refused(tmp_path):
    (tmp_path / "sheet.py").write_text('say(f"Board {board}")')
    with pytest.raises(SystemExit, match=r"sheet\.py:1"):
        catalogues.extracted(tmp_path)


def test_an_empty_po_file_starts_a_language(french, tmp_path, monkeypatch):
    french.unlink()
    (tmp_path / "it.po").touch()
    (tmp_path / "sheet.py").write_text('say("Place")')
    template = catalogues.extracted(tmp_path)
    monkeypatch.setattr(catalogues, "extracted", lambda: template)
    monkeypatch.chdir(tmp_path)
    catalogues.main()
    assert '"it": ""' in catalogues.OWED.read_text(encoding="utf-8")
    assert list(messages.LANGUAGES) == ["en", "fr", "it"]


def test_each_language_has_a_name_of_its_own():
    assert len(set(messages.LANGUAGES.values())) == len(messages.LANGUAGES)
