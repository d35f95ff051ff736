"""Which findings add to their term's count."""

from collections.abc import Sequence
from functools import lru_cache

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
    rows = np.flatnonzero(is_open & np.isin(term, same_facts.term))
    number, names = pd.factorize(findings.text.take(rows))
    name = pd.array([normal_form(each) for each in names.tolist()], str).take(number)
    doubtful = pd.DataFrame({"row": rows, "term": term[rows], "report": report[rows], "name": name}).merge(same_facts)
    is_open[doubtful.row[among((doubtful.report * len(terms) + doubtful.told).to_numpy(), spoken_of)]] = False

    open_codes = np.flatnonzero(is_open)
    counts = happened & ~is_coded
    counts[open_codes[np.unique(pair[open_codes], return_index=True)[1]]] = True
    return counts


@lru_cache(maxsize=2)
def _same_facts(terms: tuple[Term, ...]) -> pd.DataFrame:
    """A row for each code of a term that gives way to another term in the text."""
    numbers = {term.key: number for number, term in enumerate(terms)}
    rows = {
        (number, normal_form(name), numbers[other.key])
        for number, term in enumerate(terms)
        for kind in term.family()
        for other in kind.coded_unless
        for name in kind.coded
    }
    return pd.DataFrame(list(rows), columns=["term", "name", "told"]).astype({"term": int, "name": str, "told": int})


def denies_another_time(findings: pd.DataFrame) -> Bools:
    """Which findings deny only the past, or a relative's illness."""
    rows = np.flatnonzero(findings.status.to_numpy() == Status.NEGATED)
    number, cues = pd.factorize(findings.cue.take(rows))
    search = episode_rules().other_time.search
    denies = np.zeros(len(findings), np.bool_)
    denies[rows] = np.array([bool(search(cue)) for cue in cues.tolist()], np.bool_)[number]
    return denies
