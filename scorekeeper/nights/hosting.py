"""A night of many tables as it stands, and what its host can do to it."""

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.games.feed import live_feed
from scorekeeper.games.starting import count_a_new_game
from scorekeeper.games.store import game_store
from scorekeeper.nights import seating
from scorekeeper.nights.leaderboard import MAX_GAMES, MAX_GUESTS, Entrant, Leaderboard, NightPlan, TableGame
from scorekeeper.nights.podium import Place, podium
from scorekeeper.nights.store import Night, Seats, night_store
from scorekeeper.words import night as words
from scorekeeper.words.formats import fill


class TableNow(NamedTuple):
    game: TableGame
    state: str
    """A key of `words.night.TABLE_STATUS`."""
    status: str
    to_play: str


def first_draw(plan: NightPlan) -> dict[int, Seats]:
    _check_tables(len(plan.people), plan.per_table)
    tables = seating.at_random(plan.people, plan.per_table, (), random.shuffle)
    return {place: {person: person for person in table} for place, table in enumerate(tables, 1)}


def _check_tables(players: int, most: int) -> None:
    if players < 2:
        raise Unreadable(words.TOO_FEW, field="players")
    if min(seating.table_sizes(players, most)) < 2:
        raise Unreadable(fill(words.ONE_LEFT_ALONE, players=players), field="per_table")


