"""Any edit at any time, sensible or not. What is accepted can be saved and shown, and `pair` loses nothing.

For a longer run, set TABLEGEN_SEEDS to a range such as 1-50.
"""

from collections import Counter
from contextlib import suppress

import pytest

import tablegen
from tablegen import TablegenError, director, edits
from tablegen.event.line_ups import boards_of
from tablegen.event.substitutes import by_seat
from tablegen.files import workbook
from tablegen.handouts.catalogue import HANDOUTS
from tablegen.web.desk.shown import shown
from tests.random_events import EVENTS, GAMES, MATCHES, Director
from tests.test_whole_events import FIRST, LAST

SETTINGS = {
    "rounds": [2, 3, 6],
    "scale": ["3-1-0", ""],
    "best-of": [1, 3],
    "wins-needed": [2, ""],
    "third-place": ["yes", ""],
    "boards": [3],
    "first-board": [1, 20],
    "team-by": ["Club", ""],
    "apart": ["Club", ""],
}


def any_edit(helper, event):
    pick = helper.random.choice
    section = pick(event.sections)
    one, other = (pick(section.players).id for _ in range(2))
    round = helper.random.randint(1, section.last_paired_round + 1)
    (name, details), setting = helper.newcomer(), pick(list(SETTINGS))
    choices = [
        edits.Enter(name, details | pick([{}, {}, {"house": "yes"}]), section=section.name),
        edits.Withdraw(one, round - 1),
        edits.Reinstate(
            pick([each.id for each in section.players if each.withdrawn_after is not None] or [one])
        ),
        edits.RequestBye(one, round, pick(["half", "zero", "full"])),
        edits.GiveUpBye(one, round),
        edits.Substitute(one, name, pick([None, round]), details),
        edits.HandOverGame(round, section.players[-1].id),
        edits.ChangePlayer(one, pick([{"name": name}, {"rating": details["rating"]}, {"penalty": 1}])),
        edits.MoveSection(one, pick(event.sections).name),
        edits.ReEnter(one),
        edits.AddGame(round, one, other),
        edits.SwapPlayers(round, one, other),
        edits.AddExtraGame(round, one, other, "1-0"),
        edits.ChangeSetting(setting, pick(SETTINGS[setting])),
    ]
    if section.games:
        game = pick(section.games)
        key, results = (game.round, *game.sides), ["", *(MATCHES if section.traits.teams else GAMES)]
        choices += [edits.SetResult(*key, pick(results), game.leg) for _ in range(4)]
        choices += [edits.Postpone(*key, leg=game.leg), edits.SwapColours(*key, game.leg)]
        choices += [edits.RemoveGame(*key, game.leg)]
        if event.has_line_ups and boards_of(section, game):
            choices += [edits.SetBoardResult(*key, 1, pick(["", *GAMES]))] * 2
    return pick(choices)


def played(event):
    """The results by seat, since a substitute may be said to have played them."""
    games = (game for section in event.sections for game in by_seat(section).games if game.played)
    return Counter((game.sides, game.result) for game in games)


def paired(event, redo):
    """The event after `pair`, or as it was if that refuses."""
    try:
        after = director.pair(event, redo=redo).after
    except TablegenError:
        return event
    assert played(event) == played(after)
    edits.apply(after, [])
    return after


def look_at(event, helper):
    for position, section in enumerate(event.sections):
        assert shown(event, position, helper.random.randint(0, section.last_paired_round))
    fitting = [name for name, each in HANDOUTS.items() if name != "kit" and each.fits(section.traits)]
    with suppress(TablegenError):
        assert tablegen.handout(helper.random.choice(fitting), event, format="html")
    with suppress(TablegenError):
        assert tablegen.export(event, output=helper.folder / f"{len(helper.done)}.trf").paths


def run(helper, steps, share_saved):
    """Returns how many of the steps changed the event."""
    changes = 0
    for _ in range(steps):
        event = helper.event
        if (luck := helper.random.random()) < 0.25:
            helper.done.append("pair --redo" if luck < 0.04 else "pair")
            after = paired(event, redo=luck < 0.04)
        else:
            made = helper.round_of_results(None, None) if luck < 0.4 else [any_edit(helper, event)]
            try:
                after = edits.apply(event, made, accept=helper.random.random() < 0.5).after
            except TablegenError:
                continue
            helper.done.append(made)
        if after != event:
            changes += 1
            helper.event = after
            look_at(after, helper)
            if helper.random.random() < share_saved:
                assert (
                    played(workbook.read(workbook.create(after), "event.xlsx").event).total()
                    == played(after).total()
                )
    return changes


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.parametrize("kind", EVENTS)
def test_whatever_is_accepted_can_be_saved_and_shown(kind, seed, tmp_path):
    assert run(Director(kind, seed, tmp_path, in_memory=True), steps=30, share_saved=0.15)
