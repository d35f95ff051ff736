"""As many of the reports behind the pairs as a file has room for."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.reports.report import TEXT_FIELDS
from screening.signal_detection.listing import described_reports
from screening.signal_detection.search import Search

LEFT_OUT = "[Text left out for want of room.]"


class Excerpt(NamedTuple):
    lines: pd.DataFrame  # pair, report (a row of `reports`), level and onset_days. By pair, and the serious first
    reports: pd.DataFrame  # each once, with its facts, coded terms and texts
    without_text: int  # how many have LEFT_OUT for their narrative


def excerpt_of(search: Search, pairs: pd.DataFrame, most_lines: int, most_bytes: int) -> Excerpt:
    """Signals come before other pairs. Pairs then take turns, so that a common event cannot take all the room."""
    lines, batch = search.cases_of(pairs), search.batch.reports
    lines["is_other"] = ~pairs.signal[lines.pair].to_numpy()
    lines["is_mild"] = ~search.study.facts.has_items("serious")[lines.place]
    lines["by_id"] = np.argsort(batch.order())[lines.place]
    lines["turn"] = lines.sort_values(["is_mild", "by_id"]).groupby("pair").cumcount()
    lines = lines.sort_values(["is_other", "turn", "pair"]).head(most_lines)
    lines["report"], distinct = pd.factorize(lines.place)
    places = distinct.to_numpy(np.intp)
    reports = described_reports(search, places)
    reports["coded_terms"] = ["; ".join(terms) for terms in batch.only(["coded"])[places].values("coded")]
    with_text = places[batch.only(TEXT_FIELDS)[places].text_bytes.cumsum() <= most_bytes]
    without_text = len(places) - len(with_text)
    for field in TEXT_FIELDS:
        missing = [LEFT_OUT if field == "narrative" else ""] * without_text
        reports[field] = batch.only([field])[with_text].values(field) + missing
    lines = lines.sort_values(["pair", "turn"], ignore_index=True)
    lines["onset_days"] = np.floor((lines.onset_days * 100).round(6)) / 100  # never rounded into the next day
    return Excerpt(lines[["pair", "report", "level", "onset_days"]], reports, without_text)
