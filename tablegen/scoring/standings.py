"""The order of a section: by points, then by each tie-break among those still tied."""

from collections.abc import Mapping
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from tablegen.caches import cached_for_the_job
from tablegen.event import Player, Section
from tablegen.event.reentries import unplaced
from tablegen.scoring import direct_encounter, fide_teams
from tablegen.scoring.records import ScoreLine, annulled, records, total
from tablegen.scoring.tiebreak_inputs import TiebreakInputs
from tablegen.scoring.tiebreaks import Tiebreak, tiebreaks_for

Groups = list[list[int]]

LAST_PLACE = 9_999  # In a play-off or a drawing of lots, of whoever has none.
DE_AGAIN = "DE again"  # Direct encounter among those whom it first left level.


class Standing(NamedTuple):
    """One player's row of the standings.

    Tied players share a `place`; a house player and an entry that was given up have none, and an
    annulled player no points either.

    `games` are those `won`, `drawn` and `lost`, with forfeits and without byes. The value of direct
    encounter is the points taken from the others tied, and 0 where it did not part them. `points` include
    any penalty or bonus. `ahead_on` is the tie-break that puts the player above the next on the same points.
    """

    place: int | None
    player: Player
    points: float
    games: int
    tiebreaks: Mapping[str, float]
    won: int = 0
    drawn: int = 0
    lost: int = 0
    game_points: float = 0.0  # Of a team, whose `points` are these or its `match_points`.
    ahead_on: str = ""
    match_points: float = 0.0
    unplaced: bool = False  # Has points but no place.

    @property
    def counts(self) -> bool:
        """Whether the points are shown: those of a house player are, though they earn no place.

        So are the games of a knock-out player whose place has passed to a substitute.
        """
        return self.place is not None or self.unplaced or self.games > 0


@cached_for_the_job(4)  # Several sheets of one job ask for them.
def standings(section: Section) -> tuple[Standing, ...]:
    """Rank the section's players.

    Best first; those who share a place are in pairing-number order, and those without one come last.
    """
    field = TiebreakInputs(section)
    points = {player.id: _points(player, field.records[player.id]) for player in section.players}
    ahead_on: Mapping[int, str] = {}
    tiebreaks = tiebreaks_for(section)
    values: dict[str, dict[int, float]] = {}
    if section.traits.eliminates:
        from tablegen.scoring.knockout_places import places as knockout_places

        places = knockout_places(section)
    else:
        places, values, ahead_on = _rank(field, points, tiebreaks)
    aside = unplaced(section) - annulled(section)
    order = sorted(section.players, key=lambda player: places.get(player.id, len(section.players) + 1))
    rows = []
    for player in order:
        id = player.id
        place, own = places.get(id), field.records[id]
        won, drawn, lost, game_points, match_points = _tally(own)
        rows.append(
            Standing(
                place,
                player,
                points[id] if place or id in aside else total(own),
                won + drawn + lost,
                {code: by_player.get(id, 0.0) for code, by_player in values.items()},
                won,
                drawn,
                lost,
                game_points,
                ahead_on.get(id, ""),
                match_points,
                id in aside,
            )
        )
    return tuple(rows)


def team_totals(section: Section) -> Mapping[str, float]:
    """The points of each team in a Scheveningen match, in the order of the pairing numbers."""
    lines = records(section)
    return {team.name: sum(_points(each, lines[each.id]) for each in team.members) for team in section.teams}


def _points(player: Player, lines: tuple[ScoreLine, ...]) -> float:
    return round(total(lines) + player.adjustment, 6)


def _rank(
    field: TiebreakInputs, points: Mapping[int, float], tiebreaks: tuple[Tiebreak, ...]
) -> tuple[Mapping[int, int], dict[str, dict[int, float]], dict[int, str]]:
    """Each player's place, each tie-break's values, and the one that puts a player above the next."""
    without = {*annulled(field.section), *unplaced(field.section)}
    ranked = [player for player in points if player not in without]
    groups = _split([ranked], points)
    values = {}
    cuts = dict.fromkeys(_ends(groups), "")  # What parted the players after each row.
    for tiebreak in tiebreaks:
        if function := tiebreak.function:
            values[tiebreak.code] = {player: round(float(function(field, player)), 6) for player in ranked}
            if tiebreak.by_boards:
                groups = _split_by_boards(field, groups, values[tiebreak.code])
            else:
                groups = _split(groups, values[tiebreak.code])
        elif tiebreak.typed_as:
            taken = {each: getattr(field.section.by_id[each], tiebreak.typed_as) or 0 for each in ranked}
            values[tiebreak.code] = {player: float(place) for player, place in taken.items()}
            groups = _split(groups, {player: -(place or LAST_PLACE) for player, place in taken.items()})
        else:
            fields = [field, field.in_secondary_score] if tiebreak.for_teams else [field]
            groups, values[tiebreak.code] = _split_by_encounters(fields, groups)
        cuts = dict.fromkeys(_ends(groups), tiebreak.code) | cuts
    places: dict[int, int] = {}
    for group in groups:
        places |= dict.fromkeys(group, len(places) + 1)
    ahead_on = {}
    for end, (above, below) in zip(_ends(groups), pairwise(groups), strict=False):
        for player in above:
            again = cuts[end] == "DE" and values["DE"][player] <= values["DE"][below[0]]
            ahead_on[player] = DE_AGAIN if again else cuts[end]
    return places, values, ahead_on


def _ends(groups: Groups) -> list[int]:
    """The row in which each group ends."""
    return list(accumulate(map(len, groups)))


def _split(groups: Groups, values: Mapping[int, float]) -> Groups:
    return [
        list(part)
        for group in groups
        for _, part in groupby(sorted(group, key=values.__getitem__, reverse=True), values.get)
    ]


def _split_by_boards(field: TiebreakInputs, groups: Groups, values: Mapping[int, float]) -> Groups:
    """The least first, but only among teams that all have the same game points (FIDE C.07, 12.1)."""
    negated = {team: -value for team, value in values.items()}
    after: Groups = []
    for group in groups:
        level = len({fide_teams.game_points(field, team) for team in group}) == 1
        after += _split([group], negated) if level else [group]
    return after


def _split_by_encounters(fields: list[TiebreakInputs], groups: Groups) -> tuple[Groups, dict[int, float]]:
    after: Groups = []
    values: dict[int, float] = {}
    for group in groups:
        parts = direct_encounter.separate(fields, group)
        after += parts
        if len(parts) > 1:
            values |= direct_encounter.points_among(fields, group)
    return after, values


def _tally(lines: tuple[ScoreLine, ...]) -> tuple[int, int, int, float, float]:
    """The games won, drawn and lost, and a team's game points and match points."""
    shares = []
    game_points = match_points = 0.0
    for line in lines:
        if line.counts and line.outcome:
            game_points += line.game_points
            match_points += line.match_points
            if line.opponent is not None:
                shares.append(line.outcome.share)
    return shares.count(1), shares.count(0.5), shares.count(0), game_points, round(match_points, 6)
