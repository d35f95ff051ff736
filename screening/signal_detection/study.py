"""The reports that are compared, each with its vaccines, events and stratum. The unit of every count is the report."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from screening.duplicates.pairs import group_numbers, likely_duplicates
from screening.errors import InputError, Notify, plural
from screening.facts.completion import with_facts_from_text
from screening.read.batch import Batch
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser
from screening.settings import Settings
from screening.signal_detection.comparisons import Comparison, comparisons_of
from screening.signal_detection.events import Events
from screening.signal_detection.exposures import exposures_of
from screening.signal_detection.incidence import Incidence, ones_at
from screening.signal_detection.request import SignalRequest
from screening.signal_detection.strata import strata_of


@dataclass(frozen=True)
class Study:
    """A row is a report. Rows are in the order of their ids, so the order of the input plays no part."""

    facts: Reports  # of the whole batch
    places: np.ndarray  # of the rows, in the batch
    tested: Incidence
    vaccines: Incidence
    events: Incidence
    cases: pd.DataFrame  # a line for each row's event: row, event, place, level and onset_days
    stratum: np.ndarray
    comparisons: list[Comparison]
    shown: np.ndarray  # columns of the tested

    def fact(self, name: str) -> np.ndarray:
        return np.asarray(self.facts.column(name))[self.places]


def study_of(batch: Batch, events: Events, settings: Settings, request: SignalRequest, notify: Notify) -> Study:
    facts = with_facts_from_text(batch.reports, batch.language) if settings.facts_from_text else batch.reports
    size = len(facts)
    exposures = exposures_of(facts, request, Parser(batch.language), notify)
    tested = exposures.tested.incidence(size)
    is_known = tested.matrix.sum(axis=1) > 0
    if unknown := int((~is_known).sum()):
        notify(f"{plural(unknown, 'report')} with no {request.unit}: left out.")
    order = batch.reports.order()
    usable = order[(is_known & events.could_have)[order]]
    if not len(usable):
        raise InputError("No report has both a vaccine and a coded term, so nothing can be compared.")
    places, row_of = _rows(batch.reports, usable, settings.duplicates, notify)
    cases = events.cases.assign(row=row_of[events.cases.place]).query("row >= 0")
    is_own = cases.place.to_numpy() == places[cases.row]
    cases = pd.concat([cases[is_own], cases[~is_own]]).drop_duplicates(["row", "event"], ignore_index=True)
    tested = vaccines = tested.take(places)
    if exposures.vaccines is not exposures.tested:
        vaccines = exposures.vaccines.incidence(size).take(places)
    return Study(
        facts=facts,
        places=places,
        tested=tested,
        vaccines=vaccines,
        events=Incidence(
            events.names, ones_at(cases.row.to_numpy(), cases.event.to_numpy(), (len(places), len(events.names)))
        ),
        cases=cases,
        stratum=strata_of(facts, request.strata, notify)[places],
        comparisons=comparisons_of(exposures, places, size, notify),
        shown=exposures.shown,
    )


def _rows(reports: Reports, usable: np.ndarray, once: bool, notify: Notify) -> tuple[np.ndarray, np.ndarray]:
    """The place of each row, and the row of each place or -1.

    With `once`, likely duplicates share the row of the first that was received, and give it their events.
    """
    row_of = np.full(len(reports), -1)
    if not once:
        row_of[usable] = np.arange(len(usable))
        return usable, row_of
    every = list(reports)
    groups = group_numbers(likely_duplicates(every), every)[usable]
    table = pd.DataFrame({"place": usable, "group": np.where(groups > 0, groups, -1 - usable)})
    table["received"] = np.asarray(reports.column("received_date"))[usable]
    firsts = table.sort_values("received", kind="stable").drop_duplicates("group").sort_index()
    row_of[usable] = pd.Index(firsts.group).get_indexer(pd.Index(table.group))
    notify(f"--duplicates merged {plural(len(usable) - len(firsts), 'likely duplicate')} into an earlier report.")
    return firsts.place.to_numpy(), row_of
