"""The functions of the Python interface."""

import os
from collections.abc import Iterable
from dataclasses import fields, replace
from io import IOBase
from typing import TYPE_CHECKING, Any

import pandas as pd

from screening.case_series.request import SeriesRequest
from screening.case_series.result import CaseSeries
from screening.case_series.series import denominators_of, investigate
from screening.definitions.choice import load_all
from screening.errors import InputError, did_you_mean, some
from screening.results.result import Result
from screening.results.screened import ScreenedBatch
from screening.saved.intake import Input
from screening.settings import OF_COUNTING, Settings
from screening.signal_detection.request import EVENTS, EXPOSURES, PICKING, STRATA, signal_request
from screening.work import PathName, definitions_for, started

if TYPE_CHECKING:
    from screening.signal_detection.result import Signals


class _UnknownSetting(InputError, TypeError):
    """Python gives a TypeError for an unknown keyword, and a program may be catching that."""


def screen(
    reports: Input | Iterable[Input],
    definitions: PathName | Iterable[PathName] | None = None,
    *,
    save: PathName | None = None,
    **settings: Any,
) -> Result:
    """Rank reports against case definitions.

    `reports` is a DataFrame, the path of a file or of a saved screen, a list of them, or a Series of narratives by id.
    `definitions` are built-in names or paths; by default, all built-in ones. `save` names a saved screen to write.
    `settings` are the flags of `aefi screen`, such as rank="triage" or min_score=0.2. Raises InputError when input
    cannot be used.
    """
    if not isinstance(save, str | os.PathLike | None):
        raise InputError(f"save must be a path, not {type(save).__name__}.")
    chosen = Settings(**_known(settings))
    inputs, wanted = _inputs(reports), definitions_for(_names(definitions), chosen)
    with started(inputs, wanted, chosen, save=save) as work, work.screened() as run:
        work.outlive_folders()
        return Result(run)


def series(
    reports: Input | Iterable[Input] | Result,
    definitions: PathName | Iterable[PathName] | None = None,
    *,
    by: str | Iterable[str] | None = None,
    age_bands: Iterable[int] | None = None,
    doses: PathName | None = None,
    background: PathName | None = None,
    share_reported: float | None = None,
    **settings: Any,
) -> CaseSeries:
    """Describe the cases of one definition.

    `reports` and `definitions` are as for `screen`, whose result may take the place of the reports. The others are the
    flags of `aefi series`, such as cases="1-3" or by=["dose", "sex"]. Raises InputError when input cannot be used.
    """
    request = SeriesRequest.of(by, age_bands, doses, background, share_reported)
    run = _to_count(reports, definitions, settings)
    if len(run.ratings) != 1:
        raise InputError("A case series is of one definition. Name it, as in series(reports, 'gbs').")
    rating = run.ratings[0]
    return CaseSeries(investigate(run, rating, request, denominators_of(request, rating.definition.name)))


def signals(
    reports: Input | Iterable[Input] | Result,
    definitions: PathName | Iterable[PathName] | None = None,
    *,
    events: str = EVENTS[0],
    by: str = EXPOSURES[0],
    strata: str | Iterable[str] | None = STRATA,
    compare_with: str | Iterable[str] | None = None,
    rule: str | None = None,
    over: str | None = None,
    clusters: bool = False,
    **settings: Any,
) -> "Signals":
    """Find events that are reported too often after one vaccine.

    `reports` and `definitions` are as for `series`. The others are the flags of `aefi signals`, such as over="month".
    Raises InputError when input cannot be used.
    """
    # These load scipy's optimiser, for which a program that only screens should not wait.
    from screening.signal_detection.result import Signals
    from screening.signal_detection.search import search_cases, search_coded

    before = reports._screened.settings if isinstance(reports, Result) else Settings()
    if narrowed := list(before.chosen(PICKING)):
        raise InputError(
            f"This result was narrowed by {narrowed[0]}, which empties the comparator. Screen all reports."
        )
    asked = replace(before, **_known(settings))
    request, chosen = signal_request(asked, events, by, strata, over, compare_with, rule, clusters)
    if request.is_coded and definitions is not None:
        raise InputError("events='coded' tests every coded term, so leave out the definitions.")
    if request.is_coded and not isinstance(reports, Result):
        with started(_inputs(reports), [], chosen) as work:
            work.outlive_folders()
            return Signals(search_coded(work.batch, chosen, request))
    run = _to_count(reports, definitions, {name: value for name, value in settings.items() if name not in PICKING})
    return Signals(search_coded(run.batch, run.settings, request) if request.is_coded else search_cases(run, request))


def _to_count(reports: Any, definitions: Any, settings: dict[str, Any]) -> ScreenedBatch:
    if isinstance(reports, Result):
        return _recounted(reports._screened, _names(definitions), settings)
    chosen = Settings(**_known(settings))
    with started(_inputs(reports), definitions_for(_names(definitions), chosen), chosen) as work:
        work.outlive_folders()
        return work.screen_to_count()


def _recounted(run: ScreenedBatch, names: list[PathName], settings: dict[str, Any]) -> ScreenedBatch:
    """A result, with some of its definitions and another choice of cases."""
    if late := [name for name in _known(settings) if name not in (*OF_COUNTING, "duplicates")]:
        raise InputError(f"{late[0]} cannot change a result. Give it to screen(), or give the reports here instead.")
    by_name = {rating.definition.name: rating for rating in run.ratings}
    wanted = [each.name for each in load_all(names, run.settings.meddra)] if names else list(by_name)
    if absent := [name for name in wanted if name not in by_name]:
        raise InputError(f"This result was not screened for {absent[0]}, only for {some(by_name)}.")
    return replace(run, settings=replace(run.settings, **settings), ratings=[by_name[name] for name in wanted])


def _known(settings: dict[str, Any]) -> dict[str, Any]:
    known = [field.name for field in fields(Settings)]
    if unknown := [name for name in settings if name not in known]:
        raise _UnknownSetting(f"'{unknown[0]}' is no setting.{did_you_mean(unknown[0], [*known, 'definitions'])}")
    return settings


def _inputs(reports: Any) -> list[Input]:
    if isinstance(reports, pd.Series):
        reports = pd.DataFrame({"report_id": reports.index, "narrative": reports.array})
    return _listed("reports", reports, (pd.DataFrame, str, os.PathLike), "a DataFrame, a path")


def _names(definitions: Any) -> list[PathName]:
    return [] if definitions is None else _listed("definitions", definitions, (str, os.PathLike), "a name, a path")


def _listed(name: str, given: Any, kinds: tuple[type, ...], wanted: str) -> list[Any]:
    is_several = isinstance(given, Iterable) and not isinstance(given, (*kinds, bytes, dict, IOBase))
    items = list(given) if is_several else [given]
    for item in items:
        if not isinstance(item, kinds):
            raise InputError(f"{name} must be {wanted} or a list of them, not {type(item).__name__}.")
    return items
