"""Put names to MedDRA codes, and say which could not be named."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.meddra import Meddra, normal_form
from screening.definitions.vocabulary import vocabulary
from screening.errors import plural, some
from screening.read.account import Account
from screening.reports.arrays import any_item
from screening.reports.columnar import Reports
from screening.reports.merge_rules import distinct_records
from screening.reports.report import FIELDS, TEXT_FIELDS, Report

CODE = re.compile(r"(1\d{7})(?:\.0)?")
_IN_TEXT = re.compile(r"\[MedDRA (1\d{7})\]")


class Naming:
    """Names from the user's MedDRA, or else those that a saved screen remembers from an earlier run."""

    def __init__(self, meddra: Meddra | None, remembered: Mapping[str, Sequence[str]]) -> None:
        self.meddra = meddra
        self.used = {term: tuple(names) for term, names in remembered.items()}

    def names(self, term: str) -> tuple[str, ...]:
        """A code or a lower-level term gains its preferred term. A code that cannot be named stays as it is."""
        code = CODE.fullmatch(term)
        found = self.meddra.names(code[1] if code else term) if self.meddra else ()
        if found and (found != (term,) or term in self.used):
            self.used[term] = found
        return self.used.get(term, (term,))

    def knows(self, name: str) -> bool:
        return normal_form(name) in known_terms() or name in self.used or bool(self.meddra and self.meddra.names(name))


@cache
def known_terms() -> frozenset[str]:
    """The coded terms that the built-in vocabulary has, in their normal form."""
    return frozenset(normal_form(name) for term in vocabulary().terms.values() for name in term.coded)


def resolve_codes(reports: Reports, naming: Naming, account: Account) -> Reports:
    if naming.meddra or naming.used:
        names = cache(naming.names)
        reports = Reports.of((_named(report, names) for report in reports), reports.spool)
    terms = sorted(reports.column("coded").flatten().unique().to_pylist())
    if codes := list(filter(CODE.fullmatch, terms)):
        advice = "They are not in this MedDRA version." if naming.meddra else "Give --meddra FOLDER to name them."
        account.notices.append(
            f"{plural(len(codes), 'MedDRA code')} in {plural(have_any(reports, codes).sum(), 'report')} could "
            f"not be screened, so a score of 0 there does not mean no event: {some(codes, 10)}. {advice}"
        )
    if naming.meddra:
        account.unknown_terms = [term for term in terms if not (CODE.fullmatch(term) or naming.knows(term))]
    if unknown := account.unknown_terms:
        account.notices.append(
            f"{plural(len(unknown), 'coded term')} in {plural(have_any(reports, unknown).sum(), 'report')} could not "
            f"be found in this MedDRA version, so a score of 0 there does not mean no event: {some(unknown, 10)}."
        )
    return reports


def unnamed_in_text(reports: Reports) -> Iterator[str]:
    """E2B may give a test, a diagnosis or a cause of death by its code alone."""
    count = 0
    for chunk in reports.chunks():
        has_code = [pc.match_substring_regex(chunk.column(name), _IN_TEXT.pattern) for name in TEXT_FIELDS]
        count += np.any(has_code, axis=0).sum()
    if count:
        yield f"In {plural(count, 'report')}, a test or diagnosis is given by a MedDRA code that could not be named."


def _named(report: Report, names: Callable[[str], tuple[str, ...]]) -> Report:
    def in_text(code: re.Match[str]) -> str:
        return code[0] if names(code[1]) == (code[1],) else names(code[1])[-1]

    prose = {name: _IN_TEXT.sub(in_text, getattr(report, name)) for name, field in FIELDS.items() if field.is_prose}
    return report._replace(
        coded=tuple(dict.fromkeys(name for term in report.coded for name in names(term))),
        reactions=distinct_records(each._replace(name=names(each.name)[-1]) for each in report.reactions),
        **prose,  # type: ignore[arg-type]
    )


def have_any(reports: Reports, terms: Sequence[str]) -> np.ndarray:
    coded = reports.column("coded")
    return any_item(coded, np.asarray(pc.is_in(coded.flatten(), pa.array(terms, pa.string()))))


def have_unresolved(reports: Reports, account: Account) -> np.ndarray:
    """Which reports have a code that has no name, or a name that the user's MedDRA does not know."""
    codes = filter(CODE.fullmatch, reports.column("coded").flatten().unique().to_pylist())
    return have_any(reports, [*codes, *account.unknown_terms])
