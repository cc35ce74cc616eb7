"""The wall chart of a round robin: everyone against everyone, a box a game."""

from collections.abc import Sequence

from tablegen.event import Colour, Event, Player, Section
from tablegen.handouts.parts import marks, notation
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.records import ScoreLine, records
from tablegen.scoring.standings import Standing, standings
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say, translatable

_BOX = 12
_LEAST_BOX = 10
_PLAIN_BOX = 5.6
_MOST_MARKED = 16  # Boxes across a page.
_LEAST_HALF_BOX, _HALF_BOX = 7, 8  # For one of a round's two games, which are written in as a pair.
_ROOM_FOR_BOXES = 208  # Across a page, beside printed names, points and places.
_MOST_WHOLE = 10  # Opponents who have two whole boxes each on one page.
_BLOCKED = Cell(role=Role.BLOCKED)

BOXES_KEY = translatable(
    "A box has the round (R) and the row player's colour and score: {white} White, {black} Black."
)
_PLAIN_KEY = translatable("A box has the score of its row against its column.")
_TEAMS_KEY = translatable(
    "A box has the round (R) and the game points of the row's team: {white} home, {black} away."
)
_HALVES_KEY = translatable(
    "Two boxes have the row player's colour in game 1, the round (R) and the scores: {white} White,"
    " {black} Black."
)


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    ranked = request.by == "place" and bool(section.last_result_round)
    title = say("Ranked crosstable") if ranked else say("Wall chart")
    footer = key(section, ranked=ranked)
    table, shrink = chart(section, ranked), 0.9
    if _is_for_reading(section, ranked):
        shrink = 0.8
    elif _has_half_boxes(section) and not section.blank and not request.live:
        table = _with_wider_halves(table)
    return [sheet(event, section, title, [table], key=footer, landscape=None, zoom=1.6, shrink=shrink)]


def _with_wider_halves(table: Table) -> Table:
    """On paper, half boxes take the room of the tie-breaks, and some from names that need no pen."""
    number, name, *games, points = table.columns[: _after_points(table)]
    *tiebreaks, place = table.columns[_after_points(table) :]
    least = max(_LEAST_HALF_BOX, min(_HALF_BOX, _ROOM_FOR_BOXES / len(games)))
    games = [each._replace(least=least) for each in games]
    spare = [each._replace(spare=True) for each in tiebreaks]
    return table._replace(columns=[number, name._replace(least=36), *games, points, *spare, place])


def _after_points(table: Table) -> int:
    return [column.key for column in table.columns].index("points") + 1


def _is_for_reading(section: Section, ranked: bool) -> bool:
    """Whether nobody will write on the chart, so that its boxes need no room for a pen."""
    return ranked or (bool(section.games) and not any(game.pending for game in section.games))


def _is_plain(section: Section, ranked: bool) -> bool:
    """Whether the boxes are too many to keep their marks of colour and round on one page."""
    across = len(section.players) * section.rules.meetings
    return section.traits.all_play_all and across > _MOST_MARKED and _is_for_reading(section, ranked)


def _has_half_boxes(section: Section) -> bool:
    """Whether a round's two games share their marks, so that their boxes can be narrow."""
    rules = section.rules
    return rules.games == rules.meetings == 2 and not rules.teams and len(section.players) > _MOST_WHOLE


def chart(section: Section, ranked: bool = False) -> Table:
    """The chart. Its column keys are `number`, `name`, `game0` and on, `points`, tie-break codes and `place`.

    If it is `ranked`, its rows and columns are in order of place, and are numbered afresh.
    """
    roster = Roster(section)
    lines = records(section)
    order = standings(section) if section.last_result_round else ()
    players = [each.player for each in order] if ranked else section.players
    if ranked:
        roster.numbers = {player.id: str(row) for row, player in enumerate(players, 1)}
    number, name = name_columns(roster)
    tiebreaks = tiebreaks_for(section)
    # Until there are results, a tie-break can be worked out in the margin.
    kept = 2 if order else 0
    total_columns = [
        points_column(),
        *(
            column._replace(width=max(_BOX, column.width), least=column.width - 1, spare=at >= kept)
            for at, column in enumerate(notation.tiebreak_columns(tiebreaks))
        ),
        Column(say("Place"), _BOX, Role.TOTAL, grow=0.7, key="place", least=_LEAST_BOX),
    ]
    totals, boxes = _totals(section, order), Boxes(roster)
    rows: list[Row] = [
        [
            roster.numbers[player.id],
            roster.name_cell(player),
            *boxes.of(player, lines[player.id], players),
            *totals.get(player.id, [Cell()] * len(total_columns)),
        ]
        for player in players
    ]
    first = number._replace(heading=say("Row")) if ranked else number
    games = box_columns(roster, players)
    if plain := _is_plain(section, ranked):
        games = [column._replace(width=7.5, least=_PLAIN_BOX) for column in games]
        rows = [[_without_marks(cell) for cell in row] for row in rows]
    columns = [first, name, *games, *total_columns]
    down = say("Rows") if ranked else roster.plural
    table = Table(columns, rows, "", 11, 9.5, 2, grid=True, across=say("Opponents"), down=down, key="chart")
    if plain:
        stayed = all(player.withdrawn_after is None for player in players)
        return table._replace(row_height=7, least_height=5.7, spare_small_print=stayed)
    return table._replace(least_height=8)


