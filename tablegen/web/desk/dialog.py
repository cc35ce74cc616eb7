"""A dialog's three steps: its fields, the effect of what is typed in them, and the change itself."""

from contextlib import suppress
from typing import Any, NamedTuple

from tablegen import director, edits
from tablegen.director.step import Step
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, Game, Player, Section
from tablegen.event.extra_games import ExtraGame, extra_games
from tablegen.event.naming import called, versus
from tablegen.web import page_wording
from tablegen.web.desk import event_changes, game_changes, next_step, player_changes, team_changes
from tablegen.web.desk.declaration import About, Answers, Place
from tablegen.web.desk.entered_result import GameKey
from tablegen.web.submission import Json

# A new edit is one more change in one of these. A player's or game's dialog opens at the first that fits.
CHANGES = {**event_changes.CHANGES, **team_changes.CHANGES, **player_changes.CHANGES, **game_changes.CHANGES}
ON_THE_PAGE: tuple[Place, ...] = ("event", "round", "players")
_GONE = "That is no longer possible, since the event has changed. Close this, and look again."


class Asked(NamedTuple):
    """A `change` by name, or "" for the first that fits the `player` or `game`.

    `values` has only the fields that the director altered.
    """

    change: str
    section: int
    round: int
    player: int | None
    game: GameKey | None
    values: dict[str, Any]
    accept: bool

    def found_in(self, event: Event) -> tuple[About, str]:
        if not 0 <= self.section < len(event.sections):
            raise TablegenError(_GONE)
        section = event.sections[self.section]
        found = self.game and self.game.find(event)
        extra = (each for each in extra_games(event) if GameKey.of_extra(each.game) == self.game)
        picked = found[1] if found else next(extra, None) or section.by_id.get(self.player or 0)
        about = About(event, section, self.round, picked)
        fitting = [name for place in _places(picked) for name, _ in offered(about, place)]
        name = self.change or (fitting[0] if picked else "")
        if name not in fitting:
            raise TablegenError(_GONE)
        return about, name


def offered(about: About, place: Place) -> list[tuple[str, str]]:
    """The names and labels of the changes that fit there."""
    return [(name, each.label) for name, each in CHANGES.items() if each.place == place and each.fits(about)]


def _places(picked: Player | Game | ExtraGame | None) -> tuple[Place, ...]:
    if picked is None:
        return ON_THE_PAGE
    if isinstance(picked, Player):
        return ("player",)
    return ("game",) if isinstance(picked, Game) else ("extra game",)


def form(event: Event, asked: Asked) -> Json:
    about, name = asked.found_in(event)
    change, picked = CHANGES[name], about.picked
    title = called(picked) if isinstance(picked, Player) else picked and " – ".join(about.sides)
    return {
        "change": name,
        "title": title or change.label,
        "section": "" if change.place in ("event", "extra game") else about.section.name,
        "others": offered(about, change.place) if picked else [],
        "fields": [each._asdict() for each in change.fields(about)],
        "button": change.button or change.label,
    }


def made(event: Event, asked: Asked) -> Step[Event]:
    """The event with the change, and its effects in words. With a needed field empty, nothing happens."""
    about, name = asked.found_in(event)
    change = CHANGES[name]
    fields = change.fields(about)
    answers = Answers({each.name: asked.values.get(each.name, each.value) for each in fields})
    answers.changed = {each.name: answers[each.name] for each in fields if answers[each.name] != each.value}
    for field in fields:
        value = answers[field.name]
        if type(value) is not type(field.value) or (
            field.kind == "select" and value not in dict(field.choices)
        ):
            raise TablegenError(_GONE)
    if any(each.needed and not answers[each.name].strip() for each in fields):
        return Step(event)
    if change.pairs_again:
        return director.pair(event, redo=True, only=about.section.name)
    step = edits.apply(event, change.edits(about, answers), accept=asked.accept)
    if name == "result":
        return step
    now = list(step.notices)
    later: list[str] = []
    for old, new in zip(event.sections, step.after.sections, strict=True):
        if len(old.rows) == len(new.rows):
            now += _new_seats(old, new)
        if old != new:
            place = "" if old is about.section else new.name
            later += (str(Mistake(each, place)) for each in _at_the_next_pairing(event, old, step.after, new))
    told = [each.removeprefix(f"{about.section.name}: ") for each in now]
    return Step(step.after, (*told, *(["Once you press “Pair and print”:", *later] if later else [])))


def _new_seats(old: Section, new: Section) -> list[str]:
    """Who sits where, after players have changed places."""
    stood = {(row.round, frozenset(row.sides)) for row in old.rows}
    return [
        f"Board {row.board or 'to come'} is now {versus(new, row)}."
        if isinstance(row, Game)
        else f"{called(new.by_id[row.player])} now has the bye."
        for row in new.rows
        if (row.round, frozenset(row.sides)) not in stood
    ]


def _at_the_next_pairing(before: Event, old: Section, after: Event, new: Section) -> tuple[str, ...]:
    """What pairing will say that it would not have said anyway. A change that would stop it is refused."""
    could_pair, anyway = False, set[str]()
    with suppress(TablegenError):
        unchanged = next_step.mending(before, old)
        could_pair, anyway = True, set(unchanged.notices if unchanged else ())
    try:
        step = next_step.mending(after, new)
    except TablegenError as error:
        if could_pair:
            raise
        return tuple(each.message for each in error.mistakes)
    if step is None:
        return tuple(
            f"{called(each)} joins in the next round." for each in new.players if each.id not in old.by_id
        )
    return tuple(each for each in step.notices if each not in anyway and step.after != new)


def pairs(asked: Asked) -> str:
    """What to call the change if it is a pairing, or else ""."""
    change = CHANGES.get(asked.change)
    return "Pairing again" if change and change.pairs_again else ""


def effect(event: Event, asked: Asked) -> Json:
    """What the change would do, or why it cannot be made, and what accepting it would mean."""
    try:
        step = made(event, asked)
    except TablegenError as error:
        doubtful = all(each.option == "accept" for each in error.mistakes)
        mistakes = [page_wording.sentence(line) for line in str(error).splitlines()]
        return {"mistakes": mistakes, "accepting": "It is meant: accept the change" if doubtful else ""}
    accepting = CHANGES[asked.found_in(event)[1]].accepting
    if accepting and made(event, asked._replace(accept=True)).after == step.after:
        accepting = ""
    return {"effects": step.notices, "changes": step.after != event, "accepting": accepting}
