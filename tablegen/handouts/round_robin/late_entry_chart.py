"""The late-entry chart: what letting newcomers in would do, with the table, seating and chart to follow."""

from collections.abc import Sequence
from dataclasses import replace

from tablegen import limits
from tablegen.director import substitutes
from tablegen.director.round_robin import steps
from tablegen.director.round_robin.changes import ScheduleChanges, compare, newcomers_of
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, GameRow, Player, Result, Section
from tablegen.event.progress import rounds_begun
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import crosstable, pairing_table, seating
from tablegen.handouts.round_robin.change_tables import games_table, new_numbers
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.text import plural, say
from tablegen.text.phrases import counted, listed, rounds_named


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """Charts for `request.add` newcomers, or else those waiting in the workbook, or else one and two."""
    room = limits.ROUND_ROBIN_PLAYERS - len(section.players)
    if request.add is not None:
        cases = [request.add if isinstance(request.add, int) else len(request.add)]
    else:
        cases = [0] if newcomers_of(section) else [1, 2][: max(1, room)]
    if max(cases) > room:
        message = (
            f"With {counted(max(cases), 'newcomer')} there would be {len(section.players) + max(cases):,} "
            f"players, and a round robin takes at most {limits.ROUND_ROBIN_PLAYERS}."
        )
        raise TablegenError(Mistake(message, section.name, "add"))
    arrivals = (
        [request.add] if isinstance(request.add, tuple) else [_unnamed(section, each) for each in cases]
    )
    return [each for names in arrivals for each in _case(event, section, names, request)]


def _unnamed(section: Section, count: int) -> list[str]:
    if section.blank:
        return [""] * count
    if count == 1:
        return [say("Newcomer")]
    return [say("Newcomer {number}", number=place) for place in range(1, count + 1)]


def admitted(
    event: Event, section: Section, names: Sequence[str]
) -> tuple[Section, Section, ScheduleChanges]:
    """The section with newcomers of these names before and after `pair`, and what has changed.

    With no results yet, it is supposed that round 1 has been played.
    """
    highest = max(id for each in (section, *event.sections) for id in each.by_id)
    newcomers = (Player(id, name=name) for id, name in enumerate(names, highest + 1))
    before = replace(section, players=(*section.players, *newcomers))
    supposed = not rounds_begun(before)
    open_games = {(game.white, game.black) for game in before.rounds[0] if game.pending and supposed}
    before = _with_round_one(before, open_games, Result.DRAW)
    after = substitutes.paired(before, steps.pair).after
    changes = compare(substitutes.seated_now(before), substitutes.seated_now(after))
    return before, _with_round_one(after, open_games, None), changes


def _case(event: Event, section: Section, names: Sequence[str], request: Request) -> list[Sheet]:
    before, after, changes = admitted(event, section, names)
    before, seated = map(substitutes.seated_now, (before, after))
    roster = Roster(seated)
    blocks: list[Block] = [Text(line, 11) for line in _steps(before, seated, changes)]
    if changes.begun == 1:
        blocks.append(_round_one(before, roster))
    if changes.make_ups:
        blocks.append(games_table(roster, say("Make-up games, under the new numbers"), changes.make_ups))
    blocks.append(new_numbers(before, roster, changes))

    newcomers = plural("{n} newcomer", "{n} newcomers", len(changes.joined))
    title = say("Late entry after round {round}: {newcomers}", round=changes.begun, newcomers=newcomers)
    key = say("In a pairing the first number has White. Games already played keep their colours and results.")
    plain = request._replace(round=None, add=None)
    next_round = plain._replace(round=min(changes.begun + 1, len(after.rounds)))
    following = [
        *pairing_table.sheets(event, after, plain),
        *seating.sheets(event, after, next_round),
        *crosstable.sheets(event, after, plain),
    ]
    return [
        sheet(event, after, title, blocks, key=key, zoom=1.15, shrink=0.88),
        *(
            each._replace(
                title=say("{title} with {newcomers}", title=each.title, newcomers=newcomers),
                bookmark=f"{each.bookmark}, {newcomers}",
            )
            for each in following
        ),
    ]


def _with_round_one(section: Section, pairs: set[tuple[int, int]], result: Result | None) -> Section:
    games = (
        game._replace(result=result) if game.round == 1 and (game.white, game.black) in pairs else game
        for game in section.games
    )
    return replace(section, games=tuple(games))


def _steps(before: Section, after: Section, changes: ScheduleChanges) -> list[str]:
    numbers = listed(say("No. {number}", number=player.number) for player in changes.joined)
    entry = plural(
        "The newcomer is {numbers}.", "The newcomers are {numbers}.", len(changes.joined), numbers=numbers
    )
    if changes.renumbered:
        others = say("Give the other players the new numbers below.")
    else:
        others = say("Everyone else keeps their number.")
    games = plural(
        "{n} game from {rounds} must be made up, at any time.",
        "{n} games from {rounds} must be made up, at any time.",
        len(changes.make_ups),
        rounds=rounds_named(game.round for game in changes.make_ups),
    )
    if not changes.make_ups:
        games = say("There is no game to make up.")
    if after.rules.reverse_colours != before.rules.reverse_colours:
        table = say(
            "From round {round} on, use the new pairing table, which has its colours the other way round.",
            round=changes.begun + 1,
        )
    else:
        table = say("From round {round} on, use the new pairing table.", round=changes.begun + 1)
    added = range(len(before.rounds) + 1, len(after.rounds) + 1)
    length = say("It adds {rounds}.", rounds=rounds_named(added)) if added else say("No round is added.")
    return [f"1. {entry} {others}", f"2. {games}", f"3. {table} {length}"]


def _round_one(before: Section, roster: Roster) -> Table:
    """Each board of round 1 under the old numbers and, beneath, under the new."""
    old_numbers = {player.id: str(player.number) for player in before.players}
    old_games = {row.sides for row in before.rows_in(1)}

    def old(game: GameRow) -> Cell | str:
        if game.sides in old_games:
            return " – ".join(old_numbers[side] for side in game.sides)
        return Cell(say("make-up") if game.black else say("newcomer"), Role.QUIET)

    games = [row for row in roster.section.rows_in(1) if row.leg == 1]
    width = 9 + 4.6 * max(2, len(str(len(old_numbers))))
    columns = [Column(say("Numbers"), 19, Role.KEY, grow=0.3, repeat=True)]
    for board in (game.board for game in games):
        heading = say("Board {board}", board=board) if board else say("Free")
        columns.append(Column(heading, width, label=str(board or say("free"))))
    new = (" – ".join(roster.numbers[side] for side in game.sides) for game in games)
    rows: list[Row] = [[say("Old"), *map(old, games)], [say("New"), *new]]
    return Table(columns, rows, say("Round 1: the same games, renumbered"), 11, 8, across=say("Boards"))
