"""What an arbiter has ruled: penalties and bonuses in record 299, and in comments what TRF has no place for.

Record 299 (TRF26) has a type in column 5, which is blank for a penalty or bonus, then points in 14-17, the
round in 20-22, and players in 24-27, 29-32 and so on. The points count for pairing after that round. As in
gacrux, the round 999 is for those that count in the standings only.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from tablegen import limits
from tablegen.event import Delay, Game, Player, Section
from tablegen.files.trf.line_layout import figure
from tablegen.files.trf.report import ANY_NUMBER, Report, numbers_in
from tablegen.text.typed_dates import written_timetable
from tablegen.text.typed_values import attempt

_PLACES = {
    "play_off": "### Player {} took place {} in a play-off",
    "lot": "### Player {} took place {} by lot",
}
_NEVER = 999
_DELAY = "### The game {} v {} of round {} is {}"
_ADJUSTMENT = r"299 {4}[ 0-9.+-]{4}  ([ 0-9.+-]{4}[0-9]?) +([0-9]{1,3})((?: +[0-9]{1,4})+)"


def lines(section: Section, numbers: Mapping[int, int], last_slot: Callable[[int], int]) -> Iterator[str]:
    """A section's rulings as records. `last_slot` gives the report's round that ends one of the event's."""
    for player in section.players:
        round = _NEVER if player.adjusted_in is None else last_slot(player.adjusted_in)
        for points in filter(None, (-(player.penalty or 0), player.bonus)):
            yield f"299{'':10}{figure(points):>4}  {round:3} {numbers[player.id]:4}"
        for field, comment in _PLACES.items():
            if place := getattr(player, field):
                yield comment.format(numbers[player.id], place)
    for game in section.games:
        if game.postponed and (game.new_date or game.delay is Delay.POSTPONED):
            words = f"{game.delay} to {written_timetable([game.new_date])}" if game.new_date else game.delay
            round = last_slot(game.round - 1) + game.leg
            yield _DELAY.format(numbers[game.white], numbers[game.black], round, words)


def _adjustments(report: Report) -> Iterator[tuple[float, int, list[int]] | None]:
    """The points, round and players of each record 299. None for one that is no penalty or bonus."""
    for line in report.records.get("299", ()):
        if found := re.fullmatch(_ADJUSTMENT, line.rstrip()):
            points, players = attempt(float, found[1]), list(filter(None, numbers_in(found[3])))
            is_known = players and report.entries.keys() >= set(players)
            yield (points, int(found[2]), players) if is_known and points is not None else None
        elif line[3:].strip():
            yield None


def has_other_points(report: Report) -> bool:
    """Whether the records 299 say more than a player's penalty and bonus can hold."""
    found = list(_adjustments(report))
    kinds = {(player, round == _NEVER) for _, round, players in filter(None, found) for player in players}
    return None in found or len(kinds) > len(dict(kinds))


def with_rulings(report: Report, players: Sequence[Player]) -> list[Player]:
    """The players with their penalties and bonuses added up, and with the places that settle their ties."""
    by_id = {player.id: player for player in players}
    for points, round, numbers in filter(None, _adjustments(report)):
        for player in map(by_id.__getitem__, numbers):
            by_id[player.id] = player._replace(
                penalty=(player.penalty or 0) + max(-points, 0) or None,
                bonus=(player.bonus or 0) + max(points, 0) or None,
                adjusted_in=player.adjusted_in
                if round > limits.ROUNDS
                else max(round, player.adjusted_in or 0),
            )
    play_off, lot = map(report.numbers_said, _PLACES.values())
    if not play_off and not lot:
        return list(by_id.values())
    return [each._replace(play_off=play_off.get(each.id), lot=lot.get(each.id)) for each in by_id.values()]


def with_delays(report: Report, games: Sequence[Game]) -> list[Game]:
    """The games, in which a comment may say more about one that has "?" for its result."""
    comments = report.comments(_DELAY, *[ANY_NUMBER] * 3, "(.+)")
    if not comments:
        return list(games)
    from tablegen.scoring.results import parse_entered

    said = {
        (int(round), int(white), int(black)): attempt(lambda text: parse_entered(text, teams=False), words)
        for white, black, round, words in comments
    }
    return [
        game._replace(delay=entered.delay, new_date=entered.new_date)
        if game.postponed and (entered := said.get((game.round, *game.sides))) and entered.delay
        else game
        for game in games
    ]
