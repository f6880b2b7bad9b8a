"""Starting a game, and finding the unfinished ones."""

import random

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.game.names import check_room_for, clean_name
from scorekeeper.rules.spelling import read_rules
from scorekeeper.store.records import records
from scorekeeper.web import visitor
from scorekeeper.web.access import SCORERS, Visit, game_route, game_url
from scorekeeper.web.forms import Form
from scorekeeper.web.rulesets import asked_rules, rules_choices, rules_form, typed_rules
from scorekeeper.web.services import services

blueprint = Blueprint("home", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    chosen = asked_rules()
    form = rules_form(chosen)
    if request.method == "POST":
        with form.checking("rules"):
            chosen = read_rules(form["rules"])
        rules, names = typed_rules(form), _names(form)
        if not form.errors:
            with form.checking():
                return redirect(game_url(visitor.start_game(rules, names)), 303)
    games = services().scorebooks.games(visitor.scorebook())
    last_filled = max((seat for seat in range(1, MAX_PLAYERS + 1) if form[f"player{seat}"]), default=0)
    return render_template(
        "home.html",
        form=form,
        chosen=chosen,
        choices=rules_choices(chosen),
        seats=min(max(3, last_filled + 1), MAX_PLAYERS),
        unfinished=[game for game in games if game.summary.winners is None],
        finished=[game for game in games if game.summary.winners is not None][:5],
        regulars=records(games)[:MAX_PLAYERS],
    ), form.status


def _names(form: Form) -> tuple[str, ...]:
    """In order of play. Empty fields are passed over."""
    seats: dict[str, str] = {}
    for seat in range(1, MAX_PLAYERS + 2):
        if text := form[f"player{seat}"].strip():
            with form.checking(f"player{min(seat, MAX_PLAYERS)}"):
                check_room_for(seat)
                seats[str(seat)] = clean_name(text, seats.values())
    if not seats:
        if not any(field.startswith("player") for field in form.errors):
            form.fail("player1", "Type at least one player’s name.")
        return ()
    starter = random.choice(list(seats)) if form["starts"] == "random" else form["starts"] or next(iter(seats))
    if starter not in seats:
        if not form.errors:
            form.fail("starts", "Choose one of the players to start.")
        return ()
    names, first = list(seats.values()), list(seats).index(starter)
    return (*names[first:], *names[:first])


@game_route(blueprint, "/rematch", SCORERS, "POST")
def rematch(visit: Visit) -> ResponseReturnValue:
    table = visit.game.table
    names = tuple(player.name for player in table.playing or table.players)
    return redirect(game_url(visitor.start_game(table.rules, names)), 303)
