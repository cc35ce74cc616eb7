"""Putting a player on a section's list, and taking one off."""

from dataclasses import replace

from tablegen.event import Player, Section
from tablegen.event.players import renumbered


def with_player(section: Section, player: Player) -> Section:
    """The section with this player, in place of any with that id."""
    players = {**section.by_id, player.id: player}.values()
    return replace(section, players=tuple(sorted(players, key=lambda each: (not each.number, each.number))))


def without_player(section: Section, player: Player) -> Section:
    """The section without that player, and with the numbers closed up."""
    others = [each for each in section.players if each.id != player.id]
    field = renumbered(each for each in others if each.number)
    return replace(section, players=(*field, *(each for each in others if not each.number)))
