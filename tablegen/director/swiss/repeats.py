"""Finding Swiss games, typed or changed by hand, between two players who have met already."""

from collections.abc import Iterator

from tablegen.event import Section
from tablegen.event.absence import has_left
from tablegen.event.naming import called
from tablegen.text.phrases import listed


def may_repeat(section: Section, round: int) -> bool:
    """Whether the rules let players meet again in this round, if it cannot be paired otherwise."""
    left = sum(not (player.house or has_left(player, round)) for player in section.players)
    return section.traits.repeats_in_a_small_field and max(section.round_count, round) >= left


def repeats(section: Section) -> Iterator[str]:
    """A notice for each repeat meeting that is still open, or is in the latest round that has a result."""
    latest = section.last_result_round
    recent = [game for game in section.games if game.leg == 1 and (not game.result or game.round == latest)]
    watched = {sides for game in recent for sides in (game.sides, game.sides[::-1])}
    earlier = (game for game in reversed(section.games) if (game.white, game.black) in watched)
    first_met = {game.pair: game.round for game in earlier if game.played}
    for game in recent:
        if first_met.get(game.pair, game.round) < game.round:
            names = listed(called(section.by_id[player]) for player in game.sides)
            why = (
                "is allowed with so few players (27A1)"
                if may_repeat(section, game.round)
                else "stands as typed"
            )
            yield f"{names} have played each other before. Their game in round {game.round} {why}."
