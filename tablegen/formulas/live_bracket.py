"""The workbook's knock-out bracket, in which winners move up as their results are typed.

These formulas are the twin of `pairing.match` and `scoring.knockout`. A line of a tie holds a pairing
number, or 0 for nobody, or -1 for somebody who is awaited.
"""

from collections.abc import Callable
from functools import partial

from tablegen.event import Event, MatchKind, Rules, Section
from tablegen.event.substitutes import shared_seats
from tablegen.formulas import outcome_codes, ranking, typed_rows
from tablegen.formulas.fragments import as_cell, constant, hidden_table, in_row, points_as_text, quoted
from tablegen.handouts.knockout import bracket_figure as paper
from tablegen.handouts.knockout.bracket_entries import SUDDEN_DEATH, WALKOVER, awaited_hint
from tablegen.layout.document import Cell, Role, Sheet, Table
from tablegen.pairing.bracket import Bracket, Tie, TieSide, bracket, match_length
from tablegen.text import say

_SIDES = ("top", "bottom")


def ledger_columns(event: Event) -> dict[str, str]:
    """The further columns for each row of Games, which say what that game adds to its match."""

    def fact(name: str) -> str:
        return f"INDEX({{match_kinds.{name}:}},{{code}})"

    player = f"INT({{round}}/{typed_rows.ROUNDS})*{typed_rows.NUMBERS}"
    return {
        "leg": typed_rows.leg(event),
        "white_share": f"{fact('value')}*{fact('game')}",
        "black_share": f"{fact('conceded')}*{fact('game')}",
        **{name: fact(name) for name in ("typed", "played", "unknown")},
        "white_player": f"{player}+MOD(INT({{pair}}/{typed_rows.NUMBERS}),{typed_rows.NUMBERS})",
        "black_player": f"{player}+MOD({{pair}},{typed_rows.NUMBERS})",
    }


def shared_table() -> Table:
    """The table of outcome codes for matches, in which a game is worth 1, ½ or 0 on any scale."""
    return outcome_codes.table("match_kinds", Rules())


def of_bracket(key: str, index: int, event: Event, section: Section) -> tuple[list[Sheet], list[Table]]:
    """The bracket's sheets, and the section's hidden tables."""
    tree = bracket(section)  # Unchecked: a workbook is saved even while a result has no place in it.
    rows = {(tie.stage, at): row for row, (tie, at) in enumerate(_indexed(tree))}
    sheets = paper.drawn(event, section, tree, partial(_live_cells, key, rows))
    totals = {"typed": f"2*SUM({{{key}_ties.results:}})", "flags": f"SUM({{{key}_ties.flags:}})"}
    tables = [_ties(key, index, section, tree, rows), _players(key, index, section, tree)]
    return sheets, [*tables, hidden_table(f"{key}_all", totals, [[]])]


def _indexed(tree: Bracket) -> list[tuple[Tie, int]]:
    """Each tie with its index in its stage. The match for third place comes after the final."""
    ties = [(tie, at) for stage in tree.stages for at, tie in enumerate(stage)]
    return [*ties, (tree.third_place, 1)] if tree.third_place else ties


def _sum(column: str, legs: str = "", other: str = "") -> str:
    """The formula for a sum over a tie's games: `column` where the top line has White, or else `other`."""
    among = f",{{ledger.leg:}},{legs}" if legs else ""
    parts = (
        f"SUMIFS({{ledger.{name}:}},{{ledger.pair:}},{{{pair}}}{among})"
        for name, pair in ((column, "there"), (other or column, "back"))
    )
    return f"({'+'.join(parts)})"


def _wins(white: str, black: str) -> str:
    count = "COUNTIFS({{ledger.pair:}},{{{}}},{{ledger.{}_share:}},1)".format
    return f"{count(white, 'white')}+{count(black, 'black')}"


