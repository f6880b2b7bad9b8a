from tests.support.games import play, refusal, totals


def test_a_first_bank_of_exactly_the_opening_counts():
    assert totals(play("boxed", "Ann: keep 555; bank", "Bo: 500")) == [500, 500]


def test_a_smaller_first_bank_is_refused_by_dice_or_by_total():
    assert refusal("boxed", "Ann: keep 444; bank") == "400 is too little: Ann needs 500 to get on the board."
    assert "to get on the board" in refusal("boxed", "Ann: 450")


def test_a_player_penalised_back_to_zero_need_not_open_again():
    table = play("boxed, farkle_penalty=500", "Ann: 500", *["Ann: farkle"] * 3, "Ann: 50", players="Ann")
    assert totals(table) == [50]
