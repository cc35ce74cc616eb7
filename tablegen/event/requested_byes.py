"""The byes that a player asks for: half a point as a rule, but also none or a full one."""

import re
from collections.abc import Callable, Mapping

from tablegen.event.results import ByeKind
from tablegen.text import typed_values

KINDS = {"half": ByeKind.HALF, "zero": ByeKind.ZERO, "full": ByeKind.FULL}
WORDS = {kind: word for word, kind in KINDS.items()}
_NAMED = (
    r"(?i)(?P<half>\bhalf\b)"
    r"|(?P<zero>\bzero\b|(?<=\d)z\b|(?<![\d.,/])0[ -]?p(?:oin)?ts?\b)"  # SwissSys has "1z".
    r"|(?P<full>\bfull\b|(?<![\d.,/])1[ -]?p(?:oin)?t\b)"
)


class _WithKinds(tuple[int, ...]):
    """Rounds in order, of which some are not for half a point."""

    kinds: Mapping[int, ByeKind]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _WithKinds) and self.kinds == other.kinds

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


def requested(kinds: Mapping[int, ByeKind]) -> tuple[int, ...]:
    """A value for `Player.byes`: the rounds, which remember their kinds."""
    if all(kind is ByeKind.HALF for kind in kinds.values()):
        return tuple(sorted(kinds))
    rounds = _WithKinds(sorted(kinds))
    rounds.kinds = dict(sorted(kinds.items()))
    return rounds


def kinds_of(rounds: tuple[int, ...]) -> dict[int, ByeKind]:
    """The kind of bye in each of the rounds."""
    return dict(rounds.kinds) if isinstance(rounds, _WithKinds) else dict.fromkeys(rounds, ByeKind.HALF)


def written_requests(rounds: tuple[int, ...]) -> str:
    """As in "3, 5", or "3 half, 5 zero"."""
    if isinstance(rounds, _WithKinds):
        return ", ".join(f"{round} {WORDS[kind]}" for round, kind in rounds.kinds.items())
    return ", ".join(map(str, rounds))


def kind_named(text: str) -> ByeKind | None:
    """The kind in words such as "zero-point bye"."""
    found = re.search(_NAMED, text)
    return KINDS[str(found.lastgroup)] if found else None


def parse_requests(
    text: str, rounds_in: Callable[[str], tuple[int, ...]] = typed_values.byes
) -> tuple[int, ...]:
    """Read "3, 5", "3 half, 5 zero" or "zero-point byes in rounds 3, 5". Raises ValueError.

    A kind that comes before its round also holds for those that follow. "3, 5 zero" could mean two things.
    """
    if all(found.lastgroup == "half" for found in re.finditer(_NAMED, text)):
        return rounds_in(text)
    kinds: dict[int, ByeKind] = {}
    carried = None
    for part in filter(str.strip, re.split("[,;]", text)):
        named = list(re.finditer(_NAMED, part))
        kind = kind_named(part) or carried
        rounds = rounds_in(re.sub(_NAMED, " ", part).strip()) if re.search(r"\d", part) else ()
        between = named and all(re.search(r"\d", side) for side in part.split(named[0][0], 1))  # 1z 4
        if kind is None or named[1:] or between or not rounds:
            raise ValueError(f'"{text}" does not say what each bye is worth. Type them so: 3 half, 5 zero.')
        if named:
            carried = None if re.search(r"\d", part[: named[0].start()]) else kind
        kinds |= dict.fromkeys(rounds, kind)
    return requested(kinds)
