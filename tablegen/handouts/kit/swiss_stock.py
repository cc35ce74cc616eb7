"""A Swiss kit: how to pair by hand, a wall chart, a pairing sheet for each round, and cards."""

from tablegen.event import Event, Section
from tablegen.handouts import pairing_sheet
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.handouts.swiss import pairing_cards, round_chart
from tablegen.layout.document import BLACK, WHITE, Block, Column, Role, Row, Sheet, Table, Text
from tablegen.text import plural, say


def sheets(event: Event, section: Section) -> list[Sheet]:
    """Stock for the section's players or any fewer. It is printed on one side, for the wall and scissors."""
    blank = Request(blank=True)
    rounds = range(1, section.round_count + 1)
    method = [*_method(), *_two_games(section)]
    made = [
        sheet(event, section, say("Pairing a Swiss by hand"), method, zoom=1.15, shrink=0.8),
        *round_chart.sheets(event, section, blank),
        *(each for at in rounds for each in pairing_sheet.sheets(event, section, blank._replace(round=at))),
        *pairing_cards.sheets(event, section, blank),
    ]
    size = plural("Up to {n} player", "Up to {n} players", len(section.players))
    length = joined(size, plural("{n} round", "{n} rounds", len(rounds)), by=", ")
    about = say("Swiss system"), joined(length, section.rules.time_control)
    return [each._replace(details=(*about, *each.details[2:])) for each in made]


def _two_games(section: Section) -> list[Block]:
    note = say(
        "With two games a round, pair on the total score and never exchange players for colour. The colour"
        " due is for game 1, and a bye covers both games."
    )
    return [Text(note)] if section.rules.games > 1 else []


def _method() -> list[Block]:
    first_round = [
        say("Write a card for each player. Number them from the highest rating down, and fill in the chart."),
        say("With an odd number, the last card gets the bye: a win's points and no colour."),
        say(
            "Cut the pile in half and lay the halves side by side: of 12 players, 1 meets 7, 2 meets 8, and"
            " so on. Toss for the colour of No. 1, and alternate down the top half."
        ),
    ]
    later_rounds = [
        say("Bring every card up to date: colour, opponent, result and total."),
        say("With an odd number, the bye goes to the lowest card that has not had a win without playing."),
        say("Sort the cards into piles of equal score, each in number order. Begin with the highest score."),
        say(
            "If a pile is odd, its last card floats down to meet the first of the next pile that it can. Mark"
            " the two cards down and up. Choose another card if one would float the same way twice running."
        ),
        say(
            "Pair the top half of the pile against the bottom half. Nobody meets the same opponent twice:"
            " exchange neighbours in the bottom half, or else across the middle, or else float both down."
        ),
        say(
            "A player is due the colour that they have had less often, or else the one that they did not have"
            " last. Exchange neighbours if more players then get their due. Allow nobody one colour three"
            " times running, or three more of one than of the other."
        ),
        say(
            "If both are due the same colour, it goes to the one who is further out of balance, or else to"
            " the one with the higher score, or else to the one nearer No. 1."
        ),
        say("If the last cards cannot be paired, undo the pairs just above them and try again."),
        say("Write the pairing sheet, highest scores on board 1. Check that every card is on it once."),
    ]
    example: list[Row] = [
        ["1", f"1 {WHITE}   2 {BLACK}   4 {BLACK}", "2 – 1", say("No. 4 is left over, and floats down.")],
        [
            "½",
            f"3 {WHITE}   7 {BLACK}",
            "4 – 3",
            say("No. 3 floats up. No. 7 is left over, and floats down."),
        ],
        [
            "0",
            f"5 {BLACK}   6 {WHITE}   8 {WHITE}",
            "7 – 6, 5 – 8",
            say("No. 7 takes 6, not 5, so all get their due colours."),
        ],
    ]
    columns = [
        Column(say("Score", meaning="of a player"), 13, Role.KEY, grow=0),
        Column(say("Cards, with colour in round 1"), 44, grow=0.2),
        Column(say("Round 2"), 28, Role.TOTAL, grow=0.2),
        Column("", 70, Role.PROSE),
    ]
    return [
        _steps(say("Round 1"), first_round, 1),
        _steps(say("Each later round"), later_rounds, len(first_round) + 1),
        Table(columns, example, say("An example with 8 players. The first number has White."), key="example"),
        Text(say("This suits a club event. An event rated by FIDE has to be paired by its full rules."), 9),
    ]


def _steps(caption: str, sentences: list[str], first: int) -> Table:
    rows: list[Row] = [[str(number), text] for number, text in enumerate(sentences, first)]
    return Table([Column("", 9, Role.KEY, grow=0), Column("", 140, Role.PROSE)], rows, caption, 11, 8, 1.4)
