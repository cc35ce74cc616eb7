"""Which handouts an event needs at the stage that it has reached."""

from collections.abc import Sequence

from tablegen.event import Event, Section
from tablegen.event.progress import current_round
from tablegen.handouts.assembly import section_sheets
from tablegen.handouts.catalogue import is_league
from tablegen.handouts.request import Request
from tablegen.layout.document import Sheet


def event_sheets(event: Event, sections: Sequence[Section], request: Request) -> list[Sheet]:
    """The winners of several sections once play has begun. Until then, a list for the door."""
    if any(section.last_result_round for section in sections):
        if len(sections) == 1 and not event.prizes.prizes:
            return []
        from tablegen.handouts.prizes import winners

        return winners.event_sheets(event, sections, request)
    if len(event.sections) == 1:
        return []
    if len(sections) > 1 and any(section.traits.in_groups for section in sections):
        from tablegen.handouts.round_robin.quad_sheets import door_list

        return [door_list(event)]
    from tablegen.handouts import entry_list

    return entry_list.event_sheets(event, sections, request)


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    made = [
        each
        for name, own in _contents(section, request)
        for each in section_sheets(name, event, section, own)
    ]
    if request.live and section.blank:
        from tablegen.formulas.shared_names import linked

        return linked(section, made)
    return made


def _contents(section: Section, request: Request) -> list[tuple[str, Request]]:
    """Handouts by name: everything before the first game, and afterwards what has changed."""
    traits = section.traits
    begun = bool(section.last_result_round)
    owed = any(game.pending for game in section.games)
    plain = request._replace(by="", round=None)
    by_hand = request._replace(by="", blank=True)
    if traits.eliminates:
        names = [("players", plain)] if request.live and section.blank else []  # Where they are typed.
        latest = ("pairings", request._replace(by="")) if owed else ("standings", plain)
        return [*names, ("bracket", plain), latest]
    if is_league(traits):
        players = [("teams", plain)] if begun and any(match.boards for match in section.games) else []
        return [("table", plain), ("wallchart", plain), ("standings" if begun else "cards", plain), *players]
    if traits.scheduled and not begun:
        seating = [("seating", plain)] if traits.all_play_all else []
        return [("table", plain), *seating, ("wallchart", plain), ("pairings", request._replace(by=""))]
    if section.blank and not begun:
        cards = [("cards", plain)] if traits.pairs_by_score and not traits.teams else []
        return [("players", plain), ("wallchart", plain), ("pairings", by_hand), *cards]
    this_round = request._replace(by="", round=request.round or current_round(section) or None)
    posted = [("pairings", this_round)] if owed else []
    if owed and not traits.scheduled:
        posted.append(("pairings", this_round._replace(by="name")))
    if not section.rows:
        posted = [("pairings", by_hand)]
    return [*posted, ("standings" if begun else "players", plain), ("wallchart", plain)]
