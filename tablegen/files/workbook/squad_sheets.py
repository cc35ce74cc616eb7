"""The columns of Squads and Boards, the two sheets of an event whose teams have players, and finding them."""

from collections.abc import Mapping

from tablegen.files.cells import is_titled
from tablegen.files.workbook.archive import Archive
from tablegen.files.workbook.columns import GAMES, PLAYERS, SheetColumn
from tablegen.files.workbook.headed_tables import Grid, HeadedTable, has_headings
from tablegen.files.workbook.mistakes_found import Findings
from tablegen.files.workbook.record import Record
from tablegen.player_columns import OF_MEMBERS

SQUADS = {
    "section": PLAYERS["section"],
    "team": SheetColumn("Team", 24, "text", text=True),
    "place": SheetColumn("Board", 10, "key"),
    "name": PLAYERS["name"],
} | {each.key: PLAYERS[each.key]._replace(also=()) for each in OF_MEMBERS}
BOARDS = {
    "section": GAMES["section"],
    "round": GAMES["round"],
    "white": SheetColumn("Home", 9, also=("First",)),
    "white_name": SheetColumn("Home team", 20, "shown", also=("First team",)),
    "black": SheetColumn("Away", 11, also=("Second",)),
    "black_name": SheetColumn("Away team", 20, "shown", also=("Second team",)),
    "board": SheetColumn("Board", 10, "key"),
    "colour": SheetColumn("Home has", 13, also=("First has",)),
    "home": SheetColumn("Home player", 26, "text", text=True, also=("First team's player",)),
    "result": GAMES["result"],
    "away": SheetColumn("Away player", 26, "text", text=True, also=("Second team's player",)),
    "total": SheetColumn("Match score", 15, "key"),
}
# Where all play in one hall, nobody is at home.
IN_ONE_HALL = {key: each._replace(heading=each.also[0]) for key, each in BOARDS.items() if each.also}
WORKING = {
    key: SheetColumn(f"Working: {key.replace('_', ' ')}", 10)
    for key in ("match", "first", "text", "home_points", "away_points", "played", "home_total", "away_total")
}


def find_squad_sheets(
    archive: Archive, grids: Mapping[str, Grid], before: Record | None, findings: Findings
) -> tuple[HeadedTable | None, HeadedTable | None]:
    """Find Squads and Boards. One that tablegen did not write needs the name as well as the headings."""
    written = bool(before and "score" in before.game_columns)

    def find(name: str, columns: Mapping[str, SheetColumn], required: tuple[str, ...]) -> HeadedTable | None:
        titles = [title for title in grids if written or title.strip().lower().startswith(name.lower())]
        for title in sorted(titles, key=lambda title: not is_titled(title, name)):
            if has_headings(grids[title], columns, required):
                return HeadedTable(title, grids[title], archive.formulas(title), columns, required, findings)
        if written:
            headings = ", ".join(columns[key].heading for key in required)
            message = f"There is no sheet {name} with the headings {headings}."
            findings.mistake(findings.name, f"{message} Put that back, or go back to the backup.")
        return None

    squads = find("Squads", SQUADS, ("team", "place", "name"))
    boards = find("Boards", BOARDS | WORKING, ("round", "white", "black", "board", "home", "result", "away"))
    if written and not (squads and boards):
        findings.stop_at_mistakes()
    if squads:
        squads.adopt(("team", "place", "name"), SQUADS)
    return squads, boards
