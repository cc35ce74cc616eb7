"""The two lines over each of the kit's tabs: what is wrong and its remedy, or else where things stand."""

from tablegen.formulas.fragments import first_of, hidden_table, quoted, spliced
from tablegen.formulas.kit import form
from tablegen.formulas.kit.games import in_ledger, kit
from tablegen.formulas.kit.scores import KEY
from tablegen.formulas.outcome_codes import FLAG
from tablegen.layout.document import NEVER, Cell, Column, Role, Table
from tablegen.text import say

CHART_SIZES = ((3, 6), (7, 10), (11, 16), (17, form.LARGEST))
"""The fields that each wall chart is for. A formula cannot make a grid's boxes larger or smaller."""

_Case = tuple[str, str, str]
"""A condition, and the first and the second line to show when it holds."""


def chart_tab(fewest: int, most: int) -> str:
    return say("Chart {fewest}-{most}", fewest=fewest, most=most)


def own_chart() -> str:
    """The name of the tab that suits the field, to go in a message."""
    cases = ((f"{kit('field')}<={most}", quoted(chart_tab(fewest, most))) for fewest, most in CHART_SIZES)
    return spliced(first_of(cases, '""'))


def banner(*cases: _Case) -> Table:
    """Any trouble comes first, then the tab's own `cases`, and otherwise the event's title and progress."""

    def line(at: int) -> str:
        own = first_of(((case[0], quoted(case[at])) for case in cases), f"{{banner.usual{at}@0}}")
        return f"IF({{banner.trouble@0}}=0,{own},{{banner.line{at}@0}})"

    what, remedy = _too_few()
    rows = [[Cell(what, Role.BAND, formula=line(1))], [Cell(remedy, formula=line(2))]]
    return Table([Column("", 100, Role.TEXT, drawn_if=NEVER)], rows, size=12, row_height=6, stretch=1)


def working() -> Table:
    troubles = _troubles()
    title = "TRIM({kit_setup.title@0})"
    decided, owed = f"SUM({{{KEY}.games:}})/2", f"SUM({{{KEY}.owed:}})/2"
    progress = say(
        "{results} of {games} results", results=spliced(decided), games=spliced(f"{decided}+{owed}")
    )
    columns = {
        "trouble": first_of(((each[0], number) for number, each in enumerate(troubles, 1)), 0),
        **{
            f"line{at}": f'CHOOSE(1+{{trouble}},"",{",".join(quoted(each[at]) for each in troubles)})'
            for at in (1, 2)
        },
        "draw": _draw(),
        "usual1": f'IF({title}="",{quoted(say("Round robin"))},{title})',
        "usual2": f'{{draw}}&" · "&{quoted(progress)}',
    }
    return hidden_table("banner", columns, [[]])


def _draw() -> str:
    table, cycles = (
        f'CHOOSE(1+{kit(key)},"",{",".join(map(quoted, form.choices()[key].words))})'
        for key in ("table", "cycles")
    )
    players = say("{count} players", count=spliced(kit("field")))
    return quoted(" · ".join((players, spliced(table), spliced(cycles))))


def _too_few() -> tuple[str, str]:
    return (
        say("Type at least {fewest} names on the Start tab.", fewest=form.FEWEST),
        say("Pairings, seats, the wall chart and standings then fill themselves in."),
    )


def _troubles() -> list[_Case]:
    begun, late_changed = f"{kit('typed')}>0", f"{kit('same_late')}=0"
    is_locked = f'{kit("locked")}<>""'
    in_free_row = f"AND({kit('stray')}=1+{kit('free')},{kit('late')}=2)"
    unknown = {each: spliced(in_ledger(each, kit("unknown"))) for each in ("round", "board")}
    unclear = spliced(f"INDEX({{entries.name:}},{kit('no_round')})")
    twice = spliced("INDEX({entries.name:},MATCH(1,{entries.twice:},0))")
    relock = say("Pick the lock again at the top of Results.")
    warnings: list[_Case] = [
        (
            f"{kit('chosen')}=0",
            say("A choice on the Start tab is empty or unknown."),
            say("Pick it from its drop-down."),
        ),
        (
            f'AND({begun},{kit("locked")}="")',
            say("No result counts until the draw is locked."),
            say("Click the yellow box at the top of Results, and pick the line in its drop-down."),
        ),
        (
            f"AND({begun},{kit('same_field')}=0)",
            say("The names or the table changed. Results may now be beside the wrong players."),
            say("Undo that on Start. If you only corrected a spelling, pick the lock again on Results."),
        ),
        (
            in_free_row,
            say("The first latecomer has a result already."),
            say('At the foot of Start, choose "{choice}".', choice=form.choices()["arrival"].words[1]),
        ),
        (
            f"AND({late_changed},{kit('after_first')}>0)",
            say("The latecomers changed too late. Results after round 1 may be beside the wrong players."),
            say("Undo that on Start. If each is beside the right names, pick the lock again on Results."),
        ),
        (
            f"AND({is_locked},{kit('same_field')}=0)",
            say("The names or the table changed after the draw was locked, and so did the pairings."),
            relock,
        ),
        (
            f"AND({is_locked},{late_changed})",
            say("The latecomers changed. Round 1 keeps its results, and later rounds are paired afresh."),
            relock,
        ),
        (
            f"{kit('unknown')}>0",
            say("The result of round {round}, board {board} is not understood.", **unknown),
            say("Pick it from the drop-down on Results."),
        ),
        (
            f"{kit('stray')}>0",
            say("Results has a result where there is no game."),
            say("Delete it. It is marked in red."),
        ),
        (
            f"{kit('no_round')}>0",
            say("It is not clear when {name} left.", name=unclear),
            say("On Start, type the number of the last round played, or 0 for none."),
        ),
        (
            f"AND({kit('typed')}=0,SUM({{entries.twice:}})>0)",
            say("{name} is on Start twice.", name=twice),
            say("Delete one, or add an initial to tell them apart."),
        ),
    ]
    waiting = (f"AND({kit('players')}<{form.FEWEST},{kit('typed')}=0)", *_too_few())
    return [waiting, *((condition, f"{FLAG} {what}", remedy) for condition, what, remedy in warnings)]
