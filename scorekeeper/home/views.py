"""Starting a game, and finding the unfinished ones."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.games.access import game_url
from scorekeeper.games.starting import start_game
from scorekeeper.home.forms import NewGameForm
from scorekeeper.house_rules.choices import asked_rules, rules_choices
from scorekeeper.nights.store import night_store
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.records import records
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web import visitor

blueprint = Blueprint("home", __name__)

_MOST_UNFINISHED = 30
_MOST_FINISHED = 5
_MOST_NIGHTS = 2


@blueprint.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    chosen = asked_rules()
    form = NewGameForm(chosen)
    if form.validate_on_submit():
        with form.checking():
            return redirect(game_url(start_game(form.ruleset, form.order_of_play())), 303)
    chosen = form.rules.value or chosen
    books, own = scorebook_store(), visitor.scorebook()
    games = books.games(own)
    hosted = night_store().game_ids(own)
    single = [game for game in games if game.id not in hosted]
    return render_template(
        "home/home.html",
        form=form,
        chosen=chosen,
        choices=rules_choices(chosen),
        game_count=len(single),
        unfinished=[game for game in single if not game.finished][:_MOST_UNFINISHED],
        finished=[game for game in single if game.finished][:_MOST_FINISHED],
        nights=night_store().latest(own, _MOST_NIGHTS),
        past_players=[record.name for record in records(games, People(books.merges(own)))],
    ), form.status
