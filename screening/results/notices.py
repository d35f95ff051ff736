"""What a user must be told about a run, because the tables alone could mislead."""

from collections.abc import Iterator

import numpy as np

from screening.decisions.verdicts import review_notices
from screening.definitions.definition import Definition
from screening.errors import plural, some
from screening.results.findings import BatchFindings
from screening.results.screened import ScreenedBatch
from screening.score.cosine import query_vector
from screening.score.weights import Frequencies
from screening.settings import Fields


def notices_of_reading(run: ScreenedBatch) -> Iterator[str]:
    yield from _missing_evidence(run)
    yield from other_languages(run.found)


def notices_of_scores(run: ScreenedBatch) -> Iterator[str]:
    for rating in run.one_by_one():
        is_found = rating.all_counts[:, rating.columns].sum(axis=0) > 0
        yield from _zero_weights(rating.definition, rating.frequencies, is_found)
        if run.settings.top or run.settings.min_score:
            cut = np.setdiff1d(np.flatnonzero(rating.level), run.kept(rating)[0])
            if len(cut):
                yield (
                    f"--top or --min-score cut {plural(len(cut), 'report')} with a proposed level for "
                    f"{rating.definition.name}: {some(sorted(run.ids[cut]))}."
                )


def notices_of_review(run: ScreenedBatch) -> Iterator[str]:
    if run.history is not None:
        yield from review_notices(run.history, [each.definition.name for each in run.ratings], run.batch.reports)


def other_languages(found: BatchFindings) -> Iterator[str]:
    if ids := sorted(found.reports.ids.filter(found.not_english).to_pylist()):
        yield (
            f"{plural(len(ids), 'report')} with text that is not English: {some(ids)}. That text gives no built-in "
            "finding or level, so a person must read it. Coded terms still count."
        )


def _zero_weights(definition: Definition, frequencies: Frequencies, found: np.ndarray) -> Iterator[str]:
    query = query_vector(frequencies.report_frequency, frequencies.total_reports)
    weightless = np.flatnonzero(found & (query == 0))
    if not query.any():
        yield (
            f"Every weight of {definition.name} is 0, so every score is 0: each term is in none or in all of the "
            f"{plural(frequencies.total_reports, 'report')} that the weights come from. "
            "Use --weights with a file from a larger batch."
        )
    elif len(weightless):
        terms = some(definition.scored[place].id for place in weightless)
        yield f"These terms of {definition.name} were found but have weight 0, and add nothing to a score: {terms}."


def _missing_evidence(run: ScreenedBatch) -> Iterator[str]:
    fields, has_coded = run.settings.evidence, run.batch.reports.has_items("coded")
    if fields == Fields.CODED:
        if uncoded := (~has_coded).sum():
            yield f"{plural(uncoded, 'report')} with no coded terms: kept, with score 0."
    elif silent := (~run.found.has_text).sum():
        coded = (has_coded & ~run.found.has_text).sum() if fields == Fields.BOTH else 0
        outcome = f"and scored on coded terms alone ({coded:,} have some)" if coded else "with score 0"
        yield f"{plural(silent, 'report')} with no text: kept, {outcome}."
