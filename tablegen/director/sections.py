"""Dividing the entries into sections, and numbering each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablegen import limits
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Player, Rules, Section
from tablegen.event.naming import called
from tablegen.event.players import renumbered, with_newcomers_numbered
from tablegen.pairing.numbering import BY_RATING, by_rating, method_of, number, rating_used
from tablegen.settings.misfits import misfits
from tablegen.text.names import folded
from tablegen.text.phrases import listed


def divide(players: Sequence[Player], rules: Rules, section_rules: Mapping[str, Rules]) -> list[Section]:
    """The sections, without numbers or games, in the order in which the list first mentions them.

    `section_rules` has, by name, the rules of those that have their own.
    """
    groups: dict[str, list[Player]] = {}
    for player in players:
        groups.setdefault(folded(player.section), []).append(player)
    unplaced = groups.pop("", [])
    named = [(group[0].section.strip(), group) for group in groups.values()]
    if unplaced and rules.traits.in_groups:
        from tablegen.director import quads

        named += quads.divide(unplaced, rules, taken=set(groups))
    elif unplaced and named:
        raise TablegenError(
            f"No section is given for {listed(map(called, unplaced))}. "
            f"Fill in the section column, which has {listed(name for name, _ in named)}."
        )
    own = {folded(name): each for name, each in section_rules.items()}
    divided = [
        Section(name, own.get(folded(name), rules), tuple(group)) for name, group in named or [("", unplaced)]
    ]
    refuse(_rule_mistakes(section_rules, divided))
    return divided


def _rule_mistakes(section_rules: Mapping[str, Rules], divided: Sequence[Section]) -> list[Mistake]:
    """What is wrong with the rules that sections were given for themselves."""
    names = [section.name for section in divided if section.name]
    remedy = f"The sections are {listed(names)}." if names else "The entry list names no sections."
    mistakes = []
    for name, rules in section_rules.items():
        mistakes += [each._replace(place=f"{name}, {each.place}") for each in misfits(rules)]
        if folded(name) not in map(folded, names):
            mistakes.append(Mistake(f'"{name}" is not a section of this event. {remedy}'))
    if len({section.traits.teams for section in divided}) > 1:
        mistakes.append(
            Mistake("Sections of teams and of players cannot share an event. Start one for each.")
        )
    return mistakes


def field_mistakes(count: int) -> list[Mistake]:
    if count < 2:
        found = "is only 1" if count else "are none"
        return [Mistake(f"A tournament needs at least 2 players, and there {found}. Add more.")]
    if count > limits.ENTRIES:
        return [Mistake(f"{count:,} players are too many: the limit is {limits.ENTRIES:,} in an event.")]
    return []


def numbered(section: Section) -> Step[Section]:
    """The section with new pairing numbers, and without games."""
    drawn = number(section.players, section.rules)
    return Step(replace(section, rules=drawn.rules, players=drawn.players, games=(), byes=()), drawn.notices)


def with_newcomers(section: Section) -> Step[Section]:
    """The section with a number for each newcomer, and a notice if that changes anybody else's.

    In a Swiss that is numbered by rating, each takes the place due to them. Otherwise they take the last, as
    they do where the pairing goes by the ratings themselves (US Chess 28B).
    """
    traits, order = section.traits, [player for player in section.players if player.number]
    if not traits.pairs_by_score or traits.ranks_by_rating or method_of(section.rules) not in BY_RATING:
        newcomers = [player for player in section.players if not player.number]
        return Step(replace(section, players=with_newcomers_numbered(order + newcomers)))
    for place, player in enumerate(by_rating(section.players, section.rules)):
        if not player.number:
            order.insert(place, player)
    moved = any(player.number not in (0, place) for place, player in enumerate(order, 1))
    notice = "Other pairing numbers have changed with that, so print the wall chart again."
    return Step(replace(section, players=renumbered(order)), (notice,) if moved else ())


def without_no_shows(section: Section) -> Section:
    """The section without those who withdrew before round 1, if two are left. Games are untouched."""
    players = tuple(player for player in section.players if player.withdrawn_after != 0)
    return replace(section, players=players) if 2 <= len(players) < len(section.players) else section


def ignores_ratings(section: Section) -> bool:
    """Whether numbers that are meant to go by rating do not, as when the ratings were typed afterwards."""
    method = method_of(section.rules)
    ratings = [rating_used(player, method) or 0 for player in section.players if player.number]
    return method in BY_RATING and ratings != sorted(ratings, reverse=True)
