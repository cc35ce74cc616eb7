"""What there is to say about a setting. The command, page, workbook and JSON are made from that."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, cast

from tablegen.event import Rules
from tablegen.event.declared import Value, value_of
from tablegen.settings.kinds import Kind
from tablegen.systems.traits import Traits

_NO_RULES = Rules()


class Of(Enum):
    """What a setting belongs to, and so where its value is. The workbook stores the first three."""

    EVENT = auto()  # In Event.
    DATES = auto()  # A field of RoundDates.
    SECTION = auto()  # In Rules.
    HANDOUT = auto()  # In Request. Only the handouts that list it take it.
    READING = auto()  # One reading of an entry list. This and the rest are kept nowhere.
    PAIRING = auto()  # One run of `pair`.
    PRINTING = auto()  # One printing.
    EXPORT = auto()  # One run of `export`.


class Changes(Enum):
    """How a section's setting can be changed once the event has been started."""

    NEVER = auto()
    IN_WORKBOOK = auto()  # On the Event sheet only, since pairings depend on it.
    FREELY = auto()  # Also by its option, for one printing.


class Need(NamedTuple):
    """Another option, without which a setting means nothing. `why` is the sentence that says so.

    `met` decides for a section's rules, where it is not enough to ask whether that option is set.
    """

    option: str
    why: str = ""
    value: str = ""
    met: Callable[[Rules], bool] | None = None


class Row(NamedTuple):
    """How the Event sheet differs from the option: in its label, its note, or when it has the row."""

    label: str = ""
    note: str = ""
    shown: Callable[[Rules], bool] | None = None


class Setting(NamedTuple, Generic[Value]):
    """`--name` in the command, `name=` with `_` for `-` in Python, and `label` on the page.

    Its value is in the `field` of that name, if what it is `of` has one, and otherwise under `declared`.
    """

    name: str
    label: str
    help: str
    kind: Kind[Value]
    of: Of = Of.SECTION
    stored_as: str = ""  # Its field, if that is not called as it is.
    fits: Callable[[Traits], object] = lambda traits: True  # Which systems use it.
    called: str = ""  # In a refusal: "A board order" does not go with a Swiss.
    only_for: str = ""  # In the refusal of a handout's option: it is for "a Swiss".
    needs: Need | None = None
    check: Callable[[Mapping[str, Any]], str] | None = None  # What is wrong with it beside the other options.
    changes: Changes = Changes.NEVER
    usual: Callable[[Traits], Any] | None = None  # The system's own value, which the Event sheet spells out.
    row: Row | None = Row()  # None if it has no row on the Event sheet.
    json: str = ""  # Its key, if the JSON has it.
    in_file_name: str | None = ""  # With {} for the value, if not as in "round-3". None leaves it out.
    common: bool = False  # First in the help, and not folded away on the page.
    short: str = ""  # A letter, as in -o.
    sources: tuple[str, ...] = ()  # The kinds of source for which the page offers it, if not all.
    with_pair: bool = False  # `pair` takes it.
    adds: bool = False  # The option adds to the list that an event has already.
    with_trf: bool = False  # A TRF file may not say it.

    @property
    def field(self) -> str:
        return self.stored_as or self.name.replace("-", "_")

    def value_in(self, holder: object) -> Value | None:
        """Its value in the `Rules`, `Event`, `RoundDates` or `Request` that it belongs to."""
        value: Value | None = value_of(holder, self.field, False if self.kind.is_flag else None)
        return value

    def in_force(self, rules: Rules) -> Value:
        """Its value in these rules, or else the `usual` one. It is for a flag, or a setting that has that."""
        value: Any = self.value_in(rules)
        return cast(Value, self.usual(rules.traits) if self.usual and value == self.default else value)

    @property
    def default(self) -> Value | None:
        """The value of a section's setting that was not given."""
        return self.value_in(_NO_RULES)

    @property
    def row_label(self) -> str:
        """What the Event sheet calls it."""
        return (self.row and self.row.label) or self.label

    @property
    def fixed(self) -> bool:
        return self.of is Of.SECTION and self.changes is Changes.NEVER
