"""What the pairing rules need to know about each player (C.04.3, article 1)."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple

from tablegen.caches import cached_for_the_job
from tablegen.event import ByeKind, Colour, Outcome, Player, Scale, Section
from tablegen.event.results import worth
from tablegen.event.swiss_rules import virtual_points_in
from tablegen.event.two_games import bye_kinds

_MILLION = 1_000_000  # Scores are added in millionths, so that equal scores are equal on any scale.


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Preference(NamedTuple):
    """The colour that is due. `imbalance` is the colour difference without its sign.

    Of two preferences for one colour, the greater has the better claim.
    """

    colour: Colour | None
    strength: Strength
    imbalance: int = 0
    twice_running: bool = False  # The last two games were both played with the other colour.


class Float(StrEnum):
    DOWN = "down"
    UP = "up"


_WHITE, _BLACK = Colour
_FLOATS = {True: (Float.DOWN, Float.UP), False: (Float.UP, Float.DOWN)}  # By whether White has more points.
_Meeting = tuple[tuple[int, int], bool, int, int]  # The two ids, whether they played, and what each scored.


class Card(NamedTuple):
    """A player's history before a round.

    `colours` and `opponents` are of games played; `floats` has every round. `score` is the one to pair by,
    so it includes the round's `virtual` points.
    """

    id: int
    number: int
    score: float
    colours: tuple[Colour, ...]
    preference: Preference
    opponents: tuple[int, ...]
    floats: tuple[Float | None, ...]
    may_have_bye: bool
    was_paired: bool  # Took part in an earlier pairing, even if that brought no game.
    virtual: float = 0.0

    @property
    def rank(self) -> tuple[float, int]:
        """1.2: by score, then by pairing number."""
        return -self.score, self.number

    def floated(self, rounds_ago: int) -> Float | None:
        return self.floats[-rounds_ago] if rounds_ago <= len(self.floats) else None

    @property
    def unplayed(self) -> int:
        return len(self.floats) - len(self.colours)


def fill_in(section: Section, rounds: int, scale: Scale) -> dict[int, Card]:
    """Everybody's card by id, after this many rounds."""
    rules = section.rules
    drafts = {player.id: _Draft(rounds) for player in section.players}
    points = {outcome: _millionths(own) for outcome, own in worth(scale, rules.bye_points_a_game).items()}
    # What a lost round is worth, and a won one. With two games, that is from an odd player's bye upwards.
    lost = _millionths(scale.loss * rules.games)
    won = _millionths(scale.win + scale.draw * (rules.games - 1))
    adjusted = [player for player in section.players if player.adjusted_in is not None]

    def begin(round: int) -> None:
        """Take in penalties and bonuses. Virtual points go into the score, so floats go by them (C.04.7)."""
        for player in adjusted:
            if player.adjusted_in == round - 1:
                drafts[player.id].score += _millionths(player.adjustment)
        if rules.virtual_points:
            extra = virtual_points_in(round, rules.virtual_points)
            for player in section.players:
                drafts[player.id].lend(extra.get(player.number, 0.0))

    for index in range(rounds):
        begin(index + 1)
        for _, player, kind in section.byes_in(index + 1):
            earned = sum(points[each.outcome] for each in bye_kinds(rules, kind))
            drafts[player].add_unplayed(index, earned, lost, won)
            if kind is ByeKind.PAIRING:  # [C2]: nobody has it twice, whatever it is worth.
                drafts[player].was_paired, drafts[player].may_have_bye = True, False
        for (white_id, black_id), played, to_white, to_black in _meetings(section, index + 1, points):
            white, black = drafts[white_id], drafts[black_id]
            white.was_paired = black.was_paired = True
            if not played:
                white.add_unplayed(index, to_white, lost, won)
                black.add_unplayed(index, to_black, lost, won)
                continue
            if white.score != black.score:  # 1.4.2: the higher score floats down, and the lower up.
                white.floats[index], black.floats[index] = _FLOATS[white.score > black.score]
            white.add_game(_WHITE, black_id, to_white)
            black.add_game(_BLACK, white_id, to_black)
    begin(rounds + 1)
    # With two games everybody has both colours in each round, so nobody is due one.
    return {each.id: drafts[each.id].card(each, is_due_a_colour=rules.games == 1) for each in section.players}


