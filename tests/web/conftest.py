import pytest

from scorekeeper.app import create_app
from scorekeeper.store.database import Database
from scorekeeper.web.address import Address
from tests.support.client import Client


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    return Database(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def app(database):
    """Shared, as a real one is: each test's clients have scorebooks of their own."""
    app = create_app(database, Address("192.168.1.20"))
    app.test_client_class = Client
    return app


@pytest.fixture
def services(app):
    return app.extensions["scorekeeper"]


@pytest.fixture
def client(app, request):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = request.node.nodeid
    return client


@pytest.fixture
def stranger(app):
    return app.test_client()
