"""Keeping the settings that mention players true when those are renamed, renumbered or taken out."""

from collections.abc import Iterator
from dataclasses import replace

from tablegen.event import Section
from tablegen.event.naming import Mentions
from tablegen.event.swiss_rules import KeptApart, VirtualPoints


def with_players_followed(before: Section, after: Section) -> Section:
    """`after`, in which the settings that were there `before` still mean the same players."""
    rules = after.rules
    if not (rules.keep_apart or rules.virtual_points) or before.players == after.players:
        return after
    rules = rules._replace(
        keep_apart=tuple(_kept_apart(before, after)), virtual_points=tuple(_virtual_points(before, after))
    )
    return replace(after, rules=rules)


def _kept_apart(before: Section, after: Section) -> Iterator[KeptApart]:
    was, now = Mentions(before.players), Mentions(after.players)
    known = {mention for group in before.rules.keep_apart for mention in group.players}

    def followed(mention: str) -> str:
        ids = [player.id for player in was.meant_by(mention)]
        if mention not in known or len(ids) != 1 or ids == [player.id for player in now.meant_by(mention)]:
            return mention
        return now.of(after.by_id[ids[0]]) if ids[0] in after.by_id else ""

    for group in after.rules.keep_apart:
        if len(players := tuple(filter(None, map(followed, group.players)))) > 1:
            yield group._replace(players=players)


def _virtual_points(before: Section, after: Section) -> Iterator[VirtualPoints]:
    """The groups under their new numbers. A late entry numbered above the last joins it (C.04.7, 1.3)."""
    was = {player.id: player.number for player in before.players if player.number}
    now = {player.id: player.number for player in after.players if player.number}
    if all(now.get(player, number) == number for player, number in was.items()):
        yield from after.rules.virtual_points
        return
    places = sorted(number for player, number in now.items() if player in was)

    def stayers(up_to: int) -> int:
        return sum(number <= up_to for player, number in was.items() if player in now)

    for entry in after.rules.virtual_points:
        if own := places[stayers(entry.numbers[0] - 1) : stayers(entry.numbers[-1])]:
            yield entry._replace(numbers=range(own[0] if entry.numbers[0] > 1 else 1, own[-1] + 1))
