"""Reading each row of a table as if it were a player, once it is known which column holds what."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from tablegen.files.entries import (
    field_columns,
    further_columns,
    headed_columns,
    notes,
    one_line,
    unquoted_commas,
    values,
)
from tablegen.files.entries.aliases import DETAILS, Field
from tablegen.files.entries.columns import Chosen, Layout, Table
from tablegen.files.entries.headings import header_score, meaning
from tablegen.files.entries.known_words import (
    is_label,
    is_ordinary,
    is_plain,
    is_sentence,
    is_title,
    section_name,
)
from tablegen.files.entries.rows import (
    FURNITURE,
    HEADER,
    Candidate,
    CellReading,
    Found,
    Log,
    Row,
    Ruling,
    doubt,
    heading,
    left_out,
)
from tablegen.text.typed_values import clean, is_unrated

_MAY_HAVE_NOTE = r"[^\w ,.'-]| [a-z-]|[A-Z]{2}$"


def with_header(
    rows: Sequence[Row], start: int, chosen: Chosen, log: Log, *, by_commas: bool = False
) -> Found:
    """`rows[start]` is the header. It may come again, on each page or above each section."""
    tops = _headers(rows, start)
    blocks = [(rows[top], rows[top + 1 : end]) for top, end in pairwise([*tops, len(rows)])]
    if by_commas:
        blocks = [(header, unquoted_commas.mended(header.cells, body)) for header, body in blocks]
    alike: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for header, body in blocks:
        alike[tuple(header.cells)] += [row for row in body if not row.ruling or row.cells[1:]]
    readers = {
        header: _Reader(headed_columns.layout(header, _fuller(body), chosen, log), chosen, log)
        for header, body in alike.items()
        if body
    }
    if not readers:
        raise log.refusal("There are no names under the header.")

    first = next(iter(readers.values()))
    found = [*map(_above_header, first.read(rows[:start]), rows)] if start else []
    titles = {_alone(row) for row in rows[:start]}
    for header, body in blocks:
        found.append(Candidate(header._replace(ruling=HEADER), ""))
        found += readers.get(tuple(header.cells), first).read(body)
    for at, each in enumerate(found[start:], start):
        if each.has or each.row.ruling or not (text := _alone(each.row)):
            continue
        heads_table = at + 1 in tops and found[at - 1].row.number < each.row.number - 1
        if text in titles:
            found[at] = each.ruled(FURNITURE)
        elif heads_table and not (is_sentence(text) or is_label(text) or notes.says(text)):
            found[at] = each.ruled(heading(values.label(section_name(text) or text)))
    below = (each for each in found[start:] if not each.has)
    if start and (text := _alone(rows[start - 1])) and any(map(_starts_section, below)):
        found[start - 1] = found[start - 1].ruled(heading(values.label(section_name(text) or text)))
    return Found(found, first.layout.origin, first.layout.teams)


def without_header(rows: Sequence[Row], chosen: Chosen, log: Log) -> Found:
    from tablegen.files.entries import unheaded_columns

    layout = unheaded_columns.layout(_fuller(rows), chosen, log)
    found = list(_Reader(layout, chosen, log).read(rows))
    top = next((at for at, each in enumerate(rows) if not _alone(each)), 0)
    for column in layout.every if not re.search(r"[\d@]", "".join(rows[top].cells)) else ():
        figures = sum(bool(re.search(r"[\d@]", each)) for each in column.sample)
        heads = "".join(rows[top].cells[column.position : column.position + 1])
        if 2 * figures > len(column.sample) and not is_unrated(heads):
            found[top] = found[top].ruled(doubt("looks like a header in other words"))
    return Found(found, layout.origin)


def _above_header(each: Candidate, row: Row) -> Candidate:
    """Titles stand there, but sorting a sheet can move the header into the middle of the list."""
    rated = each.player.rating and each.player.rating not in values.SEASONS
    name = each.player.name
    if rated and name and not (meaning(name).field or is_label(name) or is_sentence(name) or ":" in name):
        return each.ruled(doubt("is above the header"))
    return each.ruled(row.ruling or FURNITURE)


def _nameless(each: Candidate, alone: str) -> Ruling | None:
    texts = [clean(text) for text in each.row.cells if any(map(str.isalpha, text))]
    if any(map(is_label, texts)) and (each.player.name or is_label(texts[0]) or not each.player.rating):
        return left_out("is a total")
    if each.player.name or section_name(alone) or notes.says(alone) or alone.endswith(":"):
        return None
    if each.player.rating and not (texts and is_sentence(texts[0])):
        return doubt("has a rating but no name")
    if each.player.column("As typed") and not alone:
        return doubt("has an address, a number or a date for a name")
    if alone.count(" ") == 1 and is_plain(alone) and not is_title(alone):
        return doubt("is not in the column of names")
    return left_out("has no name")


def _starts_section(each: Candidate) -> bool:
    return bool(each.row.ruling.section if each.row.ruling else section_name(each.text))


def _headers(rows: Sequence[Row], start: int) -> list[int]:
    headings = {cell for cell in rows[start].cells if meaning(cell).field}
    headings |= {each for text in headings for each in (text.strip(), text.upper())}
    score = header_score(rows[start].cells)
    alike = (at for at in range(start + 1, len(rows)) if not headings.isdisjoint(rows[at].cells))
    return [start, *(at for at in alike if 2 * header_score(rows[at].cells) > score)]


def _alone(row: Row) -> str:
    """The text of a row that has only one cell filled."""
    filled = list(filter(str.strip, row.cells))
    return clean(filled[0]) if len(filled) == 1 else ""


def _fuller(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows from which to judge the columns: titles and footers would mislead."""
    fuller = [row for row in rows if len(row.cells) - row.cells.count("") > 1]
    return fuller if 2 * len(fuller) > len(rows) else rows


