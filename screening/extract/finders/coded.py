"""Find terms among a report's coded terms."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.definitions.meddra import normal_form
from screening.definitions.vocabulary import Term
from screening.extract.grammar.lexicon import Links
from screening.reports.arrays import owners
from screening.reports.loaded import column_of
from screening.reports.report import Report


class CodedFinder:
    def __init__(self, terms: Sequence[Sequence[Term]]) -> None:
        self._terms: dict[str, set[int]] = defaultdict(set)
        for number, family in enumerate(terms):
            for name in (name for term in family for name in term.coded):
                self._terms[normal_form(name)].add(number)

    def find(self, reports: Sequence[Report]) -> pd.DataFrame:
        """`report` and `term` are places, and `text` is the coded name."""
        coded = column_of(reports, "coded")
        encoded = coded.flatten().dictionary_encode()
        number, names = encoded.indices.to_numpy(), encoded.dictionary.to_pylist()
        pairs = [(place, term) for place, name in enumerate(names) for term in self._terms.get(normal_form(name), ())]
        places, terms = np.array(pairs, np.intp).reshape(-1, 2).T
        row, term = Links(places, terms, len(names)).follow(number)
        text = pd.array(encoded.dictionary.take(number[row]), str)
        return pd.DataFrame({"report": owners(coded)[row], "term": term, "text": text}, copy=False)
