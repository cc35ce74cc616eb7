"""From the rulings and the answers to the list of players: sections filled in, repeats merged, a summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tablegen import limits
from tablegen.errors import Mistake, refuse
from tablegen.event import Player
from tablegen.files.entries import classifier, one_line, values
from tablegen.files.entries.answers import ALL, Answer, Answers
from tablegen.files.entries.rows import NOT_PLAYING, Found, Log, Ruling, Verdict, quoted
from tablegen.text import typed_values
from tablegen.text.names import folded, name_key
from tablegen.text.remedies import option

_SHEET_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!")
_QUOTED_ROWS, _QUOTED_NOTES = 8, 40
_DETAILS = {"rating": "rating", "second_rating": "second rating", "section": "section", "byes": "byes"}


class ListRow(NamedTuple):
    """A row of an entry list and its verdict. `reason` goes on from `text`: "Total" "is a total".

    `key` names the row in an answer: "7", or "open:7" in a list of several sheets. `players` are those who
    play if the row is entered. `cells` are as in the file, private details included.
    """

    key: str
    number: int
    place: str
    cells: tuple[str, ...]
    text: str
    verdict: Verdict
    reason: str
    players: tuple[Player, ...]


class EntryList(NamedTuple):
    """Players in file order with ids from 1, one line that says what was read, and what else to know."""

    players: tuple[Player, ...]
    summary: str
    notices: tuple[str, ...] = ()
    teams: bool = False  # The entries are headed as teams.
    rows: tuple[ListRow, ...] = ()

    @property
    def doubts(self) -> tuple[ListRow, ...]:
        return tuple(row for row in self.rows if row.verdict is Verdict.DOUBT)


_Entry = tuple[int, Player]  # With the number of its row.


def judged(
    found: Found, answers: Answers, log: Log, prefix: str = "", section: str = ""
) -> Iterator[ListRow]:
    """Each row with its last verdict. `prefix` starts its key, and `section` is that of the whole sheet."""
    team = ""
    unexplained: dict[str, list[str]] = {}
    for each, ruling in zip(found.candidates, classifier.classified(found), strict=True):
        number = each.row.number
        key, players = f"{prefix}{number}", classifier.players_in(each, ruling)
        if answer := answers.get(key) or (answers.get(ALL) if ruling.verdict is Verdict.DOUBT else None):
            players = _retyped(players, answer) if answer.typed else players
            players = [*(_mended(each, dict(answer.cells)) for each in players[:1]), *players[1:]]
            if players or answer.verdict is not Verdict.ENTRY:
                name = values.label((answer.typed or (each.text,))[0].strip(" :-=*#"))
                ruling = Ruling(answer.verdict, "is as answered", name * (answer.verdict is Verdict.HEADING))
        section, team = ruling.section or section, ruling.team or team
        if section or team:
            players = [_placed(one, section, team) for one in players]
        if ruling.verdict is Verdict.ENTRY:
            for notice in each.notices:
                log.notice(number, notice)
            if ruling.note:
                unexplained.setdefault(quoted(values.public(ruling.note)), []).append(key)
        elif ruling == NOT_PLAYING:
            log.notice(number, f"{each.player.name} {ruling.reason}; left out.")
        if number:  # Records and crosstables are given a header that is not in the file.
            text = each.text or values.public(typed_values.clean(" ".join(each.row.cells)))
            place, cells = f"{log.place}, row {number}", tuple(each.row.cells)
            shown = () if ruling.verdict is Verdict.HEADING else tuple(players)
            yield ListRow(key, number, place, cells, text, ruling.verdict, ruling.reason, shown)
    if unexplained:
        listed = [f"{note} (row{'s' * bool(keys[1:])} {_some(keys)})" for note, keys in unexplained.items()]
        remedy = option("leave-out", next(iter(unexplained.values()))[0], lead="add")
        log.notice(0, f"Entered, with notes for you to check: {_some(listed)}. To leave one out, {remedy}.")


def _some(texts: Sequence[str], most: int = _QUOTED_NOTES) -> str:
    return ", ".join(texts[:most]) + f", and {len(texts) - most:,} more" * (len(texts) > most)


def _placed(player: Player, section: str, team: str) -> Player:
    """The player under the headings of a section and a team. The row's own cells win."""
    if team and not player.column("Team"):
        own = (("Club", player.club),) if player.club and not player.club_is_school else ()
        player = player._replace(club=team, columns=(*player.columns, *own, ("Team", team)))
    return player._replace(section=player.section or section)


def _retyped(players: Sequence[Player], answer: Answer) -> list[Player]:
    """The players as the answer has them. The first keeps the row's other details."""
    typed = [one_line.player_in(text) for text in answer.typed]
    if players:
        old, new = players[0], typed[0]
        source = new.rating and (new.rating_list or old.rating_list)
        typed[0] = old._replace(name=new.name, rating=new.rating, rating_list=source or "")
        typed[0] = typed[0]._replace(byes=new.byes, title=new.title or old.title)
    return [each for each in typed if each.name]


