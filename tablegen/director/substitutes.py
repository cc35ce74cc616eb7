"""Letting a substitute take over, and pairing a section in which one has."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from tablegen import limits
from tablegen.director.sections import with_newcomers
from tablegen.director.step import Step
from tablegen.director.swiss.followed_players import with_players_followed
from tablegen.event import Bye, ByeKind, Game, GameRow, Outcome, Player, Section
from tablegen.event.absence import has_left
from tablegen.event.line_ups import usual_boards
from tablegen.event.naming import called, games_named
from tablegen.event.pairings import follow_games
from tablegen.event.progress import rounds_begun
from tablegen.event.substitutes import as_seated, by_seat, handed, holder, in_seats, shared_seats
from tablegen.text.remedies import where


def first_open_round(section: Section, player: Player) -> int:
    """Where a substitute starts if nobody says: after the last round begun that the player has finished."""
    begun = rounds_begun(section)
    own = [row for row in section.rows if player.id in row.sides]
    finished = (row.round for row in own if row.outcomes and row.round <= begun)
    started = (row.round for row in own if _has_played_boards(row) and row.round <= begun + 1)
    return max(*finished, *started, player.withdrawn_after or 0, (player.from_round or 1) - 1) + 1


def _has_played_boards(row: GameRow) -> bool:
    return isinstance(row, Game) and row.has_played_boards


def taken_over(section: Section) -> Step[Section]:
    """Give each substitute a number, a first round and the games from then on. Twice does no harm."""
    notices: tuple[str, ...] = ()
    for old_id, new_id in _successions(section):
        old, new = section.by_id[old_id], section.by_id[new_id]
        first = new.from_round or first_open_round(section, old)
        section = section.with_rows(_handed_over(section, old, new, first))
        if not _is_settled(old, new):
            section, of_others = _seated(section, old._replace(withdrawn_after=first - 1), new, first)
            notices += of_others
    return Step(section, notices)


def _successions(section: Section) -> Iterator[tuple[int, int]]:
    """The id of each player who has a substitute, with the substitute's."""
    for seat in dict.fromkeys(tuple(each.id for each in own) for own in shared_seats(section).values()):
        yield from pairwise(seat)


def _is_settled(old: Player, new: Player) -> bool:
    """Whether the substitute has taken over already."""
    return bool(new.number) and old.withdrawn_after == (new.from_round or 0) - 1


def _news(before: Section, after: Section) -> Iterator[str]:
    """What to say of the substitutes, by the numbers that hold once all is paired."""
    for old_id, new_id in _successions(after):
        old, new, was = after.by_id[old_id], after.by_id[new_id], before.by_id[new_id]
        if not _is_settled(before.by_id[old_id], was):
            when = f"from round {new.from_round}, as No. {new.number}"
            yield f"{called(new)} takes over from {called(old)} {when}."
            yield from _left_open(after, old, new)
            if old.members and not new.members:
                place = where("on Squads", "under “Squad”")
                yield f"{called(new)} has no squad yet. Add its players {place}."
        elif new.number != was.number and not after.traits.round_by_round:
            yield f"{called(new)} is now No. {new.number}."


def _left_open(section: Section, old: Player, new: Player) -> Iterator[str]:
    """What to say of the games that `old` has not finished."""
    if not (games := [game for game in section.games if old.id in game.sides and game.pending]):
        return
    news = f"Still for {called(old)} to play: {games_named(section, games)}."
    if not all(is_under_way(section, game) for game in games):
        remedy = where(
            f"type {new.number} in place of {old.number} on Games",
            f"choose {called(new)}, and “Take over a game”",
        )
        news += f" If {called(new)} plays instead, {remedy}."
    yield news


def is_under_way(section: Section, game: Game) -> bool:
    """Whether an open game is of a match that its two sides have begun, and so have to finish."""
    others = section.games_in(game.round)
    return game.has_played_boards or any(each.result and each.pair == game.pair for each in others)


