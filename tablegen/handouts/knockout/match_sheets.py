"""The pairing sheet of a knock-out, or of matches paired by hand: a row a game."""

from collections.abc import Mapping, Sequence

from tablegen.director.knockout import checked_bracket
from tablegen.director.manual import check
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Event, MatchKind, MatchLength, Section
from tablegen.handouts.knockout.bracket_entries import entry
from tablegen.handouts.pairing_sheet import board_columns, both_sides, name_paragraphs
from tablegen.handouts.parts.game_notes import round_notes
from tablegen.handouts.parts.heading import sheet
from tablegen.handouts.parts.marks import writing_key
from tablegen.handouts.parts.match_wording import (
    SUDDEN_DEATH_RULE,
    length_in_words,
    state_in_words,
    tie_title,
)
from tablegen.handouts.parts.roster import Roster, chosen_rounds
from tablegen.handouts.parts.wording import joined
from tablegen.handouts.request import Request
from tablegen.layout.document import Block, Cell, Column, Role, Row, Sheet, Table, Text
from tablegen.pairing.bracket import ONE_GAME, Bracket, Tie, match_length, stage_name
from tablegen.pairing.match import Match, matches
from tablegen.text import say, translatable
from tablegen.text.figures import ordinal

_SIZE = 14
_SPARE_GAMES = 2  # In a race for wins, which has no last game.


def sheets(event: Event, section: Section, request: Request) -> list[Sheet]:
    if not section.traits.eliminates:
        check(section)
        return [_round(event, Roster(section), number) for number in chosen_rounds(section, request)]
    tree = checked_bracket(section)
    roster = Roster(section)
    return [_stage(event, roster, tree, stage) for stage in _chosen_stages(section, tree, request)]


def _chosen_stages(section: Section, tree: Bracket, request: Request) -> Sequence[int]:
    """The stage asked for; or else all of a blank event, those with a game to play, or the final."""
    last = len(tree.stages)
    if request.round and request.round > last:
        message = f"There is no stage {request.round}. Choose a stage from 1 to {last}."
        raise TablegenError(Mistake(message, section.name, "round"))
    if request.round:
        return [request.round]
    if section.blank and not section.last_result_round:
        return range(1, last + 1)
    return sorted({tie.stage for tie in tree.ties if any(game.pending for game in tie.games)}) or [last]


def _stage(event: Event, roster: Roster, tree: Bracket, stage: int) -> Sheet:
    section = roster.section
    length = match_length(section.rules, stage)
    ties = [tie for tie in tree.ties if tie.stage == stage]
    played = [tie for tie in ties if tie.match or any(line.awaited for line in tie.lines)]
    blocks: list[Block] = []
    if length == ONE_GAME and played:
        rows = [row for tie in played for row in _single_game(roster, tie)]
        columns = [Column(say("Match"), 13, Role.KEY, grow=0), *board_columns(section)]
        columns[1] = columns[1]._replace(width=13, role=Role.NUMBER)
        blocks.append(Table(columns, rows, "", _SIZE, 9, 2, grid=True, down=say("Matches")))
    else:
        blocks += [_tie_table(roster, tie, length) for tie in played]
    if not all(tie.match for tie in played):
        blocks.append(Text(say("On the open lines, write in the players once their colours are known."), 11))
    if length.kind is MatchKind.BEST_OF:
        when = (
            say("A drawn game goes to sudden death.")
            if length == ONE_GAME
            else say("A level match goes to sudden death.")
        )
        blocks.append(Text(joined(when, say(SUDDEN_DEATH_RULE), by=" "), 11))
    else:
        blocks.append(Text(say("Draws do not count."), 11))
    resting = [bye.player for tie in ties for bye in tie.byes]
    blocks += name_paragraphs(
        translatable("Through without playing: {names}"), [roster.called(player) for player in resting], 11
    )
    title = say("{stage} pairings", stage=stage_name(stage, len(tree.stages), one_match=True))
    return _sheet(event, roster, stage, title, blocks)


