"""Blank and filled sheets, as PDFs or as pages that a browser prints."""

from collections.abc import Callable, Hashable
from functools import partial

from flask import Blueprint, Response, abort, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.game.names import clean_name
from scorekeeper.sheets.pages import COLUMNS, PAPERS, blank_page, filled_page
from scorekeeper.sheets.pdf import NoPango, render_page
from scorekeeper.web.access import WATCHERS, Visit, game_route
from scorekeeper.web.forms import Form
from scorekeeper.web.rulesets import asked_rules, rules_choices
from scorekeeper.web.services import services

blueprint = Blueprint("printing", __name__)

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


@blueprint.app_template_global()
def paper() -> str:
    """The size asked for, or else the usual one where this browser is from."""
    if asked := request.args.get("paper", "").lower():
        return asked if asked in PAPERS else abort(400, "The paper can be letter or a4.")
    language = request.accept_languages.best or "en-US"
    return "letter" if language.upper().endswith(_LETTER_COUNTRIES) else "a4"


@blueprint.get("/print")
def choose() -> ResponseReturnValue:
    return _choices(Form())


@blueprint.get("/blank.<any(pdf, html):kind>")
def blank(kind: str) -> ResponseReturnValue:
    form, rules = Form(), asked_rules()
    names: list[str] = []
    for column in range(1, COLUMNS + 1):
        if text := form[f"player{column}"].strip():
            with form.checking(f"player{column}"):
                names.append(clean_name(text, names))
    if form.errors:
        return _choices(form)
    key = (rules, paper(), tuple(names), bool(form["how_to_play"]))
    page = partial(blank_page, *key[:3], how_to_play=key[3])
    return _sheet(kind, key, request.remote_addr or "", page, "farkle-score-sheet")


@game_route(blueprint, "/sheet.<any(pdf, html):kind>", WATCHERS)
def filled(visit: Visit, kind: str) -> ResponseReturnValue:
    size, record = paper(), bool(request.args.get("record"))
    page = partial(filled_page, visit.game, size, record=record)
    key = (visit.row.id, visit.log.head, size, record)
    return _sheet(kind, key, visit.row.id, page, f"farkle-{visit.game.setup.date}")


def _choices(form: Form) -> ResponseReturnValue:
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