def _mended(player: Player, cells: dict[str, Any]) -> Player:
    """A team that stands as the player's club changes with it."""
    club = cells.get("club", player.club)
    columns = (("Team", club) if each == ("Team", player.club) else each for each in player.columns)
    return player._replace(**cells, columns=tuple(columns))


def players_of(rows: Sequence[ListRow], log: Log) -> list[Player]:
    """The players of one file or sheet."""
    entered = [row for row in rows if row.verdict is Verdict.ENTRY]
    if len(entered) > limits.ENTRIES:
        raise log.too_long()
    mistakes = []
    for row in entered:
        for name in (player.name for player in row.players):
            if len(name) > limits.NAME_LENGTH:
                message = f"{quoted(name)} is over the limit of {limits.NAME_LENGTH} letters for a name."
                mistakes.append(Mistake(message, row.place))
            elif name in _SHEET_ERRORS:
                message = f"The name is the spreadsheet error {name}. Type it again."
                mistakes.append(Mistake(message, row.place))
    refuse(mistakes, log.place)
    entries = _merged([(row.number, player) for row in entered for player in row.players], log)
    out = (row for row in rows if row.verdict is Verdict.LEFT_OUT and row.reason != NOT_PLAYING.reason)
    if others := [f"row {row.number} {quoted(row.text)}" for row in out if any(map(str.isalpha, row.text))]:
        log.notice(0, f"Not read as players: {_some(others, _QUOTED_ROWS)}.")
    return [player for _, player in entries]


def without_repeated_numbers(players: list[Player]) -> list[Player]:
    """Numbers that repeat within a section are a typed list's bullets, not pairing numbers."""
    counted = Counter((each.section, each.club, each.number) for each in players if each.number)
    return [each._replace(number=0) for each in players] if max(counted.values(), default=0) > 1 else players


def _merged(entries: Sequence[_Entry], log: Log) -> list[_Entry]:
    """Rows with one name and one ID are one player, in the first row's place, as the last row has them."""
    kept: list[_Entry] = []
    places: dict[object, int] = {}
    holders: dict[str, _Entry] = {}
    namesakes: dict[tuple[str, ...], _Entry] = {}
    for entry in entries:
        player = entry[1]
        name = name_key(player.name)
        member = player.member_id.upper().lstrip("0")
        place = places.setdefault((name, member), len(kept)) if member else len(kept)
        if place < len(kept):
            kept[place] = _updated(kept[place], entry, log)
            continue
        kept.append(entry)
        if member and (holder := holders.setdefault(member, entry)) is not entry:
            both = _both(holder, entry, log)
            log.notices.append(f"{both} have the same ID but not the same name; both kept.")
        namesake = namesakes.setdefault(name, entry)
        if namesake is not entry and not (member and namesake[1].member_id):
            advice = "read as two players. If they are one, delete a row"
            log.notices.append(f"{_both(namesake, entry, log)} are both {player.name}; {advice}.")
    return kept


def _both(first: _Entry, later: _Entry, log: Log) -> str:
    return f"{log.place}, rows {first[0]} and {later[0]}"


def _updated(first: _Entry, later: _Entry, log: Log) -> _Entry:
    (row, old), (later_row, new) = first, later
    player = Player._make(after or before for before, after in zip(old, new, strict=True))
    changed = [word for field, word in _DETAILS.items() if getattr(old, field) != getattr(player, field)]
    detail = f", with the {' and '.join(changed)} of row {later_row}" if changed else ""
    log.notices.append(f"{_both(first, later, log)} have the same name and ID; read as one player{detail}.")
    columns = tuple((dict(old.columns) | dict(new.columns)).items())
    return row, player._replace(name=old.name, number=old.number or new.number, columns=columns)


def entry_list(
    players: Sequence[Player], rows: Sequence[ListRow], found: Found, notices: Sequence[str]
) -> EntryList:
    count = len(players)
    unrated = sum(player.rating is None for player in players)
    sections = len(set(map(folded, {player.section for player in players})))
    noun = "team" if found.teams else "player"
    parts = [f"{count:,} {noun}{'s' * (count != 1)}" + f" in {sections} sections" * (sections > 1)]
    if 0 < unrated < count:
        parts.append(f"{unrated:,} unrated")
    elif unrated and not found.teams:
        parts.append("all unrated")
    numbered = tuple(Player(place, *player[1:]) for place, player in enumerate(players, 1))
    return EntryList(numbered, ", ".join((*parts, *found.origin)), tuple(notices), found.teams, tuple(rows))
