import json

import pytest

CHASE = "Rules: boxed, piggyback=anyone\nPlayers: Ann, Bo\nAnn: 500\nBo: 9500\nAnn: 10000\nBo: keep 111; keep 11"


def test_a_game_file_adds_each_players_chance_of_winning(run):
    answer = json.loads(run("odds", "-", "--json", text="Rules: kingdom-come\nPlayers: Ann, Bo\nAnn: 3000").stdout)
    assert answer["chances"]["Ann"] == pytest.approx(1 - answer["chances"]["Bo"], abs=1e-5)
    assert (answer["chances"]["Ann"] > 0.8, answer["bank_at"]["3"], answer["left_out"]) == (True, 450, [])


def test_the_chances_are_printed_with_what_they_leave_out(run):
    printed = " ".join(run("odds", "-", text=CHASE).stdout.split())
    assert all(
        each in printed
        for each in (
            "Roll 1 die. That is 19% to win",
            "Chance of winning",
            "% Bo",
            "Left out: piggybacking",
            "keep only 1.",
        )
    )


def test_a_grid_is_played_under_the_rules_given(run):
    words = ("odds", "-", "--rules", "kingdom-come", "--cells", "turns", "--json")
    assert json.loads(run(*words, text="Ann,Bo\n2000,500\n2000,").stdout)["chances"] == {"Ann": 1, "Bo": 0}


def test_two_numbers_run_together_are_refused(run):
    assert "run together" in run("odds", "-", "--rules", "kingdom-come", text="Ann,Bo\n350 450,").stderr


def test_it_names_the_options_that_it_leaves_out(run):
    rules = ("odds", "--rules", "penalty_takes=everything")
    assert json.loads(run(*rules, "--json").stdout)["left_out"] == ["penalty_takes"]
    assert "the penalty of losing everything" in run(*rules).stdout


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["-"], 1, "Line 2"),
        (["--cells", "turns"], 2, "needs a file"),
        (["--rules", "2=50, 3=50, 4=50, 6=50"], 2, "without a farkle"),
    ],
)
def test_refusals(run, words, status, message):
    result = run("odds", *words, text="Players: Ann, Bo\nBo: 500")
    assert (result.exit_code, message in result.stderr, result.stdout) == (status, True, "")


@pytest.mark.parametrize(
    ("turn", "advice"),
    [
        ("roll 323415", {"keep": [1, 2, 3, 4, 5], "call": "roll"}),
        ("keep 111", {"keep": [], "call": "bank"}),
        ("500", None),
        ("roll 223346", None),
    ],
)
def test_a_game_that_stops_after_a_roll_or_a_keep_gets_advice(run, turn, advice):
    text = f"Rules: kingdom-come\nPlayers: Ann, Bo\nAnn: 3150\nBo: 3850\nAnn: {turn}"
    assert json.loads(run("odds", "-", "--json", text=text).stdout).get("advice") == advice
