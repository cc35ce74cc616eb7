"""A system is one record, and other code asks it for traits."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import tablegen
from tablegen.systems import RECORDS, traits_of
from tablegen.systems.choices import System

PACKAGE = Path(tablegen.__file__).parent
NAMES = "|".join(System)
NAMING_A_SYSTEM = re.compile(
    rf"""\bSystem\.(?:{NAMES.upper()})\b
    | \bSystem[(\[]["']
    | system\s+(?:==|!=|in|not\ in)\s+\(?["'](?:{NAMES})["']
    | tablegen\.systems\.(?!choices\b|traits\b)
    | tablegen\.systems\ import\ .*\brecords\b""",
    re.VERBOSE,
)


def test_no_code_outside_the_records_names_a_system():
    naming = [
        f"{path.relative_to(PACKAGE)}: {line.strip()}"
        for path in PACKAGE.rglob("*.py")
        if path.parent != PACKAGE / "systems"
        for line in path.read_text(encoding="utf-8").splitlines()
        if NAMING_A_SYSTEM.search(line)
    ]
    assert naming == []


@pytest.mark.parametrize(
    "line",
    ["if rules.system is System.SWISS:", 'system == "quads"', "from tablegen.systems.records import DUTCH"],
)
def test_the_check_sees_a_system_that_is_named(line):
    assert NAMING_A_SYSTEM.search(line)


def test_every_system_has_a_record():
    assert {record.system for record in RECORDS} == set(System)


@pytest.mark.parametrize("record", RECORDS, ids=lambda each: f"{each.system}-{each.rulebook}-{each.teams}")
def test_a_record_is_found_by_its_settings_and_names_modules_that_exist(record):
    assert traits_of(record.system, record.rulebook, record.teams) is record
    steps = import_module(record.steps)
    assert callable(steps.start) and callable(steps.pair)
