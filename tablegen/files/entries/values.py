"""Clubs, titles and IDs as people write them in an entry list, without what is private."""

import math
import re
from collections.abc import Sequence
from datetime import date

from tablegen import limits
from tablegen.text.typed_values import MONTH, attempt, clean, rating

FIRST_BIRTH_YEAR = 1925
SEASONS = range(2020, 2041)

_ADDRESS_OR_DATE = rf"""(?ix)
      (?:mailto:)? [^\s<>(),;:@]* @+ [^\s<>(),;@]+ \.\w+
    | (?<![\d./-]) (?: \d\d? ([./-]) \d\d? \1 (?:\d{{4}}|\d\d) | \d{{4}} ([./-]) \d\d? \2 \d\d? ) (?![./-]?\d)
      (?:[ T]\d\d?:[\d:]+)?
    | \b\d\d? (?:st|nd|rd|th|\.)? [ -] (?:de[ ])? {MONTH} [ -] (?:de[ ])? \d{{4}}\b
    | \b{MONTH} [ ]\d\d?, [ ]\d{{4}}\b
    | \b(?:born|b\.|dob|yob|née?(?:[ ]en)?|geb\.?|jg\.?|jahrgang|nac\.|nasc\.) [ :]*
      (?:19|20)\d\d\b (?![./-]\d)
"""
_LONG_NUMBER = r"[+(]*(?<!\w)\d(?:[ ()./-]{0,2}\d){6,}\)?"


_TITLES = {title: title for title in ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "NM", "WNM")}
_TITLES |= {title: title for title in ("AGM", "AIM", "AFM", "ACM", "LM")}
_TITLES |= {"GMI": "GM", "MI": "IM", "MF": "FM", "MN": "NM", "GMF": "WGM", "MIF": "WIM", "MFF": "WFM"}
# The letters of FIDE's old rating lists, which French lists still use.
_TITLE_LETTERS = {"g": "GM", "m": "IM", "f": "FM", "c": "CM", "gf": "WGM", "mf": "WIM", "ff": "WFM"}
_TITLE_LETTERS |= {"wg": "WGM", "wm": "WIM", "wf": "WFM", "wc": "WCM"}


def public(text: str) -> str:
    """Clean text without any e-mail address, phone number or date."""
    if "@" not in text and not re.search(r"\d\d", text):
        return text
    whole = text[: 4 * limits.NAME_LENGTH]
    rest = re.sub(_LONG_NUMBER, _ratings_beside, re.sub(_ADDRESS_OR_DATE, " ", whole))
    return text if rest == whole else clean(re.sub(r"[(<\[][\s,;]*[)>\]]", " ", rest)).strip(" ,;:-–/")


def _ratings_beside(run: re.Match[str]) -> str:
    """What to keep of a long run of digits: a rating that stands before or after the phone number or ID."""
    groups = run[0].split(" ")
    score = re.fullmatch(r"\(?\d\d?(\.\d)?/\d\d?\)?", groups[-1])  # As in 1600 4.5/5.
    if len(groups) <= 2 and _is_plain_rating(groups[0]) and (score or _is_plain_rating(groups[-1])):
        return run[0]
    for at in (0, -1):
        others = groups[1:] if at == 0 else groups[:-1]
        digits = sum(map(str.isdigit, "".join(others)))
        is_id = digits >= 7 and len(others) == 1 and others[0].isdigit() and len(groups[0]) > 3
        if _is_plain_rating(groups[at]) and (digits >= 10 or is_id):
            return f" {groups[at]} "
    return " "


def _is_plain_rating(text: str) -> bool:
    return not text.startswith(("0", "(0", "+")) and rating_if_any(text) is not None


def label(text: str) -> str:
    """A club, team, venue or section. A dash or "none" is no club."""
    text = public(clean(text))[: limits.NAME_LENGTH]
    return "" if text.lower() in ("-", "–", "—", "--", "?", "n/a", "none", "#n/a") else text


def rating_if_any(text: str) -> int | None:
    return attempt(rating, text)


def title(text: str, *, headed: bool = True) -> str:
    """A chess title in FIDE's letters, or "" for Mr, Dr and the like. Only a header makes a title of "f"."""
    text = text.strip()
    return (headed and _TITLE_LETTERS.get(text)) or _TITLES.get(text.upper(), "")


def federation(text: str) -> str:
    text = label(text)
    code = text.removesuffix(".")
    return code.upper() if len(code) == 3 else text


def member_id(text: str) -> str:
    """An ID is one word with a digit in it, which "new", an address and a phone number are not."""
    text = text.strip()
    if not text.isdecimal():
        found = [word for word in clean(text[:40]).removesuffix(".0").split() if any(map(str.isdigit, word))]
        text = found[0].strip("#'‘’\"") if len(found) == 1 else ""
        if not re.fullmatch(r"(?!\d{3}-\d{4}$)\w+(?:-\w+)?", text):
            return ""
    phone = len(text) in (10, 11) and text.isdecimal()
    return text if text.strip("0") and not phone else ""


def whole_number(text: str) -> int | None:
    """The 7 in "7", "7." or "#7"."""
    digits = text.strip().lstrip("#").removesuffix(".0").rstrip(".)")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def amount(text: str) -> int | None:
    """The whole part of what could be a sum of money."""
    found = not text[:1].isalpha() and re.fullmatch(r"(-?\d{1,4})(?:[.,]\d\d?)?", re.sub("[£$€ ]", "", text))
    return int(found[1]) if found else None


def could_be_years(texts: Sequence[str]) -> bool:
    """A number that is nobody's year of birth, an "UNR" or a "1990P4" shows that they are ratings.

    So do round numbers, if years would be that round less than once in 500 lists.
    """
    years = {whole_number(text) or 0 for text in texts if any(map(str.isalnum, text))}
    if not all(FIRST_BIRTH_YEAR <= year <= date.today().year for year in years):
        return False
    return math.pow(math.gcd(100, *years), min(len(years), 9)) < 500
