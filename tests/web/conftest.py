from contextlib import contextmanager
from functools import partial

import pytest

from tablegen.web.app import create_app
from tablegen.web.desk.folder import Folder
from tests.web.asking import PORT, SECRET
from tests.web.at_the_desk import Desk
from tests.web.browsing import Director, serving


def client_of(folder):
    app = create_app(PORT, folder, SECRET)
    app.config.update(TESTING=True, SERVER_NAME=f"127.0.0.1:{PORT}")
    return app.test_client()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_of(Folder(tmp_path_factory.mktemp("events")))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("events")) as server:
        yield server


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@contextmanager
def directing(browser, server, downloads):
    """Fails the test on an error in the script, a breach of the policy, or a request to another address."""
    faults = []
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        # As in a browser that cannot show a PDF: what would go to the print dialog is downloaded.
        context.add_init_script("Object.defineProperty(navigator, 'pdfViewerEnabled', {value: false})")
        context.set_default_timeout(20_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        own = (server.address, "data:", "blob:")
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent))
        page = context.new_page()
        page.goto(server.link)
        director = Director(page, downloads)
        director.settle()
        yield director
    assert not faults


@pytest.fixture(scope="module")
def tab(browser, server):
    """One for all of a module's tests, since opening it takes longer than most of them."""
    with directing(browser, server, None) as director:
        yield director.page


@pytest.fixture
def director(tab, server, tmp_path):
    """At an empty first page."""
    tab.unroute_all()
    tab.set_viewport_size({"width": 1366, "height": 650})
    tab.goto(f"{server.address}assets/icon.svg")
    tab.evaluate("sessionStorage.clear()")
    tab.goto(server.address)
    director = Director(tab, tmp_path)
    director.settle()
    return director


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "events")
    yield folder
    folder.close()


@pytest.fixture
def start(folder):
    """Starts an event from the first page's fields, and gives its desk."""
    return partial(Desk, client_of(folder), folder)
