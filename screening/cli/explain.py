"""`aefi explain`."""

from collections.abc import Callable
from typing import Annotated

from screening.cli.options import (
    EXTRACTING,
    ORDER,
    RANKING,
    READING,
    SCORING,
    Definitions,
    Inputs,
    option,
    with_settings,
)
from screening.errors import InputError, did_you_mean
from screening.settings import Settings

EXAMPLES = ["explain 2021VAERSData.zip --id 916741 -d anaphylaxis"]


@with_settings(ORDER, {"store": RANKING["store"]}, SCORING, EXTRACTING, READING)
def command(
    inputs: Inputs,
    settings: Settings,
    report_id: Annotated[str, option("--id", metavar="ID", help="The report to explain.")],
    definition: Definitions = None,
    trace: Annotated[bool, option("--trace", help="Also name the rule behind each status, site and day.")] = False,
) -> None:
    """Show one report's marked text, the arithmetic behind its scores, and its criteria."""
    import numpy as np

    from screening.cli.running import working
    from screening.export.explanation import show_explanation

    with working(inputs, definition or [], settings) as work:
        reports = work.batch.reports
        ids = reports.values("id")
        same: Callable[[str], str] = str if report_id in ids else lambda text: text.strip().lstrip("0")
        places = [place for place, other in enumerate(ids) if same(other) == same(report_id)]
        if not places:
            raise InputError(f"No report has the id '{report_id}'.{did_you_mean(report_id, ids)}")
        if settings.weights != "batch" and all(each.built_in for each in work.definitions):
            # Stored weights do not depend on the other reports.
            reports, places = reports[np.array(places)], list(range(len(places)))
        screened = work.screen(reports)
    for place in places:
        show_explanation(screened, place, trace)
