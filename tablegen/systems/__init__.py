"""One record a pairing system: its words, steps, defaults and traits."""

from collections.abc import Callable
from functools import cache

from tablegen.systems import records
from tablegen.systems.choices import System
from tablegen.systems.traits import Traits

RECORDS = records.RECORDS
DEFAULT = RECORDS[0].system
RULEBOOKS = tuple(dict.fromkeys(each.rulebook for each in RECORDS if each.rulebook))  # The default first.


@cache
def traits_of(system: System, rulebook: str = "", teams: bool = False) -> Traits:
    """The record for these settings. Those that do not go with the system are for validation to refuse."""
    own = (each for each in RECORDS if each.system is system)
    return min(own, key=lambda each: (each.teams != teams, bool(rulebook) and each.rulebook != rulebook))


def systems_where(test: Callable[[Traits], object]) -> tuple[System, ...]:
    """The systems that have a record which passes the test, in the order of the choices."""
    return tuple(dict.fromkeys(each.system for each in RECORDS if test(each)))


def system_where(test: Callable[[Traits], object]) -> System:
    """The first of `systems_where`."""
    return systems_where(test)[0]


# For where tablegen has to choose a system itself.
BY_SCORE = system_where(lambda each: each.pairs_by_score)
BY_HAND = system_where(lambda each: each.paired_by_hand)
US_RULES = records.US_CHESS.rulebook
TWO_TEAMS = system_where(lambda each: each.two_teams)
IN_GROUPS = system_where(lambda each: each.in_groups)
UNEVEN_GROUP = system_where(lambda each: each.runs_backwards and not each.in_groups)
