"""The crosstable in order of place: by opponent where the schedule is fixed, and otherwise by round."""

from collections.abc import Callable, Mapping, Sequence

from tablegen.handouts.parts import marks
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.website import addresses
from tablegen.handouts.website.shown_section import ShownSection
from tablegen.layout.web_pages import Entry, Head, Listing, WebPage
from tablegen.scoring.records import ScoreLine
from tablegen.scoring.standings import Standing
from tablegen.text import say
from tablegen.text.figures import points


def crosstable_page(shown: ShownSection) -> WebPage:
    order = list(shown.order)
    if shown.traits.two_teams:
        squads = [{member.id for member in team.members} for team in shown.section.teams]
        first, second = ([each for each in order if each.player.id in squad] for squad in squads)
        order = first + second
    numbers = {each.player.id: str(row) for row, each in enumerate(order, 1)}
    if shown.traits.two_teams:
        tables = [
            _by_opponent(shown, own, rivals, numbers)._replace(caption=team.name)
            for team, own, rivals in zip(shown.section.teams, (first, second), (second, first), strict=True)
        ]
    elif shown.traits.scheduled:
        tables = [_by_opponent(shown, order, order, numbers)]
    else:
        tables = [_by_round(shown, numbers)]
    void = any(line.opponent and not line.counts for own in shown.lines.values() for line in own)
    key = joined(
        say("Opponents go by the number of their row."),
        shown.colours_key(),
        marks.forfeits_key(shown.section.games),
        say(marks.BRACKETS_KEY) * void,
        by=" ",
    )
    return shown.page("crosstable", say("Crosstable"), tables, key)


def _by_opponent(
    shown: ShownSection, own: Sequence[Standing], rivals: Sequence[Standing], numbers: Mapping[int, str]
) -> Listing:
    def cells(player: int) -> list[Entry]:
        met: dict[int | None, list[ScoreLine]] = {}
        for line in shown.lines[player]:
            if line.outcome or line.postponed:
                met.setdefault(line.opponent, []).append(line)
        return [
            Entry(
                boxes=list(map(shown.line_box, met.get(each.player.id, ()))), blocked=each.player.id == player
            )
            for each in rivals
        ]

    return _table(shown, own, numbers, [numbers[each.player.id] for each in rivals], cells)


def _by_round(shown: ShownSection, numbers: Mapping[int, str]) -> Listing:
    def cell(lines: Sequence[ScoreLine]) -> Entry:
        opponents = list(dict.fromkeys(line.opponent for line in lines if line.opponent))
        if not opponents:
            return Entry(small=marks.bye_mark(lines[0].outcome) if lines else "")
        text = ", ".join(numbers[each] for each in opponents)
        return Entry(text, addresses.of_player(opponents[0]), boxes=list(map(shown.line_box, lines)))

    def cells(player: int) -> list[Entry]:
        by_round: dict[int, list[ScoreLine]] = {}
        for line in shown.lines[player]:
            by_round.setdefault(line.round, []).append(line)
        return [cell(by_round.get(round, ())) for round in shown.rounds]

    return _table(shown, shown.order, numbers, [say("Rd {round}", round=n) for n in shown.rounds], cells)


def _table(
    shown: ShownSection,
    order: Sequence[Standing],
    numbers: Mapping[int, str],
    headings: Sequence[str],
    cells: Callable[[int], Sequence[Entry]],
) -> Listing:
    heads = [Head("", "key"), Head(shown.roster.noun, "name"), Head(say("Pts"), "total")]
    rows = [
        [
            Entry(numbers[each.player.id]),
            shown.player(each.player.id),
            Entry(points(each.points) * (shown.scored and each.counts)),
            *cells(each.player.id),
        ]
        for each in order
    ]
    return Listing([*heads, *(Head(each, "boxes") for each in headings)], rows, grid=True)
