"""Writing Players and Games, with the drop-downs, flags and names that help a director to type."""

from collections.abc import Iterable, Mapping, Sequence

from openpyxl.styles import Font, PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import quote_sheetname

from tablegen.event import ByeKind, Delay, Event, Player, Result, Section
from tablegen.event.extra_games import extra_games
from tablegen.event.pairings import follow_games
from tablegen.event.results import FREE
from tablegen.event.spellings import BYE_SPELLINGS, SPELLINGS
from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.columns import (
    NAMES_SHOWN,
    SheetColumn,
    extra_game_cells,
    game_cells,
    game_columns,
    player_cells,
    player_columns,
)
from tablegen.files.workbook.headed_tables import plain
from tablegen.files.workbook.read_games import TypedGame
from tablegen.files.workbook.write_rows import NewRow, TableWriter, cells_of
from tablegen.formulas.fragments import is_delay, normalising, quoted
from tablegen.text.figures import points
from tablegen.text.typed_values import text_of

_SPARE_PLAYERS = 6
_SPARE_GAMES = 20
_MOST_SPARE_GAMES = 1_000
_ROOM_FOR_ENTRIES = 200
_WIDEST_OWN = 40
_LENGTHS = ("2 games", "4 games", "best of 2", "best of 4", "2 wins")
_BYE_WORDS = [kind.word for kind in ByeKind]
WRONG = DifferentialStyle(Font(b=True, u="double", color="FF9C0006"), fill=PatternFill(bgColor="FFFFC7CE"))
_QUIET = DifferentialStyle(Font(b=False, i=True, color="FF595959"))
BAND = DifferentialStyle(fill=PatternFill(bgColor="FFF2F2F2"))


def write_players(
    rows: TableWriter, event: Event, before: Sequence[Player], origins: Mapping[int, int]
) -> None:
    """Write Players. `origins` has the rows of those who were there `before`."""
    rows.add_columns(player_columns(event), section=event.section_names)
    listed = [(section, player) for section in event.sections for player in section.players]
    by_number = [origins[player.id] for player in before if player.number]
    if by_number != sorted(by_number):  # The director has put the list in another order.
        listed.sort(key=lambda each: origins.get(each[1].id) or cell_styles.LAST_ROW)
    new = [(origins.get(player.id, 0), player_cells(section, player)) for section, player in listed]
    rows.write(new, dict.fromkeys(origins.values(), ""), _SPARE_PLAYERS)
    write_own_columns(rows, [player for _, player in listed], before)
    rows.finish(_SPARE_PLAYERS)


def write_own_columns(rows: TableWriter, players: Sequence[Player], before: Sequence[Player]) -> None:
    """Write the further columns, at the right and outside the print area, where they differ from `before`."""
    was = {player.id: dict(player.columns) for player in before}
    cells = cells_of(rows.tab)
    headed = {
        at: text_of(cell.value) for (row, at), cell in cells.items() if row == rows.header and cell.value
    }
    own = {heading: at for at, heading in headed.items() if at not in rows.columns.values()}
    taken = {plain(spec.heading) for spec in rows.specs.values()}
    taken |= {
        plain(word) for key, spec in rows.specs.items() if key not in rows.columns for word in spec.also
    }
    for heading in _own_headings([*before, *players]):
        texts = [dict(player.columns).get(heading, "") for player in players]
        if plain(heading) in taken and heading not in own and texts == [each.club for each in players]:
            continue  # The Team of a Scheveningen match has its column already.
        shown = f"{heading} (list)" if heading not in own and plain(heading) in taken else heading
        spec = SheetColumn(shown, min(max(map(len, (shown, *texts))) + 4, _WIDEST_OWN), "text", text=True)
        if shown not in own:
            own[shown] = rows.width + 1
            rows.looks.add_column(rows.tab, rows.header, own[shown], spec)
        for row, (player, text) in enumerate(zip(players, texts, strict=True), rows.header + 1):
            if text != was.get(player.id, {}).get(heading, ""):
                cell_styles.put(rows.tab, row, own[shown], text, rows.looks.below(spec))


def _own_headings(players: Sequence[Player]) -> list[str]:
    """Every further heading, in an order that agrees with each player's."""
    headings: list[str] = []
    for own in dict.fromkeys(tuple(heading for heading, _ in player.columns) for player in players):
        before = len(headings)
        for heading in reversed(own):
            if heading not in headings:
                headings.insert(before, heading)
            before = headings.index(heading)
    return headings


def write_games(
    rows: TableWriter,
    players: TableWriter,
    event: Event,
    before: Sequence[TypedGame],
    names: Mapping[int, str],
) -> None:
    """Write Games, given its rows `before` and the `names` of their players."""
    added = rows.add_columns(
        game_columns(event), section=event.section_names, result=_choices(event), length=_LENGTHS
    )
    _add_flags(rows, event, added)
    # A round is typed in at one sitting, whatever the section.
    games = [(game_cells(section, game), game) for section in event.sections for game in section.rows]
    games += [(extra_game_cells(each), each.game) for each in extra_games(event)]
    games.sort(key=lambda each: each[1].round)
    matched = follow_games([typed.game for typed in before], [game for _, game in games])
    new: list[NewRow] = [
        (before[matched[at]].row if at in matched else 0, each[0]) for at, each in enumerate(games)
    ]
    about = {
        row: f"round {game.round}: {' v '.join(names[side] for side in game.sides)}"
        for game, row, _ in before
    }
    rows.write(new, about, min(sum(map(_spare_games, event.sections)), _MOST_SPARE_GAMES))
    rows.finish(_SPARE_GAMES if any(each.traits.paired_by_hand for each in event.sections) else 0)

    everyone = {player.id: player.name for player in event.players}
    for shown, side in NAMES_SHOWN.items():
        formula = name_formula(rows, players, side, _takes_typed_games(event), bool(event.extra_games))
        names_now = (everyone.get(getattr(game, side), "") for _, game in games)
        rows.write_formulas(shown, formula, rows.by_row(names_now))


