import json
import shlex
import subprocess
import sys

import pytest

from tests.support.sheets import as_xlsx

RISING = "Ann,Bo\n500,0\n500,450\n900,1000\n"


def test_a_grid_that_could_be_either_asks_which(run):
    result = run("check", "-", text=RISING)
    assert (result.exit_code, result.stdout, "--cells turns or --cells totals" in result.stderr) == (2, "", True)


def test_a_grid_is_judged_by_the_rules_given(run):
    result = run("check", "-", "--rules", "boxed", "--cells", "totals", "--json", text=RISING)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["rules"], report["problems"][0]["line"]) == (1, "boxed", 3)


def test_the_report_on_a_grid_goes_on_past_a_broken_rule(run):
    said = run("check", "-", "--rules", "boxed", "--cells", "totals", text=RISING).stdout
    assert "The line is “500,450”." in said
    assert "breaks a rule: Ann 900, Bo 550." in said


def test_a_warning_leaves_the_exit_status_alone(run):
    result = run("check", "-", "--json", "--rules", "zilch", text="Rules: boxed\nPlayers: Ann\nAnn: 500")
    assert (result.exit_code, "not Zilch" in result.stderr, len(json.loads(result.stdout)["warnings"])) == (0, True, 1)


@pytest.mark.parametrize(
    ("rules", "text", "flag"),
    [
        ("zilch", "Ann,Bo\n900,400\n,350\n,300\n,600", "--blanks farkle"),
        ("target=1000", "Ann,Bo Peep\n400,600\n700,300\n,500", "--starts 'Bo Peep'"),
    ],
)
def test_a_question_names_the_flag_that_answers_it(run, rules, text, flag):
    result = run("check", "-", "--rules", rules, text=text)
    assert (result.exit_code, result.stderr.count("\n"), flag in result.stderr) == (2, 1, True)
    assert run("check", "-", "--rules", rules, *shlex.split(flag), text=text).exit_code == 0


def test_a_workbook_is_checked_without_loading_the_web_app(tmp_path):
    (tmp_path / "game.xlsx").write_bytes(as_xlsx([["Ann", "Bo"], [500, 300]]))
    command = [sys.executable, "-X", "importtime", "-m", "scorekeeper", "check", tmp_path / "game.xlsx"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ("Ann 500, Bo 300" in done.stdout, "click" in done.stderr, "flask" in done.stderr) == (True, True, False)
