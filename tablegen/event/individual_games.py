"""A section of teams as the rating officer sees it: players, and the games between them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date

from tablegen.event.games import Bye, Colour, Game, GameRow
from tablegen.event.line_ups import all_members, home_colour, is_decided_by_boards
from tablegen.event.match_dates import match_date
from tablegen.event.naming import games_named
from tablegen.event.players import Player, renumbered
from tablegen.event.results import ByeKind, Outcome
from tablegen.event.rules import Rules
from tablegen.event.sections import Event, Section
from tablegen.systems import BY_HAND
from tablegen.text.typed_dates import day_of


def board_rows(section: Section, known_as: Callable[[int, int], int]) -> Iterator[GameRow]:
    """The boards as games with their true colours. `known_as` gives an id from a team's and a player's.

    A win over an empty board is a full-point bye. A game with a player who is not named is left out.
    """
    for match in section.games:
        for game in match.boards if any(each.result for each in match.boards) else ():
            home, away = (
                player and known_as(team, player)
                for team, player in zip(match.sides, game.sides, strict=True)
            )
            if home and away:
                row = Game(
                    match.round, game.board, home, away, game.result, rated=match.rated, delay=game.delay
                )
                yield row if home_colour(section.rules, game.board) is Colour.WHITE else row.reversed()
            elif game.result:
                for player, outcome in zip((home, away), game.result.outcomes, strict=True):
                    if player and outcome is Outcome.FORFEIT_WIN:
                        yield Bye(match.round, player, ByeKind.FULL)


def of_players(event: Event, section: Section, players: Iterable[Player], rows: Iterable[GameRow]) -> Section:
    """A section paired by hand: these players, numbered from 1, with the matches' dates and time control."""
    rules = Rules(
        BY_HAND,
        rounds=section.round_count or None,
        dates=_days_of_play(event, section),
        time_control=section.rules.time_control,
    )
    return Section(section.name, rules, renumbered(players)).with_rows(rows)


def _days_of_play(event: Event, section: Section) -> tuple[date | None, ...]:
    """A day for each round, so that the first and the last span all the matches, wherever they moved."""
    by_round = [
        [day_of(when) for match in matches if (when := match_date(event, section, match))]
        for matches in section.rounds
    ]
    if not (known := [day for days in by_round for day in days]):
        return ()
    dates = [min(days, default=None) for days in by_round]
    dates[-1], dates[0] = max(known), min(known)
    return tuple(dates)


def individual_event(event: Event) -> Event:
    """The event with each section's teams replaced by those who have played for them.

    Whoever played for two teams in one round has the later game as a second leg of that round.
    """
    if not event.of_teams:
        return event
    members, sections = all_members(event), []
    for section in event.sections:
        rows = list(_in_legs(board_rows(section, lambda team, player: player)))
        playing = {side for row in rows for side in row.sides}
        so_far = section.with_rows(
            match for match in section.games if match.result or any(game.result for game in match.boards)
        )
        sections.append(of_players(event, so_far, (members[id] for id in members if id in playing), rows))
    return replace(event, sections=tuple(sections), dates=None, cut_from=None)


def _in_legs(rows: Iterable[GameRow]) -> Iterator[GameRow]:
    legs: Counter[tuple[int, int]] = Counter()
    for row in sorted(rows, key=lambda each: isinstance(each, Bye)):
        leg = 1 + max(legs[row.round, side] for side in row.sides)
        for side in row.sides:
            legs[row.round, side] = leg
        if isinstance(row, Game):
            yield row._replace(leg=leg)
        elif leg == 1:
            yield row


def unreported(event: Event) -> Iterator[str]:
    """Notices of the matches whose games a rating report lacks."""
    for section in event.sections if event.of_teams else ():
        if bare := [match for match in section.games if match.played and not is_decided_by_boards(match)]:
            yield (
                f"The report lacks games of {games_named(section, bare)}, for which there is only a total."
                " Type each board's result on Boards."
            )
        if nameless := [
            match
            for match in section.games
            if any(game.result and game.result.played and None in game.sides for game in match.boards)
        ]:
            yield f"The report lacks games of {games_named(section, nameless)}. Name both players on Boards."
        if owed := [match for match in section.games if match.pending]:
            yield f"The report has no result for {games_named(section, owed)}."
