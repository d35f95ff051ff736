"""Tie a workbook's row to its report's id, definition and text."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from screening.decisions.entries import Entry, is_text_of, respaced_hash, text_hash, unpadded
from screening.decisions.typed import TypedRow
from screening.definitions.loading import built_in_names
from screening.errors import InputError, some
from screening.reports.columnar import Reports
from screening.reports.report import Report


def tied_to_reports(rows: Sequence[TypedRow], reports: Reports) -> Iterator[TypedRow]:
    """A row's own hash is kept: it says what was read, whatever the report says now."""
    wanted = {unpadded(row.report_id) for row in rows}
    alike = defaultdict(list)
    for report in reports[reports.with_ids([name for name in reports.values("id") if unpadded(name) in wanted])]:
        alike[unpadded(report.id)].append(report)
    for row in rows:
        candidates = alike[unpadded(row.report_id)]
        if same := [report for report in candidates if _shows(row, report)]:
            name = _chosen(row, {report.id for report in same})
            report = next(report for report in same if report.id == name)
            exact = row.text_sha256 or text_hash(report)
            yield row._replace(report_id=name, text_sha256=exact, respaced_sha256=respaced_hash(report))
        else:
            yield row._replace(report_id=_chosen(row, {report.id for report in candidates}))


def _shows(row: TypedRow, report: Report) -> bool:
    if row.text_sha256 or row.respaced_sha256:
        return is_text_of(report, row.text_sha256, row.respaced_sha256)
    return not row.differs_from(report)


def why_untied(row: TypedRow, reports: Reports | None) -> str:
    """For a row that is left with no hash."""
    if reports is None:
        return (
            "the row has no text_sha256, as in a workbook of aefi's first release. "
            "Give the reports that it was made from too: aefi decisions STORE --add WORKBOOK --reviewer NAME INPUT."
        )
    advice = "Give the reports that the workbook was made from, with the same reading flags."
    for report in reports[reports.with_ids([row.report_id])]:
        return f"its {row.differs_from(report)} is not that of report {report.id} in the input. {advice}"
    return f"the input has no report {row.report_id}. {advice}"


def as_known(rows: Iterable[TypedRow], history: Sequence[Entry], ranked: Collection[str]) -> Iterator[TypedRow]:
    """With the leading zeros that the store or the Ranking sheet has for its id, and the definition's own spelling."""
    names = [*(entry.definition for entry in history), *built_in_names()]
    definitions = {name.casefold(): name for name in names}
    stored, listed = defaultdict(set), defaultdict(set)
    for entry in history:
        stored[unpadded(entry.report_id), entry.text_sha256].add(entry.report_id)
    for name in ranked:
        listed[unpadded(name)].add(name)
    for row in rows:
        short = unpadded(row.report_id)
        name = _chosen(row, stored[short, row.text_sha256] | listed[short]) if row.report_id == short else row.report_id
        yield row._replace(report_id=name, definition=definitions.get(row.definition.casefold(), row.definition))


def _chosen(row: TypedRow, ids: set[str]) -> str:
    if not ids or row.report_id in ids:
        return row.report_id
    if len(ids) > 1:
        raise InputError(f"{row.where}: the id {row.report_id} could be any of {some(sorted(ids))}. Type it in full.")
    return min(ids)
