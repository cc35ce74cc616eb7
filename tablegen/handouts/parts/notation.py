"""A player's round in one cell, as US and FIDE wall charts write it, and a standing's figures."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, takewhile

from tablegen.event import Colour, Outcome, Player, Section
from tablegen.event.absence import has_left
from tablegen.event.reentries import carried_points
from tablegen.handouts.parts.marks import (
    BRACKETS_KEY,
    FORFEITS_KEY,
    POSTPONED,
    US_FORFEITS,
    bye_mark,
    postponed_key,
    symbol,
)
from tablegen.handouts.parts.wording import against_mark, chart_letters, is_carried_over, joined
from tablegen.layout.document import Cell, Column, Role
from tablegen.scoring.records import ScoreLine
from tablegen.scoring.scales import CHESS_POINTS, awarded_game_points, points_of, scale_of
from tablegen.scoring.standings import Standing
from tablegen.scoring.tiebreaks import Tiebreak
from tablegen.text import say, translatable
from tablegen.text.figures import points

_REPORTED = {
    Outcome.WIN: "W",
    Outcome.DRAW: "D",
    Outcome.LOSS: "L",
    **US_FORFEITS,
    Outcome.PAIRING_BYE: "B",
    Outcome.FULL_BYE: "B",
    Outcome.HALF_BYE: "H",
    Outcome.ZERO_BYE: "U",
}
_MOST_GAMES_LISTED = 2
_TEAM_SWISS_EXAMPLE = translatable(
    "2{second}3: against {opponent}, with Black on board 1, 3 game points. {first} White;"
)
# By style, and whether the sides are at home and away.
_EXAMPLES = {
    ("us", False): translatable(
        "{first} 7: White against {opponent}, over the running score. {second} Black, X won by forfeit, F"
        " lost by forfeit;"
    ),
    ("us", True): translatable(
        "{first} 7: at home against {opponent}, over the running score. {second} away, X won by forfeit, F"
        " lost by forfeit;"
    ),
    ("fide", False): translatable(
        "2{second}1: against {opponent}, Black, won. {first} White, ½ drew, 0 lost;"
    ),
    ("fide", True): translatable(
        "2{second}1: against {opponent}, away, won. {first} at home, ½ drew, 0 lost;"
    ),
}


class Notation:
    """Cells in which opponents go by `numbers`: pairing numbers, or the rows of a ranked table."""

    def __init__(
        self, section: Section, lines: Mapping[int, Sequence[ScoreLine]], numbers: Mapping[int, int]
    ) -> None:
        self.section, self.lines, self.numbers = section, lines, numbers
        self.letters: dict[Colour | None, str] = {None: ""}
        self.letters.update(chart_letters(section.traits.home_and_away).items())

    def fide(self, player: int, rounds: int) -> list[str]:
        """Such as 17b1. A game that counts for nothing is in brackets."""
        cells = []
        for round, lines in enumerate(self._by_round(player, rounds), 1):
            if len(lines) == 1:
                cells.append(self._fide(lines[0]))
            elif len(lines) > _MOST_GAMES_LISTED and (opponent := _only_opponent(lines)):
                theirs = [line for line in self.lines[opponent] if line.round == round]
                score = f"{_sum(lines)}–{_sum(theirs)}" if any(line.outcome for line in lines) else ""
                cells.append(f"{against_mark()} {self.numbers[opponent]}\n{score}")
            else:
                cells.append("\n".join(map(self._fide, lines)))
        return cells

    def us(self, player: int, rounds: int) -> list[str]:
        """Such as B 17 over the running score, which is left to fill in while a result is owed."""
        cells = []
        score = 0.0
        for round, lines in enumerate(self._by_round(player, rounds), 1):
            score += sum(line.points for line in lines if line.counts)
            score += carried_points(self.section.by_id[player], round)
            shown = lines[:1] if self.section.rules.games > 1 else lines
            opponent = _only_opponent(shown) if len(shown) > 1 else None
            above = (
                f"{against_mark()} {self.numbers[opponent]}" if opponent else "\n".join(map(self._us, shown))
            )
            known = round <= self.section.last_result_round and all(line.outcome for line in lines)
            cells.append(f"{above}\n{points(score) if known else ''}" if lines else "")
        return cells

    def report(self, player: int, rounds: int) -> list[str]:
        """As in a US Chess report, such as W 17, where W is for a win and not for White."""
        return ["\n".join(map(self._reported, lines)) for lines in self._by_round(player, rounds)]

    def key(self, style: str, *, ranked: bool) -> str:
        """What the cells of `fide`, `us` or `report` mean. In a `ranked` table opponents go by their rows."""
        first, second = self.letters[Colour.WHITE], self.letters[Colour.BLACK]
        number = 2 if style == "fide" else 7
        opponent = say("row {row}", row=number) if ranked else say("No. {number}", number=number)
        if style == "report":
            return say(
                "W 7: won against {opponent}. D drew, L lost, X won by forfeit, F lost by forfeit, B"
                " full-point bye, H half-point bye, U no game and no point, v to be played.",
                opponent=opponent,
            )
        if self.section.traits.all_play_all and style == "fide":
            byes = say("dash: free round.")
        elif self.section.traits.is_team_swiss:
            byes = say("bye: the odd team’s or a full one, ½ bye: a draw’s points, dash: no match.")
        elif self.section.rules.bye_points is not None:
            byes = say("bye: the odd player’s or a full one, ½ bye: a draw’s points, dash: no game.")
        else:
            byes = say("bye: a win’s points, ½ bye: a draw’s, dash: no game.")
        if self.section.rules.games > 1 and style == "us":
            byes = say("The colour is that of game 1. A bye covers both games, and a dash is no game.")
        if style == "us":
            first, second = first.upper(), second.upper()
        example = _EXAMPLES[style, self.section.traits.home_and_away]
        if self.section.traits.is_team_swiss and style == "fide":
            example = _TEAM_SWISS_EXAMPLE
        example = say(example, first=first, second=second, opponent=opponent)
        key = joined(example, byes, postponed_key(self.section.games), by=" ")
        if style == "us":
            return key
        void = any(line.opponent and not line.counts for own in self.lines.values() for line in own)
        return joined(key, say(FORFEITS_KEY), say(BRACKETS_KEY) * void, by=" ")

    def columns(self, rounds: int) -> list[Column]:
        width = max(12.0, 8.7 + 2 * len(str(max(self.numbers.values(), default=0))))
        width += 2 * self.section.traits.is_team_swiss
        return [
            Column(say("Rd {round}", round=round), width, Role.ENTRY, label=str(round), key=f"round_{round}")
            for round in range(1, rounds + 1)
        ]

    def _by_round(self, player: int, rounds: int) -> list[list[ScoreLine]]:
        """A bye that is requested shows before its round is paired."""
        by_round: list[list[ScoreLine]] = [[] for _ in range(rounds)]
        for line in self.lines[player]:
            if line.round <= rounds:
                by_round[line.round - 1].append(line)
        entrant = self.section.by_id[player]
        for round, kind in entrant.requests.items():
            stays = not has_left(entrant, round)
            if self.section.last_result_round < round <= rounds and stays and not by_round[round - 1]:
                by_round[round - 1].append(ScoreLine(round, 1, None, None, kind.outcome, 0.0, counts=False))
        return by_round

    def _fide(self, line: ScoreLine) -> str:
        if line.opponent is None:
            return bye_mark(line.outcome)
        mark = points(line.game_points) if line.played and self.section.traits.is_team_swiss else symbol(line)
        text = f"{self.numbers[line.opponent]}{self.letters[line.colour] or ' '}{mark}"
        return text if line.counts else f"({text})"

    def _reported(self, line: ScoreLine) -> str:
        if line.opponent is None:
            return _REPORTED[line.outcome or Outcome.ZERO_BYE]
        return f"{_REPORTED[line.outcome] if line.outcome else against_mark()} {self.numbers[line.opponent]}"

    def _us(self, line: ScoreLine) -> str:
        if line.opponent is None:
            return bye_mark(line.outcome)
        letter = (
            US_FORFEITS[line.outcome] if line.outcome in US_FORFEITS else self.letters[line.colour].upper()
        )
        return f"{letter or against_mark()}{POSTPONED * line.postponed} {self.numbers[line.opponent]}"


def figure(value: float) -> Cell:
    """Printed as 6½, and a number in a spreadsheet."""
    return Cell(points(value), number=value)


def adjustment(player: Player) -> Cell:
    """A bonus as +1 and a penalty as −½, and a number in a spreadsheet."""
    value = player.adjustment
    return Cell(("+" if value > 0 else "−") + points(abs(value)), number=value) if value else Cell()


def places(order: Sequence[Standing]) -> dict[int, Cell]:
    """Each player's place by id: 3= if it is shared, and a dash for a player who has none."""
    cells = place_cells(standing.place for standing in order)
    return {each.player.id: cells[each.place] for each in order}


