from tests.support.client import words


def test_a_saved_ruleset_is_offered_first_and_editing_it_never_rescores_a_game(client):
    client.send("/rules", rules="boxed", opening="0", name="Gran's rules", do="save")
    assert "selected>Gran&#39;s rules" in client.get("/").text
    game = client.send("/", player1="Ann", rules="boxed, opening=0").location
    client.enter(game, "keep 111; bank")
    client.send("/rules", rules="boxed", three_ones="1000", name="GRAN'S RULES", do="save")
    assert client.totals(game) == {"Ann": 300}
    assert client.get("/scorebook").text.count('action="/rules/delete"') == 1


def test_a_link_carries_a_ruleset_to_anyone(client, stranger):
    link = client.send("/rules", rules="zilch", piggyback="anyone", name="Ours", do="save").location
    assert "the next player may piggyback" in words(stranger.get(link))


def test_an_impossible_ruleset_is_refused_beside_its_option(client):
    response = client.send("/rules", rules="boxed", dice="5", do="play")
    assert (response.status_code, 'id="straight-note">Straight needs six dice' in response.text) == (400, True)


def test_an_awkward_one_is_warned_about(client):
    assert "penalty will strike often" in client.get("/rules/chart?rules=zilch&carry_on_farkle=yes").text


def test_a_deleted_ruleset_is_offered_back(client):
    client.send("/rules", rules="zilch", name="Ours", do="save")
    assert client.send("/rules/delete", name="Ours").location == "/rules?rules=zilch&name=Ours"
    assert "None yet" in words(client.get("/scorebook"))


def test_how_to_play_teaches_the_chosen_rules(client):
    page = words(client.get("/how-to-play?rules=five-dice"))
    assert ("all 5 are in hand again" in page, "Straight" in page) == (True, False)


def test_the_presets_are_marked_where_they_differ(client):
    assert "Three 1s 1,000 ◆ 300 1,000" in words(client.get("/presets"))


def test_a_verdict_covers_saved_rulesets_and_has_a_link_that_a_phone_can_follow(client):
    client.send("/rules", rules="boxed", three_ones="450", name="Ours", do="save")
    response = client.get("/check?dice=111&claim=450&rules=traditional")
    assert "450 is what the rules saved as “Ours” give." in words(response)
    assert "http://192.168.1.20:8000/check?dice=111&amp;claim=450&amp;rules=traditional" in response.text
