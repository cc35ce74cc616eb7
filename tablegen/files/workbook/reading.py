"""From a workbook's bytes to its event, with where everything was found."""

import json
from dataclasses import replace
from typing import NamedTuple

from tablegen.edits.validation import validate
from tablegen.event import Bye, Event, Game, Player, Section
from tablegen.event.line_ups import boards_of
from tablegen.files import cells
from tablegen.files.workbook import misplaced_cells, record, sheets
from tablegen.files.workbook.archive import RECORD_SHEET, Archive
from tablegen.files.workbook.columns import (
    NAMES_SHOWN,
    game_columns,
    player_columns,
)
from tablegen.files.workbook.event_sheet import event_texts, implied, section_texts
from tablegen.files.workbook.finding_places import NO_SQUADS, Places, SquadSheets
from tablegen.files.workbook.headed_tables import HeadedTable, TypedRow
from tablegen.files.workbook.last_written import last_written
from tablegen.files.workbook.logo_sheet import read_logo
from tablegen.files.workbook.mistakes_found import Findings
from tablegen.files.workbook.read_games import TypedGame, paired_numbers, read_games
from tablegen.files.workbook.read_players import Entries, read_players
from tablegen.files.workbook.read_settings import TypedSettings, read_settings
from tablegen.files.workbook.record import Record
from tablegen.files.workbook.sheets import PrizeSheet
from tablegen.files.workbook.typed_on_views import NO_VIEWS, TOO_LARGE, Views, find_views, read_views
from tablegen.text.remedies import command

_LISTS = ("event", "players", "games", "prizes", "prize list", "squads", "boards")  # Read even if hidden.


class Reading(NamedTuple):
    """A workbook as it was read. If it is `untidy`, it wants rewriting even for the same event."""

    event: Event
    notices: tuple[str, ...]
    record: Record | None
    settings: TypedSettings
    event_sheet: HeadedTable
    players: HeadedTable
    games: HeadedTable
    typed_players: list[Player]  # As their rows have them, before anything follows from a change.
    player_rows: dict[int, int]  # By player id.
    game_rows: list[TypedGame]
    views: Views
    untidy: bool
    archive: Archive
    prize_sheet: PrizeSheet | None
    squad_sheets: SquadSheets


def record_of(event: Event, paper: str) -> Record:
    """The record of an event, as yet without its views."""
    sections = [
        record.section_record(section, section_texts(_as_paired(section)), list(implied(section.rules)))
        for section in event.sections
    ]
    settings = event_texts(event, paper)
    if event.first_start and str(event.first_start) != settings["start"]:
        settings["first_start"] = str(event.first_start)
    if event.prizes.prizes:
        settings["prizes"] = "yes"
    if event.carried:
        settings["carried"] = json.dumps(event.carried)
    if event.extra_games:
        games = ((each.round, *each.sides, each.result) for each in event.extra_games)
        settings["extra_games"] = ";".join(" ".join(map(str, game)) for game in games)
    return Record(settings, player_columns(event), game_columns(event), sections, {})


def _as_paired(section: Section) -> Section:
    """The record has the first board that is in use, by which a request for another is noticed."""
    return replace(section, rules=section.rules._replace(first_board=None))


def needs_update(reading: Reading, event: Event, paper: str | None = None) -> bool:
    """False if tablegen wrote the workbook for this very event and its sheets are still in order."""
    if reading.untidy or reading.record is None or reading.event != event:
        return True
    return reading.record._replace(views={}) != record_of(event, paper or reading.settings.paper)


def notices_for(new: bytes, before: Reading | None = None) -> tuple[str, ...]:
    """What to say of a workbook just made: that it has no live views, unless that was so `before`."""
    is_news = NO_VIEWS in Archive(new, "").parts and not (before and NO_VIEWS in before.archive.parts)
    return (TOO_LARGE,) if is_news else ()


