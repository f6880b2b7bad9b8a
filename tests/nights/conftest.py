import pytest


@pytest.fixture
def client(client, monkeypatch):
    """In a small night some pairs must meet again, so each draw would search for as long as it is allowed."""
    monkeypatch.setattr("scorekeeper.nights.seating._EFFORT", 10_000)
    return client
