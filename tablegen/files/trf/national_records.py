"""National ratings and IDs, which TRF26 gives on lines that begin with the federation's three letters."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tablegen.event import FIDE, US_CHESS, Numbering, Player, Section
from tablegen.files.trf import line_layout, player_values
from tablegen.files.trf.player_values import usual_lists
from tablegen.files.trf.report import Report
from tablegen.pairing.numbering import BY_RATING, FIDE_TITLES, method_of

_FEDERATIONS = {
    US_CHESS.upper(): "USA",
    "ACF": "AUS",
    "CBX": "BRA",
    "CFC": "CAN",
    "DSB": "GER",
    "DWZ": "GER",
    "ECF": "ENG",
    "FEDA": "ESP",
    "FFE": "FRA",
    "FQE": "CAN",
    "KNSB": "NED",
}
_NOT_NATIONAL = ("FIDE", "LICHESS", "CHESS.COM", "RAPID", "BLITZ", "QUICK", "BULLET")
_METHODS = ("FIDE", "NRO", "FIDON", "NIDOF", "HBFN", "LBFN")
# The further columns that hold what a national record says besides.
_NAME, _CLASS, _ORIGIN = "National name", "National title", "State"


class National(NamedTuple):
    rating: int | None = None
    id: str = ""


def national_values(players: Sequence[Player], host: str) -> dict[str, dict[int, National]]:
    """By federation and player id. A list that names no federation is the `host`'s, which may be ""."""
    id_list, rating_list = usual_lists(players)
    found: dict[str, dict[int, National]] = {}
    for player in players:
        # The main value comes last, so that it is the one to stand.
        for name, rating, id in (
            (player.second_rating_list, player.second_rating, ""),
            (player.rating_list or rating_list, player.rating, ""),
            (player.second_id_list, None, player.second_id),
            (player.id_list or id_list, None, player.member_id),
        ):
            if (rating or id) and name and not name.upper().startswith(_NOT_NATIONAL):
                own = found.setdefault(_federation_of(name) or host, {})
                known = own.get(player.id, National())
                own[player.id] = National(rating or known.rating, id or known.id)
    return found


def _federation_of(name: str) -> str:
    if stated := re.fullmatch("NATIONAL ([A-Z]{3})", name.upper()):
        return stated[1]
    return next((code for known, code in _FEDERATIONS.items() if name.upper().startswith(known)), "")


def lines(sections: Sequence[Section], host: str, numbers: Mapping[int, int]) -> Iterator[str]:
    """Record 172, which says how the players were ranked, and then each player's national line."""
    players = [player for section in sections for player in section.players]
    found = {code: own for code, own in national_values(players, host).items() if code}
    if found:
        code = max(found, key=lambda each: len(found[each]))
        methods = {_method(section, found[code]) for section in sections}
        yield f"172 {code} {methods.pop() if len(methods) == 1 else 'OTHER'}"
    for code, own in found.items():
        for player in (each for each in players if each.id in own):
            rating, id = own[player.id]
            title = player.column(_CLASS) or ("" if player.title.upper() in FIDE_TITLES else player.title)
            yield line_layout.filled(
                code,
                number=str(numbers[player.id]),
                sex=player_values.sex_of(player),
                title=title,
                name=player.column(_NAME) or player.name,
                rating=str(rating or ""),
                federation=player.column(_ORIGIN),
                member_id=id,
            ).rstrip()


def _method(section: Section, national: Mapping[int, National]) -> str:
    """Which of record 172's methods gives the rating that was used for every player."""
    usual = usual_lists(section.players)[1]
    fitting = list(_METHODS)
    for player in section.players:
        lists = (
            (player.rating_list or usual, player.rating),
            (player.second_rating_list, player.second_rating),
        )
        fide = next((rating or 0 for name, rating in lists if name.upper().startswith(FIDE)), 0)
        own = national.get(player.id, National()).rating or 0
        lower = min(fide, own) or max(fide, own)
        by = dict(zip(_METHODS, (fide, own, fide or own, own or fide, max(fide, own), lower), strict=True))
        fitting = [method for method in fitting if by[method] == (player.rating or 0)]
    by_rating = method_of(section.rules) in (*BY_RATING, Numbering.LISTED)
    return fitting[0] if fitting and by_rating else "OTHER"


def federation_in(report: Report) -> str:
    """The federation whose lines are read: the one that record 172 names, or else the one with most."""
    tags = (tag for tag in report.records if tag.isascii() and tag.isalpha() and tag[:2] not in ("XX", "BB"))
    counts = Counter({tag: len(_by_number(report, tag)) for tag in tags})
    named = report.text("172")[:3].upper()
    return named if counts[named] else next((tag for tag, count in counts.most_common(1) if count), "")


def _by_number(report: Report, tag: str) -> dict[int, str]:
    """The lines with this tag, if every one is laid out as a player's and has a number of the file."""
    found = {}
    for line in report.records.get(tag, ()):
        number, rating = line[line_layout.NUMBER].strip(), line[line_layout.RATING].strip() or "0"
        if not (number.isdecimal() and int(number) in report.entries and rating.isdecimal()):
            return {}
        found[int(number)] = line
    return found if any(line[line_layout.RATING.start :].strip() for line in found.values()) else {}


def with_national_values(report: Report, players: Sequence[Player]) -> list[Player]:
    """The players with their national ratings and IDs. The main rating is the one that record 172 used."""
    if not (code := federation_in(report)):
        return list(players)
    found, method = _by_number(report, code), report.text("172")[3:].strip().upper()
    name = US_CHESS if code == "USA" else f"national {code}"
    return [_with_line(player, found.get(player.id, ""), name, method) for player in players]


def _with_line(player: Player, line: str, name: str, method: str) -> Player:
    rating, id = int(line[line_layout.RATING].strip() or 0), line[line_layout.MEMBER_ID].strip()
    own_name = " ".join(line[line_layout.NAME].split())
    further = {
        _NAME: own_name if own_name != player.name else "",
        _CLASS: line[line_layout.TITLE].strip(),
        _ORIGIN: line[line_layout.FEDERATION].strip(),
    }
    columns = player_values.columns_in(line) | dict(player.columns) | further
    fide = player.rating or 0
    player = player._replace(
        rating_list=FIDE if fide else "",
        id_list=FIDE if player.member_id else "",
        second_rating=rating or None,
        second_rating_list=name if rating else "",
        second_id=id,
        second_id_list=name if id else "",
        columns=tuple(each for each in columns.items() if each[1]),
    )
    used = {"FIDE": False, "NRO": True, "NIDOF": True, "HBFN": rating > fide, "LBFN": not 0 < fide <= rating}
    if rating and used.get(method, not fide):
        return player.with_ratings_exchanged()._replace(ratings_exchanged=False)
    return player
