"""What the tests need from outside. Without it they skip and say so, except in CI, where they fail."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# odfpy brings defusedxml, which users do not have, and with which openpyxl reads in Python and not in C.
os.environ["OPENPYXL_DEFUSEDXML"] = "False"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "reads_views: needs the live views, in a file that has undrawn_views")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Leave out the tests of another operating system, and mark those that need a program."""
    for item in items:
        if {"soffice", "chromium", "pango"} & set(item.fixturenames):
            item.add_marker("programs")
    foreign = {item for item in items for mark in item.iter_markers("only_on") if mark.args != (os.name,)}
    config.hook.pytest_deselected(items=list(foreign))
    items[:] = [item for item in items if item not in foreign]


def pytest_sessionstart():
    """Workbooks and PDFs are very many objects, which the collector would search again and again."""
    gc.set_threshold(300_000)


def pytest_collection_finish():
    """The tests and the modules stay to the end, so the collector need not look at them."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def own_settings_folder(tmp_path_factory):
    """tablegen notes there which files it wrote."""
    folder = tmp_path_factory.mktemp("settings")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("click.get_app_dir", lambda *_, **__: folder)
        yield


@pytest.fixture
def undrawn_views(request, monkeypatch):
    """A workbook's live views are worked out, but get no tabs, which take most of a save's time."""
    from tablegen.formulas import live_views

    def worked_out_and_dropped(*given, sheets=live_views.sheets):
        assert sheets(*given)
        return []

    if not request.node.get_closest_marker("reads_views"):
        monkeypatch.setattr(live_views, "sheets", worked_out_and_dropped)


def needed(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    return needed((folder / "data").is_dir() and folder, "the ../shared folder")


@pytest.fixture(scope="session")
def soffice():
    return needed(shutil.which("soffice") or shutil.which("libreoffice"), "LibreOffice")


@pytest.fixture(scope="session")
def chromium():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return needed(next(filter(None, found), None), "Chromium")


@pytest.fixture(scope="session")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    # Without a screen these only cost time: a graphics processor imitated in software, and a pop-up.
    sparing = ["--disable-gpu", "--disable-software-rasterizer", "--disable-features=WebUIOmniboxPopup"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=sparing)


@pytest.fixture(scope="session")
def pango():
    from tablegen.render.pdf import has_pango

    needed(has_pango(), "Pango, for WeasyPrint")
