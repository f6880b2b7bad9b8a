import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper.errors import Illegal, Stale, Unavailable
from scorekeeper.game.steps import END, Line
from scorekeeper.games import store as module
from scorekeeper.games.store import START, Games, Sent
from scorekeeper.notation.steps import read_steps
from tests.support.games import game, random_game, totals, turn_entry


def sent(entry_id, after, steps):
    return Sent(entry_id, after, lambda game: turn_entry(game, read_steps(steps)))


def test_stored_games_replay_the_same(database, keys, games):
    for seed in range(20):
        played = random_game(random.Random(seed))
        assert Games(database).load(games.create(keys.open("key"), played), 0).game == played


def test_a_repeat_is_applied_once_even_when_it_is_stale(keys, games):
    game_id = games.create(keys.open("key"), game(""))
    games.append(game_id, [sent("a", START, "100"), sent("b", "a", "200")])
    log, refusal = games.append(game_id, [sent("a", START, "100")])
    assert (totals(log.game.table), log.revision, refusal) == ([100, 200], 2, None)


def test_a_refusal_keeps_what_came_before_it_and_drops_what_follows(keys, games):
    game_id = games.create(keys.open("key"), game(""))
    log, refusal = games.append(game_id, [sent("a", START, "100"), sent("b", "a", "537"), sent("c", "b", "200")])
    assert (totals(log.game.table), log.head, type(refusal)) == ([100, 0], "a", Illegal)


def test_of_many_phones_entering_the_same_turn_one_counts(keys, games):
    game_id = games.create(keys.open("key"), game(""))
    with ThreadPoolExecutor(8) as pool:
        refusals = list(pool.map(lambda n: games.append(game_id, [sent(str(n), START, "100")])[1], range(8)))
    assert sum(isinstance(each, Stale) for each in refusals) == 7
    assert totals(games.load(game_id, 0).game.table) == [100, 0]


def test_the_log_has_a_limit(keys, games, monkeypatch):
    monkeypatch.setattr(module, "MAX_ENTRIES", 1)
    game_id = games.create(keys.open("key"), game("", "Ann: 50"))
    assert "entries at most" in str(games.append(game_id, [sent("a", "file-1", "50")])[1])


def test_a_repeat_within_one_batch_is_applied_once(keys, games):
    game_id = games.create(keys.open("key"), game(""))
    log, refusal = games.append(game_id, [sent("a", START, "100"), sent("a", START, "100"), sent("b", "a", "200")])
    assert (totals(log.game.table), refusal) == ([100, 200], None)


def meanwhile(action, entry):
    """`entry`, with `action` run on another thread while it is first being judged."""
    actions = [action]

    def make(game):
        if actions:
            other = threading.Thread(target=actions.pop())
            other.start()
            other.join(10)
            assert not other.is_alive()
        return entry.make(game)

    return entry._replace(make=make)


def test_judging_one_game_does_not_hold_up_another(keys, games):
    slow, other = (games.create(keys.open("key"), game("")) for _ in range(2))
    games.append(slow, [meanwhile(lambda: games.append(other, [sent("b", START, "200")]), sent("a", START, "100"))])
    assert [totals(games.load(each, 1).game.table) for each in (slow, other)] == [[100, 0], [200, 0]]


@pytest.mark.parametrize(("rival", "expected", "stale"), [("x", [50, 0], True), ("a", [50, 200], False)])
def test_entries_overtaken_while_being_judged_are_judged_again(keys, games, rival, expected, stale):
    game_id = games.create(keys.open("key"), game(""))
    first = meanwhile(lambda: games.append(game_id, [sent(rival, START, "50")]), sent("a", START, "50"))
    log, refusal = games.append(game_id, [first, sent("b", "a", "200")])
    assert (totals(log.game.table), isinstance(refusal, Stale)) == (expected, stale)


def test_a_log_with_an_entry_missing_is_not_played_on(database, keys, games):
    game_id = games.create(keys.open("key"), game("", "Ann: 50", "Bo: 100"))
    database.write("DELETE FROM entries WHERE revision = 2")
    with pytest.raises(Unavailable, match="damaged"):
        games.append(game_id, [sent("a", "file-1", "50")])


def test_a_game_at_the_logs_limit_can_be_ended(keys, games, monkeypatch):
    monkeypatch.setattr(module, "MAX_ENTRIES", 1)
    game_id = games.create(keys.open("key"), game("", "Ann: 50"))
    log, _ = games.append(game_id, [Sent("a", "file-1", lambda game: game.line_entry(Line("", (END,))))])
    assert log.game.table.winners == ("Ann",)
