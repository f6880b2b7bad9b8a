"""Games as text: exporting, checking and importing."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.games.access import WATCHERS, Visit, game_route, game_url
from scorekeeper.games.starting import keep_game
from scorekeeper.house_rules.choices import asked_rules, rules_choices
from scorekeeper.importing.csv_export import export_csv
from scorekeeper.importing.forms import GameForm, GridForm, ImportForm
from scorekeeper.importing.report import Report
from scorekeeper.importing.turns import field_of
from scorekeeper.language import messages
from scorekeeper.notation.export import export
from scorekeeper.web.downloads import download
from scorekeeper.words.formats import excerpt
from scorekeeper.words.sentences import cause_of
from scorekeeper.words.sheet import points_shown

blueprint = Blueprint("game_files", __name__)

# For static/js/pages/importing/grid.js, which draws the grid.
_GRID_WORDS = messages(
    "grid for copying a paper sheet",
    {
        "player": "Player {number}",
        "rounds": "Round",
        "finals": "Final",
        "round": "Round {round}",
        "final": "Final total",
        "points": "points",
        "total": "total",
        "points_box": "{player}, round {round}, points",
        "total_box": "{player}, round {round}, total",
        "final_box": "{player}, final total",
        "unknown_starter": "Ask me if it matters",
        "clear_all": "Clear",
        "undo_clear": "Undo clear",
    },
)


@game_route(blueprint, "/game.txt", WATCHERS)
def game_file(visit: Visit) -> ResponseReturnValue:
    return download(export(visit.game), "text/plain", f"farkle-{visit.game.setup.date}.txt")


@game_route(blueprint, "/game.csv", WATCHERS)
def game_csv(visit: Visit) -> ResponseReturnValue:
    return download(export_csv(visit.game), "text/csv", f"farkle-{visit.game.setup.date}.csv")


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    return _page("importing/text.html", ImportForm())


@blueprint.route("/import/grid", methods=["GET", "POST"])
def grid() -> ResponseReturnValue:
    words = {key: str(message) for key, message in _GRID_WORDS.items()}
    return _page("importing/grid.html", GridForm(), field_of=field_of, most_players=MAX_PLAYERS, words=words)


def _keepable(report: Report) -> dict[str, bool]:
    """By each button that keeps a game: whether it may keep this one."""
    return {
        "keep": not (report.problems or report.warnings),
        "import": not report.problems,
        "overrule": not report.stopped or report.replay is not None,
    }


def _page(template: str, form: GameForm, **more: object) -> ResponseReturnValue:
    report = refusal = None
    try:
        report = form.check() if form.validate_on_submit() else None
    except Unreadable as error:
        refusal = error
    may_keep = _keepable(report).get(form.do.data) if report else None
    if report and may_keep:
        with form.checking():
            return _go_to(game_url(keep_game((report.carried_on or report).game())))
    held_back = may_keep is False

    def answering(**answer: str) -> str:
        """Where a report's button sends the form: with the answers so far, and this one."""
        answers = {question: given for question, given in (form.answers._asdict() | answer).items() if given}
        return url_for(str(request.endpoint), **answers)  # type: ignore[arg-type]

    chosen = None
    with suppress(Unreadable):  # Rules that cannot be read were refused when the game was.
        chosen = form.chosen_rules()
    page = render_template(
        template,
        form=form,
        report=report,
        refusal=refusal,
        held_back=held_back,
        chosen=chosen,
        choices=rules_choices(chosen or asked_rules()),
        answering=answering,
        cause_of=cause_of,
        points_shown=points_shown,
        excerpt=excerpt,
        **more,
    )
    return page, 400 if refusal or held_back else form.status


def _go_to(url: str) -> ResponseReturnValue:
    """The page's script goes there itself, which leaves no sent form in the history for Back to trip on."""
    return {"location": url} if "X-From-Script" in request.headers else redirect(url, 303)
