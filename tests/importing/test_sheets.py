import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.errors import Unreadable
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.words.rules import goal
from scorekeeper.words.sentences import explain
from tests.support.games import totals
from tests.support.sheets import checked

CLEAN = "Round,Ann,Bo\n1,600,F\n2,300,1050\nTotal,900,1050\n"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        *(CLEAN.replace(",", between) for between in (";", "\t", " , ")),
        *(CLEAN.replace(",", between).replace("1050", "1,050") for between in ";\t"),
        *(CLEAN.replace("1050", figure) for figure in ('"1,050"', "1.050", "1 050", "1050.00")),
        *(CLEAN.replace("F", farkle) for farkle in ("0", "f", "X", "-", "–", "Farkle")),
        *(CLEAN.replace("Round", heading) for heading in ("#", "", "ROUND", "Turn", "No.", "Manche")),
        *(title + CLEAN for title in ("Friday, at Gran's\n", "Game night\n2026\n\n", ",,\n", "Date: 2026-01-02\n")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", ",,\n", "\n,,\n", "\u2028")),
        "," + CLEAN.replace("\n", "\n,"),
        "\ufeff" + CLEAN.replace("600", "\u200e600"),
        "Ann,Bo\n600,F\n300,1050",
        *(CLEAN.replace("Total", heading) for heading in ("Final", "Game 1 total", "TOTAL SCORE:")),
        CLEAN.replace("\n1,", "\n---,---,---\n1,").replace("Total", "=======\nTotal"),
        f"```csv\n{CLEAN}```",
        "Game night\n2026\nAnn,Bo\n600,F\n300,1050\nTotal,900,1050",
        ",Ann,Bo\nRound 1,600,F\nRound 2,300,1050",
        "Ann,Bo / Round 1,600,F / Round 2,300,1050",
        "Kolo,Ann,Bo / 1. kolo,600,F / 2. kolo,300,1050 / Součet,900,1050 / Vítěz,Bo",
        "Whatever,Ann,Bo / 1,600 pts,F / 2,300,1050 / Score,900,1050 / Bo wins!",
        "Date,Round,Ann,Bo / 2026-01-02,1,600,F / 2026-01-02,2,300,1050",
        "Round,Ann,Bo / 2,300,1050 / 1,600,F",
        *(CLEAN.replace("\n1,", f"\n{row}\n1,") for row in ("0,0,0", "Start,0,0", ",-,-", ",900,1050")),
        "Ann,Bo / 600,F / 300,1050 / Total / 900,1050",
        "Total,900,1050 / Round,Ann,Bo / 1,600,F / 2,300,1050",
        "Round,Ann,Bo,Player 3,Player 4 / 1,600,F / 2,300,1050 / 3 / 4 / Total,900,1050,0,0",
        "Round,Ann,Bo,Total / 1,600,F,600 / 2,300,1050,1350 / Total,900,1050,1950",
        "Round,Ann,Bo,Who poured / 1,600,F,Gran / 2,300,1050,",
        "Ann,Bo / 600,F,close one / 300,1050",
        "Round,Ann,Bo,Ann’s total,Total (Bo) / 1,600,F,600,0 / 2,300,1050,900,1050",
        "Round,Ann,Ann,Bo,Bo / ,Score,Running total,Score,Running total / 1,600,600,F,F / 2,300,900,1050,1050",
        "Round,1,2,Total / Ann,600,300,900 / Bo,F,1050,1050",
        "1,2 / Ann,600,300 / Bo,F,1050",
        "Name,R1,R2,Notes / Ann,600,300,won 2 before / Bo,F,1050",
        ",1,2 / Ann,600,300 / Total,600,900 / Bo,F,1050 / Total,0,1050",
        "| Round | Ann | Bo | / |---|--:|---| / | 1 | 600 | F | / | 2 | 300 | 1,050 |".replace("--:", "---:"),
    ],
)
def test_every_way_of_saving_a_grid_gives_the_same_game(typed):
    found = checked(typed).as_json()
    assert [(each["name"], each["total"]) for each in found["players"]] == [("Ann", 900), ("Bo", 1050)]
    assert (found["next"], found["problems"], found["warnings"]) == ("Ann", [], [])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Round,Ann,Bo / 1,500,1,200", "Line 2: “200” has no name above it"),
        ("Ann,,Bo / 500,500,300", "Line 2: “500” has no name above it"),
        ("Ann,Bo / 5oo,300 / 100,200", "Line 2: Ann: “5oo” is not a score"),
        ("Ann,Bo / 500,3oo", "Line 2: Bo: “3oo” is not a score"),
        ("500,300 / 100,200", "Line 1: The names are missing"),
        ("Ann,ann / 500,300", "Line 1: There is already a player"),
        ("Ann,Bo / 500,300 / Total,500,300 / 100,100", "Line 3: .*above all the rounds or below"),
        (",".join("abcdeghijklmn") + " / 500", "12 players"),
        ("#,Ann / 1,500 / Bonus,500", "Line 3: “Bonus” stands where the round’s number"),
        ("Ann: 500 / Bo: 1,500", "players are missing"),
        ("Ann,Bo / 1,500,F / 2,300,100", "no name above it"),
        ("Boxed rules / Ann,Bo / 500,300", "Line 1: “Boxed rules” speaks of the rules"),
        ("Ann,Bo / 500,300 / Rules,boxd", "Line 3: .*Did you mean “boxed”"),
        ("Ann,Bo / 350 450,300", "Line 2: Ann: .*two figures run together"),
        ("Ann Bo / 500 300 / 350 200", "Line 1: Spaces do not split"),
        ("Round Ann Bo / 1 500 300 / 2 100 500", "Line 1: Spaces do not split"),
        ("Ann Bo / 1 500 300 / 2 100 500", "Line 1: Spaces do not split"),
    ],
)
def test_what_cannot_be_read_gets_its_line_and_its_cause(rows, words):
    with pytest.raises(Unreadable) as refused:
        checked(rows)
    assert re.search(words, explain(refused.value))


