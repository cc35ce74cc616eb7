"""What a report's other records say: rounds, first colour, points, tie-breaks, details and teams."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tablegen import limits
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Bye, ByeKind, Colour, Event, Player, Rules, Scale
from tablegen.files.trf.line_layout import (
    FIRST_ROUND,
    HOUSE_PLAYER,
    REENTRY,
    ROUND_WIDTH,
    SUBSTITUTE,
    WITHDRAWAL,
)
from tablegen.files.trf.report import FIGURE, Report, numbers_in
from tablegen.files.trf.ruling_records import has_other_points
from tablegen.scoring.scales import CHESS_POINTS

Squads = Mapping[int, tuple[str, list[int]]]
"""By a team's number, its name and its players' starting ranks in board order."""

_OTHER_SYSTEMS = ("DUBOV", "BURSTEIN", "TEAM", "DOUBLESWISS")

# The letters of record 162 and of XXS, as those of the BB records.
_LETTERS_162 = {"W": "W", "D": "D", "L": "L", "A": "Z", "Z": "Z", "P": "U"}
_LETTERS_XXS = {"W": "W", "WW": "W", "D": "D", "WD": "D", "WL": "L", "ZPB": "Z", "FL": "F", "PAB": "U"}


def planned_rounds(report: Report) -> int | None:
    for tag in ("142", "XXR"):
        text = report.text(tag)
        if not text.strip("0"):
            continue
        if not (text.isdecimal() and len(text) < 5 and int(text) <= limits.ROUNDS):
            raise TablegenError(
                Mistake(f'"{tag} {text}" is not a number of rounds, such as {tag} 7.', report.name)
            )
        return int(text)
    dated = report.records.get("132", [""])[0][FIRST_ROUND:].rstrip()
    return -(-len(dated) // ROUND_WIDTH) or None


def first_colour(report: Report) -> Colour | None:
    words = report.all_of("XXC").lower().split()
    stated = report.text("152").upper()[:1]
    if stated == "W" or (not stated and "white1" in words):
        return Colour.WHITE
    return Colour.BLACK if stated == "B" or "black1" in words else None


def point_values(report: Report) -> Mapping[str, float]:
    """The points that the file declares for W, D, L, Z, U and, as F, a forfeit loss."""
    stated = [
        *((_LETTERS_XXS.get(word), figure) for word, figure in report.found("XXS", rf"([A-Z]+)={FIGURE}")),
        *(
            (letter, figure)
            for letter in "WDLZFU"
            for figure in report.found(f"BB{letter}", f"^{FIGURE}(?: |$)")
        ),
        *(
            (_LETTERS_162.get(letter), figure)
            for letter, figure in report.found("162", rf"([A-Z]) *{FIGURE}")
        ),
    ]
    return {letter: float(figure) for letter, figure in stated if letter}


def scale(report: Report) -> Scale:
    values = point_values(report)
    win, draw, loss = (values.get(letter, usual) for letter, usual in zip("WDL", CHESS_POINTS, strict=True))
    if not (win >= draw >= loss and win > loss):
        message = (
            f"The file gives {win:g} for a win, {draw:g} for a draw and {loss:g} for a loss. Correct that."
        )
        raise TablegenError(Mistake(message, report.name))
    return Scale(win, draw, loss)


def not_followed(report: Report) -> list[str]:
    """What the file asks of a program that pairs its players, and tablegen cannot do."""
    asked = ["points other than a plain penalty or bonus (299)"] * has_other_points(report)
    if any(word in report.text("192").upper() for word in _OTHER_SYSTEMS):
        asked.append(f"the system {report.text('192')} (192)")
    elif any(word in report.text("092").upper() for word in _OTHER_SYSTEMS):
        asked.append(f'the system "{report.text("092")}" (092)')
    if "rank" in report.all_of("XXC") and list(report.entries) != sorted(report.entries):
        asked.append("pairing by the order of the lines (XXC rank)")
    values = point_values(report)
    if values.get("Z") or values.get("F"):
        asked.append("points for an absent player")
    return asked


def bye_points(report: Report) -> float | None:
    """The points for the odd player's bye, unless they are those of a win."""
    points = point_values(report).get("U")
    return None if points == scale(report).win else points


