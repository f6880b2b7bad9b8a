import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# For the servers, commands and workers that tests start, which pytest's own filters do not reach.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning,error::PendingDeprecationWarning"


@pytest.fixture
def own_server(tmp_path):
    """A real server that the test may kill or starve."""
    with Server(tmp_path / "data") as server:
        yield server
