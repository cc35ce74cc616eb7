"""The kit's hidden tables that turn names and choices into games, and read a result beside each.

`kit` is one row about the whole event. `entries` has a row for each name box, and `ledger` one for each
row of Results.
"""

from tablegen.event.spellings import SPELLINGS
from tablegen.formulas import outcome_codes
from tablegen.formulas.fragments import (
    constant,
    hidden_table,
    looked_up,
    lookup_table,
    normalising,
    numbered_rows,
)
from tablegen.formulas.kit import draws, form, lock
from tablegen.layout.document import Table

STAYS = 1_000
"""The last round of a player who has not left."""


def kit(column: str) -> str:
    return f"{{kit.{column}@0}}"


def in_ledger(column: str, row: str) -> str:
    return f"INDEX({{ledger.{column}:}},{row})"


def of_player(column: str, number: str) -> str:
    return f"INDEX({{scores.{column}:}},{number})"


def ledger_row(round: str, slot: str) -> str:
    """The formula for the row of a round's first game, second game and so on."""
    return f"({round}-1)*({kit('boards')}+1)+1+{slot}"


def slot_of(number: str, round: str) -> str:
    """The formula for which of a round's games a player has."""
    before = f"({round}-1)*{kit('size')}"
    return f"INT((FIND({draws.letter_of(number)},{kit('games')},{before}+1)-{before}+1)/2)"


def pair_key(cycle: int, low: int, high: int) -> int:
    return (cycle * 100 + low) * 100 + high


def tables() -> list[Table]:
    results = [(text, outcome_codes.for_white(each)) for text, each in SPELLINGS.items()]
    choices = [
        lookup_table(f"kit_{key}", ((word.lower(), at) for at, word in enumerate(choice.words, 1)))
        for key, choice in form.choices().items()
    ]
    return [
        hidden_table("kit", _event() | lock.columns("{kit_lock.typed@0}") | _progress(), [[]]),
        _entries(),
        _ledger(),
        *(each._replace(named=True) for each in choices),
        lookup_table("results", results),
        lookup_table("rounds", ((str(round), round) for round in range(form.MOST_ROUNDS + 1))),
    ]


def _event() -> dict[str, str]:
    def chosen(key: str, table: str = "kit_setup") -> str:
        return looked_up(f"LOWER(TRIM({{{table}.{key}@0}}))", f"kit_{key}", 0)

    def from_row(table: str, column: str, otherwise: str = '""') -> str:
        return f"IF({{field}}=0,{otherwise},INDEX({{{table}s.{column}:}},{{{table}}}))"

    named = '({entries.name:}<>"")'
    return {
        "players": f"SUMPRODUCT({named}*(1-{{entries.late:}}))",
        "late": f"SUMPRODUCT({named}*{{entries.late:}})",
        "table": chosen("table"),
        "cycles": chosen("cycles"),
        "arrival": f"IF({{late}}<2,1,{chosen('arrival', 'kit_late')})",
        "latecomers": "{late}+{arrival}",  # Its place in `form.LATECOMERS`.
        "chosen": "IF({table}*{cycles}*{arrival}>0,1,0)",
        "field": f"IF({{players}}<{form.FEWEST},0,{{chosen}}*({{players}}+{{late}}))",
        "size": "{field}+MOD({field},2)",
        "boards": "{size}/2",
        "rounds": "MAX(0,{size}-1)*{cycles}",
        "opening": draws.opening_row("{table}", "{players}", "{latecomers}"),
        "schedule": draws.schedule_row("{table}", "{field}", "{cycles}"),
        "numbers": from_row("opening", "numbers"),
        "turned": from_row("opening", "turned", "0"),
        "free": from_row("opening", "free", "0"),
        "games": f"{from_row('opening', 'first')}&{from_row('schedule', 'later')}",
        "seats": from_row("schedule", "seats"),
        "rotates": from_row("schedule", "rotates"),
        "asked": looked_up("TRIM({picker.round@0})", "rounds", 0),
        "shown": "IF({asked}>{rounds},0,{asked})",
    }


