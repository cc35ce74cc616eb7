"""People with more than one record.

A re-entry gives up one entry in a Swiss, and starts afresh with another (US Chess 28S). A player who changes
section during play has a record in each, and the old one is withdrawn.
"""

from collections.abc import Sequence
from itertools import takewhile

from tablegen.event.players import Player
from tablegen.event.sections import Section
from tablegen.text.names import name_key


def given_up(section: Section) -> frozenset[int]:
    """The ids of the entries that a re-entry has followed."""
    return frozenset(player.reentry_of for player in section.players if player.reentry_of)


def earlier_entries(section: Section, player: int) -> list[int]:
    """The ids of the entries that this player has given up, the latest first."""
    found = [player]
    while (old := section.by_id[found[-1]].reentry_of) and old in section.by_id and old not in found:
        found.append(old)
    return found[1:]


def first_entries(section: Section) -> dict[int, int]:
    """For the id of each re-entry, that of the person's first entry."""
    earlier = {each.id: earlier_entries(section, each.id) for each in section.players if each.reentry_of}
    return {player: own[-1] for player, own in earlier.items() if own}


def unplaced(section: Section) -> frozenset[int]:
    """The ids of those who keep their points but take no place: house players and entries given up."""
    return given_up(section) | {player.id for player in section.players if player.house}


def carried_entries(section: Section) -> dict[int, list[int]]:
    """For each re-entry that has carried on a better score (28S5), the entries whose colours come with it.

    They are oldest first. What is carried is a bonus that counts from before the new entry's first game.
    """

    def carries(id: int) -> bool:
        player = section.by_id[id]
        if not (player.reentry_of and player.bonus and player.adjusted_in):
            return False
        return not any(id in game.sides for games in section.rounds[: player.adjusted_in] for game in games)

    found = {}
    for player in section.players:
        if player.reentry_of and carries(player.id):
            earlier = earlier_entries(section, player.id)
            found[player.id] = earlier[: 1 + len(list(takewhile(carries, earlier)))][::-1]
    return found


def carried_points(player: Player, round: int) -> float:
    """What a re-entry's running score gains in this round from the better score of its old entry."""
    return (player.bonus or 0.0) if player.reentry_of and player.adjusted_in == round else 0.0


def left_behind(sections: Sequence[Section]) -> dict[int, Player]:
    """By id, the withdrawn records of those who have a later one, of that name and ID, in another section."""
    latest: dict[tuple[object, ...], tuple[Section, Player]] = {}
    moved: dict[int, Player] = {}
    records = [(own, each) for own in sections if sections[1:] for each in own.players if each.name]
    for section, player in sorted(records, key=lambda record: record[1].id):
        person = name_key(player.name), player.member_id
        origin, old = latest.get(person, (section, player))
        if origin is not section and old.withdrawn_after is not None and old.id not in given_up(origin):
            moved[old.id] = old
        latest[person] = section, player
    return moved
