"""Reading a result, a bye or a match length in one cell. A ValueError is a sentence for the director."""

from datetime import date, datetime, time, timedelta

from tablegen.event import ByeKind, MatchLength
from tablegen.event.spellings import BYE_POINTS, BYE_SPELLINGS, normalised
from tablegen.pairing.match import parse_length
from tablegen.scoring.results import Entered, parse_entered, parse_new_date
from tablegen.text.typed_values import text_of

# What Excel makes of 1-0 in a cell that is not formatted as text: the month January of the year 00.
_JANUARY_2000 = date(2000, 1, 1)


def match_length(value: object) -> MatchLength | None:
    return parse_length(text) if (text := text_of(value)) else None


def new_date(value: object) -> date | None:
    return parse_new_date(text_of(value))


def game_result(value: object, teams: bool) -> Entered:
    if bye_of(value):
        raise ValueError(f'"{value}" is for a row with no opponent. For a forfeit use +/-, -/+ or -/-.')
    return parse_entered(result_as_typed(value, teams), teams)


def bye_of(value: object) -> ByeKind | None:
    return BYE_SPELLINGS.get(normalised(text_of(value)))


def scored_bye(points: str, named: ByeKind) -> ByeKind | None:
    """The bye with these points beside it. A plain "bye" may have any; another must agree with them."""
    worth = BYE_POINTS.get(normalised(points))
    if named is ByeKind.FULL and worth is ByeKind.PAIRING:
        return named
    return worth if named in (ByeKind.PAIRING, worth) else None


def result_as_typed(value: object, teams: bool) -> str:
    """The text of a Result cell.

    This undoes what a cell that is not formatted as text does to a result, if only one result does that.
    """
    if isinstance(value, timedelta) and timedelta() <= value < timedelta(1):
        value = (datetime.min + value).time()
    if isinstance(value, time) and not value.second:
        return f"{value.hour}:{value.minute}"
    if not isinstance(value, date):
        return text_of(value)
    if not teams and {value.day, value.month} == {1, 2}:
        return "1/2"
    if (value.year, value.month, value.day) == _JANUARY_2000.timetuple()[:3]:
        return "1-0"
    raise ValueError(
        f'"{text_of(value)}" is a date, not a result. Format the cell as text and type the result again.'
    )
