"""The review page's addresses. Each answers with all that the page needs to draw itself again."""

import io
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from screening.decisions.store import Store
from screening.decisions.tables import decisions_table, history_table
from screening.errors import InputError
from screening.export import page
from screening.export.formats import WRITERS
from screening.export.page.case_files import CASE_SCRIPTS, CASE_STYLES
from screening.results.corrections import STATUSES
from screening.results.screened import CAUTION, ScreenedBatch
from screening.review.desk import Desk, Json
from screening.review.guards import guard

Value = TypeVar("Value", str, int)
STATIC, SHARED = Path(__file__).with_name("static"), Path(page.__file__).with_name("static")
# Types are given here since Windows can map .js to text/plain, which a browser will not run.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_FILES = {path.name: path for path in (*STATIC.iterdir(), *(SHARED / name for name in CASE_SCRIPTS + CASE_STYLES))}
_TABLES = {"decisions": decisions_table, "history": history_table}


def _given(name: str, kind: type[Value]) -> Value:
    body = request.get_json()
    value = body.get(name, kind()) if isinstance(body, dict) else None
    if type(value) is kind:
        with suppress(UnicodeError):
            str(value).encode()
            return value
    raise InputError(f"The request's '{name}' cannot be read.")


def _place(desk: Desk) -> int:
    return desk.find(_given("report_id", str), _given("text_sha256", str))


def _show(desk: Desk) -> Json:
    return desk.state(_place(desk) if _given("report_id", str) else None)


def _decide(desk: Desk) -> Json:
    desk.decide(_place(desk), _given("decision", str), _given("final_level", str), _given("note", str))
    return desk.state()


def _correct(desk: Desk) -> Json:
    place, words, status = _place(desk), _given("words", str), _given("status", str)
    if term := _given("term", str):
        desk.add_term(place, term, words, status)
    else:
        desk.correct(place, _given("field", str), _given("start", int), words, status)
    return desk.state(place)


def _undo(desk: Desk) -> Json:
    place, undone = desk.undo()
    return desk.state(place) | {"undone": undone._asdict()}


_ACTIONS: dict[str, Callable[[Desk], Json]] = {
    "show": _show,
    "decide": _decide,
    "correct": _correct,
    "undo": _undo,
    "overview": Desk.overview,
}


def create_app(run: ScreenedBatch, store: Store, reviewer: str, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 1_000_000
    guard(app, port)
    ratings, lock = {rating.definition.name: rating for rating in run.ratings}, threading.Lock()
    desks: dict[str, Desk] = {}  # made when first asked for: each has a learner to feed
    app.extensions["desks"] = desks

    @app.get("/")
    @app.get("/static/<name>")
    def file(name: str = "review.html") -> Response:
        path = _FILES.get(name) or abort(404)
        return send_file(path, _TYPES[path.suffix])

    @app.get("/api/about")
    def about() -> dict[str, Any]:
        definitions = [(name, int((each.level > 0).sum())) for name, each in ratings.items()]
        return {"reviewer": reviewer, "definitions": definitions, "statuses": STATUSES, "caution": CAUTION}

    @app.post("/api/<action>")
    def act(action: str) -> Json:
        do, name = _ACTIONS.get(action) or abort(404), _given("definition", str)
        if name not in ratings or _given("reviewer", str) != reviewer:
            raise InputError("aefi review was started again for another reviewer or definition. Reload the page.")
        with lock:
            if name not in desks:
                desks[name] = Desk(run, ratings[name], store, reviewer)
            return do(desks[name])

    @app.get("/export/<name>.<suffix>")
    def export(name: str, suffix: str) -> Response:
        tabulate, write = _TABLES.get(name) or abort(404), WRITERS.get(f".{suffix}") or abort(404)
        table, stream = tabulate(store.history()), io.BytesIO()
        logic = [ratings[name].definition.checked if name in ratings else "" for name in table.definition]
        write([table.assign(level_logic=logic, caution=CAUTION)], stream)
        return send_file(io.BytesIO(stream.getvalue()), as_attachment=True, download_name=f"{name}.{suffix}")

    @app.errorhandler(InputError)
    def unusable(error: InputError) -> tuple[Json, int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    return app
