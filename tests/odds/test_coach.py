import pytest
from hypothesis import given, settings

from scorekeeper.notation.figures import read_dice
from scorekeeper.odds.coach import Coach, advise
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.keeps import legal_keeps
from tests.support.games import play, rngs


def advice(rules, *lines, roll="", keep=""):
    return advise(play(rules, *lines), read_dice(roll) if roll else (), read_dice(keep) if keep else ())


def test_the_best_keep_is_not_always_the_most_points():
    assert advice("", roll="115234", keep="115").best_keep == (1,)


def test_the_call_gives_the_risk_and_the_average_against_what_is_in_hand():
    assert advice("", keep="555") == ((), "Bank", "27.8% to farkle; rolling averages 475 against 500.")


@pytest.mark.parametrize("rules", ["opening=1000", "minimum_bank=1000", "roll_after_triple=yes"])
def test_it_never_advises_a_bank_that_is_not_allowed(rules):
    found = advice(rules, keep="6665")
    assert (found.call, found.reason.endswith("you cannot bank yet.")) == ("Roll", True)


def test_two_farkles_behind_you_make_it_bank_sooner():
    assert advice("farkle_penalty=1000", keep="15").call == "Roll"
    assert advice("farkle_penalty=10000", *["Ann: 0", "Bo: 50"] * 2, keep="15").call == "Bank"


@pytest.mark.parametrize(("bank", "call"), [("keep 111", "Take over"), ("keep 15; keep 15; keep 5", "Start afresh")])
def test_it_says_whether_to_piggyback(bank, call):
    assert advice("piggyback=anyone", f"Ann: {bank}; bank").call == call


def test_in_the_last_round_it_plays_to_pass_the_leader():
    behind = ["Ann: 50", "Bo: 9000", "Ann: 10000"]
    assert advice("", *behind, keep="11155")[1:] == ("Bank", "It passes the leader.")
    assert advice("", *behind, "Bo: keep 111; keep 5", keep="")[1:] == (
        "Roll",
        "44.4% to farkle, 55.6% to pass the leader.",
    )


def test_a_leader_who_is_out_of_reach_does_not_stall_it():
    assert "0% to pass the leader" in advice("", "Ann: 9999950", keep="1").reason


def test_it_banks_a_keep_that_lands_exactly():
    found = advice("finish=exact_lose, target=100", roll="115234", keep="1")
    assert (found.best_keep, found.call) == ((1,), "Bank")


@settings(max_examples=12)
@given(rngs)
def test_it_never_advises_an_overshoot_that_can_be_avoided(rng):
    finish, room = rng.choice(["lose", "give", "subtract"]), 50 * rng.randint(1, 30)
    table = play(
        f"zilch, finish=exact_{finish}", f"Ann: {10000 - room}", *["Bo: 0", "Ann: 0"] * rng.randint(0, 2), "Bo: 0"
    )
    coach = Coach(table)
    for roll in distinct_rolls(6):
        if any(keep.points <= room for keep in legal_keeps(table.rules, roll)):
            assert coach.best_keep(0, roll).points <= room
