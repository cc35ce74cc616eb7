"""What the sheets that explain a Swiss round have in common, whichever rules paired it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tablegen.director.swiss import kept_apart
from tablegen.director.swiss.one_round import cards_before
from tablegen.event import ByeKind, Colour, Event, Section
from tablegen.event.naming import versus
from tablegen.handouts.parts import virtual_points
from tablegen.handouts.parts.heading import entrants, sheet
from tablegen.handouts.parts.roster import Roster, chosen_rounds, side_of
from tablegen.handouts.parts.wording import MARK, colour_name, joined
from tablegen.handouts.request import Request
from tablegen.handouts.swiss.pairing_cards import float_word
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.pairing.swiss.cards import Float
from tablegen.scoring.records import records
from tablegen.text import plural, say, translatable
from tablegen.text.figures import in_points
from tablegen.text.phrases import listed, runs

_ROUNDS_A_LINE = 11
_GROUPS_IN_A_NOTE = 8
UNDUE_BYE = translatable(
    "The rules give no bye after a win without playing: this was set by hand, or a result has changed since."
)


class Ranked(NamedTuple):
    """A player's row in a score group. Its heading counts the colours that are `due`."""

    id: int
    score: float
    due: Colour | None
    cells: Row


class ExplainedRound:
    """The cards as they stood before a round, and what each player then got. Players go by id."""

    def __init__(self, section: Section, request: Request) -> None:
        (number,) = chosen_rounds(section, request)
        self.section, self.number = section, number
        self.roster = Roster(section)
        self.cards = cards_before(section, number)
        self.games = {player: game for game in reversed(section.games_in(number)) for player in game.sides}
        odd = [bye.player for bye in section.byes_in(number) if bye.kind is ByeKind.PAIRING]
        self.ranking = sorted(
            (self.cards[player] for player in (*self.games, *odd)), key=lambda card: card.rank
        )
        self._lines, self._virtual = records(section), virtual_points.marks(section, number)

    def side(self, player: int) -> tuple[Colour, int] | None:
        """The player's colour and opponent, or None for the bye."""
        return side_of(self.games[player], player) if player in self.games else None

    def sheet(self, event: Event, tables: Sequence[Table], notes: Iterable[str], key: str) -> Sheet:
        blocks: list[Block] = [*(table for table in tables if table.rows), *map(Text, notes)]
        blocks += map(Text, self._not_paired())
        title = say("Round {round} explained", round=self.number)
        return sheet(event, self.section, title, blocks, key=key, round=self.number, shrink=0.85)

    def score_groups(
        self, columns: Sequence[Column], players: Iterable[Ranked], *, name_width: float = 42
    ) -> Table:
        """The players under a band for each score. Each row has the number and the name before `columns`."""
        name = Column(self.roster.noun, name_width, Role.NAME)
        rows: list[Row] = []
        for score, members in groupby(players, lambda each: each.score):
            group = list(members)
            rows.append([Cell(self._group_heading(score, group), Role.BAND, span=2 + len(columns))])
            for each in group:
                called = joined(self.roster.called(each.id), self._virtual.get(each.id))
                rows.append([self.roster.numbers[each.id], called, *each.cells])
        return Table([number_column(), name, *columns], rows, row_height=6.2, stretch=1.3)

    def _group_heading(self, score: float, group: Sequence[Ranked]) -> str:
        worth = in_points(score)
        if any(each.id in self._virtual for each in group):
            worth = say("{points} for pairing", points=worth)
        due = Counter(each.due for each in group)
        colours = (
            plural("{n} due {colour}", "{n} due {colour}", due[colour], colour=colour_name(colour))
            for colour in Colour
            if due[colour]
        )
        size = entrants(len(group), self.section.traits.teams)
        return joined(joined(worth, size), ", ".join(colours), by=": ")

    def history_column(self) -> Column:
        width = max(24, 4 * min(self.number - 1, _ROUNDS_A_LINE) + 3)
        return Column(say("Colours so far"), width, Role.TEXT, grow=0.1)

    def history(self, player: int) -> str:
        lines = self._lines[player]
        met = {line.round for line in lines if line.played}
        marks = {line.round: MARK[line.colour] for line in lines[::-1] if line.round in met and line.colour}
        return " ".join(marks.get(number, "–") for number in range(1, self.number))

    def game_columns(self, width: float = 16) -> list[Column]:
        board = Column(self.roster.board, 12, grow=0.2, rule=True)
        return [board, Column(say("Plays"), width, Role.TEXT, grow=0)]

    def game(self, player: int, due: Colour | None) -> list[str]:
        """The board, and the colour and opponent, starred if the other colour was `due`."""
        if not (game := self.games.get(player)):
            return ["", say("bye")]
        denied = due is side_of(game, player)[0].other
        return [str(game.board or ""), self.roster.against(game, player) + " *" * denied]

    def conditions(self) -> Iterator[str]:
        """Notes on two games a round, virtual points and players kept apart."""
        if self.section.rules.games > 1:
            yield say(
                "With two games a round, colours do not decide who meets. White in game 1 goes to whoever has"
                " had it less often, and otherwise alternates."
            )
        yield from virtual_points.sentences(self.section, self.number)
        yield from _apart_notes(self.section, self.number)

    def _not_paired(self) -> Iterator[str]:
        for bye in self.section.byes_in(self.number):
            if bye.kind not in (ByeKind.PAIRING, ByeKind.ZERO):
                name = self.roster.called(bye.player)
                yield say("Not paired: {name}, {bye}.", name=name, bye=self.roster.bye_words(bye))


def number_column() -> Column:
    return Column(say("No."), 10, Role.KEY, grow=0)


def float_between(score: float, opponents: float) -> str:
    return float_word(None if score == opponents else Float.DOWN if score > opponents else Float.UP)


def _apart_notes(section: Section, number: int) -> Iterator[str]:
    """Who was kept apart, by pairing number, and who met all the same."""
    groups = sorted(
        sorted(section.by_id[each].number for each in ids) for ids in kept_apart.groups(section, number)
    )
    named = [runs(set(group)) for group in groups]
    for part in even_shares(named, _GROUPS_IN_A_NOTE) if named else ():
        yield say("Kept apart: numbers {groups}.", groups="; ".join(part))
    if met := kept_apart.broken(section, number, section.games_in(number)):
        yield say("These meet all the same: {games}.", games=listed(versus(section, game) for game in met))
