"""Words that show what a row is: a total, a sentence, a greeting, a title or a section's heading.

They only spare the director a question. A row in other words is found by its shape, in `shapes`.
"""

import re
from collections.abc import Sequence

from tablegen import limits
from tablegen.caches import cached_for_the_job
from tablegen.text.names import name_key
from tablegen.text.typed_values import words


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TOTALS = vocabulary("""
    total totals subtotal sum count average avg mean median players entries entrants participants teams
    totaux moyenne moyen joueurs inscrits equipes summe gesamt insgesamt anzahl durchschnitt schnitt
    mittelwert teilnehmer spieler mannschaften promedio medio jugadores inscritos participantes equipos
    totales jogadores soma totais rating ratings highest lowest maximum minimum media atletas
    durchschnittliche durchschnittlicher records rows
""")
_LABELS = vocabulary("""
    printed updated generated exported created date room fee fees prize prizes rounds round venue time
    tel phone mobile note notes end source season stand datum runden fecha from to cc sent subject start
    arbiter director organiser organizer arbitre arbitro schiedsrichter turnierleiter coach teacher contact
    von an gesendet betreff de envoye objet para asunto assunto enviado where when mail email
    bye spielfrei freilos exempt descanso tbc tba tbd vacant spare test captain
    lunch meet unknown
""")
_BESIDE = vocabulary("""
    grand number no of in all the elo dwz rated unrated paid fees fee registered entered so far list de des du
    d der nombre numero general geral section field top team tournament entry only spread range
    last on at by report file fund control chief sur e found st nd rd th first second third
""")
_BESIDE_TOTALS = _BESIDE | {"max", "min"}
NOT_FIRST_NAMES = vocabulary("""
    is were been have please here this that these those for with from we our your if not who should would
    must still last sont voici pour avec nous vous ist sind hier bitte wir nicht wird werden anbei aqui estan
""")
COMMON = (NOT_FIRST_NAMES - {"still", "last"}) | vocabulary("""
    am are was be has had by at my you all to on as will can est je les sur dans merci fur mit ich es son para
    con por los las sao estao com segue seguem favor
""")
_FOOTER = (
    r"(?i)(printed|generated|exported|updated|created|please|note|nb|ps|copyright|mis|imprimé|aktualisiert"
    r"|arbiter(?=,)|gedruckt|erstellt|actualizado|impreso|atualizado|impresso|sent from|get outlook)\W+\w"
    r"|# |//|\* |©|\(.*\)$"
    r"|(page|seite|p[aá]gina) \d|.*(swiss-manager|swisssys|wintd|chess-results|swiss-chess|www\.|://|(--|==).*--)"
    r"|.*(wrote|schrieb.*|a écrit ?|escribió|escreveu):?$"
)
GREETING = (
    r"(hi|hello|hey|dear|greetings|good (morning|afternoon|evening)|bonjour|bonsoir|salut|hallo|liebe[rs]?"
    r"|guten (tag|morgen|abend)|sehr geehrter?|hola|estimad[oa]s?|buen[oa]s (dias|tardes|noches)"
    r"|prezad[oa]s?|bom dia|boa (tarde|noite))\b|olá"
)
SIGN_OFF = (
    r"((many |with )?thanks|thank you|thx|cheers|((best|kind|kindest|warm) )?regards|best wishes|all the best"
    r"|yours \w+ly|sincerely|see you|good luck|merci|(bien )?(cordialement|amicalement)|a bientot"
    r"|bonne (journee|soiree)|envoye de|danke|vielen dank|mit \w+ gru(ss|ssen)|(\w+ )?grusse|mfg"
    r"|bis (bald|dann)|von meinem|(muchas )?gracias|(un |cordiales )?saludos?|(un|um) abra[zc]o|abracos?"
    r"|atentamente|atenciosamente|(muito )?obrigad[oa]|(melhores )?cumprimentos|enviado d\w+)\b"
)
_EVENT = (
    r"\b(open|championships?|tournament|congress|memorial|league|quads|rapidplay|round robin|entry|entries"
    r"|entrants|players|participants|teams|roster|report|export|tournoi|championnat|liste|inscrits|joueurs"
    r"|\w*turnier|\w*meisterschaft|\w*pokal|\w{5,}liste|teilnehmer|torneo|campeonato|abierto|listado"
    r"|lista|inscritos|jugadores|torneio|jogadores)\b"
)
_EVENT_OR_NAME = vocabulary("cup list swiss blitz rapid classic night coupe copa chess fide rated")
_WHEN = r"\b(?:\d+|spring|summer|autumn|winter|\w+(?:day|ember|ober|uary)|march|april|may|june|july)\b"
CLUB = r"\b(club|clube|echecs|schach(club|klub|verein|freunde)|ajedrez|xadrez|school|primary|academy)\b"
PARTICLES = vocabulary("""
    van von der den de del della di da das do dos du la le las los el al bin binti ben ibn ter ten te zu y e i
    of the d l t jr sr
""")
ALSO_NAMES = vocabulary("junior major minor max min to an de start stand gracias merci danke")
_SECTION_WORDS = vocabulary("""
    section division group quad flight groupe poule gruppe staffel grupo seccion seccao secao divisao
""")
# These name a section only beside a letter or a number, as in "B-Turnier", "Pool 2" or "K-3".
_LETTERED = (
    r"(?i)(pool|tournament|tournoi|turnier|torneo|torneio)\W(\w|\d\d)|\w\W(pool|tournament|turnier)|k-\d\d?"
)
SECTION_NAMES = vocabulary("""
    open premier championship major intermediate minor reserve novice novices amateur masters challengers
    junior juniors seniors beginners booster scholastic under u sub
""")
_KNOWN = _TOTALS | _LABELS | _SECTION_WORDS | SECTION_NAMES
_TELLING = _KNOWN | NOT_FIRST_NAMES | vocabulary("withdrawn cancelled canceled absent abgemeldet forfait")
_CLUTTER = _KNOWN | _BESIDE | _EVENT_OR_NAME


