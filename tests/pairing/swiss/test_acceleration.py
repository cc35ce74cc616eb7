"""Virtual points and the Baku method, against events paired by gacrux and bbpPairings."""

from pathlib import Path
from random import Random

import pytest

from benchmarks.swiss_events import rounds_to_pair
from tablegen.event.swiss_rules import VirtualPoints, virtual_points_in
from tablegen.files import trf
from tablegen.pairing.swiss.acceleration import baku
from tablegen.pairing.swiss.cards import Float
from tests.pairing.swiss.engine_inputs import accelerated_cards, as_set, engine_round, present_in
from tests.swiss_oracle import gacrux, games_in
from tests.swiss_play import played, started

EVENTS = sorted((Path(__file__).parents[2] / "data" / "accelerated").glob("*.trf"))


def event_in(path):
    """The section, and the virtual points that its records 250 give."""
    lines = path.read_text().splitlines()
    virtual = []
    for line in lines:
        if line.startswith("250"):
            first_round, last_round, first, last = map(int, line[14:].split())
            players, rounds = range(first, last + 1), range(first_round, last_round + 1)
            virtual.append(VirtualPoints(players, rounds, float(line[9:13])))
    others = "\n".join(line for line in lines if not line.startswith("250"))
    return trf.read(others.encode(), path.name).after.sections[0], tuple(virtual)


@pytest.mark.parametrize("path", EVENTS, ids=lambda path: path.stem)
def test_every_round_of_an_accelerated_event_has_the_stored_games_and_colours(path):
    section, virtual = event_in(path)
    assert len(section.rounds) == section.rules.rounds
    for round in range(1, len(section.rounds) + 1):
        assert as_set(engine_round(section, round, virtual=virtual)) == games_in(section, round), round


@pytest.mark.parametrize("path", EVENTS, ids=lambda path: path.stem)
def test_baku_gives_the_stored_virtual_points(path):
    section, virtual = event_in(path)
    assert baku(sorted(present_in(section, 1)), section.rules.rounds, 1) == virtual


@pytest.mark.parametrize(("players", "group"), [(1, 1), (2, 2), (4, 2), (5, 4), (160, 80), (161, 82)])
def test_the_top_group_is_half_the_field_rounded_up_to_an_even_number(players, group):
    assert len(baku(range(1, players + 1), 5, 1)[0].numbers) == group


@pytest.mark.parametrize(
    ("win", "points"), [(1, [1, 1, 1, 0.5, 0.5, 0, 0, 0, 0]), (2, [2, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0])]
)
def test_the_virtual_points_are_those_of_the_handbooks_examples(win, points):
    virtual = baku([1, 2, 3, 4], len(points), win)
    assert [virtual_points_in(round, virtual).get(1, 0) for round in range(1, len(points) + 1)] == points


def test_a_float_made_by_virtual_points_stays_after_they_end():
    virtual = [VirtualPoints(range(3, 4), range(1, 2), 1)]
    cards = accelerated_cards(played(started(4, rounds=3)), 2, virtual)  # 1 beat 3, and 2 beat 4.
    assert [(card.score, *card.floats) for card in cards.values()] == [
        (1, Float.UP),
        (1, None),
        (0, Float.DOWN),
        (0, None),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_any_virtual_points_pair_as_in_gacrux(seed):
    random, virtual, lines = Random(seed), [], ""
    for _ in range(4):
        first, last = sorted(random.choices(range(1, 20), k=2))
        start, stop = sorted(random.choices(range(1, 8), k=2))
        points = random.choice([0.5, 1, 2])
        virtual.append(VirtualPoints(range(first, last + 1), range(start, stop + 1), points))
        lines += f"250      {points:4.1f} {start:3} {stop:3} {first:4} {last:4}\n"
    for round, section in enumerate(rounds_to_pair("open", 19, 7, seed), 1):
        assert as_set(engine_round(section, round, virtual=virtual)) == gacrux(section, lines), round
