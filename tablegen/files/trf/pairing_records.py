"""Virtual points (records 250 and XXA) and players who must not meet (260 and XXP), read and written."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from tablegen import limits
from tablegen.director.swiss import kept_apart
from tablegen.errors import Mistake, refuse
from tablegen.event import Section
from tablegen.event.naming import Mentions
from tablegen.event.swiss_rules import KeptApart, VirtualPoints
from tablegen.files.trf.report import Report

TAGS = ("250", "XXA", "260", "XXP")
_FORMS = {
    "250": "points, the first and last round and the first and last player: 250       1.0   1   2    1   20",
    "XXA": "a player, and then points for each round: XXA    1  1.0  1.0  0.5",
    "260": "the first and last round, and then players of this file: 260   1   5    1    3",
    "XXP": "the numbers of players of this file: XXP 1 3",
}
_Read = TypeVar("_Read")


def with_records(report: Report, section: Section) -> Section:
    """The section with the virtual points and the groups that the file gives."""
    mistakes: list[Mistake] = []

    def each_of(tag: str, read: Callable[[str], _Read]) -> Iterator[_Read]:
        for line in report.records.get(tag, ()):
            try:
                yield from [read(line)] if line[3:].strip() else []
            except (ValueError, KeyError):
                message = f'"{line.strip()[:60]}" cannot be read. It takes {_FORMS[tag]}'
                mistakes.append(Mistake(message, report.name))

    mentions = Mentions(section.players)

    def group(text: str, rounds: range | None = None) -> KeptApart:
        players = dict.fromkeys(mentions.of(section.by_id[int(each)]) for each in text.split() if int(each))
        throughout = rounds and rounds[0] == 1 and rounds[-1] >= _last_round(section) * section.rules.games
        return KeptApart(tuple(players), None if throughout else rounds)

    groups = [
        *each_of("260", lambda line: group(line[11:], _rounds(line[4:7], line[8:11]))),
        *each_of("XXP", lambda line: group(line[3:])),
    ]
    virtual = [
        *each_of("250", lambda line: _stage(line, _in_match_points(section))),
        *_joined(dict(each_of("XXA", _by_round))),
    ]
    refuse(mistakes, report.name)
    rules = section.rules._replace(
        keep_apart=tuple(dict.fromkeys(each for each in groups if len(each.players) > 1)),
        virtual_points=tuple(dict.fromkeys(virtual)),
    )
    return replace(section, rules=rules)


def lines(section: Section, numbers: Mapping[int, int], ends: Callable[[int], int] = int) -> Iterator[str]:
    """The records 250 and 260. `ends` gives the report's round with which one of the event's ends."""

    def span(rounds: range) -> str:
        return f"{ends(rounds[0] - 1) + 1:3} {ends(rounds[-1]):3}"

    for players, rounds, points in section.rules.virtual_points:
        figure = f"{points:4.1f}" if round(points, 1) == points else f"{points:4.2f}"
        both = f"{figure}  0.0" if _in_match_points(section) else f"     {figure}"
        yield f"250 {both} {span(rounds)} {players[0]:4} {min(players[-1], max(numbers.values())):4}"
    for group, dated in kept_apart.dated_groups(section):
        members = " ".join(f"{number:4}" for number in sorted(numbers[each] for each in group))
        yield f"260 {span(dated or range(1, _last_round(section) + 1))} {members}"


def _last_round(section: Section) -> int:
    return section.rules.rounds or limits.SWISS_ROUNDS


def _span(first: str, last: str) -> range:
    span = range(int(first), (int(last.strip() or 0) or int(first)) + 1)
    if not span or span[0] < 1:
        raise ValueError
    return span


def _rounds(first: str, last: str) -> range:
    rounds = _span(first, last)
    return range(min(rounds[0], limits.ROUNDS), min(rounds[-1], limits.ROUNDS) + 1)


def _points(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,3}(\.[0-9]{1,2})?", text := text.strip()):
        raise ValueError
    return float(text or 0)


def _in_match_points(section: Section) -> bool:
    return section.traits.teams and not section.rules.by_game_points


def _stage(line: str, in_match_points: bool) -> VirtualPoints:
    """Columns 5 to 8 have match points, and 10 to 13 game points."""
    points = _points(line[4:8] if in_match_points else line[9:13].strip() or line[4:8])
    return VirtualPoints(_span(line[22:26], line[27:31]), _rounds(line[14:17], line[18:21]), points)


def _by_round(line: str) -> tuple[int, list[float]]:
    if int(line[4:8]) < 1:
        raise ValueError
    starts = range(8, len(line.rstrip()), 5)[: limits.ROUNDS]
    return int(line[4:8]), [_points(line[start : start + 5]) for start in starts]


def _joined(by_player: Mapping[int, list[float]]) -> Iterator[VirtualPoints]:
    """Each player's points by round, gathered into runs of rounds and of players."""
    stages: dict[tuple[range, float], list[int]] = {}
    for player in sorted(by_player):
        for points, run in groupby(enumerate(by_player[player], 1), lambda each: each[1]):
            rounds = [round for round, _ in run]
            if points:
                stages.setdefault((range(rounds[0], rounds[-1] + 1), points), []).append(player)
    for (span, points), players in stages.items():
        for _, places in groupby(enumerate(players), lambda place: place[1] - place[0]):
            own = [player for _, player in places]
            yield VirtualPoints(range(own[0], own[-1] + 1), span, points)