def summary(section: Section) -> Table:
    """The ranked grid with only scores and points, to go under the standings. Its key is `crosstable`."""
    table = chart(section, ranked=True)
    stop = _after_points(table)
    row, name, *games, total = table.columns[:stop]
    columns = [row, name._replace(width=45), *(each._replace(width=7, least=0) for each in games), total]
    rows = [[_without_marks(cell) for cell in each[:stop]] for each in table.rows]
    for cells in rows:
        cells[1] = cells[1].text if isinstance(cells[1], Cell) else cells[1]
    caption = say("Ranked crosstable")
    return Table(columns, rows, caption, 11, 6.5, 1.6, grid=True, key="crosstable", least_height=6)


def _without_marks(cell: Cell | str) -> Cell | str:
    if isinstance(cell, str):
        return cell
    return _BLOCKED if cell.role is Role.BLOCKED else cell._replace(corner="")


def name_columns(roster: Roster) -> list[Column]:
    return [
        Column(say("No."), 9.5, Role.KEY, grow=0, repeat=True, key="number", least=8),
        Column(roster.noun, 55, Role.NAME, grow=0.5, repeat=True, key="name", least=45),
    ]


def points_column() -> Column:
    return Column(
        say("Points"), _BOX + 1, Role.TOTAL, grow=0.7, rule=True, key="points", fractions=True, least=11
    )


def box_columns(roster: Roster, opponents: Sequence[Player]) -> list[Column]:
    """A column an opponent, or one for each game under one heading."""
    meetings = roster.section.rules.meetings
    width = _BOX * (1.3 if roster.section.traits.teams else 1)
    numbers = [roster.numbers[opponent.id] for opponent in opponents for _ in range(meetings)]
    least = _LEAST_HALF_BOX if _has_half_boxes(roster.section) else width * _LEAST_BOX / _BOX
    return [
        Column(
            None if at % meetings else number,
            width,
            Role.ENTRY,
            rule=at == 0 or (meetings > 1 and at % meetings == 0),
            label=number,
            key=f"game{at}",
            least=least,
        )
        for at, number in enumerate(numbers)
    ]


class Boxes:
    """Makes the boxes of a section's charts. Few of them differ, so each is made once."""

    def __init__(self, roster: Roster) -> None:
        self.roster, self.section = roster, roster.section
        self.are_halves = _has_half_boxes(self.section)
        self._made: dict[tuple[int, Colour | None, str], Cell] = {}

    def of(self, player: Player, lines: Sequence[ScoreLine], opponents: Sequence[Player]) -> list[Cell]:
        """One player's boxes, with two meetings in round order. Their own box names the free rounds."""
        meetings = self.section.rules.meetings
        against: dict[int | None, list[ScoreLine]] = {}
        for line in lines:
            against.setdefault(line.opponent, []).append(line)
        free = ", ".join(str(line.round) for line in against.get(None, ()))
        cells: list[Cell] = []
        for opponent in opponents:
            met = against.get(opponent.id, [])[:meetings]
            cells += map(self._box, met)
            if self.are_halves and len(met) == 2 and met[0].colour:
                cells[-2] = cells[-2]._replace(corner=self.roster.marks[met[0].colour])
                cells[-1] = cells[-1]._replace(corner=say("R{round}", round=met[1].round))
            cells += [_BLOCKED] * (meetings - len(met))
            if opponent.id == player.id and 0 < len(free) < 9:
                cells[-meetings] = Cell(role=Role.BLOCKED, below=say("free {rounds}", rounds=free))
        return cells

    def _box(self, line: ScoreLine) -> Cell:
        score = marks.score(line, self.section.traits.teams) if line.outcome or line.postponed else ""
        if (key := (line.round, line.colour, score)) not in self._made:
            round = say("R{round}", round=line.round)  # A bare number is an opponent on every other sheet.
            corner = f"{self.roster.marks[line.colour]} {round}" if line.colour else round
            self._made[key] = Cell(score, corner=corner)
        return self._made[key]


def _totals(section: Section, order: Sequence[Standing]) -> dict[int, list[Cell]]:
    """Points, tie-breaks and place by id, for the players who have a game that counts."""
    tiebreaks, places = notation.tiebreak_cells(order, tiebreaks_for(section)), notation.places(order)
    return {
        each.player.id: [notation.figure(each.points), *tiebreaks[each.player.id], places[each.player.id]]
        for each in order
        if each.counts and each.games
    }


def boxes_key(section: Section, *, explain_forfeits: bool = True, plain: bool = False) -> str:
    """What the marks in the boxes mean. Those for forfeits and void games are explained only if they show."""
    white, black = Roster(section).marks.values()
    message = _TEAMS_KEY if section.traits.teams else _HALVES_KEY if _has_half_boxes(section) else BOXES_KEY
    about = say(_PLAIN_KEY) if plain else say(message, white=white, black=black)
    if not explain_forfeits:
        return about
    left = any(player.withdrawn_after is not None for player in section.players)
    brackets = say(marks.BRACKETS_KEY) * (left and section.traits.all_play_all)
    return joined(about, marks.forfeits_key(section.games), brackets, by=" ")


def key(section: Section, *, explain_forfeits: bool = True, ranked: bool = False) -> str:
    return joined(
        boxes_key(section, explain_forfeits=explain_forfeits, plain=_is_plain(section, ranked)),
        notation.scoring_key(section, tiebreaks_for(section)),
        by=" ",
    )
