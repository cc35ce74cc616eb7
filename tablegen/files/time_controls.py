"""A time control as directors write it, as FIDE's report codes it, and as US Chess spells and rates it."""

import re
from enum import Enum, auto
from typing import NamedTuple

_FILLER = (
    r"for (all moves|the (rest|game)( of the game)?)|(per|a|each|/) ?move\b|from move (1|one)\b"
    r"|\bincrement\b(?! ?/? ?[0-9])|\beach\b"
)
_PERIOD = (
    r"(?:(?P<moves>[0-9]{1,3}) ?(?:/|moves in) ?)?(?P<game>(?:all moves|game|g|sd) ?(?:/|in)? ?)?"
    r"(?P<time>[0-9]{1,5}) ?(?P<unit>minutes|mins?\.?|m\b|'|′)?"
    r"(?:[ ,;:]*(?:(?P<delay>delay|d)|\+|plus|with|\||(?:\+ ?|plus |with )?(?:increment|inc\.?|i))"
    r" ?/? ?(?P<added>[0-9]{1,3}) ?(?:seconds|secs?\.?|s\b|\"|''|″)?)?"
    r"(?:[ ,;:]|then\b|followed by|(?<= )|$)+"
)
_CODED_PERIOD = r"([0-9]+/)?([0-9]+)(\+[0-9]+)?"
_LEAST_MINUTES, _LEAST_BLITZ_MINUTES = 5, 3


class _Period(NamedTuple):
    """The `time` for so many `moves`, or for the rest, and the seconds `added` to each move."""

    moves: int
    time: int
    is_bare: bool  # Nothing says that the time is in minutes.
    added: int
    is_delay: bool


def _periods(text: str) -> list[_Period]:
    """Empty if the text is unclear. Seconds that are stated once, at the end, run from the first move."""
    text = " ".join(re.sub(_FILLER, "", text.lower()).split())
    found = list(re.finditer(_PERIOD, text))
    if not found or "".join(each[0] for each in found) != text:
        return []
    *earlier, last = found
    if last["moves"] or not all(each["moves"] for each in earlier):
        return []
    # The old "40/2, SD/1" is in hours, and must not pass for a blitz game.
    if earlier and not earlier[0]["added"] and any(int(each["time"]) < _LEAST_MINUTES for each in found):
        return []
    periods = []
    for each in found:
        stating = each if each["added"] else last
        added, is_bare = int(stating["added"] or 0), not (each["game"] or each["unit"])
        is_delay = bool(added and stating["delay"])
        periods.append(_Period(int(each["moves"] or 0), int(each["time"]), is_bare, added, is_delay))
    return periods


def coded(text: str) -> str:
    """TRF26's record 222, such as 5400+30 for 90+30. Empty if unclear or with a delay, which has no code."""
    periods = _periods(text)
    codes = []
    for moves, time, is_bare, added, _ in periods:
        in_seconds = is_bare and time >= (180 if added else 300)  # As in 180+2 and 5400.
        codes.append(
            f"{moves}/" * bool(moves) + str(time if in_seconds else 60 * time) + f"+{added}" * bool(added)
        )
    return "" if any(each.is_delay for each in periods) else ":".join(codes)


def in_minutes(code: str) -> str:
    """Such as 90+30 for 5400+30. A code that does not come out in whole minutes is left as it is."""
    periods = [re.fullmatch(_CODED_PERIOD, part) for part in code.split(":")]
    text = ", ".join(f"{each[1] or ''}{int(each[2]) // 60}{each[3] or ''}" for each in periods if each)
    return text if coded(text) == code else code


class RatingSystem(Enum):
    """Which of a member's ratings a game changes. DUAL is regular and quick."""

    REGULAR = auto()
    DUAL = auto()
    QUICK = auto()
    BLITZ = auto()


class UsChessControl(NamedTuple):
    """A time control as US Chess spells it, and the rating that it counts for, if any (rule 5C)."""

    spelt: str
    rating_system: RatingSystem | None


def for_us_chess(text: str) -> UsChessControl | None:
    """From such as `G/60;d5`, `G60 d5`, `90+30` or `40/90, SD/30 inc 30`. None if it cannot be read."""
    periods = _periods(text)
    if len({(each.added, each.is_delay) for each in periods}) != 1 or any(
        each.time > 999 for each in periods
    ):
        return None
    *earlier, last = periods
    spelt = "".join(f"{each.moves}/{each.time}," for each in earlier) + ("SD" if earlier else "G")
    spelt += f"/{last.time};{'+' if last.added and not last.is_delay else 'd'}{last.added}"
    return UsChessControl(
        spelt, _rating_system(periods[0].time, sum(each.time for each in periods) + last.added)
    )


def _rating_system(first_minutes: int, total: int) -> RatingSystem | None:
    if total <= 10:
        return RatingSystem.BLITZ if total >= 5 and first_minutes >= _LEAST_BLITZ_MINUTES else None
    if first_minutes < _LEAST_MINUTES:
        return None
    return RatingSystem.REGULAR if total > 65 else RatingSystem.DUAL if total >= 30 else RatingSystem.QUICK
