"""A team Swiss as a TRF file: paired from one, and written as one."""

from random import Random

import pytest

import tablegen
from tablegen import director
from tablegen.errors import TablegenError
from tablegen.event import Event
from tablegen.files import trf
from tablegen.scoring.standings import standings
from tests.team_swiss_play import as_trf, gacrux_pairs, paired, rounds_of, with_results, with_squads

pytestmark = pytest.mark.usefixtures("undrawn_views")


def read(data):
    return trf.read(data, "teams.trf").after.sections[0]


def paired_file(text, folder, **options):
    (folder / "teams.trf").write_text(text, encoding="utf-8", newline="")
    tablegen.pair(folder / "teams.trf", output=folder / "next.trf", **options)
    return (folder / "next.trf").read_bytes()


@pytest.mark.parametrize(("seed", "size"), list(enumerate(range(7, 17))))
def test_pair_adds_the_round_that_gacrux_would(seed, size, tmp_path):
    for section in rounds_of(seed, size):
        round = section.last_paired_round
        text = as_trf(section, round - 1)
        after = read(paired_file(text, tmp_path))
        assert after.last_paired_round == round
        assert set(paired(after)) == set(gacrux_pairs(text, round, tmp_path)), round


@pytest.mark.parametrize(("seed", "size"), list(enumerate(range(8, 18), 20)))
def test_a_written_file_keeps_the_rules_and_gacrux_pairs_on_from_it(seed, size, tmp_path):
    *_, section, _ = rounds_of(seed, size, rounds=5)
    section = with_squads(with_results(section, Random(seed)))
    data = trf.write(Event("Teams", (section,)))
    again = read(data)
    for field in (
        "by_game_points",
        "one_score",
        "accelerate",
        "virtual_points",
        "bye_points",
        "first_colour",
    ):
        assert getattr(again.rules, field) == getattr(section.rules, field), field
    ours, theirs = (
        [(each.player.name, *each[2:], each.place) for each in standings(it)] for it in (section, again)
    )
    assert ours == theirs
    (following,) = director.pair(Event("", (section,))).after.sections
    expected = set(gacrux_pairs(data.decode(), following.last_paired_round, tmp_path))
    assert set(paired(following)) == set(paired(read(paired_file(data.decode(), tmp_path)))) == expected


def test_pairing_a_round_again_replaces_its_games_and_its_bye(tmp_path):
    first = next(rounds_of(0, 7, accelerate=False))
    posted = trf.write(Event("Teams", (with_squads(first),))).decode()
    assert paired(read(posted.encode())) == paired(first)
    data = paired_file(posted + "### Team 1 withdrew after round 0\r\n", tmp_path, redo=True)
    assert sorted(side for pair in paired(read(data)) for side in pair) == [2, 3, 4, 5, 6, 7]
    assert data.count(b"\n320") == 1


def test_a_file_for_another_team_system_is_not_paired(tmp_path):
    section = next(rounds_of(0, 8))
    text = as_trf(section, 0).replace("192 FIDE_TEAM", "192 CUSTOM_TEAM_SWISS")
    with pytest.raises(TablegenError, match="the system CUSTOM_TEAM_SWISS"):
        paired_file(text, tmp_path)


def test_totals_of_an_earlier_round_pass_without_a_notice_and_others_do_not():
    posted = with_squads(next(rounds_of(0, 8)))
    before, after = (
        trf.write(Event("Teams", (each,))).decode().splitlines()
        for each in (posted, with_squads(with_results(posted, Random(1))))
    )
    totals = [line for line in before if line.startswith("310")]
    text = "\n".join([*(line for line in after if not line.startswith("310")), *totals])
    assert trf.read(text.encode(), "teams.trf").notices == ()
    wrong = text.replace(totals[0], f"{totals[0][:61]}  99.0{totals[0][67:]}")
    assert len(trf.read(wrong.encode(), "teams.trf").notices) == 1
