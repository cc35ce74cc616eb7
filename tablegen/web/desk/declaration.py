"""How a change at the desk is declared: what it is about, the fields that ask for it, and its edits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from tablegen import edits, limits
from tablegen.event import Event, Game, Player, Section
from tablegen.event.extra_games import ExtraGame
from tablegen.event.naming import called

Place = Literal["event", "round", "players", "player", "game", "extra game"]


class Field(NamedTuple):
    """A control. `choices` are values with their labels. A "table" has rows of text by its `choices`.

    A "picture" is a chosen file, in base64.
    """

    name: str
    label: str
    value: Any = ""
    kind: Literal["text", "select", "flag", "lines", "table", "picture"] = "text"
    choices: Sequence[tuple[str, str]] = ()
    hint: str = ""
    usual: str = ""  # What is in force while it is empty.
    group: str = ""  # A heading, above the first field that has it.
    folded: bool = False  # It is seldom wanted, so it is under "More details".
    needed: bool = False  # No effect is looked for while it is empty.


class About(NamedTuple):
    """The section and round on the page, and the player or game that was picked there."""

    event: Event
    section: Section
    round: int
    picked: Player | Game | ExtraGame | None = None

    @property
    def player(self) -> Player:
        assert isinstance(self.picked, Player)
        return self.picked

    @property
    def game(self) -> Game:
        game = self.picked.game if isinstance(self.picked, ExtraGame) else self.picked
        assert isinstance(game, Game)
        return game

    @property
    def sides(self) -> tuple[str, str]:
        """What White and Black of the picked game are called."""
        players = {each.id: each for section in self.event.sections for each in section.players}
        return called(players[self.game.white]), called(players[self.game.black])


class Answers(dict[str, Any]):
    """Each field's value. `changed` has only those that the director altered."""

    changed: Mapping[str, Any]

    def number(self, name: str) -> int:
        return int(self[name])


class DeskChange(NamedTuple):
    """Its button is in one `place`: of the event, a round or the list, or in a player's or game's dialog.

    One that `pairs_again` also pairs the section's latest round afresh, and prints it.
    """

    label: str
    place: Place
    fields: Callable[[About], Sequence[Field]]
    edits: Callable[[About, Answers], Sequence[edits.Edit]]
    fits: Callable[[About], object] = lambda about: True
    button: str = ""  # What confirms it, if not the label.
    pairs_again: bool = False
    accepting: str = ""  # What it means to accept it, if that can alter the outcome.


def no_fields(about: About) -> Sequence[Field]:
    return ()


def rounds_of(section: Section) -> range:
    """The rounds that can be named. Without a set length, that is one more than there are."""
    open_ended = section.traits.round_by_round and not section.rules.rounds
    return range(1, min(section.round_count + open_ended, limits.ROUNDS) + 1)


def select(name: str, label: str, choices: Iterable[tuple[object, str]], value: object = None) -> Field:
    """Without a `value` among the choices, the first is chosen."""
    own = [(str(each), words) for each, words in choices]
    chosen = str(value) if str(value) in dict(own) else own[0][0] if own else ""
    return Field(name, label, chosen, "select", own, needed=True)


def round_field(rounds: Iterable[int], value: int, label: str = "Round") -> Field:
    return select("round", label, ((each, f"Round {each}") for each in rounds), value)


def player_field(name: str, label: str, players: Iterable[Player]) -> Field:
    """Nobody is chosen at first. The name leads, so that typing its first letters finds it."""
    listed = sorted(players, key=lambda each: (each.name.casefold(), each.number))
    named = (
        (each.id, f"{each.name} ({each.number or 'new'})" if each.name else called(each)) for each in listed
    )
    return select(name, label, [("", "Choose…"), *named])
