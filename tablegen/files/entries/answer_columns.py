"""What a further column of a table says about who plays, told from its heading and its answers."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import partial

from tablegen.files.entries import notes, values
from tablegen.files.entries.aliases import Field
from tablegen.files.entries.columns import Column
from tablegen.files.entries.known_words import COMMON, plain
from tablegen.files.entries.notes import has, is_everyday, is_no, is_only, is_yes, ruled, says
from tablegen.files.entries.rows import CellReader, CellReading, Verdict
from tablegen.text import typed_values

# The first kind of heading bears on playing wherever it stands, the next two only with `_ASKING` words.
_TAKES_PART = r"""attend(ing|ance)?|play(ing)?|rsvp|participat\w+|tak\w+[ ]part|enter(ing)?|make[ ]it
    |teilnahme|teil|spielt|participe\w*|asist\w+|juega|jugar\w*|joga\w*|deelname|partecip\w+"""
_COMES = r"com(e|ing)|dabei|komm\w+|viendr\w+|komt|vienes?|v[ei]n?ir"
_MAY_COME = r"""confirm\w*|entered|availab\w+|presen[tc]\w*|here|check\w*|anwesend|there|going|zusage|activ\w+
    |aktiv|in|out|\w+day|sat|sun|sabado|domingo|to|next|at|tournament|event|serez|vas|vai|a|el"""
_ASKING = "will|are|can|is|you|your|child|be|still|du|sie|vous"
_ASKING_AND_FILLER = f"{_ASKING}|{notes.FILLER}"
_OTHER_MATTERS = r"""^(how|wh\w+)|before|ever|members?|parents?|lunch|dinner|meal|usually|for[ ]a|online|rated
    |help|volunteer\w*|town|city"""
_ROLE = "role|type|ticket|category|function|rolle|fonction|rol"
_FEW = 5  # A column with more different values than this holds no set answers.


def listener(column: Column, *, status: bool) -> CellReader | None:
    """What tells from a further column's cell whether the player is away. None if no cell could."""
    asks, answers = column.text[:200], dict(Counter(column.sample).most_common(2 * _FEW))
    usual = next(iter(answers), "")
    yes, no = (sum(answers[text] for text in answers if test(text)) for test in (is_yes, is_no))
    coming = yes > 0 and any(is_only(text, notes.COMING) for text in answers)
    meaning = _meaning_of_no(column, answers) if asks else Verdict.DOUBT if yes and no else None

    def by(judge: Callable[[str], Verdict | None]) -> CellReader:
        return lambda text: ruled(judge(text), _shown(column, text))

    if notes.is_refusal(asks, f"{notes.FILLER}|{notes.ROUND}"):
        return by(_ticked)
    if meaning and (yes or answers.get(usual, 0) > 1 > no or (no and not is_no(usual))):
        empty = Verdict.DOUBT if not asks or (no and not column.heading.exact) else meaning
        return by(lambda text: _answer(text, meaning, unsure=text != usual) if text else empty)
    if status:  # A word that is not known may mean the opposite of what the others have.
        fine = {"", *(text for text in column.sample if not coming and (text == usual or is_everyday(text)))}
        return by(lambda text: _answer(text, Verdict.LEFT_OUT, unsure=text not in fine))
    if column.heading.of_player and has("second|third|other|another|additional|[23]", asks):
        return by(lambda text: Verdict.DOUBT if text.istitle() and not typed_values.is_no(text) else None)
    if column.is_sparse and _is_unknown(column) and says(asks) and column.holds_answers:
        return by(lambda text: _ticked(text) and Verdict.DOUBT)
    if (column.heading.field is Field.NOTES and not is_everyday(asks)) or (column.is_sparse and not asks):
        return partial(notes.of_note, invited=bool(asks))
    return None if has(_OTHER_MATTERS, asks) else _by_shape(column, answers, yes, no, coming=coming)


