"""Running a Swiss: starting it, and pairing one round after another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from tablegen import limits
from tablegen.director.step import Step
from tablegen.director.swiss import entries, one_round
from tablegen.director.swiss.followed_players import with_players_followed
from tablegen.director.swiss.repeats import repeats
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import ByeKind, Colour, Game, Section
from tablegen.event.line_ups import board_count
from tablegen.event.naming import called, place_word, versus
from tablegen.event.progress import (
    has_only_byes,
    is_finished,
    is_mostly_posted,
    is_posted,
    rounds_begun,
)
from tablegen.pairing.double_bookings import refusals
from tablegen.pairing.round_robin.tables import cycle_length
from tablegen.text.phrases import counted, listed, named, rounds_named
from tablegen.text.remedies import command, option

_FEWEST_ROUNDS = 3
_USUAL_BOARDS = 4


def start(section: Section) -> Step[Section]:
    """Fix the number of rounds and the first colour, and pair round 1."""
    section, notices = _with_boards(section).then(_with_rounds)
    _check_limits(section)
    notices += () if section.blank else tuple(_field_notices(section))
    step = Step(_with_first_colour(section), notices).then(lambda own: _filled(own, 1))
    return _go_on(step, 1) if has_only_byes(step.after, 1) else step


def pair(section: Section, *, redo: bool = False) -> Step[Section]:
    """Pair the next round, or mend the one that is posted but has no result yet.

    Games that stand in that round stay, unless `redo` is set: then only those without a board number do.
    """
    sized, of_size = _with_boards(section)
    after, notices = _pair(sized, redo)
    return Step(after, (*of_size, *repeats(after), *_taken_as_drawn(section, after), *notices))


def _with_rounds(section: Section) -> Step[Section]:
    """The section with its number of rounds: unless it was given, enough to find one winner."""
    if section.rules.rounds is not None:
        return Step(section)
    players = len(section.players)
    rounds = min(max((players - 1).bit_length(), _FEWEST_ROUNDS), cycle_length(players))
    notice = f"The Swiss has {counted(rounds, 'round')}. Choose another number with {option('rounds')}."
    return Step(replace(section, rules=section.rules._replace(rounds=rounds)), (notice,))


def _filled(section: Section, round: int, **how: bool) -> Step[Section]:
    """Settle any virtual points, and then `one_round.complete` the round."""
    step = Step(section)
    if section.rules.accelerate:
        from tablegen.director.swiss.acceleration import accelerated

        step = accelerated(section, round)
    return step.then(lambda own: one_round.complete(own, round, **how))


def _with_boards(section: Section) -> Step[Section]:
    """The section with the size of its matches settled, since byes and forfeits score by it."""
    if not section.traits.teams or section.rules.boards:
        return Step(section)
    scored = max((ceil(sum(game.score)) for game in section.games if game.score), default=0)
    boards = scored or board_count(section) or _USUAL_BOARDS
    notice = f"A match has {counted(boards, 'board')}. Choose another number with {option('boards')}."
    return Step(replace(section, rules=section.rules._replace(boards=boards)), (notice,))


def _taken_as_drawn(before: Section, after: Section) -> Iterator[str]:
    """The notice of the postponed games by which a round has just been paired."""
    round = after.last_paired_round
    games = [game for game in after.games if game.postponed and game.round < round]
    if games and before.games_in(round) != after.games_in(round):
        yield f"Taken as drawn for this pairing, until a result is in: {_of_rounds(after, games)}."


def _of_rounds(section: Section, games: Sequence[Game]) -> str:
    return listed(f"{versus(section, game)} of round {game.round}" for game in games)


def _pair(section: Section, redo: bool) -> Step[Section]:
    _check_limits(section)
    refuse(map(Mistake, refusals(section, section.rows)))
    done = rounds_begun(section)
    posted, notices = entries.forfeit_withdrawn(section, done)
    missing = list(_missing_results(posted, done))
    if not missing and done >= (posted.round_count if posted.rules.rounds else limits.SWISS_ROUNDS):
        return Step(posted, (*notices, *_closing_notices(posted, done)))
    section = _unpaired(posted, done) if redo else posted
    if missing:
        raise TablegenError(*missing)

    round = done + 1
    was_posted = is_posted(section, round)
    bye_may_play = was_posted or is_mostly_posted(section, round)
    step = (
        Step(_with_first_colour(section), notices)
        .then(lambda own: entries.admit(own, round))
        .then(lambda own: entries.follow_ratings(own, round, posted.last_paired_round, redo=redo))
        .then(lambda own: entries.vacate(with_players_followed(section, own), round))
        .then(lambda own: _filled(own, round, mending=was_posted, bye_may_play=bye_may_play))
    )
    if is_finished(step.after, round):
        return _go_on(step, round)
    if redo:
        return step.saying(_redo_notice(posted, step.after, round))
    if was_posted:
        return step.saying(_mending_notice(section, step.after, round))
    if rounds := section.rules.rounds:
        return step.saying(f"Round {round} of {rounds} is paired.")
    open_ended = f"The number of rounds is not given, so round {round} is not paired as the last."
    return step.saying(f"Round {round} is paired.", open_ended)


def _go_on(step: Step[Section], round: int) -> Step[Section]:
    """Pair past a round that awaits no result: it was typed in with its results, or has only byes."""
    if has_only_byes(step.after, round):
        step = step.saying(f"Round {round} has only byes, because fewer than two are there to play.")
    return step.then(lambda own: _pair(own, redo=False))


def _mending_notice(before: Section, after: Section, round: int) -> str:
    if after.rows_in(round) == before.rows_in(round):
        boards = _boards(before, [game for game in before.games_in(round) if game.awaited])
        return f"Round {round} is already paired, and results are missing on {boards}."
    redraw = command("pair --redo", lead="use")
    return f"The other games of round {round} stand. To pair it all again, {redraw}."


def _boards(section: Section, games: Sequence[Game]) -> str:
    return named(place_word(section), (game.board for game in games if game.board))


def _check_limits(section: Section) -> None:
    mistakes = []
    if (players := len(section.players)) > limits.SWISS_PLAYERS:
        message = f"{players:,} players are too many for one Swiss: the limit is {limits.SWISS_PLAYERS:,}."
        mistakes.append(Mistake(f"{message} Divide them into sections."))
    rounds = section.rules.rounds
    if rounds is not None and not 1 <= rounds <= limits.SWISS_ROUNDS:
        message = f"A Swiss has 1 to {limits.SWISS_ROUNDS} rounds, not {rounds}."
        mistakes.append(Mistake(f"{message} Choose a number within that limit.", option="rounds"))
    refuse(mistakes)


def _field_notices(section: Section) -> Iterator[str]:
    players, rounds = len(section.players), section.round_count
    most, who = cycle_length(players), "teams" if section.traits.teams else "players"
    if rounds > most:
        message = (
            f"{players} {who} run out of opponents after {counted(most, 'round')}, so they cannot play a"
            f" Swiss of {rounds}. Play a round robin ({option('system', 'berger')}, with {option('double')}"
            " for twice the games), or fewer rounds."
        )
        raise TablegenError(Mistake(message, section.name, "rounds"))
    # Until everybody has met half the field, a pairing without repeats is certain.
    if rounds >= most - 1 and 2 * rounds > most + 1:
        yield (
            f"With {players} {who} and {rounds} rounds, a Swiss may run out of legal pairings. A round"
            f" robin takes {most} rounds and cannot: {option('system', 'berger', lead='use')}."
        )
    for player in section.players:
        if beyond := [round for round in player.byes if round > rounds]:
            yield f"{called(player)} asks for a bye in {rounds_named(beyond)}, but there are only {rounds}."


def _with_first_colour(section: Section) -> Section:
    """The section with its first colour, drawn by lot if none is given.

    Drawn once and kept in the rules, so that no later change to the list draws it again.
    """
    rules = section.rules
    if rules.first_colour:
        return section
    from tablegen.pairing.lots import Lots, seed_of

    lots = Lots(seed_of(section.players) if rules.seed is None else rules.seed)
    return replace(section, rules=rules._replace(first_colour=lots.one_of(tuple(Colour))))


def _missing_results(section: Section, rounds: int) -> Iterator[Mistake]:
    for game in section.games:
        if game.round <= rounds and game.awaited:
            board = f", {place_word(section)} {game.board}" if game.board else ""
            players = versus(section, game)
            remedy = 'Enter it, then pair again. If the game is put off, enter "postponed".'
            yield Mistake(f"Round {game.round}{board} has no result: {players}. {remedy}")


def _closing_notices(section: Section, rounds: int) -> Iterator[str]:
    if owed := [game for game in section.games if game.postponed]:
        yield f"Round {rounds} was the last. Still to be finished: {_of_rounds(section, owed)}."
    else:
        yield f"The event is over: round {rounds} was the last, and has all its results."
    if newcomers := [called(player) for player in section.players if not player.number]:
        yield f"No round is left for {listed(newcomers)}. To play on, raise the number of rounds."


def _redo_notice(before: Section, after: Section, round: int) -> str:
    kept = {(game.white, game.black) for game in after.rounds[round - 1]}
    undone = [
        game
        for game in before.games
        if game.round == round and game.board and (game.white, game.black) not in kept
    ]
    if not undone:
        return f"Round {round} is paired again, and every game is the same as before."
    return (
        f"Round {round} is paired again, which undoes {_boards(after, undone)}: print the new sheet. To keep"
        f" a game of your own through {option('redo')}, leave its board empty."
    )


def _unpaired(section: Section, done: int) -> Section:
    """The section without the posted games and the odd player's bye of the round after those `done`."""
    round = done + 1
    has_begun = any(game.has_begun for game in section.games_in(round))
    if has_begun or (done and not section.games_in(round)):
        begun = round if has_begun else done
        raise TablegenError(
            f"Round {begun} has results, so it cannot be paired again. {option('redo', lead='Leave out')} to"
            " go on, or clear that round's results first."
        )
    games = tuple(game for game in section.games if game.round != round or not game.board)
    byes = tuple(bye for bye in section.byes if bye.round != round or bye.kind is not ByeKind.PAIRING)
    return replace(section, games=games, byes=byes)
