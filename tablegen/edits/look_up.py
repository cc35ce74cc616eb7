"""Finding the section, player, round or game that an edit names. Each ValueError is for the director."""

from tablegen import limits
from tablegen.director.step import Step
from tablegen.event import Event, Game, Player, Rules, Section
from tablegen.event.naming import Mentions, called, versus
from tablegen.text.names import folded
from tablegen.text.phrases import listed
from tablegen.text.typed_values import round_number, text_of

NameOrId = int | str
"""A player's `id`, or name. It is never the pairing number, which a late entry can change."""


def section_named(event: Event, name: str) -> Section:
    """The section of that name. It may be empty if there is only one."""
    for section in event.sections:
        if folded(section.name) == folded(name) or (not name and len(event.sections) == 1):
            return section
    problem = f'"{name}" is not a section of this event' if name else "The section is missing"
    names = event.section_names
    raise ValueError(f"{problem}. " + (f"Choose from {listed(names)}." if names else "Leave it out."))


def player_in(event: Event, who: NameOrId) -> tuple[Section, Player]:
    players = event.players
    found = (
        Mentions(players).named(who) if isinstance(who, str) else [each for each in players if each.id == who]
    )
    if len(found) > 1:
        raise ValueError(f'{len(found)} players are called "{who}". Give the id instead.')
    if not found:
        raise ValueError(f'"{who}" is not a player. Give a name or an id from the event.')
    return event.sections_by_player()[found[0].id], found[0]


def two_players_in(event: Event, one: NameOrId, other: NameOrId) -> tuple[Section, Player, Player]:
    (section, first), (other_section, second) = player_in(event, one), player_in(event, other)
    if section is not other_section:
        raise ValueError(f"{called(first)} and {called(second)} are in different sections. Correct one.")
    return section, first, second


def game_in(
    event: Event, round: int, white: NameOrId, black: NameOrId, leg: int | None
) -> tuple[Section, Game]:
    """A game with exactly these colours, so that a result never goes to the wrong side."""
    section, first, second = two_players_in(event, white, black)
    met = [
        game
        for game in section.games_in(round_in(section, round))
        if game.pair == {first.id, second.id} and leg in (None, game.leg)
    ]
    found = [game for game in met if game.white == first.id]
    if len(found) > 1:
        raise ValueError(f"{versus(section, found[0])} is played {len(found)} times. Say which leg is meant.")
    if met and not found:
        raise ValueError(f"{called(second)} has White in that game. Name White first.")
    if not found:
        raise ValueError(f"{called(first)} and {called(second)} have no such game in round {round}.")
    return section, found[0]


def last_round(rules: Rules, paired: int) -> int:
    """The highest round that may be named, once so many have been `paired`."""
    if rules.traits.scheduled:
        return paired or limits.ROUNDS
    return max(rules.rounds or limits.ROUNDS, paired)


def round_in(section: Section, round: object, least: int = 1) -> int:
    number = round_number(round, least, last_round(section.rules, len(section.rounds)))
    if number is None:
        raise ValueError("The round is missing. Give its number.")
    return number


def changed(event: Event, section: Section, sentence: str) -> Step[Event]:
    """The outcome of an edit to one section."""
    return Step(event.with_section(section), (sentence,))


def game_changed(event: Event, section: Section, old: Game, new: Game, sentence: str) -> Step[Event]:
    """The outcome of an edit to one game or match."""
    return changed(event, section.with_rows(new if row is old else row for row in section.rows), sentence)


def as_typed(value: object) -> str:
    """A value as the text that a director would type for it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(text_of, value))
    return "" if value is None else text_of(value)
