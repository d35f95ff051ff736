"""What the E2B and openFDA readers share: a case's parts, gathered into a report."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from screening.read.context import ReadContext, Rows
from screening.reports.columnar import Reports
from screening.reports.completion import day_of_vaccination, first_onset
from screening.reports.field import Kind
from screening.reports.merge_rules import distinct_records, joined_text
from screening.reports.parsers import PER_YEAR, SERIOUS, Parser
from screening.reports.report import FIELDS, Reaction, Report

# E2B's codes, which R2 and R3 share.
SEXES = {"1": "M", "2": "F"}
OUTCOMES = {"1": "recovered", "2": "recovering", "3": "not recovered", "4": "with sequelae", "5": "fatal"}
FATAL = "5"
REPORTERS = {"1": "physician", "2": "pharmacist", "3": "other health professional", "4": "lawyer", "5": "consumer"}

Texts = dict[str, str]  # by field, each as the message spells it


@dataclass
class Case:
    """`facts` are fields of a report that need only their parser. The other attributes need more work."""

    id: str
    version: float = 1
    nullified: bool = False
    facts: Texts = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    coded: list[str] = field(default_factory=list)
    born: str = ""
    doses: list[Texts] = field(default_factory=list)  # of the suspect products
    reactions: list[Texts] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)  # codes
    medicines: list[str] = field(default_factory=list)
    history: list[str] = field(default_factory=list)
    current_illness: list[str] = field(default_factory=list)
    earlier_reactions: list[str] = field(default_factory=list)
    serious: set[str] = field(default_factory=set)

    def report(self, parser: Parser) -> Report:
        """A year or a month alone is too coarse for a time to onset, and is taken as unknown."""
        outcomes = [OUTCOMES.get(code, "") for code in self.outcomes]
        serious = self.serious | ({"died"} if FATAL in self.outcomes else set())
        report = Report(
            id=self.id,
            narrative=joined_text(self.texts),
            laboratory=joined_text(self.tests, "\n"),
            coded=tuple(map(parser.text, filter(None, self.coded))),
            serious=tuple(reason for reason in SERIOUS if reason in serious),
            is_serious=bool(serious),
            medicines=tuple(parser.text(name) for name in self.medicines if not parser.is_blank(name)),
            doses=_records(self.doses, FIELDS["doses"].kind, parser),
            reactions=_records(self.reactions, FIELDS["reactions"].kind, parser),
            history=joined_text(self.history, "\n"),
            current_illness=joined_text(self.current_illness, "\n"),
            earlier_reactions=joined_text(self.earlier_reactions, "\n"),
            recovery=parser.recovery(";".join(outcomes)),
        )._replace(**{name: _parsed(text, FIELDS[name].kind, parser) for name, text in self.facts.items()})

        onset = first_onset([*report.reactions, Reaction(date=report.onset_date)])
        vaccinated, age = day_of_vaccination(report.doses, onset), report.age
        born, then = parser.or_else(Parser.day, self.born), onset or vaccinated
        if age is None and born and then and then >= born:
            age = (then - born).days / PER_YEAR["days"]
        return report._replace(age=age, vaccination_date=vaccinated, onset_date=onset)


def _parsed(text: str, kind: Kind, parser: Parser) -> Any:
    return parser.or_else(kind.parse, text, kind.blank)


def _records(records: Iterable[Texts], kind: Kind, parser: Parser) -> tuple[Any, ...]:
    return distinct_records(
        kind.record(**{name: _parsed(text, kind.parts[name].kind, parser) for name, text in record.items()})
        for record in records
    )


def condition_in_words(name: str, comment: str = "") -> str:
    return ": ".join(filter(None, [worded(name), comment]))


def past_reaction_in_words(product: str, reactions: Iterable[str]) -> str:
    """E2B does not say whether a past product was a vaccine. One with no reaction gives nothing."""
    words = ", ".join(map(worded, filter(None, reactions)))
    return f"{product or 'Unnamed product'}: {words}" if words else ""


def worded(name_or_code: str) -> str:
    """A MedDRA code in running text is marked, so that a dictionary can put its name there."""
    return f"[MedDRA {name_or_code}]" if re.fullmatch(r"1\d{7}", name_or_code) else name_or_code


def result_in_words(name: str, result: str, unit: str = "", low: str = "", high: str = "") -> str:
    """As a laboratory would write it, which is how the extractor reads results."""
    normal = f" (ref {low}-{high})" if low and high else f" (ref <{high})" if high else ""
    return f"{worded(name) or 'Test'}: {result} {unit}".strip(": ") + normal


def rows_of(name: str, kind: str, cases: Iterable[tuple[int, Case]], context: ReadContext) -> Rows:
    lines, versions, nullified, parser = [], [], [], Parser(context.language)

    def reports() -> Iterator[Report]:
        for line, case in cases:
            if not case.id:
                context.account.reject(name, line, "the case has no id.")
                continue
            lines.append(line)
            versions.append(case.version)
            nullified.append(case.nullified)
            yield case.report(parser)

    kept = Reports.of(reports(), context.spool)
    arrays = np.array(lines, np.intp), np.array(versions, np.float64), np.array(nullified, np.bool_)
    return Rows(name, kind, kept, *arrays, registry="E2B")
