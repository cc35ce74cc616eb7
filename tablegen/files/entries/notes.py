"""What a note or a heading says about playing and about byes.

Known words leave a player out, or show that a note is routine. Whatever they do not account for is handed
on as a remark or an aside, and `remarks` judges it by how the rest of the list looks.
"""

import re
from contextlib import suppress

from tablegen.caches import cached_for_the_job
from tablegen.event.requested_byes import kinds_of, parse_requests
from tablegen.files.entries import values
from tablegen.files.entries.known_words import COMMON, plain, vocabulary
from tablegen.files.entries.rows import NOT_PLAYING, CellReading, Ruling, Verdict, doubt, quoted
from tablegen.text import typed_values
from tablegen.text.typed_values import words

# All patterns are for `plain` text, in which "can't" is "can t".
_AWAY = r"""withdr[ae]w\w*|cancel\w*|refunded|(wait(ing)?|reserve)[ ]?list\w*|stand[ ]?by|reserves|no[ ]shows?
    |absen[tc]\w*|apologies|scratched|(drop|pull)\w*[ ]?outs?|unavailable|removed
    |(not|(can|won|isn)[ ]?t|cannot|unable[ ]to|no[ ]longer)([ ](be|able|to))*
        [ ](com(e|ing)|play|attend|mak|go(ing)?\b|availab|there|here|particip|taking)\w*
    |desist\w+|annul\w+|forfait|(liste[ ]d|en)[ ]attente|malade|excusee?s?|ne[ ]\w+[ ](pas|plus)
    |abgemeldet|abmeldung\w*|abgesagt|absagen?|storniert|warteliste|nachrucker|krank|verhindert|entschuldigt
    |(komm|kann|spiel|nimm)\w*([ ]\w+){0,2}[ ]nicht|nicht[ ](dabei|da|teil\w*)
    |retirad\w+|bajas?|(lista[ ]de|en|em)[ ]espera|suplentes|ausentes?|afgemeld|(kom|kan|speel|doe)\w*[ ]niet
    |(no|nao|non)[ ](vien|vend|jueg|jug|pued|pod|asist|va[iy]?\b|vem|vou|voy|jog|gioc|particip|part)\w*"""
_OUT = r"out|ill|(off[ ])?sick|injured|away|declined|waiting|wait|attente|espera|wd|w[ ]d|dns|inactive"
_MAYBE = r"""maybe|perhaps|possibl[ey]|probabl[ey]|tentative|unsure|not[ ]sure|tbc|unconfirmed|doubtful
    |reserve|res|w[ ]l|(not[ ](yet[ ])?|to[ ])confirm(ed)?|subs?(?![ ]\d)|substitutes?|spectator|watching
    |rejected|deleted|duplicate|peut[ ]etre|teacher|coach|parent|arbiter|helper|volunteer|chaperone|staff
    |driver|betreuer|a[ ]confirmer|vielleicht|evtl|unsicher|ersatz\w*|quizas?|tal[ ]?vez|por[ ]confirmar"""
# These raise a doubt whatever stands beside them. The next do unless they are about something harmless.
_HINTS = r"""replac\w+|instead|holiday|vacation|refund|if[ ](there|he|she|i|we|space|needed|possible)|out|away
    |miss(es|ing)?|skip\w*|ill|left(?![ ]hand)|(morning|afternoon|\w+day)[ ]only|unfortunately|^(and|plus)
    |no[ ]longer|(will[ ]not|won[ ]t)[ ]be|too[ ]late|drop\w*|clash\w*|trip|moved
    |th(at|is)[ ](day|weekend)"""
_NO_OR_WHEN = r"not|\w+n[ ]t|sorry|nicht|pas|niet|off|leav\w+|next|until|week\w*|\w+(day|noon)|morning"
FILLER = r"""sorry|i|m|am|he|she|s|is|are|has|have|will|be|it|now|on|the|these|following|list|players?|entry
    |this|time|week|year|today|after[ ]all|any[ ]?more|only|part|leider|doch|hat|ist|mehr|teil|desolee?|je|sur
    |lo|siento|venir|kommen|jan\w*|feb\w*|mar|apr|ju[nl]|aug|sep|oct|nov|dec|st|nd|rd|th|\d+"""
