import random
from concurrent.futures import ThreadPoolExecutor

from scorekeeper.game.notation import read_steps
from scorekeeper.store import games as module
from scorekeeper.store.games import START, Games, Sent, Stale
from tests.support.games import game, random_game, totals


def sent(entry_id, after, steps):
    return Sent(entry_id, after, lambda game: game.turn_entry(read_steps(steps)))


def test_stored_games_replay_the_same(database, books, games):
    for seed in range(20):
        played = random_game(random.Random(seed))
        assert Games(database).load(games.create(books.open("key"), played), 0).game == played


def test_a_repeat_is_applied_once_even_when_it_is_stale(books, games):
    game_id = games.create(books.open("key"), game(""))
    games.append(game_id, [sent("a", START, "100"), sent("b", "a", "200")])
    log, refusal = games.append(game_id, [sent("a", START, "100")])
    assert (totals(log.game.table), log.revision, refusal) == ([100, 200], 2, None)


def test_a_refusal_keeps_what_came_before_it_and_drops_what_follows(books, games):
    game_id = games.create(books.open("key"), game(""))
    log, refusal = games.append(game_id, [sent("a", START, "100"), sent("b", "a", "537"), sent("c", "b", "200")])
    assert (totals(log.game.table), refusal.id) == ([100, 0], "b")


def test_of_many_phones_entering_the_same_turn_one_counts(books, games):
    game_id = games.create(books.open("key"), game(""))
    with ThreadPoolExecutor(8) as pool:
        refusals = list(pool.map(lambda n: games.append(game_id, [sent(str(n), START, "100")])[1], range(8)))
    assert sum(isinstance(each.error, Stale) for each in refusals if each) == 7
    assert totals(games.load(game_id, 0).game.table) == [100, 0]


def test_the_log_has_a_limit(books, games, monkeypatch):
    monkeypatch.setattr(module, "MAX_ENTRIES", 1)
    game_id = games.create(books.open("key"), game("", "Ann: 50"))
    assert "entries at most" in str(games.append(game_id, [sent("a", "file-1", "50")])[1].error)
