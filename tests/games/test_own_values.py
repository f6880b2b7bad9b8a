"""Only a game that was played when own values could be split goes on splitting them."""

SIXES = "ten-thousand, 666666=900"
SPLITTING = "ten-thousand, split_own_values=yes, 666666=900"


def test_a_phones_game_is_stored_as_that_phone_scored_it(client):
    assert client.rules("/" + client.start(SPLITTING).json["link"]) == SPLITTING
    assert client.get("/api/scorebook/all").json["last"] == SIXES


def test_no_rematch_inherits_the_splitting(client):
    old = client.game(SPLITTING, "Ann: keep 666666; bank", "End")
    assert client.totals(old) == {"Ann": 1200, "Bo": 0}
    assert client.rules(client.send(f"{old}/rematch").location) == SIXES


def test_nor_do_saved_rules(client):
    client.tell("/api/rulesets", changes=[("Ours", SPLITTING)])
    assert "split_own_values=no" in client.get("/api/scorebook/all").json["rulesets"][0]
