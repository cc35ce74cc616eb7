"""The standings of any system or of a group of players, and a league's table."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tablegen.event import Event, Section
from tablegen.event.substitutes import replaced
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.groups import chosen_groups
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.placings import is_over, reached_words, several_still_in
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import is_carried_over, joined, role, withdrawal
from tablegen.handouts.request import Request
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring.groups import within
from tablegen.scoring.standings import DE_AGAIN, Standing, standings
from tablegen.scoring.tiebreaks import TIEBREAKS, announced, tiebreaks_for
from tablegen.text import plural, say

_PAGE_WIDTH = 186
_MOST_ON_ONE_PAGE = 14  # Players, when the crosstable shares the page.
_TALLIES = ("won", "drawn", "lost")


class _ScoreColumn(NamedTuple):
    """A column that is empty until there are results."""

    column: Column
    cell: Callable[[Standing], Cell | str]


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    """The standings, keyed `standings`, and for a round robin its ranked crosstable."""
    if request.who:
        return _group_sheets(event, section, request.who)
    traits = section.traits
    scored = bool(section.last_result_round) and not request.blank
    order = standings(section)
    table = _table(section, order, scored, request.blank or (section.blank and not scored))
    key = notation.scoring_key(section, tiebreaks_for(section))
    if scored and any(standing.ahead_on for standing in order):
        table = with_ahead_on(table, order)
        key = joined(key, ahead_key(again=any(each.ahead_on == DE_AGAIN for each in order)), by=" ")
    blocks: list[Block] = [table]
    if scored:
        blocks += [Text(note, 9) for note in (*_leavers(section, order), *_left_out(section))]
    if traits.two_teams:
        from tablegen.handouts.round_robin.scheveningen_chart import match_score

        blocks.insert(0, match_score(section, scored))
    title = say("League table") if section.traits.home_and_away else _title(section)
    more = []
    if scored and traits.all_play_all and not traits.teams:
        from tablegen.handouts.round_robin import crosstable

        grid = crosstable.summary(section)
        if len(order) <= _MOST_ON_ONE_PAGE and _fits_across(grid.columns):
            blocks.append(grid)
            key = joined(key, crosstable.boxes_key(section, plain=True), by=" ")
        else:
            more = crosstable.sheets(event, section, Request(by="place"))
    return [sheet(event, section, title, blocks, key=key, landscape=None, zoom=1.5, shrink=0.9), *more]


def _title(section: Section) -> str:
    return say("Final standings") if is_over(section) else say("Standings")


def _group_sheets(event: Event, section: Section, who: str) -> list[Sheet]:
    """A table for each group, with places counted within it."""
    scored = bool(section.last_result_round)
    tables = [
        _table(section, within(order), scored, blank=False)._replace(caption=caption)
        for caption, order in chosen_groups(event, section, who).items()
    ]
    key = notation.scoring_key(section, tiebreaks_for(section))
    return (
        [sheet(event, section, _title(section), tables, key=key, landscape=None, zoom=1.3)] if tables else []
    )


def _table(section: Section, order: Sequence[Standing], scored: bool, blank: bool) -> Table:
    players, teams = section.players, section.traits.teams
    knockout = section.traits.eliminates
    figures = _figures(section)
    tiebreaks = [each for each in tiebreaks_for(section) if each.code not in ("GP", "MP")]
    rated = not blank and any(player.rating for player in players)
    columns = [
        Column(say("Place"), 12, Role.KEY, grow=0, repeat=True, key="place"),
        Column(say("Seed") if knockout else say("No."), 10, Role.QUIET, grow=0, repeat=True, key="number"),
        Column(say("Team") if teams else say("Name"), 55, Role.NAME, grow=2, repeat=True, key="name"),
        *[Column(say("Rating"), 13, Role.QUIET, grow=0.5, key="rating")] * rated,
        *(each.column for each in figures),
        *notation.tiebreak_columns(tiebreaks),
    ]
    if not _fits_across(columns) and not teams:
        figures = [each for each in figures if each.column.key not in _TALLIES]
        columns = [column for column in columns if column.key not in _TALLIES]

    roster = Roster(section)
    tiebreak_cells = notation.tiebreak_cells(order, tiebreaks)
    places = notation.places(order)
    still_in = {each.player.id for each in standings(section) if each.place == 1}
    unplaced = still_in if several_still_in(section) else set()
    rows: list[Row] = []
    for at, standing in enumerate(order, 1):
        player = standing.player
        row: list[Cell | str] = [str(at)]
        if not blank:
            small_print = joined("" if teams else player.club, role(player), withdrawal(player))
            name = Cell(f"{player.title} {roster.names[player.id]}".strip(), below=small_print)
            place = places[player.id] if scored and player.id not in unplaced else ""
            row = [place, roster.numbers[player.id] if player.number else "", name]
            row += [str(player.rating or "")] * rated
        if scored and standing.counts:
            row += [each.cell(standing) for each in figures]
            row += tiebreak_cells[player.id]
        rows.append(row + [""] * (len(columns) - len(row)))
    return Table(
        columns,
        rows,
        size=11,
        row_height=7 if scored else 9,
        grid=not scored,
        stretch=1.8,
        key="standings",
        least_height=6 if scored else 0,
        spare_small_print=not any(role(player) or withdrawal(player) for player in players),
    )


def with_ahead_on(table: Table, order: Sequence[Standing]) -> Table:
    """The standings with a last column that says what decided each tie. The names give up some room."""
    if any(column.key == "ahead_on" for column in table.columns):
        return table
    columns = [each._replace(width=each.width - 11) if each.key == "name" else each for each in table.columns]
    words = [say("DE again") if each.ahead_on == DE_AGAIN else _short(each.ahead_on) for each in order]
    rows: list[Row] = [[*row, words[at] if words else ""] for at, row in enumerate(table.rows)]
    ahead_on = Column(say("Ahead on"), 16, Role.QUIET, grow=0, key="ahead_on")
    return table._replace(columns=[*columns, ahead_on], rows=rows)


def _short(code: str) -> str:
    return TIEBREAKS[code].short_name if code else ""


def ahead_key(*, again: bool) -> str:
    repeated = say("DE again: by the games among those whom DE first left level.")
    return joined(say("Ahead on: what decided the tie with the next place."), repeated * again, by=" ")


def _fits_across(columns: Sequence[Column]) -> bool:
    return sum(column.width for column in columns) <= _PAGE_WIDTH


def _figures(section: Section) -> list[_ScoreColumn]:
    def number(heading: str, key: str, width: float = 11, *, fractions: bool = False) -> _ScoreColumn:
        column = Column(heading, width, grow=0.5, key=key, fractions=fractions)
        return _ScoreColumn(column, lambda standing: figure(getattr(standing, key)))

    teams = section.traits.teams
    headings = (say("Played") if teams else say("Games"), say("Won"), say("Drawn"), say("Lost"))
    tallies = list(map(number, headings, ("games", *_TALLIES)))
    if section.traits.eliminates:
        still_in = several_still_in(section)
        words = {each.player.id: reached_words(each.place, still_in) for each in standings(section)}
        reached = Column(say("Reached"), 30, Role.TEXT, key="reached")
        return [
            _ScoreColumn(reached, lambda standing: words[standing.player.id] * bool(standing.place)),
            *tallies,
        ]
    total = Column(say("Points"), 14, Role.TOTAL, grow=0.5, rule=True, key="points", fractions=True)
    if teams:
        scores = [(say("Match points"), "match_points"), (say("Game points"), "game_points")]
        (primary, _), (secondary, key) = scores[::-1] if section.rules.by_game_points else scores
        total = total._replace(heading=primary)
        tallies.append(number(secondary, key, 14, fractions=True))
    if carried := [is_carried_over(player) for player in section.players if player.adjustment]:
        heading = say("Carried over") if all(carried) else say("Other points")
        ruled = Column(heading if any(carried) else say("Penalty or bonus"), 15, grow=0.5, key="adjustment")
        tallies.append(_ScoreColumn(ruled, lambda standing: notation.adjustment(standing.player)))
    return [*tallies, _ScoreColumn(total, lambda standing: figure(standing.points))]


def _leavers(section: Section, order: Sequence[Standing]) -> Iterator[str]:
    """What became of the games of those who left."""
    roster = Roster(section)
    for player in section.players:
        if player.substitute_for and player.from_round:
            yield say(
                "{name} took over from {other} in round {round}. Each has their own games.",
                name=roster.called(player.id),
                other=roster.called(player.substitute_for),
                round=player.from_round,
            )
    if not section.traits.all_play_all:
        return
    handed_on = replaced(section)
    for standing in (each for each in order if each.player.id not in handed_on):
        name, left = roster.called(standing.player.id), standing.player.withdrawn_after
        if standing.player.number and not standing.counts:
            yield say(
                "{name} withdrew having played under half the games, so these count for nobody.", name=name
            )
        elif left is not None:
            yield say("{name} withdrew after round {round} and forfeits the rest.", name=name, round=left)


def _left_out(section: Section) -> Iterator[str]:
    """The games that do not count yet, and the tie-breaks that cannot be used."""
    if waiting := sum(game.postponed for game in section.games):
        yield plural(
            "{n} postponed or adjourned game does not count yet.",
            "{n} postponed or adjourned games do not count yet.",
            waiting,
        )
    used = [each.code for each in tiebreaks_for(section)]
    unused = [code for code in announced(section.rules) if code not in used]
    if any(TIEBREAKS[code].by_boards for code in unused):
        yield say("Board count is not used, because some matches have no results by board.")
    if dropped := ", ".join(_short(code) for code in unused if not TIEBREAKS[code].by_boards):
        yield say("Not used, because some players have no rating: {tiebreaks}.", tiebreaks=dropped)
