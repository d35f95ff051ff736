"""What an analyst must know about a series before quoting it."""

from collections.abc import Collection, Iterator, Sequence

import pyarrow as pa

from screening.case_series.bands import is_possible
from screening.case_series.case import SeriesCase
from screening.case_series.denominators import FileRow
from screening.case_series.population import is_of_vaccine
from screening.definitions.definition import Definition
from screening.errors import did_you_mean, plural, some
from screening.reports.columnar import Reports
from screening.reports.report import Dose
from screening.results.screened import ScreenedBatch

_NAMING = ("vaccine", "vaccine_type", "manufacturer")


def notices_of_series(run: ScreenedBatch, definition: Definition, cases: Sequence[SeriesCase]) -> Iterator[str]:
    if not cases:
        hint = "" if definition.levels or definition.diagnosis else f" {definition.name} has no level logic."
        yield f"There is no case, so the line list is empty.{hint} --cases chooses what counts."
    if count := sum(bool(case.facts.quotes) for case in cases):
        yield f"{plural(count, 'case')} with facts from the narrative, where the form is silent: see from_text."
    if ids := [case.report.id for case in cases if case.facts.conflicts]:
        yield f"{plural(len(ids), 'case')} whose narrative contradicts the form, which was used: {some(ids)}."
    if ids := [
        case.report.id for case in cases if not all(map(is_possible, (case.vaccinated, case.report.received_date)))
    ]:
        yield f"{plural(len(ids), 'case')} with an impossible year, which is in no month or season: {some(ids)}."
    if count := sum(case.has_later_onset for case in cases):
        yield f"In {plural(count, 'case')} the event began after the form's first symptom, by the text: see conflicts."
    if cases and run.history is None and run.settings.cases[0] == "1":
        yield "The levels are proposed, and nobody has reviewed them. Read the cases before you publish a count."


def vaccines_given(reports: Reports) -> set[Dose]:
    """Each distinct name, type and maker."""
    vaccines = set[Dose]()
    for piece in reports.pieces():
        given = piece.column("doses").flatten()
        distinct = pa.table({name: given.field(name) for name in _NAMING}).group_by(_NAMING).aggregate([])
        vaccines.update(Dose(**row) for row in distinct.to_pylist())
    return vaccines


def notices_of_doses(
    run: ScreenedBatch, known: Collection[Dose], doses: Sequence[FileRow], type_codes: Collection[str]
) -> Iterator[str]:
    """A misspelt vaccine would pass for one with no case."""
    for name, line in {row.population.vaccine: row.line for row in reversed(doses)}.items():
        if name and not any(is_of_vaccine(dose, name, type_codes) for dose in known):
            names = {getattr(dose, part) for dose in known for part in _NAMING}
            words = {word for each in names for word in each.replace("\\", " ").split()}
            hint = did_you_mean(name, names | words)
            yield f"No report has the vaccine '{name}', of line {line} of the doses file.{hint}"
    if run.batch.account.filtered:
        yield "The reports were filtered. Rates hold only if the doses are of the same people."
