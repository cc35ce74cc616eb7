"""When a section's rounds are played, for its sheets and its reports alike."""

from datetime import date

from tablegen.event import Event, Section


def round_dates(event: Event, section: Section) -> tuple[date | None, ...]:
    """When each round is played, or nothing if the section has no dates.

    A round with a time has a datetime, and one past the dates that were listed has None.
    """
    count, listed = section.round_count, section.rules.dates
    if section.traits.eliminates:
        from tablegen.pairing.bracket import stages_of

        count = stages_of(section)
    if listed:
        return (*listed, *[None] * count)[: count or len(listed)]
    return event.dates.of_rounds(count) if event.dates else ()
