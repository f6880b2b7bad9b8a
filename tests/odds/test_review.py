import random

import pytest

from scorekeeper.coaching.highlights import highlights
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.review import Ledger, review
from scorekeeper.words.coach import cost_words, course_words, judged_words, move_words
from tests.support.games import game, rolled_game


def reviewed(rules, *lines):
    played = game(rules, *lines)
    return review(played.start, list(played.played))


def lesson(moment):
    moves = (move_words(move, moment.player) for move in (moment.what, moment.better))
    return *moves, cost_words(moment.points, moment.chances)


@pytest.mark.parametrize("rules", ["", "kingdom-come, add_to_triple=yes, 1=75", "keep_all=yes, roll_after_five=yes"])
def test_however_a_turn_is_played_luck_and_decisions_account_for_all_but_an_average_turn(rules):
    played = rolled_game(random.Random(1), read_rules(f"{rules}, target=9999950".strip(", ")), ["Ann"], turns=60)
    for ledger in map(Ledger, played.played):
        assert ledger.account().expected == pytest.approx(ledger.plan.fresh, abs=0.5)


LINES = [
    "Ann: roll 123446; keep 1; bank",
    "Bo: 500",
    "Ann: roll 123456; keep 123456; roll 223466",
    "Bo: keep 1; bank",
    "Ann: pass",
]


def test_it_names_the_costliest_decision_and_the_luckiest_roll():
    found = reviewed("", *LINES)
    assert lesson(found.costliest)[:2] == ("Ann banked 100 with 5 dice in hand.", "It was better to roll on.")
    assert (found.luckiest.number, move_words(found.luckiest.what, "Ann")) == (3, "Ann rolled 1 2 3 4 5 6.")
    assert [round(each.expected / 2, 3) for each in found.accounts.values()] == [599.923] * 2
    assert (found.judged, found.left_out) == (3, 1)


def test_kept_dice_are_judged_on_bank_or_roll():
    found = reviewed("", "Ann: keep 1; bank", "Bo: keep 111; keep 55; farkle")
    assert [lesson(each)[:2] for lessons in found.lessons.values() for each in lessons][:2] == [
        ("Ann banked 100 with 5 dice in hand.", "It was better to roll on."),
        ("Bo rolled on at 1,100 with 1 die in hand.", "It was better to bank."),
    ]


def test_a_farkle_counts_the_same_whether_or_not_its_dice_were_entered():
    rolled, called = (reviewed("", f"Ann: roll 123446; keep 1; {end}") for end in ("roll 23446", "farkle"))
    assert rolled.accounts == called.accounts
    for end in ("farkle", "0"):
        assert reviewed("", f"Ann: {end}").accounts["Ann"].luck == pytest.approx(-599.923, abs=1e-3)


def test_typed_banks_count_as_well_as_farkles():
    assert reviewed("", "Ann: 1200", "Bo: 0", "Ann: farkle").accounts["Ann"].rounded() == (1200, 0, 0, 0, 1200)


def test_gifts_and_adjustments_reconcile_with_the_final_total():
    found = reviewed("finish=exact_give, target=1000", "Ann: keep 111 1", "Bo: 100", "Ann: 1500", "Bo: adjust -50 late")
    assert (found.accounts["Bo"].other, found.accounts["Bo"].result) == (-50, 50)
    found = reviewed("finish=exact_give, target=1000", "Ann: 900", "Bo: 100", "Ann: keep 222")
    assert (found.accounts["Bo"].other, found.accounts["Bo"].result) == (200, 300)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [("kingdom-come", ["Ann: 3900", "Bo: 0", "Ann"]), ("finish=end_of_round", ["Ann: 0", "Bo: 9900", "Ann: 0", "Bo"])],
)
def test_a_bank_that_wins_is_no_mistake_and_rolling_on_is(rules, lines):
    *earlier, name = lines
    assert reviewed(rules, *earlier, f"{name}: roll 123346; keep 1; bank").costliest is None
    found = reviewed(rules, *earlier, f"{name}: roll 123346; keep 1; farkle")
    assert lesson(found.costliest)[1] == "Banking would have won the game."


def test_banking_to_lose_the_last_round_gives_away_the_chance_of_winning():
    found = reviewed("", "Ann: 50", "Bo: 9500", "Ann: 10000", "Bo: roll 555234; keep 555; bank")
    assert lesson(found.costliest) == (
        "Bo banked 500 with 3 dice in hand.",
        "It was better to roll on.",
        "That cut the chance of winning from 62% to 0%.",
    )


def test_each_player_gets_their_three_costliest_decisions_with_the_dice():
    turns = ["Ann: roll 111234; keep 1; roll 23446", "Bo: 0", *["Ann: roll 123446; keep 1; bank", "Bo: 0"] * 3]
    found = reviewed("", *turns)
    worst, *others = found.lessons["Ann"]
    assert (len(others), found.lessons["Bo"], worst.roll) == (2, [], (1, 1, 1, 2, 3, 4))
    assert lesson(worst)[:2] == ("Ann kept 1 from 1 1 1 2 3 4.", "It was better to keep 1 1 1 and bank 1,000.")


def test_it_follows_the_chances_and_names_the_biggest_swing():
    found = reviewed("finish=at_once", "Ann: 500", "Bo: 6000", "Ann: 300", "Bo: 4000")
    assert (found.swing.number, found.swing.player, found.course_of("Bo")[-1]) == (2, "Bo", 1)
    assert len(found.chances) == 5


@pytest.mark.parametrize("rules", ["2346=win", "2346=win, finish=at_once, target=3000"])
def test_passing_up_dice_that_win_is_charged_as_a_whole_game(rules):
    found = reviewed(rules, "Ann: roll 123446; keep 1; roll 23344")
    assert lesson(found.costliest)[1] == "Keeping 1 2 3 4 6 would have won the game."
    assert found.costliest.points > 5000


@pytest.mark.parametrize("takes", ["last_bank", "everything"])
def test_rolling_into_a_penalty_that_takes_thousands_is_the_costliest_decision(takes):
    found = reviewed(f"penalty_takes={takes}, farkles_in_a_row=1", "Ann: 9000", "Bo: 50", "Ann: keep 15; farkle")
    assert lesson(found.costliest)[:2] == ("Ann rolled on at 150 with 4 dice in hand.", "It was better to bank.")
    assert (found.accounts["Ann"].other, found.accounts["Ann"].result) == (0, 0)


def test_a_bare_farkle_is_not_a_turn_that_was_judged():
    found = reviewed("", "Ann: 500", "Bo: farkle", "Ann: 0")
    assert judged_words(found.judged, found.left_out).startswith("No turn was entered as dice")


def test_a_lost_chance_too_small_to_show_is_not_given_in_figures():
    assert cost_words(3, (0.452, 0.451)) == "That cut the chance of winning a little."


def test_a_latecomers_lowest_chance_is_not_from_before_they_joined():
    found = reviewed("", "Ann: 50", "Cy: joins", "Bo: 50", "Cy: 50", "End")
    assert course_words(found.course_of("Cy")).startswith("Lowest 3")


def test_highlights():
    ann = highlights(game("", *LINES).played)["Ann"]
    assert (ann.best_turn.number, ann.biggest_loss.outcome.points, ann.hot_dice) == (1, 2500, 1)


def test_dice_that_win_at_once_leave_an_average_turn_as_what_was_expected():
    ledger = Ledger(game("111111=win", "Ann: roll 111111; keep 111111").played[0])
    assert ledger.account().expected == pytest.approx(ledger.plan.fresh, abs=1)
