"""Whether substitutes and house players fit their section, and what a corrected rating cannot do."""

from tablegen.director import house_players
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfPlayer
from tablegen.edits.people import last_round_to_play
from tablegen.event import Player, Section
from tablegen.event.naming import called
from tablegen.event.substitutes import by_seat, shared_seats
from tablegen.pairing.numbering import BY_RATING, by_rating, method_of
from tablegen.text.remedies import command, where


def roles(change: SectionChange) -> None:
    """A substitute follows one player who is in the schedule, and a house player needs a bye to spare."""
    for player in change.after.players:
        if problem := house_players.misfit(change.after, player):
            change.notes.mistake(OfPlayer(player.id, "house"), problem, 'Clear "House player".')
        was = change.before.by_id.get(player.id)
        if was and was.number and was.substitute_for != player.substitute_for:
            problem = f"{called(player)} has a place in the pairings already, which cannot be exchanged."
            remedy = 'Put "Substitute for" back as it was. A substitute is a new entry.'
            change.notes.mistake(OfPlayer(player.id, "substitute_for"), problem, remedy)
        elif player.substitute_for:
            _substitute(change, player)
        elif player.from_round:
            problem = f"{called(player)} has a first round, but is nobody's substitute."
            remedy = 'Fill in "Substitute for", or clear "From round".'
            change.notes.mistake(OfPlayer(player.id, "from_round"), problem, remedy)


def _substitute(change: SectionChange, player: Player) -> None:
    from tablegen.director.substitutes import first_open_round

    section, notes = change.after, change.notes
    whom, when = OfPlayer(player.id, "substitute_for"), OfPlayer(player.id, "from_round")
    old, seats = change.players.get(player.substitute_for or 0), shared_seats(section)
    if old and old.id not in section.by_id and old.number:
        return  # That player is missing, or has moved and is put back.
    was = change.before.by_id.get(player.substitute_for or 0)
    if (
        player.number
        and old
        and was
        and old.withdrawn_after not in (was.withdrawn_after, (player.from_round or 0) - 1)
    ):
        problem = f"{called(player)} has taken over from {called(old)}, who stays withdrawn."
        remedy = 'Put "Withdrawn after" back, and change "From round" or take the substitute off.'
        notes.mistake(OfPlayer(old.id, "withdrawn"), problem, remedy)
    elif not old or not old.number or old is player:
        notes.mistake(
            whom, f"{called(player)} can only take over from a player who has a number.", "Name one."
        )
    elif player.id not in seats:
        last = called(seats[old.id][-1]) if old.id in seats else "somebody else"
        notes.mistake(whom, f"{called(old)} has a substitute already.", f"Name {last} instead.")
    elif player.from_round and player.from_round < (old.from_round or 0):
        notes.mistake(when, f"{called(old)} only starts in round {old.from_round}.", "Choose a later round.")
    elif player.from_round and player.from_round > (last_round := _last_start(section, player)):
        notes.mistake(when, f"There is no round {player.from_round}.", f"Choose one up to {last_round}.")
    elif not player.from_round and first_open_round(section, old) > last_round_to_play(section):
        problem = f"{called(old)} has no round left for {called(player)} to play."
        notes.mistake(
            when,
            problem,
            where(
                'Give the first that the substitute played under "From round".',
                "Choose the first round that the substitute played.",
            ),
        )


def _last_start(section: Section, substitute: Player) -> float:
    """The latest first round. One who has a seat keeps theirs, though leavers have cut the schedule short."""
    from tablegen.pairing.round_robin.tables import cycle_length

    last = last_round_to_play(section)
    if not (substitute.number and section.traits.all_play_all):
        return last
    return max(last, cycle_length(len(by_seat(section).players)) * (2 if section.rules.double else 1))


def corrected_ratings(change: SectionChange) -> None:
    """Say so if a rating would alter the order, and `pair` will leave the numbers as they are."""
    section, before, traits = change.after, change.before.by_id, change.after.traits
    field = [
        each for each in section.players if each.number and each.id in before and not each.substitute_for
    ]
    corrected = [e for e in field if e.rating != before[e.id].rating and e.name == before[e.id].name]
    if not corrected or traits.paired_by_hand or method_of(section.rules) not in BY_RATING:
        return
    as_it_was = (before[each.id] if each in corrected else each for each in field)
    was, now = ([each.id for each in by_rating(own, section.rules)] for own in (as_it_was, field))
    if was == now:
        return
    if traits.pairs_by_score:
        from tablegen.director.swiss.entries import LAST_ROUND_TO_RENUMBER

        if section.last_paired_round < LAST_ROUND_TO_RENUMBER or traits.ranks_by_rating:
            return
        reason = f"They may not change once round {LAST_ROUND_TO_RENUMBER} is paired (FIDE C.04.2)."
    elif section.last_result_round or traits.all_play_all:
        reason = "The pairings were made from them."
    elif traits.eliminates:
        return  # Its own steps say how to seed again.
    else:
        reason = f"To give them again, {command('pair --redo', lead='use')}."
    first = corrected[0]
    news = f"{called(first)}'s new rating counts, but the pairing numbers stay. {reason}"
    change.notes.notice(OfPlayer(first.id, "rating"), news)
