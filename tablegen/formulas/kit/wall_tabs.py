"""The kit's tabs for the wall. Each is one page, on which only the rows and columns in use are drawn."""

from collections.abc import Sequence

from tablegen.event import Colour, Section
from tablegen.formulas import crosstables, score_table
from tablegen.formulas.by_opponent import Side
from tablegen.formulas.fragments import (
    hidden_table,
    in_row,
    numbered_rows,
    points_as_text,
    quoted,
    same_row,
    spliced,
)
from tablegen.formulas.kit import banners, draws, form
from tablegen.formulas.kit.games import in_ledger, kit, ledger_row, of_player, slot_of
from tablegen.formulas.kit.scores import KEY, game_row
from tablegen.formulas.outcome_codes import FLAG
from tablegen.handouts.parts import marks, notation
from tablegen.handouts.parts.wording import colour_name, joined
from tablegen.handouts.round_robin.crosstable import BOXES_KEY
from tablegen.layout.document import BLACK, NEVER, WHITE, Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say

_MOST_WITH_CORNERS = 16
_ROUND = kit("shown")


def pairings() -> Sheet:
    def side(colour: Colour, kind: str) -> list[Column]:
        number = f"{{boards.{colour}}}"
        counts = "*".join(of_player("counts", f"{{boards.{each}}}") for each in Colour)
        score = f'INDEX({{{KEY}_kinds.mark..void:}},{kind},2-{counts})&""'
        free = of_player("name", "MIN({boards.white},{boards.black})")
        name = _if_game(_name_in_round(number), free if colour is Colour.WHITE else quoted(say("free round")))
        return [
            Column(say("Result"), 16, Role.ENTRY, grow=0, formula=_if_game(score)),
            Column(say("No."), 10, Role.QUIET, grow=0, formula=_if_game(number)),
            Column(colour_name(colour), 58, Role.NAME, formula=name),
        ]

    code = in_ledger("code", "{boards.row}")
    columns = [
        Column(say("Board"), 16, Role.KEY, grow=0, key="board", formula=_if_game("{boards.board}", '"–"')),
        *side(Colour.WHITE, code),
        *side(Colour.BLACK, f"INDEX({{{KEY}_kinds.opposite:}},{code})"),
    ]
    table = _elastic(columns, form.MOST_BOARDS, '{board}<>""', 15, 14.5)
    rounds = tuple(map(str, range(1, form.MOST_ROUNDS + 1)))
    picker = _round_heading(Column("", 18, Role.TOTAL, grow=0, key="round", choices=rounds, asks=True), "1")
    blocks = [_round_banner(), picker._replace(key="picker"), table]
    return Sheet(say("Pairings"), blocks, key=marks.writing_key(), form=True)


def _if_game(formula: str, if_free: str = '""') -> str:
    return f'IF({{boards.row}}=0,"",IF({{boards.board}}=0,{if_free},{formula}))'


def _name_in_round(number: str) -> str:
    gone = quoted(say("{name} (withdrawn)", name=spliced(of_player("name", number))))
    return f"IF({of_player('last_round', number)}<{_ROUND},{gone},{of_player('name', number)})"


def _round_banner() -> Table:
    no_round = say("There is no such round. This event has {rounds}.", rounds=spliced(kit("rounds")))
    return banners.banner(
        (f"{_ROUND}=0", f"{FLAG} {no_round}", say("Pick the round in the yellow box on Pairings."))
    )


def _round_heading(number: Column, text: str = "") -> Table:
    columns = [
        Column("", 33, Role.BAND, grow=0, drawn_if=NEVER),
        number,
        Column("", 100, Role.TEXT, drawn_if=NEVER),
    ]
    return Table(columns, [[say("Round"), text, ""]], size=22, row_height=12, stretch=1, grid=True)


def _elastic(columns: Sequence[Column], rows: int, in_use: str, size: float, height: float) -> Table:
    drawn = [each._replace(drawn_if=each.drawn_if or in_use) for each in columns]
    return Table(drawn, [[""] * len(columns)] * rows, size=size, row_height=height, stretch=1, grid=True)


