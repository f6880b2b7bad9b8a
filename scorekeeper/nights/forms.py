"""Setting up a night of many tables, running it, and the totals that a table hands in."""

import re
from collections.abc import Iterable
from functools import partial
from zlib import crc32

from wtforms import RadioField
from wtforms.widgets import TextArea

from scorekeeper.errors import Stale, Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.language import Message, messages
from scorekeeper.nights.leaderboard import MAX_GUESTS, MAX_MINUTES, NightPlan, TableGame
from scorekeeper.nights.slips import out_of_line
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.guests import read_guests
from scorekeeper.notation.rulesets import change_rules, named, read_rules
from scorekeeper.printing.paper import read_title
from scorekeeper.rules.options import BELL, Ruleset
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import NUMERIC, ChoiceField, ReadField, TextField, listing, only_when, with_fields
from scorekeeper.words.formats import figure, fill, pgettext, tr
from scorekeeper.words.night import UNTITLED

_ENDS = messages(
    "a game ends", {"target": "At the target", "rounds": "After fixed rounds", "bell": "When the bell rings"}
)
_RANKINGS = messages("rank by", {"points": "Total points", "wins": "Wins"})
_SEATINGS = messages("seats", {"random": "At random, with new company", "standing": "By standing, so the leaders meet"})
_TITLE, _RANK_BY = Message("Title"), Message("Rank by")
_NOT_MINUTES = Message("Type a whole number of minutes, from 1 to {most}.")
_BETWEEN_NAMES = "\t"
_read_guests = partial(read_guests, most=MAX_GUESTS)


def _read_table_size(text: str) -> int:
    size = text.strip()
    if not (size.isdecimal() and len(size) < 4 and 2 <= int(size) <= MAX_PLAYERS):
        raise Unreadable(tr("Type a number from 2 to {most}.", most=MAX_PLAYERS))
    return int(size)


def _read_minutes(text: str) -> int:
    """0 if none are typed."""
    typed = re.fullmatch(r"(\d{1,3})(?::00| *(?:mn?|mins?|minut[a-z]{0,2})\.?)?", text.strip().lower() or "0")
    if not typed or int(typed[1]) > MAX_MINUTES:
        raise Unreadable(fill(_NOT_MINUTES, most=MAX_MINUTES))
    return int(typed[1])


def _read_title(text: str) -> str:
    return read_title(text) or UNTITLED.english


def _doubt(total: int, near: int) -> str:
    if total > near:
        return tr("Is {total} right? The next highest tonight is {next}.", total=total, next=near)
    return tr("Is {total} right? The next lowest tonight is {next}.", total=total, next=near)


class NewNightForm(PageForm):
    nonce = TextField()
    players = ReadField(Message("Players"), _read_guests, widget=TextArea())
    per_table = ReadField(Message("Players per table"), _read_table_size, default="4", render_kw=NUMERIC)
    title = ReadField(_TITLE, _read_title, render_kw={"placeholder": UNTITLED})
    rules = ReadField(Message("Rules"), read_rules)
    ends = RadioField(Message("A game ends"), choices=listing(_ENDS), default="target")
    target = TextField(Message("Target", "label"), render_kw={**NUMERIC, "placeholder": Message("As in the rules")})
    rounds = TextField(Message("Rounds", "label"), default="10", render_kw=NUMERIC)
    minutes = ReadField(
        Message("Minutes a game"), _read_minutes, render_kw={**NUMERIC, "placeholder": Message("Not timed")}
    )
    ranking = RadioField(_RANK_BY, choices=listing(_RANKINGS), default="points")

    def __init__(self, nonce: str) -> None:
        super().__init__(data={"nonce": nonce})
        self.players.description = tr("One a line or with commas, up to {most}.", most=MAX_GUESTS)

    def plan(self, date: str) -> NightPlan:
        """Once validated. The rules keep their name however the host ends the games, which is said beside it."""
        chosen, by_wins = self.rules.value or Ruleset(), self.ranking.data == "wins"
        rules = named(self._ending(chosen), chosen.name)
        people, minutes = self.players.value or (), self.minutes.value or 0
        return NightPlan(rules, date, people, self.per_table.value or 0, by_wins, minutes=minutes)

    def _ending(self, rules: Ruleset) -> Ruleset:
        if self.ends.data == "bell":
            return change_rules(rules, {"rounds": BELL})
        if self.ends.data == "rounds":
            rules = change_rules(rules, {"rounds": self.rounds.data})
            if not rules.rounds:
                raise Unreadable(tr("A game needs at least one round."), field="rounds")
            return rules
        return change_rules(rules, {"rounds": "0", "target": self.target.data.strip() or str(rules.target)})


