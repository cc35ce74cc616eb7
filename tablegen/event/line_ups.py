"""Who plays on each board of a match between teams, with which colour, and what score follows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tablegen.event.games import BoardGame, Colour, Game
from tablegen.event.players import Player
from tablegen.event.results import Result
from tablegen.event.rules import Rules
from tablegen.event.sections import Event, Section


def home_colour(rules: Rules, board: int) -> Colour:
    """The colour of the home team's player. Colours alternate down the boards."""
    first = rules.home_colour or Colour.WHITE
    return first if board % 2 else first.other


def board_count(section: Section) -> int:
    """The boards in a match: as set, or else as many as the smallest squad can fill, or else 0."""
    return section.rules.boards or min(
        (len(team.members) for team in section.teams if team.members), default=0
    )


def in_squad_order(home: Sequence[int], away: Sequence[int], boards: int) -> tuple[BoardGame, ...]:
    """The boards of a match in which two squads, given by their ids, play from the top."""
    first, second = ((*squad, *[None] * boards) for squad in (home, away))
    return tuple(BoardGame(at + 1, first[at], second[at]) for at in range(boards))


def usual_boards(section: Section, match: Game) -> tuple[BoardGame, ...]:
    home, away = ([member.id for member in section.by_id[side].members] for side in match.sides)
    return in_squad_order(home, away, board_count(section))


def boards_of(section: Section, match: Game) -> tuple[BoardGame, ...]:
    """The match's own boards, or else those that the order of the squads gives."""
    return match.boards or usual_boards(section, match)


def points_so_far(boards: Sequence[BoardGame]) -> tuple[float, float]:
    """The game points of the home team and of the away team."""
    home, away = (sum(each.result.outcomes[side].share for each in boards if each.result) for side in (0, 1))
    return float(home), float(away)


def is_decided_by_boards(match: Game) -> bool:
    return bool(match.boards) and all(each.result for each in match.boards)


def scored_by_boards(match: Game) -> Game:
    """The match with the result that its boards give: none until all have one.

    It is a forfeit if every board is the same forfeit.
    """
    if not is_decided_by_boards(match):
        return match._replace(result=None, score=None)
    first, *others = {each.result for each in match.boards}
    if first and not first.played and not others:
        return match._replace(result=first, score=None, delay=None)
    score = points_so_far(match.boards)
    return match._replace(result=Result.of_score(score), score=score, delay=None)


def with_match_scores(section: Section) -> Section:
    """The section in which each match has the result that its boards give, unless it has another total."""
    if not section.traits.teams:
        return section

    def scored(match: Game) -> Game:
        agrees = is_decided_by_boards(match) and match.score == points_so_far(match.boards)
        return scored_by_boards(match) if agrees or (match.boards and match.pending) else match

    return replace(section, games=tuple(map(scored, section.games)))


def members_of(sections: Sequence[Section]) -> Mapping[int, Player]:
    """Everybody who is in a squad, by id. A player may help out in another team, or another section."""
    teams = (team for section in sections if section.traits.teams for team in section.teams)
    return {member.id: member for team in teams for member in team.members}


def all_members(event: Event) -> dict[int, Player]:
    """By id, the players of every squad, also of the sections that this copy of the event leaves out."""
    return dict(members_of(event.uncut.sections))


def appearances(section: Section) -> Iterator[tuple[Game, BoardGame, int, int]]:
    """Each time that a player is named: the match, the board, the side (0 is home) and the player's id."""
    for match in section.games:
        for game in match.boards:
            for side, player in enumerate(game.sides):
                if player is not None:
                    yield match, game, side, player
