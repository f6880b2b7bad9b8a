"""The phone's count of wins, against the computer's records."""

import random

from scorekeeper.game.listing import Listing
from scorekeeper.scorebook.people import Merge, People
from scorekeeper.scorebook.records import records
from tests.support.node import on_the_phone

SPELLINGS = ["Ann", "Annie", "Bo", "Bob", "Cy", "Di"]


def some_listing(rng):
    names = [rng.choice([name, name.upper()]) for name in rng.sample(SPELLINGS, rng.randint(1, 4))]
    totals = {name: rng.choice([0, 0, 500, 1000]) for name in names}
    winners = [name for name in names if 0 < totals[name] == max(totals.values())]
    known_as = {names[0]: rng.choice(SPELLINGS)} if rng.random() < 0.2 else {}
    return Listing("", "2026-01-02", totals, rng.choice([winners, winners, None]), {}, known_as=known_as)


def test_both_count_the_same_wins_and_games_whatever_was_merged_or_renamed():
    rng = random.Random(0)
    for _ in range(200):
        games = [some_listing(rng) for _ in range(6)]
        merges = [Merge(*rng.sample(SPELLINGS, 2)) for _ in range(rng.randint(0, 2))]
        people = People(merges)
        expected = [(each.name.lower(), each.wins, each.games) for each in records(games, people) if each.games]
        listed = [
            {"listing": {"totals": [*each.totals.items()], "winners": each.winners}, "called": [*each.known_as.items()]}
            for each in games
        ]
        called = [(name, people.person(name)) for merge in merges for name in merge]
        found = on_the_phone("(phone, ...given) => phone.winsByPlayer(...given)", listed, called)
        assert sorted((each["name"].lower(), each["wins"], each["games"]) for each in found) == sorted(expected)
