"""Put names to MedDRA codes, and say which could not be named."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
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


def with_names(reports: Reports, naming: Naming) -> Reports:
    if not (naming.meddra or naming.used):
        return reports
    names = cache(naming.names)
    return Reports.of((_named(report, names) for report in reports), reports.spool)


@dataclass
class Unnamed:
    """What could not be named in the parts of a batch, and in how many of its reports."""

    naming: Naming
    may_be_in_text: bool  # E2B may give a test, a diagnosis or a cause of death by its code alone
    codes: set[str] = field(default_factory=set)
    terms: set[str] = field(default_factory=set)
    with_codes: int = 0
    with_terms: int = 0
    with_codes_in_text: int = 0

    def count(self, reports: Reports) -> None:
        terms = reports.column("coded").flatten().unique().to_pylist()
        codes = list(filter(CODE.fullmatch, terms))
        self.codes.update(codes)
        self.with_codes += have_any(reports, codes).sum() if codes else 0
        if self.naming.meddra:
            unknown = [term for term in terms if not (CODE.fullmatch(term) or self.naming.knows(term))]
            self.terms.update(unknown)
            self.with_terms += have_any(reports, unknown).sum()
        for chunk in reports.chunks() if self.may_be_in_text else ():
            has_code = [pc.match_substring_regex(chunk.column(name), _IN_TEXT.pattern) for name in TEXT_FIELDS]
            self.with_codes_in_text += np.any(has_code, axis=0).sum()

    def notices_of_coded(self) -> Iterator[str]:
        if codes := sorted(self.codes):
            advice = (
                "They are not in this MedDRA version." if self.naming.meddra else "Give --meddra FOLDER to name them."
            )
            yield (
                f"{plural(len(codes), 'MedDRA code')} in {plural(self.with_codes, 'report')} could "
                f"not be screened, so a score of 0 there does not mean no event: {some(codes, 10)}. {advice}"
            )
        if terms := sorted(self.terms):
            yield (
                f"{plural(len(terms), 'coded term')} in {plural(self.with_terms, 'report')} could not "
                f"be found in this MedDRA version, so a score of 0 there does not mean no event: {some(terms, 10)}."
            )

    def notices_of_text(self) -> Iterator[str]:
        if count := self.with_codes_in_text:
            reports = plural(count, "report")
            yield f"In {reports}, a test or diagnosis is given by a MedDRA code that could not be named."


def _named(report: Report, names: Callable[[str], tuple[str, ...]]) -> Report:
    def in_text(code: re.Match[str]) -> str:
        return code[0] if names(code[1]) == (code[1],) else names(code[1])[-1]

    prose = {name: _IN_TEXT.sub(in_text, getattr(report, name)) for name in FIELDS if FIELDS[name].is_prose}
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
