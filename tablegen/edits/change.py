"""A section before and after it was edited, with each game followed from the one to the other."""

from dataclasses import replace

from tablegen.edits.findings import Notes, OfGame
from tablegen.event import Bye, GameRow, Section
from tablegen.event.naming import called
from tablegen.event.pairings import follow_games
from tablegen.event.substitutes import in_seats, shared_seats


class SectionChange:
    """One section before and after a change. Where the past is not `known`, `before` is empty.

    For a position in `after.rows`, `origin` has its position in `before.rows`, and `was` what stood there.
    """

    def __init__(self, before: Section | None, after: Section, notes: Notes) -> None:
        self.known = before is not None
        self.before = before or replace(after, players=(), games=(), byes=())
        self.after, self.notes = after, notes
        seats = shared_seats(after)  # A game is the same one, whoever of a seat plays it.
        old, new = in_seats(self.before.rows, seats), in_seats(after.rows, seats)
        self.origin = {at: at for at in range(len(new))} if old == new else follow_games(old, new)
        self.was = {at: self.before.rows[origin] for at, origin in self.origin.items()}
        self.players = {**self.before.by_id, **after.by_id}

    def gone(self) -> list[GameRow]:
        """The games and byes that are no longer there, without the byes whose players now have a game."""
        kept = set(self.origin.values())
        lost = [row for old, row in enumerate(self.before.rows) if old not in kept]
        seats = self.seats() if lost else set()
        return [row for row in lost if not (isinstance(row, Bye) and (row.round, row.player) in seats)]

    def seats(self) -> set[tuple[int, int]]:
        """Each round and player id for which there is now a game or a bye."""
        return {(row.round, side) for row in self.after.rows for side in row.sides}

    def at(self, position: int, part: str) -> OfGame:
        return OfGame(self.after.rows[position], position, part)

    def names(self, row: GameRow) -> str:
        return " v ".join(called(self.players[side]) for side in row.sides)

    def title(self, row: GameRow) -> str:
        """A game or bye in a sentence, such as "Ann v Ben in round 2"."""
        return f"{'The bye of ' if isinstance(row, Bye) else ''}{self.names(row)} in round {row.round}"
