"""What a heading means, which rating list it speaks of, and which row of a file is its header."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tablegen.caches import cached_for_the_job
from tablegen.event import FIDE, US_CHESS
from tablegen.files.entries.aliases import ALIASES, HEADING_OR_NAME, PLAYER_WORDS, SECOND_RATING_WORDS, Field
from tablegen.files.entries.rows import Row
from tablegen.files.entries.values import SEASONS, whole_number
from tablegen.text.names import folded
from tablegen.text.typed_values import words

NAME_FIELDS = (Field.NAME, Field.SURNAME, Field.GIVEN)
HEADER_WITHIN = 60  # Rows with something in them.

_LONGEST_HEADING = 200
_BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]"
_WHOLE = {
    alias: field
    for field, aliases in ALIASES.items()
    for alias in folded(aliases).replace("=", "").replace(" ", "").split(",")
} | dict.fromkeys(PLAYER_WORDS - HEADING_OR_NAME, Field.NAME)
_LONGEST_ALIAS = 5
# These make no header by themselves: "Hall, Mae" is a player.
_WEAK_FIELDS = {Field.UNUSED, Field.SOMEBODY_ELSE, Field.VENUE, Field.FEDERATION, Field.NOTES}
_WEAK_FIELDS |= {Field.SEX, Field.BORN, Field.STATE, Field.EXPIRES, Field.GRADE}
_QUALIFIERS = {"fide", "uscf", "us", "ecf", "dsb", "ffe", "chess", "com", "lichess", "your", "current", "s"}
_QUALIFIERS |= PLAYER_WORDS
_ENTRY_FIELDS = (*NAME_FIELDS, Field.FULL_NAME, Field.USERNAME, Field.TEAM, Field.CLUB, Field.SCHOOL)
# How a word of a heading starts, for each rating list and each speed of play.
_LISTS = {
    US_CHESS: "uscf|us chess|uschess",
    **{name: f"{name}|nr{name}".lower() for name in "ECF DWZ FFE CFC ACF FQE FEDA CBX KNSB".split()},
    "DSB": "dsb|pkz ",
    FIDE: "fide|idfide|rtgfide|elofide|fin |irtg|i rtg|frtg|f rtg|international|rtgi |rtg i |rtgint |rtg int "
    "|eloi |elo i |eloint |elo int |srtng|s rtng|rrtng|r rtng|brtng|b rtng",
    "Lichess": "lichess",
    "Chess.com": "chesscom|chess com",
    "national": "nrtg|n rtg|rtgn |rtg n |rtgnat |rtg nat |elon |elo n |elonat |elo nat |national|nacional"
    "|local|club|licen|online|nwz|mgl|mitglied",
}
_SPEEDS = {
    "rapid": "rapid|schnell|rrtng|r rtng",
    "blitz": "blitz|relampago|brtng|b rtng",
    "quick": "quick",
    "bullet": "bullet",
}


class Heading(NamedTuple):
    """`exact` if the heading is an alias and no more; `of_player` if it says player, child or the like."""

    field: Field | None = None
    exact: bool = False
    of_player: bool = False


@cached_for_the_job(1024)
def meaning(text: str) -> Heading:
    text = text.strip()[:_LONGEST_HEADING]
    if text in ("#", "№"):
        return Heading(Field.COUNTER, exact=True)
    if "+/-" in text or "±" in text:
        return Heading(Field.UNUSED)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " no ")
    everything, outside = words(text), words(re.sub(_BRACKETS, " ", text))
    # "Name (parent)" and "Name (last)" say what the column is; a longer aside is only advice.
    telling = everything if len(everything) - len(outside) <= 2 else outside

    field = _WHOLE.get("".join(everything)) or _WHOLE.get("".join(outside))
    exact = field is not None
    if not field and len(everything) == len(outside) == 1:
        telling = outside = _taken_apart(outside[0])
    core = "".join(word for word in outside if word not in _QUALIFIERS)  # "FIDE-Titel" is a title.
    field = field or _within(outside) or _WHOLE.get(core)
    field = field or (Field.NAME if outside and set(outside) <= PLAYER_WORDS else None)
    if telling != outside and "".join(everything) not in _WHOLE:
        closer = _within(telling)
        if closer is Field.SOMEBODY_ELSE or (field is Field.NAME and closer in NAME_FIELDS):
            field = closer
    if field is Field.RATING and SECOND_RATING_WORDS.intersection(telling):
        field = Field.SECOND_RATING
    of_player = not PLAYER_WORDS.isdisjoint(telling)
    return Heading(field, exact, of_player)


def _taken_apart(word: str) -> tuple[str, ...]:
    """Two known words run together, as programs write them: RTGFIDE, playername."""
    first = 2 if word.startswith("id") else 3  # Stage is not St and Age.
    halves = ((word[:at], word[at:]) for at in range(first, len(word) - 1))
    return next((pair for pair in halves if pair[0] in _WHOLE and pair[1] in _WHOLE), (word,))


def _within(heading: Sequence[str]) -> Field | None:
    """The first field with an alias that stands somewhere in the heading."""
    spans = combinations(range(len(heading) + 1), 2)
    phrases = {" ".join(heading[start:end]) for start, end in spans if end - start <= _LONGEST_ALIAS}
    return next((field for field in ALIASES if not phrases.isdisjoint(_aliases(field))), None)


@cache
def _aliases(field: Field) -> frozenset[str]:
    return frozenset(folded(ALIASES[field]).split(", "))


@cached_for_the_job(64)
def list_of(heading: str) -> str:
    """Such as "FIDE", "ECF" or "FIDE rapid". Empty for a plain "Rating", "Elo" or "ID"."""
    outside = heading.partition("(")[0]
    # "Rating (FIDE)" names its list, and "Rating (FIDE or national)" does not.
    named = _named(outside, _LISTS) or _named(heading, _LISTS)
    return " ".join(named[: len(named) == 1] + _named(outside, _SPEEDS)[:1])


def _named(heading: str, starts: Mapping[str, str]) -> list[str]:
    text = f" {' '.join(words(heading))} "
    found = [name for name in starts if any(f" {start}" in text for start in starts[name].split("|"))]
    return [name for name in found if name != "national"] or found if " or " not in text else found


def key(text: str) -> str:
    """Headings that differ in case, accents, spaces or punctuation are the same."""
    return "".join(words(text[:_LONGEST_HEADING])) or text.strip()


def is_header(text: str) -> bool:
    """Whether a line is such as "Name", "Teams" or "Name Rating". Mae, Nat and White are players."""
    heading, parts = meaning(text), text.split()
    if parts[1:] and all(meaning(part).exact for part in parts) and any(map(is_header, parts)):
        return True
    if heading.field not in _ENTRY_FIELDS or text.lower() in HEADING_OR_NAME:
        return False
    of_players = heading.field not in _ENTRY_FIELDS[-3:] and heading.of_player and not text[-1].isdigit()
    return heading.exact or of_players


def header_score(cells: Sequence[str], named: Collection[str] = ()) -> int:
    """How much a row looks like the header of a table; 0 if not at all. `named` holds keys from --column."""
    filled = [text for cell in cells if (text := cell.strip())]
    if len(filled) < 2 or any(_is_data(text) for text in filled):
        return 0
    headings = [meaning(text) for text in filled]
    chosen = sum(key(text) in named for text in filled) if named else 0
    known = [heading for heading in headings if heading.field]
    exact = [heading.field for heading in known if heading.exact]
    names = sum(heading.field in (*NAME_FIELDS, Field.FULL_NAME, Field.USERNAME) for heading in known)
    decisive = {*NAME_FIELDS, Field.FULL_NAME, Field.RATING, Field.TEAM}.intersection(exact)
    several = len(exact) >= (3 if _WEAK_FIELDS.issuperset(exact) else 2)
    if chosen or decisive or several or (names and len(known) >= 2):
        return 10 * chosen + 3 * bool(names) + len(known) + len(exact)
    return 0


def _is_data(text: str) -> bool:
    """Headings can be round numbers or a season, but not ratings or IDs."""
    return text.isdigit() and len(text) > 2 and whole_number(text) not in SEASONS


def _goes_on(above: Row, row: Row) -> bool:
    """Whether the row is such as "Player, Gary" under "Lee, Ann", and so no header."""
    if not len(above.cells) == len(row.cells) == 2 or not all(map(str.strip, above.cells)):
        return False
    return key(row.cells[0]) in PLAYER_WORDS and not meaning(row.cells[1]).field


def find_header(rows: Sequence[Row], named: Collection[str] = ()) -> tuple[int, int]:
    """The header's score and its index in `rows`. The score is 0 if there is none."""
    best = (0, 0)
    players_seen = 0
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        score = header_score(row.cells, named)
        if score > best[0] and not (index and _goes_on(rows[index - 1], row)):
            best, players_seen = (score, index), 0
        elif best[0] and any(_is_data(cell.strip()) for cell in row.cells):
            players_seen += 1
            if players_seen == 2:  # A fuller header further down belongs to a later table.
                break
    return best
