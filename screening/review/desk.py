"""One reviewer's work on one definition. The store is the only memory: all here is derived from its history."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np

from screening.decisions.agreement import agreements
from screening.decisions.store import DECISIONS, Entry, Store, text_hash
from screening.decisions.verdicts import by_text, in_force, in_words, standing, verdict
from screening.errors import InputError, did_you_mean
from screening.reports.report import TEXT_FIELDS
from screening.results import corrections
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.tables.views import case_views
from screening.review.queue import ReviewQueue
from screening.version import __version__

Json = dict[str, Any]
LEVELS = {"case": ("", "1", "2", "3", "4"), "not a case": ("", "5"), "unsure": ("", "4")}  # Brighton's 4 and 5
ANSWERS = dict(zip(DECISIONS, (True, False, None), strict=True))


class Desk:
    """Not for several threads at once."""

    def __init__(self, run: ScreenedBatch, rating: Rating, store: Store, reviewer: str) -> None:
        self._run, self._rating, self._store, self._reviewer = run, rating, store, reviewer
        self._definition, self._reports = rating.definition, run.batch.reports.only([*TEXT_FIELDS, "coded"])
        self._places = defaultdict(list)
        for place, report_id in enumerate(self._reports.values("id")):
            self._places[report_id].append(place)
        self._history: list[Entry] = []
        self._about: dict[int | None, list[int]] = {}  # by entry: the reports of the batch that have its id and text
        self._own: list[Entry] = []  # this reviewer's entries in force
        self._decided: dict[int, Entry] = {}  # by place, in the order of first reading
        self._queue = ReviewQueue(run, rating)
        self._catch_up()

    def close(self) -> None:
        self._queue.close()

    def _catch_up(self) -> None:
        """Take in what this process or another has added, and pass it on to the queue."""
        added = self._store.history(after=self._history[-1].id or 0 if self._history else 0)
        self._history += added
        self._about |= {entry.id: self._matching(entry.report_id, entry.text_sha256) for entry in added}
        own = (self._reviewer, self._definition.name)
        self._own = [entry for entry in in_force(self._history) if (entry.reviewer, entry.definition) == own]
        decided = {place: entry for entry in self._own if entry.decision for place in self._about[entry.id]}
        for place, entry in decided.items():
            if entry is not self._decided.get(place):
                self._queue.decide(place, ANSWERS[entry.decision])
        for place in self._decided.keys() - decided.keys():
            self._queue.undo(place)
        self._decided = decided

    def _matching(self, report_id: str, text: str) -> list[int]:
        """With no hash of the text, any text will do."""
        return [place for place in self._places.get(report_id, ()) if text in ("", text_hash(self._reports[place]))]

    def find(self, report_id: str, text: str = "") -> int:
        """Pages name a report by id and text, never by place: one may outlive a restart on other files."""
        if places := self._matching(report_id, text):
            return places[0]
        if report_id in self._places:
            raise InputError(f"The text of report {report_id} is not the one on this page. Reload the page.")
        raise InputError(f"No report has the id '{report_id}'.{did_you_mean(report_id, self._places)}")

    def _add(self, action: str, place: int, **details: Any) -> None:
        report, definition = self._reports[place], self._definition
        about = (report.id, text_hash(report), definition.name, definition.version, definition.sha256, __version__)
        self._store.add(Entry(self._reviewer, action, *about, **details))

    def decide(self, place: int, decision: str, level: str, note: str) -> None:
        if decision not in DECISIONS:
            raise InputError(f"A decision is one of {', '.join(DECISIONS)}, not '{decision}'.")
        if level not in LEVELS[decision]:
            fitting = " or ".join(LEVELS[decision][1:])
            raise InputError(f"Level {level} does not go with '{decision}', which takes level {fitting}, or none.")
        self._catch_up()
        view = self._case(place)["view"]
        shown = {"score": view["score"], "proposed_level": view["level"]}
        self._add("decide", place, decision=decision, final_level=level, note=note.strip(), **shown)

    def correct(self, place: int, field: str, start: int, words: str, status: str) -> None:
        self._catch_up()
        if (field, start, words) not in [(f["field"], f["start"], f["words"]) for f in self._case(place)["findings"]]:
            raise InputError(f"The report has no finding at '{words}'. Reload the page.")
        self._add("correct", place, field=field, start=start, words=words, status=_known(status))

    def add_term(self, place: int, term: str, words: str, status: str) -> None:
        details = corrections.missed_term(self._reports[place], self._definition, term, status, words=words)
        self._add("correct", place, **details)

    def undo(self) -> tuple[int, Entry]:
        """Take back this reviewer's last decision or correction on a report of the batch."""
        self._catch_up()
        last = next((entry for entry in reversed(self._own) if self._about[entry.id]), None)
        if last is None:
            raise InputError("There is nothing to undo.")
        place = self._about[last.id][0]
        self._add("undo", place, undoes=last.id)
        return place, last

    def state(self, place: int | None = None) -> Json:
        """What the page draws: this report, or else the next in the queue."""
        self._catch_up()
        place = self._queue.next() if place is None else place
        counts, stopping = Counter(entry.decision for entry in self._decided.values()), self._queue.stopping()
        return {
            "case": None if place is None else self._case(place),
            "counts": {decision: counts[decision] for decision in DECISIONS},
            "total": len(self._reports),
            "stopping": {name: getattr(stopping, name) for name in ("may_stop", "message", "assumptions")},
            "terms": sorted((term.label, term.id) for term in self._definition.terms),
        }

    def _case(self, place: int) -> Json:
        """Other reviewers' decisions and corrections are not shown, so that agreement means something."""
        run, rating, report = self._run, self._rating, self._reports[place]
        own = [entry for entry in self._own if entry.report_id == report.id]
        made = [entry for entry in own if entry.action == "correct" and place in self._about[entry.id]]
        view, before = case_views(run, rating, np.array([place]))[0], None
        if made:
            alone = corrections.judged_alone(run, rating, place, made)
            before = {"score": view["score"], "level": view["level"]}
            view = case_views(alone, alone.ratings[0], np.array([0]))[0]
        earlier = self._decided.get(place) or next((entry for entry in reversed(own) if entry.decision), None)
        return {
            "key": {"report_id": report.id, "text_sha256": text_hash(report)},
            "view": view,
            "findings": corrections.correctable(run, rating, place, made),
            "before": before,
            "earlier": earlier and earlier._asdict() | {"changed": place not in self._decided},
        }

    def overview(self) -> Json:
        """Agreement over the whole store, and lists of decisions, newest first."""
        self._catch_up()
        decisions = standing(self._history, self._definition.name)
        groups = list(by_text(decisions).values())[::-1]
        unread = [group for group in groups if all(entry.reviewer != self._reviewer for entry in group)]
        return {
            "agreements": [each._asdict() for each in agreements(self._history, self._definition.name)],
            "disputed": [self._row(group) for group in groups if verdict(group).review_state == "disputed"],
            "unread": [self._row(group) | {"sides": []} for group in unread if self._about[group[0].id]],
            "own": [self._row([entry]) for entry in reversed(decisions) if entry.reviewer == self._reviewer],
        }

    def _row(self, group: list[Entry]) -> Json:
        return {
            "key": {"report_id": group[0].report_id, "text_sha256": group[0].text_sha256},
            "in_batch": bool(self._about[group[0].id]),
            "sides": [{"reviewer": each.reviewer, "answer": in_words(each), "note": each.note} for each in group],
        }


def _known(status: str) -> str:
    if status not in corrections.STATUSES:
        raise InputError(f"A status is one of {', '.join(corrections.STATUSES)}, not '{status}'.")
    return status
