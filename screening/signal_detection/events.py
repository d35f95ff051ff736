"""The events of each report: the definitions of which it is a case, or its coded terms."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from screening.cases.choice import chosen_cases, what_was_chosen
from screening.classify.onset import within
from screening.definitions.meddra import normal_form
from screening.errors import InputError, plural
from screening.reports.arrays import owners
from screening.reports.columnar import Reports
from screening.results.screened import ScreenedBatch
from screening.settings import Settings
from screening.signal_detection.incidence import numbered


@dataclass(frozen=True)
class Events:
    names: np.ndarray
    cases: pd.DataFrame  # a row for each report's event: place, event (among the names), level and onset_days
    could_have: np.ndarray  # which reports of the batch could have shown an event
    notices: list[str]


def defined_events(run: ScreenedBatch) -> Events:
    """Duplicates are left to the study, which must also thin the reports that are no case."""
    every = replace(run, settings=replace(run.settings, duplicates=False))
    chosen = [chosen_cases(every, rating) for rating in run.ratings]
    cases = pd.concat(
        pd.DataFrame({"place": own.places, "event": number, "level": own.levels, "onset_days": own.onset_days})
        for number, own in enumerate(chosen)
    )
    names = np.array([rating.definition.name for rating in run.ratings], object)
    return Events(names, cases, np.ones(len(run.ids), np.bool_), what_was_chosen(every, chosen))


def coded_events(reports: Reports, settings: Settings) -> Events:
    """A term's onset is taken to be its report's."""
    coded = reports.column("coded")
    (event, names), place = numbered(coded.flatten(), normal_form), owners(coded)
    if not len(names):
        raise InputError("No report has a coded term. Leave out --events coded, to count the cases of definitions.")
    days = np.asarray(reports.column("onset_days"))[place]
    cases = pd.DataFrame({"place": place, "event": event, "level": "", "onset_days": days})[event >= 0]
    could_have, notices = reports.has_items("coded"), []
    if uncoded := int((~could_have).sum()):
        notices.append(f"{plural(uncoded, 'report')} with no coded term: left out.")
    if settings.in_window and settings.risk_window:
        unknown = cases.place[cases.onset_days.isna()].nunique()
        cases = cases[within(cases.onset_days.to_numpy(), settings.risk_window)]
        notices.append(f"--in-window counts no event for {plural(unknown, 'report')} of unknown onset.")
    return Events(names, cases, could_have, notices)
