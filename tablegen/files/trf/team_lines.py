"""The records of a report on teams (TRF26): squads, board colours, match points, line-ups, byes, forfeits.

A player's line belongs to one team, so whoever played for two has a line in each.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tablegen.errors import TablegenError
from tablegen.event import BoardGame, ByeKind, Event, Game, Outcome, Player, Section
from tablegen.event.absence import has_left
from tablegen.event.individual_games import board_rows, of_players
from tablegen.event.line_ups import (
    all_members,
    appearances,
    board_count,
    boards_of,
    home_colour,
    is_decided_by_boards,
)
from tablegen.files.trf import pairing_records
from tablegen.files.trf.line_layout import RoundCell, Slot, figure, plain, starting_ranks
from tablegen.scoring.scales import awarded_game_points, points_of, scale_of
from tablegen.scoring.standings import standings

# TRF has no record for these.
MATCH = "### Round {}: team {} at home to team {}{}"
WITHDRAWAL = "### Team {} withdrew after round {}"
SUBSTITUTE = "### Team {} is the substitute for team {}"


class TeamPlayers(NamedTuple):
    """A section of the teams' players, and each one's starting rank, by the ids of team and player."""

    section: Section
    ranks: Mapping[tuple[int, int], int]


def with_forfeited_boards(section: Section) -> Section:
    """The section in which a forfeited match is that forfeit on every board.

    gacrux scores a match by the players' lines, even where a record 330 says otherwise.
    """

    def spelt_out(match: Game) -> Game:
        if not match.forfeited or is_decided_by_boards(match):
            return match
        return match._replace(
            boards=tuple(each._replace(result=match.result) for each in boards_of(section, match))
        )

    return replace(section, games=tuple(map(spelt_out, section.games)))


def players_of(event: Event, section: Section) -> TeamPlayers:
    members = all_members(event)
    squads: dict[int, dict[int, Player]] = {
        team.id: {each.id: each for each in team.members} for team in section.teams
    }
    for match, _, side, player in appearances(section):
        squads[match.sides[side]].setdefault(player, members[player])
    if not any(squads.values()):
        raise TablegenError(
            "A TRF file reports games between players, and this league has only match scores. Give the teams"
            " squads, or export it as CSV."
        )
    lines = [(team, player) for team, squad in squads.items() for player in squad.values()]
    ranks = {(team, player.id): rank for rank, (team, player) in enumerate(lines, 1)}
    players = (player._replace(id=ranks[team, player.id]) for team, player in lines)
    rows = board_rows(section, lambda team, player: ranks[team, player])
    found = of_players(event, section, players, rows)
    return TeamPlayers(replace(found, rules=found.rules._replace(rounds=section.round_count)), ranks)


def lone_cells(section: Section, players: TeamPlayers) -> dict[tuple[Slot, int], RoundCell]:
    """The cell of each player who won or lost by forfeit against an empty board."""
    cells = {}
    for match, game, side, player in appearances(section):
        if game.result and not game.result.played and None in game.sides:
            cell = RoundCell(code=game.result.outcomes[side])
            cells[(match.round, 1), players.ranks[match.sides[side], player]] = cell
    return cells


def lines(section: Section, players: TeamPlayers) -> Iterator[str]:
    numbers, scale = starting_ranks(section), scale_of(section.rules)
    boards = range(1, max(board_count(section), *(len(match.boards) for match in section.games), 1) + 1)
    yield f"082 {len(numbers)}"
    yield "352 " + "".join(home_colour(section.rules, board)[0].upper() for board in boards)
    yield "362 " + "   ".join(
        f"T{letter}{figure(value):>4}" for letter, value in zip("WDL", scale, strict=True)
    )
    squads: dict[int, list[int]] = {team: [] for team in numbers}
    for (id, _), rank in players.ranks.items():
        squads[id].append(rank)
    table = {standing.player.id: standing for standing in standings(section)}
    for team in section.teams:
        own = table[team.id]
        scores = f"{figure(own.match_points):>6} {figure(own.game_points):>6} {own.place or len(table):3}"
        ranks = "".join(f" {rank:4}" for rank in squads[team.id])
        named = f"{numbers[team.id]:3} {plain(team.name):32.32}"
        yield f"310 {named} {'':5} {team.rating or '':>6} {scores} {ranks}".rstrip()
        if team.withdrawn_after is not None:
            yield WITHDRAWAL.format(numbers[team.id], team.withdrawn_after)
        if team.substitute_for:
            yield SUBSTITUTE.format(numbers[team.id], numbers[team.substitute_for])
    yield from _byes(section, numbers)
    yield from pairing_records.lines(section, numbers)
    for match in section.games:
        yield from _of_match(match, numbers, players)


def _byes(section: Section, numbers: Mapping[int, int]) -> Iterator[str]:
    if section.traits.is_team_swiss or any(bye.kind is ByeKind.PAIRING for bye in section.byes):
        yield bye_line(section, numbers)
    kinds = {(bye.round, bye.player): bye.kind for bye in section.byes}
    if section.traits.is_team_swiss:  # Whoever pairs from the file has to know who will be missing.
        for round in range(section.last_paired_round + 1, section.round_count + 1):
            for team in section.players:
                if kind := ByeKind.ZERO if has_left(team, round) else team.bye_in(round):
                    kinds.setdefault((round, team.id), kind)
    asked: dict[tuple[int, ByeKind], list[int]] = {}
    for (round, id), kind in kinds.items():
        if kind is not ByeKind.PAIRING:
            asked.setdefault((round, kind), []).append(numbers[id])
    for (round, kind), own in asked.items():
        yield f"240 {kind} {round:03}" + "".join(f" {team:4}" for team in own)


def bye_line(section: Section, numbers: Mapping[int, int]) -> str:
    """Record 320: what the odd team's bye is worth, and who had it in each round."""
    odd = {bye.round: numbers[bye.player] for bye in section.byes if bye.kind is ByeKind.PAIRING}
    worth = (
        each.get(Outcome.PAIRING_BYE, 0) for each in (points_of(section.rules), awarded_game_points(section))
    )
    teams = (f"{odd.get(round, 0):03}" for round in range(1, max(odd, default=0) + 1))
    return " ".join(("320", *(f"{figure(each):>4}" for each in worth), *teams))


def _of_match(match: Game, numbers: Mapping[int, int], players: TeamPlayers) -> Iterator[str]:
    home, away = (numbers[side] for side in match.sides)
    if match.result and not match.result.played:
        yield f"330 {''.join(match.result.outcomes)} {match.round:03} {home:3} {away:3}"
    elif not is_decided_by_boards(match) or any(_lacks_a_name(game) for game in match.boards):
        total = "-".join(map(figure, match.score)) if match.score else match.delay
        yield MATCH.format(match.round, home, away, f", {total}" if total else "")
    if not any(game.result and any(game.sides) for game in match.boards):
        return
    for side, (team, other) in enumerate(((home, away), (away, home))):
        ids = (None if _lacks_a_name(game) else game.sides[side] for game in match.boards)
        order = [players.ranks[match.sides[side], id] if id else 0 for id in ids]
        if any(None in game.sides for game in match.boards) or order != sorted(order):
            yield f"300 {match.round:03} {team:3} {other:3}" + "".join(f" {rank:04}" for rank in order)


def _lacks_a_name(game: BoardGame) -> bool:
    """Whether the board is left out of the report: someone sat at it, or is yet to, whose name is unknown."""
    return any(id is None and not game.is_defaulted(side) for side, id in enumerate(game.sides))
