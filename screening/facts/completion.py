"""Fill in what a form leaves out from its narrative. The form wins, and a conflict is noted."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from screening.definitions.language import Language, load_language
from screening.facts.doses import completed_doses
from screening.facts.notes import Notes
from screening.facts.rules import AT_THE_DOSE, FactRules, load_rules
from screening.facts.told import Statement, ToldFacts, told_in
from screening.reports.ages import DAYS_IN_YEAR, ages_of_group
from screening.reports.arrays import sizes
from screening.reports.columnar import Reports
from screening.reports.parsers import DEATH_AND_STAY, OLDEST
from screening.reports.report import TEXT_FIELDS, Report
from screening.reports.seriousness import with_reasons

# A birthday may fall between the dose and the report, and a stay may be counted in days or in nights.
AGE_SLACK, STAY_SLACK = 1, 1


class Completed(NamedTuple):
    report: Report  # with its age, sex, doses and days in hospital filled in where the form is silent
    died: bool | None  # None where nobody says
    hospitalised: bool | None
    quotes: dict[str, str]  # of each fact from the narrative, by its column in the line list
    conflicts: dict[str, str]  # of each fact on which the narrative contradicts the form


def completed_from_text(reports: Reports, language: Language | None = None) -> list[Completed]:
    language = language or load_language()
    return [each for chunk in reports.chunks() for each in _completed_chunk(chunk, language)]


def with_facts_from_text(reports: Reports, language: Language) -> Reports:
    """For the filters, to which a death or a stay in the narrative makes a report serious. It holds no prose."""
    parts = []
    for chunk in reports.chunks():
        done = _completed_chunk(chunk.only([*chunk.facts, *TEXT_FIELDS]), language)
        filled = {name: [getattr(each.report, name) for each in done] for name in ("age", "sex", "doses")}
        flags = {name: np.array([bool(getattr(each, name)) for each in done]) for name in DEATH_AND_STAY}
        reasons = with_reasons(chunk.column("serious"), flags)
        is_serious = pc.if_else(sizes(reasons) > 0, True, chunk.column("is_serious"))
        parts.append(chunk.only(chunk.facts).with_values(**filled).with_columns(serious=reasons, is_serious=is_serious))
    return Reports.joined(parts, reports.spool)


def _completed_chunk(chunk: Reports, language: Language) -> list[Completed]:
    reports, rules = list(chunk), load_rules()
    told = told_in([f"{report.narrative}\n{report.laboratory}" for report in reports], rules, language)
    return [_completed(report, each, rules) for report, each in zip(reports, told, strict=True)]


def _completed(report: Report, told: ToldFacts, rules: FactRules) -> Completed:
    notes, facts = Notes(), told.facts
    stay = facts.get("hospitalised") or (facts.get("hospital_days") and facts["hospital_days"]._replace(value=True))
    died = _death_or_stay("died", report, facts.get("died"), notes)
    hospitalised = _death_or_stay("hospitalised", report, stay, notes)
    report = report._replace(
        age=_age(report, _age_at_dose(report, facts), notes),
        sex=_sex(report.sex, facts.get("sex"), notes),
        doses=completed_doses(report, told, rules, notes),
        hospital_days=_days(report.hospital_days, facts.get("hospital_days") if hospitalised else None, notes),
    )
    return Completed(report, died, hospitalised, notes.quotes, notes.conflicts)


def _age_at_dose(report: Report, facts: dict[str, Statement]) -> Statement | None:
    """In a story that runs for years, "a 9-year-old" may be so at its start or at its end."""
    age = facts.get("age")
    if age is None or age.answer == AT_THE_DOSE or age.value // 1 <= AGE_SLACK:
        return age
    years = (report.onset_days or 0) / DAYS_IN_YEAR
    if "year_vaccinated" in facts and "year_of_event" in facts:
        years = max(years, facts["year_of_event"].value - facts["year_vaccinated"].value)
    if years > AGE_SLACK:
        return age if age.value < years else None  # nobody is younger at the end of a story than it is long
    return None if "told_late" in facts else age


def _age(report: Report, told: Statement | None, notes: Notes) -> float | None:
    if told is None:
        return report.age
    if report.age is not None:
        if abs(report.age // 1 - told.value // 1) > AGE_SLACK:
            notes.conflict("age", f"{report.age:g}", told.phrase.quote)
        return report.age
    youngest, oldest = ages_of_group(report.age_group) or (0, OLDEST)
    if not youngest <= told.value < oldest + 1:
        notes.conflict("age", report.age_group, told.phrase.quote)
        return None
    notes.quote("age", told.phrase.quote)
    return float(told.value)


def _sex(on_form: str, told: Statement | None, notes: Notes) -> str:
    if told is None or not told.value:
        return on_form
    if not on_form:
        notes.quote("sex", told.phrase.in_context)
        return str(told.value)
    if told.value != on_form:
        notes.conflict("sex", on_form, told.phrase.in_context)
    return on_form


def _days(on_form: float | None, told: Statement | None, notes: Notes) -> float | None:
    if told and on_form is None:
        notes.quote("hospital_days", told.phrase.in_context)
        return float(told.value)
    if told and abs(told.value - on_form) > STAY_SLACK:
        notes.conflict("hospital_days", f"{on_form:g}", told.phrase.in_context)
    return on_form


def _death_or_stay(fact: str, report: Report, told: Statement | None, notes: Notes) -> bool | None:
    """A box that is left unticked is silence, which the narrative may fill. Otherwise it counts as no."""
    if fact in report.serious:
        if told and not told.value:
            notes.conflict(fact, "yes", told.phrase.in_context)
        return True
    if fact in report.answered_no:
        if told and told.value:
            notes.conflict(fact, "no", told.phrase.in_context)
        return False
    has_box = report.is_serious is not None and fact not in report.not_asked
    if told and (told.value or not has_box):
        notes.quote(fact, told.phrase.in_context)
        return bool(told.value)
    return False if has_box else None
