"""The standings, team scores and prizes. Their figures and notes are the sheets' own, laid out afresh."""

from collections.abc import Collection, Mapping, Sequence

from tablegen.event import Event
from tablegen.handouts import standings_sheet, team_scores
from tablegen.handouts.parts import notation
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.prizes.award_words import ready_givings
from tablegen.handouts.prizes.prize_list import prize_list
from tablegen.handouts.request import Request
from tablegen.handouts.website import addresses
from tablegen.handouts.website.shown_section import ShownSection
from tablegen.layout.document import Cell, Role, Table, Text
from tablegen.layout.web_pages import Entry, Facts, Head, Listing, Note, WebBlock, WebPage
from tablegen.scoring.team_scores import team_column
from tablegen.scoring.tiebreaks import tiebreaks_for

_HEADS = {
    Role.KEY: Head("", "key"),
    Role.NAME: Head("", "name"),
    Role.TEXT: Head("", "text"),
    Role.TOTAL: Head("", "total"),
    Role.QUIET: Head("", "quiet"),
}
_FIRST = ("place", "name", "points", "reached")  # What a phone shows without scrolling.
_SPARE = ("games", "won", "drawn", "lost")


def standings_page(shown: ShownSection) -> WebPage:
    paper = standings_sheet.sheets(shown.event, shown.section, Request())[0]
    blocks: list[WebBlock] = []
    for block in paper.blocks:
        if isinstance(block, Text):
            blocks.append(Note(block.text))
        elif isinstance(block, Table) and block.key == "score":
            first, ours, theirs, second = (_entry(cell).text for cell in block.rows[0])
            blocks.append(Facts([Entry(ours or "0", small=first), Entry(theirs or "0", small=second)]))
        elif isinstance(block, Table) and block.key == "standings":
            blocks.append(_standings(shown, block))
    key = notation.scoring_key(shown.section, tiebreaks_for(shown.section))
    return shown.page("standings", paper.title, blocks, key)


def _standings(shown: ShownSection, table: Table) -> Listing:
    """The rating goes under the name, and the points straight after it."""
    columns = _columns(table)
    columns["name"] = [
        shown.player(each.player.id, each.player.title, str(each.player.rating or ""), name.small)
        for each, name in zip(shown.order, columns["name"], strict=True)
    ]
    columns["place"] = [Entry(shown.places[each.player.id]) for each in shown.order]
    keys = [key for key in dict.fromkeys((*_FIRST, *columns)) if key in columns]
    left_out = ("rating", "ahead_on", *["number"] * shown.scored)
    later = [each.code for each in tiebreaks_for(shown.section)][1:]
    return _listing(table, {key: columns[key] for key in keys if key not in left_out}, (*_SPARE, *later))


def teams_page(event: Event, shown: ShownSection) -> WebPage:
    """It names who plays for a team only where that is their club or team, and not their school, say."""
    (paper,) = team_scores.sheets(event, shown.as_entered, Request())
    blocks: list[WebBlock] = []
    for table in (block for block in paper.blocks if isinstance(block, Table)):
        columns = _columns(table)
        players = columns.pop("players")
        if team_column(shown.as_entered) in ("Club", "Team") and shown.section is shown.as_entered:
            columns["team"] = [
                team._replace(small=joined(*own.text.split("\n"), by=", "))
                for team, own in zip(columns["team"], players, strict=True)
            ]
        blocks.append(_listing(table, columns, spare=list(columns)[4:]))
    return shown.page("teams", paper.title, blocks, paper.key)


def prize_pages(event: Event, sections: Sequence[ShownSection]) -> list[WebPage]:
    """The prize list, if one is set and can be worked out, without the small print that names schools."""
    if not (givings := ready_givings(event, event.sections)):
        return []
    paper, each_giving = prize_list(event, givings), iter(givings)
    by_name = {shown.section.name: shown for shown in sections}
    blocks: list[WebBlock] = []
    for block in paper.blocks:
        if isinstance(block, Text):
            blocks.append(Note(block.text))
        elif isinstance(block, Table):
            words, columns = next(each_giving), _columns(block)
            shown = by_name[words.section.name]
            players = {name: shown.player(id) for id, name in words.roster.names.items() if name}
            columns["name"] = [players.get(each.text, Entry(each.text)) for each in columns["name"]]
            blocks.append(_listing(block, columns, spare=("points",)))
    return [WebPage(addresses.PRIZES, paper.title, blocks, key=paper.key, status=paper.status)]


def _entry(cell: Cell | str) -> Entry:
    return Entry(cell) if isinstance(cell, str) else Entry(cell.text, small=cell.below)


def _columns(table: Table) -> dict[str, list[Entry]]:
    return {each.key: [_entry(row[at]) for row in table.rows] for at, each in enumerate(table.columns)}


def _listing(table: Table, columns: Mapping[str, Sequence[Entry]], spare: Collection[str] = ()) -> Listing:
    """These columns under the table's headings, without those that are there only to be written in."""
    known = {each.key: each for each in table.columns}
    filled = {key: cells for key, cells in columns.items() if any(cell.text for cell in cells)}
    heads = [
        _HEADS.get(known[key].role, Head(""))._replace(text=known[key].heading or "", spare=key in spare)
        for key in filled
    ]
    return Listing(heads, list(zip(*filled.values(), strict=True)), table.caption)
