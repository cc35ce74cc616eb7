"""Edits made from Python, against the same changes typed into the workbook's cells."""

import random
from dataclasses import replace
from functools import cache

import pytest

import tablegen
from tablegen import TablegenError, director
from tablegen import edits as e
from tablegen.event import ByeKind, Result, System
from tablegen.files import workbook
from tests.files.workbook.events import started
from tests.typing_in import add_row, change, opened_lightly, rows, saved, setting

pytestmark = pytest.mark.usefixtures("undrawn_views")

SWISS = {"count": 7, "played": 1, "system": System.SWISS, "rounds": 4}
EVENTS = {
    "swiss": SWISS,
    "round robin": {"count": 5, "played": 1},
    "league": {"count": 4, "teams": True, "boards": 4},
    "knock-out": {"count": 6, "system": System.KNOCKOUT},
    "manual": {"count": 6, "system": System.MANUAL, "rounds": 3},
    "quads": {"count": 9, "system": System.QUADS},
}


@cache
def written(**rules):
    return workbook.create(started(**rules))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "club.xlsx").write_bytes(written(**SWISS))
    return tmp_path / "club.xlsx"


def random_change(rng, event, book):
    """Type one change into the cells, and return the edit that says the same."""
    section = rng.choice(event.sections)
    named = {"Section": section.name} if section.name else {}
    one, other = rng.sample([each for each in section.players if each.number], 2)
    round = rng.randint(1, 3)

    def own(cells):
        change(book, "Players", named | {"No": one.number}, cells)

    def number(player_id):
        return section.by_id[player_id].number

    game = rng.choice(section.games) if section.games and rng.random() < 0.55 else None
    kind = rng.choice(["result", "result", "colours", "remove", "swap"] if game else range(7))
    if game:
        where = named | {"Round": game.round, "White": number(game.white), "Black": number(game.black)}
        row = rows(book, "Games", where)[0]
        which = (game.round, game.white, game.black)
        if kind == "result":
            choices = ["3-1", "2-2", "+/-", ""] if section.traits.teams else ["1-0", "0-1", "½", "-/+", ""]
            row["Result"].value = result = rng.choice(choices)
            return e.SetResult(*which, result)
        if kind == "remove":
            for cell in row.values():
                cell.value = None
            return e.RemoveGame(*which)
        if kind == "colours" and not game.result:
            row["White"].value, row["Black"].value = row["Black"].value, row["White"].value
            return e.SwapColours(*which)
        if section.traits.round_by_round and one.id != game.white and game.round > section.last_result_round:
            swap = {one.number: number(game.white), number(game.white): one.number}
            for each in rows(book, "Games", named | {"Round": game.round}):
                for cell in (each["White"], each["Black"]):
                    cell.value = swap.get(cell.value, cell.value)
            return e.SwapPlayers(game.round, one.id, game.white)
    if kind == 0:
        name, rating = f"Zoe {rng.randrange(10**6)}", rng.randint(900, 2200)
        add_row(book, "Players", named | {"Name": name, "Rating": rating})
        return e.Enter(name, {"rating": rating}, section=section.name)
    if kind == 1:
        own({"Withdrawn after": round if one.withdrawn_after is None else None})
        return e.Withdraw(one.name, round) if one.withdrawn_after is None else e.Reinstate(one.id)
    if kind in (2, 3):
        own({"Byes": ", ".join(map(str, sorted({*one.byes} ^ {round}))) or None})
        return (e.GiveUpBye if round in one.byes else e.RequestBye)(one.id, round)
    if kind in (4, 5):
        add_row(book, "Games", named | {"Round": round, "White": one.number, "Black": other.number})
        return e.AddGame(round, one.id, other.name)
    if kind == 6:
        setting(book, "Title").value = title = f"Open {round}"
        return e.ChangeSetting("title", title)
    name = f"Yan {rng.randrange(10**6)}"
    own({"Name": name, "Rating": None})
    return e.ChangePlayer(one.id, {"name": name, "rating": ""})


def outcome(work):
    try:
        return work()
    except TablegenError:
        return None


@pytest.mark.parametrize("name", EVENTS)
def test_random_edits_give_the_event_that_typing_them_gives(name, tmp_path):
    rng, path, made = random.Random(name), tmp_path / "club.xlsx", 0
    path.write_bytes(written(**EVENTS[name]))
    for _ in range(6):
        book = opened_lightly(path.read_bytes())
        edit = random_change(rng, tablegen.load(path), book)
        typed = outcome(lambda book=book: workbook.read(saved(book), "club.xlsx").event)
        edited = outcome(lambda edit=edit: tablegen.edit(path, edit) and tablegen.load(path))
        assert edited == typed, edit
        made += typed is not None
    assert made >= 2


