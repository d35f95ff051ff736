"""A diagnosis that the report goes on to rule out."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from screening.classify.episodes import Episodes
from screening.definitions.episodes import episode_rules
from screening.definitions.language import Status
from screening.extract.evidence import Evidence, Found
from screening.extract.fields import CODED, NARRATIVE
from screening.extract.text.tokens import Bools


class _Naming(NamedTuple):
    """Words that name the diagnosis."""

    status: int
    field: int
    rules_out: bool
    rows: list[int]  # of their findings


def without_withdrawn(reports: Episodes, evidence: Evidence) -> tuple[Episodes, Bools]:
    """The findings that stand, and which reports are left with no diagnosis by that."""
    definition, found = reports.definition, reports.found
    kinds = [term for named in definition.diagnosis for term in named.family() if term in definition.places]
    is_naming = reports.is_of(kinds) & (found["field"] != CODED)
    in_doubt = reports.having(is_naming & found["counted"]) & reports.having(is_naming & ~found["counted"])
    if not in_doubt.any():
        return reports, in_doubt

    namings = found.compress(is_naming & in_doubt[reports.episode])
    by_report = np.split(namings, np.flatnonzero(np.diff(namings["report"])) + 1)
    cues = dict(zip(namings["row"].tolist(), evidence.findings.cue.array[namings["row"]].tolist(), strict=True))
    is_withdrawn = np.isin(found["row"], [row for own in by_report for row in _withdrawn_rows(own, cues)])
    standing = reports.keeping(~is_withdrawn)
    still_named = standing.having(standing.is_of(definition.diagnosis) & standing.found["counted"])
    return standing, reports.having(is_withdrawn) & ~still_named


def _withdrawn_rows(found: Found, cues: dict[int, str]) -> list[int]:
    """Each kind is followed apart: a leg clot that is ruled out leaves a lung clot standing."""
    by_kind: dict[frozenset[int], list[_Naming]] = defaultdict(list)
    for words in dict.fromkeys(found["words"].tolist()):
        same = found[found["words"] == words]
        rules_out = episode_rules().ruling_out.search(cues[same["row"][0]])
        naming = _Naming(same["status"][0], same["field"][0], bool(rules_out), same["row"].tolist())
        by_kind[frozenset(same["term"].tolist())].append(naming)
    return [row for namings in by_kind.values() if _is_withdrawn(namings) for row in _counted_rows(namings)]


def _is_withdrawn(namings: list[_Naming]) -> bool:
    """The last word counts. A plain denial in the laboratory field is one test's result, and withdraws nothing."""
    is_firm = withdrawn = False
    for naming in namings:
        if naming.status != Status.NEGATED:
            is_firm, withdrawn = is_firm or naming.status == Status.PRESENT, False
        elif naming.rules_out or (not is_firm and naming.field == NARRATIVE):
            withdrawn = True
    return withdrawn


def _counted_rows(namings: list[_Naming]) -> list[int]:
    return [row for naming in namings if naming.status != Status.NEGATED for row in naming.rows]
