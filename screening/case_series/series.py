"""A case series: all that its line list, workbook and brief are drawn from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from screening.case_series import bands
from screening.case_series.case import SeriesCase, series_cases
from screening.case_series.characteristic import Characteristic, one_of, shortened
from screening.case_series.denominators import FileRow, read_background, read_doses
from screening.case_series.groupings import crossed, groupings
from screening.case_series.line_list import line_list, yes_or_no
from screening.case_series.notices import notices_of_doses, notices_of_series, vaccines_given
from screening.case_series.population import screened_population
from screening.case_series.rates import Rates, if_reported, rates_of
from screening.case_series.request import SeriesRequest
from screening.case_series.table_one import of_details
from screening.cases.choice import Cases, chosen_cases, what_was_chosen
from screening.definitions.definition import Definition
from screening.definitions.language import load_language
from screening.details.columns import DetailColumn, details_of
from screening.errors import InputError
from screening.reports.parsers import Parser
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

ADMITTED, DIED = "Admitted to hospital", "Died"
MOST_VACCINES, MOST_DOSES = 8, 4  # rows of Table 1. --by gives every one


@dataclass(frozen=True)
class Denominators:
    doses: list[FileRow]
    background: list[FileRow] | None


@dataclass(frozen=True)
class Investigation:
    run: ScreenedBatch
    definition: Definition
    request: SeriesRequest
    chosen: Cases
    line_list: pd.DataFrame
    characteristics: list[Characteristic]  # of Table 1
    groups: Characteristic | None
    repeating: set[str]  # the labels of those that say again what the groups or the onsets say
    age: Characteristic
    sex: Characteristic
    onset: Characteristic
    course: Characteristic
    rates: Rates | None
    remarks: list[str]  # on the doses and background files. They count no cases, so a brief may show them
    notices: list[str]

    def shown_characteristics(self, least: int) -> list[Characteristic]:
        """Where counts are hidden, not those in which the groups' sizes or the onsets would give one back."""
        return [each for each in self.characteristics if least == 1 or each.label not in self.repeating]

    @property
    def flow(self) -> pd.DataFrame:
        """The rows read, less each step, are the cases counted."""
        steps, cases = [step for step in self.chosen.steps if step.reports], len(self.line_list)
        rows = [("Rows read", cases + sum(step.reports for step in steps)), *steps, ("Cases counted", cases)]
        return pd.DataFrame(rows, columns=["step", "reports"])


def denominators_of(request: SeriesRequest, definition: str) -> Denominators | None:
    """The command reads them before the reports, so that a slip in them costs no wait."""
    if request.doses is None:
        return None
    language = load_language()
    background = None if request.background is None else read_background(request.background, language, definition)
    return Denominators(read_doses(request.doses, language), background)


def investigate(
    run: ScreenedBatch, rating: Rating, request: SeriesRequest, denominators: Denominators | None
) -> Investigation:
    definition, chosen = rating.definition, chosen_cases(run, rating)
    counted = what_was_chosen(run, [chosen])
    run = run.with_details_of(chosen.places)
    cases = series_cases(run, chosen)
    details = details_of(run, rating, chosen.places, [case.facts for case in cases])
    ages = request.age_bands or bands.usual_ages(cases)
    common, onset = groupings(cases, definition, ages), bands.by_onset(cases, definition)
    remarks: list[str] = []
    rates = _rates(run, definition, cases, request, denominators, remarks) if denominators else None
    cautions = [f"Of the cases, {count:,} {label}." for label, count in (rates.cautions if rates else []) if count]
    return Investigation(
        run=run,
        definition=definition,
        request=request,
        chosen=chosen,
        line_list=line_list(run, rating, chosen, cases, details),
        characteristics=_distinct(_characteristics(cases, definition, common, onset, details)),
        groups=crossed(cases, definition, ages, request.by) if request.by and cases else None,
        repeating={_window_label(definition), *(common[name].label for name in request.by)},
        age=common["age"],
        sex=common["sex"],
        onset=onset,
        course=bands.course(cases),
        rates=rates,
        remarks=remarks,
        notices=[*counted, *notices_of_series(run, definition, cases), *remarks, *cautions],
    )


def _characteristics(
    cases: Sequence[SeriesCase],
    definition: Definition,
    common: dict[str, Characteristic],
    onset: Characteristic,
    details: Sequence[DetailColumn],
) -> Iterator[Characteristic]:
    yield from (common[name] for name in ("level", "age", "sex"))
    yield shortened(common["vaccine"], MOST_VACCINES)
    yield shortened(common["dose"], MOST_DOSES)
    yield onset
    if window := definition.risk_window:
        yield _answers(_window_label(definition), [c.is_within(window) for c in cases])
    yield from of_details(details)
    yield _answers(ADMITTED, [case.facts.hospitalised for case in cases])
    yield _answers(DIED, [case.facts.died for case in cases])


def _window_label(definition: Definition) -> str:
    return f"Onset in the risk window ({definition.window_in_words})"


def _answers(label: str, answers: list[bool | None]) -> Characteristic:
    return one_of(label, (yes_or_no(each).capitalize() for each in answers), ["Yes", "No"])


def _distinct(characteristics: Iterator[Characteristic]) -> list[Characteristic]:
    """A user's detail may have the label of another block."""
    by_label: dict[str, Characteristic] = {}
    for each in characteristics:
        label = each.label if each.label not in by_label else f"{each.label} ({len(by_label) + 1})"
        by_label[label] = replace(each, label=label)
    return list(by_label.values())


def _rates(
    run: ScreenedBatch,
    definition: Definition,
    cases: Sequence[SeriesCase],
    request: SeriesRequest,
    denominators: Denominators,
    remarks: list[str],
) -> Rates:
    if denominators.background and not definition.risk_window:
        raise InputError(f"{definition.name} has no risk window to expect cases in. Give --risk-window FIRST LAST.")
    known = vaccines_given(run.batch.reports) | {dose for case in cases for dose in case.doses}
    type_codes = {dose.vaccine_type.upper() for dose in known} - {""}
    remarks += notices_of_doses(run, known, denominators.doses, type_codes)
    window, screened = definition.risk_window, screened_population(run.settings, Parser(run.batch.language))
    rates = rates_of(cases, denominators.doses, denominators.background, window, type_codes, screened, remarks.append)
    return replace(rates, table=if_reported(rates.table, request.share_reported)) if request.share_reported else rates