class Hosting:
    """Read once for a request. Each action returns what to tell the host, or raises and changes nothing."""

    def __init__(self, night: Night) -> None:
        self.night, self._nights = night, night_store()
        self.games = self._nights.games(night)
        self.number = max((game.number for game in self.games), default=1)
        self.current = [game for game in self.games if game.number == self.number]
        self.leaderboard = Leaderboard(night.plan, self.games)

    @property
    def begun(self) -> bool:
        return any(game.begun for game in self.current)

    @property
    def in_play(self) -> list[TableGame]:
        return [game for game in self.current if not game.listing.finished]

    @property
    def finished(self) -> bool:
        return not self.in_play

    @property
    def bell_at(self) -> int:
        return max((game.bell_at for game in self.current), default=0)

    @property
    def bell(self) -> bool:
        return 0 < self.bell_at <= time.time()

    @property
    def counting_down(self) -> bool:
        return self.bell_at > time.time() and not (self.finished or self.night.ended)

    @property
    def stage(self) -> str:
        """What the room's screen shows. One table that is quick to start does not take the seats away from the rest."""
        if self.night.ended:
            return "podium"
        under_way = self.bell_at or 2 * sum(game.begun for game in self.current) >= len(self.current)
        return "play" if under_way or any(game.listing.finished for game in self.current) else "seating"

    @property
    def podium(self) -> list[Place]:
        return podium(self.leaderboard)

    @property
    def unfinished(self) -> str:
        """What ending the night leaves undecided. A game that is only drawn is no part of the results."""
        if self.finished or not self.begun:
            return ""
        return fill(words.LEFT_UNFINISHED, number=self.number, tables=_tables_of(self.in_play))

    @property
    def ranking(self) -> str:
        return words.RANKED_BY_WINS if self.night.plan.by_wins else words.RANKED_BY_POINTS

    @property
    def here(self) -> list[Entrant]:
        return [each for each in self.leaderboard.standings if each.here]

    @cached_property
    def seated(self) -> dict[str, TableGame]:
        """Each person's table in this game."""
        return {each.person: game for game in self.current for each in self.leaderboard.at(game).values()}

    @property
    def waiting(self) -> list[str]:
        return [each.name for each in self.here if each.person not in self.seated]

    @property
    def strays(self) -> list[TableGame]:
        """Games whose phone went on playing after their table was reseated, until that table's totals are typed."""
        settled = {(game.number, game.place) for game in self.games if game.handed_in}
        replaced = self._nights.games(self.night, replaced=True)
        return [game for game in replaced if game.begun and (game.number, game.place) not in settled]

    @property
    def reopened(self) -> list[TableGame]:
        """Earlier games that have lost their ending, and so their winner."""
        return [game for game in self.games if game.number < self.number and not game.listing.finished]

    @property
    def warnings(self) -> list[str]:
        """About seats. A table that adds or renames a player cannot know that the name is in use at another."""
        found = []
        seats: defaultdict[tuple[str, int], list[TableGame]] = defaultdict(list)
        for game in self.games:
            for name, each in self.leaderboard.at(game).items():
                seats[each.name, game.number].append(game)
                if self.leaderboard.find(name) is not each:
                    found.append(
                        fill(words.NAME_IN_USE, place=game.place, number=game.number, name=name, was=each.name)
                    )
        found += [
            fill(words.TWO_SEATS, name=name, number=number, tables=_tables_of(games))
            for (name, number), games in seats.items()
            if len(games) > 1
        ]
        yet_to_play = (each for game in self.current if not game.begun for each in self.leaderboard.at(game).values())
        if gone := [each.name for each in yet_to_play if not each.here]:
            found.append(fill(words.LEFT_BUT_SEATED, names=gone))
        return found

    @cached_property
    def tables(self) -> list[TableNow]:
        return [_table_now(game, bell=self.bell) for game in self.current]

    def next_game(self, per_table: int, *, by_standing: bool) -> str:
        if self.in_play:
            raise Unreadable(fill(words.UNFINISHED, number=self.number, tables=_tables_of(self.in_play)))
        if self.number >= MAX_GAMES:
            raise Unreadable(fill(words.TOO_MANY_GAMES, most=MAX_GAMES))
        return self._draw(self.number + 1, per_table, (), by_standing=by_standing)

    def draw_again(self, per_table: int, *, by_standing: bool) -> str:
        _refuse_if_begun(self.current)
        return self._draw(self.number, per_table, self.current, by_standing=by_standing)

    def swap(self, one: str, other: str) -> str:
        """Either may be someone who is waiting for a seat."""
        people = self.leaderboard.by_person
        games = {game.place: game for person in (one, other) if (game := self.seated.get(person))}
        if one == other or not games or not {one, other} <= people.keys():
            raise Unreadable(words.CHOOSE_TWO)
        _refuse_if_begun(games.values())
        swapped = {one: people[other], other: people[one]}
        tables = {
            place: _seats(swapped.get(each.person, each) for each in self.leaderboard.at(game).values())
            for place, game in games.items()
        }
        count_a_new_game()
        self._nights.seat(self.night, self.number, tables, [game.id for game in games.values()], bell_at=self.bell_at)
        return _with_those_not_told(fill(words.SWAPPED, one=people[one].name, other=people[other].name), games.values())

    def arrive(self, names: Sequence[str], *, from_an_old_page: bool) -> str:
        """Someone who had left comes back with their points."""
        plan, known = self.night.plan, {name: self.leaderboard.find(name) for name in names}
        if not names:
            raise Unreadable(words.NO_NAME)
        if from_an_old_page and all(each and each.name in self.waiting for each in known.values()):
            return fill(words.ARRIVED, names=names)  # The second half of a double tap.
        for name, each in known.items():
            if each and each.here:
                template = words.ALREADY_HERE if name_key(name) == name_key(each.name) else words.ALREADY_HERE_AS
                raise Unreadable(fill(template, name=name, now=each.name))
        new = [name for name, standing in known.items() if standing is None]
        if new and len(self.leaderboard.standings) + len(new) > MAX_GUESTS:
            raise Unreadable(fill(words.TOO_MANY, most=MAX_GUESTS))
        back = {each.person for each in known.values() if each}
        away = tuple(person for person in plan.away if person not in back)
        self._nights.save(self.night._replace(plan=plan._replace(people=(*plan.people, *new), away=away)))
        return fill(words.ARRIVED, names=names)

    def leave(self, person: str) -> str:
        plan, leaver = self.night.plan, self.leaderboard.by_person.get(person)
        if leaver is None:
            raise Unreadable(words.CHOOSE_ONE)
        if leaver.here:
            self._nights.save(self.night._replace(plan=plan._replace(away=(*plan.away, person))))
        return fill(words.LEFT, name=leaver.name)

    def start_the_clock(self, minutes: int) -> str:
        """Later games are offered as long."""
        night = self.night._replace(plan=self.night.plan._replace(minutes=minutes))
        return self._set_bell(night, int(time.time()) + 60 * minutes, words.CLOCK_STARTED)

    def add_time(self, minutes: int) -> str:
        """If the bell has rung, that takes it back."""
        return self._set_bell(self.night, max(self.bell_at, int(time.time())) + 60 * minutes, words.TIME_ADDED)

    def ring(self) -> str:
        return self._set_bell(self.night, int(time.time()), words.BELL_RUNG)

    def take_back_the_bell(self) -> str:
        return self._set_bell(self.night, 0, words.BELL_TAKEN_BACK)

    def set_ended(self, *, ended: bool) -> str:
        self._nights.save(self.night._replace(ended=ended))
        return _with_those_not_told(words.ENDED if ended else words.REOPENED, self.in_play)

    def settle(self, title: str, *, by_wins: bool) -> str:
        self._nights.save(self.night._replace(title=title, plan=self.night.plan._replace(by_wins=by_wins)))
        return words.SETTLED

    def revoke_the_rooms_link(self, key: str) -> str:
        """Only the link that the host was looking at, since its successor may be on the television already."""
        if key == self.night.watch_key:
            self._nights.revoke_watch_link(self.night)
        return words.ROOM_REVOKED

    def _set_bell(self, night: Night, at: int, told: str) -> str:
        """The bell is only a time. Each phone ends its own round, after whatever it has yet to send."""
        if at and self.finished:
            raise Unreadable(fill(words.NOTHING_TO_TIME, number=self.number))
        self._nights.set_bell(night, self.current, at)
        return _with_those_not_told(told, self.in_play)

    def _draw(self, number: int, per_table: int, replacing: Sequence[TableGame], *, by_standing: bool) -> str:
        _check_tables(len(self.here), per_table)
        count_a_new_game()
        people = {each.person: each for each in sorted(self.here, key=lambda each: (each.rank, random.random()))}
        if by_standing:
            tables = seating.by_standing(list(people), per_table, random.shuffle)
        else:
            played = (self.leaderboard.at(game).values() for game in self.games if game.number < number)
            earlier = ([each.person for each in table] for table in played)
            tables = seating.at_random(list(people), per_table, earlier, random.shuffle)
        seats = {place: _seats(people[person] for person in table) for place, table in enumerate(tables, 1)}
        night = self.night._replace(plan=self.night.plan._replace(per_table=per_table))
        new = sorted(seats.keys() - self._nights.table_keys(night).keys())
        self._nights.seat(night, number, seats, [game.id for game in replacing])
        told = _adding(fill(words.DRAWN, number=number), new, words.NEW_TABLE, words.NEW_TABLES)
        return _with_those_not_told(told, replacing)


