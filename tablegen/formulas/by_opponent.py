"""Slots for a schedule that is known from the start: a column for each opponent, and two in a double."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablegen.event import Game, Section
from tablegen.event.substitutes import by_seat, shared_seats
from tablegen.formulas import outcome_codes
from tablegen.formulas.fragments import constant, hidden_table
from tablegen.formulas.score_table import Slots
from tablegen.layout.document import Cell
from tablegen.scoring.tiebreaks import tiebreaks_for

_Cells = dict[tuple[int, ...], Cell]
BY_ROUND = frozenset({"PS", "PS/C1"})
_LATEST = "SUMPRODUCT(MAX($round*$typed))"


class Side(NamedTuple):
    """One player's half of a game: that player's row, the opponent's, and which meeting it is, from 0."""

    row: int
    opponent: int
    meeting: int

    @property
    def other(self) -> "Side":
        return Side(self.opponent, self.row, self.meeting)

    def column(self, letter: str = "k") -> str:
        """The key of this game's column: with `k` for its outcome code, or `g` for game points."""
        return f"{letter}{self.meeting}_{self.opponent}"


def white_sides(section: Section) -> list[tuple[Game, Side]]:
    rows = {player.id: row for row, player in enumerate(section.players)}
    met: dict[frozenset[int], int] = {}
    found = []
    for game in section.games:
        met[game.pair] = meeting = met.get(game.pair, -1) + 1
        found.append((game, Side(rows[game.white], rows[game.black], meeting)))
    return [each for each in found if each[1].meeting < section.rules.meetings]


def slots(
    key: str,
    section: Section,
    players: Sequence[Mapping[str, Cell]],
    white_kinds: Mapping[Side, str],
    game_points: Mapping[Side, str],
    due: str = "",
) -> Slots:
    """Lay out a section's results with a column for each opponent.

    `players` has each row's own cells, `left` and `rating` among them; the others hold formulas.
    `due` is the formula for each player's number of games, where the section does not settle that.
    """
    count, meetings = len(section.players), section.rules.meetings
    every = [Side(0, opponent, meeting) for meeting in range(meetings) for opponent in range(count)]
    places = [(side.opponent, side.meeting) for side in every]
    kind_cells: _Cells = {side: Cell(formula=formula) for side, formula in white_kinds.items()}
    for side in white_kinds:
        formula = f"INDEX({{{key}_kinds.opposite:}},{{{side.column()}@{side.row}}})"
        kind_cells[side.other] = Cell(formula=formula)
    blocks = {"k": (kind_cells, constant(outcome_codes.NOTHING))}
    if section.traits.teams:
        blocks["g"] = {side: Cell(formula=formula) for side, formula in game_points.items()}, constant(0)
    if any(each.code in BY_ROUND for each in tiebreaks_for(section)):
        rounds = {each: game.round for game, side in white_sides(section) for each in (side, side.other)}
        blocks["r"] = {side: constant(round) for side, round in rounds.items()}, constant(0)

    columns = dict.fromkeys([*players[0], *(side.column(letter) for letter in blocks for side in every)], "")
    rows = [
        [
            *own.values(),
            *(cells.get((row, *place), none) for cells, none in blocks.values() for place in places),
        ]
        for row, own in enumerate(players)
    ]
    due = due or str((sum(player.number > 0 for player in by_seat(section).players) - 1) * meetings)
    columns["counts"] = f"IF({{left}}=0,1,IF(2*SUMPRODUCT($played)<{due},0,1))"
    if seats := shared_seats(section):  # A player and their substitutes count as one.
        rows_of = {player.id: row for row, player in enumerate(section.players, 1)}
        latest = "".join(
            f"+({{row}}={rows_of[id]})*{rows_of[own[-1].id] - rows_of[id]}" for id, own in seats.items()
        )
        columns |= {"seat": f"{{row}}{latest}", "at_the_board": "SUMPRODUCT($played)"}
        too_few = f"2*SUMIF({{seat:}},{{seat}},{{at_the_board:}})<{due}"
        columns["counts"] = f"IF(INDEX({{left:}},{{seat}})=0,1,IF({too_few},0,1))"
    opponents = [constant(side.opponent + 1) for side in every]
    head = hidden_table(f"{key}_head", {side.column(): "" for side in every}, [opponents])
    return Slots(columns, rows, _lists(key, section, every), {"latest": _LATEST}, [head])


def _lists(key: str, section: Section, every: Sequence[Side]) -> dict[str, str]:
    def span(sides: Sequence[Side], letter: str = "k") -> str:
        return f"{sides[0].column(letter)}..{sides[-1].column(letter)}"

    lists = {
        "kinds": f"{{{span(every)}}}",
        "opponents": f"{{{key}_head.{span(every)}@0}}",
        "valid": "{counts}*$their_counts",
        "voluntary": "0",
        "round": f"{{{span(every, 'r')}}}",
        "last": "MAX({latest:})",
        "game_points": f"$played*{{{span(every, 'g')}}}+$awarded",
        "encounter": "$counted",
        "encounter_points": "$earned",
    }
    if (meetings := section.rules.meetings) > 1:  # They are averaged.
        parts = [[side for side in every if side.meeting == at] for at in range(meetings)]
        decided, value = (
            "+".join(f"${fact}__{at}" for at in range(len(parts))) for fact in ("decided", "value")
        )
        lists |= {f"kinds{at}": f"{{{span(part)}}}" for at, part in enumerate(parts)} | {
            "rivals": f"{{{key}_head.{span(parts[0])}@0}}",
            "times": decided,
            "sum": value,
            "encounter": "{counts}*($times>0)",
            "encounter_points": "{counts}*$sum/($times+($times=0))",
        }
        if section.rules.by_game_points:
            lists |= {
                f"value__{at}": f"$played__{at}*{{{span(part, 'g')}}}+$awarded__{at}"
                for at, part in enumerate(parts)
            }
    return lists
