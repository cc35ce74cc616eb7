"""Settling the virtual points of an accelerated Swiss, which are then kept in its rules."""

from collections.abc import Sequence
from dataclasses import replace

from tablegen.director.step import Step
from tablegen.director.swiss.engines import engine_of
from tablegen.event import ByeKind, Section
from tablegen.event.progress import is_posted, unseated
from tablegen.event.swiss_rules import VirtualPoints
from tablegen.text.phrases import rounds_named


def accelerated(section: Section, round: int) -> Step[Section]:
    """The section with the virtual points by which this round and the later ones are paired.

    The top group is fixed once round 1 is posted (C.04.7, 1.3). A new number of rounds moves the stages,
    unless that would alter a round that has been paired.
    """
    stored = section.rules.virtual_points
    if not (starters := _starters(section)):
        return Step(section)
    due = engine_of(section).virtual_points(section, starters)
    paired = round if is_posted(section, round) else round - 1
    if stored and paired:
        same_past = _shares(stored, paired) == _shares(due, paired)
        due = tuple(each._replace(numbers=stored[0].numbers) for each in due) if same_past else stored
    if due == stored:
        return Step(section)
    stages = ", and ".join(f"{each.points:g} more in {rounds_named(each.rounds)}" for each in due)
    notice = f"Accelerated: Nos. 1 to {due[0].numbers[-1]} are paired as if they had {stages}."
    return Step(replace(section, rules=section.rules._replace(virtual_points=due)), (notice,))


def _starters(section: Section) -> list[int]:
    """The pairing numbers of those who are, or are about to be, in the pairing of round 1."""
    ids = {side for game in section.games_in(1) for side in game.sides}
    ids |= {bye.player for bye in section.byes_in(1) if bye.kind is ByeKind.PAIRING}
    ids |= {player.id for player in unseated(section, 1) if 1 not in player.byes}
    return sorted(filter(None, (section.by_id[each].number for each in ids)))


def _shares(stages: Sequence[VirtualPoints], rounds: int) -> list[float]:
    """Each round's virtual points as a share of the first's, which is the same on any scale."""
    return [
        sum(each.points for each in stages if round in each.rounds) / stages[0].points
        for round in range(1, rounds + 1)
    ]
