"""A player who changes section: what stays behind, and what is theirs again if they come back."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfPlayer
from tablegen.edits.player_lists import with_player, without_player
from tablegen.event import Player, Section, Team
from tablegen.event.progress import rounds_begun
from tablegen.event.substitutes import handed, shared_seats
from tablegen.text.names import name_key
from tablegen.text.remedies import command

_OF_A_SECTION = (
    "withdrawn_after",
    "substitute_for",
    "from_round",
    "reentry_of",
    "penalty",
    "bonus",
    "adjusted_in",
    "play_off",
    "lot",
    "drawn_as",
)


class SectionMove(NamedTuple):
    """A player who was `old` in one section, and is the newcomer `new` in another."""

    origin: SectionChange
    old: Player
    target: SectionChange
    new: Player


def moves(changes: Sequence[SectionChange]) -> list[SectionMove]:
    """The newcomers whose names have, in the same change, gone from another section or withdrawn there."""
    left = {
        name_key(old.name): (change, old)
        for change in changes
        for old in change.before.players
        if (now := change.after.by_id.get(old.id)) is None
        or (old.withdrawn_after is None and now.withdrawn_after is not None)
        if old.name and old.number
    }
    return [
        SectionMove(*was, change, new)
        for change in (changes if left else ())
        for new in change.after.players
        if new.id not in change.before.by_id
        if (was := left.get(name_key(new.name))) and was[0] is not change
    ]


def as_newcomer(player: Player) -> Player:
    """A player who changes section, without what belongs to their time in the old one."""
    return player._replace(number=0, **{field: Player._field_defaults[field] for field in _OF_A_SECTION})


def left_behind(section: Section, move: SectionMove, busy: Collection[int]) -> Section:
    """The section that a player has left. Before play a Swiss forgets them, and otherwise they withdraw."""
    begun = rounds_begun(section)
    if not (old := section.by_id.get(move.old.id)):
        left = begun if move.old.withdrawn_after is None else move.old.withdrawn_after
        old = move.old._replace(withdrawn_after=left, columns=move.new.columns)
        section = with_player(section, old)
    own = [game for game in section.games if old.id in game.sides]
    has_results = any(game.has_begun for game in own)
    news = f"{old.name} moves from {section.name} to {move.target.after.name}."
    if begun or has_results or old.id in (*busy, *shared_seats(section)):
        news += f" The games so far stay in {section.name}."
    elif section.traits.round_by_round:
        section = without_player(
            section.with_rows(row for row in section.rows if old.id not in row.sides), old
        )
        news += "".join(f" Board {board} is off." for board in {game.board for game in own if game.board})
        news += f" Print the sheets of {section.name} again."
    else:
        news += f" To draw {section.name} again without them, {command('pair --redo', lead='use')}."
    move.target.notes.notice(OfPlayer(move.new.id, "section"), news)
    return section


def come_back(section: Section, move: SectionMove) -> Section:
    """The section that a player has joined. One who had left it has their old entry again, with its games."""
    followed = {id for each in section.players for id in (each.substitute_for, each.reentry_of)}
    for old in section.players:
        has_left = old.number and old.withdrawn_after is not None and old.id not in followed
        is_namesake = old.member_id and old.member_id != move.new.member_id
        if has_left and name_key(old.name) == name_key(move.new.name) and not is_namesake:
            news = f"{old.name} is No. {old.number} again, and keeps any games played here."
            move.target.notes.notice(OfPlayer(move.new.id, "section"), news)
            own = {field: getattr(old, field) for field in ("id", "number", *_OF_A_SECTION)}
            back = move.new._replace(**own)._replace(withdrawn_after=None)
            back = Team.of(back, old.members) if old.members else back  # Its line-ups name those.
            rows = (handed(row, {move.new.id: old.id}) for row in section.rows)
            return without_player(with_player(section, back).with_rows(rows), move.new)
    return section
