"""Why a pair is a signal or is not, in words."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from screening.errors import plural, short_figure
from screening.signal_detection.rule import Threshold, rule_in_words

MOST = 0.5  # of a pair's reports. A vaccine that was given in fewer of them is not named


def reasons(pairs: pd.DataFrame, rule: Sequence[Threshold]) -> list[str]:
    return [_reason(pair, rule) for pair in pairs.itertuples()]


def _reason(pair: Any, rule: Sequence[Threshold]) -> str:
    counts = f"{plural(pair.observed, 'report')} against {short_figure(pair.expected)} expected"
    if not pair.has_comparator:
        return "Not a signal: no other vaccine has a report in the same strata, so there is no comparator."
    if pair.signal:
        caution = f" But it is {_of_companion(pair)}." if pair.adjusted_low <= 1 and _has_companion(pair) else ""
        return f"Signal: {counts}, and {rule_in_words(rule)}.{caution}"
    unmet = [each for each in rule if not each.holds(getattr(pair, each.figure))]
    short = "; ".join(_short_of(each, getattr(pair, each.figure)) for each in unmet)
    if fills_its_strata(pair):
        return (
            f"Not a signal by the rule: {counts}; {short}. But its ROR is {short_figure(pair.ror)}, and at least "
            f"{short_figure(pair.ror_low)}. "
            "Its vaccine fills most of its strata, so the expected count is mostly its own."
        )
    seems_raised = pair.crude_ror_low > 1 or pair.ror_low > 1
    if seems_raised and pair.adjusted_low <= 1 and _has_companion(pair):
        return f"Not a signal: {_of_companion(pair)}. {counts}; {short}."
    if pair.crude_ror_low > 1 and pair.ror_low <= 1:
        return f"Not a signal: raised in all reports together, but not within the strata. {counts}; {short}."
    return f"Not a signal: {counts}; {short}."


def is_unattributed(pairs: Any) -> Any:
    """Of one pair or a table of them, as is the next."""
    return (pairs.ic025 > 0) & (pairs.adjusted_low <= 1) & _has_companion(pairs) & np.logical_not(pairs.explains)


def fills_its_strata(pairs: Any) -> Any:
    """The expected count then comes mostly from the vaccine's own reports, and cannot be far below the observed."""
    is_raised = (pairs.ror_low > 1) & (pairs.adjusted_low > 1) & (pairs.ic025 <= 0)
    return is_raised & (pairs.expected > MOST * (pairs.observed + pairs.event_only))


def _has_companion(pair: Any) -> Any:
    return pair.with_companion >= MOST * pair.observed


def _of_companion(pair: Any) -> str:
    verdict = "explained by" if pair.explains else "not to be told apart from"
    return f"{verdict} {pair.companion}, given with it in {pair.with_companion:,} of {plural(pair.observed, 'report')}"


def _short_of(condition: Threshold, value: float) -> str:
    relation = "not above" if condition.is_strict else "below"
    return f"{condition.figure} {short_figure(value)} is {relation} {condition.limit:g}"