def test_passes_count_towards_the_limit_on_steps():
    with pytest.raises(Unreadable) as refused:
        checked("a,b,c,d,e\n0,0,0,0,0" + "\n,,,,0" * 4000, cells="turns")
    assert "20,000 steps" in explain(refused.value)


def test_figures_among_the_notes_begin_no_round():
    assert checked("Round,Ann,Bo,Notes / 1,,,3 of us / 2,,,2 left").setup.names == ("Ann", "Bo")


def test_initials_that_look_like_farkles_are_names():
    assert checked("Friday / F,X / 500,300").setup.names == ("F", "X")


def test_numbers_and_spaces_can_be_in_names():
    for row in ("1,500,300", "Total,0,0"):
        assert checked(f"Round,1,2 / {row}").setup.names == ("1", "2")
    assert totals(checked("Ann Marie / 1 500").table) == [1500]


def test_an_empty_cell_is_a_pass_unless_no_turn_follows():
    table = checked("#,Ann,Bo / 1,500, / 2,,300 / 3,100, / 4,,").table
    assert (totals(table), table.round, table.player.name) == ([600, 300], 3, "Bo")


@pytest.mark.parametrize(
    "row", ['Rules,"boxed, target=5,000"', "Rules: boxed, target=5,000", "Règles,boxed,target=5000"]
)
def test_a_row_gives_the_rules(row):
    for rows in (f"{row} / Ann,Bo / 500,600", f"Ann,Bo / 500,600 / {row}", f"Ann,500 / Bo,600 / {row}"):
        assert checked(rows).as_json()["rules"] == "boxed, target=5000"


BLANK_SHEET = """Farkle,,,Date,2 January,Winner,Bo
Boxed · 6 dice · {goal}
Single 1,100,Three 1s,300
,Ann,,Bo,,,,,Ann,,Bo,,,
,x on the board,,x,,,,,,,,,,
,Turn,Total,Turn,Total,Turn,Total,,Turn,Total,Turn,Total,Turn,Total
1,500,500,F,0,,,3,50,900,100,1300
2,350,850,1200,1200,,,4
So far,,850,,1200,,,Final,,900,,1300
"""


def test_our_blank_sheet_is_read_with_its_heading_ticks_spare_columns_and_second_block():
    found = checked(BLANK_SHEET.format(goal=goal(read_rules("boxed"))))
    assert (found.problems, found.warnings, found.table.rules.preset) == ([], [], "boxed")
    assert totals(found.table) == [900, 1300]


