"""Count each case once: merge follow-ups and copies, and keep apart different reports that share an id."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

import numpy as np
import pyarrow as pa

from screening.errors import plural, some
from screening.read import limits
from screening.read.account import Account, SetAside
from screening.read.context import ReadContext, Rows
from screening.read.formats import vaers
from screening.read.senders import as_one, linked, shared_names, with_copies
from screening.read.versions import WHOLE_AGAIN, MergedCase, Version, by_patient, cases_under_one_id
from screening.reports.arrays import joined_arrays
from screening.reports.columnar import Reports
from screening.reports.report import Report

NULLIFIED = "the sender has nullified this case."

_SHARED_ID = "Different reports share an id, and are screened apart: {ids}."
_DISAGREE = "In {cases}, merged rows disagree on age or sex: {ids}."
_EQUAL_VERSIONS = "In {cases}, different messages have the latest version, and their evidence is added: {ids}."
_DROPS = "In {{cases}}, the latest version drops {what} that an earlier one gave, and stands alone: {{ids}}."
_SENDERS = "In {cases}, reports share a worldwide id, and are merged under the first id: {ids}."
_STRANGERS = "Reports share a worldwide id but differ in age or sex, and are screened apart: {ids}."

Noticed = defaultdict[str, list[str]]  # for each of these notices, the ids of its cases


def cases_of(files: Sequence[Rows], context: ReadContext, noticed: Noticed) -> Reports:
    """In the order of their first rows. Most rows are a case as they stand, and their text stays on disk."""
    rows = Reports.joined([each.reports for each in files], context.spool)
    keys = [vaers.keys(each.reports.ids) if each.registry == vaers.REGISTRY else each.reports.ids for each in files]
    key = joined_arrays(keys, pa.string()).dictionary_encode().indices.to_numpy()
    if not len(key):
        return rows
    lines, versions, nullified = (
        np.concatenate([getattr(each, name) for each in files]) for name in ("lines", "versions", "nullified")
    )
    names, has_name = shared_names(rows, context.language)
    plain = (np.bincount(key)[key] == 1) & (rows.text_bytes <= limits.NARRATIVE) & ~nullified & ~has_name
    if plain.all():
        return rows

    others = np.flatnonzero(~plain)[np.argsort(key[~plain], kind="stable")]
    origin = np.repeat(np.arange(len(files)), [len(each.reports) for each in files])
    origins = (files[number] for number in origin[others])
    entries = map(Version, rows[others], key[others], lines[others], versions[others], nullified[others], origins)
    merged_keys: list[int] = []
    cases = _cases(entries, names, set(key[has_name].tolist()), context.account, noticed)
    merged = Reports.of(_reports(cases, merged_keys.append, context.account), context.spool)
    return Reports.joined([rows[plain], merged], context.spool)[np.r_[key[plain], merged_keys].argsort(kind="stable")]


def _reports(cases: Iterable[MergedCase], note_key: Callable[[int], None], account: Account) -> Iterator[Report]:
    for case in cases:
        account.merged += len(case.rows) - 1
        note_key(min(row.key for row in case.rows))
        yield case.report


def _cases(
    entries: Iterator[Version], names: set[str], linked_keys: set[int], account: Account, noticed: Noticed
) -> Iterator[MergedCase]:
    """Only the cases that may be another sender's too are kept in memory."""
    waiting = []
    for key, namesakes in groupby((entry for entry in entries if _fits(entry, account)), attrgetter("key")):
        cases = []
        for case in cases_under_one_id(list(namesakes)):
            if not case.standing:
                account.set_aside += [
                    SetAside(row.origin.name, int(row.line), row.report.id, NULLIFIED) for row in case.rows
                ]
                continue
            cases.append(case)
            for notice in _notices(case):
                noticed[notice].append(case.report.id)
        if len(cases) > 1 and len(cases := list(with_copies(cases))) > 1:
            noticed[_SHARED_ID].append(cases[0].report.id)
        if key in linked_keys:
            waiting += cases
        else:
            yield from cases

    for family in linked(waiting, names):
        patients = by_patient(family, attrgetter("report"))
        if len(patients) > 1:
            noticed[_STRANGERS].append(" and ".join(each[0].report.id for each in patients))
        for senders in patients:
            if len(senders) > 1:
                noticed[_SENDERS].append(" = ".join(case.report.id for case in senders))
            yield as_one(senders)


def notices_of_merging(noticed: Noticed) -> Iterator[str]:
    for notice, ids in sorted(noticed.items()):
        yield notice.format(cases=plural(len(ids), "case"), ids=some(sorted(ids)))


def _notices(case: MergedCase) -> Iterator[str]:
    if len(by_patient(case.rows, attrgetter("report"))) > 1:
        yield _DISAGREE
    if case.registry not in WHOLE_AGAIN:
        return
    if len({row.report for row in case.standing if row.version == case.standing[-1].version}) > 1:
        yield _EQUAL_VERSIONS
    latest, reports = case.report, [row.report for row in case.rows]
    if any(map(_died, reports)) and not _died(latest):
        yield _DROPS.format(what="a death")
    elif any(report.serious for report in reports) and not latest.serious:
        yield _DROPS.format(what="the seriousness")
    if {term for report in reports for term in report.coded} - set(latest.coded):
        yield _DROPS.format(what="a coded term")


def _died(report: Report) -> bool:
    return "died" in report.serious or report.death_date is not None or report.recovery == "fatal"


def _fits(entry: Version, account: Account) -> bool:
    if too_long := max(len(entry.report.narrative), len(entry.report.laboratory)) > limits.NARRATIVE:
        cause = f"the text is longer than the limit of {limits.NARRATIVE:,} characters."
        account.reject(entry.origin.name, entry.line, cause, entry.report.id)
    return not too_long
