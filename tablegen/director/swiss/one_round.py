"""Filling one round of a Swiss, around whatever games and byes it already has."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablegen.director import house_players
from tablegen.director.step import Step
from tablegen.director.swiss import kept_apart
from tablegen.director.swiss.engines import engine_of
from tablegen.errors import TablegenError
from tablegen.event import Bye, ByeKind, Colour, Game, Section
from tablegen.event.naming import called, place_word, versus
from tablegen.event.progress import unseated
from tablegen.event.reentries import carried_entries, earlier_entries, first_entries
from tablegen.event.two_games import with_both_games
from tablegen.pairing.swiss.boards import in_board_order, in_listed_order
from tablegen.pairing.swiss.cards import Card, fill_in, last_difference, preference
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.scoring.scales import scale_of
from tablegen.text.phrases import listed
from tablegen.text.remedies import command, where


def cards_before(section: Section, round: int) -> dict[int, Card]:
    """Each player's score, colours and floats as they stood when this round was paired, by id."""
    cards = fill_in(section, round - 1, scale_of(section.rules))
    if section.rules.by_game_points:
        from tablegen.director.swiss.team_engine import team_cards_before

        teams = team_cards_before(section, round)
        cards = {id: card._replace(score=teams[id].score) for id, card in cards.items()}
    # A re-entry does not meet the opponents of the old entry, unless they have re-entered too (US Chess 28S).
    barred = [
        (player, opponent)
        for player in first_entries(section)
        for old in earlier_entries(section, player)
        for opponent in cards[old].opponents
    ]
    for pair in barred:
        _bar(cards, pair)
    if section.rules.games == 1:
        played = {
            player: tuple(colour for each in (*earlier, player) for colour in cards[each].colours)
            for player, earlier in carried_entries(section).items()
        }
        for player, colours in played.items():
            cards[player] = cards[player]._replace(colours=colours, preference=preference(colours))
    return cards


def _bar(cards: dict[int, Card], pair: tuple[int, int]) -> None:
    for player, opponent in (pair, pair[::-1]):
        cards[player] = cards[player]._replace(opponents=(*cards[player].opponents, opponent))


def complete(
    section: Section, round: int, *, mending: bool = False, bye_may_play: bool = False
) -> Step[Section]:
    """Give everybody a game or a bye in this round, and every game a board.

    When `mending` a posted round, the new games are announced. `bye_may_play` is for an odd player's bye
    that came from the pairing rather than from the director: its holder may get an opponent after all.
    """
    waiting = unseated(section, round)
    fixed, byes = section.games_in(round), list(section.byes_in(round))
    byes += [Bye(round, each.id, each.requests[round]) for each in waiting if round in each.byes]
    present = {player.id for player in waiting if round not in player.byes}
    odd = next((bye for bye in byes if bye.kind is ByeKind.PAIRING), None)
    house, off = house_players.available(section, round), []
    stopgap = house_players.stopgap(section, round) if bye_may_play and len(present) % 2 else None
    if stopgap and not odd:  # Somebody has come or gone, so the house player is no longer needed.
        fixed = tuple(game for game in fixed if game.pair != stopgap.pair)
        present |= {side for side in stopgap.sides if not section.by_id[side].house}
        off.append(f"Board {stopgap.board} is off: the house player is no longer needed.")
    elif odd and (len(present) % 2 or (house and bye_may_play and not present)):
        if not bye_may_play:
            remedy = where(
                "Change that result to full bye, or take the row out.",
                "Choose that player, and under “Bye” grant a full point for the round.",
            )
            raise TablegenError(
                f"{called(section.by_id[odd.player])} has the odd player's bye in round {round}, but the"
                f" others are an odd number too. {remedy}"
            )
        present.add(odd.player)
        byes.remove(odd)
    if len(present) + bool(house) < 2 and not fixed and not byes:
        left = f"only {called(waiting[0])} is" if waiting else "nobody is"
        raise TablegenError(f"Round {round} cannot be paired: {left} left. Add players, or end the event.")

    cards = cards_before(section, round)
    pairs, odd_player = house_players.sparing_the_bye(
        cards, house, lambda own: _paired(section, round, own, present, mending)
    )
    if section.rules.games > 1:
        pairs = [_first_game(cards[white], cards[black]) for white, black in pairs]
    openers = [*(game for game in fixed if game.leg == 1), *(Game(round, None, *pair) for pair in pairs)]
    games = _on_boards(section, openers, cards)
    new = [game for game in games if mending and not present.isdisjoint(game.sides)]
    notices = off + [f"New on {place_word(section)} {game.board}: {versus(section, game)}." for game in new]
    notices += kept_apart.notices(section, round, [game for game in games if game.white in present])
    if odd_player is not None:
        byes.append(Bye(round, odd_player, ByeKind.PAIRING))
        if mending:
            notices.append(f"{called(section.by_id[odd_player])} has the odd player's bye in round {round}.")
    byes = in_listed_order(byes, {bye.player: cards[bye.player].number for bye in byes})
    all_byes = sorted(
        [*(bye for bye in section.byes if bye.round != round), *byes], key=lambda bye: bye.round
    )
    earlier = [game for game in section.games if game.round < round]
    later = [
        *(game for game in fixed if game.leg > 1),
        *(game for game in section.games if game.round > round),
    ]
    return Step(
        with_both_games(replace(section, games=(*earlier, *games, *later), byes=tuple(all_byes))),
        tuple(notices),
    )


