"""Making teams out of a list of players, and keeping their line-ups while matches are paired again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Player, Rules, Section, Team
from tablegen.event.naming import called, games_named
from tablegen.event.pairings import follow_games
from tablegen.event.teams import FIRST_MEMBER_ID
from tablegen.pairing.numbering import BY_RATING, method_of
from tablegen.text.names import folded
from tablegen.text.phrases import counted, listed
from tablegen.text.remedies import option
from tablegen.text.typed_dates import written_night

_TEAM, _BOARD, _NIGHT = "Team", "Board", "Home night"
_NIGHTS = (_NIGHT, "Night", "Club night", "Match night", "Home day")


def lists_squads(players: Sequence[Player]) -> bool:
    """Whether these entries are the players of teams: several of them name the same one."""
    teams = [folded(team) for player in players if (team := player.column(_TEAM))]
    return len(set(teams)) < len(teams)


def _may_be_squads(players: Sequence[Player]) -> tuple[str, ...]:
    """A notice if every club has several rated entries, which may be its players and not its teams."""
    clubs = Counter(player.club for player in players)
    if "" in clubs or min(clubs.values(), default=0) < 2 or not any(each.rating for each in players):
        return ()
    remedy = option("column", "team=Club", lead="start again with")
    return (f"Each row is taken as a team. If the rows are players and their clubs are the teams, {remedy}.",)


def entrants(players: Sequence[Player], rules: Rules) -> Step[tuple[list[Player], Rules]]:
    """The teams of a list that has either teams or their players, and the rules with a match's boards."""
    if not lists_squads(players):
        return Step(([_with_night(team, [team]) for team in players], rules), _may_be_squads(players))
    if alone := [called(player) for player in players if not player.column(_TEAM)]:
        raise TablegenError(f"No team is given for {listed(alone)}. Fill in the team column.")
    if rules.match_lengths:
        raise TablegenError(
            "Teams with squads meet once in a round. Leave out the length of a match, or list only the teams."
        )
    squads: dict[tuple[str, str], list[Player]] = {}
    sections: dict[str, str] = {}  # It is enough to give a team's section beside its first player.
    for player in players:
        team = folded(player.column(_TEAM)).rstrip(".")
        sections[team] = folded(player.section) or sections.get(team, "")
        squads.setdefault((sections[team], team), []).append(player)
    notices = [f"They make {counted(len(squads), 'team')}."]
    if not rules.boards:
        rules = rules._replace(boards=min((len(each) for each in squads.values() if each[1:]), default=1))
        notices.append(
            f"A match has {counted(rules.boards or 0, 'board')}, as the smallest squad can fill."
            f" {option('boards')} gives another number."
        )
    teams = [_team(id, squad, rules) for id, squad in enumerate(squads.values(), 1)]
    sizes = {team.name: len(squad) for team, squad in zip(teams, squads.values(), strict=True)}
    if short := [f"{name} ({size})" for name, size in sizes.items() if size < (rules.boards or 0)]:
        notices.append(f"Too few players for {rules.boards} boards: {listed(short)}. Check the teams' names.")
    return Step((teams, rules), (" ".join(notices),))


def _team(id: int, squad: Sequence[Player], rules: Rules) -> Player:
    """The team of these players, in order of Board or as listed, with the first venue and night given."""

    def place(player: Player) -> tuple[bool, int]:
        board = player.column(_BOARD)
        number = int(board) if board.isdecimal() else player.number
        return not number, number

    members = [_member(player) for player in sorted(squad, key=place)]
    ratings = [each.rating for each in members[: rules.boards] if each.rating]
    team = Player(
        id,
        name=squad[0].column(_TEAM),
        rating=round(sum(ratings) / len(ratings)) if ratings and method_of(rules) in BY_RATING else None,
        venue=next((each.venue for each in squad if each.venue), ""),
        section=next((each.section for each in squad if each.section), ""),
    )
    return Team.of(_with_night(team, squad), members)


def _member(player: Player) -> Player:
    return player.without_columns(_TEAM, _BOARD, *_NIGHTS, "Club")._replace(
        id=FIRST_MEMBER_ID - 1 + player.id,
        number=0,
        club=player.column("Club"),
        venue="",
        section="",
        byes=(),
        house=False,
    )


def _with_night(team: Player, rows: Sequence[Player]) -> Player:
    try:
        nights = list(
            dict.fromkeys(written_night(text) for row in rows for text in map(row.column, _NIGHTS) if text)
        )
    except ValueError as error:
        raise TablegenError(Mistake(str(error), f"{_NIGHT} of {team.name}")) from None
    if nights[1:]:
        raise TablegenError(f"{team.name} has the home nights {listed(nights)}. Give it one.")
    return team.without_columns(*_NIGHTS)._replace(home_night=nights[0]) if nights else team


def with_boards_kept(before: Section, after: Section) -> Section:
    """The newly paired section, in which each match has the line-ups and board results that it had."""
    if not any(match.boards for match in before.games):
        return after
    origins, matches = follow_games(before.games, after.games), list(after.games)
    for at, origin in origins.items():
        was = before.games[origin]
        matches[at] = matches[at]._replace(
            boards=(was if was.white == matches[at].white else was.reversed()).boards
        )
    gone = (before.games[at] for at in sorted(set(range(len(before.games))) - set(origins.values())))
    refuse(
        Mistake(
            f"{games_named(before, [match])} has results by board, and pairing would drop it. Complete its"
            " boards, or clear them."
        )
        for match in gone
        if any(game.result for game in match.boards)
    )
    return replace(after, games=tuple(matches))
