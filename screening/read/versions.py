"""The rows that have one id: which of them are one case, and what that case then says."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from screening.read.context import Rows
from screening.read.formats.e2b.versions import numbers_first
from screening.reports.merge_rules import Stated
from screening.reports.report import FIELDS, Report

WHOLE_AGAIN = ("E2B", "FAERS")  # registries in which a follow-up is the whole case again. In others it adds
NEAREST = 8  # groups that a row is tried against, which keeps time linear. Sorting has put copies side by side

Item = TypeVar("Item")


class Version(NamedTuple):
    report: Report
    key: int  # the same for rows with one id
    line: int
    version: float
    nullifies: bool
    origin: Rows


class MergedCase(NamedTuple):
    report: Report
    rows: list[Version]  # all that it accounts for, the latest last
    standing: list[Version]  # those that it was made from; none if it is nullified

    @property
    def registry(self) -> str:
        return self.rows[0].origin.registry


def cases_under_one_id(namesakes: list[Version]) -> Iterator[MergedCase]:
    """Whatever the order of the input. Registries give out their ids apart, so no case spans two."""
    if len(namesakes) > 1:
        namesakes = sorted(namesakes, key=_place)
    for registry, its_rows in groupby(namesakes, attrgetter("origin.registry")):
        rows = list(its_rows)
        if registry in WHOLE_AGAIN:
            yield from _replaced(_by_their_numbers(rows) if registry == "E2B" else rows)
            continue
        for group in grouped(rows, lambda group, row: _one_case(group[-1], row)):
            yield _case(group, [] if group[-1].nullifies else group)


def grouped(items: Sequence[Item], belongs: Callable[[list[Item], Item], bool]) -> list[list[Item]]:
    groups: list[list[Item]] = []
    for item in items:
        if (group := next((each for each in reversed(groups[-NEAREST:]) if belongs(each, item)), None)) is None:
            groups.append([item])
        else:
            group.append(item)
    return groups


def differ(first: Report, second: Report) -> bool:
    """Plainly, in age or sex."""
    ages = first.age is not None and second.age is not None and abs(first.age - second.age) > 1
    return ages or {first.sex, second.sex} == {"F", "M"}


def by_patient(items: Sequence[Item], report_of: Callable[[Item], Report]) -> list[list[Item]]:
    """Groups within which no two differ."""
    alike: dict[Report, list[Item]] = defaultdict(list)
    for item in items:
        alike[Report("", age=report_of(item).age, sex=report_of(item).sex)].append(item)
    groups = grouped(list(alike), lambda group, patient: not any(differ(patient, each) for each in group[:NEAREST]))
    return [[item for patient in group for item in alike[patient]] for group in groups]


def merged(reports: Sequence[Report], versions: Sequence[float]) -> Report:
    """Each field by its own rule, from the reports that state it."""
    if len(reports) == 1:
        return reports[0]
    values = {}
    for (name, field), column in zip(FIELDS.items(), zip(*reports, strict=True), strict=True):
        stated = [Stated(*pair) for pair in zip(versions, column, strict=True) if pair[1] != field.kind.blank]
        values[name] = field.kind.merge(stated) if stated else field.kind.blank
    return Report(**values)


def _place(row: Version) -> tuple[str, float, bool, str, str]:
    return row.origin.registry, row.version, row.nullifies, repr(row.report), row.origin.name


def _by_their_numbers(messages: list[Version]) -> list[Version]:
    if len(messages) == 1:
        return messages
    versions = numbers_first([row.version for row in messages])
    return sorted((row._replace(version=version) for row, version in zip(messages, versions, strict=True)), key=_place)


def _case(rows: list[Version], standing: list[Version]) -> MergedCase:
    used = standing or rows[-1:]
    return MergedCase(merged([row.report for row in used], [row.version for row in used]), rows, standing)


def _one_case(first: Version, second: Version) -> bool:
    if first.report.narrative.split() == second.report.narrative.split() and not differ(first.report, second.report):
        return True
    elsewhere = first.origin.spread or second.origin.spread or first.origin is not second.origin
    return first.version != second.version or (bool(first.origin.registry) and elsewhere)


def _replaced(rows: list[Version]) -> Iterator[MergedCase]:
    """The latest version stands. Messages of equal version add up, as neither is known to be the later."""
    if rows[-1].nullifies:
        yield _case(rows, [])
        return
    # A follow-up that tells of no event cannot be the whole case, so it adds to the last one that does.
    telling = [row.version for row in rows if not row.nullifies and _tells_an_event(row.report)]
    since = max(telling, default=rows[0].version)
    standing = [row for row in rows if row.version >= since and not row.nullifies]
    replaced = [row for row in rows if row.version < since or row.nullifies]
    patients = by_patient(standing, attrgetter("report")) if since == rows[-1].version else [standing]
    for own in patients:
        case, replaced = _case(replaced + own, own), []
        yield case._replace(report=_with_lasting_facts(case))


def _tells_an_event(report: Report) -> bool:
    return bool(report.narrative.strip() or report.coded or report.reactions)


def _with_lasting_facts(case: MergedCase) -> Report:
    """No follow-up changes when the case first came in, or that it is another sender's too."""
    received = [row.report.received_date for row in case.rows if row.report.received_date]
    worldwide = [row.report.worldwide_id for row in case.rows if row.report.worldwide_id]
    return case.report._replace(
        received_date=min(received, default=None), worldwide_id=worldwide[-1] if worldwide else ""
    )
