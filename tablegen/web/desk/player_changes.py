"""The changes to the list of players, and to one of them."""

from collections.abc import Mapping, Sequence

from tablegen import edits
from tablegen.event import ByeKind, Player, Section
from tablegen.event.progress import rounds_begun
from tablegen.event.reentries import given_up
from tablegen.player_columns import COLUMNS, WITHOUT_FIELDS, PlayerColumn
from tablegen.web.desk.declaration import (
    About,
    Answers,
    DeskChange,
    Field,
    no_fields,
    round_field,
    rounds_of,
    select,
)

_OWN = "column "  # Before the heading of one of the director's own columns.
_USUAL = ("rating", "club", "member_id", "title", "federation")
_RARE = ("id_list", "rating_list", "second_id", "second_id_list", "second_rating", "second_rating_list")
_HINTS = dict.fromkeys(("id_list", "rating_list"), "Such as FIDE or US Chess.")
# The further columns that rating reports and prizes ask for, each with a hint.
_FOR_REPORTS = {"Sex": "F or M.", "Born": "2014-03-02, or the year.", "State": "Such as NY.", "Expires": ""}
_POINTS = {"penalty": "Taken off the standings, but not for pairing.", "bonus": "", "adjusted_in": ""}
_TIES = {"play_off": "Among those who were tied: 1 for the winner.", "lot": "Counts after every tie-break."}
_SET_ANOTHER_WAY = (
    "withdrawn_after",
    "byes",
    "house",
    "substitute_for",
    "from_round",
    "reentry_of",
    *_POINTS,
    *_TIES,
)
_DETAILS = {"name", *(column.field for column in COLUMNS)}
_YES = {True: "yes", False: ""}


def _details_of(section: Section, player: Player) -> Sequence[Field]:
    """The usual details and any that someone in the section has. The others are folded away."""
    teams = section.traits.teams
    usual, rare = (
        (("venue",), ("home_night",))
        if teams
        else (_USUAL, (*_RARE, *(each.field for each in WITHOUT_FIELDS)))
    )

    def of_column(column: PlayerColumn) -> Field:
        heading = (section.traits.two_teams and column.team_heading) or column.heading
        in_use = column.field in usual or any(map(column.is_filled, section.players))
        text, hint = column.text(player.as_entered), _HINTS.get(column.field, "")
        return Field(column.field, heading, text, hint=hint, folded=not in_use)

    house = Field("house", "House player", player.house, "flag", hint="Plays only to spare someone the bye.")
    own = dict.fromkeys(heading for each in section.players for heading, _ in each.columns)
    declared = (of_column(each) for each in COLUMNS if each.field not in _SET_ANOTHER_WAY)
    unused = [each for each in _FOR_REPORTS if each.casefold() not in map(str.casefold, own) and not teams]
    return [
        Field("name", "Name", player.name, needed=True),
        *(each for each in declared if not each.folded or each.name in rare),
        *(Field(_OWN + each, each, player.column(each)) for each in own),
        *(Field(_OWN + each, each, hint=_FOR_REPORTS[each], folded=True) for each in unused),
        *([house] if section.traits.pairs_by_score and not teams else []),
    ]


def _only(player: Player, hints: Mapping[str, str]) -> Sequence[Field]:
    """The fields for just these details."""
    wanted = (each for each in COLUMNS if each.field in hints)
    return [Field(each.field, each.heading, each.text(player), hint=hints[each.field]) for each in wanted]


def _altered(answers: Answers) -> tuple[dict[str, object], dict[str, object]]:
    """The altered details and further columns, as the edits take them."""
    altered = answers.changed.items()
    return (
        {name: _YES.get(value, value) for name, value in altered if name in _DETAILS},
        {name.removeprefix(_OWN): value for name, value in altered if name.startswith(_OWN)},
    )


def _changed(about: About, answers: Answers) -> Sequence[edits.Edit]:
    return [edits.ChangePlayer(about.player.id, *_altered(answers))] if answers.changed else []


def _is_in(about: About) -> bool:
    return about.player.withdrawn_after is None


def _can_reenter(about: About) -> bool:
    section, player = about.section, about.player
    in_a_swiss = section.traits.pairs_by_score and not section.traits.teams and player.number > 0
    return (
        in_a_swiss and 0 < rounds_begun(section) < section.round_count and player.id not in given_up(section)
    )


