"""One reviewer's work on one definition."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np

from screening.decisions.entries import DECISIONS, Entry, entry_on, misfit, text_hash
from screening.decisions.verdicts import standing_on, verdict
from screening.errors import InputError
from screening.results import corrections
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.tables.view_facts import View
from screening.results.tables.views import case_views
from screening.review.blinding import record_showing
from screening.review.ledger import Ledger
from screening.review.queue import ReviewQueue

Json = dict[str, Any]
ANSWERS = dict(zip(DECISIONS, (True, False, None), strict=True))
COMPARED = 20_000  # reports; in a larger batch, looking for duplicates would hold up the first report too long


class Desk:
    """Not for several threads at once."""

    def __init__(self, run: ScreenedBatch, rating: Rating, ledger: Ledger) -> None:
        self._run, self._rating, self._ledger = run, rating, ledger
        self._compared = replace(run, settings=replace(run.settings, duplicates=len(ledger.reports) <= COMPARED))
        self.definition = rating.definition
        self._terms = corrections.addable(self.definition)
        self._decided: dict[int, Entry] = {}  # by place: what the queue has been told
        self._queue = ReviewQueue(run, rating)

    def close(self) -> None:
        self._queue.close()

    def entry(self, action: str, place: int, **details: Any) -> Entry:
        return entry_on(self._ledger.reports[place], self.definition, self._ledger.reviewer, action, **details)

    def answer(self, action: str, place: int, decision: str, level: str, note: str) -> Entry:
        """A decision or a settlement, with the score and level that the reviewer was shown."""
        if problem := misfit(decision, level):
            raise InputError(problem)
        view = self._view(place, self._corrections(place))
        shown = {"score": view["score"], "proposed_level": view["level"]}
        return self.entry(action, place, decision=decision, final_level=level, note=note.strip(), **shown)

    def correction(self, place: int, term: str, status: str, field: str, start: int, words: str) -> Entry:
        """A missed term at these words or, with no term, another status for the findings there."""
        if term:
            report = self._ledger.reports[place]
            details = corrections.missed_term(report, self.definition, term, status, field, start, words)
        else:
            made = self._corrections(place)
            details = corrections.new_status(self._run, self._rating, place, made, status, field, start, words)
        return self.entry("correct", place, **details)

    def answers(self, place: int, reveal: bool) -> Json:
        """Everyone's standing answers on this report, unless the reviewer is still blind to them."""
        ledger = self._ledger
        answers = standing_on(ledger.history, self.definition.name, ledger.reports[place])
        if not reveal and all(entry.reviewer != ledger.reviewer for entry in answers):
            return {"answers": [], "disputed": False, "withheld": len(answers)}
        record_showing(ledger, answers)
        disputed = bool(answers) and verdict(answers).review_state == "disputed"
        return {"answers": [entry._asdict() for entry in answers], "disputed": disputed, "withheld": 0}

    def state(self, place: int | None = None, reveal: bool = False) -> Json:
        """What the page draws: this report, or else the next in the queue."""
        self._tell_queue()
        place = self._queue.next() if place is None else place
        counts, stopping = Counter(entry.decision for entry in self._decided.values()), self._queue.stopping()
        return {
            "definition": self.definition.name,
            "case": None if place is None else self._case(place) | self.answers(place, reveal),
            "counts": {decision: counts[decision] for decision in DECISIONS},
            "total": len(self._ledger.reports),
            "stopping": {name: getattr(stopping, name) for name in ("may_stop", "message", "assumptions")},
            "terms": self._terms,
        }

    def _own(self, action: str) -> list[Entry]:
        wanted = (action, self.definition.name)
        return [entry for entry in self._ledger.own if (entry.action, entry.definition) == wanted]

    def _corrections(self, place: int) -> list[Entry]:
        """Never another reviewer's, which would give their opinion away."""
        return [entry for entry in self._own("correct") if place in self._ledger.places_of(entry)]

    def _tell_queue(self) -> None:
        decided = {place: entry for entry in self._own("decide") for place in self._ledger.places_of(entry)}
        for place, entry in decided.items():
            if entry is not self._decided.get(place):
                self._queue.decide(place, ANSWERS[entry.decision])
        for place in self._decided.keys() - decided.keys():
            self._queue.undo(place)
        self._decided = decided

    def _view(self, place: int, made: list[Entry]) -> View:
        view = case_views(self._compared, self._rating, np.array([place]))[0]
        if not made:
            return view
        alone = corrections.judged_alone(self._run, self._rating, place, made)
        corrected = case_views(alone, alone.ratings[0], np.array([0]))[0]
        # Only the whole batch knows the report's duplicates.
        return corrected | {"facts": view["facts"], "uncorrected": {"score": view["score"], "level": view["level"]}}

    def _case(self, place: int) -> Json:
        report, made = self._ledger.reports[place], self._corrections(place)
        view = self._view(place, made)
        on_any_text = (entry for entry in reversed(self._own("decide")) if entry.report_id == report.id)
        earlier = self._decided.get(place) or next(on_any_text, None)
        return {
            "key": {"report_id": report.id, "text_sha256": text_hash(report)},
            "view": view,
            "findings": corrections.correctable(self._run, self._rating, place, made),
            "before": view.get("uncorrected"),
            "earlier": earlier and earlier._asdict() | {"changed": place not in self._decided},
        }
