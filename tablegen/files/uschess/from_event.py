"""An event as the records of a rating report. Each player's `number` there is their id."""

from collections.abc import Iterator, Mapping
from datetime import date

from tablegen.director.timetable import round_dates
from tablegen.event import Event, Game, Player, Section
from tablegen.event.extra_games import ExtraGame, extra_games
from tablegen.event.naming import called, games_named
from tablegen.files.uschess import layout, rounds
from tablegen.files.uschess.members import Member, expiry
from tablegen.files.uschess.records import ReportEvent, ReportPlayer, ReportSection
from tablegen.text.phrases import listed
from tablegen.text.typed_dates import day_of

EXTRA_GAMES = "Extra games"


def report_of(event: Event, members: Mapping[int, Member], *, of_teams: bool = False) -> ReportEvent:
    """The sections that have results, and then the extra games, in a section for each time control.

    Among the players `of_teams`, a full-point bye stands for a win over an empty board.
    """
    players = {player.id: player for player in event.players}

    def part(name: str, like: Section, games: rounds.Rounds, days: list[date]) -> ReportSection:
        return ReportSection(
            name,
            like.rules.time_control,
            tuple(_player(players[id], members[id], own) for id, own in games.items()),
            min(days, default=None),
            max(days, default=None),
            scholastic=all(players[id].column("Grade") or players[id].house for id in games),
        )

    sections = [
        part(
            section.name or event.title[: layout.SECTION["S_SEC_NAME"]] or "Main",
            section,
            own_rounds,
            _days(event, section)[: section.last_result_round],
        )
        for section in event.sections
        if (own_rounds := rounds.of_section(section, byes_are_forfeits=of_teams))
    ]
    by_control: dict[str, list[ExtraGame]] = {}
    for extra in (each for each in extra_games(event) if each.game.played and _is_settled(each.game)):
        by_control.setdefault(extra.sections[0].rules.time_control, []).append(extra)
    for number, own in enumerate(by_control.values(), 1):
        games = sorted((each.game for each in own), key=lambda game: game.round)
        days = [day for each in own for day in _days(event, each.sections[0])[: each.game.round][-1:]]
        name = f"{EXTRA_GAMES} {number}" if len(by_control) > 1 else EXTRA_GAMES
        sections.append(part(name, own[0].sections[0], rounds.of_extra_games(games), days))
    days = [day for section in sections for day in (section.start, section.end) if day]
    return ReportEvent(
        event.title,
        min(days, default=None),
        max(days, default=None),
        event.city,
        event.state,
        event.zip_code,
        event.affiliate,
        event.director_id,
        tuple(sections),
        event.assistant_id,
    )


def left_out(event: Event) -> Iterator[str]:
    """Notices of the sections and games that the report does not rate."""
    games = []
    for section in event.sections:
        if section.last_result_round:
            games += [(game, games_named(section, [game])) for game in section.games if not _is_settled(game)]
        else:
            yield f"{section.name or 'The section'} has no result yet, and is left out."
    for game, players, _ in extra_games(event):
        games += [(game, f"{' v '.join(map(called, players))} (extra game)")] * (not _is_settled(game))
    owed = [words for game, words in games if game.pending]
    split = [words for game, words in games if not game.pending]
    if owed:
        yield f"These games have no result, and are not rated: {listed(owed)}. Enter them and export again."
    if split:
        yield (
            "The report cannot hold a split result, so these go in as points that are not rated:"
            f" {listed(split, len(split))}. To rate them, enter them on the US Chess site."
        )


def _is_settled(game: Game) -> bool:
    """Whether it has a result that the report can hold."""
    return bool(game.result and not game.result.is_split)


def _days(event: Event, section: Section) -> list[date]:
    return [day_of(when) for when in round_dates(event, section) if when]


def _player(player: Player, member: Member, games: tuple[rounds.Entry, ...]) -> ReportPlayer:
    state, expires = player.column("State"), expiry(player.column("Expires"))
    return ReportPlayer(player.id, player.name, games, member.id, member.rating, state, expires)