def _paired(
    section: Section, round: int, cards: Mapping[int, Card], present: set[int], mending: bool
) -> tuple[Sequence[tuple[int, int]], int | None]:
    # Two who are booked for a later round must not meet before it.
    cards = dict(cards)
    for games in section.rounds[round:]:
        for game in games:
            _bar(cards, game.sides)
    try:
        return engine_of(section).pair(section, round, cards, present)
    except NoPairingError:
        raise TablegenError(
            _impasse(section, round, [cards[each] for each in sorted(present)], mending)
        ) from None


def _on_boards(section: Section, games: Sequence[Game], cards: Mapping[int, Card]) -> list[Game]:
    """Give the games that have no board the free ones, in FIDE's order."""
    placed = [game for game in games if game.board]
    scores = {card.id: card.score for card in cards.values()}
    numbers = {card.id: card.number for card in cards.values()}
    others = in_board_order((game for game in games if not game.board), scores, numbers)
    taken = {game.board for game in placed}
    free = section.free_boards(taken)
    return sorted(
        [*placed, *(game._replace(board=next(free)) for game in others)], key=lambda game: game.sort_key
    )


def _impasse(section: Section, round: int, cards: Sequence[Card], mending: bool) -> str:
    """Which rule cannot be kept, and what the director can do."""
    obstacle = engine_of(section).obstacle(cards)
    if len(cards) < len(section.players) and section.rows_in(round) and (mending or len(cards) <= 6):
        whom = f"{listed(called(section.by_id[card.id]) for card in cards)} in round {round}"
    else:
        whom = f"round {round}"
    typing = where(
        f"type one or more games or byes for round {round} in the Games sheet",
        f"use “Add a game” for one or more games of round {round}",
    )
    again = command("pair", lead="run")
    by_hand = f"{typing}, and {again} again. Typed games stand, and the rest are paired around them."
    if mending:
        remedy = (
            f"{command('pair --redo', lead='Use')} to pair the whole round again, or enter a forfeit. Or"
            f" pair by hand: {by_hand}"
        )
    else:
        remedy = f"Pair by hand: {by_hand}"
    return f"No pairing of {whom} avoids {obstacle}. {remedy}"


def _first_game(one: Card, other: Card) -> tuple[int, int]:
    """The ids of White and Black in the first of a round's two games (FIDE C.04.5, 4.3).

    White goes to whoever began fewer rounds with it, then to whoever had Black when they last differed, and
    otherwise the higher-ranked player changes colour. Between two who have not played, `one` keeps White.
    """
    higher, lower = sorted((one, other), key=lambda card: card.rank)
    whites = [card.colours.count(Colour.WHITE) for card in (higher, lower)]
    if whites[0] != whites[1]:
        colour = Colour.WHITE if whites[0] < whites[1] else Colour.BLACK
    elif games_ago := last_difference(higher.colours, lower.colours):
        colour = lower.colours[-games_ago]
    elif higher.colours or lower.colours:
        colour = higher.colours[-1].other if higher.colours else lower.colours[-1]
    else:
        return one.id, other.id
    return (higher.id, lower.id) if colour is Colour.WHITE else (lower.id, higher.id)
