"""Blank and filled sheets, as PDFs or as pages that a browser prints."""

from collections.abc import Callable, Hashable
from functools import partial

from flask import Blueprint, Response, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.sheets.pages import blank_page, filled_page
from scorekeeper.sheets.pdf import NoPango, render_page
from scorekeeper.web.access import WATCHERS, Visit, game_route
from scorekeeper.web.forms.printing import BlankSheetForm, FilledSheetForm
from scorekeeper.web.rulesets import asked_rules, rules_choices
from scorekeeper.web.services import services

blueprint = Blueprint("printing", __name__)


@blueprint.get("/print")
def choose() -> ResponseReturnValue:
    return _choices(BlankSheetForm())


@blueprint.get("/blank.<any(pdf, html):kind>")
def blank(kind: str) -> ResponseReturnValue:
    form, rules = BlankSheetForm(), asked_rules()
    if not form.validate():
        return _choices(form)
    key = (rules, form.paper.data, tuple(form.seated.values()), form.how_to_play.data)
    page = partial(blank_page, *key[:3], how_to_play=key[3])
    return _sheet(kind, key, request.remote_addr or "", page, "farkle-score-sheet")


@game_route(blueprint, "/sheet.<any(pdf, html):kind>", WATCHERS)
def filled(visit: Visit, kind: str) -> ResponseReturnValue:
    form = FilledSheetForm()
    size, record = form.paper.data, form.record.data
    page = partial(filled_page, visit.game, size, record=record)
    key = (visit.row.id, visit.log.head, size, record)
    return _sheet(kind, key, visit.row.id, page, f"farkle-{visit.game.setup.date}")


def _choices(form: BlankSheetForm) -> ResponseReturnValue:
    rules = asked_rules()
    return render_template("print.html", form=form, rules=rules, choices=rules_choices(rules)), form.status


def _sheet(kind: str, key: Hashable, table: str, page: Callable[..., str], name: str) -> ResponseReturnValue:
    printer, notice = services().printer, ""
    if kind == "pdf":
        if not printer.knows(key):
            services().new_pdfs.spend(request.remote_addr or "")
        try:
            pdf = printer.start(key, table, render_page, page).answer(wait=60)
        except NoPango as error:
            notice = str(error)
        else:
            for warning in pdf.warnings:
                current_app.logger.warning("%s", warning)
            disposition = f'inline; filename="{name}.pdf"'
            return Response(pdf.data, mimetype="application/pdf", headers={"Content-Disposition": disposition})
    return page(stylesheet=url_for("static", filename="css/paper.css"), notice=notice)
