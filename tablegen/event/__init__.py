"""An event as it stands: its sections, their rules, players and games. Everything is frozen."""

from typing import TYPE_CHECKING

from tablegen.on_first_use import names_from

if TYPE_CHECKING:
    from tablegen.event.games import BoardGame, Bye, Colour, Game, GameRow, MatchKind, MatchLength
    from tablegen.event.pairings import Pairing
    from tablegen.event.players import FIDE, US_CHESS, Player
    from tablegen.event.results import ByeKind, Delay, Outcome, Result, Scale
    from tablegen.event.rules import RoundDates, Rules
    from tablegen.event.sections import NO_PRIZES, CarriedRecord, Event, PrizeList, Section
    from tablegen.event.teams import Team
    from tablegen.systems.choices import BoardOrder, Numbering, Sharing, System
else:
    __getattr__ = names_from(
        __name__,
        "tablegen.systems.choices",
        ".results",
        ".games",
        ".players",
        ".rules",
        ".sections",
        ".pairings",
        ".teams",
    )

__all__ = [
    "FIDE",
    "NO_PRIZES",
    "US_CHESS",
    "BoardGame",
    "BoardOrder",
    "Bye",
    "ByeKind",
    "CarriedRecord",
    "Colour",
    "Delay",
    "Event",
    "Game",
    "GameRow",
    "MatchKind",
    "MatchLength",
    "Numbering",
    "Outcome",
    "Pairing",
    "Player",
    "PrizeList",
    "Result",
    "RoundDates",
    "Rules",
    "Scale",
    "Section",
    "Sharing",
    "System",
    "Team",
]
