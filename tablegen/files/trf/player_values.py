"""What may stand in the columns of a player's line: FIDE's ID and rating, the sex and the date of birth.

A value whose list nobody named belongs to the list of the others in its column. Failing that, IDs are
FIDE's if most have the form of one, and ratings are FIDE's unless the players have only other IDs.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tablegen.event import FIDE, Player
from tablegen.event.players import usual_list
from tablegen.files.trf import line_layout
from tablegen.pairing.numbering import FIDE_TITLES
from tablegen.text.typed_dates import parse_date

_FIDE_ID = r"0*[1-9][0-9]{4,9}"
_NATIONAL = "national"
_SEXES = {"m": "m", "male": "m", "f": "w", "w": "w", "female": "w"}
_YEAR_ALONE = r"((?:19|20)[0-9]{2})(?:[/.-][0 ]*[/.-][0 ]*)?"


class FideValues(NamedTuple):
    id: str
    rating: int | None
    federation: str


def usual_lists(players: Sequence[Player]) -> tuple[str, str]:
    """The list of an ID, and of a rating, for which none is named."""
    ids = [player for player in players if player.member_id]
    shaped = sum(bool(re.fullmatch(_FIDE_ID, player.member_id)) for player in ids)
    id_list = usual_list(player.id_list for player in ids) or (FIDE if 2 * shaped >= len(ids) else _NATIONAL)
    only_other_ids = any(each.ids for each in players) and not any(
        _fide_id(each, id_list) for each in players
    )
    return id_list, usual_list(each.rating_list for each in players) or (
        _NATIONAL if only_other_ids else FIDE
    )


def fide_values(players: Sequence[Player]) -> dict[int, FideValues]:
    """The FIDE ID and rating that the report may give for each player, by id."""
    id_list, rating_list = usual_lists(players)
    return {
        player.id: FideValues(
            _fide_id(player, id_list),
            _fide_rating(player, rating_list),
            player.federation.upper() if re.fullmatch("[A-Za-z]{3}", player.federation) else "",
        )
        for player in players
    }


def _fide_id(player: Player, usual: str) -> str:
    both = ((player.id_list or usual, player.member_id), (player.second_id_list, player.second_id))
    return next((id for name, id in both if id and name.upper() == FIDE and re.fullmatch(_FIDE_ID, id)), "")


def _fide_rating(player: Player, usual: str) -> int | None:
    """A FIDE rapid or blitz rating counts only as the main one, where it is the event's own speed."""
    if player.rating and (player.rating_list or usual).upper().startswith(FIDE):
        return player.rating
    return player.second_rating if player.second_rating_list.upper() == FIDE else None


def columns_in(line: str) -> dict[str, str]:
    """What a player's line gives, as an entry list would have it: F or M, and 2014-03-02 or 2014."""
    sex, born = line[line_layout.SEX].strip(), line[line_layout.BORN].strip()
    if not sex and not born:
        return {}
    found = {
        "Sex": {"m": "M", "w": "F"}.get(_SEXES.get(sex.lower(), ""), sex),
        "Born": _birth(born).replace("/00/00", "").replace("/", "-") or (born if born.strip("0/.- ") else ""),
    }
    return {heading: text for heading, text in found.items() if text}


def sex_of(player: Player) -> str:
    """m or w, or nothing if it is missing or unclear."""
    return _SEXES.get(player.column("Sex").lower(), "")


def birth_of(player: Player) -> str:
    """2014/03/02, or 2014/00/00 where only the year is known, or nothing if it is missing or unclear."""
    return _birth(player.column("Born"))


def _birth(text: str) -> str:
    if year := re.fullmatch(_YEAR_ALONE, text):
        return f"{year[1]}/00/00"
    if re.search("(19|20)[0-9]{2}", text):  # Two figures do not tell the century.
        with suppress(ValueError):
            return f"{parse_date(text):%Y/%m/%d}"
    return ""


def checked_values(player: Player, fide: FideValues) -> dict[str, tuple[str, str]]:
    """By column, what the player has, and what of it FIDE would take."""
    return {
        "sex": (player.column("Sex"), sex_of(player)),
        "title": (player.title, player.title.upper() if player.title.upper() in FIDE_TITLES else ""),
        "federation": (player.federation, fide.federation),
        "member_id": (player.member_id, fide.id),
        "born": (player.column("Born"), birth_of(player)),
    }
