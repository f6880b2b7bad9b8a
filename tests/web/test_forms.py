from io import BytesIO


def test_a_thirteenth_name_is_refused_rather_than_dropped(client):
    response = client.start("traditional", *(f"Guest {seat}" for seat in range(1, 14)))
    assert (response.status_code, response.json["message"]) == (400, "A game can have 12 players at most.")


def test_a_file_sent_in_place_of_names_is_no_names(client):
    response = client.send("/night", players=(BytesIO(b"Ann, Bo, Cy"), "guests.txt"), per_table="4", rules="boxed")
    assert (response.status_code, 'class="error" id="players-note"' in response.text) == (400, True)
