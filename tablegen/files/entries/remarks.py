"""What the text beside a name, or in another row, means for a player, told by how the rest of the list looks.

No such text is passed over. If it is not understood and sets a row apart, the row is in doubt or the text is
quoted to the director.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tablegen.event import Player
from tablegen.files.entries import notes, values
from tablegen.files.entries.rows import ENTRY, Candidate, Ruling, doubt, quoted
from tablegen.files.entries.shapes import Rows, is_unusual
from tablegen.text.names import name_key

CAPITALS = r"\b[A-ZÀ-Þ][\w'’-]+(?: [A-ZÀ-Þ][\w'’-]+)*(?: \(?\d{3,4}\b\)?)?"
_MOST_NAMESAKES = 10  # With which a row is compared.

Rulings = Iterator[tuple[int, Ruling]]


def unexplained(rows: Rows, *, typed: bool) -> Rulings:
    """A doubt for a remark that few rows have, and otherwise an entry with its note to be quoted.

    What most rows say is only a detail. So are the clubs or schools of a typed list.
    """
    said = {at: note for at, row in rows.items() if (note := row.remark or row.aside or _in_name(row))}
    counts = Counter(said.values())
    clubs = sum(row.player.column("Notes").istitle() for row in rows.values()) if typed and said else 0
    named = {text for text in counts if typed and text.istitle() and (clubs > 1 or " " in text)}
    rare = {at for at in said if rows[at].remark and is_unusual(counts[said[at]], len(rows))}
    rare -= {at for at in rare if said[at] in named}
    everyone = 4 * len(rare) >= 3 * len(rows)
    for at, text in said.items():
        if at in rare and not everyone:
            yield at, notes.marked(text, "unlike the others")
            continue
        club, score = text in named and 2 * clubs >= len(rows), everyone and not any(map(str.isalpha, text))
        if not (club or score or 2 * counts[text] > len(rows)):
            yield at, ENTRY._replace(note=text)


def _in_name(row: Candidate) -> str:
    """A note in capitals stays in the name, since it may tell namesakes apart."""
    name = row.player.name
    found = ("(" in name or " - " in name or " – " in name) and re.search(r"\((.+)\)$| [-–] (.+)", name)
    note = found[1] or found[2] if found else ""
    return note if note and notes.of_note(note) else ""


def spoken_of(rows: Rows, away: Sequence[Candidate], prose: Sequence[Candidate]) -> Rulings:
    """Players who are also among those `away`, or whom a sentence names for anything but a routine reason."""
    said = {name_key(row.player.name): row.row.number for row in away}
    for row in prose:
        note = notes.ruled(notes.says(row.text), row.text) if ":" in row.text else notes.of_note(row.text)
        if note and not note.aside:
            names = re.findall(CAPITALS, f"{row.text}, {row.text.partition(' ')[2]}")
            said |= {name_key(re.sub(r"['’]s$| \(?\d+\)?$", "", name)): row.row.number for name in names}
    for at, row in rows.items() if said else ():
        name = name_key(row.player.name)
        if number := next(filter(None, map(said.get, (name, *zip(name)))), 0):
            yield at, doubt(f"may not be playing, by what row {number} says")


def from_earlier_message(rows: Rows) -> Rulings:
    """Quoted names are in doubt if the reply has some of them again, and so may be a new list."""
    earlier = {at: row.player.name for at, row in rows.items() if row.row.cells[0].startswith(">")}
    own = (row.player.name for at, row in rows.items() if at not in earlier)
    if earlier and not set(own).isdisjoint(earlier.values()):
        yield from ((at, doubt("is quoted from an earlier message")) for at in earlier)


def repeats(rows: Rows, heads: Mapping[int, int]) -> Rulings:
    """Rows that have an earlier one's name. `heads` has the place of the heading above each.

    A later row with a note of its own may take back the earlier. Otherwise rows with an ID are merged later,
    and bare namesakes are two players.
    """
    earlier: dict[tuple[str, ...], list[int]] = {}
    for at, row in rows.items():
        namesakes = earlier.setdefault(name_key(row.player.name), [])
        for other in namesakes[-_MOST_NAMESAKES:]:
            first, marks = rows[other], _marks(row.player)
            if note := _second_thought(first, row):
                yield other, doubt(f"may not be playing, by what row {row.row.number} says")
                yield at, doubt(f"repeats row {first.row.number}, with {quoted(values.public(note))}")
            elif marks and marks == _marks(first.player) and heads[at] == heads[other]:
                yield at, doubt(f"repeats row {first.row.number}")
        namesakes.append(at)


def _second_thought(first: Candidate, later: Candidate) -> str:
    """What the later row adds, unless it is somebody else's. A form sent again with its ID may well chat."""
    one, other = first.player, later.player
    if len({one.member_id, other.member_id} - {""}) > 1 or len({one.club, other.club} - {""}) > 1:
        return ""
    added = (text for text in later.further if text not in first.further)
    phrases = (text for text in added if re.search(r"[^\W\d] [a-z]{2}", text))
    note = later.remark or ("" if one.member_id and other.member_id else later.aside or next(phrases, ""))
    note = "" if note.istitle() or note in (first.remark, first.aside) else note
    return later.noted.reason if later.noted else note


def _marks(player: Player) -> tuple[object, ...]:
    """What shows rows with no ID to be one person's: an e-mail address or a rating, club and section."""
    same = [text.lower() for _, text in player.columns if "@" in text] or player.rating
    return (same, player.club, player.section) if same and not player.member_id else ()
