"""Reading what people type in a cell or an option: text, numbers, yes and no, ratings and rounds.

A ValueError from a function that takes a cell's `value` is a sentence for the director.
"""

import re
import unicodedata
from collections.abc import Callable
from datetime import datetime, time
from typing import TypeVar

from tablegen import limits
from tablegen.caches import cached_for_the_job
from tablegen.text.names import folded

T = TypeVar("T")

LOWEST_RATING, HIGHEST_RATING = 100, 3500
_HIGHEST_STORED_RATING = 4_000  # A workbook may stem from a TRF file, and takes any rating from 1.

_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and the scripts of India.
_WORD = r"[^\W\d_]+|\d+"
MONTH = (
    r"(?:jan|ene|f[eé][bv]|m[aä]r|a[pbv]r|ma[yi]|ju[nli]|a[uo][gû]|ago|se[pt]|o[cku]t|nov|d[eéi][cz])\w*\.?"
)
_NOTHING = {"", "na", "none", "no", "nil", "null", "non", "aucun", "nein", "kein", "keine", "ninguno", "nao"}
_UNRATED = _NOTHING | {
    *("unr", "unrated", "unrat", "ur", "u", "nr", "notrated", "norating", "nnnn", "nnn", "new", "unknown"),
    *("ungraded", "ug", "tbc", "tbd", "pending", "nan", "x", "nc", "nonclasse", "sanselo", "ohne", "ohnedwz"),
    *("ohneelo", "vereinslos", "sinelo", "se", "sn", "sc", "notiene", "semrating", "semelo", "sr", "nenhum"),
    *("notengo", "naotenho"),
}
_YES = {"yes", "y", "x", "true", "1", "oui", "ja", "si", "sim", "vrai", "wahr"}
_NO = _NOTHING | {"n", "false", "0", "faux", "falsch", "nenhum", "nothanks", "nobye", "nobyes"}
_THOUSANDS = r"(?<![\d.,])([1-3])[ .,'’](\d{3})(?!\d)"
# After the rating may come decimals, or a count of games: 1234P12, 1234/12, the German 1654-45.
_RATING = r"(?i)\D*(\d{3,4})(?:[.,](\d+))?(?:\D+\d\d?|\s*[/p(-]\s*1?\d\d?)?\D*"
_NO_RATING = r"(?i)\d[ol]\b|\b[li]\d|^-\d|^(?:u|under|<) ?\d|born|geb|jg"  # 164O, l642, U1400
_NOT_A_ROUND = (
    r"(?i)\([^()]*[a-z:][^()]*\)|\d+[:h]\d\d|\d+(?:\.\d\d)? ?[ap]\.?m\b|(?:1/2|0[.,]5)[ -]?(?:p|bye)"
)
_ROUND = r"(?:after )?(?:(?:round|rd|r)\.? ?)?([0-9]{1,4})\.?"


class NotARating(ValueError):
    """Something else was typed where the rating belongs, such as an ID or "don't know"."""


def attempt(parse: Callable[[str], T], text: str) -> T | None:
    """What `parse` makes of the text, or None if it raises ValueError."""
    try:
        return parse(text)
    except ValueError:
        return None


def text_of(value: object) -> str:
    """A cell as it reads on the screen, without stray spaces."""
    if isinstance(value, str) and value.isalnum():
        return str(value)
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return " ".join(str(value).replace("\u200b", "").replace("\ufeff", "").split())


def clean(text: str) -> str:
    """One line of composed (NFC) characters, with single spaces and no control characters."""
    text = " ".join(text.split())
    if not text.isprintable():
        kept = (each for each in text if each in _JOINERS or not _is_control(each))
        text = " ".join("".join(kept).split()).strip(_JOINERS)
    if text.startswith('="') and text.endswith('"'):  # How a CSV file keeps Excel off leading zeros.
        text = text[2:-1]
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in "\ufffe\uffff"


@cached_for_the_job(limits.ENTRIES)
def words(text: str) -> tuple[str, ...]:
    """The words and numbers, without case, accents or punctuation."""
    return tuple(re.findall(_WORD, folded(text)))


def whole(value: object, what: str, least: int = 1, most: int = 99_999) -> int | None:
    """Read a whole number, or None from an empty cell. `what` completes "… is not": "a board number"."""
    if type(value) is float and least <= value <= most and value.is_integer():
        return int(value)
    text = text_of(value)
    if not text:
        return None
    found = re.fullmatch(r"(-?[0-9]{1,40})(?:\.|[.,]0{1,2})?", text)
    if not found or not least <= int(found[1]) <= most:
        raise ValueError(f'"{text}" is not {what}. Type a whole number from {least} to {most:,}.')
    return int(found[1])


