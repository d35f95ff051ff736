"""Facts that follow from others: dates, from those of doses, reactions or the report; and reasons for seriousness."""

from collections.abc import Iterable
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.reports.arrays import any_item, lists_of, owners
from screening.reports.columnar import Reports
from screening.reports.report import Dose, Reaction
from screening.reports.seriousness import with_reasons


def first_onset(reactions: Iterable[Reaction]) -> date | None:
    return min((reaction.date for reaction in reactions if reaction.date), default=None)


def day_of_vaccination(doses: Iterable[Dose], onset: date | None) -> date | None:
    """The dose that matters is the last one before the onset."""
    days = [dose.date for dose in doses if dose.date]
    return max((day for day in days if not onset or day <= onset), default=min(days, default=None))


def with_derived_facts(cases: Reports) -> Reports:
    """After merging, so that a date which a follow-up corrects is not left on a dose."""
    cases = _with_implied_reasons(_with_report_dates(cases))
    vaccinated, onset = cases.column("vaccination_date"), cases.column("onset_date")
    days = pc.coalesce(pc.days_between(vaccinated, onset).cast(pa.float64()), cases.column("onset_days"))
    cases = cases.with_columns(onset_days=days, doses=with_dose_dates(cases.column("doses"), vaccinated))
    return _with_reaction_days(cases) if cases.has_items("reactions").any() else cases


def _with_reaction_days(cases: Reports) -> Reports:
    """Each reaction's days since the last dose before it, so that no worker needs the doses."""
    reactions, doses = cases.column("reactions"), cases.column("doses")
    owner, parts = owners(reactions), dict(zip(Reaction._fields, reactions.flatten().flatten(), strict=True))
    began = pd.DataFrame({"owner": owner, "began": _day_numbers(parts["date"])})
    given = pd.DataFrame({"owner": owners(doses), "given": _day_numbers(doses.flatten().field("date"))})
    dated, given = began.dropna().sort_values("began"), given.dropna().sort_values("given")
    last_dose = pd.merge_asof(dated, given, left_on="began", right_on="given", by="owner").given.set_axis(dated.index)
    vaccinated = pd.Series(_day_numbers(cases.column("vaccination_date"))[owner])
    by_dates, stated = began.began - last_dose.reindex(began.index).fillna(vaccinated), np.asarray(parts["days"])
    days = _days(by_dates, stated)
    parts["days"] = pa.array(days, pa.float64(), from_pandas=True)
    first = days.groupby(owner).min().reindex(range(len(cases))).to_numpy()
    onset = _days(pd.Series(np.asarray(cases.column("onset_days"))), first)
    return cases.with_columns(
        reactions=lists_of(pa.StructArray.from_arrays(parts.values(), Reaction._fields), owner, len(cases)),
        onset_days=pa.array(onset, pa.float64(), from_pandas=True),
    )


def _days(by_dates: "pd.Series[float]", stated: np.ndarray) -> "pd.Series[float]":
    """An interval may be finer than the dates, or shorter, which tells of a later dose with no date."""
    stands = ((by_dates - stated).abs() < 1) | ((stated >= 0) & (stated < by_dates))
    return by_dates.mask(by_dates.isna() | stands, pd.Series(stated, by_dates.index))


def _day_numbers(dates: pa.Array) -> np.ndarray:
    """NaN where unknown."""
    return np.asarray(dates.cast(pa.int32()).cast(pa.float64()))


def _with_implied_reasons(cases: Reports) -> Reports:
    """Days in hospital and a death make a report serious, whether or not their boxes are ticked."""
    is_fatal = np.asarray(pc.equal(cases.column("recovery"), "fatal"))
    implied = {
        "died": np.asarray(cases.column("death_date").is_valid()) | is_fatal,
        "hospitalised": np.asarray(cases.column("hospital_days")) > 0,
    }
    is_implied = implied["died"] | implied["hospitalised"]
    if not is_implied.any():
        return cases
    return cases.with_columns(
        serious=with_reasons(cases.column("serious"), implied),
        is_serious=pc.if_else(is_implied, True, cases.column("is_serious")),
    )


def _with_report_dates(cases: Reports) -> Reports:
    lacking = np.zeros(len(cases), np.bool_)
    for records, day in (("reactions", "onset_date"), ("doses", "vaccination_date")):
        lacking |= _any_dated(cases.column(records)) & np.asarray(cases.column(day).is_null())
    if not lacking.any():
        return cases
    reports = list(cases[lacking].having(["doses", "reactions", "vaccination_date", "onset_date"]))
    onsets = [report.onset_date or first_onset(report.reactions) for report in reports]
    given = [
        report.vaccination_date or day_of_vaccination(report.doses, onset)
        for report, onset in zip(reports, onsets, strict=True)
    ]
    for name, days in (("onset_date", onsets), ("vaccination_date", given)):
        filled = pc.replace_with_mask(cases.column(name), pa.array(lacking), pa.array(days, pa.date32()))
        cases = cases.with_columns(**{name: filled})
    return cases


def with_dose_dates(doses: pa.ListArray, vaccinated: pa.Array) -> pa.ListArray:
    """Where no dose has a date of its own, all were given on the day of vaccination."""
    owner, parts = owners(doses), dict(zip(Dose._fields, doses.flatten().flatten(), strict=True))
    parts["date"] = pc.if_else(_any_dated(doses)[owner], parts["date"], vaccinated.take(owner))
    return lists_of(pa.StructArray.from_arrays(parts.values(), Dose._fields), owner, len(doses))


def _any_dated(records: pa.ListArray) -> np.ndarray:
    return any_item(records, np.asarray(records.flatten().field("date").is_valid()))
