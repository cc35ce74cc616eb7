"""`--language`: what it reaches, what stays English, and what a change of it does to a workbook."""

import json

import pytest

import tablegen
from tablegen import edits
from tests.typing_in import editing_lightly, opened_lightly, setting, type_results


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("Ann Marsh\nBen Okoro\nCy Dubois\nDi Volkov\nEd Lind")
    tablegen.new("list.txt", system="swiss", rounds=3, language="de", start="2027-03-12", output="open.xlsx")
    return tmp_path / "open.xlsx"


def text(name, source, **options):
    return tablegen.handout(name, source, format="text", **options).decode()


def tabs(path):
    return [tab.title for tab in opened_lightly(path.read_bytes()) if tab.sheet_state == "visible"]


def test_a_workbook_keeps_its_language_and_one_printing_may_have_another(path):
    assert "Paarungen der 1. Runde" in text("pairings", path)
    assert "Appariements, ronde 1" in text("pairings", path, language="FR")
    assert "Round 1 pairings" in text("pairings", path, language="en")
    assert tablegen.load(path).language == "de"
    assert tablegen.load(4, language="en-us").language == "en-US"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(tablegen.TablegenError, match="en, en-US, de, es, fr, pt"):
        tablegen.load(4, language="it")


def test_notices_and_mistakes_stay_english(path):
    with editing_lightly(path) as book:
        type_results(book, lambda row: "1-0")
    done = tablegen.pair(path, format="text")
    assert "Paarungen der 2. Runde" in done.text and "Runde" not in " ".join(done.notices)
    refusals = []
    for language in ("de", "en"):
        with pytest.raises(tablegen.TablegenError) as refusal:
            text("pairings", path, round=3, language=language)
        refusals.append(str(refusal.value))
    assert refusals[0] == refusals[1]


def test_the_calendar_is_translated_and_data_for_programs_is_not(path):
    for suffix in ("ics", "csv", "json"):
        tablegen.export(path, output=f"de.{suffix}")
        tablegen.export(path, output=f"en.{suffix}", language="en")
    german, english = ((path.parent / f"{code}.ics").read_text(encoding="utf-8") for code in ("de", "en"))
    assert "Runde 1" in german and "round 1" in english
    assert german.split("UID:")[1][:30] == english.split("UID:")[1][:30]
    assert (path.parent / "de.csv").read_bytes() == (path.parent / "en.csv").read_bytes()
    assert json.loads((path.parent / "de.json").read_bytes()) == json.loads(
        (path.parent / "en.json").read_bytes()
    )


def test_quads_are_named_in_the_language_and_chosen_in_english():
    assert "Poule 2" in text("standings", 8, system="quads", language="fr", section="Quad 2")


def test_a_change_of_language_renames_the_views_in_their_places(path):
    lists = ["Event", "Players", "Games"]
    with editing_lightly(path) as book:
        book.create_sheet("Mine")["A1"] = "Tea at four"
    assert tabs(path) == [*lists, "Paarungen", "Turniertabelle", "US-Tabelle", "Rangliste", "Mine"]
    tablegen.edit(path, edits.ChangeSetting("language", "fr"))
    assert tabs(path) == [*lists, "Appariements", "Grille", "Grille US", "Classement", "Mine"]
    with editing_lightly(path) as book:
        setting(book, "Language").value = "en"
    tablegen.pair(path, format="text")
    assert tabs(path) == [*lists, "Pairings", "Wall chart", "US wall chart", "Standings", "Mine"]


def test_a_view_keeps_a_name_that_the_director_gave_it_or_draws_on(path):
    with editing_lightly(path) as book:
        book["Paarungen"].title = "Aushang"
        book.create_sheet("Mine")["A1"] = "=Rangliste!C6"
    for language, charts in (("es", "Cuadro"), ("pt", "Quadro")):
        tablegen.pair(path, format="text", language=language)
        assert tabs(path)[3:] == ["Aushang", charts, f"{charts} US", "Rangliste", "Mine"]
    assert "Classificação" in {
        cell.value for row in opened_lightly(path.read_bytes())["Rangliste"] for cell in row
    }
