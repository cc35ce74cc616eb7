"""Acceleration as a director meets it. The stored events were paired by gacrux and checked by bbpPairings."""

from pathlib import Path

import pytest

import tablegen
from tablegen.edits import ChangeSetting, Enter, SetResult
from tablegen.event.swiss_rules import VirtualPoints

EVENTS = sorted((Path(__file__).parents[1] / "data" / "accelerated").glob("*.trf"))


def cell(line, round):
    return line[81 + 10 * round : 89 + 10 * round]


def cut_before(lines, round):
    """The file as it was before a round: with the absences that were known, and without points or ranks."""
    for line in lines:
        if line.startswith("001"):
            known = cell(line, round)[-1:] in ("H", "Z", "F")
            yield line[:80] + " " * 9 + line[89 : 79 + 10 * (round + known)]
        else:
            yield line


def as_xxa(lines):
    by_player = {}
    for line in lines:
        if line.startswith("250"):
            points, first_round, last_round, first, last = line.split()[-5:]
            for player in range(int(first), int(last) + 1):
                by_player.setdefault(player, []).extend([points] * (int(last_round) - int(first_round) + 1))
        else:
            yield line
    for player, points in by_player.items():
        yield f"XXA {player:4}" + "".join(f"{each:>5}" for each in points)


def without_250(lines):
    return [line for line in lines if not line.startswith("250")]


WAYS = {
    "250": (list, {}),
    "XXA": (as_xxa, {}),
    "192": (lambda lines: ["192 FIDE_DUTCH_BAKU", *without_250(lines)], {}),
    "option": (without_250, {"accelerate": True}),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("path", EVENTS, ids=lambda path: path.stem)
def test_pair_gives_every_round_of_a_stored_event(path, way, tmp_path):
    whole = path.read_text().splitlines()
    stated, options = WAYS[way]
    for round in range(1, int(path.stem[6:8]) + 1):
        source, result = tmp_path / f"{round}.trf", tmp_path / f"{round}-paired.trf"
        source.write_text("\n".join(stated(cut_before(whole, round))))
        tablegen.pair(source, output=result, **options)
        ours, theirs = (
            [cell(line, round)[:6] for line in lines if line.startswith("001")]
            for lines in (result.read_text().splitlines(), whole)
        )
        assert [each.strip(" 0-") for each in ours] == [each.strip(" 0-") for each in theirs], round
    assert section_of(result).rules.virtual_points == section_of(path).rules.virtual_points


def section_of(path):
    return tablegen.load(path).sections[0]


@pytest.fixture
def workbook(tmp_path):
    entries = tmp_path / "list.csv"
    entries.write_text(
        "Name,Rating\n" + "".join(f"Ann {c * 3},{2200 - 50 * at}\n" for at, c in enumerate("bcdfghkl"))
    )
    options = {"system": "swiss", "rounds": 5, "accelerate": True, "first_colour": "white"}
    return tablegen.new(entries, output=tmp_path / "open.xlsx", **options).paths[0]


def next_round(path, *edits):
    results = [SetResult(g.round, g.white, g.black, "1-0") for g in section_of(path).games if g.pending]
    tablegen.edit(path, *results, *edits)
    tablegen.pair(path, format="text")
    return section_of(path).rules.virtual_points


def test_round_one_pairs_quarters_and_the_sheets_say_why(workbook):
    assert [game.sides for game in section_of(workbook).games] == [(1, 3), (4, 2), (5, 7), (8, 6)]
    for options in ({}, {"explain": True}):
        text = " ".join(tablegen.handout("pairings", workbook, format="text", **options).decode().split())
        assert "Virtual points, for pairing only: 1 point for numbers 1 to 4." in text
    assert text.count("+1 virtual") == 4


@pytest.mark.parametrize(("rating", "last"), [(2300, 5), (2060, 5), (2040, 4)])
def test_a_late_entry_joins_the_top_group_only_if_numbered_above_its_last_player(workbook, rating, last):
    assert next_round(workbook, Enter("Zoe Quill", {"rating": rating})) == (
        VirtualPoints(range(1, last + 1), range(1, 3), 1),
        VirtualPoints(range(1, last + 1), range(3, 4), 0.5),
    )


def test_a_new_number_of_rounds_moves_the_stages_unless_that_would_alter_a_paired_round(workbook):
    seven = next_round(workbook, ChangeSetting("rounds", 7))
    assert [each.rounds for each in seven] == [range(1, 3), range(3, 5)]
    assert next_round(workbook, ChangeSetting("rounds", 4)) == seven


def test_virtual_points_of_ones_own_fit_any_scale():
    options = {"system": "swiss", "scale": "3-1-0", "first_colour": "white"}
    (section,) = tablegen.load(8, virtual_points="3 for 1-4 in round 1", **options).sections
    assert [game.sides for game in section.games] == [(1, 3), (4, 2), (5, 7), (8, 6)]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"system": "swiss", "scale": "3-1-0"}, "a win worth two draws"),
        ({"system": "berger"}, "does not go with"),
        ({"system": "swiss", "virtual_points": "1 for 1-4 in round 1"}, "not both"),
    ],
)
def test_what_baku_does_not_fit_is_refused(options, words):
    with pytest.raises(tablegen.TablegenError, match=words):
        tablegen.load(8, accelerate=True, **options)
