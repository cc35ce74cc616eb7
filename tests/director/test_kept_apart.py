"""Players kept apart, as a director asks for it: by option, on the Event sheet, as an edit, and in a TRF."""

from pathlib import Path

import pytest

import tablegen
from tablegen.edits import ChangePlayer, ChangeSetting, Enter, SetResult
from tests.typing_in import change, editing, setting

pytestmark = pytest.mark.usefixtures("undrawn_views")

SIBLINGS = Path(__file__).parents[1] / "data" / "faults" / "siblings.trf"
NAMES = ("Ann Marsh", "Ben Okoro", "Di Patel", "Cy Marsh", "Ed Novak", "Fay Lund")


def started(tmp_path, schools="ABCDEF", **options):
    rows = (
        f"{name},{2000 - 50 * at},School {school}\n"
        for at, (name, school) in enumerate(zip(NAMES, schools, strict=True))
    )
    (tmp_path / "list.csv").write_text("Name,Rating,School\n" + "".join(rows))
    return tablegen.new(
        tmp_path / "list.csv", output=tmp_path / "open.xlsx", system="swiss", rounds=3, **options
    )


def pairs(path, round=1):
    return {tuple(sorted(game.sides)) for game in tablegen.load(path).sections[0].games_in(round)}


def named_apart(path):
    return [group.players for group in tablegen.load(path).sections[0].rules.keep_apart]


@pytest.mark.parametrize(
    "options",
    [{"apart": "school"}, {"keep_apart": "marsh, ann / Cy Marsh"}, {"keep_apart": "No. 1/4 in rounds 1-2"}],
)
def test_two_who_would_meet_are_kept_apart(tmp_path, options):
    assert pairs(started(tmp_path, "ABCAEF", **options).paths[0]) == {(1, 5), (2, 4), (3, 6)}


def test_a_group_holds_only_in_its_rounds(tmp_path):
    assert (1, 4) in pairs(started(tmp_path, keep_apart="1 / 4 in round 2").paths[0])


def test_pair_says_whom_it_had_to_pair(tmp_path):
    done = started(tmp_path, "AAAAEF", apart="School")
    (forced,) = (pair for pair in pairs(done.paths[0]) if pair[1] <= 4)
    (notice,) = (each for each in done.notices if "It had to pair" in each)
    assert [name for name in NAMES if name in notice] == [NAMES[side - 1] for side in forced]
    assert b"These meet all the same" in tablegen.handout(
        "pairings", done.paths[0], explain=True, format="html"
    )


def test_pairs_can_be_typed_on_the_event_sheet_and_the_option_adds_to_them(tmp_path):
    (path,) = started(tmp_path).paths
    with editing(path) as book:
        next(row for row in book["Event"].iter_rows() if row[0].value == "Keep apart")[
            1
        ].value = "1 / Cy Marsh"
    tablegen.pair(path, redo=True, keep_apart="Ben Okoro / Cy Marsh", format="text")
    assert pairs(path) == {(1, 5), (2, 6), (3, 4)}
    assert len(named_apart(path)) == 2


def test_a_group_follows_its_players_through_new_names_and_numbers(tmp_path):
    (path,) = started(tmp_path, keep_apart="Ann Marsh / 4").paths
    results = [SetResult(1, game.white, game.black, "1-0") for game in tablegen.load(path).sections[0].games]
    tablegen.edit(path, *results, Enter("Zoe Quill", {"rating": 2100}))
    with editing(path) as book:
        change(book, "Players", {"No": 1}, {"Name": "Anne Marsh"})
        setting(book, "Accept unusual changes").value = "yes"
    tablegen.pair(path, format="text")
    assert named_apart(path) == [("Anne Marsh", "Cy Marsh")]
    tablegen.edit(path, ChangePlayer("Cy Marsh", {"name": "Cyd Marsh"}), accept=True)
    assert named_apart(path) == [("Anne Marsh", "Cyd Marsh")]


def test_a_column_or_name_that_the_event_lacks_is_refused_wherever_it_is_given(tmp_path):
    with pytest.raises(
        tablegen.TablegenError, match=r'(?s)"Skool".*choose from.*School.*"Zed" is not a player'
    ):
        started(tmp_path, apart="Skool", keep_apart="Zed / 1")
    (path,) = started(tmp_path).paths
    with pytest.raises(tablegen.TablegenError, match='"Zed" is not a player'):
        tablegen.edit(path, ChangeSetting("keep-apart", "Zed / 1"))
    tablegen.edit(path, ChangeSetting("keep-apart", "4 / 1"))
    assert any("their games stand" in each for each in tablegen.pair(path, format="text").notices)
    tablegen.pair(path, redo=True, format="text")
    assert (1, 4) not in pairs(path)


@pytest.mark.parametrize(
    ("record", "options"), [("XXP 1 3", {}), ("260 001 002    1    3", {}), ("", {"keep_apart": "1/3"})]
)
def test_a_trf_file_keeps_them_apart_and_goes_on_saying_so(tmp_path, record, options):
    source, result = tmp_path / "open.trf", tmp_path / "next.trf"
    source.write_text(SIBLINGS.read_text().replace("XXP 1 3", record))
    tablegen.pair(source, output=result, **options)
    assert pairs(result) == {(1, 4), (2, 3)}
    assert named_apart(result) == [("Ann Marsh", "Cy Marsh")]
    assert len(result.read_text().splitlines()) == len(source.read_text().splitlines()) + bool(options)


@pytest.mark.parametrize("record", ["XXP 1 9", "260 1 3", "250 1.0 1 2", "XXA    1 lots"])
def test_a_record_that_cannot_be_followed_is_refused_with_its_form(tmp_path, record):
    source = tmp_path / "open.trf"
    source.write_text(SIBLINGS.read_text().replace("XXP 1 3", record))
    with pytest.raises(tablegen.TablegenError, match=f'"{record}" cannot be read. It takes'):
        tablegen.load(source)
