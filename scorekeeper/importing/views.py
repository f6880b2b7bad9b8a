"""Games as text: exporting, checking and importing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.games.access import WATCHERS, Visit, game_route, game_url
from scorekeeper.games.starting import keep_game
from scorekeeper.house_rules.choices import asked_rules, rules_choices
from scorekeeper.importing.csv_export import export_csv
from scorekeeper.importing.forms import GameForm, GridForm, ImportForm
from scorekeeper.importing.questions import Question
from scorekeeper.importing.report import Report
from scorekeeper.importing.turns import field_of
from scorekeeper.language import messages
from scorekeeper.notation.export import export
from scorekeeper.notation.lines import excerpt, split_lines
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


@dataclass
class _Result:
    """What came of sending a game: a report, a question, a refusal, or the address at which it is now kept."""

    report: Report | None = None
    question: Question | None = None
    unreadable: Unreadable | None = None
    source: Sequence[str] = ()
    held_back: bool = False
    kept_at: str = ""


@game_route(blueprint, "/game.txt", WATCHERS)
def download(visit: Visit) -> ResponseReturnValue:
    return _attachment(visit, export(visit.game), "text/plain", "txt")


@game_route(blueprint, "/game.csv", WATCHERS)
def download_csv(visit: Visit) -> ResponseReturnValue:
    return _attachment(visit, export_csv(visit.game), "text/csv", "csv")


def _attachment(visit: Visit, text: str, mimetype: str, extension: str) -> Response:
    disposition = f'attachment; filename="farkle-{visit.game.setup.date}.{extension}"'
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": disposition})


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form = ImportForm()
    result = _result(form)
    if result.unreadable and result.unreadable.line:
        result.source = split_lines(form.text.data)
    return _page("importing/text.html", form, result)


@blueprint.route("/import/grid", methods=["GET", "POST"])
def grid() -> ResponseReturnValue:
    form = GridForm()
    words = {key: str(message) for key, message in _GRID_WORDS.items()}
    return _page("importing/grid.html", form, _result(form), field_of=field_of, most_players=MAX_PLAYERS, words=words)


def _result(form: GameForm) -> _Result:
    if not form.validate_on_submit():
        return _Result()
    try:
        report = form.check()
    except Question as question:
        return _Result(question=question, held_back=True)
    except Unreadable as error:
        return _Result(unreadable=error, held_back=True)
    keepable = {
        "keep": not (report.problems or report.warnings),
        "import": not report.problems,
        "overrule": not report.stopped or report.replay is not None,
    }
    result = _Result(report, source=report.source, held_back=keepable.get(form.do.data) is False)
    if keepable.get(form.do.data):
        with form.checking():
            result.kept_at = game_url(keep_game((report.carried_on or report).game()))
    return result


def _page(template: str, form: GameForm, result: _Result, **more: object) -> ResponseReturnValue:
    if result.kept_at:
        # The page's script goes there itself, which leaves no sent form in the history for Back to trip on.
        return {"location": result.kept_at} if "X-From-Script" in request.headers else redirect(result.kept_at, 303)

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
        result=result,
        chosen=chosen,
        choices=rules_choices(chosen or asked_rules()),
        answering=answering,
        cause_of=cause_of,
        points_shown=points_shown,
        excerpt=excerpt,
        **more,
    )
    return page, 400 if result.held_back else form.status
