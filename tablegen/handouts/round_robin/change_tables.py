"""The tables that the late-entry chart and the change notice share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tablegen.director.round_robin.changes import ScheduleChanges
from tablegen.event import Bye, Game, Section
from tablegen.handouts.parts.roster import Roster, side_of
from tablegen.layout.document import Cell, Column, Role, Row, Table
from tablegen.text import say


def new_numbers(before: Section, roster: Roster, changes: ScheduleChanges) -> Table:
    """Everyone by old number, newcomers last, with where to go for the next round."""
    after, round = roster.section, changes.begun + 1
    next_game = {side: row for row in after.rows_in(round) if row.leg == 1 for side in row.sides}
    newcomers = [player.id for player in changes.joined]
    staying = tuple(player for player in before.players if player.id not in newcomers)
    old = Roster(replace(before, players=staying)).numbers
    rows: list[Row] = []
    for player in (*old, *newcomers):
        game = next_game.get(player)
        where: list[Cell | str] = [Cell(say("withdrawn"), Role.QUIET, span=3)]
        if isinstance(game, Bye):
            where = [Cell(say("free"), Role.QUIET, span=3)]
        elif game:
            colour, opponent = side_of(game, player)
            rival = say("No. {number}", number=roster.numbers[opponent])
            where = [str(game.board), roster.side(colour), rival]
        was = old.get(player, say("new", meaning="player"))
        rows.append([roster.names[player], was, roster.numbers[player], *where])
    columns = [
        Column(roster.noun, 55, Role.NAME, grow=1.5),
        Column(say("Old No."), 18),
        Column(say("New No."), 19, Role.KEY),
        Column(roster.board, 16, rule=True),
        Column(say("Venue", meaning="home or away") if after.traits.teams else say("Colour"), 24),
        Column(say("Opponent"), 21),
    ]
    if changes.renumbered:
        caption = say("New numbers, and where to go for round {round}", round=round)
    else:
        caption = say("Numbers, and where to go for round {round}", round=round)
    return Table(columns, rows, caption, 11, 9 if after.blank else 7, 1.7)


def games_table(
    roster: Roster, caption: str, games: Sequence[Game], notes: Mapping[Game, str] | None = None
) -> Table:
    """Games in order of play, with a column that says what is new about each if there are `notes`."""
    columns = [
        Column(say("Round"), 15, Role.KEY, grow=0.2),
        Column(roster.board, 14, grow=0.2),
        *(Column(side, 52, Role.NAME) for side in roster.sides.values()),
        *([Column(say("Change"), 38, Role.TEXT)] if notes else []),
    ]
    rows: list[Row] = []
    for game in sorted(games, key=lambda game: game.sort_key):
        players = [numbered_name(roster, side) for side in game.sides]
        rows.append([str(game.round), str(game.board), *players, *([notes[game]] if notes else [])])
    return Table(columns, rows, caption, 11, 7.5)


def numbered_name(roster: Roster, player: int) -> str:
    name = roster.names[player]
    return f"{name} ({roster.numbers[player]})" if name else roster.called(player)
