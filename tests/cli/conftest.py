import pytest
from click.testing import CliRunner

from scorekeeper.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, text=None: CliRunner().invoke(main, arguments, text, catch_exceptions=False)
