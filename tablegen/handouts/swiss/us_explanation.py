"""The director's sheet for a round paired by US Chess's rules: score groups, switches and colours.

The round is paired again to learn the reasons. Those are shown only for the boards that come out the same.
"""

from collections.abc import Iterator

from tablegen.director.swiss import uschess_engine
from tablegen.event import Event, Section
from tablegen.handouts.parts.wording import MARK
from tablegen.handouts.request import Request
from tablegen.handouts.swiss.explained_round import ExplainedRound, Ranked, number_column
from tablegen.handouts.swiss.us_reasons import Reasons
from tablegen.layout.document import BLACK, WHITE, Cell, Column, Role, Row, Sheet, Table
from tablegen.pairing.swiss.uschess.colours import History
from tablegen.pairing.swiss.uschess.outcome import Switch
from tablegen.pairing.swiss.uschess.records import ranking
from tablegen.pairing.swiss.uschess.round import pair_round
from tablegen.text import plural, say
from tablegen.text.phrases import runs


class _Round(ExplainedRound):
    """The round as it stands, beside the one that the rules give. Players go by pairing number."""

    def __init__(self, section: Section, request: Request) -> None:
        super().__init__(section, request)
        number = self.number
        self.ids = {card.number: card.id for card in self.ranking}
        field = uschess_engine.entrants(section, number, self.cards, self.ids.values())
        self.entrants = sorted(field, key=lambda each: (-each.score, ranking(each)))
        self.due = {each.number: History.of(each.colours).due for each in field}
        self.settings = uschess_engine.settings_for(section, number)._replace(allow_repeats=True)
        self.paired = pair_round([each._replace(house=False) for each in field], number, self.settings)
        self.reasons = Reasons({number: self.roster.called(id) for number, id in self.ids.items()}, field)
        bye = self.paired.bye
        self.as_paired = {bye.player} if bye and self.ids[bye.player] not in self.games else set()
        self.recoloured = set()
        for board in self.paired.boards:
            sides = self.ids[board.white], self.ids[board.black]
            if (game := self.games.get(sides[0])) and game.pair == frozenset(sides):
                self.as_paired |= {board.white, board.black}
                if game.sides != sides and section.rules.games == 1:
                    self.recoloured |= {board.white, board.black}

    def boards(self, *numbers: int) -> set[int]:
        games = (self.games.get(self.ids[number]) for number in numbers)
        return {game.board for game in games if game and game.board}


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    round = _Round(section, request)
    key = say("{white} White   {black} Black   – no game   * not the colour due.", white=WHITE, black=BLACK)
    tables = [_score_groups(round), _switches(round), _other_reasons(round)]
    return [round.sheet(event, tables, _notes(round), key)]


def _score_groups(round: _Round) -> Table:
    rating, due_column = Column(say("Rating"), 14, grow=0.1), Column(say("Due"), 12, grow=0.2)
    columns = [rating, round.history_column(), due_column, *round.game_columns(18)]
    players = []
    for entrant in round.entrants:
        id, due = round.ids[entrant.number], round.due[entrant.number]
        rated = str(entrant.rating or say("unr.", meaning="unrated"))
        cells = [rated, round.history(id), MARK[due] if due else "", *round.game(id, due)]
        players.append(Ranked(id, entrant.score, due, cells))
    return round.score_groups(columns, players, name_width=48)


def _moved(switch: Switch) -> set[int]:
    return {*switch.players, *(number for pair in switch.after for number in pair)}


def _switches(round: _Round) -> Table:
    rows: list[Row] = [
        [runs(round.boards(*_moved(each))), round.reasons.switch(each), each.rule.value, _cost(each)]
        for each in round.paired.switches
        if _moved(each) <= round.as_paired
    ]
    columns = [
        Column(say("Boards"), 16, Role.PROSE, grow=0),
        Column(say("What was changed, and why"), 118, Role.PROSE),
        Column(say("Rule"), 15, grow=0),
        Column(say("Cost"), 25, grow=0),
    ]
    return Table(columns, rows, say("Switches, in the order made"), row_height=6.5, stretch=1.1)


def _cost(switch: Switch) -> Cell:
    limit = say("no limit") if switch.limit is None else say("limit {points}", points=switch.limit)
    if switch.cost is None:
        return Cell("–", below=limit)
    return Cell(plural("{n} point", "{n} points", switch.cost), below=limit)


def _other_reasons(round: _Round) -> Table:
    found = list(round.reasons.of_round(round.paired))
    house = (each.number for each in round.entrants if each.house)
    found += [
        (number, say("A house player, who plays so that nobody needs the bye."), "28M1") for number in house
    ]
    order = {each.number: place for place, each in enumerate(round.entrants)}
    rows: list[Row] = [
        [str(number), round.reasons.names[number], text, str(rule)]
        for number, text, rule in sorted(found, key=lambda each: order[each[0]])
        if number in round.as_paired - round.recoloured
    ]
    columns = [
        number_column(),
        Column(say("Name"), 42, Role.NAME, grow=0),
        Column(say("Reason"), 107, Role.PROSE),
        Column(say("Rule"), 15, grow=0),
    ]
    return Table(columns, rows, say("Odd players, colours and the bye"), row_height=6.5, stretch=1.1)


def _notes(round: _Round) -> Iterator[str]:
    if boards := round.boards(*(round.ids.keys() - round.as_paired), *round.recoloured):
        yield plural(
            "Board {boards} is not as the rules would pair it now: it was set by hand or for a late entry, or"
            " a result, rating or setting has changed since.",
            "Boards {boards} are not as the rules would pair them now: they were set by hand or for a late"
            " entry, or a result, rating or setting has changed since.",
            len(boards),
            boards=runs(boards),
        )
    yield say("In each score group, by rating, the upper half meets the lower half in order (rule 29C1).")
    if round.section.rules.games == 1 and round.number > 1:
        yield say(
            "A switch costs the rating difference that it makes. It may cost {small} points to let a player"
            " alternate colours, and {large} to spare one two more of a colour (rule 29E5).",
            small=round.settings.alternation_limit,
            large=round.settings.equalisation_limit,
        )
    if not all(round.due.values()) and round.number == 1:
        yield say(
            "One toss gives the top player's colour, and colours alternate down the boards (rule 29E2)."
        )
    yield from round.conditions()
