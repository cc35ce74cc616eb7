"""Who is who after a change: a name typed over another, or a substitute taken off.

Details belong to a person, and a game that has been played stays with whoever played it.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from tablegen.director.swiss.followed_players import with_players_followed
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import Notes, OfPlayer, Subject
from tablegen.edits.player_lists import with_player, without_player
from tablegen.edits.section_moves import come_back, left_behind, moves
from tablegen.event import Bye, ByeKind, Player, Section
from tablegen.event.declared import with_values
from tablegen.event.naming import called
from tablegen.event.substitutes import handed
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.player_columns import COLUMNS
from tablegen.text.names import is_respelling, is_same_name, name_key
from tablegen.text.phrases import listed
from tablegen.text.remedies import where

_MOST_MOVES = 2  # More at once, in the middle of play, looks like a column that was sorted on its own.


def taken_off(change: SectionChange) -> list[Player]:
    """The substitutes who have gone from the list, while whoever they replaced is still on it."""
    needed = {each.substitute_for for each in change.after.players}
    return [
        old
        for old in change.before.players
        if old.substitute_for in change.after.by_id and old.id not in (*change.after.by_id, *needed)
    ]


def sorted_out(
    changes: Sequence[SectionChange], sections: Sequence[Section], busy: Collection[int], same_person: bool
) -> tuple[Section, ...]:
    """The changed `sections`, with everybody's own details and games.

    `busy` has the ids of those with an extra game. With `same_person`, the director has said that a
    new name is the same person's.
    """
    everybody = [player for change in changes for player in change.players.values()]
    ids = count(max(player.id for player in everybody) + 1 if everybody else 1)
    moved = moves(changes)
    if len(late := [each for each in moved if each.origin.after.last_result_round]) > _MOST_MOVES:
        problem = f"{len(late)} players change section in the middle of play."
        late[0].target.notes.doubt(OfPlayer(late[0].new.id, "section"), problem, "Put them back.")
    done = []
    for change, start in zip(changes, sections, strict=True):
        section = start
        leaving = [move for move in moved if move.origin is change]
        for move in leaving:
            section = left_behind(section, move, busy)
        for move in (move for move in moved if move.target is change):
            section = come_back(section, move)
        for old in taken_off(change):
            if old.id in busy:
                change.notes.mistake(
                    OfPlayer(None), f"{called(old)} is missing, but has an extra game.", "Put them back."
                )
            elif all(move.old is not old for move in leaving):
                section = _handed_back(change, section, old)
        for old in change.before.players:
            new = section.by_id.get(old.id)
            if new and old.number and old.name and new.name and old.name != new.name:
                section = _renamed(change, changes, section, old, ids, busy, same_person)
        done.append(with_players_followed(start, section))
    return tuple(done)


def _handed_back(change: SectionChange, section: Section, gone: Player) -> Section:
    """The section without a substitute, whose games return to the player replaced."""
    back = section.by_id[gone.substitute_for or 0]
    if gone.number:  # Until then, a withdrawal is the player's own.
        back = back._replace(withdrawn_after=gone.withdrawn_after)
    news = f"{called(gone)} is no longer on the list, so the games go back to {called(back)}."
    if _has_played(section, gone):
        change.notes.doubt(OfPlayer(None), f"{news} Some have been played.", "Put the substitute back.")
    else:
        change.notes.notice(OfPlayer(None), news)
    unplayed = Bye(0, gone.id, ByeKind.ZERO)
    rows = (
        handed(row, {gone.id: back.id})
        for row in section.rows
        if not (section.traits.round_by_round and row == unplayed._replace(round=row.round))
    )
    return without_player(with_player(section, back).with_rows(rows), gone)


def _renamed(
    change: SectionChange,
    changes: Sequence[SectionChange],
    section: Section,
    old: Player,
    ids: Iterator[int],
    busy: Collection[int],
    same_person: bool,
) -> Section:
    """The section after a name was typed over that of `old`."""
    from tablegen.director.substitutes import first_open_round

    new, subject = section.by_id[old.id], OfPlayer(old.id, "name")
    # A name that was on the list before, and has left its own number.
    known = next(
        (
            was
            for each in changes
            for was in each.before.players
            if name_key(was.name) == name_key(new.name) and was is not old and not was.substitute_for
            if name_key(each.players[was.id].name) != name_key(was.name) or was.id not in each.after.by_id
        ),
        None,
    )
    has_played = old.id in busy or _has_played(section, old)
    if not known and _is_one_entrant(change, old, new, has_played, same_person):
        return section
    own, left_out = own_details(section, old, new, known)
    own = own if known else own._replace(reentry_of=None)
    cleared = not_passed(old, new, left_out)
    if known or not has_played:
        if cleared and not known:
            change.notes.notice(subject, f"{cleared.strip()} Type {new.name}'s own.")
        return with_player(section, own)
    first = first_open_round(section, old)
    if first > last_round_to_play(section) or old.id in {each.substitute_for for each in section.players}:
        problem = f"{new.name} would get the games that {old.name} has played."
        cleared = f" The ID {old.member_id} would not pass." * (own.member_id != new.member_id)
        change.notes.doubt(subject, problem + cleared, "Put the name back, unless it is the same person.")
        return with_player(section, new._replace(member_id=own.member_id, second_id=own.second_id))
    remedy = where(
        f'If {new.name} began earlier, change "From round". If they are one person, delete the new row'
        " and type the name over the old one again.",
        "For another round, use “Substitute”.",
    )
    change.notes.notice(
        subject,
        f"The games played stay with {old.name}, and {new.name} is a substitute from round {first}.{cleared}"
        f" {remedy}",
    )
    # Whether the seat was given up before is the old holder's, and a withdrawal typed now is the new one's.
    left = new.withdrawn_after if (new.withdrawn_after or 0) >= first else None
    substitute = own._replace(
        id=next(ids), number=0, substitute_for=old.id, from_round=first, withdrawn_after=left
    )
    return with_player(with_player(section, old._replace(number=new.number)), substitute)


def _is_one_entrant(
    change: SectionChange, old: Player, new: Player, has_played: bool, same_person: bool
) -> bool:
    """As `is_one_person`, for a player or a team that has a pairing number."""
    subject = OfPlayer(old.id, "name")
    # Taking off the substitute that such a name made, and typing it again, says the same in a workbook.
    undone = (each for each in taken_off(change) if each.substitute_for == old.id)
    same_person = same_person or any(is_same_name(each.name, new.name) for each in undone)
    if change.after.traits.teams and has_played and not (same_person or is_same_name(old.name, new.name)):
        problem = f"{new.name} would be {old.name} under a new name, with its matches and its players."
        change.notes.doubt(subject, problem, "For another team, put the name back and enter a substitute.")
        return True
    return is_one_person(change.notes, subject, old, new, has_played, same_person, "enter a substitute")


def may_be_one_person(old: Player, new: Player) -> bool:
    """Whether `new` may be `old` with the name corrected. A similar name with another ID is not."""
    has_other_id = old.member_id and old.member_id != new.member_id
    return is_same_name(old.name, new.name) or (is_respelling(old.name, new.name) and not has_other_id)


def is_one_person(
    notes: Notes, subject: Subject, old: Player, new: Player, has_played: bool, same_person: bool, to_add: str
) -> bool:
    """Whether `new` keeps all that was `old`'s. Where that is a guess and matters, the director is asked.

    `to_add` says how somebody else is brought in.
    """
    if is_same_name(old.name, new.name):
        return True
    if same_person:
        notes.notice(
            subject, f"{new.name} is the same person as {old.name}, with the same details and games."
        )
        return True
    if not may_be_one_person(old, new):
        return False
    if at_stake := [f"ID {id}" for _, id in old.ids] + ["games"] * has_played:
        problem = f"{new.name} would be the same person as {old.name}, with the {listed(at_stake)}."
        how = "change or clear the ID too" if old.member_id else f"put the name back and {to_add}"
        notes.doubt(subject, problem, f"For somebody else, {how}.")
    return True


def not_passed(old: Player, new: Player, left_out: Sequence[str]) -> str:
    """The sentence, after a space, that tells what `own_details` has left out, if anything."""
    return f" {old.name}'s {listed(left_out)} did not pass to {new.name}." if left_out else ""


def last_round_to_play(section: Section) -> float:
    """The last round in which a substitute could start."""
    if section.traits.eliminates:
        from tablegen.pairing.bracket import stages_of

        return stages_of(section)
    return section.round_count if section.traits.scheduled or section.rules.rounds else float("inf")


def own_details(section: Section, old: Player, new: Player, known: Player | None) -> tuple[Player, list[str]]:
    """`new` without what was left standing from `old`, and what that was.

    Somebody who is `known` from another number brings their own details instead.
    """
    old, new = old.as_entered, new.as_entered
    source = known.as_entered if known else Player(0)
    personal = (
        each for each in COLUMNS if each.personal and not (each.team_heading and section.traits.two_teams)
    )
    standing = [each for each in personal if each.text(new) == each.text(old)]
    fields = {each.field: each.value_in(source) for each in standing}
    typed = [pair for pair in new.columns if pair not in old.columns]
    own = with_values(new, fields)._replace(columns=tuple((dict(source.columns) | dict(typed)).items()))
    left_out = [f"{each.heading} ({each.text(old)})" for each in standing if each.is_filled(old)]
    left_out += [heading for heading, text in new.columns if (heading, text) not in typed]
    return with_rating_used(own, method_of(section.rules)), left_out


def _has_played(section: Section, player: Player) -> bool:
    return any(player.id in game.sides and (game.played or game.has_played_boards) for game in section.games)
