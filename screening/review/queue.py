"""The order in which reports are reviewed: triage order at first, then re-ranked from decisions in the background."""

import logging
import threading

import numpy as np

from screening.errors import InputError, plural
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.review.learner import Pool, pool_of, rerank, triage_order
from screening.review.stopping import Stopping, promising, stopping


class ReviewQueue:
    """Reports are known by their place in the batch. Any thread may call any method."""

    def __init__(self, run: ScreenedBatch, rating: Rating, seed: int = 0) -> None:
        self._run, self._rating, self._seed = run, rating, seed
        self._start = self._order = triage_order(run, rating)
        self._answers: dict[int, bool | None] = {}  # in the order of reading
        self._unread = np.ones(len(self._start), np.bool_)
        self._shown: int | None = None
        self._changes = self._learned = 0  # the order is up to date when these are equal
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._learn, name="aefi re-ranking", daemon=True)
        self._thread.start()

    def decide(self, place: int, answer: bool | None) -> None:
        """None is unsure: the report leaves the queue and teaches nothing."""
        if not 0 <= place < len(self._unread):
            raise InputError(f"The batch has {plural(len(self._unread), 'report')}, and none at place {place}.")
        with self._changed:
            self._answers[place], self._unread[place], self._shown = answer, False, None
            self._changes += 1
            self._changed.notify_all()

    def undo(self, place: int) -> None:
        """Forget the report's decision, if it has one, and show it next."""
        with self._changed:
            if place in self._answers:
                del self._answers[place]
                self._unread[place], self._shown = True, place
                self._changes += 1
                self._changed.notify_all()

    def next(self) -> int | None:
        """The report to show, by the latest finished ranking. It stays the same until a decision or an undo."""
        with self._changed:
            if self._shown is None and self._unread.any():
                order = np.r_[self._order, self._start]  # an undone report is missing from an older ranking
                if self._unread_not_english():  # no ranking can speak for them, so only proposed levels go first
                    order = order[(self._rating.level[order] > 0) | self._run.found.not_english[order]]
                self._shown = int(order[self._unread[order].argmax()])
            return self._shown

    def stopping(self) -> Stopping:
        with self._changed:
            sure = [answer for answer in self._answers.values() if answer is not None]
            unread, unsure = int(self._unread.sum()), len(self._answers) - len(sure)
            points = self._rating.triage.points
            likely = promising(points[[place for place, case in self._answers.items() if case]], points[self._unread])
            not_english = self._unread_not_english()
        return stopping(sure, unread, unsure, likely, not_english)

    def _unread_not_english(self) -> int:
        return int((self._unread & self._run.found.not_english).sum())

    def wait(self) -> None:
        """Until the order reflects every decision. For scripts and tests; the page never waits."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._learned == self._changes)

    def close(self) -> None:
        """Stop re-ranking. A ranking that is under way is not waited for."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _learn(self) -> None:
        try:
            pool = pool_of(self._run, self._rating)
            while self._learn_once(pool):
                pass
        except Exception as error:  # a review can go on without its learner
            logging.getLogger(__name__).warning("Re-ranking stopped, so the queue keeps its order: %r", error)
        finally:
            self.close()

    def _learn_once(self, pool: Pool) -> bool:
        """Decisions that come during a fit share the next one, so replaying a store costs few fits."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._learned != self._changes)
            if self._closed:
                return False
            changes = self._changes
            sure = {place: answer for place, answer in self._answers.items() if answer is not None}
        order = rerank(pool, np.array(list(sure), np.intp), np.array(list(sure.values()), np.bool_), self._seed)
        with self._changed:
            self._order, self._learned = order, changes
            self._changed.notify_all()
        return True