def _seats(people: Iterable[Entrant]) -> Seats:
    return {each.name: each.person for each in people}


def _with_those_not_told(told: str, games: Iterable[TableGame]) -> str:
    places = sorted(game.place for game in games if live_feed().in_touch(game.id) is False)
    return _adding(told, places, words.NOT_TOLD, words.SEVERAL_NOT_TOLD)


def _adding(told: str, places: Sequence[int], of_one: str, of_several: str) -> str:
    """With a sentence about these tables, if there are any."""
    if not places:
        return told
    return fill(of_several if len(places) > 1 else of_one, told=told, tables=words.tables_named(places))


def _refuse_if_begun(games: Iterable[TableGame]) -> None:
    if begun := [game for game in games if game.begun]:
        raise Unreadable(fill(words.ALREADY_BEGUN, tables=_tables_of(begun)))


def _tables_of(games: Iterable[TableGame]) -> str:
    return words.tables_named(sorted({game.place for game in games}))


def _table_now(game: TableGame, *, bell: bool) -> TableNow:
    state, round_, to_play = "handed_in" if game.handed_in else "over", 0, ""
    if state == "over" and game.listing.void:
        state = "no_score"
    if not game.listing.finished:
        table, in_touch = game_store().load(game.id, game.revision).game.table, live_feed().in_touch(game.id)
        if in_touch:
            state, round_, to_play = "last_round" if bell else table.status, table.round, table.player.name
        else:
            state = "waiting" if in_touch is None and not game.begun else "behind"
    return TableNow(game, state, fill(words.TABLE_STATUS[state], round=round_), to_play)
