"""The director's sheet for a Swiss round: score groups, colours due, floats, and the reasons for them."""

from collections.abc import Iterator

from tablegen.director.swiss.dutch_engine import topscorers_above
from tablegen.event import Colour, Event, Section
from tablegen.handouts.parts.marks import FLOATS_KEY
from tablegen.handouts.parts.wording import MARK, colour_name, joined
from tablegen.handouts.request import Request
from tablegen.handouts.swiss.explained_round import (
    UNDUE_BYE,
    ExplainedRound,
    Ranked,
    float_between,
    number_column,
)
from tablegen.handouts.swiss.pairing_cards import float_word
from tablegen.layout.document import BLACK, WHITE, Column, Role, Sheet, Table
from tablegen.pairing.swiss.cards import Card, Float, Strength
from tablegen.pairing.swiss.dutch.colours import Allocation, Ground, allocate
from tablegen.text import plural, say, translatable
from tablegen.text.phrases import listed

_STRENGTHS = {
    Strength.MILD: translatable("{colour} mild"),
    Strength.STRONG: translatable("{colour} strong"),
    Strength.ABSOLUTE: translatable("{colour} absolute"),
}


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    round = ExplainedRound(section, request)
    name = Column(say("Name"), 42, Role.NAME, grow=0)
    columns = [number_column(), name, Column(say("Reason"), 120, Role.PROSE)]
    rows = [[str(card.number), round.roster.called(card.id), why] for card, why in _reasons(round)]
    reasons = Table(columns, rows, say("Why this colour, and why the bye"), row_height=6.5, stretch=1.1)
    key = say(
        "{white} White   {black} Black   – no game.   Absolute: two running, or two more, of the other"
        " colour. Strong: one more. Mild: level, so colours alternate.",
        white=WHITE,
        black=BLACK,
    )
    return [round.sheet(event, [_score_groups(round), reasons], _notes(round), f"{key} {say(FLOATS_KEY)}")]


def _score_groups(round: ExplainedRound) -> Table:
    earlier = [number for number in (round.number - 2, round.number - 1) if number > 0]
    columns = [
        round.history_column(),
        Column(say("Due"), 21, Role.TEXT, grow=0.2),
        *(Column(say("Float\nRd {round}", round=number), 11.5, grow=0.2) for number in earlier),
        *round.game_columns(),
        Column(say("Float"), 11.5, grow=0.2),
    ]
    players = []
    for card in round.ranking:
        due, side = card.preference.colour, round.side(card.id)
        either = say("either", meaning="colour due")
        cells = [
            round.history(card.id),
            say(_STRENGTHS[card.preference.strength], colour=MARK[due]) if due else either,
            *(float_word(card.floats[number - 1]) for number in earlier),
            *round.game(card.id, due),
            float_between(card.score, round.cards[side[1]].score) if side else float_word(Float.DOWN),
        ]
        players.append(Ranked(card.id, card.score, due, cells))
    return round.score_groups(columns, players)


def _reasons(round: ExplainedRound) -> Iterator[tuple[Card, str]]:
    for card in round.ranking:
        side = round.side(card.id)
        if side is None:
            yield card, _bye_reason(round, card)
            continue
        colour, opponent = side[0], round.cards[side[1]]
        if round.section.by_id[card.id].house:
            yield (
                card,
                say("A house player, who spares {name} the bye.", name=round.roster.called(opponent.id)),
            )
        elif card.preference.colour is colour.other:
            denied = (
                say("White, though due Black.") if colour is Colour.WHITE else say("Black, though due White.")
            )
            yield card, f"{denied} {_denial(round, card, opponent)}"
        elif card.preference.colour and card.colours[-1] is colour:
            again = translatable("{colour} again, which is the colour due after {games}.")
            yield card, say(again, colour=colour_name(colour), games=_tally(card))


