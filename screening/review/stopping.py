"""When a review may stop: Callaghan and Müller-Hansen's hypergeometric test (Syst Rev 2020;9:273)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln

from screening.errors import plural

RECALL = 95  # per cent; a whole number, so that 19 of 20 is exactly on target
ALPHA = 0.05
ASSUMPTIONS = (
    "The rule (Callaghan and Müller-Hansen, 2020) treats the latest decisions as a random sample of the reports that "
    f"were then unread, and tests at the {ALPHA:.0%} level whether fewer than {RECALL}% of cases have been found. "
    "It assumes that the decisions are right, and that unread reports are no likelier to be cases than those just "
    "read: so follow the queue, and read all reports that were added after the review began. "
    "Unsure reports are left out. The test is repeated after every decision, with no correction for that."
)


@dataclass(frozen=True)
class Stopping:
    may_stop: bool
    message: str
    assumptions: str = ASSUMPTIONS


def fewest_missed(found: int) -> int:
    """The fewest unread cases that would put recall below the target."""
    return found * 100 // RECALL + 1 - found


def p_value(answers: Sequence[bool] | np.ndarray, unread: int) -> float:
    """The chance of so few cases among the latest answers if the target were missed; the least over all windows."""
    cases = np.flatnonzero(np.asarray(answers)[::-1])
    missed = fewest_missed(len(cases))
    if missed > unread:
        return 0.0
    # Of the windows that hold k cases the longest has the least p: it reaches back to just after the case before.
    lengths, held = np.append(cases, len(answers)), np.arange(len(cases) + 1)
    # A window would hold more cases exactly when fewer than `missed` were left unread. That short sum is far
    # quicker than scipy's hypergeom.cdf, which would hold up the page after every decision.
    reports, total = unread + lengths, held + missed
    log_factorial = gammaln(np.arange(reports[-1] + 1) + 1)

    def log_choose(n: np.ndarray, k: int) -> np.ndarray:
        return np.where(n >= k, log_factorial[n] - log_factorial[k] - log_factorial[np.maximum(n - k, 0)], -np.inf)

    ways, more = log_choose(reports, unread), np.zeros(len(held))
    for left in range(missed):
        more += np.exp(log_choose(total, left) + log_choose(reports - total, unread - left) - ways)
    return max(1 - float(more.max()), 0.0)


def promising(case_points: np.ndarray, unread_points: np.ndarray) -> int:
    """How many unread reports have as many triage points as the median case, or with no case yet, any at all.

    They show that the test's assumption is broken, as it is when a week's new reports join a finished review.
    """
    typical = np.median(case_points) if len(case_points) else 0
    return int(((unread_points >= typical) & (unread_points > 0)).sum())


def stopping(
    answers: Sequence[bool] | np.ndarray, unread: int, unsure: int = 0, likely: int = 0, not_english: int = 0
) -> Stopping:
    """`answers` are in the order of reading, without the unsure ones. `likely` is what `promising` counted."""
    found = f"{plural(int(np.count_nonzero(answers)), 'case')} found"
    aside = f" Not counted: {plural(unsure, 'unsure report')}." if unsure else ""
    if not unread:
        return Stopping(True, f"Every report has been read: {found}.{aside}")
    p, counts = p_value(answers, unread), f"{found}, {plural(unread, 'report')} unread"
    if p >= ALPHA:
        return Stopping(False, f"Keep reading: {counts} (p = {p:.3f}; stop below {ALPHA}).{aside}")
    if not_english:
        return Stopping(False, f"Keep reading: {counts}, {not_english:,} of them not in English.{aside}")
    if likely:
        return Stopping(False, f"Keep reading: {counts}, {likely:,} of them high in triage.{aside}")
    claim = f"at least {RECALL}% of cases have probably been found" if any(answers) else "there is probably no case"
    return Stopping(True, f"You may stop: {claim} ({counts}; p < {ALPHA}).{aside}")
