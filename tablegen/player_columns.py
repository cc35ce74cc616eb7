"""Each detail of a player, declared once for the workbook, the JSON, the entry list sheet and the page."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from tablegen import limits
from tablegen.errors import Mistake, TablegenError
from tablegen.event import Player, Section
from tablegen.event.declared import Value, value_of, with_values
from tablegen.event.requested_byes import parse_requests, written_requests
from tablegen.text import translatable, typed_dates, typed_values
from tablegen.text.figures import day_of_week


class PrintedColumn(NamedTuple):
    """A column of the entry list sheet. The lowest `place` comes first, and `width` is in millimetres."""

    heading: str
    width: float
    place: int = 50
    grow: float = 1.0
    is_name: bool = False
    by_hand: Callable[[Section], bool] = lambda section: False  # A blank sheet has room to write it.
    worded: Callable[[str], str] = str  # From the workbook's text to the sheet's language.


def _text(cell: object, last_round: int) -> Any:
    return typed_values.text_of(cell)


class PlayerColumn(NamedTuple, Generic[Value]):
    """A detail of a player. Only the workbook has it, unless `json`, `printed` or `preview` says otherwise.

    `field` is its name in Python, and need not be a field of Player. `read` gets a cell that is not empty,
    and the last round that it may name.
    """

    field: str
    heading: str  # On the workbook's Players sheet.
    width: float  # There, in characters.
    read: Callable[[object, int], Value] = _text
    write: Callable[[Any], str] = str
    is_number: bool = False
    left: bool = False  # Set to the left, as a name is.
    always: bool = False  # The workbook has the column even if nobody has anything in it.
    team_heading: str = ""  # In a match between two teams, which then always has the column.
    recorded_as: str = ""  # Its key in the hidden record, if that is not the field.
    json: str = ""
    printed: PrintedColumn | None = None
    preview: str = ""  # Its heading on the page.
    personal: bool = False  # It does not pass to another person whose name is typed in the row.
    names_player: bool = False  # The field has another player's id, which is shown as a pairing number.

    @property
    def key(self) -> str:
        return self.recorded_as or self.field

    @property
    def default(self) -> Any:
        """What an empty cell gives."""
        return Player._field_defaults.get(self.field)

    def value_in(self, player: Player) -> Value | None:
        value: Value | None = value_of(player, self.field)
        return value

    def is_filled(self, player: Player) -> bool:
        return bool(value_of(player, self.field) != self.default)

    def value(self, section: Section, player: Player) -> Any:
        """The field as it is written out."""
        value = value_of(player, self.field)
        return section.by_id[value].number if self.names_player and value in section.by_id else value

    def text(self, player: Player) -> str:
        return self.write(value_of(player, self.field)) if self.is_filled(player) else ""

    def printed_text(self, player: Player) -> str:
        text = self.text(player)
        return self.printed.worded(text) if text and self.printed else text


def _rating(cell: object, last_round: int) -> int | None:
    return typed_values.rating_cell(cell)


def _byes(cell: object, last_round: int) -> tuple[int, ...]:
    if not isinstance(cell, str):
        return typed_values.bye_rounds(cell, last_round)
    return parse_requests(cell, lambda text: typed_values.bye_rounds(text, last_round))


def _bonus(cell: object, last_round: int) -> float | None:
    from tablegen.scoring.results import parse_points

    return parse_points(typed_values.text_of(cell).removeprefix("+")) or None


def _penalty(cell: object, last_round: int) -> float | None:
    """A minus sign changes nothing: these points are taken off either way."""
    return _bonus(typed_values.text_of(cell).lstrip("-–−"), last_round)


def _place(cell: object, last_round: int) -> int | None:
    return typed_values.whole(cell, "a place among those tied", 1, 999)


def _of_players(section: Section) -> bool:
    return not section.traits.teams


# In the order of the workbook, where they follow the section, number and name.
COLUMNS: tuple[PlayerColumn, ...] = (
    PlayerColumn(
        "rating",
        "Rating",
        10,
        _rating,
        is_number=True,
        always=True,
        json="rating",
        printed=PrintedColumn(translatable("Rating"), 15, 20, grow=0.2, by_hand=_of_players),
        preview="Rating",
        personal=True,
    ),
    PlayerColumn(
        "withdrawn_after",
        "Withdrawn after",
        19,
        lambda cell, last_round: typed_values.round_number(cell, 0, last_round),
        is_number=True,
        always=True,
        recorded_as="withdrawn",
        json="withdrawn_after",
        preview="Left after",
    ),
    PlayerColumn(
        "byes",
        "Byes",
        10,
        _byes,
        written_requests,
        always=True,
        json="byes",
        preview="Byes",
        personal=True,
    ),
    PlayerColumn("second_rating", "Second rating", 17, _rating, is_number=True, personal=True),
    PlayerColumn(
        "title",
        "Title",
        9,
        json="title",
        printed=PrintedColumn(translatable("Title"), 11, 10, grow=0),
        personal=True,
    ),
    PlayerColumn(
        "federation",
        "Federation",
        14,
        json="federation",
        printed=PrintedColumn(translatable("Fed"), 11, 30, grow=0),
        preview="Fed.",
        personal=True,
    ),
    PlayerColumn(
        "club",
        "Club",
        24,
        left=True,
        team_heading=translatable("Team"),
        json="club",
        printed=PrintedColumn(translatable("Club"), 34, 40, is_name=True, by_hand=_of_players),
        preview="Club",
        personal=True,
    ),
    PlayerColumn(
        "member_id",
        "Member ID",
        15,
        json="id",
        personal=True,
        printed=PrintedColumn(translatable("ID"), 22, 60, grow=0.2, is_name=True, by_hand=_of_players),
    ),
    PlayerColumn(
        "venue",
        "Venue",
        24,
        left=True,
        json="venue",
        printed=PrintedColumn(
            translatable("Venue"), 34, is_name=True, by_hand=lambda section: section.traits.teams
        ),
    ),
    PlayerColumn(
        "home_night",
        "Home night",
        18,
        lambda cell, last_round: typed_dates.written_night(typed_values.text_of(cell)),
        left=True,
        json="home_night",
        printed=PrintedColumn(
            translatable("Home night"),
            26,
            grow=0.3,
            worded=lambda night: day_of_week(*typed_dates.parse_night(night)),
        ),
    ),
    PlayerColumn("second_id", "Second ID", 15, personal=True),
    PlayerColumn("rating_list", "Rating list", 14),
    PlayerColumn("second_rating_list", "Second rating list", 21),
    PlayerColumn("id_list", "ID list", 12),
    PlayerColumn("second_id_list", "Second ID list", 18),
    PlayerColumn(
        "house",
        "House player",
        16,
        lambda cell, last_round: bool(typed_values.yes_or_no(cell)),
        lambda house: "yes",
        json="house",
    ),
    PlayerColumn(
        "substitute_for", "Substitute for", 17, is_number=True, json="substitute_for", names_player=True
    ),
    PlayerColumn(
        "from_round",
        "From round",
        14,
        lambda cell, last_round: typed_values.round_number(cell, 1, limits.ROUNDS),
        is_number=True,
        json="from_round",
    ),
    PlayerColumn(
        "penalty",
        "Penalty points",
        17,
        _penalty,
        "{:g}".format,
        is_number=True,
        json="penalty",
        personal=True,
    ),
    PlayerColumn(
        "bonus", "Bonus points", 16, _bonus, "{:g}".format, is_number=True, json="bonus", personal=True
    ),
    PlayerColumn(
        "adjusted_in",
        "Counts for pairing after",
        26,
        lambda cell, last_round: typed_values.round_number(cell, 0, last_round),
        is_number=True,
        personal=True,
    ),
    PlayerColumn("play_off", "Play-off place", 17, _place, is_number=True, json="play_off", personal=True),
    PlayerColumn("lot", "Place by lot", 15, _place, is_number=True, json="lot", personal=True),
    PlayerColumn("reentry_of", "Re-entry of", 14, is_number=True, json="reentry_of", names_player=True),
)
WITHOUT_FIELDS = [column for column in COLUMNS if column.field not in Player._fields]
IN_MODEL_ORDER = sorted(COLUMNS, key=lambda column: (*Player._fields, column.field).index(column.field))
# What a player in a team's squad has besides a name.
OF_MEMBERS = tuple(
    column
    for column in COLUMNS
    if (column.personal and column.field != "byes") or column.field.endswith("_list")
)


def with_declared_columns(player: Player, source: str) -> Player:
    """The player of an entry list, in which a column that has no field is filled from under its heading."""
    values = {}
    for column in WITHOUT_FIELDS:
        if text := player.column(column.heading):
            try:
                values[column.field] = column.read(text, limits.ROUNDS)
            except ValueError as error:
                place = f"{source}, {column.heading} of {player.name}"
                raise TablegenError(Mistake(str(error), place)) from None
            player = player.without_columns(column.heading)
    return with_values(player, values) if values else player
