"""One set of a round-robin kit, for an even field and the odd one below it.

It is two double-sided sheets. The fronts have the table with the seating, and the wall chart. The backs
take over when one latecomer joins the even field, which reverses the colours. Each chart is on the other
sheet from its table, so that both can hang on the wall.
"""

from tablegen.director.round_robin import steps
from tablegen.director.timetable import round_dates
from tablegen.event import Event, Section
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.round_robin import crosstable, late_entry_chart, pairing_table, seating
from tablegen.layout.document import BLACK, WHITE, Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.text import plural, say

_SHRINK = 0.6  # A set keeps to its four pages, even for a field that would be better on larger paper.


def sheets(event: Event, blank: Section, *, has_next: bool) -> list[Sheet]:
    """The four pages. `has_next` says whether the kit has the set for two players more."""
    section = steps.start(blank).after
    size = len(section.players)
    one, two = (late_entry_chart.admitted(event, section, [""] * count)[1] for count in (1, 2))
    sizes = say("{odd} or {even} players", odd=size - 1, even=size)
    larger = plural("{n} player after a late entry", "{n} players after a late entry", size + 1)
    ghost = say(
        "With {odd} players there is no No. {even}: whoever would play {even} has a free round.",
        odd=size - 1,
        even=size,
    )
    key = say("The first number has White.   {white} has White   {black} has Black", white=WHITE, black=BLACK)
    front: list[Block] = [Text(ghost, 11), _table(event, section), *seating.under_a_table(section, 1)]
    back: list[Block] = [
        *_late_entry(section, one, two, has_next),
        _table(event, one)._replace(caption=larger, row_height=7, least_height=5.6),
        *seating.under_a_table(one, 2),
    ]
    pages: list[tuple[Section, str, str, list[Block], str]] = [
        (section, sizes, say("Table and seating"), front, key),
        (one, larger, say("Wall chart"), [crosstable.chart(one)], crosstable.key(one)),
        (
            section,
            sizes,
            say("Wall chart"),
            [crosstable.chart(section)],
            f"{crosstable.key(section)} {ghost}",
        ),
        (section, sizes, say("Late entry"), back, key),
    ]
    made = []
    for at, (own, heading, name, blocks, footer) in enumerate(pages):
        title = say("{size}: {sheet}", size=heading, sheet=name)
        turned, zoom = (None, 1.6) if len(blocks) == 1 else (False, 1.3)  # A chart, or a table.
        page = sheet(event, own, title, blocks, key=footer, landscape=turned, zoom=zoom, shrink=_SHRINK)
        length = joined(plural("{n} round", "{n} rounds", len(own.rounds)), own.rules.time_control)
        details, status = (page.details[0], length, *page.details[2:]), say("Set for {sizes}", sizes=sizes)
        made.append(page._replace(details=details, status=status, on_a_front=at % 2 == 0))
    return made


def _table(event: Event, section: Section) -> Table:
    table = pairing_table.rounds_by_boards(Roster(section), round_dates(event, section))
    return table._replace(least_height=6.5)


def _late_entry(section: Section, one: Section, two: Section, has_next: bool) -> list[Block]:
    """What to do in each case, and everybody's new numbers. `one` and `two` are as `pair` leaves them."""
    size = len(section.players)
    with_ghost = next(game for game in section.rounds[0] if size in game.sides)
    newcomers = next(game for game in two.rounds[0] if not set(game.sides) & section.by_id.keys())
    white, black = (two.by_id[id].number for id in newcomers.sides)
    (latecomer,) = (player for player in one.players if player.id not in section.by_id)
    fills = say(
        "The newcomer is No. {number}, and makes up {white} – {black} from round 1. Nothing else changes.",
        number=size,
        white=with_ghost.white,
        black=with_ghost.black,
    )
    reverses = say(
        "Renumber by row A. The newcomer is No. {number}, and has had the free round. The colours are now"
        " reversed: use the table below, and the wall chart on the back of the other sheet.",
        number=latecomer.number,
    )
    grows = say(
        "Renumber by row B. The newcomers are No. {white} and No. {black}, and make up {white} – {black} from"
        " round 1. Go on with the fronts of the set for {odd} or {even} players.",
        white=white,
        black=black,
        odd=size + 1,
        even=size + 2,
    )
    grows = joined(grows, "" if has_next else say("That set is not in this kit."), by=" ")
    either = say("{odd} or {even}", odd=size - 1, even=size)
    cases = [[str(size - 1), "1", fills], [str(size), "1", reverses], [either, "2", grows]]
    columns = [
        Column(say("Started"), 19, Role.KEY, grow=0),
        Column(say("Joining"), 14, Role.TOTAL, grow=0),
        Column(say("After round 1, whose results stand"), 75, Role.PROSE),
    ]
    numbers: list[Row] = [
        [label, *(Cell(str(after.by_id[player.id].number), Role.TOTAL) for player in section.players)]
        for label, after in ((say("A: new No."), one), (say("B: new No."), two))
    ]
    old = [Column(say("Old No."), 24, Role.KEY, grow=0.2)]
    old += [Column(str(player.number), 6.5) for player in section.players]
    return [
        Table(columns, cases, size=10, row_height=7, stretch=1.3, key="cases"),
        Table(old, numbers, size=11, row_height=7, grid=True, key="numbers"),
        Text(say("Copy the names and the results of round 1 to the new chart, under the new numbers.")),
    ]
