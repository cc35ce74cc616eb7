"""Names as a person would write, sort and compare them."""

import re
import unicodedata
from itertools import filterfalse

from tablegen.caches import cached_for_the_job
from tablegen.text.messages import say

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h", "’": "'"}
)
_SUFFIX = r"([JS]n?r|I{2,3}|IV)\.?"
_MOST_WORDS = 6  # Of a name, when it is compared in every order.


def full_name(given: str, family: str) -> str:
    """A name whose parts are known, in the order of the current language."""
    return say("{given} {family}", given=given, family=family) if given and family else given or family


def as_spoken(name: str) -> str:
    """A name of the form "Marsh, Ann" as Ann Marsh. Any other, such as "Tom Marsh, Jr.", stays as it is."""
    family, *rest = (part.strip() for part in name.split(","))
    return full_name(rest[0], family) if len(rest) == 1 and not re.fullmatch(_SUFFIX, rest[0]) else name


@cached_for_the_job(20_000)
def folded(text: str) -> str:
    """The text without case, accents or extra spaces."""
    text = text.casefold()
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_PLAIN))
        text = "".join(filterfalse(unicodedata.combining, letters))
    return " ".join(text.split())


@cached_for_the_job(20_000)
def name_key(name: str) -> tuple[str, ...]:
    """A name's words in a fixed order: the same for Ann Marsh and MARSH, Ann."""
    return tuple(sorted(folded(name).replace(",", " ").split()))


def file_words(text: str) -> list[str]:
    """The words and numbers of a text as they can stand in a file's name."""
    return re.findall(r"[^\W_]+", folded(text))


def is_same_name(old: str, new: str) -> bool:
    """Whether two names differ only in case, accents, order, spacing, punctuation and doubled letters.

    One letter more is not enough: Daniela Marsh may be Daniel Marsh's sister.
    """
    one, other = (re.findall(r"\w+", re.sub(r"(\D)\1+", r"\1", folded(name))) for name in (old, new))
    return sorted(one) == sorted(other) or "".join(one) == "".join(other)


def is_respelling(old: str, new: str) -> bool:
    """Whether a name may be the other corrected, completed or shortened, rather than somebody else's.

    Each word of the shorter has to begin a word of the longer, or be nearly that word. So Anne Marsh and
    A. Marsh may be Ann Marsh, and her brother Tom is not.
    """
    from difflib import SequenceMatcher
    from itertools import permutations

    def alike(one: str, other: str) -> bool:
        if one.isdecimal() or other.isdecimal():
            return one == other
        shared_start = one.startswith(other) or other.startswith(one)
        return (
            shared_start or sorted(one) == sorted(other) or SequenceMatcher(None, one, other).ratio() >= 0.75
        )

    fewer, more = sorted((re.findall(r"\w+", folded(name).replace("'", "")) for name in (old, new)), key=len)
    orders = permutations(more[:_MOST_WORDS], len(fewer[:_MOST_WORDS]))
    return "".join(fewer) == "".join(more) or (
        bool(fewer) and any(all(map(alike, fewer, order)) for order in orders)
    )


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key: Émile before Zane, and Team 9 before Team 10."""
    plain = folded(name).replace("'", "").replace(",", " ").replace("-", " ")
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(8), plain), name
