"""What the page can ask for. A request that changes a report is answered with all that the page needs to draw."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from flask import request

from screening.decisions.entries import Entry
from screening.errors import InputError
from screening.results.screened import ScreenedBatch
from screening.review import blinding
from screening.review.desk import Desk, Json
from screening.review.ledger import Ledger
from screening.review.overview import overview

Value = TypeVar("Value", str, int, bool)


def given(name: str, kind: type[Value]) -> Value:
    """A field of the request, which is empty, 0 or false if it was left out."""
    body = request.get_json()
    value = body.get(name, kind()) if isinstance(body, dict) else None
    if type(value) is kind:
        with suppress(UnicodeError):
            str(value).encode()
            return value
    raise InputError(f"The request's '{name}' cannot be read.")


class Actions:
    """Not for several threads at once."""

    def __init__(self, run: ScreenedBatch, ledger: Ledger) -> None:
        self._run, self._ledger = run, ledger
        self.ratings = {rating.definition.name: rating for rating in run.ratings}
        self.desks: dict[str, Desk] = {}  # made when first asked for: each has a learner to feed
        self.by_name: dict[str, Callable[[Desk], Json]] = {
            "show": self._show,
            "decide": self._decide,
            "settle": self._settle,
            "correct": self._correct,
            "undo": self._undo,
            "overview": self._overview,
            "withheld": self._withheld,
            "reveal": self._reveal,
        }

    def desk(self, definition: str) -> Desk:
        if definition not in self.desks:
            self.desks[definition] = Desk(self._run, self.ratings[definition], self._ledger)
        return self.desks[definition]

    def _place(self) -> int:
        return self._ledger.find(given("report_id", str), given("text_sha256", str))

    def _add(self, entry: Entry, seen: int | None = None) -> Entry:
        return self._ledger.add(entry._replace(request=given("request", str)), seen)

    def _answer(self, desk: Desk, action: str) -> Json:
        answer = (given("decision", str), given("final_level", str), given("note", str))
        seen = given("seen", int) if "seen" in request.get_json() else None
        return {"saved": self._add(desk.answer(action, self._place(), *answer), seen)._asdict()}

    def _show(self, desk: Desk) -> Json:
        return desk.state(self._place(), given("reveal", bool)) if given("report_id", str) else desk.state()

    def _decide(self, desk: Desk) -> Json:
        saved = self._answer(desk, "decide")
        return desk.state() | saved

    def _settle(self, desk: Desk) -> Json:
        place = self._place()
        if len(desk.answers(place, given("reveal", bool))["answers"]) < 2:
            raise InputError("Settling needs two reviewers' answers in view. Decide the report, or ask to see them.")
        saved = self._answer(desk, "settle")
        return desk.state(place) | saved

    def _correct(self, desk: Desk) -> Json:
        place, reveal = self._place(), given("reveal", bool)
        where = (given("field", str), given("start", int), given("words", str))
        self._add(desk.correction(place, given("term", str), given("status", str), *where))
        return desk.state(place, reveal)

    def _undo(self, _: Desk) -> Json:
        last = self._ledger.to_undo(given("request", str))
        places = self._ledger.places_of(last)
        if not places or last.definition not in self.ratings:
            raise InputError(
                f"The last thing that you did was on report {last.report_id} under {last.definition}. "
                "That text or definition is not in this review, so nothing was undone."
            )
        desk = self.desk(last.definition)
        self._add(desk.entry("undo", places[0], undoes=last.id))
        return desk.state(places[0]) | {"undone": last._asdict()}

    def _overview(self, desk: Desk) -> Json:
        return overview(self._ledger, desk.definition.name, given("reveal", bool))

    def _withheld(self, _: Desk) -> Json:
        return {"withheld": blinding.withheld(self._ledger)}

    def _reveal(self, _: Desk) -> Json:
        blinding.reveal_all(self._ledger)
        return {}
