"""Extra games in a report. A player has one game a round there, so they get rounds of their own at the end.

Those would get in the way of pairing, so until the last round is paired the games are only in comments.
"""

from collections.abc import Iterator, Mapping, Sequence

from tablegen.event import Event, Game, Section
from tablegen.event.extra_games import extra_games
from tablegen.event.naming import called
from tablegen.event.results import worth
from tablegen.event.spellings import SPELLINGS
from tablegen.files.trf import header_records
from tablegen.files.trf.line_layout import FIRST_EXTRA_LEG, FIRST_ROUND, ROUND_WIDTH, Slot
from tablegen.files.trf.read_pairings import pairings
from tablegen.files.trf.report import ANY_NUMBER, Report

_GAME = "### Extra game during round {}: {} v {} {}"
_LAST_ROUND = "### The rounds after round {} hold extra games"


def _within(event: Event, sections: Sequence[Section]) -> list[Game]:
    ids = {player.id for section in sections for player in section.players}
    return [game for game in event.extra_games if ids >= game.pair]


def _is_paired_to_the_end(sections: Sequence[Section]) -> bool:
    return all(0 < len(section.rounds) == section.round_count for section in sections)


def placed(event: Event, sections: Sequence[Section]) -> list[Game]:
    """The extra games that have a result, each with the round and leg of the first slot that is free."""
    if not _is_paired_to_the_end(sections):
        return []
    last = max(section.round_count for section in sections)
    games: list[Game] = []
    for game in (game for game in _within(event, sections) if game.result):
        leg = max((other.leg + 1 for other in games if other.pair & game.pair), default=FIRST_EXTRA_LEG)
        games.append(game._replace(round=last, leg=leg))
    return games


def slots_for(games: Sequence[Game]) -> list[Slot]:
    return sorted({(game.round, game.leg) for game in games})


def lines(
    event: Event, sections: Sequence[Section], slots: Sequence[Slot], numbers: Mapping[int, int]
) -> Iterator[str]:
    for game in _within(event, sections):
        yield _GAME.format(game.round, numbers[game.white], numbers[game.black], game.result or "*")
    if slots and slots[-1][1] >= FIRST_EXTRA_LEG:
        yield _LAST_ROUND.format(sum(leg < FIRST_EXTRA_LEG for _, leg in slots))


def notices(event: Event, files: Sequence[Sequence[Section]]) -> Iterator[str]:
    """Why an extra game will not be rated from the report. Each of the `files` has those sections."""
    known = extra_games(event)
    if len(known) < len(event.extra_games):
        yield "Extra games of players from other sections are left out. Export the whole event to have them."
    for game, (white, black), _ in known:
        title = f"The extra game {called(white)} v {called(black)}"
        own = next((sections for sections in files if game in _within(event, sections)), None)
        if own is None:
            yield f"{title} is in neither section's file. Report it separately."
        elif not game.result:
            yield f"{title} has no result."
        elif not _is_paired_to_the_end(own):
            yield f"{title} is only in a comment until the last round is paired."


def taken_out(report: Report) -> tuple[Report, tuple[Game, ...]]:
    """The report without the rounds that hold extra games, and the extra games."""
    games = tuple(
        Game(int(round), None, int(white), int(black), SPELLINGS.get(result))
        for round, white, black, result in report.comments(_GAME, *[ANY_NUMBER] * 3, r"(\S+)")
        if int(round) and white != black and report.entries.keys() >= {int(white), int(black)}
    )
    found = report.comments(_LAST_ROUND)
    if not found:
        return report, games
    last, points = int(found[0]), worth(header_records.scale(report))
    entries = {number: each._replace(cells=each.cells[:last]) for number, each in report.entries.items()}
    during = {game.sides: game.round for game in games}
    # The cells are what is rated, so they count if they have been corrected.
    rated = [game for own in pairings(report)[last:] for game in own]
    for game in rated:
        for side, outcome in zip(game.sides, game.outcomes, strict=False):
            if (stated := entries[side].points) is not None:
                entries[side] = entries[side]._replace(points=stated - points[outcome])
    rated = [game._replace(round=during.get(game.sides, last)) for game in rated]
    records = {**report.records, "142": [f"142 {last}"]}
    if "132" in records:
        records["132"] = [records["132"][0][: FIRST_ROUND + last * ROUND_WIDTH]]
    games = tuple(sorted([*rated, *(game for game in games if not game.result)], key=lambda game: game.round))
    return report._replace(entries=entries, records=records), games
