"""Its names are now in `tablegen.event.pairings`."""

from tablegen.event.pairings import follow_games

__all__ = ["follow_games"]
