"""Giving each row of a list its verdict: an entry, a heading, left out, or in doubt.

A row keeps the first ruling that it gets: from its own words, from the heading above it, or from how it
differs from the names that are left (`shapes`). The rest are entries. Words alone leave out no row that could
be a name: that takes its shape or its place as well, and otherwise the row is in doubt.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from tablegen.event import Player
from tablegen.files.entries import known_words, notes, one_line, remarks, shapes, values
from tablegen.files.entries.known_words import (
    ALSO_NAMES,
    is_label,
    is_letterhead,
    is_ordinary,
    is_plain,
    is_sentence,
    plain,
    section_name,
)
from tablegen.files.entries.rows import (
    ENTRY,
    NOT_PLAYING,
    Candidate,
    Found,
    Ruling,
    Verdict,
    doubt,
    heading,
    left_out,
    quoted,
)

_GREETING, _SIGN_OFF = left_out("is a greeting"), left_out("closes a letter")
_SIGNATURE, _REMARK = left_out("is part of a signature"), left_out("is a remark")
_TITLE, _TOTAL = left_out("is a title or a footer"), left_out("is a total")
_MENTION, _SEVERAL = doubt("may name a player"), doubt("is more than a name, and may be several players")
_MAY_CLOSE = doubt("could be a player or the end of a letter")
_MAY_TITLE = doubt("could be a player or a title")
_MAY_HEAD = doubt("could be a player or the heading of a section")
_TEAM_HEADING = r"(?i)(?:team|[eé]quip[eoa]|mannschaft) \w|[^:]{1,40}:"
_LONGEST_SIGNATURE = 6


def classified(found: Found) -> list[Ruling]:
    """A ruling for each of the rows."""
    judge = _Judge(found)
    for stage in (judge.by_words, judge.by_heading, judge.by_margin, judge.by_shape, judge.by_stray_heading):
        for at, ruling in list(stage(judge.undecided())):
            judge.rulings[at] = judge.rulings[at] or ruling
    return [ruling or judge.remarked.get(at, ENTRY) for at, ruling in enumerate(judge.rulings)]


Rulings = Iterator[tuple[int, Ruling | None]]


class _Judge:
    """The rows, known by their places, with their rulings so far.

    A row is `bare` with nothing beside its text, and otherwise `backed`. `top` is the first row that
    could be a name, and `gaps` are those below an empty one. `remarked` has the rulings that rest on a note.
    """

    def __init__(self, found: Found) -> None:
        self.rows, self.teams, self.typed = found.candidates, found.teams, found.typed
        self.rulings = [each.row.ruling for each in self.rows]
        self.given = rows = self.undecided()
        self.bare = {at: row.text for at, row in rows.items() if not (row.has or row.amount)}
        self.backed = [at for at in rows if at not in self.bare]
        names = (at for at, row in rows.items() if at not in self.bare or not _is_preamble(row.player.name))
        self.top = next(names, len(self.rows))
        self.greeted = any(re.match(known_words.GREETING, text.lower()) for text in self.bare.values())
        steps = [later.row.number - each.row.number for each, later in pairwise(self.rows)]
        usual = sorted(steps)[len(steps) // 4] if steps else 1  # More than 1 in a double-spaced list.
        self.gaps = {at for at, step in enumerate(steps, 1) if step > usual}
        self.sections = {at: name for at, text in self.bare.items() if (name := section_name(text))}
        self.detailed = 2 * len(self.backed) >= max(4, sum(at >= self.top for at in rows))
        self.remarked: dict[int, Ruling] = {}
        self._most: dict[str, bool] = {}

    def undecided(self) -> dict[int, Candidate]:
        return {at: self.rows[at] for at, ruling in enumerate(self.rulings) if not ruling}

    def most(self, pattern: str) -> bool:
        """Whether most of the rows, as typed, have the pattern in them."""
        if pattern not in self._most:
            found = sum(bool(re.search(pattern, _as_typed(row))) for row in self.given.values())
            self._most[pattern] = 2 * found > len(self.given)
        return self._most[pattern]

    def by_words(self, rows: Mapping[int, Candidate]) -> Rulings:
        tests = (is_label, is_sentence, notes.heads, section_name)
        teams = [at for at, text in self.bare.items() if re.fullmatch(_TEAM_HEADING, text)]
        teams = [at for at in teams if not any(test(self.bare[at]) for test in tests)]
        if teams[1:] and not self.teams and all(b - a > 2 for a, b in pairwise([*teams, len(self.rows)])):
            yield from ((at, heading(team=values.label(self.bare[at].rstrip(":")))) for at in teams)
        elif teams[1:] and not self.teams and self.detailed:
            unsure = (at for at in teams if not self.bare[at].endswith(":"))
            yield from ((at, doubt("may head a team, but some team is short of players")) for at in unsure)
        for at, row in rows.items():
            bare = at in self.bare
            name = row.text if bare else row.player.name
            telling = not is_ordinary(name) and (not is_plain(name) or known_words.has_known_word(name))
            if bare:
                yield at, self._section(at, name) if at in self.sections else self._heading(at, name)
            if telling:
                yield at, _label(row, name)
            if bare:
                yield at, self._courtesy(at, name)
            if telling:
                yield at, self._prose(at, row)
            if row.noted == NOT_PLAYING:
                yield at, NOT_PLAYING

    def _heading(self, at: int, text: str) -> Ruling | None:
        below = notes.heads(text)
        if below is Verdict.LEFT_OUT and text.islower() and text[-1].isalpha() and at not in self.gaps:
            below = Verdict.DOUBT  # It may be a note on the row above.
        if not below and re.fullmatch(r"[-=_*]{3,} ?\w.*[-=_*]{3}", text) and at > self.top:
            below = Verdict.DOUBT
        elif not below and text.endswith(":"):
            below = Verdict.ENTRY if is_sentence(text) or at < self.top else Verdict.DOUBT
        team = self.teams and text.lower() == "reserves"
        return Ruling(Verdict.HEADING, "says who is playing", below=below) if below and not team else None

    def _section(self, at: int, text: str) -> Ruling | None:
        """Juniors and Major may be a team or a player, unless they stand as headings do."""
        sections, name = self.sections, plain(text) in ALSO_NAMES
        opened = min(sections) <= self.top or min(sections) in self.gaps
        person = is_plain(text) and not known_words.has_known_word(text.split()[0])
        if person and (len(sections) == 1 or not opened):
            return _MAY_HEAD  # Mia Flight
        if at in self.gaps or not known_words.SECTION_NAMES.issuperset(text.lower().split()):
            return heading(values.label(sections[at]))
        heads_none = at + 1 in sections or at + 1 == len(self.rows) or at - 1 in sections
        if heads_none or (len(sections) == 1 and (self.teams or name)):
            return None
        sure = opened or (self.rows[at + 1].has and not name)
        return heading(values.label(text)) if sure else _MAY_HEAD

    def _courtesy(self, at: int, text: str) -> Ruling | None:
        """A greeting or a sign-off, told by its words or by the comma that only it ends with."""
        greeting = re.match(known_words.GREETING, text.lower())
        closing = re.match(known_words.SIGN_OFF, plain(text))
        punctuated = _as_typed(self.rows[at]).endswith((",", "!")) and not self.most("[,!]$")
        if not (greeting or closing or punctuated) or (", " in text and self.most(r"^[^,]+, \w")):
            return None  # Gracias, Maria
        sure = punctuated or not (text.istitle() or text.islower() or text.isupper()) or "," in text
        if greeting and not _named_in(text):
            letter = at + 1 in self.gaps or " " not in text or any(map(is_sentence, self.bare.values()))
            return _GREETING if sure or (at <= self.top and letter) else doubt("could be a greeting")
        short = punctuated and len(text.split()) < 4 and (" " not in text or not text.istitle())
        unlike = short and (len(self.backed) > 1 or not text.istitle() or self.most(r"\w \w"))
        if at == self.top and (unlike or (punctuated and at + 1 in self.gaps)):
            return _GREETING
        ends = self.top < at >= len(self.rows) - _LONGEST_SIGNATURE and at > max(self.backed[-1:], default=0)
        set_off = at in self.gaps or self.greeted
        if not closing or len(text.split()) > 5:
            return _SIGN_OFF if (unlike or (short and set_off)) and ends and at + 1 < len(self.rows) else None
        if not (sure or (closing[0] == plain(text) and (set_off or (ends and closing[0] not in ALSO_NAMES)))):
            return _MAY_CLOSE._replace(below=Verdict.DOUBT if ends else None)
        return _SIGN_OFF if ends or (at and punctuated) or (at > self.top and at in self.gaps) else _REMARK

    def _prose(self, at: int, row: Candidate) -> Ruling | None:
        """A sentence, or a line such as "Venue: The Swan", is left out unless it seems to enter somebody."""
        text, name = row.text, row.player.name
        label, colon, rest = text.partition(": ")
        noted = name == label and not is_label(label) and (colon and (self.most(": ") or _named_in(label)))
        if colon and (": " in name if row.has else not noted):
            named = _named_in(rest)
            if notes.says(label) is Verdict.LEFT_OUT or notes.says(rest):
                return _REMARK
            listed = at > self.top and (rest[:1].isupper() or self.most(": "))
            return _MENTION if (named[1:] if is_label(label) else named or listed) else _REMARK
        if at not in self.bare:
            wordy = self.typed and "rating" not in row.has and is_sentence(name) and not self.teams
            return doubt("is more than a name") if wordy else None
        if not is_sentence(text):
            return None
        team = self.teams and len(text.split()) < 6 and text.split()[-1].istitle()  # Rooks on the Run
        if team or (re.match(r" [-–—] |[:;] ", text.removeprefix(name)) and not is_sentence(name)):
            return None
        like_name = (text.islower() or text.istitle()) and re.fullmatch(r"([^\W\d]+\b ?){2,4}", text)
        if like_name or (row.noted and row.noted != NOT_PLAYING and " " in name and name.istitle()):
            return _MENTION
        named = [] if notes.speaks_of_absence(text) or "wrote" in text else _named_in(text)
        below = at > self.top and not is_label(text.partition(",")[0])
        telling = named and (below or named[1:] or named[0].rating or text.startswith(named[0].name))
        return _MENTION if telling else _REMARK

    def by_heading(self, rows: Mapping[int, Candidate]) -> Rulings:
        top, above, parted = 0, None, False
        for at, ruling in enumerate(self.rulings):
            parted = parted or (at in self.gaps and at > top + 1)
            if ruling and (ruling.below or ruling == _SIGN_OFF):
                top, above, parted = at, None if ruling.below is Verdict.ENTRY else ruling, False
            elif ruling or not above:
                continue
            elif above == _SIGN_OFF:
                text, sure = self.bare.get(at, ""), at == top + 1 or self.detailed
                signs = text and (sure or is_letterhead(text) or not shapes.could_be_name(text))
                yield at, _SIGNATURE if signs else doubt("comes after the end of the letter")
            elif above.below is Verdict.LEFT_OUT and not parted:
                yield at, NOT_PLAYING
            else:
                yield at, doubt(f"is under {quoted(self.rows[top].text)}, and may not be playing")

    def by_margin(self, rows: Mapping[int, Candidate]) -> Rulings:
        """Titles and footers, rows that are outside a list's numbers, and the first name under a letter."""
        last = max(rows, default=0)
        for end in (list(rows), list(rows)[::-1]):
            for at in end if not self.teams else ():
                if not (text := self.bare.get(at)) or not is_letterhead(text):
                    break
                dated = rows[at].player.rating in values.SEASONS
                outside = at < self.top or dated or (at == last and at in self.gaps)
                if not outside and (not self.detailed or self.most(r"(?i)club|school|chess|schach")):
                    break
                parted = at + 1 in self.gaps or at in self.gaps
                yield at, _MAY_TITLE if known_words.may_be_person(text) and not parted else _TITLE
        numbered = self.typed and self.bare and self.backed[1:] and self.most(r"^[>\s]*\d{1,3}\b")
        for at, text in self.bare.items():
            signs = at == last and at in self.gaps and _GREETING in self.rulings
            if signs and " " not in text and self.most(r"\w \w"):
                yield at, _SIGNATURE
            elif numbered and at < self.backed[0] < self.top + 4 and not shapes.could_be_name(text):
                yield at, _TITLE
            elif numbered:
                yield at, doubt("stands apart from the list, with no number")
            elif self.rows[at].player.rating and not self.rows[at].noted:
                yield at, _MAY_TITLE

    def by_shape(self, rows: Mapping[int, Candidate]) -> Rulings:
        blocks: list[shapes.Block] = [([], False)]
        heads, above = {}, 0
        for at, ruling in enumerate(self.rulings):
            if ruling and (ruling.below or ruling in (_TOTAL, _REMARK, _TITLE)):
                blocks.append(([], bool(ruling.below)))
                above = at if ruling.below else above
            elif at in self.gaps and blocks[-1][0]:
                blocks.append(([], False))
            if not ruling:
                blocks[-1][0].append(at)
                heads[at] = above
        for at, row in rows.items():
            name = row.player.name
            if row.noted or not is_ordinary(name) or ("," in name and name.count(" ") > 1):
                yield at, self._several(row) or row.noted
        ruled = list(zip(self.rows, self.rulings, strict=True))
        away = [row for row, ruling in ruled if ruling == NOT_PLAYING]
        prose = [row for row, ruling in ruled if ruling in (_REMARK, _MENTION)]
        said = [*remarks.spoken_of(rows, away, prose), *remarks.from_earlier_message(self.given)]
        said += [*remarks.repeats(rows, heads), *remarks.unexplained(rows, typed=self.typed)]
        self.remarked = dict(reversed(said))
        yield from ((at, ruling) for at, ruling in said if ruling.verdict is Verdict.DOUBT)
        if not self.teams:
            letter = (self.greeted or _GREETING in self.rulings) and _SIGN_OFF not in self.rulings
            odd = shapes.doubts(rows, [each for each in blocks if each[0]], typed=self.typed, letter=letter)
            yield from ((at, doubt(reason)) for at, reason in odd.items())

    def _several(self, row: Candidate) -> Ruling | None:
        name = row.player.name
        if name.startswith('"') and name.count('"') == 1:
            return doubt("has a quotation mark that is not closed")
        if self.teams or name.replace(" ", "", 1).isalpha():
            return None
        if notes.speaks_of_absence(name) or re.match(r"(?i)e\.g\.|example\b|z\.b\.|\(", name):
            return doubt("may not be playing")
        if row.player.rating and (re.fullmatch(r"\S+ & \S+", name) or re.search("[<>=]", name)):
            return None  # With one rating, this is one entry with an odd name.
        two = name.istitle() and re.fullmatch(r"\S+ [^,]+, \S+ [^,]+", name)
        more = re.search(r"\+ ?\d\b|\bx ?[2-9]$", row.text) or one_line.several(name)[1:]
        return _SEVERAL if more or (two and not self.most(r"^[^,]+, [^,]+$")) else None

    def by_stray_heading(self, rows: Mapping[int, Candidate]) -> Rulings:
        """Names under a row that may be a heading, perhaps of a waiting list in unknown words."""
        found = {
            at: ruling
            for at, ruling in enumerate(self.rulings)
            if ruling and ruling.verdict is Verdict.DOUBT and ruling not in (_MAY_CLOSE, _SEVERAL)
            if at + 1 in rows and at in self.bare
            if not (self.rows[at].player.rating or self.rows[at].noted or ruling is self.remarked.get(at))
        }
        first, top, counts = min(rows, default=0), "", Counter(found.values())
        for at, ruling in enumerate(self.rulings[first:], first):
            top = "" if at in self.gaps or (ruling and ruling.below) else top
            if top:
                yield at, doubt(f"is under {quoted(top)}, which may be a heading")
            elif at in found and ruling != found.get(first - 1):  # Several alike are headings of sections.
                alone = counts[found[at]] == 1 and not re.search(r"\d", self.bare[at])
                top = self.bare[at] if alone or at in self.gaps else ""


