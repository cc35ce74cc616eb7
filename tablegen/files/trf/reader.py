"""An event from a TRF file. A player's id and pairing number are both the file's starting rank."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from tablegen import limits
from tablegen.director.step import Step
from tablegen.director.swiss.acceleration import accelerated
from tablegen.errors import Mistake, TablegenError
from tablegen.event import FIDE, Bye, ByeKind, Colour, Event, Game, Numbering, Player, Rules, Section
from tablegen.event.requested_byes import requested
from tablegen.event.swiss_rules import virtual_points_in
from tablegen.event.two_games import bye_kinds, with_both_games
from tablegen.files.trf import (
    extra_rounds,
    header_records,
    national_records,
    pairing_records,
    read_dates,
    read_two_games,
    ruling_records,
)
from tablegen.files.trf.line_layout import starting_ranks
from tablegen.files.trf.player_values import checked_values, fide_values, usual_lists
from tablegen.files.trf.points_column import Byes, listed_byes, scores_by_round, tally
from tablegen.files.trf.read_pairings import pairings
from tablegen.files.trf.report import Report, Rounds, parse
from tablegen.files.trf.system_detection import is_of_teams, recognised
from tablegen.pairing.swiss.boards import in_board_order, in_listed_order
from tablegen.scoring.scales import CHESS_POINTS, scale_of
from tablegen.systems import BY_HAND

# What these say is all in the event, and is written again in its proper form.
_UNDERSTOOD = ("012", "022", "062", "072", "102", "142", "152", "240", "XXR", "XXZ")


def read(data: bytes, name: str, *, encoding: str | None = None, carry: bool = True) -> Step[Event]:
    """The event, with notices about whatever had to be worked out or could not be followed.

    An event that will not be written again need not `carry` what else the file says.
    """
    report, extra_games = extra_rounds.taken_out(parse(data, name, encoding))
    rounds = [ruling_records.with_delays(report, games) for games in pairings(report)]
    planned = header_records.planned_rounds(report)
    if is_of_teams(report, rounds):
        return _of_teams(report, rounds, planned)
    points = tally(report, rounds)
    rules = Rules(
        numbering=Numbering.LISTED,
        rounds=planned and max(planned, len(rounds)),
        scale=None if points.scale == CHESS_POINTS else points.scale,
    )
    field, columns = Section("", rules, _players(report)), rounds
    two_wins = read_two_games.has_bye_of_two_wins(points)
    if twice := read_two_games.were_played(report, rounds, points):
        field, rounds = read_two_games.field_by_round(field), read_two_games.first_games(rounds)
        points = read_two_games.byes_by_round(points)
    found = recognised(report, field, rounds)
    section = found.after
    if section.traits.all_play_all:
        section = _with_free_rounds(section, listed_byes(points.byes))
    else:
        section = replace(section, games=tuple(game for games in rounds for game in games))
        section = _with_byes(section, points.byes, len(rounds), points.credited)
    if twice:
        section = read_two_games.with_second_games(section, columns)
    odd_bye = header_records.bye_points(report)
    if odd_bye is None and twice and two_wins and section.traits.odd_bye_ends_in_a_draw:
        odd_bye = points.scale.win
    if section.traits.round_by_round and odd_bye is not None:
        section = replace(section, rules=section.rules._replace(bye_points=odd_bye * section.rules.games))
    if section.traits.pairs_by_score:
        section = _as_swiss(report, section)
    elif not section.traits.all_play_all:
        section = _on_boards(section)
    made = _event_of(report, section)
    unheeded = [
        f"The file asks for {what}, which tablegen does not follow."
        for what in header_records.not_followed(report)
    ]
    event = replace(made.after, extra_games=extra_games)
    event = _with_the_rest(report, event) if carry else event
    return Step(event, (*found.notices, *points.notices, *made.notices, *unheeded))


def _of_teams(report: Report, games: Rounds, planned: int | None) -> Step[Event]:
    """The event of a report on teams, whose matches are put together from the players' `games`."""
    from tablegen.files.trf import read_teams, team_swiss

    # Here record 299 names teams, and not the players who have those numbers.
    unruled = report._replace(records={tag: own for tag, own in report.records.items() if tag != "299"})
    field = read_teams.teams_section(report, _players(unruled), games, planned)
    field = replace(field, rules=field.rules._replace(rounds=field.rules.rounds and field.round_count))
    rounds = field.rounds[: max((match.round for match in field.games), default=0)]
    found = recognised(report, replace(field, games=(), byes=()), rounds)
    section = found.after
    if section.traits.all_play_all:
        section = _with_free_rounds(section, field.byes)
    else:
        rules = section.rules if section.traits.teams else section.rules._replace(system=BY_HAND)
        section = replace(section, rules=rules, games=field.games, byes=field.byes)
        if section.traits.is_team_swiss:
            section = _as_team_swiss(
                replace(section, rules=team_swiss.with_variant(report, rules)), len(rounds)
            )
        section = team_swiss.with_bye_points(report, section)
        section = _as_swiss(report, section) if section.traits.is_team_swiss else _on_boards(section)
    made = _event_of(report, section)
    other_scores = read_teams.other_scores(report, made.after.sections[0])
    unheeded = ["The file gives teams points of its own (299), which the standings leave out."]
    return Step(
        made.after, (*found.notices, *made.notices, *other_scores, *unheeded * ("299" in report.records))
    )


