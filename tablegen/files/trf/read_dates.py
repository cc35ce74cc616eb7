"""The dates in a report, whose programs put year, month and day in any order."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise
from math import gcd

from tablegen.event import RoundDates
from tablegen.files.trf.line_layout import FIRST_ROUND, ROUND_WIDTH
from tablegen.files.trf.report import Report
from tablegen.text.typed_dates import parse_date

_FIGURES = r"([0-9]{1,4})[/.-] ?([0-9]{1,2})[/.-] ?([0-9]{1,4})"
_ORDERS = ("ymd", "ydm", "dmy", "mdy")
_LONGEST_EVENT = 1000  # Days.


def start_and_end(report: Report) -> tuple[date | None, date | None]:
    """Records 042 and 052. Where one of them is clear, it shows how the other is written."""
    texts = report.text("042"), report.text("052")
    both = {days for order in ("dmy", "mdy") if all(days := tuple(_day(text, order) for text in texts))}
    if len(both) == 1 and all(re.search("[0-9]{4}$", text) for text in texts):
        start, end = both.pop()
        return start, end
    return _alone(texts[0]), _alone(texts[1])


def of_rounds(report: Report) -> tuple[date | None, ...]:
    """Record 132, read in an order by which its dates run forward from the start to the end."""
    start, end = start_and_end(report)
    texts = list(_cells(report.records.get("132", [""])[0]))
    readings = [tuple(_day(text, order) for text in texts) for order in (_ORDERS if start else _ORDERS[:1])]
    for days in sorted(readings, key=lambda each: each[:1] != (start,)):
        known = [day for day in days if day]
        run = [day for day in (start, *known, end) if day]
        if known and len(known) == sum(map(bool, texts)) and run == sorted(run):
            return days if (run[-1] - run[0]).days <= _LONGEST_EVENT else ()
    return ()


def regular(report: Report, days: Sequence[date | None]) -> RoundDates | None:
    """The dates as a first one and an interval, if the rounds are on one day or with few gaps."""
    if not days:
        start, end = start_and_end(report)
        return RoundDates(start, 0) if start and start == end else None
    if not (start := days[0]) or not all(days):
        return None
    offsets = [(day - start).days for day in days if day]
    if not any(offsets):
        return RoundDates(start, 0)
    if any(later <= earlier for earlier, later in pairwise(offsets)):
        return None
    every = gcd(*offsets)
    closed = sorted(set(range(0, offsets[-1], every)) - set(offsets))
    if len(closed) > len(days):
        return None
    return RoundDates(start, every, tuple(start + timedelta(offset) for offset in closed))


def _cells(line: str) -> Iterator[str]:
    """Each round's text. Only a line that keeps to the columns can leave a round blank."""
    starts = range(FIRST_ROUND, len(line.rstrip()), ROUND_WIDTH)
    cells = [line[start : start + ROUND_WIDTH].strip() for start in starts]
    yield from cells if list(filter(None, cells)) == line[3:].split() else line[3:].split()


def _day(text: str, order: str) -> date | None:
    if found := text and re.fullmatch(_FIGURES, text):
        year, month, day = (int(found[order.index(part) + 1]) for part in "ymd")
        with suppress(ValueError):
            return date(year + 2000 * (year < 100), month, day)
    return None


def _alone(text: str) -> date | None:
    with suppress(ValueError):
        return parse_date(text) if text and re.search("[0-9]{4}", text) else None
    return None
