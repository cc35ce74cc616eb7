"""Putting an event into a workbook: a new one, or the one that it was read from."""

from collections import Counter
from collections.abc import Mapping, Sequence

from openpyxl import Workbook
from openpyxl.worksheet.header_footer import HeaderFooterItem
from openpyxl.worksheet.worksheet import Worksheet

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Section
from tablegen.event.naming import called
from tablegen.files.workbook import cell_styles, record
from tablegen.files.workbook.archive import sealed
from tablegen.files.workbook.cell_styles import SheetLooks, put
from tablegen.files.workbook.columns import GAMES, NAMES_SHOWN, PLAYERS, SheetColumn
from tablegen.files.workbook.logo_sheet import write_logo
from tablegen.files.workbook.moved_references import MovedReferences, RowMoves, sheets_referred_to
from tablegen.files.workbook.open_for_writing import load
from tablegen.files.workbook.read_settings import stored_value
from tablegen.files.workbook.reading import Reading, read_workbook
from tablegen.files.workbook.typed_on_views import KeptNote
from tablegen.files.workbook.write_event import create_event_sheet, update_event_sheet
from tablegen.files.workbook.write_lists import write_games, write_players
from tablegen.files.workbook.write_prizes import write_prizes
from tablegen.files.workbook.write_rows import Rows, cells_of, notes_in
from tablegen.files.workbook.write_squads import write_squads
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
_WIDEST_UPRIGHT = 125  # In characters.


def create(event: Event, paper: str) -> bytes:
    book = xlsx.new_book()
    book.remove(book.worksheets[0])
    book.properties.creator = "tablegen"
    looks = SheetLooks(book)
    first = book.create_sheet("Event")
    create_event_sheet(first, looks, event, paper)
    players = Rows(book.create_sheet("Players"), looks, _player_specs(event))
    games = Rows(book.create_sheet("Games"), looks, _game_specs(event))
    write_players(players, event, (), {})
    _, names = write_games(games, players, event, (), {})
    for rows in (players, games):
        cell_styles.prepare_list(
            rows.tab, paper, sum(rows.specs[key].width for key in rows.columns) > _WIDEST_UPRIGHT
        )
    for tab in book.worksheets:
        cell_styles.head_pages(tab, event.title)
    _, shown = write_squads(book, looks, event, paper, (players, games), None)
    if event.prizes.prizes:
        write_prizes(book, looks, event, paper, None)
    stored = add_views(book, event, paper, players, games, {})
    if event.logo:
        write_logo(book, event.logo, paper)
    _arrange(book, [], first.title)
    return _saved(book, event, stored | shown | {games.tab.title: names | shown.get(games.tab.title, {})})


def update(reading: Reading, event: Event, paper: str) -> bytes:
    before = reading.record
    rebuilt = [*reading.views.titles, record.SHEET]
    book = load(reading.archive, rebuilt, reading.games.findings)
    order = book.sheetnames
    active = book.active.title if book.active else ""
    old_views = {title: book[title] for title in rebuilt if title in book}
    for old in old_views.values():
        book.remove(old)

    looks = SheetLooks(book)
    first = book[reading.event_sheet.sheet]
    update_event_sheet(first, looks, reading.event_sheet, reading.settings, event, paper)
    players = Rows.of(reading.players, book, looks, _player_specs(event))
    games = Rows.of(reading.games, book, looks, _game_specs(event))
    entrants = reading.typed_players
    known = (
        (each for section in reading.record.sections for each in section.players) if reading.record else ()
    )
    old_names = {each.id: each.name for each in known} | {player.id: called(player) for player in entrants}
    notes = write_players(players, event, entrants, reading.player_rows)
    off, names = write_games(games, players, event, reading.game_rows, old_names)
    _follow_references(book, reading, players, games)
    gone, shown = write_squads(
        book, looks, event, paper, (players, games), (reading.squad_sheets, reading.typed_players)
    )
    notes += gone
    if event.prizes != reading.event.prizes:
        notes += write_prizes(book, looks, event, paper, reading.prize_sheet)
    for tab in (
        first,
        players.tab,
        games.tab,
        *(book[each.sheet] for each in reading.squad_sheets[:2] if each),
    ):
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
    notes += off + reading.views.notes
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
    return _saved(book, event, stored | shown | {games.tab.title: names | shown.get(games.tab.title, {})})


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


def _follow_references(book: Workbook, reading: Reading, players: Rows, games: Rows) -> None:
    sections = reading.record.sections if reading.record else []
    lengths = (
        (players, sum(len(each.players) for each in sections) or len(reading.player_rows)),
        (games, sum(len(each.games) for each in sections) or len(reading.game_rows)),
    )
    moves = {
        rows.tab.title.lower(): RowMoves(rows.moved, rows.header + 1, rows.header + max(length, 1), rows.last)
        for rows, length in lengths
    }
    MovedReferences(moves).follow_in(book, {games.tab.title: [games.columns[key] for key in NAMES_SHOWN]})


def _saved(book: Workbook, event: Event, stored: xlsx.StoredValues) -> bytes:
    book.properties.title = storable(event.title)
    data = sealed(xlsx.save(book, stored))
    _check_readable(data, event)
    return data


def _check_readable(data: bytes, event: Event) -> None:
    """Refuse a workbook that could not be read again, or that would give other players or games."""
    name = "The workbook that tablegen would write"
    again = read_workbook(data, name, confirmed=True).event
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
