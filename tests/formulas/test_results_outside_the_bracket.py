"""A corrected result can leave later ones without a place. The workbook still takes them all."""

import pytest

import tablegen
from tablegen.edits import SetResult
from tests.ironcalc_engine import in_ironcalc
from tests.spreadsheets import shown


def test_a_knock_out_is_saved_and_flagged_while_a_result_has_no_place_in_it(tmp_path):
    path = tmp_path / "cup.xlsx"
    tablegen.new(4, system="knockout", output=path)
    semi_finals = tablegen.load(path).sections[0].games
    tablegen.edit(path, *(SetResult(1, *game.sides, "1-0") for game in semi_finals))
    tablegen.pair(path, format="text")
    (final,) = tablegen.load(path).sections[0].games_in(2)
    tablegen.edit(path, SetResult(2, *final.sides, "1-0"), SetResult(1, *semi_finals[0].sides, "0-1"))
    assert [game.result.written for game in tablegen.load(path).sections[0].games] == ["0-1", "1-0", "1-0"]
    assert "cannot place" in str(shown(in_ironcalc(path.read_bytes()))["Bracket"])
    with pytest.raises(tablegen.TablegenError, match="do not bring these two together"):
        tablegen.pair(path)
