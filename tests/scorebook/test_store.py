import pytest

from scorekeeper.coaching.store import Reviews
from scorekeeper.errors import Unreadable
from scorekeeper.house_rules.store import SavedRules
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.results import GivenAway
from scorekeeper.scorebook.people import Merge
from scorekeeper.scorebook.records import records
from scorekeeper.scorebook.store import MAX_MERGES
from tests.support.games import game


def test_a_record_counts_farkles_in_the_mean_and_leaves_out_passes(books, keys, games):
    book = keys.open("key")
    games.create(book, game("", "Ann: 500", "Ann: farkle", "Ann: pass", "End", players="Ann"))
    games.create(book, game("", "ANN: 300", players="ANN"))
    (record,) = records(books.games(book))
    assert (len(record.finished), record.tally.best) == (1, 500)
    assert (round(record.tally.mean, 1), round(record.tally.farkle_rate, 2)) == (266.7, 0.33)


def test_merging_loses_no_game_ruleset_or_key(database, books, keys, games):
    mine, theirs = keys.open("mine"), keys.open("theirs")
    for book, rules in [(mine, "boxed"), (theirs, "zilch")]:
        games.create(book, game(rules))
        SavedRules(database).save_ruleset(book, "Ours", read_rules(rules))
        SavedRules(database).save_ruleset(book, "Same", read_rules(""))
    books.merge(mine, theirs)
    assert (keys.find("mine"), len(books.games(theirs))) == (theirs, 2)
    presets = {name: rules.preset for name, rules in SavedRules(database).rulesets(theirs).items()}
    assert presets == {"Ours": "zilch", "Ours 2": "boxed", "Same": "traditional"}


def test_merging_carries_merged_spellings_and_reviews_along(database, books, keys, games):
    mine, theirs, reviews = keys.open("mine"), keys.open("theirs"), Reviews(database)
    played = games.create(mine, game("", "Ann: 500", "End"))
    reviews.save(*reviews.wanted(mine)[0], {"Ann": GivenAway(3, 75)})
    books.merge_players(mine, Merge("Ann", "Annie"))
    books.merge_players(mine, Merge("Bob", "Bo"))
    books.merge_players(theirs, Merge("Annie", "Ann"))
    books.merge(mine, theirs)
    assert books.merges(theirs) == [("Annie", "Ann"), ("Bob", "Bo")]
    assert (reviews.current(theirs), reviews.wanted(theirs)) == ({played: {"Ann": (3, 75)}}, [])


def test_one_merge_too_many_is_refused(books, keys):
    book = keys.open("key")
    for number in range(MAX_MERGES):
        books.merge_players(book, Merge(f"Ann {number}", "Ann"))
    with pytest.raises(Unreadable, match="Undo one first"):
        books.merge_players(book, Merge("Bob", "Bo"))


def test_revoking_shuts_every_other_key_of_that_scorebook_and_no_more(books, keys):
    mine, theirs, other = keys.open("mine"), keys.open("theirs"), keys.open("other")
    books.merge(theirs, mine)
    new = keys.add(mine)
    keys.revoke_all_but(new)
    assert keys.one_each() == {mine: new, other: "other"}
    assert [keys.is_revoked(key) for key in ("mine", "theirs", "other", new)] == [True, True, False, False]
