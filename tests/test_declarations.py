"""A setting, a player's column and a handout are each declared once, and the rest follows from that."""

import sys
from datetime import date
from importlib import import_module
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import tablegen
from tablegen.cli import command
from tablegen.event import Event, Player, RoundDates, Rules
from tablegen.event.declared import with_values
from tablegen.files.workbook.event_sheet import OF_EVENT, OF_SECTION, read_value
from tablegen.files.workbook.headed_tables import plain
from tablegen.handouts.catalogue import HANDOUTS, Handout
from tablegen.handouts.request import Request
from tablegen.layout.document import Sheet
from tablegen.player_columns import COLUMNS, WITHOUT_FIELDS
from tablegen.render.styles import PAPERS
from tablegen.settings import BY_NAME, TOPICS, settings_of
from tablegen.settings.declaration import Of

HOLDERS = {Of.EVENT: Event("", ()), Of.SECTION: Rules(), Of.HANDOUT: Request()}


@pytest.mark.parametrize("setting", settings_of(*HOLDERS), ids=lambda each: each.name)
def test_a_setting_gives_back_the_value_that_it_was_set_to(setting):
    value = setting.kind.sets if setting.kind.is_flag else "given"
    holder = HOLDERS[setting.of]
    assert setting.value_in(holder) != value == setting.value_in(with_values(holder, {setting.field: value}))
    assert not setting.needs or setting.needs.option in BY_NAME


def test_a_setting_of_the_dates_has_its_field():
    assert [each.field for each in settings_of(Of.DATES)] == list(RoundDates._fields)


def test_rules_are_equal_however_their_settings_without_a_field_came_about():
    both = with_values(Rules(), {"team_threshold": 0, "bye_for_colour": True})
    assert both == with_values(with_values(Rules(), {"bye_for_colour": True}), {"team_threshold": 0})
    assert BY_NAME["team-threshold"].in_force(both) == 0 and BY_NAME["team-threshold"].in_force(Rules()) == 2
    assert with_values(both, {"team_threshold": None, "bye_for_colour": False}) == Rules()


def test_no_two_settings_share_a_name_or_a_row():
    assert len(BY_NAME) == sum(map(len, TOPICS.values()))
    rows = [*OF_EVENT.values(), *OF_SECTION.values()]
    assert len({plain(each.label) for each in rows}) == len({each.field for each in rows}) == len(rows)


def test_every_paper_can_be_chosen():
    assert list(BY_NAME["paper"].kind.choices) == list(PAPERS)


@pytest.mark.parametrize(
    ("name", "typed", "written"),
    [
        ("system", "Knock-Out", "knockout"),
        ("scale", "1, 0.5, 0", "1-½-0"),
        ("scale", "2.5-1.25-0", "2½-1.25-0"),
        ("tiebreaks", "de sb", "DE, SB"),
        ("best-of", "2,4", "best of 2, best of 4"),
        ("wins-needed", "3", "3 wins"),
        ("skip", "May 29, 2027, 2027-06-05 2027-06-12", "2027-05-29, 2027-06-05, 2027-06-12"),
        ("rounds", " 7.0", "7"),
    ],
)
def test_a_value_comes_back_from_the_cell_that_it_is_written_in(name, typed, written):
    setting = BY_NAME[name]
    value = setting.kind.read(typed)
    assert setting.kind.write(value) == written
    assert read_value(setting, written) == value


def test_a_script_may_pass_its_own_types():
    event = tablegen.load(4, start=date(2027, 1, 5), skip=[date(2027, 1, 12)], tiebreaks=["SB", "DE"])
    assert event.dates == RoundDates(date(2027, 1, 5), 7, (date(2027, 1, 12),))
    assert event.sections[0].rules.tiebreaks == ("SB", "DE")


@pytest.mark.parametrize("name", ["rounds", "system", "start", "best-of"])
def test_an_option_of_spaces_alone_is_a_mistake(name):
    with pytest.raises(tablegen.TablegenError) as error:
        tablegen.load(8, **{name: " "})
    assert [each.option for each in error.value.mistakes] == [name]


def test_blank_sheets_that_differ_get_different_names(tmp_path):
    asked = [{}, {"double": True}, {"double": True, "no_swap": True}, {"scale": "3-1-0"}, {"teams": True}]
    names = [
        tablegen.write("table", 4, format="html", output=tmp_path, **each).paths[0].stem for each in asked
    ]
    ends = ["", "-double", "-double-no-swap", "-scale-3-1-0", "-teams"]
    assert names == [f"berger-4-table{end}" for end in ends]


def test_help_shows_the_common_options_before_the_rare():
    shown = CliRunner().invoke(command, ["table", "--help"]).stdout
    common, rare = (
        [shown.split().index(f"--{name}") for name in names]
        for names in (("format", "paper", "system", "title", "double"), ("engine", "css", "seed", "scale"))
    )
    assert max(common) < min(rare)


def test_a_column_has_a_name_and_a_heading_of_its_own():
    assert len({column.field for column in COLUMNS}) == len(COLUMNS)
    assert not any(hasattr(Player, column.field) for column in WITHOUT_FIELDS)
    assert len({plain(column.heading) for column in COLUMNS}) == len(COLUMNS)


@pytest.mark.parametrize("name", HANDOUTS)
def test_a_handout_names_modules_and_options_that_exist(name):
    handout = HANDOUTS[name]
    for module in (maker.module for maker in handout.makers if isinstance(maker.module, str)):
        function = "book" if handout.book_module else "sheets"
        assert callable(getattr(import_module(f"tablegen.handouts.{module}"), function))
    if handout.event_module:
        assert callable(import_module(f"tablegen.handouts.{handout.event_module}").event_sheets)
    assert all(BY_NAME[option].of is Of.HANDOUT for option in handout.options)


def test_a_handout_about_the_whole_event_is_one_module_and_one_line(monkeypatch):
    def event_sheets(event, sections, request):
        return [Sheet(f"Welcome to {len(sections)} groups, round {request.round}", [])]

    monkeypatch.setitem(sys.modules, "tablegen.handouts.welcome", SimpleNamespace(event_sheets=event_sheets))
    monkeypatch.setitem(
        HANDOUTS, "welcome", Handout("Welcome", "", options=("round",), event_module="welcome")
    )
    text = tablegen.handout("welcome", 12, system="quads", round=2, format="text").decode()
    assert text.count("Welcome to 3 groups, round 2") == 1