def seats() -> Sheet:
    """The long table from above, running down the page from its end board."""

    def side(place: str, arrow: str) -> list[Column]:
        number = f"{{seats.{place}}}"

        def if_there(formula: str) -> str:
            return f'IF(OR({number}=0,{number}>{kit("field")}),"",{formula})'

        colour = (
            f'IF({{seats.board}}=0,"",IF({in_ledger("white", "{seats.row}")}={number},"{WHITE}","{BLACK}"))'
        )
        board = in_ledger("board", ledger_row(f"{_ROUND}+1", slot_of(number, f"{_ROUND}+1")))
        goes = f"IF({board}=0,{quoted(say('free'))},{quoted(say('board {board}', board=spliced(board)))})"
        moves = f'IF(AND({{seats.rotates}}=1,{number}<{kit("size")}),{arrow}&" ","")'
        onward = if_there(f'IF({_ROUND}={kit("rounds")},"",{moves}&{goes})')
        return [
            Column("", 9, Role.NUMBER, grow=0, formula=if_there(colour)),
            Column(say("Name"), 50, Role.NAME, formula=if_there(_name_in_round(number))),
            Column(say("Next round"), 20, Role.QUIET, grow=0, formula=onward, drawn_if=NEVER),
        ]

    board = f'IF({{seats.row}}=0,"",IF({{seats.board}}=0,{quoted(say("free"))},{{seats.board}}))'
    near = side("near", 'IF({seats.place}=1,"↘","↑")')
    far = side("far", f'IF({{seats.place}}={kit("boards")},"←","↓")')
    columns = [*near[::-1], Column(say("Board"), 15, Role.KEY, grow=0, key="board", formula=board), *far]
    heading = _round_heading(
        Column("", 18, Role.TOTAL, grow=0, formula=f'IF({_ROUND}=0,"",{_ROUND})', drawn_if=NEVER)
    )
    key = say(
        "The round picked on Pairings, from above. {white} White, {black} Black. Arrows: move one chair.",
        white=WHITE,
        black=BLACK,
    )
    table = _elastic(columns, form.MOST_BOARDS, '{board}<>""', 13, 14.5)
    return Sheet(say("Seats"), [_round_banner(), heading, table], key=key, form=True)


def working() -> list[Table]:
    """The round that is shown: `boards` in the order of the pairing sheet, and `seats` along the table."""
    unused = f"OR({_ROUND}=0,{{place}}>{kit('boards')})"

    def from_ledger(*columns: str) -> dict[str, str]:
        return {each: f"IF({{row}}=0,0,{in_ledger(each, '{row}')})" for each in columns}

    letter = f"({_ROUND}-1)*{kit('size')}+2*{{place}}"
    boards = {"place": "", "row": f"IF({unused},0,{ledger_row(_ROUND, '{place}')})"}
    seats = {
        "place": "",
        "near": f"IF({unused},0,{draws.number_at(kit('seats'), f'{letter}-1')})",
        "far": f"IF({unused},0,{draws.number_at(kit('seats'), letter)})",
        "row": f"IF({unused},0,{ledger_row(_ROUND, slot_of('{near}', _ROUND))})",
        "rotates": f'IF({unused},0,IF(MID({kit("rotates")},{_ROUND},1)="y",1,0))',
    }
    return [
        hidden_table(
            "boards", boards | from_ledger("board", "white", "black"), numbered_rows(form.MOST_BOARDS)
        ),
        hidden_table("seats", seats | from_ledger("board"), numbered_rows(form.MOST_BOARDS)),
    ]


def standings(section: Section) -> Sheet:
    cell = score_table.listed(KEY)
    has_games = f"{cell('games')}>0"

    def column(heading: str, width: float, formula: str, role: Role = Role.NUMBER, key: str = "") -> Column:
        in_field = f'IF({{{KEY}.row}}>{kit("field")},"",{formula})'
        return Column(heading, width, role, grow=float(role is Role.NAME), key=key, formula=in_field)

    gone = quoted(say("{name} (withdrawn)", name=spliced(cell("name"))))
    tallies = {"games": say("Games"), "won": say("Won"), "drawn": say("Drawn"), "lost": say("Lost")}
    tiebreaks = tiebreaks_for(section)
    columns = [
        column(say("Place"), 13, _place(cell), Role.KEY),
        column(say("No."), 9, cell("row"), Role.QUIET, "number"),
        column(say("Name"), 48, f"IF({cell('left')}=1,{gone},{cell('name')})", Role.NAME),
        column(say("Rating"), 13, cell("rating_typed"), Role.QUIET),
        column(say("Points"), 14, _points(cell), Role.TOTAL),
        *(column(heading, 12, f'IF({has_games},{cell(key)},"")') for key, heading in tallies.items()),
    ]
    for each in tiebreaks:
        value = score_table.tiebreak(KEY, each.code, cell, points_as_text)
        columns.append(
            column(each.short_name, 15 if "SB" in each.code else 11, f'IF({has_games},{value},"")')
        )
    table = _elastic(columns, form.LARGEST, '{number}<>""', 12, 7.8)
    key = notation.scoring_key(section, tiebreaks)
    return Sheet(say("Standings"), [banners.banner(), table], key=key, form=True)


