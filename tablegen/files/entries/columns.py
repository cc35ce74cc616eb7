"""The columns of a table, what their values look like, and those that --column names."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import compress, islice, repeat, zip_longest
from typing import Any, NamedTuple, TypeVar

from tablegen.errors import Mistake, refuse
from tablegen.event import Player
from tablegen.files.column_letters import column_letter
from tablegen.files.entries import values
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.headings import NAME_FIELDS, Heading, key, meaning
from tablegen.files.entries.known_words import says_section
from tablegen.files.entries.rows import CellReading, Log, Row, quoted
from tablegen.text import typed_values
from tablegen.text.typed_values import clean

SAMPLE = 200  # Rows enough to tell what a column holds.

T = TypeVar("T")
Chosen = Mapping[Field, str]


class Column(NamedTuple):
    """`sample` has the values that are not empty among the first `height` rows."""

    position: int
    text: str
    heading: Heading
    sample: list[str]
    height: int

    @property
    def letter(self) -> str:
        return column_letter(self.position)

    @property
    def name(self) -> str:
        return clean(self.text) or f"Column {self.letter}"

    @property
    def label(self) -> str:
        text = clean(self.text)
        return quoted(text) if len(text) > 20 else text or self.letter

    @property
    def offered(self) -> tuple[str, str]:
        """Its letter and a description, for a choice between columns."""
        example = quoted(values.public(clean(self.sample[0]))) if self.sample else ""
        return self.letter, f"{self.label}, such as {example}"

    @property
    def is_sparse(self) -> bool:
        return 2 * len(self.sample) <= self.height

    @property
    def has_rating(self) -> bool:
        return any(map(values.rating_if_any, self.sample))

    @property
    def holds_ratings(self) -> bool:
        rated = [text for text in self.sample if not typed_values.is_unrated(text)]
        return 2 * sum(bool(values.rating_if_any(text)) and len(text) < 20 for text in rated) > len(rated)

    @property
    def only_ratings_fit(self) -> bool:
        """Fees repeat or are small, and years or a count lie close together."""
        found = set(filter(None, map(values.rating_if_any, self.sample)))
        varied = 3 * len(found) > 2 * len(self.sample) and max(found) > max(500, min(found) + 2 * len(found))
        return varied and all(map(str.isdecimal, self.sample)) and not values.could_be_years(self.sample)

    @property
    def holds_words(self) -> bool:
        texts = (values.public(text) for text in self.sample if not typed_values.is_unrated(text))
        return 2 * sum(sum(map(str.isalpha, text)) > 1 for text in texts) > len(self.sample)

    @property
    def holds_titles(self) -> bool:
        return bool(self.sample) and all(values.title(text, headed=False) for text in self.sample)

    @property
    def holds_sections(self) -> bool:
        return 1 < len(set(self.sample)) <= self.height / 2 and all(map(says_section, self.sample))

    @property
    def holds_answers(self) -> bool:
        return all(typed_values.is_yes(text) or typed_values.is_no(text) for text in self.sample)

    def counts(self, rows: int) -> bool:
        """Whether it holds small whole numbers, as a count of the rows does."""
        numbers = [number for number in map(values.whole_number, self.sample) if number is not None]
        return 2 * len(numbers) > len(self.sample) and max(numbers) <= 2 * rows + 10


class Layout(NamedTuple):
    """`bye_rounds` is for forms that ask about each round in a column of its own."""

    columns: Mapping[Field, Column]
    every: Sequence[Column]
    bye_rounds: Mapping[int, Column] = {}
    teams: bool = False
    headed: bool = True
    inferred: bool = False  # No heading said that the names are names.

    @property
    def origin(self) -> tuple[str, ...]:
        """Where the ratings came from, and the names too if there could be any doubt."""
        parts = []
        names = [self.columns[field] for field in NAME_FIELDS if field in self.columns]
        if self.inferred or not all(column.heading.exact for column in names):
            labels = " and ".join(column.label for column in names)
            parts.append(f"names from {'columns' if len(names) > 1 else 'column'} {labels}")
        if rating := self.columns.get(Field.RATING):
            parts.append(f"ratings from column {rating.label}")
        if (second := self.columns.get(Field.SECOND_RATING)) and second.sample:
            parts.append(f"second ratings from column {second.label}")
        return tuple(parts)


class Table:
    """The rows under one header, as clean `texts` column by column, and what has been read from them.

    `fields` has a value for each row under the name of a player's field, and `kept` a text under the heading
    of a further column. `said` has whatever else a row's cells give.
    """

    def __init__(self, layout: Layout, rows: Sequence[Row]) -> None:
        columns = zip_longest(*(row.cells for row in rows), [""] * len(layout.every), fillvalue="")
        self.layout = layout
        self.texts = [_cleaned(texts[:-1]) for texts in islice(columns, len(layout.every))]
        self.fields: dict[str, Sequence[Any]] = {}
        self.kept: dict[str, Sequence[str]] = {}
        self.said: dict[int, list[CellReading | None]] = defaultdict(list)

    def keep(self, label: str, texts: Sequence[str]) -> None:
        if label in self.kept:
            texts = ["; ".join(filter(None, both)) for both in zip(self.kept[label], texts, strict=True)]
        self.kept[label] = texts

    def hear(self, column: Column, readings: Mapping[str, CellReading]) -> None:
        """Give each row the reading of the text that it has in this column."""
        for at, text in enumerate(self.texts[column.position]) if readings else ():
            if text in readings:
                self.said[at].append(readings[text])

    def across(self, columns: Collection[Iterable[T]]) -> Iterable[tuple[T, ...]]:
        """The columns' values row by row."""
        return zip(*columns, strict=True) if columns else [()] * len(self.texts[0])

    def players(self, names: Sequence[str]) -> Iterator[Player]:
        pairs = (zip(repeat(label), texts) for label, texts in self.kept.items())
        rows = zip(self.across([*pairs]), self.across(self.kept.values()), strict=True)
        kept = [row if all(filled) else tuple(compress(row, filled)) for row, filled in rows]
        fields = self.fields | {"name": names, "columns": kept}
        columns = (fields.get(field, repeat(blank)) for field, blank in Player(0)._asdict().items())
        return map(Player._make, zip(*columns, strict=False))


