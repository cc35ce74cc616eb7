"""A TRF file taken apart into its records, before any chess is made of them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablegen import limits
from tablegen.caches import cached_for_the_job
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Game, Player
from tablegen.files import cells
from tablegen.files.trf import line_layout
from tablegen.files.trf.line_layout import RoundCell
from tablegen.files.trf.player_values import columns_in

_CELL = re.compile(r"([ 0-9]{4}) ([wb -]) ([10=½+\-wdlufhz*? ])  ", re.IGNORECASE)
ANY_NUMBER, SHORT_NUMBER = "([0-9]{1,4})", "([0-9]{1,3})"
FIGURE = r"([0-9]{1,3}(?:\.[0-9]{1,2})?)"
_RATING = re.compile(r" [ 0-9]{4} ")
_POINTS = re.compile(r"(?<![0-9.,])[0-9]{1,3}[.,][0-9]{1,2}(?= |$)")
_OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WF": "WFM", "WC": "WCM"}


Rounds = Sequence[Sequence[Game]]


class PlayerLine(NamedTuple):
    """A player's line. `cells` has None for a round left blank, and `start` is the column of round 1."""

    line: int
    player: Player
    points: float | None
    cells: list[RoundCell | None]
    start: int
    rank: int  # 0 if it is not given.

    def cell(self, round: int) -> RoundCell | None:
        return self.cells[round - 1] if round <= len(self.cells) else None


class Report(NamedTuple):
    """A whole file: the players' `entries` by starting rank, and the other lines as `records` by tag."""

    name: str
    encoding: str
    entries: Mapping[int, PlayerLine]
    records: Mapping[str, Sequence[str]]

    def text(self, tag: str) -> str:
        """What the first record with this tag says."""
        return " ".join(self.records[tag][0][3:].split()) if tag in self.records else ""

    def all_of(self, tag: str) -> str:
        """What all the records with this tag say."""
        return " ".join(word for line in self.records.get(tag, ()) for word in line[3:].split())

    def found(self, tag: str, pattern: str) -> list[Any]:
        """The pattern's groups, wherever it occurs in what those records say, in capitals."""
        return re.findall(pattern, self.all_of(tag).upper()) if tag in self.records else []

    @property
    def system_words(self) -> str:
        """What records 092 and 192 call the system, in small letters."""
        return f"{self.text('092')} {self.text('192')}".lower()

    def comments(self, template: str, *patterns: str) -> list[Any]:
        """The values in each comment that was written from the template: numbers, or else these patterns."""
        if "###" not in self.records:
            return []
        pattern = template.format(*patterns or [ANY_NUMBER] * template.count("{}"))
        return re.findall(pattern, "\n".join(self.records["###"]))

    def numbers_said(self, template: str) -> dict[int, int]:
        """The second number by the first, from the comments that were written from a template with two."""
        return {int(first): int(second) for first, second in self.comments(template)}

    def mistake(self, entry: PlayerLine, message: str) -> Mistake:
        return Mistake(message, f"{self.name}, line {entry.line}")

    def paired_rounds(self) -> int:
        """The last round in which anyone has an opponent."""
        last = 0
        for entry in self.entries.values():
            for round, cell in enumerate(entry.cells[last:], last + 1):
                if cell and cell.opponent:
                    last = round
        return last


def numbers_in(text: str) -> list[int]:
    """The starting ranks, teams or rounds that a record lists."""
    return list(map(int, re.findall(ANY_NUMBER, text)))


@cached_for_the_job(1)  # A file is read again to add its next round.
def parse(data: bytes, name: str, encoding: str | None) -> Report:
    # The format's own character set is ASCII, so only a file that departs from it has an encoding to find.
    text, encoding = cells.decoded(data, name, encoding or ("ascii" if data.isascii() else None))
    entries: dict[int, PlayerLine] = {}
    records: dict[str, list[str]] = {}
    mistakes = []
    for number, line in enumerate(line_layout.LINE_END.split(text)[::2], 1):
        tag = line[:3].upper()
        if tag != "001":
            if line.lstrip().startswith("001 "):
                mistakes.append(Mistake("Take away the space before 001.", f"{name}, line {number}"))
            records.setdefault(tag, []).append(line)
            continue
        try:
            entry = _entry(number, line)
            if first := entries.get(entry.player.id):
                raise ValueError(
                    f"No. {entry.player.id} is also on line {first.line}. Give each player one number."
                )
            entries[entry.player.id] = entry
        except ValueError as error:
            mistakes.append(Mistake(str(error), f"{name}, line {number}"))
        if len(entries) + len(mistakes) > limits.SWISS_PLAYERS:
            raise TablegenError(
                Mistake(f"The file is over the limit of {limits.SWISS_PLAYERS:,} players.", name)
            )
    if not mistakes and len(entries) < 2:
        mistakes.append(Mistake("A TRF file needs at least 2 players, on lines that begin with 001.", name))
    refuse(mistakes, name)
    return Report(name, encoding, entries, records)


