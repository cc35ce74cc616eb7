"""The workbook's standings, which sort themselves by place, and the winners of its sections."""

from collections.abc import Sequence

from tablegen.event import Event, Section
from tablegen.formulas import crosstables, outcome_codes, score_table
from tablegen.formulas.fragments import as_cell, attached, quoted, spliced
from tablegen.handouts import standings_sheet as paper
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.heading import event_sheet
from tablegen.handouts.parts.placings import reached_words
from tablegen.handouts.parts.roster import Roster
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.prizes import winners as top
from tablegen.handouts.request import Request
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table
from tablegen.scoring.standings import standings
from tablegen.scoring.tiebreaks import tiebreaks_for
from tablegen.text import say

_MOST_WINNERS_NAMED = 4


def sheet(key: str, event: Event, section: Section) -> Sheet:
    made = paper.sheets(event, section, Request())[0]
    blocks: list[Block] = []
    for block in made.blocks:
        if isinstance(block, Table) and block.key == "score":
            blocks.append(crosstables.with_team_totals(key, section, block))
        elif isinstance(block, Table) and block.key == "standings":
            blocks.append(_live(key, section, block))
    title = say("League table") if section.traits.home_and_away else say("Standings")
    tiebreaks = tiebreaks_for(section)
    key = notation.scoring_key(section, tiebreaks)
    if tiebreaks:
        key = joined(key, paper.ahead_key(again=any(each.code == "DE" for each in tiebreaks)), by=" ")
    return made._replace(title=title, blocks=blocks, key=key)


def _live(key: str, section: Section, table: Table) -> Table:
    cell = score_table.listed(key)
    begun, counts = f"{{{key}_all.typed@0}}>0", f"{cell('counts')}=1"
    formulas = {
        "number": f'IF({cell("number")}>0,{cell("number")},"")',
        "name": f"TRIM({cell('title')}&{cell('name')})",
        "rating": score_table.rating(cell),
        **score_table.figures(key, section, cell, counts),
    }
    for name in ("games", "won", "drawn", "lost", "game_points", "match_points"):
        formulas[name] = f'IF(AND({begun},{counts}),{cell(name)},"")'
    labelled = section.traits.two_teams
    if labelled:
        formulas["number"] = cell("label")
    if section.traits.eliminates:
        several_in = f"COUNTIF({{{key}.place:}},1)>1"
        place = f'IF(AND({cell("place")}=1,{several_in}),"",{score_table.place(cell)})'
        formulas["place"] = score_table.unless_flagged(key, place, outcome_codes.FLAG)
        still_in, winner = (quoted(reached_words(1, several)) for several in (True, False))
        late = ",".join(quoted(reached_words(each)) for each in range(2, 6))
        early = quoted(say("Last {players}", players=spliced(f"(2*{cell('place')}-2)")))
        stages = f"IF({several_in},{still_in},{winner}),{late},{early}"
        formulas["reached"] = (
            f'IF(AND({begun},{cell("placed")}=1),CHOOSE(MIN({cell("place")},6),{stages}),"")'
        )

    if any(column.key == "adjustment" for column in table.columns):
        adjustment = cell("adjustment")
        formulas["adjustment"] = f'IF(AND({begun},{counts},{adjustment}<>0),{adjustment},"")'
    if tiebreaks_for(section):
        formulas["ahead_on"] = score_table.unless_flagged(key, cell("ahead_on"))
        table = paper.with_ahead_on(table, standings(section) if section.last_result_round else ())

    keys = [column.key for column in table.columns]
    numbers = Roster(section).numbers
    # Small print could not move with its player, so a withdrawal is marked in a column of its own.
    gone = [each.player.withdrawn_after is not None for each in standings(section)]
    formulas["left"] = f'IF({cell("withdrawn")}=1,{quoted(say("withdrew"))},"")'
    columns = [column._replace(moves=column.key == "name") for column in table.columns]
    columns += [Column("", 16, Role.QUIET, grow=0, key="left")]
    rows = []
    for player, row, left in zip(section.players, table.rows, gone, strict=True):
        cells = dict(zip(keys, map(as_cell, row), strict=True))
        if section.blank and not section.last_result_round:  # The paper is then a form to fill in.
            cells |= {"place": Cell(), "number": Cell(numbers[player.id] if player.number else "")}
        for name in cells.keys() & ({"rating"} if labelled else {"number", "rating"}):
            cells[name] = cells[name]._replace(number=int(cells[name].text) if cells[name].text else None)
        cells["name"] = Cell(cells["name"].text)
        rows.append([*cells.values(), Cell(say("withdrew") * left)])
    table = table._replace(columns=columns, rows=rows, key="", grid=False, row_height=7)
    return attached(table, lambda _: formulas)


