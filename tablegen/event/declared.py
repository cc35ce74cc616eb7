"""Values by the name of their field, for the code that is generated from declarations.

A setting or a player's column needs no field of its own. The value of one that has none is kept in the
`declared` field of its `Rules`, `Event`, `Request` or `Player`, and is read through the declaration.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import typing_extensions

    Value = typing_extensions.TypeVar("Value", default=Any)  # So a bare `Setting` is one of any value.
else:
    Value = TypeVar("Value")
Holder = TypeVar("Holder")
Declared = tuple[tuple[str, Any], ...]  # Names and values, in order of name, without the empty ones.


def value_of(holder: Any, field: str, empty: object = None) -> Any:
    """The field, or else what is declared under that name, or else `empty`."""
    return getattr(holder, field) if hasattr(holder, field) else dict(holder.declared).get(field, empty)


def with_values(holder: Holder, values: Mapping[str, Any]) -> Holder:
    """A copy with these values, by field."""
    old: Any = holder
    fields = {field: value for field, value in values.items() if hasattr(holder, field)}
    if len(fields) < len(values):
        both = dict(old.declared) | {field: values[field] for field in values.keys() - fields}
        fields["declared"] = tuple(sorted(each for each in both.items() if not is_empty(each[1])))
    new: Holder = replace(old, **fields) if is_dataclass(type(holder)) else old._replace(**fields)
    return new


def is_empty(value: object) -> bool:
    """Whether it is what an empty cell or a flag that is off gives. The number 0 is a value."""
    return value is False or value in (None, "", ())
