"""A round's page, with its boards and byes, and the bracket of a knock-out."""

from collections.abc import Iterator, Sequence

from tablegen.director.knockout import checked_bracket
from tablegen.event import Colour, Game, Pairing
from tablegen.event.absence import has_left
from tablegen.event.games import BoardGame
from tablegen.event.line_ups import home_colour, points_so_far
from tablegen.event.match_dates import match_date
from tablegen.event.pairings import pairings_of
from tablegen.handouts.knockout.bracket_entries import entries
from tablegen.handouts.parts import marks, virtual_points
from tablegen.handouts.parts.game_notes import delay_words, round_notes
from tablegen.handouts.parts.match_wording import SUDDEN_DEATH_RULE, length_in_words, state_in_words
from tablegen.handouts.parts.roster import TOSS, is_tossed, particulars, side_of
from tablegen.handouts.parts.wording import colour_name, joined, withdrawal
from tablegen.handouts.website import addresses
from tablegen.handouts.website.shown_section import ShownSection
from tablegen.layout.web_pages import Board, Boards, Box, Entry, Head, Listing, Note, Tree, WebBlock, WebPage
from tablegen.pairing.bracket import ONE_GAME, Tie
from tablegen.pairing.match import Match, matches
from tablegen.text import say
from tablegen.text.figures import in_points, long_date, points
from tablegen.text.names import alphabetical


def round_pages(shown: ShownSection) -> Iterator[WebPage]:
    """A page for each round, and the current one again at an address that always has it."""
    if not shown.current:
        yield shown.page("pairings", say("Pairings"), [Note(say("No game is paired yet."))])
    for round in shown.rounds:
        page = _round_page(shown, round)
        yield page._replace(address=addresses.of_round(shown.section, round))
        if round == shown.current:
            yield page


def _round_page(shown: ShownSection, round: int) -> WebPage:
    section = shown.section
    blocks: list[WebBlock] = [shown.round_links(round)]
    if is_tossed(shown.section, round):
        blocks.append(Note(say(TOSS)))
    blocks.append(Boards(boards(shown, round)))
    if byes := without_a_game(shown, round):
        rows = [[shown.player(id), Entry(why)] for id, why in byes]
        blocks.append(Listing([Head("", "name"), Head("", "quiet")], rows, say("Without a game")))
    blocks += map(Note, virtual_points.sentences(section, round))
    blocks += map(Note, round_notes(shown.event, shown.roster, round))
    sides = shown.colours_key() or say("The home team is named first.")
    key = joined(sides, marks.forfeits_key(section.games_in(round)), by=" ")
    day = long_date(shown.dates[round - 1]) if round <= len(shown.dates) else ""
    return shown.page("pairings", shown.round_name(round), blocks, key)._replace(details=[day] * bool(day))


def without_a_game(shown: ShownSection, round: int) -> list[tuple[int, str]]:
    """Who has a bye, and of which kind, in the order of their names."""
    section, roster = shown.section, shown.roster
    byes = [bye for bye in section.byes_in(round) if not has_left(section.by_id[bye.player], round)]
    byes.sort(key=lambda bye: alphabetical(roster.called(bye.player)))
    return [(bye.player, roster.bye_words(bye)) for bye in byes]


def boards(shown: ShownSection, round: int) -> list[Board]:
    """The round's pairings, each with a box for every game."""
    section = shown.section
    games = [game for game in section.games_in(round) if game.board]
    notes = {}
    if shown.traits.has_matches:
        notes = {frozenset(each.sides): _match_note(shown, each) for each in matches(games, section.rules)}
    if shown.traits.eliminates and (third := checked_bracket(section).third_place):
        pair = frozenset(third.match.sides if third.match and third.stage == round else ())
        notes[pair] = joined(say("Third place"), notes.get(pair))
    return [_board(shown, each, notes.get(each.pair, "")) for each in pairings_of(games)]


def _match_note(shown: ShownSection, match: Match) -> str:
    if len(match.games) == 1 and match.length.games == 1:
        return ""
    names = {player: shown.roster.called(player) for player in match.sides}
    deciding = match.games[-1].leg == match.sudden_death_leg and match.games[-1].pending
    length = length_in_words(match.length) * (match.length != ONE_GAME)
    return joined(length, state_in_words(match, names), say(SUDDEN_DEATH_RULE) * deciding)


def _board(shown: ShownSection, pairing: Pairing, note: str) -> Board:
    first = pairing.games[0]
    sides = [
        shown.player(id, *_small_print(shown, id, pairing.round))._replace(
            boxes=[_box(shown, game, id) for game in pairing.games]
        )
        for id in pairing.sides
    ]
    delays = dict.fromkeys(delay_words(game) for game in pairing.games if game.postponed)
    if not shown.traits.teams:
        return Board(str(pairing.board), sides, joined(note, *delays))
    day = "" if first.postponed else long_date(match_date(shown.event, shown.section, first))
    note = joined(*delays, joined(day, shown.section.by_id[first.white].venue) * shown.traits.home_and_away)
    if first.pending and any(each.result for each in first.boards):
        note = joined(say("{score} so far", score="–".join(map(points, points_so_far(first.boards)))), note)
    return Board(str(pairing.board), sides, note, [_team_board(shown, each) for each in first.boards])


def _small_print(shown: ShownSection, id: int, round: int) -> Sequence[str]:
    player = shown.section.by_id[id]
    before = ""
    if round > 1 and shown.traits.round_by_round:
        before = in_points(marks.points_before(player, shown.lines[id], round))
    return particulars(player), before, withdrawal(player) * has_left(player, round)


def _box(shown: ShownSection, game: Game, player: int) -> Box:
    text = marks.scores(game)[game.sides.index(player)]
    unknown = game.colourless or (game.pending and is_tossed(shown.section, game.round))
    return shown.box(text, None if unknown else side_of(game, player)[0])


def _team_board(shown: ShownSection, game: BoardGame) -> Board:
    home = home_colour(shown.section.rules, game.board)
    scores = [marks.POSTPONED] * 2 if game.delay and not game.result else marks.SCORES[game.result]
    sides = []
    colours: tuple[Colour, Colour] = home, home.other
    for id, colour, score in zip(game.sides, colours, scores, strict=True):
        member = shown.members.get(id or 0)
        name, small = (member.name, particulars(member)) if member else ("–", "")
        sides.append(Entry(name, "", small, [Box(score, colour.value, colour_name(colour))]))
    return Board(str(game.board), sides)


def bracket_page(shown: ShownSection) -> WebPage:
    tree = checked_bracket(shown.section)
    stages = [
        Boards([_tie(shown, tie) for tie in ties], shown.round_name(stage))
        for stage, ties in enumerate(tree.stages, 1)
    ]
    blocks: list[WebBlock] = [Tree(stages)]
    if tree.third_place:
        blocks.append(Boards([_tie(shown, tree.third_place)], say("Third place")))
    sudden = any(tie.match and tie.match.state().by_sudden_death for tie in tree.ties)
    key = joined(say("Matches are numbered at the left."), say("* won in sudden death.") * sudden, by=" ")
    return shown.page("crosstable", say("Bracket"), blocks, key)


def _tie(shown: ShownSection, tie: Tie) -> Board:
    sides = [
        Entry(small=line.hint)
        if side.player is None
        else shown.player(side.player)._replace(boxes=[Box(line.score)], strong=line.through)
        for side, line in zip(tie.lines, entries(shown.section, shown.roster.names, tie), strict=True)
    ]
    return Board(str(tie.number or ""), sides)
