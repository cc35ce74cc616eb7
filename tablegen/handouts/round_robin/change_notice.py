"""The notice for the wall after a late entry or a withdrawal: what has changed, and for whom."""

from tablegen.director.round_robin.changes import ScheduleChanges, compare
from tablegen.director.round_robin.notices import headlines
from tablegen.director.substitutes import seated_now
from tablegen.event import Event, Game, Section
from tablegen.event.absence import has_left
from tablegen.event.substitutes import shared_seats
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import crosstable, pairing_table, seating
from tablegen.handouts.round_robin.change_tables import games_table, new_numbers, numbered_name
from tablegen.layout.document import Block, Column, Role, Row, Sheet, Table, Text
from tablegen.text import say


def sheets(event: Event, before: Section, after: Section) -> list[Sheet]:
    """One sheet, and any new table. After a late entry also the new seating and wall chart.

    Nothing for a section that is paired round by round.
    """
    if not after.traits.scheduled or not before.games:
        return []
    blocks = _substitutions(before, after)
    by_person, before, after = after, seated_now(before), seated_now(after)
    changes = compare(before, after)
    roster, seats = Roster(after), shared_seats(by_person)
    numbers = Roster(by_person).numbers if seats else {}
    roster.numbers |= {own[0].id: numbers[own[-1].id] for own in seats.values()}
    blocks += [Text(line, 13) for line in headlines(before, after, changes, roster.numbers)]
    if after.first_board != before.first_board:
        moved = say(
            "The boards now start at {new}, not {old}.", new=after.first_board, old=before.first_board
        )
        blocks.append(Text(moved, 13))
    if changes.joined or changes.renumbered:
        blocks.append(new_numbers(before, roster, changes))
    if changes.make_ups:
        blocks.append(games_table(roster, say("To be made up"), changes.make_ups))
    if changes.beside_posted:
        blocks.append(games_table(roster, say("New in round 1"), changes.beside_posted))
    if freed := _without_a_game(roster, changes):
        blocks.append(freed)
    # When every round is new, the new pairing table says so better than a list of all its games.
    if not changes.redrawn and (notes := _notes(changes, after)):
        blocks.append(games_table(roster, say("New and changed games"), list(notes), notes))
    key = say("Pairing numbers are in brackets. Results so far are unchanged.")
    following = pairing_table.sheets(event, by_person, Request())[:1] if changes.redrawn else []
    if changes.joined and after.traits.all_play_all:
        if not after.traits.teams:
            next_round = Request(round=min(changes.begun + 1, len(after.rounds)))
            following += seating.sheets(event, by_person, next_round)
        following += crosstable.sheets(event, by_person, Request())
    return (
        [sheet(event, after, say("Change notice"), blocks, key=key, zoom=1.2), *following] if blocks else []
    )


def _substitutions(before: Section, after: Section) -> list[Block]:
    """Each new substitute, and the games that they are to play."""
    roster = Roster(after)
    blocks: list[Block] = []
    for player in after.players:
        was = before.by_id.get(player.id)
        if player.substitute_for and not (was and was.number):
            news = say(
                "{name} takes over from {other} from round {round}, as No. {number}.",
                name=roster.called(player.id),
                other=roster.called(player.substitute_for),
                round=player.from_round,
                number=roster.numbers[player.id],
            )
            blocks.append(Text(news, 13))
            if games := [game for game in after.games if player.id in game.sides and game.pending]:
                blocks.append(games_table(roster, say("The substitute's games"), games))
    return blocks


def _notes(changes: ScheduleChanges, after: Section) -> dict[Game, str]:
    notes = {game: say("new", meaning="game") for game in changes.added if game.round > changes.kept}
    notes |= {game: say("was in round {round}", round=old.round) for old, game in changes.moved}
    reversal = say("venue reversed") if after.traits.teams else say("colours reversed")
    return notes | dict.fromkeys(changes.reversed, reversal)


def _without_a_game(roster: Roster, changes: ScheduleChanges) -> Table | None:
    players = roster.section.by_id
    rows: list[Row] = []
    for game in sorted((*changes.cancelled, *changes.forfeited), key=lambda game: game.sort_key):
        for player, opponent in (game.sides, game.sides[::-1]):
            is_free = not has_left(players[player], game.round) and game.leg == 1
            if is_free and players[opponent].withdrawn_after is not None:
                what = say("wins by forfeit") if game.result else say("free round")
                rows.append([str(game.round), numbered_name(roster, player), roster.called(opponent), what])
    columns = [
        Column(say("Round"), 15, Role.KEY, grow=0.2),
        Column(roster.noun, 55, Role.NAME),
        Column(say("Was to play"), 50, Role.NAME),
        Column(say("Instead"), 38, Role.TEXT),
    ]
    return Table(columns, rows, say("No game to play"), 11, 7.5) if rows else None
