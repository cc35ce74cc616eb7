"""A day of quads (US Chess 30G): groups of four by rating, and what a group of another size plays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegen import systems
from tablegen.director import sections
from tablegen.director.step import Step
from tablegen.event import Numbering, Player, Rules, Section
from tablegen.event.absence import absentees
from tablegen.event.declared import with_values
from tablegen.pairing.numbering import number
from tablegen.pairing.round_robin.quads import QUAD, SWISS_ROUNDS, group_sizes
from tablegen.settings.swiss import US_PAIRING
from tablegen.text.names import folded


def divide(players: Sequence[Player], rules: Rules, taken: set[str]) -> Iterator[tuple[str, list[Player]]]:
    """Each group's name and entries, the strongest first. The folded names in `taken` are passed over."""
    # Lots decide the numbers within a quad, but never who is in it.
    ranking = rules._replace(numbering=None) if rules.numbering is Numbering.RANDOM else rules
    entries = {player.id: player._replace(number=0) for player in players}
    order = (entries[player.id] for player in number(players, ranking).players)
    names = (f"Quad {count}" for count in range(1, len(players) + len(taken) + 1))
    unused = (name for name in names if folded(name) not in taken)
    for size in group_sizes(len(players)):
        name = "Swiss" if size > QUAD and "swiss" not in taken else next(unused)
        yield name, [next(order) for _ in range(size)]


def numbered(group: Section) -> Step[Section]:
    """The group numbered as a quad is, with the rules that suit its size, and a notice if it is no quad."""
    step, size = _numbered_for(len(group.players), group), len(group.players)
    if size == QUAD:
        return step
    kind = "Swiss" if size > QUAD else "round robin"
    single = ", one game a round" if group.rules.double and size > QUAD else ""
    return Step(
        step.after, (f"These {size} players are not a quad, so they play a {kind}{single}.", *step.notices)
    )


def has_outgrown(quad: Section) -> bool:
    """Whether it has grown before its first game. To finish with the others, it then becomes a Swiss."""
    return not quad.last_result_round and _present(quad) > QUAD


def as_swiss(quad: Section, *, redo: bool) -> Step[Section]:
    """The quad as a Swiss that is ready to start. Round 1's posted games stand, unless `redo` is set."""
    entries = tuple(player._replace(number=0) for player in quad.players)
    swiss = _numbered_for(_present(quad), replace(quad, players=entries)).after
    gone = absentees(quad, 1) | {player.id for player in quad.players if 1 in player.byes}
    posted = tuple(game for game in quad.games_in(1) if not redo and game.board and not gone & game.pair)
    notice = f"With {len(entries)} players it is now a Swiss of {SWISS_ROUNDS} rounds."
    return Step(replace(swiss, games=posted), (notice,))


def _present(group: Section) -> int:
    return sum(player.withdrawn_after != 0 for player in group.players)


def _numbered_for(size: int, group: Section) -> Step[Section]:
    section, notices = sections.numbered(group)
    return Step(replace(section, rules=_rules_for(size, section.rules)), notices)


def _rules_for(size: int, rules: Rules) -> Rules:
    """All play all up to four. More play a Swiss as long as a quad."""
    if size > QUAD:
        swiss = rules._replace(system=systems.BY_SCORE, rounds=SWISS_ROUNDS)
        return swiss._replace(double=False, swap=True, reverse_colours=False, order=None)
    if size == QUAD:
        return rules._replace(first_colour=None)
    smaller = rules._replace(system=systems.UNEVEN_GROUP, first_colour=None)
    return with_values(smaller, {each.field: each.default for each in US_PAIRING})
