"""All that is done to one chunk of reports, in this process, in a worker or on a cluster: extract, then classify."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from screening.classify.grades import Grades, grade
from screening.classify.onset import onsets
from screening.definitions.definition import Definition
from screening.definitions.language import Language, load_language
from screening.definitions.vocabulary import Term
from screening.extract.evidence import Evidence
from screening.extract.extractor import Extractor
from screening.reports.columnar import Columns
from screening.reports.loaded import LoadedReports, values_of
from screening.reports.report import TEXT_FIELDS, Report
from screening.settings import Fields


@dataclass(frozen=True)
class Task:
    terms: Sequence[Term]
    graded: Sequence[Definition]
    fields: Fields
    language: Language

    def function(self) -> Callable[[Columns], "ChunkFindings"]:
        """The task is pickled once, and its bytes let a worker know it again."""
        return partial(examine_chunk, pickle.dumps(self))


@dataclass(frozen=True)
class ChunkFindings:
    counts: csr_array  # reports x terms
    has_text: np.ndarray
    not_english: np.ndarray
    onsets: pd.DataFrame
    grades: list[Grades]  # for each definition
    findings: pd.DataFrame
    times: pd.DataFrame


def examine_chunk(pickled_task: bytes, columns: Columns) -> ChunkFindings:
    (task, extractor), reports = _prepared(pickled_task), LoadedReports(columns)
    findings, times, ages, not_english = extractor.extract_with_ages(reports)
    evidence = Evidence(reports, task.terms, findings, times, onsets(reports, times), task.language, ages)
    return classified(evidence, task.graded, not_english)


def classified(evidence: Evidence, definitions: Sequence[Definition], not_english: np.ndarray) -> ChunkFindings:
    grades = [grade(definition, evidence) for definition in definitions]
    texts = zip(*(values_of(evidence.reports, name) for name in TEXT_FIELDS), strict=True)
    has_text = np.array([bool(narrative.strip() or laboratory.strip()) for narrative, laboratory in texts])
    return ChunkFindings(
        evidence.counts, has_text, not_english, evidence.onsets, grades, evidence.findings, evidence.times
    )


@lru_cache(maxsize=2)
def _prepared(pickled_task: bytes) -> tuple[Task, Extractor]:
    task = pickle.loads(pickled_task)
    return task, Extractor(task.terms, task.language, task.fields)


def warm_up() -> None:
    """Load the vocabulary and the dictionary, which every task needs."""
    Extractor([], load_language()).extract([Report("", "Misspeling")])
