"""Its names are now in `tablegen.event.swiss_rules`."""

from tablegen.event.swiss_rules import VirtualPoints, virtual_points_in

__all__ = ["VirtualPoints", "virtual_points_in"]
