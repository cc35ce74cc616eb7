"""Who is kept apart in a Swiss: those who share a value in a column, and those who are named."""

from collections.abc import Iterable, Iterator, Sequence

from tablegen.director.swiss.engines import engine_of
from tablegen.errors import Mistake
from tablegen.event import Event, Game, Player, Section
from tablegen.event.naming import Mentions, versus
from tablegen.text.names import folded
from tablegen.text.phrases import listed
from tablegen.text.remedies import command
from tablegen.text.typed_values import is_no


def groups(section: Section, round: int) -> list[frozenset[int]]:
    """The ids of each group of whom no two should meet in this round."""
    return [group for group, rounds in dated_groups(section) if rounds is None or round in rounds]


def dated_groups(section: Section) -> list[tuple[frozenset[int], range | None]]:
    """Each group of two or more, with the rounds for which it holds, or None for all."""
    sharing: dict[tuple[str, str], set[int]] = {}
    for heading in section.rules.apart:
        for player in section.players:
            value = _cells(player).get(folded(heading), ("", ""))[1]
            if any(map(str.isalnum, value)) and not is_no(value):
                sharing.setdefault((heading, folded(value)), set()).add(player.id)
    found: list[tuple[frozenset[int], range | None]] = [(frozenset(ids), None) for ids in sharing.values()]
    if section.rules.keep_apart:
        mentions = Mentions(section.players)
        found += [
            (frozenset(player.id for each in named for player in mentions.meant_by(each)), rounds)
            for named, rounds in section.rules.keep_apart
        ]
    return [each for each in found if len(each[0]) > 1]


def broken(section: Section, round: int, games: Iterable[Game]) -> list[Game]:
    """Those of a round's games that are between players who should not meet."""
    from tablegen.pairing.swiss.apart import not_kept_apart  # Slow to import, and only a Swiss needs it.

    by_sides = {game.sides: game for game in games if game.leg == 1}
    return [by_sides[sides] for sides in not_kept_apart(by_sides, groups(section, round))]


def notices(section: Section, round: int, games: Sequence[Game]) -> Iterator[str]:
    """Whom the engine had to pair, among the `games` that it made, and who meets in those that stood."""
    if met := broken(section, round, (game for game in section.games_in(round) if game.pending)):
        named = listed(versus(section, game) for game in met)
        yield (
            f"These are to be kept apart, but their games stand: {named}."
            f" To pair the round again, {command('pair --redo', lead='use')}."
        )
    by_reason: dict[str, list[str]] = {}
    for game in broken(section, round, games):
        reason = engine_of(section).why_not_apart(section, game)
        by_reason.setdefault(reason, []).append(f"{versus(section, game)} (board {game.board})")
    for reason, own in by_reason.items():
        yield f"{reason} It had to pair {listed(own, len(own))}."


def mistakes(event: Event, section: Section) -> Iterator[Mistake]:
    """The columns and names in a section's settings that the event does not have."""
    rules = section.rules
    if not (rules.apart or rules.keep_apart):
        return
    headings = {key: cell[0] for player in event.players for key, cell in _cells(player).items()}
    for heading in rules.apart:
        if folded(heading) not in headings:
            others = f", or choose from {listed(headings.values())}" if headings else ""
            message = f'No player has anything in a column headed "{heading}". Fill that column in{others}.'
            yield Mistake.in_option("apart", message)
    own, anywhere = Mentions(section.players), Mentions(event.players)
    for mention in dict.fromkeys(each for group in rules.keep_apart for each in group.players):
        if not anywhere.meant_by(mention):
            problem = f'"{mention}" is not a player. Give the whole name as it is entered'
        elif len(own.meant_by(mention)) > 1:
            problem = f'Several players are called "{mention}". Give the pairing number'
        else:
            continue
        yield Mistake.in_option("keep-apart", f"{problem}, or take it out.")


def _cells(player: Player) -> dict[str, tuple[str, str]]:
    """The heading and text of each of the player's filled columns, by folded heading."""
    from tablegen.player_columns import COLUMNS  # Slow to import, and most events keep nobody apart.

    declared = ((each.heading, each.text(player)) for each in COLUMNS if not each.is_number)
    return {folded(heading): (heading, text) for heading, text in (*declared, *player.columns) if text}
