"""The systems, ways of numbering, board orders and the like that a director chooses from."""

from enum import StrEnum


class System(StrEnum):
    BERGER = "berger"
    PORTER = "porter"
    CRENSHAW = "crenshaw"
    QUADS = "quads"
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    SCHEVENINGEN = "scheveningen"
    MANUAL = "manual"


class BoardOrder(StrEnum):
    SEQUENTIAL = "sequential"
    BOARDS = "boards"
    MIN_MOVES = "min-moves"
    BALANCED = "balanced"


class Preferences(StrEnum):
    """Which colour preferences a Swiss for teams uses (FIDE C.04.6, 1.7)."""

    TYPE_A = "a"
    TYPE_B = "b"
    NONE = "none"


class Numbering(StrEnum):
    LISTED = "listed"
    RANDOM = "random"
    VARMA = "varma"
    MAIN_SECOND = "main-second"
    SECOND_MAIN = "second-main"
    MAIN = "main"
    HIGHER = "higher"


class Sharing(StrEnum):
    """How players on the same score divide cash."""

    EQUAL = "equal"  # US Chess 32B.
    HORT = "hort"  # Half by tie-break, and half equally.
    TIEBREAKS = "tiebreaks"  # Only those who are level on every tie-break share.
