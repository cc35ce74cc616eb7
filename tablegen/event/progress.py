"""How far a section has got: which rounds are posted, under way or finished, and which is current.

Games get postponed, played ahead and forfeited in advance, so `Section.last_result_round` does not say.
Three questions have answers of their own:

- `rounds_begun`: which games must stay as they are. It errs towards leaving a round open to pairing.
- `counts_absences`: when missing a Swiss round scores nothing. The live charts answer this too
  (`formulas.by_round`), so it goes only by what a formula can count.
- `current_round`: which sheet to print. It moves on once half of a round's results are in, as the live
  pairing sheet does.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tablegen.event.absence import absentees, has_left
from tablegen.event.games import Game
from tablegen.event.players import Player
from tablegen.event.sections import Section
from tablegen.event.substitutes import shared_seats


def unseated(section: Section, round: int) -> list[Player]:
    """Those in the event who have neither a game nor a bye in this round.

    A house player needs none, nor does somebody whose game a substitute has taken over.
    """
    seated = section.seated_in(round)
    if seated >= section.by_id.keys():
        return []
    if seats := shared_seats(section):
        playing = (side for game in section.games_in(round) for side in game.sides)
        seated |= {each.id for side in playing for each in seats.get(side, ())}
    return [
        each
        for each in section.players
        if each.id not in seated and each.number and not each.house
        if (each.from_round or 0) <= round and not has_left(each, round)
    ]


def is_posted(section: Section, round: int) -> bool:
    """Whether the round has been paired in full, newcomers aside."""
    on_boards = all(game.board for game in section.games_in(round))
    return bool(section.rows_in(round)) and on_boards and not unseated(section, round)


def is_mostly_posted(section: Section, round: int) -> bool:
    """Whether the round was paired, though somebody has come back since. Games typed ahead are too few."""
    on_boards = any(game.board for game in section.games_in(round))
    return on_boards and len(unseated(section, round)) < 2 * sum(
        row.leg == 1 for row in section.rows_in(round)
    )


def has_results(section: Section, round: int) -> bool:
    return any(game.result for game in section.games_in(round))


def is_finished(section: Section, round: int) -> bool:
    """Whether none of the round's games waits for a result."""
    return not any(game.awaited for game in section.games_in(round))


def _is_all_put_off(section: Section, round: int) -> bool:
    """Whether the round has nothing but byes and postponed games, and so goes by without a result."""
    return bool(section.rows_in(round)) and all(game.postponed for game in section.games_in(round))


def has_only_byes(section: Section, round: int) -> bool:
    return bool(section.byes_in(round)) and not section.games_in(round)


def rounds_begun(section: Section) -> int:
    """The last round that is under way or finished, or 0. A game played ahead does not begin its round."""
    if section.traits.pairs_by_score:
        return _begun_once_posted(section)
    return _begun_in_turn(section) if section.last_result_round else 0


def _begun_once_posted(section: Section) -> int:
    """In a Swiss a round is paired only when its turn has come, so a posted round begins with any result."""
    for round in range(section.last_result_round, 0, -1):
        if has_results(section, round) and (is_mostly_posted(section, round) or not unseated(section, round)):
            break
    else:
        round = 0
    while _is_all_put_off(section, round + 1) and (
        is_posted(section, round + 1) or is_mostly_posted(section, round + 2)
    ):
        round += 1
    return round


def _begun_in_turn(section: Section) -> int:
    """Where all rounds are posted at once, one begins after the last, or when most of it has been played.

    The forfeits of a player who has left begin nothing.
    """
    begun = 0
    for round, games in enumerate(section.rounds, 1):
        gone = absentees(section, round)
        due = [game for game in games if gone.isdisjoint(game.sides)]
        if not any(game.result for game in due):
            continue
        played = sum(game.played for game in due)
        next_in_turn = all(is_finished(section, earlier) for earlier in range(begun + 1, round))
        if 2 * played > len(due) or (next_in_turn and (played or is_finished(section, round))):
            begun = round
    return begun


def counts_absences(section: Section, round: int) -> bool:
    """Whether a Swiss round has gone ahead without those who are not in it: most are, and it has a result."""
    if round != section.last_result_round:
        return round < section.last_result_round
    seated = sum(len(row.sides) for row in section.rows_in(round) if row.leg == 1)
    return 2 * seated > sum(each.number > 0 and each.withdrawn_after is None for each in section.players)


def current_round(section: Section) -> int:
    """The round about to be played, or 0 if none is paired."""
    return round_to_play(section.games) if section.traits.scheduled else section.last_paired_round


def round_to_play(games: Iterable[Game]) -> int:
    """The first round with most of its results owed, else the first with any, else the last, else 0."""
    owed: dict[int, list[bool]] = {}
    for game in games:
        owed.setdefault(game.round, []).append(game.awaited)
    behind = (n for share in (0.5, 0) for n, own in sorted(owed.items()) if sum(own) > share * len(own))
    return next(behind, max(owed, default=0))


class Progress(NamedTuple):
    """The round that play has reached, the `results` in of those `due` by then, and games played `early`."""

    round: int
    results: int
    due: int
    early: int


def progress_of(section: Section) -> Progress:
    """The figures for a sheet's footer. Forfeits alone carry an event no further than round 1."""
    played = [game.round for game in section.games if game.played]
    if section.traits.scheduled:
        reached = rounds_begun(section)
    else:
        reached = max((round for round in played if round <= section.last_paired_round), default=0)
    reached = reached or int(has_results(section, 1))
    due = [game for game in section.games if game.round <= reached]
    results = sum(not game.pending for game in due)
    return Progress(reached, results, len(due), sum(round > reached for round in played))
