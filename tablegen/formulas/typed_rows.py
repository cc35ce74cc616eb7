"""Hidden tables that read Games and Players row by row, and give each row a key to be found by.

Nothing else depends on where a row is, so sorting and inserting are harmless. Keys are numbers, which
spreadsheets search fastest: a round is `section * 1000 + round`, and pairing numbers take four digits.
"""

from collections.abc import Collection, Mapping, Sequence

from tablegen.event import ByeKind, Event, Numbering, Section
from tablegen.event.spellings import BYE_POINTS, BYE_SPELLINGS, SPELLINGS
from tablegen.formulas import outcome_codes
from tablegen.formulas.fragments import (
    constant,
    game_point_spellings,
    hidden_table,
    is_delay,
    looked_up,
    lookup_table,
    normalising,
    numbered_rows,
    quoted,
    spliced,
    squeezed,
)
from tablegen.formulas.outcome_codes import of_bye
from tablegen.handouts.parts.wording import printed_names
from tablegen.layout.document import Cell, Table
from tablegen.pairing.numbering import method_of
from tablegen.player_columns import COLUMNS
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say

NUMBERS = 10_000
ROUNDS = 1_000
LEGS = 100


# "R3" and "Round 3" are read too; anything else is for `pair` to report.
_LAST_ROUND = (
    "IFERROR(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(LOWER(INDEX({players.withdrawn:},{entry})),"
    f'"after",""),"round",""),"r","")*1,{ROUNDS})'
)
_SIGNS = {"bonus": "+", "penalty": "-"}
_RULINGS = (*_SIGNS, "play_off", "lot")
_SPARE_ROWS = 100
_SPARE_MANUAL_ROWS = 500


def pair_key(section: int, round: int, white: int, black: int) -> int:
    return ((section * ROUNDS + round) * NUMBERS + white) * NUMBERS + black


def seat_key(section: int, round: int, leg: int) -> int:
    """With a pairing number added, the key of that player's game."""
    return ((section * ROUNDS + round) * LEGS + leg) * NUMBERS


def typed(column: str) -> str:
    """The cell of Games or Players that belongs to this row."""
    return f"INDEX({{{column}:}},{{row}})"


def tables(event: Event, further: Mapping[str, str]) -> list[Table]:
    """The hidden tables that read Games and Players, and the spellings that they look up.

    `ledger` follows Games, with `further` columns for the sheets that need them; `roster` Players.
    """
    sections = event.sections
    teams = any(section.traits.teams for section in sections)
    number = typed("games.round")
    round = f"IFERROR(IF({number}*1<1,0,{_section(event, 'games')}*{ROUNDS}+{number}),0)"
    by_hand = any(each.traits.round_by_round for each in sections)
    columns = {"row": "", "round": round, **(_scores() if teams else {})}
    columns |= (_byes_under_black() if by_hand else {}) | {"code": _code(teams, by_hand)}
    is_extra = f'AND(LEFT(LOWER(TRIM({number})),5)="extra",TRIM({typed("games.result")})<>"")'
    columns["unscored"] = f"IF(IF({{round}}=0,{is_extra},{{code}}={outcome_codes.POSTPONED}),1,0)"
    if not all(each.traits.round_by_round for each in sections):
        sides = f"{typed('games.white')})*{NUMBERS}+{typed('games.black')}"
        columns["pair"] = f"IFERROR(({{round}}*{NUMBERS}+{sides},0)"
    if by_hand:
        columns |= {side: _seat(event, side) for side in ("white", "black")}
    games = sum(len(section.rows) + _spare_rows(section) for section in sections)
    players = sum(len(section.players) for section in sections)
    roster = {
        "row": "",
        "key": f"IFERROR({_section(event, 'players')}*{NUMBERS}+{typed('players.number')},0)",
    }
    if by_hand:
        roster["name"] = f"TRIM({typed('players.name')})"
    results = {
        text: outcome_codes.for_white(each) for text, each in SPELLINGS.items() if not (teams and each.played)
    }
    byes = [(text, of_bye(bye)) for text, bye in BYE_SPELLINGS.items()]
    return [
        hidden_table("ledger", {**columns, **further}, numbered_rows(games + _SPARE_ROWS)),
        hidden_table("roster", roster, numbered_rows(players + _SPARE_ROWS)),
        lookup_table("sections", ((section.name, at) for at, section in enumerate(sections, 1))),
        lookup_table("results", results.items()),
        lookup_table("byes", byes),
        *[lookup_table("bye_points", [(text, of_bye(bye)) for text, bye in BYE_POINTS.items()])] * by_hand,
        *[lookup_table("figures", game_point_spellings(event.match_boards))] * teams,
    ]


def _spare_rows(section: Section) -> int:
    """Room for games that the director types in."""
    if section.traits.paired_by_hand:
        return _SPARE_MANUAL_ROWS
    return len(section.players) * section.rules.games if section.traits.pairs_by_score else 0


