"""Links for watching and for keeping score, and taking them back."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web.access import OWNER, SCORERS, Visit, game_route
from scorekeeper.web.forms.switches import RevokeForm
from scorekeeper.web.links import link_to
from scorekeeper.web.services import services

blueprint = Blueprint("share", __name__)


@game_route(blueprint, "/share", SCORERS)
def share(visit: Visit) -> ResponseReturnValue:
    return render_template(
        "game/share.html",
        visit=visit,
        watch=link_to(url_for("scoring.screen", door="watch", key=visit.row.watch_key)),
        score=link_to(url_for("scoring.screen", door="score", key=visit.row.score_key)),
    )


@game_route(blueprint, "/revoke", OWNER, "POST")
def revoke(visit: Visit) -> ResponseReturnValue:
    form = RevokeForm()
    if not form.validate():
        abort(400, form.link.errors[0])
    link = form.link.data
    services().games.revoke(visit.row.id, "watch" if link == "watch" else "score")
    flash(f"The old {'watch' if link == 'watch' else 'scoring'} link no longer works. The one below is new.")
    return redirect(visit.url("share.share"), 303)
