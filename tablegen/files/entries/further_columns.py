"""A table's further columns: kept under tidy headings, and heeded if they bear on playing or on byes."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from tablegen.event import ByeKind
from tablegen.event.requested_byes import kind_named
from tablegen.files.entries import answer_columns, notes
from tablegen.files.entries.aliases import DETAILS, Field
from tablegen.files.entries.columns import Chosen, Column, Table
from tablegen.files.entries.known_words import plain
from tablegen.files.entries.rows import CellReader, CellReading, doubt, quoted
from tablegen.text import typed_values
from tablegen.text.typed_dates import parse_date

_FEMALE = r"f|w|fem\w+|girl|woman|fille|weiblich|madchen|mujer|nina|menina|v|vrouw"
_MALE = r"m|h|male|boy|man|masc\w+|homme|garcon|mannlich|junge|hombre|nino|menino"
_MOST_HEEDED = 200  # Columns; a sheet can have thousands of empty ones.
_SLASHED = r"(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)"


def read(table: Table, chosen: Chosen) -> list[Sequence[str]]:
    """Read the columns that are not simply fields. Returns the texts of those that mean nothing known."""
    layout, columns = table.layout, table.layout.columns
    also_kept = {Field.STATUS, *[Field.CLUB] * (Field.TEAM in columns)}  # A team takes the club's place.
    used = {column.position for field, column in columns.items() if field not in also_kept}
    used |= {column.position for column in layout.bye_rounds.values()}
    free = [each for each in layout.every if each.position not in used and any(table.texts[each.position])]
    rounds = {} if Field.BYES in chosen else _round_columns(layout.every[:_MOST_HEEDED], used)

    def heed(column: Column, listener: CellReader) -> None:
        texts = set(table.texts[column.position])
        table.hear(column, {text: reading for text in texts if (reading := listener(text))})

    for number, column in layout.bye_rounds.items():
        heed(column, partial(_tick, CellReading(byes={number: ByeKind.HALF})))
    for position, listener in rounds.items():
        heed(layout.every[position], listener)
    for field in (*DETAILS, Field.TEAM):
        if field in columns:
            _keep_tidied(table, field, columns[field])
    others, seen = [], Counter[str]()
    for column in free:
        remarks = column.heading.field is Field.NOTES if column.text else layout.headed and column.holds_words
        seen[column.name] += 1
        if plain(column.text) == "house player":
            heed(column, partial(_tick, CellReading({"house": True}, backs="details")))
            continue
        label = f"{column.name} {seen[column.name]}" if seen[column.name] > 1 else column.name
        table.keep("Notes" if remarks else label, table.texts[column.position])
        others.append(table.texts[column.position])
        status, heeded = column == columns.get(Field.STATUS), chosen.get(Field.STATUS) != ""
        heeded = heeded and len(others) <= _MOST_HEEDED and column.position not in rounds
        if heeded and (heard := answer_columns.listener(column, status=status)):
            heed(column, heard)
    return others


def _tick(reading: CellReading, text: str) -> CellReading | None:
    return reading if typed_values.is_yes(text) else None


def _round_of(heading: str) -> int:
    """The 2 of a column headed "Round 2" or "R2 (Sat)", or else 0."""
    match = re.search(r"\d", heading) and re.match(rf"(?:playing )?{notes.ROUND} (\d\d?)\b", plain(heading))
    return int(match[2]) if match else 0


def _round_columns(columns: Sequence[Column], used: Collection[int]) -> Mapping[int, CellReader]:
    """Columns such as "Round 2" that hold answers. Those of an old crosstable hold results."""
    free = (each for each in columns if each.position not in used and each.text)
    found = {number: each for each in free if (number := _round_of(each.text))}
    texts = [text for each in found.values() for text in each.sample]
    if any(re.search(r"[\d½]|^[WLD+=]$", text) and not notes.is_bye(text) for text in texts):
        return {}
    ticks_mean_playing = 2 * sum(map(notes.is_yes, texts)) > sum(each.height for each in found.values())

    def read(number: int, text: str) -> CellReading | None:
        if notes.is_bye(text):
            return CellReading(byes={number: kind_named(text) or ByeKind.HALF})
        usual = notes.is_yes(text) if ticks_mean_playing else typed_values.is_no(text)
        unclear = doubt(f"may want a bye under {quoted(found[number].text)}")
        return None if usual else CellReading(byes={number: ByeKind.HALF}, ruling=unclear)

    return {column.position: partial(read, number) for number, column in found.items()}


def _keep_tidied(table: Table, field: Field, column: Column) -> None:
    """Keep a detail under its usual heading, with sex as F or M and dates as 2014-03-02."""
    spanish = "H" in column.sample and "F" not in column.sample  # Hombre and mujer.
    # A date with a day above 12 shows in which order its whole column is written.
    slashed = [match for text in column.sample if (match := re.fullmatch(_SLASHED, text))]
    days = [part for part in (1, 2) if any(12 < int(each[part]) < 32 for each in slashed)]

    def tidied(text: str) -> str:
        if field is Field.SEX:
            female = re.fullmatch(_FEMALE, plain(text)) or (spanish and text == "M")
            return "F" if female else "M" if re.fullmatch(_MALE, plain(text)) else text
        if field in (Field.BORN, Field.EXPIRES) and (day := _date(text, days)):
            past = field is Field.BORN and day > date.today()  # The 65 of 2.3.65 is 1965.
            return f"{day.year - 100 * past}{day.isoformat()[4:]}"
        year = re.search(r"\b(19|20)\d\d\b", text) if field is Field.BORN else None  # Only the year is sure.
        return year[0] if year else text

    texts = table.texts[column.position]
    tidy = {text: tidied(text) for text in set(texts)}
    table.keep(field.title(), [tidy[text] for text in texts])
    if field is Field.BORN:
        table.keep("Born as typed", [text if len(tidy[text]) == 4 < len(text) else "" for text in texts])


def _date(text: str, days: Sequence[int]) -> date | None:
    if len(text) == 5 and text.isdecimal():  # A spreadsheet's count of days.
        return date(1899, 12, 30) + timedelta(int(text))
    if len(days) == 1 and (match := re.fullmatch(_SLASHED, text)):
        text = f"{match[days[0]]}.{match[3 - days[0]]}.{match[3]}"
    return typed_values.attempt(parse_date, text)
