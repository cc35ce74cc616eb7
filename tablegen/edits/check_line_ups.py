"""Whether the boards of team matches agree with their totals, and whether each player can be on them."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfBoard
from tablegen.event import BoardGame, Event, Game
from tablegen.event.line_ups import (
    appearances,
    is_decided_by_boards,
    members_of,
    points_so_far,
    scored_by_boards,
)
from tablegen.event.match_dates import match_date
from tablegen.event.naming import called
from tablegen.scoring.results import written_result
from tablegen.text.figures import points
from tablegen.text.phrases import listed
from tablegen.text.typed_dates import day_of


def line_ups(changes: Sequence[SectionChange], event: Event) -> None:
    for change in changes:
        _totals(change)
        _altered_boards(change)
    if event.has_line_ups:
        _players(changes, event)


def _totals(change: SectionChange) -> None:
    """A match's total is what its boards give, or while some are open, what they still can."""
    section = change.after
    for at, match in enumerate(section.rows):
        if not isinstance(match, Game) or not match.boards or not match.result:
            continue
        so_far, open_boards = points_so_far(match.boards), sum(not each.result for each in match.boards)
        if not open_boards:
            agrees = match.score == so_far or (
                not match.score and match.result is scored_by_boards(match).result
            )
        else:
            to_come = [total - own for total, own in zip(match.score or so_far, so_far, strict=True)]
            agrees = min(to_come) >= 0 and sum(to_come) <= open_boards
        if not agrees:
            boards = "-".join(map(points, so_far)) + (f" with {open_boards} to come" if open_boards else "")
            given = written_result(section, match)
            problem = f"{change.title(match)} is given as {given}, but its boards make {boards}."
            change.notes.mistake(change.at(at, "result"), problem, "Clear the total, or correct the boards.")


def _altered_boards(change: SectionChange) -> None:
    """Tell of each board whose result has been altered, unless the change of the match's total tells it."""
    for at, was in change.was.items():
        match = change.after.rows[at]
        if not isinstance(match, Game) or not isinstance(was, Game) or was.white != match.white:
            continue
        if is_decided_by_boards(was) and was.score != match.score:
            continue
        now = {game.board: game.result for game in match.boards}
        for old in was.boards:
            if old.result and (new := now.get(old.board)) is not old.result:
                news = f"is now {new.written}" if new else "now has no result"
                change.notes.notice(
                    OfBoard(match, old.board, "result"),
                    f"Board {old.board} of {change.title(match)} was {old.result.written}, and {news}.",
                )


class _Appearance(NamedTuple):
    change: SectionChange
    match: Game
    game: BoardGame
    side: int
    is_new: bool
    day: date | None

    @property
    def subject(self) -> OfBoard:
        return OfBoard(self.match, self.game.board, ("home", "away")[self.side])

    @property
    def team(self) -> int:
        return self.match.sides[self.side]


def _players(changes: Sequence[SectionChange], event: Event) -> None:
    """Nobody is on two boards at once. Playing for two teams is allowed, and told when it happens."""
    names = {id: member.name for id, member in members_of(event.sections).items()}
    teams = {team.id: team for team in event.players}
    seats: dict[int, list[_Appearance]] = {}
    earlier = members_of([change.before for change in changes])
    for change in changes:
        known = {(match.sides[side], match.round, id) for match, _, side, id in appearances(change.before)}
        for match, game, side, id in appearances(change.after):
            if not match.pair <= teams.keys():
                continue  # A team has changed section, or is reported as missing.
            is_new = (match.sides[side], match.round, id) not in known
            seat = _Appearance(change, match, game, side, is_new, match_date(event, change.after, match))
            if id in names:
                seats.setdefault(id, []).append(seat)
            else:
                who = earlier[id].name if id in earlier else "a player"
                problem = f"Board {game.board} of {change.title(match)} has {who}, who is in no squad."
                change.notes.mistake(seat.subject, problem, "Put them back in a squad, or name another.")
    squads = {id: {each.id for each in team.members} for id, team in teams.items()}
    for id, own in seats.items():
        own.sort(key=lambda seat: (seat.is_new, id not in squads[seat.team]))  # The blame falls on the edit.
        sound = _one_at_a_time(names[id], own)
        sides = {seat.team for seat in own} | {team for team, squad in squads.items() if id in squad}
        if sound and len(sides) > 1 and own[-1].is_new:
            news = f"{names[id]} plays for {listed(called(teams[team]) for team in sorted(sides))}."
            own[-1].change.notes.notice(own[-1].subject, f"{news} Check that the league's rules allow it.")


def _one_at_a_time(name: str, seats: Sequence[_Appearance]) -> bool:
    """Whether the player is never wanted twice at once. Each time that they are is a mistake."""
    sound = True
    for at, seat in enumerate(seats):
        if other := next((other for other in seats[:at] if _at_once(seat, other)), None):
            where = f"board {other.game.board} of {other.change.title(other.match)}"
            remedy = "Name another player on one of the two."
            remedy += (
                "" if seat.match is other.match else " If a match was on another day, give its new date."
            )
            seat.change.notes.mistake(seat.subject, f"{name} is on {where} at the same time.", remedy)
            sound = False
    return sound


def _at_once(seat: _Appearance, other: _Appearance) -> bool:
    """Two matches are at once if their dates say so or, where they have none, if they share a round."""
    if seat.match is other.match:
        return True
    same_round = seat.match.round == other.match.round
    if not seat.day or not other.day:
        return same_round and not any(each.match.postponed or each.match.new_date for each in (seat, other))
    if isinstance(seat.day, datetime) and isinstance(other.day, datetime):
        return seat.day == other.day and seat.team != other.team
    return same_round and day_of(seat.day) == day_of(other.day)  # Several rounds may be played on one day.
