"""Cards for pairing a Swiss by hand: each player's colours, opponents, floats and running score."""

from collections.abc import Iterator, Sequence

from tablegen.director.swiss.one_round import cards_before
from tablegen.event import Event, Player, Section
from tablegen.handouts.parts import virtual_points
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.marks import FLOATS_KEY, FORFEITS_KEY, bye_mark, points_before, symbol
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import MARK, joined, withdrawal
from tablegen.handouts.request import Request
from tablegen.layout.chunks import even_shares
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Panel, Panels, Role, Row, Sheet, Table, Text
from tablegen.pairing.swiss.cards import Float
from tablegen.scoring.records import ScoreLine, records
from tablegen.text import say
from tablegen.text.figures import points

_WIDTH, _HEIGHT = 93, 100  # Four to a page, or two where the rounds need more room.
_MOST_ROWS = 18  # More rounds go on to a second card, to keep room for a pen.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    roster = Roster(section)
    about = joined(event.title, section.shown_name)
    empty: list[Row] = [_empty_row(number) for number in range(1, section.round_count + 1)]
    panels: list[Panel] = []
    if section.blank or request.blank:
        for player in section.players:
            name = roster.names[player.id]
            heading = _name_box(player.number) if request.live and not name else _heading(player.number, name)
            panels += _cards(heading, _details(player), empty, about)
    else:
        lines = records(section)
        cards = cards_before(section, len(section.rounds) + 1)
        for player in section.players:
            rows = list(_rows(roster, player, lines[player.id], cards[player.id].floats))
            details = joined(_details(player), *virtual_points.schedule(section, player))
            panels += _cards(_heading(player.number, roster.names[player.id]), details, rows, about)
    spare = next(_cards(_heading(0, ""), _details(Player(0)), empty, about))
    marks = say("{white} White   {black} Black", white=WHITE, black=BLACK)
    key = joined(say("Cut along the dashes."), marks, say(FORFEITS_KEY), by="   ") + " " + say(FLOATS_KEY)
    blocks = [Panels(panels, _WIDTH, _HEIGHT, True, spare)]
    return [sheet(event, section, say("Pairing cards"), blocks, key=key)]


def float_word(direction: Float | None) -> str:
    if direction is None:
        return ""
    return say("up", meaning="float") if direction is Float.UP else say("down", meaning="float")


def _cards(heading: Text | Table, details: str, rows: Sequence[Row], about: str) -> Iterator[Panel]:
    columns = (
        Column(say("Rd"), 8, Role.KEY, grow=0),
        Column(say("Colour"), 14, Role.ENTRY),
        Column(say("Opponent"), 20, Role.ENTRY),
        Column(say("Float"), 13, Role.ENTRY),
        Column(say("Result"), 13, Role.ENTRY),
        Column(say("Total"), 13, Role.ENTRY, rule=True),
    )
    for own in even_shares(rows, _MOST_ROWS):
        table = Table(columns, own, size=11, row_height=9, stretch=2, grid=True)
        yield [heading, Text(details), table, *([Text(about, 7.5)] if about else [])]


def _heading(number: int, name: str) -> Text:
    return Text(
        joined(say("No. {number}", number=number or "___"), name or "_" * 25, by="   "), 13, bold=True
    )


def _name_box(number: int) -> Table:
    """The heading in a spreadsheet, where the name can follow the list of players."""
    columns = [Column("", 12, Role.TOTAL, grow=0), Column("", 60, Role.NAME)]
    return Table(columns, [[str(number), ""]], size=13, row_height=8, stretch=1)


def _details(player: Player) -> str:
    if not player.name:
        return "\n" + say("Rating {rating}   Club {club}", rating="_" * 9, club="_" * 21)
    return joined(player.title, str(player.rating or say("unrated")), player.club, withdrawal(player))


def _empty_row(number: int, opponent: str = "") -> Row:
    return [str(number), "", opponent, "", "", ""]


def _rows(
    roster: Roster, player: Player, lines: Sequence[ScoreLine], floats: Sequence[Float | None]
) -> Iterator[Row]:
    by_round = {line.round: line for line in reversed(lines)}
    for number in range(1, roster.section.round_count + 1):
        line = by_round.get(number)
        if line is None:
            yield _empty_row(
                number, bye_mark(player.requests[number].outcome) if number in player.byes else ""
            )
            continue
        known = all(each.outcome and each.counts for each in lines if each.round <= number)
        score = points_before(player, lines, number + 1)
        own = [each for each in lines if each.round == number]
        if line.opponent is None:
            earned = sum(each.points for each in own)
            opponent, result = bye_mark(line.outcome), points(earned) if earned else ""
        else:
            opponent, result = roster.numbers[line.opponent], " ".join(map(symbol, own))
        # A forfeit gives no colour, and leaves the two free to meet again.
        counts = any(each.played or not each.outcome for each in own)
        colour = MARK[line.colour] if line.colour and counts else ""
        floated, so_far = float_word(floats[number - 1]), Cell(points(score), Role.TOTAL, number=score)
        yield [str(number), colour, opponent, floated * known, result, so_far if known else ""]
