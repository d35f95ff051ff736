"""The filters on vaccine, manufacturer, lot and dose number. One dose of a report must pass them all."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import InputError, Notify, did_you_mean, plural, some
from screening.read.columns import simple
from screening.reports.arrays import lists_of, owners
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser, lot_key
from screening.reports.report import Dose
from screening.reports.wording import dose_names
from screening.settings import FILTERS_ON_DOSES, Settings
from screening.three_valued import NO, UNKNOWN, YES


def answered(met: Any, known: Any) -> np.ndarray:
    return np.where(known, np.where(met, np.int8(YES), np.int8(NO)), np.int8(UNKNOWN))


def dose_answers(
    reports: Reports, settings: Settings, parser: Parser, notify: Notify
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """Each report's answer to all these filters together; and for each fact, UNKNOWN where a dose lacks it."""
    if not settings.chosen(FILTERS_ON_DOSES):
        return np.full(len(reports), YES), {}
    doses = _Doses(reports, notify)
    by_dose = dict(doses.answers(settings, parser))
    if not by_dose:
        return np.full(len(reports), YES), {}
    by_dose = {fact: doses.with_unpaired(answers) for fact, answers in by_dose.items()}
    together = doses.best(np.min(list(by_dose.values()), axis=0), doses.whole)
    apart = np.min([doses.best(answers, doses.whole) for answers in by_dose.values()], axis=0)
    if count := ((apart == YES) & (together == NO)).sum():
        notify(f"{plural(count, 'case')} with the {' and the '.join(by_dose)} on different doses: filtered out.")
    lacking = {fact: doses.best(np.where(each == UNKNOWN, UNKNOWN, NO), doses.whole) for fact, each in by_dose.items()}
    return together, lacking


def doses_asked_for(reports: Reports, settings: Settings, parser: Parser) -> list[tuple[Dose, ...]]:
    """Of each report, the doses that none of these filters rules out."""
    doses, lists = _Doses(reports, lambda notice: None), reports.column("doses")
    is_kept = doses.whole.copy()
    for _, answers in doses.answers(settings, parser):
        is_kept &= answers != NO
    kept = lists_of(lists.flatten().filter(is_kept), owners(lists)[is_kept], len(reports))
    return reports.with_columns(doses=kept).values("doses")


def fitting_doses(reports: Reports, settings: Settings, parser: Parser, notify: Notify) -> np.ndarray:
    """Of all the doses of the batch, in one row, those that pass all these filters."""
    if not settings.chosen(FILTERS_ON_DOSES):
        return np.ones(len(reports.owners_of_items("doses")), np.bool_)
    doses = _Doses(reports, notify)
    fits = np.ones(len(doses.whole), np.bool_)
    for _, answers in doses.answers(settings, parser):
        fits &= answers == YES
    return fits


