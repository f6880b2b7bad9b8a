import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.options import OPTIONS
from scorekeeper.rules.own_values import FIXED_VALUES
from tests.support.client import words
from tests.support.games import EVERYTHING_ON


def rules_in(link):
    return parse_qs(urlsplit(link).query)["rules"][0]


def test_a_saved_ruleset_is_offered_first_and_editing_it_never_rescores_a_game(client):
    client.send("/rules", rules="boxed", opening="0", name="Gran's rules", do="save")
    assert re.search(r"selected\s*>\s*Gran&#39;s rules", client.get("/").text)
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
    assert "penalty will strike often" in client.get("/rules?rules=zilch&carry_on_farkle=yes").text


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


def test_each_option_has_a_field_in_the_editor_unless_a_row_of_the_chart_stands_for_it(client):
    assert 'name="split_own_values"' not in client.get("/rules").text
    page = client.get("/rules?rules=split_own_values=yes").text
    assert [name for name in OPTIONS if f'name="{name}"' not in page] == list(FIXED_VALUES.values())


def test_options_sent_without_a_draft_pick_no_preset(client):
    link = client.send("/rules", rules="traditional", opening="500", three_ones="300", do="play").location
    assert rules_in(link) == "traditional, three_ones=300, opening=500"


def test_playing_with_a_typed_name_saves_the_rules_and_names_the_game(client):
    link = client.send("/rules", draft="boxed", opening="1,000", name=" Gran’s ", do="play").location
    assert (urlsplit(link).path, rules_in(link)) == ("/", 'boxed, opening=1000, name="Gran’s"')
    assert "Gran’s" in words(client.get("/scorebook"))
    game = client.send("/", player1="Ann", rules=rules_in(link)).location
    assert "Gran’s · 6 dice" in words(client.get(f"{game}/rules"))


def test_the_editor_says_before_it_replaces_a_saved_ruleset(client):
    link = client.send("/rules", rules="zilch", name="Ours", do="save").location
    assert "Saved as “Ours”" in words(client.get(link))
    assert "Will replace your saved “ours”" in words(client.get("/rules?rules=boxed&name=ours"))


def test_changing_named_rules_for_one_game_leaves_the_saved_ones_alone(client):
    client.send("/rules", rules="zilch", opening="500", name="Ours", do="save")
    assert re.search(r'<input[^>]*name="name"[^>]*value=""', client.get("/rules?target=5000").text)
    link = client.send("/rules", draft='zilch, opening=500, name="Ours"', target="5000", name="", do="play").location
    assert rules_in(link) == "zilch, target=5000, opening=500"


def test_save_needs_a_name(client):
    response = client.send("/rules", draft="boxed", name=" ", do="save")
    assert (response.status_code, 'id="name-note">Type a name' in response.text) == (400, True)


def test_all_conflicts_are_listed_together(client):
    page = words(client.get("/rules?rules=boxed,111111=win&dice=5&opening=525"))
    assert ("6 things to put right" in page, "Six 1s 1 1 1 1 1 1 cannot be rolled" in page) == (True, True)


def test_the_largest_ruleset_saves_reads_back_and_fits_in_a_link(client, stranger):
    own = ", ".join(f"{packed(dice)}=100000" for dice in distinct_rolls(7)[:100])
    more = "keep_all=yes, add_to_triple=yes, roll_after_five=yes, knock_back=yes, rounds=100, penalty_takes=everything"
    other_rules = "\r\n".join(f"{number} {'so, and so; ' * 13}"[:160] for number in range(6))
    spelt = f"{EVERYTHING_ON}, {more}, {own}"
    link = client.send("/rules", draft=spelt, other_rules=other_rules, name="All", do="save").location
    shared = unescape(re.search(r'readonly\s+value="([^"]+)', stranger.get(link).text)[1])
    rules = read_rules(rules_in(shared))
    assert (rules.enforced, len(rules.other_rules)) == (read_rules(spelt), 6)
    assert len(shared) < 4000
    assert "Saved as “All”" in words(client.get(link))


def test_a_games_rules_are_put_right_in_the_same_editor_with_nothing_brought_along(client):
    game = client.game("opening=500", "Ann: keep 111; keep 555; bank")
    assert 'name="3333"' in client.get(f"{game}/rules/change").text
    client.act(game, "/rules/change", draft="opening=500", three_ones="300", confirm="yes", **{"555": "550"})
    assert client.totals(game) == {"Ann": 850, "Bo": 0}


def test_other_rules_are_shown_as_text_and_apart_from_those_enforced(client):
    page = client.get("/how-to-play", query_string={"rules": 'other_rule="<b>No cups</b>"'}).text
    assert ("&lt;b&gt;No cups" in page, "Our other rules" in page, "<h2>House rules" in page) == (True, True, False)


def test_a_game_of_ten_rounds_is_shown_with_no_target(client):
    assert "◆ 4,000 ◆ – 10,000" in words(client.get("/presets"))