def _section(event: Event, sheet: str) -> str:
    index = f"SUMPRODUCT(({{sections.text:}}=TRIM({typed(f'{sheet}.section')}))*{{sections.value:}})"
    return index if event.sections[1:] else "1"


def has_result(event: Event) -> str:
    """The criterion for a result on Games. With line-ups all are formulas, which "<>" would count."""
    return '"?*"' if event.has_line_ups else '"<>"'


def leg(event: Event) -> str:
    has_legs = any(section.traits.has_matches or section.rules.games > 1 for section in event.sections)
    return f"MAX(1,IFERROR({typed('games.leg')}*1,1))" if has_legs else "1"


def _scores() -> dict[str, str]:
    """A league match's game points, each -1 unless it can be read."""
    dash = 'FIND("-",{text}&"-")'
    return {
        "text": normalising(typed("games.result")),
        "home": looked_up(f"LEFT({{text}},{dash}-1)", "figures", -1),
        "away": looked_up(f"MID({{text}},{dash}+1,99)", "figures", -1),
    }


def _byes_under_black() -> dict[str, str]:
    """The columns that recognise a bye typed in place of Black.

    `named` is the kind of a bye typed in place of Black, or 0. `scored` is 1 if it has a result too.
    """
    black = f"TRIM({typed('games.black')})"
    bye = looked_up(squeezed(black), "byes", 0)
    is_word = f'IF({black}="",FALSE,NOT(ISNUMBER({typed("games.black")})))'
    return {
        "named": f"IF({is_word},IF(SUMPRODUCT(({{roster.name:}}={black})*1)>0,0,{bye}),0)",
        "bye_round": f"IF({{named}}=0,0,MOD({{round}},{ROUNDS}))",
        "scored": f'IF({{named}}=0,0,IF(TRIM({typed("games.result")})="",0,1))',
    }


def _scored_bye() -> str:
    """The kind of a `named` bye with points beside it. A plain bye may have any; another must agree."""
    worth = looked_up(normalising(typed("games.result")), "bye_points", outcome_codes.UNKNOWN)
    plain, full = of_bye(ByeKind.PAIRING), of_bye(ByeKind.FULL)
    agreed = f"IF({worth}=IF({{named}}={full},{plain},{{named}}),{{named}},{outcome_codes.UNKNOWN})"
    return f"IF({{named}}={plain},{worth},{agreed})"


def _code(teams: bool, by_hand: bool) -> str:
    """The formula for White's outcome code in a row of Games."""
    text = "{text}" if teams else normalising(typed("games.result"))
    result = looked_up(text, "results", outcome_codes.UNKNOWN)
    if teams:
        result = f"IF(MIN({{home}},{{away}})<0,{result},{outcome_codes.of_score('{home}', '{away}')})"
    is_empty = f'TRIM({typed("games.result")})=""'
    word = looked_up(squeezed(typed("games.result")), "byes", outcome_codes.UNKNOWN)
    bye = f"IF({is_empty},{outcome_codes.NOTHING},{word})"
    result = f"IF({is_delay(typed('games.result'))},{outcome_codes.POSTPONED},{result})"
    game = f"IF({is_empty},{outcome_codes.PENDING},{result})"
    if by_hand:
        named = f"IF({is_empty},{{named}},IF({word}={outcome_codes.UNKNOWN},{_scored_bye()},{word}))"
        game = f"IF({{named}}=0,{game},{named})"
    return f'IF({{round}}=0,{outcome_codes.NOTHING},IF(TRIM({typed("games.black")})="",{bye},{game}))'


def _seat(event: Event, side: str) -> str:
    """The formula for the key by which one side's game is found.

    A name stands for its pairing number; one that is unknown or shared, for a number that nobody has.
    """
    cell = typed(f"games.{side}")
    same = f"({{roster.name:}}=TRIM({cell}))*(INT({{roster.key:}}/{NUMBERS})=INT({{round}}/{ROUNDS}))"
    named = f"IF(SUMPRODUCT({same})=1,MOD(SUMPRODUCT({same}*{{roster.key:}}),{NUMBERS}),{NUMBERS - 1})"
    key = f"({{round}}*{LEGS}+{leg(event)})*{NUMBERS}+IFERROR({cell}*1,{named})"
    nobody = f'TRIM({cell})=""' + ",{named}>0" * (side == "black")
    return f"IF(OR({{round}}=0,{nobody}),0,{key})"


