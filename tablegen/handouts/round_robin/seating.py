"""The seating diagram: the long table from above, and a drawing of each round that it does not give."""

from math import ceil

from tablegen.director.round_robin.table_games import table_games
from tablegen.event import Bye, ByeKind, Event, GameRow, Section
from tablegen.event.absence import has_left
from tablegen.event.progress import rounds_begun
from tablegen.event.substitutes import as_seated
from tablegen.event.two_games import first_games
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster, chosen_rounds, tosses
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin.seating_figures import long_table, single_round
from tablegen.layout.document import BLACK, WHITE, Block, Column, Figure, Role, Sheet, Table, Text
from tablegen.pairing.round_robin.seats import Stretch, stretches
from tablegen.text import say

_SIZE = 11
_MOST_UNDER_A_TABLE = 5  # Drawings of single rounds.
_MOST_IN_ONE_DRAWING = 17  # Players. With more, the drawings take the whole page.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """The seating from the round asked for, or else from the drawing that covers the next round."""
    first = chosen_rounds(section, request)[0]
    now = request.round or rounds_begun(section) + 1
    changes = [
        say(
            "From round {round}, {name} (No. {number}) takes the seat of No. {other}.",
            round=each.from_round,
            name=each.name,
            number=each.number,
            other=section.by_id[each.substitute_for].number,
        )
        for each in section.players
        if each.substitute_for and (each.from_round or 0) > now
    ]
    section = as_seated(section, now)
    roster = Roster(section)
    drawn = _stretches(section, first)
    if request.round is None:
        drawn = [stretch for stretch in drawn if stretch.last >= now] or drawn
    rotations = [stretch for stretch in drawn if stretch.seats]
    blocks: list[Block] = [Text(line, _SIZE) for line in (*_instructions(roster, drawn), *changes)]
    blocks += _drawings(roster, drawn, upright=not rotations)
    if len(section.players) <= _MOST_IN_ONE_DRAWING:
        if section.blank:
            across = min(4, max(2, ceil(len(section.players) / 4))) if rotations else 2
            blocks.append(_name_boxes(roster, across))
        elif rotations and len(drawn) == 1:
            blocks.append(_check(roster, drawn[0]))
    key = say("Seen from above.   {white} has White   {black} has Black", white=WHITE, black=BLACK)
    zoom = 1.3 if rotations else 1.5
    return [sheet(event, section, say("Seating"), blocks, key=key, landscape=bool(rotations), zoom=zoom)]


def under_a_table(section: Section, first: int) -> list[Block]:
    """The seating from round `first`, small enough to share an upright page with the pairing table.

    It is one drawing, and the table gives any later rounds. A very small event has every round drawn.
    """
    roster, drawn = Roster(section), _stretches(section, first)
    if first > 1 or drawn[0].seats or len(drawn) > _MOST_UNDER_A_TABLE:
        del drawn[1:]
    lines = _instructions(roster, drawn) if drawn[0].seats else _tosses(section)
    if drawn[-1].last < len(section.rounds):
        lines.append(say("From round {round} on, find your board in the table.", round=drawn[-1].last + 1))
    return [*_drawings(roster, drawn, upright=True), *(Text(line) for line in lines)]


def _stretches(section: Section, first: int) -> list[Stretch]:
    return stretches(_with_empty_chairs(section), section.players[-1].id, first)


def _drawings(roster: Roster, drawn: list[Stretch], *, upright: bool) -> list[Figure]:
    figures = []
    for stretch in drawn:
        if not stretch.seats:
            figures += single_round(roster, stretch.first, landscape=not upright)
            continue
        caption = say("Rounds {first} to {last}, starting like this", first=stretch.first, last=stretch.last)
        if len(drawn) == 1:
            caption = say("Seats for round {round}", round=stretch.first)
        figures += long_table(roster, stretch.seats, caption, upright=upright)
    return figures


def _tosses(section: Section) -> list[str]:
    return [say("In a quad: toss for colours in round 3.")] * tosses(section)