def place_cells(taken: Iterable[int | None]) -> dict[int | None, Cell]:
    """The cell for each place, from everybody's."""
    return {
        place: Cell(f"{place}{'=' * (sharing > 1)}", number=place) if place else Cell("–")
        for place, sharing in Counter(taken).items()
    }


def tiebreak_columns(tiebreaks: Iterable[Tiebreak]) -> list[Column]:
    """Each has its code as key."""
    widths = {each: len(each.code) * (2.7 if each.for_teams else 2.2) for each in tiebreaks}
    return [
        Column(each.short_name, max(11.0, width), grow=0.5, key=each.code, fractions=not each.is_whole)
        for each, width in widths.items()
    ]


def tiebreak_cells(order: Sequence[Standing], tiebreaks: Sequence[Tiebreak]) -> dict[int, list[Cell]]:
    """Each player's cells by id. Direct encounter shows only for the ties that it helped to break."""
    known, blank = cache(figure), Cell()
    columns = []
    for each in tiebreaks:
        values = [standing.tiebreaks.get(each.code, 0) for standing in order]
        shown = [bool(value) or not each.typed_as for value in values]
        if each.by_encounters:
            ties = [_tie_before(standing, each.code) for standing in order]
            broken = set(compress(ties, values))
            shown = [tie in broken for tie in ties]
        columns.append([known(value) if show else blank for value, show in zip(values, shown, strict=True)])
    return {
        standing.player.id: [column[at] if standing.place else blank for column in columns]
        for at, standing in enumerate(order)
    }