def _handed_over(section: Section, old: Player, new: Player, first: int) -> Iterator[GameRow]:
    """The rows, with the seat's from round `first` given to `new`, except matches that `old` began ahead."""
    begun, settled = rounds_begun(section), _is_settled(old, new)
    was_first = (old.withdrawn_after or 0) + 1 if new.number else first

    def stays(game: Game) -> bool:
        if game.result:
            return settled or (game.played and game.round > begun)
        return game.has_played_boards and (settled or game.round > begun + 1)

    own = (game for game in section.games if old.id in game.sides)
    kept = {(game.round, game.pair) for game in own if stays(game)}
    for row in section.rows:
        goes = old.id in row.sides and row.round >= first
        returns = new.id in row.sides and was_first <= row.round < first
        if isinstance(row, Bye) and section.traits.round_by_round and row.kind is not ByeKind.PAIRING:
            # Such a bye is a player's own, and does not come with the seat.
            if settled or not goes:
                yield row
        elif returns:
            yield handed(row, {new.id: old.id})
        elif not goes or (isinstance(row, Game) and (stays(row) or (row.round, row.pair) in kept)):
            yield row
        elif isinstance(row, Bye):
            yield handed(row, {old.id: new.id})
        elif not row.result:
            yield with_own_line_up(section, handed(row, {old.id: new.id}), new)
        else:
            lost = row.outcomes[row.sides.index(old.id)] is Outcome.FORFEIT_LOSS
            reopened = row._replace(result=None, score=None) if lost and has_left(old, row.round) else row
            yield handed(reopened, {old.id: new.id})


def with_own_line_up(section: Section, match: Game, team: Player) -> Game:
    """A match that has not begun, in which the squad of a `team` that is new to it replaces the line-up."""
    if not match.boards or match.has_played_boards:
        return match
    side, usual = match.sides.index(team.id), usual_boards(section, match)
    boards = tuple(
        own._replace(result=None if own.is_defaulted(side) else own.result)._replace(
            home=own.home if side else fresh.home, away=fresh.away if side else own.away
        )
        for own, fresh in zip(match.boards, usual, strict=False)
    )
    return match._replace(boards=() if boards == usual else boards)


def _seated(section: Section, old: Player, new: Player, first: int) -> Step[Section]:
    """The section with the substitute's first round and team, and a number as for a late entry."""
    new = new._replace(from_round=first, club=old.club if section.traits.two_teams else new.club)
    players = [{old.id: old, new.id: new}.get(each.id, each) for each in section.players]
    if new.number:
        return Step(replace(section, players=tuple(players)))
    waiting = [each for each in players if not each.number and each is not new]
    after, notices = with_newcomers(
        replace(section, players=(*(each for each in players if each.number), new))
    )
    return Step(with_players_followed(section, replace(after, players=(*after.players, *waiting))), notices)


def paired(section: Section, pair: Callable[[Section], Step[Section]]) -> Step[Section]:
    """Let the substitutes take over, and `pair`. Where a table or a draw decides, that is done by seat."""
    if not shared_seats(section):
        return pair(section)
    before, of_others = taken_over(section)
    if before.traits.round_by_round:
        after, notices = pair(before)
    else:
        seated, notices = pair(by_seat(before))
        after = by_person(seated, before)
    return Step(after, (*_news(section, after), *of_others, *notices))


def seated_now(section: Section) -> Section:
    """The section by seat, with the name and number of each seat's latest holder."""
    return as_seated(taken_over(section).after, limits.ROUNDS)


def by_person(paired: Section, before: Section) -> Section:
    """The section that was `paired` by seat, with the people of `before` back in their seats."""
    seats, begun = shared_seats(before), rounds_begun(before)
    firsts = [
        before.by_id[each.id]._replace(number=each.number) if each.id in seats else each
        for each in paired.players
    ]
    staying = (
        each for each in before.players if each.substitute_for and seats[each.id][0].id in paired.by_id
    )
    substitutes = (each._replace(number=at) for at, each in enumerate(staying, firsts[-1].number + 1))
    seated = in_seats(before.games, seats)
    origin = follow_games(seated, paired.games)
    # A further game of a match is for the two who have its others.
    matches = {(game.round, game.pair): was for game, was in zip(seated, before.games, strict=True)}

    def persons(row: GameRow, was: Game | None) -> GameRow:
        if was and (was.round == row.round or was.result):
            return handed(row, {seats[side][0].id: side for side in was.sides if side in seats})
        # A game to be made up falls to whoever has the seat now.
        made_up = isinstance(row, Game) and paired.traits.scheduled
        round = max(row.round, begun + 1) if made_up else row.round
        return handed(row, {side: holder(seats, side, round) for side in row.sides})

    games = (
        persons(game, before.games[origin[at]] if at in origin else matches.get((game.round, game.pair)))
        for at, game in enumerate(paired.games)
    )
    byes = (persons(bye, None) for bye in paired.byes)
    return replace(paired, players=(*firsts, *substitutes)).with_rows([*games, *byes])
