"""Putting an event into a workbook: a new one, or the one that it was read from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.worksheet.header_footer import HeaderFooterItem
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.director.step import Step
from tablegen.edits.applying import Edit, apply
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Section
from tablegen.event.naming import called
from tablegen.files.workbook import cell_styles
from tablegen.files.workbook.archive import RECORD_SHEET, sealed
from tablegen.files.workbook.cell_styles import SheetLooks, put
from tablegen.files.workbook.columns import GAMES, NAMES_SHOWN, PLAYERS, SheetColumn
from tablegen.files.workbook.finding_places import NO_SQUADS
from tablegen.files.workbook.headed_tables import HeadedTable
from tablegen.files.workbook.logo_sheet import write_logo
from tablegen.files.workbook.moved_references import follow_rows, sheets_referred_to
from tablegen.files.workbook.open_for_writing import load
from tablegen.files.workbook.read_settings import stored_value
from tablegen.files.workbook.reading import Reading, read
from tablegen.files.workbook.squad_sheets import SQUADS
from tablegen.files.workbook.typed_on_views import KeptNote
from tablegen.files.workbook.write_event import create_event_sheet, update_event_sheet
from tablegen.files.workbook.write_lists import write_games, write_players
from tablegen.files.workbook.write_prizes import write_prizes
from tablegen.files.workbook.write_rows import TableWriter, cells_of, notes_in
from tablegen.files.workbook.write_squads import board_specs, write_boards, write_squads
from tablegen.files.workbook.write_views import add_views, keep_header_and_footer, translated_names
from tablegen.player_columns import COLUMNS
from tablegen.render import xlsx
from tablegen.render.xlsx.cell_values import storable
from tablegen.render.xlsx.pictures import is_of_heading
from tablegen.scoring.results import written_result
from tablegen.text.messages import ENGLISH

KEPT_NOTES = "Kept notes"
_NOTE_COLUMNS = (
    SheetColumn("Where it was", 50, "text", text=True),
    SheetColumn("Note", 70, "text", text=True),
)


def create(event: Event, paper: str = "a4") -> bytes:
    book = xlsx.new_book()
    book.remove(book.worksheets[0])
    book.properties.creator = "tablegen"
    looks = SheetLooks(book)
    first = cell_styles.new_sheet(book, "Event", paper, event.title)
    create_event_sheet(first, looks, event, paper)
    players, games, *_ = tables = _write_tables(book, looks, event, paper, None)
    if event.prizes.prizes:
        write_prizes(book, looks, event, paper, None)
    stored = add_views(book, event, paper, players, games, {})
    if event.logo:
        write_logo(book, event.logo, paper)
    _arrange(book, [], first.title)
    return _saved(book, event, stored, tables)


def edited(reading: Reading, edits: Iterable[Edit], *, accept: bool = False) -> Step[bytes | None]:
    """The workbook with the edits made and validated, or None if they change nothing, and their notices."""
    step = apply(reading.event, edits, accept=accept)
    return Step(None if step.after == reading.event else update(reading, step.after), step.notices)


def update(reading: Reading, event: Event, paper: str | None = None) -> bytes:
    """The workbook with `event` in it, which must stem from the reading's own.

    All that is the director's own is kept. Raises TablegenError if some of it could not be.
    """
    before, paper = reading.record, paper or reading.settings.paper
    rebuilt = [*reading.views.titles, RECORD_SHEET]
    book = load(reading.archive, rebuilt, reading.games.findings)
    order = book.sheetnames
    active = book.active.title if book.active else ""
    old_views = {title: book[title] for title in rebuilt if title in book}
    for old in old_views.values():
        book.remove(old)

    looks = SheetLooks(book)
    first = book[reading.event_sheet.sheet]
    update_event_sheet(first, looks, reading.event_sheet, reading.settings, event, paper)
    players, games, *_ = tables = _write_tables(book, looks, event, paper, reading)
    notes = [note for table in tables for note in table.notes]
    if event.prizes != reading.event.prizes:
        notes += write_prizes(book, looks, event, paper, reading.prize_sheet)
    prizes = [book[reading.prize_sheet[0]]] if reading.prize_sheet else []
    for tab in (first, *(table.tab for table in tables), *prizes):
        if "&" in event.title:  # On loading, openpyxl takes the `&C` of "B&C" for the start of a new part.
            tab.oddHeader = HeaderFooterItem()
        if not before or before.settings["title"] != event.title or "&" in event.title:
            cell_styles.head_pages(tab, event.title)
        if not before or before.settings["paper"] != paper:
            xlsx.set_paper(tab, paper, tab.page_setup.orientation == "landscape")

    recorded = {
        title: view for title, was in reading.views.titles.items() if before and (view := before.views[was])
    }
    made_as = {title: view.made_as or reading.views.titles[title] for title, view in recorded.items()}
    language = stored_value("language", before.settings.get("language", "") if before else "") or ENGLISH
    translated = translated_names(book, event, paper, players, language)
    # A view takes its name in another language, unless the director has named it or draws on it.
    needed = sheets_referred_to(book) if translated else set()
    successors = {
        title: translated.get(title, title)
        for title, name in made_as.items()
        if title == name and title.lower() not in needed
    }
    titles = {translated.get(name, name): successors.get(title, title) for title, name in made_as.items()}
    stored = add_views(book, event, paper, players, games, titles)
    notes += reading.views.notes
    for title, old in old_views.items():
        new = successors.get(title, title)
        notes += _carry_over(old, book[new] if new in stored else first)
        if new in stored and title in recorded:
            keep_header_and_footer(
                old, book[new], recorded[title], renamed=title != reading.views.titles[title]
            )
    if event.logo != reading.event.logo:
        write_logo(book, event.logo, paper)
    _keep_notes(book, looks, notes, paper)
    _arrange(book, [successors.get(title, title) for title in order], successors.get(active, active))
    return _saved(book, event, stored, tables)


def _write_tables(
    book: Workbook, looks: SheetLooks, event: Event, paper: str, reading: Reading | None
) -> list[TableWriter]:
    """Write Players and Games, and for line-ups Squads and Boards: where they were read, or on new sheets."""
    new = []

    def table(name: str, specs: Mapping[str, SheetColumn], found: HeadedTable | None) -> TableWriter:
        if found:
            return TableWriter(book[found.sheet], looks, specs, found.header, found.columns)
        new.append(TableWriter(cell_styles.new_sheet(book, name, paper, event.title), looks, specs))
        return new[-1]

    players = table("Players", _player_specs(event), reading.players if reading else None)
    games = table("Games", _game_specs(event), reading.games if reading else None)
    entrants, rows = (reading.typed_players, reading.game_rows) if reading else ([], [])
    recorded = reading.record.sections if reading and reading.record else []
    names = {each.id: each.name for section in recorded for each in section.players}
    write_players(players, event, entrants, reading.player_rows if reading else {})
    write_games(games, players, event, rows, names | {player.id: called(player) for player in entrants})
    lengths = {  # As tablegen last wrote them.
        players: sum(len(each.players) for each in recorded) or len(entrants),
        games: sum(len(each.games) for each in recorded) or len(rows),
    }
    found = reading.squad_sheets if reading else NO_SQUADS
    if event.has_line_ups or found.boards:
        squads, boards = (
            table("Squads", SQUADS, found.squads),
            table("Boards", board_specs(event), found.boards),
        )
        write_squads(squads, event, entrants if found.squads else (), found.member_rows)
        write_boards(boards, players, games, event, found.board_rows)
        members = sum(len(team.members) for each in recorded for team in each.players)
        lengths |= {squads: members or len(found.member_rows), boards: len(found.board_rows)}
    for each in new:
        cell_styles.prepare_list(each.tab, paper, sum(each.specs[key].width for key in each.columns))
    if reading:
        follow_rows(book, lengths)
    return list(lengths)


def _player_specs(event: Event) -> Mapping[str, SheetColumn]:
    if not any(section.traits.two_teams for section in event.sections):
        return PLAYERS
    return PLAYERS | {
        each.key: PLAYERS[each.key]._replace(heading=each.team_heading)
        for each in COLUMNS
        if each.team_heading
    }


def _game_specs(event: Event) -> Mapping[str, SheetColumn]:
    if not any(section.traits.home_and_away for section in event.sections):
        return GAMES
    return GAMES | {key: GAMES[key]._replace(heading=GAMES[key].also[0]) for key in NAMES_SHOWN}


def _saved(book: Workbook, event: Event, of_views: xlsx.StoredValues, tables: Sequence[TableWriter]) -> bytes:
    book.properties.title = storable(event.title)
    data = sealed(xlsx.save(book, {**of_views, **{table.tab.title: table.stored for table in tables}}))
    _check_readable(data, event)
    return data


def _check_readable(data: bytes, event: Event) -> None:
    """Refuse a workbook that could not be read again, or that would give other players or games."""
    name = "The workbook that tablegen would write"
    again = read(data, name, confirmed=True).event
    has_extras = [game.result for game in again.extra_games] == [game.result for game in event.extra_games]
    if not has_extras or list(map(_essentials, again.sections)) != list(map(_essentials, event.sections)):
        raise TablegenError(Mistake("It would not give back the same games, so nothing was written.", name))


def _essentials(section: Section) -> tuple[int, Counter[tuple[object, ...]]]:
    """How many players there are, and who met whom with what result. Ids may differ between readings."""
    numbers: dict[int | None, int] = {player.id: player.number for player in section.players}
    games: Counter[tuple[object, ...]] = Counter(
        (game.round, numbers[game.white], numbers.get(game.black), written_result(section, game))
        for game in section.rows
    )
    games.update(
        (match.round, numbers[match.white], game.board, game.result)
        for match in section.games
        for game in match.boards
        if game.result
    )
    return len(section.players), games


def _carry_over(old: Worksheet, new: Worksheet) -> list[KeptNote]:
    """Keep the director's charts and pictures. Returns the comments, whose cells may mean something else."""
    for chart in old._charts:  # type: ignore[attr-defined]
        new.add_chart(chart, chart.anchor)
    for image in old._images:  # type: ignore[attr-defined]
        if not is_of_heading(image):
            new.add_image(image, image.anchor)
    cells = cells_of(old).values()
    return [note for cell in cells for note in notes_in(cell, f"{old.title}!{cell.coordinate}", False)]


