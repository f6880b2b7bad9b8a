import random
from statistics import fmean, stdev

import pytest

from scorekeeper.coaching.highlights import highlights
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.review import given_away, review
from scorekeeper.words.coach import account_figures, better_words, course_words, judged_words, moment_words, worth_words
from tests.support.games import game, rolled_game


def reviewed(rules, *lines, players="Ann, Bo"):
    played = game(rules, *lines, players=players)
    return review(played.start, list(played.played))


def lesson(moment, *, alone=False):
    moves = moment_words(moment.player, moment.roll, moment.made), better_words(moment.better)
    return *moves, worth_words(moment.before, moment.after, alone=alone)


@pytest.mark.parametrize("rules", ["kingdom-come", "five-dice, target=3000", "five-dice, rounds=4"])
def test_however_a_game_is_played_both_players_luck_and_decisions_account_for_its_result(rules):
    played = rolled_game(random.Random(1), read_rules(rules), ["Ann", "Bo"], turns=100)
    found = review(played.start, list(played.played))
    ann, bo = (account.luck - account.given_away for account in found.accounts.values())
    assert found.chances[0]["Ann"] + ann - bo == pytest.approx(found.chances[-1]["Ann"], abs=0.02)
    assert found.accounts["Ann"].given_away > 0.01


def test_bad_play_is_not_taken_for_bad_luck():
    turns = (rolled_game(random.Random(seed), read_rules("rounds=1"), ["Ann", "Bo"], turns=1) for seed in range(100))
    luck, lost = zip(*(review(each.start, list(each.played)).accounts["Ann"] for each in turns), strict=True)
    assert abs(fmean(luck)) < 2.5 * stdev(luck) / 10 < fmean(lost)


LINES = [
    "Ann: roll 123446; keep 1; bank",
    "Bo: 500",
    "Ann: roll 123456; keep 123456; roll 223466",
    "Bo: keep 1; bank",
    "Ann: pass",
]


def test_it_names_the_costliest_decision_and_the_luckiest_roll():
    found = reviewed("", *LINES)
    assert lesson(found.lessons["Ann"][0]) == (
        "Ann banked 100 with 5 dice in hand.",
        "It was better to roll on.",
        "That cut the chance of winning from 51% to 48%.",
    )
    assert (found.luckiest.number, moment_words("Ann", found.luckiest.roll, found.luckiest.made)) == (
        3,
        "Ann rolled 1 2 3 4 5 6.",
    )
    assert (found.judged, found.left_out) == (3, 1)


def test_the_move_with_the_best_chance_is_no_mistake_though_it_gives_up_points():
    start = ["Ann: 3150", "Bo: 3850"]
    assert reviewed("kingdom-come", *start, "Ann: roll 323415; keep 12345; farkle").costliest is None
    found = reviewed("kingdom-come", *start, "Ann: roll 323415; keep 12345; bank")
    assert lesson(found.costliest)[2] == "That cut the chance of winning from 31% to 4%."


def test_decisions_are_ranked_by_chance_and_not_by_points():
    lines = ["Ann: roll 111234; keep 1; farkle", "Bo: 9950", "Ann: 9700", "Bo: 0", "Ann: keep 15; keep 1; bank"]
    assert [each.number for each in reviewed("ten-thousand", *lines).lessons["Ann"]] == [5, 1]


def test_kept_dice_are_judged_on_bank_or_roll():
    found = reviewed("", "Ann: keep 1; bank", "Bo: keep 111; keep 55; farkle")
    assert [lesson(each)[:2] for lessons in found.lessons.values() for each in lessons][:2] == [
        ("Ann banked 100 with 5 dice in hand.", "It was better to roll on."),
        ("Bo rolled on at 1,100 with 1 die in hand.", "It was better to bank."),
    ]


def test_a_farkle_counts_the_same_whether_or_not_its_dice_were_entered():
    rolled, called = (reviewed("", f"Ann: roll 123446; keep 1; {end}") for end in ("roll 23446", "farkle"))
    assert rolled.accounts == called.accounts == reviewed("", "Ann: 0").accounts


def test_a_typed_total_is_all_luck():
    found = reviewed("", "Ann: 3000")
    assert found.accounts["Ann"] == pytest.approx((found.chances[1]["Ann"] - found.chances[0]["Ann"], 0), abs=0.002)


