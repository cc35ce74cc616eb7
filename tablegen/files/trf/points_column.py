"""What only the points column shows: byes that have no code, and a scale that is not declared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from tablegen.event import Bye, ByeKind, Game, GameRow, Scale
from tablegen.event.results import worth
from tablegen.files.trf import header_records
from tablegen.files.trf.read_pairings import BYES
from tablegen.files.trf.report import PlayerLine, Report, Rounds
from tablegen.files.trf.ruling_records import with_rulings
from tablegen.text.phrases import listed

Byes = dict[int, dict[int, ByeKind]]

_OTHER_SCALES = (Scale(3.0, 1.0, 0.0), Scale(2.0, 1.0, 0.0), Scale(3.0, 2.0, 1.0))
_TRUSTED = 0.75  # The share of players for whom the column has to make sense.


class Tally(NamedTuple):
    """What the points show: `byes` by player and round, and who is already `credited` with byes to come."""

    scale: Scale
    byes: Byes
    credited: frozenset[int]
    notices: list[str]


class _Reading(NamedTuple):
    """The column taken as the scores after a `round`, and what it gives each player beyond the results."""

    scale: Scale
    round: int
    surplus: Mapping[int, float]


def tally(report: Report, rounds: Rounds) -> Tally:
    """Work out the scale and the byes. The points column fills gaps in the results, if it is mostly right."""
    begun = max((round for round, games in enumerate(rounds, 1) if any(g.result for g in games)), default=0)
    values = header_records.point_values(report)
    scale = header_records.scale(report)
    byes = _byes(report, len(rounds), begun)
    rows: list[GameRow] = [*(game for games in rounds for game in games), *listed_byes(byes)]

    readings = _readings(report, rows, begun, (scale,) if values else (scale, *_OTHER_SCALES))
    plain = next(readings)
    if found := _explained(report, byes, plain):
        return found
    likeliest = max(readings, key=lambda each: list(each.surplus.values()).count(0), default=plain)
    if found := _explained(report, byes, likeliest):
        if found.scale != scale:
            found.notices.insert(0, "The points column shows a scale of {:g}-{:g}-{:g}.".format(*found.scale))
        return found
    return Tally(
        scale, byes, frozenset(), _disagreement([each for each, gap in plain.surplus.items() if gap])
    )


def _byes(report: Report, paired: int, begun: int) -> Byes:
    """A player's byes by round. A blank counts as an absence only once its round has begun."""
    byes: Byes = {}
    for number, entry in report.entries.items():
        own = byes[number] = dict.fromkeys(range(len(entry.cells) + 1, begun + 1), ByeKind.ZERO)
        for round, cell in enumerate(entry.cells, 1):
            if cell and not cell.opponent:
                own[round] = BYES[cell.code]
            elif not cell and round <= begun:
                own[round] = ByeKind.ZERO
    # Some programs fill every line up with empty cells for the rounds to come.
    for round in {round for own in byes.values() for round in own if round > paired}:
        if all(round in own for own in byes.values()):
            for own in byes.values():
                if own[round] is ByeKind.ZERO:
                    del own[round]
    for round, number, kind in header_records.byes_ahead(report, paired + 1):
        cell = report.entries[number].cell(round)
        if not cell or not (cell.opponent or cell.code):
            byes[number][round] = kind
    return byes


def listed_byes(byes: Mapping[int, Mapping[int, ByeKind]]) -> list[Bye]:
    return [Bye(round, player, kind) for player, own in byes.items() for round, kind in own.items()]


