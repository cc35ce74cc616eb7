"""The prize list for the wall: who gets what, with the sum behind each share."""

from collections.abc import Sequence

from tablegen.event import Event, Sharing
from tablegen.handouts.prizes.award_words import AwardWords, headed
from tablegen.handouts.prizes.sums import sums
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.scoring.prizes import fund
from tablegen.scoring.prizes.awards import Award
from tablegen.text import plural, say
from tablegen.text.phrases import separated

_NOTE_SIZE = 10


def prize_list(event: Event, givings: Sequence[AwardWords]) -> Sheet:
    """A table for each section, with the key `prizes`. One that has not begun shows what is on offer."""
    blocks: list[Block] = []
    for words in givings:
        awards = words.in_order()
        ties = [([each], [f"{words.tie(each)}."]) for each in awards if words.tie(each)]
        explained = sums(words, awards) + ties
        notes = [[str(at) for at, (own, _) in enumerate(explained, 1) if each in own] for each in awards]
        begun = words.section.last_result_round
        table = _awarded(words, awards, list(map(", ".join, notes)), givings) if begun else _on_offer(words)
        blocks.append(table._replace(caption=words.heading(givings)))
        for at, (_, (first, *more)) in enumerate(explained, 1):
            blocks += [Text(line, _NOTE_SIZE) for line in (f"[{at}] {first}", *more)]
        blocks += [Text(note, _NOTE_SIZE) for note in _notes(words)]
    blocks += [Text(note, _NOTE_SIZE) for note in _fund(event.uncut, givings)]
    return headed(event, [each.section for each in givings], say("Prizes"), blocks, _key(givings))


def _awarded(
    words: AwardWords, awards: Sequence[Award], marks: Sequence[str], givings: Sequence[AwardWords]
) -> Table:
    """`marks` refer to the notes. Each section has the columns that any needs, so that they line up."""
    rows: list[dict[str, Cell | str]] = [
        {
            "prize": words.title(award),
            "name": words.name_cell(award.winner),
            "points": words.score(award.winner),
            "trophy": words.gifts(award),
            "amount": words.cash(award.cents),
            "note": mark and f"[{mark}]",
        }
        for award, mark in zip(awards, marks, strict=True)
    ]
    for index in words.giving.by_hand:
        prize = words.prizes[index]
        rows.append({"prize": prize.name, "trophy": words.gift(index), "amount": words.cash(prize.cents)})
    prizes = [prize for each in givings for prize in each.prizes]
    with_cash = any(prize.cents for prize in prizes)
    gifts = {prize.trophy for prize in prizes} - {""}
    columns = [
        Column(say("Prize"), 44, Role.TEXT, key="prize"),
        Column(say("Winner"), 55, Role.NAME, grow=2, key="name"),
        words.score_column(),
        *[Column(say("Award"), 18, Role.QUIET, grow=0.5, key="trophy")] * (len(gifts) + with_cash > 1),
        *[Column(say("Cash"), 24, Role.TOTAL, grow=0.3, key="amount")] * with_cash,
        Column("", 10, Role.QUIET, grow=0, key="note"),
    ]
    lines: list[Row] = [[row.get(column.key, "") for column in columns] for row in rows]
    return Table(columns, lines, size=11, row_height=8, stretch=1.6, key="prizes")


def _on_offer(words: AwardWords) -> Table:
    columns = [
        Column(say("Prize"), 40, Role.TEXT, key="prize"),
        Column(say("For"), 34, Role.TEXT, key="who"),
        Column(say("Award"), 34, Role.TOTAL, grow=0.5, key="amount"),
        Column(say("Winner"), 55, Role.NAME, grow=2, key="name"),
    ]
    rows = [[prize.name, prize.who.text, words.whole_prize(at), ""] for at, prize in enumerate(words.prizes)]
    return Table(columns, rows, size=11, row_height=9, grid=True, key="prizes")


def _notes(words: AwardWords) -> list[str]:
    giving, prizes = words.giving, words.prizes
    notes = [
        say(
            "The limit for unrated players frees {amount} of {prize}, which passes to the next score.",
            amount=words.money(each.cents),
            prize=prizes[each.prize].name,
        )
        for each in giving.excess
    ]
    unwon = [f"{prizes[each.prize].name} ({words.money(each.cents)})" for each in giving.unpaid]
    unwon += [f"{prizes[at].name} ({words.gift(at)})" for at in giving.unclaimed]
    if unwon:
        notes.append(say("Nobody is left who can win: {prizes}.", prizes=", ".join(unwon)))
    if giving.passed_over:
        names = separated(words.roster.called(player.id) for player in giving.passed_over)
        notes.append(say("No prize, having withdrawn: {names}.", names=names))
    return notes


def _fund(event: Event, givings: Sequence[AwardWords]) -> list[str]:
    notes = []
    if (part := fund.part_paid(event)) < 1:
        entered = plural("{n} entry", "{n} entries", fund.entries(event))
        notes.append(
            say(
                "The fund is based on {planned}. With {entered}, {part} of each prize is paid,"
                " unless it is guaranteed.",
                planned=plural("{n} entry", "{n} entries", event.based_on or 0),
                entered=entered,
                part=f"{part.numerator}/{part.denominator}",
            )
        )
    if paid := sum(each.giving.paid for each in givings):
        notes.append(say("Cash in all: {amount}.", amount=givings[0].money(paid)))
    return notes


def _key(givings: Sequence[AwardWords]) -> str:
    ways = {
        Sharing.EQUAL: say("Cash is pooled and shared equally on the same score, at most one prize each."),
        Sharing.HORT: say(
            "Hort system: on the same score, half the cash goes by tie-break and half is shared."
        ),
        Sharing.TIEBREAKS: say("Cash goes by tie-break, at most one prize each."),
    }
    used = [each.section.rules.sharing for each in givings if any(prize.cents for prize in each.prizes)]
    trophies = any(prize.trophy for each in givings for prize in each.prizes)
    sentences = [ways[each] for each in used] + [say("Trophies go by tie-break, one each.")] * trophies
    return " ".join(dict.fromkeys(sentences))
