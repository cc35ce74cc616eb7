"""Where each player has to be now: the answer to a search for a name."""

from collections.abc import Iterator, Sequence

from tablegen.event import Colour, Game, GameRow, Player
from tablegen.event.absence import has_left
from tablegen.event.line_ups import home_colour
from tablegen.event.match_dates import match_date
from tablegen.event.progress import has_results
from tablegen.handouts.parts import marks
from tablegen.handouts.parts.game_notes import delay_words
from tablegen.handouts.parts.roster import is_tossed, side_of
from tablegen.handouts.parts.wording import colour_name, joined, withdrawal
from tablegen.handouts.website.shown_section import ShownSection
from tablegen.layout.web_pages import Entry, Seat
from tablegen.text import say, translatable
from tablegen.text.figures import long_date

_OF_PLAYERS = {
    Colour.WHITE: translatable("White against {opponent}"),
    Colour.BLACK: translatable("Black against {opponent}"),
}
_OF_TEAMS = {
    Colour.WHITE: translatable("Against {opponent}, with White on board 1"),
    Colour.BLACK: translatable("Against {opponent}, with Black on board 1"),
}
_AT_VENUES = {
    Colour.WHITE: translatable("At home against {opponent}"),
    Colour.BLACK: translatable("Away against {opponent}"),
}


def seats(shown: ShownSection) -> dict[int, Seat]:
    """Every player's or team's seat by id."""
    return {player.id: _seat(shown, player, rows) for player, rows in _current_rows(shown)}


def squad_seats(shown: ShownSection) -> Iterator[Seat]:
    """The seats of those who play for teams: their own board once the line-up names them, else the match."""
    for team, rows in _current_rows(shown) if shown.traits.teams else ():
        seat, named = _seat(shown, team, rows), _line_up(shown, team, rows[0] if rows else None)
        for member in team.members:
            who = seat.who._replace(text=member.name, small=joined(shown.section.shown_name, team.name))
            if own := named.get(member.id):
                yield own._replace(who=who, when=joined(seat.what, seat.when))
            else:
                yield seat._replace(who=who, colour="")


def _line_up(shown: ShownSection, team: Player, match: GameRow | None) -> dict[int | None, Seat]:
    if not isinstance(match, Game):
        return {}
    side, named = match.sides.index(team.id), {}
    for game in match.boards:
        home = home_colour(shown.section.rules, game.board)
        colour = home.other if side else home
        rival = shown.members.get(game.sides[1 - side] or 0)
        what = say(_OF_PLAYERS[colour], opponent=rival.name) if rival else colour_name(colour)
        named[game.sides[side]] = Seat(Entry(), "", what, str(game.board), say("Board"), colour.value)
    return named


def open_rounds(shown: ShownSection) -> Sequence[int]:
    """The rounds in which somebody may be at the board.

    The current round of a fixed schedule moves on while the slowest games of the last are still being played.
    """
    if shown.traits.has_matches:
        return shown.rounds
    if shown.traits.scheduled and not has_results(shown.section, shown.current):
        return shown.current - 1, shown.current
    return (shown.current,)


def _current_rows(shown: ShownSection) -> Iterator[tuple[Player, list[GameRow]]]:
    """Each player with the game or bye that matters now, and then the other games of its round."""
    by_player, rounds = shown.roster.by_player(), open_rounds(shown)
    for player in shown.section.players:
        rows = by_player[player.id]
        awaited = (row for row in rows if isinstance(row, Game) and row.awaited and row.board)
        latest = (row for row in reversed(rows) if shown.traits.eliminates or row.round == shown.current)
        now = next((game for game in awaited if game.round in rounds), None) or next(latest, None)
        yield player, [now, *(row for row in rows if row.round == now.round and row != now)] if now else []


def _seat(shown: ShownSection, player: Player, rows: Sequence[GameRow]) -> Seat:
    who = shown.player(player.id, shown.section.shown_name, "" if shown.traits.teams else player.club)
    if not shown.current:
        return Seat(who, "", withdrawal(player) or say("No game is paired yet."))
    row = rows[0] if rows else None
    if has_left(player, row.round if row else shown.current):
        return Seat(who, "", withdrawal(player))
    if row is None:
        return Seat(who, shown.round_name(shown.current), say("not playing"))
    if not isinstance(row, Game):
        return Seat(who, shown.round_name(row.round), shown.roster.bye_words(row))
    return _at_the_board(shown, player, row, len(rows))._replace(who=who)


def _at_the_board(shown: ShownSection, player: Player, game: Game, games: int) -> Seat:
    colour, opponent = side_of(game, player.id)
    name, teams = shown.roster.called(opponent), shown.traits.teams
    unknown = game.colourless or (game.pending and is_tossed(shown.section, game.round))
    has_colour = not (shown.traits.home_and_away or unknown)
    sentences = _AT_VENUES if shown.traits.home_and_away else _OF_TEAMS if teams else _OF_PLAYERS
    what = say("Against {opponent}", opponent=name) if unknown else say(sentences[colour], opponent=name)
    if game.postponed:
        state = delay_words(game)
    elif game.result:
        state = say("result {result}", result=marks.result(game))
    else:
        venue = shown.section.by_id[game.white].venue * shown.traits.home_and_away
        state = joined(long_date(match_date(shown.event, shown.section, game)), venue)
    when = joined(shown.round_name(game.round), say("game {number}", number=game.leg) * (games > 1), state)
    board, label = str(game.board or ""), shown.roster.board
    return Seat(Entry(), when, what, board, label, colour.value * has_colour, name)
