"""Who is playing, who starts, and by which rules."""

import random
from typing import Any

from wtforms import Field

from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.house_rules.forms import RulesForm
from scorekeeper.notation.names import check_room_for
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.forms.fields import ChoiceField, TextField, listing, with_fields
from scorekeeper.web.forms.players import PlayerField, PlayersForm, player_fields

_FEWEST_SHOWN = 3
_STARTERS = {"": "The first listed", "random": "At random"}


@with_fields(player_fields(MAX_PLAYERS, enterkeyhint="next"))
class NewGameForm(PlayersForm, RulesForm):
    starts = ChoiceField("Who starts", choices=listing(_STARTERS), default="")
    # No page has this field, but a name sent in it must not be dropped without a word.
    one_too_many = TextField(name=f"player{MAX_PLAYERS + 1}")

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset)
        if self.starts.data.isdigit():  # The page's script lists the players by name.
            self.starts.choices = listing({**_STARTERS, self.starts.data: "As chosen"})

    @property
    def shown_players(self) -> list[PlayerField]:
        """Up to the last that is filled, and one more."""
        last_filled = max((field.seat for field in self.players if field.data), default=0)
        return self.players[: max(_FEWEST_SHOWN, last_filled + 1)]

    def figures_of(self, rules: Ruleset) -> list[Field]:
        """The options that are asked for beside the names, without any that plays no part under `rules`."""
        in_play = {"target": rules.has_target, "opening": True, "farkle_penalty": rules.penalty_takes == "points"}
        return [self[name] for name, plays in in_play.items() if plays]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.one_too_many.data.strip():
            with self.checking(self.players[-1]):
                check_room_for(MAX_PLAYERS + 1)
        if not self.seated and not any(field.errors for field in self.players):
            self.refuse("Type at least one player’s name.", self.players[0])
        if not self.errors and self.starts.data not in (*_STARTERS, *map(str, self.seated)):
            self.refuse("Choose one of the players to start.", self.starts)
        return not self.errors

    def order_of_play(self) -> tuple[str, ...]:
        seats, names = list(self.seated), list(self.seated.values())
        starter = random.choice(seats) if self.starts.data == "random" else int(self.starts.data or seats[0])
        first = seats.index(starter)
        return (*names[first:], *names[:first])
