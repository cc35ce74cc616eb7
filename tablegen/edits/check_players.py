"""Whether each player is still on the list, and still has the results that are theirs."""

from collections.abc import Sequence

from tablegen import limits
from tablegen.edits import people, section_moves
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import Cause, OfPlayer
from tablegen.errors import TablegenError
from tablegen.event import Player, Section
from tablegen.text.names import folded

_MOST_NAMED = 4


def missing_players(changes: Sequence[SectionChange]) -> None:
    """A player who has games stays on the list, unless they change section or were a substitute."""
    moved = {move.old.id for move in section_moves.moves(changes)}
    for change in changes:
        excused = moved | {old.id for old in people.taken_off(change)}
        for old in change.before.players:
            if not old.number or old.id in change.after.by_id or old.id in excused:
                continue
            who = _numbered(change, old) + (f", {old.name}," if old.name else "")
            if not any(old.id in row.sides for row in change.before.rows):
                change.notes.notice(OfPlayer(None), f"{who} is no longer on the list.")
                continue
            for new in change.after.players:
                if not new.number and folded(new.name) == folded(old.name):
                    problem = f"{old.name} is {_numbered(change, old)} in the games."
                    change.notes.mistake(OfPlayer(new.id, "number"), problem, "Put that back.")
                    break
            else:
                problem = f"{who} is missing, but has games."
                change.notes.mistake(OfPlayer(None), problem, "Withdraw them instead.", Cause.PLAYER_MISSING)


def changed_names(changes: Sequence[SectionChange], sections: Sequence[Section]) -> None:
    """Once there are results, a name does not move to another number. `sections` have the final names."""
    renamed = [
        (change, old, new)
        for change in changes
        for old in change.before.players
        if old.name and old.number and (new := change.after.by_id.get(old.id))
        if new.name != old.name and folded(new.name) != folded(old.name)
    ]
    if renamed and _doubt_moves(changes, {folded(old.name): (change, old) for change, old, _ in renamed}):
        return
    standing = {player.id: player.name for section in sections for player in section.players}
    for change, old, new in (each for each in renamed if standing.get(each[2].id) == each[2].name):
        news = f"{_numbered(change, old)} was {old.name} and is now {new.name or 'without a name'}."
        change.notes.notice(OfPlayer(new.id, "name"), news)
    for change in (each for each in changes if not all(player.number for player in each.after.players)):
        first: dict[str, int] = {}
        for player in change.after.players:
            other = first.setdefault(folded(player.name), player.id)
            if other != player.id and player.id in standing and not (player.number or player.reentry_of):
                where = change.notes.where(OfPlayer(other)) or "the list"
                news = f"{player.name} is also in {where}. They count as two players."
                change.notes.notice(OfPlayer(player.id, "name"), news)


def _doubt_moves(changes: Sequence[SectionChange], left: dict[str, tuple[SectionChange, Player]]) -> bool:
    """Doubt the names that have `left` one number and turned up at another. Returns whether any has."""
    under_way = {each for each in changes if each.before.last_result_round or each.after.last_result_round}
    moves = []
    for change in changes:
        for player in change.after.players:
            name, was = folded(player.name), change.before.by_id.get(player.id)
            if (
                name in left
                and not (was and folded(was.name) == name)
                and under_way & {change, left[name][0]}
            ):
                now = _numbered(change, player) if player.number else "a late entry"
                moves.append((change, player, f"{player.name} was {_numbered(*left[name])} and is now {now}"))
    if moves:
        moves.sort(key=lambda move: left[folded(move[1].name)][1].number)
        more = [f"and {len(moves) - _MOST_NAMED} more"] if moves[_MOST_NAMED:] else []
        listed = "; ".join([move for _, _, move in moves[:_MOST_NAMED]] + more)
        change, player, _ = moves[0]
        problem = f"{listed}. Results go with the number, so they would go to the wrong players."
        change.notes.doubt(OfPlayer(player.id, "name"), problem, "Put the names and numbers back together.")
    return bool(moves)


def in_two_teams(change: SectionChange, section: Section) -> Section:
    """`section` with one spelling for each side of a Scheveningen match. A third team is a mistake."""
    was = change.before.by_id if section.traits.two_teams else {}
    retyped = [each for each in change.after.players if each.id in was and each.club != was[each.id].club]
    if not retyped:
        return section
    from tablegen.director import scheveningen

    try:
        return scheveningen.spelt_alike(section, scheveningen.two_teams(section.without_newcomers()))
    except TablegenError as error:
        for mistake in error.mistakes:
            change.notes.mistake(OfPlayer(retyped[0].id, "club"), mistake.message, "")
        return section


def size(changes: Sequence[SectionChange]) -> None:
    """The event is within the limit, and every section has two players."""
    if (total := sum(len(change.after.players) for change in changes)) > limits.ENTRIES:
        problem = f"{total:,} players are too many: the limit is {limits.ENTRIES:,} in an event."
        changes[0].notes.mistake(OfPlayer(None), problem, "")
    for change in changes:
        if len(change.after.players) < 2:
            change.notes.mistake(OfPlayer(None), "A section needs at least 2 players.", "Add them.")


def _numbered(change: SectionChange, player: Player) -> str:
    return f"No {player.number}" + (f" of {change.after.name}" if change.after.name else "")
