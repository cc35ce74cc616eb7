"""Re-entries: whether one fits, and what follows from it (US Chess 28S)."""

from dataclasses import replace

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfPlayer
from tablegen.event import ByeKind, Player, Section
from tablegen.event.declared import with_values
from tablegen.event.naming import called
from tablegen.event.progress import rounds_begun
from tablegen.event.requested_byes import requested
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.player_columns import OF_MEMBERS
from tablegen.scoring.records import records, total
from tablegen.scoring.scales import points_of
from tablegen.text.figures import in_points
from tablegen.text.names import is_respelling
from tablegen.text.phrases import rounds_named

_INHERITED = [each for each in OF_MEMBERS if each.field != "bonus"]


def reentries(change: SectionChange) -> None:
    """A re-entry is a new row for somebody who has played in this Swiss, and whose old entry stays out."""
    section, notes = change.after, change.notes
    links = [player.reentry_of for player in section.players if player.reentry_of]
    for player in section.players:
        was, subject = change.before.by_id.get(player.id), OfPlayer(player.id, "reentry_of")
        if was and was.number and was.reentry_of != player.reentry_of:
            problem = f"{called(player)} has a place in the pairings already."
            notes.mistake(subject, problem, 'Put "Re-entry of" back as it was. A re-entry is a new row.')
        elif not (old := section.by_id.get(player.reentry_of or 0)):
            continue
        elif problem := _misfit(section, old, player, links.count(old.id)):
            notes.mistake(subject, problem, 'Correct or clear "Re-entry of".')
        elif (was or player.number) and old.withdrawn_after is None:
            problem = f"{called(old)} has re-entered, so this entry stays withdrawn."
            notes.mistake(OfPlayer(old.id, "withdrawn"), problem, 'Put "Withdrawn after" back.')


def _misfit(section: Section, old: Player, new: Player, followers: int) -> str:
    if not section.traits.pairs_by_score or section.traits.teams:
        return "Only a player in a Swiss can re-enter."
    if old is new or not old.number or not rounds_begun(section):
        return f"{called(new)} can only give up an entry after a round has been played."
    if followers > 1:
        return f"No. {old.number} has been given up already. A further re-entry follows the latest entry."
    if old.name and not new.number and not is_respelling(old.name, new.name):
        return f"No. {old.number} is {old.name}, and not {new.name}."
    return ""


def completed(change: SectionChange, section: Section) -> Section:
    """The section in which each new re-entry has the old entry's details and byes for the rounds missed.

    The old entry is withdrawn.
    """
    players, begun = dict(section.by_id), 0
    for new in section.players:
        old, was = players.get(new.reentry_of or 0), change.before.by_id.get(new.id)
        if not old or new.number or (was and was.reentry_of) or _misfit(section, old, new, 1):
            continue
        begun = begun or rounds_begun(section)
        ahead = {round: kind for round, kind in old.requests.items() if round > begun}
        byes = dict.fromkeys(range(1, begun + 1), ByeKind.HALF) | ahead | new.requests
        entered, source = new.as_entered, old.as_entered
        details = {each.field: each.value_in(entered) or each.value_in(source) for each in _INHERITED}
        columns = tuple((dict(old.columns) | dict(new.columns)).items())
        own = with_values(entered, details)._replace(columns=columns, byes=requested(byes))
        own = _with_better_score(change, section, old, own, begun)
        players[new.id] = with_rating_used(own, method_of(section.rules))
        players[old.id] = old._replace(
            withdrawn_after=begun if old.withdrawn_after is None else min(old.withdrawn_after, begun),
            byes=requested({round: kind for round, kind in old.requests.items() if round <= begun}),
        )
    return replace(section, players=tuple(players.values())) if begun else section


def _with_better_score(
    change: SectionChange, section: Section, old: Player, new: Player, begun: int
) -> Player:
    """The new entry, with a bonus of whatever the old one has more than its byes give (28S5)."""
    missed, worth, subject = range(1, begun + 1), points_of(section.rules), OfPlayer(new.id, "reentry_of")
    fresh = section.rules.games * sum(worth[new.requests[round].outcome] for round in missed)
    had = total(records(section)[old.id]) + (old.bonus or 0)
    gives_up = f"{called(old)} gives up No. {old.number}"
    if had > fresh and not section.rules.latest_score:
        change.notes.notice(
            subject,
            f"{gives_up}, and carries on its better score of {in_points(had)} with its colours (US Chess"
            " 28S5). What the byes do not give is under Bonus points.",
        )
        return new._replace(bonus=round(had - fresh, 6), adjusted_in=begun)
    if had > fresh:
        problem = f"{called(old)} has {in_points(had)}, and would start again with {in_points(fresh)}."
        change.notes.doubt(subject, problem, "Take the re-entry out.")
    change.notes.notice(
        subject,
        f"{gives_up}, and starts again with {in_points(fresh)} from byes in {rounds_named(missed)}."
        ' To give other byes, change "Byes" before pairing.',
    )
    return new
