"""Put reviewers' corrections into the findings of some reports."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from screening.decisions.entries import Entry
from screening.definitions.definition import Definition
from screening.definitions.language import Status
from screening.definitions.vocabulary import Term
from screening.extract.counting import counted
from screening.extract.echoes import echoes
from screening.extract.evidence import Evidence
from screening.extract.fields import CODED, TIME_COLUMNS
from screening.extract.timeline.reactions import with_reaction_days
from screening.results import timing
from screening.results.findings import BatchFindings
from screening.results.selections import Selection, located
from screening.results.wordings import saying_for
from screening.settings import Fields

STATUSES = (*(status.name.lower() for status in Status), "misread")  # in the order of Status, so places are its values
MISREAD = STATUSES.index("misread")  # the words do not mean the term at all
CUE = "corrected"


@dataclass
class OpenFinding:
    """One finding, while corrections go into it."""

    at: Selection
    term: Term
    status: int
    row: dict[Any, Any] | None = None  # of the extractor's table; None for one that a reviewer added
    is_implied: bool = False  # a denial that follows from what the words state, as from "a normal ECG"
    is_corrected: bool = False


class Amended(NamedTuple):
    """Reports are numbered from 0, in the order in which they were given."""

    evidence: Evidence  # with the findings of this definition's terms alone
    drafts: list[list[OpenFinding]]  # for each report; the misread ones too
    unused: list[Entry]  # whose words, finding or term is gone


def amended(found: BatchFindings, definition: Definition, made: Mapping[int, Sequence[Entry]], fields: str) -> Amended:
    """`made` has the corrections of each place, oldest first, so that the latest wins. `fields` are the evidence."""
    evidence, unused = found.evidence_of(np.array(list(made), np.intp)), []
    drafts = _drafts(evidence, definition)
    for report, own, entries in zip(evidence.reports, drafts, made.values(), strict=True):
        for entry in entries:
            at = located(report, entry)
            if not (at and is_evidence(at.field, fields) and _apply(entry, at, own, definition)):
                unused.append(entry)
        own.sort(key=lambda draft: (draft.at.field, draft.at.start))
    return Amended(replace(evidence, findings=_table(drafts, evidence)), drafts, unused)


def is_evidence(field: int, fields: str) -> bool:
    return fields != (Fields.NARRATIVE if field == CODED else Fields.CODED)


def _drafts(evidence: Evidence, definition: Definition) -> list[list[OpenFinding]]:
    drafts: list[list[OpenFinding]] = [[] for _ in evidence.reports]
    findings = evidence.findings[evidence.findings.term.isin(evidence.columns(definition.terms))]
    terms = dict(zip(evidence.columns(definition.terms), definition.terms, strict=True))
    for row in findings.to_dict("records"):
        at = Selection(*(row[name] for name in Selection._fields))
        drafts[row["report"]].append(OpenFinding(at, terms[row["term"]], row["status"], row))
    for own in drafts:
        stated = {draft.at for draft in own if draft.status != Status.NEGATED}
        for draft in own:
            draft.is_implied = draft.status == Status.NEGATED and draft.at in stated
    return drafts


def _apply(entry: Entry, at: Selection, drafts: list[OpenFinding], definition: Definition) -> bool:
    """Whether it could be."""
    term = next((term for term in definition.terms if term.id == entry.term), None)
    if entry.status not in STATUSES or (entry.term and term is None):
        return False
    status = STATUSES.index(entry.status)
    if term is None:
        return _restate(drafts, at, status)

    of_term = [draft for draft in drafts if draft.term is term and draft.status != MISREAD and not draft.is_implied]
    if already := {draft.at for draft in of_term if draft.at.overlaps(at)}:
        for words in already:
            _restate(drafts, words, status)
        return True

    if at.start == at.end and any(draft.status == status for draft in of_term):
        return True  # with no words of its own, it is a finding that the report already has

    saying = saying_for(definition, term, at.text if at.start < at.end else "")
    drafts[:] = [draft for draft in drafts if not (draft.at == at and draft.status == MISREAD)]
    added = [OpenFinding(at, each, status) for each in saying.gives]
    added += [OpenFinding(at, each, status, is_implied=True) for each in saying.denies]
    drafts += added
    return _restate(added, at, status)


def _restate(drafts: list[OpenFinding], at: Selection, status: int) -> bool:
    """Words often stand for several terms, one including another. A correction goes for them all."""
    here = [draft for draft in drafts if draft.at == at]
    implied = Status.NEGATED if status <= Status.POSSIBLE else MISREAD
    for draft in here:
        draft.status, draft.is_corrected = implied if draft.is_implied else status, True
    return bool(here)


def _table(drafts: list[list[OpenFinding]], evidence: Evidence) -> pd.DataFrame:
    """As the extractor would have given it."""
    meant = [(number, draft) for number, own in enumerate(drafts) for draft in own if draft.status != MISREAD]
    terms = evidence.columns(draft.term for _, draft in meant)
    rows = [_row(number, draft, term) for (number, draft), term in zip(meant, terms, strict=True)]
    table = pd.DataFrame(rows, columns=evidence.findings.columns).astype(evidence.findings.dtypes)
    is_corrected = np.array([draft.is_corrected for _, draft in meant], np.bool_)
    is_undated = np.array([draft.row is None and draft.at.is_in_text for _, draft in meant], np.bool_)
    if is_undated.any():
        stood = timing.where_they_stand(table[is_undated], evidence.reports, evidence.language)
        table.loc[is_undated, timing.COLUMNS] = stood.astype(table.dtypes[timing.COLUMNS])
    times = list(TIME_COLUMNS)
    table.loc[is_corrected, times] = with_reaction_days(table, evidence.reports).loc[is_corrected, times]
    # The reviewer says that it came after the vaccination, whatever time stands near it.
    is_too_early = (table.status <= Status.POSSIBLE) & ((table.day < 0) | (table.latest < 0))
    table.loc[is_corrected & is_too_early, times] = np.nan

    table = table.assign(counted=_counted_once(meant, counted(table, evidence.terms)))
    return table.assign(counted=table.counted & ~echoes(table, evidence.reports))


def _row(report: int, draft: OpenFinding, term: int) -> dict[str, Any]:
    # With no time, a finding is in every episode. With no words, it is in no sentence of the text.
    added = {"report": report, "term": term, "read_as": "", "sentence": -1 if draft.at.field != CODED else 0}
    row = draft.row or {**draft.at._asdict(), **added, **dict.fromkeys(TIME_COLUMNS, np.nan), "counted": False}
    return row | {"status": draft.status, "cue": CUE} if draft.is_corrected else row


def _counted_once(meant: list[tuple[int, OpenFinding]], by_rule: np.ndarray) -> np.ndarray:
    """An added finding adds nothing to one of its term at overlapping words.

    A code gives way to a denial in the text, but not where a reviewer vouches for it.
    """
    counts, counted_at = by_rule.copy(), defaultdict[tuple[int, Term], list[Selection]](list)
    for row in sorted(range(len(meant)), key=lambda row: (not by_rule[row], meant[row][1].row is None)):
        report, draft = meant[row]
        others = counted_at[report, draft.term]
        if draft.at.field == CODED and draft.is_corrected:
            counts[row] = draft.status <= Status.POSSIBLE and not others
        elif draft.row is None and any(map(draft.at.overlaps, others)):
            counts[row] = False
        if counts[row]:
            others.append(draft.at)
    return counts
