"""The knock-out tree. A draw of more than 16 is split into sections, which lead to a final page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tablegen.director.knockout import checked_bracket
from tablegen.director.timetable import round_dates
from tablegen.event import Event, Section
from tablegen.handouts.knockout.bracket_cells import CellTree, tree_cells
from tablegen.handouts.knockout.bracket_entries import SUDDEN_DEATH, WALKOVER, BracketLine, entries, entry
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.match_wording import lengths_by_stage
from tablegen.handouts.parts.wording import joined, printed_names
from tablegen.handouts.request import Request
from tablegen.layout.document import Figure, Label, Shape, Sheet, Table
from tablegen.layout.shapes import Point, arrow, box, line
from tablegen.pairing.bracket import Bracket, Tie, stage_name
from tablegen.text import say
from tablegen.text.figures import short_date

_STAGES_A_PAGE = 4

_SEED = 7.0
_EDGE = 0.5  # Keeps the outer lines whole.
_HEADING = 6.5  # For the names of the stages.
_CAPTION = 3.4  # Over each card, for its match number.


class _Measures(NamedTuple):
    """A tie is a card of two lines, each with a seed, a name and a score. A stage is a column of cards."""

    name: float
    score: float
    line: float
    gap: float  # Between two columns.
    height: float


_BY_STAGES = {
    1: _Measures(70, 12, 13, 0, 72),
    2: _Measures(60, 12, 11, 22, 108),
    3: _Measures(55, 12, 12, 16, 152),
    4: _Measures(45, 10, 8, 7, 162),
}


_Cells = Callable[["BracketPage"], Table]


def _plain_cells(page: "BracketPage") -> Table:
    return page.in_cells().table


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    return drawn(event, section, checked_bracket(section), _plain_cells)


def drawn(event: Event, section: Section, tree: Bracket, cells: _Cells) -> list[Sheet]:
    """`cells` gives each page as a spreadsheet or a terminal shows it."""
    stages = len(tree.stages)
    dates = [short_date(day) for day in round_dates(event, section)]
    made = []
    for first in range(0, stages, _STAGES_A_PAGE):
        tier = tree.stages[first : first + _STAGES_A_PAGE]
        parts = len(tier[-1])
        figures = [BracketPage(section, tree, dates, tier, part).figure(cells) for part in range(parts)]
        if stages <= _STAGES_A_PAGE:
            title = say("Bracket")
        elif parts == 1:
            title = say("Bracket: final page")
        else:
            title = say("Bracket: later sections") if first else say("Bracket: sections")
        made.append(sheet(event, section, title, figures, key=_key(section, figures), landscape=True, zoom=2))
    return made


def _key(section: Section, figures: Sequence[Figure]) -> str:
    texts = {label.text for figure in figures for label in figure.labels}
    parts = [lengths_by_stage(section), say("Seed at the left, score at the right.")]
    if any(text.endswith(SUDDEN_DEATH) for text in texts):
        parts.append(joined(SUDDEN_DEATH, say("Went through in sudden death."), by=" "))
    if say(WALKOVER) in texts:
        parts.append(say("{mark}: walkover.", mark=say(WALKOVER)))
    return " ".join(parts)


class BracketPage:
    """One subtree of some stages, drawn from left to right."""

    def __init__(
        self, section: Section, tree: Bracket, dates: Sequence[str], tier: Sequence[Sequence[Tie]], part: int
    ) -> None:
        self.section, self.names, self.tree, self.dates = section, printed_names(section), tree, dates
        self.part, self.parts = part, len(tier[-1])
        self.stages = [ties[part * (size := len(ties) // self.parts) : (part + 1) * size] for ties in tier]
        self.third_place = tree.third_place if self.parts == 1 else None
        name, self.score, self.line, self.gap, self.height = _BY_STAGES[len(tier)]
        self.card = _SEED + name + self.score
        self.width = len(tier) * (self.card + self.gap) - self.gap + 2 * _EDGE
        self.shapes: list[Shape] = []
        self.labels: list[Label] = []

    def in_cells(self) -> CellTree:
        return tree_cells(self.section, self.names, self.stages, self.third_place)

    def figure(self, cells: _Cells) -> Figure:
        for depth, ties in enumerate(self.stages):
            self._heading(ties[0].stage, self._middle(depth, 0)[0])
            for index, tie in enumerate(ties):
                self._card(tie, *self._middle(depth, index))
                for side in range(2 if depth else 0):
                    self._join(self._middle(depth - 1, 2 * index + side), self._middle(depth, index), side)
        height = self._ending()
        numbers = [tie.number for ties in self.stages for tie in ties if tie.number]
        about = say(
            "A knock-out tree of {n} matches, which ends in match {match}.", n=len(numbers), match=numbers[-1]
        )
        caption = say("Section {part} of {parts}", part=self.part + 1, parts=self.parts) * (self.parts > 1)
        return Figure(self.width, height, self.shapes, self.labels, about, partial(cells, self), caption)

    def _middle(self, depth: int, index: int) -> Point:
        """The middle of a card's left edge."""
        pitch = (self.height - _HEADING) / len(self.stages[depth])
        lift = 13 * (len(self.stages) == 1)  # Leaves room for the winner.
        return _EDGE + depth * (self.card + self.gap), _HEADING + pitch * (index + 0.5) + _CAPTION / 2 - lift

    def _heading(self, stage: int, x: float) -> None:
        words = joined(stage_name(stage, len(self.tree.stages)), *self.dates[stage - 1 : stage])
        self.shapes.append(box(x, 0, self.card, _HEADING - 1, stroke=0, fill=0.93))
        self.labels.append(
            Label(words, x + self.card / 2, (_HEADING - 1) / 2, bold=True, width=self.card - 2, lines=1)
        )

    def _join(self, feeder: Point, card: Point, side: int) -> None:
        """From a card to the line on which its winner goes."""
        (x, y), (to_x, to_y) = feeder, card
        end, turn = to_y + (side - 0.5) * self.line, to_x - self.gap / 2
        self.shapes.append(
            line((x + self.card, y), (turn, y), (turn, end), (to_x, end), radius=1.5, stroke=0.4)
        )

    def _card(self, tie: Tie, x: float, y: float) -> None:
        top = y - self.line
        lines = entries(self.section, self.names, tie)
        for at, each in enumerate(lines):
            self._line(each, x, top + at * self.line, scored=tie.number is not None)
        self.shapes.append(line((x, y), (x + self.card, y), stroke=0.18))
        self.shapes.append(box(x, top, self.card, 2 * self.line, stroke=0.45 if tie.number else 0.18))
        if tie.number:
            self.labels.append(
                Label(say("Match {match}", match=tie.number), x, top - 1.6, 8, "left", bold=True)
            )
        if tie.for_third:
            self.labels.append(Label(say("Third place"), x + self.card, top - 1.6, 8, "right", bold=True))

    def _line(self, each: BracketLine, x: float, top: float, *, scored: bool) -> None:
        middle = top + self.line / 2
        self.shapes.append(box(x, top, _SEED, self.line, stroke=0, fill=0.93))
        if each.seed:
            room = self.card - _SEED - self.score * scored - 3
            self.labels += (
                Label(each.seed, x + _SEED / 2, middle, 10, bold=True, width=_SEED - 1, lines=1),
                Label(each.name, x + _SEED + 1.8, middle, 11, "left", each.through, width=room),
            )
        elif each.bye:
            self.labels.append(Label(each.hint, x + _SEED + 1.8, middle, 10, "left", grey=0.3))
        else:  # Small and high, to leave the line to the pen.
            self.labels.append(Label(each.hint, x + _SEED + 1, top + 2, 8.5, "left", grey=0.25))
        if scored:
            left = x + self.card - self.score
            self.shapes.append(line((left, top), (left, top + self.line), stroke=0.18))
        if scored and each.score:
            self.labels.append(Label(each.score, left + self.score / 2, middle, 11, bold=each.through))

    def _ending(self) -> float:
        """Say where the winner goes, and add the match for third place. Returns the height used."""
        last = self.stages[-1][0]
        x, y = self._middle(len(self.stages) - 1, 0)
        if self.parts > 1:
            following = self.tree.stages[last.stage][self.part // 2]
            goal = say("Goes through to match {match}", match=following.number)
        else:
            goal = say("Winner")
        top = y + self.line + 11
        self.shapes += arrow(
            (x + self.card - self.score / 2, y + self.line), (x + self.card - self.score / 2, top)
        )
        winner = entry(self.section, self.names, last.winner)
        self._line(winner._replace(hint="", through=True), x, top, scored=False)
        self.shapes.append(box(x, top, self.card, self.line, stroke=0.9))
        self.labels.append(Label(goal, x, top - 2.4, 9, "left", bold=True))
        if not self.third_place:
            return self.height + _EDGE
        middle = max(self.height - self.line - 0.5, top + 2 * self.line + 10)
        self._card(self.third_place, x, middle)
        return max(self.height + _EDGE, middle + self.line + 0.5)
