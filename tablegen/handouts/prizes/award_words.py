"""How the prize sheets name a winner, a prize and an amount."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from tablegen.event import Event, Player, Section
from tablegen.event.prizes import TROPHY
from tablegen.event.who import Given
from tablegen.handouts.parts.heading import event_sheet, in_groups, sheet
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.placings import is_over, reached_words, several_still_in
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.layout.document import Block, Cell, Column, Role, Sheet
from tablegen.scoring.groups import cell
from tablegen.scoring.prizes import checks
from tablegen.scoring.prizes.awards import Award, PrizeGiving, Winner, prize_giving
from tablegen.scoring.team_scores import TeamStanding
from tablegen.text import plural, say
from tablegen.text.money import money, plain_amount
from tablegen.text.phrases import separated


def headed(
    event: Event, sections: Sequence[Section], title: str, blocks: Sequence[Block], key: str = ""
) -> Sheet:
    """A sheet about some sections, whose footer says how far they have got."""
    if len(sections) == 1:
        return sheet(event, sections[0], title, blocks, key=key, zoom=1.3)
    over, count = sum(map(is_over, sections)), len(sections)
    if in_groups(event):
        status = plural("{over} of {n} group finished", "{over} of {n} groups finished", count, over=over)
    else:
        status = plural("{over} of {n} section finished", "{over} of {n} sections finished", count, over=over)
    return event_sheet(event, title, blocks, key=key, zoom=1.3)._replace(status=status, landscape=False)


class AwardWords:
    """The words for one section's awards."""

    def __init__(self, event: Event, giving: PrizeGiving) -> None:
        self.giving, self.section, self.prizes = giving, giving.section, giving.prizes
        self.currency = event.prizes.currency
        self.roster = Roster(giving.section)
        self.over = is_over(giving.section)
        self.with_cents = any(award.cents % 100 for award in giving.awards)
        self.still_in = several_still_in(self.section)

    def heading(self, givings: Sequence["AwardWords"]) -> str:
        """The section's name, with a warning while its prizes can change. Final and alone, it needs none."""
        playing = self.section.last_result_round and not self.over
        heading = joined(self.section.shown_name, say("Not finished: this may change") if playing else "")
        return "" if self.over and len(givings) == 1 else heading

    def name(self, winner: Winner) -> str:
        return winner.team if isinstance(winner, TeamStanding) else self.roster.called(winner.player.id)

    def name_cell(self, winner: Winner) -> Cell:
        """A team over the players who count, or a player over their rating and their team or club."""
        if isinstance(winner, TeamStanding):
            return Cell(winner.team, below=separated(map(self.name, winner.counting)))
        player = winner.player
        return Cell(self.name(winner), below=joined(str(player.rating or ""), self.side(player)))

    def side(self, player: Player) -> str:
        """The player's team or club."""
        column = self.section.rules.team_by
        return "" if self.section.traits.teams else cell(player, column) if column else player.club

    def score_column(self) -> Column:
        if self.section.traits.eliminates:
            return Column(say("Reached"), 24, grow=0.2, key="points")
        return Column(say("Points"), 15, grow=0.2, key="points")

    def score(self, winner: Winner) -> Cell:
        if self.section.traits.eliminates:
            return Cell(reached_words(winner.place, self.still_in), Role.QUIET)
        return figure(winner.points)

    def money(self, cents: int | Fraction) -> str:
        return money(round(cents), self.currency)

    def cash(self, cents: int) -> Cell:
        """An amount in a column, which is a number in a spreadsheet."""
        text = money(cents, self.currency, with_cents=self.with_cents)
        return Cell(text, number=plain_amount(cents), cash=True) if cents else Cell()

    def gift(self, index: int) -> str:
        """What is handed over for a prize besides cash."""
        gift = self.prizes[index].trophy
        return say("Trophy") if gift == TROPHY else gift

    def whole_prize(self, index: int) -> str:
        """Such as "£20 + Trophy"."""
        return joined(self.cash(self.prizes[index].cents).text, self.gift(index), by=" + ")

    def main_prize(self, award: Award) -> int:
        """The prize under which a winner is listed: the trophy, or the best of their own in the pool."""
        return next(index for index in award.prizes if index in award.qualifies)

    def title(self, award: Award) -> str:
        """Such as "1st", "2nd, 3rd (shared)", or "2nd + Top junior" for cash and another prize's trophy."""
        name, share = self.prizes[self.main_prize(award)].name, award.share
        if share and share.among > 1:
            return self.cash_title(award) if award.trophy is None else name
        cash = self._names(each.prize for each in share.pool if not each.passed_on) if share else ""
        return joined(cash * (cash != name), name, by=" + ")

    def cash_title(self, award: Award) -> str:
        """The prizes that the cash comes from, less any in the pool that only others could win."""
        pool = sorted(each.prize for each in award.share.pool) if award.share else []
        names = self._names([each for each in pool if each in award.qualifies] or pool)
        if award.share and award.share.among > 1:
            names = say("{prizes} (shared)", prizes=names)
        return joined(names, self._names(each for each in award.extras if self.prizes[each].cents), by=" + ")

    def _names(self, indexes: Iterable[int]) -> str:
        return ", ".join(dict.fromkeys(self.prizes[index].name for index in indexes))

    def gifts(self, award: Award) -> str:
        """Such as "Trophy", with the prize's name if the winner is listed under another."""
        main = self.main_prize(award)
        won = [at for at in (award.trophy, *award.extras) if at is not None and self.prizes[at].trophy]
        return " + ".join(
            self.gift(at) if at == main else f"{self.gift(at)} ({self.prizes[at].name})" for at in won
        )

    def in_order(self) -> list[Award]:
        """The awards for places, then those of each group in the order of the prize list; best first."""
        whos = [prize.who for prize in self.prizes]
        whos.sort(key=lambda who: (who.given is Given.TO_TEAMS, bool(who.clauses)))
        groups = [who.group for who in whos]
        return sorted(
            self.giving.awards, key=lambda each: groups.index(self.prizes[self.main_prize(each)].who.group)
        )

    def tie(self, award: Award) -> str:
        """A warning if somebody else has as good a claim to the trophy."""
        if not award.level_with or not self.over:
            return ""
        names = separated(map(self.name, award.level_with))
        return say("Level with {names}: play off or toss for the trophy", names=names)

    def ties_to_settle(self) -> Iterator[str]:
        for award in self.giving.awards:
            if tie := self.tie(award):
                warning = f"{self.title(award)}, {self.name(award.winner)}. {tie}."
                yield joined(self.section.shown_name, warning, by=": ")


def givings_of(event: Event, sections: Sequence[Section]) -> list[AwardWords]:
    return [AwardWords(event, each) for each in prize_giving(event) if each.section in sections]


def ready_givings(event: Event, sections: Sequence[Section]) -> list[AwardWords]:
    """Those of the sections that have prizes, or none if the prize list has a mistake."""
    if not event.prizes.prizes or checks.mistakes(event.uncut):
        return []
    return [each for each in givings_of(event, sections) if each.prizes]