def _event_of(report: Report, section: Section) -> Step[Event]:
    """The event of this one section, with the file's tie-breaks, dates, time control and details."""
    tiebreaks, unknown = header_records.tiebreaks(report, section.rules)
    days = read_dates.of_rounds(report)[:: section.rules.games]
    regular = read_dates.regular(report, days)
    time_control = report.text("122")
    if not time_control and (code := report.text("222")):
        from tablegen.files.time_controls import in_minutes

        time_control = in_minutes(code)
    rules = section.rules._replace(
        tiebreaks=() if tiebreaks == section.traits.tiebreaks else tiebreaks,
        dates=() if regular else days,
        time_control=time_control,
    )
    event = header_records.with_details(report, Event("", (replace(section, rules=rules),), regular))
    return Step(event, tuple(unknown))


def _as_team_swiss(section: Section, paired: int) -> Section:
    """The section with each match's first team as the one with White on board 1, and its byes sorted out."""
    if section.rules.home_colour:
        games = tuple(each.reversed() for each in section.games)
        section = replace(section, rules=section.rules._replace(home_colour=None), games=games)
    byes: Byes = {team.id: {} for team in section.players}
    for round, team, kind in section.byes:
        byes[team][round] = kind
    return _with_byes(section, byes, paired)


def _with_the_rest(report: Report, event: Event) -> Event:
    """The event with all that the file says besides, to be written again."""
    from tablegen.files.trf import carried_records, writer

    (section,) = event.sections
    understood = {*_UNDERSTOOD, national_records.federation_in(report)}
    understood.update(pairing_records.TAGS if section.traits.pairs_by_score else ())
    understood.update(["132"] if read_dates.of_rounds(report) else ())
    understood.update([] if "rank" in report.all_of("XXC") else ["XXC"])
    ends = zip(("042", "052"), read_dates.start_and_end(report), strict=True)
    report = report._replace(
        records={**report.records, **{tag: [f"{tag} {day:%Y/%m/%d}"] for tag, day in ends if day}}
    )
    fide = fide_values(section.players)
    as_found = (
        f"{column} {own}"
        for player in section.players
        for column, (own, fit) in checked_values(player, fide[player.id]).items()
        if own and not fit
    )
    ours = writer.plan_of(event, section).lines
    return replace(event, carried=carried_records.taken(report, section, ours, understood, as_found))


def _players(report: Report) -> tuple[Player, ...]:
    players = [report.entries[number].player for number in sorted(report.entries)]
    if usual_lists(players) != (FIDE, FIDE):  # Whatever they look like, they stood in FIDE's columns.
        players = [each._replace(id_list=FIDE, rating_list=FIDE) for each in players]
    players = ruling_records.with_rulings(report, national_records.with_national_values(report, players))
    return tuple(header_records.with_roles(report, players))


def _with_free_rounds(section: Section, byes: Iterable[Bye]) -> Section:
    from tablegen.director.round_robin.table_games import with_games

    return with_games(replace(section, byes=tuple(byes)), section.games)