def _meetings(section: Section, round: int, points: Mapping[Outcome, int]) -> list[_Meeting]:
    """Two games count as one meeting, for their total and with the first one's colours (C.04.5).

    It is a forfeit only if neither was played.
    """
    meetings: dict[tuple[int, int], _Meeting] = {}
    for game in section.games_in(round):
        sides, played, to_white, to_black = (game.white, game.black), False, 0, 0
        if result := game.result or game.result_for_pairing:
            played, to_white, to_black = result.played, points[result.outcomes[0]], points[result.outcomes[1]]
        if section.rules.games > 1 and (first := meetings.get(sides) or meetings.get(sides[::-1])):
            if first[0] != sides:
                sides, to_white, to_black = first[0], to_black, to_white
            played, to_white, to_black = played or first[1], to_white + first[2], to_black + first[3]
        meetings[sides] = sides, played, to_white, to_black
    return list(meetings.values())


def _millionths(points: float) -> int:
    return round(points * _MILLION)


def colour_difference(colours: Sequence[Colour]) -> int:
    """Whites less Blacks."""
    return 2 * colours.count(_WHITE) - len(colours)


def last_difference(ours: Sequence[Colour], theirs: Sequence[Colour]) -> int:
    """How many games ago two sides last had different colours, or 0 if they never had."""
    games = enumerate(zip(reversed(ours), reversed(theirs), strict=False), 1)
    return next((ago for ago, (we_had, they_had) in games if we_had is not they_had), 0)


def preference(colours: Sequence[Colour]) -> Preference:
    """1.7: the colour due after playing these colours. Rounds without a game do not count."""
    return _preference(colour_difference(colours), tuple(colours[-2:]))


@cached_for_the_job(512)
def _preference(difference: int, latest: tuple[Colour, ...]) -> Preference:
    if not latest:
        return Preference(None, Strength.NONE)
    levelling = Colour.BLACK if difference > 0 else Colour.WHITE
    alternating = latest[-1].other
    repeated = len(latest) == 2 and latest[0] is latest[1]
    if abs(difference) > 1:
        return Preference(
            levelling, Strength.ABSOLUTE, abs(difference), repeated and levelling is alternating
        )
    if repeated:
        return Preference(alternating, Strength.ABSOLUTE, abs(difference), True)
    if difference:
        return Preference(levelling, Strength.STRONG, 1)
    return Preference(alternating, Strength.MILD)


class _Draft:
    """A card while it is being filled in."""

    def __init__(self, rounds: int) -> None:
        self.score = 0
        self.virtual = 0.0
        self.colours: list[Colour] = []
        self.opponents: list[int] = []
        self.floats: list[Float | None] = [None] * rounds
        self.may_have_bye, self.was_paired = True, False

    def lend(self, points: float) -> None:
        self.score += _millionths(points - self.virtual)
        self.virtual = points

    def add_game(self, colour: Colour, opponent: int, millionths: int) -> None:
        self.colours.append(colour)
        self.opponents.append(opponent)
        self.score += millionths

    def add_unplayed(self, index: int, millionths: int, lost: int, won: int) -> None:
        self.score += millionths
        # 1.4.3: whoever scores more than a loss without playing floats down.
        if millionths > lost:
            self.floats[index] = Float.DOWN
        # [C2]: a win's points without playing rule out the bye.
        if millionths >= won:
            self.may_have_bye = False

    def card(self, player: Player, *, is_due_a_colour: bool) -> Card:
        return Card(
            player.id,
            player.number,
            self.score / _MILLION,
            tuple(self.colours),
            preference(self.colours if is_due_a_colour else ()),
            tuple(self.opponents),
            tuple(self.floats),
            self.may_have_bye,
            self.was_paired,
            self.virtual,
        )
