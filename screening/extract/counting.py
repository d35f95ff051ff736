"""Which findings add to their term's count."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np
import pandas as pd

from screening.definitions.episodes import episode_rules
from screening.definitions.language import Status
from screening.definitions.meddra import normal_form
from screening.definitions.vocabulary import Term
from screening.extract.fields import CODED
from screening.extract.text.tokens import Bools, among


def counted(findings: pd.DataFrame, terms: Sequence[Term]) -> Bools:
    """A coded term counts once, and only where the text does not speak of its term, with whatever status."""
    report, term = findings.report.to_numpy(), findings.term.to_numpy()
    is_coded, happened = findings.field.to_numpy() == CODED, findings.status.to_numpy() <= Status.POSSIBLE
    pair = report * len(terms) + term

    spoken_of = pair[~is_coded & ~denies_another_time(findings)]
    is_open = is_coded & happened & ~among(pair, spoken_of)
    same_facts = _same_facts(tuple(terms))
    rows = np.flatnonzero(is_open & np.isin(term, list(same_facts)))
    codes = zip(rows.tolist(), term[rows].tolist(), findings.text.array[rows].tolist(), strict=True)
    links = [(row, told) for row, own, name in codes for told in same_facts[own].get(normal_form(name), ())]
    doubtful, told = np.array(links, np.intp).reshape(-1, 2).T
    is_open[doubtful[among(report[doubtful] * len(terms) + told, spoken_of)]] = False

    open_codes = np.flatnonzero(is_open)
    counts = happened & ~is_coded
    counts[open_codes[np.unique(pair[open_codes], return_index=True)[1]]] = True
    return counts


@lru_cache(maxsize=2)
def _same_facts(terms: tuple[Term, ...]) -> dict[int, dict[str, set[int]]]:
    """By term and code: the other terms to which that code gives way, if the text speaks of them."""
    numbers = {term.key: number for number, term in enumerate(terms)}
    same_facts: dict[int, dict[str, set[int]]] = {}
    for number, term in enumerate(terms):
        for kind in term.family():
            for other, name in product(kind.coded_unless, kind.coded):
                same_facts.setdefault(number, {}).setdefault(normal_form(name), set()).add(numbers[other.key])
    return same_facts


def denies_another_time(findings: pd.DataFrame) -> Bools:
    """Which findings deny only the past, or a relative's illness."""
    rows = np.flatnonzero(findings.status.to_numpy() == Status.NEGATED)
    number, cues = pd.factorize(findings.cue.take(rows))
    search = episode_rules().other_time.search
    denies = np.zeros(len(findings), np.bool_)
    denies[rows] = np.array([bool(search(cue)) for cue in cues.tolist()], np.bool_)[number]
    return denies
