"""A report's layout: the columns of a player's line, counted from 0, and its rounds of one game each."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegen.event import Bye, GameRow, Section
from tablegen.event.players import with_newcomers_numbered

NUMBER = slice(4, 8)
SEX = slice(9, 10)
TITLE = slice(10, 13)
NAME = slice(14, 47)
RATING = slice(48, 52)
FEDERATION = slice(53, 56)
MEMBER_ID = slice(57, 68)
BORN = slice(69, 79)
POINTS = slice(79, 84)  # With the space before it, which a score of 100 needs.
RANK = slice(85, 89)
FIRST_ROUND = 91
ROUND_WIDTH = 10
NAME_WIDTH = NAME.stop - NAME.start

LINE_END = re.compile(r"(\r\n|\r|\n)")
WITHDRAWAL = "### Player {} withdrew after round {}"  # TRF has no record for these.
SUBSTITUTE = "### Player {} is the substitute for player {}"
REENTRY = "### Player {} is the re-entry of player {}"
HOUSE_PLAYER = "### Player {} is a house player"
UNKNOWN = "?"  # The result of a postponed or adjourned game (TRF26).
UNRATED = {"1": "W", "=": "D", "0": "L"}

FIRST_EXTRA_LEG = 1_000  # That of the first slot for extra games, past the legs of any match.
Slot = tuple[int, int]
"""What one of the report's rounds stands for: one of the event's rounds, and a game of a match."""

_COLUMNS = {
    "number": (NUMBER, str.rjust),
    "sex": (SEX, str.ljust),
    "title": (TITLE, str.rjust),
    "name": (NAME, str.ljust),
    "rating": (RATING, str.rjust),
    "federation": (FEDERATION, str.ljust),
    "member_id": (MEMBER_ID, str.rjust),
    "born": (BORN, str.ljust),
    "points": (POINTS, str.rjust),
    "rank": (RANK, str.rjust),
}
_PLAYER_LINE = re.compile(rb"(?:^|[\r\n\xbf\xfe\xff])001 (?: {3}[0-9] |[ 0-9]{3}[0-9] [^\r\n]{70})")


class RoundCell(NamedTuple):
    """`opponent` is 0 for none, `colour` is w, b or -, and `code` is empty where there is no result."""

    opponent: int = 0
    colour: str = "-"
    code: str = ""

    def __str__(self) -> str:
        return f"{self.opponent or '0000':>4} {self.colour} {self.code:1}"


def cells_of(game: GameRow) -> Iterator[tuple[int, RoundCell]]:
    """Each side's player id and cell. The opponent in the cell is an id too."""
    if isinstance(game, Bye):
        yield game.player, RoundCell(code=game.kind)
        return
    codes = [outcome.value for outcome in game.outcomes] or [UNKNOWN * game.postponed] * 2
    if not game.rated:
        codes = [UNRATED.get(code, code) for code in codes]
    colours = "--" if game.colourless else "wb"
    yield game.white, RoundCell(game.black, colours[0], codes[0])
    yield game.black, RoundCell(game.white, colours[1], codes[1])


def filled(tag: str, **texts: str) -> str:
    """A player's line as far as the rounds. A name that is too long is cut, and anything else left out."""
    line = list(tag.ljust(FIRST_ROUND))
    for column, typed in texts.items():
        columns, align = _COLUMNS[column]
        width = columns.stop - columns.start
        text = plain(typed)[: NAME_WIDTH if columns == NAME else None]
        if text and len(text) <= width:
            line[columns] = align(text, width)
    return "".join(line)


def plain(text: str) -> str:
    """On one line, and with each accented letter taking one column."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return unicodedata.normalize("NFC", " ".join(printable.split()))


def figure(points: float) -> str:
    return f"{points:.1f}" if round(points, 1) == round(points, 2) else f"{points:.2f}"


def looks_like(data: bytes) -> bool:
    """Whether the file has a TRF player's line, whatever its name or encoding."""
    return _PLAYER_LINE.search(data[:200_000].replace(b"\0", b"")) is not None


def slots_of(sections: Sequence[Section], rounds: int) -> list[Slot]:
    used = {(game.round, game.leg) for section in sections for game in section.games}
    legs = range(1, max(section.rules.games for section in sections) + 1)
    return sorted(used | {(round, leg) for round in range(1, rounds + 1) for leg in legs})


def last_slot(slots: Sequence[Slot], round: int) -> int:
    """The report's round with which one of the event's rounds ends. Extra games come after that."""
    return round + sum(1 < leg < FIRST_EXTRA_LEG for each, leg in slots if each <= round)


def last_paired(sections: Sequence[Section], slots: Sequence[Slot]) -> int:
    """The report's last round in which anybody has an opponent."""
    games = [(game.round, game.leg) for each in sections for game in each.games]
    return slots.index(max(games)) + 1 if games else 0


def starting_ranks(section: Section) -> dict[int, int]:
    """By player id: the pairing number, or for a newcomer the next that is free."""
    return {player.id: player.number for player in with_newcomers_numbered(section.players)}
