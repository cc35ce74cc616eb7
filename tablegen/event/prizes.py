"""A prize that an event offers. Money is counted in cents."""

from dataclasses import dataclass, field

from tablegen.event.who import EVERYBODY, Who

TROPHY = "Trophy"


@dataclass(frozen=True)
class Prize:
    """Cash, a trophy, or both. Without a `section`, every section has one of its own.

    `trophy` is what is handed over, such as "Trophy" or "Medal". A `guaranteed` amount is paid in full
    however few enter. `places` says where each field was typed, for a message about it.
    """

    name: str
    cents: int = 0
    who: Who = EVERYBODY
    section: str = ""
    trophy: str = ""
    guaranteed: bool = False
    places: dict[str, str] = field(default_factory=dict, compare=False, repr=False)
