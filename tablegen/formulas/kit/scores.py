"""The kit's points and places: the score table of the largest field, whose spare rows never count."""

from itertools import combinations, product

from tablegen.event import Player, Rules, Section
from tablegen.formulas import by_opponent, outcome_codes, score_table
from tablegen.formulas.by_opponent import Side
from tablegen.formulas.fragments import hidden_table
from tablegen.formulas.kit.form import LARGEST
from tablegen.formulas.kit.games import STAYS, in_ledger, kit, pair_key
from tablegen.layout.document import Cell, Table

KEY = "scores"
_MEETINGS = range(2)


def largest_section(rules: Rules) -> Section:
    return Section("", rules._replace(double=True), tuple(Player(at, at) for at in range(1, LARGEST + 1)))


def game_row(side: Side) -> str:
    """The cell with that game's row in the ledger, or 0 if there is no such game."""
    low, high = sorted(side[:2])
    return f"{{meetings.{Side(low, high, side.meeting).column()}@{low}}}"


def tables(section: Section) -> list[Table]:
    """`scores` has a row for each pairing number."""
    kinds = {}
    for (low, high), meeting in product(combinations(range(LARGEST), 2), _MEETINGS):
        side = Side(low, high, meeting)
        row = game_row(side)
        kind = outcome_codes.by_colour(KEY, in_ledger("code", row), f"{in_ledger('white', row)}={low + 1}")
        kinds[side] = f"IF({row}=0,{outcome_codes.NOTHING},{kind})"
    slots = by_opponent.slots(
        KEY, section, [_player()] * LARGEST, kinds, {}, f"({kit('field')}-1)*{kit('cycles')}"
    )
    scores, *others = score_table.tables(KEY, section, slots)
    # A row without a player does not count, and is spared every sum over its games.
    columns = [
        each._replace(formula=f"IF({{entry}}=0,0,{each.formula})") if "LOOKUP(" in each.formula else each
        for each in scores.columns
    ]
    return [scores._replace(columns=columns), *others, _meetings()]


def _player() -> dict[str, Cell]:
    def entered(column: str, otherwise: object) -> str:
        return f"IF({{entry}}=0,{otherwise},INDEX({{entries.{column}:}},{{entry}}))"

    formulas = {
        "entry": f"IF({{row}}>{kit('field')},0,MATCH({{row}},{{entries.number:}},0))",
        "name": entered("name", '""'),
        "rating_typed": entered("rating", '""'),
        "rating": "IFERROR({rating_typed}*1,0)",
        "last_typed": entered("last_round", STAYS),
        "last_round": f"IF({{last_typed}}<0,{STAYS},{{last_typed}})",
        "left": f"IF({{last_round}}<{STAYS},1,0)",
    }
    return {key: Cell(formula=formula) for key, formula in formulas.items()}


def _meetings() -> Table:
    def row_of(low: int, high: int, meeting: int) -> Cell:
        match = f"MATCH({pair_key(meeting, low + 1, high + 1)},{{ledger.pair:}},0)"
        formula = f"IF(OR({kit('field')}<={high},{kit('cycles')}<={meeting}),0,{match})"
        return Cell(formula=formula * (low < high))

    boxes = list(product(_MEETINGS, range(LARGEST)))
    columns = {Side(0, high, meeting).column(): "" for meeting, high in boxes}
    rows = [[row_of(low, high, meeting) for meeting, high in boxes] for low in range(LARGEST)]
    return hidden_table("meetings", columns, rows)