class _Doses:
    """All the doses of a batch, in one row."""

    def __init__(self, reports: Reports, notify: Notify) -> None:
        self._reports, self._size, self._notify = reports, len(reports), notify
        self._owner, self._names = reports.owners_of_items("doses"), reports.words_of_items("doses", dose_names)
        # A record with no name, beside others that have one, is a lot or the like that could not be paired.
        named = _is_stated(self._names)
        has_named = np.bincount(self._owner[named], minlength=self._size) > 0
        self.whole = named | ~has_named[self._owner]

    def _part(self, name: str) -> pa.DictionaryArray:
        return self._reports.words_of_items("doses", lambda doses: doses.field(name))

    def best(self, answers: np.ndarray, among: np.ndarray) -> np.ndarray:
        """For each report, the best answer of these doses; UNKNOWN if it has none."""
        best = np.full(self._size, UNKNOWN)
        best[self._owner[among]] = NO
        np.maximum.at(best, self._owner[among], answers[among])
        return best

    def with_unpaired(self, answers: np.ndarray) -> np.ndarray:
        """What could not be paired may belong to any dose that lacks that fact."""
        unpaired = self.best(answers, ~self.whole & (answers != UNKNOWN))
        return np.where(answers == UNKNOWN, unpaired[self._owner], answers)

    def answers(self, settings: Settings, parser: Parser) -> Iterator[tuple[str, np.ndarray]]:
        codes = {code.upper() for code in self._part("vaccine_type").dictionary.to_pylist() if code}
        types = [value for value in _listed(settings.vaccine) if value.strip().upper() in codes]
        names = [value for value in _listed(settings.vaccine) if value not in types] + _listed(settings.vaccine_name)
        if types:
            yield "vaccine type", self._of_types_or_names(types, names)
        elif names:
            yield "vaccine", self._matching("vaccine", self._names, names, _contains)
        if makers := _listed(settings.manufacturer):
            yield "manufacturer", self._matching("manufacturer", self._part("manufacturer"), makers, _contains)
        if lots := _listed(settings.lot):
            yield "lot", self._matching("lot", self._part("lot"), lots, _same_lot)
        if numbers := [_dose_number(value, parser) for value in _listed(settings.dose)]:
            yield "dose number", self._matching("dose number", self._part("number"), numbers, str.__eq__)

    def _of_types_or_names(self, types: list[str], names: list[str]) -> np.ndarray:
        """A type code matches that type alone, though other vaccines may have it in their names."""
        answers = self._matching("vaccine type", self._part("vaccine_type"), types, _same_code)
        if names:
            answers = np.maximum(answers, self._matching("vaccine", self._names, names, _contains))
        for code in types:
            by_name = _passing(self._names, [code], _contains) & (self.best(answers, self.whole) != YES)[self._owner]
            if left_out := len(np.unique(self._owner[by_name])):
                examples = some(sorted(self._names.filter(by_name).unique().to_pylist()), 3)
                self._notify(
                    f"'{code}' is a type code here, so it matches that type alone. That leaves out "
                    f"{plural(left_out, 'case')} with it only in a vaccine's name: "
                    f"{examples}. Use --vaccine-name for those."
                )
        return answers

    def _matching(
        self, fact: str, column: pa.DictionaryArray, wanted: list[str], fits: Callable[[str, str], bool]
    ) -> np.ndarray:
        """A misspelt value beside a right one would pass unnoticed without a notice."""
        known = sorted(filter(None, column.dictionary.to_pylist()))
        for value in wanted:
            if not any(fits(each, value) for each in known):
                hint = did_you_mean(value, known) or f" There are: {some(known) or 'none'}."
                self._notify(f"No case has the {fact} '{value}'.{hint}")
        return answered(_passing(column, wanted, fits), _is_stated(column))


def _passing(column: pa.DictionaryArray, wanted: list[str], fits: Callable[[str, str], bool]) -> np.ndarray:
    passes = [any(fits(each, value) for value in wanted) for each in column.dictionary.to_pylist()]
    return np.array(passes, np.bool_)[column.indices.to_numpy()]


def _is_stated(column: pa.DictionaryArray) -> np.ndarray:
    return np.asarray(pc.not_equal(column.dictionary, ""))[column.indices.to_numpy()]


def _contains(name: str, wanted: str) -> bool:
    return simple(wanted) in simple(name)


def _same_code(code: str, wanted: str) -> bool:
    return code.upper() == wanted.strip().upper()


def _same_lot(lot: str, wanted: str) -> bool:
    return lot_key(lot) == lot_key(wanted)


def _dose_number(value: str, parser: Parser) -> str:
    if not (number := parser.or_else(Parser.dose_number, value)):
        raise InputError(f"--dose takes the number of a dose in its series, such as 2, not '{value}'.")
    return number


def _listed(values: object) -> list[str]:
    if values is None or values == "":
        return []
    return list(map(str, values)) if isinstance(values, Iterable) and not isinstance(values, str) else [str(values)]
