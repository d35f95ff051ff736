"""What one report already says, and so what is left to ask."""

from collections.abc import Collection
from dataclasses import dataclass

from screening.facts.completion import Completed
from screening.follow_up.questions import Questionnaire, Topic
from screening.reports.report import Report


@dataclass(frozen=True)
class Known:
    report: Report  # with the facts that its narrative gives
    text: str  # its narrative, laboratory field and coded terms, in lower case
    died: bool
    closed: Collection[str]  # the terms and facts that it states or denies, or that this patient is not asked about

    def open_parts(self, topic: Topic) -> list[str]:
        is_unfit = topic.only_if == ("alive" if self.died else "died")
        if is_unfit or any(subject in self.closed for subject in topic.told_by):
            return []
        if topic.answered_by and topic.answered_by.search(self.text):
            return []
        return [words for words, part in topic.parts.items() if not any(each in self.closed for each in part)]

    def can_ask(self, topic: Topic, subject: str) -> bool:
        parts = self.open_parts(topic)
        if subject in topic.may_also_show:
            return bool(parts) and subject not in self.closed
        return any(subject in topic.parts[words] for words in parts)


def known_of(completed: Completed, told: Collection[str], asking: Questionnaire) -> Known:
    """`told` are the terms and facts that screening found it to state or deny."""
    report = completed.report
    text = " . ".join([" ".join(report.narrative.split()), " ".join(report.laboratory.split()), *report.coded]).lower()
    is_given = {
        "onset": report.onset_date is not None,
        "vaccine": any(not asking.not_a_name.search(name.lower()) for name in report.vaccines),
        "vaccination_date": bool(report.vaccination_date) or any(dose.date for dose in report.doses),
        "dose": any(dose.number for dose in report.doses),
        "lot": any(not asking.not_a_name.search(lot.lower()) for lot in report.lots),
        "age": report.age is not None,
        "sex": bool(report.sex),
        "outcome": bool(report.recovery),
    }
    in_text = asking.facts_in_text
    facts = [fact for fact, given in is_given.items() if given or (fact in in_text and in_text[fact].search(text))]
    is_baby = report.age is not None and report.age < asking.baby_years
    unfit = asking.not_of_babies if is_baby else asking.only_of_babies
    return Known(report, text, bool(completed.died), {*told, *facts, *unfit})