def _as_typed(row: Candidate) -> str:
    return "\t".join(row.row.cells).strip()


def _is_preamble(text: str) -> bool:
    return known_words.is_preamble(text) or is_label(text) or ":" in text


def _label(row: Candidate, name: str) -> Ruling | None:
    if not any(map(str.isalnum, name)):
        return _SIGN_OFF if name == "--" else left_out("has no name")
    person = known_words.may_be_person(name)
    if not is_label(name) or (person and len(row.has) > 1):
        return None
    if known_words.is_total(name) and not person:
        return _TOTAL
    rated = row.player.rating and row.has and (name.isalpha() or name.istitle())
    unsure = rated or person or ALSO_NAMES.issuperset(plain(name).split())
    return doubt("could be a player or a label") if unsure else left_out("is a label")


def _named_in(sentence: str) -> list[Player]:
    """The people in a sentence: two words or more in capitals, or one with a rating."""
    runs = re.findall(remarks.CAPITALS, re.sub(r"^(PS|NB|Please|Also|Add)\b", "", sentence))
    runs = [run for run in runs if " " in run and not (_is_preamble(run) or is_letterhead(run))]
    return [one_line.player_in(run) for run in runs if not re.match(known_words.SIGN_OFF, plain(run))]


def players_in(row: Candidate, ruling: Ruling) -> list[Player]:
    """Who plays if the row is entered. One that is in doubt may name several people."""
    if ruling is _MENTION and ": " not in row.text and (named := _named_in(row.text)):
        return named
    parts = one_line.several(row.text.rpartition(": ")[2]) if ruling is _MENTION or ruling is _SEVERAL else []
    if ruling is _SEVERAL and len(parts) == 1 and ", " in row.player.name:
        parts = row.text.split(", ")
    if parts and parts != [row.text]:
        own = map(one_line.player_in, parts)
        return [each._replace(section=row.player.section, club=row.player.club) for each in own]
    return [row.player] if row.player.name else []
