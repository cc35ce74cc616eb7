"""The settings that say what the event is, which sections it has, and when and where it is held."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from tablegen import limits, systems
from tablegen.event import System
from tablegen.settings.declaration import Changes, Need, Of, Row, Setting
from tablegen.settings.kinds import DATES, FLAG, Kind, choice, line_of_text, path, whole
from tablegen.text import typed_dates
from tablegen.text.messages import LANGUAGES
from tablegen.text.remedies import option


def _too_many_rounds(given: Mapping[str, Any]) -> str:
    if given["rounds"] <= limits.SWISS_ROUNDS or given.get("system") is systems.BY_HAND:
        return ""
    return (
        f"A Swiss has 1 to {limits.SWISS_ROUNDS} rounds, not {given['rounds']}. Use fewer, or"
        f" {option('system', 'manual')}."
    )


THE_EVENT = (
    Setting(
        "system",
        "System",
        "How the event is paired. Default: berger.",
        choice(System, {each: systems.traits_of(each).label for each in System}, first_is_default=True),
        row=Row(shown=lambda rules: True),
        json="system",
        common=True,
        with_trf=True,
    ),
    Setting(
        "title",
        "Title",
        "The event's name, printed on every sheet.",
        line_of_text("title"),
        Of.EVENT,
        row=Row(note="Printed on every sheet."),
        json="title",
        common=True,
    ),
    Setting(
        "language",
        "Language",
        "Of the sheets, the site and the calendar. Default: en, or the workbook's own.",
        choice(LANGUAGES, first_is_default=True),
        Of.EVENT,
        row=Row(note=f"Of the sheets: {', '.join(LANGUAGES)}."),
        common=True,
        with_pair=True,
    ),
    Setting(
        "rounds",
        "Rounds",
        "The length of a Swiss or manual event.",
        whole("a number of rounds", 1, limits.ROUNDS),
        fits=lambda traits: traits.round_by_round,
        called="Choosing the number of rounds",
        check=_too_many_rounds,
        changes=Changes.FREELY,
        row=Row(note="How many rounds will be played."),
        common=True,
        with_pair=True,
    ),
    Setting(
        "games",
        "Games a round",
        "2 plays each opponent twice in a row, once with each colour, as in blitz.",
        whole("a number of games", 1, 2),
        fits=lambda traits: traits.takes_two_games,
        called="Playing two games a round",
        json="games",
        common=True,
    ),
    Setting(
        "teams",
        "Teams",
        "The entries are teams: a league, or in a Swiss a team Swiss.",
        FLAG,
        fits=lambda traits: systems.traits_of(traits.system, teams=True).teams,
        called="A league of teams",
        json="teams",
        common=True,
    ),
    Setting("redo", "Pair again", "Pair again the latest round, if it has no results.", FLAG, Of.PAIRING),
)


SECTIONS = (
    Setting("section", "Section", "Only this section.", line_of_text("name", "NAME"), Of.PRINTING),
    Setting(
        "section-rules",
        "A section's own rules",
        'Options for one section alone, such as "Juniors: system=berger, games=2". Repeat it for another.',
        Kind(str, '"NAME: RULES"', repeats="\n"),  # `api.section_options` reads it, a line at a time.
        Of.READING,
        sources=("names", "list"),
    ),
    Setting(
        "first-board",
        "First board",
        "The number of the first board. Default: 1, and each further section follows on.",
        whole("a board number", 1, 99_999),
        changes=Changes.IN_WORKBOOK,
        row=Row(note="Rounds that have begun keep their boards.", shown=lambda rules: False),
    ),
)


def _start(text: str) -> date | None:
    first, *others = typed_dates.parse_timetable(text) if text.strip() else [typed_dates.parse_date(text)]
    if others:
        raise ValueError(f"This takes one date. Give one for each round with {option('dates')}.")
    return first


def _beside_a_start(given: Mapping[str, Any]) -> str:
    return f"Choose {option('dates')} or {option('start')}, not both." if "start" in given else ""


CALENDAR = (
    Setting(
        "dates",
        "Dates",
        'A date for each round, with a time if wanted: "2027-03-12 19:00, 2027-03-13 10:00, 15:00".',
        Kind(typed_dates.parse_timetable, "DATES", typed_dates.written_timetable, repeats=","),
        check=_beside_a_start,
        changes=Changes.FREELY,
        row=Row("Round dates", "One for each round: 2027-03-12 19:00, 2027-03-13."),
        in_file_name=None,
    ),
    Setting(
        "start",
        "First round on",
        "The date of round 1, such as 2027-01-05, with the time of play if wanted.",
        Kind(_start, "DATE", lambda when: typed_dates.written_timetable([when])),
        Of.DATES,
        row=Row("First date"),
    ),
    Setting(
        "every",
        "Days between rounds",
        "Days between rounds; 0 for a one-day event. Default: 7, but 0 for quads.",
        whole("a number of days", 0, 366, "DAYS"),
        Of.DATES,
        needs=Need("start"),
        row=Row(note="0 puts all rounds on one day."),
    ),
    Setting(
        "skip",
        "Closed on",
        "Dates with no play, separated by commas.",
        DATES,
        Of.DATES,
        needs=Need("start"),
        row=Row("Closed dates", "Dates to leave out, with commas between them."),
    ),
)


_ADDRESS = r"(?i)https?://[\w-]+(\.[\w-]+)+(:[0-9]+)?([/?#][^\s\\]*)?"
_LONGEST_ADDRESS = 130  # Bytes. The squares of its code are still over 0.4 mm wide.


def _federation(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", code := text.strip()):
        raise ValueError(f'"{code}" is not a federation. Use its three letters, such as ENG or USA.')
    return code.upper()


def _address(text: str) -> str:
    """A web address, with https:// before it if that was left out."""
    typed = text.strip()
    address = typed if "://" in typed else f"https://{typed}"
    if not (address.isprintable() and re.fullmatch(_ADDRESS, address)):
        raise ValueError(
            f'"{typed}" is not a web address. Copy it from a browser, as in https://example.org/open.'
        )
    if len(address.encode()) > _LONGEST_ADDRESS:
        raise ValueError(
            f"This address is too long for a QR code that phones can read. Use one of at most"
            f" {_LONGEST_ADDRESS} plain letters."
        )
    return address


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(line_of_text("name").read, text.split(";"))))


