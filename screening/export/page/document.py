"""The report of a run: one HTML file that holds its own data, style and script, and can reach no network."""

import base64
import hashlib
import json
from typing import BinaryIO

import jinja2

from screening.export.page.case_files import CASE_SCRIPTS, CASE_STYLES, STATIC
from screening.export.page.packing import pack
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.registry import Tables

STYLES = (*CASE_STYLES, "report.css")
SCRIPTS = (*CASE_SCRIPTS, "data.js", "search.js", "charts.js", "report.js")


def write_page(run: ScreenedBatch, stream: BinaryIO) -> None:
    tables = Tables.of(run)
    packed = pack(row for part in tables.parts("page_rows") for row in zip(part.index, part["view"], strict=True))
    data = packed | {
        "order": "model_score" if run.learned else "triage_points" if run.settings.rank == "triage" else "score",
        "reviewed": run.history is not None,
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
        account=run.batch.account,
        provenance=[row for row in tables["provenance"].to_numpy().tolist() if row[0] not in ("notice", "caution")],
    )
    stream.write(page.encode("utf-8", "replace"))


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
