"""Whole events at random. `paired` checks after every change that no result is lost and no pair repeated."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from tablegen.event import BoardOrder, Event, Result
from tablegen.handouts.request import Request
from tablegen.handouts.round_robin import change_notice, seating
from tests.robin import TABLES, joined, paired, played, results, started, withdrawn


class ClubSeason(RuleBasedStateMachine):
    @initialize(
        players=st.integers(3, 9),
        system=st.sampled_from(TABLES),
        double=st.booleans(),
        reverse=st.booleans(),
        order=st.sampled_from([None, BoardOrder.BOARDS, BoardOrder.MIN_MOVES]),
    )
    def start(self, players, system, double, reverse, order):
        self.section = started(players, system, double=double, reverse_colours=reverse, order=order)
        self.round = 0
        self.entered = set()

    @precondition(lambda self: self.round < len(self.section.rounds))
    @rule(result=st.sampled_from(Result), postponed=st.integers(0, 6))
    def play_a_round(self, result, postponed):
        self.round += 1
        self.section = played(
            self.section, self.round, result=result, only=lambda game: game.board != postponed
        )

    @rule(at=st.integers(0, 200))
    def play_a_game_out_of_turn(self, at):
        if waiting := [game for game in self.section.games if game.pending]:
            chosen = waiting[at % len(waiting)]
            self.section = played(self.section, chosen.round, only=lambda game: game == chosen)

    @precondition(lambda self: len(self.section.players) < 13)
    @rule(count=st.integers(1, 3), at_once=st.booleans())
    def enter(self, count, at_once):
        self.section = joined(self.section, count)
        if at_once:
            self.run_pair()

    @rule(at=st.integers(0, 15), notice=st.sampled_from([0, 0, 0, 2]))
    def withdraw(self, at, notice):
        leaver = self.section.players[at % len(self.section.players)]
        self.section = withdrawn(self.section, leaver.id, self.round + notice)
        self.run_pair()

    @rule(at=st.integers(0, 15))
    def come_back(self, at):
        if gone := [player for player in self.section.players if player.withdrawn_after is not None]:
            self.section = withdrawn(self.section, gone[at % len(gone)].id, None)
            self.run_pair()

    @rule()
    def run_pair(self):
        before = self.section
        self.entered |= results(before)
        self.section = paired(before)
        assert self.entered <= results(self.section)
        event = Event("", (self.section,))
        change_notice.sheets(event, before, self.section)
        if self.section.games:
            assert seating.sheets(event, self.section, Request())


TestClubSeason = ClubSeason.TestCase
TestClubSeason.settings = settings(max_examples=60, stateful_step_count=20)
