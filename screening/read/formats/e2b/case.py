"""What the R2, R3 and openFDA readers share: a case's parts, and how they make a report."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from screening.definitions.meddra import normal_form
from screening.read.formats.e2b.times import Interval, Timestamp, days_to, from_latest_dose, timestamp
from screening.read.formats.e2b.tree import Node
from screening.read.formats.e2b.words import headed
from screening.reports.completion import day_of_vaccination
from screening.reports.field import Kind
from screening.reports.merge_rules import distinct_records, joined_text
from screening.reports.parsers import DEATH_AND_STAY, PER_YEAR, SERIOUS, Parser
from screening.reports.report import FIELDS, Dose, Reaction, Report

# E2B's codes, which R2 and R3 share.
SEXES = {"1": "M", "2": "F"}
AGE_GROUPS = {"1": "neonate", "2": "infant", "3": "child", "4": "adolescent", "5": "adult", "6": "elderly"}
OUTCOMES = {"1": "recovered", "2": "recovering", "3": "not recovered", "4": "with sequelae", "5": "fatal"}
FATAL = "5"
REPORTERS = {"1": "physician", "2": "pharmacist", "3": "other health professional", "4": "lawyer", "5": "consumer"}
OTHER_MEDICINE = ("2", "3")  # a product's role: concomitant; interacting
NOT_GIVEN = "4"
PARTIAL = re.compile(r"\d{4}(?:\d\d)?")  # a year, or a month

Texts = dict[str, str]  # by field, each as the message spells it


@dataclass
class StatedReaction:
    coded: list[str] = field(default_factory=list)
    verbatim: str = ""
    began: str = ""
    outcome: str = ""  # a code
    # Each list is of one product, which is given by its dates.
    intervals: list[tuple[list[Interval], list[str]]] = field(default_factory=list)

    def names(self, is_timed: bool) -> list[str]:
        """The reporter's words keep the time too, since they may tell of more than the coded term."""
        needs_words = not self.coded or is_timed
        spellings = {normal_form(name): name for name in reversed(self.coded)}
        return [name for name in self.coded if name in spellings.values()] + ([self.verbatim] if needs_words else [])


