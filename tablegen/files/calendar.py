"""A calendar (iCalendar, RFC 5545) with an entry for each round, or in a league for each match.

A round without a time takes the whole day. Times are the venue's own, and carry no time zone.
"""

import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

import icalendar

from tablegen.director.timetable import round_dates
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Bye, Event, Game, Section
from tablegen.event.match_dates import match_date
from tablegen.handouts.parts.game_notes import delay_words
from tablegen.handouts.parts.roster import Roster
from tablegen.text import made_in, say, translatable
from tablegen.text.remedies import option
from tablegen.text.typed_dates import day_of

_NAMESPACE = uuid.UUID("6f1c1f0e-5a53-4c0b-9a57-3b7f0f6c2d41")
_SEQUENCE_BEGINS = datetime(2020, 1, 1, tzinfo=UTC)  # Seconds from here fit the standard's integer till 2088.


class _CalendarEntry(NamedTuple):
    """One calendar entry. Its `key` outlasts moved dates and results, so importing again updates it."""

    key: str
    day: date
    summary: str
    description: str = ""
    location: str = ""


def write(event: Event, player_id: int | None = None) -> bytes:
    """The calendar of the whole event, or of one player or team, in the event's language."""
    return made_in(event.language, lambda: _written(event, player_id))


def _written(event: Event, player_id: int | None) -> bytes:
    if event.first_day is None:
        message = (
            f"A calendar needs dates. Give the date of round 1, as in {option('start', '2027-01-05')}, or"
            f" that of each round with {option('dates')}."
        )
        raise TablegenError(Mistake(message, option="start"))
    sections = [section for section in event.sections if player_id is None or player_id in section.by_id]
    if not sections:
        raise TablegenError(f"There is no player with the id {player_id} in this event.")
    entries = [entry for section in sections for entry in _entries(event, section, player_id)]
    if not entries:
        raise TablegenError(Mistake("There are no rounds to put in a calendar yet.", option="rounds"))

    whose = "" if player_id is None else Roster(sections[0]).called(player_id)
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//tablegen//tablegen//EN")
    calendar.add("x-wr-calname", _joined(event.title or say("Chess"), whose))
    identity = _identity(event)
    # A calendar program takes an entry only if it is newer than its own, which only the clock can show.
    stamp = datetime.now(UTC).replace(microsecond=0)
    for entry in entries:
        calendar.add_component(_component(entry, event.place, identity, stamp))
    return bytes(calendar.to_ical())


def is_empty(event: Event, player_id: int) -> bool:
    """Whether a player or team has nothing to put in a calendar."""
    sections = (section for section in event.sections if player_id in section.by_id)
    return not any(entry for section in sections for entry in _entries(event, section, player_id))


def _identity(event: Event) -> str:
    """What tells this event from others of its name: the month first announced, or a one-day event's day."""
    start = event.first_start or event.first_day
    days = {when and day_of(when) for section in event.sections for when in section.rules.dates}
    lasts = event.dates.every if event.dates else len(days) > 1
    if event.title:
        return f"{event.title}\n{start:%Y-%m}" if lasts else f"{event.title}\n{start}"
    first = min(event.players, key=lambda each: each.id)
    return f"{first.name}\n{start}"


def _component(entry: _CalendarEntry, place: str, identity: str, stamp: datetime) -> icalendar.Event:
    component = icalendar.Event()
    component.add("uid", str(uuid.uuid5(_NAMESPACE, f"{identity}\n{entry.key}")))
    component.add("dtstamp", stamp)
    component.add("sequence", max(0, (stamp - _SEQUENCE_BEGINS) // timedelta(seconds=1)))
    component.add("dtstart", entry.day)
    if not isinstance(entry.day, datetime):  # Nobody knows when a round will end.
        component.add("dtend", entry.day + timedelta(1))
    component.add("summary", entry.summary)
    if entry.description:
        component.add("description", entry.description)
    if location := entry.location or place:
        component.add("location", location)
    return component


def _entries(event: Event, section: Section, player_id: int | None) -> Iterator[_CalendarEntry]:
    roster = Roster(section)
    name = _joined(event.title, section.shown_name)
    heading = (
        translatable("{event}, stage {number}")
        if section.traits.eliminates
        else translatable("{event}, round {number}")
    )
    left = None if player_id is None else section.by_id[player_id].withdrawn_after
    meetings: Counter[tuple[int, int]] = Counter()
    for number, day in enumerate(round_dates(event, section)[:left], 1):
        if day is None:
            continue
        paired = section.rows_in(number)
        games = [game for game in section.games_in(number) if player_id in (None, *game.sides)]
        title = say(heading, event=name or say("Chess"), number=number)
        key = f"{section.name}\n{number}\n{player_id}"
        if section.traits.teams and paired:
            for game in games:
                meetings[game.white, game.black] += 1
                key = f"{section.name}\n{game.white} v {game.black}\n{meetings[game.white, game.black]}"
                if not game.forfeited and (game.new_date or not game.postponed):
                    played_on, venue = match_date(event, section, game), section.by_id[game.white].venue
                    yield _CalendarEntry(key, played_on or day, _versus(game, roster), title, venue)
            continue
        moved = {(game.pair, game.new_date): game for game in games if game.new_date and not game.forfeited}
        for (pair, when), game in moved.items():
            own = f"{key}\n{sorted(pair)}\n{game.leg}" if player_id is None or games[1:] else key
            yield _CalendarEntry(
                own, when, f"{title}: {_versus(game, roster)}", _pairings([game], (), roster)
            )
        if player_id is not None and paired and all(game.new_date for game in games):
            continue
        if player_id is None or not paired:
            yield _CalendarEntry(key, day, title, _pairings(games, section.byes_in(number), roster))
        elif not all(game.forfeited for game in games):
            yield _CalendarEntry(
                key, day, f"{title}: {_versus(games[0], roster)}", _pairings(games, (), roster)
            )


def _pairings(games: Sequence[Game], byes: Sequence[Bye], roster: Roster) -> str:
    played = {game.board for game in games if not game.forfeited}
    openers = (game for game in games if (game.leg == 1 or not games[1:]) and game.board in played)
    lines = [
        say("Board {board}: {players}", board=game.board, players=_versus(game, roster))
        + (f" ({delay_words(game)})" if game.postponed else "")
        for game in openers
    ]
    return "\n".join(lines + [f"{roster.called(bye.player)}: {roster.bye_words(bye)}" for bye in byes])


def _versus(game: Game, roster: Roster) -> str:
    return " – ".join(map(roster.called, game.sides))


def _joined(*parts: str) -> str:
    return " · ".join(" ".join(part.split()) for part in parts if part)
