"""A TRF file for the rating officer: TRF16, with the TRF26 and engine records that carry the settings."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tablegen.errors import TablegenError
from tablegen.event import ByeKind, Event, Game, Player, Section
from tablegen.event.absence import has_left
from tablegen.event.reentries import left_behind
from tablegen.event.two_games import by_game
from tablegen.files.trf import (
    carried_records,
    extra_rounds,
    header_lines,
    line_layout,
)
from tablegen.files.trf.line_layout import RoundCell, Slot, last_paired, slots_of, starting_ranks
from tablegen.files.trf.player_values import FideValues, checked_values, fide_values
from tablegen.scoring.records import records
from tablegen.scoring.scales import points_of
from tablegen.scoring.standings import standings
from tablegen.text.phrases import listed


class Plan(NamedTuple):
    """A report before its players' lines are written. `kept` is what still holds of the file it came from."""

    sections: Sequence[Section]
    slots: Sequence[Slot]
    numbers: Mapping[int, int]
    lines: Sequence[str]
    kept: Mapping[str, Sequence[str]]
    extra: Sequence[Game]  # The extra games, in the slots that they have to themselves.
    cells: Mapping[tuple[Slot, int], RoundCell] = MappingProxyType({})  # By player: forfeits at empty boards.


def write(event: Event) -> bytes:
    """The whole event. Several sections become one list of players, numbered on from section to section."""
    if unlike := differences(event):
        raise TablegenError(f"The sections differ in {listed(unlike)}, so each needs a TRF file of its own.")
    return _file(plans(event)[0])


def write_section(event: Event, section: Section) -> bytes:
    """One section as a tournament of its own."""
    return _file(plan_of(event, section))


def differences(event: Event) -> list[str]:
    """What the sections disagree on, though a file can state it only once."""
    sections = event.sections
    movers = list(dict.fromkeys(each.name for each in left_behind(sections).values() if each.ids))
    unlike = {
        "their teams": event.of_teams and len(sections) > 1,
        "points": len({tuple(points_of(each.rules).values()) for each in sections}) > 1,
        "dates": any(len(days) > 1 for days in header_lines.days_of(event, sections).values()),
        "games a round": len({each.rules.games for each in sections}) > 1,
        "time control": len({each.rules.time_control for each in sections}) > 1,
        # One list would have such a player's ID on two lines.
        f"the record of {listed(movers)}": bool(movers),
    }
    return [what for what, differs in unlike.items() if differs]


def plans(event: Event) -> list[Plan]:
    """One report for the event, or one for each section if they have `differences`."""
    if len(event.sections) == 1 or differences(event):
        return [plan_of(event, section) for section in event.sections]
    slots = slots_of(event.sections, max(len(section.rounds) for section in event.sections))
    numbers = {player.id: number for number, player in enumerate(event.players, 1)}
    extra = extra_rounds.placed(event, event.sections)
    slots += extra_rounds.slots_for(extra)
    return [
        Plan(event.sections, slots, numbers, header_lines.of_all_sections(event, slots, numbers), {}, extra)
    ]


def _plan_for_teams(event: Event, section: Section) -> Plan:
    from tablegen.files.trf import team_lines

    section = team_lines.with_forfeited_boards(section)
    players, slots = team_lines.players_of(event, section), slots_of([section], section.round_count)
    numbers = starting_ranks(players.section)
    lines = header_lines.of_teams(event, section, players.section, slots)
    lines += team_lines.lines(section, players)
    return Plan([players.section], slots, numbers, lines, {}, (), team_lines.lone_cells(section, players))


def plan_of(event: Event, section: Section) -> Plan:
    if section.traits.teams:
        return _plan_for_teams(event, section)
    slots, numbers = slots_of([section], section.round_count), starting_ranks(section)
    extra = extra_rounds.placed(event, [section])
    slots += extra_rounds.slots_for(extra)
    lines = header_lines.of_section(event, section, slots, numbers)
    return Plan([section], slots, numbers, lines, carried_records.still_true(event, section, lines), extra)


def _file(plan: Plan) -> bytes:
    head, tail = carried_records.merged(plan.lines, plan.kept)
    fide = fide_values([player for section in plan.sections for player in section.players])
    players = (line for section in plan.sections for line in _player_lines(plan, section, fide))
    return "".join(f"{line}\r\n" for line in (*head, *players, *tail)).encode()


def _player_lines(plan: Plan, section: Section, fide: Mapping[int, FideValues]) -> Iterator[str]:
    slots, numbers, paired = plan.slots, plan.numbers, last_paired(plan.sections, plan.slots)
    table: dict[Slot, dict[int, RoundCell]] = {slot: {} for slot in slots}
    for row in section.rows:
        for leg, each in by_game(section.rules, row):
            table[row.round, leg].update(line_layout.cells_of(each))
    # Programs check the points against the results. So annulled games, which are rated, stay in them, and a
    # bye is in them once its round has begun in any section of the file.
    begun = max(each.last_result_round for each in plan.sections) if plan.sections[1:] else 0
    scores = {
        player: sum(each.points for each in lines if each.counts or each.opponent or each.round <= begun)
        for player, lines in records(section).items()
    }
    ranks = _ranks(section, scores, plan.kept.get(carried_records.RANKS, ()))
    for game in plan.extra:
        paired = len(slots)
        table[game.round, game.leg].update(line_layout.cells_of(game))
        for side, outcome in zip(game.sides, game.outcomes, strict=True):
            scores[side] = scores.get(side, 0) + points_of(section.rules)[outcome]
    as_found = set(plan.kept.get(carried_records.AS_FOUND, ()))
    for player in section.players:
        cells = [plan.cells.get((slot, player.id)) or table[slot].get(player.id) for slot in slots]
        cells[:paired] = [cell or RoundCell(code=ByeKind.ZERO) for cell in cells[:paired]]
        if section.traits.pairs_by_score:
            cells[paired:] = [
                cell or _ahead(player, round)
                for (round, _), cell in zip(slots[paired:], cells[paired:], strict=True)
            ]
        written = (cell._replace(opponent=numbers.get(cell.opponent, 0)) if cell else "" for cell in cells)
        particulars = {
            column: fit or (own if f"{column} {own}" in as_found else "")
            for column, (own, fit) in checked_values(player, fide[player.id]).items()
        }
        line = line_layout.filled(
            "001",
            number=str(numbers[player.id]),
            name=player.name,
            rating=str(fide[player.id].rating or ""),
            points=line_layout.figure(scores[player.id]),
            rank=str(ranks[player.id]),
            **particulars,
        )
        line += "".join(f"{cell!s:{line_layout.ROUND_WIDTH}}" for cell in written)
        yield line.rstrip().ljust(line_layout.FIRST_ROUND + paired * line_layout.ROUND_WIDTH - 2)


def _ranks(section: Section, scores: Mapping[int, float], kept: Sequence[str]) -> dict[int, int]:
    """The ranks of the file that the event came from, if they are for these points; else the standings."""
    stated = [each.split(":") for each in kept]
    if [points for _, points in stated] == [line_layout.figure(scores[each.id]) for each in section.players]:
        return {
            player.id: int(rank) or len(stated)
            for player, (rank, _) in zip(section.players, stated, strict=True)
        }
    table = standings(section)
    return {standing.player.id: standing.place or len(table) for standing in table}


def _ahead(player: Player, round: int) -> RoundCell | None:
    if has_left(player, round):
        return RoundCell(code=ByeKind.ZERO)
    return RoundCell(code=player.requests[round]) if round in player.byes else None
