"""One player's value in each tie-break of FIDE C.07, as in force since 1 March 2026."""

from tablegen.event import Colour, Outcome
from tablegen.event.results import WORTH_A_WIN
from tablegen.scoring.tiebreak_inputs import VOLUNTARY, TiebreakInputs

# One round for Buchholz and Sonneborn-Berger: the opponent's score, the points earned, and whether the
# player chose to miss it. The least is the one that Cut 1 takes.
_Meeting = tuple[float, float, bool]


def _meetings(field: TiebreakInputs, player: int) -> list[_Meeting]:
    """A player's rounds, each with what its opponent is worth.

    In a Swiss an unplayed round is a game against a dummy (16.4); elsewhere a forfeit is a game (15.2).
    """
    adjusted = field.fide_adjusted
    meetings = []
    for line in field.meetings[player]:
        if line.opponent is not None and (not field.swiss or line.played):
            meetings.append((adjusted[line.opponent], line.points, False))
        elif field.swiss:
            games = field.rounds * field.section.rules.games
            cap = field.scale.draw * games if line.opponent is None else adjusted[line.opponent]
            meetings.append((min(field.score[player], cap), line.points, line.outcome in VOLUNTARY))
    return meetings


def buchholz(field: TiebreakInputs, player: int) -> float:
    return sum(score for score, _, _ in _meetings(field, player))


def buchholz_cut_1(field: TiebreakInputs, player: int) -> float:
    """The sum of the opponents' scores, without the lowest.

    A round that the player chose to miss is cut before any other (16.5).
    """
    meetings = _meetings(field, player)
    scores = [score for score, _, _ in meetings]
    return sum(scores) - min([score for score, _, missed in meetings if missed] or scores, default=0)


def sonneborn_berger(field: TiebreakInputs, player: int) -> float:
    return sum(score * points for score, points, _ in _meetings(field, player))


def mixed_sonneborn_berger(theirs: TiebreakInputs, ours: TiebreakInputs, team: int) -> float:
    """With the opponents' scores in one kind of points, and the team's results in another (13.2)."""
    pairs = zip(_meetings(theirs, team), _meetings(ours, team), strict=True)
    return sum(score * points for (score, _, _), (_, points, _) in pairs)


def sonneborn_berger_cut_1(field: TiebreakInputs, player: int) -> float:
    """Cuts the weakest opponent, or the least of the rounds missed by choice if that is worth more (16.5)."""
    meetings = _meetings(field, player)
    weakest, earned, _ = min(meetings, default=(0, 0, False))
    least_missed = min((score * points for score, points, missed in meetings if missed), default=0)
    return sonneborn_berger(field, player) - max(weakest * earned, least_missed)


def koya(field: TiebreakInputs, player: int) -> float:
    """The points scored against opponents on half or more.

    While games are still owed, half is measured on the games that each opponent has finished.
    """
    strong = field.on_half_or_more
    return sum(line.points for line in field.lines[player] if line.opponent in strong)


def progressive(field: TiebreakInputs, player: int) -> float:
    return sum(field.progressive[player])


def progressive_cut_1(field: TiebreakInputs, player: int) -> float:
    return sum(field.progressive[player][1:])


def wins(field: TiebreakInputs, player: int) -> float:
    field = field.in_match_points if field.section.rules.by_game_points else field
    return sum(line.outcome in WORTH_A_WIN and line.points >= field.scale.win for line in field.lines[player])


def games_won(field: TiebreakInputs, player: int) -> float:
    return sum(line.outcome is Outcome.WIN for line in field.lines[player])


def games_with_black(field: TiebreakInputs, player: int) -> float:
    return sum(line.played and line.colour is Colour.BLACK for line in field.lines[player])


def wins_with_black(field: TiebreakInputs, player: int) -> float:
    return sum(line.outcome is Outcome.WIN and line.colour is Colour.BLACK for line in field.lines[player])


def average_rating(field: TiebreakInputs, player: int) -> float:
    return rounded_mean(_ratings_met(field, player))


def average_rating_cut_1(field: TiebreakInputs, player: int) -> float:
    return rounded_mean(sorted(_ratings_met(field, player))[1:])


def _ratings_met(field: TiebreakInputs, player: int) -> list[int]:
    return [field.section.by_id[opponent].rating or 0 for opponent in field.opponents(player)]


def rounded_mean(ratings: list[int]) -> int:
    """The mean as a whole number, with a half rounded up."""
    return (2 * sum(ratings) + len(ratings)) // (2 * len(ratings)) if ratings else 0
