from scorekeeper.notation.rulesets import read_rules
from scorekeeper.reports.records import records
from tests.support.games import game


def test_a_record_counts_farkles_in_the_mean_and_leaves_out_passes(books, games):
    book = books.open("key")
    games.create(book, game("", "Ann: 500", "Ann: farkle", "Ann: pass", "End", players="Ann"))
    games.create(book, game("", "ANN: 300", players="ANN"))
    (record,) = records(books.games(book))
    assert (record.games, record.wins, record.tally.best) == (2, 1, 500)
    assert (round(record.tally.mean, 1), round(record.tally.farkle_rate, 2)) == (266.7, 0.33)


def test_merging_loses_no_game_ruleset_or_key(books, games):
    mine, theirs = books.open("mine"), books.open("theirs")
    for book, rules in [(mine, "boxed"), (theirs, "zilch")]:
        games.create(book, game(rules))
        books.save_ruleset(book, "Ours", read_rules(rules))
        books.save_ruleset(book, "Same", read_rules(""))
    books.merge(mine, theirs)
    assert (books.find("mine"), len(books.games(theirs))) == (theirs, 2)
    presets = {name: rules.preset for name, rules in books.rulesets(theirs).items()}
    assert presets == {"Ours": "zilch", "Ours 2": "boxed", "Same": "traditional"}
