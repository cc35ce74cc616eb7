"""The live views of an event workbook: wall charts, standings and a pairing sheet."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tablegen.event import Event, Section
from tablegen.formulas import live_bracket, live_charts, live_pairings, live_standings, typed_rows
from tablegen.formulas.fragments import line_above, quoted, spliced
from tablegen.formulas.tiebreak_formulas import as_far_as_formulas_go
from tablegen.handouts.parts.heading import event_sheet
from tablegen.handouts.parts.wording import joined
from tablegen.layout.document import Sheet, Table
from tablegen.text import say


class _Live(NamedTuple):
    """A section's sheets. `key` names its score table among the hidden tables."""

    key: str
    section: Section
    charts: list[Sheet]
    standings: Sheet
    hidden: list[Table]


def sheets(event: Event, player_columns: Collection[str] = ()) -> list[Sheet]:
    """Every live view of the event, and then the hidden sheet that they draw on.

    They see Games and Players only as whole columns, such as `{games.result:}` and `{players.name:}`.
    Given the keys of the `player_columns` that are there, they watch `{players.headings:}` for more.
    """
    lives = [_live(index, event, section) for index, section in enumerate(event.sections, 1)]
    quads = [each for each in lives if each.section.traits.in_groups]
    quads = quads if quads[1:] else []
    pairings, hidden = live_pairings.of_event(event)
    visible = [_with_status(pairings, event)]
    if lives[1:]:
        visible.append(_with_status(live_standings.winners([each.key for each in lives], event), event))
    if quads:
        visible.append(_together(event, say("Quad charts"), quads, [each.charts[0] for each in quads]))
        visible.append(_together(event, say("Quad standings"), quads, [each.standings for each in quads]))
    for each in lives:
        for sheet in [] if any(each is quad for quad in quads) else (*each.charts, each.standings):
            tab = f"{each.section.shown_name} {sheet.title}" if lives[1:] else sheet.title
            visible.append(_with_status(sheet._replace(bookmark=tab), event, each))

    further = live_pairings.ledger_columns()
    if any(section.traits.eliminates for section in event.sections):
        further |= live_bracket.ledger_columns(event)
        hidden.append(live_bracket.shared_table())
    hidden += typed_rows.tables(event, further) + typed_rows.warning(
        event, [_results(each) for each in lives], player_columns
    )
    hidden += [table for each in lives for table in each.hidden]
    return [*visible, Sheet("Working", hidden, hidden=True)]


def _live(index: int, event: Event, section: Section) -> _Live:
    key = f"section{index}"
    section, note = as_far_as_formulas_go(section)
    if section.traits.eliminates:
        charts, hidden = live_bracket.of_bracket(key, index, event, section)
    elif section.traits.round_by_round:
        charts, hidden = live_charts.of_rounds(key, index, event, section)
    else:
        charts, hidden = live_charts.of_schedule(key, index, event, section)
    standings = live_standings.sheet(key, event, section)
    standings, *charts = (each._replace(key=joined(note, each.key, by=" ")) for each in (standings, *charts))
    return _Live(key, section, charts, standings, hidden)


def _together(event: Event, title: str, lives: Sequence[_Live], sheets: Sequence[Sheet]) -> Sheet:
    """Many small sections on one tab."""
    tables = [
        block._replace(caption=each.section.shown_name)
        for each, sheet in zip(lives, sheets, strict=True)
        for block in sheet.blocks
        if isinstance(block, Table)
    ]
    key = max((sheet.key for sheet in sheets), key=len)
    return _with_status(event_sheet(event, title, tables, key=key), event)


def _results(live: _Live) -> str:
    return f"{{{live.key}_all.typed@0}}/2"


def _with_status(sheet: Sheet, event: Event, live: _Live | None = None) -> Sheet:
    """The sheet with a line on top that says how current it is, which a footer's fixed text cannot."""
    if live is None:
        count, sections = "SUM({seen.results:})", event.sections
    else:
        count, sections = _results(live), (live.section,)
    results = sum(game.result is not None for section in sections for game in section.games)
    so_far = quoted(say("Results so far: {n}", n=spliced(count)))
    formula = f'IF({{check.warning@0}}="",{so_far},{{check.warning@0}})'
    line = line_above(formula, say("Results so far: {n}", n=results), printed=True)
    return sheet._replace(blocks=[line, *sheet.blocks], status="")
