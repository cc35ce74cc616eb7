"""Games from the cells of a report. Every game is on two lines, which have to agree."""

from tablegen.errors import refuse
from tablegen.event import ByeKind, Delay, Game, Result
from tablegen.files.trf.line_layout import UNKNOWN, UNRATED, RoundCell
from tablegen.files.trf.report import PlayerLine, Report

# Older programs give a bye the code of a game with the same points.
BYES = {
    **dict.fromkeys("U+1W", ByeKind.PAIRING),
    "F": ByeKind.FULL,
    **dict.fromkeys("H=D", ByeKind.HALF),
    **dict.fromkeys(("Z", "-", "0", "L", "", UNKNOWN), ByeKind.ZERO),
}

_AS_RATED = {unrated: rated for rated, unrated in UNRATED.items()}
_RESULTS: dict[tuple[str, ...], Result | None] = {
    **dict.fromkeys([("1", "-"), ("+", "0"), ("+", ""), ("+", "Z")], Result.WHITE_BY_FORFEIT),
    **dict.fromkeys([("-", "1"), ("0", "+"), ("", "+"), ("Z", "+")], Result.BLACK_BY_FORFEIT),
    **dict.fromkeys([("0", "-"), ("-", "0"), ("Z", "Z")], Result.DOUBLE_FORFEIT),
    ("", ""): None,
    (UNKNOWN, UNKNOWN): None,
    **{result.outcomes: result for result in Result},
}


def pairings(report: Report) -> list[list[Game]]:
    """The games between two players, round by round and without boards."""
    rounds: list[list[Game]] = [[] for _ in range(report.paired_rounds())]
    mistakes = []
    for number, entry in report.entries.items():
        for round, cell in enumerate(entry.cells, 1):
            if not cell or not cell.opponent:
                continue
            try:
                reply = _reply(report, entry, round, cell)
                if number < cell.opponent:
                    rounds[round - 1].append(_game(round, cell, reply))
            except ValueError as error:
                mistakes.append(report.mistake(entry, f"In round {round}, {error}"))
    refuse(mistakes, report.name)
    return rounds


def _reply(report: Report, entry: PlayerLine, round: int, cell: RoundCell) -> RoundCell:
    """The same game on the opponent's line."""
    number = entry.player.number
    opponent = report.entries.get(cell.opponent)
    if opponent is None or opponent is entry:
        raise ValueError(f"No. {number} meets No. {cell.opponent}, but no other player has that number.")
    reply = opponent.cell(round)
    if not reply or reply.opponent != number:
        other = f"No. {reply.opponent}" if reply and reply.opponent else "no opponent"
        raise ValueError(
            f"No. {number} meets No. {cell.opponent}, but line {opponent.line} gives that player {other}. "
            "Make the two lines agree."
        )
    return reply


def _game(round: int, cell: RoundCell, reply: RoundCell) -> Game:
    if cell.colour == "b" or reply.colour == "w":
        cell, reply = reply, cell
    white, black = reply.opponent, cell.opponent
    if cell.colour == reply.colour != "-":
        raise ValueError(f"Nos. {white} and {black} have the same colour. Give one w and the other b.")
    codes = _AS_RATED.get(cell.code, cell.code), _AS_RATED.get(reply.code, reply.code)
    if codes not in _RESULTS:
        raise ValueError(
            f'No. {white} has "{cell.code}" and No. {black} has "{reply.code}", which is not a result. '
            "Use 1 and 0, = and =, + and -, or - and -."
        )
    rated = cell.code not in _AS_RATED and reply.code not in _AS_RATED
    result, colourless = _RESULTS[codes], cell.colour == reply.colour
    if colourless and result is Result.BOTH_LOSE:  # Nobody sat at the board.
        result = Result.DOUBLE_FORFEIT
    delay = Delay.ADJOURNED if UNKNOWN in codes else None
    return Game(round, None, white, black, result, colourless=colourless, rated=rated, delay=delay)
