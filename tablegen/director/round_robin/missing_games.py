"""Giving a round robin the games that it lacks: a newcomer's, or those of a player who is back."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from tablegen.director.round_robin.rescheduling import rescheduled, seated
from tablegen.director.round_robin.shared_venues import clashes
from tablegen.director.round_robin.table_games import table_games
from tablegen.event import Section
from tablegen.event.two_games import by_pairing
from tablegen.pairing.round_robin.fixture import Fixture
from tablegen.pairing.round_robin.late_entry import admit
from tablegen.pairing.round_robin.tables import first_round


def completed(section: Section, newcomers: int, begun: int, struck: Collection[int]) -> Section:
    """The section with a game for every pair, except the `struck` players, and without free rounds.

    The last players are the `newcomers`. A table is used if one fits what has been played.
    """
    return by_pairing(section, lambda single: _completed(single, newcomers, begun, struck))


def _completed(section: Section, newcomers: int, begun: int, struck: Collection[int]) -> Section:
    owed = _owed(section, struck)
    if not owed:
        return section
    unswapped = replace(section, rules=section.rules._replace(swap=False))
    for candidate in (section, unswapped) if section.rules.double else (section,):
        if table := _from_table(candidate, begun, keep_future=not newcomers or bool(struck)):
            return table
    if newcomers and begun == 1 and not struck:
        renumbered = _by_porter(section, newcomers)
        if renumbered and (table := _from_table(renumbered, begun, keep_future=False)):
            return table
    return rescheduled(section, owed, begun, struck)


def _owed(section: Section, struck: Collection[int]) -> list[Fixture]:
    """The missing games: first meetings, then return games with the colours the other way round."""
    had_white = Counter(game.sides for game in section.games)
    first, second = [], []
    # A table leaves its two halves due opposite colours, so meeting them in turn lets a newcomer alternate.
    half = (len(section.players) + 1) // 2
    in_turn = sorted(enumerate(section.players), key=lambda place: place[0] % half)
    for one, other in combinations((player.id for _, player in in_turn if player.id not in struck), 2):
        met = had_white.get((one, other), 0) + had_white.get((other, one), 0)
        if not met:
            first.append(Fixture(0, one, other))
        if met < 2 and section.rules.double:
            second.append(Fixture(0, one, other) if (other, one) in had_white else Fixture(0, other, one))
    return first + second


def _from_table(section: Section, begun: int, *, keep_future: bool) -> Section | None:
    """The section's table, if it has every game that is played or due; with `keep_future`, every game."""
    games, table = section.games, {(game.round, *game.sides): game for game in table_games(section)}
    for game in games:
        round, (white, black) = game.round, game.sides
        if not game.may_move or round <= begun:
            if (round, white, black) not in table:
                return None
        elif keep_future and (round, white, black) not in table and (round, black, white) not in table:
            return None
    known = {(game.round, *game.sides): game for game in games}
    posted = [game for game in games if game.round <= begun]
    others = [
        known[key]._replace(board=game.board) if key in known else game
        for key, game in table.items()
        if key not in known or game.round > begun
    ]
    after = replace(section, games=seated(posted, others, section), byes=())
    return None if clashes(after) else after


def _by_porter(section: Section, newcomers: int) -> Section | None:
    """The players under their new numbers, if round 1 had the opponents that its table gives."""
    numbers = {player.id: place for place, player in enumerate(section.players, 1)}
    field = len(numbers) - newcomers
    played = {(numbers[game.white], numbers[game.black]) for game in section.rounds[0]}
    table = {frozenset(pair) for pair in first_round(field, section.rules) if max(pair) <= field}
    if table != set(map(frozenset, played)):
        return None
    admission = admit(field, newcomers, section.rules, played=played)
    renumbered = sorted(zip(admission.numbers, section.players, strict=True))
    players = tuple(player._replace(number=number) for number, player in renumbered)
    return replace(section, players=players, rules=admission.rules)
