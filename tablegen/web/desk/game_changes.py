"""The changes to a round, and to one of its games."""

from collections.abc import Mapping, Sequence

from tablegen import edits
from tablegen.event import Delay, Result
from tablegen.event.naming import called
from tablegen.event.progress import has_results, is_finished, rounds_begun
from tablegen.scoring.results import written_result
from tablegen.text.typed_dates import written_timetable
from tablegen.web.desk.declaration import (
    About,
    DeskChange,
    Field,
    no_fields,
    player_field,
    round_field,
    rounds_of,
    select,
)
from tablegen.web.form import can_pair_again


def _the_game(about: About) -> tuple[int, int, int]:
    return about.game.round, about.game.white, about.game.black


def _result(about: About) -> Sequence[Field]:
    now = written_result(about.section, about.game)
    if about.section.traits.teams:
        return [Field("result", "Result", now, hint="Such as 2½-1½, or +/- for a forfeit.")]
    white, black = about.sides
    meanings = {
        Result.WHITE_WINS: f"{white} wins",
        Result.BLACK_WINS: f"{black} wins",
        Result.DRAW: "draw",
        Result.WHITE_BY_FORFEIT: f"{black} did not come",
        Result.BLACK_BY_FORFEIT: f"{white} did not come",
        Result.DOUBLE_FORFEIT: "neither came",
    }
    choices = [(each.written, f"{each.written}  {meanings.get(each, 'by ruling')}") for each in Result]
    return [select("result", "Result", [("", "No result"), *choices], now)._replace(needed=False)]


def _postponing(about: About) -> Sequence[Field]:
    day = about.game.new_date
    return [
        Field(
            "to", "To", written_timetable([day]) if day else "", hint="Such as 2027-02-09 19:00, if known."
        ),
        Field("adjourned", "Begun, and adjourned", about.game.delay is Delay.ADJOURNED, "flag"),
    ]


def _swap(label: str, *, home_and_away: bool) -> DeskChange:
    return DeskChange(
        label,
        "game",
        no_fields,
        lambda about, answers: [edits.SwapColours(*_the_game(about), about.game.leg)],
        lambda about: not about.game.result and about.section.traits.home_and_away == home_and_away,
    )


def _swapping(about: About) -> Sequence[Field]:
    section, game = about.section, about.game
    rows = section.rows_in(game.round)
    others = {side for row in rows if not row.result for side in row.sides} - game.pair
    return [
        select("one", "Take", ((side, called(section.by_id[side])) for side in game.sides)),
        player_field("other", "and exchange with", (section.by_id[side] for side in others)),
    ]


def _new_game(about: About) -> Sequence[Field]:
    section = about.section
    players = [each for each in section.players if each.withdrawn_after is None]
    is_open = section.traits.paired_by_hand and not is_finished(section, about.round)
    return [
        round_field(rounds_of(section), max(about.round, 0 if is_open else rounds_begun(section) + 1)),
        player_field("white", "White", players),
        player_field("black", "Black", players),
    ]


def _extra_game(about: About) -> Sequence[Field]:
    everybody = [each for section in about.event.sections for each in section.players]
    return [player_field("white", "White", everybody), player_field("black", "Black", everybody)]


def _can_pair_again(about: About) -> bool:
    section = about.section
    if section.traits.pairs_by_score and about.round != section.last_paired_round:
        return False
    games = section.games_in(about.round)
    has_begun = any(game.result or any(board.result for board in game.boards) for game in games)
    return can_pair_again(section) and not has_begun


def _can_end(about: About) -> bool:
    """An event that is paired by hand goes on until it is given a length."""
    section = about.section
    is_cut_short = not section.rules.rounds or section.last_paired_round < section.rules.rounds
    return section.traits.paired_by_hand and is_cut_short and has_results(section, section.last_paired_round)


CHANGES: Mapping[str, DeskChange] = {
    "result": DeskChange(
        "Result",
        "game",
        _result,
        lambda about, answers: [edits.SetResult(*_the_game(about), answers["result"], about.game.leg)],
        button="Save",
    ),
    "postpone": DeskChange(
        "Postpone",
        "game",
        _postponing,
        lambda about, answers: [
            edits.Postpone(*_the_game(about), answers["to"], answers["adjourned"], about.game.leg)
        ],
        lambda about: not about.game.result,
    ),
    "swap-colours": _swap("Swap colours", home_and_away=False),
    "swap-venues": _swap("Swap home and away", home_and_away=True),
    "swap-players": DeskChange(
        "Swap players",
        "game",
        _swapping,
        lambda about, answers: [
            edits.SwapPlayers(about.game.round, answers.number("one"), answers.number("other"))
        ],
        lambda about: about.section.traits.round_by_round and not about.game.result,
    ),
    "remove-game": DeskChange(
        "Remove",
        "game",
        no_fields,
        lambda about, answers: [edits.RemoveGame(*_the_game(about), about.game.leg)],
        lambda about: about.section.traits.round_by_round,
        button="Remove the game",
    ),
    "add-game": DeskChange(
        "Add a game",
        "round",
        _new_game,
        lambda about, answers: [edits.AddGame(*map(answers.number, ("round", "white", "black")))],
        lambda about: about.section.traits.round_by_round,
    ),
    "extra-game": DeskChange(
        "Extra game",
        "round",
        _extra_game,
        lambda about, answers: [
            edits.AddExtraGame(about.round, answers.number("white"), answers.number("black"))
        ],
        lambda about: not about.section.traits.teams,
        button="Add it: rated, but not scored",
    ),
    "extra-result": DeskChange(
        "Result",
        "extra game",
        _result,
        lambda about, answers: [edits.AddExtraGame(*_the_game(about), answers["result"])],
        button="Save",
    ),
    "remove-extra-game": DeskChange(
        "Remove",
        "extra game",
        no_fields,
        lambda about, answers: [edits.RemoveExtraGame(*_the_game(about))],
        button="Remove the game",
    ),
    "end": DeskChange(
        "End the event",
        "round",
        no_fields,
        lambda about, answers: [
            edits.ChangeSetting("rounds", str(about.section.last_paired_round), about.section.name)
        ],
        _can_end,
    ),
    "pair-again": DeskChange(
        "Pair again", "round", no_fields, lambda about, answers: [], _can_pair_again, pairs_again=True
    ),
}
