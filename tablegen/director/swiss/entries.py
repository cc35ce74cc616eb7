"""Changes to the field of a Swiss: late entries, withdrawals, and byes asked for late."""

from dataclasses import replace

from tablegen.director.sections import ignores_ratings, with_newcomers
from tablegen.director.step import Step
from tablegen.errors import TablegenError
from tablegen.event import Bye, ByeKind, GameRow, Section
from tablegen.event.absence import absentees, forfeit_due
from tablegen.event.naming import called, place_word, versus
from tablegen.event.players import renumbered
from tablegen.event.progress import unseated
from tablegen.pairing.numbering import by_rating
from tablegen.text.phrases import listed, rounds_named
from tablegen.text.remedies import command

LAST_ROUND_TO_RENUMBER = 4  # Once it is paired, no correction changes a number (FIDE C.04.2, 2.3).


def admit(section: Section, round: int) -> Step[Section]:
    """Number the newcomers, and write down the earlier rounds that anybody has missed.

    A missed round scores nothing (FIDE C.04.2), unless the director has granted a bye for it.
    """
    notices = []
    if newcomers := [player for player in section.players if not player.number]:
        section, of_others = with_newcomers(section)
        for newcomer in newcomers:
            notices.append(f"{called(newcomer)} enters as No. {section.by_id[newcomer.id].number}.")
        notices += of_others
    missed = [
        Bye(earlier, player.id, player.bye_in(earlier) or ByeKind.ZERO)
        for earlier in range(1, round)
        for player in unseated(section, earlier)
    ]
    for newcomer in newcomers:
        if absent := [bye.round for bye in missed if bye.player == newcomer.id and bye.kind is ByeKind.ZERO]:
            notices.append(f"{called(newcomer)} scores nothing for {rounds_named(absent)}.")
    after = section.with_rows([*section.rows, *missed]) if missed else section
    return Step(after, tuple(notices))


def follow_ratings(section: Section, round: int, paired: int, *, redo: bool) -> Step[Section]:
    """Number the players by their present ratings, unless too many rounds have been `paired`.

    Round 1 is paired from the numbers, so until it has begun that takes `redo`.
    """
    if paired >= LAST_ROUND_TO_RENUMBER or not ignores_ratings(section):
        return Step(section)
    if section.traits.ranks_by_rating and (round > 1 or not redo):
        return Step(section)
    if round == 1 and not redo:
        redraw = command("pair --redo", lead="use")
        return Step(section, (f"The numbers do not follow the ratings. To give them again, {redraw}.",))
    after = replace(section, players=renumbered(by_rating(section.players, section.rules)))
    return Step(after, ("The numbers now follow the ratings, so print the wall chart again.",))


def forfeit_withdrawn(section: Section, rounds: int) -> Step[Section]:
    """Forfeit the open games, in the first `rounds`, of players who had already left."""
    if all(player.withdrawn_after is None for player in section.players):
        return Step(section)
    games, notices = list(section.games), []
    for index, game in enumerate(games):
        if game.pending and game.round <= rounds and (result := forfeit_due(section, game)):
            games[index] = game._replace(result=result)
            pairing = versus(section, game)
            notices.append(f"{pairing} in round {game.round} is a forfeit ({result}), after a withdrawal.")
    return Step(replace(section, games=tuple(games)) if notices else section, tuple(notices))


def vacate(section: Section, round: int) -> Step[Section]:
    """Take out of a round the open games and the byes of those who have left or now ask for a bye in it."""
    gone = absentees(section, round)
    not_to_pair = gone | {player.id for player in section.players if round in player.byes}
    off: set[GameRow] = {
        bye
        for bye in section.byes_in(round)
        if bye.kind is not ByeKind.ZERO
        and bye.player in (not_to_pair if bye.kind is ByeKind.PAIRING else gone)
    }
    notices, mistakes = [], []
    for game in section.games_in(round):
        if game.result or not_to_pair.isdisjoint(game.sides):
            continue
        off.add(game)
        away = listed(called(section.by_id[side]) for side in game.sides if side in not_to_pair)
        if game.board:
            place = place_word(section).capitalize()
            notices.append(f"{place} {game.board} is off: {away} will not play this round.")
        else:
            mistakes.append(
                f"{away} cannot have a game in round {round} as well as a bye or"
                " withdrawal. Take out one or the other."
            )
    if mistakes:
        raise TablegenError(*mistakes)
    return Step(
        section.with_rows(row for row in section.rows if row not in off) if off else section, tuple(notices)
    )