def _instructions(roster: Roster, drawn: list[Stretch]) -> list[str]:
    colours = say("A white seat has White, and a black seat has Black.")
    if roster.section.rules.games > 1:
        colours = say("A white seat has White in game 1. Turn the board for game 2, and back afterwards.")
    rotation = next((stretch for stretch in drawn if stretch.seats), None)
    if rotation is None:
        return _numbered([say("Find your number in each round.")], [colours], _tosses(roster.section))
    end = rotation.seats[0]
    if len(drawn) == 1:
        start = say("Find your number for round {round}.", round=rotation.first)
        move = [say("After each round, move one seat along the arrows.")]
    else:
        start = say("Find your number for the first round of a drawing.")
        move = [say("After each round, move one seat along the arrows, until a round has a new drawing.")]
    if end.far is None:
        boards = [say("Whoever is in the free seat has no game. Leave the boards as they are.")]
    else:
        move.append(say("No. {number} stays.", number=roster.numbers[end.far]))
        boards = [
            say(
                "Turn board {board} around after each round. Leave the other boards as they are.",
                board=end.board,
            )
        ]
    numbers = [seats.board for seats in rotation.seats if seats.board]
    if numbers != sorted(numbers):
        boards.append(say("Number them as drawn."))
    if any(player.withdrawn_after is not None for player in roster.section.players):
        move.append(say("A player who has withdrawn moves on as an empty seat."))
    return _numbered([start, colours], move, boards)


def _numbered(*steps: list[str]) -> list[str]:
    return [f"{at}. {' '.join(sentences)}" for at, sentences in enumerate(steps, 1) if sentences]


def _name_boxes(roster: Roster, across: int) -> Table:
    """Boxes for the names under a blank drawing, whose seats are too narrow for handwriting."""
    numbers = list(roster.numbers.values())
    down = ceil(len(numbers) / across)
    rows = [[text for number in numbers[at::down] for text in (number, "")] for at in range(down)]
    pair = [Column(say("No."), 8.5, Role.KEY, grow=0), Column(say("Name"), 55, Role.NAME)]
    return Table(pair * (len(rows[0]) // 2), rows, size=_SIZE, row_height=9, grid=True)


def _check(roster: Roster, stretch: Stretch) -> Table:
    """Who is at the end of the table in each round, so that a wrong move shows at once."""
    end = stretch.seats[0]
    rounds = range(stretch.first, stretch.last + 1)
    cells = []
    for games in _with_empty_chairs(roster.section)[stretch.first - 1 : stretch.last]:
        there = (game for game in games if game.white == end.far or game.black == end.far)
        sides = [side for game in there for side in game.sides]
        cells.append(" – ".join(roster.numbers[side] for side in sides))
    columns = [Column("", 18, Role.KEY), *(Column(say("Rd {round}", round=round), 13.5) for round in rounds)]
    row = [say("Board {board}", board=end.board) if end.far else say("Free seat"), *cells]
    return Table(columns, [row], say("To check each move"), _SIZE, row_height=8, stretch=1.3)


def _with_empty_chairs(section: Section) -> list[list[GameRow]]:
    """The rounds, with a table's cancelled games put back, so that the rotation goes on."""
    section = first_games(section)
    rounds = [list(section.rows_in(at + 1)) for at in range(len(section.rounds))]
    if all(player.withdrawn_after is None for player in section.players):
        return rounds
    table = {(game.round, game.pair): game for game in table_games(section)}
    games = {(game.round, game.pair) for game in section.games}
    if not games <= table.keys():
        return rounds
    for (round, pair), game in table.items():
        cancelled = (round, pair) not in games and any(has_left(section.by_id[id], round) for id in pair)
        if cancelled and round <= len(rounds):
            rounds[round - 1] = [game, *(other for other in rounds[round - 1] if other.white not in pair)]
    for round, present in enumerate(rounds, 1):
        seated = {side for game in present for side in game.sides}
        present += [Bye(round, id, ByeKind.ZERO) for id in section.by_id if id not in seated]
    return rounds
