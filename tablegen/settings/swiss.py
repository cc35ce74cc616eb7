"""The settings for pairing a Swiss, with those of US Chess's rules and of its rating report."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tablegen import limits, systems
from tablegen.event import Colour, Rules
from tablegen.event.declared import Value
from tablegen.settings.declaration import Changes, Need, Of, Row, Setting
from tablegen.settings.kinds import FLAG, Kind, choice, line_of_text, whole
from tablegen.systems.traits import Traits
from tablegen.text.remedies import option

if TYPE_CHECKING:
    from tablegen.event.swiss_rules import KeptApart, VirtualPoints

_SPAN = r"([0-9]{1,4})(?: ?(?:-|–|to) ?([0-9]{1,4}))?"
_IN_ROUNDS = rf" in rounds? {_SPAN}"


def _parts(text: str, separator: str) -> list[str]:
    return [" ".join(part.split()) for part in text.split(separator) if part.strip()]


def _span(first: str, last: str | None, most: int) -> range:
    if not 1 <= int(first) <= int(last or first) <= most:
        raise ValueError(f"{first}{f'-{last}' if last else ''} does not run upwards within 1 to {most:,}.")
    return range(int(first), int(last or first) + 1)


def _written_span(span: range) -> str:
    return f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0])


def _written_rounds(rounds: range | None) -> str:
    return f" in round{'s' * (len(rounds) > 1)} {_written_span(rounds)}" if rounds else ""


def _read_groups(text: str) -> "tuple[KeptApart, ...]":
    from tablegen.event.swiss_rules import KeptApart

    groups = []
    for part in _parts(text, ";"):
        dated = re.search(f"{_IN_ROUNDS}$", part, re.IGNORECASE)
        players = _parts(part[: dated.start()] if dated else part, "/")
        if len(set(players)) < 2:
            raise ValueError(f'"{part}" does not name two players. Write it as Ann Marsh / Cy Marsh.')
        groups.append(KeptApart(tuple(players), _span(dated[1], dated[2], limits.ROUNDS) if dated else None))
    return tuple(groups)


def _written_groups(groups: "tuple[KeptApart, ...]") -> str:
    return "; ".join(" / ".join(players) + _written_rounds(rounds) for players, rounds in groups)


def _read_virtual_points(text: str) -> "tuple[VirtualPoints, ...]":
    from tablegen.event.swiss_rules import VirtualPoints

    entries = []
    for part in _parts(text, ";"):
        figure = r"([0-9]{1,3}(?:\.[0-9]{1,3})?)"
        found = re.fullmatch(rf"{figure} for (?:nos?\.? ?)?{_SPAN}{_IN_ROUNDS}", part, re.IGNORECASE)
        if not found:
            raise ValueError(f'"{part}" cannot be read. Write it as 1 for 1-20 in rounds 1-2.')
        numbers, rounds = _span(found[2], found[3], 9_999), _span(found[4], found[5], limits.ROUNDS)
        entries.append(VirtualPoints(numbers, rounds, float(found[1])))
    return tuple(entries)


def _written_virtual_points(entries: "tuple[VirtualPoints, ...]") -> str:
    return "; ".join(
        f"{points:g} for {_written_span(numbers)}{_written_rounds(rounds)}"
        for numbers, rounds, points in entries
    )


def _two_accelerations(given: Mapping[str, Any]) -> str:
    if "accelerate" not in given:
        return ""
    return f"Choose {option('accelerate')} or {option('virtual-points')}, not both."


FIRST_COLOUR = Setting(
    "first-colour",
    "First colour",
    "The top player's colour in round 1 of a Swiss. Default: by lot.",
    choice(Colour),
    fits=lambda traits: traits.pairs_by_score or traits.in_groups,  # A group left over from quads is a Swiss.
    called="Choosing the first colour",
    with_trf=True,
)
SWISS = (
    FIRST_COLOUR,
    Setting(
        "apart",
        "Apart by column",
        "Keep apart the players who share a value in this column, such as School or Club.",
        Kind(lambda text: tuple(_parts(text, ",")), "COLUMN", ", ".join, repeats=","),
        fits=lambda traits: traits.pairs_by_score,
        called="Keeping players apart",
        changes=Changes.FREELY,
        row=Row(note="A heading on Players, such as Club. Those who share a value there do not meet."),
        json="apart",
        with_pair=True,
        adds=True,
    ),
    Setting(
        "keep-apart",
        "Keep apart",
        'Players who are not to meet, by name or number: "Ann Marsh / Cy Marsh; 4 / 9 in rounds 1-3".',
        Kind(_read_groups, "PLAYERS", _written_groups, repeats=";"),
        fits=lambda traits: traits.pairs_by_score,
        called="Keeping players apart",
        changes=Changes.FREELY,
        row=Row(note="Names or numbers, such as Ann Marsh / Cy Marsh; 4 / 9 in rounds 1-3."),
        json="keep_apart",
        in_file_name=None,
        with_pair=True,
        adds=True,
    ),
    Setting(
        "accelerate",
        "Accelerated",
        "Let the top players meet sooner: by the Baku method, or under US Chess's rules by added score.",
        FLAG,
        fits=lambda traits: traits.pairs_by_score,
        called="Acceleration",
        json="accelerate",
        with_trf=True,
    ),
    Setting(
        "virtual-points",
        "Virtual points",
        'Your own acceleration, by pairing number: "1 for 1-20 in rounds 1-2; 0.5 for 1-20 in round 3".',
        Kind(_read_virtual_points, "POINTS", _written_virtual_points, repeats=";"),
        fits=lambda traits: traits.pairs_by_score,
        called="Acceleration",
        check=_two_accelerations,
        json="virtual_points",
        in_file_name=None,
        with_trf=True,
    ),
)


NEVER = 99  # A plus score that nobody reaches.

_RULEBOOKS = choice(systems.RULEBOOKS, {"fide": "FIDE", systems.US_RULES: "US Chess"})
_POINTS = whole("a number of rating points", 0, 3_000)


def _may_have_a_swiss(traits: Traits) -> bool:
    # A group left over from quads is a Swiss. Teams have FIDE's rules only.
    return (traits.pairs_by_score and not traits.teams) or traits.in_groups


def _rulebook(text: str) -> str:
    """Read whose rules are meant. Choosing the default is the same as choosing none."""
    word = _RULEBOOKS.read(text.lower().replace(" ", "").replace("uscf", systems.US_RULES))
    return "" if word == systems.RULEBOOKS[0] else str(word)


def _threshold(text: str) -> int:
    if text.strip().lower() == "never":
        return NEVER
    return int(whole('a plus score or "never"', 0, NEVER).read(text.strip().removeprefix("+")))


def _is_us_swiss(rules: Rules) -> bool:
    return rules.traits.rulebook == systems.US_RULES


def _of_pairing(
    name: str, label: str, help: str, kind: Kind[Value], usual: int | None = None
) -> Setting[Value]:
    why = f'"{label}" belongs to the US Chess rules.'
    return Setting(
        name,
        label,
        f"{help} Default: {usual}." if usual else help,
        kind,
        fits=_may_have_a_swiss,
        needs=Need("rules", why, systems.US_RULES, lambda rules: rules.rulebook == systems.US_RULES),
        changes=Changes.FREELY,
        usual=(lambda traits: usual) if usual else None,
        row=Row(note=help, shown=_is_us_swiss),
        json=name.replace("-", "_"),
        with_pair=True,
    )


def _of_report(name: str, label: str, help: str, example: str, stored_as: str = "") -> Setting:
    """Any text is taken, so that a slip here never holds up a round. The report checks it."""
    row = Row(shown=lambda rules: _is_us_swiss(rules) or rules.traits.runs_backwards)
    return Setting(name, label, help, line_of_text(label, example), Of.EVENT, stored_as, row=row)


RULEBOOK = Setting(
    "rules",
    "Pairing rules",
    "Whose rules pair a Swiss, and give its usual tie-breaks and wall chart. Default: fide.",
    _RULEBOOKS._replace(read=_rulebook, write=lambda word: word or "fide", first_is_default=True),
    stored_as="rulebook",
    fits=_may_have_a_swiss,
    called="Choosing the Swiss pairing rules",
    json="rules",
    in_file_name="{}",
    common=True,
    with_trf=True,
)
ALTERNATION_LIMIT = _of_pairing(
    "alternation-limit",
    "Limit to alternate colours",
    "The most rating points that a switch may cost, to let a player alternate colours.",
    _POINTS,
    80,
)
EQUALISATION_LIMIT = _of_pairing(
    "equalisation-limit",
    "Limit to even colours",
    "The most that a switch may cost, to spare a player two more of one colour.",
    _POINTS,
    200,
)
TEAM_THRESHOLD = _of_pairing(
    "team-threshold",
    "Team-mates meet from plus",
    "The wins less losses from which team-mates meet rather than leave their score group, or never.",
    Kind(_threshold, "N", lambda plus: "never" if plus == NEVER else str(plus)),
    2,
)
BYE_FOR_COLOUR = _of_pairing(
    "bye-for-colour",
    "Move the bye for colour",
    "A higher-rated player of the lowest group may get the bye, if that mends colours.",
    FLAG,
)
US_PAIRING: tuple[Setting, ...] = (
    RULEBOOK,
    ALTERNATION_LIMIT,
    EQUALISATION_LIMIT,
    TEAM_THRESHOLD,
    BYE_FOR_COLOUR,
    _of_pairing(
        "latest-score",
        "Re-entries keep the latest score",
        "A re-entry starts afresh even if the old entry has the better score.",
        FLAG,
    )._replace(changes=Changes.IN_WORKBOOK, with_pair=False),
)
US_CHESS = (
    *US_PAIRING,
    _of_report("state", "State", "The venue's state, such as NY, for the US Chess report.", "XX"),
    _of_report("zip", "ZIP code", "The venue's ZIP code, for the US Chess report.", "CODE", "zip_code"),
    _of_report("affiliate", "Affiliate ID", "The club's US Chess ID, such as A1234567.", "ID"),
    _of_report("director-id", "Director ID", "The chief director's US Chess ID, of eight digits.", "ID"),
    _of_report(
        "assistant-id", "Assistant ID", "The assistant director's US Chess ID, if there is one.", "ID"
    ),
    Setting(
        "report",
        "Rating report",
        "Write US Chess's three rating files, into the folder that -o names.",
        choice((systems.US_RULES,), {systems.US_RULES: "US Chess"}),
        Of.EXPORT,
    ),
)
