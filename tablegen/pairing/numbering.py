"""Pairing numbers: as listed, by lot, or by rating.

The four ways to combine two ratings are those of WinTD's "Pairing Numbers by". A Swiss breaks ties in
rating by title and then by name (FIDE Handbook C.04.2).
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Numbering, Player, Rules
from tablegen.event.players import renumbered
from tablegen.systems.traits import Traits
from tablegen.text.names import alphabetical
from tablegen.text.remedies import option

BY_RATING = (Numbering.MAIN, Numbering.MAIN_SECOND, Numbering.SECOND_MAIN, Numbering.HIGHER)
FIDE_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")


class NumberedPlayers(NamedTuple):
    """Players numbered from 1, each with the rating used, and rules that hold the seed of any draw."""

    players: tuple[Player, ...]
    rules: Rules
    notices: tuple[str, ...] = ()


def method_of(rules: Rules) -> Numbering:
    return rules.numbering or rules.traits.numbering


def number(players: Sequence[Player], rules: Rules) -> NumberedPlayers:
    """Number the players of one section. Those of a blank sheet keep their order."""
    method = method_of(rules)
    if method is Numbering.VARMA:
        _check_varma(rules.traits)

    notices: tuple[str, ...] = ()
    if not any(player.name for player in players):
        order = list(players)
    elif method is Numbering.LISTED:
        order, notices = _as_listed(players, rules)
    elif method in BY_RATING:
        order, notices = list(by_rating(players, rules)), _rating_notices(players, method)
    else:
        order, rules, notices = _by_lot(players, rules)
    return NumberedPlayers(renumbered(order), rules, notices)


def by_rating(players: Iterable[Player], rules: Rules) -> tuple[Player, ...]:
    """The players in order of rating.

    Strongest first, each with the rating used, and with numbers untouched. Doing it twice is harmless.

    If the rules number by list or by lot, the main rating counts.
    """
    method = method_of(rules)
    swiss = rules.traits.pairs_by_score
    second_breaks_ties = method is Numbering.MAIN and (rules.numbering is not None or not swiss)

    def rank(player: Player) -> tuple[int, int, int, tuple[str, str]]:
        titled = swiss and player.title in FIDE_TITLES
        title = FIDE_TITLES.index(player.title) if titled else len(FIDE_TITLES)
        second = player.second_rating if second_breaks_ties else None
        return -(player.rating or 0), title, -(second or 0), alphabetical(player.name)

    rated = (with_rating_used(player, method) for player in players)
    return tuple(sorted(rated, key=rank))


def with_rating_used(player: Player, method: Numbering) -> Player:
    """The player with the rating that counts as `rating`, and the other as `second_rating`."""
    entered = player.as_entered
    return entered if rating_used(entered, method) == entered.rating else entered.with_ratings_exchanged()


def rating_used(player: Player, method: Numbering) -> int | None:
    main, second = player.as_entered.rating, player.as_entered.second_rating
    if method is Numbering.MAIN_SECOND:
        return main or second
    if method is Numbering.SECOND_MAIN:
        return second or main
    if method is Numbering.HIGHER:
        return max(main or 0, second or 0) or None
    return main


def _rating_notices(players: Sequence[Player], method: Numbering) -> tuple[str, ...]:
    notices = []
    if not any(player.rating or player.second_rating for player in players):
        notices.append(
            f"Nobody has a rating, so the numbers go by name. {option('numbering', 'listed')} keeps your"
            " order."
        )
    elif method is not Numbering.MAIN and not any(player.as_entered.second_rating for player in players):
        notices.append("Nobody has a second rating, so the numbers go by the main rating alone.")
    if method is Numbering.SECOND_MAIN:
        notices.append(
            "US Chess does not allow second-main in a rated event where the main rating is theirs."
        )
    return tuple(notices)


def _as_listed(players: Sequence[Player], rules: Rules) -> tuple[list[Player], tuple[str, ...]]:
    """Number the players in the order of the list.

    Whoever has a number keeps it, the others fill the gaps in file order, and gaps left are closed.
    """
    if rules.traits.two_teams:  # Each team may count from 1.
        return sorted(players, key=lambda player: (not player.number, player.number)), ()

    given = Counter(player.number for player in players if player.number)
    if shared := sorted(each for each, count in given.items() if count > 1):
        raise TablegenError(*(_shared_number(each, players) for each in shared))

    free = (each for each in range(1, 2 * len(players) + 1) if each not in given)
    holders = {player.number or next(free): player for player in players}
    order = [holders[each] for each in sorted(holders)]
    missing = next((each for each in range(min(holders), max(holders)) if each not in holders), None)
    if missing is None or rules.traits.in_groups:
        return order, ()
    return order, (f"Nobody in the list has number {missing}, so the later numbers move up.",)


def _shared_number(shared: int, players: Sequence[Player]) -> Mistake:
    names = " and ".join(player.name for player in players if player.number == shared)
    return Mistake(f"{names} have the same number, {shared}. Give each their own.", option="numbering")


def _by_lot(players: Sequence[Player], rules: Rules) -> tuple[list[Player], Rules, tuple[str, ...]]:
    from tablegen.pairing.lots import Lots, seed_of
    from tablegen.pairing.round_robin import varma

    seed = seed_of(players) if rules.seed is None else rules.seed
    # In order of name, so that sorting the file does not change the draw.
    field = sorted(players, key=lambda player: (alphabetical(player.name), player.member_id, player.club))
    if rules.numbering is Numbering.VARMA:
        order, notices = varma.draw(field, Lots(seed))
    else:
        order, notices = Lots(seed).shuffled(field), ()
    return order, rules._replace(seed=seed), notices


def _check_varma(traits: Traits) -> None:
    if traits.all_play_all and not traits.runs_backwards:
        return
    backwards = traits.runs_backwards and not traits.in_groups
    reason = "Crenshaw plays the rounds in another order" if backwards else f"not {traits.system}"
    message = (
        f"The Varma draw is made for the Berger and Porter tables ({reason})."
        f" {option('system', 'berger', lead='Use')}, or {option('numbering', 'random')}."
    )
    raise TablegenError(Mistake(message, option="numbering"))
