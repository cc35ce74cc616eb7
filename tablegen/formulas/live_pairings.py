"""The workbook's pairing sheet, which lists one round of Games: the current one, or as chosen."""

from collections import Counter
from collections.abc import Iterator

from tablegen.event import Bye, ByeKind, Event, GameRow, Rules, Section
from tablegen.event.progress import round_to_play
from tablegen.formulas import outcome_codes, typed_rows
from tablegen.formulas.fragments import (
    attached,
    hidden_table,
    numbered_rows,
    points_as_text,
    quoted,
    spliced,
    whole_number,
)
from tablegen.handouts.pairing_sheet import board_columns
from tablegen.handouts.parts.heading import event_sheet, sheet
from tablegen.handouts.parts.marks import FORFEITS_KEY, POSTPONED_KEY, scores
from tablegen.handouts.parts.wording import joined
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.text import say

_SPARE_ROWS = 3
_ROWS = 1_000_000  # More than Games can have, so that a row's number fits under its board's in one key.
_NO_BOARD = 99_999
_ROWS_ON_A_PAGE = 22


def ledger_columns() -> dict[str, str]:
    """The further column `turn` for each row of Games, which orders the round shown by board."""
    board = typed_rows.typed("games.board")
    board = f'IF({board}="",{_NO_BOARD},IFERROR({board}*1,{_NO_BOARD}))'
    order = f"(INT({{round}}/{typed_rows.ROUNDS})*{_NO_BOARD + 1}+{board})*{_ROWS}+{{row}}"
    return {"turn": f'IF(MOD({{round}},{typed_rows.ROUNDS})={{shown.round@0}},{order},"")'}


def of_event(event: Event) -> tuple[Sheet, list[Table]]:
    """The sheet, and its hidden tables."""
    last = max(section.round_count for section in event.sections) + 1
    current = round_to_play(game for section in event.sections for game in section.games) or 1
    count = sum(map(_most_rows, event.sections)) + _SPARE_ROWS
    columns = _columns(event, count)
    games = [(section, game) for section in event.sections for game in section.rows_in(current)]
    values = [_values(event, section, game) for section, game in games] + [{}] * (count - len(games))
    rows = [[own.get(column.key, "") for column in columns] for own in values]
    table = Table(columns, rows, size=14, row_height=9, stretch=1.4, grid=True)
    formulas = _formulas(event)
    blocks = [_chooser(current, last, count), attached(table, lambda _: formulas)]
    key = joined(say(FORFEITS_KEY), say(POSTPONED_KEY), say("Results are typed on Games."), by=" ")
    if event.sections[1:]:
        made = event_sheet(event, say("Pairings"), blocks, key=key)
    else:
        made = sheet(event, event.sections[0], say("Pairings"), blocks, key=key, round=0)
    return made._replace(bookmark="", landscape=False), list(_hidden(event, last, count))


def _most_rows(section: Section) -> int:
    """The most rows that one of the section's rounds can need, even if it is yet to be typed in."""
    typed_in = (len(section.players) + 1) // 2 * section.rules.games if section.traits.round_by_round else 0
    return max([typed_in, *Counter(row.round for row in section.rows).values()])


def _bye_words(event: Event, kind: ByeKind) -> str:
    return kind.printed(all(each.traits.scheduled for each in event.sections))


def _chooser(current: int, last: int, count: int) -> Table:
    columns = [
        Column("", 100, Role.BAND),
        Column("", 60, Role.QUIET, grow=0),
        Column("", 14, Role.ENTRY, grow=0, key="round", choices=tuple(map(str, range(1, last + 1)))),
    ]
    title = quoted(say("Round {round}", round=spliced("{shown.round@0}")))
    warning = quoted(say("? {round} has more games: run tablegen pair", round=spliced(title)))
    formula = f"IF(COUNT({{ledger.turn:}})>{count},{warning},{title})"
    row: Row = [
        Cell(say("Round {round}", round=current), formula=formula),
        say("To see another round, type it:"),
        "",
    ]
    return Table(columns, [row], size=14, row_height=9, stretch=1, grid=True, key="chooser")


