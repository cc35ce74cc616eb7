"""The kit is read as a director would read it, and compared with what `pair` does."""

import re
from itertools import combinations

import pytest
from click.testing import CliRunner

import tablegen
from tablegen.api import sources
from tablegen.api.options import parse
from tablegen.cli import command
from tablegen.errors import TablegenError
from tablegen.handouts import assembly
from tablegen.handouts.request import Request
from tablegen.layout.document import Figure, Table
from tablegen.render.pages import fit
from tests.formats import texts
from tests.paper import assert_inside_margins, assert_nothing_overlaps
from tests.pdf_text import text_pages
from tests.robin import TABLES, joined, paired, played, started


def kit(sizes, **options):
    return assembly.document("kit", sources.load(sizes, parse(options)).events, Request())


def table_of(sheet, key=""):
    return next(each for each in sheet.blocks if isinstance(each, Table) and each.key == key)


def in_table(sheet, players):
    """Round, White and Black of each game in a page's pairing table, without the ghost's."""
    cells = ((row[0], re.fullmatch(r"(\d+) ?– ?(\d+)", each)) for row in table_of(sheet).rows for each in row)
    games = {(int(round), int(pair[1]), int(pair[2])) for round, pair in cells if pair}
    return {game for game in games if max(game[1:]) <= players}


def on_chart(sheet, players):
    """The same from a chart's marks. A game counts only if both of its boxes agree."""
    rows, games = table_of(sheet, "chart").rows, set()
    for one, other in combinations(range(1, players + 1), 2):
        (ours, round), (theirs, same) = (
            rows[a - 1][b + 1].corner.split(" R") for a, b in ((one, other), (other, one))
        )
        if round == same and {ours, theirs} == {"○", "●"}:
            games.add((int(round), one, other) if ours == "○" else (int(round), other, one))
    return games


def by_number(section):
    return {(game.round, *(section.by_id[id].number for id in game.sides)) for game in section.games}


@pytest.mark.parametrize("system", TABLES)
@pytest.mark.parametrize("size", range(4, 25, 2))
def test_every_turnout_and_late_entry_is_on_paper_as_pair_has_it(system, size):
    sheets = kit(f"{size}-{min(size + 2, 24)}", system=str(system)).sheets
    table, reversed_chart, chart, late, *following = sheets
    cases = [row[2] for row in texts(table_of(late, "cases"))]
    row_a, row_b = ([int(each) for each in row[1:]] for row in texts(table_of(late, "numbers")))
    grown = following[::2]
    for players, newcomers, case, numbers, pages in (
        (size - 1, 0, "", range(1, size), (table, chart)),
        (size, 0, "", range(1, size + 1), (table, chart)),
        (size - 1, 1, cases[0], range(1, size), (table, chart)),
        (size, 1, cases[1], row_a, (late, reversed_chart)),
        (size - 1, 2, cases[2], row_b[:-1], grown),
        (size, 2, cases[2], row_b, grown),
    ):
        after = paired(joined(played(started(players, system), 1), newcomers))
        real = [after.by_id[id].number for id in range(1, players + newcomers + 1)]
        assert list(numbers) == real[:players]
        assert sorted(map(int, re.findall(r"No\. (\d+)", case))) == sorted(real[players:])
        owed = [game for game in after.rounds[0] if game.pending]
        assert re.findall(r"\d+ – \d+", case) == [
            f"{after.by_id[game.white].number} – {after.by_id[game.black].number}" for game in owed
        ]
        if pages:
            assert in_table(pages[0], len(real)) == on_chart(pages[1], len(real)) == by_number(after)
        else:
            assert "not in this kit" in case


@pytest.mark.parametrize("system", TABLES)
def test_the_seats_are_those_of_the_table_above_them(system):
    for sheet in kit("3-16", system=str(system)).sheets:
        for figure in (each for each in sheet.blocks if isinstance(each, Figure)):
            round = int(re.search(r"\d+", figure.caption)[0])
            whites = {white for at, white, _ in in_table(sheet, 99) if at == round}
            assert set(map(int, re.findall(r"○ (\d+)", str(texts(figure.cells()))))) == whites


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("system", TABLES)
def test_a_set_is_two_double_sided_sheets_headed_by_its_sizes(system, paper):
    pages = fit(kit("3-24", system=str(system)), paper)
    assert len(pages) == 44
    assert [page.sheet.title.split(":")[0] for page in pages[::4]] == [
        f"{size - 1} or {size} players" for size in range(4, 25, 2)
    ]
    for page in pages[2:28:4]:
        (chart,) = (each.piece for each in page.pieces)
        assert chart.size >= 11 and min(chart.heights) >= 8
        assert chart.widths[1] >= 45 and chart.widths[2] >= 10


def test_a_double_still_starts_each_set_on_a_front():
    pages = fit(kit("13-18", double=True), "letter")
    assert all(at % 2 == 0 for at, page in enumerate(pages) if page.first and page.sheet.on_a_front)


def test_the_command_needs_no_number(tmp_path):
    result = CliRunner().invoke(command, ["kit", "-o", str(tmp_path / "kit.pdf")])
    assert result.exit_code == 0, result.output
    pages = text_pages((tmp_path / "kit.pdf").read_bytes())
    assert len(pages) == 24
    for page in pages[-4:]:
        assert_inside_margins(page)
        assert_nothing_overlaps(page)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_swiss_kit_is_for_the_largest_turnout(paper):
    pages = fit(kit("6-16", system="swiss", rounds=5), paper)
    assert [page.sheet.title for page in pages] == [
        "Pairing a Swiss by hand",
        "Wall chart",
        *(f"Round {round} pairings" for round in range(1, 6)),
        *["Pairing cards"] * 4,
    ]
    assert len(table_of(pages[1].sheet, "chart").rows) == 16


@pytest.mark.parametrize(
    ("sizes", "system", "words"), [("5-26", "berger", "up to 24"), ("8", "knockout", "no kit")]
)
def test_what_has_no_kit_is_refused(sizes, system, words):
    with pytest.raises(TablegenError, match=words):
        tablegen.handout("kit", sizes, system=system)