def _place(cell: score_table.CellOf) -> str:
    return score_table.unless_flagged(KEY, score_table.place(cell), FLAG)


def _points(cell: score_table.CellOf) -> str:
    return f'IF({cell("flags")}>0,"{FLAG}",IF({cell("games")}>0,{points_as_text(cell("points"))},""))'


def chart(section: Section, fewest: int, most: int) -> Sheet:
    """Points and places stand before the grid, whose right edge depends on the field."""
    shown = f"IF({kit('field')}>{most},0,{kit('field')})"
    in_use = '{number}<>""'
    has_corners = most <= _MOST_WITH_CORNERS
    size, height, name, total = {6: (16, 22, 62, 20), 10: (14, 13.5, 58, 17), 16: (11, 8.6, 48, 13)}.get(
        most, (10, 5.4, 42, 11)
    )

    def column(heading: str, width: float, role: Role, formula: str) -> Column:
        heading_formula = f'IF({shown}=0,"",{quoted(heading)})'
        formula = f'IF({{number}}="","",{formula})'
        return Column(
            heading, width, role, 0, formula=formula, drawn_if=in_use, heading_formula=heading_formula
        )

    own = same_row(KEY)
    number = column(say("No."), total * 0.7, Role.KEY, "")
    columns = [
        number._replace(key="number", formula=f'IF({own("row")}>{shown},"",{own("row")})'),
        column(say("Name"), name, Role.NAME, own("name")),
        column(say("Points"), total, Role.TOTAL, _points(own)),
        column(say("Place"), total, Role.KEY, _place(own)),
    ]
    for opponent in range(most):
        drawn_if = f'AND({in_use},{{number@{opponent}}}<>"")'
        heading = f'IF({shown}>{opponent},{opponent + 1},"")'
        columns.append(Column(str(opponent + 1), 6, drawn_if=drawn_if, heading_formula=heading))
    rows: list[Row] = [
        ["", "", "", "", *(_box(section, row, opponent, has_corners) for opponent in range(most))]
        for row in range(most)
    ]
    table = Table(columns, rows, size=size, row_height=height, stretch=1, grid=True)
    too_many = (
        f"{kit('field')}>{most}",
        say("This chart is for up to {most} players.", most=most),
        say("Yours is the tab {chart}.", chart=banners.own_chart()),
    )
    corners = say(BOXES_KEY, white=WHITE, black=BLACK)
    key = joined(corners * has_corners, say(marks.FORFEITS_KEY), say(marks.BRACKETS_KEY), by=" ")
    tab = banners.chart_tab(fewest, most)
    blocks = [banners.banner(too_many), table]
    return Sheet(say("Wall chart"), blocks, key=key, landscape=True, bookmark=tab, form=True)


def _box(section: Section, row: int, opponent: int, has_corner: bool) -> Cell:
    """Both games of a double round robin share a box, parted by a dot so that 1 ½ is not read as 1½."""
    if row == opponent:
        return Cell(role=Role.BLOCKED)
    sides = [Side(row, opponent, meeting) for meeting in range(2)]

    def if_game(formula: str) -> str:
        return f'IF(OR({{number}}="",{game_row(sides[0])}=0),"",{formula})'

    def corner(side: Side) -> str:
        at = game_row(side)
        colour = f'IF({in_ledger("white", at)}={row + 1},"{WHITE}","{BLACK}")'
        round = quoted(say("R{round}", round=spliced(in_ledger("round", at))))
        return f'IF({at}=0,"",{colour}&" "&{round})'

    first, second = (crosstables.box_formula(KEY, section, side, in_row(KEY, row)) for side in sides)
    dot = " · " if has_corner else "·"
    scores = f'IF({kit("cycles")}=1,{first},IF({first}&{second}="","",{first}&"{dot}"&{second}))'
    corners = 'TRIM({}&" "&{})'.format(*map(corner, sides))
    return Cell(formula=if_game(scores), corner_formula=if_game(corners) * has_corner)
