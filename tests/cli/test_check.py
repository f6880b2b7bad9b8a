import json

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


def test_warnings_quote_their_lines_and_leave_the_exit_status_alone(run):
    result = run("check", "-", "--json", text="Rule set: boxed\nPlayers: Ann\nAnn: 350 450")
    title, turn = result.stderr.splitlines()
    assert ("“Rule set: boxed”" in title, "“Ann: 350 450”" in turn) == (True, True)
    assert (result.exit_code, len(json.loads(result.stdout)["warnings"])) == (0, 2)
