"""Edits to the list of players: entries, details, withdrawals and requests for byes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tablegen.director.step import Step
from tablegen.edits.look_up import NameOrId, as_typed, changed, last_round, player_in, round_in, section_named
from tablegen.edits.typed_entries import parse_name
from tablegen.event import Event, Player, Section
from tablegen.event.declared import with_values
from tablegen.event.naming import called
from tablegen.event.requested_byes import KINDS, requested
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.player_columns import COLUMNS
from tablegen.text.phrases import listed
from tablegen.text.typed_values import text_of

_BY_FIELD = {column.field: column for column in COLUMNS if not column.names_player}


@dataclass(frozen=True)
class Enter:
    """Add a player, who gets a number from `pair`. `details` and `columns` are as in `ChangePlayer`."""

    name: str
    details: Mapping[str, object] = field(default_factory=dict)
    columns: Mapping[str, object] = field(default_factory=dict)
    section: str = ""

    def apply(self, event: Event) -> Step[Event]:
        section = section_named(event, self.section)
        player = newcomer(event, section, self.name, self.details, self.columns)
        return with_entry(event, section, player, f"{player.name} is entered.")


@dataclass(frozen=True)
class ChangePlayer:
    """Set `details` by field, as in {"rating": 1650}, and further `columns` by heading. "" clears one."""

    player: NameOrId
    details: Mapping[str, object] = field(default_factory=dict)
    columns: Mapping[str, object] = field(default_factory=dict)

    def apply(self, event: Event) -> Step[Event]:
        section, player = player_in(event, self.player)
        now = with_details(section, player, self.details, self.columns)
        headings = [_BY_FIELD[key].heading if key in _BY_FIELD else "Name" for key in self.details]
        sentence = f"{called(player)}: changed {listed([*headings, *self.columns]) or 'nothing'}."
        return _with_player(event, section, now, sentence)


@dataclass(frozen=True)
class Withdraw:
    """Take a player out `after` a round, or with 0 before the first."""

    player: NameOrId
    after: int

    def apply(self, event: Event) -> Step[Event]:
        section, player = player_in(event, self.player)
        after = round_in(section, self.after, 0)
        sentence = f"{called(player)} withdraws " + (f"after round {after}." if after else "before round 1.")
        return _with_player(event, section, player._replace(withdrawn_after=after), sentence)


@dataclass(frozen=True)
class Reinstate:
    """Take back a withdrawal."""

    player: NameOrId

    def apply(self, event: Event) -> Step[Event]:
        section, player = player_in(event, self.player)
        now = player._replace(withdrawn_after=None)
        return _with_player(event, section, now, f"{called(player)} is in the event again.")


@dataclass(frozen=True)
class RequestBye:
    """Ask for a bye of the `kind` half, zero or full. It can also be granted for a round that was missed."""

    player: NameOrId
    round: int
    kind: str = "half"

    def apply(self, event: Event) -> Step[Event]:
        section, player = player_in(event, self.player)
        round = round_in(section, self.round)
        if self.kind not in KINDS:
            raise ValueError(f'"{self.kind}" is not a kind of bye. Use half, zero or full.')
        now = player._replace(byes=requested(player.requests | {round: KINDS[self.kind]}))
        return _with_player(event, section, now, f"{called(player)} asks for a bye in round {round}.")


@dataclass(frozen=True)
class GiveUpBye:
    """Take back a request. A bye in a round that has results keeps its points."""

    player: NameOrId
    round: int

    def apply(self, event: Event) -> Step[Event]:
        section, player = player_in(event, self.player)
        round = round_in(section, self.round)
        if round not in player.byes:
            raise ValueError(f"{called(player)} has not asked for a bye in round {round}.")
        now = player._replace(
            byes=requested({at: kind for at, kind in player.requests.items() if at != round})
        )
        return _with_player(event, section, now, f"{called(player)} no longer asks for round {round} off.")


@dataclass(frozen=True)
class ReEnter:
    """Withdraw a `player` of a Swiss and enter them afresh. `byes` is as under Byes on the Players sheet."""

    player: NameOrId
    byes: object = ""

    def apply(self, event: Event) -> Step[Event]:
        section, old = player_in(event, self.player)
        new = newcomer(event, section, called(old), {"byes": self.byes}, {})._replace(reentry_of=old.id)
        return with_entry(event, section, new, f"{called(old)} re-enters.")


def _with_player(event: Event, section: Section, player: Player, sentence: str) -> Step[Event]:
    players = tuple(player if each.id == player.id else each for each in section.players)
    return changed(event, replace(section, players=players), sentence)


def with_entry(event: Event, section: Section, player: Player, sentence: str) -> Step[Event]:
    """The outcome of adding a player at the end of a section's list."""
    return changed(event, replace(section, players=(*section.players, player)), sentence)


def newcomer(
    event: Event, section: Section, name: str, details: Mapping[str, object], columns: Mapping[str, object]
) -> Player:
    """A player with the next id, and as yet without a pairing number."""
    blank = Player(event.next_player_id, section=section.name)
    return with_details(section, blank, {**details, "name": name}, columns)


def with_details(
    section: Section, player: Player, details: Mapping[str, object], columns: Mapping[str, object]
) -> Player:
    """The player with these values, which are read as the cells of the Players sheet are."""
    last = last_round(section.rules, len(section.rounds))
    fields: dict[str, Any] = {}
    for key, value in details.items():
        text = as_typed(value)
        if key == "name":
            if not text:
                raise ValueError("The name is missing. Type it.")
            fields[key] = parse_name(text)
        elif key in _BY_FIELD:
            fields[key] = _BY_FIELD[key].read(text, last) if text else _BY_FIELD[key].default
        else:
            raise ValueError(f'"{key}" is not a detail of a player. Use name, {", ".join(_BY_FIELD)}.')
    headings = {heading.casefold(): heading for each in section.players for heading, _ in each.columns}
    own = dict(player.columns)
    for heading, value in columns.items():
        own[headings.get(text_of(heading).casefold(), text_of(heading))] = as_typed(value)
    further = tuple(pair for pair in own.items() if all(pair))
    now = with_values(player.as_entered, fields | {"columns": further})
    if now.club == player.club and player.club_is_school:
        now = now.with_school_as_club()
    return with_rating_used(now, method_of(section.rules))
