"""A director's steps, from one event to the next. Each system has a module with `start` and `pair`.

What only some events have (teams, quads, several sections, house players, substitutes) is imported when one
of them is met, because start-up is most of a small job's time.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module

from tablegen.director import sections
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import Event, Player, RoundDates, Rules, Section
from tablegen.settings.misfits import misfits


def start(
    players: Sequence[Player],
    rules: Rules,
    *,
    title: str = "",
    dates: RoundDates | None = None,
    section_rules: Mapping[str, Rules] | None = None,
) -> Step[Event]:
    """Divide the entries into sections, number them, and pair all that can be paired before play.

    `section_rules` has, by a section's name, the rules that it plays by in place of `rules`.
    """
    of_teams: tuple[str, ...] = ()
    if rules.traits.teams:
        from tablegen.director import squads

        (players, rules), of_teams = squads.entrants(players, rules)
    refuse(misfits(rules) + sections.field_mistakes(len(players)))
    entered = sections.divide(players, rules._replace(first_board=None), section_rules or {})
    started = _start_in_turn(entered, rules.first_board or 1)
    event = Event(title, tuple(step.after for step in started), dates)
    _check_kept_apart(event)
    return Step(event, of_teams + _notices(started))


def _start_in_turn(entered: Sequence[Section], first_board: int) -> list[Step[Section]]:
    """Start each section on the boards that it asks for, or else after those of the sections before it."""
    started: list[Step[Section]] = []
    mistakes: list[Mistake] = []
    free = 0
    for section in entered:
        asked = section.rules.first_board
        try:
            step = _start_section(replace(section, first_board=asked or free or first_board))
        except TablegenError as error:
            mistakes += _placed(error, section.name)
            continue
        if len(entered) > 1:
            from tablegen.director import boards

            mistakes += boards.overlaps(step.after, [each.after for each in started]) if asked else []
            free = max(free, boards.next_free_board(step.after))
        started.append(step)
    refuse(mistakes)
    return started


def _start_section(entered: Section) -> Step[Section]:
    refuse(sections.field_mistakes(len(entered.players)))
    section = replace(entered, rules=entered.rules._replace(first_board=None))
    if section.traits.in_groups:
        from tablegen.director import quads

        step = quads.numbered(section)
    else:
        step = sections.numbered(section)
    if any(player.house for player in section.players):
        from tablegen.director import house_players

        step = step.then(house_players.checked)
    step = step.then(_start_system)
    return step.saying(*_undated(step.after))


def _start_system(section: Section) -> Step[Section]:
    """The system's own `start`. Where the length is open, as many rounds are played as there are dates."""
    rules = section.rules
    if rules.traits.round_by_round and rules.dates and not rules.rounds:
        section = replace(section, rules=rules._replace(rounds=len(rules.dates)))
    step: Step[Section] = import_module(rules.traits.steps).start(section)
    return step


def pair(event: Event, *, redo: bool = False, only: str | None = None) -> Step[Event]:
    """Take in each section's changes and pair what can be paired, or `only` the section of that name.

    A Swiss section that still waits for results does not hold up the sections that are ready.
    """
    from tablegen.director import boards

    _check_kept_apart(event)
    mistakes: list[Mistake] = []
    waiting: list[Mistake] = []
    steps = [boards.as_asked(each) if only in (None, each.name) else Step(each) for each in event.sections]
    for at, (section, moved) in enumerate(steps):
        if only not in (None, section.name):
            continue
        others = [step.after for step in steps[:at] + steps[at + 1 :]]
        mistakes += boards.overlaps(section, others) if moved else []
        try:
            after, notices = _pair_section(boards.among(section, others), redo)
        except TablegenError as error:
            waits = section.traits.pairs_by_score and any(game.awaited for game in section.games)
            (waiting if waits else mistakes).extend(_placed(error, section.name))
            after, notices = section, tuple(map(str, error.mistakes))
        notices += _undated(after) if after.round_count > section.round_count else ()
        steps[at] = Step(replace(after, others_boards=frozenset()) if others else after, moved + notices)
    paired = replace(event, sections=tuple(step.after for step in steps))
    if mistakes or (waiting and paired == event):
        raise TablegenError(*mistakes, *waiting)
    return Step(paired, _notices(steps))


def _pair_section(section: Section, redo: bool) -> Step[Section]:
    if not any(player.substitute_for for player in section.players):
        return _pair_system(section, redo)
    from tablegen.director import substitutes

    return substitutes.paired(section, lambda seated: _pair_system(seated, redo))


def _pair_system(section: Section, redo: bool) -> Step[Section]:
    """The system's own `pair`. Matches between teams keep their line-ups and their results by board."""
    if section.traits.in_groups:
        from tablegen.director import quads

        if quads.has_outgrown(section):
            return quads.as_swiss(section, redo=redo).then(_start_system)
    step: Step[Section] = import_module(section.traits.steps).pair(section, redo=redo)
    if section.traits.teams:
        from tablegen.director import squads

        return Step(squads.with_boards_kept(section, step.after), step.notices)
    return step


def _check_kept_apart(event: Event) -> None:
    if any(section.rules.apart or section.rules.keep_apart for section in event.sections):
        from tablegen.director.swiss.kept_apart import mistakes

        refuse(each for section in event.sections for each in mistakes(event, section))


def _undated(section: Section) -> tuple[str, ...]:
    listed_dates, rounds = len(section.rules.dates), section.round_count
    if not 0 < listed_dates < rounds:
        return ()
    return (f"There are {rounds} rounds, and the dates stop at round {listed_dates}. Add the others.",)


def _placed(error: TablegenError, section: str) -> list[Mistake]:
    """The error's mistakes, each with its place.

    A setting is wrong for all sections alike. Anything else is told with the section that it is in.
    """
    return [
        mistake if mistake.place or mistake.option else mistake._replace(place=section)
        for mistake in error.mistakes
    ]


def _notices(steps: Sequence[Step[Section]]) -> tuple[str, ...]:
    """Each notice with its section's name, except that what holds for every section is said once."""
    counts = Counter(notice for step in steps for notice in set(step.notices))
    notices = []
    for step in steps:
        name = step.after.name
        for notice in step.notices:
            general = counts[notice] == len(steps) or not name or notice.startswith(f"{name}:")
            notices.append(notice if general else f"{name}: {notice}")
    return tuple(dict.fromkeys(notices))
