"""Links for watching and for keeping score, and taking them back."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.games.access import OWNER, SCORERS, Visit, game_route
from scorekeeper.games.store import LinkKind, game_store
from scorekeeper.language import messages
from scorekeeper.web import visitor
from scorekeeper.web.links import link_to
from scorekeeper.words.formats import tr

blueprint = Blueprint("share", __name__)

_REVOKED = messages(
    "revoked",
    {
        "watch": "The old watch link no longer works. The one below is new.",
        "score": "The old scoring link no longer works. The one below is new. "
        "Whoever had it could see the watch link, so revoke that too to stop them watching.",
    },
)


@game_route(blueprint, "/share", SCORERS)
def share(visit: Visit) -> ResponseReturnValue:
    """An owner may have come in by the scoring link, as a night's host does at any table."""
    owned = visit.row.scorebook == visitor.scorebook()
    return render_template(
        "games/share.html",
        visit=visit,
        revoke_at=url_for("share.revoke", link_kind="game", key=visit.row.id) if owned else None,
        watch=link_to(url_for("scoring.screen", link_kind="watch", key=visit.row.watch_key)),
        score=link_to(url_for("scoring.screen", link_kind="score", key=visit.row.score_key)),
    )


@game_route(blueprint, "/revoke", OWNER, "POST")
def revoke(visit: Visit) -> ResponseReturnValue:
    if request.form.get("link") not in ("watch", "score"):
        abort(400, tr("Choose which link to revoke."))
    link_kind: LinkKind = "watch" if request.form["link"] == "watch" else "score"
    game_store().revoke(visit.row.id, link_kind)
    flash(str(_REVOKED[link_kind]))
    return redirect(visit.url("share.share"), 303)
