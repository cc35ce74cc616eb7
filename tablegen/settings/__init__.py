"""Every setting, declared once."""

from collections.abc import Mapping, Sequence

from tablegen.settings import event, files, schedules, scoring, swiss
from tablegen.settings.declaration import Of, Setting

# By their headings in the help and on the page. This is also the order of the Event sheet.
TOPICS: Mapping[str, Sequence[Setting]] = {
    "The event": event.THE_EVENT,
    "Scoring": scoring.SCORING,
    "Matches": schedules.MATCHES,
    "Round robins": schedules.ROUND_ROBINS,
    "Pairing numbers": schedules.NUMBERS,
    "Swiss events": swiss.SWISS,
    "US Chess": swiss.US_CHESS,
    "Teams": scoring.TEAMS,
    "Sections": event.SECTIONS,
    "Dates": event.CALENDAR,
    "Details": event.DETAILS,
    "Prizes and team scores": scoring.PRIZES,
    "Reading an entry list": files.LISTS,
    "Printing": files.PRINTING,
}
BY_NAME = {setting.name: setting for topic in TOPICS.values() for setting in topic}
SETTING_UP = (Of.EVENT, Of.DATES, Of.SECTION, Of.READING)  # What makes an event out of a source.


def settings_of(*owners: Of) -> list[Setting]:
    return [setting for setting in BY_NAME.values() if setting.of in owners]


def by_topic(settings: Sequence[Setting]) -> dict[str, list[Setting]]:
    """The settings under their headings, without the headings that have none."""
    wanted = {setting.name: setting for setting in settings}
    found = {
        heading: [wanted[each.name] for each in topic if each.name in wanted]
        for heading, topic in TOPICS.items()
    }
    return {heading: topic for heading, topic in found.items() if topic}
