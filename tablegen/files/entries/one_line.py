"""One typed line, such as "3. FM Marsh, Ann (1902) - paid", taken apart."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from tablegen.event import Player
from tablegen.files.entries import known_words, notes, values
from tablegen.files.entries.headings import list_of
from tablegen.files.entries.known_words import PARTICLES, is_label, is_sentence, is_title, plain
from tablegen.files.entries.rows import Candidate, CellReading, Row, Verdict, doubt, quoted
from tablegen.text import typed_values

MARK = (
    r"(?:(?i:board |bd |brett |#)?(\d{1,4}) ?(?:\.-|\.?[º°ª]|[.):]|[-–] |[,;|])(?!\d)|([1-9]\d?|0\d) "
    r"|[a-z]\) |[-–—•·◦▪*+] |[•·◦▪-](?=\w))[\s;]*(?=\S)"
)
RATING = r"""(?ix)(?<![\w#'’&/.$£€])(?<!\w-)
    (?: (?P<label>(?:(?:elo|dwz|rating|rated|rtg|uscf|fide|ecf|about|around|approx|circa|ca|est)[ :=.]*)*)
        (?P<figure>[~≈]?(?:[12][ .,'’]\d{3}|[1-9]\d{2,3})(?:\.\d\d?)?
          (?:[/p-]\d\d?|[ ]?(?-i:[FNEPKA])|[pe*?]|ish)?)
      | (?P<unrated>unr\.?|unrated|not[ ]rated|no[ ]rating|nnnn|n/a|(?-i:NC|NR|UR)|non[ ]classée?|sin[ ]elo
          |sem[ ]rating|ohne[ ](?:dwz|elo)|(?<=[(,;\t ])0|(?<=\()(?:new|none|-+)(?=\)))
    )(?![\w'’&%€]|[.:/-]\w)"""
_MISTYPED_RATING = r"(?<= )\(?(?=(?:\w*\d){2})(?:[\dOlIS]{3,5}|\d{3,4}(?:\w|[-/]\d{3,4}))\)?$"
STEM = r"([^\W\d][^\d]*)[ -]\d+\b"
_CHAT = r"\[?(?:[\d./-]{6,10},? )?\d\d?:\d\d[\d:]*(?: ?[APap][Mm])?(?:, [\d./-]+)?(?:\]| -) (?=.+: )"
_ASIDE = r" ?[(\[](?=[^()]*[)\]]?$)| [-–—=] |[:;,] |(?=\?+$)| (?=(?:aged? |Yr? ?|Year |U)\d\d?$)"
_SIMPLE = r"(?:(\d{1,4})[.)] )?([^\W\d_]{2,}(?: [^\W\d_]{2,}){0,3})(?: (\()?([1-9]\d\d|[12]\d{3})(?(3)\)))?"
_ABOUT_RATINGS = known_words.vocabulary("Elo Dwz Rated Rtg Uscf Fide Ecf About Approx Circa Unr Unrated")
_AND = r" (?:y su|and|und|et|vs?\.?|&|\+|/) "
_EDGES = " \t,;:|=–—-(["
_SUFFIXES = ("jr", "sr", "ii", "iii")
_LONGEST_LINE = 300


class Style(NamedTuple):
    """How a list's lines are written.

    Without `marks` (numbers or bullets), "4 Knights" is a name. After a stem such as the "Player" of Player 1
    and Player 2, even 150 is part of the name. `usual` are the signs that set off a note on most lines.
    """

    marks: bool = False
    stems: Collection[str] = ()
    usual: Collection[str] = ()
    rated: bool = True


_PLAIN = Style()


def several(text: str) -> list[str]:
    """The people in "Ann Lee, Bob Ray and Cy Fox". "Lee, Ann" and "Ann Lee, 1500" are one each."""
    parts = re.split(rf",?{_AND}|{';' if ';' in text else ','}", text.strip().rstrip(".,;"))
    whole = all(re.search(r"[^\W\d_]", part) and plain(part) not in _SUFFIXES for part in parts)
    return [part.strip() for part in parts] if whole and (len(parts) > 2 or "," not in text) else [text]


def tidied(raw: str) -> str:
    """Without private details, or the marks of a quoted reply or bold type. A tab becomes a semicolon."""
    raw = raw.strip(" \t,;")[:_LONGEST_LINE]
    if re.fullmatch(_SIMPLE, raw):
        return raw
    if raw.startswith('"') and (end := raw.rfind('"')) and raw[end + 1 : end + 2] in ",;\t":
        raw = raw[1:end].replace('""', '"') + raw[end + 1 :]
    text = typed_values.clean(re.sub(r"\s*\t\s*", "; ", re.sub(r"^(?:>\s*)+", "", raw)))
    text = re.sub(r"^([*_]{1,2})(\w.*?)\1", r"\2", text.replace("\ufe0f", "").replace("\u20e3", "."))
    text = re.sub(r"\[[xX]\] ", "✔ ", text).replace("[ ] ", "☐ ")
    return values.public(text[chat.end() :] if (chat := re.match(_CHAT, text)) else text)


def player_in(text: str) -> Player:
    """The player of one line that stands by itself."""
    return read(Row(0, [text]), tidied(text)).player


def read(row: Row, text: str, style: Style = _PLAIN) -> Candidate:
    """The row as a player. `text` is the row, `tidied`."""
    if simple := _simple(row, text, style):
        return simple
    mark = re.match(MARK, text) if style.marks else None
    body, typed = text[mark.end() :] if mark else text, typed_values.clean(" ".join(row.cells))
    name, readings = taken_apart(body, style, chat=bool(re.match(_CHAT, typed)), sure=bool(mark))
    if mark:
        readings.append(CellReading({"number": int(mark[1] or mark[2] or 0)}, backs="details"))
    if typed != text and values.public(typed) != typed:
        readings.append(CellReading(columns={"As typed": typed}))
    return Candidate(row, body, Player(0, name=name)).with_readings(readings)


def _simple(row: Row, text: str, style: Style) -> Candidate | None:
    """Most lines are a plain name with at most a number and a rating, and need no taking apart."""
    if not (found := style.rated and not style.stems and row.cells == [text] and re.fullmatch(_SIMPLE, text)):
        return None
    number, name, rating = int(found[1] or 0), found[2], int(found[4] or 0) or None
    other = known_words.has_known_word(name) or not _ABOUT_RATINGS.isdisjoint(name.split())
    if other or not name.istitle() or rating in values.SEASONS or (found[1] and not style.marks):
        return None
    has = ("rating",) * bool(rating) + ("details",) * bool(found[1])
    return Candidate(row, text[found.start(2) :], Player(0, number, name, rating), has)


def taken_apart(
    text: str, style: Style, *, chat: bool = False, sure: bool = False
) -> tuple[str, list[CellReading | None]]:
    """The name, and what the rest of the text gives."""
    body, signs, struck = _without_signs(text)
    doubts = ["is struck through"] * struck
    name, ratings, rest = _round_rating(body, style.stems) if style.rated else (body, [], "")
    name, aside = _split_aside(name, style.usual, sure=sure or bool(ratings))
    figures = {values.rating_if_any(each["figure"]): each["label"] for each in ratings if each["figure"]}
    slip = (
        style.rated and not (ratings or _is_counted(body, style.stems)) and re.search(_MISTYPED_RATING, body)
    )
    if len(figures) > 1:
        doubts.append("has more than one number that could be a rating")
    elif slip:
        name, aside = _split_aside(body[: slip.start()].rstrip(_EDGES), ())[0], slip[0]
        doubts.append(f"has {quoted(slip[0])}, which is not one clear rating")
    if chat and not ratings:
        name, _, aside = body.partition(": ")
        doubts += ["is a message in a chat"] * (not notes.is_yes(aside))

    first, _, others = name.partition(" ")
    # MI, IM and the like are also names, so a line all in capitals keeps them.
    titled = first.isupper() and others and not others.isupper()
    title = values.title(first.strip("()"), headed=False) if titled else ""
    name = others if title else name
    rating, label = next(iter(figures.items()), (None, ""))
    fields = {"rating": rating, "title": title, "rating_list": label and list_of(label)}
    backed = (ratings and _is_rated_name(name, rating)) or slip or chat
    readings: list[CellReading | None] = [CellReading(fields, backs="rating" if backed else "")]
    readings += [CellReading(ruling=doubt(each)) for each in doubts]
    for note in filter(None, map(_trimmed, (aside, rest, signs))):
        answer = Verdict.DOUBT if not note.strip("?") else Verdict.LEFT_OUT if plain(note) == "no" else None
        said = notes.ruled(answer, note) or notes.of_note(note)
        readings += [CellReading(columns={"Notes": note}), said]
    return name, readings


def is_sign(letter: str) -> bool:
    return unicodedata.category(letter) == "So"


def _without_signs(text: str) -> tuple[str, str, bool]:
    """The text, any emoji in it, and whether it is struck through as chats do it: ~Ann~."""
    plainer = re.sub(r"^~+([^~]+)~+", r"\1", text).replace("\u0336", "")
    signs = "" if text.isascii() else "".join(filter(is_sign, text))
    if signs and any(map(str.isalpha, text)):
        wordy = typed_values.clean(re.sub(f"[{signs}\u200d\U0001f3fb-\U0001f3ff]", " ", plainer))
        return wordy, signs, plainer != text
    return plainer, signs, plainer != text


def _is_counted(text: str, stems: Collection[str]) -> int:
    """Where the count ends in such as "Player 150", or else 0."""
    stem = re.search(STEM, text)
    return stem.end() if stem and stem[1] in stems else 0


def _round_rating(body: str, stems: Collection[str]) -> tuple[str, list[re.Match[str]], str]:
    """The name, what could be its ratings, and what follows the first of them."""
    count_end = _is_counted(body, stems)
    # In "Marsh-1800" the hyphen is a separator, though in "1654-45", "K-12" and "rook-1800" it is not.
    if not count_end and (" " in body or not body.islower()):
        body = re.sub(r"(?<=[^\W\d]{2})-(?=\d{3,4}\b)", " ", body)
    found = [each for each in re.finditer(RATING, body) if each.start() >= count_end]
    found = [each for each in found if each["unrated"] or values.rating_if_any(each["figure"])]
    if not found:
        return body, [], ""
    before, after = body[: found[0].start()].rstrip(_EDGES), body[found[0].end() :]
    name, rest = (before, after) if before else (after.lstrip(_EDGES + ")]."), "")
    return (name, found, rest) if name else (body, [], "")


def _split_aside(text: str, usual: Collection[str], *, sure: bool = False) -> tuple[str, str]:
    """A name, and the note after it. Words in capitals stay in the name unless most lines have such a note.

    A name is `sure` to be one if it is numbered or rated.
    """
    for match in re.finditer(_ASIDE, text):
        name, note, sign = text[: match.start()], text[match.end() :], match[0]
        telling = notes.says(note) or notes.is_bye(note) or not note.strip("?)")
        lower = note[:1].islower() and not name.islower() and note.split()[0] not in PARTICLES
        set_off = sign in usual or sign.strip() in usual or (sure and sign in ("; ", " - ", " – "))
        set_off = set_off or ("(" in sign and ")" not in note)
        team = sign == " " and note[0] == "U" and " " not in name  # Perth U18
        if team or (sign == ": " and (is_label(name) or notes.says(name))):
            continue
        if name and (telling or lower or set_off or (any(map(str.isdigit, note)) and sign != ": ")):
            return name.rstrip(_EDGES), note
    parts = text.split()
    named = next((at for at, part in enumerate(parts) if part.islower() and part not in PARTICLES), 0)
    if len(parts) > 2 and parts[-1].isupper() and notes.says(parts[-1]) is Verdict.LEFT_OUT:
        named = named or len(parts) - 1
    note = " ".join(parts[named:])
    after_name = named > 1 and parts[named - 1][0].isupper() and parts[-1].islower()
    if after_name or (named and notes.says(note)):
        return " ".join(parts[:named]), note
    return re.sub(" [-–—]$", "", text), ""  # The dash before a rating that was left out.


def _trimmed(note: str) -> str:
    note = note.lstrip(_EDGES + ")].").rstrip(_EDGES)
    return note if re.search(r"[(\[]", note) else note.rstrip(")]")


def _is_rated_name(name: str, rating: int | None) -> bool:
    """Sam Major 1450 is a player, where Under 1400, Average 1375 and Winter Open 2027 are not."""
    dated = rating in values.SEASONS and (is_title(name) or re.fullmatch(typed_values.MONTH, name.lower()))
    label = is_label(name.partition(":")[0]) and not known_words.may_be_person(name)
    other = dated or label or known_words.section_name(name) or is_sentence(name)
    return not other or plain(name) in known_words.ALSO_NAMES
