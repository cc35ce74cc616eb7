"""Pair one round by rules 27 to 29 of the US Chess rulebook, 7th edition, as docs/us-chess.md reads them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tablegen.event import Colour
from tablegen.pairing.swiss.errors import NoPairingError
from tablegen.pairing.swiss.uschess.bye import choose_bye, describe_bye
from tablegen.pairing.swiss.uschess.colours import THIRD_IN_A_ROW, priority
from tablegen.pairing.swiss.uschess.field import BARS, RankedField, Table
from tablegen.pairing.swiss.uschess.groups import pair_groups
from tablegen.pairing.swiss.uschess.look_ahead import LookAhead
from tablegen.pairing.swiss.uschess.outcome import (
    ColourReason,
    Concession,
    Drop,
    PairedBoard,
    Rule,
    UsChessRound,
)
from tablegen.pairing.swiss.uschess.records import Entrant, Settings

_USUAL = Settings()


def pair_round(entrants: Sequence[Entrant], round_number: int, settings: Settings = _USUAL) -> UsChessRound:
    """Pair those who are present, given in any order. Rounds count from 1.

    Raises NoPairingError only if every pairing has a repeat and the settings allow none.
    """
    _check(entrants, round_number)
    field = _field(entrants, round_number, settings)
    players, first_bye, ruled_out = field.everybody, None, dict[int, Rule]()
    if len(field.entrants) % 2:
        first_bye, ruled_out = choose_bye(field)
        players ^= 1 << first_bye
    tables, switches = pair_groups(field, players)
    colours = LookAhead(field, tables)
    colours.mend()
    bye = None
    if first_bye is not None:
        moved = colours.move_bye(first_bye) if settings.bye_for_colour else first_bye
        colours.mend()
        bye = describe_bye(field, moved, ruled_out, for_colour=moved != first_bye)
    tables = sorted(colours.harms, key=lambda each: (-field.scores[each[0]], -field.scores[each[1]], each))
    switches += colours.switches
    return UsChessRound(
        boards=tuple(_boards(field, tables)),
        bye=bye,
        idle=tuple(sorted({entrant.number for entrant in entrants} - set(field.numbers(field.places)))),
        switches=tuple(switches),
        floats=tuple(_floats(field, tables)),
        concessions=tuple(_concessions(field, tables)),
    )


def _check(entrants: Sequence[Entrant], round_number: int) -> None:
    if len({entrant.number for entrant in entrants}) < len(entrants):
        raise ValueError("two entrants have the same number")
    for entrant in entrants:
        if len(entrant.colours) != round_number - 1:
            raise ValueError(f"entrant {entrant.number} needs a colour or None for each earlier round")


def _field(entrants: Sequence[Entrant], round_number: int, settings: Settings) -> RankedField:
    """The players, with the first house player who can be given a game if their number is odd (28M1)."""
    regular = [entrant for entrant in entrants if not entrant.house]
    house = sorted((entrant for entrant in entrants if entrant.house), key=lambda entrant: entrant.number)
    choices = [[*regular, extra] for extra in house if len(regular) % 2] + [regular]
    for choice in choices:
        field = RankedField(choice, round_number, settings)
        if field.shortfall(field.everybody, BARS.index(Rule.NO_REPEAT)) <= 1:
            return field
    if not settings.allow_repeats:
        raise NoPairingError
    return RankedField(choices[0], round_number, settings)


def _boards(field: RankedField, tables: Iterable[Table]) -> Iterator[PairedBoard]:
    tossed = field.settings.first_colour
    for players in tables:
        higher, lower = (field.histories[place] for place in players)
        top, bottom = field.numbers(players)
        favoured = deciding_round = third = None
        if higher.due and higher.due is lower.due:
            to_higher, reason, deciding_round = priority(higher, lower)
            colour, favoured = (higher.due, top) if to_higher else (higher.due.other, bottom)
            if field.harm(players) >= THIRD_IN_A_ROW:
                third = bottom if to_higher else top
        elif higher.due and lower.due:
            colour, reason = higher.due, ColourReason.BOTH_DUE
        elif higher.due:
            colour, reason, favoured = higher.due, ColourReason.ONE_DUE, top
        elif lower.due:
            colour, reason, favoured = lower.due.other, ColourReason.ONE_DUE, bottom
        else:
            colour, reason, tossed = tossed, ColourReason.TOSS, tossed.other
        white, black = (top, bottom) if colour is Colour.WHITE else (bottom, top)
        yield PairedBoard(white, black, reason, favoured, deciding_round, third)


def _floats(field: RankedField, tables: Sequence[Table]) -> Iterator[Drop]:
    scores = field.scores
    uneven = [(higher, lower) for higher, lower in tables if scores[higher] != scores[lower]]
    leavers = Counter(scores[higher] for higher, _ in uneven)
    playing = {scores[place] for players in tables for place in players}
    for higher, lower in uneven:
        score = scores[higher]
        if leavers[score] > 1 or any(scores[lower] < each < score for each in playing):
            rule = Rule.SEVERAL_DROPS
        else:
            stayers = [
                one for players in tables for one in players if scores[one] == scores[players[0]] == score
            ]
            lowest = max(stayers, key=lambda place: (field.ratings[place] is not None, place))
            rule = Rule.ODD_PLAYER if higher == lowest else Rule.OTHER_ODD_PLAYER
        yield Drop(field.entrants[higher].number, field.entrants[lower].number, score, scores[lower], rule)


def _concessions(field: RankedField, tables: Sequence[Table]) -> Iterator[Concession]:
    for players, pair in zip(tables, field.pairs(tables), strict=True):
        if level := field.level(*players):
            rule = BARS[level - 1]
            yield Concession(
                pair, rule, rule is Rule.TEAM_MATES and bool(field.plus_scorers >> players[1] & 1)
            )
