"""The sentences of a brief. None holds a report's words, its id or the name of its file."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from screening.case_series.characteristic import UNKNOWN
from screening.case_series.groupings import LEVEL, NO_LEVEL
from screening.case_series.poisson import window_days
from screening.case_series.series import ADMITTED, DIED, Investigation
from screening.case_series.table_one import ALL, MEDIAN
from screening.cases.kinds import cases_in_words
from screening.errors import plural, short_figure
from screening.export.brief.count_grids import timed
from screening.export.brief.figures import estimate, percent
from screening.export.brief.rate_grids import rate_of, ratio_of
from screening.export.filter_words import filters_in_prose
from screening.version import __version__

CAUTION = "A report after vaccination does not show that the vaccine caused the event."
MOST_FIT = 0.9  # of the cases must be in a rate for it to stand in the summary
CANNOT_SHOW = (
    "Cause. These events also happen to people who were not vaccinated, and there is no unvaccinated group here.",
    "How often the event happens. Many events are never reported. The share that is reported varies with severity, "
    "time since vaccination and publicity, so a reporting rate is no incidence, and vaccines or years can differ by "
    "reporting alone.",
    "The true time to onset. Events soon after a dose are more often reported than later ones.",
    "That a diagnosis is right. Reports are often incomplete and unverified, and one case may be reported twice.",
    "That something did not happen. “Unknown” means that the report does not say.",
)


def findings(series: Investigation, table: pd.DataFrame, rate_rows: list[Any]) -> Iterator[str]:
    """The few lines that a reader in a hurry needs. They repeat only what the tables show."""
    shown = table[(table.group == ALL) & ~table.hidden]
    cells: dict[tuple[Any, Any], Any] = {(row.characteristic, row.value): row for row in shown.itertuples()}
    cases = len(series.line_list)

    def share(label: str, value: str, words: str) -> str:
        cell = cells.get((label, value))
        return f"{cell.cases:,} ({percent(cell.share)}) {words}" if cell and cell.cases else ""

    def median(label: str) -> str:
        cell = cells.get((label, MEDIAN))
        return short_figure(cell.median) if cell and cell.cases else ""

    levels = [
        share(label, value, "with no level" if value == NO_LEVEL else f"at {value.lower()}")
        for label, value in cells
        if label == LEVEL
    ]
    yield _sentence(f"{plural(cases, 'case')} counted", levels)
    age, sex = median(series.age.label), series.sex.label
    sexes = [share(sex, "Female", "female"), share(sex, "Male", "male"), share(sex, UNKNOWN, "of unknown sex")]
    yield _sentence("Who", [age and f"median age {age} years", *sexes])
    onsets = [
        f"median {median(label)} {label.split()[0].lower()}, among the {cells[label, MEDIAN].cases:,} with a figure"
        for label in timed(table)
        if median(label) and (label, UNKNOWN) in cells
    ]
    yield _sentence("Onset", [*onsets, share(series.onset.label, UNKNOWN, "with no time at all")])
    outcomes = [share(ADMITTED, "Yes", "admitted to hospital"), share(DIED, "Yes", "died")]
    yield _sentence("Known outcomes, of all cases", outcomes)
    if series.rates and (len(rate_rows) == 1 or series.rates.total is not None):
        fitting = rate_rows[-1].cases / cases
        if fitting < MOST_FIT:
            yield "Too many cases fit no row of the doses file for one overall rate. The rates below are too low."
        else:
            yield from _of_rates(rate_rows[-1])
            if fitting < 1:
                yield "A few cases fit no row of the doses file, and are left out of these rates."


def _of_rates(row: Any) -> Iterator[str]:
    if pd.notna(row.per_million) and not row.hides_cases:
        yield f"Reporting rate: {rate_of(row)} per million doses ({plural(row.cases, 'case')}, {row.doses:,} doses)."
    if pd.notna(row.observed_to_expected) and not row.hides_window:
        yield (
            f"In the risk window, {row.cases_in_window:,} observed against {estimate(row.expected)} expected: "
            f"a ratio of {ratio_of(row)}."
        )


def _sentence(opening: str, parts: list[str]) -> str:
    return f"{opening}: {'; '.join(filter(None, parts))}." if any(parts) else ""


def method(series: Investigation) -> str:
    settings, definition = series.run.settings, series.definition
    source = f" ({definition.citation.rstrip('.')})" if definition.citation else ""
    sentences = [f"Reports were screened with aefi {__version__} against the definition “{definition.title}”{source}."]
    if filters := filters_in_prose(settings):
        sentences.append(f"They were limited to: {filters}.")
    sentences.append(f"Counted as cases: {cases_in_words(settings)}.")
    if definition.levels:
        sentences.append(
            "Levels are proposed by software from the reports' words and coded terms. Level 1 is the most certain, "
            "and level 4 is reported as the event without the criteria shown. "
            f"The software's logic for them is {definition.checked} against the published criteria."
        )
    if not settings.duplicates:
        sentences.append("Duplicates under different ids were not removed.")
    sentences.append(
        "Facts are the form's, or the narrative's where the form is silent. Clinical details were read by software."
    )
    if series.rates:
        sentences.append("Rates are cases for each million doses, with exact 95% Poisson limits.")
    if series.request.background and definition.risk_window:
        sentences.append(
            f"The expected number is doses × {window_days(definition.risk_window):g} days × the background rate, and "
            f"only cases that began on {definition.window_in_words} are observed against it. The limits treat the "
            "doses and the background rate as exact."
        )
    return " ".join(sentences)
