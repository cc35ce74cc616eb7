"""Starting a round robin, and carrying out the changes that a director makes to its players."""

from dataclasses import replace

from tablegen import limits, systems
from tablegen.director.round_robin.table_games import follows_table, table_games, with_games
from tablegen.director.sections import without_no_shows
from tablegen.director.step import Step
from tablegen.errors import TablegenError
from tablegen.event import Player, Section
from tablegen.event.naming import called
from tablegen.event.players import Draw, renumbered, with_newcomers_numbered
from tablegen.event.progress import rounds_begun
from tablegen.event.two_games import with_both_games
from tablegen.text.phrases import listed


def start(section: Section) -> Step[Section]:
    """Pair every round from the table."""
    _check_size(section)
    step = Step(section)
    if section.traits.teams:
        from tablegen.director.round_robin.shared_venues import numbered_apart

        step = numbered_apart(section)
    paired = with_both_games(with_games(step.after, table_games(step.after)))
    return Step(paired, step.notices + _no_byes(section, 0))


def pair(section: Section, *, redo: bool = False) -> Step[Section]:
    """Take in newcomers, withdrawals and returns. A game with a result keeps its round and colours.

    Round 1 may be under way before it has a result, so a late entry leaves its games as they are.
    While there is no result, `redo` goes back to the table, for the players who have come.
    """
    # Printing a table needs none of these.
    from tablegen.director.round_robin import changes, leavers, missing_games, notices, shared_venues
    from tablegen.pairing.round_robin.quads import QUAD

    _check_size(section)
    newcomers = changes.newcomers_of(section)
    begun = rounds_begun(section)
    after = _enlarged(section, newcomers)
    # Whoever lacks a round from before they left now leaves later than was said, and gets games back.
    struck = {id for id in leavers.struck_off(after) if not _stays_longer(after, after.by_id[id])}
    of_the_start: tuple[str, ...] = ()
    untouched = not any(game.has_begun for game in section.games)
    venues_came_later = untouched and shared_venues.clashes(section) and follows_table(section)
    if untouched and (redo or venues_came_later or not section.games):
        after = without_no_shows(after) if redo else after
        if section.traits.in_groups:
            system = systems.IN_GROUPS if len(after.players) == QUAD else systems.UNEVEN_GROUP
            after = replace(after, rules=after.rules._replace(system=system))
        after, of_the_start = start(replace(_as_drawn(after), games=(), byes=()))
    elif newcomers and not begun:
        # Whoever was to meet a no-show in round 1 is free to meet a newcomer.
        standing = with_games(after, leavers.settled(after, (), begun)) if struck else after
        after = _with_draw(missing_games.completed(standing, len(newcomers), 1, struck), standing)
    else:
        after = missing_games.completed(after, len(newcomers), begun, struck)
    after = _without_draw(after) if begun else after
    games = leavers.settled(after, {player.id for player in newcomers}, begun)
    if set(games) != set(section.games):
        games = leavers.with_reversals(after, games, begun)
    after = with_games(replace(after, byes=section.byes), games)
    done = notices.what_was_done(section, after) if section.games else []
    left = (*_no_byes(after, begun), *shared_venues.clashes(after), *notices.what_is_left(after))
    return Step(after, tuple(dict.fromkeys((*done, *of_the_start, *left))))


def _with_draw(section: Section, before: Section) -> Section:
    """The section in which, if the table has changed, each player remembers the first for `redo`."""
    if (section.players, section.rules) == (before.players, before.rules):
        return section
    reverse = _as_drawn(before).rules.reverse_colours
    first = {each.id: each.drawn_as or Draw(each.number, reverse) for each in before.players}
    return replace(section, players=tuple(each._replace(drawn_as=first[each.id]) for each in section.players))


def _as_drawn(section: Section) -> Section:
    """The section with the order and the colours of its first table, and late entries numbered last."""
    drawn = sorted(section.players, key=lambda each: (each.drawn_as or each).number)
    colours = (each.drawn_as.reverse_colours for each in drawn if each.drawn_as)
    rules = section.rules._replace(reverse_colours=next(colours, section.rules.reverse_colours))
    return _without_draw(replace(section, rules=rules, players=renumbered(drawn)))


def _without_draw(section: Section) -> Section:
    return replace(section, players=tuple(each._replace(drawn_as=None) for each in section.players))


def _no_byes(section: Section, begun: int) -> tuple[str, ...]:
    asking = listed(called(player) for player in section.players if max(player.byes, default=0) > begun)
    remedy = f"The games that {asking} cannot attend can be played on another day."
    return (f"A round robin has no half-point byes. {remedy}",) if asking else ()


def _enlarged(section: Section, newcomers: list[Player]) -> Section:
    """The section with the next numbers given to its newcomers."""
    if not newcomers:
        return section
    field = section.players[: -len(newcomers)]
    players = with_newcomers_numbered([*field, *(player._replace(number=0) for player in newcomers)])
    # With a fifth player it is no longer a quad.
    system = systems.UNEVEN_GROUP if section.traits.in_groups else section.rules.system
    return replace(section, players=players, rules=section.rules._replace(system=system))


def _stays_longer(section: Section, leaver: Player) -> bool:
    rounds = range(1, len(section.rounds) + 1)[: leaver.withdrawn_after]
    return not all(leaver.id in section.seated_in(round) for round in rounds)


def _check_size(section: Section) -> None:
    count = len(section.players)
    if count < 2:
        raise TablegenError(f"A round robin needs at least 2 players, not {count}. Add more.")
    if count > limits.ROUND_ROBIN_PLAYERS:
        raise TablegenError(
            f"A round robin takes at most {limits.ROUND_ROBIN_PLAYERS} players, not {count:,}. "
            "Divide them into sections, or play a Swiss."
        )
