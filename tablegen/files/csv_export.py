"""The games as CSV that a spreadsheet opens as it stands: nothing in it turns into a date or a formula."""

import csv
from collections.abc import Iterator, Mapping
from io import StringIO

from tablegen.director.timetable import round_dates
from tablegen.event import Bye, Colour, Delay, Event, Game, GameRow, Player, Section
from tablegen.event.extra_games import ExtraGame, extra_games
from tablegen.event.line_ups import all_members, home_colour
from tablegen.event.match_dates import scheduled_date
from tablegen.handouts.parts.game_notes import extra_names
from tablegen.handouts.parts.roster import Roster
from tablegen.text import say
from tablegen.text.figures import points

HEADER = (
    *("Section", "Round", "Date", "Board", "Game"),
    *("White No", "White", "White rating", "Black No", "Black", "Black rating", "Result"),
)
# Further, in a league with squads.
OF_BOARDS = ("Match board", "White team", "Black team", "White ID", "Black ID")


def write(event: Event) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADER + OF_BOARDS * event.has_line_ups)
    for section in event.sections:
        writer.writerows(_rows(event, section))
    writer.writerows(_extra_row(event, each) for each in extra_games(event))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark to read UTF-8.


def _rows(event: Event, section: Section) -> Iterator[tuple[object, ...]]:
    roster = Roster(section)
    dates = round_dates(event, section)
    sides: dict[int | None, tuple[object, ...]] = {None: ("", "", "")}
    for player in section.players:
        sides[player.id] = (player.number, _as_text(roster.names[player.id]), player.rating)
    name, members = _as_text(section.name), all_members(event)
    for game in section.rows:
        when: tuple[object, ...]
        if isinstance(game, Bye):
            when = name, game.round, dates[game.round - 1] if dates else "", game.board, ""
        else:
            when = (
                name,
                game.round,
                game.new_date or scheduled_date(event, section, game),
                game.board,
                game.leg,
            )
        further = ("",) * len(OF_BOARDS) * event.has_line_ups
        yield (*when, *sides[game.white], *sides[game.black], _result(game, roster), *further)
        if isinstance(game, Game):
            yield from (when + each for each in _boards(section, game, members))


def _boards(section: Section, match: Game, members: Mapping[int, Player]) -> Iterator[tuple[object, ...]]:
    """A row's cells from White's number on, for each board of a match between teams. White is first."""
    for game in match.boards:
        teams = [_as_text(section.by_id[side].name) for side in match.sides]
        if home_colour(section.rules, game.board) is Colour.BLACK:
            game, teams = game.reversed(), teams[::-1]
        players = [members[id] if id else Player(0) for id in game.sides]
        named = (cell for each in players for cell in ("", _as_text(each.name), each.rating))
        result = game.result.for_csv if game.result else ""
        yield (*named, result, game.board, *teams, *(_as_text(each.member_id) for each in players))


def _extra_row(event: Event, extra: ExtraGame) -> tuple[object, ...]:
    game, section = extra.game, extra.sections[0]
    dates = round_dates(event, section)[game.round - 1 :]
    named = zip(extra.players, extra_names(extra), strict=True)
    sides = [cell for player, name in named for cell in (player.number, _as_text(name), player.rating)]
    round = say("extra {round}", meaning="an extra game's round", round=game.round)
    day = game.new_date or (dates[0] if dates else "")
    return _as_text(section.name), round, day, game.board, game.leg, *sides, _result(game, Roster(section))


def _result(game: GameRow, roster: Roster) -> str:
    if isinstance(game, Bye):
        return roster.bye_words(game)
    if game.postponed:
        return say("adjourned") if game.delay is Delay.ADJOURNED else say("postponed")
    if game.score:
        return "–".join(map(points, game.score))
    return game.result.for_csv if game.result else ""


def _as_text(text: str) -> str:
    """Put an apostrophe before =Smith, also after a semicolon, so that Excel does not run it."""
    return ";".join(
        f"'{part}" if part.lstrip(' \t"')[:1] in ("=", "+", "-", "@") else part for part in text.split(";")
    )
