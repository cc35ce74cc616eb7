"""Writing Squads and Boards, and the column of Games that shows each match's score as it counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import starmap

from openpyxl.utils import quote_sheetname

from tablegen import limits
from tablegen.edits.typed_entries import DEFAULT, DEFAULT_SPELLINGS
from tablegen.errors import TablegenError
from tablegen.event import BoardGame, Delay, Event, Game, Player, Result, Section
from tablegen.event.line_ups import boards_of, home_colour, members_of, scored_by_boards
from tablegen.event.spellings import SPELLINGS
from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.columns import NAMES_SHOWN, SheetColumn, Written
from tablegen.files.workbook.squad_sheets import BOARDS, IN_ONE_HALL, WORKING
from tablegen.files.workbook.write_lists import BAND, WRONG, is_one_of, name_formula, write_own_columns
from tablegen.files.workbook.write_rows import NewRow, TableWriter, cells_of
from tablegen.formulas.fragments import is_delay, normalising
from tablegen.player_columns import OF_MEMBERS
from tablegen.scoring.results import written_result
from tablegen.text.names import folded

_SPARE_MEMBERS = 6


def board_specs(event: Event) -> Mapping[str, SheetColumn]:
    return BOARDS | ({} if event.sections[0].traits.home_and_away else IN_ONE_HALL) | WORKING


def write_boards(
    rows: TableWriter,
    players: TableWriter,
    games: TableWriter,
    event: Event,
    origins: Mapping[tuple[int, int, int, int], int],
) -> None:
    """Write Boards. `origins` has the rows that there were, as in `SquadSheets`."""
    matches = sorted(
        ((each, match) for each in event.sections for match in each.games), key=lambda each: each[1].round
    )
    listed = [(section, match, game) for section, match in matches for game in boards_of(section, match)]
    if len(listed) > limits.BOARD_ROWS:
        raise TablegenError(
            f"These matches have {len(listed):,} boards, and a workbook takes {limits.BOARD_ROWS:,}. Give"
            " each division a workbook of its own, or list the teams without their players."
        )
    keys = [key for key in BOARDS if key != "section" or event.section_names]
    usual = [each.written for each in Result if not each.is_split]
    _add_flags(rows, rows.add_columns([*keys, *WORKING], result=[*usual, Delay.ADJOURNED]))
    members = members_of(event.sections)
    new: list[NewRow] = [
        (origins.get((match.round, *match.sides, game.board), 0), _board_cells(section, match, game, members))
        for section, match, game in listed
    ]
    ours = {rows.columns[key] for key in (*NAMES_SHOWN, "total", *WORKING)}
    for (row, column), cell in cells_of(rows.tab).items():
        if row > rows.header and column in ours:
            cell.value = None
    rows.write(new, dict.fromkeys(origins.values(), ""), 0)
    rows.finish(0)
    _add_formulas(rows, players, listed)
    if "score" in games.columns:
        _add_scores(games, rows, event)


def write_squads(
    rows: TableWriter, event: Event, before: Sequence[Player], origins: Mapping[tuple[int, int], int]
) -> None:
    """Write Squads, given the teams as they were typed `before` and their players' rows."""
    listed = [
        (section, team, place, member.as_entered)
        for section in event.sections
        if section.traits.teams
        for team in section.teams
        for place, member in enumerate(team.members, 1)
    ]
    members = [each[-1] for each in listed]
    used = [
        each.key
        for each in OF_MEMBERS
        if each.key in ("rating", "member_id") or any(map(each.is_filled, members))
    ]
    teams = [team.name for section in event.sections for team in section.teams if team.name]
    rows.add_columns(["section"] * bool(event.sections[1:]) + ["team", "place", "name", *used], team=teams)
    named = Counter((section.name, folded(team.name)) for section in event.sections for team in section.teams)
    new: list[NewRow] = [
        (
            origins.get((team.id, member.id), 0),
            {
                "section": section.name or None,
                "team": (named[section.name, folded(team.name)] > 1 and team.number)
                or team.name
                or team.number,
                "place": place,
                "name": member.name,
            }
            | {each.key: each.value(section, member) or None for each in OF_MEMBERS},
        )
        for section, team, place, member in listed
    ]
    rows.write(new, dict.fromkeys(origins.values(), ""), _SPARE_MEMBERS)
    write_own_columns(rows, members, [member for team in before for member in team.members])
    rows.finish(_SPARE_MEMBERS)


def _board_cells(
    section: Section, match: Game, game: BoardGame, members: Mapping[int, Player]
) -> dict[str, Written]:
    home, away = (section.by_id[side] for side in match.sides)
    names = [
        members[id].name if id else DEFAULT if game.is_defaulted(side) else None
        for side, id in enumerate(game.sides)
    ]
    return {
        "section": section.name or None,
        "round": match.round,
        "white": home.number or home.name,
        "black": away.number or away.name,
        "board": game.board,
        "colour": home_colour(section.rules, game.board).title(),
        "home": names[0],
        "result": game.result.written if game.result else game.delay and str(game.delay),
        "away": names[1],
    }


