"""The US Chess rating report of an event, with everything that is to be mended in it."""

from collections import Counter

from tablegen.api.sources import Loaded
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.errors import Mistake, TablegenError, refuse
from tablegen.event import FIDE, Event, Player
from tablegen.event.individual_games import individual_event, unreported
from tablegen.event.naming import called
from tablegen.event.reentries import first_entries
from tablegen.files.uschess import from_event, remedies
from tablegen.files.uschess.checks import ReportFault, problems
from tablegen.files.uschess.dbase_files import report_files
from tablegen.files.uschess.members import expiry, members
from tablegen.systems import US_RULES
from tablegen.text.phrases import listed
from tablegen.text.remedies import how_to_add_squads, where


def made(loaded: Loaded, event: Event | None = None) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """The three files by name, and notices. `event` is the part to report, if not all that was `loaded`.

    If anything stops the report, the TablegenError lists the lesser faults too.
    """
    event, waiting = as_it_stands(event or loaded.event)
    of_teams, lacking = event.of_teams, list(unreported(event))
    if of_teams and not event.has_line_ups:
        remedy = how_to_add_squads()
        raise TablegenError(
            f"The US Chess report has games between players, not match scores between teams. {remedy}"
        )
    event = individual_event(event)
    if not any(section.last_result_round for section in event.sections):
        raise TablegenError("No game has a result yet, so there is nothing to rate. Enter the results first.")
    players = {player.id: player for player in event.players}
    homes = event.sections_by_player()
    known = members(event.players, FIDE if loaded.kind == "trf" else "")
    report = from_event.report_of(event, known, of_teams=of_teams)
    reading = loaded.workbook

    def locate(player: Player, field: str) -> str:
        if reading and player.id in reading.player_rows:
            column = field if field in reading.players.columns else "name"
            return where(reading.players.place(reading.player_rows[player.id], column), "")
        if reading and (squads := reading.squad_sheets.squads):
            rows = (row for (_, id), row in reading.squad_sheets.member_rows.items() if id == player.id)
            return where(squads.place(next(rows, 0), field), "")
        return f"{homes[player.id].name} No. {player.number}".strip()

    # Two entries of one person rightly have one ID.
    firsts = {id: first for section in event.sections for id, first in first_entries(section).items()}
    people = Counter((homes[id].name, known[id].id) for id in players if firsts.get(id, id) == id)
    found: dict[Mistake, bool] = {}
    for problem in problems(report):
        if problem.player is None:
            found[remedies.of_setting(problem, report, in_workbook=bool(reading))] = problem.blocks
        elif (
            problem.fault is not ReportFault.REPEATED or people[homes[problem.player].name, problem.value] > 1
        ):
            found[remedies.of_player(problem, players[problem.player], locate)] = problem.blocks
    if any(found.values()):
        refuse(sorted(found, key=lambda each: not found[each]))

    notices = [*waiting, *lacking, *from_event.left_out(event), *map(str, found)]
    texts = {called(each): each.column("Expires") for each in players.values()}
    if unread := [name for name, text in texts.items() if any(map(str.isdigit, text)) and not expiry(text)]:
        notices.append(f"The date under Expires cannot be read for {listed(unread)}. Write it as 2027-03-31.")
    by_us_rules = any(section.rules.rulebook == US_RULES for section in event.sections)
    if any(each.assumed for each in known.values()) and not by_us_rules:
        notices.append(
            'The IDs name no list, and are taken for US Chess\'s. If they are not, fill in "ID list".'
        )
    return report_files(report), tuple(notices)
