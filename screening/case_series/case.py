"""One case of a series, with all that its tables say of it."""

from datetime import date
from typing import NamedTuple

import numpy as np

from screening.cases.choice import Cases
from screening.classify.onset import within
from screening.facts.completion import Completed, completed_from_text
from screening.read.dose_filters import doses_asked_for
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser
from screening.reports.report import Dose, Report
from screening.results.screened import ScreenedBatch


class SeriesCase(NamedTuple):
    facts: Completed
    doses: tuple[Dose, ...]  # those that the filters ask for, and not others of the same visit
    level: str
    onset_days: float  # NaN where unknown

    @property
    def report(self) -> Report:
        return self.facts.report

    @property
    def vaccinated(self) -> date | None:
        return self.report.vaccination_date

    @property
    def has_later_onset(self) -> bool:
        """Than the form's, which is that of the first symptom of any kind."""
        return self.report.onset_days is not None and self.onset_days >= self.report.onset_days + 1

    def is_within(self, window: tuple[float, float] | None) -> bool | None:
        if window is None or np.isnan(self.onset_days):
            return None
        return bool(within(np.asarray(self.onset_days), window))


def series_cases(run: ScreenedBatch, cases: Cases) -> list[SeriesCase]:
    if not len(cases.places):
        return []
    facts = completed_from_text(run.batch.reports[cases.places])
    doses = Reports.joined([], run.batch.reports.spool).with_values(
        id=[each.report.id for each in facts], doses=[each.report.doses for each in facts]
    )
    asked_for = doses_asked_for(doses, run.settings, Parser(run.batch.language))
    return list(map(SeriesCase, facts, asked_for, cases.levels.tolist(), cases.onset_days.tolist()))
