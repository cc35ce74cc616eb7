"""Edits by which one player takes over from another, or goes to another section."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tablegen.director.step import Step
from tablegen.director.substitutes import is_under_way
from tablegen.edits.look_up import NameOrId, changed, player_in, round_in, section_named
from tablegen.edits.player_edits import Withdraw, newcomer, with_entry
from tablegen.edits.section_moves import as_newcomer
from tablegen.event import Event, Section
from tablegen.event.naming import called
from tablegen.event.progress import rounds_begun
from tablegen.event.substitutes import handed, shared_seats
from tablegen.pairing.numbering import method_of, with_rating_used


@dataclass(frozen=True)
class Substitute:
    """Enter `name` to take over from a `player`: `from_round`, or else from the first that is still open."""

    player: NameOrId
    name: str
    from_round: int | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    columns: Mapping[str, object] = field(default_factory=dict)

    def apply(self, event: Event) -> Step[Event]:
        section, old = player_in(event, self.player)
        details = {**self.details, "from_round": self.from_round}
        new = newcomer(event, section, self.name, details, self.columns)._replace(substitute_for=old.id)
        return with_entry(event, section, new, f"{new.name} is entered as the substitute for {called(old)}.")


@dataclass(frozen=True)
class HandOverGame:
    """Give a `substitute` the game that whoever they replaced left unplayed in an earlier `round`."""

    round: int
    substitute: NameOrId

    def apply(self, event: Event) -> Step[Event]:
        section, new = player_in(event, self.substitute)
        round = round_in(section, self.round)
        to = {each.id: new.id for each in shared_seats(section).get(new.id, ()) if each is not new}
        games = [game for game in section.games_in(round) if game.pending and to.keys() & game.sides]
        if not new.substitute_for or not games:
            raise ValueError(f"{called(new)} replaces nobody who has a game to play in round {round}.")
        if any(is_under_way(section, game) for game in games):
            raise ValueError(f"The match of round {round} has begun, so whoever began it has to finish it.")
        after = section.with_rows(handed(row, to) if row in games else row for row in section.rows)
        return changed(event, after, f"{called(new)} plays in round {round}.")


@dataclass(frozen=True)
class MoveSection:
    """Move a player, who is a late entry in the new `section`. Games already played stay in the old one."""

    player: NameOrId
    section: str

    def apply(self, event: Event) -> Step[Event]:
        origin, old = player_in(event, self.player)
        target = section_named(event, self.section)
        if target is origin:
            raise ValueError(f"{called(old)} is in that section already. Name another.")
        if not old.name:
            raise ValueError(f"{called(old)} has no name yet. Give one first.")
        new = as_newcomer(old)._replace(id=event.next_player_id, section=target.name)
        new = with_rating_used(new, method_of(target.rules))
        return with_entry(
            _left(event, origin, old.id), target, new, f"{old.name} is entered in {target.name}."
        )


def _left(event: Event, section: Section, player: int) -> Event:
    old = section.by_id[player]
    if not old.number:
        others = tuple(each for each in section.players if each is not old)
        return event.with_section(replace(section, players=others))
    return (
        event
        if old.withdrawn_after is not None
        else Withdraw(player, rounds_begun(section)).apply(event).after
    )
