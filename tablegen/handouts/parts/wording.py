"""Words that all handouts write the same way."""

from collections import Counter
from collections.abc import Mapping

from tablegen.caches import cached_for_the_job
from tablegen.event import Colour, Player, Section
from tablegen.layout.document import BLACK, WHITE
from tablegen.text import language, say
from tablegen.text.figures import points
from tablegen.text.names import folded

MARK = {Colour.WHITE: WHITE, Colour.BLACK: BLACK}


def colour_name(colour: Colour, venues: bool = False) -> str:
    """White or Black, or with `venues` Home or Away."""
    if colour is Colour.WHITE:
        return say("Home") if venues else say("White")
    return say("Away") if venues else say("Black")


def chart_letters(venues: bool) -> dict[Colour, str]:
    """The letter for each side in a cell of a chart, such as the w of 17w1."""
    if venues:
        return {
            Colour.WHITE: say("h", meaning="letter for home"),
            Colour.BLACK: say("a", meaning="letter for away"),
        }
    return {
        Colour.WHITE: say("w", meaning="letter for White"),
        Colour.BLACK: say("b", meaning="letter for Black"),
    }


def against_mark() -> str:
    """What stands before an opponent's number where a chart gives no colour."""
    return say("v")


def joined(*parts: str | None, by: str = " · ") -> str:
    """The parts that are not empty."""
    return by.join(filter(None, parts))


def withdrawal(player: Player) -> str:
    left = player.withdrawn_after
    return (
        "" if left is None else say("withdrew after round {round}", round=left) if left else say("withdrew")
    )


def role(player: Player) -> str:
    """The words for a house player, a substitute or a re-entry."""
    if player.house:
        return say("house player")
    if player.reentry_of:
        return say("re-entry")
    return say("substitute from round {round}", round=player.from_round) if player.from_round else ""


def is_carried_over(player: Player) -> bool:
    """Whether a player's added points are a re-entry's old score, and not the arbiter's ruling."""
    return bool(player.adjustment > 0 and player.reentry_of and player.adjusted_in)


def ruling(player: Player) -> str:
    """Such as "penalty ½"."""
    size = points(abs(player.adjustment))
    if is_carried_over(player):
        return say("{points} carried over", points=size)
    if player.adjustment > 0:
        return say("bonus {points}", points=size)
    return say("penalty {points}", points=size) if player.adjustment else ""


def printed_names(section: Section) -> Mapping[int, str]:
    """Each player's name by id. Namesakes get their club, or else their number, so no two print alike."""
    return _printed_names(section, language())


@cached_for_the_job(4)  # Every sheet of a section asks for them.
def _printed_names(section: Section, language: str) -> Mapping[int, str]:
    plain = {player.id: folded(player.name) for player in section.players}
    namesakes = Counter(plain.values())
    clubmates = Counter((plain[player.id], player.club) for player in section.players)
    names = {}
    for player in section.players:
        if not player.name or namesakes[plain[player.id]] == 1:
            names[player.id] = player.name
        elif player.club and clubmates[plain[player.id], player.club] == 1:
            names[player.id] = f"{player.name} ({player.club})"
        else:
            names[player.id] = say("{name} (No. {number})", name=player.name, number=player.number)
    return names
