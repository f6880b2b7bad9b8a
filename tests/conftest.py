import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.app import create_app
from scorekeeper.db.database import Database
from scorekeeper.games.store import Games
from scorekeeper.scorebook.store import Scorebooks
from scorekeeper.web.address import Address
from scorekeeper.web.keys import Keys
from tests.support.client import Client
from tests.support.warm_server import WarmServer

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# For the servers, commands and workers that tests start, which pytest's own filters do not reach.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning,error::PendingDeprecationWarning"
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def _quick_collections():
    """Each PDF starts with a full collection, which would otherwise walk all that earlier tests have left cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def own_server(tmp_path):
    """A real server that the test may kill or starve."""
    with WarmServer(tmp_path / "data") as server:
        yield server


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "data")


@pytest.fixture
def games(database):
    return Games(database)


@pytest.fixture
def books(database):
    return Scorebooks(database)


@pytest.fixture
def keys(database):
    return Keys(database)


@pytest.fixture(scope="session")
def app_data(tmp_path_factory):
    return Database(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def app(app_data):
    """Shared, as a real one is: each test's clients have scorebooks of their own."""
    app = create_app(app_data, Address("192.168.1.20"))
    app.test_client_class = Client
    return app


@pytest.fixture
def client(app, request):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = request.node.nodeid
    return client


@pytest.fixture
def stranger(app):
    return app.test_client()