@dataclass
class Case:
    """`facts` are fields of a report that need only their parser. The other attributes need more work."""

    tree: Node
    id: str
    fault: str = ""  # why it cannot be read
    number: int | None = None  # of the version; 0 where an R2 message has none
    latest: str = ""  # when its latest information was received
    sent: str = ""
    nullified: bool = False
    facts: Texts = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    born: str = ""
    doses: list[Texts] = field(default_factory=list)  # of the suspect products
    reactions: list[StatedReaction] = field(default_factory=list)
    medicines: list[str] = field(default_factory=list)
    history: list[str] = field(default_factory=list)
    current_illness: list[str] = field(default_factory=list)
    earlier_reactions: list[str] = field(default_factory=list)
    serious: set[str] = field(default_factory=set)
    answered_no: set[str] = field(default_factory=set)
    is_serious: bool | None = None  # as the message says, apart from any reason

    def add_doses(self, dose: Texts, first: str, last: str) -> None:
        """A product that was given from one day to another was given on both."""
        if first and last and first[:8] != last[:8]:
            self.doses += [dose | {"date": first, "number": ""}, dose | {"date": last}]
        else:
            self.doses.append(dose | {"date": first or last})

    def add_death(self, day: str, reported: list[str], at_autopsy: list[str]) -> None:
        self.facts["death_date"] = day
        self.texts += [*headed("Cause of death", reported), *headed("Cause of death at autopsy", at_autopsy)]
        if re.search("[1-9]", day):  # a year alone is no date, but tells of a death
            self.serious.add("died")

    def add_remarks(self, product: str, is_suspect: bool, about: Node, remarks: str, *reasons: str) -> None:
        """The paths of a product's free text and indication. Those of another medicine are history, not evidence."""
        part, texts = ("text", self.texts) if is_suspect else ("history", self.history)
        texts += [node.words(part) for node in about.all(remarks) if not node.words().isdigit()]  # FAERS has a code
        if not is_suspect:
            self.history += headed(f"Reason for {product or 'a medicine'}", about.take_all("history", *reasons))

    def report(self, parser: Parser) -> Report:
        outcomes = [each.outcome for each in self.reactions]
        serious = self.serious | ({"died"} if FATAL in outcomes else set())
        serious = serious or ({"serious"} if self.is_serious else set())
        coded: Texts = {}
        for name in (name for each in self.reactions for name in each.coded):
            coded.setdefault(normal_form(name), name)
        report = Report(
            id=self.id,
            narrative=joined_text(self.texts),
            laboratory=joined_text(self.tests, "\n"),
            coded=tuple(map(parser.text, coded.values())),
            serious=tuple(reason for reason in SERIOUS if reason in serious),
            answered_no=tuple(reason for reason in DEATH_AND_STAY if reason in self.answered_no),
            is_serious=True if serious else self.is_serious,
            medicines=tuple(parser.text(name) for name in self.medicines if not parser.is_blank(name)),
            doses=distinct_records(_dose(dose, parser) for dose in self._telling_doses()),
            history=joined_text(self.history, "\n"),
            current_illness=joined_text(self.current_illness, "\n"),
            earlier_reactions=joined_text(self.earlier_reactions, "\n"),
            recovery=parser.recovery(";".join(OUTCOMES.get(code, "") for code in outcomes)),
        )._replace(**{name: _parsed(text, FIELDS[name].kind, parser) for name, text in self.facts.items()})
        report = self._with_times(report, parser)
        born, then = parser.or_else(Parser.day, self.born), report.onset_date or report.vaccination_date
        if report.age is None and born and then and then >= born:
            return report._replace(age=(then - born).days / PER_YEAR["days"])
        return report

    @property
    def has_partial_date(self) -> bool:
        dates = [*(dose.get("date", "") for dose in self.doses), *(each.began for each in self.reactions)]
        return any(map(PARTIAL.fullmatch, dates))

    def _telling_doses(self) -> list[Texts]:
        """A dose that came before one with only a month or a year loses its date, which would mislead."""
        onset = min((each.began[:8] for each in self.reactions if each.began), default="9")
        partial = [day for dose in self.doses if PARTIAL.fullmatch(day := dose.get("date", "")) and day <= onset]
        last = max(partial, default="")
        return [dose | {"date": ""} if dose.get("date", "") < last else dose for dose in self.doses]

    def _with_times(self, report: Report, parser: Parser) -> Report:
        given = _stamps((dose.get("date", "") for dose in self._telling_doses()), parser)
        timed = [_timed(each, given, parser) for each in self.reactions]
        named = (
            time._replace(name=parser.or_else(Parser.text, name, ""))
            for each, time in zip(self.reactions, timed, strict=True)
            for name in each.names(time != Reaction())
            if name
        )
        onset = min(filter(None, [report.onset_date, *(each.date for each in timed)]), default=None)
        # The days are those of the reaction whose date the report has.
        days = [each.days for each in timed if each.days is not None and (each.date == onset or not given)]
        return report._replace(
            reactions=distinct_records(named),
            vaccination_date=day_of_vaccination(report.doses, onset),
            onset_date=onset,
            onset_days=min(days, default=None),
        )


def _timed(reaction: StatedReaction, given: list[Timestamp], parser: Parser) -> Reaction:
    began = timestamp(reaction.began, parser)
    stated = (each for own, dates in reaction.intervals for each in from_latest_dose(own, _stamps(dates, parser)))
    return Reaction("", began.day if began else None, days_to(began, given, stated))


def _stamps(texts: Iterable[str], parser: Parser) -> list[Timestamp]:
    return [stamp for text in texts if (stamp := timestamp(text, parser))]


def _parsed(text: str, kind: Kind, parser: Parser) -> Any:
    return parser.or_else(kind.parse, text, kind.blank) if text else kind.blank


def _dose(dose: Texts, parser: Parser) -> Dose:
    parts = FIELDS["doses"].kind.parts
    return Dose(**{name: _parsed(text, parts[name].kind, parser) for name, text in dose.items()})
