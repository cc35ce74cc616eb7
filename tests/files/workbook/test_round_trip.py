import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tablegen import director, limits
from tablegen.errors import TablegenError
from tablegen.event import (
    BoardOrder,
    Bye,
    ByeKind,
    Colour,
    Event,
    Game,
    MatchKind,
    MatchLength,
    Numbering,
    Player,
    Result,
    RoundDates,
    Rules,
    Scale,
    Section,
    Sharing,
    System,
)
from tablegen.files import workbook
from tablegen.files.workbook import write_views
from tablegen.pairing.numbering import method_of, with_rating_used
from tablegen.scoring.tiebreaks import fitting
from tests.files.workbook.events import entrants, read, started, written
from tests.office import convert
from tests.typing_in import headings, opened_lightly, rows

pytestmark = pytest.mark.lowest

AWKWARD = [
    "=Smith",
    "007",
    "<b>Ann</b>",
    "#N/A",
    "{{ x }}",
    "Nan",
    "TRUE",
    "1-0",
    "A: B",
    "Пётр",
    "O'Neil & Co",
]
words = st.sampled_from(AWKWARD) | st.text("abcŁé½ .-", min_size=1, max_size=9).map(
    lambda text: " ".join(text.split()) or "x"
)
labels = st.just("") | words
lengths = st.builds(MatchLength, st.sampled_from(MatchKind), st.integers(1, 8))
halves = st.integers(0, 12).map(lambda count: count / 2)


def maybe(strategy):
    return st.none() | strategy


@st.composite
def any_rules(draw):
    rules = draw(
        st.builds(
            lambda **fields: Rules(**fields),  # Given the class, Hypothesis fills every other field too.
            system=st.sampled_from(System),
            double=st.booleans(),
            swap=st.booleans(),
            reverse_colours=st.booleans(),
            order=maybe(st.sampled_from(BoardOrder)),
            numbering=maybe(st.sampled_from(Numbering)),
            seed=maybe(st.integers(0, 2**64)),
            rounds=maybe(st.integers(3, 30)),
            first_colour=maybe(st.sampled_from(Colour)),
            scale=st.sampled_from([None, Scale(), Scale(3, 1, 0), Scale(2.5, 1.25, 0.1)]),
            match_lengths=st.lists(lengths, max_size=3).map(tuple),
            third_place=st.booleans(),
            teams=st.booleans(),
            rulebook=st.just(""),
            boards=maybe(st.integers(1, 12)),
            sharing=st.sampled_from(Sharing),
            unrated_limit=maybe(st.integers(0, 99_999)),
        )
    )
    rules = rules._replace(teams=rules.traits.teams)
    codes = fitting(rules)
    return rules._replace(
        tiebreaks=tuple(draw(st.lists(st.sampled_from(codes), unique=True))) if codes else ()
    )


@st.composite
def any_game(draw, rules, round, board, leg, white, black):
    result, score = draw(maybe(st.sampled_from(Result))), None
    if rules.teams and result and result.played:
        home, away = score = draw(st.tuples(halves, halves))
        result = Result.DRAW if home == away else Result.WHITE_WINS if home > away else Result.BLACK_WINS
    length, colourless, rated = draw(st.tuples(maybe(lengths), st.booleans(), st.booleans()))
    return Game(round, board, white, black, result, leg, length, score, colourless, rated)