def test_turning_down_a_good_offer_is_judged():
    found = reviewed("piggyback=anyone", "Ann: keep 111; bank", "Bo: farkle")
    assert lesson(found.costliest)[:2] == ("Bo started afresh.", "It was better to take over 1,000 with 3 dice.")


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("kingdom-come", ["Ann: 3900", "Bo: 0", "Ann"]),
        ("finish=end_of_round", ["Ann: 0", "Bo: 9900", "Ann: 0", "Bo"]),
        ("kingdom-come", ["Ann: 0", "Bo: 3950", "Ann: 4000", "Play on: Bo", "Bo"]),
        ("rounds=bell", ["Ann: 50", "End of round", "Bo"]),
    ],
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
    assert lesson(worst)[:2] == ("Ann kept 1 and rolled 5 dice.", "It was better to keep 1 1 1 and bank 1,000.")


def test_it_follows_the_chances_and_marks_the_turning_points_in_order():
    found = reviewed("finish=at_once", "Ann: 500", "Bo: 3000", "Ann: 8500", "Bo: 7000")
    assert [(each.place, each.player) for each in found.turning_points] == [(2, "Bo"), (3, "Ann"), (4, "Bo")]
    assert (len(found.chances), found.course_of("Bo")[-1]) == (5, 1)


def test_a_result_that_was_played_on_from_is_not_on_the_chart():
    found = reviewed("kingdom-come", "Ann: 0", "Bo: 3900", "Ann: 4000", "Play on: Bo", "Bo: 150")
    assert [0 < chance < 1 for chance in found.course_of("Ann")] == [True] * 4 + [False]


def test_in_a_game_until_the_bell_a_decision_costs_more_once_the_last_round_is_called():
    early, late = (
        reviewed("rounds=bell", "Ann: 1000", *call, "Bo: keep 555; keep 55; bank").accounts["Bo"].given_away
        for call in ([], ["End of round"])
    )
    assert early < 0.01 < 0.15 < late


@pytest.mark.parametrize("rules", ["2346=win", "2346=win, finish=at_once, target=3000"])
def test_passing_up_dice_that_win_gives_away_a_sure_win(rules):
    found = reviewed(rules, "Ann: roll 123446; keep 1; roll 23344")
    assert (lesson(found.costliest)[1], found.costliest.before) == ("Keeping 1 2 3 4 6 would have won the game.", 1)


@pytest.mark.parametrize("takes", ["last_bank", "everything"])
def test_rolling_into_a_penalty_that_takes_thousands_is_the_costliest_decision(takes):
    found = reviewed(f"penalty_takes={takes}, farkles_in_a_row=1", "Ann: 9000", "Bo: 50", "Ann: keep 15; farkle")
    assert lesson(found.costliest)[:2] == ("Ann rolled on at 150 with 4 dice in hand.", "It was better to bank.")


def test_a_game_played_alone_is_reviewed_in_points_and_is_in_no_record():
    played = game("rounds=bell", "Ann: keep 1; bank", "Ann: 50000", players="Ann")
    found = review(played.start, list(played.played))
    assert lesson(found.costliest, alone=True)[2] == "That gave away 304 on average."
    luck, lost = found.accounts["Ann"]
    assert 2 * 599.9 + luck - lost == pytest.approx(50100, abs=1)
    assert given_away(list(played.played)) == {}


def test_the_last_round_of_a_game_played_alone_is_judged_like_any_other():
    assert reviewed("rounds=1", "Ann: keep 1; keep 111; bank", players="Ann").costliest is None
    found = reviewed("rounds=1", "Ann: keep 1; bank", players="Ann")
    assert lesson(found.costliest, alone=True)[1:] == ("It was better to roll on.", "That gave away 304 on average.")


def test_a_bare_farkle_is_not_a_turn_that_was_judged():
    found = reviewed("", "Ann: 500", "Bo: farkle", "Ann: 0")
    assert judged_words(found.judged, found.left_out).startswith("No turn was entered as dice")


def test_a_move_that_the_coach_said_would_do_is_not_made_much_of():
    assert worth_words(0.452, 0.448, alone=False) == "That cut the chance of winning by only 0.4%."


def test_luck_and_judgement_are_given_in_one_unit():
    assert account_figures(-0.312, 0.064, alone=False) == ("−31.2%", "6.4%")
    assert account_figures(0.312, 0.0001, alone=False) == ("+31.2%", "0%")
    assert account_figures(0.0001, 1.25, alone=False) == ("0%", "125%")
    assert account_figures(1200.2, 35.1, alone=True) == ("+1,200", "35")


def test_a_latecomers_lowest_chance_is_not_from_before_they_joined():
    found = reviewed("", "Ann: 50", "Cy: joins", "Bo: 50", "Cy: 50", "End")
    assert course_words(found.course_of("Cy")).startswith("Lowest 3")


def test_highlights():
    ann = highlights(game("", *LINES).played)["Ann"]
    assert (ann.best_turn.number, ann.biggest_loss.outcome.points, ann.hot_dice) == (1, 2500, 1)
