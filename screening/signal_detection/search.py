"""A search for signals: all that its table, workbook and page are drawn from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from screening.errors import listed, plural, some
from screening.read.account import in_reports
from screening.read.batch import Batch
from screening.results.examination import Progress, quiet
from screening.results.screened import ScreenedBatch
from screening.settings import Settings, flag_of
from screening.signal_detection import course, onsets
from screening.signal_detection.cautions import cautions
from screening.signal_detection.defaults import signal_defaults
from screening.signal_detection.events import Events, coded_events, defined_events
from screening.signal_detection.incidence import together
from screening.signal_detection.look import Look, look_at
from screening.signal_detection.overlap import with_overlaps
from screening.signal_detection.reasons import reasons
from screening.signal_detection.request import PICKING, SignalRequest
from screening.signal_detection.rule import Threshold, parse_rule, rule_in_words
from screening.signal_detection.study import Study, study_of

CAUTION = "A signal is a reason to look. It is not a risk, and not a cause."
_FIRST = (
    *("vaccine", "event", "observed", "expected", "prr", "ror", "ror_low", "ror_high", "ic", "ic025", "ebgm", "eb05"),
    *("eb95", "adjusted_ror", "adjusted_low", "signal"),
)
_OVER_TIME = ("first_signal", "periods_flagged")
_FURTHER = (
    *("why", "adjusted_high", "adjusted_for", "prr_low", "prr_high", "ic975", "chi_square"),
    *("crude_ror", "crude_ror_low", "crude_ror_high", "vaccine_only", "event_only", "neither", "corrected"),
)


@dataclass(frozen=True)
class Search:
    batch: Batch
    settings: Settings
    request: SignalRequest
    rule: tuple[Threshold, ...]
    study: Study
    pairs: pd.DataFrame  # as `look_at` gives them, with `why` and what else was asked for. The signals come first
    course: pd.DataFrame | None
    notices: list[str]

    def table(self) -> pd.DataFrame:
        wanted = (*_FIRST, *_OVER_TIME, *_FURTHER, *onsets.COLUMNS)
        named = self._named(self.pairs).assign(corrected=_yes_or_no(self.pairs.corrected))
        return named[[name for name in wanted if name in named]]

    def course_table(self) -> pd.DataFrame:
        """In the order of the pairs, and then of time."""
        assert self.course is not None
        lines = self._named(self.pairs[["column", "event"]].merge(self.course))
        return lines[["vaccine", "event", "period_end", *course.FIGURES]]

    def cases_of(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """The reports behind these pairs, in their order. `pair` is of their index."""
        rows, columns, events = together(self.study.tested.matrix, self.study.events.matrix)
        behind = pd.DataFrame({"row": rows, "column": columns, "event": events})
        lines = pairs[["column", "event"]].reset_index(names="pair").merge(behind).merge(self.study.cases)
        return lines[["pair", "place", "level", "onset_days"]]

    def _named(self, pairs: pd.DataFrame) -> pd.DataFrame:
        vaccines, events = self.study.tested.names[pairs.column], self.study.events.names[pairs.event]
        named = pairs.assign(vaccine=vaccines, event=events, signal=_yes_or_no(pairs.signal))
        return named.astype(dict.fromkeys(("vaccine", "event", "signal"), str))


def _yes_or_no(answers: "pd.Series[bool]") -> np.ndarray:
    return np.where(answers, "yes", "no")


def search_cases(run: ScreenedBatch, request: SignalRequest, advance: Progress = quiet) -> Search:
    batch, settings, events = run.batch, run.settings, defined_events(run)
    del run  # its counts and levels take as much room as the search
    return _search(batch, settings, events, request, advance)


def search_coded(batch: Batch, settings: Settings, request: SignalRequest, advance: Progress = quiet) -> Search:
    """No text is read for it."""
    return _search(batch, settings, coded_events(batch.reports, settings), request, advance)


def _search(batch: Batch, settings: Settings, events: Events, request: SignalRequest, advance: Progress) -> Search:
    rule, notices = request.rule or parse_rule(signal_defaults().rule), [*events.notices]
    study = study_of(batch, events, settings, request, lambda notice: notices.append(in_reports(notice)))
    past = course.course_of(study, rule, request.over, notices.append, advance) if request.over else None
    look = look_at(study, rule)
    pairs = look.pairs.assign(why=pd.Series(reasons(look.pairs, rule), dtype=str))
    if past is not None:
        pairs = course.with_first_signal(pairs, past)
    if request.scans_onsets:
        pairs = pairs.join(onsets.clusters(study, pairs))
    order = np.lexsort((pairs.event, pairs.column, -pairs.ic025.round(9), ~pairs.signal))
    pairs = with_overlaps(pairs.iloc[order].reset_index(drop=True), study)
    notices += [*_notices(study, look, request, rule), *cautions(study, pairs)]
    return Search(batch, settings, request, rule, study, pairs, past, notices)


def _notices(study: Study, look: Look, request: SignalRequest, rule: tuple[Threshold, ...]) -> Iterator[str]:
    pairs, comparator = look.pairs, "all other reports"
    if request.by == "lot":
        comparator = "the other lots of its own vaccine"
    elif request.compare_with:
        comparator = f"the reports of {listed(request.compare_with)}"
    strata = f"within strata of {listed(request.strata)}" if request.strata else "with no strata"
    yield f"Among {plural(len(study.places), 'report')}, each {request.unit} was compared with {comparator}, {strata}."
    if flags := [flag_of(name) for name in request.picks.chosen(PICKING)]:
        names = some(study.tested.names[study.shown], 3)
        yield f"{listed(flags)} picked the rows to show ({names}), and took no report out of the counts."
    if not len(pairs):
        yield "No pair has a report, so the table is empty."
        return
    of_all = "" if look.tested == len(pairs) else f", of {look.tested:,} with a report"
    yield (
        f"Tested {plural(len(pairs), 'pair')}{of_all}, and found {plural(pairs.signal.sum(), 'signal')} by the rule "
        f"{rule_in_words(rule)}. The limits do not allow for the number of pairs, so some may be chance."
    )
    if corrected := int(pairs.corrected.sum()):
        yield f"{plural(corrected, 'pair')} with an empty cell: 0.5 was added to each cell for the PRR and ROR."
    values = ", ".join(f"{name} {value:.4g}" for name, value in look.prior._asdict().items())
    yield f"The prior of the EBGM: {look.prior_source} ({values})."
