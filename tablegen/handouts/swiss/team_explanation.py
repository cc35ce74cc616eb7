"""The director's sheet for a round of a team Swiss: score groups, preferences, floats and colour rules."""

from collections.abc import Iterator, Mapping

from tablegen.director.swiss.team_engine import team_cards_before, team_rules
from tablegen.event import Colour, Event, Section
from tablegen.handouts.parts.notation import figure
from tablegen.handouts.parts.wording import MARK, colour_name, joined
from tablegen.handouts.request import Request
from tablegen.handouts.swiss.explained_round import UNDUE_BYE, ExplainedRound, Ranked, float_between
from tablegen.layout.document import BLACK, WHITE, Column, Role, Row, Sheet, Table
from tablegen.pairing.swiss.teams.round import bye_order, with_colours
from tablegen.pairing.swiss.teams.team_cards import TeamCard
from tablegen.pairing.swiss.teams.team_colours import ColourRule
from tablegen.systems.choices import Preferences
from tablegen.text import say, translatable
from tablegen.text.phrases import listed

_RULES = {
    ColourRule.LOT: translatable("Neither has played: the lot, by the first team’s number"),
    ColourRule.ONLY_PREFERENCE: translatable("Only one has a preference"),
    ColourRule.BOTH_GRANTED: translatable("Both have the colour that they prefer"),
    ColourRule.STRONG_PREFERENCE: translatable("The strong preference goes before the mild one"),
    ColourRule.COLOUR_DIFFERENCE: translatable("White to the lower count of Whites less Blacks"),
    ColourRule.LAST_DIFFERENCE: translatable("The reverse of when their colours last differed"),
    ColourRule.FIRST_TEAMS_PREFERENCE: translatable("The first team has the colour that it prefers"),
    ColourRule.FIRST_TEAM_ALTERNATES: translatable("The first team alternates"),
    ColourRule.OTHER_TEAM_ALTERNATES: translatable("The first team has not played, so the other alternates"),
}
_PREFERENCES = {
    Preferences.TYPE_A: translatable(
        "A team prefers a colour after two more of the other, or after the other twice running unless it has"
        " still had more of this one (type A)."
    ),
    Preferences.TYPE_B: translatable(
        "A preference is strong after two more of the other colour, or after the other twice running unless"
        " the team has still had more of this one. Otherwise it is mild (type B)."
    ),
    Preferences.NONE: translatable("Colour preferences are not used."),
}

_Cards = Mapping[int, TeamCard]


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    round = ExplainedRound(section, request)
    cards = team_cards_before(section, round.number)
    notes = [*_bye(round, cards), *round.conditions(), *_notes(round)]
    marks = say("On board 1: {white} White   {black} Black   – no match.", white=WHITE, black=BLACK)
    key = joined(marks, say(_PREFERENCES[team_rules(section).preferences]), by="   ")
    return [round.sheet(event, [_score_groups(round, cards), _colours(round, cards)], notes, key)]


def _score_groups(round: ExplainedRound, cards: _Cards) -> Table:
    secondary = say("Match points") if round.section.rules.by_game_points else say("Game points")
    columns = [
        Column(secondary, 13, grow=0.1),
        round.history_column(),
        Column(say("Prefers"), 18, Role.TEXT, grow=0.1),
        Column(say("Floated last round"), 17, grow=0.1),
        *round.game_columns(),
        Column(say("Float"), 11.5, grow=0.2),
    ]
    teams = []
    for card in (cards[each.id] for each in round.ranking):
        prefers, side = MARK[card.preference] if card.preference else "", round.side(card.id)
        cells: Row = [
            figure(card.secondary),
            round.history(card.id),
            say("{colour} strong", colour=prefers) if card.strong else prefers,
            say("yes") * card.floated,
            *round.game(card.id, card.preference),
            float_between(card.score, cards[side[1]].score) if side else "",
        ]
        teams.append(Ranked(card.id, card.score, None, cells))
    return round.score_groups(columns, teams)


def _colours(round: ExplainedRound, cards: _Cards) -> Table:
    rules, rows = team_rules(round.section), []
    for match in round.section.games_in(round.number):
        due = with_colours(cards[match.white], cards[match.black], rules)
        reason, article = say(_RULES[due.colour_rule]), str(due.colour_rule)
        if due.white != match.white:
            reason, article = say("Set by hand, or a result has changed since"), ""
        rows.append([str(match.board or ""), *map(round.roster.called, match.sides), reason, article])
    columns = [
        Column(round.roster.board, 12, Role.KEY, grow=0),
        *(Column(colour_name(colour), 36, Role.NAME) for colour in Colour),
        Column(say("Reason"), 86, Role.TEXT, grow=0.3),
        Column(say("Rule"), 12, Role.QUIET, grow=0),
    ]
    return Table(columns, rows, say("Why these colours on board 1"), row_height=6.2, stretch=1.1)


def _bye(round: ExplainedRound, cards: _Cards) -> Iterator[str]:
    queue = sorted((cards[each.id] for each in round.ranking), key=bye_order)
    for place, card in enumerate(queue):
        if card.id in round.games:
            continue
        yield say(
            "{name} has the bye. It goes to the lowest score that leaves the others pairable, then to the"
            " most matches played, then to the highest number (rule 3.4).",
            name=round.roster.called(card.id),
        )
        if barred := [round.roster.called(each.id) for each in queue[:place] if not each.may_have_bye]:
            yield say("Passed over, after a bye or a win without playing: {names}.", names=listed(barred))
        if not card.may_have_bye:
            yield say(UNDUE_BYE)


def _notes(round: ExplainedRound) -> Iterator[str]:
    if round.section.rules.one_score:
        yield say("The first team of a pair has the higher score, or else the better number.")
    elif round.section.rules.by_game_points:
        yield say("The first team of a pair has more game points, then match points, then the better number.")
    else:
        yield say("The first team of a pair has more match points, then game points, then the better number.")
    if round.number > 1:
        yield say(
            "A score group takes as few teams from below as it needs, from the highest scores, and if it can"
            " none that floated last round. It then meets as many preferences as possible; * marks one that"
            " is not met. Colours never keep two teams apart."
        )
