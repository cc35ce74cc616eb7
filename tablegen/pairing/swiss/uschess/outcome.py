"""What the US Chess engine answers: a round, and the rule behind each decision. Players are numbers."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from tablegen.pairing.swiss.uschess.records import Pair


class Rule(StrEnum):
    """A rule's number in the 7th edition."""

    NO_REPEAT = "27A1"
    BYE = "28L2"
    BYE_FOR_COLOUR = "28L2a"
    NO_SECOND_FREE_POINT = "28L3"
    HALF_POINT_BYE = "28L4"
    TEAM_MATES = "28N1"
    REQUEST = "28T"
    ODD_PLAYER = "29D1a"
    OTHER_ODD_PLAYER = "29D1b"
    SEVERAL_DROPS = "29D2"
    TOSS = "29E2"
    DUE_COLOUR = "29E3"
    COLOUR_PRIORITY = "29E4"
    ALTERNATION = "29E5a"
    EQUALISATION = "29E5b"
    THREE_IN_A_ROW = "29E5f"
    UNRATED = "29E5g"


class ColourReason(Enum):
    """Why a board has its colours. The last five are the tests of 29E4, for two players due the same."""

    TOSS = auto()  # Neither has played: such boards alternate, from the toss.
    BOTH_DUE = auto()
    ONE_DUE = auto()  # The other has not played.
    UNEVEN = auto()
    MORE_UNEVEN = auto()
    LAST_ROUND = auto()
    EARLIER_ROUND = auto()
    RANK = auto()

    @property
    def rule(self) -> Rule:
        if self is ColourReason.TOSS:
            return Rule.TOSS
        unopposed = self in (ColourReason.BOTH_DUE, ColourReason.ONE_DUE)
        return Rule.DUE_COLOUR if unopposed else Rule.COLOUR_PRIORITY


class SwitchKind(Enum):
    """What the players of a switch exchange."""

    TRANSPOSITION = auto()  # Places in the same half.
    INTERCHANGE = auto()  # Halves.
    ODD_PLAYER = auto()  # The second drops in place of the first.
    OPPONENT = auto()  # The second meets the odd player in place of the first.
    BYE = auto()  # The second has the bye in place of the first.
    SCORE_GROUP = auto()  # Score groups.
    CHAIN = auto()  # Several opponents at once, where no switch of two would do.


class PairedBoard(NamedTuple):
    """A game of the round, with the reason for its colours."""

    white: int
    black: int
    reason: ColourReason
    favoured: int | None = None  # Whose due colour decided, unless both or neither had theirs.
    deciding_round: int | None = None  # For LAST_ROUND and EARLIER_ROUND.
    third_in_a_row: int | None = None  # Who has a colour for the third time, against their due (29E5f).


class Switch(NamedTuple):
    """A departure from the natural pairing. Each pair has its higher-ranked player first."""

    rule: Rule
    kind: SwitchKind
    players: tuple[int, ...]  # The two who change places; everybody moved, for a chain.
    cost: int | None  # In rating points. None for a chain, or if an unrated player makes it unknown.
    limit: int | None = None  # None where the rule sets none.
    sake: tuple[int, ...] = ()  # Who could not meet, or would have missed their due colour.
    before: tuple[Pair, ...] = ()  # Both are empty for a choice made before there were any boards.
    after: tuple[Pair, ...] = ()


class Drop(NamedTuple):
    """A player who meets somebody on a lower score. The scores include any added point."""

    player: int
    opponent: int
    score: float
    opponent_score: float
    rule: Rule


class FullPointBye(NamedTuple):
    """Who has the bye, and why each player ranked below them has not."""

    player: int
    rule: Rule
    passed_over: tuple[tuple[int, Rule], ...] = ()
    second_free_point: bool = False  # Against 28L3, as no other bye leaves a round without repeats.


class Concession(NamedTuple):
    """Two players who meet although this rule would keep them apart."""

    players: Pair
    rule: Rule
    plus_score: bool = False  # Team-mates who score so well that their group is kept whole (28N1).


class UsChessRound(NamedTuple):
    """The boards from the top, and the switches in the order in which they were made."""

    boards: tuple[PairedBoard, ...]
    bye: FullPointBye | None
    idle: tuple[int, ...]  # House players who are not needed.
    switches: tuple[Switch, ...]
    floats: tuple[Drop, ...]
    concessions: tuple[Concession, ...]