def plain(text: str) -> str:
    return text.lower() if text.isascii() and text.isalpha() else " ".join(words(text))


def made_of(found: Sequence[str], telling: frozenset[str], beside: frozenset[str]) -> bool:
    """Whether one of the words is telling, and the others are numbers or may stand beside it."""
    return not telling.isdisjoint(found) and all(map(str.isdigit, set(found) - telling - beside))


def is_total(text: str) -> bool:
    """Such as "Average rating", "Ø DWZ" or "23 players", but not the team Total Chess."""
    if text.startswith(("Spieler ", "Teilnehmer ")) and text.partition(" ")[2].isdigit():
        return False  # In German one player and many are the same word.
    return text.partition(" ")[0] in ("Ø", "ø", "⌀") or made_of(words(text), _TOTALS, _BESIDE_TOTALS)


def is_label(text: str) -> bool:
    """A total, or such as "Entry fee" and "Room 2"."""
    return made_of(words(text), _LABELS, _BESIDE) or is_total(text)


def is_plain(name: str) -> bool:
    """Whether it is nothing but words that start with capitals, as nearly all names are."""
    return name.istitle() and name.replace(",", "").replace(" ", "").isalpha()


@cached_for_the_job(2 * limits.ENTRIES)
def is_ordinary(name: str) -> bool:
    """Whether it is plain and has no word that is known here. Such a name needs no closer look."""
    return is_plain(name) and _TELLING.isdisjoint(name_key(name))


def has_known_word(text: str) -> bool:
    """Whether it could be a label or a section's heading."""
    return not is_ordinary(text) and not _KNOWN.isdisjoint(words(text))


def is_sentence(text: str) -> bool:
    """A footer or a remark. An aside in brackets, as in "Ann Marsh (will be late)", does not make one."""
    if re.match(_FOOTER, text):
        return True
    parts = re.sub(r"\bde (?:la|los|las)\b|\b(?:[JS]r|[A-Z])\.$", "", text.partition("(")[0].strip()).split()
    small = [word for word in parts if word.islower()]
    if len(parts) > 2 and not COMMON.isdisjoint(words(" ".join(small))):
        return True
    return len(parts) > 9 or (len(small) > 1 and parts[-1].endswith((".", "!", "?", ":")))


def is_title(text: str) -> bool:
    """Whether it names an event or a date. Of words that are also names, as Cup is, it takes two."""
    phrase = bool(re.fullmatch(r"[A-Z].* [a-z]+", text))
    text = plain(text.partition("(")[0])
    weak, dated = len(_EVENT_OR_NAME.intersection(text.split())), len(re.findall(_WHEN, text))
    date = dated > 1 and any(map(str.isdigit, text))
    return bool(re.search(_EVENT, text)) or date or (weak > 0 and weak + dated + phrase > 1)


def is_letterhead(text: str) -> bool:
    """Whether it names an event, a date or a club."""
    return is_title(text) or bool(re.search(CLUB, plain(text)))


def may_be_person(text: str) -> bool:
    """Whether a title or a total may be a name, as Ann League and Max Sum may, but not Winter Open."""
    found = words(text)
    telling = {word for word in found if word in _CLUTTER or re.search(f"{_EVENT}|{_WHEN}|{CLUB}", word)}
    own = [word for word in found if word in ALSO_NAMES or word not in telling]
    return text.istitle() and all(map(str.isalpha, found)) and len(own) == len(found) - 1 > 0


def may_be_title(text: str) -> bool:
    """Al Cup and Village Hall, which only the director can tell apart."""
    found = words(text) or ("",)
    return found[-1] in _EVENT_OR_NAME or found[0] in ("the", "village", "town", "community")


def is_preamble(text: str) -> bool:
    """Whether it is such as stands above a list: a greeting, a title or a remark."""
    return bool(re.match(GREETING, text.lower())) or is_title(text) or is_sentence(text)


def says_section(text: str) -> bool:
    """Whether it calls itself one, as "U1400 Section" does and a bare "Junior" does not."""
    return bool(section_name(text)) and not _SECTION_WORDS.isdisjoint(words(text))


def section_name(text: str) -> str:
    """The section that a heading such as "Group B", "U1400" or "Open section:" starts, or else ""."""
    name = text.strip(" :-=*#[]_")
    if re.fullmatch(_LETTERED, name):
        return name
    if not has_known_word(text):
        return ""
    found = words(text)
    if found[4:] or is_total(text) or (found[1:] and set(found) <= ALSO_NAMES):
        return ""
    if found[0] in _SECTION_WORDS or found[-1] in _SECTION_WORDS:
        return name.partition(":")[2].strip() or name
    letters = frozenset(word for word in found if len(word) == 1)
    return name if found != ("u",) and made_of(found, SECTION_NAMES, letters) else ""