def test_so_is_its_second_page():
    heads = ",Ann,Bo / Board,x,x / ,Total,Total"
    found = checked(f"Farkle / {heads} / 1,500,600 / So far,500,600 / Farkle / {heads} / 2,900,600 / Final,900,600")
    assert (found.problems, totals(found.table)) == ([], [900, 600])


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("1,500,1500 / 300,2000 / 3,0,300", 3),
        ('1,500,1500 / "1,300",2000 / 3,0,300', 3),
        ("500,2500 / 300,0 / 1000,1500", 2),
        ("F,2500 / 50,0 / 1000,1500", 2),
    ],
)
def test_a_score_in_the_round_column_is_refused(rows, line):
    with pytest.raises(Unreadable, match="stands where the round’s number should") as refusal:
        checked(f"Round,Ann,Bo / {rows}")
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("rows", "line", "words"),
    [
        ("2,500,300 / 4,200,", 4, "Round 3 is missing"),
        ("2,500,300 / 2,500,300 / 3,200,", 4, "Round 2 is written twice"),
        ("2,500,300 / 1,200,100 / 3,200,", 4, "Round 1 is written twice"),
    ],
)
def test_a_round_that_is_missing_or_written_twice_is_a_problem(rows, line, words):
    found = checked(f"Round,Ann,Bo / 1,1000,500 / {rows}")
    (problem,) = found.problems
    assert (problem.line, words in problem.message, totals(found.table)) == (line, True, [1700, 800])


@pytest.mark.parametrize(
    "rows",
    [
        "1,1000,500 / ,500,300 / ,F,200 / 4,300,F",
        "1.0,1000,500 / 2.0,500,300",
        '1,1000, / 1,adjust 50 "slip", / 1,,500 / 2,300,F',
        '1,1000, / ,adjust 50 "slip", / ,,500 / 2,300,F',
        "1,500,300 / 2,300,200 / 3,800,550",
    ],
)
def test_rounds_may_be_split_or_numbered_now_and_then(rows):
    assert not checked(f"Round,Ann,Bo / {rows}").problems


def test_a_title_may_name_the_rules_that_were_chosen():
    assert checked("Boxed rules / Ann,Bo / 500,600", "boxed").warnings == []
    assert "“Boxed rules”" in checked("Boxed rules / Ann,Bo / 500,600", "zilch").warnings[0].message


def test_a_wrong_total_row_is_a_problem():
    found = checked(CLEAN.replace("900", "950"))
    assert (found.problems, found.stopped) == (
        [(4, "Ann’s total is written as 950, but the turns come to 900.")],
        False,
    )


@pytest.mark.parametrize(
    ("rules", "rows", "cells", "expected", "winners"),
    [
        ("zilch", "Ann / 900 / 900 / 900 / 400", "totals", [400], None),
        ("zilch", "Ann / 900 / F / F / -500", "turns", [400], None),
        ("target=1000, finish=exact_give", "Ann,Bo / 900,100 / 300,50", "turns", [900, 450], None),
        ("target=1000, finish=exact_subtract", "Ann / 1300 / 1100 / 1000", "totals", [1000], ("Ann",)),
        ("knock_back=yes", "Ann,Bo / 300,100 / 200,400", "turns", [300, 500], None),
        ("knock_back=yes", "Ann,Bo / 300,100 / 500,500 / 300,500 / 400,", "totals", [400, 500], None),
        ("rounds=2", "Ann,Bo / 500,300 / ,300", "turns", [500, 600], ("Bo",)),
    ],
)
def test_the_rules_judge_each_cell(rules, rows, cells, expected, winners):
    found = checked(rows, rules, cells=cells)
    assert (found.problems, totals(found.table), found.table.winners) == ([], expected, winners)


def test_a_missed_penalty_is_one_problem_however_far_it_is_carried():
    found = checked("Ann / 900 / 900 / 900 / 900 / 1300 / 1600", "zilch", cells="totals")
    ((line, message),) = found.problems
    assert (line, totals(found.table)) == (5, [1100])
    assert message.endswith("written as 900, but the rules give 400. The third farkle in a row costs Ann 500.")


def test_a_fall_that_the_rules_do_not_explain_stops_the_replay():
    found = checked("Ann,Bo / 900,300 / 700,500", cells="totals")
    ((line, message),) = found.problems
    assert line == 3
    assert message.startswith("Round 2, Ann: The total falls from 900 to 700, and nothing in these rules explains")
    assert (found.stopped, totals(found.table), totals(found.carried_on.table)) == (True, [900, 300], [900, 500])


@pytest.mark.parametrize(
    ("rows", "expected", "winners"),
    [
        ("3000,3000 / 6000,7000 / 650,8000 / 7000,10000 / 7500,", [7500, 10000], ("Bo",)),
        ("500,600 / 9000,1200 / 1500,1800 / 2500,2000", [9000, 2000], None),
    ],
)
def test_one_miswritten_total_is_one_problem_and_makes_no_winner(rows, expected, winners):
    whole = checked(f"Ann,Bo / {rows}", cells="totals").carried_on
    assert (len(whole.problems), totals(whole.table), whole.table.winners) == (1, expected, winners)
    assert totals(whole.game().table) == expected


