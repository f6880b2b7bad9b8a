import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HOST, PHONE, Screen, launch
from tests.support.proxy import Proxy
from tests.support.server import Server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def network(server):
    """The way to the server, for a phone whose Wi-Fi the test controls."""
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def new_phone(browser, server):
    """Each has cookies and storage of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def make(port=server.port, scheme="http", host=HOST, **options):
        contexts.append(browser.new_context(**{"viewport": PHONE, **options}))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        contexts[-1].on("console", lambda note: "Content Security Policy" in note.text and errors.append(note.text))
        return Screen(contexts[-1].new_page(), f"{scheme}://{host}:{port}")

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def quick_pair(phone, new_phone, network):
    """In a game to 4,000. The second reaches the server through a network that the test controls."""
    other = new_phone(network.port).go(phone.start("kingdom-come").link("Keep score"))
    other.is_stored().shows_running("Ann", 0)
    return phone, other
