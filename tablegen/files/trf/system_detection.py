"""Which system a report was played under. Many files do not say, and then the pairings have to show it."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

from tablegen import limits, systems
from tablegen.director.step import Step
from tablegen.event import ByeKind, Section, System
from tablegen.event.substitutes import by_seat, in_seats, shared_seats
from tablegen.files.trf import header_records, pairing_records
from tablegen.files.trf.read_pairings import BYES
from tablegen.files.trf.report import Report, Rounds
from tablegen.pairing.round_robin.tables import cycle_length, first_round

_ROUND_ROBIN = r"round.?robin|all.play.all|berger|rundenturnier|toutes.rondes|girone|\bquad"
_SWISS = ("swiss", "fide_team", "dutch", "dubov", "burstein", "schweiz", "suiss", "suiz", "suíç", "svizz")
_US_RULES = ("us chess", "uschess", "uscf")
# By a word that names each. "Crenshaw-Berger" has two, so the plain table comes last.
_TABLE_NAMES = {each.removesuffix("s"): each for each in systems.systems_where(lambda it: it.table)[::-1]}
_TABLES = sorted(systems.systems_where(lambda each: each.table and not each.in_groups))


def is_of_teams(report: Report, rounds: Rounds) -> bool:
    """Whether teams were paired. An individual event may list its clubs, and a Scheveningen its two sides."""
    squads, said = header_records.squads_in(report), report.system_words
    if len(squads) < 2 or "scheveningen" in said or said.startswith("individual"):
        return False
    team_of = {rank: team for team, (_, ranks) in squads.items() for rank in ranks}
    met = Counter(
        (game.round, frozenset(team_of.get(side) for side in game.sides))
        for games in rounds
        for game in games
    )
    seats = Counter((round, team) for round, pair in met for team in pair)
    if any(len(pair) < 2 or None in pair for _, pair in met) or max(seats.values(), default=0) > 1:
        return False
    return "team" in said or "352" in report.records or (len(squads) > 2 and max(met.values(), default=0) > 1)


def recognised(report: Report, field: Section, rounds: Rounds) -> Step[Section]:
    """The section with its system. A round robin comes with all its games; other systems with none."""
    if not (seats := shared_seats(field)):
        return _recognised(report, field, rounds)
    found = _recognised(report, by_seat(field), [in_seats(games, seats) for games in rounds])
    if not found.after.games:
        return Step(replace(found.after, players=field.players), found.notices)
    from tablegen.director.substitutes import by_person

    given = field.with_rows(game for games in rounds for game in games)
    return Step(by_person(found.after, given), found.notices)


def _recognised(report: Report, field: Section, rounds: Rounds) -> Step[Section]:
    said = (report.text("192") or report.text("092")).lower()
    if _is_scheveningen(said, field, rounds):
        meetings = sum(map(len, rounds)) // len({game.pair for games in rounds for game in games})
        return Step(_under(field, system=systems.TWO_TEAMS, double=meetings == 2))
    if re.search(r"knock.?out|scheveningen|by hand|paired separately", said):
        return Step(_under(field, system=systems.BY_HAND))
    declared = bool(re.search(_ROUND_ROBIN, said))
    if declared or not (any(word in said for word in _SWISS) or _marks_of_a_swiss(report)):
        possible = len(field.players) <= limits.ROUND_ROBIN_PLAYERS and (declared or len(rounds) > 1)
        if possible and (
            found := _by_table(report, field, rounds) or _without_table(field, rounds, declared)
        ):
            return found
    if declared:
        notice = "The games of this round robin follow no table, so it is taken as paired by hand."
        return Step(_under(field, system=systems.BY_HAND), (notice,))
    if "fide" not in said and any(word in report.text("092").lower() for word in _US_RULES):
        field = replace(field, rules=field.rules._replace(rulebook=systems.US_RULES))
    return Step(_under(field, system=systems.BY_SCORE))


def _under(field: Section, *, system: System, double: bool = False) -> Section:
    rounds = field.rules.rounds if systems.traits_of(system).round_by_round else None
    return replace(field, rules=field.rules._replace(system=system, double=double, rounds=rounds))


def _is_scheveningen(said: str, field: Section, rounds: Rounds) -> bool:
    """Whether two teams are listed, and everyone is paired against the whole of the other."""
    sizes = Counter(player.club for player in field.players)
    if "scheveningen" not in said or len(sizes) != 2 or "" in sizes:
        return False
    team = {player.id for player in field.players if player.club == field.players[0].club}
    pairs = {game.pair for games in rounds for game in games}
    across = len(team) * (len(field.players) - len(team))
    return len(pairs) == across and all(len(pair & team) == 1 for pair in pairs)


def _marks_of_a_swiss(report: Report) -> bool:
    byes = (cell for entry in report.entries.values() for cell in entry.cells if cell and not cell.opponent)
    return (
        header_records.first_colour(report) is not None
        or any(map(report.text, pairing_records.TAGS))
        or any(BYES[bye.code] is not ByeKind.ZERO for bye in byes)
    )


def _by_table(report: Report, field: Section, rounds: Rounds) -> Step[Section] | None:
    """The table that has every game in its round, and most of them with the right colours."""
    from tablegen.director.round_robin.table_games import table_games

    said = report.system_words
    cycle = cycle_length(len(field.players))
    if len(rounds) > 2 * cycle:
        return None
    planned = max(field.rules.rounds or 0, len(rounds))
    double = planned > cycle or bool(re.search(r"double|doppel|doble|_g2", said))
    given = {(game.round, game.pair): game for games in rounds for game in games}
    # In an odd field some tables are the same, so one that the file names is tried first.
    named = [system for word, system in _TABLE_NAMES.items() if word in said][:1]
    tables = [*product((False, True), named), *product((False, True), _TABLES)]
    seats = {player.id: seat for seat, player in enumerate(field.players, 1)}
    opening = {frozenset(seats[side] for side in pair) for round, pair in given if round == 1}
    best: tuple[int, Section] | None = None
    for (reverse, system), swap in product(tables, (True, False) if double else (True,)):
        section = _under(field, system=system, double=double)
        section = replace(section, rules=section.rules._replace(swap=swap, reverse_colours=reverse))
        if not opening <= set(map(frozenset, first_round(len(seats), section.rules))):
            continue
        table = {(game.round, game.pair): game for game in table_games(section)}
        if not given.keys() <= table.keys():
            continue
        turned = sum(game.white != table[key].white and not game.colourless for key, game in given.items())
        if best is None or turned < best[0]:
            best = turned, replace(section, games=tuple(table.values()))
        if not turned:
            break
    if best is None:
        return None

    turned, section = best
    games, missed = [], []
    for game in section.games:
        if played := given.get((game.round, game.pair)):
            games.append(played._replace(board=game.board))
        elif game.round > len(rounds):
            games.append(game)
        else:
            missed.append(game.pair)
    notices = (f"{turned:,} of the games differ in colours from the {section.rules.system.title()} table.",)
    return Step(
        _with_leavers(replace(section, games=tuple(games)), missed, len(rounds)), notices if turned else ()
    )


def _without_table(field: Section, rounds: Rounds, declared: bool) -> Step[Section] | None:
    """A finished schedule in which everyone meets everyone, but for the games of those who left."""
    met = Counter(game.pair for games in rounds for game in games)
    cycles = max(met.values(), default=0)
    players = [player.id for player in field.players]
    if cycles not in (1, 2):
        return None
    pairs = [frozenset(pair) for pair in combinations(players, 2)]
    missed = [pair for pair in pairs for _ in range(cycles - met[pair])]
    left = {player.id for player in field.players if player.withdrawn_after is not None}
    long_enough = len(rounds) >= cycles * cycle_length(len(players))
    if (missed and not declared) or not (long_enough or all(pair & left for pair in missed)):
        return None
    games = tuple(game._replace(board=board) for games in rounds for board, game in enumerate(games, 1))
    section = replace(_under(field, system=systems.DEFAULT, double=cycles == 2), games=games)
    notice = "This round robin follows none of the published tables. Its games are kept as they are."
    return Step(_with_leavers(section, missed, len(rounds)), (notice,))


def _with_leavers(section: Section, missed: list[frozenset[int]], paired: int) -> Section:
    """Mark as withdrawn whoever stopped being paired, and so missed two games or more."""
    if not missed or any(player.withdrawn_after is not None for player in section.players):
        return section
    last = dict.fromkeys(section.by_id, 0)
    for game in section.games:
        if game.round <= paired:
            last[game.white] = last[game.black] = game.round
    left = {}
    for player in sorted(last, key=last.__getitem__):
        rest = [pair for pair in missed if player not in pair]
        if len(missed) - len(rest) >= 2 and last[player] < paired:
            left[player], missed = last[player], rest
    players = tuple(player._replace(withdrawn_after=left.get(player.id)) for player in section.players)
    return replace(section, players=players)
