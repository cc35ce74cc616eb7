"""Whether a section's games fit together, and whether a game or a result has been lost."""

from tablegen.edits.change import SectionChange
from tablegen.edits.findings import Cause, OfGame
from tablegen.event import Bye, ByeKind, Game, GameRow
from tablegen.event.absence import has_left
from tablegen.event.naming import called
from tablegen.event.progress import has_results
from tablegen.event.substitutes import in_seats, shared_seats
from tablegen.pairing.double_bookings import Clash, clashes
from tablegen.scoring.results import written_result
from tablegen.text.phrases import counted


def bookings(change: SectionChange) -> None:
    """Nobody has two games at once, nor has a board, and a fixed schedule gains no games."""
    rows = change.after.rows
    stood = {
        at
        for at, was in change.was.items()
        if (was.round, was.board, was.leg) == (rows[at].round, rows[at].board, rows[at].leg)
    }
    # What stood before comes first, so that the blame falls on the edit.
    in_turn = sorted(enumerate(rows), key=lambda each: each[0] not in stood) if len(stood) < len(rows) else ()
    found = [clash for clash in clashes(in_turn) if clash.position not in stood]
    for clash in found:
        _tell_of(change, clash)
    if change.after.traits.scheduled:
        _check_additions(change, {clash.position for clash in found})


def _tell_of(change: SectionChange, clash: Clash) -> None:
    row, other = change.after.rows[clash.position], change.at(clash.other, "")
    where = change.notes.where(other) or "the pairings"
    if clash.over == "game":
        problem = f"{change.title(row)} is also in {where}."
        change.notes.mistake(change.at(clash.position, "white"), problem, "Keep one.", Cause.GAME_TWICE)
    elif clash.over == "colours":
        problem = f"{called(change.players[row.white])} cannot have both colours."
        change.notes.mistake(change.at(clash.position, "black"), problem, "Correct one of them.")
    else:
        who = (
            f"Board {row.board}"
            if clash.over == "board"
            else called(change.players[getattr(row, clash.over)])
        )
        removable = change.after.traits.round_by_round and not other.game.result
        change.notes.mistake(
            change.at(clash.position, clash.over),
            f"{who} is already in {where} for round {row.round}.",
            "Correct one of the two, or remove the other first." if removable else "Correct one of the two.",
            Cause.SEAT_TAKEN if removable else None,
        )


def _check_additions(change: SectionChange, clashing: set[int]) -> None:
    notes, had_games = change.notes, bool(change.before.rows)
    meetings: dict[frozenset[int], list[int]] = {}
    for at, row in sorted(enumerate(change.after.rows), key=lambda each: each[0] not in change.was):
        was = change.was.get(at)
        if isinstance(row, Bye):
            if had_games and row.kind not in (ByeKind.ZERO, isinstance(was, Bye) and was.kind):
                notes.mistake(change.at(at, "result"), "A free round scores nothing here.", 'Type "free".')
            continue
        earlier = meetings.setdefault(row.pair, [])
        if was or at in clashing:
            pass
        elif earlier and (had_games or len(earlier) >= change.after.rules.meetings):
            first = change.at(earlier[0], "")
            where = notes.where(first) or f"round {first.game.round}"
            problem = f"{change.title(row)} repeats the game in {where}."
            notes.mistake(change.at(at, "white"), problem, "Leave it out.", Cause.MET_ALREADY)
        elif had_games:
            problem = f"{change.title(row)} is not in the schedule."
            remedy = "Leave it out; pairing adds the games of a late entry."
            notes.mistake(change.at(at, "white"), problem, remedy, Cause.NOT_SCHEDULED)
        earlier.append(at)


def two_games(change: SectionChange) -> None:
    """The two games of a pairing share a board, have opposite colours, and only go together."""
    section = change.after
    if section.rules.games == 1:
        return
    positions = {row: at for at, row in enumerate(section.rows)}
    gone = {(row.round, row.pair) for row in change.gone() if isinstance(row, Game)}
    for pairing in section.pairings:
        games = sorted(pairing.games, key=lambda game: game.leg)
        other, last = games[0], games[-1]
        title, at = change.title(last), positions[last]
        if last.leg > section.rules.games:
            problem, column = f"{title} is game {last.leg}, but a round has only two.", "leg"
            remedy = "Make it game 1 or 2, or take it out."
        elif other is last and (pairing.round, pairing.pair) in gone and not section.traits.scheduled:
            problem, column = f"{title} has lost its other game.", "white"
            remedy = "Put that back, or take out both."
        elif other.leg != last.leg and other.white == last.white:
            problem, column = f"{title} has the same colours in both games.", "white"
            remedy = "Exchange White and Black in the other game too."
        elif other.board and last.board and other.board != last.board:
            problem = f"{title} is on board {last.board}, and its other game on {other.board}."
            column, remedy = "board", "Give both the same board."
        else:
            continue
        change.notes.mistake(change.at(at, column), problem, remedy)