def _by_shape(column: Column, answers: Mapping[str, int], yes: int, no: int, *, coming: bool) -> CellReader:
    """Where the heading says nothing of playing, a cell counts if it is unlike the column's others."""
    usual, most = next(iter(answers.items()), ("", 0))
    filled, sparse, unknown = len(column.sample), column.is_sparse, _is_unknown(column)
    free = column.heading.field is Field.NOTES or not column.text
    telling = coming or has(_ROLE, column.text)
    chosen = unknown and not (is_no(usual) or typed_values.is_no(usual))
    agreed = 2 * max(yes, most * chosen) > filled and not is_everyday(column.text)
    one_usual = len(answers) <= _FEW and 2 * most >= max(column.height, 3)
    parts_rows = (unknown and sparse) or ((unknown or telling) and one_usual)
    proper_names = _FEW * most < filled and usual.istitle()

    def heard(text: str) -> CellReading | None:
        worded = text[:1].isalpha() and "@" not in text and (" " in text or not text[-1].isdigit())
        if (proper_names and text.istitle() and text.isalpha()) or not (worded or parts_rows or free):
            return None
        noted = worded and not text.istitle() and ((unknown and sparse) or (agreed and text != usual))
        said = notes.of_note(text, invited=True) if free or noted else None
        if said and (said.ruling or said.byes):
            return said if free else ruled(Verdict.DOUBT, _shown(column, text))
        away = notes.speaks_of_absence(text) or (agreed and says(text) is Verdict.LEFT_OUT)
        if worded and (away or (telling and says(text))):
            return ruled(Verdict.DOUBT, _shown(column, text))
        if said and said.remark and unknown and sparse and text.islower():
            return said
        unlike = (sparse or text != usual) and not values.amount(text) if text else yes and not sparse
        apart = parts_rows and unlike and "@" not in text and (notes.of_note(text) or not is_everyday(text))
        phrase = 2 * (yes + no) > filled and " " in text and not is_no(text) and notes.of_note(text)
        return CellReading(aside=_shown(column, text)) if apart or phrase else None

    return heard


def _is_unknown(column: Column) -> bool:
    return not (column.heading.field or is_everyday(column.text))


def _shown(column: Column, text: str) -> str:
    return f"{column.name[:30]}: {text or 'empty'}"


def _meaning_of_no(column: Column, answers: Collection[str]) -> Verdict | None:
    """LEFT_OUT under "Will you attend?", DOUBT under "Here" and None under "Paid".

    It is DOUBT too for two or three answers to a question in a language whose headings are not known.
    """
    asks = column.text[:200]
    if has(_OTHER_MATTERS, asks):
        return None
    if is_only(asks, _TAKES_PART, _COMES, beside=_ASKING):
        return Verdict.LEFT_OUT
    may_come = any(map(is_yes, answers)) and is_only(asks, _COMES, _MAY_COME, beside=_ASKING_AND_FILLER)
    if may_come or has(_TAKES_PART, asks):
        return Verdict.DOUBT
    known = not _is_unknown(column) or COMMON.intersection(plain(asks).split())
    if known or not 1 < len(answers) < 4:
        return None
    foreign = [text for text in answers if text.isalpha() and not (is_yes(text) or typed_values.is_no(text))]
    question = asks.endswith("?") and (" " in asks or not asks.isascii())
    least, *rest = sorted(map(plain, answers), key=len)  # A no may be the yes, lengthened.
    negated = least[1:] and any(re.fullmatch(rf".+{least}|{least[:4]}.+{least[-4:]}", each) for each in rest)
    answered = negated or any(map(is_no, foreign)) or (question and len(foreign) == len(answers))
    return Verdict.DOUBT if answered else None


def _ticked(text: str) -> Verdict | None:
    """Under "Withdrawn", a tick is a no. A full name there is somebody else's, on a list beside this one."""
    if typed_values.is_no(text) or (text.istitle() and re.fullmatch(r"\D+ \D+", text)):
        return None
    return Verdict.LEFT_OUT if typed_values.is_yes(text) else Verdict.DOUBT


def _answer(text: str, no: Verdict, *, unsure: bool) -> Verdict | None:
    other = no if is_no(text) else Verdict.DOUBT if unsure else None
    return (says(text) if text[1:] else None) or (None if is_yes(text) else other)
