"""Text as rows of cells: separated values, columns lined up with spaces, or records of "Name = ..." lines."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from tablegen.errors import Mistake, TablegenError
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.headings import HEADER_WITHIN, NAME_FIELDS, find_header, key, meaning
from tablegen.files.entries.rows import Log, Row, left_out

SEPARATORS = "\t;|,"  # A comma comes last, because names and prices have them too.
SPACES = " "

_MOST_LINES = 100_000
_LONGEST_LINE = 20_000
_MOST_KEYS = 100
_PADDING = SEPARATORS + " \r\n"
_CHUNK = r"\S+(?: \S+)*"
_NUMBERED_LINE = r" *(?:\d+[.)]|[-•*])(?: +\w|\t[^\t]*$)"
_KEY_AND_VALUE = r"\s*([^=:,;\t]{1,40})[=:](.*)"


def lines_of(text: str, log: Log) -> list[str]:
    """Without the empty rows, up to a million of them, that a spreadsheet can leave at the end."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(_PADDING)))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise log.too_long()
    if max(map(len, lines)) > _LONGEST_LINE:
        raise log.refusal(f"A line is over the limit of {_LONGEST_LINE:,} characters. Is this an entry list?")
    return ["" if line.startswith("```") else line for line in lines]  # The fence round a table from a chat.


def _top(lines: Sequence[str]) -> list[str]:
    return list(islice((line for line in lines if line.strip(_PADDING)), HEADER_WITHIN))


def header_separator(lines: Sequence[str], named: Collection[str]) -> str | None:
    """The separator that brings out the best header, if any does."""
    top = _top(lines)
    scores = {}
    for separator in SEPARATORS:
        rows = [Row(0, _cells(line, separator)) for line in top if separator in line]
        scores[separator] = find_header(rows, named)[0]
    if not any(scores.values()):
        scores[SPACES] = find_header([Row(0, re.findall(_CHUNK, line)) for line in top], named)[0]
    best = max(scores, key=scores.__getitem__)
    if best == "\t" and scores[best] and _tabbed_by_eye(top, named):
        return SPACES
    return best if scores[best] else None


def _tabbed_by_eye(lines: Sequence[str], named: Collection[str]) -> bool:
    """Whether a person has typed as many tabs as it took to line the columns up."""
    rows = [Row(0, line.split("\t")) for line in lines if "\t" in line]
    table = [row.cells for row in rows[find_header(rows, named)[1] :]]
    filled = [len(cells) - cells.count("") for cells in table]
    if not table or max(filled) > filled[0] or not all(cells[-1] for cells in table):
        return False
    return len({len(cells) for cells, count in zip(table, filled, strict=True) if count == filled[0]}) > 1


def steady_separator(lines: Sequence[str]) -> str | None:
    """The separator of a table with no header. Commas count only as a program writes them, with no space."""
    filled = _top(lines)
    if len(filled) < 2 or 2 * sum(bool(re.match(_NUMBERED_LINE, line)) for line in filled) > len(filled):
        return None
    for separator in SEPARATORS:
        rows = [_cells(line, separator, spaced=False) for line in filled if separator in line]
        if 2 * len(rows) < len(filled) or max(map(len, rows)) < 2:
            continue
        even = len({len(cells) for cells in rows}) == 1
        typed = any(cell.startswith(" ") for cells in rows for cell in cells[1:])
        if separator == "\t" and not even and all(len(cells) - cells.count("") <= 2 for cells in rows):
            return None
        if separator != "," or (even and not typed):
            return separator
    return None


def _cells(line: str, separator: str, *, spaced: bool = True) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=spaced), [])


def separated(lines: Sequence[str], separator: str, log: Log) -> list[Row]:
    rows = []
    for number, cells in enumerate(_records(lines, separator, log), 1):
        if any(map(str.strip, cells)):
            rows.append(Row(number, cells))
    log.check_length(len(rows))
    return rows


def _records(lines: Sequence[str], separator: str, log: Log) -> Iterator[list[str]]:
    # Otherwise a space after a comma is kept: it marks the comma of "Marsh, Ann".
    spaced = f'{separator} "' in "\n".join(lines)
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=spaced)
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1 or (cells and cells[-1].endswith("\n")):
                # A cell may span lines, but not because a stray quote has swallowed the players below it.
                spanned = (line.rstrip() + "\n" for line in lines[start : reader.line_num])
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=spaced, strict=True))
            start = reader.line_num
            yield cells
    except csv.Error:
        message = (
            'A quotation mark (") is never closed. Close or remove it, and check that the file is whole.'
        )
        raise TablegenError(Mistake(message, f"{log.place}, line {start + 1}")) from None


