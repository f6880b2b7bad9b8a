import pytest
from hypothesis import given, settings

from scorekeeper.game.advice import Move, Reason
from scorekeeper.notation.figures import read_dice
from scorekeeper.odds.coach import Coach, advise
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.words.coach import MOVES, REASONS, advice_words
from tests.support.games import play, rngs


def advice(rules, *lines, roll="", keep="", players="Ann, Bo"):
    table = play(rules, *lines, players=players)
    found = advise(table, read_dice(roll) if roll else (), read_dice(keep) if keep else ())
    return found.best_keep, found.call.name.replace("_", " ").capitalize(), advice_words(found.why)


def test_it_talks_of_the_keep_that_it_stars_which_is_not_always_the_most_points():
    line = "Keep 1 and roll 5 dice. With 100 at stake, the 8% risk is worth taking."
    assert advice("", roll="115234", keep="115") == ((1,), "Roll", line)


def test_the_call_gives_the_risk():
    assert advice("", keep="555") == ((), "Bank", "Bank 500. Rolling 3 dice is not worth the 28% risk of a farkle.")


@pytest.mark.parametrize("rules", ["opening=1000", "minimum_bank=1000", "roll_after_triple=yes"])
def test_it_never_advises_a_bank_that_is_not_allowed(rules):
    assert advice(rules, keep="6665")[1:] == ("Roll", "Roll 2 dice. You cannot bank yet.")


@pytest.mark.parametrize(("count", "behind"), [(1, 0), (3, 2), (5, 4)])
def test_being_one_farkle_short_of_the_penalty_makes_it_bank_sooner(count, behind):
    assert advice("farkle_penalty=1000", keep="15")[1] == "Roll"
    found = advice(f"farkle_penalty=10000, farkles_in_a_row={count}", *["Ann: 0", "Bo: 50"] * behind, keep="15")
    assert found[1:] == ("Bank", "Bank 150. One more farkle would bring the penalty.")


@pytest.mark.parametrize("takes", ["last_bank", "everything"])
def test_it_weighs_whatever_the_next_farkle_would_take(takes):
    rules, farkles = f"penalty_takes={takes}", ["Bo: 0", "Ann: 0"] * 2
    found = advice(rules, "Ann: 9000", *farkles, "Bo: 0", keep="15")
    assert found[2] == "Bank 150. One more farkle would bring the penalty."
    found = advice(rules, "Ann: 50", *farkles, "Bo: 0", keep="15")
    assert found[2] == "Roll 4 dice. The 16% risk is worth taking, even with the penalty."


@pytest.mark.parametrize(
    ("finish", "total", "keep", "line"),
    [
        ("subtract", 9900, "15", "Bank 150. That passes the target by 50, but rolling on does no better."),
        ("subtract", 9950, "222", "Roll 3 dice. A farkle is better than banking past the target."),
        ("lose", 9500, "22255", "Bank 300. That leaves 200 to get, and rolling may overshoot."),
    ],
)
def test_near_an_exact_finish_it_gives_its_real_reason(finish, total, keep, line):
    assert advice(f"finish=exact_{finish}", f"Ann: {total}", "Bo: 0", keep=keep)[2] == line


@pytest.mark.parametrize(("bank", "call"), [("keep 111", "Take over"), ("keep 15; keep 15; keep 5", "Start afresh")])
def test_it_says_whether_to_piggyback(bank, call):
    assert advice("piggyback=anyone", f"Ann: {bank}; bank")[1] == call


def test_it_adds_to_an_earlier_triple():
    found = advice("kingdom-come, add_to_triple=yes", "Ann: keep 444", roll="423")
    assert found == ((4,), "Roll", "Keep 4 and roll 2 dice. With 800 at stake, the 25% risk is worth taking.")


def test_it_keeps_every_scoring_die_where_it_must():
    assert advice("keep_all=yes", roll="115234")[0] == (1, 1, 5)


def test_it_keeps_dice_that_win():
    assert advice("2346=win", roll="112346")[2].endswith("2 3 4 6. Those dice win the game.")


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("kingdom-come", ["Ann: 3900", "Bo: 0"]),
        ("finish=end_of_round", ["Ann: 0", "Bo: 9900", "Ann: 0"]),
        ("finish=exact_lose, target=100", []),
        ("rounds=1", ["Ann: 50"]),
    ],
)
def test_it_takes_a_bank_that_wins(rules, lines):
    assert advice(rules, *lines, roll="123346") == ((1,), "Bank", "Keep 1 and bank 100. That wins the game.")


def test_it_keeps_enough_to_win():
    assert advice("kingdom-come", "Ann: 3750", "Bo: 0", roll="115336")[:2] == ((1, 1, 5), "Bank")


def test_a_bank_that_only_starts_the_last_round_is_no_win():
    assert advice("finish=end_of_round", "Ann: 9900", "Bo: 0", roll="123346")[1] == "Roll"


def test_in_the_last_round_it_plays_to_pass_the_leader():
    behind = ["Ann: 50", "Bo: 9000", "Ann: 10000"]
    assert advice("", *behind, keep="11155")[1:] == ("Bank", "Bank 1,100. That wins the game.")
    assert advice("", *behind, "Bo: keep 111; keep 5")[1:] == (
        "Roll",
        "Roll 2 dice. Banking loses, and rolling wins 56% of the time.",
    )


def test_it_does_not_stop_at_a_lead_that_a_later_player_would_easily_pass():
    assert advice("rounds=1", "Ann: 50", keep="1", players="Ann, Bo, Cy")[1] == "Roll"


def test_a_leader_who_is_out_of_reach_does_not_stall_it():
    assert "rolling wins 0% of the time" in advice("", "Ann: 9999950", keep="1")[2]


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
            assert coach.best_keep(table, roll).points <= room


def test_every_reason_and_move_has_its_sentence():
    assert (set(REASONS), set(MOVES)) == (set(Reason), set(Move))