def read(data: bytes, name: str, *, confirmed: bool = False) -> Reading:
    """Read the `event` as the director left it, with newcomers as number 0, and `notices` of odd edits.

    Raises TablegenError with every mistake and its cell. If `confirmed`, unusual changes are accepted.
    """
    file = cells.Spreadsheet(data, name)
    kept = file.read(lambda title, shown: title == RECORD_SHEET)
    archive, findings = Archive(data, name), Findings(name, confirmed)
    before = record.read(kept[RECORD_SHEET]) if kept else None
    recorded_views = before.views if before else {}
    # The views outweigh all the rest. Their working stays unread even if the director has unhidden it,
    # and in a file that nobody has saved since tablegen, nothing can have been typed on any of them.
    unread = {title for title, view in recorded_views.items() if not view or archive.is_sealed} | {
        RECORD_SHEET
    }
    grids = file.read(lambda title, shown: title not in unread and (shown or title.lower() in _LISTS))
    titles = find_views(archive, grids, recorded_views)
    others = {title: grid for title, grid in grids.items() if title not in titles}
    event_sheet, players, games = sheets.find_tables(archive, others, findings)
    if not before:
        message = "Its hidden record is missing, so deleted or moved rows go unnoticed"
        findings.notice(name, f"{message} {command('tablegen pair', lead='until')}.")

    settings = read_settings(event_sheet, before)
    sections = [Entries(*each) for each in zip(settings.event.sections, settings.before, strict=True)]
    complete = sheets.settle_columns(players, games, settings.event, before)
    sheets.check_headings_on_top(players, "number", "name")
    sheets.check_headings_on_top(games, "round", "white")
    read_players(players, sections, () if before else paired_numbers(games, sections))
    if settings.event.of_teams:
        from tablegen.files.workbook.read_boards import read_matches

        typed, squad_sheets = read_matches(games, sections, archive, others, before)
    else:
        typed, squad_sheets = read_games(games, sections), NO_SQUADS
    extra = sorted(
        (each for rows in typed for each in rows.extra), key=lambda each: (each.game.round, each.row)
    )
    event, compared = _judged(Places(settings, players, sections, games, typed, squad_sheets), extra)
    if not findings.mistakes and not archive.is_sealed:
        misplaced_cells.check_details(players, sections)
        misplaced_cells.check_colour_columns(games, sections, compared)
    misplaced_cells.check_result_column(games, compared)
    recorded_extra = before.settings.get("extra_games") if before else ""
    if recorded_extra and len(extra) <= recorded_extra.count(";"):
        findings.notice(findings.place(games.sheet), "An extra game has been taken out.")
    views = read_views(archive, grids, recorded_views, titles, findings)
    sheets.check_copies(games, others)
    prizes, prize_sheet = sheets.read_prizes(others, findings)
    if before and "prizes" in before.settings and not prize_sheet:
        message = "The prizes have gone. If they are wanted, put back the sheet Prizes and its heading Prize."
        findings.notice(name, message)
    findings.stop_at_mistakes()

    game_rows = [each for rows in typed for each in rows.typed]
    untidy = (
        not complete
        or findings.confirmed
        or not views.intact
        or (event.has_line_ups and len(squad_sheets.board_rows) != _boards_in_all(event))
        or len(game_rows) != sum(len(section.rows) for section in event.sections)
        or not all(_is_tidy(games.all_rows[each.row - 1]) for each in game_rows)
    )
    return Reading(
        replace(event, prizes=prizes, logo=read_logo(archive, findings)),
        tuple(dict.fromkeys(findings.notices)),
        before,
        settings,
        event_sheet,
        players,
        games,
        [player for entries in sections for player in entries.players],
        {player.id: entries.rows[player.id] for entries in sections for player in entries.players},
        game_rows + extra,
        views,
        untidy,
        archive,
        prize_sheet,
        squad_sheets,
    )


def _judged(places: Places, extra: list[TypedGame]) -> tuple[Event, misplaced_cells.Games]:
    """The event as typed, validated against the record, and each row of Games with what it was."""
    after = tuple(
        replace(
            entries.section,
            players=tuple(entries.players),
            games=tuple(each.game for each in rows.typed if isinstance(each.game, Game)),
            byes=tuple(each.game for each in rows.typed if isinstance(each.game, Bye)),
        )
        for entries, rows in zip(places.entries, places.game_rows, strict=True)
    )
    before = [
        each.before and last_written(each.before, now)
        for each, now in zip(places.entries, after, strict=True)
    ]
    extra_games = tuple(each.game for each in extra if isinstance(each.game, Game))
    typed = replace(places.settings.event, sections=after, extra_games=extra_games)
    judged = validate(before, typed, places.pointer)
    for finding in judged.findings:
        places.note(finding, judged.changes[finding.section])
    return judged.event, [
        (change.after, each, change.was.get(at))
        for change, rows in zip(judged.changes, places.game_rows, strict=True)
        for at, each in enumerate(rows.typed)
    ]


def _boards_in_all(event: Event) -> int:
    return sum(len(boards_of(section, match)) for section in event.sections for match in section.games)


def _is_tidy(row: TypedRow) -> bool:
    """Whether a row of Games has numbers for its players, and the formulas that show their names."""
    for shown, side in NAMES_SHOWN.items():
        if shown not in row.formulas or isinstance(row.typed.get(side), str):
            return False
    return True