def scores_by_round(
    players: Iterable[int], rows: Iterable[GameRow], scale: Scale, rounds: int, odd_bye: float | None = None
) -> list[dict[int, float]]:
    """Scores by player id: before round 1, after round 1, and so on up to `rounds`.

    Every result counts, as in a report. Standings also annul and imply some, which `scoring.records` sees to.
    """
    # In millionths, so that equal scores are equal on any scale.
    points = {outcome: round(own * 1e6) for outcome, own in worth(scale, odd_bye).items()}
    gains: dict[int, list[int]] = {player: [0] * (rounds + 1) for player in players}
    for row in rows:
        if row.round <= rounds and isinstance(row, Bye):
            gains[row.player][row.round] += points[row.kind.outcome]
        elif row.round <= rounds and isinstance(row, Game) and row.result:
            gains[row.white][row.round] += points[row.result.outcomes[0]]
            gains[row.black][row.round] += points[row.result.outcomes[1]]
    totals = {player: list(accumulate(own)) for player, own in gains.items()}
    return [{player: own[after] / 1e6 for player, own in totals.items()} for after in range(rounds + 1)]


def _readings(
    report: Report, rows: Sequence[GameRow], begun: int, scales: Sequence[Scale]
) -> Iterator[_Reading]:
    """The rounds after which the points may have been added up, latest first: typed results outrun them."""
    stated = {number: entry.points for number, entry in report.entries.items() if entry.points is not None}
    players = with_rulings(report, [entry.player for entry in report.entries.values()])
    ruled = {player.id: player.adjustment for player in players}
    for scale in scales:
        running = scores_by_round(report.entries, rows, scale, begun, header_records.bye_points(report))
        for after in range(begun, -1, -1):
            gaps = {each: round(stated[each] - running[after][each], 2) for each in stated}
            # Programs differ on whether the column includes a penalty or bonus.
            yield _Reading(
                scale, after, {each: 0 if gap == ruled[each] else gap for each, gap in gaps.items()}
            )


def _explained(report: Report, byes: Byes, reading: _Reading) -> Tally | None:
    points = worth(reading.scale, header_records.bye_points(report))
    credited, wrong = set(), []
    decoded: Byes = {}
    for number, surplus in reading.surplus.items():
        if not surplus:
            continue
        entry, own = report.entries[number], byes[number]
        ahead = [points[bye.outcome] for round, bye in sorted(own.items()) if round > reading.round]
        for given in sorted({0.0, *accumulate(ahead)}, reverse=True):
            found = _uncoded(entry, own, surplus - given, reading.scale)
            if found is not None:
                decoded |= {number: found} if found else {}
                if given or any(round > reading.round for round in found):
                    credited.add(number)
                break
        else:
            wrong.append(number)
    if len(wrong) > (1 - _TRUSTED) * len(reading.surplus):
        return None
    notices = [f"Byes without a code were scored from the points column for {_numbers(list(decoded))}."]
    all_byes = byes | {number: byes[number] | found for number, found in decoded.items()}
    return Tally(reading.scale, all_byes, frozenset(credited), notices * bool(decoded) + _disagreement(wrong))


def _uncoded(
    entry: PlayerLine, byes: Mapping[int, ByeKind], points: float, scale: Scale
) -> dict[int, ByeKind] | None:
    """Byes worth these points: halves in the earliest rounds without a code, and full ones if need be."""
    cells = {round: entry.cell(round) for round, bye in sorted(byes.items()) if bye is ByeKind.ZERO}
    open_rounds = [round for round, cell in cells.items() if cell and not cell.code]
    open_rounds += [round for round, cell in cells.items() if not cell]
    for full in range(len(open_rounds) + 1):
        halves, rest = divmod(points - full * scale.win, scale.draw or scale.win)
        if not rest and 0 <= halves <= (len(open_rounds) - full if scale.draw else 0):
            return dict(zip(open_rounds, [ByeKind.FULL] * full + [ByeKind.HALF] * int(halves), strict=False))
    return None


def _disagreement(wrong: list[int]) -> list[str]:
    if not wrong:
        return []
    return [f"The points column differs from the results for {_numbers(wrong)}. The results count."]


def _numbers(numbers: list[int]) -> str:
    return f"{'No.' if len(numbers) == 1 else 'Nos.'} {listed(numbers)}"