def _ties(key: str, index: int, section: Section, tree: Bracket, rows: dict[tuple[int, int], int]) -> Table:
    def if_met(formula: str) -> str:
        return f"IF(MIN({{top}},{{bottom}})<1,0,{formula})"

    def pair(white: str, black: str) -> str:
        numbers = typed_rows.NUMBERS
        return f"(({index * typed_rows.ROUNDS}+{{stage}})*{numbers}+{{{white}}})*{numbers}+{{{black}}}"

    def gone(side: str) -> str:
        return if_met(f"IF(INDEX({{{key}.last_round:}},MATCH({{{side}}},{{{key}.number:}},0))<{{stage}},1,0)")

    regular, extra, latest = '"<="&{length}', "{length}+1", "IF({race}=1,{results},{length})"
    shares = "white_share", "black_share"
    # In sudden death White must win, and if both forfeit nobody goes through.
    top_wins = f"SUMIFS({{ledger.white_share:}},{{ledger.pair:}},{{there}},{{ledger.leg:}},{extra})=1"
    top_holds = f"SUMIFS({{ledger.black_share:}},{{ledger.pair:}},{{back}},{{ledger.leg:}},{extra})>0"
    either = f"{_sum(shares[0], extra)}+{_sum(shares[1], extra)}"
    sudden_death = f"IF({either}=0,0,IF(OR({top_wins},{top_holds}),{{top}},{{bottom}}))"
    leader = "IF({top_score}>{bottom_score},{top},{bottom})"
    both_gone = f"IF(OR({{race}}=1,{{top_score}}={{bottom_score}}),0,{leader})"
    unfinished = f"CHOOSE(1+2*{{top_gone}}+{{bottom_gone}},-1,{{top}},{{bottom}},{both_gone})"
    nobody = f"AND({{done}}>={{length}},{_sum(shares[0], latest)}+{_sum(shares[1], latest)}=0)"
    is_won = (
        "IF({race}=1,MAX({top_score},{bottom_score})>={length},"
        "ABS({top_score}-{bottom_score})>{length}-{done})"
    )
    decided = f"IF({{is_won}}=1,{leader},IF({nobody},0,IF({{extra}}=1,{sudden_death},{unfinished})))"
    columns = {
        **dict.fromkeys(("top", "bottom", "stage", "length", "race", "place"), ""),
        "there": pair("top", "bottom"),
        "back": pair("bottom", "top"),
        **{f"{side}_gone": gone(side) for side in _SIDES},
        "results": if_met(_sum("typed")),
        "played": if_met(_sum("played")),
        "flags": if_met(_sum("unknown")),
        "done": if_met(f"IF({{race}}=1,{{results}},{_sum('typed', regular)})"),
        "top_score": if_met(f"IF({{race}}=1,{_wins('there', 'back')},{_sum(shares[0], regular, shares[1])})"),
        "bottom_score": if_met(
            f"IF({{race}}=1,{_wins('back', 'there')},{_sum(shares[1], regular, shares[0])})"
        ),
        "is_won": f"IF({is_won},1,0)",
        "extra": f"IF(AND({{race}}=0,{{is_won}}=0,{{done}}={{length}}),{_sum('typed', extra)},0)",
        "winner": "IF(OR(MIN({top},{bottom})<0,{flags}>0),-1,"
        f"IF({{top}}*{{bottom}}=0,{{top}}+{{bottom}},{decided}))",
        "loser": "IF({winner}<1,{winner},{top}+{bottom}-{winner})",
        **{f"{side}_out": f"IF(AND({{winner}}>=0,{{{side}}}<>{{winner}}),{{{side}}},0)" for side in _SIDES},
    }
    body = []
    for tie, at in _indexed(tree):
        if tie.stage == 1:
            lines = [
                constant(section.by_id[line.player].number if line.player is not None else 0)
                for line in tie.lines
            ]
        else:
            feeders = (rows[tie.stage - 1, side if tie.for_third else 2 * at + side] for side in (0, 1))
            through = (f"{{{'loser' if tie.for_third else 'winner'}@{row}}}" for row in feeders)
            lines = [Cell(formula=_or_substitute(section, each, tie.stage)) for each in through]
        length = match_length(section.rules, tie.stage)
        place = 0 if tie.for_third else len(tree.stages[tie.stage - 1]) + 1
        facts = tie.stage, length.games, int(length.kind is MatchKind.WINS), place
        body.append([*lines, *map(constant, facts)])
    return hidden_table(f"{key}_ties", columns, body)


def _or_substitute(section: Section, number: str, stage: int) -> str:
    """The formula for a pairing number, or for that of a substitute who takes over at this stage."""
    for player in section.players:
        if player.substitute_for and player.from_round == stage:
            number = f"IF({number}={section.by_id[player.substitute_for].number},{player.number},{number})"
    return number


