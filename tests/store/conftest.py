import pytest

from scorekeeper.store.database import Database
from scorekeeper.store.games import Games
from scorekeeper.store.scorebooks import Scorebooks


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "data")


@pytest.fixture
def games(database):
    return Games(database)


@pytest.fixture
def books(database):
    return Scorebooks(database)