def aligned(lines: Sequence[str], named: Collection[str], log: Log) -> list[Row]:
    """Columns set apart by two or more spaces. Where cells are missing, each goes under its heading."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    log.check_length(len(filled))
    rows = [Row(number, re.findall(_CHUNK, line)) for number, line in filled]
    start = find_header(rows, named)[1]
    spans = [span for chunk in _chunks(filled[start][1]) for span in _heading_spans(chunk)]
    for index in range(start, len(rows)):
        number, line = filled[index]
        if len(rows[index].cells) != len(spans):
            rows[index] = Row(number, _under_headings(line, spans))
    return rows


def _chunks(line: str) -> Iterator[re.Match[str]]:
    """Runs of words, at the places where they appear on a screen."""
    return re.finditer(_CHUNK, line.expandtabs())


def _heading_spans(chunk: re.Match[str]) -> list[tuple[int, int]]:
    """Narrow columns, such as "No. Name" or "Rtg FED", may have only one space between their headings."""
    parts = list(re.finditer(r"\S+", chunk[0]))
    fields = [meaning(part[0]).field for part in parts if meaning(part[0]).exact]
    if meaning(chunk[0]).exact or len(set(fields)) < min(len(parts), 3) or Field.RATING_OR_ID in fields:
        return [chunk.span()]
    return [(chunk.start() + part.start(), chunk.start() + part.end()) for part in parts]


def _under_headings(line: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    cells = [""] * len(spans)
    for chunk in _chunks(line):
        column = -1
        for word in re.finditer(r"\S+", chunk[0]):
            start, end = chunk.start() + word.start(), chunk.start() + word.end()
            overlaps = [min(end, right) - max(start, left) for left, right in spans]
            nearest = overlaps.index(max(overlaps))
            # After a single space, a word stays with the last one unless it is plainly in the next column.
            numeric = word[0][0].isdigit() or cells[column].rstrip(".").isdigit()
            if column < 0 or start == spans[nearest][0] or (numeric and max(overlaps) > 0):
                column = nearest
            cells[column] = f"{cells[column]} {word[0]}".lstrip()
    return cells


def records(lines: Sequence[str], log: Log) -> list[Row] | None:
    """Records of "Name = Ann" lines, as SwissSys keeps them, as a table; None for any other text."""
    top = [match[1] for line in _top(lines) if (match := re.match(_KEY_AND_VALUE, line))]
    names = [text for text in top if meaning(text).field in (*NAME_FIELDS, Field.FULL_NAME)]
    if len(names) < 2 or 2 * len(top) < len(_top(lines)):
        return None

    keys = [key(text) for text in top]
    # Empty lines part the records if there are any. Otherwise the first key that all records have does.
    keyed = [at for at, line in enumerate(lines[:HEADER_WITHIN]) if re.match(_KEY_AND_VALUE, line)]
    gaps = sum(later > at + 1 for at, later in pairwise(keyed))
    by_gaps = 0 < gaps < len(keyed) - 1
    opening = "" if by_gaps else next(each for each in keys if keys.count(each) >= keys.count(key(names[0])))
    headings: dict[str, str] = {}
    found: list[tuple[int, dict[str, str]]] = []
    others: list[Row] = []
    after_gap = True
    for number, line in enumerate(lines, 1):
        if not line.strip(_PADDING):
            after_gap = True
        elif not (match := re.match(_KEY_AND_VALUE, line)):
            others.append(Row(number, [line], left_out("is no part of a record")))
        else:
            heading = key(match[1])
            if heading == opening or (by_gaps and after_gap) or (found and heading in found[-1][1]):
                found.append((number, {}))
                log.check_length(len(found))
            if found and (heading in headings or len(headings) < _MOST_KEYS):
                headings.setdefault(heading, match[1].strip())
                found[-1][1][heading] = match[2]
            after_gap = False
    rows = [Row(number, [record.get(heading, "") for heading in headings]) for number, record in found]
    rows = sorted([*others, *(row for row in rows if "".join(row.cells).strip())], key=lambda row: row.number)
    return [Row(0, list(headings.values())), *rows]
