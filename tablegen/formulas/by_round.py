"""Slots for an event that is paired as it goes: a column for each round, whose opponent is looked up too."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tablegen.event import ByeKind, Player, Result, Section
from tablegen.event.absence import has_left
from tablegen.event.reentries import carried_points
from tablegen.event.two_games import bye_kinds
from tablegen.formulas import outcome_codes, typed_rows
from tablegen.formulas.fragments import constant, hidden_table, points_as_text, quoted
from tablegen.formulas.score_table import Slots
from tablegen.handouts.parts.marks import bye_mark
from tablegen.handouts.parts.wording import against_mark
from tablegen.layout.document import Table
from tablegen.scoring.tiebreaks import tiebreaks_for

_MOST_GAMES_LISTED = 2
_NEW_LINE = "&CHAR(10)&"


class _Slot(NamedTuple):
    round: int
    leg: int

    def __str__(self) -> str:
        return f"{self.round}_{self.leg}"


class Rounds:
    """Builds the formulas of a section that is paired round by round.

    A slot has `at` (its row of Games, negative for Black), `o` (the opponent's row) and `k` (the kind).
    """

    def __init__(self, key: str, index: int, section: Section, rounds: int) -> None:
        self.key, self.index, self.section, self.rounds = key, index, section, rounds
        self.swiss = section.traits.pairs_by_score
        self.twice = section.rules.games > 1
        legs = dict.fromkeys(range(1, rounds + 1), section.rules.games)
        for game in section.games:
            legs[game.round] = max(legs.get(game.round, 1), game.leg)
        self.every = [_Slot(r, leg) for r in range(1, rounds + 1) for leg in range(1, legs.get(r, 1) + 1)]

    def slots(self) -> Slots:
        players = typed_rows.player_cells(self.index, self.section)
        codes = [each.code for each in tiebreaks_for(self.section)]
        blocks = {"at": self._at, "o": self._opponent, "k": self._kind}
        if self.twice:
            blocks |= {"m": self._kind_of_round, "t": self._points_of_round}
        if self.swiss and any("BH" in code or "SB" in code for code in codes):
            blocks["w"] = self._worth
        if "DE" in codes:
            blocks["e"] = self._encounter_weight
        if self.section.traits.teams:
            blocks["g"] = self._game_points
        columns = dict.fromkeys(players[0], "") | {"counts": "1"}
        columns |= {f"{letter}{slot}": make(slot) for letter, make in blocks.items() for slot in self.every}
        columns |= {f"score{round}": self._running_score(round) for round in range(1, self.rounds + 1)}
        return Slots(columns, [list(own.values()) for own in players], self._lists(), {}, [self._head()])

    def _span(self, letter: str) -> str:
        return f"{letter}{self.every[0]}..{letter}{self.every[-1]}"

    def _heads(self, letter: str) -> str:
        return f"{{{self.key}_head.{self._span(letter)}@0}}"

    def head(self, column: str) -> str:
        return f"{{{self.key}_head.{column}@0}}"

    def _lists(self) -> dict[str, str]:
        lists = {
            "kinds": f"{{{self._span('k')}}}",
            "opponents": f"{{{self._span('o')}}}",
            "round": self._heads("round"),
            "last": self.head("last"),
            "valid": f"1-$bye*{self._heads('waiting')}",
            "game_points": f"$played*{{{self._span('g')}}}+$awarded",
            "encounter": f"{{{self._span('e')}}}",
            "encounter_points": "$encounter*$earned",
        }
        if not self.swiss:
            return lists | {"voluntary": "0", "rounds": self.head("paired"), "meets": "$counted*$game"}
        if self.twice:
            lists |= {
                "kindsm": f"{{{self._span('m')}}}",
                "turn": "$decided__m*$valid*($round<=$last)",
                "faced": "$turn*$played__m",
                "missed": "$voluntary__m",
                "taken": f"{{{self._span('t')}}}",
            }
        return lists | {
            "counted": "$decided*$valid*($round<=$last)",
            "earned": "$value*$valid*($round<=$last)",
            "meeting": "$turn",
            "worth": f"{{{self._span('w')}}}",
            "rounds": "$last",
            "meets": "$counted*$played",
        }

    def _head(self) -> Table:
        """One row about the rounds themselves, as `event.progress.counts_absences` sees them."""
        results = [outcome_codes.for_white(result) for result in Result]

        def count(slot: _Slot, condition: str = "") -> str:
            return f"COUNTIFS({{ledger.round:}},{self.index * typed_rows.ROUNDS + slot.round}{condition})"

        def begun(slot: _Slot) -> str:
            seated = f"{{rows{slot}}}"  # With two games, each player has a row.
            seated += "" if self.twice else "+" + count(slot, ',{ledger.black:},">0"')
            present = f'COUNTIFS({{{self.key}.withdrawn:}},0,{{{self.key}.number:}},">0")'
            return f"IF({slot.round}={{last}},IF(2*({seated})>{present},1,0),IF({slot.round}<{{last}},1,0))"

        is_result = f',{{ledger.code:}},">={min(results)}",{{ledger.code:}},"<={max(results)}"'
        is_pending = (
            f',{{ledger.code:}},">={outcome_codes.PENDING}",{{ledger.code:}},"<={outcome_codes.POSTPONED}"'
        )
        columns = {f"{letter}{slot}": "" for letter in ("round", "slot") for slot in self.every}
        columns |= {f"rows{slot}": count(slot) for slot in self.every}
        columns |= {f"results{slot}": count(slot, is_result) for slot in self.every}
        for slot in self.every:
            columns[f"waiting{slot}"] = f"IF(AND({{results{slot}}}=0,{count(slot, is_pending)}>0),1,0)"
        columns |= {f"begun{slot}": begun(slot) if self.swiss else "0" for slot in self.every}
        for name, letter in (("last", "results"), ("paired", "rows")):
            columns[name] = f"SUMPRODUCT(MAX({{{self._span('round')}}}*({{{self._span(letter)}}}>0)))"
        constants = [*(slot.round for slot in self.every), *range(len(self.every))]
        return hidden_table(f"{self.key}_head", columns, [list(map(constant, constants))])

    def _at(self, slot: _Slot) -> str:
        key = f"{typed_rows.seat_key(self.index, *slot)}+{{number}}"
        found = f"IFERROR(MATCH({key},{{ledger.white:}},0),IFERROR(-MATCH({key},{{ledger.black:}},0),0))"
        return f"IF({self.head(f'rows{slot}')}=0,0,{found})"

    def _opponent(self, slot: _Slot) -> str:
        """The formula for the opponent's row.

        Whoever has no opponent gets their own row, so that looking one up never fails.
        """
        at = f"{{at{slot}}}"
        number = f"MOD(INDEX({{ledger.white..black:}},ABS({at}),IF({at}>0,2,1)),{typed_rows.NUMBERS})"
        return f"IF({at}=0,{{row}},IFERROR(MATCH({number},{{number:}},0),{{row}}))"

    def _kind(self, slot: _Slot) -> str:
        at = f"{{at{slot}}}"
        missed = outcome_codes.of_bye(ByeKind.ZERO)
        absent = f"IF({self.head(f'begun{slot}')}=1,{missed},{outcome_codes.NOTHING})"
        if self.twice and slot.leg > 1:
            absent = self._bye_goes_on(slot, absent)
        stranger = f"AND({{o{slot}}}={{row}},INDEX({{ledger.black:}},ABS({at}))>0)"
        code = outcome_codes.by_colour(self.key, f"INDEX({{ledger.code:}},ABS({at}))", f"{at}>0")
        return f"IF({at}=0,{absent},IF({stranger},{outcome_codes.UNKNOWN},{code}))"

    def _bye_goes_on(self, slot: _Slot, otherwise: str) -> str:
        """The formula for the kind of a round's second game, if it has no row because the first is a bye."""
        first = _Slot(slot.round, 1)
        seconds = (outcome_codes.of_bye(bye_kinds(self.section.rules, kind)[-1]) for kind in ByeKind)
        second = f"CHOOSE({{k{first}}}-{outcome_codes.FIRST_BYE - 1},{','.join(map(str, seconds))})"
        return f"IF({self._fact('bye', first)}=1,{second},{otherwise})"

    def _kind_of_round(self, slot: _Slot) -> str:
        """The formula for the kind that stands for two games, as in `TiebreakInputs.meetings`."""
        if slot.leg > 1:
            return str(outcome_codes.NOTHING)
        second = _Slot(slot.round, 2)
        ours, theirs = (
            f"2*{self._fact('decided', each)}+{self._fact('played', each)}-{self._fact('voluntary', each)}"
            for each in (slot, second)
        )
        return f"IF({theirs}>{ours},{{k{second}}},{{k{slot}}})"

    def _points_of_round(self, slot: _Slot) -> str:
        return "0" if slot.leg > 1 else self._total("value", self._of_round(slot.round))

    def _fact(self, fact: str, slot: _Slot, letter: str = "k") -> str:
        if fact == "value" and self.section.rules.by_game_points:
            return f"({self._fact('played', slot)}*{{{self.key}.g{slot}}}+{self._fact('awarded', slot)})"
        return f"INDEX({{{self.key}_kinds.{fact}:}},{{{self.key}.{letter}{slot}}})"

    def _worth(self, slot: _Slot) -> str:
        """The formula for what the opponent is worth in a tie-break.

        An unplayed round is a game against a dummy (C.07, 16.4).
        """
        opponent = f"INDEX({{fide_adjusted:}},{{o{slot}}})"
        letter, games = ("m", "2*$last") if self.twice else ("k", "$last")
        dummy = f"MIN({{score}},IF({self._fact('game', slot, letter)}=1,{opponent},$draw*{games}))"
        return f"IF({self._fact('played', slot, letter)}=1,{opponent},{dummy})"

    def _encounter_weight(self, slot: _Slot) -> str:
        """The formula for a game's weight in direct encounter. Repeated meetings share a weight of 1."""
        own = f"SUMPRODUCT(({self._heads('slot')}={self.every.index(slot)})*$meets)"
        return f"{own}/MAX(1,SUMPRODUCT(($opponents={{o{slot}}})*$meets))"

    def _game_points(self, slot: _Slot) -> str:
        at = f"{{at{slot}}}"
        return f"IF({at}=0,0,INDEX({{ledger.home..away:}},ABS({at}),IF({at}>0,1,2)))"

    def _of_round(self, round: int) -> list[_Slot]:
        return [slot for slot in self.every if slot.round == round]

    def _running_score(self, round: int) -> str:
        slots = self._of_round(round)
        waiting = self.head(f"waiting{slots[0]}")
        bye_waits = f"{self._fact('bye', slots[0])}*{waiting}"  # A bye is always a round's first slot.
        earned = f"{self._fact('value', slots[0])}*(1-{bye_waits})"
        if slots[1:]:
            earned += f"+{self._total('value', slots[1:])}" + f"*(1-{bye_waits})" * self.twice
        for row, player in enumerate(self.section.players, 1):
            if carried := carried_points(player, round):
                earned += f"+({{row}}={row})*{carried}"
        return f"ROUND({f'{{score{round - 1}}}+' if round > 1 else ''}{earned},6)"

    def _number_met(self, slot: _Slot) -> str:
        opponent = f"{{{self.key}.o{slot}}}"
        return f'IF({opponent}={{{self.key}.row}},"",INDEX({{{self.key}.number:}},{opponent}))'

    def _total(self, fact: str, slots: Sequence[_Slot]) -> str:
        """The formula that adds up one fact over several games.

        No longer for a long match than for a short one, as Excel refuses a formula of 8,193 characters.
        """
        if not slots[1:]:
            return self._fact(fact, slots[0])
        codes, table = f"{{{self.key}.k{slots[0]}..k{slots[-1]}}}", f"{self.key}_kinds"
        return f"SUMPRODUCT(LOOKUP({codes},{{{table}.code:}},{{{table}.{fact}:}}))"

    def fide_cell(self, round: int) -> str:
        """The formula for a round's cell in the FIDE chart, as `Notation.fide` writes it."""
        slots = self._of_round(round)
        texts = [f"{self._number_met(slot)}&{self._fact('fide', slot)}" for slot in slots]
        if self.section.traits.is_team_swiss:
            fide, scored = self._fact("fide", slots[0]), f"{{{self.key}.g{slots[0]}}}"
            side = f"LEFT({fide},LEN({fide})-1)"
            played = f"{self._number_met(slots[0])}&{side}&{points_as_text(scored)}"
            return f"IF({self._fact('played', slots[0])}=1,{played},{texts[0]})"
        listed = texts[0] + "".join(
            f'&IF({self._fact("present", slot)}=1,CHAR(10)&{text},"")'
            for slot, text in zip(slots[1:_MOST_GAMES_LISTED], texts[1:], strict=False)
        )
        if len(slots) <= _MOST_GAMES_LISTED:
            return listed
        total = partial(self._total, slots=slots)
        ours, theirs = points_as_text(total("value")), points_as_text(total("conceded"))
        score = f'IF({total("decided")}=0,"",{ours}&"–"&{theirs})'
        match = f"{quoted(against_mark() + ' ')}&{self._number_met(slots[0])}{_NEW_LINE}{score}"
        return f"IF({total('present')}>{_MOST_GAMES_LISTED},{match},{listed})"

    def us_cell(self, round: int) -> str:
        """The formula for a round's cell in the US chart, as `Notation.us` writes it."""
        slots = self._of_round(round)
        games = self._total("present", slots)
        letter = self._fact("us", slots[0])
        above = f"IF({games}>1,{quoted(against_mark() + ' ')},{letter})" if slots[1:] else letter
        above = letter if self.twice else above
        decided = self._total("decided", slots)
        known = f"AND({round}<={self.head('last')},{decided}={games})"
        score = f'IF({known},{points_as_text(f"{{{self.key}.score{round}}}")},"")'
        return f'IF({games}=0,"",{above}&{self._number_met(slots[0])}{_NEW_LINE}{score})'

    def requested_bye(self, player: Player, round: int, formula: str, us: bool) -> str:
        """Wrap a cell's formula, so that a bye asked for on Players shows until its round is paired."""
        if round not in player.byes or has_left(player, round):
            return formula
        unpaired = f"AND({self._total('present', self._of_round(round))}=0,{round}>{self.head('last')})"
        return (
            f"IF({unpaired},{quoted(bye_mark(player.requests[round].outcome))}{'&CHAR(10)' * us},{formula})"
        )
