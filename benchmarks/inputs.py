"""Invented entry lists and events, made afresh from a seed in the current folder."""

import csv
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from zipfile import ZipFile

import tablegen
from tablegen import director
from tablegen.event import Event, Game, Result, Section, System
from tablegen.files import workbook

_SYLLABLES = (
    "an bel cor dá el fen gar hal is jo ká lin mar nov or pet quil ros son tor ur vik wen ły zé".split()
)


def entry_list(count: int, seed: int, *, teams: bool = False, details: bool = False) -> Path:
    """With `teams`, the players are in two. With `details`, each has a school and an ID."""
    lot = Random(seed * 10_007 + count)

    def word(most: int) -> str:
        return "".join(lot.choices(_SYLLABLES, k=lot.randint(2, most))).capitalize()

    names: dict[str, None] = {}
    while len(names) < count:
        names[f"{word(3)} {word(4)}"] = None
    path = Path(f"{'teams' if teams else 'details' if details else 'list'}-{count}.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [[name, lot.randint(800, 2400), "AB"[at % 2] * teams] for at, name in enumerate(names)]
        headings = ["Name", "Rating", "Team" if teams else ""]
        if details:
            headings[2:] = ["School", "USCF ID"]
            rows = [[*row[:2], f"School {at % (count // 5)}", 99_100_000 + at] for at, row in enumerate(rows)]
        csv.writer(file).writerows([headings, *rows])
    return path


def prize_list() -> Path:
    """Cash for ten places and for three places in each of five classes, and trophies for teams."""
    rows = [f"Place {place},${1100 - 100 * place}," for place in range(1, 11)]
    rows += [f"U{top} {at},${400 - 100 * at},U{top}" for top in range(1200, 2200, 200) for at in (1, 2, 3)]
    rows += [f"Team {place},,team" for place in (1, 2, 3)]
    Path("prizes.csv").write_text("\n".join(["Prize,Amount,Who", *rows]), "utf-8")
    return Path("prizes.csv")


def under_way(count: int, seed: int, rounds_played: int, *, details: bool = False, **options: Any) -> Event:
    """An event whose latest results are in, so that `pair` has work to do."""
    lot = Random(seed)
    event = tablegen.load(entry_list(count, seed, details=details), **options)
    for number in range(1, rounds_played + 1):
        if number > 1:
            event = director.pair(event).after
        event = replace(event, sections=tuple(_played(each, number, lot) for each in event.sections))
    return event


def _played(section: Section, number: int, lot: Random) -> Section:
    games = section.games
    if section.rules.system is System.MANUAL:
        ids = lot.sample([player.id for player in section.players], len(section.players))
        games += tuple(Game(number, at + 1, ids[2 * at], ids[2 * at + 1]) for at in range(len(ids) // 2))
    results = [
        Result.WHITE_WINS,
        Result.BLACK_WINS,
        *[Result.DRAW] * (section.rules.system is not System.KNOCKOUT),
    ]

    def scored(game: Game) -> Game:
        result = lot.choice(results)
        home = {Result.WHITE_WINS: 3.0, Result.DRAW: 2.0}.get(result, 1.5)
        return game._replace(result=result, score=(home, 4 - home) if section.rules.teams else None)

    return replace(section, games=tuple(scored(g) if g.pending and g.round == number else g for g in games))


def saved(event: Event, name: str) -> Path:
    Path(name).write_bytes(workbook.create(event))
    return Path(name)


def as_if_edited(path: Path) -> Path:
    """The workbook without the checksum that tells tablegen that no spreadsheet has saved it."""
    with ZipFile(path, "a") as archive:
        archive.comment = b""
    return path


def with_newcomer(path: Path) -> bytes:
    """The workbook with a new row on Players, as a director would leave it."""
    from tests.typing_in import add_row, opened
    from tests.typing_in import saved as as_bytes

    book = opened(path.read_bytes())
    add_row(book, "Players", {"Name": "Late Comer", "Rating": 1500})
    return as_bytes(book)
