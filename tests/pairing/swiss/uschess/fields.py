"""Players written briefly, and whole events played by chance."""

import random

from tablegen.event import Colour
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.uschess.records import Entrant, Settings
from tablegen.pairing.swiss.uschess.round import pair_round

LETTERS = {"W": Colour.WHITE, "B": Colour.BLACK, "x": None}


def player(rating, score=0, colours="", met=(), team="", **more):
    """A player whose number is their rating, unless one is given."""
    more = {"number": rating, "teams": tuple(team.split())} | more
    history = tuple(LETTERS[letter] for letter in colours)
    return Entrant(rating=rating, score=score, colours=history, opponents=frozenset(met), **more)


def pair(*players, **settings):
    return pair_round(players, len(players[0].colours) + 1, Settings(**settings))


def games(paired):
    return [(board.white, board.black) for board in paired.boards]


def meetings(paired):
    return {frozenset(game) for game in games(paired)}


def play(seed, size, rounds, *, teams="", unrated=0.0, absent=0.05, settings=None):
    """Each round's players and pairing. That is None, and the event ends, if there is no legal one."""
    chance = random.Random(seed)
    players = {
        number: Entrant(
            number,
            None if chance.random() < unrated else chance.randint(900, 2100),
            teams=tuple(chance.choice(teams).split()) if teams else (),
        )
        for number in range(1, size + 1)
    }
    for number in range(1, rounds + 1):
        present = [each for each in players.values() if chance.random() >= absent]
        try:
            paired = pair_round(present, number, settings or Settings())
        except NoPairingError:
            yield present, None
            return
        yield present, paired
        changed = {}
        for white, black in ((players[one], players[other]) for one, other in games(paired)):
            expected = 1 / (1 + 10 ** (((black.rating or 1200) - (white.rating or 1200)) / 400))
            points = 0.5 if chance.random() < 0.2 else float(chance.random() < expected)
            changed[white.number] = _after(white, points, Colour.WHITE, black.number)
            changed[black.number] = _after(black, 1 - points, Colour.BLACK, white.number)
        if paired.bye:
            changed[paired.bye.player] = _after(players[paired.bye.player], 1)._replace(had_free_point=True)
        players = {
            key: changed.get(key) or _after(each, 0.5)._replace(half_point_bye=True)
            for key, each in players.items()
        }


def _after(entrant, points, colour=None, *opponents):
    return entrant._replace(
        score=entrant.score + points,
        colours=(*entrant.colours, colour),
        opponents=entrant.opponents | set(opponents),
    )