def _entry(number: int, line: str) -> PlayerLine:
    """Read a player's line. What follows the name slides if that is too long, or was padded by bytes."""
    if len(line.rstrip()) > line_layout.FIRST_ROUND + limits.ROUNDS * line_layout.ROUND_WIDTH:
        raise ValueError(f"This line is over the limit of {limits.ROUNDS} rounds.")
    line = line.rstrip().replace("\N{NO-BREAK SPACE}", " ")
    if "\t" in line:
        raise ValueError("This line has a tab. A TRF file's columns are lined up with spaces.")
    points = _POINTS.search(line, line_layout.NAME.stop)
    if points and (slide := points.end() - line_layout.POINTS.stop):
        try:
            return _columns(number, line, slide)
        except ValueError:
            pass  # Only the points are out of line.
    return _columns(number, line, 0)


def _columns(number: int, line: str, slide: int) -> PlayerLine:
    rank = line[line_layout.NUMBER].strip()
    if not rank.isdecimal() or not int(rank) or line[line_layout.NUMBER.stop :][:1].strip():
        raise ValueError(f'"{line[3:9].strip()}" is not a starting rank. It belongs in columns 5 to 8.')
    name_end = line_layout.NAME.stop + slide
    name = " ".join(line[line_layout.NAME.start : name_end].split())
    aligned = (line[: line_layout.NAME.start].ljust(line_layout.NAME.stop) + line[name_end:]).ljust(
        line_layout.FIRST_ROUND
    )
    if not _RATING.match(aligned, line_layout.NAME.stop):
        rating = aligned[line_layout.NAME.stop : line_layout.RATING.stop + 1].strip()
        raise ValueError(f'"{rating}" is not a rating. It belongs in columns 49 to 52.')
    if aligned[line_layout.RANK.stop : line_layout.FIRST_ROUND].strip():
        raise ValueError("The rounds are out of line. Round 1 belongs in columns 92 to 99.")
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"This name is over the limit of {limits.NAME_LENGTH} letters.")
    title = line[line_layout.TITLE].strip().upper()
    member_id, place = aligned[line_layout.MEMBER_ID].strip(), aligned[line_layout.RANK].strip()
    player = Player(
        id=int(rank),
        number=int(rank),
        name=name,
        rating=int(aligned[line_layout.RATING].replace(" ", "") or 0) or None,
        title=_OLD_TITLES.get(title, title),
        federation=aligned[line_layout.FEDERATION].strip(),
        member_id=member_id if member_id.strip(" 0") else "",
        columns=tuple(columns_in(aligned).items()),
    )
    stated = aligned[line_layout.POINTS].strip().replace(",", ".")
    points = float(stated) if stated.replace(".", "", 1).isdecimal() else None
    start = line_layout.FIRST_ROUND + slide
    return PlayerLine(number, player, points, _cells(aligned), start, int(place) if place.isdecimal() else 0)


def _cells(line: str) -> list[RoundCell | None]:
    found = []
    for start in range(line_layout.FIRST_ROUND, len(line), line_layout.ROUND_WIDTH):
        text = line[start : start + line_layout.ROUND_WIDTH]
        try:
            found.append(_cell(text))
        except ValueError:
            raise ValueError(
                f'Round {len(found) + 1} reads "{text.strip()}". Columns {start + 1} to {start + 8} take an '
                'opponent, a colour and a result, such as "  12 w 1" or "0000 - H".'
            ) from None
    return found


@cached_for_the_job(20_000)
def _cell(text: str) -> RoundCell | None:
    if text.isspace():
        return None
    found = _CELL.fullmatch(text.ljust(line_layout.ROUND_WIDTH))
    if not found:
        raise ValueError(text)
    code = found[3].upper().replace("½", "=").strip("* ")
    return RoundCell(int(found[1].strip() or 0), found[2].lower().strip() or "-", code)
