"""The changes that only teams have: a match's boards, and a team's squad."""

from collections.abc import Iterator, Mapping, Sequence

from tablegen import edits
from tablegen.edits.typed_entries import DEFAULT
from tablegen.errors import TablegenError
from tablegen.event import BoardGame, Outcome, Player, Result
from tablegen.event.line_ups import boards_of, members_of
from tablegen.player_columns import OF_MEMBERS
from tablegen.web.desk.declaration import About, Answers, DeskChange, Field, select

_NAME = "Name"
_DETAILS = {each.heading: each for each in OF_MEMBERS}
_DEFAULTED_BY = [
    {"", *(each.written for each in Result if each.outcomes[side] is Outcome.FORFEIT_LOSS)} for side in (0, 1)
]


def _boards(about: About) -> Sequence[Field]:
    """For each board the first team's player, the result, and the second team's player."""
    results = [(each.written, "= ½-½" if each is Result.DRAW else each.written) for each in Result]
    fields = []
    for game in boards_of(about.section, about.game):
        now = game.result and game.result.written
        result = select(f"result {game.board}", f"Board {game.board}", [("", "No result"), *results], now)
        fields += [_seat(about, game, 0), result, _seat(about, game, 1)]
    return [each._replace(needed=False) for each in fields]


def _seat(about: About, game: BoardGame, side: int) -> Field:
    """The team's own squad comes first, and then everybody who could help out."""
    squad = about.section.by_id[about.game.sides[side]].members
    others = sorted(set(members_of(about.event.sections).values()) - set(squad), key=lambda each: each.name)
    choices = [
        *((each.id, each.name) for each in squad),
        ("", "Not named"),
        (DEFAULT, "Default"),
        *((each.id, f"{each.name} (guest)") for each in others),
    ]
    now = DEFAULT if game.is_defaulted(side) else game.sides[side] or ""
    return select(f"{side} {game.board}", f"{about.sides[side]} {game.board}", choices, now)


def _changed_boards(about: About, answers: Answers) -> Sequence[edits.Edit]:
    """Results are cleared first and given last, since a default needs a board without one."""
    match = about.game
    numbers = [game.board for game in boards_of(about.section, match)]
    results = {board: answers[f"result {board}"] for board in numbers if f"result {board}" in answers.changed}

    for board, result in results.items():
        for side in (0, 1):
            if answers[f"{side} {board}"] == DEFAULT and result not in _DEFAULTED_BY[side]:
                raise TablegenError(
                    f"{about.sides[side]} defaults board {board}, so it cannot end {result}."
                    " Name the player, or choose No result."
                )

    def with_results(given: bool) -> Iterator[edits.Edit]:
        for board, result in results.items():
            if bool(result) == given:
                yield edits.SetBoardResult(match.round, match.white, match.black, board, result)

    line_ups = [
        edits.SetLineUp(match.round, team, [int(each) if each.isdecimal() else each for each in seats])
        for side, team in enumerate(match.sides)
        for seats in [[answers[f"{side} {board}"] for board in numbers]]
        if any(f"{side} {board}" in answers.changed for board in numbers)
    ]
    return [*with_results(False), *line_ups, *with_results(True)]


def _squad(label: str, headings: Sequence[str], hint: str) -> DeskChange:
    """A table of the squad. A heading that is no player's detail is a further column."""

    def row(member: Player) -> dict[str, str]:
        cells = {at: _DETAILS[at].text(member) if at in _DETAILS else member.column(at) for at in headings}
        return {_NAME: member.name} | cells

    def member(row: Mapping[str, str]) -> dict[str, object]:
        details = {_DETAILS[at].field: row.get(at, "") for at in headings if at in _DETAILS}
        columns = {at: row.get(at, "") for at in headings if at not in _DETAILS}
        return {"name": row.get(_NAME, ""), **details, "columns": columns}

    choices = [(each, each) for each in (_NAME, *headings)]
    return DeskChange(
        label,
        "player",
        lambda about: [Field("squad", label, list(map(row, about.player.members)), "table", choices, hint)],
        lambda about, answers: (
            [edits.SetSquad(about.player.id, list(map(member, answers["squad"])))] if answers.changed else []
        ),
        lambda about: about.section.traits.teams,
        button="Save",
    )


CHANGES: Mapping[str, DeskChange] = {
    "boards": DeskChange(
        "Boards",
        "game",
        _boards,
        _changed_boards,
        lambda about: about.event.has_line_ups and boards_of(about.section, about.game),
        button="Save",
    ),
    "squad": _squad("Squad", ("Rating", "Member ID", "ID list"), "In board order. Empty a row to remove it."),
    "squad-details": _squad(
        "Squad details",
        ("Sex", "Born", "Federation", "Rating list", "Second ID", "Second ID list"),
        "For rating reports. Sex is F or M, Born is 2014-03-02 or the year, and a list is such as FIDE.",
    ),
}
