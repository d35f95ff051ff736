"""The rule behind each status, site and day of one report, which is read again to name them."""

from typing import Any

import numpy as np
import pandas as pd

from screening.classify.onset import days_in_words
from screening.definitions.language import Status
from screening.extract.extractor import Extractor
from screening.extract.fields import CODED
from screening.results.findings import BatchFindings
from screening.results.screened import ScreenedBatch
from screening.settings import Fields


def trace(run: ScreenedBatch, place: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each stretch of words that gave findings, and a row for each time."""
    found = run.found
    extractor = Extractor(found.terms, found.language, Fields(run.settings.evidence))
    findings, times = extractor.trace([run.batch.reports[place]])
    rows = [_row(finding, found) for finding in findings[findings.field != CODED].itertuples()]
    table = pd.DataFrame(rows, columns=["text", "terms", "status", "site", "day", "place"])
    table = table.groupby(["place", "text", "status", "site", "day"], sort=False).terms.agg(", ".join).reset_index()
    roles = [_by(role, "", rule) for role, rule in zip(times.time_of, times.time_of_rule, strict=True)]
    times = times[["text", "kind", "rule", "status"]].assign(time_of=roles)
    return table[["text", "terms", "status", "site", "day"]], times


def _row(finding: Any, found: BatchFindings) -> dict[str, object]:
    no_rule = found.language.grammar.names[0]
    status_rule, site_rule = (rule if rule != no_rule else "" for rule in (finding.status_rule, finding.site_rule))
    day = "not known" if np.isnan(finding.day) else days_in_words(finding.day)
    return {
        "text": finding.text,
        "terms": found.terms[finding.term].id,
        "status": _by(Status(finding.status).name.lower(), finding.cue, status_rule),
        "site": site_rule,
        "day": _by(day, finding.day_words, finding.day_rule),
        "place": (finding.field, finding.start),
    }


def _by(answer: str, words: str, rule: str) -> str:
    return answer + (f", by “{words}”" if words else "") + (f": {rule}" if rule else "")
