"""The prizes that each section has to give, after any cut for a small entry (US Chess 32C4 and 32E)."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from tablegen.event import Event, Section
from tablegen.event.prizes import Prize
from tablegen.event.reentries import left_behind
from tablegen.event.who import Given
from tablegen.scoring.groups import belongs
from tablegen.text.names import folded

_HALF_IS_OWED_ABOVE = 500_00


def proportion(advertised: int, based_on: int, entries: int) -> Fraction:
    """The part that is paid of a fund of so many cents. More entries oblige no more."""
    least = Fraction(1, 2) if advertised > _HALF_IS_OWED_ABOVE else Fraction(0)
    return max(least, min(Fraction(entries, based_on), Fraction(1)))


def entries(event: Event) -> int:
    """How many have entered. House players and substitutes have not, and a change of section is no entry."""
    moved = left_behind(event.sections)
    return sum(not (each.house or each.substitute_for or each.id in moved) for each in event.players)


def advertised(event: Event, section: Section) -> list[Prize]:
    """The section's own prizes, and those for every section that somebody in it could win."""

    def could_be_won(prize: Prize, section: Section) -> bool:
        if prize.who.given is Given.TO_TEAMS and section.traits.eliminates:
            return False
        return prize.who.by_score or any(belongs(prize.who, player) for player in section.players)

    def is_offered(prize: Prize) -> bool:
        if prize.section:
            return folded(prize.section) == folded(section.name)
        return could_be_won(prize, section) or not any(could_be_won(prize, each) for each in event.sections)

    return [prize for prize in event.prizes.prizes if is_offered(prize)]


def part_paid(event: Event) -> Fraction:
    """The `proportion` for the whole event."""
    if not event.based_on:
        return Fraction(1)
    fund = sum(prize.cents for section in event.sections for prize in advertised(event, section))
    return proportion(fund, event.based_on, entries(event))


def payable(event: Event, section: Section, part: Fraction) -> list[Prize]:
    """The `advertised` prizes, each cut to that part unless it is guaranteed, and rounded up to a cent."""
    return [
        prize if prize.guaranteed else replace(prize, cents=ceil(prize.cents * part))
        for prize in advertised(event, section)
    ]