def _round(event: Event, roster: Roster, number: int) -> Sheet:
    section = roster.section
    games = section.rounds[number - 1]
    paired = [match.continued() for match in matches(games, section.rules)]
    blocks: list[Block] = [_match_table(roster, match, []) for match in paired]
    if any(match.sudden_death_leg for match in paired):
        blocks.append(Text(say(SUDDEN_DEATH_RULE), 11))
    byes = [f"{roster.called(bye.player)} ({roster.bye_words(bye)})" for bye in section.byes_in(number)]
    blocks += name_paragraphs(translatable("No game: {names}"), byes, 11)
    return _sheet(event, roster, number, say("Round {round} pairings", round=number), blocks)


def _sheet(event: Event, roster: Roster, round: int, title: str, blocks: Sequence[Block]) -> Sheet:
    blocks = [*blocks, *(Text(note, 11) for note in round_notes(event, roster, round))]
    return sheet(
        event, roster.section, title, blocks, key=writing_key(), round=round, landscape=None, zoom=1.5
    )


def _single_game(roster: Roster, tie: Tie) -> list[Row]:
    if tie.match is None:
        # Colours depend on games still to be played, so neither player can be given a side yet.
        band = Cell(
            joined(say("Third place") * tie.for_third, _awaited(roster, tie), by=": "), Role.BAND, span=8
        )
        return [[band], [str(tie.number), str(tie.board), *[""] * 6]]
    number = Cell(str(tie.number), below=say("for {place}", place=ordinal(3)) * tie.for_third)
    return [
        [number if game.leg == 1 else _sudden_death(), str(game.board), *both_sides(roster, game)]
        for game in tie.match.games
    ]


def _tie_table(roster: Roster, tie: Tie, length: MatchLength) -> Table:
    title = [tie_title(tie)]
    if tie.match:
        return _match_table(roster, tie.match, title)
    caption = [*title, say("Board {board}", board=tie.board), length_in_words(length), _awaited(roster, tie)]
    fewest = length.games if length.kind is MatchKind.WINS else length.games // 2 + 1
    legs = length.games + (_SPARE_GAMES if length.kind is MatchKind.WINS else 1)
    rows: list[Row] = [
        [_leg_cell(length, leg, certain=leg <= fewest), *[""] * 6] for leg in range(1, legs + 1)
    ]
    return _games_table(roster.section, caption, rows)


def _awaited(roster: Roster, tie: Tie) -> str:
    first, second = [
        entry(roster.section, roster.names, line, tie.for_third).hint or roster.called(line.player or 0)
        for line in tie.lines
    ]
    return say("{first} v {second}", first=first, second=second)


def _match_table(roster: Roster, match: Match, title: list[str]) -> Table:
    """The games that are paired, then those that the match may still come to."""
    games, paired = list(match.games), match.games[-1].leg
    if not match.state().over:
        games += map(match.next_game, range(paired + 1, (match.last_leg or paired + _SPARE_GAMES) + 1))
    rows = [
        [_leg_cell(match.length, each.leg, certain=each.leg <= paired), *both_sides(roster, each)]
        for each in games
    ]
    called: Mapping[int, str] = {player: roster.called(player) for player in match.sides}
    board = say("Board {board}", board=match.board) if match.board else ""
    words = [board, length_in_words(match.length), state_in_words(match, called)]
    return _games_table(roster.section, [*title, *words], rows)


def _games_table(section: Section, caption: Sequence[str], rows: Sequence[Row]) -> Table:
    columns = [Column(say("Game"), 18, Role.KEY, grow=0), *board_columns(section)[1:]]
    return Table(columns, rows, joined(*caption), _SIZE, 9, 1.6, grid=True)


def _sudden_death() -> Cell:
    return Cell(say("Sudden death"), Role.QUIET)


def _leg_cell(length: MatchLength, leg: int, *, certain: bool) -> Cell:
    if length.kind is MatchKind.BEST_OF and leg == length.games + 1:
        return _sudden_death()
    return Cell(str(leg)) if certain else Cell(str(leg), Role.NUMBER, below=say("if needed"))
