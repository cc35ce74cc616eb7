"""The columns of a table that give a player's fields, such as the rating, the ID and the club."""

import re
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

from tablegen.event import FIDE, Player
from tablegen.event.requested_byes import parse_requests
from tablegen.files.entries import notes, values
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.columns import Column, Table
from tablegen.files.entries.headings import list_of
from tablegen.files.entries.known_words import is_ordinary
from tablegen.files.entries.one_line import RATING
from tablegen.files.entries.rows import CellReading, doubt, quoted
from tablegen.text.typed_values import NotARating, is_no, is_unrated, rating


def _pairing_number(text: str) -> int | None:
    if (number := values.whole_number(text)) is None and not is_no(text):
        raise ValueError(text)
    return number


# What reads each field, and where a player keeps the value and the name of its list.
_FIELDS: dict[Field, tuple[Callable[[str], Any], str, str]] = {
    Field.RATING: (rating, "rating", "rating_list"),
    Field.SECOND_RATING: (rating, "second_rating", "second_rating_list"),
    Field.ID: (values.member_id, "member_id", "id_list"),
    Field.SECOND_ID: (values.member_id, "second_id", "second_id_list"),
    Field.NUMBER: (_pairing_number, "number", ""),
    Field.BYES: (parse_requests, "byes", ""),
    Field.TITLE: (values.title, "title", ""),
    Field.FEDERATION: (values.federation, "federation", ""),
    Field.VENUE: (values.label, "venue", ""),
    Field.SECTION: (values.label, "section", ""),
    Field.TEAM: (values.label, "club", ""),  # It comes first, and so wins over a club.
    Field.CLUB: (values.label, "club", ""),
}
_UNCLEAR = {
    Field.NUMBER: "is not a pairing number",
    Field.BYES: "does not give the rounds of byes, as in 3, 5 or 3 half, 5 zero",
}


def read(table: Table) -> None:
    """Fill in the table's `fields`. Each text of a column is read once, however many rows have it."""
    for field, (_, attribute, list_attribute) in _FIELDS.items():
        if not (column := table.layout.columns.get(field)):
            continue
        texts, listed = table.texts[column.position], list_attribute and list_of(column.text)
        found = {text: _cell(field, column, listed, text) for text in set(texts) if text}
        table.hear(
            column, {text: found.pop(text) for text in [*found] if isinstance(found[text], CellReading)}
        )
        own: Sequence[Any] = [*map(found.get, texts, repeat(Player._field_defaults[attribute]))]
        if earlier := table.fields.get(attribute):
            own = [first or second for first, second in zip(earlier, own, strict=True)]
        table.fields[attribute] = own
        if listed:
            table.fields[list_attribute] = [listed if value else "" for value in own]


def _cell(field: Field, column: Column, listed: str, text: str) -> Any:
    """The cell's value, or a CellReading if there is more to say. What cannot be read is kept as typed."""
    parse, attribute, list_attribute = _FIELDS[field]
    backs = "rating" if attribute == "rating" else "details"
    try:
        value = parse(text)
    except NotARating:  # It may say "withdrawn", or be a sum of money.
        shown = text if text.isdigit() and len(text) < 20 else quoted(text)
        away, notice = notes.absence_in(text), f"{shown} is not a rating; read as unrated."
        return CellReading({}, {column.name: text}, figure=text, ruling=away, notice=notice)
    except ValueError:
        why = _UNCLEAR.get(field, "is not one clear rating")
        return CellReading({}, {column.name: text}, backs, ruling=doubt(f"has {quoted(text)}, which {why}"))
    if parse is values.label:  # A section may be "Waiting list" and so no section, though "Reserves" is one.
        note = field is Field.SECTION or (text[1:].islower() and text[-1].isalpha() and not is_ordinary(text))
        away = notes.absence_in(text) if note and text.lower() != "reserves" else None
        kept = {"As typed": text} if values.public(text) != text else {}
        return CellReading({attribute: value}, kept, backs, ruling=away) if away or value != text else value
    if not value:
        if is_unrated(text) or is_no(text):
            return CellReading(backs=backs)
        return CellReading({}, {column.name: text}, backs, ruling=notes.absence_in(text))
    if parse is rating and not text.isdecimal() and (said := _beside_rating(text)):
        fields = {attribute: value, list_attribute: listed}
        return said._replace(fields=fields, columns={column.name: text}, backs=backs)
    if listed == FIDE and parse is values.member_id and not value.isdecimal():
        notice = f"{quoted(text)} is not a FIDE ID, which has only digits; not used."
        return CellReading({}, {column.name: text}, backs, notice=notice)
    return value


def _beside_rating(text: str) -> CellReading | None:
    """What the rest of a cell such as "1400 (withdrawn)" says. It is more often about the rating."""
    note = re.sub(RATING, "", text).strip(" ()[],;-–")
    said = notes.of_note(note, invited=True) if re.search(r"[^\W\d]{3}", note) else None
    return CellReading(aside=note) if said and said.remark else said
