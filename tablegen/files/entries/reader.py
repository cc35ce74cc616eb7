"""From a file's bytes and the director's options to its players."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from tablegen import limits
from tablegen.errors import Mistake, refuse
from tablegen.event import Player
from tablegen.files import cells
from tablegen.files.entries import crosstables, roster, splitting, table_rows
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.answers import ALL, OPTIONS, Answers, question
from tablegen.files.entries.columns import Chosen, named_headings
from tablegen.files.entries.headings import find_header, key, meaning
from tablegen.files.entries.roster import EntryList, ListRow
from tablegen.files.entries.rows import Candidate, Found, Log, Row, Verdict, quoted

_FIELDS = list(Field)[: list(Field).index(Field.STATUS) + 1]
_OTHER_FORMAT = r'(?i)\s*(?:<(?:!doctype|html|\?xml|table|meta)|\{\\rtf|%PDF|\[?\s*\{\s*"|\[Event ")'
_CONTROL = r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f-\x9f]"


def read(data: bytes, name: str, **options: Any) -> EntryList:
    """As `review`, but raises one Question about any rows that are in doubt."""
    listed = review(data, name, **options)
    if listed.doubts:
        raise question(listed.doubts)
    return listed


def review(
    data: bytes,
    name: str,
    *,
    columns: Mapping[str, str] = MappingProxyType({}),
    encoding: str | None = None,
    answers: Answers = MappingProxyType({}),
    teams: bool = False,
    in_use: Iterable[str] = (),
) -> EntryList:
    """The players in a file's bytes, and every row's verdict. `name` is only for messages.

    `columns` maps a field, such as "rating", to a heading or a column's letter, or to "none". Under "sheet"
    it may name a sheet. `teams` says that the entries are teams, whose names may be anything.
    `in_use` are the headings of further columns that the event reads, which need no second look.
    Raises a Question if a column or a sheet has to be chosen first.
    """
    chosen, used = _chosen(columns), {key(heading) for heading in in_use}
    log = Log(name)
    if cells.is_spreadsheet(data):
        from tablegen.files.entries import spreadsheet

        sheets, origin = spreadsheet.list_sheets(data, name, chosen, columns.get("sheet"))
        parts = [(_from_sheet(one.rows, chosen, one.log), one.log, one.prefix, one.section) for one in sheets]
    else:
        text, origin = _text(data, encoding, log)
        parts = [(_from_text(text, chosen, log), log, "", "")]

    rows: list[ListRow] = []
    players: list[Player] = []
    for found, own_log, prefix, section in parts:
        candidates = [_without_asides(each, used) if each.aside else each for each in found.candidates]
        told = found._replace(candidates=candidates, teams=found.teams or teams)
        judged = list(roster.judged(told, answers, own_log, prefix, section))
        entered = roster.players_of(judged, own_log)
        players += roster.without_repeated_numbers(entered) if found.typed else entered
        rows += judged
    _check(rows, players, answers, log, typed=found.typed)
    notices = [notice for part in parts for notice in part[1].notices]
    return roster.entry_list(players, rows, found._replace(origin=(*found.origin, *origin)), notices)


def _without_asides(row: Candidate, used: Container[str]) -> Candidate:
    """The row with nothing to say about the columns whose headings have these keys."""
    asides = (each for each in row.aside.split("; ") if key(each.partition(": ")[0]) not in used)
    return row._replace(aside="; ".join(asides))


def _check(
    rows: Sequence[ListRow], players: Sequence[Player], answers: Answers, log: Log, *, typed: bool
) -> None:
    if len(players) > limits.ENTRIES:
        raise log.too_long()
    keys = {row.key for row in rows} | {ALL}
    numbers = [int(each) for each in answers if each.isdecimal()]
    # A range may take in empty rows.
    keys |= set(map(str, sorted(numbers)[1:-1]))
    strays = [each for each in answers if each not in keys]
    if strays and rows:
        message = f"The list has no row {strays[0]}. Its rows go from {rows[0].key} to {rows[-1].key}."
        raise log.refusal(message, OPTIONS[answers[strays[0]].verdict])
    possible = (row for row in rows if row.verdict in (Verdict.ENTRY, Verdict.DOUBT))
    names = [each.name for row in possible for each in row.players]
    headed = any(row.verdict is Verdict.HEADING for row in rows) or answers
    if typed and (not any(map(str.isalpha, "".join(names))) or (len(names) < 2 and not headed)):
        raise log.refusal('No list of players was found. Write one to a line, such as "Ann Marsh 1800".')
    if not players and not any(row.verdict is Verdict.DOUBT for row in rows):
        raise log.refusal("There are no players in this list.")


def _text(data: bytes, encoding: str | None, log: Log) -> tuple[str, tuple[str, ...]]:
    """The text, and for the summary any encoding that was guessed."""
    if b"\x1b[" in data:  # Saved from a terminal, with its colours.
        data = re.sub(rb"\x1b\[[0-9;]*[mK]", b"", data)
    text, used = cells.decoded(data, log.place, encoding)
    opening = text[:2000]
    sure = used.startswith("utf") or text.isascii()
    # Almost any bytes are text in some old encoding, so there control characters weigh more.
    controls = len(re.findall(_CONTROL, opening))
    if re.match(_OTHER_FORMAT, opening) or controls > len(opening) // 100 + 5 * sure:
        raise log.refusal("This is not plain text or a spreadsheet. Save the list as CSV or xlsx.")
    return text, () if encoding or sure else (f"encoding taken to be {used}",)


def _from_text(text: str, chosen: Chosen, log: Log) -> Found:
    lines = splitting.lines_of(text, log)
    named = named_headings(chosen)
    if rows := crosstables.rows_of(lines) or splitting.records(lines, log):
        return table_rows.with_header(rows, 0, chosen, log)
    separator = splitting.header_separator(lines, named) or splitting.steady_separator(lines)
    if separator == splitting.SPACES:
        return _from_rows(splitting.aligned(lines, named, log), chosen, log)
    if not separator:
        return _from_lines(enumerate(lines, 1), chosen, log)
    rows = splitting.separated(lines, separator, log)
    above = {len(row.cells) for row in rows[-4:-1]}
    short = len(rows) > 3 and len(above) == 1 and min(above) > max(len(rows[-1].cells), 2)
    if short and text[-1] not in "\r\n":
        log.notice(rows[-1].number, "The file ends in the middle of this row. Check that it is whole.")
    return _from_rows(rows, chosen, log, by_commas=separator == ",")


def _from_lines(lines: Iterable[tuple[int, str]], chosen: Chosen, log: Log) -> Found:
    from tablegen.files.entries import typed_lines

    return typed_lines.read([Row(number, [line]) for number, line in lines], chosen, log)


def _from_rows(rows: Sequence[Row], chosen: Chosen, log: Log, *, by_commas: bool = False) -> Found:
    score, start = find_header(rows, named_headings(chosen))
    if score:
        return table_rows.with_header(rows, start, chosen, log, by_commas=by_commas)
    if _is_one_column(rows):
        return _from_lines(((row.number, _line(row)) for row in rows), chosen, log)
    return table_rows.without_header(rows, chosen, log)


def _from_sheet(rows: Sequence[Row], chosen: Chosen, log: Log) -> Found:
    """One column is pasted text, or a CSV file opened with the wrong separator."""
    log.check_length(len(rows))
    if _is_one_column(rows):
        lines = {row.number: _line(row) for row in rows}
        found = _from_text("\n".join(lines.get(at + 1, "") for at in range(max(lines))), chosen, log)
    else:
        found = _from_rows([Row(row.number, row.cells) for row in rows], chosen, log)
    struck = {row.number: row.ruling for row in rows if row.ruling}
    marked = [each._replace(noted=each.noted or struck.get(each.row.number)) for each in found.candidates]
    return found._replace(candidates=marked)


def _is_one_column(rows: Sequence[Row]) -> bool:
    return all(sum(bool(cell.strip()) for cell in row.cells) == 1 for row in rows)


def _line(row: Row) -> str:
    return " ".join("".join(row.cells).splitlines())


def _chosen(columns: Mapping[str, str]) -> Chosen:
    chosen, mistakes = {}, []
    for typed, heading in columns.items():
        field = next((each for each in _FIELDS if each == key(typed)), None)
        field = field or (meaning(typed).field if meaning(typed).exact else None)
        if field in _FIELDS:
            chosen[field] = "" if heading.strip().lower() == "none" else heading.strip()
        elif typed != "sheet":
            message = f"{quoted(typed)} is not something to read from a list."
            mistakes.append(Mistake(f"{message} Use {', '.join(_FIELDS)} or sheet.", option="column"))
    refuse(mistakes)
    return chosen
