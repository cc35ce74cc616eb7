"""How a row differs from the other names of its list, and which differences together raise a doubt."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, takewhile

from tablegen.files.entries import known_words, values
from tablegen.files.entries.rows import Candidate

# Not letters, the marks that go with them, or the punctuation of names.
_ODD = r"[^\w\s.,'’`´·\-\u0300-\u036f\u0900-\u0eff\u200c\u200d]|[\d_]| - "
_UNUSUAL = 0.4  # A trait is unusual if less than this part of the other rows have it.
_FAR = 200  # Rating points.


class Trait:
    """Ways to differ, worded to go on from the row's text. The first five count only where unusual."""

    ODD = "has digits or signs"
    PHRASE = "is worded unlike a name"
    ONE_WORD = "is one word"
    CAPITALS = "is in capitals"
    LACKS = "lacks what the other rows have"
    UNBACKED = "has no rating"
    EDGE = "is at the end of the list"
    LOOSE = "stands outside the names"
    APART = "stands apart from the list"
    OPENS = "stands above others as a heading does"
    TITLE = "sounds like a place or an event"
    FIGURE = "has what may be a year, an average or a sum of money"


# A row is in doubt if it has all the traits of one line. An unrated child has LACKS, UNBACKED and no more.
_DOUBTFUL = (
    (Trait.APART,),
    (Trait.FIGURE,),
    (Trait.ODD, Trait.UNBACKED),
    (Trait.PHRASE, Trait.UNBACKED),
    (Trait.PHRASE, Trait.EDGE),
    (Trait.ONE_WORD, Trait.CAPITALS, Trait.UNBACKED),
    (Trait.ONE_WORD, Trait.OPENS, Trait.UNBACKED),
    (Trait.ONE_WORD, Trait.LOOSE),
    (Trait.TITLE, Trait.OPENS),
    (Trait.LACKS, Trait.OPENS),
)
_NO_RATING = {Trait.UNBACKED}
_UNLIKE = {Trait.LACKS, Trait.ONE_WORD, Trait.PHRASE, Trait.ODD}

Rows = Mapping[int, Candidate]
Traits = Mapping[int, set[str]]
Block = tuple[list[int], bool]  # Names that stand together, and whether their heading is understood.


def traits_of(name: str) -> set[str]:
    if known_words.is_ordinary(name):
        return set() if " " in name else {Trait.ONE_WORD}
    phrase = not known_words.NOT_FIRST_NAMES.isdisjoint(name.lower().split()[:-1])
    name = re.sub(r' \([a-z ]+\)$| [("“][A-Z][a-z]+[)"”](?= [A-Z])', "", name)  # A note or a nickname.
    parts = name.split()
    # Two small letters between names are a particle in some language, as in Dafydd ap Rhys.
    wordy = re.sub(r" [a-z]{2}(?= [A-Z])", "", name).split()
    small = sum(part.islower() and part.strip("'’.") not in known_words.PARTICLES for part in wordy)
    found = {
        Trait.ODD: re.search(_ODD, name),
        Trait.PHRASE: phrase or small > 2 or (small and parts[0][0].isupper()),
        Trait.ONE_WORD: len(parts) == 1 and not ("-" in name and name.istitle()),
        Trait.CAPITALS: name.isupper() and len(name) > 3,
    }
    return {trait for trait, has in found.items() if has}


def could_be_name(text: str) -> bool:
    return traits_of(text).isdisjoint((Trait.ODD, Trait.PHRASE))


def doubts(rows: Rows, blocks: Sequence[Block], *, typed: bool, letter: bool) -> dict[int, str]:
    """The reason for each doubtful row, by its place. `letter` says that they are in one with no sign-off."""
    if len(rows) < 3:
        return {}
    traits = _unusual(rows)
    for at, own in traits.items():
        if not rows[at].has or (typed and Trait.ODD in own and re.search(r"\d", rows[at].player.name)):
            own.add(Trait.UNBACKED)
    # The margins are the first row and the last, or all those at either end that lack what the rest have.
    ends = (list(rows), list(rows)[::-1])
    lacking = {at for at, own in traits.items() if Trait.LACKS in own}
    margins = [list(takewhile(lacking.__contains__, end)) or end[:1] for end in ends]
    for at in (*margins[0], *margins[1]):
        row, own = rows[at], traits[at]
        signs = letter and at == ends[1][0] and not row.has
        if typed or "rating" not in row.has or known_words.has_known_word(row.text):
            own.add(Trait.EDGE)
        if signs or (Trait.LACKS in own and (row.amount or (typed and [at] not in margins))):
            own.add(Trait.LOOSE)
    for margin, end in zip(margins, ends, strict=True):
        for at in end[: len(margin) + 1 if lacking.issuperset(margin) else 1]:
            traits[at].update([Trait.FIGURE] * _has_stray_figure(rows[at], traits[at], rows))
    for at, trait in chain(_like_headings(rows, traits, blocks, typed=typed), _apart(rows, traits, blocks)):
        traits[at].add(trait)
    reasons = {at: why for at, own in traits.items() if own and own != _NO_RATING and (why := _why(own))}
    for margin in margins:  # Bare names beside such as "Start 7.30pm" may be more of the same.
        cut = len(margin) if margin is margins[0] and margin[0] in reasons else 0
        cut = max((cut, *(place for place, at in enumerate(margin) if at in reasons)))
        reasons = dict.fromkeys(margin[:cut], Trait.APART) | reasons
    return reasons


