"""The order of a Swiss round's boards (FIDE C.04.2)."""

from collections.abc import Iterable, Mapping

from tablegen.event import Bye, ByeKind, Game


def in_board_order(
    games: Iterable[Game], scores: Mapping[int, float], numbers: Mapping[int, int], first_board: int = 1
) -> list[Game]:
    """One round's games with their boards numbered.

    `scores` (before the round) and pairing `numbers` are by player id. Games go by the higher-ranked
    player's score, then the other's score, then the higher-ranked player's number.
    """

    def rank(game: Game) -> tuple[float, float, int]:
        white, black = (-scores[game.white], numbers[game.white]), (-scores[game.black], numbers[game.black])
        higher, lower = (white, black) if white < black else (black, white)
        return higher[0], lower[0], higher[1]

    return [game._replace(board=board) for board, game in enumerate(sorted(games, key=rank), first_board)]


def in_listed_order(byes: Iterable[Bye], numbers: Mapping[int, int]) -> list[Bye]:
    """Byes by round: the odd player's first, and then by pairing number."""
    return sorted(byes, key=lambda bye: (bye.round, bye.kind is not ByeKind.PAIRING, numbers[bye.player]))
