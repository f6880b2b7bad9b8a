"""Paths and names that cannot be followed, and the command's own path."""

import sys
import sysconfig
from pathlib import Path

import pytest

from scorekeeper.db.database import Database
from scorekeeper.paths import command_line, default_data_folder
from scorekeeper.printing.pdf import Pdf

SERVE = "serve --host 127.0.0.1 --port 0"


@pytest.mark.parametrize("path", ["loop", "loop/inside", "x" * 300, "x/" * 3000], ids=["loop", "in", "name", "deep"])
@pytest.mark.parametrize(
    "command",
    [
        "check {}",
        "sheet {} -o out.pdf",
        "sheet game.txt -o {}",
        "scorebooks --data {}",
        "backup out --data {}",
        "backup {} --data data",
        SERVE + " --data {}",
    ],
)
def test_a_path_that_cannot_be_followed_gets_one_line_that_names_it(run, monkeypatch, command, path):
    monkeypatch.setattr("scorekeeper.printing.pdf.render", lambda page: Pdf(b"%PDF", []))
    Path("loop").symlink_to("loop")
    Path("game.txt").write_text("Players: Ann")
    Database(Path("data")).close()
    result = run(*command.format(path).split())
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, path[:40] in line) == (2, True)


@pytest.mark.parametrize("flag", ["--host " + "é" * 70, "--public-url https://" + "a" * 70 + ".test"])
def test_a_name_with_too_long_a_label_is_refused(run, flag):
    result = run(*f"{SERVE} --data data {flag}".split())
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)


def test_the_command_is_spelled_so_that_a_new_terminal_finds_it(monkeypatch, tmp_path):
    scripts, shared, usual = tmp_path / "my venv", tmp_path / "bin", default_data_folder()
    scripts.mkdir()
    shared.mkdir()
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(scripts))
    monkeypatch.setattr(sys, "prefix", str(scripts))
    monkeypatch.setenv("PATH", f"{scripts}:{shared}")
    assert command_line("backup", usual).endswith(" -m scorekeeper backup")
    (scripts / "scorekeeper").touch(0o755)
    assert command_line("backup", usual) == f"'{scripts}/scorekeeper' backup"
    (shared / "scorekeeper").symlink_to(scripts / "scorekeeper")
    assert command_line("backup", shared) == f"scorekeeper backup --data {shared}"