def tiebreaks(report: Report, rules: Rules) -> tuple[tuple[str, ...], list[str]]:
    """The file's tie-breaks as far as the first that tablegen lacks, and a notice about that one."""
    text = report.text("202") or report.text("212")
    if not text:
        return (), []

    def is_available(code: str) -> bool:
        if code in rules.traits.tiebreaks:  # The usual ones need none of the scoring to be imported.
            return True
        from tablegen.scoring.tiebreaks import fitting

        return code in fitting(rules)

    codes: list[str] = []
    primary = "GP" if rules.by_game_points else "MP"
    for word in text.upper().replace(",", " ").split():
        plain = word.removeprefix("OTHER_").replace(f":{primary}", "")
        code = "PTS" if word == f"{primary}TS" else {"GPTS": "GP", "MPTS": "MP"}.get(word, plain)
        if code == "PTS":
            continue
        if not is_available(code):
            instead = "Players still tied there share a place" if codes else "The usual ones are used"
            return tuple(dict.fromkeys(codes)), [f"The file's tie-break {word} is not available. {instead}."]
        codes.append(code)
    return tuple(dict.fromkeys(codes)) or ("NONE",), []


def with_details(report: Report, event: Event) -> Event:
    """The event with its title, place and arbiters."""
    federation = report.text("032").upper()
    deputies = (" ".join(line[3:].replace(";", ",").split()) for line in report.records.get("112", ()))
    return replace(
        event,
        title=report.text("012"),
        city=report.text("022"),
        federation=federation if re.fullmatch("[A-Z]{3}", federation) else "",
        arbiter=report.text("102"),
        deputies=tuple(filter(None, deputies)),
    )


def teams_listed(report: Report) -> list[tuple[str, list[int]]]:
    """Each team's name and its players' starting ranks (013)."""
    return [(" ".join(line[4:36].split()), numbers_in(line[36:])) for line in report.records.get("013", ())]


def squads_in(report: Report) -> Squads:
    """The teams and their players, from the records 310, or else from the older 013."""

    def known(ranks: list[int]) -> list[int]:
        return [rank for rank in ranks if rank in report.entries]

    numbered = {
        int(line[4:7]): (" ".join(line[8:40].split()), known(numbers_in(line[73:])))
        for line in report.records.get("310", ())
        if line[4:7].strip().isdecimal() and int(line[4:7])
    }
    listed = enumerate(teams_listed(report), 1)
    return numbered or {at: (name, known(ranks)) for at, (name, ranks) in listed}


def with_roles(report: Report, players: Sequence[Player]) -> list[Player]:
    """The players with their clubs, and what tablegen's comments say of who left, came or only helps out."""
    if "013" not in report.records and "###" not in report.records:
        return list(players)
    clubs = {rank: name for name, ranks in teams_listed(report) for rank in ranks}
    house = set(map(int, report.comments(HOUSE_PLAYER)))
    left = {each: round for each, round in report.numbers_said(WITHDRAWAL).items() if each in report.entries}
    again = {new: old for new, old in report.numbers_said(REENTRY).items() if old in left}
    players = [
        each._replace(
            club=clubs.get(each.id, ""),
            withdrawn_after=left.get(each.id),
            house=each.id in house,
            reentry_of=again.get(each.id),
        )
        for each in players
    ]
    return with_substitutes(report, players, SUBSTITUTE)


def with_substitutes(report: Report, players: Sequence[Player], comment: str) -> list[Player]:
    """The players or teams, of whom such a comment makes one the substitute for another who has left."""
    replaces = report.numbers_said(comment)
    left = {each.id: each.withdrawn_after for each in players if each.withdrawn_after is not None}
    return [
        each._replace(substitute_for=old, from_round=left[old] + 1)
        if (old := replaces.get(each.id, 0)) in left
        else each
        for each in players
    ]


def byes_asked_for(report: Report) -> Iterator[Bye]:
    """The byes of players, or of teams, in the records 240."""
    for line in report.records.get("240", ()):
        if found := re.match(r"240 +([FHZ]) +([0-9]{1,3})\b(.*)", line, re.IGNORECASE):
            yield from (Bye(int(found[2]), each, ByeKind(found[1].upper())) for each in numbers_in(found[3]))


def byes_ahead(report: Report, next_round: int) -> list[Bye]:
    """The players' byes that have records of their own."""
    absent = (each for line in report.records.get("XXZ", ()) for each in numbers_in(line))
    byes = (*byes_asked_for(report), *(Bye(next_round, each, ByeKind.ZERO) for each in absent))
    return [bye for bye in byes if bye.player in report.entries and 0 < bye.round <= limits.ROUNDS]
