"""What was found in a whole batch: little for each report in memory, and the findings themselves on demand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csc_array, csr_array, vstack

from screening.classify.chunk import ChunkFindings
from screening.classify.grades import Grades
from screening.definitions.language import Language
from screening.definitions.vocabulary import Term
from screening.extract.evidence import Evidence
from screening.extract.text.tokens import spread
from screening.extract.timeline.ages import ages_of
from screening.reports.columnar import Reports
from screening.reports.report import FOR_WORKERS
from screening.reports.spool import Spool

_PACKED = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)  # quicker than finding room for it all


class Details(NamedTuple):
    """As the extractor gives them, in the order of the reports. `report` is a place in the batch."""

    findings: pd.DataFrame
    times: pd.DataFrame

    def placed(self, places: np.ndarray) -> "Details":
        """In a larger batch, where its reports have these places."""
        return Details(*(table.assign(report=places[table.report.to_numpy()]) for table in self))


@dataclass(frozen=True)
class BatchFindings:
    reports: Reports
    language: Language
    terms: Sequence[Term]
    counts: csr_array | csc_array  # reports x terms
    has_text: np.ndarray
    not_english: np.ndarray  # some of its text could not be read
    onsets: pd.DataFrame
    grades: list[Grades]  # for each definition
    details: Callable[[], Iterable[Details]]  # a part at a time. A ranking needs none of them

    @staticmethod
    def of(
        reports: Reports, language: Language, terms: Sequence[Term], chunks: Iterable[ChunkFindings]
    ) -> "BatchFindings":
        """From the chunks of these reports, in their order. The details wait in the spool."""
        counts, has_text, not_english, onsets, grades, spooled, done = [], [], [], [], [], [], 0
        for chunk in chunks:
            counts.append(chunk.counts)
            has_text.append(chunk.has_text)
            not_english.append(chunk.not_english)
            onsets.append(chunk.onsets)
            grades.append(chunk.grades)
            tables = (table.assign(report=table.report + done) for table in (chunk.findings, chunk.times))
            spooled.append([_put(table, reports.spool) for table in tables])
            done += len(chunk.has_text)
        assert done == len(reports)
        return BatchFindings(
            reports=reports,
            language=language,
            terms=terms,
            counts=vstack(counts, "csr"),
            has_text=np.concatenate(has_text),
            not_english=np.concatenate(not_english),
            onsets=pd.concat(onsets, ignore_index=True),
            grades=list(map(Grades.joined, zip(*grades, strict=True))),
            details=partial(_from_spool, reports.spool, spooled),
        )

    @staticmethod
    def combined(reports: Reports, places: Sequence[np.ndarray], parts: Sequence["BatchFindings"]) -> "BatchFindings":
        """From parts that together have each of these reports once. `places` say where each part's reports belong."""
        if len(parts) == 1:
            return parts[0]
        order = np.concatenate(places).argsort()
        by_definition = zip(*(part.grades for part in parts), strict=True)
        return BatchFindings(
            reports=reports,
            language=parts[0].language,
            terms=parts[0].terms,
            counts=vstack([part.counts for part in parts], "csr")[order],
            has_text=np.concatenate([part.has_text for part in parts])[order],
            not_english=np.concatenate([part.not_english for part in parts])[order],
            onsets=pd.concat([part.onsets for part in parts]).iloc[order].reset_index(drop=True),
            grades=[Grades.joined(grades).take(order) for grades in by_definition],
            details=partial(_interleaved, places, [part.details for part in parts]),
        )

    def with_details_of(self, places: np.ndarray) -> "BatchFindings":
        """Without the findings and times of other reports, for which a large batch has no room."""
        is_wanted = np.zeros(len(self.reports), np.bool_)
        is_wanted[places] = True
        kept = [Details(*(table[is_wanted[table.report.to_numpy()]] for table in part)) for part in self.details()]
        return replace(self, details=kept.copy)

    def columns(self, terms: Sequence[Term]) -> list[int]:
        numbers = {term.key: number for number, term in enumerate(self.terms)}
        return [numbers[term.key] for term in terms]

    @cached_property
    def _all_details(self) -> Details:
        return Details(*(pd.concat(tables, ignore_index=True) for tables in zip(*self.details(), strict=True)))

    @property
    def findings(self) -> pd.DataFrame:
        return self._all_details.findings

    @property
    def times(self) -> pd.DataFrame:
        return self._all_details.times

    def among(self, places: Sequence[int] | np.ndarray, terms: Sequence[Term] | None = None) -> pd.DataFrame:
        """The findings of these reports; with `terms`, only of those."""
        found = self.findings[self.findings.report.isin(places)]
        return found if terms is None else found[found.term.isin(self.columns(terms))]

    def ages(self, places: np.ndarray) -> np.ndarray:
        """In years, or NaN. A narrative is read for its age once, however many definitions ask."""
        unread = np.array([place for place in places.tolist() if place not in self._ages], np.intp)
        ages = (ages_of(list(chunk), self.language) for chunk in self.reports.only(FOR_WORKERS)[unread].chunks())
        self._ages.update(zip(unread.tolist(), chain.from_iterable(ages), strict=True))
        return np.array([self._ages[place] for place in places.tolist()], np.float64)

    @cached_property
    def _ages(self) -> dict[int, float]:
        return {}

    def evidence_of(self, places: np.ndarray) -> Evidence:
        """Of these reports alone, in their order, as a worker would have had it."""
        reports = list(self.reports.only(FOR_WORKERS)[places])
        findings, times = (rows_of(table, places) for table in self._all_details)
        onsets = self.onsets.iloc[places].reset_index(drop=True)
        return Evidence(reports, self.terms, findings, times, onsets, self.language)


def rows_of(table: pd.DataFrame, places: np.ndarray) -> pd.DataFrame:
    """From a table in the order of its reports, the rows of these reports, which are numbered anew from 0."""
    first, stop = table.report.to_numpy().searchsorted([places, places + 1])
    owner = np.repeat(np.arange(len(places)), stop - first)
    return table.take(spread(first, stop)).assign(report=owner).reset_index(drop=True)


def _put(table: pd.DataFrame, spool: Spool) -> tuple[int, int]:
    columns, sink = pa.Table.from_pandas(table, preserve_index=False, nthreads=1), pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, columns.schema, options=_PACKED) as writer:
        writer.write_table(columns)
    data = sink.getvalue()
    return spool.put(memoryview(data)), len(data)


def _from_spool(spool: Spool, spooled: list[list[tuple[int, int]]]) -> Iterator[Details]:
    for spans in spooled:
        yield Details(*(pa.ipc.open_stream(spool.get(*span)).read_pandas(use_threads=False) for span in spans))


def _interleaved(places: Sequence[np.ndarray], parts: Sequence[Callable[[], Iterable[Details]]]) -> Iterator[Details]:
    yield in_order(details.placed(own) for own, part in zip(places, parts, strict=True) for details in part())


def in_order(parts: Iterable[Details]) -> Details:
    tables = (pd.concat(each, ignore_index=True) for each in zip(*parts, strict=True))
    return Details(*(table.sort_values("report", kind="stable", ignore_index=True) for table in tables))
