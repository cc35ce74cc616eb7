"""The Excel kit, played as a director would, must find the games and places that Python does."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import tablegen
from tablegen import director
from tablegen.director.unpaired_edits import as_it_stands
from tablegen.event import Player, Result, Rules, System
from tablegen.formulas.kit import form, lock
from tablegen.pairing.round_robin import running_order
from tablegen.pairing.round_robin.running_order import Latecomers
from tablegen.scoring.standings import standings
from tablegen.text.figures import points
from tests import excel
from tests.kit_in_use import KitInUse, blank_kit
from tests.office import convert
from tests.spreadsheets import recalculated, shown

NAMES = [
    f"{first} {last}"
    for last in ("Marsh", "Núñez")
    for first in "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kim Léa Mo".split()
]
TABLES = {"Berger": System.BERGER, "Porter": System.PORTER, "Crenshaw": System.CRENSHAW}
RESULTS = [*[Result.WHITE_WINS, Result.BLACK_WINS, Result.DRAW] * 6, *Result]


@pytest.fixture(scope="module")
def loaded_kit():
    return KitInUse(blank_kit())


@pytest.fixture
def kit(loaded_kit):
    loaded_kit.clear()
    return loaded_kit


def with_results(event, lots, wanted):
    (section,) = event.sections
    games = (
        game._replace(result=game.result or lots.choice(RESULTS)) if wanted(game) else game
        for game in section.games
    )
    return replace(event, sections=(replace(section, games=tuple(games)),))


def by_python(count, table, double, latecomers, lots):
    """The event after round 1, and again once `pair` has taken in the latecomers."""
    players = [Player(at + 1, name=name) for at, name in enumerate(NAMES)]
    event = director.start(players[:count], Rules(TABLES[table], double)).after
    first = event = with_results(event, lots, lambda game: game.round == 1)
    for arriving in latecomers.value:
        (section,) = event.sections
        field = (*section.players, *players[len(section.players) :][:arriving])
        event = director.pair(replace(event, sections=(replace(section, players=field),))).after
    return first, event


def named(event):
    (section,) = event.sections
    return {
        (game.round, game.board, *(section.by_id[side].name for side in game.sides)): game.result
        for game in section.games
    }


def start(kit, count, table="Berger", double=False):
    kit.fill("setup_table", table)
    kit.fill("setup_cycles", "Double" if double else "Single")
    kit.fill("names_name", *NAMES[:count])


def admit(kit, count, latecomers):
    kit.fill("names_name", *NAMES[count:][: sum(latecomers.value)], start=form.MOST)
    kit.fill("late_arrival", "One after the other" if latecomers is Latecomers.IN_TURN else "Together")


def play_round_1(kit, count, table="Berger"):
    """White wins every game. Returns the games."""
    start(kit, count, table)
    kit.recalculate()
    kit.lock()
    games = {game: box for game, box in kit.games().items() if game[0] == 1}
    for box in games.values():
        kit.type(box, "1-0")
    return games


def standings_rows(section):
    rows = []
    for each in standings(section):
        name = each.player.name + " (withdrawn)" * (each.player.withdrawn_after is not None)
        row = [each.place or "–", each.player.number, name]
        tallies = [points(each.points), each.games, each.won, each.drawn, each.lost]
        rows.append(row + tallies * bool(each.games))
    return rows


def play_whole(kit, count, table, double, latecomers, leaves_early):
    """Type a whole event without recalculating, and return Python's event and its section as it is scored."""
    lots = random.Random(f"{count}{table}")
    first, event = by_python(count, table, double, latecomers, lots)
    (section,) = event.sections
    rounds = len(section.rounds)
    leaver, last = lots.choice(section.players), 1 if leaves_early else rounds - 1
    event = with_results(event, lots, lambda game: game.round <= last or leaver.id not in game.sides)
    players = tuple(
        each._replace(withdrawn_after=last) if each == leaver else each for each in section.players
    )
    event = replace(event, sections=(replace(event.sections[0], players=players),))

    start(kit, count, table, double)
    admit(kit, count, latecomers)
    kit.fill(
        "names_left",
        str(last),
        start=leaver.id - 1 if leaver.id <= count else form.MOST + leaver.id - count - 1,
    )
    code = lock.code(
        NAMES[: len(players)],
        count,
        1 + list(TABLES).index(table),
        1 + double,
        1 + list(Latecomers).index(latecomers),
    )
    kit.fill("lock_typed", code)
    # Round 1 is typed where it stood before anyone came late. Each round has a heading, then a row a board.
    boxes, stride, posted = kit.boxes("results_result"), 1 + (len(players) + 1) // 2, named(first)
    for game, result in named(event).items():
        round, board = game[:2]
        behind_free_row = (
            round == 1 and game not in posted and count % 2 and latecomers is Latecomers.TOGETHER
        )
        if result:
            kit.type(boxes[(round - 1) * stride + board - 1 + behind_free_row], result.written)
    assert all(named(event)[game] == result for game, result in posted.items() if game[0] == 1)
    kit.show_round(lots.randint(1, rounds))
    return event


