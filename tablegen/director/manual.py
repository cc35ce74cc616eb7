"""An event that the director pairs by hand: checking the games typed, and filling in the rest."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tablegen import limits
from tablegen.director.match_news import match_news, surplus_results
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Bye, GameRow, Section
from tablegen.event.absence import absentees
from tablegen.event.naming import called
from tablegen.event.players import with_newcomers_numbered
from tablegen.pairing.double_bookings import refusals
from tablegen.pairing.match import Match, length_mistakes, matches
from tablegen.text.phrases import listed, rounds_named


def start(section: Section) -> Step[Section]:
    """Nothing is paired: the games are the director's to type."""
    return pair(section)


def pair(section: Section, *, redo: bool = False) -> Step[Section]:
    """Number the newcomers, give each match a board, and add the games that it certainly still needs.

    `redo` has nothing to undo, because every pairing is the director's own.
    """
    rounds = _matches_by_round(section)
    notices = list(_checked(section, rounds))
    players = with_newcomers_numbered(section.players)
    notices += [
        f"{called(before)} is No. {after.number}."
        for before, after in zip(section.players, players, strict=True)
        if not before.number
    ]
    rows: list[GameRow] = []
    for round, paired in rounds.items():
        absent = absentees(section, round)
        for match in _on_boards(paired, section):
            continued = match.continued(absent)
            notices += [f"Round {round}, {news}" for news in match_news(section, match, continued)]
            rows += continued.games
        rows += _requested_byes(section, round)
    after = replace(section, players=players).with_rows([*section.byes, *rows])
    return Step(after, tuple(notices))


def check(section: Section) -> tuple[str, ...]:
    """Raise for games that cannot be played as typed. Returns a notice for each repeat meeting."""
    return _checked(section, _matches_by_round(section))


def _matches_by_round(section: Section) -> dict[int, list[Match]]:
    longest = max([section.rules.rounds or 0, *(row.round for row in section.rows)])
    if longest > limits.ROUNDS:
        message = f"An event paired by hand has at most {limits.ROUNDS} rounds, not {longest:,}. Use fewer."
        raise TablegenError(*length_mistakes(section.rules), Mistake(message, option="rounds"))
    rounds = enumerate(section.rounds, 1)
    return {round: matches(list(games), section.rules) for round, games in rounds if section.rows_in(round)}


def _checked(section: Section, by_round: dict[int, list[Match]]) -> tuple[str, ...]:
    mistakes = length_mistakes(section.rules)
    met: dict[frozenset[int], list[int]] = defaultdict(list)
    for round, paired in by_round.items():
        numbered = [game for match in paired for game in match.games]
        mistakes += map(Mistake, refusals(section, [*numbered, *section.byes_in(round)]))
        for match in paired:
            mistakes += [Mistake(f"Round {round}: {each}") for each in _match_mistakes(section, match)]
            met[match.pair].append(round)
    if mistakes:
        raise TablegenError(*mistakes)
    return tuple(
        f"{listed(called(section.by_id[player]) for player in sorted(players))} meet more than once: "
        f"in {rounds_named(rounds)}."
        for players, rounds in met.items()
        if len(rounds) > 1
    )


def _match_mistakes(section: Section, match: Match) -> Iterator[str]:
    if len(boards := sorted({game.board for game in match.games if game.board})) > 1:
        players = listed(called(section.by_id[side]) for side in match.sides)
        yield (
            f"{players} are on two boards at once: {listed(boards)}. "
            "Remove one game, or give the games of a match one board."
        )
    yield from surplus_results(section, match)


def _on_boards(paired: list[Match], section: Section) -> Iterator[Match]:
    taken = {game.board for match in paired for game in match.games}
    free = section.free_boards(taken)
    for match in paired:
        board = next((game.board for game in match.games if game.board), None) or next(free)
        length = next((game.length for game in match.games if game.length), None)
        if all(game.board == board and game.length == length for game in match.games):
            yield match
        else:
            games = tuple(game._replace(board=board, length=length) for game in match.games)
            yield match._replace(games=games)


def _requested_byes(section: Section, round: int) -> list[Bye]:
    """The byes of those who asked for one, and have neither a game nor a bye typed in the round."""
    settled = section.seated_in(round) | absentees(section, round)
    asking = (each for each in section.players if round in each.byes and each.id not in settled)
    return [Bye(round, player.id, player.requests[round]) for player in asking]
