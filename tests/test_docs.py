"""The manual fails the build when it drifts from the product."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from scorekeeper.app import create_app
from scorekeeper.cli import main
from scorekeeper.db.database import Database
from scorekeeper.importing.reading import check_text
from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from scorekeeper.rules.options import OPTIONS
from scorekeeper.rules.presets import PRESETS
from scorekeeper.web.address import Address
from scorekeeper.words.sheet import LEGEND

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/command-line.md"])
def test_the_console_example_prints_what_it_shows(name):
    command, output = re.search(r"```console\n\$ scorekeeper (.*?)\n(.*?)```", page(name), re.DOTALL).groups()
    assert CliRunner().invoke(main, shlex.split(command)).stdout == output


def test_the_example_games_check_out():
    manual = re.search(r"```text\n(.*?)```", page("docs/game-file.md"), re.DOTALL)[1]
    in_the_app = re.search(r"<pre[^>]*>(.*?)</pre>", page("templates/importing/text.html"), re.DOTALL)[1]
    assert [check(read_file(text)).problems for text in (manual, in_the_app)] == [[], []]


def test_the_example_grid_checks_out():
    found = check_text(re.search(r"```csv\n(.*?)```", page("docs/game-file.md"), re.DOTALL)[1])
    assert (found.problems, found.table.rules.preset, found.table.total("Bo")) == ([], "boxed", 1050)


@pytest.mark.parametrize("name", OPTIONS)
def test_each_option_is_in_the_reference(name):
    option, reference = OPTIONS[name], page("docs/rules.md")
    assert f"| `{name}` | {' | '.join(option.write(each.rules[name]) for each in PRESETS.values())} |" in reference
    takes = ", ".join(f"`{word}`" for word, _ in option.written_choices) or (
        f"{option.least} to {option.most}" if option.kind == "count" else "Points"
    )
    assert f"| `{name}` | {takes} | {option.help} |" in reference


@pytest.mark.parametrize("name", main.commands)
def test_each_command_and_flag_is_in_the_reference(name):
    reference = page("docs/command-line.md")
    assert f"`scorekeeper {name}" in reference
    for flag in (each.opts[-1] for each in main.commands[name].params if isinstance(each, click.Option)):
        assert re.search(rf"`{flag}\b.*\| .*`{name}`", reference)


def test_each_mark_is_explained():
    assert [mark for mark, words in LEGEND.items() if f"| {mark} | {words} |" not in page("docs/printing.md")] == []


def test_each_public_address_is_a_route(tmp_path):
    routes = create_app(Database(tmp_path), Address()).url_map.bind("localhost")
    table = re.search(r"\| Address \|.*?\n\n", page("docs/architecture.md"), re.DOTALL)[0]
    paths = re.findall(r"`(/[^`]*)`", table)
    assert len(paths) >= 20
    assert [path for path in paths if not routes.test(path)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_each_file_that_the_architecture_names_is_there():
    named = re.findall(r"`(\w+/[\w/.-]*)`", page("docs/architecture.md"))
    folders = [ROOT, ROOT / "scorekeeper", ROOT / "static/js"]
    assert len(named) > 40
    assert [
        path for path in named if "FEATURE" not in path and not any((each / path).exists() for each in folders)
    ] == []
