"""A substitute in a Swiss gets a pairing number as a late entry does."""

from dataclasses import replace

import pytest

from tablegen import director
from tablegen.director.substitutes import taken_over
from tablegen.event import Player, Rules, System


@pytest.mark.parametrize(("rulebook", "order"), [("", [9, 1, 2, 3, 4]), ("uschess", [1, 2, 3, 4, 9])])
def test_the_others_keep_their_numbers_or_the_director_is_told(rulebook, order):
    field = [Player(id, name=f"Player {id}", rating=2000 - id) for id in (1, 2, 3, 4)]
    (section,) = director.start(field, Rules(System.SWISS, rounds=2, rulebook=rulebook)).after.sections
    substitute = Player(9, name="Ida Strong", rating=2300, substitute_for=4)
    after, notices = taken_over(replace(section, players=(*section.players, substitute)))
    assert [(each.number, each.id) for each in after.players] == list(enumerate(order, 1))
    assert any("print the wall chart again" in each for each in notices) == (order[0] == 9)
