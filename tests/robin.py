"""Small round robins to test with, and the checks that every one of them must pass."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from tablegen.director.round_robin import steps
from tablegen.event import Player, Result, Rules, Section, System

PUBLISHED = json.loads((Path(__file__).parent / "data" / "tables.json").read_text(encoding="utf-8"))
TABLES = (System.BERGER, System.PORTER, System.CRENSHAW)
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lea")


def parsed(text):
    """A round as it is printed: `1-4 2-3`."""
    return tuple(tuple(map(int, game.split("-"))) for game in text.split())


def name_of(id):
    return NAMES[id - 1] if id <= len(NAMES) else f"Player {id}"


def started(count, system=System.BERGER, **rules):
    """A section in which every player's id is the first pairing number."""
    players = tuple(Player(id, id, name_of(id)) for id in range(1, count + 1))
    return steps.start(Section("", Rules(system, **rules), players)).after


def played(section, *rounds, result=Result.DRAW, only=lambda game: True):
    games = (
        game._replace(result=result) if game.round in rounds and game.pending and only(game) else game
        for game in section.games
    )
    return replace(section, games=tuple(games))


def joined(section, count=1):
    first = max(section.by_id) + 1
    newcomers = (Player(id, 0, name_of(id), rating=2400) for id in range(first, first + count))
    return replace(section, players=(*section.players, *newcomers))


def withdrawn(section, id, after):
    players = (each._replace(withdrawn_after=after) if each.id == id else each for each in section.players)
    return replace(section, players=tuple(players))


def paired(section):
    """Pair, and check what must hold whatever was changed."""
    after, notices = steps.pair(section)
    assert notices or not section.games or after.games == section.games
    assert results(section) <= results(after)
    assert steps.pair(after).after == after
    assert after.games == tuple(sorted(after.games, key=lambda game: game.sort_key))
    assert [player.number for player in after.players] == list(range(1, len(section.players) + 1))
    for number, games in enumerate(after.rounds, 1):
        present = [side for row in after.rows_in(number) for side in row.sides]
        assert len(present) == len(set(present))
        due = {
            each.id
            for each in after.players
            if each.withdrawn_after is None or each.withdrawn_after >= number
        }
        assert due <= set(present)
        boards = [game.board for game in games]
        assert len(boards) == len(set(boards)) and min(boards, default=after.first_board) >= after.first_board

    cycles = 2 if after.rules.double else 1
    met = Counter(frozenset(pair) for pair in pairs_of(after))
    assert max(met.values(), default=0) <= cycles
    assert len(set(pairs_of(after))) == len(pairs_of(after))
    staying = [player.id for player in after.players if player.withdrawn_after is None]
    assert all(met[frozenset(pair)] == cycles for pair in combinations(staying, 2))
    return after


def results(section):
    return {(game.round, game.white, game.black, game.result) for game in section.games if game.result}


def pairs_of(section, round=None):
    """White's and Black's ids, in order of round and board."""
    return [(game.white, game.black) for game in section.games if round in (None, game.round)]


def colours(games):
    """Each player's colours in order, such as `WBWB`."""
    history = {}
    for white, black in games:
        history.setdefault(white, []).append("W")
        history.setdefault(black, []).append("B")
    return {player: "".join(letters) for player, letters in history.items()}


def widest_gap(games):
    return max(abs(each.count("W") - each.count("B")) for each in colours(games).values())


def runs_of_three(games):
    return [player for player, each in colours(games).items() if "WWW" in each or "BBB" in each]