def winners(keys: Sequence[str], event: Event) -> Sheet:
    """The live list of winners: a row a section, in which those who share first place are together."""
    rows: list[Row] = []
    for key, section in zip(keys, event.sections, strict=True):
        order = standings(section) if section.last_result_round else ()
        firsts = [each for each in order if each.place == 1]
        roster = Roster(section)
        text = "; ".join(roster.called(each.player.id) for each in firsts[:_MOST_WINNERS_NAMED])
        if firsts[_MOST_WINNERS_NAMED:]:
            text = say("{names} and others", names=text)
        points = Cell()
        if not section.traits.eliminates:
            points = notation.figure(firsts[0].points) if firsts else points
            points = points._replace(
                formula=score_table.unless_flagged(key, score_table.listed(key, "@0")("points"))
            )
        remark = Cell(top.remark(section, order, firsts[0]) if firsts else "", formula=_remark(key, section))
        rows.append([section.shown_name, Cell(text, Role.NAME, formula=_names(key, section)), points, remark])
    columns = [column for column in top.columns(event) if column.key not in ("place", "rating")]
    table = Table(columns, rows, size=14, row_height=10, stretch=1.8)
    return event_sheet(event, say("Winners"), [table], zoom=1.5)


def _sharing(key: str) -> str:
    return f"COUNTIFS({{{key}.place:}},1,{{{key}.placed:}},1)"


def _names(key: str, section: Section) -> str:
    parts = []
    for at in range(min(_MOST_WINNERS_NAMED, len(section.players))):
        cell = score_table.listed(key, f"@{at}")
        number = quoted(say("No. {number}", number=spliced(cell("number"))))
        name = f'IF({cell("name")}="",{number},{cell("name")})'
        parts.append(f'IF({_sharing(key)}>{at},"{"; " * bool(at)}"&{name},"")')
    # The message goes round the names, so that the formula has them only once.
    before, after = (
        f'IF({_sharing(key)}>{_MOST_WINNERS_NAMED},{quoted(words)},"")' if words else ""
        for words in say("{names} and others", names="\0").split("\0")
    )
    return score_table.unless_flagged(key, joined(before, *parts, after, by="&"), outcome_codes.FLAG)


def _remark(key: str, section: Section) -> str:
    rules = section.rules
    if rules.traits.eliminates:
        is_over, alone = f"AND({_sharing(key)}<2,COUNTIF({{{key}_ties.winner:}},-1)=0)", '""'
    else:
        is_over = f"SUM({{{key}.owed:}})=0"
        if rules.traits.round_by_round:
            is_over = f"AND({is_over},{{{key}_head.last@0}}={rules.rounds or 0})"
        alone = f'IF(COUNTIF({{{key}.rank0:}},1)>1,{quoted(say("on tie-break"))},"")'
    shared, leading = quoted(say("shared")), quoted(say("leading; not finished"))
    remark = f"IF({is_over},IF({_sharing(key)}>1,{shared},{alone}),{leading})"
    return score_table.unless_flagged(key, remark)
