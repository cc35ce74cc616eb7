"""A Swiss for teams in a report: its variant (record 192), its bye (320), and adding its next round."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tablegen.event import ByeKind, Game, Outcome, Rules, Section
from tablegen.event.line_ups import boards_of
from tablegen.files.trf import header_records, team_lines
from tablegen.files.trf.header_records import Squads
from tablegen.files.trf.line_layout import starting_ranks
from tablegen.files.trf.report import Report
from tablegen.scoring.scales import CHESS_POINTS, awarded_game_points, points_of
from tablegen.systems.choices import Preferences
from tablegen.text.typed_values import attempt

_CODE = re.compile(r"FIDE_TEAM(?:_TYPE([AB]))?(?:_([MG])P(_[MG]P)?)?(?:_BAKU)?", re.IGNORECASE)


def with_variant(report: Report, rules: Rules) -> Rules:
    """The rules with the choices that record 192 makes. A bare FIDE_TEAM makes none."""
    found = _CODE.fullmatch(report.text("192"))
    if not found or not any(found.groups()):
        return rules
    preferences = Preferences((found[1] or Preferences.NONE).lower())
    return rules._replace(
        colour_preferences=None if preferences is Preferences.TYPE_A else preferences,
        one_score=bool(found[2] and not found[3]),
    )


def with_bye_points(report: Report, section: Section) -> Section:
    """The section with the worth that record 320 gives the bye, where that is not the usual one."""
    line = report.records.get("320", [""])[0]
    match_points, game_points = attempt(float, line[4:8]), attempt(float, line[9:13])
    if match_points not in (None, points_of(section.rules)[Outcome.PAIRING_BYE]):
        section = replace(section, rules=section.rules._replace(bye_points=match_points))
    usual = awarded_game_points(section).get(Outcome.PAIRING_BYE)
    if section.traits.is_team_swiss and game_points not in (None, usual):
        section = replace(section, rules=section.rules._replace(bye_game_points=game_points))
    return section


def not_followed(report: Report) -> list[str]:
    """What the file asks of a program that pairs its teams, and tablegen cannot do."""
    code = report.text("192")
    asks = {
        f"the system {code} (192)": code and not _CODE.fullmatch(code),
        "points of its own for teams (299)": "299" in report.records,
        "game points other than 1-½-0": header_records.scale(report) != CHESS_POINTS,
    }
    return [what for what, asked in asks.items() if asked]


def board_games(report: Report, section: Section, squads: Squads, match: Game) -> Iterator[Game]:
    """A match's games between the file's starting ranks, with the colours of its record 352."""
    ranks = [
        dict(zip((each.id for each in section.by_id[team].members), squads[team][1], strict=False))
        for team in match.sides
    ]
    colours = report.text("352").upper()
    for at, board in enumerate(boards_of(section, match)):
        if board.home and board.away:
            game = Game(match.round, board.board, ranks[0][board.home], ranks[1][board.away], board.result)
            as_board_1 = colours[at] == colours[0] if colours[at:] else at % 2 == 0
            yield game if as_board_1 else game.reversed()


def updated_records(report: Report, section: Section, round: int, parts: list[str]) -> list[str]:
    """Bring the records among `parts` up to date with the round, and return those that are still to add."""
    squads = header_records.squads_in(report)
    more = [
        team_lines.MATCH.format(round, *match.sides, "")
        for match in section.games_in(round)
        if not any(board_games(report, section, squads, match))
    ]
    if "320" in report.records or any(bye.kind is ByeKind.PAIRING for bye in section.byes):
        more.insert(0, team_lines.bye_line(section, starting_ranks(section)))
    # What an earlier pairing of this round left, unless its matches stand.
    pairs = {tuple(map(str, sorted(match.sides))) for match in section.games_in(round)}
    posted = re.compile(
        rf"(?:300 +0*{round} +0*([0-9]+) +0*([0-9]+) |### Round {round}: team ([0-9]+) \D*([0-9]+))"
    )
    for index in range(0, len(parts), 2):
        line = parts[index]
        if line.startswith("320") and more[:1] and more[0].startswith("320"):
            parts[index] = more.pop(0)
        elif found := posted.match(line):
            teams = tuple(sorted(filter(None, found.groups()), key=int))
            if line in more:
                more.remove(line)
            elif teams not in pairs or line.startswith("###"):
                parts[index : index + 2] = [""] * len(parts[index : index + 2])
    return more