def split_matches(change: SectionChange) -> None:
    """A substitute plays all of a round's games against one opponent or none, and never the one replaced."""
    section, seats = change.after, shared_seats(change.after)
    first: dict[tuple[int, frozenset[int]], GameRow] = {}
    for at, seated in enumerate(in_seats(section.rows, seats) if seats else ()):
        row = section.rows[at]
        other = first.setdefault((row.round, frozenset(seated.sides)), row)
        if seated.white == seated.black and row.white != row.black:
            problem = f"{change.title(row)} cannot be, as one has taken over from the other."
            change.notes.mistake(change.at(at, "black"), problem, "Choose another opponent.")
        elif row.black and set(other.sides) != set(row.sides):
            problem = f"{change.title(row)} belongs to one match with {change.names(other)}."
            change.notes.mistake(change.at(at, "white"), problem, "Give all its games to the same two.")


def altered_results(change: SectionChange) -> None:
    """Tell of every result that has been altered, which makes a slip of the finger visible."""
    for at, row in enumerate(change.after.rows):
        was = change.was.get(at)
        if not was or not was.result or was == row:
            continue
        old, now = written_result(change.after, was), written_result(change.after, row)
        if row.white != was.white:
            news = f"is now {change.names(row)}, {now or 'without a result'}"
        elif now != old:
            news = f"is now {now}" if now else "now has no result"
        else:
            continue
        change.notes.notice(change.at(at, "result"), f"{change.title(was)} was {old}, and {news}.")


def match_scores(change: SectionChange) -> None:
    """A match score fits the boards: 25-15 is 2.5-1.5 without its points, and 1-0 says only who won.

    A score may fall short of them, as when neither team fills a board.
    """
    section, notes, boards = change.after, change.notes, change.after.rules.boards
    for at, row in enumerate(section.rows):
        if not boards or isinstance(row, Bye) or not row.score or (total := sum(row.score)) == boards:
            continue
        now, subject = written_result(section, row), change.at(at, "result")
        is_new = change.known and not (at in change.was and written_result(section, change.was[at]) == now)
        short = f'"{now}" accounts for only {total:g} of the {counted(boards, "board")}.'
        if total > boards:
            if is_new:
                problem = f'"{now}" is more game points than {counted(boards, "board")} can give.'
                notes.mistake(subject, problem, "Correct it, or change the boards.", Cause.TOO_MANY_POINTS)
        elif is_new and total == 1:
            notes.doubt(subject, short, "Type the game points of both teams.")
        elif is_new or total == 1:
            notes.notice(subject, f"{short} It counts as it stands, so check it against the match card.")


def missing_games(change: SectionChange) -> None:
    """A scheduled game stays. Any other may be taken out, but not lightly if points would go with it."""
    section, gone = change.after, change.gone()
    if not gone or any(game.white == game.black for game in section.games):
        return  # A game against oneself is a slip in one of those that seem to be missing.
    seats = change.seats()

    for was in gone:
        if isinstance(was, Bye) and was.kind is ByeKind.ZERO:
            continue
        has_points = isinstance(was, Game) and was.has_begun
        scored = has_points or (isinstance(was, Bye) and was.round < len(change.before.rounds))
        subject, problem = OfGame(was, None), f"{change.title(was)} is missing."
        # A game may have had a result typed before it went, and a Swiss would go on without it.
        under_way = section.traits.pairs_by_score and has_results(section, was.round)
        if section.traits.scheduled:
            change.notes.mistake(subject, problem, "The schedule needs it.", Cause.GAME_MISSING)
        elif scored or (under_way and _leaves_someone_out(change, was, seats)):
            change.notes.doubt(subject, problem, "Points may go with it.", Cause.GAME_MISSING)
        elif isinstance(was, Game):
            change.notes.notice(subject, f"{change.title(was)} has been taken out.")


def _leaves_someone_out(change: SectionChange, was: GameRow, seats: set[tuple[int, int]]) -> bool:
    unseated = (change.players[side] for side in was.sides if (was.round, side) not in seats)
    return any(was.round not in player.byes and not has_left(player, was.round) for player in unseated)
