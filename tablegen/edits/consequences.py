"""What follows from a change without the director having to make it."""

from collections.abc import Iterator
from dataclasses import replace

from tablegen.director.swiss.followed_players import with_players_followed
from tablegen.edits.change import SectionChange
from tablegen.edits.findings import OfPlayer
from tablegen.event import Bye, ByeKind, Game, GameRow, Section
from tablegen.event.naming import called
from tablegen.event.progress import has_results
from tablegen.event.requested_byes import WORDS
from tablegen.scoring.scales import scale_of


def completed(change: SectionChange) -> Section:
    """The changed section in order, with its byes as they are now requested and its blanks filled in."""
    section, before = change.after, change.before
    in_turn = sorted(enumerate(section.rows), key=lambda each: change.origin.get(each[0], len(before.rows)))
    kept = [(_with_board(change, row, was := change.was.get(at)), was) for at, row in in_turn]
    # A round without a game and without points is put back, unless it can still be paired.
    kept += [
        (row, row)
        for row in change.gone()
        if isinstance(row, Bye) and row.kind is ByeKind.ZERO and row.player in section.by_id
        if section.traits.scheduled or row.round < len(before.rounds)
    ]
    return with_players_followed(
        before, _with_odd_byes(change, section.with_rows(_as_requested(change, kept)))
    )


def _with_odd_byes(change: SectionChange, section: Section) -> Section:
    """Take "half bye" typed over every odd player's bye for what it means: that bye is worth a draw.

    As requested byes they would leave their holders free to be the odd player again.
    """
    retyped = [
        (at, row)
        for at, row in enumerate(change.after.rows)
        if isinstance(row, Bye) and row.kind is ByeKind.HALF and change.after.traits.pairs_by_score
        if change.was.get(at) == row._replace(kind=ByeKind.PAIRING)
        and row.round not in change.players[row.player].byes
    ]
    if not retyped:
        return section
    at, latest = retyped[-1]
    subject, who = change.at(at, "result"), called(change.players[latest.player])
    if any(bye.kind is ByeKind.PAIRING for bye in section.byes):
        news = f"{who} now counts as having asked for round {latest.round} off, and may get the bye again."
        change.notes.notice(subject, f'{news} To change what the odd player scores, set "Bye points".')
        return section
    unasked: dict[int, list[Bye]] = {}
    for bye in section.byes:
        if bye.kind is ByeKind.HALF and bye.round not in change.players[bye.player].byes:
            unasked.setdefault(bye.round, []).append(bye)
    odd = {byes[0] for round, byes in unasked.items() if not byes[1:] and round <= latest.round}
    odd |= {bye for _, bye in retyped}
    change.notes.notice(
        subject,
        'The odd player\'s bye now scores as a draw in every round ("Bye points"), and nobody has it twice.'
        f" If {who} had asked for round {latest.round} off instead, put that round under Byes, type half bye"
        ' again and clear "Bye points".',
    )
    byes = tuple(bye._replace(kind=ByeKind.PAIRING) if bye in odd else bye for bye in section.byes)
    return replace(
        section,
        byes=byes,
        rules=section.rules._replace(bye_points=scale_of(section.rules).draw * section.rules.games),
    )


def _with_board(change: SectionChange, row: GameRow, was: GameRow | None) -> GameRow:
    """Put back a cleared board, except where the director may mean `pair` to choose one."""
    if isinstance(row, Bye) or row.board or not was or was.round != row.round:
        return row
    return row if change.after.traits.round_by_round and row.pending else row._replace(board=was.board)


def _as_requested(change: SectionChange, rows: list[tuple[GameRow, GameRow | None]]) -> Iterator[GameRow]:
    """Let the byes follow their requests, unless the byes themselves were changed too.

    A missed round can be granted as a bye, and a bye given up before its round. One in a round that has
    results stays when its request is cleared, as directors do to tidy the list.
    """
    section = change.after
    toggled = {
        (player.id, round): old.bye_in(round)
        for player in (section.players if change.known and section.traits.round_by_round else ())
        for old in [change.before.by_id.get(player.id) or player._replace(byes=())]
        if player.byes or old.byes
        for round, _ in player.requests.items() ^ old.requests.items()
    }
    for row, was in rows:
        for player in (
            [section.by_id[side] for side in row.sides if (side, row.round) in toggled] if toggled else ()
        ):
            wanted, who, subject = player.bye_in(row.round), called(player), OfPlayer(player.id, "byes")
            if wanted and row.result:
                change.notes.notice(subject, f"{who} has a result in round {row.round}, and so no bye.")
            elif isinstance(row, Game) or not isinstance(was, Bye) or was.kind is not row.kind:
                continue
            elif wanted and row.kind not in (wanted, ByeKind.PAIRING):
                news = f"{who} now has a {WORDS[wanted]}-point bye for round {row.round}."
                change.notes.notice(subject, news)
                row = row._replace(kind=wanted)
            elif (
                not wanted
                and row.kind is toggled[player.id, row.round]
                and not has_results(section, row.round)
            ):
                change.notes.notice(subject, f"{who} no longer has a bye in round {row.round}.")
                break
        else:
            yield row
