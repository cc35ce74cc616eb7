"""Starting a Scheveningen match, and carrying it on when players leave or join."""

from collections import Counter
from dataclasses import replace
from itertools import product

from tablegen import limits
from tablegen.director.round_robin.rescheduling import rescheduled
from tablegen.director.round_robin.table_games import with_games
from tablegen.director.sections import numbered, without_no_shows
from tablegen.director.step import Step
from tablegen.errors import TablegenError
from tablegen.event import Game, Player, Section
from tablegen.event.absence import forfeit_due, has_left
from tablegen.event.naming import called, games_named
from tablegen.event.players import renumbered, with_newcomers_numbered
from tablegen.event.progress import rounds_begun
from tablegen.event.two_games import by_pairing, with_both_games
from tablegen.pairing.match import earned_results
from tablegen.pairing.round_robin.fixture import Fixture
from tablegen.pairing.scheveningen_tables import schedule
from tablegen.text.names import folded
from tablegen.text.phrases import counted, listed

Teams = tuple[list[Player], list[Player]]


def start(section: Section) -> Step[Section]:
    """Number the first team and then the second, each in its present order, and pair every round."""
    first, second = two_teams(section)
    players = renumbered(first + second)
    games = [
        Game(round, board, players[white - 1].id, players[black - 1].id)
        for round, pairs in enumerate(schedule(len(first), len(second), section.rules), 1)
        for board, (white, black) in zip(section.boards(), pairs, strict=False)
    ]
    step = _with_forfeits(with_both_games(replace(section, players=players, games=tuple(games), byes=())))
    if asking := [called(player) for player in players if player.byes]:
        notice = f"A Scheveningen match has no half-point byes, so {listed(asking)} will have to play."
        return Step(step.after, (notice, *step.notices))
    return step


def pair(section: Section, *, redo: bool = False) -> Step[Section]:
    """Take in withdrawals, which forfeit their games, and late entries, who meet the whole other team.

    Until a game has been played, a late entry, a change of team or `redo` makes the table afresh, and `redo`
    leaves out those who never came.
    """
    if not section.games:
        return start(section)
    teams = two_teams(section)
    games, owed = section.games, _owed(section, teams)
    first_team = {player.id for player in teams[0]}
    mixed = Counter(side for game in games if len(first_team & {*game.sides}) != 1 for side in game.sides)
    if (owed or mixed or redo) and not earned_results(section):
        return _made_again(without_no_shows(section) if redo else section)
    if mixed:
        raise TablegenError(
            f"{called(section.by_id[mixed.most_common(1)[0][0]])} is paired against a team-mate, and play "
            "has begun. Put the player back in the team, or correct the game."
        )
    section = spelt_alike(replace(section, players=with_newcomers_numbered(section.players)), teams)
    if not owed:
        return _with_forfeits(section)
    begun = rounds_begun(section)
    step = _with_forfeits(by_pairing(section, lambda single: rescheduled(single, owed, begun)))
    present = {side for game in games for side in game.sides}
    joined = listed(called(player) for player in section.players if player.id not in present)
    notice = (
        f"Games were added{f' for {joined}' * bool(joined)}, and the match now has {len(step.after.rounds)} "
        "rounds. Later games may have moved or changed colours, so print the table again."
    )
    make_ups = [
        game for game in step.after.games if game.round <= begun and not present.issuperset(game.sides)
    ]
    made_up = [f"To be made up, as both were free: {games_named(section, make_ups)}."] if make_ups else []
    return Step(step.after, (notice, *made_up, *step.notices))


def two_teams(section: Section) -> Teams:
    """The two teams, each with one spelling of its name. A blank field without teams is cut in half."""
    players = section.players
    if section.blank and not any(player.club for player in players):
        players = tuple(
            player._replace(club="AB"[2 * at >= len(players)]) for at, player in enumerate(players)
        )
    teams: dict[str, list[Player]] = {}
    if not section.games:  # The team that the list names first is team A, however the players are numbered.
        teams = {folded(player.club): [] for player in sorted(players, key=lambda player: player.id)}
    for player in players:
        team = teams.setdefault(folded(player.club), [])
        team.append(player._replace(club=team[0].club) if team else player)
    teamless = teams.pop("", [])
    if not teams:
        raise TablegenError(
            "A Scheveningen match needs two teams. Add a Team column that names each player's."
        )
    mistakes = []
    if teamless:
        mistakes.append(f"No team is given for {listed(map(called, teamless))}. Fill in the team column.")
    if len(teams) != 2:
        found = listed(f'"{team[0].club}" ({len(team)})' for team in teams.values())
        mistakes.append(
            f"A Scheveningen match needs exactly two teams, not {found}. Correct the team column."
        )
    mistakes += [
        f"A Scheveningen team has at most {limits.SCHEVENINGEN_TEAM} players, but {team[0].club} has "
        f"{len(team):,}. Divide the match into sections."
        for team in teams.values()
        if len(team) > limits.SCHEVENINGEN_TEAM
    ]
    if mistakes:
        raise TablegenError(*mistakes)
    first, second = teams.values()
    return first, second


def spelt_alike(section: Section, teams: Teams) -> Section:
    """The section in which the players of those teams have their team's one spelling."""
    clubs = {player.id: player.club for team in teams for player in team}
    players = (each._replace(club=clubs.get(each.id, each.club)) for each in section.players)
    return replace(section, players=tuple(players))


def _made_again(section: Section) -> Step[Section]:
    step = numbered(section).then(start)
    if step.after == section:
        return Step(section)
    return Step(step.after, ("The table was made again. Print it again.", *step.notices))


def _with_forfeits(section: Section) -> Step[Section]:
    """The section with its free rounds, and forfeits for the games of players who have left.

    The games count for the other team, so they are forfeited and never struck out.
    """
    forfeits: Counter[int] = Counter()
    after = []
    for game in section.games:
        if not game.result and (result := forfeit_due(section, game)):
            forfeits.update(side for side in game.sides if has_left(section.by_id[side], game.round))
            game = game._replace(result=result)
        after.append(game)
    notices = tuple(
        f"{called(section.by_id[player])} has withdrawn, and forfeits {counted(lost, 'game')}."
        for player, lost in forfeits.items()
    )
    return Step(with_games(section, after), notices)


def _owed(section: Section, teams: Teams) -> list[Fixture]:
    """The games of players who have none against somebody of the other team. Who has left is owed none."""
    met = {game.pair for game in section.games}
    first, second = ([player.id for player in team if player.withdrawn_after is None] for team in teams)
    owed = [Fixture(0, *pair) for pair in product(first, second) if frozenset(pair) not in met]
    return owed + [Fixture(0, game.black, game.white) for game in owed if section.rules.double]
