"""One case that came in twice: from senders that share its worldwide id, or as a copy in a plain table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import coo_array

from screening.definitions.language import Language
from screening.read.versions import MergedCase, differ, merged
from screening.reports.columnar import Reports
from screening.reports.report import Report


def shared_names(rows: Reports, language: Language) -> tuple[set[str], np.ndarray]:
    """The worldwide ids that rows of several ids have, as that or as their own id; and which rows have one."""
    if not np.asarray(pc.not_equal(rows.column("worldwide_id"), "")).any():
        return set(), np.zeros(len(rows), np.bool_)
    ids, worldwide = (pc.utf8_upper(pc.utf8_trim_whitespace(rows.column(name))) for name in ("id", "worldwide_id"))
    uses = pa.table({"name": pa.concat_arrays([worldwide, ids]), "id": pa.concat_arrays([rows.ids, rows.ids])})
    uses = uses.filter(pc.is_in(uses["name"], worldwide))
    counts = uses.group_by("name", use_threads=False).aggregate([("id", "count_distinct")])
    shared = counts["name"].filter(pc.greater(counts["id_count_distinct"], 1))
    names = {name for name in shared.to_pylist() if not is_filler(name, language)}
    wanted = pa.array(names, pa.string())
    return names, np.asarray(pc.or_(pc.is_in(ids, wanted), pc.is_in(worldwide, wanted)))


def linked(cases: Sequence[MergedCase], names: set[str]) -> list[list[MergedCase]]:
    """The cases that these worldwide ids tie together. The first sender's comes first."""
    if not cases:
        return []
    from scipy.sparse.csgraph import connected_components  # slow to import, and most batches have no such ids

    numbers: dict[tuple[str, str | None], int] = {}  # of each name, in one registry or in all
    links = []
    for number, case in enumerate(cases):
        own, worldwide = _names(case.report)
        keys = [(worldwide, None), (worldwide, case.registry)] if worldwide in names else []
        if own in names:  # any registry may have given out a plain number, so that links only within one
            keys.append((own, case.registry if own.isdigit() else None))
        links += [(number, numbers.setdefault(key, len(cases) + len(numbers))) for key in keys]
    size, ends = len(cases) + len(numbers), np.array(links, np.intp).reshape(-1, 2).T
    family = connected_components(coo_array((np.ones(len(links)), tuple(ends)), (size, size)), directed=False)[1]
    families = defaultdict(list)
    for number, case in zip(family.tolist(), cases, strict=False):
        families[number].append(case)
    return [sorted(each, key=_first_sender_first) for each in families.values()]


def with_copies(namesakes: list[MergedCase]) -> Iterator[MergedCase]:
    """Of cases with one id, a plain table's is joined to the registry's that it copies."""
    originals = [case for case in namesakes if case.registry]
    places = {
        _evidence(report): place
        for place, case in enumerate(originals)
        for report in (case.report, *(row.report for row in case.standing))
    }
    groups = [[case] for case in originals]
    for case in (case for case in namesakes if not case.registry):
        place = places.get(evidence) if (evidence := _evidence(case.report)) else None
        if place is None or differ(case.report, originals[place].report):
            groups.append([case])
        else:
            groups[place].append(case)
    return map(as_one, groups)


def as_one(cases: Sequence[MergedCase]) -> MergedCase:
    """Their evidence adds up, under the id of the first. Version numbers of different senders do not compare."""
    report = merged([case.report for case in cases], [1] * len(cases))
    return MergedCase(
        report, [row for case in cases for row in case.rows], [row for case in cases for row in case.standing]
    )


def _evidence(report: Report) -> tuple[str, ...]:
    return tuple(report.narrative.split() or sorted(report.coded))


def _names(report: Report) -> tuple[str, str]:
    return report.id.strip().upper(), report.worldwide_id.strip().upper()


def _first_sender_first(case: MergedCase) -> tuple[bool, str]:
    own, worldwide = _names(case.report)
    return worldwide not in ("", own), repr(case.report)


def is_filler(name: str, language: Language) -> bool:
    """Such as "pending", "99999" and "GB-ACME-UNKNOWN". A true one has a number, or begins with a country."""
    last = name.rpartition("-")[2]
    is_one_character = len(set(re.sub(r"[\W_]", "", name))) < 2
    has_form = re.search(r"\d|^[A-Z]{2}-", name)
    return is_one_character or not has_form or language.cells.is_blank(last) or not last.strip("0")