def _leaving(about: About) -> Sequence[Field]:
    after = [(each, f"After round {each}") for each in rounds_of(about.section)]
    return [select("after", "Leaves", [(0, "Before round 1"), *after], rounds_begun(about.section))]


def _bye(about: About) -> Sequence[Field]:
    kinds = (("half", ByeKind.HALF), ("zero", ByeKind.ZERO), ("full", ByeKind.FULL))
    return [
        round_field(rounds_of(about.section), rounds_begun(about.section) + 1),
        select("kind", "Kind", ((word, kind.label.capitalize()) for word, kind in kinds)),
    ]


def _substitute(about: About) -> Sequence[Field]:
    name, *details = _details_of(about.section, Player(0))
    rounds = [(each, f"Round {each}") for each in rounds_of(about.section)]
    since = select("round", "From", [("", "The first open round"), *rounds])._replace(needed=False)
    return [name._replace(label="The substitute's name"), since, *details]


def _left_unplayed(about: About) -> list[int]:
    """The rounds before a substitute's first in which whoever they replace still has a game."""
    player = about.player
    games = (game for game in about.section.games if game.pending and player.substitute_for in game.sides)
    return sorted({game.round for game in games}) if player.number else []


CHANGES: Mapping[str, DeskChange] = {
    "enter": DeskChange(
        "Late entry",
        "players",
        lambda about: _details_of(about.section, Player(0)),
        lambda about, answers: [edits.Enter(answers["name"], *_altered(answers), about.section.name)],
        button="Enter",
    ),
    "details": DeskChange(
        "Details",
        "player",
        lambda about: _details_of(about.section, about.player),
        _changed,
        button="Save",
        accepting="It is the same person, whose name was wrong",
    ),
    "withdraw": DeskChange(
        "Withdraw",
        "player",
        _leaving,
        lambda about, answers: [edits.Withdraw(about.player.id, answers.number("after"))],
        _is_in,
    ),
    "reinstate": DeskChange(
        "Take back in",
        "player",
        no_fields,
        lambda about, answers: [edits.Reinstate(about.player.id)],
        lambda about: not _is_in(about),
    ),
    "bye": DeskChange(
        "Bye",
        "player",
        _bye,
        lambda about, answers: [edits.RequestBye(about.player.id, answers.number("round"), answers["kind"])],
        lambda about: about.section.traits.round_by_round and _is_in(about),
        button="Grant the bye",
    ),
    "give-up-bye": DeskChange(
        "Give up a bye",
        "player",
        lambda about: [round_field(about.player.byes, about.player.byes[-1])],
        lambda about, answers: [edits.GiveUpBye(about.player.id, answers.number("round"))],
        lambda about: about.player.byes,
    ),
    "substitute": DeskChange(
        "Substitute",
        "player",
        _substitute,
        lambda about, answers: [
            edits.Substitute(
                about.player.id,
                answers["name"],
                int(answers["round"] or 0) or None,
                *_altered(answers),
            )
        ],
        lambda about: about.player.number,
    ),
    "hand-over": DeskChange(
        "Take over a game",
        "player",
        lambda about: [round_field(_left_unplayed(about), 0)],
        lambda about, answers: [edits.HandOverGame(answers.number("round"), about.player.id)],
        _left_unplayed,
    ),
    "re-enter": DeskChange(
        "Re-enter",
        "player",
        no_fields,
        lambda about, answers: [edits.ReEnter(about.player.id)],
        _can_reenter,
        button="Start afresh, with half-point byes",
    ),
    "move": DeskChange(
        "Move",
        "player",
        lambda about: [
            select(
                "to", "To", ((each.name,) * 2 for each in about.event.sections if each is not about.section)
            )
        ],
        lambda about, answers: [edits.MoveSection(about.player.id, answers["to"])],
        lambda about: about.event.sections[1:] and _is_in(about),
    ),
    "points": DeskChange(
        "Penalty or bonus",
        "player",
        lambda about: _only(about.player, _POINTS),
        _changed,
        lambda about: not about.section.traits.eliminates,
        button="Save",
    ),
    "tie": DeskChange(
        "Settle a tie",
        "player",
        lambda about: _only(about.player, _TIES),
        _changed,
        lambda about: about.section.last_result_round and not about.section.traits.eliminates,
        button="Save",
    ),
}