DETAILS = (
    Setting("venue", "Venue", "Where the event is played.", line_of_text("venue"), Of.EVENT, json="venue"),
    Setting("city", "City", "The town or city.", line_of_text("city"), Of.EVENT, json="city"),
    Setting(
        "federation",
        "Federation",
        "The host federation's three letters, such as ENG.",
        Kind(_federation, "CODE"),
        Of.EVENT,
        json="federation",
    ),
    Setting("arbiter", "Arbiter", "The chief arbiter.", line_of_text("name"), Of.EVENT, json="arbiter"),
    Setting(
        "deputies",
        "Deputy arbiters",
        "For the rating report, with semicolons between them.",
        Kind(_names, "NAMES", "; ".join, repeats=";"),
        Of.EVENT,
    ),
    Setting(
        "site",
        "Site address",
        "Where the event is published. Wall sheets carry its QR code.",
        Kind(_address, "ADDRESS"),
        Of.EVENT,
        json="site",
    ),
    Setting(
        "logo",
        "Logo",
        "A PNG, JPEG or SVG picture for the heading of every sheet. A workbook keeps it.",
        path("FILE"),
        Of.READING,
        with_pair=True,
    ),
    Setting(
        "time-control",
        "Time control",
        "As it is to be printed, such as 90+30 or G/60;d5.",
        line_of_text("time control"),
        changes=Changes.FREELY,
        json="time_control",
        in_file_name=None,
    ),
)
