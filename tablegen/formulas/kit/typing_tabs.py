"""The kit's two tabs for typing: Start for names and choices, and Results."""

from collections.abc import Sequence
from itertools import zip_longest

from tablegen.event import Player, Result, Rules
from tablegen.formulas import outcome_codes
from tablegen.formulas.fragments import first_of, quoted, spliced
from tablegen.formulas.kit import banners, form
from tablegen.formulas.kit.games import kit, of_player
from tablegen.formulas.kit.scores import KEY
from tablegen.formulas.outcome_codes import FLAG
from tablegen.layout.document import NEVER, Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.text import say

# The tables of Start share their column edges, so that no box for a name is a merged cell.
_NUMBER, _NAME, _DETAIL = 12, 72, 34


def start(title: str, rules: Rules, players: Sequence[Player]) -> Sheet:
    choices = form.choices()

    def asking(key: str, width: float = _DETAIL) -> Column:
        return Column(choices[key].heading, width, Role.ENTRY, key=key, choices=choices[key].words, asks=True)

    event = Column(say("Event"), _NUMBER + _NAME, Role.NAME, key="title", asks=True)
    picked = {
        "table": form.TABLES.index(rules.system),
        "cycles": int(rules.double),
        "list": _list_of(players),
    }
    setup = _form_table(
        "kit_setup",
        [event, *map(asking, picked)],
        [[title, *(choices[key].words[at] for key, at in picked.items())]],
    )
    arrival = [
        Column("", _NUMBER + _NAME, Role.TEXT),
        asking("arrival", 3 * _DETAIL)._replace(heading=""),
    ]
    late = _form_table("kit_late", arrival, [[choices["arrival"].heading, choices["arrival"].words[0]]])
    ready = (
        f"{kit('typed')}=0",
        say(
            "Ready: {draw}, {rounds} rounds.", draw=spliced("{banner.draw@0}"), rounds=spliced(kit("rounds"))
        ),
        say("Print Pairings for round 1. Your wall chart is the tab {chart}.", chart=banners.own_chart()),
    )
    steps = (
        say("1. Pick the table and type the names here. Only yellow boxes take typing."),
        say("2. Before each round, print Pairings, and Seats if the boards stand in one row."),
        say("3. On Results, lock the draw and type each result. Standings and the wall chart follow."),
    )
    key = say("Leaving before half of one's games strikes them all out. From half on, the rest are forfeits.")
    blocks: list[Block] = [banners.banner(ready), Text("\n".join(steps)), setup, _names(players), late]
    return Sheet(say("Start"), blocks, details=[say("Round robin kit")], key=key, form=True)


def _list_of(players: Sequence[Player]) -> int:
    """The place in the drop-down of the one list that all ratings and IDs are from, or 0."""
    lists = {own for player in players for own in (player.rating_list, player.id_list) if own}
    return next((at for at, each in enumerate(form.RATING_LISTS) if lists == {each}), 0)


def _form_table(key: str, columns: list[Column], rows: list[Row]) -> Table:
    return Table(columns, rows, size=11, row_height=6, stretch=1, grid=True, key=key, named=True)


def _names(players: Sequence[Player]) -> Table:
    columns = [
        Column(say("No."), _NUMBER, Role.KEY),
        Column(say("Name"), _NAME, Role.NAME, key="name", asks=True),
        Column(say("Rating"), _DETAIL, Role.ENTRY, key="rating", asks=True),
        Column(say("ID"), _DETAIL, Role.ENTRY, key="id", asks=True),
        Column(say("Left after round"), _DETAIL, Role.ENTRY, key="left", asks=True),
    ]
    numbers = (f"{{entries.number@{at}}}" for at in range(form.LARGEST))
    typed = [(player.name, str(player.rating or ""), player.member_id) for player in players]
    boxes: list[Row] = [
        [Cell(formula=f'IF({number}=0,"",{number})'), *(details or ("", "", "")), ""]
        for number, details in zip_longest(numbers, typed)
    ]
    before, between, after = (
        [Cell(text, Role.BAND, span=len(columns))]
        for text in (
            say("{fewest} to {most} players, in the order of the draw", fewest=form.FEWEST, most=form.MOST),
            say("Latecomers, during or after round 1"),
            say("Latecomers change the pairing numbers. Round 1 keeps its games and results."),
        )
    )
    return _form_table(
        "kit_names", columns, [before, *boxes[: form.MOST], between, *boxes[form.MOST :], after]
    )