def test_every_mistaken_edit_is_named_and_nothing_is_written(path):
    game = started(**SWISS).sections[0].rounds[1][0]
    with pytest.raises(TablegenError) as raised:
        tablegen.edit(
            path,
            e.Withdraw("Ann Marsh", 1),
            e.SetResult(2, game.black, game.white, "1-0"),
            e.SetResult(2, game.white, game.black, "2-0"),
            e.RequestBye("Zoe", 2),
            e.ChangePlayer(1, {"ratng": 1500}),
            e.ChangeSetting("system", "berger"),
            e.Enter("1-0"),
        )
    expected = ["has White", "not a result", "not a player", "not a detail", "not a setting", "not a name"]
    for number, (mistake, words) in enumerate(zip(raised.value.mistakes, expected, strict=True), 2):
        assert mistake.place == f"Edit {number}" and words in mistake.message
    assert path.read_bytes() == written(**SWISS) and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (e.AddGame(2, 1, 1), "cannot have both colours"),
        (e.AddGame(1, "Ann Marsh", "Ben Okoro"), "Ann Marsh is already in the pairings for round 1"),
        (e.AddGame(5, 1, 2), '"5" is not a round'),
        (e.SwapPlayers(1, 1, 2), "has a result"),
        (e.ChangeSetting("rounds", 1), "Round 2 is already paired"),
        (e.ChangeSetting("rounds", 31), "limit of 30"),
        (e.ChangeSetting("tiebreaks", "GP"), "GP is not a tie-break"),
        (e.ChangeSetting("third_place", True), "does not apply"),
        (e.ChangeSetting("every", 14), "without a first date"),
        (e.Enter("Zoe", section="Open"), "not a section"),
    ],
)
def test_an_edit_that_does_not_fit_the_event_is_refused(edit, expected):
    with pytest.raises(TablegenError, match=expected):
        e.apply(started(**SWISS), [edit])


def test_removing_a_played_game_has_to_be_accepted():
    event = started(**SWISS)
    game = event.sections[0].games[0]
    edit = e.RemoveGame(1, game.white, game.black)
    with pytest.raises(TablegenError, match="is missing"):
        e.apply(event, [edit])
    assert e.apply(event, [edit], accept=True).after.sections[0].games == event.sections[0].games[1:]


def test_an_edit_keeps_a_backup_and_one_that_changes_nothing_writes_nothing(path):
    game = started(**SWISS).sections[0].rounds[1][0]
    edit = e.SetResult(2, game.white, game.black, Result.DRAW)
    assert tablegen.edit(path, edit).paths == (path,)
    assert path.with_name("club.backup-01.xlsx").read_bytes() == written(**SWISS)
    assert tablegen.load(path).sections[0].rounds[1][0].result is Result.DRAW
    assert tablegen.edit(path, edit).paths == ()


def test_only_a_workbook_is_edited():
    with pytest.raises(TablegenError, match="Only an event workbook"):
        tablegen.edit(8, e.Enter("Zoe"))


def test_newcomers_keep_their_ids_and_games_until_they_are_paired(path):
    tablegen.edit(path, *map(e.Enter, ("Zoe Quill", "Yan Li", "Xi Wu")), e.AddGame(3, "Xi Wu", "Li, Yan"))
    book = opened_lightly(path.read_bytes())
    change(book, "Players", {"Name": "Zoe Quill"}, {"Name": None})
    reading = workbook.read(saved(book), "club.xlsx")
    assert reading.notices == ()
    assert [game.sides for game in reading.event.sections[0].games_in(3)] == [(10, 9)]


def test_a_missed_round_is_granted_as_a_bye():
    event = director.pair(e.apply(started(**SWISS), [e.Enter("Zoe")]).after).after
    step = e.apply(event, [e.RequestBye("Zoe", 1)])
    assert (1, 8, ByeKind.HALF) in step.after.sections[0].byes
    assert step.notices[1] == "Zoe now has a half-point bye for round 1."


def test_further_columns_and_dates_are_set_changed_and_cleared(path):
    tablegen.edit(
        path,
        e.ChangePlayer(1, {"club": "Mill"}, {"School": "Oak", "Grade": 3}),
        e.ChangePlayer(2, columns={"school": "Elm"}),
        e.ChangeSetting("start", "2027-01-05"),
        e.ChangeSetting("every", 14),
    )
    tablegen.edit(path, e.ChangePlayer(1, columns={"School": "=Ash", "Grade": ""}))
    event = tablegen.load(path)
    ann, ben = event.sections[0].players[:2]
    assert (ann.club, ann.columns, ben.columns) == ("Mill", (("School", "=Ash"),), (("School", "Elm"),))
    assert str(event.dates.of_rounds(2)[1]) == "2027-01-19"
    assert e.apply(event, [e.ChangeSetting("start", "")]).after == replace(event, dates=None)