def _hidden(event: Event, last: int, count: int) -> Iterator[Table]:
    games = 'COUNTIFS({games.round:},{round},{games.black:},"<>"'
    rounds = {
        "round": "",
        "games": f"{games})",
        "owed": f"{{games}}-{games},{{games.result:}},{typed_rows.has_result(event)})",
        "behind": "IF(2*{owed}>{games},2,SIGN({owed}))",
    }
    if any(each.traits.round_by_round for each in event.sections):  # A bye may be typed under Black.
        byes = "COUNTIFS({ledger.bye_round:},{round}"
        rounds["games"] += f"-{byes})"
        rounds["owed"] += f"+{byes},{{ledger.scored:}},1)"
    yield hidden_table("rounds", rounds, numbered_rows(last))
    latest = "MAX(1,SUMPRODUCT(MAX({rounds.round:}*({rounds.games:}>0))))"
    current = f"IF(MAX({{rounds.behind:}})=0,{latest},MATCH(MAX({{rounds.behind:}}),{{rounds.behind:}},0))"
    chosen = 'IFERROR(("0"&TRIM({chooser.round@0}))*1,0)'
    yield hidden_table("shown", {"chosen": chosen, "round": f"IF({{chosen}}>0,{{chosen}},{current})"}, [[]])

    columns = {
        "row": "",
        "at": "IF({row}>COUNT({ledger.turn:}),0,MATCH(SMALL({ledger.turn:},{row}),{ledger.turn:},0))",
        "code": f"IF({{at}}=0,{outcome_codes.NOTHING},INDEX({{ledger.code:}},{{at}}))",
        "section": f"IF({{at}}=0,0,INT(INDEX({{ledger.round:}},{{at}})/{typed_rows.ROUNDS}))",
    }
    for side in ("white", "black"):
        columns[side] = f'IF({{at}}=0,"",TRIM(INDEX({{games.{side}:}},{{at}})))'
        entry = f"MATCH({{section}}*{typed_rows.NUMBERS}+{{{side}}},{{roster.key:}},0)"
        name = f"IFERROR(TRIM(INDEX({{players.name:}},{entry})),{{{side}}})"
        columns[f"{side}_name"] = f'IF({{{side}}}="","",{name})'
    yield hidden_table("listing", columns, numbered_rows(count))
    yield outcome_codes.table("listing_kinds", Rules())
    yield hidden_table("shown_sections", {"name": ""}, [[each.shown_name] for each in event.sections])


def _columns(event: Event, count: int) -> list[Column]:
    further = [Column(say("Section"), 22, Role.QUIET, grow=0, key="section")] * bool(event.sections[1:])
    further += [Column(say("Rd"), 9, Role.QUIET, grow=0, key="round")] * (count > _ROWS_ON_A_PAGE)
    if any(section.traits.eliminates or section.rules.games > 1 for section in event.sections):
        further.append(Column(say("Game"), 13, Role.QUIET, grow=0, key="leg"))
    board, *sides = board_columns(event.sections[0])
    room = sum(column.width for column in further) / 2
    sides = [c._replace(width=c.width - room, moves=True) if c.role is Role.NAME else c for c in sides]
    return [board, *further, *sides]


def _formulas(event: Event) -> dict[str, str]:
    def if_listed(formula: str) -> str:
        return f'IF({{listing.at}}=0,"",{formula})'

    def on_games(column: str) -> str:
        cell = f"INDEX({{games.{column}:}},{{listing.at}})"
        return if_listed(f'IF({cell}="","",{cell})')

    code, byes = "{listing.code}", ",".join(quoted(_bye_words(event, bye)) for bye in ByeKind)
    first_bye = outcome_codes.FIRST_BYE
    formulas = {
        "board": on_games("board"),
        "section": if_listed(
            'IF({listing.section}=0,"?",INDEX({shown_sections.name:},{listing.section})&"")'
        ),
        "round": if_listed("{shown.round@0}"),
        "leg": on_games("leg"),
        "white_name": "{listing.white_name}",
        "black_name": f"IF({code}>={first_bye},CHOOSE({code}-{first_bye - 1},{byes}),{{listing.black_name}})",
    }
    for side, kind in (("white", code), ("black", f"INDEX({{listing_kinds.opposite:}},{code})")):
        formulas[side] = f'IF({{listing.{side}}}="","",IFERROR({{listing.{side}}}*1,""))'
        score = f'INDEX({{listing_kinds.symbol:}},{kind})&""'
        if any(section.traits.teams for section in event.sections):
            figure = points_as_text(
                f"INDEX({{ledger.{'home' if side == 'white' else 'away'}:}},{{listing.at}})"
            )
            score = f"IF(INDEX({{listing_kinds.played:}},{code})=1,{figure},{score})"
        formulas[f"{side}_score"] = score
    return formulas


def _values(event: Event, section: Section, game: GameRow) -> dict[str, Cell | str]:
    white_score, black_score = scores(game)
    white = section.by_id[game.white]
    values: dict[str, Cell | str] = {
        "board": whole_number(game.board),
        "section": section.shown_name,
        "round": whole_number(game.round),
        "white_score": white_score,
        "white": whole_number(white.number),
        "white_name": white.name,
        "black_score": black_score,
    }
    if isinstance(game, Bye):
        return values | {"black_name": _bye_words(event, game.kind)}
    black = section.by_id[game.black]
    return values | {
        "leg": whole_number(game.leg),
        "black": whole_number(black.number),
        "black_name": black.name,
    }
