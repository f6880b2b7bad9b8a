"""Blank sheets, cards and filled sheets, as PDFs or as pages that a browser prints."""

from collections.abc import Callable, Hashable
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, current_app, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.coaching.workers import solver_workers
from scorekeeper.games.access import WATCHERS, Visit, game_route
from scorekeeper.house_rules.choices import asked_rules
from scorekeeper.language import Message, spoken
from scorekeeper.odds import solver
from scorekeeper.printing.forms import BlankSheetForm, FilledSheetForm
from scorekeeper.printing.pages import PHONES_TOO, Browser, blank_page, chart_card, filled_page, strategy_card
from scorekeeper.printing.pdf import NoPango, TooLong, check_length, render_page
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.jobs import Workers
from scorekeeper.web.per_app import PerApp
from scorekeeper.web.throttle import Throttle

blueprint = Blueprint("printing", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(PHONES_TOO))
_BUSY = Message("Scorekeeper is still making PDFs. Try again in a moment.")
pdf_workers = PerApp(lambda: Workers(_BUSY, time_limit=180, most_waiting=10))
new_pdfs = PerApp(lambda: Throttle(burst=100, every=5))


@blueprint.get("/blank.<any(pdf, html):kind>")
def blank(kind: str) -> ResponseReturnValue:
    form, rules, client = BlankSheetForm(), asked_rules(), request.remote_addr or ""
    if not form.validate():
        abort(400, form.refusal)
    page, name = _blank_page(form, rules, client)
    return send_sheet(kind, page, (name, page.args[0]), client, name, back=_with_the_choices("/print"))


@game_route(blueprint, "/sheet.<any(pdf, html):kind>", WATCHERS)
def filled(visit: Visit, kind: str) -> ResponseReturnValue:
    asked = FilledSheetForm().sheet()
    if kind == "pdf":
        check_length(visit.game)
    page, key = partial(filled_page, visit.game, asked), (visit.row.id, visit.log.head, asked)
    back = visit.url("scoring.sheet")
    return send_sheet(kind, page, key, visit.row.id, f"farkle-{visit.game.setup.date}", back=back)


def _blank_page(form: BlankSheetForm, rules: Ruleset, client: str) -> tuple[partial[str], str]:
    """What writes the page, with all that was asked for as its first argument, and the name of its file."""
    if form.layout.data == "chart":
        return partial(chart_card, form.card(rules)), "farkle-scoring-chart"
    if form.layout.data == "strategy":
        strategy = solver_workers().start(("strategy", rules), client, solver.strategy, rules).answer(wait=20)
        return partial(strategy_card, form.card(rules), strategy), "farkle-strategy-card"
    return partial(blank_page, form.sheet(rules)), "farkle-score-sheet"


def _with_the_choices(path: str) -> str:
    return f"{path}?{urlencode(request.args)}" if request.args else path


def send_sheet(
    kind: str, page: Callable[..., str], key: Hashable, table: str, name: str, *, back: str
) -> ResponseReturnValue:
    notice = ""
    if kind == "pdf":
        try:
            return _pdf(page, key, table, name)
        except (NoPango, TooLong) as error:
            notice = str(error)
    pdf = _with_the_choices(request.script_root + request.path.rpartition(".")[0] + ".pdf")
    return page(Browser(lambda filename: url_for("static", filename=filename), back, pdf, notice))


def _pdf(page: Callable[[], str], key: Hashable, table: str, name: str) -> Response:
    printer, key = pdf_workers(), (key, spoken())
    if not printer.knows(key):
        new_pdfs().spend(request.remote_addr or "")
    pdf = printer.start(key, table, render_page, page, spoken()).answer(wait=60)
    for warning in pdf.warnings:
        current_app.logger.warning("%s", warning)
    disposition = f'inline; filename="{name}.pdf"'
    return Response(pdf.data, mimetype="application/pdf", headers={"Content-Disposition": disposition})