def _placed(section: Section) -> str:
    """The formula for whether a player has a place, as in `scoring.knockout_places`."""
    rows = {player.id: row for row, player in enumerate(section.players)}
    formula = "IF({number}>0,1,0)"
    for player, holders in shared_seats(section).items():
        furthest = ",".join(f"{{reached@{rows[each.id]}}}" for each in holders)
        still_in = f"IF(MAX({furthest})=1,1,0)" if player == holders[-1].id else "0"
        formula = f"IF({{row}}={rows[player] + 1},IF({{reached}}>1,1,{still_in}),{formula})"
    return formula


def _players(key: str, index: int, section: Section, tree: Bracket) -> Table:
    def tally(column: str, value: float) -> str:
        player = f"{index * typed_rows.NUMBERS}+{{number}}"
        return "+".join(
            f"COUNTIFS({{ledger.{side}_player:}},{player},{{ledger.{column.format(side)}:}},{value})"
            for side in ("white", "black")
        )

    ties = f"{key}_ties"
    out = (f"SUMIF({{{ties}.{side}_out:}},{{number}},{{{ties}.place:}})" for side in _SIDES)
    place = f"MAX(1,{'+'.join(out)})"
    if tree.third_place:
        place = f"IF({{number}}={{{ties}.loser@{len(tree.ties) - 1}}},4,{place})"
    players = typed_rows.player_cells(index, section)
    columns = {
        **dict.fromkeys(("row", *players[0]), ""),
        "reached": place,
        "placed": _placed(section),
        "counts": "IF({placed}+{games}>0,1,0)",
        "games": tally("typed", 1),
        "won": tally("{}_share", 1),
        "drawn": tally("{}_share", 0.5),
        "lost": "{games}-{won}-{drawn}",
        "place": "IF({placed}=1,{reached},SUM({placed:})+1)",
        # Places are skipped here that no shared place accounts for, so the order has to be counted.
        "order": "1+SUMPRODUCT(({place:}<{place})+({place:}={place})*({row:}<{row}))",
        "listed": ranking.LISTING["listed"],
    }
    return hidden_table(key, columns, [[constant(row), *own.values()] for row, own in enumerate(players, 1)])


def _live_cells(key: str, rows: dict[tuple[int, int], int], page: paper.BracketPage) -> Table:
    """The cells of one page of the bracket, with formulas."""
    tree, part, drawn = page.tree, page.part, page.in_cells()
    keys = [column.key for column in drawn.table.columns]
    cells = [list(map(as_cell, row)) for row in drawn.table.rows]

    def attach(row: int, column: str, formula: str, role: Role | None = None) -> None:
        cell = cells[row][keys.index(column)]
        cells[row][keys.index(column)] = cell._replace(formula=formula, role=role or cell.role)

    def attach_line(row: int, stage: int, number: str, line: TieSide, loser: bool) -> None:
        name = f'INDEX({{{key}.name:}},MATCH({number},{{{key}.number:}},0))&""'
        attach(row, f"seed{stage}", f'IF({number}>0,{number},"")')
        bye, awaited = quoted(say("bye")), quoted(awaited_hint(line, loser))
        attach(row, f"name{stage}", f"IF({number}>0,{name},IF({number}=0,{bye},{awaited}))", Role.NAME)

    for (stage, at), row in drawn.rows.items():
        ties = tree.stages[stage - 1]
        index = part * len(ties) // page.parts + at
        tie = ties[index] if index < len(ties) else tree.ties[-1]
        cell = in_row(f"{key}_ties", rows[stage, index])
        for offset, (side, line) in enumerate(zip(_SIDES, tie.lines, strict=True)):
            attach_line(row + offset, stage, cell(side), line, tie.for_third)
            if tie.number:
                attach(row + offset, f"score{stage}", _score(cell, side))
    last = page.stages[-1][0]
    winner = in_row(f"{key}_ties", rows[last.stage, part])("winner")
    attach_line(drawn.winner_row, last.stage, winner, last.winner, loser=False)
    return drawn.table._replace(rows=cells)


def _score(cell: Callable[[str], str], side: str) -> str:
    through = f"{cell(side)}={cell('winner')}"
    is_walkover = f"AND({cell('played')}=0,{cell('winner')}>=0,MIN({cell('top')},{cell('bottom')})>0)"
    score = (
        f'{points_as_text(cell(f"{side}_score"))}&IF(AND({cell("extra")}=1,{through}),"{SUDDEN_DEATH}","")'
    )
    walkover = quoted(say(WALKOVER))
    shown = f'IF({is_walkover},IF({through},{walkover},"–"),IF({cell("results")}=0,"",{score}))'
    return f'IF({cell("flags")}>0,"{outcome_codes.FLAG}",{shown})'
