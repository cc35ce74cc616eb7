"""The text crosstables of US Chess and Vega, as rows under a header of ours."""

import re
from collections.abc import Iterator, Sequence

from tablegen.files.entries.rows import FURNITURE, Row, doubt

_US_HEADER = r"\s*Pair *\| *Player Name *\|"
_US_NAME = r" *\d+ *\| *([^|]*?) *\|"
_US_DETAILS = r" *(\w*) *\| *(\w*) */ *(\w+): *([^|]*?) *(?:-> *([^|]*?) *)?\|"
_US_SECTION = r"\s*Section \d+ *- *(\S.*)"
_US_LISTS = {"Q": "quick", "B": "blitz"}
_VEGA_HEADER = r"\s*(Pos +)?(N|ID) +NAME +.*\|"
_TITLE = r"(?P<Title>W?[GIFC]M)"
_VEGA_STANDING = (
    rf" *\d+ +\d+ +(?:{_TITLE} )?(?P<Name>[^|]+?)(?: +(?P<Sex>[mfw]))? *\|"
    r" *(?P<FRtg>\d+) +(?P<NRtg>\d+) *(?P<Fed>[A-Z]*) *\|"
)
_VEGA_GAMES = (
    rf" *\d+ +(?P<Name>[^|]+?) +(?P<Rtg>\d+) +(?:{_TITLE} +|\w\w? +)?(?P<Fed>[A-Z]{{3}})? *[\d.,]+ *\|"
)


def rows_of(lines: Sequence[str]) -> list[Row] | None:
    """None for any other text. Last time's places are no pairing numbers, so they are passed over."""
    for line in lines[:200]:
        if re.match(_US_HEADER, line):
            return list(_us_chess(lines))
        if vega := re.match(_VEGA_HEADER, line):
            pattern = _VEGA_STANDING if vega[1] else _VEGA_GAMES
            read = ((at, one, re.match(pattern, one[:200])) for at, one in enumerate(lines, 1) if one.strip())
            rows = [Row(at, [*match.groups("")]) if match else _other(at, one) for at, one, match in read]
            return [Row(0, list(re.compile(pattern).groupindex)), *rows]
    return None


def _other(number: int, line: str) -> Row:
    damaged = re.match(r" *\d+ .*[^\W\d]{2}.*\|", line)
    ruling = doubt("is not written like the crosstable's other rows") if damaged else FURNITURE
    return Row(number, [line], ruling)


def _us_chess(lines: Sequence[str]) -> Iterator[Row]:
    """A player has two lines. The rating after the event is the newer, so it counts."""
    details = [re.match(_US_DETAILS, line[:200]) for line in (*lines[1:], "")]
    speed = next((_US_LISTS.get(match[3], "") for match in details if match), "")
    yield Row(0, ["Name", "State", "US Chess ID", f"US Chess {speed} rating", "Section"])
    section = ""
    for number, (line, below) in enumerate(zip(lines, details, strict=True), 1):
        if heading := re.match(_US_SECTION, line):
            section = heading[1]
        if below and (name := re.match(_US_NAME, line[:200])):
            yield Row(number, [name[1], below[1], below[2], below[5] or below[4], section])
        elif line.strip():
            yield _other(number, line)
