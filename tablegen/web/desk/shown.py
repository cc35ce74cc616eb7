"""What the desk shows of an event: one round of one section, its standings and its players."""

from tablegen.director.unpaired_edits import as_it_stands
from tablegen.errors import TablegenError
from tablegen.event import Event, Game, Player, Result, Section
from tablegen.event.absence import has_left
from tablegen.event.extra_games import extra_games
from tablegen.event.line_ups import points_so_far
from tablegen.event.naming import called, versus
from tablegen.event.progress import rounds_begun, unseated
from tablegen.pairing.bracket import stage_name, stages_of
from tablegen.player_columns import IN_MODEL_ORDER
from tablegen.scoring.results import written_result
from tablegen.scoring.standings import Standing, standings, team_totals
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text.figures import long_date, ordinal, points
from tablegen.text.phrases import rounds_named
from tablegen.web import page_wording
from tablegen.web.desk import dialog
from tablegen.web.desk.declaration import About
from tablegen.web.desk.entered_result import GameKey
from tablegen.web.desk.next_step import next_step
from tablegen.web.submission import Json

# The keys that enter a result, and the side that wins by it. Those that were played also have a button.
_KEYS = (
    (Result.WHITE_WINS, "1", "White wins", 0),
    (Result.DRAW, "5=d", "Draw", None),
    (Result.BLACK_WINS, "0", "Black wins", 1),
    (Result.WHITE_BY_FORFEIT, "+", "White by forfeit", 0),
    (Result.BLACK_BY_FORFEIT, "-", "Black by forfeit", 1),
)
_TIEBREAKS_SHOWN = 2


def shown(event: Event, position: int, round: int) -> Json:
    """With a `round` that the section does not have, the one that is being played."""
    position = position if 0 <= position < len(event.sections) else 0
    section = event.sections[position]
    rounds = sorted({row.round for row in section.rows})
    in_play = _round_in_play(section)
    reached = max(in_play, rounds_begun(section))
    round = round if round in rounds else in_play
    try:
        settled = as_it_stands(event)[0].sections[position]
    except TablegenError:  # Games that `pair` refuses have to be shown, so that they can be mended.
        settled = section.without_newcomers()
    ranked = standings(settled)
    return {
        "title": event.title,
        "about": page_wording.summary(event.sections),
        "next": next_step(event)._asdict(),
        "sections": _sections(event),
        "section": position,
        "round": round,
        "heading": _heading(section, round),
        "rounds": [
            {
                "number": each,
                "owed": _owed(section, each),
                "late": each < reached and any(game.pending for game in section.games_in(each)),
            }
            for each in rounds
        ],
        "teams": section.traits.teams,
        "sides": ("Home", "Away") if section.traits.home_and_away else ("White", "Black"),
        "byHand": section.traits.paired_by_hand,
        "scheduled": section.traits.scheduled,
        "boards": section.rules.boards,
        "keys": [
            {"result": result.written, "keys": keys, "label": label, "played": result.played, "winner": side}
            for result, keys, label, side in _KEYS
        ],
        "games": [_game(section, game) for game in section.games_in(round)],
        "byes": [
            {"name": called(section.by_id[bye.player]), "kind": bye.kind.printed(section.traits.scheduled)}
            for bye in section.byes_in(round)
        ],
        "unpaired": list(map(called, unseated(section, round))) if section.traits.paired_by_hand else [],
        "extras": [
            {
                "key": GameKey.of_extra(game),
                "names": " – ".join(map(called, players)),
                "result": written_result(section, game),
            }
            for game, players, homes in extra_games(event)
            if game.round == round and any(home is section for home in homes)
        ],
        "standings": _standings(settled, ranked),
        "players": _players(section),
        "changes": {at: dialog.offered(About(event, section, round), at) for at in dialog.ON_THE_PAGE},
    }


