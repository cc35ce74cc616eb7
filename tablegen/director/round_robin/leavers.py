"""Leaving a round robin, under the half-of-games rule (FIDE General Regulations 6.6, US Chess 30B)."""

from collections.abc import Collection
from dataclasses import replace

from tablegen.event import Game, Result, Section
from tablegen.event.absence import forfeit_due
from tablegen.pairing.round_robin.even_colours import evened_out
from tablegen.pairing.round_robin.fixture import Fixture
from tablegen.scoring.records import annulled


def struck_off(section: Section) -> frozenset[int]:
    """The ids of leavers who cannot reach half of their games, even if their postponed ones are played."""
    leavers = annulled(section)
    if not leavers:
        return leavers
    games = tuple(
        game._replace(result=Result.DRAW) if game.pending and not forfeit_due(section, game) else game
        for game in section.games
        if game.white in leavers or game.black in leavers
    )
    return leavers & annulled(replace(section, games=games))


def settled(section: Section, newcomers: Collection[int], begun: int) -> list[Game]:
    """The games, with those of a player who has left cancelled or forfeited.

    A game from before the player left stays open, because its result may only be waiting to be typed.
    """
    games = list(section.games)
    leavers = {player.id for player in section.players if player.withdrawn_after is not None}
    if not leavers:
        return games
    struck = struck_off(section)
    begun_matches = {(game.round, game.pair) for game in games if game.result}  # These keep both games.
    kept = []
    for game in games:
        if game.pending and leavers.intersection(game.sides):
            # A newcomer cannot make up a game with someone who has gone already.
            made_up = game.round <= begun and any(side in newcomers for side in game.sides)
            forfeit = forfeit_due(section, game._replace(round=begun + 1) if made_up else game)
            if forfeit and struck.intersection(game.sides) and (game.round, game.pair) not in begun_matches:
                continue
            game = game._replace(result=forfeit)
        kept.append(game)
    return kept


def with_reversals(section: Section, games: list[Game], begun: int) -> list[Game]:
    """On a Crenshaw table, even out the colours of the games that still count."""
    struck = struck_off(section)
    if not struck or section.rules.meetings > 1 or not section.traits.runs_backwards:
        return games
    counted = [game for game in games if not struck.intersection(game.sides)]
    fixtures = [
        Fixture(game.round, *game.sides, not game.pending or game.has_played_boards or game.round <= begun)
        for game in counted
    ]
    turned = {
        game: game.reversed()
        for game, even in zip(counted, evened_out(fixtures), strict=True)
        if even.white != game.white
    }
    return [turned.get(game, game) for game in games]