def _progress() -> dict[str, str]:
    """A latecomer moves no result among the `posted` games, which are those that round 1 had at first."""

    def typed_after(games: str) -> str:
        return f"SUMPRODUCT({{ledger.typed:}}*({{ledger.row:}}>1+{games}))"

    return {
        "typed": "SUM({ledger.typed:})",
        "after_posted": typed_after("INT({players}/2)"),
        "after_first": typed_after("INT(({players}+1)/2)"),
        "trusted": "IF(OR({same_late}=1,{after_posted}=0),{same_field},0)",
        "stray": "SUMPRODUCT(MAX({ledger.row:}*{ledger.typed:}*({ledger.board:}=0)))",
        "unknown": f"IFERROR(MATCH({outcome_codes.UNKNOWN},{{ledger.code:}},0),0)",
        "no_round": "IFERROR(MATCH(-1,{entries.last_round:},0),0)",
    }


def _entries() -> Table:
    def typed(column: str) -> str:
        return f"TRIM(INDEX({{kit_names.{column}:}},{{at}}))"

    number = draws.number_at(kit("numbers"), "{order}")
    columns = {
        "at": "",
        "late": "",
        "name": typed("name"),
        "order": 'IF({name}="",0,SUMPRODUCT(({name:}<>"")*({at:}<={at})))',
        "number": f"IF({{order}}=0,0,IF({kit('field')}=0,{{order}},{number}))",
        "rating": typed("rating"),
        "left": typed("left"),
        "last_round": f'IF(OR({{name}}="",{{left}}=""),{STAYS},{looked_up("{left}", "rounds", -1)})',
        "twice": 'IF({name}="",0,IF(SUMPRODUCT(({name:}={name})*1)>1,1,0))',
    }
    rows = [[constant(at), constant(int(at in form.LATE_ROWS))] for at in (*form.NAME_ROWS, *form.LATE_ROWS)]
    return hidden_table("entries", columns, rows)


def _ledger() -> Table:
    """`code` is White's kind. Only a real game has a `board`."""
    stride, turned = f"({kit('boards')}+1)", kit("turned")
    letter = f"({{round}}-1)*{kit('size')}+2*{{slot}}"
    text = "INDEX({kit_results.result:},{row})"
    gone = "+".join(
        f"{weight}*({of_player('last_round', side)}<{{round}})"
        for weight, side in ((2, "{white}"), (1, "{black}"))
    )
    result = looked_up(normalising(text), "results", outcome_codes.UNKNOWN)
    played = f"IF({kit('trusted')}=1,{result},{outcome_codes.UNKNOWN})"
    kind = f"IF({{typed}}=0,{outcome_codes.if_unplayed(gone)},{played})"
    cycle = f"IF({{round}}<{kit('size')},0,1)"
    columns = {
        "row": "",
        "round": f"IF({{row}}>{kit('rounds')}*{stride},0,INT(({{row}}-1)/{stride})+1)",
        "slot": f"IF({{round}}=0,0,MOD({{row}}-1,{stride}))",
        "white": f"IF({{slot}}=0,0,{draws.number_at(kit('games'), f'{letter}-1+{turned}')})",
        "black": f"IF({{slot}}=0,0,{draws.number_at(kit('games'), f'{letter}-{turned}')})",
        "board": f"IF(MAX({{white}},{{black}})>{kit('field')},0,"
        f"{{slot}}-IF({{round}}=1,IF({{slot}}>{kit('free')},1,0),0))",
        "typed": f'IF(TRIM({text})="",0,1)',
        "code": f"IF({{board}}=0,{outcome_codes.NOTHING},{kind})",
        "pair": f"IF({{board}}=0,0,({cycle}*100+MIN({{white}},{{black}}))*100+MAX({{white}},{{black}}))",
    }
    return hidden_table("ledger", columns, numbered_rows(form.RESULT_ROWS))
