"""Players who are named as not to meet in a Swiss."""

from typing import NamedTuple

from tablegen.event.naming import Mentions

__all__ = ["KeptApart", "Mentions"]


class KeptApart(NamedTuple):
    """No two of these `players`, each a name or a pairing number, meet in these `rounds`, or ever."""

    players: tuple[str, ...]
    rounds: range | None = None
