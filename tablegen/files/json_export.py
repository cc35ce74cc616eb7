"""The event as JSON, for scripts and web pages. Games and standings refer to players by pairing number."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tablegen.director.timetable import round_dates
from tablegen.event import NO_PRIZES, Bye, ByeKind, Event, GameRow, Player, Rules, Section
from tablegen.event.declared import is_empty
from tablegen.event.extra_games import ExtraGame, extra_games
from tablegen.event.line_ups import all_members, home_colour
from tablegen.event.match_dates import match_date
from tablegen.event.requested_byes import WORDS
from tablegen.player_columns import IN_MODEL_ORDER
from tablegen.scoring.standings import Standing, standings
from tablegen.settings import settings_of
from tablegen.settings.declaration import Of
from tablegen.text.money import plain_amount

if TYPE_CHECKING:
    from tablegen.scoring.prizes.awards import PrizeGiving

FORMAT = 1


Record = dict[str, object]


def write(event: Event) -> bytes:
    if any(section.rules.team_by and not section.blank for section in event.sections):
        from tablegen.scoring.team_scores import check_teams

        check_teams(event.uncut.sections)
    sections = [_section(event, section) | _teams(section) for section in event.sections]
    if event.uncut.prizes != NO_PRIZES:
        from tablegen.scoring.prizes.awards import prize_giving

        for section, giving in zip(sections, prize_giving(event), strict=True):
            section.update(_prizes(giving))
    whole = {"format": FORMAT, "title": event.title, **_settings(event, Of.EVENT), "sections": sections}
    whole |= _given(extra_games=[_extra(each) for each in extra_games(event)])
    # ASCII, so that it survives a pipe in any console's encoding.
    return json.dumps(whole).encode() + b"\n"


def _section(event: Event, section: Section) -> Record:
    rules = section.rules
    numbers = {player.id: player.number for player in section.players}
    rounds = map(section.rows_in, range(1, len(section.rounds) + 1))
    with_legs = any(game.leg > 1 for game in section.games)
    members = all_members(event)
    return {
        "name": section.name,
        "system": rules.system,
        **_settings(rules, Of.SECTION),
        **_given(dates=[when and when.isoformat() for when in round_dates(event, section)]),
        "players": [_player(section, player) for player in section.players],
        "rounds": [
            [_row(row, numbers, with_legs) | _match(event, section, row, members) for row in rows]
            for rows in rounds
        ],
        "standings": [_standing(standing, rules.traits.teams) for standing in standings(section)],
    }


def _settings(holder: Event | Rules, owner: Of) -> Record:
    """Those that have a key and a value, in the order of the model. What JSON lacks is written as text."""
    fields = list(holder._fields if isinstance(holder, Rules) else vars(holder))
    declared = sorted(settings_of(owner), key=lambda each: [*fields, each.field].index(each.field))
    return {
        each.json: value if isinstance(value, str | int | float) else each.kind.write(value)
        for each in declared
        if each.json and not is_empty(value := each.value_in(holder))
    }


def _player(section: Section, player: Player) -> Record:
    record: Record = {"number": player.number, "name": player.name, "rating": player.rating}
    record |= {
        each.json: each.value(section, player)
        for each in IN_MODEL_ORDER
        if each.json and each.is_filled(player)
    }
    if any(kind is not ByeKind.HALF for kind in player.requests.values()):
        record["bye_kinds"] = [WORDS[kind] for kind in player.requests.values()]
    if (entered := player.as_entered).second_rating:
        record |= {"main_rating": entered.rating, "second_rating": entered.second_rating}
    return record | _given(members=[_member(section, each) for each in player.members])


def _member(section: Section, member: Player) -> Record:
    return {key: value for key, value in _player(section, member).items() if key != "number"}


def _row(row: GameRow, numbers: Mapping[int, int], with_legs: bool) -> Record:
    record: Record = {"board": row.board, "white": numbers[row.white], "black": None, "result": row.result}
    if isinstance(row, Bye):
        return record | {"bye": row.kind.name.lower()}
    return (
        record
        | {"black": numbers[row.black]}
        | _given(
            leg=with_legs and row.leg,
            score=row.score,
            delay=row.postponed and row.delay,
            new_date=row.new_date and row.new_date.isoformat(),
        )
    )


def _match(event: Event, section: Section, row: GameRow, members: Mapping[int, Player]) -> Record:
    """The date and the boards of a match between teams. Each board's result has the home player first."""
    if isinstance(row, Bye) or not section.traits.teams:
        return {}
    boards = [
        {
            "board": game.board,
            "home": game.home and _member(section, members[game.home]),
            "away": game.away and _member(section, members[game.away]),
            "home_colour": home_colour(section.rules, game.board),
            "result": game.result,
        }
        for game in row.boards
    ]
    when = match_date(event, section, row)
    return _given(date=when and when.isoformat(), boards=boards)


def _extra(extra: ExtraGame) -> Record:
    record = _row(extra.game, {player.id: player.number for player in extra.players}, False)
    home, away = (section.name for section in extra.sections)
    return {"round": extra.game.round, **record, "white_section": home, "black_section": away}


def _standing(standing: Standing, teams: bool) -> Record:
    return {
        "place": standing.place,
        "number": standing.player.number,
        "points": standing.points,
        "games": standing.games,
        **({"game_points": standing.game_points, "match_points": standing.match_points} if teams else {}),
        "tiebreaks": dict(standing.tiebreaks),
        **_given(ahead_on=standing.ahead_on),
    }


def _teams(section: Section) -> Record:
    if not section.rules.team_by:
        return {}
    from tablegen.scoring.team_scores import team_standings

    teams = [
        {
            "place": team.place,
            "team": team.team,
            "points": team.points,
            "tiebreaks": dict(team.tiebreaks),
            "players": [each.player.number for each in team.counting],
        }
        for team in team_standings(section, standings(section))
    ]
    return {"team_standings": teams}


def _prizes(giving: "PrizeGiving") -> Record:
    """What players and teams win as the results stand, if the section has prizes."""
    players, teams = [], []
    for award in giving.awards:
        trophy = None if award.trophy is None else giving.prizes[award.trophy].name
        won = {"amount": plain_amount(award.cents), "prizes": giving.names(award), **_given(trophy=trophy)}
        if isinstance(award.winner, Standing):
            players.append({"number": award.winner.player.number, **won})
        else:
            teams.append({"team": award.winner.team, **won})
    return {"prizes": players, **_given(team_prizes=teams)} if giving.prizes else {}


def _given(**details: object) -> Record:
    return {key: value for key, value in details.items() if value}
