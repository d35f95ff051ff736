"""The reports behind a pair's figures."""

import numpy as np
import pandas as pd

from screening.reports.ages import cut_age
from screening.reports.report import Report
from screening.signal_detection.search import Search


def listed_reports(search: Search, pairs: pd.DataFrame) -> pd.DataFrame:
    """A line for each report of each of these pairs."""
    cases, study = search.cases_of(pairs), search.study
    own = pairs.loc[cases.pair]
    places, at = np.unique(cases.place, return_inverse=True)
    facts = described_reports(search, places).iloc[at].reset_index(drop=True)
    names = {"vaccine": study.tested.names[own.column], "event": study.events.names[own.event]}
    about = {"report_id": facts.pop("report_id"), "level": cases.level, "onset_days": cases.onset_days.round(6)}
    narratives = search.batch.reports.only(["narrative"])[places].values("narrative")
    table = pd.concat([pd.DataFrame(names | about), facts], axis=1)
    return table.assign(narrative=np.array(narratives, object)[at])


def described_reports(search: Search, places: np.ndarray) -> pd.DataFrame:
    """Their facts, as the study took them."""
    fields = ["age", "sex", "doses", "vaccination_date", "received_date", "serious"]
    lines = map(_line, search.study.facts.only(fields)[places].having(fields))
    columns = ["report_id", "age", "sex", "vaccines", "lots", "vaccination_date", "received_date", "serious"]
    return pd.DataFrame(lines, columns=columns).astype(dict.fromkeys(columns, str) | {"age": float})


def _line(report: Report) -> tuple[object, ...]:
    vaccines = dict.fromkeys(dose.vaccine_type or dose.name for dose in report.doses)
    return (
        report.id,
        None if report.age is None else cut_age(report.age),
        report.sex,
        "; ".join(filter(None, vaccines)),
        "; ".join(report.lots),
        str(report.vaccination_date or ""),
        str(report.received_date or ""),
        "; ".join(report.serious),
    )