def check_tabs(tabs, event):
    """`tabs` gives a tab's filled rows below its banner."""
    (section,) = as_it_stands(event)[0].sections
    size, expected = len(section.players), standings_rows(section)
    assert [row[:8] for row in tabs("Standings")[1:]] == expected

    (_, round), _, *boards = tabs("Pairings")
    names = [[cell.removesuffix(" (withdrawn)") for cell in row if len(str(cell)) > 5] for row in boards]
    games = [game for game in named(event) if game[0] == int(round)]
    assert [
        (int(round), row[0], *own) for row, own in zip(boards, names, strict=True) if row[0] != "–"
    ] == games
    assert len(boards) == (size + 1) // 2

    seated = set()
    for row in tabs("Seats")[2:]:
        near, *far = (cell.removesuffix(" (withdrawn)") for cell in row if str(cell).startswith(tuple(NAMES)))
        if far:
            sides = (near, *far) if row.index("○") < row.index("●") else (*far, near)
            seated.add((int(round), next(cell for cell in row if isinstance(cell, float)), *sides))
    assert seated == set(games)

    chart = tabs(next(f"Chart {a}-{b}" for a, b in ((3, 6), (7, 10), (11, 16), (17, 26)) if size <= b))
    assert chart[0][4:] == list(range(1, size + 1))
    totals = {row[0]: row[2:4] for row in chart[1:] if isinstance(row[0], float)}
    assert len(totals) == size
    assert all(totals[row[1]] == [row[3], row[0]] for row in expected if row[3:])


# The formulas look a draw up in the same way at any size, so the larger sizes take the tables in turn.
SIZES = [
    (size, table) for size in range(3, 25) for at, table in enumerate(TABLES) if size < 9 or size % 3 == at
]


