"""The choices that shape a handout."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # The command's help has no use for the model.
    from tablegen.event.declared import Declared


class Request(NamedTuple):
    round: int | None = None  # None is the handout's own choice, usually the round about to be played.
    by: str = ""  # "name" sorts by name; "place" ranks a wall chart.
    blank: bool = False
    style: str = ""  # Of a Swiss wall chart: "us" or "fide".
    explain: bool = False
    add: int | tuple[str, ...] | None = None  # How many newcomers, or their names, for the late-entry chart.
    who: str = ""  # A group of players, such as "Grade = 3"; or a column, for a group of each value.
    live: bool = False  # The sheets are for a spreadsheet, so formulas are worth making.
    declared: "Declared" = ()