def _keep_notes(book: Workbook, looks: SheetLooks, notes: Sequence[KeptNote], paper: str) -> None:
    """Add the notes whose game or view has gone to a sheet that is the director's from then on."""
    if not notes:
        return
    title = next((title for title in book.sheetnames if title.lower() == KEPT_NOTES.lower()), None)
    tab = book[title] if title else cell_styles.new_sheet(book, KEPT_NOTES, paper, "")
    if not title:
        for position, column in enumerate(_NOTE_COLUMNS, 1):
            looks.add_column(tab, 1, position, column)
    for row, note in enumerate(notes, tab.max_row + 1):
        for position, (column, text) in enumerate(zip(_NOTE_COLUMNS, note, strict=True), 1):
            put(tab, row, position, text, looks.body(column))


def _arrange(book: Workbook, order: Sequence[str], active: str) -> None:
    """Sort the tabs: the old ones in their `order`, then new ones, then hidden ones. Select the `active`."""
    places = {title: place for place, title in enumerate(order)}
    tabs = [book[title] for title in book.sheetnames]
    tabs.sort(key=lambda tab: (tab.sheet_state != "visible", places.get(tab.title, len(order))))
    for place, tab in enumerate(tabs):
        book.move_sheet(tab, place - book.index(tab))
    shown = next(
        (tab for tab in book.worksheets if tab.title == active and tab.sheet_state == "visible"), tabs[0]
    )
    # With two tabs selected, Excel would type on both.
    for worksheet in book.worksheets:
        worksheet.sheet_view.tabSelected = worksheet is shown
    book.active = shown
    book.views[0].firstSheet = 0