def _round_in_play(section: Section) -> int:
    """The round whose results come next. It stays until its last one is in."""
    if section.traits.pairs_by_score:
        return section.last_paired_round or 1
    since = rounds_begun(section) if section.traits.scheduled else 0
    awaited = [game.round for game in section.games if game.awaited]
    return min(
        (each for each in awaited if each >= since), default=min(awaited, default=len(section.rounds) or 1)
    )


def _sections(event: Event) -> list[Json]:
    """Each with its results to come. One whose schedule is ahead of the others has none yet."""
    rounds = [(section, _round_in_play(section)) for section in event.sections]
    slowest = min((round for section, round in rounds if _owed(section, round)), default=0)
    return [
        {
            "name": section.name,
            "owed": 0 if section.traits.scheduled and round > slowest else _owed(section, round),
        }
        for section, round in rounds
    ]


def _owed(section: Section, round: int) -> int:
    return sum(game.awaited for game in section.games_in(round))


def _heading(section: Section, round: int) -> str:
    if section.traits.eliminates:
        return stage_name(round, max(round, stages_of(section.without_newcomers())))
    known = section.rules.rounds or section.traits.scheduled
    return f"Round {round} of {section.round_count}" if known else f"Round {round}"


def _game(section: Section, game: Game) -> Json:
    white, black = (
        {"number": player.number or "", "name": called(player), "left": has_left(player, game.round)}
        for player in map(section.by_id.__getitem__, game.sides)
    )
    return {
        "key": GameKey.of(game),
        "names": versus(section, game),
        "board": game.board,
        "leg": game.leg,
        "white": white,
        "black": black,
        "result": written_result(section, game),
        "note": _note(game),
    }


def _note(game: Game) -> str:
    """What is known of a game that has no result yet."""
    if game.result:
        return ""
    if any(each.result for each in game.boards):
        return f"{'-'.join(map(points, points_so_far(game.boards)))} so far"
    return f"to be played on {long_date(game.new_date)}" if game.new_date else ""


def _standings(section: Section, ranked: tuple[Standing, ...]) -> Json:
    tiebreaks = [each for each in tiebreaks_for(section) if ranked and each.code in ranked[0].tiebreaks]
    tiebreaks = tiebreaks[:_TIEBREAKS_SHOWN]
    totals = team_totals(section) if section.traits.two_teams else {}
    return {
        "columns": [("Points", ""), *((each.code, each.name) for each in tiebreaks)],
        "teams": ", ".join(f"{team} {points(total)}" for team, total in totals.items()),
        "rows": [
            {
                "place": (each.place or "–") if section.last_result_round else "",
                "name": called(each.player),
                "left": each.player.withdrawn_after is not None,
                "figures": [points(each.points), *(points(each.tiebreaks[own.code]) for own in tiebreaks)],
            }
            for each in ranked
        ],
    }


def _players(section: Section) -> Json:
    columns = [
        column
        for column in IN_MODEL_ORDER
        if column.printed and any(column.is_filled(player) for player in section.players)
    ]
    return {
        "columns": [column.heading for column in columns],
        "rows": [
            {
                "id": player.id,
                "number": player.number or "new",
                "name": called(player),
                "cells": [column.text(player) for column in columns],
                "left": player.withdrawn_after is not None,
                "notes": "; ".join(_notes(section, player)),
            }
            for player in section.players
        ],
    }


def _notes(section: Section, player: Player) -> list[str]:
    left, replaced = player.withdrawn_after, section.by_id.get(player.substitute_for or 0)
    notes = [
        "" if player.number else "waits to be paired",
        "" if left is None else f"withdrawn after round {left}" if left else "withdrawn before round 1",
        f"bye in {rounds_named(player.byes)}" if player.byes else "",
        f"substitute for {called(replaced)}" if replaced else "",
        "house player" if player.house else "",
        f"penalty of {points(player.penalty)}" if player.penalty else "",
        f"bonus of {points(player.bonus)}" if player.bonus else "",
        f"{ordinal(player.play_off)} in the play-off" if player.play_off else "",
        f"{ordinal(player.lot)} by lot" if player.lot else "",
    ]
    return [note for note in notes if note]
