"""The workbook's wall charts: the paper ones, with formulas that follow Games and Players."""

from dataclasses import replace

from tablegen.event import Event, Section
from tablegen.formulas import by_opponent, crosstables, outcome_codes, score_table, typed_rows
from tablegen.formulas.by_round import Rounds
from tablegen.formulas.fragments import as_cell, attached, hidden_table, in_row, same_row, whole_number
from tablegen.handouts.parts.marks import BRACKETS_KEY, FORFEITS_KEY
from tablegen.handouts.parts.notation import Notation
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import crosstable, scheveningen_chart
from tablegen.handouts.swiss import round_chart
from tablegen.layout.document import Cell, Column, Role, Sheet, Table
from tablegen.scoring.records import records
from tablegen.text import say

_FEWEST_OPEN_ROUNDS = 5


def of_schedule(key: str, index: int, event: Event, section: Section) -> tuple[list[Sheet], list[Table]]:
    """The grid of a round robin or a Scheveningen match, and the section's hidden tables."""
    module = scheveningen_chart if section.traits.two_teams else crosstable
    (sheet,) = module.sheets(event, section, Request(live=True))
    tables = {
        name: _live_grid(key, section, each)._replace(key="")
        for name, each in crosstables.grids(section, sheet.blocks).items()
    }
    blocks = crosstables.replaced(key, section, sheet.blocks, tables)
    sheet = sheet._replace(blocks=blocks, key=_complete_key(section))
    return [sheet], _schedule_tables(key, index, section)


def _complete_key(section: Section) -> str:
    """The sheet's key with every mark explained, as any of them may appear once results are typed."""
    if section.traits.two_teams:
        return f"{crosstable.boxes_key(section, explain_forfeits=False)} {say(FORFEITS_KEY)}"
    return f"{crosstable.key(section, explain_forfeits=False)} {say(FORFEITS_KEY)} {say(BRACKETS_KEY)}"


def _schedule_tables(key: str, index: int, section: Section) -> list[Table]:
    """The hidden tables of a section with a fixed schedule.

    `{key}_games` finds each game on Games; its row is negative if the colours were changed there.
    """
    found, white_kinds, figures = [], {}, {}
    for number, (game, side) in enumerate(by_opponent.white_sides(section)):
        white, black = (section.players[row].number for row in side[:2])
        there, back = (
            typed_rows.pair_key(index, game.round, *pair) for pair in ((white, black), (black, white))
        )
        match = f"IFERROR(MATCH({there},{{ledger.pair:}},0),IFERROR(-MATCH({back},{{ledger.pair:}},0),0))"
        found.append([Cell(formula=match)])
        at = f"{{{key}_games.at@{number}}}"
        code = f"INDEX({{ledger.code:}},ABS({at}))"
        typed = outcome_codes.by_colour(key, code, f"{at}>0")
        pending = str(outcome_codes.PENDING)
        if section.traits.all_play_all:
            gone = f"2*({{last_round}}<{game.round})+({{last_round@{side.opponent}}}<{game.round})"
            pending = outcome_codes.if_unplayed(gone)
            code += f"-({code}={outcome_codes.POSTPONED})*({gone}>0)"  # A leaver forfeits that too.
        white_kinds[side] = (
            f"IF(IF({at}=0,{outcome_codes.PENDING},{code})={outcome_codes.PENDING},{pending},{typed})"
        )
        if section.traits.teams:
            for own, columns in ((side, "1,2"), (side.other, "2,1")):
                figures[own] = f"IF({at}=0,0,INDEX({{ledger.home..away:}},ABS({at}),IF({at}>0,{columns})))"
    labels = Roster(section).numbers
    players = [
        cells | {"label": Cell(labels[player.id])}
        for cells, player in zip(typed_rows.player_cells(index, section), section.players, strict=True)
    ]
    slots = by_opponent.slots(key, section, players, white_kinds, figures)
    return [*score_table.tables(key, section, slots), hidden_table(f"{key}_games", {"at": ""}, found)]