@st.composite
def any_section(draw, name, ids, first_board):
    rules = draw(any_rules())
    players = [
        draw(
            st.builds(
                lambda *fields: Player(*fields),
                st.just(player_id),
                st.just(number),
                labels,
                maybe(st.integers(100, 2900)),
                maybe(st.integers(100, 2900)),
                *[labels] * 6,
                st.sets(st.integers(1, 3)).map(lambda rounds: tuple(sorted(rounds))),
                maybe(st.integers(0, 3)),
                *[labels] * 5,
                st.just(()),
                st.just(False),
            )
        )
        for number, player_id in enumerate(ids, 1)
    ]
    players = [with_rating_used(player, method_of(rules)) for player in players]
    games = []
    for round in range(1, draw(st.integers(0, 3)) + 1):
        seated = draw(st.permutations(ids))
        boards = draw(st.integers(1, len(ids) // 2))
        for board in range(boards):
            pair = seated[2 * board : 2 * board + 2]
            for leg in range(1, draw(st.integers(1, 2)) + 1):
                games.append(
                    draw(any_game(rules, round, first_board + board, leg, *pair[:: -1 if leg % 2 else 1]))
                )
        games += [Bye(round, each, draw(st.sampled_from(ByeKind))) for each in seated[2 * boards :]]
    return Section(name, rules, tuple(players), (), first_board).with_rows(games)


@st.composite
def any_event(draw):
    names = draw(
        st.lists(st.sampled_from(["", "Open", "U1400: B", "007", "=A"]), min_size=1, max_size=3, unique=True)
    )
    ids = iter(draw(st.permutations(range(1, 30))))
    sections = [
        draw(
            any_section(
                name, [next(ids) for _ in range(draw(st.integers(2, 5)))], 10 * at + draw(st.integers(1, 3))
            )
        )
        for at, name in enumerate(names)
    ]
    days = st.dates(date(2020, 1, 1), date(2040, 1, 1))
    dates = maybe(st.builds(RoundDates, days, st.integers(0, 28), st.lists(days, max_size=3).map(tuple)))
    return Event(draw(labels), tuple(sections), draw(dates))


@settings(max_examples=30, phases=[Phase.generate])  # Shrinking a whole event takes minutes.
@given(any_event())
def test_every_field_comes_back(event):
    # Games drawn at random are no event that the views could score.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(write_views.live_views, "sheets", lambda *given: [])
        data = workbook.create(event)
        step = workbook.read(data, "club.xlsx")
        # A match score drawn at random need not add up to its boards.
        notices = [notice for notice in step.notices if "match card" not in notice]
        assert (step.event, notices) == (event, [])
        assert not workbook.needs_update(workbook.read(data, "club.xlsx"), event)
        assert (
            workbook.read(workbook.update(workbook.read(data, "club.xlsx"), event), "club.xlsx").event
            == event
        )


SYSTEMS = {
    "berger": {"count": 7, "played": 2},
    "porter": {
        "count": 4,
        "played": 1,
        "system": System.PORTER,
        "double": True,
        "numbering": Numbering.RANDOM,
    },
    "quads": {"count": 9, "played": 1, "system": System.QUADS},
    "swiss": {"count": 7, "played": 2, "system": System.SWISS, "rounds": 4},
    "knockout": {"count": 6, "played": 1, "system": System.KNOCKOUT, "third_place": True},
    "scheveningen": {"count": 6, "played": 1, "system": System.SCHEVENINGEN},
    "manual": {"count": 5, "system": System.MANUAL},
    "league": {"count": 4, "teams": True, "boards": 4},
}


@pytest.mark.parametrize("kind", SYSTEMS)
def test_each_system_comes_back_and_wants_no_update(kind):
    event, data = started(**SYSTEMS[kind]), written(**SYSTEMS[kind])
    assert workbook.looks_like(data)
    step = workbook.read(data, "club.xlsx")
    assert (step.event, step.notices) == (event, ())
    assert not workbook.needs_update(workbook.read(data, "club.xlsx"), event)


def test_a_workbook_survives_libreoffice(soffice, tmp_path):
    paths = [tmp_path / f"{kind}.xlsx" for kind in ("berger", "quads", "knockout", "league")]
    for path in paths:
        path.write_bytes(written(**SYSTEMS[path.stem]))
    for path in convert(soffice, paths, "xlsx", tmp_path / "saved"):
        event, data = started(**SYSTEMS[path.stem]), path.read_bytes()
        step = workbook.read(data, path.name)
        assert (step.event, step.notices) == (event, ()), path.name
        assert not workbook.needs_update(workbook.read(data, path.name), event), path.name
        again = workbook.update(workbook.read(data, path.name), event)
        assert workbook.read(again, path.name).event == event
        assert opened_lightly(again).sheetnames == opened_lightly(data).sheetnames


@pytest.mark.parametrize("kind", ["berger", "swiss", "knockout", "league"])
def test_the_visible_sheets_alone_hold_the_event(kind):
    def visible(section):
        number = {player.id: player.number for player in section.players} | {None: None}
        return (
            section.rules._replace(scale=None, tiebreaks=()),
            [player._replace(id=0) for player in section.players],
            [game._replace(white=number[game.white], black=number[game.black]) for game in section.games],
        )

    book = opened_lightly(written(**SYSTEMS[kind]))
    for title in book.sheetnames[3:]:
        del book[title]
    step = read(book)
    assert visible(step.event.sections[0]) == visible(started(**SYSTEMS[kind]).sections[0])
    assert "hidden record is missing" in step.notices[0]


def test_an_event_has_only_the_columns_that_it_needs():
    book = opened_lightly(written())
    assert book.sheetnames[:3] == ["Event", "Players", "Games"]
    assert list(headings(book, "Players")) == ["No", "Name", "Rating", "Withdrawn after", "Byes"]
    plain = ["Round", "Board", "White", "White's name", "Result", "Black", "Black's name"]
    assert list(headings(book, "Games")) == plain
    assert set(headings(opened_lightly(written(**SYSTEMS["quads"])), "Games")) == {*plain, "Section"}
    assert set(headings(opened_lightly(written(**SYSTEMS["manual"])), "Games")) == {*plain, "Game", "Match"}


def test_cells_that_take_results_names_and_byes_are_text():
    book = opened_lightly(written())
    assert {row["Result"].number_format for row in rows(book, "Games")} == {"@"}
    assert [book["Players"].column_dimensions[letter].number_format for letter in "BE"] == ["@", "@"]
    assert [book["Players"][cell].number_format for cell in ("B8", "E8")] == ["@", "@"]
    (drop_down,) = book["Games"].data_validations.dataValidation
    assert drop_down.formula1 == '"1-0,0-1,½-½,+/-,-/+,-/-,postponed,adjourned,½-0,0-½,1-½,½-1,0-0,1-1"'
    assert "E2" in drop_down.sqref and not drop_down.showErrorMessage


def test_the_sheets_are_ready_to_print():
    book = opened_lightly(workbook.create(replace(started(), title="Rook & Pawn"), "letter"))
    for title in ("Event", "Players", "Games"):
        assert book[title].page_setup.paperSize == 1 and book[title].print_area
        assert "Rook && Pawn" in book[title].oddHeader.left.text
    assert book["Games"].print_area == "'Games'!$A$1:$G$16"
    assert (book["Games"].print_title_rows, book["Games"].freeze_panes) == ("$1:$1", "A2")


def test_a_blank_event_takes_its_names_later():
    blank = director.start([Player(each) for each in range(1, 5)], Rules()).after
    book = opened_lightly(workbook.create(blank))
    for row, player in zip(rows(book, "Players"), entrants(4), strict=True):
        row["Name"].value = player.name
    step = read(book)
    assert [(each.number, each.name) for each in step.event.sections[0].players][::3] == [
        (1, "Ann Marsh"),
        (4, "Di Voss"),
    ]
    assert step.event.sections[0].games == blank.sections[0].games and not step.notices


def test_reading_does_not_import_openpyxl(tmp_path):
    (tmp_path / "club.xlsx").write_bytes(written())
    script = (
        "import sys; from tablegen.files import workbook; data = open(sys.argv[1], 'rb').read();"
        "assert workbook.looks_like(data); workbook.read(data, ''); print('openpyxl' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "club.xlsx"], capture_output=True, text=True
    )
    assert done.stdout == "False\n", done.stderr


def test_no_workbook_is_written_that_is_too_large_to_read(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    data = workbook.create(started())
    assert opened_lightly(data).sheetnames[3] == "No live views"
    assert workbook.read(data, "club.xlsx").event == started()
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10_000)
    with pytest.raises(TablegenError, match="would write: The file unpacks to more than the limit"):
        workbook.create(started())
