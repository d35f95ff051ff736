"""The report of a run, as one HTML file."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from screening.errors import plural, some
from screening.export.page.case_files import CASE_SCRIPTS, CASE_STYLES, STATIC
from screening.export.page.packing import pack
from screening.export.page.sealed import sealed_page
from screening.read.account import in_reports
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.registry import Tables

STYLES = (*CASE_STYLES, "report.css", "list.css", "counts.css")
SCRIPTS = (
    *CASE_SCRIPTS,
    *("data.js", "dom.js", "entries.js", "search.js", "facets.js", "navigation.js", "address.js"),
    *("filters.js", "columns.js", "list.js", "open.js", "overview.js", "charts.js", "keys.js", "report.js"),
)


def write_page(run: ScreenedBatch, stream: BinaryIO) -> None:
    tables = Tables.of(run)
    packed = pack(row for part in tables.parts("page_rows") for row in zip(part.index, part["view"], strict=True))
    received = [day for day in run.batch.reports.values("received_date") if day]
    notices, told_by_counts = [*run.batch.account.notices, *_left_out(tables)], _told_by_counts(run)
    data = packed | {
        "order": "model_score" if run.learned else "triage_points",
        "reviewed": run.history is not None,
        "definitions": [[rating.definition.name, rating.definition.title] for rating in run.ratings],
        "last_received": max(received).isoformat() if received else None,
    }
    page = sealed_page(
        STATIC.parent / "report.html",
        [STATIC / name for name in STYLES],
        [STATIC / name for name in SCRIPTS],
        data,
        caution=CAUTION,
        screened=len(run.ids),
        listed=len(packed["reports"]),
        shortened=run.is_shortened,
        files=some([Path(file.name).name for file in run.batch.sources], 3),
        account=in_reports(run.batch.account.summary),
        set_aside=run.batch.account.set_aside,
        notices=list(map(in_reports, notices)),
        warnings=[in_reports(notice) for notice in notices if not notice.startswith(told_by_counts)],
        provenance=[
            (item, in_reports(value) if item == "account" else value)
            for item, value in tables["provenance"].to_numpy().tolist()
            if item not in ("notice", "caution")
        ],
    )
    stream.write(page)


def _told_by_counts(run: ScreenedBatch) -> tuple[str, ...]:
    """How the notices begin whose facts the overview counts. Others may begin with a file's name, whatever that is."""
    files = {row.file for row in run.batch.account.set_aside}
    reviews = (f"Review of {rating.definition.name}: " for rating in run.ratings)
    return (*(f"Set aside {file}, line " for file in files), *reviews)


def _left_out(tables: Tables) -> Iterator[str]:
    if reports := len(tables["page_cut"]):
        yield (
            f"To keep this page small, the text of {plural(reports, 'long report')} is cut, and says so. All of it was "
            "screened, but search sees only what is shown. aefi explain shows any report, and --full-text keeps all."
        )
    if rows := int((~tables["page_listed"].kept).sum()):
        yield (
            "To keep this page small, some reports are not listed under every definition that they only have terms of: "
            f"{plural(rows, 'such listing')} left out. None has a level or a decision, or is serious. "
            "--full-text keeps all."
        )
