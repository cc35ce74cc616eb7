"""A section's hidden table: a row a player, in which kinds of game become points, tie-breaks and a place."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tablegen.event import Section
from tablegen.event.reentries import unplaced
from tablegen.formulas import outcome_codes, ranking
from tablegen.formulas.fragments import constant, hidden_table
from tablegen.formulas.tiebreak_formulas import FORMULAS, STEPS
from tablegen.layout.document import Cell, Table
from tablegen.scoring.scales import awarded_game_points, ranking_scale
from tablegen.scoring.tiebreaks import TIEBREAKS, tiebreaks_for

CellOf = Callable[[str], str]
"""From a column's key to one player's cell in it."""

_LIST = re.compile(r"\$(\w+)")
_OWN_COLUMN = re.compile(r"\{(\w+):?\}")

# What a `$name` in `tiebreak_formulas` stands for, unless `Slots.lists` says otherwise.
_LISTS = {
    "counted": "$decided*$valid",
    "earned": "$value*$valid",
    "meeting": "$counted*$game",
    "turn": "$counted",
    "faced": "$counted*$played",
    "missed": "$voluntary",
    "taken": "$earned",
    "worth": "$their_score",
    "rivals": "$opponents",
    "match_points": "$value__",  # The look-up itself, whatever `$value` stands for.
}
_TOTALS = {
    "points": "ROUND(SUMPRODUCT($value*$valid),6)",
    "games": "SUMPRODUCT($decided*$game*$valid)",
    "won": "SUMPRODUCT($worth_a_win*$game*$valid)",
    "drawn": "SUMPRODUCT($drawn*$valid)",
    "lost": "{games}-{won}-{drawn}",
    "owed": "SUMPRODUCT($game*(1-$decided)*$valid)",
    "typed": "SUMPRODUCT($typed)",
    "flags": "SUMPRODUCT($unknown)",
}


class Slots(NamedTuple):
    """How a section's results get into its table: a column for each game or round that a player can have.

    `columns` has formulas by key, "" where `rows` fill the column in; those columns come first. `lists` says
    what `$kinds`, `$opponents` (their rows), `$valid` (1 if the game counts) and the like stand for.
    `extras` are further columns, made only if a formula names them, and `tables` whatever all these need.
    """

    columns: Mapping[str, str]
    rows: Sequence[Sequence[Cell | str]]
    lists: Mapping[str, str]
    extras: Mapping[str, str]
    tables: Sequence[Table]


def tables(key: str, section: Section, slots: Slots) -> list[Table]:
    """The table `key`, with `{key}_kinds`, the one row of `{key}_all`, and the tables of `slots`."""
    codes = [each.code for each in tiebreaks_for(section)]
    wanted = {"row": "", **slots.columns, **_TOTALS}
    wanted |= {ranking.column_of(code): f"ROUND({FORMULAS[code]},6)" for code in codes if code != "DE"}
    if "adjustment" in slots.columns:
        wanted["points"] = f"ROUND({wanted['points']}+{{counts}}*{{adjustment}},6)"
    if section.traits.teams:
        wanted["game_points"] = "SUMPRODUCT($decided*$valid*$game_points)"
        wanted["match_points"] = "ROUND(SUMPRODUCT($valid*$match_points),6)"
    aside = unplaced(section)
    rows_aside = (row for row, player in enumerate(section.players, 1) if player.id in aside)
    wanted["placed"] = "{counts}" + "".join(f"*({{row}}<>{row})" for row in rows_aside)
    wanted |= ranking.columns(codes, len(section.players))
    formulas = _spelt_out(wanted, {**STEPS, **slots.extras}, _Lists(key, section, slots.lists))
    awarded = awarded_game_points(section) if section.traits.teams else None
    rows = [[constant(at), *row] for at, row in enumerate(slots.rows, 1)]
    overall = hidden_table(
        f"{key}_all", {name: f"SUM({{{key}.{name}:}})" for name in ("typed", "flags")}, [[]]
    )
    return [
        hidden_table(key, formulas, rows),
        overall,
        outcome_codes.table(f"{key}_kinds", section.rules, awarded),
        *slots.tables,
    ]


def unless_flagged(key: str, formula: str, otherwise: str = "") -> str:
    """Wrap a formula, so that it shows no place or tie-break while a result is not understood."""
    return f'IF({{{key}_all.flags@0}}>0,"{otherwise}",IF({{{key}_all.typed@0}}=0,"",{formula}))'


def listed(key: str, row: str = "") -> CellOf:
    """The player who stands in this row of the standings, or in a `row` such as "@0"."""
    return lambda column: f"INDEX({{{key}.{column}:}},{{{key}.listed{row}}})"


def figures(key: str, section: Section, cell: CellOf, shown: str) -> dict[str, str]:
    """The formulas for a player's points if `shown`, tie-breaks and place, by the keys of their columns."""
    tiebreaks = {each.code: tiebreak(key, each.code, cell) for each in tiebreaks_for(section)}
    placed = unless_flagged(key, place(cell), outcome_codes.FLAG)
    return {"points": points(key, cell, shown), **tiebreaks, "place": placed}