ROUND = r"\b(r|rds?|rnd|rounds?|rondes?|runden?|rondas?|rodadas?|turno)"
_BYE = r"\b(byes?|spielfrei|freilos|exempt|descanso|folga)\b"
_PLEASE = r"half|zero|full|point|pt|in|for|and|a|please|req\w*|wants|needs|paid|en|und|et|\d+"
COMING = r"""in$|confirm\w+|playing|attending|going|coming|present\w*|accepted|registered|entered|approved
    |checked|inscrit\w*|angemeldet|bestatigt|zu(ge)?sag\w*|dabei"""
_YES = rf"""^({COMING}|yes|y|yep|ok|oui|ja|si|sim|tak|i[ ](will|ll|am|m)|count[ ]me[ ]in|activ\w+|complete\w*
    |(un|not[ ])?paid|owes|pending|late|new|expired|paye\w*|bezahlt|pag\w+)"""
# How words start that are about money, food, health, getting there, membership or chess.
_ROUTINE = """
    pai pay unpai prepai owe owi due cash cheque card fee bank transfer invoice discount conce bezahl zahl
    uberw regl pag betaal cuota cotis veg halal kosher nut peanut gluten dairy lactos allerg alerg diet meal
    food eat essen repas comida wheel rollst access blind deaf hearing sight asthma inhal epi diabet medic
    autis adhd floor seat need brauch besoin necesit precisa bring prefer lift collect pick arriv late member
    mitglied membre socio licen expir renew new neu nouve nuev novo nova novi first begin debut anfang rated
    rating elo provis estimat fide ecf uscf board clock keep apart photo foto consent shirt thank verein
    looking excit"""
# These describe a player when they stand alone, but "school" is also how an excuse may start.
_DESCRIBES = """
    free check bar lunch pizza ride bus train driv park walk bike life guest visit gast junior senior jugend
    adult student veteran girl boy fem male age year grade class school club team capt capit champ winner id
    title help sibling brother sister twin bruder schwester frere soeur herman irma mum mom dad son daught
    size email mail phone form set ticket price receipt early online verif return seed from live birth
    treasurer secretar presid chair committee organis organiz sponsor left hand visual rapid blitz lichess"""
_ROUTINE_STARTS, _EVERYDAY_STARTS = tuple(_ROUTINE.split()), tuple(f"{_ROUTINE} {_DESCRIBES}".split())
_LITTLE = COMMON | vocabulary("and the not yet non but his her nicht pas")


def has(pattern: str, text: str) -> bool:
    return bool(_compiled(pattern).search(plain(text[:400])))


def is_only(text: str, *patterns: str, beside: str = FILLER) -> bool:
    """Whether the text says what one of the patterns does, and no more."""
    rest = said = plain(text[:400])
    for pattern in patterns:
        rest = _compiled(pattern).sub("", rest)
    return rest != said and not _compiled(beside).sub("", rest).strip()


@cached_for_the_job(64)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.VERBOSE)


def _is_routine(text: str) -> bool:
    return any(word.startswith(_ROUTINE_STARTS) for word in words(text[:400]))


def is_everyday(text: str) -> bool:
    """Whether a heading or an answer is about something other than playing, such as lunch or school."""
    return any(word.startswith(_EVERYDAY_STARTS) for word in words(text[:400]))


def is_yes(text: str) -> bool:
    """Whether an answer starts as those of people who are coming do."""
    return bool(text) and (typed_values.is_yes(text) or has(_YES, text) or text in "✅👍")


def is_no(text: str) -> bool:
    return text in ("❌", "✗") or has("^(no|n|non|nein|nao|ne[eijm]?|nie|ei|hayir|нет|nope|false|0)", text)


def is_bye(text: str) -> bool:
    return has(_BYE, text)


def speaks_of_absence(text: str) -> bool:
    return has(_AWAY, text)


def is_refusal(text: str, beside: str = FILLER) -> bool:
    """Whether the text is such as "withdrawn" or "sorry, can't come", and no more."""
    return is_only(text, _AWAY, _OUT, beside=beside)


@cached_for_the_job(1024)
def says(text: str) -> Verdict | None:
    """LEFT_OUT for "cancelled, ill", DOUBT for "maybe" or "can't come until 11", and None for "paid"."""
    if is_refusal(text) and "?" not in text:
        return Verdict.LEFT_OUT
    unsure = any(is_only(clause, _MAYBE, _OUT) for clause in re.split(r"[,;.:()!]|\s[-–—]", text[:400]))
    signs = not set(text).isdisjoint("❌❎✗✘✖🚫⛔🛑👎❓❔🤔🤷🤒🤕😷⏳☐")
    return Verdict.DOUBT if unsure or signs or speaks_of_absence(text) or has(_HINTS, text) else None