def _joined(between: str, *columns: Iterable[str]) -> Iterator[str]:
    return (between.join(filter(None, parts)) for parts in zip(*columns, strict=True))


class _Reader:
    """Reads the rows under one header."""

    def __init__(self, layout: Layout, chosen: Chosen, log: Log) -> None:
        self.layout, self.chosen, self.log, columns = layout, chosen, log, layout.columns
        parts = (Field.PREFIX, Field.SURNAME, Field.SECOND_SURNAME, Field.GIVEN)
        wanted = [Field.NAME] if Field.NAME in columns else parts
        self.names = [columns[each] for each in wanted if each in columns]
        typed = self.names[0].sample if Field.RATING not in columns and not layout.teams else []
        rated = sum(bool(re.search(r"\(\d{3,4}\)", each)) for each in typed)
        self.style = one_line.Style(rated=2 * rated > len(typed))

    def _fill_down(self, table: Table) -> None:
        """A section or team may be written only beside its first player, as merged cells have it."""
        for field in (Field.SECTION, Field.TEAM):
            if not (column := self.layout.columns.get(field)):
                continue
            texts = table.texts[column.position]
            tops = [at for at, text in enumerate(texts) if text]
            blocks = list(pairwise([*tops, len(texts)]))
            sizes = {end - top for top, end in blocks}
            once_each = 1 < len(column.sample) == len(set(column.sample))
            # Many players have no team, so only blocks of one size show a pattern.
            even = field is Field.SECTION or len(sizes) == 1
            if once_each and tops[:1] == [0] and min(sizes) > 1 and even:
                table.texts[column.position] = [texts[top] for top, end in blocks for _ in range(top, end)]
                self.log.notice(0, f"Where {column.label} is empty, the {field} above counts.")

    def read(self, rows: Sequence[Row]) -> Iterator[Candidate]:
        """Whole columns are read at once. Only a row that has more to say is then read by itself."""
        table, width = Table(self.layout, rows), len(self.layout.every)
        self._fill_down(table)
        field_columns.read(table)
        others = further_columns.read(table, self.chosen)
        *surnames, names = (table.texts[each.position] for each in self.names)
        backing = [each for field, each in table.fields.items() if not field.startswith("rating")]
        backing += [table.kept[each.title()] for each in DETAILS if each in self.layout.columns]
        if surnames:  # As "Surname, Given".
            comma = ", " if Field.GIVEN in self.layout.columns else " "
            names = [*_joined(comma, _joined(" ", *surnames), names)]
            backing.append([True] * len(rows))
        read = zip(rows, table.players(names), table.across(backing), table.across(others), strict=True)
        for at, (row, player, backs, further) in enumerate(read):
            details = any(backs) or (further and None in map(values.amount, filter(None, further)))
            has = ("rating",) * bool(player.rating) + ("details",) * bool(details)
            each = Candidate(row, name := player.name, player, has, further)
            usual = len(row.cells) <= width and (player.rating or not _alone(row)) and is_ordinary(name)
            yield each if usual and at not in table.said else self._read_closely(each, table.said[at])

    def _read_closely(self, each: Candidate, readings: list[CellReading | None]) -> Candidate:
        """With what its cells say, any cells past the last column, and any note in the name's cell."""
        for note in filter(None, map(clean, each.row.cells[len(self.layout.every) :])):
            backs = "details" if values.amount(note) is None else ""
            readings.append(CellReading({}, {"Notes": note}, backs, note))
        name = text = values.public(each.text)
        alone = _alone(each.row)
        if re.search(_MAY_HAVE_NOTE, text) or (alone and any(map(str.isdigit, text))):
            name, said = self._taken_apart(text, alone=bool(alone))
            readings = [*said, *readings]
        if name != each.text:
            readings.append(CellReading(columns={"As typed": each.text}))
            each = each._replace(text=text, player=each.player._replace(name=name))
        each = each.with_readings(readings) if readings else each
        if alone:
            each = each._replace(text=text if name else values.public(alone), has=(), further=())
        named = name and not name.isdigit()
        return each if named or each.row.ruling else each.ruled(_nameless(each, alone))

    def _taken_apart(self, text: str, *, alone: bool) -> tuple[str, list[CellReading]]:
        """A name stays as typed, unless its cell has more that matters, as "Ann Marsh (withdrawn)" has."""
        name, readings = one_line.taken_apart(text, self.style)
        said = [each._replace(columns={}) for each in readings if each]
        if any(each.ruling or each.byes or each.remark or each.fields.get("rating") for each in said):
            return name, said
        line = one_line.read(Row(0, [text]), text)
        if alone and line.has and Field.RATING in self.layout.columns:
            ruling = doubt("is in one cell, with what may be a rating")
            return line.player.name, [CellReading({"rating": line.player.rating}, ruling=ruling)]
        return text, []