def rating(cell: CellOf) -> str:
    return f'IF({cell("rating")}=0,"",{cell("rating")})'


def points(key: str, cell: CellOf, shown: str) -> str:
    """A player's points if `shown`, where `cell` gives that player's cell of a column."""
    begun = f"{{{key}_all.typed@0}}>0"
    return f'IF({cell("flags")}>0,"{outcome_codes.FLAG}",IF(AND({begun},{shown}),{cell("points")},""))'


def place(cell: CellOf) -> str:
    """A player's place, or a dash for one who has none."""
    return f'IF({cell("placed")}=1,{cell("place")},"–")'


def tiebreak(key: str, code: str, cell: CellOf, written: Callable[[str], str] = str) -> str:
    """The formula for a player's tie-break, as `notation.tiebreak_cells` shows it."""
    shown = shown_by(code, cell)
    return unless_flagged(key, f'IF({shown}>0,{written(cell(ranking.column_of(code)))},"")')


def shown_by(code: str, cell: CellOf) -> str:
    """The formula that is above 0 for a player whose value in this tie-break is shown."""
    if TIEBREAKS[code].typed_as:
        return f"{cell('placed')}*{cell(code)}"
    return cell("parted" if code == "DE" else "placed")


def flagged_player(key: str, column: str) -> str:
    """That column's cell for the first player with a result that is not understood."""
    first = f"MATCH(MAX({{{key}.flags:}}),{{{key}.flags:}},0)"
    return f"INDEX({{{key}.{column}:}},{first})"


class _Lists(dict[str, str]):
    def __init__(self, key: str, section: Section, own: Mapping[str, str]) -> None:
        scale = ranking_scale(section)
        super().__init__({name: f"{value:.10g}" for name, value in scale._asdict().items()})
        self._kinds = f"{key}_kinds"
        self._templates = {**_LISTS, **own}
        if section.rules.by_game_points:
            self._templates["value"] = "$game_points"

    def __missing__(self, name: str) -> str:
        whose, _, column = name.partition("_")
        if name in self._templates:
            template = f"({self._templates[name]})" if "$" in self._templates[name] else self._templates[name]
        elif whose in ("their", "rival"):
            template = f"LOOKUP(${'opponents' if whose == 'their' else 'rivals'},{{row:}},{{{column}:}})"
        else:
            fact, _, part = name.partition("__")  # `$value__1` looks up the list `$kinds1`.
            template = f"LOOKUP($kinds{part},{{{self._kinds}.code:}},{{{self._kinds}.{fact}:}})"
        self[name] = self.spell(template)
        return self[name]

    def spell(self, template: str) -> str:
        return _LIST.sub(lambda name: self[name[1]], template)


def _spelt_out(wanted: Mapping[str, str], optional: Mapping[str, str], lists: _Lists) -> dict[str, str]:
    """The wanted columns, followed by the optional ones that they turn out to need."""
    formulas: dict[str, str] = {}
    due = dict(wanted)
    while due:
        new = {name: lists.spell(template) for name, template in due.items()}
        formulas |= new
        named = [name for formula in new.values() for name in _OWN_COLUMN.findall(formula)]
        due = {name: optional[name] for name in named if name not in formulas}
    return formulas
