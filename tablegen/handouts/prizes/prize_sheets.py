"""The `prizes` handout: who gets what, the order for reading out, and the sheet to sign for cash."""

from collections.abc import Sequence

from tablegen.event import Event, Section
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.prizes import prize_list, winners
from tablegen.handouts.prizes.award_words import AwardWords, givings_of, headed
from tablegen.handouts.request import Request
from tablegen.layout.document import TICK_BOX, Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.prizes import checks
from tablegen.text import say
from tablegen.text.money import money, plain_amount
from tablegen.text.names import alphabetical
from tablegen.text.remedies import option


def event_sheets(event: Event, sections: Sequence[Section], request: Request) -> list[Sheet]:
    """With no prizes set, each section's top three. Before the first result, only the prizes on offer."""
    if not (givings := [each for each in givings_of(event, sections) if each.prizes]):
        return [winners.top_three(event, sections)]
    sheets = [prize_list.prize_list(event, givings)]
    if any(each.giving.awards for each in givings):
        sheets.append(_script(event, givings))
    if any(award.cents for each in givings for award in each.giving.awards):
        sheets.append(_signing_sheet(event, givings))
    return sheets


def notices(event: Event, request: Request) -> list[str]:
    """What to settle before the prizes are handed over."""
    if not event.prizes.prizes:
        return [
            f"No prizes are set, so this lists the top three. Give a table headed Prize, Amount and Who with"
            f" {option('prizes')}, or type it on a sheet called Prizes in the workbook."
        ]
    ties = (tie for each in givings_of(event, event.sections) for tie in each.ties_to_settle())
    return [*checks.doubts(event.uncut), *ties]


def _script(event: Event, givings: Sequence[AwardWords]) -> Sheet:
    """The order for reading out, in which each winner is called once and the champion last.

    The weakest section comes first. In each: special prizes, teams, groups and places, from the last up.
    """
    begun = [each for each in givings if each.section.last_result_round]
    columns = [
        Column("", 9, grow=0, key="done"),
        Column(say("Prize"), 44, Role.TEXT, key="prize"),
        begun[0].score_column(),
        Column(say("Winner"), 62, Role.NAME, grow=2, key="name"),
        Column(say("Hand over"), 40, Role.TOTAL, key="award"),
    ]
    tables = []
    for words in sorted(begun, key=lambda each: _strength(each.section)):
        rows: list[Row] = [
            [TICK_BOX, words.prizes[at].name, "", "", words.whole_prize(at)] for at in words.giving.by_hand
        ]
        for award in reversed(words.in_order()):
            title = Cell(words.title(award), below=say("Tied: settle this first") if words.tie(award) else "")
            given = joined(words.cash(award.cents).text, words.gifts(award), by=" + ")
            rows.append([TICK_BOX, title, words.score(award.winner), words.name_cell(award.winner), given])
        caption = words.heading(givings)
        tables.append(Table(columns, rows, caption, size=12, row_height=9, stretch=1.5, key="reading"))
    key = say("Read from the top. Each player is called once.")
    return headed(event, [each.section for each in givings], say("Prize-giving"), tables, key)


def _strength(section: Section) -> float:
    return max(player.rating or 0 for player in section.players)


def _signing_sheet(event: Event, givings: Sequence[AwardWords]) -> Sheet:
    """Each section's winners by name, and a total for whoever pays to sign."""
    columns = [
        Column(say("Name"), 55, Role.NAME, key="name"),
        Column(say("Prize"), 40, Role.QUIET, grow=0.5, key="prize"),
        Column(say("Cash"), 25, Role.TOTAL, grow=0.2, key="amount"),
        Column(say("Received (signature)"), 60, Role.ENTRY, key="signature"),
    ]
    rows: list[Row] = []
    for words in (each for each in givings if each.giving.paid):
        if heading := words.heading(givings):
            rows.append([Cell(heading, Role.BAND, span=len(columns))])
        paid = [award for award in words.giving.awards if award.cents]
        for award in sorted(paid, key=lambda each: alphabetical(words.name(each.winner))):
            rows.append([words.name(award.winner), words.cash_title(award), words.cash(award.cents), ""])
        special = (words.prizes[index] for index in words.giving.by_hand)
        rows += [["", prize.name, words.cash(prize.cents), ""] for prize in special if prize.cents]
    total = sum(each.giving.paid for each in givings)
    amount = money(total, event.prizes.currency, with_cents=any(each.with_cents for each in givings))
    cash = Cell(amount, number=plain_amount(total), cash=True)
    rows.append([Cell(say("Total"), Role.TOTAL, span=2), cash, Cell(corner=say("Paid by"))])
    table = Table(columns, rows, size=11, row_height=10, stretch=1.4, grid=True, key="receipts")
    return headed(event, [each.section for each in givings], say("Cash received"), [table])
