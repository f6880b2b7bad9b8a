from scorekeeper.game.listing import Listing
from scorekeeper.game.tally import Tally
from scorekeeper.odds.results import GivenAway
from scorekeeper.scorebook.career import career
from scorekeeper.scorebook.people import Merge, People
from scorekeeper.scorebook.records import records


def listings(*games):
    """Each is its winners and its totals, oldest first. Every total was made in one turn."""
    return [
        Listing(f"game {number}", "2026-01-02", totals, winners, {name: Tally(1, n, n) for name, n in totals.items()})
        for number, (winners, totals) in enumerate(games, 1)
    ][::-1]


def anns(games, merges=(), reviews=None):
    people = People(merges)
    (record,) = [each for each in records(games, people) if each.name == "Ann"]
    return record, career(record, people, reviews or {})


SEASON = listings(
    (["Ann"], {"Ann": 900, "Bo": 100}),
    (["Ann", "Bo"], {"Ann": 900, "Bo": 900}),
    (None, {"Ann": 5000, "Bo": 0, "Di": 0}),
    (["Ann"], {"Ann": 500, "Cy": 100}),
    (["Bo"], {"Ann": 100, "Bo": 700, "Cy": 0}),
    (["Cy"], {"Ann": 200, "Bo": 0, "Cy": 800}),
)


def test_an_unfinished_game_is_not_a_game_played_and_breaks_no_streak():
    record, found = anns(SEASON)
    assert (record.games, record.wins, record.share_of_wins, record.points) == (5, 3, 0.6, 2600)
    assert (found.streak, found.longest_winning_streak) == ((False, 2), 3)


def test_the_best_game_is_a_finished_one_and_the_best_turn_is_any():
    _, found = anns(SEASON)
    assert (found.best_game.game.id, found.best_turn.game.id) == ("game 1", "game 3")


def test_head_to_head_a_shared_win_is_won_and_a_third_players_is_neither():
    assert anns(SEASON)[1].rivals == [("Bo", 4, 2, 1), ("Cy", 3, 1, 1)]


def test_chances_given_away_are_weighted_by_turn_and_say_what_they_cover():
    reviews = {"game 1": {"Ann": GivenAway(1, 100)}, "game 2": {"Ann": GivenAway(9, 0)}, "game 4": {}}
    assert anns(SEASON, reviews=reviews)[1].reviewed._asdict() == {
        "turns": 10,
        "games": 2,
        "per_turn": 10,
        "games_to_come": 2,
    }


def test_merges_chain_and_ignore_case():
    games = listings(*(([name], {name: 100, "Bo": 0}) for name in ("Ann", "ANNIE", "Anne")))
    assert anns(games, [Merge("Annie", "Anne"), Merge("Anne", "Ann")])[0].wins == 3


def test_two_seats_at_one_table_are_never_one_person():
    games = listings((["Ann"], {"Ann": 500, "Annie": 100, "O’Neil": 0, "O'Neil": 0}))
    record, found = anns(games, [Merge("Annie", "Ann")])
    assert (record.games, [rival.name for rival in found.rivals]) == (1, ["Annie", "O’Neil", "O'Neil"])