def _denial(round: ExplainedRound, card: Card, opponent: Card) -> str:
    """Why the opponent got the colour that this player was due."""
    due, name = card.preference.colour, round.roster.called(opponent.id)
    assert due
    allocation = _allocation(card, opponent)
    if allocation.colour is due:
        return say(
            "The rules would give {colour}: this was set by hand, or a result has changed since.",
            colour=colour_name(due),
        )
    reasons = _grounds(card, opponent, allocation, name)
    absolute = card.preference.strength is Strength.ABSOLUTE
    above = topscorers_above(round.section, round.number)
    if absolute and above is not None and max(card.score, opponent.score) > above:
        reasons.append(say("In the last round, a game with a player above 50% may break the colour limits"))
    return say("{reasons} (rule {rule}).", reasons=". ".join(reasons), rule=allocation.ground)


def _grounds(card: Card, opponent: Card, allocation: Allocation, name: str) -> list[str]:
    """The sentences, without their full stops, for the rule that gave the colour to the opponent."""
    due = allocation.colour.other
    words = {"name": name, "colour": colour_name(due), "other": colour_name(due.other)}
    if allocation.ground is Ground.STRONGER:
        if not opponent.preference.twice_running or card.preference.strength is Strength.ABSOLUTE:
            words |= {"theirs": _tally(opponent), "ours": _tally(card)}
            return [say("{name} is due {colour} too, and more so: {theirs}, against {ours}", **words)]
        if due is Colour.WHITE:
            return [say("{name} is due White too, and must have it after two Blacks running", **words)]
        return [say("{name} is due Black too, and must have it after two Whites running", **words)]
    if allocation.ground is Ground.LAST_DIFFERENCE and allocation.games_ago == 1:
        why = say("Their colours last differed in their last games, when {name} had {other}", **words)
    elif allocation.ground is Ground.LAST_DIFFERENCE:
        why = plural(
            "Their colours last differed {n} game ago, when {name} had {other}",
            "Their colours last differed {n} games ago, when {name} had {other}",
            allocation.games_ago,
            **words,
        )
    elif opponent.score > card.score:
        why = say("Their colour histories agree, so the higher score decides")
    else:
        why = say("Their colour histories agree, so the better pairing number decides")
    return [say("{name} is due {colour} too", **words), why]


def _allocation(card: Card, opponent: Card) -> Allocation:
    """What the rules give this player, who has a colour due, so that no lot is drawn."""
    if card.rank < opponent.rank:
        return allocate(card, opponent, Colour.WHITE)
    theirs = allocate(opponent, card, Colour.WHITE)
    return theirs._replace(colour=theirs.colour.other)


def _tally(card: Card) -> str:
    white, black = map(card.colours.count, Colour)
    return listed([plural("{n} White", "{n} Whites", white), plural("{n} Black", "{n} Blacks", black)])


def _bye_reason(round: ExplainedRound, card: Card) -> str:
    lower = [other for other in round.ranking if other.rank > card.rank]
    barred = sum(not other.may_have_bye for other in lower)
    if not card.may_have_bye:
        return say(UNDUE_BYE)
    if len(lower) > barred:
        rule = say(
            "The bye goes to the lowest score that leaves the others pairable, then to the fewest unplayed"
            " rounds, then so as to suit the others' colours and floats."
        )
    else:
        rule = say("The bye goes to the lowest score that leaves the others pairable.")
    passed_over = plural(
        "{n} player ranked lower has already had a win without playing.",
        "{n} players ranked lower have already had a win without playing.",
        barred,
    )
    return joined(say("The number of players is odd."), rule, passed_over if barred else "", by=" ")


def _notes(round: ExplainedRound) -> Iterator[str]:
    yield from round.conditions()
    first_colour = round.section.rules.first_colour
    if first_colour and any(not card.colours for card in round.ranking):
        first, second = colour_name(first_colour), colour_name(first_colour.other)
        yield say(
            "Where neither player has played yet, the higher-ranked has {first} with an odd number and"
            " {second} with an even one (rule 5.2.5). Players who have not yet taken part are left out"
            " of that count.",
            first=first,
            second=second,
        )
    if round.number > 1 and round.section.rules.games == 1:
        yield say(
            "* Not the colour due. The rules first keep players away from former opponents and within"
            " their score group, then give as many as possible the colour due, and last avoid repeated"
            " floats."
        )
