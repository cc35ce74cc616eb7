"""Edits to games: results, games of the director's own, changes to a posted round, and extra games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tablegen.director.step import Step
from tablegen.director.substitutes import with_own_line_up
from tablegen.edits.look_up import (
    NameOrId,
    changed,
    game_changed,
    game_in,
    player_in,
    round_in,
    two_players_in,
)
from tablegen.edits.typed_entries import check_extra_game, next_leg
from tablegen.event import Delay, Event, Game, GameRow, Section
from tablegen.event.naming import called, versus
from tablegen.event.substitutes import handed
from tablegen.event.two_games import with_both_games
from tablegen.scoring.results import parse_entered, parse_new_date, written_result
from tablegen.text.typed_dates import written_timetable
from tablegen.text.typed_values import whole


@dataclass(frozen=True)
class _GameEdit:
    """An edit that names a game by its round and its players."""

    round: int
    white: NameOrId
    black: NameOrId


@dataclass(frozen=True)
class SetResult(_GameEdit):
    """Give a game its result as it is typed on Games, or clear it with "". `leg` picks a game of a match."""

    result: str
    leg: int | None = None

    def apply(self, event: Event) -> Step[Event]:
        section, game = game_in(event, self.round, self.white, self.black, self.leg)
        result, score, delay, new_date = parse_entered(str(self.result or ""), section.traits.teams)
        now = game._replace(result=result, score=score, delay=delay, new_date=new_date or game.new_date)
        sentence = f"{_title(section, game)}: {written_result(section, now) or 'no result'}."
        return game_changed(event, section, game, now, sentence)


@dataclass(frozen=True)
class Postpone(_GameEdit):
    """Put a game off `to` a date, or to one not yet known. `SetResult` ends that, even with ""."""

    to: date | str = ""
    adjourned: bool = False
    leg: int | None = None

    def apply(self, event: Event) -> Step[Event]:
        section, game = game_in(event, self.round, self.white, self.black, self.leg)
        _refuse_results(section, [game._replace(boards=())])  # A match may be put off half-way.
        when = self.to if isinstance(self.to, date) else parse_new_date(self.to)
        now = game._replace(delay=Delay.ADJOURNED if self.adjourned else Delay.POSTPONED, new_date=when)
        until = f" to {written_timetable([when])}" if when else ""
        sentence = f"{_title(section, game)} is {now.delay}{until}."
        return game_changed(event, section, game, now, sentence)


@dataclass(frozen=True)
class AddGame(_GameEdit):
    """Pair two players by hand. Without a board, `pair` gives the game one."""

    board: int | None = None

    def apply(self, event: Event) -> Step[Event]:
        section, white, black = two_players_in(event, self.white, self.black)
        board = whole("" if self.board is None else self.board, "a board number")
        game = Game(round_in(section, self.round), board, white.id, black.id)
        earlier = [each for each in section.games_in(game.round) if each.pair == game.pair]
        game = game._replace(leg=next_leg(section.rules, earlier, white.id, None))
        after = with_both_games(section.with_rows([*section.rows, game]))
        return changed(event, after, f"{_title(section, game)} is added.")


@dataclass(frozen=True)
class RemoveGame(_GameEdit):
    leg: int | None = None

    def apply(self, event: Event) -> Step[Event]:
        section, game = game_in(event, self.round, self.white, self.black, self.leg)
        gone = _with_its_twin(section, game)
        after = section.with_rows(row for row in section.rows if row not in gone)
        return changed(event, after, f"{_title(section, game)} is removed.")


@dataclass(frozen=True)
class SwapColours(_GameEdit):
    """Give White to the player who has Black, in a game without a result."""

    leg: int | None = None

    def apply(self, event: Event) -> Step[Event]:
        section, game = game_in(event, self.round, self.white, self.black, self.leg)
        turned = _with_its_twin(section, game)
        _refuse_results(section, turned)
        now = game.reversed()
        sentence = f"{_title(section, game)} is now {versus(section, now)}."
        games = (each.reversed() if each in turned else each for each in section.games)
        return changed(event, section.with_rows([*games, *section.byes]), sentence)


@dataclass(frozen=True)
class SwapPlayers:
    """Give each of two players the other's game or bye in a round."""

    round: int
    one: NameOrId
    other: NameOrId

    def apply(self, event: Event) -> Step[Event]:
        section, one, other = two_players_in(event, self.one, self.other)
        if not section.traits.round_by_round:
            raise ValueError(f"In {section.traits.kind} the draw decides who meets. Leave the edit out.")
        round, swap = round_in(section, self.round), {one.id: other.id, other.id: one.id}
        theirs = [row for row in section.rows_in(round) if swap.keys() & set(row.sides)]
        if not theirs or one is other:
            raise ValueError(f"There is nothing to swap. Name two players who are paired in round {round}.")
        _refuse_results(section, theirs)

        def swapped(row: GameRow) -> GameRow:
            row = handed(row, swap)
            for team in (one, other):
                if isinstance(row, Game) and team.id in row.sides:
                    row = with_own_line_up(section, row, team)
            return row

        after = section.with_rows(swapped(row) if row in theirs else row for row in section.rows)
        return changed(event, after, f"{called(one)} and {called(other)} change places in round {round}.")


@dataclass(frozen=True)
class AddExtraGame(_GameEdit):
    """Add a game in a `round` that is rated but not scored, or give the one that is there its `result`."""

    result: str = ""

    def apply(self, event: Event) -> Step[Event]:
        (section, white), (_, black) = player_in(event, self.white), player_in(event, self.black)
        check_extra_game(section, white, black)
        entered = parse_entered(str(self.result or ""), teams=False)
        game = Game(round_in(section, self.round), None, white.id, black.id, **entered._asdict())
        games = sorted([*_without(event, game), game], key=lambda each: each.round)
        sentence = f"{called(white)} v {called(black)} is an extra game in round {game.round}"
        result = f": {game.result.written}" if game.result else ""
        return Step(replace(event, extra_games=tuple(games)), (f"{sentence}{result}.",))


@dataclass(frozen=True)
class RemoveExtraGame(_GameEdit):
    def apply(self, event: Event) -> Step[Event]:
        (section, white), (_, black) = player_in(event, self.white), player_in(event, self.black)
        game = Game(round_in(section, self.round), None, white.id, black.id)
        title = f"{called(white)} v {called(black)} in round {game.round}"
        if (others := _without(event, game)) == event.extra_games:
            raise ValueError(f"{title} is not an extra game. Check the round and the colours.")
        return Step(replace(event, extra_games=others), (f"The extra game {title} is removed.",))


def _without(event: Event, game: Game) -> tuple[Game, ...]:
    return tuple(each for each in event.extra_games if (each.round, each.sides) != (game.round, game.sides))


def _with_its_twin(section: Section, game: Game) -> list[Game]:
    """The game, and where there are two a round the other too."""
    both = section.rules.games > 1
    return [
        each for each in section.games_in(game.round) if each is game or (both and each.pair == game.pair)
    ]


def _title(section: Section, game: Game) -> str:
    return f"{versus(section, game)} in round {game.round}"


def _refuse_results(section: Section, rows: Sequence[GameRow]) -> None:
    for row in rows:
        if isinstance(row, Game) and row.has_begun:
            raise ValueError(f"{_title(section, row)} has a result. Clear that first.")
