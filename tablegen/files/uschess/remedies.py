"""Each problem of a rating report as a sentence that says where to mend it."""

from collections.abc import Callable

from tablegen.errors import Mistake
from tablegen.event import Player
from tablegen.event.naming import called
from tablegen.files.uschess import layout
from tablegen.files.uschess.checks import Problem, ReportFault
from tablegen.files.uschess.records import ReportEvent
from tablegen.settings import BY_NAME
from tablegen.text.remedies import option, where

Locator = Callable[[Player, str], str]
"""Where a player's field is typed, such as a cell of the workbook."""

# By the report's field: the option, what to call it, and the form that it has to have.
_SETTINGS = {
    "name": ("title", "event's name", ""),
    "start": ("start", "date of play", "2027-03-13"),
    "city": ("city", "city", ""),
    "state": ("state", "state", "NY"),
    "zip_code": ("zip", "ZIP code", "02134"),
    "affiliate_id": ("affiliate", "affiliate's ID", "A1234567"),
    "director_id": ("director-id", "director's ID", "12345678"),
    "assistant_id": ("assistant-id", "assistant's ID", "12345678"),
    "time_control": ("time-control", "time control", "G/60;d5 or G/90;+30"),
}
_MOST = {"sections": layout.MOST_SECTIONS, "players": layout.MOST_PLAYERS, "rounds": layout.MOST_ROUNDS}


def of_setting(problem: Problem, report: ReportEvent, *, in_workbook: bool) -> Mistake:
    """A problem of the event or of a section."""
    fault, value = problem.fault, problem.value
    section = "" if problem.section is None else report.sections[problem.section].name
    if problem.field in _MOST:
        limit = f"The report holds 1 to {_MOST[problem.field]:,} {problem.field}, and this has {value}."
        return Mistake(f"{limit} Enter it on the US Chess site instead.", section)
    if problem.field == "name" and section:
        return Mistake("The report cuts this name to 30 Latin letters.", section)
    name, what, example = _SETTINGS["start" if problem.field == "end" else problem.field]
    wrong = {
        ReportFault.MISSING: f"The {what} is missing.",
        ReportFault.TOO_FAST: f'"{value}" is too fast for US Chess to rate.',
        ReportFault.UNUSUAL: f'An affiliate\'s ID usually begins with A, and "{value}" does not.',
        ReportFault.ALTERED: f'The report cuts "{value}" short, or lacks some of its letters.',
        ReportFault.OUT_OF_ORDER: f"{value} is out of order.",
    }.get(fault, f'"{value}" cannot be read as the {what}.')
    row = where(f', or in a row "{BY_NAME[name].row_label}" of the Event sheet', " in Settings") * in_workbook
    form = f" It looks like {example}." if example else ""
    if name == "start":
        form += f" If all rounds are on one day, {option('every', '0', lead='add')}."
    # Sections that share a setting have one mistake between them.
    same = len({each.time_control for each in report.sections}) == 1
    return Mistake(f"{wrong} Give it with {option(name)}{row}.{form}", "" if same else section, name)


def of_player(problem: Problem, player: Player, locate: Locator) -> Mistake:
    name, value = called(player), problem.value
    on_the_site = "or on the US Chess site after the upload"
    if problem.fault is ReportFault.REPEATED:
        message = f"{name} has the ID {value}, as another player of the section has. Correct one."
    elif problem.fault is ReportFault.EXPIRED:
        message = f"The membership of {name} expired on {value}. Have it renewed, or correct Expires."
    elif problem.fault is ReportFault.ALTERED:
        message = f'The report has room for 30 Latin letters of "{value}". Spell it as US Chess has it.'
    elif problem.field == "member_id":
        wrong = f'The ID of {name}, "{value}", is not eight digits' if value else f"{name} has no US Chess ID"
        # Where the main ID is another list's, US Chess's is the second.
        second = player.member_id not in ("", value) or (not value and player.id_list.upper() == "FIDE")
        heading = 'Second ID", with "US Chess" under "Second ID list' if second else "Member ID"
        message = f'{wrong}, and goes in as 00000000. Type it under "{heading}", {on_the_site}.'
    elif problem.field == "state":
        message = (
            f'The state of {name}, "{value}", is left out. Write it under State as two letters, such as NY.'
        )
    elif problem.field == "name":
        message = f"{name} has no name. Type it."
    else:
        message = f'The report cannot hold the {problem.field} of {name} ("{value}"). Correct it.'
    return Mistake(message, locate(player, problem.field))
