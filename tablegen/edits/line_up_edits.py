"""Edits to a team's squad, to its line-up for a match, and to the results on the boards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tablegen.director.step import Step
from tablegen.edits.look_up import NameOrId, as_typed, game_changed, game_in, player_in, round_in
from tablegen.edits.player_edits import with_details
from tablegen.edits.squad_people import respelt, unused_ids
from tablegen.edits.typed_entries import DEFAULT, is_default, member_named
from tablegen.event import BoardGame, Event, Game, Outcome, Player, Section, Team
from tablegen.event.absence import FORFEITS
from tablegen.event.line_ups import (
    boards_of,
    is_decided_by_boards,
    members_of,
    scored_by_boards,
    usual_boards,
)
from tablegen.event.naming import called, versus
from tablegen.player_columns import OF_MEMBERS
from tablegen.scoring.results import parse_entered, written_result
from tablegen.text.names import name_key
from tablegen.text.phrases import counted


@dataclass(frozen=True)
class SetBoardResult:
    """Give a board its result, the home team's player first whatever the colours, or clear it with ""."""

    round: int
    home: NameOrId
    away: NameOrId
    board: int
    result: str

    def apply(self, event: Event) -> Step[Event]:
        section, match = game_in(event, self.round, self.home, self.away, None)
        boards = list(_boards(section, match))
        if self.board not in range(1, len(boards) + 1):
            raise ValueError(f'"{self.board}" is not a board of this match. Choose from 1 to {len(boards)}.')
        entered = parse_entered(str(self.result or ""), teams=False)
        boards[self.board - 1] = boards[self.board - 1]._replace(result=entered.result, delay=entered.delay)
        now = _with_boards(section, match, boards)
        news = entered.result.written if entered.result else entered.delay or "no result"
        total = f" The match is {written_result(section, now)}." if is_decided_by_boards(now) else ""
        sentence = f"{versus(section, match)} in round {match.round}, board {self.board}: {news}.{total}"
        return game_changed(event, section, match, now, sentence)


@dataclass(frozen=True)
class SetLineUp:
    """Name a team's `players` for a round, from board 1, by name or id.

    "default" gives a board away, and "" leaves its player unnamed. Without any, the squad's order stands.
    """

    round: int
    team: NameOrId
    players: Sequence[NameOrId] = ()

    def apply(self, event: Event) -> Step[Event]:
        section, team = player_in(event, self.team)
        round = round_in(section, self.round)
        match = next((each for each in section.games_in(round) if team.id in each.sides), None)
        if not match:
            raise ValueError(f"{called(team)} has no match in round {round}.")
        side, boards, everybody = (
            match.sides.index(team.id),
            _boards(section, match),
            members_of(event.sections),
        )
        if self.players and len(self.players) != len(boards):
            raise ValueError(
                f"The match has {counted(len(boards), 'board')}. Name a player for each, or {DEFAULT}."
            )
        squad = [each.id for each in team.members]
        named, names = [], []
        for game, who in zip(boards, self.players or [*squad, *[""] * len(boards)], strict=False):
            text = as_typed(who)
            gives_up = is_default(text)
            if isinstance(who, int) and who in everybody:
                player: Player | None = everybody[who]
            else:
                player = member_named(text, team, everybody.values()) if text and not gives_up else None
            named.append(_seated(game, side, player and player.id, gives_up))
            names.append(player.name if player else DEFAULT if gives_up else "?")
        sentence = f"{called(team)} in round {round}: {'; '.join(names)}."
        return game_changed(event, section, match, _with_boards(section, match, named), sentence)


@dataclass(frozen=True)
class SetSquad:
    """Give a team its `members` in board order. Each is an id, a name, or details such as
    {"name": "Ann Marsh", "rating": 1850, "member_id": "12345678", "columns": {"Born": 2001}}.

    Whoever is in the event already, by name or by an "id" among the details, keeps the other details.
    A new name in an old player's place is judged as any name that is typed over another.
    """

    team: NameOrId
    members: Sequence[NameOrId | Mapping[str, object]]

    def apply(self, event: Event) -> Step[Event]:
        section, team = player_in(event, self.team)
        _require_teams(section)
        everybody = members_of(event.sections)
        own = {name_key(each.name): each for each in team.members}
        squad: list[Player] = []
        typed = []
        for new_id, given in zip(unused_ids(event.sections), self.members, strict=False):
            details = (
                dict(given)
                if isinstance(given, Mapping)
                else {"name" if isinstance(given, str) else "id": given}
            )
            id, columns = details.pop("id", None), details.pop("columns", {})
            if not isinstance(columns, Mapping):
                raise ValueError('Give the further "columns" by their headings, as in {"Born": 2001}.')
            known = (
                everybody.get(id) if isinstance(id, int) else own.get(name_key(as_typed(details.get("name"))))
            )
            if not known and not details.get("name"):
                raise ValueError("A player's name is missing. Type it.")
            if odd := details.keys() - {"name", *(column.field for column in OF_MEMBERS)}:
                raise ValueError(f'"{min(odd)}" is not a detail of a squad\'s player. Leave it out.')
            squad.append(with_details(section, known or Player(new_id), details, columns))
            typed.append((details, columns))
        for at, (details, columns) in enumerate(typed):
            gone = [old for old in own.values() if all(old.id != each.id for each in squad)]
            if squad[at].id not in everybody and (old := respelt(squad[at], gone)):
                squad[at] = with_details(section, old, details, columns)
        now = {each.id: each for each in squad}
        if len({name_key(each.name) for each in squad}) < len(squad):
            raise ValueError("Two players of this squad have the same name. Tell them apart, or keep one.")

        def renewed(other: Player) -> Player:
            members = squad if other.id == team.id else [now.get(each.id, each) for each in other.members]
            return Team.of(other, members)

        sections = tuple(replace(each, players=tuple(map(renewed, each.players))) for each in event.sections)
        sentence = f"{called(team)} now has {counted(len(squad), 'player')}."
        return Step(replace(event, sections=sections), (sentence,))


def _seated(game: BoardGame, side: int, player: int | None, gives_up: bool) -> BoardGame:
    """The board with this player on one side. A default gives the result, and its end takes that away."""
    result = game.result
    if gives_up != game.is_defaulted(side):
        if result and result.played:
            raise ValueError(f"Board {game.board} has a result. Clear that first.")
        lost = [outcome is Outcome.FORFEIT_LOSS for outcome in (result.outcomes if result else (None, None))]
        lost[side] = gives_up
        result = FORFEITS.get((lost[0], lost[1]))
    return game._replace(away=player, result=result) if side else game._replace(home=player, result=result)


def _require_teams(section: Section) -> None:
    if not section.traits.teams:
        raise ValueError("Only an event for teams has squads and boards. Leave the edit out.")


def _boards(section: Section, match: Game) -> tuple[BoardGame, ...]:
    _require_teams(section)
    if not (boards := boards_of(section, match)):
        raise ValueError('The number of boards is not known. Set "Boards in a match" first.')
    return boards


def _with_boards(section: Section, match: Game, boards: Sequence[BoardGame]) -> Game:
    """The match with these boards. Its total follows them, unless it was typed: that stays, to be checked."""
    now = match._replace(boards=() if tuple(boards) == usual_boards(section, match) else tuple(boards))
    return scored_by_boards(now) if match.pending or is_decided_by_boards(match) else now
