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
from scorekeeper.language import messages
from scorekeeper.nights import seating
from scorekeeper.nights.leaderboard import MAX_GAMES, MAX_GUESTS, Entrant, Leaderboard, NightPlan, TableGame
from scorekeeper.nights.podium import Place, podium
from scorekeeper.nights.store import Night, Seats, night_store
from scorekeeper.words.formats import fill, tr
from scorekeeper.words.night import TOO_MANY

_STATUS = messages(
    "status of a table",
    {
        "waiting": "Not started",
        "playing": "Round {round}",
        "last_round": "Last round",
        "behind": "Behind: offline",
        "over": "Finished",
        "no_score": "No score",
        "handed_in": "Handed in",
    },
)


class TableNow(NamedTuple):
    game: TableGame
    state: str
    """A key of `_STATUS`."""
    status: str
    to_play: str


def first_draw(plan: NightPlan) -> dict[int, Seats]:
    _check_tables(len(plan.people), plan.per_table)
    tables = seating.at_random(plan.people, plan.per_table, (), random.shuffle)
    return {place: {person: person for person in table} for place, table in enumerate(tables, 1)}


def _check_tables(players: int, most: int) -> None:
    if players < 2:
        raise Unreadable(tr("A night needs at least two players."), field="players")
    if min(seating.table_sizes(players, most)) < 2:
        raise Unreadable(
            tr(
                "With {players:one=# player|# players} at tables of two, someone would sit alone. "
                "Allow three to a table.",
                players=players,
            ),
            field="per_table",
        )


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
        return tr(
            "Game {number} is unfinished at {tables:one=table|tables} {tables:and}. Points count as they stand, "
            "and nobody there has a win.",
            number=self.number,
            tables=_tables_of(self.in_play),
        )

    @property
    def ranking(self) -> str:
        if self.night.plan.by_wins:
            return tr(
                "Ranked by wins. Ties go to more total points, then to the best single game, and are then shared."
            )
        return tr("Ranked by total points. Ties go to more wins, then to the best single game, and are then shared.")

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
                        tr(
                            "In game {number}, a seat at table {table} is called {name}, "
                            "a name that belongs to another seat. Its points count for {player}. "
                            "If the two have changed places, rename the other seat too.",
                            table=game.place,
                            number=game.number,
                            name=name,
                            player=each.name,
                        )
                    )
        found += [
            tr(
                "{name} has more than one seat in game {number}, at {tables:one=table|tables} {tables:and}, "
                "and every total counts. If they are different people, rename whoever joined, on that table’s phone.",
                name=name,
                number=number,
                tables=_tables_of(games),
            )
            for (name, number), games in seats.items()
            if len(games) > 1
        ]
        yet_to_play = (each for game in self.current if not game.begun for each in self.leaderboard.at(game).values())
        if gone := [each.name for each in yet_to_play if not each.here]:
            found.append(
                tr(
                    "Left, but still seated: {names:and}. Swap seats, or redraw this game, under “Next game”.",
                    names=gone,
                )
            )
        return found

    @cached_property
    def tables(self) -> list[TableNow]:
        return [_table_now(game, bell=self.bell) for game in self.current]

    def next_game(self, per_table: int, *, by_standing: bool) -> str:
        if self.in_play:
            raise Unreadable(
                tr(
                    "Game {number} is unfinished at {tables:one=table|tables} {tables:and}, so nobody was reseated. "
                    "Wait, ring the bell, or type in the totals.",
                    number=self.number,
                    tables=_tables_of(self.in_play),
                )
            )
        if self.number >= MAX_GAMES:
            raise Unreadable(
                tr("A night can have {most:one=# game|# games} at most. Start a new night.", most=MAX_GAMES)
            )
        return self._draw(self.number + 1, per_table, (), by_standing=by_standing)

    def draw_again(self, per_table: int, *, by_standing: bool) -> str:
        _refuse_if_begun(self.current)
        return self._draw(self.number, per_table, self.current, by_standing=by_standing)

    def swap(self, one: str, other: str) -> str:
        """Either may be someone who is waiting for a seat."""
        people = self.leaderboard.by_person
        games = {game.place: game for person in (one, other) if (game := self.seated.get(person))}
        if one == other or not games or not {one, other} <= people.keys():
            raise Unreadable(tr("Choose two different players."))
        _refuse_if_begun(games.values())
        swapped = {one: people[other], other: people[one]}
        tables = {
            place: _seats(swapped.get(each.person, each) for each in self.leaderboard.at(game).values())
            for place, game in games.items()
        }
        count_a_new_game()
        self._nights.seat(self.night, self.number, tables, [game.id for game in games.values()], bell_at=self.bell_at)
        told = tr("{one} and {other} have swapped seats.", one=people[one].name, other=people[other].name)
        return _with_those_not_told(told, games.values())

    def arrive(self, names: Sequence[str], *, from_an_old_page: bool) -> str:
        """Someone who had left comes back with their points."""
        plan, known = self.night.plan, {name: self.leaderboard.find(name) for name in names}
        if not names:
            raise Unreadable(tr("Type a name."))
        arrived = tr("{names:and} will have a seat at the next draw.", names=names)
        if from_an_old_page and all(each and each.name in self.waiting for each in known.values()):
            return arrived  # The second half of a double tap.
        for name, each in known.items():
            if each and each.here:
                raise Unreadable(_already_here(name, each.name))
        new = [name for name, standing in known.items() if standing is None]
        if new and len(self.leaderboard.standings) + len(new) > MAX_GUESTS:
            raise Unreadable(fill(TOO_MANY, most=MAX_GUESTS))
        back = {each.person for each in known.values() if each}
        away = tuple(person for person in plan.away if person not in back)
        self._nights.save(self.night._replace(plan=plan._replace(people=(*plan.people, *new), away=away)))
        return arrived

    def leave(self, person: str) -> str:
        plan, leaver = self.night.plan, self.leaderboard.by_person.get(person)
        if leaver is None:
            raise Unreadable(tr("Choose a player."))
        if leaver.here:
            self._nights.save(self.night._replace(plan=plan._replace(away=(*plan.away, person))))
        return tr("{name} stays on the leaderboard, and will have no seat at the next draw.", name=leaver.name)

    def start_the_clock(self, minutes: int) -> str:
        """Later games are offered as long."""
        night = self.night._replace(plan=self.night.plan._replace(minutes=minutes))
        told = tr("The clock is set, and the bell rings by itself.")
        return self._set_bell(night, int(time.time()) + 60 * minutes, told)

    def add_time(self, minutes: int) -> str:
        """If the bell has rung, that takes it back."""
        return self._set_bell(self.night, max(self.bell_at, int(time.time())) + 60 * minutes, tr("The time is added."))

    def ring(self) -> str:
        told = tr("The bell has rung. Each table ends with the round that it is in.")
        return self._set_bell(self.night, int(time.time()), told)

    def take_back_the_bell(self) -> str:
        return self._set_bell(self.night, 0, tr("The bell is off. Each table that has not finished plays on."))

    def set_ended(self, *, ended: bool) -> str:
        self._nights.save(self.night._replace(ended=ended))
        podium_shown = tr("The night has ended, and the room’s screen shows the podium.")
        return _with_those_not_told(podium_shown if ended else tr("The night is open again."), self.in_play)

    def settle(self, title: str, *, by_wins: bool) -> str:
        self._nights.save(self.night._replace(stored_title=title, plan=self.night.plan._replace(by_wins=by_wins)))
        return tr("The title and the ranking are saved.")

    def revoke_the_rooms_link(self, key: str) -> str:
        """Only the link that the host was looking at, since its successor may be on the television already."""
        if key == self.night.watch_key:
            self._nights.revoke_watch_link(self.night)
        return tr("The old link to the room’s screen no longer works. The one below is new.")

    def _set_bell(self, night: Night, at: int, told: str) -> str:
        """The bell is only a time. Each phone ends its own round, after whatever it has yet to send."""
        if at and self.finished:
            raise Unreadable(
                tr("Game {number} is over, so there is nothing to time. Draw the next game first.", number=self.number)
            )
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
        told = [tr("The tables are drawn for game {number}.", number=number)]
        if new:
            told.append(
                tr(
                    "Print the {tables:one=card for table|cards for tables} {tables:and}, "
                    "which {tables:one=is|are} new.",
                    tables=new,
                )
            )
        return _with_those_not_told(" ".join(told), replacing)