def test_play_after_the_end_does_not_change_who_won():
    found = checked("Ann,Bo / 1000,300 / 0,2000", "target=1000")
    assert (found.problems, found.table.winners) == ([(3, "Round 2, Ann: The game is already over.")], ("Ann",))


def test_the_totals_are_checked_where_the_table_played_past_the_end():
    found = checked("Ann,Bo / 1000,300 / 0,2000 / Total,1000,2300", "target=1000")
    assert found.problems[1:] == [(4, "Bo’s total is written as 2,300, but was 300 when the game ended.")]


def test_a_cell_cannot_leave_its_turn_unfinished():
    found = checked("Round,Ann,Bo / 1,keep 1,300")
    assert (found.stopped, totals(found.carried_on.table)) == (True, [0, 300])


PIECES = ["Ann", "Bo", "Round", "Total", "500", "-50", "F", "joins", "leaves", "keep 1", "end", '"', *",,,;\t\n\n\n"]


PIECES += ["1", "2", "Turn", "Notes", "Rules", "Winner", "Overshot", " G", " A", " ", "9" * 5000, "²", "٣"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=24).map("".join), st.sampled_from(["", "turns", "totals"]))
def test_an_arbitrary_grid_is_checked_or_refused_in_one_line(text, cells):
    for start in ("", "Round,Ann,Bo\n"):
        try:
            found = checked(start + text, cells=cells)
            assert (found.carried_on or found).game().names
        except Unreadable as error:
            assert len(explain(error).splitlines()) == 1


@pytest.mark.parametrize(
    "rows",
    [
        "Round,Ann,ann total,Bo,BO so far / 1,500,500,300,300 / 2,350,850,1050,1350",
        ",Ann,,Bo / ,Turn,Score,Turn,Score / 1,500,500,300,300 / 2,350,850,1050,1350",
        ",Ann,,Bo / ,Turn,Total,Turn,Total,,Turn,Total,Turn,Total / 1,500,500,300,300,3 / 2,350,850,1050,1350,4",
        "Ann,Bo,Round / 500,300,1 / 350,1050,2 / 850,1350,Total",
        "#,Name,R1,R2 / 1,Ann,500,350 / 2,Bo,300,1050",
        "Notes,Ann,Bo / ,500,300 / best,350,1050",
        "Round,Ann,Bo,Notes,Lead / 1,500,300,100,200 / 2,350,1050,50,500 / Zilch for Ann tonight",
        "Round,Ann,Bo / 1,500,300 / 2,350,1050 / Total,850,1350 / Round,Ann,Bo / 1,,",
        "Round,Ann,,Bo / ,Turn,Total,Turn,Total / 1,500,500,300,300 / 2,350,850,1050,1350 / ,,850,,1350",
        "Round,Ann,Bo / 1,500,300 / 2,350,1050 / Résultat,850,1350 / To go,9150,8650",
    ],
)
def test_more_ways_to_keep_two_rounds(rows):
    found = checked(rows)
    assert (found.problems, found.setup.names, totals(found.table)) == ([], ("Ann", "Bo"), [850, 1350])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Ann,Bo / 500,300 / 350,1050 / Ann,Bo / 600,0 / 50,700", "Check one game at a time"),
        ("Ann,Best / 500,300 / 350,1050", "write 'Best"),
        ("Ann,Score / 500,300 / 350,1050", "write 'Score"),
        ("Ann,Bo / 500,500 / 350,1050 / Boxed rules", "speaks of the rules"),
    ],
)
def test_what_would_give_a_wrong_total_is_refused(rows, words):
    with pytest.raises(Unreadable, match=words):
        checked(rows)


def test_totals_that_a_formula_repeats_past_the_last_turn_are_no_farkles():
    rows = "Ann,Total,Bo,Total / 900,900,600,600" + " / ,900,,600" * 4
    found = checked(rows, "zilch")
    assert (found.problems, totals(found.table), found.table.round) == ([], [900, 600], 2)


def test_a_last_row_of_totals_so_far_is_checked():
    (problem,) = checked("Round,Ann,Bo / 1,500,300 / 2,350,200 / So far,950,500").problems
    assert problem.line == 4


def test_a_blank_beside_a_repeated_total_is_a_farkle_in_a_round_that_was_played():
    heads = "Round,Ann,,Bo / ,Turn,Total,Turn,Total"
    assert checked(f"{heads} / 1,500,500,600,600 / 2,9600,10100,,600").table.winners == ("Ann",)
    rows = f"{heads} / 1,900,900,400,400 / 2,,900,350,750 / 3,,900,300,1050 / 4,,900,600,1650"
    assert [message[:12] for _, message in checked(rows, "zilch").problems] == ["Round 4, Ann"]