def is_unusual(count: int, rows: int) -> bool:
    """Whether few of the other rows have what `count` rows have."""
    return count - 1 < _UNUSUAL * (rows - 1)


def _why(traits: set[str]) -> str:
    telling = next((each for each in _DOUBTFUL if traits.issuperset(each)), ())
    return " and ".join(each for each in telling if each != Trait.UNBACKED)


def _unusual(rows: Rows) -> dict[int, set[str]]:
    """The traits that few of the other rows have."""
    own = {at: traits_of(row.player.name) for at, row in rows.items()}
    counts = Counter(chain.from_iterable(own.values()))
    usual = {trait for trait, count in counts.items() if not is_unusual(count, len(rows))}
    lacking = [at for at, row in rows.items() if not row.has]
    for at in lacking if 2 * len(lacking) <= len(rows) else ():
        own[at].add(Trait.LACKS)
    if Trait.ODD in counts.keys() - usual:
        # Leeds 2 beside Leeds 1 is no oddity, nor Ann (Oak) with a namesake, nor bob2010 among handles.
        stems = {at: re.sub(r" \(.*| ?\d+$", "", row.player.name) for at, row in rows.items()}
        namesakes = Counter(stems.values())
        for at, row in rows.items():
            near = stems[at] in (stems.get(at - 1), stems.get(at + 1)) or row.player.name.endswith(")")
            handle = Trait.ONE_WORD in usual and re.fullmatch(r"[^\W\d][\w-]+", row.player.name)
            if handle or (stems[at] and near and namesakes[stems[at]] > 1):
                own[at].discard(Trait.ODD)
    return {at: each - usual for at, each in own.items()} if usual else own


def _has_stray_figure(row: Candidate, own: set[str], rows: Rows) -> bool:
    """As have "Hall Hire" with 60 where players pay 5, "Oakham 2027", and an average in any language."""
    rating = row.player.rating
    if not rating:
        paid = (each.amount for each in rows.values() if each.has)
        return Trait.LACKS in own and bool(row.amount) and not 0 < row.amount <= 2 * max(paid, default=0)
    others = [each.player.rating for each in rows.values() if each.player.rating and each is not row]
    unlike = bool(own & _UNLIKE)
    if rating in values.SEASONS:
        far = all(abs(rating - each) > _FAR for each in others)
        only_typed = len(row.row.cells) == len(row.has) == 1  # With no number, and in no column of ratings.
        return unlike or (far and only_typed) or known_words.may_be_title(row.player.name)
    small = Trait.ONE_WORD in own and rating < min(others, default=0) - 3 * _FAR
    return unlike and len(others) > 1 and (small or abs(rating - sum(others) / len(others)) < 1)


def _like_headings(
    rows: Rows, traits: Traits, blocks: Sequence[Block], *, typed: bool
) -> Iterator[tuple[int, str]]:
    """Rows of one word or with several cells missing, if the first is one and each has others under it."""
    first, headed = min(rows), blocks[0][1]
    for at in (block[0] for block, _ in blocks if not rows[block[0]].has):
        if known_words.is_letterhead(rows[at].text):
            yield at, Trait.TITLE
    if typed and not (rows[first].has or headed) and known_words.may_be_title(rows[first].text):
        yield from ((first, Trait.TITLE), (first, Trait.OPENS))
    full = 2 * sum(len(row.has) > 1 for row in rows.values()) > len(rows)
    telling = {Trait.ONE_WORD, *[Trait.LACKS] * full}
    found = [at for at, row in rows.items() if not (row.has or row.amount) and traits[at] & telling]
    # A long word is more often a heading in some language than a given name. Those who wait come last.
    long = [at for at in found if typed and len(rows[at].text) > 7 and not rows[at].text.islower()]
    heads = (at for at in long if at + 1 in rows and not first < at < (first + max(rows)) / 2)
    yield from ((at, Trait.OPENS) for at in heads if Trait.LACKS in traits[at])
    spread = all(later - at > 2 for at, later in pairwise([*found, max(rows) + 1]))
    header = first in long and not headed
    if found[:1] == [first] and spread and (found[1:] or header) and len(rows) > 3:
        yield from ((at, Trait.OPENS) for at in found)


def _apart(rows: Rows, traits: Traits, blocks: Sequence[Block]) -> Iterator[tuple[int, str]]:
    """A small block at either end stands apart if its rows are unlike the rest. Others may have a heading."""
    free = [block for block, headed in blocks if not headed and len(blocks) > 1]
    later_tops = {trait for block in free[1:] for trait in traits[block[0]] - {Trait.UNBACKED}}
    lone_rows = sum(len(block) == 1 for block in free)
    for block in free:
        top, first = rows[block[0]], block is blocks[0][0]
        outer = (first or block is blocks[-1][0]) and 2 * len(block) <= len(rows)
        lone = len(block) == 1 and not (top.has or top.amount) and lone_rows < 3
        address = first and Trait.TITLE in traits[block[0]] - later_tops
        if outer and (lone or address or 2 * sum(bool(traits[at] & _UNLIKE) for at in block) > len(block)):
            yield from ((at, Trait.APART) for at in block)
        elif block[1:] and (not first or traits[block[0]] & later_tops):
            yield block[0], Trait.OPENS