def _with_byes(section: Section, found: Byes, paired: int, credited: Container[int] = ()) -> Section:
    """The section with the byes up to the next round. Later ones become requests or a withdrawal."""
    players, byes = [], {}
    for player in section.players:
        own, planned = found[player.id], section.rules.rounds
        player, byes[player.id] = _with_requests(player, own, paired, planned, player.id in credited)
        players.append(player)
    kept = in_listed_order(
        (bye for bye in listed_byes(byes) if bye.round <= paired + 1), starting_ranks(section)
    )
    return replace(section, players=tuple(players), byes=tuple(kept))


def _on_boards(section: Section) -> Section:
    """The games on boards in the order that a Swiss would have: the file has no board numbers."""
    numbers = starting_ranks(section)
    byes = (bye._replace(kind=kind) for bye in section.byes for kind in bye_kinds(section.rules, bye.kind))
    scores = scores_by_round(
        numbers,
        [*section.games, *byes],
        scale_of(section.rules),
        len(section.rounds),
        section.rules.bye_points_a_game,
    )
    games: list[Game] = []
    for at, paired in enumerate(section.rounds):
        extra = virtual_points_in(at + 1, section.rules.virtual_points)
        pairing_scores = scores[at] | {
            each: scores[at][each] + extra[each] for each in extra.keys() & numbers
        }
        games += in_board_order((game for game in paired if game.leg == 1), pairing_scores, numbers)
        games += [game for game in paired if game.leg > 1]
    return with_both_games(replace(section, games=tuple(games)))


def _with_requests(
    player: Player, byes: Mapping[int, ByeKind], paired: int, planned: int | None, credited: bool
) -> tuple[Player, Mapping[int, ByeKind]]:
    """The player with the byes that are requests or a withdrawal, and those that remain as byes.

    A half or full bye in the next round is recorded only if the file has already given its points.
    """
    ahead = {round: bye for round, bye in byes.items() if round > paired}
    if not ahead:
        return player, byes
    if planned and all(ahead.get(round) is ByeKind.ZERO for round in range(paired + 1, planned + 1)):
        present = [round for round in range(1, paired + 1) if byes.get(round) is not ByeKind.ZERO]
        past = {round: bye for round, bye in byes.items() if round <= paired}
        if player.withdrawn_after is None:
            player = player._replace(withdrawn_after=max(present, default=0))
        return player, past
    asked = {
        round: bye
        for round, bye in ahead.items()
        if bye is not ByeKind.PAIRING and (round > paired + 1 or not (credited or bye is ByeKind.ZERO))
    }
    left = {round: bye for round, bye in byes.items() if round not in asked}
    return player._replace(byes=requested(asked)), left


def _as_swiss(report: Report, section: Section) -> Section:
    if section.round_count > limits.SWISS_ROUNDS:
        message = f"{section.round_count} rounds are over the limit of {limits.SWISS_ROUNDS} in a Swiss."
        raise TablegenError(Mistake(message, report.name))
    section = pairing_records.with_records(report, section)
    if section.rules.games > 1:
        section = replace(section, rules=read_two_games.rules_by_round(section.rules))
    section = _on_boards(_with_baku(report, section))
    colour = header_records.first_colour(report) or _first_colour(section)
    return replace(section, rules=section.rules._replace(first_colour=colour))


def _with_baku(report: Report, section: Section) -> Section:
    """Follow a file that names the Baku method, unless its own virtual points overrule that (TRF26, 250)."""
    if "BAKU" not in (report.text("192") or report.text("092")).upper():
        return section
    stated = section.rules.virtual_points
    asked = replace(section, rules=section.rules._replace(accelerate=True))
    try:
        by_baku = accelerated(asked, 1 + len(section.rounds) * bool(section.games)).after
    except TablegenError:  # The method does not fit, or not yet: `pair` will say why.
        by_baku = replace(asked, rules=asked.rules._replace(virtual_points=()))
    return section if stated and stated != by_baku.rules.virtual_points else by_baku


def _first_colour(section: Section) -> Colour | None:
    """The top colour of round 1, from how colours alternate down the boards or the teams' numbers."""
    for game in section.games_in(1):
        if game.board and not game.colourless:
            higher = Colour.WHITE if game.white < game.black else Colour.BLACK
            place = min(game.sides) if section.traits.teams else game.board
            return higher if place % 2 else higher.other
    return None