def _live_grid(key: str, section: Section, chart: crosstables.Grid) -> Table:
    scheduled = {each for _, side in by_opponent.white_sides(section) for each in (side, side.other)}
    in_step = all(at == row for at, row in enumerate(chart.players))  # Then one formula serves a column.

    def formulas(at: int) -> dict[str, str]:
        row = chart.players[at]
        cell = same_row(key) if in_step else in_row(key, row)
        boxes = {
            chart.key(index): crosstables.box_formula(key, section, side, cell)
            for index, side in chart.boxes(at)
            if side in scheduled
        }
        return boxes | crosstables.total_formulas(key, section, row)

    return _with_players(key, section, attached(chart.table, formulas), list(chart.players))


def _with_players(key: str, section: Section, table: Table, players: list[int]) -> Table:
    """The chart with formulas for its names and ratings.

    Names follow Players. Small print cannot, so the rating gets a column and the rest is left out.
    """
    rated = not section.traits.teams and (section.blank or any(player.rating for player in section.players))
    keys = [column.key for column in table.columns]
    at = keys.index("name")
    rows = []
    for row, cells in zip(players, table.rows, strict=True):
        cell, rating = in_row(key, row), section.players[row].rating
        live = [Cell(as_cell(cells[at]).text, formula=f'{cell("name")}&""')]
        if rated:
            live.append(whole_number(rating, score_table.rating(cell)))
        rows.append([*cells[:at], *live, *cells[at + 1 :]])
    columns = list(table.columns)
    names = columns[at]._replace(width=columns[at].width - 9 * rated)
    columns[at : at + 1] = [names, *[Column(say("Rating"), 11, Role.QUIET, grow=0, repeat=True)] * rated]
    return table._replace(columns=columns, rows=rows)


def of_rounds(key: str, index: int, event: Event, section: Section) -> tuple[list[Sheet], list[Table]]:
    """The chart in the section's own style and in the other, and the section's hidden tables."""
    own = round_chart.style_of(section, Request())
    # An event with no fixed length has room for a further round to be typed in.
    length = section.rules.rounds or max(len(section.rounds) + 1, _FEWEST_OPEN_ROUNDS)
    planned = replace(section, rules=section.rules._replace(rounds=length))
    rounds = Rounds(key, index, section, planned.round_count)
    sheets = []
    for style in (own, "us" if own == "fide" else "fide"):
        (sheet,) = round_chart.sheets(event, planned, Request(style=style))
        table = next(block for block in sheet.blocks if isinstance(block, Table))
        other_title = say("US wall chart") if style == "us" else say("FIDE wall chart")
        title = sheet.title if style == own else other_title
        live = _live_rounds(key, section, table, rounds, style)
        details = sheet.details if section.rules.rounds else sheet.details[:1]
        sheets.append(sheet._replace(title=title, blocks=[live], details=details))
    return sheets, score_table.tables(key, section, rounds.slots())


def _live_rounds(key: str, section: Section, table: Table, rounds: Rounds, style: str) -> Table:
    us, cell = style == "us", same_row(key)
    numbers = range(1, rounds.rounds + 1)
    cells = {round: rounds.us_cell(round) if us else rounds.fide_cell(round) for round in numbers}
    totals = score_table.figures(key, section, cell, "TRUE")
    # A chart for players without names is printed empty, and this one shows the pairings.
    notation = Notation(section, records(section), {player.id: player.number for player in section.players})
    rows = []
    for player, row in zip(section.players, table.rows, strict=True):
        texts = (notation.us if us else notation.fide)(player.id, len(numbers))
        paired = {f"round_{round}": text for round, text in enumerate(texts, 1)}
        rows.append([paired.get(column.key, own) for column, own in zip(table.columns, row, strict=True)])

    def formulas(at: int) -> dict[str, str]:
        player = section.players[at]
        return totals | {f"round_{r}": rounds.requested_bye(player, r, cells[r], us) for r in numbers}

    live = attached(table._replace(rows=rows, key=""), formulas)
    return _with_players(key, section, live, list(range(len(rows))))