class HostForm(PageForm):
    """All the forms of the host's page. `do` says which was sent, and `draws` how the night stood on that page."""

    do = TextField()
    draws = TextField()
    room = TextField()
    seating = RadioField(Message("Seats", "label"), choices=listing(_SEATINGS), default="random", validate_choice=False)
    per_table = ReadField(Message("Most to a table"), _read_table_size, render_kw=NUMERIC)
    minutes = ReadField(
        Message("Minutes", "label"), _read_minutes, validators=[only_when("do", "clock")], render_kw=NUMERIC
    )
    one = ChoiceField(Message("Swap", "label of the first of two players"))
    other = ChoiceField(Message("With", "label of the second player in a swap"))
    arrivals = ReadField(Message("Who has arrived"), _read_guests, validators=[only_when("do", "arrive")])
    leaver = ChoiceField(Message("Who is leaving"))
    title = ReadField(
        _TITLE, _read_title, validators=[only_when("do", "settings")], render_kw={"placeholder": UNTITLED}
    )
    ranking = RadioField(_RANK_BY, choices=listing(_RANKINGS), validate_choice=False)

    def length(self) -> int:
        """Of a game in minutes, once validated."""
        if not self.minutes.value:
            raise Unreadable(fill(_NOT_MINUTES, most=MAX_MINUTES), field="minutes")
        return self.minutes.value

    def offer(self, people: dict[str, str], here: Iterable[str]) -> None:
        nobody = {"": pgettext("a list with no player chosen", "Choose")}
        self.one.choices = self.other.choices = listing({**nobody, **people})
        self.leaver.choices = listing({**nobody, **{person: people[person] for person in here}})


@with_fields({f"total{seat}": ReadField("", read_points) for seat in range(MAX_PLAYERS)})
class TotalsForm(PageForm):
    """A field for each player at one table, by seat. `names` and `version` say how the table stood on that page."""

    do = TextField()
    names = TextField()
    version = TextField()
    winner = ChoiceField(Message("Winner", "label"))
    sure = TextField()
    doubted = ""
    """The totals that are being asked about, which come back as `sure` if the host stands by them."""

    def __init__(self, game: TableGame) -> None:
        so_far, winners = game.listing, game.listing.winners or []
        shown = {f"total{seat}": str(total) for seat, total in enumerate(so_far.totals.values()) if so_far.played}
        # A tie that goes to the first there, or an exact finish, has a winner whom the totals do not show.
        named = winners[0] if len(winners) == 1 and winners != so_far.top_scorers else ""
        super().__init__(data={**shown, "winner": named})
        self._game, self._named_at_first = game, named
        self._typed = [self[f"total{seat}"].data for seat in range(MAX_PLAYERS)]
        for seat in range(len(so_far.totals), MAX_PLAYERS):
            del self[f"total{seat}"]
        self.totals = {name: self[f"total{seat}"] for seat, name in enumerate(so_far.totals)}
        for name, field in self.totals.items():
            field.label.text = name
        self.winner.choices = listing({"": tr("The highest total"), **{name: name for name in so_far.totals}})

    @property
    def names_now(self) -> str:
        return _BETWEEN_NAMES.join(self.totals)

    @property
    def version_now(self) -> str:
        """Only typed totals count here. The phone's may move on while the host types the final ones."""
        game = self._game
        return f"{crc32(repr(game.listing).encode()):x}" if game.handed_in else ""

    def check_the_players(self) -> None:
        """If someone has joined or been renamed, move what was typed back beside its name, and refuse it."""
        if self.names.data != self.names_now:
            typed = dict(zip(self.names.data.split(_BETWEEN_NAMES), self._typed, strict=False))
            for name, field in self.totals.items():
                field.data = typed.get(name, "")
            raise Stale(tr("The players at this table have changed since that page was shown."))

    def check_the_version(self) -> None:
        if self.version.data != self.version_now:
            totals = [f"{name} {figure(total)}" for name, total in self._game.listing.totals.items()]
            raise Stale(
                tr(
                    "This table’s totals have changed since that page was shown. They are now {totals:and}.",
                    totals=totals,
                )
            )

    def is_in_line(self, elsewhere: Iterable[int]) -> bool:
        """Once validated. If not, it asks beside each total that is new, and far from the night's others."""
        totals, before = self.result()[0], self._game.listing.totals
        odd = {name: near for name, near in out_of_line(totals, elsewhere).items() if totals[name] != before[name]}
        doubted = " ".join(str(totals[name]) for name in odd)
        if doubted and doubted != self.sure.data:
            self.doubted = doubted
            for name, near in odd.items():
                self.refuse(_doubt(totals[name], near), self.totals[name])
        return not self.doubted

    def result(self) -> tuple[dict[str, int], list[str]]:
        """The totals and the winners, once validated. A table at which nobody scored has no winner."""
        totals = {name: field.value for name, field in self.totals.items()}
        before, named = self._game.listing, self.winner.data
        top_scorers = before._replace(totals=totals).top_scorers
        # The form came with the winner of a tie already chosen. That holds only while they are still at the top.
        lapsed = named == self._named_at_first and named in before.top_scorers and named not in top_scorers
        return totals, [named] if named in totals and not lapsed else top_scorers
