"""Reading two games a round, which a report can only give as two rounds with the same opponents."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tablegen.event import ByeKind, Game, Rules, Section
from tablegen.event.two_games import with_both_games
from tablegen.files.trf.points_column import Tally
from tablegen.files.trf.report import Report, Rounds

WORDS = "two games a round"  # In record 092.


def were_played(report: Report, rounds: Rounds, points: Tally) -> bool:
    """Whether every second round repeats the one before it, with the colours reversed and the same byes."""
    if len(rounds) % 2:
        return False
    for first, second in zip(rounds[::2], rounds[1::2], strict=True):
        white = {game.pair: game.white for game in first if not game.colourless}
        if {game.pair for game in first} != {game.pair for game in second} or any(
            white.get(game.pair) == game.white and not game.colourless for game in second
        ):
            return False
    said = report.system_words
    if re.search(r"knock.?out|by hand|paired separately", said):
        return False
    if not re.search(rf"{WORDS}|double.?swiss", said) and (not rounds or len(report.entries) < 3):
        return False
    return all(
        own.get(round, ByeKind.ZERO) is own.get(round + 1, ByeKind.ZERO)
        or (own.get(round), own.get(round + 1)) == (ByeKind.PAIRING, ByeKind.HALF)
        for own in points.byes.values()
        for round in range(1, len(rounds), 2)
    )


def has_bye_of_two_wins(points: Tally) -> bool:
    """Whether an odd player has the bye in a second game too, where FIDE would give a draw."""
    return any(
        kind is ByeKind.PAIRING and column % 2 == 0
        for own in points.byes.values()
        for column, kind in own.items()
    )


def round_of(column: int) -> int:
    """The event's round for one of the report's."""
    return (column + 1) // 2


def first_games(rounds: Rounds) -> list[list[Game]]:
    return [[game._replace(round=round_of(game.round)) for game in games] for games in rounds[::2]]


def byes_by_round(points: Tally) -> Tally:
    def halved(own: Mapping[int, ByeKind]) -> dict[int, ByeKind]:
        return {round_of(column): kind for column, kind in own.items() if column % 2}

    return points._replace(byes={player: halved(own) for player, own in points.byes.items()})


def field_by_round(section: Section) -> Section:
    """The section, without games, with its length, withdrawals and the like in the event's rounds."""
    players = (
        each._replace(
            withdrawn_after=each.withdrawn_after and round_of(each.withdrawn_after),
            from_round=each.from_round and round_of(each.from_round - 1) + 1,
            adjusted_in=each.adjusted_in and round_of(each.adjusted_in),
        )
        for each in section.players
    )
    rules = section.rules._replace(rounds=section.rules.rounds and round_of(section.rules.rounds))
    return replace(section, rules=rules, players=tuple(players))


def rules_by_round(rules: Rules) -> Rules:
    """Virtual points and groups kept apart in the event's rounds."""

    def halved(columns: range) -> range:
        return range(round_of(columns[0]), round_of(columns[-1]) + 1)

    return rules._replace(
        virtual_points=tuple(each._replace(rounds=halved(each.rounds)) for each in rules.virtual_points),
        keep_apart=tuple(
            each._replace(rounds=each.rounds and halved(each.rounds)) for each in rules.keep_apart
        ),
    )


def with_second_games(section: Section, rounds: Rounds) -> Section:
    """A section of first games, with the second ones from the report's `rounds`, or else still to play."""
    firsts = {(game.round, game.pair): game for game in section.games}
    seconds = []
    for game in (game for games in rounds[1::2] for game in games):
        first = firsts[key := (round_of(game.round), game.pair)]
        if first.white == game.white and game.colourless:
            game = game.reversed()
        elif first.white == game.white:
            firsts[key] = first.reversed()
        seconds.append(game._replace(round=first.round, leg=2))
    rules = section.rules._replace(games=2)
    return with_both_games(replace(section, rules=rules, games=(*firsts.values(), *seconds)))
