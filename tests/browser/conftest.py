from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HOST, Screen, launch
from tests.support.phones import Phones
from tests.support.proxy import Proxy
from tests.support.warm_server import WarmServer

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def phones():
    with sync_playwright() as playwright:
        yield Phones(launch(playwright))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with WarmServer(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="session")
def network(server):
    """The way to the server, for a phone whose Wi-Fi the test controls."""
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def mortal_server(own_server, network):
    """One that the test may kill, in place of the usual one at the end of `network`."""
    network.upstream = own_server.port
    return own_server


@pytest.fixture
def new_phone(phones, server, network):
    """Each has cookies and storage of its own. A script error or a blocked resource fails the test.

    A phone of the shared server has its files cached already, and goes on to other tests. Ask for a `brand_new` one
    to see a first visit, or to change the browser itself by its clock, its settings or a listener.
    """
    with ExitStack() as in_use:

        def make(port=server.port, scheme="http", host=HOST, *, brand_new=False, **options):
            origin = f"{scheme}://{host}:{port}"
            brand_new |= host != HOST or port not in (server.port, network.port)
            page = phones.brand_new(**options) if brand_new else phones.lent(origin, **options)
            return Screen(in_use.enter_context(page), origin)

        phones.errors.clear()
        yield make
        network.mend()
    assert phones.errors == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def quick_pair(phone, new_phone, network):
    """In a game to 4,000. The second reaches the server through a network that the test controls."""
    other = new_phone(network.port).join(phone.start("kingdom-come"))
    other.is_stored().shows_running("Ann", 0)
    return phone, other
