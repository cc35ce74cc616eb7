"""Its names are now in `tablegen.event.reentries`."""

from tablegen.event.reentries import left_behind

__all__ = ["left_behind"]
