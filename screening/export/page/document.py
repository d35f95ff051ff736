"""The report of a run: one HTML file that holds its own data, style and script, and can reach no network."""

import base64
import hashlib
import json
from pathlib import Path
from typing import BinaryIO

import jinja2

from screening.errors import some
from screening.export.page.case_files import CASE_SCRIPTS, CASE_STYLES, STATIC
from screening.export.page.packing import pack
from screening.read.account import in_reports
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.registry import Tables

STYLES = (*CASE_STYLES, "report.css", "list.css", "counts.css")
SCRIPTS = (
    *CASE_SCRIPTS,
    *("data.js", "dom.js", "entries.js", "search.js", "facets.js", "address.js"),
    *("filters.js", "columns.js", "list.js", "open.js", "overview.js", "charts.js", "keys.js", "report.js"),
)
TOLD_BY_COUNTS = ("Set aside ", "Review of ")  # notices whose facts the overview has in its own counts


def write_page(run: ScreenedBatch, stream: BinaryIO) -> None:
    tables = Tables.of(run)
    packed = pack(row for part in tables.parts("page_rows") for row in zip(part.index, part["view"], strict=True))
    received = [day for day in run.batch.reports.values("received_date") if day]
    notices = [in_reports(notice) for notice in run.batch.account.notices]
    data = packed | {
        "order": "model_score" if run.learned else "triage_points",
        "reviewed": run.history is not None,
        "definitions": [[rating.definition.name, rating.definition.title] for rating in run.ratings],
        "last_received": max(received).isoformat() if received else None,
    }
    style, script = ("\n".join((STATIC / name).read_text("utf-8") for name in names) for names in (STYLES, SCRIPTS))
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(STATIC.parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    page = templates.get_template("report.html").render(
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        # With no "<" left in it, nothing in the data can end its element.
        data=json.dumps(data, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c"),
        caution=CAUTION,
        screened=len(run.ids),
        listed=len(packed["reports"]),
        shortened=run.is_shortened,
        files=some([Path(file.name).name for file in run.batch.sources], 3),
        account=in_reports(run.batch.account.summary),
        set_aside=run.batch.account.set_aside,
        notices=notices,
        warnings=[notice for notice in notices if not notice.startswith(TOLD_BY_COUNTS)],
        provenance=[
            (item, in_reports(value) if item == "account" else value)
            for item, value in tables["provenance"].to_numpy().tolist()
            if item not in ("notice", "caution")
        ],
    )
    stream.write(page.encode("utf-8", "replace"))


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
