"""What a typed name, game or board means. The edits and the workbook's reader both ask here."""

from collections.abc import Collection, Sequence

from tablegen import limits
from tablegen.event import Game, MatchLength, Player, Rules, Section
from tablegen.event.naming import Mentions, called
from tablegen.scoring.results import looks_like_result
from tablegen.text.names import folded, name_key
from tablegen.text.remedies import where
from tablegen.text.typed_values import text_of

DEFAULT = "default"  # In place of a player, for a board that a team leaves empty.
DEFAULT_SPELLINGS = (DEFAULT, "defaulted", "nobody", "-", "–")


def parse_name(value: object) -> str:
    """A typed name. The ValueError is a sentence for the director."""
    name = text_of(value)
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(
            f"This has {len(name)} characters, past the limit of {limits.NAME_LENGTH}. Shorten it."
        )
    if looks_like_result(value) or not isinstance(value, str | int | float):
        raise ValueError(f'"{name}" is not a name. Type the name here{where(", and results on Games", "")}.')
    return name


def next_leg(rules: Rules, earlier: Sequence[Game], white: int, length: MatchLength | None) -> int:
    """The leg of a game that is typed without one, after the `earlier` games of its pair and round.

    In a match paired by hand the games are counted on. Anything else typed twice is a duplicate.
    """
    if rules.games > 1 and len(earlier) == 1 and earlier[0].white != white:
        return 3 - min(earlier[0].leg, 2)
    if not earlier or not rules.traits.paired_by_hand:
        return 1
    is_match = length or rules.match_lengths or any(game.length for game in earlier)
    twins = [game for game in earlier if game.white == white]
    return twins[0].leg if twins and not is_match else max(game.leg for game in earlier) + 1


def check_extra_game(section: Section, white: Player, black: Player) -> None:
    """Raise a ValueError for the director if these two cannot play one. `section` is White's."""
    if section.traits.teams:
        raise ValueError("An extra game is between players, and this event has teams. Leave it out.")
    if white.id == black.id:
        raise ValueError(f"{called(white)} cannot have both colours. Correct one of them.")


def is_default(text: str) -> bool:
    return folded(text) in DEFAULT_SPELLINGS


def member_named(text: str, team: Player, everybody: Collection[Player]) -> Player:
    """The player meant by a place in the team's squad, a name, or part of the name of one in that squad.

    A player of another squad needs the whole name. The ValueError is a sentence for the director.
    """
    squad, key = team.members, name_key(text)
    if text.isdecimal() and len(text) < 5 and 1 <= int(text) <= len(squad):
        return squad[int(text) - 1]
    found = (
        Mentions(squad).named(text)
        or Mentions(everybody).named(text)
        or [each for each in squad if key and set(key) <= set(name_key(each.name))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        raise ValueError(
            f'"{text}" fits {len(found)} players. Type the whole name, or the place in the squad.'
        )
    from difflib import get_close_matches

    close = get_close_matches(text, [each.name for each in squad], 1, 0.75)
    advice = (
        f"Did you mean {close[0]}?" if close else f"Add them to the squad of {called(team)}, or correct it."
    )
    raise ValueError(f'"{text}" is in no squad. {advice}')