def player_cells(index: int, section: Section) -> list[dict[str, Cell]]:
    """What Players says about each player of the section with that index, from 1."""
    printed = printed_names(section)
    entry = f"IFERROR(MATCH({index * NUMBERS}+{{number}},{{roster.key:}},0),0)"
    name = Cell(formula=_from_players("TRIM({})&{{suffix}}", "name", f'"{outcome_codes.FLAG}"'))
    common = {
        "rating": Cell(formula=_rating_used(section)),
        **_rulings(section),
        "withdrawn": Cell(formula=_from_players('IF(TRIM({})="",0,1)', "withdrawn", "0")),
        "last_round": Cell(formula=f"IF({{withdrawn}}=0,{ROUNDS},{_LAST_ROUND})"),
        "left": Cell(formula="{withdrawn}") if section.traits.all_play_all else constant(0),
    }
    return [
        {
            "number": constant(player.number or -1),
            "entry": Cell(formula=entry),
            "title": Cell(player.title and f"{player.title} "),
            "suffix": Cell(printed[player.id].removeprefix(player.name)),  # It tells namesakes apart.
            "name": name if player.number else Cell(player.name),
            **common,
        }
        for player in section.players
    ]


def _followed(section: Section) -> list[str]:
    """The fields of the rulings that a section's formulas take in: those that it had at the last `pair`."""
    places = [each.typed_as for each in tiebreaks_for(section) if each.typed_as]
    return places + [field for field in _SIGNS if any(getattr(player, field) for player in section.players)]


def _rulings(section: Section) -> dict[str, Cell]:
    """The cells for penalties, bonuses, play-offs and lots. Players has only the columns that are in use."""
    figure = 'IFERROR(ABS({0}*1),IF(TRIM({0})="½",0.5,0))'
    values = {field: _from_players(figure, field, "0") for field in _followed(section)}
    cells = {field: Cell(formula=value) for field, value in values.items() if field not in _SIGNS}
    terms = [_SIGNS[field] + value for field, value in values.items() if field in _SIGNS]
    return cells | ({"adjustment": Cell(formula="0" + "".join(terms))} if terms else {})


def _rating_used(section: Section) -> str:
    main, second = (_from_players("IFERROR({}*1,0)", key, "0") for key in ("rating", "second_rating"))
    if not any(player.as_entered.second_rating for player in section.players):
        return main  # Players may not have the other column.
    return {
        Numbering.MAIN_SECOND: f"IF({main}>0,{main},{second})",
        Numbering.SECOND_MAIN: f"IF({second}>0,{second},{main})",
        Numbering.HIGHER: f"MAX({main},{second})",
    }.get(method_of(section.rules), main)


def _from_players(template: str, column: str, otherwise: str) -> str:
    return f"IF({{entry}}=0,{otherwise},{template.format(f'INDEX({{players.{column}:}},{{entry}})')})"


def _rulings_unseen(event: Event, player_columns: Collection[str]) -> str:
    """The formula that is above 0 if Players has a ruling which `_rulings` does not follow."""
    terms = []
    for column in (each for each in COLUMNS if each.field in _RULINGS):
        cells = f"{{players.{column.key}:}}"
        if column.key not in player_columns:
            terms.append(f"COUNTIF({{players.headings:}},{quoted(column.heading)})")
            continue
        followed = [each for each in event.sections if column.field in _followed(each)]
        if not followed:
            terms.append(f"(COUNTA({cells})>1)")
        elif len(followed) < len(event.sections):
            own = (f'COUNTIFS({{players.section:}},{quoted(each.name)},{cells},"<>")' for each in followed)
            terms.append(f"(COUNTA({cells})>1+{'+'.join(own)})")
    return "+".join(["0", *terms])


def warning(event: Event, results_seen: Sequence[str], player_columns: Collection[str]) -> list[Table]:
    """The one cell `{check.warning@0}`: empty, or what keeps the sheets from being right."""
    row = f"MATCH({outcome_codes.UNKNOWN},{{ledger.code:}},0)"
    unknown = quoted(say("? The result in row {row} of Games is not understood.", row=spliced(row)))
    on_games = f'COUNTIFS({{games.black:}},"<>",{{games.result:}},{has_result(event)})'
    on_games += '-COUNTIF({games.result:}," ")-1-SUM({ledger.unscored:})'
    if any(each.traits.round_by_round for each in event.sections):
        on_games += "-SUM({ledger.scored:})"
    unseen = quoted(say("? Games has a result that these sheets cannot place. Run tablegen pair."))
    otherwise = '""'
    if player_columns:
        ruled = say(
            "? Players has a penalty, bonus or play-off that these sheets leave out. Run tablegen pair."
        )
        otherwise = f'IF({_rulings_unseen(event, player_columns)}>0,{quoted(ruled)},"")'
    formula = f"IFERROR({unknown},IF({on_games}=SUM({{seen.results:}}),{otherwise},{unseen}))"
    seen = hidden_table("seen", {"results": ""}, [[Cell(formula=each)] for each in results_seen])
    return [hidden_table("check", {"warning": formula}, [[]]), seen]
