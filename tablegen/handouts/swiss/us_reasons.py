"""The decisions of a US Chess round, in words for the player who comes to ask."""

from collections.abc import Iterable, Iterator, Mapping

from tablegen.event import Colour
from tablegen.handouts.parts.wording import colour_name, joined
from tablegen.pairing.swiss.uschess.colours import History
from tablegen.pairing.swiss.uschess.outcome import (
    ColourReason,
    Concession,
    FullPointBye,
    PairedBoard,
    Rule,
    Switch,
    SwitchKind,
    UsChessRound,
)
from tablegen.pairing.swiss.uschess.records import Entrant
from tablegen.text import say, translatable
from tablegen.text.phrases import listed

_MOVES = {
    SwitchKind.TRANSPOSITION: translatable("{one} and {other} swap opponents (a transposition)."),
    SwitchKind.INTERCHANGE: translatable("{one} and {other} swap halves of their group (an interchange)."),
    SwitchKind.ODD_PLAYER: translatable("{other} drops to a lower group instead of {one}."),
    SwitchKind.OPPONENT: translatable("{other} meets the player from a higher group instead of {one}."),
    SwitchKind.BYE: translatable("{other} has the bye instead of {one}."),
    SwitchKind.SCORE_GROUP: translatable("{one} and {other} swap places between score groups."),
}
_PURPOSES = {
    Rule.NO_REPEAT: translatable("{names} have played each other already."),
    Rule.TEAM_MATES: translatable("{names} are team-mates."),
    Rule.REQUEST: translatable("{names} are to be kept apart."),
    Rule.OTHER_ODD_PLAYER: translatable(
        "Otherwise the rest could not be paired as well within their groups."
    ),
    Rule.ALTERNATION: translatable("That lets {names} alternate colours."),
    Rule.EQUALISATION: translatable("That evens out the colours of {names}."),
    Rule.THREE_IN_A_ROW: translatable("That spares {names} one colour three times in a row."),
    Rule.UNRATED: translatable(
        "That gives {names} the colour due. A switch of an unrated player has no limit."
    ),
    Rule.BYE_FOR_COLOUR: translatable("That gives {names} the colour due."),
}
_DROPS = {
    Rule.ODD_PLAYER: translatable("Meets {name} from a lower group, as the lowest-rated of an odd number."),
    Rule.OTHER_ODD_PLAYER: translatable("Meets {name} from a lower group, which suits the others' pairings."),
    Rule.SEVERAL_DROPS: translatable("Meets {name} from a lower group, as their own had no opponent left."),
}
_PRIORITIES = {
    ColourReason.UNEVEN: translatable("{name} is due {colour} too, and needs it to even out colours."),
    ColourReason.MORE_UNEVEN: translatable("{name} is due {colour} too, and has the more uneven colours."),
    ColourReason.LAST_ROUND: translatable("{name} is due {colour} too, and had {other} in the last round."),
    ColourReason.EARLIER_ROUND: translatable(
        "{name} is due {colour} too. Their colours last differed in round {round}, and that decides."
    ),
    ColourReason.RANK: translatable(
        "{name} is due {colour} too, has had the same colours, and ranks higher."
    ),
}
_PASSED_OVER = {
    Rule.BYE: translatable("Unrated players are spared it: {names}."),
    Rule.NO_SECOND_FREE_POINT: translatable("Nobody gets it after a point without playing (28L3): {names}."),
    Rule.HALF_POINT_BYE: translatable("Those with a half-point bye are spared it (28L4): {names}."),
    Rule.BYE_FOR_COLOUR: translatable("It passed over {names} for the sake of colours."),
}
_MOST_NAMED = 6


class Reasons:
    """Sentences about one round's players, whose `names` are by pairing number."""

    def __init__(self, names: Mapping[int, str], entrants: Iterable[Entrant]) -> None:
        self.names = names
        self._entrants = {each.number: each for each in entrants}

    def switch(self, switch: Switch) -> str:
        """What was changed, why, and which games it undid."""
        if switch.kind is SwitchKind.CHAIN:
            move = say("Several boards change opponents at once.")
        else:
            one, other = map(self._rated, switch.players)
            move = say(_MOVES[switch.kind], one=one, other=other)
        why = say(_PURPOSES[switch.rule], names=self._listed(switch.sake or switch.players))
        games = [say("{white} v {black}", white=self.names[a], black=self.names[b]) for a, b in switch.before]
        undone = say("It would have been {games}.", games=listed(games, _MOST_NAMED)) if games else ""
        return joined(move, why, undone, by=" ")

    def of_round(self, paired: UsChessRound) -> Iterator[tuple[int, str, str]]:
        """The player, sentence and rule for each drop, colour denied and meeting of two kept apart."""
        for drop in paired.floats:
            yield drop.player, say(_DROPS[drop.rule], name=self.names[drop.opponent]), drop.rule
        for concession in paired.concessions:
            yield concession.players[0], self._concession(concession), concession.rule
        for board in paired.boards:
            if board.reason in _PRIORITIES:
                yield self._denial(board)
        if paired.bye:
            yield paired.bye.player, self._bye(paired.bye), paired.bye.rule

    def _denial(self, board: PairedBoard) -> tuple[int, str, str]:
        loser, winner = (
            (board.black, board.white) if board.favoured == board.white else (board.white, board.black)
        )
        due = History.of(self._entrants[loser].colours).due
        assert due
        denied = say("White, though due Black.") if due is Colour.BLACK else say("Black, though due White.")
        words = {"name": self.names[winner], "colour": colour_name(due), "other": colour_name(due.other)}
        why = say(_PRIORITIES[board.reason], **words, round=board.deciding_round)
        third = say("No switch within the group avoids a third in a row.") if board.third_in_a_row else ""
        return loser, joined(denied, why, third, by=" "), board.reason.rule

    def _concession(self, concession: Concession) -> str:
        name = self.names[concession.players[1]]
        if concession.rule is Rule.NO_REPEAT:
            return say("Meets {name} again, as the round has no pairing without a repeat.", name=name)
        if concession.plus_score:
            return say(
                "Meets team-mate {name}: on so high a score, nobody leaves the group for that.", name=name
            )
        return say("Meets {name}, as the round could not keep everybody apart.", name=name)

    def _bye(self, bye: FullPointBye) -> str:
        passed: dict[str, list[int]] = {}
        others = translatable("With the bye for {names}, the others could not be paired as well.")
        for number, rule in bye.passed_over:
            passed.setdefault(_PASSED_OVER.get(rule, others), []).append(number)
        return joined(
            say("The number of players is odd. The bye goes to the lowest-rated player of the lowest group."),
            *(say(sentence, names=self._listed(own)) for sentence, own in passed.items()),
            say("Nobody who has had no free point could take it.") if bye.second_free_point else "",
            by=" ",
        )

    def _rated(self, number: int) -> str:
        return f"{self.names[number]} ({self._entrants[number].rating or say('unrated')})"

    def _listed(self, numbers: Iterable[int]) -> str:
        return listed((self.names[number] for number in numbers), _MOST_NAMED)
