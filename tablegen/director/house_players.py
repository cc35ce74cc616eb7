"""House players, who play only to spare someone the bye (US Chess 28M1)."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Colour, Game, Player, Section
from tablegen.event.absence import has_left
from tablegen.event.naming import called

if TYPE_CHECKING:
    from tablegen.pairing.swiss.cards import Card

Paired = tuple[Sequence[tuple[int, int]], int | None]


def misfit(section: Section, player: Player) -> str:
    """Why the player cannot be a house player in this section, or ""."""
    traits = section.traits
    if player.house and (traits.eliminates or traits.two_teams):
        return f"{called(player)} is a house player, and {traits.kind} has no place for one."
    return ""


def checked(section: Section) -> Step[Section]:
    """Refuse house players where the system has no place for one, and give the `notices`."""
    problems = (misfit(section, player) for player in section.players)
    refuse(Mistake(f"{each} Enter them as an ordinary player.") for each in problems if each)
    return Step(section, tuple(notices(section)))


def notices(section: Section) -> list[str]:
    """A warning if a house player spares nobody a free round, as in a round robin of an even number."""
    house = [each for each in section.players if each.house and each.withdrawn_after is None]
    others = sum(not (each.house or each.substitute_for) for each in section.players)
    if not house or not section.traits.all_play_all or section.last_result_round or others % 2:
        return []
    return [f"The others are an even number, so {called(house[0])} spares nobody a free round."]


def available(section: Section, round: int) -> list[int]:
    """The ids of the house players who could still be given a game in this round."""
    house = [each for each in section.players if each.house and each.number]
    seated = section.seated_in(round) if house else set()
    return [
        each.id for each in house if not (each.id in seated or round in each.byes or has_left(each, round))
    ]


def stopgap(section: Section, round: int) -> Game | None:
    """The round's game between a house player and one other, if it has no result yet."""
    games = (game for game in section.games_in(round) if game.board and game.pending and game.leg == 1)
    return next((game for game in games if sum(section.by_id[side].house for side in game.sides) == 1), None)


def sparing_the_bye(
    cards: "Mapping[int, Card]", house: Sequence[int], pair: "Callable[[Mapping[int, Card]], Paired]"
) -> Paired:
    """What `pair` gives, except that the odd player meets one of the `house`, with the colour that is due.

    Nobody meets a house player twice. If the odd player would have to, another is left over instead.
    """

    def unmet(card: "Card") -> list[int]:
        return [each for each in house if each not in card.opponents]

    pairs, odd = pair(cards)
    if odd is None or not house:
        return pairs, odd
    if not unmet(cards[odd]):
        with suppress(TablegenError):
            pairs, odd = pair(
                {id: card._replace(may_have_bye=bool(unmet(card))) for id, card in cards.items()}
            )
    if odd is None or not (free := unmet(cards[odd])):
        return pairs, odd
    has_black = cards[odd].preference.colour is Colour.BLACK
    return [*pairs, (free[0], odd) if has_black else (odd, free[0])], None
