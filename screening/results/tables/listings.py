"""Tables that need no score: the cases as read, rows set aside, findings, weights and likely duplicates."""

from collections.abc import Iterator, Sequence

import pandas as pd

from screening.definitions.definition import Definition
from screening.definitions.language import Status
from screening.duplicates.pairs import group_numbers, likely_duplicates
from screening.extract.fields import FIELDS
from screening.read.account import ColumnUse, SetAside
from screening.read.batch import Batch
from screening.reports.wording import listing
from screening.results.findings import BatchFindings
from screening.score.weights import weights_table


def reports(batch: Batch) -> Iterator[pd.DataFrame]:
    return map(listing, batch.reports.chunks())


def set_aside(batch: Batch) -> pd.DataFrame:
    return pd.DataFrame(batch.account.set_aside, columns=list(SetAside._fields)).astype(str).astype({"line": int})


def columns_used(batch: Batch) -> pd.DataFrame:
    return pd.DataFrame(batch.account.columns, columns=list(ColumnUse._fields)).astype(str).astype({"filled": int})


def weights(found: BatchFindings, definitions: Sequence[Definition]) -> pd.DataFrame:
    return weights_table(definitions, (found.counts[:, found.columns(each.scored)].tocsr() for each in definitions))


def findings(found: BatchFindings) -> Iterator[pd.DataFrame]:
    return (findings_table(found, details.findings) for details in found.details())


def findings_table(found: BatchFindings, findings: pd.DataFrame) -> pd.DataFrame:
    """The extractor's numbered findings, in words."""

    def named(names: Sequence[str], column: str) -> pd.api.extensions.ExtensionArray:
        return pd.array(names, str).take(findings[column].to_numpy())

    names = [term.id for term in found.terms]
    columns = {
        "report_id": pd.array(found.reports.ids.take(findings.report.to_numpy()), str),
        "term": named(names, "term"),
        "field": named(FIELDS, "field"),
        **{name: findings[name].array for name in ("start", "end", "text")},
        "status": named([status.name.lower() for status in Status], "status"),
        **{name: findings[name].array for name in ("cue", "counted", "read_as")},
        "day": findings.day.round(4).array,
    }
    table = pd.DataFrame(columns, index=findings.report.to_numpy())
    if len(set(names)) == len(names):
        return table
    return table[~table.reset_index().duplicated().to_numpy()]  # two users' lists with a line in common


def duplicates(batch: Batch) -> pd.DataFrame:
    reports = list(batch.reports)
    pairs, ids = likely_duplicates(reports), pd.array([report.id for report in reports], str)
    first, second = (pairs[side].to_numpy(int) for side in ("first", "second"))
    columns = {"group": group_numbers(pairs, reports)[first], "report_id": ids[first], "other_id": ids[second]}
    table = pd.DataFrame(columns).assign(similarity=pairs.similarity.to_numpy(), reason=pairs.reason.array)
    return table.sort_values(["group", "report_id", "other_id"])