def results() -> Sheet:
    key = say("This tab is for typing. Print Pairings, Standings or the wall chart.")
    unlocked = (
        f"AND({kit('typed')}=0,{kit('locked')}<>{kit('code')})",
        say("Before the first result, lock the draw: click the yellow box below and pick its one choice."),
        say("A later change to the names or the table then cannot move a result unnoticed."),
    )
    blocks = [banners.banner(unlocked), _lock(), _games()]
    return Sheet(say("Results"), blocks, key=key, form=True, for_screen=True)


def _lock() -> Table:
    """The drop-down offers the cell beside it."""
    offer = f'IF({kit("field")}=0,"",{{banner.draw@0}}&" · "&{kit("code")})'
    columns = [
        Column("", 22, Role.TOTAL, grow=0),
        Column(say("The draw as locked"), 80, Role.ENTRY, grow=0, key="typed", asks=True, offer="{offer@0}"),
        Column(say("The draw now"), 84, Role.QUIET, grow=0, key="offer", formula=offer),
    ]
    table = Table(columns, [[say("Lock", meaning="the draw"), "", ""]], row_height=8, stretch=1, grid=True)
    return table._replace(key="kit_lock", named=True)


def _games() -> Table:
    board, white, black = (f"{{ledger.{each}}}" for each in ("board", "white", "black"))
    heading = quoted(say("Round {round}", round=spliced("{ledger.round}")))

    def if_game(formula: str, if_free: str = '""') -> str:
        return f'IF({{ledger.slot}}=0,"",IF({board}=0,{if_free},{formula}))'

    choices = tuple(each.written for each in Result if not each.is_split)
    first = if_game(of_player("name", white), of_player("name", f"MIN({white},{black})"))
    second = if_game(of_player("name", black), quoted(say("free round")))
    game = [
        Column(say("Board"), 14, Role.KEY, key="board", formula=if_game(board)),
        Column(say("White"), 48, Role.NAME, formula=first),
        Column(say("Result"), 18, Role.ENTRY, key="result", choices=choices, asks=True),
        Column(say("Black"), 48, Role.NAME, formula=second),
    ]
    round = f'IF({{ledger.slot}}>0,"",IF({{ledger.round}}=0,"",{heading}))'
    columns = [
        Column("", 22, Role.TOTAL, grow=0, formula=round, drawn_if=NEVER),
        *(each._replace(grow=0, drawn_if='{board}<>""') for each in game),
        Column("", 36, Role.QUIET, grow=0, formula=_remark(), drawn_if=NEVER),
    ]
    edge: Row = ["", "", "", Cell(role=Role.QUIET), "", ""]
    rows = [edge, *[[""] * len(columns)] * (form.RESULT_ROWS - 1), [Cell(role=Role.BAND, span=len(columns))]]
    return Table(columns, rows, size=11, row_height=6.2, stretch=1, grid=True, key="kit_results", named=True)


def _remark() -> str:
    white, black, code = "{ledger.white}", "{ledger.black}", "{ledger.code}"
    counts = f"{of_player('counts', white)}*{of_player('counts', black)}"
    unknown = (quoted(f"{FLAG} {text}") for text in (say("not a result"), say("see the top")))
    stray = quoted(f"{FLAG} {say('no game here')}")
    make_up = f"AND({{ledger.round}}=1,{{ledger.slot}}>INT({kit('players')}/2))"
    cases = (
        ("{ledger.board}=0", f'IF({{ledger.typed}}=1,{stray},"")'),
        (f"{code}={outcome_codes.UNKNOWN}", f"IF({kit('trusted')}=1,{','.join(unknown)})"),
        (f"{counts}=0", quoted(say("withdrawn: does not count"))),
        (f"INDEX({{{KEY}_kinds.decided:}},{code})>{{ledger.typed}}", quoted(say("withdrawn: forfeit"))),
        (make_up, quoted(say("make-up game"))),
    )
    return first_of(cases, '""')