def _tie_before(standing: Standing, code: str) -> tuple[float, ...]:
    """What the players have in common whom this tie-break has to part."""
    before = takewhile(code.__ne__, standing.tiebreaks)
    return standing.points, *map(standing.tiebreaks.__getitem__, before)


def scoring_key(section: Section, tiebreaks: Sequence[Tiebreak]) -> str:
    """The scale, unless it is 1-½-0, and the tie-breaks by name in their order."""
    sentences = []
    scale = scale_of(section.rules)
    if scale != CHESS_POINTS or section.traits.teams:
        win, draw, loss = map(points, scale)
        sentences.append(say("Win {win}, draw {draw}, loss {loss}.", win=win, draw=draw, loss=loss))
    if section.rules.by_game_points:
        sentences.append(say("Places go by game points."))
    if section.traits.is_team_swiss:
        if any(bye.kind.outcome is Outcome.PAIRING_BYE for bye in section.byes):
            match = points(points_of(section.rules)[Outcome.PAIRING_BYE])
            games = points(awarded_game_points(section)[Outcome.PAIRING_BYE])
            bye = translatable("The odd team’s bye: match points {match_points}, game points {game_points}.")
            sentences.append(say(bye, match_points=match, game_points=games))
    elif section.rules.bye_points is not None:
        sentences.append(
            say("The odd player’s bye scores {points}.", points=points(section.rules.bye_points))
        )
    if any(player.adjustment and not is_carried_over(player) for player in section.players):
        sentences.append(say("Points include the arbiter’s penalties and bonuses."))
    if any(map(is_carried_over, section.players)):
        sentences.append(say("Points include those carried over by a re-entry."))
    if tiebreaks:
        names = ", ".join(f"{say(each.name)} ({each.short_name})" for each in tiebreaks)
        sentences.append(say("Tie-breaks: {names}.", names=names))
    return " ".join(sentences)


def _only_opponent(lines: Sequence[ScoreLine]) -> int | None:
    return lines[0].opponent if all(line.opponent == lines[0].opponent for line in lines) else None


def _sum(lines: Iterable[ScoreLine]) -> str:
    return points(sum(line.points for line in lines))
