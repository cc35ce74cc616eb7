"""The wall chart of a handout as a working tool: type one side of a result, and the rest follows.

Of a game's two boxes, the first is for typing and the second mirrors it. Scores are read from both, so
typing over the mirror does no harm. The first box cannot then mirror the second, as two formulas would
go round in a circle, so its corner shows the score.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tablegen.event import Game, Outcome, Result, Section
from tablegen.event.absence import has_left
from tablegen.formulas import by_opponent, crosstables, outcome_codes, score_table
from tablegen.formulas.by_opponent import Side
from tablegen.formulas.fragments import as_cell, attached, constant, line_above, quoted, same_row, spliced
from tablegen.formulas.typed_boxes import MatchBoxes, ScoreBoxes
from tablegen.handouts.parts.marks import POSTPONED
from tablegen.handouts.parts.roster import Roster
from tablegen.layout.document import Block, Cell, Role, Sheet, Table
from tablegen.scoring.records import annulled
from tablegen.scoring.scales import CHESS_POINTS, scale_of
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say

# One workbook may hold many charts, even of equal sections. Keys never reach the file.
_keys = (f"chart{number}" for number in count())


class _Box(NamedTuple):
    reference: str
    text: str


def with_formulas(section: Section, sheet: Sheet) -> list[Sheet]:
    """The sheet, followed by a hidden one with its working."""
    chart = _Chart(next(_keys), section, sheet)
    blocks = crosstables.replaced(chart.key, section, sheet.blocks, chart.live_tables())
    working = chart.working()
    if chart.rounds_table:
        live = chart.live_rounds(chart.rounds_table)
        blocks = [live if block is chart.rounds_table else block for block in blocks]
    visible: list[Block] = [chart.notice(), *blocks]
    return [sheet._replace(blocks=visible), Sheet("Working", working, hidden=True)]


class _Chart:
    def __init__(self, key: str, section: Section, sheet: Sheet) -> None:
        self.key, self.section, rules = key, section, section.rules
        self.grids = crosstables.grids(section, sheet.blocks)
        self.reader = (
            MatchBoxes(key, rules.boards) if rules.traits.teams else ScoreBoxes(key, scale_of(rules))
        )
        self.games = by_opponent.white_sides(section)
        self.struck = annulled(section)
        self.boxes = dict(self._boxes())
        # A quad's page has its rounds above the chart, with a result box for each player.
        tables = (block for block in sheet.blocks if isinstance(block, Table) and not rules.traits.teams)
        self.rounds_table = next((t for t in tables if any(c.key == "white_score" for c in t.columns)), None)
        self.round_boxes = ScoreBoxes(f"{key}_round", CHESS_POINTS)
        self.in_rounds: dict[Game, int] = {}  # Each game's row there.
        if table := self.rounds_table:
            rows = (at for at, row in enumerate(table.rows) if len(row) == len(table.columns))
            self.in_rounds = dict(zip(section.games, rows, strict=True))

    def _boxes(self) -> Iterator[tuple[Side, _Box]]:
        for name, grid in self.grids.items():
            for at, row in enumerate(grid.table.rows):
                for index, side in grid.boxes(at):
                    text, reference = (
                        as_cell(row[index]).text,
                        f"{{{self.key}_{name}.{grid.key(index)}@{at}}}",
                    )
                    yield side, _Box(reference, "" if POSTPONED in text else text)

    def notice(self) -> Table:
        hint = say(
            "Type each score once, in a yellow box: 1, ½ or 0 for the player of that row. The rest follows."
        )
        if self.reader.choices[:3] != ("1", "½", "0"):
            hint = say(
                "Type each score once, in a yellow box: the points made by that row. The rest follows."
            )
        if self.section.traits.teams and not self.section.rules.boards:
            hint = say("Type each team's game points in its own row. The points and the places follow.")
        who = score_table.flagged_player(self.key, "label")
        warning = say(
            "? A score of No. {number} is unknown, or does not fit the opponent's box.", number=spliced(who)
        )
        return line_above(
            f"IF({{{self.key}_all.flags@0}}>0,{quoted(warning)},{quoted(hint)})", hint, printed=False
        )

    def live_tables(self) -> dict[str, Table]:
        formulas, texts = self._box_formulas()
        tables = {}
        for name, grid in self.grids.items():
            rows = []
            for at, row in enumerate(grid.table.rows):
                cells = list(row)
                for index, side in grid.boxes(at):
                    if side in formulas or side in texts:
                        text, _, corner, *_ = as_cell(cells[index])
                        cells[index] = Cell(
                            texts.get(side, text), corner=corner, formula=formulas.get(side, "")
                        )
                rows.append(cells)
            columns = list(grid.table.columns)
            for index, side in grid.boxes(0):
                echo = self._echo(grid.key(index), side) if name == "chart" else ""
                columns[index] = columns[index]._replace(choices=self.reader.choices, corner_formula=echo)
            table = grid.table._replace(columns=columns, rows=rows, key=f"{self.key}_{name}")
            totals = [crosstables.total_formulas(self.key, self.section, player) for player in grid.players]
            tables[name] = attached(table, totals.__getitem__)
        return tables

    def _echo(self, box: str, side: Side) -> str:
        """For the corner of an empty box: its score, where the opponent's box has settled the game."""
        score = crosstables.box_formula(self.key, self.section, side, same_row(self.key))
        return f'IF({{{box}}}="",IF({score}="",""," = "&{score}),"")'

    def _box_formulas(self) -> tuple[dict[Side, str], dict[Side, str]]:
        """The formulas of the boxes that have one, and the texts that differ from those on paper."""
        formulas, texts = {}, {}
        for game, white in self.games:
            first, second = (white, white.other) if white.row < white.opponent else (white.other, white)
            void = game.white in self.struck or game.black in self.struck
            if not self.boxes[first].text or self._is_mirrored(game, first):
                formulas[second] = self.reader.mirror(self.boxes[first].reference, void)
            if game.postponed:  # Its boxes are for the result.
                texts[first], texts[second] = self.boxes[first].text, self.boxes[second].text
            is_split = game.result and game.result.is_split
            if self.in_rounds and not void and not is_split and (game.result or not self.boxes[first].text):
                formulas[first] = self._from_rounds_table(self.in_rounds[game], first == white)
            if isinstance(self.reader, ScoreBoxes) and game.result is Result.DRAW:
                mark = self.reader.marks[Outcome.DRAW]
                texts[first] = texts[second] = f"({mark})" if void else mark
        return formulas, texts

    def _is_mirrored(self, game: Game, first: Side) -> bool:
        """Whether the second box, as it stands, follows from the first."""
        ours, theirs = self.boxes[first].text, self.boxes[first.other].text
        if game.score:
            return sum(game.score) == self.section.rules.boards
        if game.result and game.result.played:
            return not game.result.is_split
        return ours != theirs

    def _from_rounds_table(self, row: int, is_white: bool) -> str:
        """The formula that copies a score from a quad's list of rounds into its chart.

        Two forfeit losses there cannot be passed on in one box, so the working reads them itself.
        """
        kind = self._kind_in_rounds_table(row)
        if not is_white:
            kind = f"INDEX({{{self.key}_kinds.opposite:}},{kind})"
        return f'INDEX({{{self.key}_kinds.entry:}},{kind})&""'

    def _kind_in_rounds_table(self, row: int) -> str:
        return self.round_boxes.kind(
            *(f"{{{self.key}_rounds.{side}_score@{row}}}" for side in ("white", "black"))
        )

    def live_rounds(self, table: Table) -> Table:
        """A quad's list of rounds, with boxes that take scores and names that follow the chart's."""
        rows = list(table.rows)
        keys = [column.key for column in table.columns]
        sides = dict(self.games)
        for game, at in self.in_rounds.items():
            cells = dict(zip(keys, map(as_cell, rows[at]), strict=True))
            for column, player in (("white_name", sides[game].row), ("black_name", sides[game].opponent)):
                cells[column] = cells[column]._replace(formula=f'{{{self.key}_chart.name@{player}}}&""')
            if game.postponed:  # Its boxes are for the result.
                cells |= {"white_score": Cell(), "black_score": Cell()}
            rows[at] = list(cells.values())
        choices = self.round_boxes.choices
        columns = [c._replace(choices=choices) if c.role is Role.ENTRY else c for c in table.columns]
        return table._replace(columns=columns, rows=rows, key=f"{self.key}_rounds")

    def working(self) -> list[Table]:
        section, labels = self.section, Roster(self.section).numbers
        left = [p.withdrawn_after is not None and section.traits.all_play_all for p in section.players]
        rulings = [each.typed_as for each in tiebreaks_for(section) if each.typed_as]
        rulings += ["adjustment"] * any(player.adjustment for player in section.players)
        players = [
            {
                "label": Cell(labels[each.id]),
                "left": constant(int(gone)),
                "rating": constant(each.rating or 0),
                **{field: constant(getattr(each, field) or 0) for field in rulings},
            }
            for each, gone in zip(section.players, left, strict=True)
        ]
        white_kinds, figures = {}, {}
        for game, white in self.games:
            ours, theirs = self.boxes[white], self.boxes[white.other]
            if isinstance(self.reader, MatchBoxes):
                figures[white] = self.reader.figure(ours.reference, theirs.reference)
                figures[white.other] = self.reader.figure(theirs.reference, ours.reference)
                kind = self.reader.kind(
                    *(f"{{{side.column('g')}@{side.row}}}" for side in (white, white.other))
                )
            else:
                kind = self.reader.kind(ours.reference, theirs.reference)
            if self.in_rounds:
                neither = outcome_codes.for_white(Result.DOUBLE_FORFEIT)
                kind = f"IF({self._kind_in_rounds_table(self.in_rounds[game])}={neither},{neither},{kind})"
            if game.result and game.result.is_split:  # It stands for as long as both boxes do.
                same = ",".join(f'{box.reference}&""="{box.text}"' for box in (ours, theirs))
                kind = f"IF(AND({same}),{outcome_codes.for_white(game.result)},{kind})"
            unplayed = outcome_codes.PENDING
            if left[white.row] or left[white.opponent]:
                unplayed = outcome_codes.unplayed(
                    *(has_left(section.players[row], game.round) for row in white[:2])
                )
            if unplayed != outcome_codes.PENDING or isinstance(self.reader, MatchBoxes):
                # The forfeits that follow from a withdrawal are on the chart, but nobody has typed them.
                printed = "" if game.result else ours.text + theirs.text
                both = f"TRIM({ours.reference}&{theirs.reference})"
                kind = f'IF(OR({both}="",{both}="{printed}"),{unplayed},{kind})'
            white_kinds[white] = kind
        slots = by_opponent.slots(self.key, section, players, white_kinds, figures)
        readers = [self.reader, *[self.round_boxes] * bool(self.rounds_table)]
        return [
            *score_table.tables(self.key, section, slots),
            *(t for each in readers for t in each.tables()),
        ]
