"""What the sheets of an accelerated Swiss say about virtual points."""

from tablegen.event import Player, Section
from tablegen.event.swiss_rules import virtual_points_in
from tablegen.text import say
from tablegen.text.figures import in_points, points
from tablegen.text.phrases import rounds_named, runs


def marks(section: Section, round: int) -> dict[int, str]:
    """By id, a short note for each player who has virtual points in this round."""
    extra = virtual_points_in(round, section.rules.virtual_points)
    return {
        player.id: say("+{points} virtual", points=points(extra[player.number]))
        for player in section.players
        if extra.get(player.number)
    }


def sentences(section: Section, round: int) -> list[str]:
    """Who has how many in this round, and what that means."""
    holders: dict[float, set[int]] = {}
    for number, extra in virtual_points_in(round, section.rules.virtual_points).items():
        if extra:
            holders.setdefault(extra, set()).add(number)
    return [
        say(
            "Virtual points, for pairing only: {points} for numbers {numbers}.",
            points=in_points(extra),
            numbers=runs(numbers),
        )
        for extra, numbers in holders.items()
    ]


def schedule(section: Section, player: Player) -> list[str]:
    """A player's virtual points through the event."""
    return [
        say("+{points} virtual in {rounds}", points=points(each.points), rounds=rounds_named(each.rounds))
        for each in section.rules.virtual_points
        if player.number in each.numbers
    ]
