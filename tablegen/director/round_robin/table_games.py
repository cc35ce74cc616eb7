"""Between a round-robin table, which has pairing numbers, and a section, which has games."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablegen.event import Bye, ByeKind, Game, Rules, Section
from tablegen.event.absence import has_left
from tablegen.pairing.round_robin.tables import schedule


def table_games(section: Section) -> Iterator[Game]:
    """The games that the section's table prescribes, without free rounds or second games."""
    for round, pairs in _table_rounds(section, section.rules):
        for board, (white, black) in zip(section.boards(), pairs, strict=False):
            yield Game(round, board, white, black)


def _table_rounds(section: Section, rules: Rules) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Each round with the ids of White and Black in its games."""
    ids = dict(enumerate((player.id for player in section.players), 1))
    for round, pairs in enumerate(schedule(len(ids), rules), 1):
        yield round, [(ids[white], ids[black]) for white, black in pairs if white in ids and black in ids]


def follows_table(section: Section) -> bool:
    """Whether the games, with their rounds and colours, are exactly those of the section's table.

    They are not once games were rescheduled, cancelled or reversed. Board numbers do not matter.
    """
    if not section.traits.all_play_all or len(section.players) < 2:
        return False
    table = _table_rounds(section, section.rules._replace(order=None))
    games = {(game.round, game.white, game.black) for game in section.games if game.leg == 1}
    return games == {(round, *pair) for round, pairs in table for pair in pairs}


def with_games(section: Section, games: Iterable[Game]) -> Section:
    """The section with these games, and a free round for everyone who is there and has no game."""
    paired = replace(section, games=tuple(sorted(games, key=lambda game: game.sort_key)), byes=())
    # A bye with points is a result, such as one from a TRF file.
    scored = {(bye.round, bye.player): bye for bye in section.byes if bye.kind is not ByeKind.ZERO}
    byes = []
    for round, own in enumerate(paired.rounds, 1):
        busy = {game.white for game in own} | {game.black for game in own}
        for player in section.players if len(busy) < len(section.players) else ():
            if player.id not in busy and ((round, player.id) in scored or not has_left(player, round)):
                byes.append(scored.get((round, player.id), Bye(round, player.id, ByeKind.ZERO)))
    return replace(paired, byes=tuple(byes))
