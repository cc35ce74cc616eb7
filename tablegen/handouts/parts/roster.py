"""How a section's players and rounds are referred to on its sheets."""

from collections.abc import Sequence

from tablegen.errors import Mistake, TablegenError
from tablegen.event import Bye, Colour, Game, GameRow, Player, Section
from tablegen.event.line_ups import board_count
from tablegen.handouts.parts.wording import (
    MARK,
    chart_letters,
    colour_name,
    joined,
    printed_names,
    role,
    ruling,
    withdrawal,
)
from tablegen.handouts.request import Request
from tablegen.layout.document import Cell
from tablegen.text import say, translatable
from tablegen.text.remedies import option

TOSS = translatable("Toss for colours in round 3.")
TWO_GAMES = translatable("Colours are those of game 1. Game 2 follows at once, with the colours reversed.")


class Roster:
    """Names and numbers by player id, and the words for the two sides."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.names = printed_names(section)
        self.numbers = {player.id: str(player.number) for player in section.players}
        if section.traits.two_teams:
            from tablegen.pairing.scheveningen_tables import labels

            self.numbers = dict(labels(section))
        self.digits = max(map(len, self.numbers.values()))
        teams, venues = section.traits.teams, section.traits.home_and_away
        self.noun = say("Team") if teams else say("Name")
        self.board = say("Match") if teams else say("Board")  # What a pairing's number is called.
        if section.traits.is_team_swiss:
            self.board = say("Table", meaning="where two teams play")
        self.plural = say("Teams") if teams else say("Players")
        self.sides = {colour: colour_name(colour, venues) for colour in Colour}
        letters = {side: letter.upper() for side, letter in chart_letters(venues).items()}
        self.marks = letters if venues else MARK

    def name_cell(self, player: Player) -> Cell:
        """The name over its particulars, and a word for a house player, a substitute or a leaver."""
        below = joined(particulars(player), role(player), ruling(player), withdrawal(player))
        return Cell(self.names[player.id], below=below)

    def side(self, colour: Colour) -> str:
        """Such as "○ White", or in a league "Home"."""
        words = self.sides[colour]
        return words if self.section.traits.home_and_away else f"{MARK[colour]} {words}"

    def against(self, game: Game, player: int) -> str:
        """A player's colour and opponent, such as "○ 7"."""
        colour, opponent = side_of(game, player)
        return f"{self.marks[colour]} {self.numbers[opponent]}"

    def called(self, player: int) -> str:
        """The name, or the number where there is none."""
        return self.names[player] or say("No. {number}", number=self.numbers[player])

    def numbered_sides(self, game: Game) -> tuple[str, str]:
        """White and Black, each by number and name."""
        white, black = (f"{self.numbers[id]}  {self.names[id]}".strip() for id in (game.white, game.black))
        return white, black

    def by_player(self) -> dict[int, list[GameRow]]:
        """Each player's games and byes in round order."""
        rows: dict[int, list[GameRow]] = {player.id: [] for player in self.section.players}
        for row in self.section.rows:
            for side in row.sides:
                rows[side].append(row)
        return rows

    def bye_words(self, bye: Bye) -> str:
        return bye.kind.printed(self.section.traits.scheduled)


def particulars(player: Player) -> str:
    """Such as "FM 2310 NOR"."""
    return joined(player.title, str(player.rating or ""), player.federation, by=" ")


def titled(player: Player) -> str:
    return joined(player.title, player.name, by=" ")


def boards_a_match(section: Section) -> int:
    """Those of a match between teams, or the usual four if nothing says."""
    return board_count(section) or 4


def side_of(game: Game, player: int) -> tuple[Colour, int]:
    """A player's colour and opponent."""
    return (Colour.WHITE, game.black) if game.white == player else (Colour.BLACK, game.white)


def tosses(section: Section) -> bool:
    """Whether the colours of round 3 are tossed, as in a quad (US Chess 30G).

    They are not after an early withdrawal, when round 3 has to even out the colours of those who remain.
    """
    rules = section.rules
    is_quad = section.traits.runs_backwards and len(section.players) == 4
    if not is_quad or rules.meetings > 1 or rules.traits.teams or len(section.rounds) != 3:
        return False
    from tablegen.director.round_robin.leavers import struck_off

    return not struck_off(section)


def is_tossed(section: Section, round: int) -> bool:
    return round == 3 and tosses(section)


def chosen_rounds(section: Section, request: Request) -> Sequence[int]:
    """The round asked for; or else every round of a fixed schedule, or those now being played."""
    paired = section.last_paired_round
    if not paired:
        message = (
            "No game is paired yet. Type the games on the workbook's Games sheet, or"
            f" {option('blank', lead='use')}."
        )
        raise TablegenError(Mistake(message, section.name))
    if request.round is None:
        if section.traits.scheduled:
            return range(1, paired + 1)
        open_rounds = sorted({game.round for game in section.games if game.pending})
        return [paired] if section.traits.pairs_by_score else open_rounds or [paired]
    if request.round > paired:
        message = f"Round {request.round} is not paired. Choose a round from 1 to {paired}."
        raise TablegenError(Mistake(message, section.name, "round"))
    return [request.round]


def chosen_games(section: Section, request: Request) -> list[Game]:
    """The games of the round asked for, or else those of `chosen_rounds` that are still to be played."""
    games = [game for number in chosen_rounds(section, request) for game in section.games_in(number)]
    owed = [game for game in games if game.pending]
    return owed if owed and request.round is None else games
