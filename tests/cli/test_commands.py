import json
from pathlib import Path

import pytest

from tests.support.pdfs import pages_of

GAME = "Rules: boxed\nPlayers: Ann, Bo\nAnn: keep 555; bank\n"


def test_score_prints_one_object_for_each_roll(run):
    first, second = map(json.loads, run("score", "5 2 1", "223466", "--json").stdout.splitlines())
    keeps = [{"dice": [1, 5], "points": 150}, {"dice": [1], "points": 100}, {"dice": [5], "points": 50}]
    assert first == {"roll": [5, 2, 1], "farkle": False, "keeps": keeps}
    assert second == {"roll": [2, 2, 3, 4, 6, 6], "farkle": True, "keeps": []}


def test_score_shows_people_the_arithmetic(run):
    assert "Three 1s (1,000) + a 1 (100) = 1,100" in run("score", "1111").stdout


def test_a_warning_goes_to_standard_error(run):
    result = run("score", "1", "--rules", "zilch, carry_on_farkle=yes", "--json")
    assert (result.exit_code, "warning" in result.stderr, "warning" in result.stdout) == (0, True, False)


def test_check_reports_the_game(run):
    result = run("check", "-", "--json", text=GAME)
    players = [{"name": "Ann", "total": 500, "on_board": True}, {"name": "Bo", "total": 0, "on_board": False}]
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "status": "playing",
        "next": "Bo",
        "winners": [],
        "problems": [],
        "rules": "boxed",
        "warnings": [],
        "players": players,
    }


def test_a_problem_in_the_play_exits_with_1(run):
    result = run("check", "-", text=f"{GAME}Bo: 450")
    assert result.exit_code == 1
    assert "Line 4: 450 is too little: Bo needs 500 to get on the board." in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("score 127", "“7” is not a face"),
        ("score 1111111", "these rules use 6"),
        ("score 1 --rules boxd", "Did you mean “boxed”"),
        ("score", "Missing argument"),
        ("check missing.txt", "missing.txt: No such file"),
        ("check -", "standard input: The players are missing"),
        ("odds --rules dice=5", "straight"),
        ("--port 8080", "No such option"),
        ("sheet -o nowhere/sheet.pdf", "Cannot write"),
        ("sheet game.txt -o game.txt", "would overwrite"),
        ("sheet game.txt -o x.pdf --columns 4", "does not go with --columns"),
        ("scorebooks --data nowhere", "no Scorekeeper data"),
        ("backup out --data nowhere", "no Scorekeeper data"),
        ("serve --public-url example.org", "whole address"),
    ],
)
def test_unreadable_input_exits_with_2_and_one_line(run, arguments, words):
    Path("game.txt").write_text(GAME)
    result = run(*arguments.split(), text="")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in line


def test_odds(run):
    answer = json.loads(run("odds", "--rules", "zilch", "--json").stdout)
    assert (answer["points_per_turn"], answer["farkle_chance"]["1"], answer["bank_at"]["6"]) == (
        620.855,
        0.666667,
        None,
    )
    assert "never" in run("odds", "--rules", "zilch").stdout


def test_sheet_writes_a_blank_or_a_filled_one(run):
    run("sheet", "-o", "blank.pdf", "--paper", "A4", "--rules", "zilch", "--player", "Ann")
    run("sheet", "-", "-o", "filled.pdf", text=GAME)
    assert "Zilch" in pages_of(Path("blank.pdf").read_bytes())[0]
    assert "It is Bo’s turn." in pages_of(Path("filled.pdf").read_bytes())[0]


def test_sheet_refuses_a_game_that_cannot_be_replayed(run):
    result = run("sheet", "-", "-o", "filled.pdf", text=f"{GAME}Bo: 450")
    assert (result.exit_code, Path("filled.pdf").exists()) == (1, False)
