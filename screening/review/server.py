"""The review page's addresses."""

import hashlib
import io
import os
import threading
from pathlib import Path

from flask import Flask, Response, abort, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from screening.decisions.entries import name_key
from screening.decisions.store import StaleAnswerError, Store
from screening.decisions.tables import decisions_table, history_table
from screening.errors import InputError
from screening.export.formats import WRITERS
from screening.export.page import case_files
from screening.results.corrections import STATUSES
from screening.results.screened import CAUTION, ScreenedBatch
from screening.review.actions import Actions, given
from screening.review.blinding import exportable, record_showing
from screening.review.desk import Json
from screening.review.guards import guard
from screening.review.ledger import Ledger

STATIC = Path(__file__).with_name("static")
# Types are given here since Windows can map .js to text/plain, which a browser will not run.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_SHARED = [case_files.STATIC / name for name in case_files.CASE_SCRIPTS + case_files.CASE_STYLES]
_FILES = {path.name: path for path in (*STATIC.iterdir(), *_SHARED) if path.suffix in _TYPES}
_TABLES = {"decisions": decisions_table, "history": history_table}


def review_id(store: Path, reviewer: str) -> str:
    """The same whenever this reviewer works on this store. It chooses the port, and keeps drafts apart."""
    return hashlib.sha256(os.fsencode(store.resolve()) + b"\0" + name_key(reviewer).encode()).hexdigest()[:16]


def create_app(run: ScreenedBatch, store: Store, reviewer: str, port: int) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=STATIC)
    app.config["MAX_CONTENT_LENGTH"] = 1_000_000
    guard(app, port)
    ledger, lock = Ledger(store, store.name_of(reviewer), run.batch.reports), threading.Lock()
    actions, review = Actions(run, ledger), review_id(store.path, reviewer)
    ratings = actions.ratings
    app.extensions["desks"] = actions.desks

    @app.get("/")
    @app.get("/static/review.html")
    def page() -> str:
        return render_template("review.html", styles=case_files.CASE_STYLES, scripts=case_files.CASE_SCRIPTS)

    @app.get("/static/<name>")
    def file(name: str) -> Response:
        path = _FILES.get(name) or abort(404)
        return send_file(path, _TYPES[path.suffix])

    @app.get("/api/about")
    def about() -> Json:
        return {
            "reviewer": ledger.reviewer,
            "review": review,
            "definitions": [(name, int((each.level > 0).sum())) for name, each in ratings.items()],
            "statuses": STATUSES,
            "caution": CAUTION,
        }

    @app.post("/api/<action>")
    def act(action: str) -> Json:
        do, name = actions.by_name.get(action) or abort(404), given("definition", str)
        is_this_review = name_key(given("reviewer", str)) == name_key(reviewer) and given("review", str) in ("", review)
        if name not in ratings or not is_this_review:
            raise InputError(
                "aefi review was started again for another reviewer, store or definition. Reload the page."
            )
        with lock:
            ledger.catch_up()
            return do(actions.desk(name))

    @app.get("/export/<name>.<suffix>")
    def export(name: str, suffix: str) -> Response:
        tabulate, write = _TABLES.get(name) or abort(404), WRITERS.get(f".{suffix}") or abort(404)
        with lock:
            ledger.catch_up()
            entries = exportable(ledger, everyone="everyone" in request.args)
            record_showing(ledger, entries)
        table, stream = tabulate(entries), io.BytesIO()
        logic = [ratings[name].definition.checked if name in ratings else "" for name in table.definition]
        write([table.assign(level_logic=logic, caution=CAUTION)], stream)
        return send_file(io.BytesIO(stream.getvalue()), as_attachment=True, download_name=f"{name}.{suffix}")

    @app.errorhandler(StaleAnswerError)
    def answered_meanwhile(error: StaleAnswerError) -> tuple[Json, int]:
        return {"error": str(error), "newer": error.newer._asdict()}, 409

    @app.errorhandler(InputError)
    def unusable(error: InputError) -> tuple[Json, int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    return app
