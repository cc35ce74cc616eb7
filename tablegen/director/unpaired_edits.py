"""The event that every sheet and export shows, when `pair` has not yet taken in the director's edits."""

from dataclasses import replace

from tablegen.director.step import Step
from tablegen.event import Event, Section
from tablegen.event.absence import has_left
from tablegen.event.requested_byes import requested
from tablegen.event.substitutes import by_seat, replaced
from tablegen.text.remedies import command


def as_it_stands(event: Event) -> tuple[Event, tuple[str, ...]]:
    """The event with what the edits have already decided, and a notice of the newcomers left out."""
    sections = [_decided(_with_substitutes(section)) for section in event.sections]
    waiting = [player.name for section in sections for player in section.players if not player.number]
    entered = (section.without_newcomers() for section in sections)
    notice = f"Not paired yet, and so left out: {'; '.join(waiting)}. {command('tablegen pair', lead='Run')}."
    return replace(event, sections=tuple(entered)), (notice,) if waiting else ()


def _with_substitutes(section: Section) -> Section:
    if not replaced(section):
        return section
    from tablegen.director.substitutes import taken_over

    return taken_over(section).after


def _decided(section: Section) -> Section:
    """The section with what follows at once from its edits, such as a round-robin leaver's forfeits.

    In other systems such games stay open until `pair`, as they do in the workbook's live views.
    """
    if section.traits.paired_by_hand:
        return _on_boards(section)
    if section.traits.all_play_all and any(p.withdrawn_after is not None for p in by_seat(section).players):
        from tablegen.director import substitutes
        from tablegen.director.round_robin import leavers
        from tablegen.director.round_robin.table_games import with_games

        entered = section.without_newcomers()
        step = substitutes.paired(entered, lambda own: Step(with_games(own, leavers.settled(own, (), 0))))
        return replace(step.after, players=section.players)
    return section


def _on_boards(section: Section) -> Section:
    """Games typed by hand with their boards, and newcomers with their numbers, but no new result."""
    rounds = range(1, len(section.rounds) + 1)
    is_plain = all(player.number for player in section.players) and not section.rules.match_lengths
    if is_plain and all(_is_settled(section, round) for round in rounds):
        return section
    from tablegen.director import manual

    staying = tuple(
        player._replace(
            withdrawn_after=None,
            byes=requested({r: kind for r, kind in player.requests.items() if not has_left(player, r)}),
        )
        for player in section.players
    )
    after = manual.pair(replace(section, players=staying)).after
    players = tuple(player._replace(number=after.by_id[player.id].number) for player in section.players)
    return replace(after, players=players)


def _is_settled(section: Section, round: int) -> bool:
    """Whether a round is all single games on boards of their own, with every bye that was asked for."""
    games = section.games_in(round)
    seated = [side for row in section.rows_in(round) for side in row.sides]
    boards = {game.board for game in games if game.board and game.leg == 1 and not game.length}
    asking = {player.id for player in section.players if round in player.byes}
    return len(boards) == len(games) and len(asking.union(seated)) == len(set(seated)) == len(seated)