def round_number(value: object, least: int, most: int) -> int | None:
    """Read a round from `3`, `R3` or `Round 3`, or None from an empty cell."""
    if isinstance(value, str) and (found := re.fullmatch(_ROUND, text_of(value).lower())):
        value = found[1]
    return whole(value, "a round of this event", least, most)


def is_yes(text: str) -> bool:
    return "".join(words(text)) in _YES or text.strip() in ("✓", "✔")


def is_no(text: str) -> bool:
    return "".join(words(text)) in _NO and not is_yes(text)


def yes_or_no(value: object) -> bool | None:
    """Read yes or no in any of the usual words, or None from an empty cell."""
    text = text_of(value)
    if text and not is_yes(text) and not (words(text) and is_no(text)):
        raise ValueError(f'"{text}" is neither yes nor no. Type one of those.')
    return is_yes(text) if text else None


def is_unrated(text: str) -> bool:
    letters = "".join(words(text))
    return letters in _UNRATED or not letters.strip("0")


def rating(text: str) -> int | None:
    """Read a rating, or None if unrated. Raises ValueError if unclear, NotARating for anything else."""
    text = text.strip()
    if not (text.isdecimal() and len(text) < 20):
        text = clean(text[: limits.NAME_LENGTH])
        if is_unrated(text):
            return None
        if not any(map(str.isdecimal, text)) or "@" in text or re.search(r"\d{5}", text.partition(".")[0]):
            raise NotARating(text)
        match = re.fullmatch(_RATING, re.sub(_THOUSANDS, r"\1\2", text))
        if not match or re.search(_NO_RATING, text):
            raise ValueError(text)
        text = str(int(match[1]) + ((match[2] or "0")[0] >= "5"))
    value = int(text)
    if value and not LOWEST_RATING <= value <= HIGHEST_RATING:
        raise NotARating(text)
    return value or None


def rating_cell(value: object) -> int | None:
    """Read a rating from a cell. As in an entry list, it may be `1234P12`, `1.642` or `UNR`."""
    if type(value) is float and value.is_integer() and 1 <= value <= _HIGHEST_STORED_RATING:
        return int(value)
    try:
        return rating(text_of(value))
    except ValueError:
        remedy = "Type a number such as 1650, or leave it empty."
        raise ValueError(f'"{text_of(value)}" is not a rating. {remedy}') from None


def byes(text: str) -> tuple[int, ...]:
    """The rounds in "3", "1,4", "Round 1 and Round 3" or "2-4". Raises ValueError if it names none."""
    if not text or is_no(text) or (text.lower().startswith("no ") and not any(map(str.isdigit, text))):
        return ()
    text = re.sub(_NOT_A_ROUND, " ", clean(text[: 4 * limits.NAME_LENGTH]))
    spans = re.findall(r"(\d+)(?: ?(?:-|–|to) ?(\d+))?", text)
    ends = [(int(first), int(last or first)) for first, last in spans]
    unnumbered = {"last", "final", "zero", "z", "full"}.intersection(words(text))  # SwissSys has "1z".
    half = re.search(r"\b1/2\b(?!/)|\b0[.,]5", text)  # Half a point, or rounds 1 and 2.
    dated = re.search(rf"(?i)\b{MONTH}", text)
    if (
        unnumbered
        or half
        or dated
        or not ends
        or not all(1 <= first <= last <= limits.SWISS_ROUNDS for first, last in ends)
    ):
        raise ValueError(text)
    return tuple(sorted({each for first, last in ends for each in range(first, last + 1)}))


def bye_rounds(value: object, most: int) -> tuple[int, ...]:
    """Read rounds from `3, 5`. A date or a fraction is refused: 3.1 may have been 3 and 1, or 3 and 10."""
    text = text_of(value)
    if not isinstance(value, str) and not text.isdecimal():
        raise ValueError(f'"{text}" is not a list of rounds. Format the cell as text and type 3, 5.')
    as_written = re.fullmatch("[0-9]{1,4}(, [0-9]{1,4})*", text)
    rounds = tuple(sorted(set(map(int, text.split(", "))))) if as_written else attempt(byes, text)
    if rounds is None or not all(1 <= each <= most for each in rounds):
        raise ValueError(f'"{text}" is not a list of rounds from 1 to {most}. Type them like this: 1, 3.')
    return rounds
