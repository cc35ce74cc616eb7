"""Fitting more games into a schedule that is under way, in a round robin or a Scheveningen match."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tablegen.director.round_robin.shared_venues import shared_venues
from tablegen.event import Game, Section
from tablegen.pairing.round_robin.fixture import Fixture
from tablegen.pairing.round_robin.recolour import colour_faults, recolour
from tablegen.pairing.round_robin.reschedule import reschedule
from tablegen.pairing.round_robin.venues import moved_apart

_MOST_ATTEMPTS = 16
_GAMES_IN_ALL_ATTEMPTS = 3_000


def rescheduled(section: Section, owed: list[Fixture], begun: int, struck: Collection[int] = ()) -> Section:
    """The section with its games and those `owed`, in the fewest rounds and without free rounds.

    Only games of rounds that have not `begun` may move. Those of the `struck` count in nobody's colours.
    """

    def is_fixed(game: Game) -> bool:
        stays = (section.by_id[side].withdrawn_after or 0 for side in game.sides)
        return not game.may_move or game.round <= max(begun, *stays)

    before = [Fixture(game.round, *game.sides, is_fixed(game)) for game in section.games] + owed
    sharing = [[team.id for team in teams] for teams in shared_venues(section)]
    after = _best_schedule(before, begun, struck, sharing)
    if sharing:
        after = moved_apart(after, sharing, begun)

    stayed, moved = [], []
    for at, (round, white, black, _) in enumerate(after):
        if round == before[at].round:
            stayed.append(section.games[at]._replace(white=white, black=black))
        else:
            moved.append(Game(round, None, white, black))
    return replace(section, games=seated(stayed, moved, section), byes=())


def _best_schedule(
    before: Sequence[Fixture], begun: int, struck: Collection[int], sharing: Sequence[Sequence[int]]
) -> list[Fixture]:
    """Try several schedules, and take the shortest that has the best colours.

    Some orders of play leave no good colours, so others are tried. A shared venue comes before colours.
    """
    counted = [at for at, game in enumerate(before) if game.white not in struck and game.black not in struck]
    attempts = 1 if sharing else min(_MOST_ATTEMPTS, 1 + _GAMES_IN_ALL_ATTEMPTS // len(before))
    found = []
    for attempt in range(attempts):
        after = reschedule(before, begun, attempt)
        fresh = {place for place, at in enumerate(counted) if after[at].round != before[at].round}
        coloured = recolour([after[at] for at in counted], fresh, sharing)
        for at, game in zip(counted, coloured, strict=True):
            after[at] = game
        faults = colour_faults(coloured)
        found.append((max(game.round for game in after), faults, len(fresh), after))
        if not any(faults):
            break
    return min(found)[-1]


def seated(kept: Sequence[Game], added: Sequence[Game], section: Section) -> tuple[Game, ...]:
    """All the games on boards. An added game keeps its own if that is free, or gets the first that is."""
    taken = {(game.round, game.board) for game in kept}
    games, standing = list(kept), []
    for game in added:
        if game.board is None or (game.round, game.board) in taken:
            standing.append(game)
        else:
            games.append(game)
            taken.add((game.round, game.board))
    boards = {game.round: section.boards() for game in standing}
    for game in standing:
        board = next(board for board in boards[game.round] if (game.round, board) not in taken)
        games.append(game._replace(board=board))
    return tuple(games)
