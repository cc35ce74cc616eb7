"""The engine for FIDE's Dutch system (C.04.3)."""

from collections.abc import Collection, Mapping, Sequence

from tablegen.director.swiss import kept_apart
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Colour, Game, Section
from tablegen.event.swiss_rules import VirtualPoints
from tablegen.pairing.swiss.acceleration import baku
from tablegen.pairing.swiss.cards import Card, preference
from tablegen.pairing.swiss.dutch.participants import Participants
from tablegen.pairing.swiss.dutch.round import PairedRound, pair_round
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.scoring.scales import round_won, scale_of
from tablegen.text.remedies import option

EXPLANATION = "swiss.explanation"


def pair(section: Section, round: int, cards: Mapping[int, Card], present: Collection[int]) -> PairedRound:
    first_colour = section.rules.first_colour or Colour.WHITE
    apart = kept_apart.groups(section, round)
    return pair_round(cards.values(), present, first_colour, topscorers_above(section, round), apart)


def virtual_points(section: Section, starters: Sequence[int]) -> tuple[VirtualPoints, ...]:
    """The Baku method, which is only for scales on which a draw is half a win and a loss nothing (1.1)."""
    scale, rounds = scale_of(section.rules), section.rules.rounds
    if scale.win != 2 * scale.draw or scale.loss:
        message = (
            "Baku acceleration needs a win worth two draws and a loss worth nothing, not"
            " {:g}-{:g}-{:g}. Use 1-½-0 or 2-1-0, or set your own".format(*scale)
        )
        raise TablegenError(Mistake(f"{message} with {option('virtual-points')}.", option="accelerate"))
    if rounds is None:
        message = f"Baku acceleration goes by the number of rounds. Give it with {option('rounds')}."
        raise TablegenError(Mistake(message, option="rounds"))
    return baku(starters, rounds, round_won(section.rules))


def topscorers_above(section: Section, round: int) -> float | None:
    """The score above which the absolute colour rule is lifted in the last round. None before it."""
    if section.rules.rounds is None or round < section.round_count:
        return None
    return (round - 1) * round_won(section.rules) / 2 + 1e-9  # Exactly half is not more, on any scale.


def obstacle(cards: Sequence[Card]) -> str:
    """Name the rules that cannot be kept together, by lifting one after another."""
    any_colour = [card._replace(preference=preference(())) for card in cards]
    if _can_be_paired(any_colour):
        return "both a repeat and a third game running with one colour, or a colour difference above two"
    if _can_be_paired([card._replace(may_have_bye=True) for card in any_colour]):
        return "both a repeat and a bye for somebody who has already had a win without playing"
    return "a repeat"


def why_not_apart(section: Section, game: Game) -> str:
    return f"Round {game.round} has no pairing that keeps everybody apart."


def _can_be_paired(cards: Sequence[Card]) -> bool:
    try:
        Participants(cards, None)
    except NoPairingError:
        return False
    return True