def marked(text: str, why: str = "which bears on who plays") -> Ruling:
    return doubt(f"is marked {quoted(values.public(typed_values.clean(text)))}, {why}")


def ruled(verdict: Verdict | None, text: str) -> CellReading | None:
    return (
        CellReading(ruling=NOT_PLAYING if verdict is Verdict.LEFT_OUT else marked(text)) if verdict else None
    )


def absence_in(text: str) -> Ruling | None:
    said = ruled(says(text), text) if speaks_of_absence(text) else None
    return said.ruling if said else None


@cached_for_the_job(1024)
def of_note(note: str, *, invited: bool = False) -> CellReading | None:
    """The byes that a note asks for, or what else it says about playing. A column of comments invites it."""
    if not has(rf"(?<!no[ ]){_BYE}|{ROUND}[ ]\d+|(first|last|1[ ]st)[ ](round|game)", note):
        return ruled(says(note), note) or _unaccounted(note, invited=invited)
    if is_only(note, _BYE, beside=f"{ROUND}|{_PLEASE}"):
        with suppress(ValueError):
            return CellReading(byes=kinds_of(parse_requests(note)))
    return CellReading(ruling=marked(note, "and may want a bye"))


def _unaccounted(note: str, *, invited: bool) -> CellReading | None:
    """None only if every word of the note is accounted for.

    A clause about nothing routine makes a remark, as in "paid, but gone home" or "50/50". What is unknown
    makes only an aside in a routine clause, as a code, or in an `invited` sentence of a known language.
    """
    found = words(note[:400])
    if invited and not found[1:] and is_no(note):  # The answer to "Any comments?"
        return None
    sentence = invited and len(found) > 2 and not COMMON.isdisjoint(found)
    reading = None
    for clause in map(str.strip, re.split(r"[,;!(]|\. |\s(?:[-–—]|but|so)\s", values.public(note[:400]))):
        own = [word for word in words(clause) if word[2:] and word.isalpha() and word not in _LITTLE]
        unknown = {word for word in own if not (is_everyday(word) or is_yes(word) or is_bye(word))}
        routine = is_yes(clause) or is_bye(clause) or _is_routine(clause)
        if clause[1:] and words(clause) and typed_values.is_unrated(clause):
            continue
        if not routine and has(_NO_OR_WHEN, clause) and not clause.istitle():
            return ruled(Verdict.DOUBT, note)
        # After a word such as "brother" or "from", one with a capital is a name.
        rest = re.sub(r" [A-Z]\w+", "", clause) if len(unknown) < len(own) else clause
        strange = unknown.intersection(words(rest)) and not re.fullmatch("[A-Z]{3}", rest)
        odds = not own and re.search(r"\d ?%|\w ?/ ?\w", clause)
        if (strange or odds) and not (routine or sentence or (len(clause.split()) < 3 and _is_routine(note))):
            return CellReading(remark=note)
        code = re.fullmatch(r"[^\W\d]{1,2}|[^\w\s.#–—)✅👍✔✓-]+", clause)
        if unknown or code or (not routine and (own[1:] or words(clause)[2:])):
            reading = CellReading(aside=note)
    return reading


def heads(text: str) -> Verdict | None:
    """What a heading such as "Waiting list (in order)", "Maybe" or "Going (3)" says of the names under it."""
    label = text.partition("(")[0].strip(" :-=*#_")
    if text.endswith(":") or re.fullmatch(r"(?i)yes|no|\w{4,} \(\d+\)", text):
        refusal = Verdict.LEFT_OUT if label.isalpha() else Verdict.DOUBT  # "No", but not "No rating yet".
        return says(label) or (Verdict.ENTRY if is_yes(label) else refusal if is_no(label) else None)
    first, _, rest = re.sub("[;:]| [-–] ", ",", label).partition(",")
    if is_refusal(first) if first.isalpha() else is_only(first, _AWAY):  # Waiting list - 2 places
        return (Verdict.DOUBT if rest.islower() else None) if rest else says(first)
    unsure = (label.isalpha() or label[:4].lower() == "not ") and is_only(label, _MAYBE)
    return Verdict.DOUBT if unsure else None
