"""The usual days between rounds."""

from tablegen.event.rules import days_between_rounds

__all__ = ["days_between_rounds"]
