"""What a director has typed on a live view, where `pair` would overwrite it and no score would count it."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tablegen.files.column_letters import column_number
from tablegen.files.workbook.archive import Address, Archive, a1
from tablegen.files.workbook.headed_tables import Grid
from tablegen.files.workbook.mistakes_found import Findings
from tablegen.files.workbook.record import ViewRecord
from tablegen.scoring.results import looks_like_result
from tablegen.text.remedies import command
from tablegen.text.typed_values import text_of

NO_VIEWS = "No live views"
TOO_LARGE = (
    "This event is too large for live views, the sheets that fill themselves in. Type results on Games, and"
    " print with tablegen pairings, tablegen wallchart and tablegen standings."
)
_MOST_SHOWN = 5
# The share of a view's fixed words that a sheet must have to be that view, under its name or another.
_SAME_NAME, _RENAMED = 0.5, 0.9


class KeptNote(NamedTuple):
    """The director's own text from a row or view that is about to be rewritten, and where it stood."""

    origin: str
    text: str


class Views(NamedTuple):
    """The live views as found: `titles` as from `find_views`, and whether all are still as written."""

    titles: dict[str, str]
    notes: list[KeptNote]
    intact: bool


def find_views(
    archive: Archive, grids: Mapping[str, Grid], views: Mapping[str, ViewRecord | None]
) -> dict[str, str]:
    """Each live view's present title, with the one that it had when it was written.

    A view is known by its fixed words, since the director may rename it or give its name to another sheet.
    """
    titles = {
        title: title
        for title, view in views.items()
        if title in archive.parts
        and not (view and grids.get(title) and _likeness(grids[title], view) < _SAME_NAME)
    }
    for title, view in views.items():
        if view and title not in titles:
            others = (other for other in grids if other not in views and other not in titles)
            likeness = {other: _likeness(grids[other], view) for other in others}
            alike = [
                other
                for other, share in likeness.items()
                if share > _RENAMED and _has_formulas_of(archive, other, view)
            ]
            if alike:
                titles[max(alike, key=likeness.__getitem__)] = title
    return titles


def _has_formulas_of(archive: Archive, sheet: str, view: ViewRecord) -> bool:
    """Whether a sheet has about as many formulas as the view. A copy of its values is the director's own."""
    return abs(len(archive.formulas(sheet)) - view.formula_count) < view.formula_count / 4


def read_views(
    archive: Archive,
    grids: Mapping[str, Grid],
    views: Mapping[str, ViewRecord | None],
    titles: dict[str, str],
    findings: Findings,
) -> Views:
    """Collect what is typed on the views as notes, and doubt what replaces a formula or reads as a result."""
    notes = []
    intact = titles.keys() == views.keys()
    for sheet, standard in titles.items():
        if not (view := views[standard]) or sheet not in grids:
            continue
        formulas = archive.formulas(sheet)
        intact &= len(formulas) == view.formula_count
        spans = {
            column_number(letters): range(top, foot + 1) for letters, (top, foot) in view.formulas.items()
        }
        if view.formula_count and not formulas:
            message = (
                f"This sheet has lost its formulas, and nothing on it counts. {command('tablegen pair')}"
                " makes it again."
            )
            findings.notice(findings.place(sheet), message)
            formulas = {(row, column) for column, span in spans.items() for row in span}
        elif len(formulas) > view.formula_count:
            added = {(row, column) for row, column in formulas if row not in spans.get(column, ())}
            texts = archive.formula_texts(sheet)
            notes += [KeptNote(f"{sheet}!{a1(*cell)}", texts[cell]) for cell in sorted(added & texts.keys())]
        misplaced = []
        for (row, column), text in _typed(grids[sheet], formulas, view).items():
            notes.append(KeptNote(f"{sheet}!{a1(row, column)}", text))
            if row in spans.get(column, ()) or looks_like_result(text):
                misplaced.append((findings.place(sheet, row, column), text))
        for place, text in misplaced[:_MOST_SHOWN]:
            message = f'"{text}" is typed on a sheet that fills itself in, where it does not count.'
            if misplaced[_MOST_SHOWN:]:
                message += f" So are {len(misplaced) - 1} other entries."
            findings.doubt(place, message, "Type results on Games and names on Players, and clear this cell.")
    return Views(titles, notes, intact and not notes)


def _likeness(grid: Grid, view: ViewRecord) -> float:
    """The share of the view's fixed words that this sheet has."""
    words = {text for text in view.constants.values() if not text.isdecimal()}
    values = set[object]().union(*grid)
    if words <= values:
        return 1
    return len(words.intersection(map(text_of, values))) / len(words)


def _typed(grid: Grid, formulas: set[Address], view: ViewRecord) -> dict[Address, str]:
    """The constants that tablegen did not write, allowing for rows and columns put in since."""
    unexplained = Counter(view.constants.values())
    moved_or_new = {}
    for row, cells in enumerate(grid, 1):
        for column, value in enumerate(cells, 1):
            if value == "" or (row, column) in formulas or not (text := text_of(value)):
                continue
            address = a1(row, column)
            if view.constants.get(address) == text:
                unexplained[text] -= 1
            elif address not in view.inputs:
                moved_or_new[row, column] = text
    typed = {}
    for position, text in moved_or_new.items():
        unexplained[text] -= 1
        if unexplained[text] < 0:
            typed[position] = text
    return typed
