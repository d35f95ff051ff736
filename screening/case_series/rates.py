"""Reporting rates, and observed against expected: a row for each row of the doses file."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations

import numpy as np
import pandas as pd

from screening.case_series.background import background_of
from screening.case_series.case import SeriesCase
from screening.case_series.denominators import FileRow
from screening.case_series.poisson import expected_cases, window_days, with_limits
from screening.case_series.population import Population
from screening.cases.choice import Tally
from screening.errors import Notify, plural, some
from screening.three_valued import UNKNOWN, YES

RATE = ("per_million", "per_million_low", "per_million_high")
RATIO = ("observed_to_expected", "observed_to_expected_low", "observed_to_expected_high")
_FIGURES = (
    *("cases", *RATE, "cases_in_window", "expected", *RATIO),
    *("unknown_onset", "window_days", "background_per_100000_years"),
)
_COUNTS = ("cases", "cases_in_window", "unknown_onset")


@dataclass(frozen=True)
class Rates:
    table: pd.DataFrame
    own_columns: list[str]  # those that say whom a row is about
    total: pd.DataFrame | None  # of all the rows, where they can be added
    cautions: list[Tally]  # the cases that the rates miss or repeat


@dataclass
class _Counts:
    """Of one row of the doses file, by their columns. None is what cannot be worked out."""

    doses: int
    cases: int
    unknown_onset: int
    cases_in_window: int | None = None
    window_days: float | None = None
    background_per_100000_years: float | None = None
    expected: float | None = None


def rates_of(
    cases: Sequence[SeriesCase],
    doses: Sequence[FileRow],
    background: Sequence[FileRow] | None,
    window: tuple[float, float] | None,
    type_codes: Collection[str],
    screened: Population,
    notify: Notify,
) -> Rates:
    """`screened` are the people whose reports passed the filters."""
    answers = np.array([[row.population.holds(case, type_codes) for case in cases] for row in doses])
    fits, timing = answers == YES, [case.is_within(window) for case in cases]
    is_inside = np.array([each is True for each in timing], np.bool_)
    is_unknown = np.isnan([case.onset_days for case in cases])
    figures, rows, screened_figures = [], [], []
    for row, own in zip(doses, fits, strict=True):
        counts = _Counts(int(row.amount), int(own.sum()), int((own & is_unknown).sum()))
        if window:
            counts.cases_in_window, counts.window_days = int((own & is_inside).sum()), window_days(window)
        if window and background and (rate := background_of(row, background, notify)) is not None:
            counts.background_per_100000_years, counts.expected = rate, expected_cases(row.amount, rate, window)
        figures.append(counts)
        if row.population.overlaps(screened, type_codes):
            screened_figures.append(counts)
            rows.append(_with_rates(counts))
        else:
            notify(f"The filters leave out the people of line {row.line} of the doses file, so it has no rate.")
            rows.append(asdict(counts))

    _notify_of_rows(doses, figures, notify)
    is_counted_twice = (fits.sum(axis=0) > 1).any()
    can_add = len(doses) > 1 and not _overlapping(doses, type_codes, notify) and not is_counted_twice
    cells = pd.DataFrame([row.cells for row in doses], dtype=str).assign(doses=[each.doses for each in figures])
    return Rates(
        table=pd.concat([cells, _table(rows).drop(columns="doses")], axis=1),
        own_columns=[name for name in doses[0].cells if name != "doses"],
        total=_table([_with_rates(_added(screened_figures))]) if can_add and screened_figures else None,
        cautions=_cautions(answers, is_unknown if window else None),
    )


def _cautions(answers: np.ndarray, is_onset_unknown: np.ndarray | None) -> list[Tally]:
    """`answers` are rows x cases. With no window, onsets play no part."""
    times, may_fit = (answers == YES).sum(axis=0), (answers == UNKNOWN).any(axis=0)
    cautions = [
        Tally("fit no row of the doses file, for want of a fact that it asks for", int(((times == 0) & may_fit).sum())),
        Tally("fit no row of the doses file, by their own facts", int(((times == 0) & ~may_fit).sum())),
        Tally("fit several rows of the doses file, and count in each", int((times > 1).sum())),
    ]
    if is_onset_unknown is not None:
        unknown = int(((times > 0) & is_onset_unknown).sum())
        cautions.append(Tally("have an unknown onset: they count in the rates, but not in the window", unknown))
    return cautions


def _with_rates(counts: _Counts) -> dict[str, float | None]:
    row = asdict(counts)
    if counts.doses:
        row |= zip(RATE, with_limits(counts.cases, counts.doses / 1e6), strict=True)
    if counts.expected and counts.cases_in_window is not None:
        row |= zip(RATIO, with_limits(counts.cases_in_window, counts.expected), strict=True)
    return row


def _table(rows: list[dict[str, float | None]]) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=["doses", *_FIGURES], dtype=float)
    return table.astype(dict.fromkeys(["doses", *_COUNTS], "Int64"))


def _added(figures: Sequence[_Counts]) -> _Counts:
    """A figure that one row lacks has no total."""
    columns = {name: [getattr(each, name) for each in figures] for name in ("doses", *_COUNTS, "expected")}
    return _Counts(**{name: sum(column) for name, column in columns.items() if None not in column})


def _notify_of_rows(doses: Sequence[FileRow], figures: Sequence[_Counts], notify: Notify) -> None:
    for row, counts in zip(doses, figures, strict=True):
        if not row.amount:
            notify(f"Line {row.line} of the doses file has 0 doses, so it has no rate.")
        elif counts.expected == 0:
            notify(f"Line {row.line} of the doses file has a background rate of 0, so it has no ratio.")
        if counts.cases > row.amount > 0:
            notify(f"Line {row.line} of the doses file has more cases than doses. Is it in thousands or millions?")


def _overlapping(doses: Sequence[FileRow], type_codes: Collection[str], notify: Notify) -> bool:
    pairs = [
        f"{one.line} and {other.line}"
        for one, other in combinations(doses, 2)
        if one.population.overlaps(other.population, type_codes)
    ]
    if pairs:
        notify(
            f"The doses file has {plural(len(pairs), 'pair')} of overlapping rows: lines {some(pairs, 3)}. "
            "A case counts in each row that it fits, so the rows must not be added up."
        )
    return bool(pairs)


def if_reported(table: pd.DataFrame, share: float) -> pd.DataFrame:
    """With the figures that would hold if only this share of the cases had been reported."""
    corrected = {f"adjusted_{name}": table[name] / share for name in (*RATE, *RATIO)}
    return table.assign(share_reported=share, **corrected)
