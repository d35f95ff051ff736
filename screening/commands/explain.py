"""`aefi explain`."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from screening.commands.work import working
from screening.errors import InputError, did_you_mean
from screening.export.explanation import show_explanation
from screening.settings import Settings


def explain(inputs: Sequence[Path], names: Sequence[str], settings: Settings, report_id: str) -> None:
    with working(inputs, names, settings) as work:
        reports = work.batch.reports
        ids = reports.columns["id"].tolist()
        same: Callable[[str], str] = str if report_id in ids else lambda text: text.strip().lstrip("0")
        places = [place for place, other in enumerate(ids) if same(other) == same(report_id)]
        if not places:
            raise InputError(f"No report has the id '{report_id}'.{did_you_mean(report_id, ids)}")
        if settings.weights != "batch" and all(definition.built_in for definition in work.definitions):
            # Stored weights do not depend on the other reports.
            reports, places = reports[np.array(places)], list(range(len(places)))
        screened = work.screen(reports)
    for place in places:
        show_explanation(screened, place)
