"""Games as text: exporting, checking and importing."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_PLAYERS
from scorekeeper.importing.grid_excerpt import around_the_first_fault
from scorekeeper.importing.report import Report, check
from scorekeeper.notation.export import export
from scorekeeper.notation.grid import Grid
from scorekeeper.notation.grid_export import export_grid
from scorekeeper.notation.lines import split_lines
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.web import visitor
from scorekeeper.web.access import WATCHERS, Visit, game_route, game_url
from scorekeeper.web.forms.game_files import MAX_ROUNDS, GameForm, GridForm, ImportForm
from scorekeeper.web.rulesets import asked_rules, rules_choices
from scorekeeper.words import file_check as words
from scorekeeper.words.sentences import cause_of

blueprint = Blueprint("game_files", __name__)


@dataclass
class _Answer:
    """What came of sending a game: a report, a refusal to read it, or the address at which it is now kept."""

    report: Report | None = None
    grid: Grid | None = None
    unreadable: Unreadable | None = None
    source: Sequence[str] = ()
    held_back: bool = False
    kept_at: str = ""


@game_route(blueprint, "/game.txt", WATCHERS)
def download(visit: Visit) -> ResponseReturnValue:
    return _attachment(visit, export(visit.game), "text/plain", "txt")


@game_route(blueprint, "/game.csv", WATCHERS)
def download_csv(visit: Visit) -> ResponseReturnValue:
    return _attachment(visit, export_grid(visit.game), "text/csv", "csv")


def _attachment(visit: Visit, text: str, mimetype: str, extension: str) -> Response:
    disposition = f'attachment; filename="farkle-{visit.game.setup.date}.{extension}"'
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": disposition})


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form = ImportForm()
    answer = _answer(form)
    if answer.unreadable and answer.unreadable.line:
        answer.source = split_lines(form.text.data)
    excerpt = around_the_first_fault(answer.grid, answer.report) if answer.grid and answer.report else []
    return _page("import.html", form, answer, _rules_sent(form), excerpt=excerpt)


@blueprint.route("/import/grid", methods=["GET", "POST"])
def grid() -> ResponseReturnValue:
    form = GridForm()
    limits = {"players": MAX_PLAYERS, "rounds": MAX_ROUNDS}
    return _page("import_grid.html", form, _answer(form), _rules_sent(form) or asked_rules(), limits=limits)


def _rules_sent(form: GameForm) -> Ruleset | None:
    """To show as chosen. Rules that cannot be read were refused when the game was."""
    try:
        return read_rules(form.rules.data) if form.rules.data else None
    except Unreadable:
        if form.is_submitted():
            return None
        raise


def _answer(form: GameForm) -> _Answer:
    if not form.validate_on_submit():
        return _Answer()
    try:
        file = form.read()
    except Unreadable as error:
        return _Answer(unreadable=error)
    report = check(file)
    answer = _Answer(report, file if isinstance(file, Grid) else None, source=file.source)
    keepable = {
        "keep": not (report.problems or report.warnings),
        "import": not report.problems,
        "overrule": not report.stopped or answer.grid is not None,
    }
    if keepable.get(form.do.data):
        with form.checking():
            answer.kept_at = game_url(visitor.keep_game((report.carried_on or report).game()))
    answer.held_back = keepable.get(form.do.data) is False
    return answer


def _page(template: str, form: GameForm, answer: _Answer, rules: Ruleset | None, **more: object) -> ResponseReturnValue:
    if answer.kept_at:
        # The page's script goes there itself, which leaves no sent form in the history for Back to trip on.
        return {"location": answer.kept_at} if "X-From-Script" in request.headers else redirect(answer.kept_at, 303)
    page = render_template(
        template,
        form=form,
        answer=answer,
        chosen=rules,
        choices=rules_choices(rules or Ruleset()),
        cause_of=cause_of,
        words=words,
        **more,
    )
    return page, 400 if answer.unreadable or answer.held_back else form.status
