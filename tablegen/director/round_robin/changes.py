"""What differs between a round robin before and after `pair`, for its notices and for the wall."""

from typing import NamedTuple

from tablegen.event import Game, Player, Section
from tablegen.event.pairings import follow_games
from tablegen.event.progress import rounds_begun


class ScheduleChanges(NamedTuple):
    """What `pair` changed in a section.

    Players and games are shown as they now are. `cancelled` and `dropped` are shown as they were, and
    `renumbered` and `moved` as (before, after).
    """

    begun: int  # The last round that was under way or over.
    joined: list[Player]
    renumbered: list[tuple[Player, Player]]
    added: list[Game]  # Every game that was not there before and is to be played.
    moved: list[tuple[Game, Game]]  # To another round.
    reversed: list[Game]
    reseated: list[Game]  # Only the board is another.
    forfeited: list[Game]
    cancelled: list[Game]
    dropped: list[Player]  # Never came. The event then starts afresh, and nothing else is compared.
    kept: int = 0  # The last round whose games stand: `begun`, or a posted round 1 that newcomers join.

    @property
    def make_ups(self) -> list[Game]:
        return [game for game in self.added if game.round <= self.begun]

    @property
    def beside_posted(self) -> list[Game]:
        """The games added to a round that is posted and has no result yet."""
        return [game for game in self.added if self.begun < game.round <= self.kept]

    @property
    def redrawn(self) -> bool:
        """Whether another table has taken the place of all the rounds to come."""
        return bool(self.dropped or (self.joined and self.moved and (self.renumbered or not self.kept)))


def newcomers_of(section: Section) -> list[Player]:
    """The players who still have to be fitted into the schedule.

    Those without a number, and before them any whom the director gave the next numbers by hand.
    """
    listed = {side for row in section.rows for side in row.sides}
    newcomers: list[Player] = []
    for player in reversed(section.players):
        if player.id in listed or (player.number and (player.withdrawn_after is not None or not listed)):
            break
        newcomers.append(player)
    return newcomers[::-1]


def compare(before: Section, after: Section) -> ScheduleChanges:
    """What `pair` changed between these two states of a section."""
    if dropped := [player for player in before.players if player.id not in after.by_id]:
        return ScheduleChanges(0, [], [], [], [], [], [], [], [], dropped)
    new = {player.id for player in newcomers_of(before)}
    joined = [player for player in after.players if player.id in new or player.id not in before.by_id]
    stayed = [(old, after.by_id[old.id]) for old in before.players if old.id not in new]
    renumbered = [(old, player) for old, player in stayed if old.number != player.number]
    changes = ScheduleChanges(rounds_begun(before), joined, renumbered, [], [], [], [], [], [], [])
    for old, game in _matched(before, after):
        if game is None:
            changes.cancelled.extend(filter(None, [old]))
        elif game.result:
            changes.forfeited.extend([] if old and old.result else [game])
        elif old is None:
            changes.added.append(game)
        elif old.round != game.round:
            changes.moved.append((old, game))
        elif old.white != game.white:
            changes.reversed.append(game)
        else:
            changes.reseated.append(game)
    altered = [*(old for old, _ in changes.moved), *changes.reversed, *changes.reseated]
    posted = bool(joined and before.games) and all(game.round > 1 for game in altered)
    return changes._replace(kept=changes.begun or int(posted))


def _matched(before: Section, after: Section) -> list[tuple[Game | None, Game | None]]:
    """Each game that differs, with what it was. Of two meetings, one in the same round is the same."""
    same = set(before.games).intersection(after.games)
    earlier, later = ([game for game in each.games if game not in same] for each in (before, after))
    origin = follow_games(earlier, later)
    kept = set(origin.values())
    return [
        *((earlier[origin[at]] if at in origin else None, game) for at, game in enumerate(later)),
        *((old, None) for at, old in enumerate(earlier) if at not in kept),
    ]