def _seats(people: Iterable[Entrant]) -> Seats:
    return {each.name: each.person for each in people}


def _already_here(name: str, now: str) -> str:
    if name_key(name) == name_key(now):
        return tr("{name} is already playing tonight. If this is someone else, add an initial.", name=name)
    return tr(
        "{name} is already playing tonight, as {new_name}. If this is someone else, add an initial.",
        name=name,
        new_name=now,
    )


def _with_those_not_told(told: str, games: Iterable[TableGame]) -> str:
    tables = _tables_of(game for game in games if live_feed().in_touch(game.id) is False)
    if not tables:
        return told
    warning = tr(
        "The {tables:one=phone at table|phones at tables} {tables:and} {tables:one=is|are} out of touch, "
        "so tell {tables:one=its|their} players.",
        tables=tables,
    )
    return f"{told} {warning}"


def _refuse_if_begun(games: Iterable[TableGame]) -> None:
    if begun := [game for game in games if game.begun]:
        raise Unreadable(
            tr(
                "Play has begun at {tables:one=table|tables} {tables:and}, so nobody was reseated.",
                tables=_tables_of(begun),
            )
        )


def _tables_of(games: Iterable[TableGame]) -> list[int]:
    return sorted({game.place for game in games})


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
    return TableNow(game, state, fill(_STATUS[state], round=round_), to_play)
