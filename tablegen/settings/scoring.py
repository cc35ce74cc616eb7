"""The settings for points and tie-breaks, for ranking and pairing teams (FIDE C.04.6), and for prizes."""

from tablegen import limits
from tablegen.event import Scale
from tablegen.settings.declaration import Changes, Need, Of, Row, Setting
from tablegen.settings.kinds import FLAG, Kind, choice, line_of_text, path, whole
from tablegen.systems.choices import Preferences, Sharing
from tablegen.text.money import parse_money, plain_amount


def _read_scale(text: str) -> Scale:
    from tablegen.scoring.results import parse_scale

    return parse_scale(text)


def _written_scale(scale: Scale) -> str:
    return "-".join(map(_written_points, scale))


def _written_points(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 == 0.5 else f"{points:g}"


def _read_points(text: str) -> float:
    from tablegen.scoring.results import parse_points

    return parse_points(text)


def _read_tiebreaks(text: str) -> tuple[str, ...]:
    from tablegen.scoring.tiebreaks import parse_codes

    return parse_codes(text)


POINTS = Kind(_read_points, "P", _written_points)
SCORING = (
    Setting(
        "scale",
        "Points",
        "Points for a win, a draw and a loss, such as 3-1-0.",
        Kind(_read_scale, "W-D-L", _written_scale),
        fits=lambda traits: not traits.eliminates,
        called="A scale of points",
        changes=Changes.FREELY,
        usual=lambda traits: traits.scale,
        row=Row(note="For a win, a draw and a loss, such as 3-1-0."),
    ),
    Setting(
        "bye-points",
        "Bye points",
        "Points for the odd player's bye, such as ½. Default: as for a win, but a team's as for a draw.",
        POINTS,
        fits=lambda traits: traits.round_by_round,
        called="A value for the odd player's bye",
        changes=Changes.IN_WORKBOOK,
        json="bye_points",
        with_trf=True,
    ),
    Setting(
        "tiebreaks",
        "Tie-breaks",
        "Tie-breaks in order, such as DE,SB,WIN or BH/C1,BH,SB; US for those of US Chess.",
        Kind(_read_tiebreaks, "CODES", ", ".join),
        fits=lambda traits: not traits.eliminates,
        called="A list of tie-breaks",
        changes=Changes.FREELY,
        usual=lambda traits: traits.tiebreaks,
        row=Row(note="Codes in order, such as DE, SB, WIN; or none."),
    ),
)


_IN_A_TEAM_SWISS = Need("teams", "That is a setting of a Swiss for teams.")

TEAMS = (
    Setting(
        "by-game-points",
        "By game points",
        "Rank teams, and pair them in a Swiss, by game points rather than match points.",
        FLAG,
        needs=Need(
            "boards",
            "Game points come first only between teams, whose number of boards is known.",
            met=lambda rules: rules.teams and bool(rules.boards or rules.traits.pairs_by_score),
        ),
        changes=Changes.IN_WORKBOOK,
        json="by_game_points",
    ),
    Setting(
        "bye-game-points",
        "Bye game points",
        "Game points for the odd team's bye. Default: half the boards, or all if it counts as a win.",
        POINTS,
        fits=lambda traits: traits.pairs_by_score,
        called="A bye's game points",
        needs=_IN_A_TEAM_SWISS,
        changes=Changes.IN_WORKBOOK,
        json="bye_game_points",
    ),
    Setting(
        "colour-preferences",
        "Colour preferences",
        "In a team Swiss, FIDE's type A, type B with mild ones too, or none. Default: a.",
        choice(Preferences, {Preferences.TYPE_A: "Type A", Preferences.TYPE_B: "Type B"}),
        fits=lambda traits: traits.pairs_by_score,
        called="A type of colour preference",
        needs=_IN_A_TEAM_SWISS,
        json="colour_preferences",
    ),
    Setting(
        "one-score",
        "One score only",
        "In a team Swiss, leave the secondary score out when colours are given.",
        FLAG,
        fits=lambda traits: traits.pairs_by_score,
        called="Leaving out the secondary score",
        needs=_IN_A_TEAM_SWISS,
        json="one_score",
    ),
)


def _when_set(note: str) -> Row:
    return Row(note=note, shown=lambda rules: False)


def _signs_in_words(group: str) -> str:
    """So that the files of "Born < 2015" and "Born >= 2015" have different names."""
    for sign, word in (("<=", "to"), (">=", "from"), ("!=", "not"), ("<", "under"), (">", "over")):
        group = group.replace(sign, f" {word} ")
    return group


PRIZES = (
    Setting(
        "prizes",
        "Prizes",
        "A CSV or Excel table headed Prize, Amount, Who, and Section if needed. A workbook keeps it.",
        path("FILE"),
        Of.READING,
        with_pair=True,
    ),
    Setting(
        "sharing",
        "Sharing of cash",
        "How players on one score divide cash: equal (US Chess 32B), hort, or by tiebreaks. Default: equal.",
        choice(Sharing, {Sharing.TIEBREAKS: "By tie-breaks"}, first_is_default=True),
        changes=Changes.FREELY,
        row=_when_set("On the same score: equal, hort or tiebreaks."),
        with_pair=True,
    ),
    Setting(
        "unrated-limit",
        "Limit for unrated",
        "The most cash that an unrated player can win.",
        Kind(
            lambda text: parse_money(text)[0],
            "AMOUNT",
            lambda cents: str(plain_amount(cents)),
            is_number=True,
        ),
        changes=Changes.FREELY,
        row=_when_set("The most cash that an unrated player can win."),
        with_pair=True,
    ),
    Setting(
        "based-on",
        "Prizes based on",
        "The number of entries on which the cash prizes are based. With fewer, they are cut.",
        whole("a number of entries", 1, limits.ENTRIES),
        Of.EVENT,
        row=Row(note="Entries. With fewer, cash prizes are cut."),
        with_pair=True,
    ),
    Setting(
        "team-by",
        "Team scores by",
        "The column of the entry list that makes teams, such as School.",
        line_of_text("heading", "COLUMN"),
        fits=lambda traits: traits.has_team_scores,
        called="Adding up team scores",
        changes=Changes.FREELY,
        row=_when_set("The column of Players that makes teams."),
        with_pair=True,
    ),
    Setting(
        "team-size",
        "Players who count",
        "How many of a team's best scores are added up. Default: 4.",
        whole("a number of players", 1, limits.SCHEVENINGEN_TEAM),
        fits=lambda traits: traits.has_team_scores,
        called="Adding up team scores",
        changes=Changes.FREELY,
        row=_when_set("How many of a team's best scores are added up."),
        with_pair=True,
    ),
    Setting(
        "who",
        "Group",
        'Only a group, such as U1800 or "Grade = 3". A column alone gives a table for each of its values.',
        line_of_text("group", "GROUP")._replace(write=_signs_in_words),
        Of.HANDOUT,
        in_file_name="{}",
    ),
)