def _cleaned(texts: Sequence[str]) -> Sequence[str]:
    joined = " ".join(filter(None, texts))  # Most columns are clean, which one test of the whole shows.
    return texts if '="' not in joined and clean(joined) == joined else [*map(clean, texts)]


def columns_of(header: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    top = [row.cells for row in rows[:SAMPLE]]
    return [
        Column(position, text.strip(), meaning(text), [*filter(None, map(str.strip, cells))], len(top))
        for position, (text, *cells) in enumerate(zip_longest(header, *top, fillvalue=""))
    ]


def named_headings(chosen: Chosen) -> set[str]:
    """What --column gives as headings. One or two characters are more likely a column's letter or number."""
    return {key(heading) for heading in chosen.values() if len(heading) > 2}


def named_columns(columns: Sequence[Column], chosen: Chosen, log: Log) -> dict[Field, Column]:
    """The columns that --column names, by heading, letter or number."""
    found, mistakes = {}, []
    for field, wanted in chosen.items():
        if not wanted:
            continue
        headed = [column for column in columns if column.text and key(column.text) == key(wanted)]
        placed = [each for each in columns if wanted.upper() in (each.letter, str(each.position + 1))]
        begun = [column for column in columns if key(column.text).startswith(key(wanted))]
        matches = headed or placed or begun
        if len(matches) == 1:
            found[field] = matches[0]
            continue
        problem = "More than one column is" if matches else "No column is"
        choices = ", ".join(column.label for column in columns if column.text or column.sample)
        remedy = f"Give a heading or a column's letter. There are: {choices}."
        mistakes.append(Mistake(f"{problem} called {quoted(wanted)}. {remedy}", log.place, "column"))
    refuse(mistakes)
    return found