def _add_flags(rows: TableWriter, added: list[str]) -> None:
    for key in WORKING.keys() & set(added):
        cell_styles.own_dimension(rows.tab, rows.columns[key]).hidden = True
    if "result" not in added:
        return
    first, results = rows.header + 1, rows.whole_column("result")
    result, scored = rows.first_cell("result"), rows.first_cell("home_points")
    unknown = f'AND(TRIM({result})<>"",NOT({is_delay(result)}),{scored}="")'
    board = rows.letter("board")  # Every other match is tinted.
    table = f"A{first}:{rows.letter('total')}{cell_styles.LAST_ROW}"
    rows.flag(results, unknown, WRONG)
    rows.flag(table, f'AND(${board}{first}<>"",MOD(COUNTIF(${board}${first}:${board}{first},1),2)=0)', BAND)


def _match_key(rows: TableWriter) -> str:
    """The formula for a text that tells a row's match from all others. A NUL stands for the row."""
    keys = (key for key in ("section", "round", "white", "black") if key in rows.columns)
    return '"m"&' + '&"|"&'.join(f"TRIM(${rows.letter(key)}\0)" for key in keys)


def _working(rows: TableWriter) -> tuple[dict[str, str], dict[str, str]]:
    """The formulas of every row, and those of a match's first board, which add the match up."""

    def own(key: str) -> str:
        return f"${rows.letter(key)}\0"

    def column(key: str) -> str:
        return f"${rows.letter(key)}:${rows.letter(key)}"

    def added(key: str) -> str:
        return f"SUMIFS({column(key)},{column('match')},{own('match')})"

    def figure(key: str) -> str:
        return f'IF({own(key)}=0.5,"",INT({own(key)}))&IF(MOD({own(key)},1)>0,"½","")'

    result, sides = own("text"), ("home", "away")
    gives_up = [is_one_of(f"LOWER(TRIM({own(side)}))", DEFAULT_SPELLINGS) for side in sides]
    played = is_one_of(result, (text for text, each in SPELLINGS.items() if each.played))
    every = {
        "match": _match_key(rows),
        "text": normalising(own("result")),
        "played": f"IF(OR({','.join(gives_up)}),0,IF({played},1,0))",
    }
    for at, side in enumerate(sides):
        formula = f'IF({result}<>"","",IF({gives_up[at]},0,IF({gives_up[1 - at]},1,"")))'
        for share in (0, 0.5, 1):
            spellings = (text for text, each in SPELLINGS.items() if each.outcomes[at].share == share)
            formula = f"IF({is_one_of(result, spellings)},{share},{formula})"
        every[f"{side}_points"] = formula
    boards = f"COUNTIFS({column('match')},{own('match')})"
    done = f'COUNTIFS({column("match")},{own("match")},{column("home_points")},">=0")'
    home, away = own("home_total"), own("away_total")
    score = f'{figure("home_total")}&"-"&{figure("away_total")}'
    forfeit = f'IF({home}={boards},"+/-",IF({away}={boards},"-/+",IF({home}+{away}=0,"-/-",{score})))'
    first = {
        "first": own("match"),
        **{f"{side}_total": added(f"{side}_points") for side in sides},
        "total": f'IF({done}<{boards},"",IF({added("played")}=0,{forfeit},{score}))',
    }
    return every, first


def _add_formulas(
    rows: TableWriter, players: TableWriter, listed: list[tuple[Section, Game, BoardGame]]
) -> None:
    every, first = _working(rows)
    numbered = list(enumerate(listed, rows.header + 1))
    totals = {
        row: written_result(section, scored) if (scored := scored_by_boards(match)).result else ""
        for row, (section, match, game) in numbered
        if game.board == 1
    }
    for key, formula in every.items():
        rows.write_formulas(key, formula, {row: None for row, _ in numbered})
    for key, formula in first.items():
        rows.write_formulas(key, formula, totals if key == "total" else dict.fromkeys(totals))
    for shown, side in NAMES_SHOWN.items():
        names = (section.by_id[getattr(match, side)].name for section, match, _ in listed)
        rows.write_formulas(shown, name_formula(rows, players, side, False, False), rows.by_row(names))


def _add_scores(games: TableWriter, boards: TableWriter, event: Event) -> None:
    """Fill the column of Games that the live views read: a typed total, or else that of the boards."""
    total, first = (
        f"{quote_sheetname(boards.tab.title)}!${boards.letter(key)}:${boards.letter(key)}"
        for key in ("total", "first")
    )
    typed = f"${games.letter('result')}\0"
    by_boards = f'IFERROR(INDEX({total},MATCH({_match_key(games)},{first},0))&"","")'
    formula = f'IF(AND(OR(TRIM({typed})="",{is_delay(typed)}),{by_boards}<>""),{by_boards},TRIM({typed}))'
    listed = sorted(
        ((section, row) for section in event.sections for row in section.rows), key=lambda each: each[1].round
    )
    games.write_formulas("score", formula, games.by_row(starmap(written_result, listed)))
