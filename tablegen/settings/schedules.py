"""The settings that shape a schedule: the length of matches, round-robin tables and pairing numbers."""

import re

from tablegen import limits
from tablegen.event import BoardOrder, Colour, MatchKind, MatchLength, Numbering, Rules
from tablegen.settings.declaration import Changes, Need, Row, Setting
from tablegen.settings.kinds import FLAG, OFF_FLAG, Kind, choice, whole
from tablegen.settings.swiss import FIRST_COLOUR


def _lengths(kind: MatchKind) -> Kind:
    """An option has the numbers alone, as in 2,4. The Event sheet has words: best of 2, best of 4."""

    def read(text: str) -> tuple[MatchLength, ...]:
        from tablegen.pairing.match import LONGEST

        games = whole("a number of games", 1, LONGEST).read
        return tuple(MatchLength(kind, games(part)) for part in text.split(","))

    def read_cell(text: str) -> tuple[MatchLength, ...]:
        from tablegen.pairing.match import parse_length

        return tuple(parse_length(part.strip()) for part in re.split("[,;]", text) if part.strip())

    def write(lengths: tuple[MatchLength, ...]) -> str:
        from tablegen.pairing.match import written_length

        return ", ".join(map(written_length, lengths))

    def gives(lengths: tuple[MatchLength, ...]) -> bool:
        return any(each.kind is MatchKind.WINS for each in lengths) == (kind is MatchKind.WINS)

    return Kind(read, "N[,N]", write, read_cell, gives=gives)


_BEST_OF = Setting(
    "best-of",
    "Best of",
    "Games in a knock-out match; 2,4 makes it 4 from stage 2 on.",
    _lengths(MatchKind.BEST_OF),
    stored_as="match_lengths",
    fits=lambda traits: traits.has_matches,
    called="A match length",
    changes=Changes.IN_WORKBOOK,
    row=Row(
        "Match length", "Stage by stage, such as best of 2, best of 4.", lambda rules: rules.traits.eliminates
    ),
    common=True,
)
MATCHES = (
    _BEST_OF,
    _BEST_OF._replace(
        name="wins-needed",
        label="Wins needed",
        help="Wins that take a knock-out match; draws do not count.",
        kind=_lengths(MatchKind.WINS),
        row=None,
        common=False,
    ),
    Setting(
        "third-place",
        "Third place",
        "The losing semi-finalists play for third place.",
        FLAG,
        fits=lambda traits: traits.eliminates,
        called="A third-place match",
        changes=Changes.IN_WORKBOOK,
        row=Row("Third-place match", "yes or no."),
        common=True,
    ),
    Setting(
        "boards",
        "Boards in a match",
        "Boards in each match between teams.",
        whole("a number of boards", 1, limits.MATCH_BOARDS),
        needs=Need("teams", "Only matches between teams have boards."),
        changes=Changes.FREELY,
        row=Row(note="For match cards, and to check scores."),
        common=True,
    ),
    Setting(
        "home-colour",
        "Home colour on board 1",
        "The home team's colour on board 1; colours alternate from there. Default: white.",
        choice(Colour),
        fits=lambda traits: not traits.pairs_by_score,
        called="A home team's colour",
        needs=Need("teams", "Only the matches of a league have a home team."),
        changes=Changes.IN_WORKBOOK,
        row=Row(note="white or black. Colours alternate down the boards."),
        json="home_colour",
    ),
)


ROUND_ROBINS = (
    Setting(
        "double",
        "Double",
        "Everyone meets twice, once with each colour.",
        FLAG,
        fits=lambda traits: traits.scheduled,
        called="A double event",
        json="double",
        common=True,
    ),
    Setting(
        "no-swap",
        "Plain order",
        "In a double, keep the plain order of rounds, although someone gets one colour three times running.",
        OFF_FLAG,
        stored_as="swap",
        fits=lambda traits: traits.all_play_all,
        called="The plain order of rounds",
        needs=Need("double", "Only a double round robin has rounds to swap."),
        row=Row("Swap rounds"),
    ),
    Setting(
        "reverse-colours",
        "Reverse colours",
        "Swap White and Black in every game.",
        FLAG,
        fits=lambda traits: traits.scheduled,
        called="Reversing the colours",
    ),
    Setting(
        "order",
        "Board order",
        "Which game is on which board. Default: sequential, but boards for Porter.",
        choice(BoardOrder, {BoardOrder.MIN_MOVES: "Fewest moves"}),
        fits=lambda traits: traits.all_play_all,
        called="A board order",
    ),
)


_NUMBERINGS = {
    Numbering.LISTED: "As listed",
    Numbering.RANDOM: "By lot",
    Numbering.VARMA: "By lot, with the Varma tables",
    Numbering.MAIN: "By rating",
    Numbering.MAIN_SECOND: "By rating, or else the second rating",
    Numbering.SECOND_MAIN: "By the second rating, or else the main one",
    Numbering.HIGHER: "By the higher of two ratings",
}


def _draws_lots(rules: Rules) -> bool:
    return rules.numbering in (Numbering.RANDOM, Numbering.VARMA) or bool(FIRST_COLOUR.fits(rules.traits))


def _stored_seed(text: str) -> int:
    """Any number, since a script may have started the event with one."""
    if not re.fullmatch("-?[0-9]{1,100}", text):
        raise ValueError(f'"{text}" is not a seed. Put back the number that was here.')
    return int(text)


NUMBERS = (
    Setting(
        "numbering",
        "Pairing numbers",
        "How players get their numbers. Default: as listed, but by rating "
        "for quads, a Swiss and a knock-out.",
        choice(Numbering, _NUMBERINGS),
        row=Row("Numbering"),
        json="numbering",
        sources=("nothing", "names", "list"),
    ),
    Setting(
        "seed",
        "Seed",
        "Repeat a draw by lot, or make another.",
        whole("a seed", 0, 999_999_999)._replace(read_cell=_stored_seed),
        needs=Need("numbering", "Nothing is drawn by lot here.", "random", _draws_lots),
        json="seed",
    ),
)
