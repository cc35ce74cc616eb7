"""What players and games are called in a sentence, and finding a player by name or number."""

import re
from collections.abc import Iterable

from tablegen.event import Game, Player, Section
from tablegen.text import say
from tablegen.text.names import name_key
from tablegen.text.phrases import listed


def called(player: Player) -> str:
    """The name, or the pairing number on a blank sheet."""
    return player.name or (say("No. {number}", number=player.number) if player.number else say("Newcomer"))


def versus(section: Section, game: Game) -> str:
    """As in "Ann – Ben", White first."""
    return " – ".join(called(section.by_id[side]) for side in game.sides)


def games_named(section: Section, games: Iterable[Game]) -> str:
    """As in "Ann – Ben (round 1) and Cy – Ann (round 2)"."""
    return listed(f"{versus(section, game)} (round {game.round})" for game in games)


def place_word(section: Section) -> str:
    """What a pairing's number is the number of."""
    return "table" if section.traits.is_team_swiss else "board"


class Mentions:
    """Finds players or teams by a name, in any case and order of words, or by a pairing number."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._named: dict[tuple[str, ...], list[Player]] = {}
        self._numbered: dict[int, list[Player]] = {}
        for player in players:
            self._named.setdefault(name_key(player.name), []).append(player)
            self._numbered.setdefault(player.number, []).append(player)
        self._named.pop((), None)
        self._numbered.pop(0, None)

    def named(self, name: str) -> list[Player]:
        return self._named.get(name_key(name), [])

    def meant_by(self, mention: str) -> list[Player]:
        """Those of that number, as in "4" or "No. 4", or else of that name."""
        number = re.fullmatch(r"(?i)(?:nos?\.? ?)?([0-9]{1,4})", mention)
        return self._numbered.get(int(number[1]), []) if number else self.named(mention)

    def of(self, player: Player) -> str:
        """For a setting: the name, unless it is missing, shared or would be misread. Then the number."""
        misread = re.search(r"(?i)[/;]|\brounds? [0-9]", player.name)
        clear = self.meant_by(player.name) == [player] and not misread
        return player.name if clear or not player.number else str(player.number)
