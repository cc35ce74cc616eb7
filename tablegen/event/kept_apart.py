"""Its names are now in `tablegen.event.swiss_rules`."""

from tablegen.event.swiss_rules import KeptApart

__all__ = ["KeptApart"]
