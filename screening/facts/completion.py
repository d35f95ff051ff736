"""Fill in what a form leaves out from its narrative. The form wins, and a conflict is noted."""

from typing import NamedTuple

from screening.definitions.language import Language, load_language
from screening.facts.doses import completed_doses
from screening.facts.notes import Notes
from screening.facts.rules import FactRules, load_rules
from screening.facts.told import Statement, ToldFacts, told_in
from screening.reports.columnar import Reports
from screening.reports.parsers import OLDEST
from screening.reports.report import Report

# A birthday may fall between the dose and the report, and a stay may be counted in days or in nights.
AGE_SLACK, STAY_SLACK = 1, 1


class Completed(NamedTuple):
    report: Report  # with its age, sex, doses and days in hospital filled in where the form is silent
    died: bool | None  # None where nobody says
    hospitalised: bool | None
    quotes: dict[str, str]  # of each fact from the narrative, by its column in the line list
    conflicts: dict[str, str]  # of each fact on which the narrative contradicts the form


def completed(reports: Reports, language: Language | None = None) -> list[Completed]:
    rules, language, done = load_rules(), language or load_language(), []
    for chunk in reports.chunks():
        own = list(chunk)
        told = told_in([report.narrative for report in own], rules, language)
        done += [_completed(report, each, rules) for report, each in zip(own, told, strict=True)]
    return done


def _completed(report: Report, told: ToldFacts, rules: FactRules) -> Completed:
    notes, facts = Notes(), told.facts
    stay = facts.get("hospitalised") or (facts.get("hospital_days") and facts["hospital_days"]._replace(value=True))
    died = _outcome("died", report, facts.get("died"), notes)
    hospitalised = _outcome("hospitalised", report, stay, notes)
    report = report._replace(
        age=_age(report, facts.get("age"), notes),
        sex=_sex(report.sex, facts.get("sex"), notes),
        doses=completed_doses(report, told, rules, notes),
        hospital_days=_days(report.hospital_days, facts.get("hospital_days") if hospitalised else None, notes),
    )
    return Completed(report, died, hospitalised, notes.quotes, notes.conflicts)


def _age(report: Report, told: Statement | None, notes: Notes) -> float | None:
    if told is None:
        return report.age
    if report.age is not None:
        if abs(report.age // 1 - told.value // 1) > AGE_SLACK:
            notes.conflict("age", f"{report.age:g}", told.phrase.quote)
        return report.age
    first, _, last = report.age_group.rstrip("+").partition("-")
    if not int(first or 0) <= told.value < int(last or OLDEST) + 1:
        notes.conflict("age", report.age_group, told.phrase.quote)
        return None
    notes.quote("age", told.phrase.quote)
    return float(told.value)


def _sex(on_form: str, told: Statement | None, notes: Notes) -> str:
    if told and not on_form:
        notes.quote("sex", told.phrase.in_context)
        return str(told.value)
    if told and told.value != on_form:
        notes.conflict("sex", on_form, told.phrase.in_context)
    return on_form


def _days(on_form: float | None, told: Statement | None, notes: Notes) -> float | None:
    if told and on_form is None:
        notes.quote("hospital_days", told.phrase.in_context)
        return float(told.value)
    if told and abs(told.value - on_form) > STAY_SLACK:
        notes.conflict("hospital_days", f"{on_form:g}", told.phrase.in_context)
    return on_form


def _outcome(fact: str, report: Report, told: Statement | None, notes: Notes) -> bool | None:
    """A box that is left unticked is silence, which the narrative may fill. Otherwise it counts as no."""
    if fact in report.serious:
        if told and not told.value:
            notes.conflict(fact, "yes", told.phrase.in_context)
        return True
    has_box = report.is_serious is not None
    if told and (told.value or not has_box):
        notes.quote(fact, told.phrase.in_context)
        return bool(told.value)
    return False if has_box else None
