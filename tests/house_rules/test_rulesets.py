from scorekeeper.house_rules.store import MAX_RULESETS
from scorekeeper.notation.rulesets import read_rules, write_rules
from tests.support.client import words


def save(client, *changes):
    return client.tell("/api/rulesets", changes=changes)


def saved(client):
    return [write_rules(read_rules(text)) for text in client.get("/api/scorebook/all").json["rulesets"]]


def test_a_saved_ruleset_is_replaced_by_name_and_that_never_rescores_a_game(client):
    save(client, ("Gran's rules", "boxed, opening=0"))
    game = client.game(saved(client)[0], "Ann: keep 111; bank")
    save(client, ("GRAN'S RULES", "boxed, three_ones=1000"))
    assert saved(client) == ["""boxed, three_ones=1000, name="GRAN'S RULES\""""]
    assert client.totals(game) == {"Ann": 300, "Bo": 0}


def test_it_is_offered_on_the_computers_pages_until_it_is_deleted(client, stranger):
    save(client, ("Ours", "zilch, opening=500"))
    assert ("Ours" in words(client.get("/night")), "Ours" in words(stranger.get("/night"))) == (True, False)
    save(client, ("ours", None))
    assert saved(client) == []


def test_rules_that_cannot_be_played_are_not_saved(client):
    response = save(client, ("Ours", "boxed, dice=5"))
    assert (response.status_code, "Straight needs six dice" in response.json["message"]) == (400, True)
    assert saved(client) == []


def test_one_ruleset_too_many_is_refused(client):
    response = save(client, *((f"Ours {number}", "boxed") for number in range(MAX_RULESETS + 1)))
    assert (response.status_code, len(saved(client))) == (400, MAX_RULESETS)


def test_the_presets_are_marked_where_they_differ(client):
    assert "Three 1s 1,000 ◆ 300 1,000" in words(client.get("/presets"))


def test_a_game_of_ten_rounds_is_shown_with_no_target(client):
    assert "◆ 4,000 ◆ – 10,000" in words(client.get("/presets"))