@pytest.mark.parametrize(("count", "table"), SIZES)
def test_every_size_and_table_has_pythons_games_and_places(kit, count, table):
    turn = count // 2 + list(TABLES).index(table)
    latecomers, double = list(Latecomers)[turn % 4], (count + turn // 4) % 3 == 0
    event = play_whole(kit, count, table, double, latecomers, leaves_early=turn // 2 % 2 == count % 2)
    kit.recalculate()
    assert not kit.banner("Standings").startswith("?")
    assert {game: kit.typed.get(box) for game, box in kit.games().items()} == {
        game: result and result.written for game, result in named(event).items()
    }
    check_tabs(lambda title: list(kit.rows(title).values()), event)


@pytest.mark.parametrize("table", TABLES)
def test_the_stored_draws_are_those_of_pair_for_every_kind_of_late_entry(table):
    for count in range(3, 25):
        for latecomers in Latecomers:
            double = count < 13 or latecomers is Latecomers.ONE
            (section,) = by_python(count, table, double, latecomers, random.Random(1))[1].sections
            numbers, rules, first = running_order.opening(count, latecomers, Rules(TABLES[table], double))
            rounds = [first, *running_order.rounds(len(numbers), rules)[1:]]
            ids = {number: id for id, number in enumerate(numbers, 1)}
            assert [[(ids[w], ids[b]) for w, b in games if max(w, b) in ids] for games in rounds] == [
                [game.sides for game in games] for games in section.rounds
            ]


@pytest.mark.parametrize("system", TABLES.values())
def test_where_seats_rotate_everyone_moves_one_chair_clockwise(system):
    for count in range(3, 27):
        seating = running_order.seating(count, Rules(system, double=True))
        assert count < 7 or sum(each.rotates for each in seating) >= len(seating) - 4
        for now, then in pairwise(seating):
            chairs, after = (
                [near for near, _ in s.boards] + [far for _, far in s.boards[:0:-1]] for s in (now, then)
            )
            assert not now.rotates or after == [*chairs[1:], chairs[0]]


def test_libreoffice_agrees_and_what_it_saves_is_read_back(kit, soffice, tmp_path):
    cases = {
        "small": (3, "Crenshaw", True, Latecomers.IN_TURN, False),
        "club": (10, "Porter", False, Latecomers.ONE, True),
        "largest": (23, "Berger", True, Latecomers.TOGETHER, False),
    }
    events, files = {}, {}
    for name, case in cases.items():
        kit.clear()
        events[name], files[name] = play_whole(kit, *case), kit.saved()
    for name, data in recalculated(soffice, files, tmp_path).items():
        check_tabs(lambda title, tabs=shown(data): tabs[title][3:-1], events[name])  # noqa: B008
        (tmp_path / "kit.xlsx").write_bytes(data)
        assert named(tablegen.load(tmp_path / "kit.xlsx")) == named(events[name])


def test_each_tab_prints_on_one_page_with_only_the_fields_rows(kit, soffice, tmp_path):
    import pypdfium2

    play_round_1(kit, 5)
    (tmp_path / "kit.xlsx").write_bytes(kit.saved())
    (pdf,) = convert(soffice, [tmp_path / "kit.xlsx"], "pdf", tmp_path)
    pages = pypdfium2.PdfDocument(pdf)
    assert len(pages) == 9
    for page in (pages[1], pages[2], pages[4], pages[5]):
        words = page.get_textpage().get_text_range()
        assert [words.count(name) for name in NAMES[:6]] == [1, 1, 1, 1, 1, 0]
    lines = [
        each.get_bounds() for each in pages[4].get_objects() if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH
    ]
    assert min(bottom for _, bottom, _, top in lines if top - bottom < 200) > pages[4].get_height() / 2


def test_a_new_kit_shows_what_its_formulas_give_and_excel_finds_no_fault(kit):
    kit.recalculate()
    for title, rows in shown(blank_kit()).items():
        assert rows[1 + (title == "Start") : 3 + (title == "Start")] == [
            [line] for line in kit.banner(title).split("\n")
        ]
        assert rows[3 + (title == "Start") : -1] == list(kit.rows(title).values())
    assert excel.faults(blank_kit()) == []


def test_a_change_between_the_lock_and_the_first_result_is_noticed(kit):
    start(kit, 4)
    kit.recalculate()
    kit.lock()
    kit.fill("setup_table", "Porter")
    kit.recalculate()
    assert kit.banner("Pairings").startswith("? The names or the table changed after the draw was locked")


def test_a_gap_among_the_names_is_closed(kit):
    kit.fill("names_name", "Ann", "", "Bo", " ", "Cy", "Di")
    kit.recalculate()
    assert list(kit.games())[:2] == [(1, 1, "Ann", "Di"), (1, 2, "Bo", "Cy")]
    assert kit.banner("Start").endswith("Chart 3-6.")


@pytest.mark.parametrize("count", [4, 5, 10])
@pytest.mark.parametrize("latecomers", list(Latecomers)[1:])
def test_latecomers_leave_the_results_of_round_1_where_they_are(kit, count, latecomers):
    games = play_round_1(kit, count, "Porter")
    admit(kit, count, latecomers)
    kit.recalculate()
    assert games.items() <= kit.games().items()
    assert kit.banner("Pairings").startswith("? The latecomers changed. Round 1 keeps")
    assert sum(row[3:4] == ["1"] for row in kit.rows("Standings").values()) == len(games)
    kit.lock()
    kit.recalculate()
    assert f"{len(games)} of" in kit.banner("Pairings")


def test_a_second_latecomer_does_not_take_the_first_ones_result(kit):
    play_round_1(kit, 5)
    admit(kit, 5, Latecomers.ONE)
    kit.recalculate()
    ((make_up, box),) = (each for each in kit.games().items() if each[0][:2] == (1, 3))
    kit.type(box, "0-1")
    admit(kit, 5, Latecomers.TOGETHER)
    kit.recalculate()
    assert 'choose "One after the other"' in kit.banner("Start")
    admit(kit, 5, Latecomers.IN_TURN)
    kit.recalculate()
    assert kit.games()[make_up] == box


@pytest.mark.parametrize(
    ("column", "texts", "start"),
    [
        ("names_name", [NAMES[1], NAMES[0]], 0),
        ("names_name", ["Ann March"], 0),
        ("names_name", [""], 2),
        ("names_name", ["Zoe"], 6),
        ("names_name", ["Zoe"], form.MOST),
        ("setup_table", ["Porter"], 0),
        ("setup_cycles", ["Double"], 0),
        ("lock_typed", [""], 0),
    ],
)
def test_a_change_after_play_has_begun_is_never_unnoticed(kit, column, texts, start, tmp_path):
    play_round_1(kit, 6)
    kit.type(next(box for game, box in kit.games().items() if game[:2] == (2, 2)), "0-1")
    kit.fill(column, *texts, start=start)
    kit.recalculate()
    assert all(kit.banner(title).startswith("? ") for title in kit.book.sheetnames[:-1])
    assert {row[0] for row in list(kit.rows("Standings").values())[1:]} == {"?"}
    (tmp_path / "kit.xlsx").write_bytes(kit.saved())
    with pytest.raises(
        tablegen.TablegenError, match=r"Results!\w+: .*(not locked|after the draw was locked)"
    ):
        tablegen.load(tmp_path / "kit.xlsx")


@pytest.mark.parametrize("names", [("Иван", "Пётр"), ("王伟", "李娜"), ("김민수", "이서연"), ("Ann", "ann ")])
def test_the_lock_tells_names_apart_in_any_script(kit, names):
    codes = set()
    for order in (names, names[::-1]):
        kit.fill("names_name", *order, "Cy")
        kit.recalculate()
        kit.lock()
        codes.add(code := lock.code([*map(str.strip, order), "Cy"], 3, 1, 1, 1))
        assert kit.typed[kit.boxes("lock_typed")[0]].endswith(code)
    assert len(codes) == 2


def test_what_is_not_understood_is_flagged_and_never_scored(kit):
    games = list(play_round_1(kit, 5).items())
    kit.type(games[1][1], "2-0")
    kit.recalculate()
    assert kit.banner("Standings").startswith("? The result of round 1, board 2 is not understood.")
    assert {row[2] for row in kit.rows("Standings").values() if row[3:4] == ["?"]} == set(games[1][0][2:])
    kit.type(games[1][1], " 1 : 0")
    kit.fill("results_result", "1-0", start=2)
    kit.recalculate()
    assert "where there is no game" in kit.banner("Results")
    kit.fill("results_result", "", start=2)
    kit.fill("names_left", "Tuesday", start=1)
    kit.recalculate()
    assert f"when {NAMES[1]} left" in kit.banner("Start")


@pytest.mark.parametrize(
    ("column", "choices"),
    [
        ("setup_table", "Berger,Porter,Crenshaw"),
        ("setup_cycles", "Single,Double"),
        ("results_result", "1-0,0-1,½-½,+/-,-/+,-/-"),
    ],
)
def test_choices_are_picked_from_drop_downs_in_text_cells(kit, column, choices):
    title, *position = kit.boxes(column)[-1]
    tab = kit.book[title]
    cell = tab.cell(*position)
    offered = [each.formula1 for each in tab.data_validations.dataValidation if cell.coordinate in each]
    assert (offered, cell.number_format) == ([f'"{choices}"'], "@")


def test_the_standings_write_quarters_as_paper_does(kit):
    start(kit, 4)
    kit.recalculate()
    kit.lock()
    for box in kit.games().values():
        kit.type(box, "½-½")
    kit.recalculate()
    _, *rows = kit.rows("Standings").values()
    assert len(rows) == 4 and all("2¼" in row for row in rows)  # Half of three opponents' 1½.
