"""The figures as they stood at the end of each period, from the reports received by then."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.errors import InputError, Notify, plural
from screening.reports.report import POSSIBLE_YEARS
from screening.results.examination import Progress
from screening.signal_detection.look import look_at
from screening.signal_detection.rule import Threshold
from screening.signal_detection.study import Study

FREQUENCIES = {"week": "W-SUN", "month": "M", "quarter": "Q"}
FIGURES = (
    *("observed", "expected", "prr", "ror", "ror_low", "ror_high", "ic", "ic025", "ic975", "ebgm", "eb05", "eb95"),
    *("adjusted_ror", "adjusted_low", "adjusted_high", "signal"),
)


def course_of(study: Study, rule: Sequence[Threshold], over: str, notify: Notify, advance: Progress) -> pd.DataFrame:
    """A line for each pair and period, from the pair's first report on. A period with no new report has none."""
    received = pd.DatetimeIndex(study.fact("received_date"))
    received = pd.DatetimeIndex(received.where(received.year.isin(POSSIBLE_YEARS)))
    if received.isna().all():
        raise InputError("--over needs the date on which each report was received, and no report gives one.")
    if undated := int(np.sum(received.isna())):
        notify(f"{plural(undated, 'report')} with no possible date of receipt: in the final figures, but in no period.")
    ends = received.dropna().to_period(FREQUENCIES[over]).unique().sort_values().end_time.normalize()
    looks = []
    for done, end in enumerate(ends):
        advance(done, len(ends))
        pairs = look_at(study, rule, np.asarray(received <= end)).pairs
        looks.append(pairs[["column", "event", *FIGURES]].assign(period_end=f"{end:%Y-%m-%d}"))
    notify(
        f"The reports were looked at {plural(len(ends), 'time')}. Each look is another chance of a false alarm, and "
        "the limits do not allow for that. Distrust a first signal that did not last."
    )
    return pd.concat(looks, ignore_index=True)


def with_first_signal(pairs: pd.DataFrame, course: pd.DataFrame) -> pd.DataFrame:
    """`first_signal` is empty for a pair that never was one."""
    flagged = course[course.signal].groupby(["column", "event"]).period_end
    dated = pairs.join(flagged.agg(first_signal="first", periods_flagged="size"), ["column", "event"])
    return dated.fillna({"first_signal": "", "periods_flagged": 0}).astype(
        {"first_signal": str, "periods_flagged": int}
    )
