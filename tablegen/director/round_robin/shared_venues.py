"""Keeping a league's teams that share a venue from being at home in the same round."""

from collections import Counter
from dataclasses import replace

from tablegen import systems
from tablegen.director.step import Step
from tablegen.errors import TablegenError
from tablegen.event import Player, Section
from tablegen.event.naming import called
from tablegen.pairing.round_robin.venues import renumber
from tablegen.text.names import folded
from tablegen.text.phrases import listed, rounds_named
from tablegen.text.typed_dates import parse_night


def numbered_apart(section: Section) -> Step[Section]:
    """Change the numbers of a league that has no games yet, as far as its shared venues call for it."""
    shared = shared_venues(section)
    if not shared:
        return Step(section)
    sharing = [[team.number for team in teams] for teams in shared]
    numbers = renumber(len(section.players), section.rules, sharing)
    if numbers is None:
        raise TablegenError(*_why_not(section, shared))
    teams = sorted(section.players, key=lambda team: numbers[team.number])
    after = replace(section, players=tuple(team._replace(number=numbers[team.number]) for team in teams))
    moved = [
        f"{called(team)} is No. {numbers[team.number]}"
        for team in teams
        if numbers[team.number] != team.number
    ]
    notice = f"So that teams which share a venue are never at home together, {listed(moved)}."
    return Step(after, (notice,) if moved else ())


def clashes(section: Section) -> tuple[str, ...]:
    """A notice for each venue that has two matches in a round, one of them still to be played."""
    notices = []
    for teams in shared_venues(section):
        ids = {team.id for team in teams}
        hosted = [game for game in section.games if game.white in ids and game.pending]
        if rounds := [round for round, count in Counter(game.round for game in hosted).items() if count > 1]:
            notices.append(
                f"{listed(map(called, teams))} share {teams[0].venue}, which now has more than one match in "
                f"{rounds_named(rounds)}. Play the extra matches on another day or at the visitors' venue."
            )
    return tuple(notices)


def shared_venues(section: Section) -> list[list[Player]]:
    """The teams at each venue that has more than one, unless all have home nights and these differ."""
    any_night = {folded(team.venue) for team in section.teams if not team.home_night}
    venues: dict[tuple[str, int], list[Player]] = {}
    for team in section.teams:
        venue = folded(team.venue)
        weekday = 0 if venue in any_night else parse_night(team.home_night)[0]
        venues.setdefault((venue, weekday), []).append(team)
    return [teams for (venue, _), teams in venues.items() if venue and len(teams) > 1]


def _why_not(section: Section, shared: list[list[Player]]) -> list[str]:
    crowded = [
        f"{listed(map(called, teams))} share {teams[0].venue}, and no numbers keep more than two teams "
        "from being at home together. If it holds two matches at once, give each room a name of its own."
        for teams in shared
        if len(teams) > 2
    ]
    return crowded or [
        f"The {section.rules.system} table for {len(section.players)} teams cannot keep the teams of "
        f"{listed(teams[0].venue for teams in shared)} from being at home together. "
        f"The {systems.DEFAULT} table can."
    ]