def _takes_typed_games(event: Event) -> bool:
    return any(section.traits.round_by_round for section in event.sections)


def _spare_games(section: Section) -> int:
    if not section.traits.round_by_round:
        return 0
    if section.traits.pairs_by_score:
        return _SPARE_GAMES
    a_round = len(section.players) // 2 + 1
    return max(a_round * (section.rules.rounds or 9) - len(section.rows), a_round, 2 * _SPARE_GAMES)


def name_formula(games: TableWriter, players: TableWriter, side: str, with_byes: bool, visitors: bool) -> str:
    """The name for a number or a name, or ? for neither. A NUL stands for the formula's own row."""
    sheet, typed = quote_sheetname(players.tab.title), f"${games.letter(side)}\0"
    by_section = "section" in games.columns and "section" in players.columns

    def column(key: str) -> str:
        letter = players.letter(key)
        if by_section:
            return f"{sheet}!${letter}${players.header + 1}:${letter}${players.last + _ROOM_FOR_ENTRIES}"
        return f"{sheet}!${letter}:${letter}"

    if by_section:
        in_section = f"({column('section')}=${games.letter('section')}\0)"
        is_player = f"(({column('number')}={typed})+({column('name')}={typed})>0)"
        is_meant = f"{in_section}*{is_player}"
        if side == "black" and visitors:  # In an extra game, as in "Minor 5".
            is_meant = f'({is_meant}+({column("section")}&" "&{column("number")}={typed}))'
        row = f"SUMPRODUCT(MAX({is_meant}*ROW({column('name')})))-{players.header}"
    else:
        row = f"IFERROR(MATCH({typed}+0,{column('number')},0),MATCH({typed},{column('name')},0))"
    unknown = f'IF({_is_bye(typed)},"","?")' if side == "black" and with_byes else '"?"'
    return f'IF({typed}="","",IFERROR(INDEX({column("name")},{row})&"",{unknown}))'


def is_one_of(text: str, spellings: Iterable[str]) -> str:
    """The formula that says whether a text is any of these."""
    return f'ISNUMBER(FIND("|"&{text}&"|",{quoted("|" + "|".join(spellings) + "|")}))'


def _is_bye(cell: str) -> str:
    return is_one_of(f"LOWER(TRIM({cell}))", (*_BYE_WORDS, FREE))


def _add_flags(rows: TableWriter, event: Event, added: Sequence[str]) -> None:
    """Give the columns just `added` their flags and tints. Later changes to those are left alone."""
    first, flag, own = rows.header + 1, rows.flag, rows.first_cell
    for shown in NAMES_SHOWN.keys() & set(added):
        flag(rows.whole_column(shown), f'{own(shown)}="?"', WRONG)
    if "result" not in added:
        return
    flag(rows.whole_column("result"), _is_unknown(own("result"), own("black"), event.of_teams), WRONG)
    table = f"A{first}:{rows.letter(added[-1])}{cell_styles.LAST_ROW}"
    flag(table, f'AND({own("white")}<>"",{own("black")}="")', _QUIET)
    flag(table, f"IFERROR(AND({own('round')}>0,MOD({own('round')},2)=0),FALSE)", BAND)


def _choices(event: Event) -> list[str]:
    forfeits = [result.written for result in Result if not result.played]
    if event.of_teams:
        boards = event.match_boards if event.match_boards and event.match_boards <= 10 else 0
        halves = range(2 * boards, -1, -1) if boards else ()
        scores = [f"{points(home / 2)}-{points(boards - home / 2)}" for home in halves]
        return [*scores, *forfeits, Delay.POSTPONED]
    byes = _BYE_WORDS if _takes_typed_games(event) else []
    usual, split = ([each.written for each in Result if each.is_split is rare] for rare in (False, True))
    return [*usual, *byes, *Delay, *split]


def _is_unknown(result: str, black: str, teams: bool) -> str:
    """Whether `read` would refuse a result. A text in a formula has at most 255 characters."""
    tidy = normalising(result)
    spellings = [each for each, known in SPELLINGS.items() if not (teams and known.played)]
    results = quoted(f"|{'|'.join(spellings)}|")
    listed = f'IF({black}="","|{"|".join(BYE_SPELLINGS)}|",{results})'
    unknown = f'{result}<>"",NOT({_is_bye(black)}),NOT(AND({black}<>"",{is_delay(result)})),'
    unknown += f'ISERROR(FIND("|"&{tidy}&"|",{listed}))'
    if not teams:
        return f"AND({unknown})"
    digits = f'SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({tidy},"½","5"),".",""),",",""),"/","")'
    is_score = f'AND({black}<>"",ISNUMBER(FIND("-",{digits},2)),RIGHT({digits})<>"-",'
    is_score += f'ISNUMBER(VALUE(SUBSTITUTE({digits},"-","",1))))'
    return f"AND({unknown},NOT({is_score}))"
