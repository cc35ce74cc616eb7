"""A newly paired round, added to the director's own TRF file."""

from collections.abc import Sequence
from dataclasses import replace

from tablegen.errors import Mistake, TablegenError
from tablegen.event import ByeKind, Event, GameRow
from tablegen.event.two_games import by_game
from tablegen.files.trf import header_records, line_layout, pairing_records
from tablegen.files.trf.line_layout import RoundCell, starting_ranks
from tablegen.files.trf.report import PlayerLine, parse


def with_next_round(data: bytes, event: Event, *, name: str = "", encoding: str | None = None) -> bytes:
    """The file with the round that `event`, read from it and then paired, has gained or paired again.

    Only cells of that round are written, and records for an acceleration or for players kept apart that
    the file did not have. Teams play in squad order, and their bye goes into record 320. The encoding, line
    ends and even the points column stay as they were.

    Raises TablegenError if the file asks for a kind of pairing that tablegen does not do.
    """
    report = parse(data, name, encoding)
    (section,) = event.sections
    if teams := section.traits.teams:
        from tablegen.files.trf import team_swiss
    if asked := (team_swiss if teams else header_records).not_followed(report):
        remedy = "Pair it with the program that wrote the file, or take that out."
        raise TablegenError(
            *(
                Mistake(f"The file asks for {what}, which tablegen cannot pair by. {remedy}", name)
                for what in asked
            )
        )
    round = max((game.round for game in section.games), default=0)
    if not section.traits.pairs_by_score:
        round = min(round, report.paired_rounds() // section.rules.games + 1)
    if round <= section.last_result_round:
        return data

    games = section.rules.games
    cells: dict[int, dict[int, RoundCell]] = {(round - 1) * games + leg: {} for leg in range(1, games + 1)}
    rows: Sequence[GameRow] = section.rows_in(round)
    if teams:
        matches, squads = section.games_in(round), header_records.squads_in(report)
        rows = [game for match in matches for game in team_swiss.board_games(report, section, squads, match)]
    for row in rows:
        for leg, each in by_game(section.rules, row):
            cells[(round - 1) * games + min(leg, games)].update(line_layout.cells_of(each))
    parts = line_layout.LINE_END.split(data.decode(report.encoding))
    for number, entry in report.entries.items():
        for column, own in cells.items():
            cell = own.get(number, RoundCell(code=ByeKind.ZERO))
            if _differs(entry.cell(column), cell):
                index = 2 * (entry.line - 1)
                parts[index] = _with_cell(parts[index], entry, column, cell)
    numbers = starting_ranks(section)
    as_read = pairing_records.with_records(report, replace(section, rules=section.rules._replace(apart=())))
    stated = set(pairing_records.lines(as_read, numbers))
    more = [line for line in pairing_records.lines(section, numbers) if line not in stated]
    if teams:
        more += team_swiss.updated_records(report, section, round, parts)
    if more:
        end = next(filter(None, parts[1::2]))
        parts += [end if "".join(parts[-3:])[-1:] not in "\r\n" else "", *(line + end for line in more)]
    return "".join(parts).encode(report.encoding)


def _differs(old: RoundCell | None, new: RoundCell) -> bool:
    """Whether a cell has to be rewritten. A bye that the file already has keeps its spelling."""
    return old != new and (old is None or bool(old.opponent or new.opponent) or old.code == ByeKind.PAIRING)


def _with_cell(line: str, entry: PlayerLine, round: int, cell: RoundCell) -> str:
    start = entry.start + (round - 1) * line_layout.ROUND_WIDTH + line.startswith("\ufeff")
    text = str(cell)
    return line[:start].ljust(start) + text + line[start + len(text) :]
