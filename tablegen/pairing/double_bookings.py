"""Finding a player or a board that is wanted for two games of one round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegen.event import GameRow, Section
from tablegen.event.naming import called


class Clash(NamedTuple):
    """The row at `position` clashes with the one at `other`.

    It is `over` the "white" player, the "black" or the "board"; or it is the same "game" again; or one player
    has both "colours".
    """

    position: int
    other: int
    over: str


def clashes(rows: Sequence[tuple[int, GameRow]]) -> Iterator[Clash]:
    """The clashes among rows with their positions, each laid to the later row. A match is no clash."""
    seats = [(row.round, side) for _, row in rows for side in row.sides]
    boards = [(row.round, row.board) for _, row in rows if row.board is not None]
    if len(set(seats)) == len(seats) and len(set(boards)) == len(boards):  # As is usual, and quick to see.
        return
    first: dict[tuple[object, ...], tuple[int, frozenset[int]]] = {}
    for at, row in rows:
        pair = frozenset(row.sides)
        if len(pair) < len(row.sides):
            yield Clash(at, at, "colours")
        elif (same := first.setdefault((row.round, pair, row.leg), (at, pair))[0]) != at:
            yield Clash(at, same, "game")
        else:
            for over, value in (("white", row.white), ("black", row.black), ("board", row.board)):
                if value is not None:
                    other, its_pair = first.setdefault((row.round, over == "board", value), (at, pair))
                    if its_pair != pair:
                        yield Clash(at, other, over)


def refusals(section: Section, rows: Sequence[GameRow]) -> Iterator[str]:
    """A sentence for each clash, for an event that did not come through the validation of edits."""
    for clash in clashes(list(enumerate(rows))):
        row = rows[clash.position]
        if clash.over == "board":
            yield f"Board {row.board} is in round {row.round} more than once. Change one of the two."
        else:
            name = called(section.by_id[row.sides[clash.over == "black"]])
            yield f"{name} is in round {row.round} more than once. Keep one game or bye."
