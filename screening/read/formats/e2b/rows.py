"""The cases of an E2B or openFDA file, as rows and an account of their elements."""

from collections.abc import Iterable, Iterator

import numpy as np

from screening.errors import plural, some
from screening.read.context import ReadContext, Rows
from screening.read.formats.e2b.case import Case
from screening.read.formats.e2b.elements import ElementCount
from screening.read.formats.e2b.times import timestamp
from screening.read.formats.e2b.versions import version_of
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser
from screening.reports.report import Report


def rows_of(name: str, kind: str, cases: Iterable[tuple[int, Case]], context: ReadContext) -> Rows:
    lines, versions, nullified = [], [], []
    vague: list[str] = []
    parser, elements = Parser(context.language), ElementCount()

    def reports() -> Iterator[Report]:
        for line, case in cases:
            if case.fault or not case.id:
                context.account.reject(name, line, case.fault or "the case has no id.", case.id)
                continue
            lines.append(line)
            latest, sent = timestamp(case.latest, parser), timestamp(case.sent, parser)
            versions.append(version_of(case.number, latest, sent, case.nullified))
            nullified.append(case.nullified)
            elements.add(case.tree)
            if case.has_partial_date:
                vague.append(case.id)
            yield case.report(parser)

    kept = Reports.of(reports(), context.spool)
    elements.close(name, context.account)
    if vague:
        context.account.notices.append(
            f"{name}: in {plural(len(vague), 'case')}, a dose or reaction has only a year or a month, "
            f"which gives no time to onset: {some(vague)}."
        )
    return Rows(
        name,
        kind,
        kept,
        np.array(lines, np.intp),
        np.array(versions, np.float64),
        np.array(nullified, np.bool_),
        registry="E2B",
    )
