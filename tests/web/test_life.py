import pytest


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"do": "pass"}, "Bo: pass"),
        ({"do": "join", "newcomer": " Smith, Jr. "}, '"Smith, Jr.": joins'),
        ({"do": "leave", "leaver": "Ann"}, "Ann: leaves"),
        ({"do": "rename", "renamed": "Ann", "name": "Annie"}, "Annie: 500"),
        (
            {"do": "adjust", "adjusted": "Ann", "sign": "-", "points": "100", "reason": "slow"},
            'Ann: adjust -100 "slow"',
        ),
        ({"do": "end"}, "End"),
    ],
)
def test_each_is_recorded_once_however_often_it_is_sent_and_can_be_undone(client, fields, line):
    game = client.game("", "Ann: 500")
    before, head = client.get(f"{game}/game.txt").text, client.state(game)["head"]
    assert [client.send(f"{game}/table", after=head, **fields).status_code for _ in range(2)] == [303, 303]
    assert client.get(f"{game}/game.txt").text.splitlines()[-1] == line
    client.enter(game, "undo")
    assert client.get(f"{game}/game.txt").text == before


def test_a_stale_page_changes_nothing_and_keeps_what_was_typed(client):
    game = client.game("", "Ann: 500")
    response = client.send(f"{game}/table", after="start", do="join", newcomer="Cy")
    assert (response.status_code, list(client.totals(game))) == (409, ["Ann", "Bo"])
    assert 'value="Cy"' in response.text


def test_an_adjustment_needs_its_reason(client):
    response = client.act(client.game(), "/table", do="adjust", adjusted="Ann", points="100")
    assert 'id="reason-note">Type a reason.' in response.text


def test_nobody_joins_in_the_middle_of_a_turn(client):
    assert "not finished" in client.act(client.game("", "Ann: keep 1"), "/table", do="join", newcomer="Cy").text
