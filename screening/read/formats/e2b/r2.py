"""ICH E2B(R2) cases. openFDA's JSON has the same keys and codes, so both are read as one kind of tree."""

import re
from typing import Any

from lxml import etree

from screening.read.formats.e2b.case import (
    AGE_GROUPS,
    NOT_GIVEN,
    OTHER_MEDICINE,
    REPORTERS,
    SEXES,
    Case,
    StatedReaction,
)
from screening.read.formats.e2b.times import Interval, interval
from screening.read.formats.e2b.tree import Node, json_tree, r2_tree
from screening.read.formats.e2b.words import amount, condition_in_words, headed, past_reaction_in_words, result_in_words

ROOT, RECORD = "ichicsr", "safetyreport"
INSIDE = "safetyreportid|patient"  # elements that only a case has
_AGE_UNITS = {"800": "decades", "801": "years", "802": "months", "803": "weeks", "804": "days", "805": "hours"}
_YES, _NO = ("1", "true"), ("2", "0", "false")
_SERIOUS = {
    "seriousnessdeath": "died",
    "seriousnesslifethreatening": "life-threatening",
    "seriousnesshospitalization": "hospitalised",
    "seriousnessdisabling": "disabled",
    "seriousnesscongenitalanomali": "birth defect",
    "seriousnessother": "serious",
}
# The routes by which vaccines are given. Any other keeps its code.
_ROUTES = {
    "023": "intradermal",
    "030": "intramuscular",
    "045": "nasal",
    "048": "oral",
    "058": "subcutaneous",
    "065": "",
}
_EVENT_DATE = re.compile(r"CASE EVENT DATE: ?(\d*)")  # all that public FAERS keeps of a narrative


def from_element(element: etree._Element) -> Case:
    return _case(r2_tree(element))


def from_record(record: Any) -> Case:
    return _case(json_tree(record))


def _case(record: Node) -> Case:
    worldwide_id = record.take("worldwide_id", "authoritynumb", "companynumb")
    case, patient = Case(record, record.take("id", "safetyreportid") or worldwide_id), record.first("patient")
    if len(record.all("patient")) > 1 or len(record.all("safetyreportid")) > 1:
        case.fault = "the case has more than one id or patient."
    unit = patient.take("age_unit", "patientonsetageunit")
    case.facts = {
        "worldwide_id": worldwide_id,
        "age": f"{patient.take('age', 'patientonsetage')} {_AGE_UNITS.get(unit, unit)}",
        "age_group": AGE_GROUPS.get(patient.take("age_group", "patientagegroup"), ""),
        "sex": SEXES.get(patient.take("sex", "patientsex"), ""),
        "received_date": record.take("received_date", "receivedate"),
        "state": record.take("state", "primarysource/reporterstate"),
        "country": record.take("country", "occurcountry", "primarysourcecountry", "primarysource/reportercountry"),
        "reporter_kind": REPORTERS.get(record.take("reporter_kind", "primarysource/qualification"), ""),
    }
    case.born = patient.take("age", "patientbirthdate")
    _add_version(case, record)
    _add_seriousness(case, record)
    _add_summary(case, patient)
    dates = [day for drug in patient.all("drug") for day in _add_drug(case, drug)]
    _add_reactions(case, patient, dates)
    case.tests = [*map(_test, patient.all("test")), *patient.take_all("laboratory", "resultstestsprocedures")]
    _add_history(case, patient)
    return case


def _add_version(case: Case, record: Node) -> None:
    number = re.fullmatch(r"(\d{1,9})(?:\.0+)?", record.take("version", "safetyreportversion"))
    case.number = int(number[1]) if number else 0
    case.sent = record.take("version", "transmissiondate")
    case.latest = record.take("version", "receiptdate") or ("" if number or case.sent else case.facts["received_date"])
    case.nullified = record.take("version", "casenullification").lower() in _YES


def _add_seriousness(case: Case, record: Node) -> None:
    said = record.take("serious", "serious").lower()
    answers = {reason: record.take("serious_because", key).lower() for key, reason in _SERIOUS.items()}
    case.serious |= {reason for reason, answer in answers.items() if answer in _YES}
    case.answered_no |= {reason for reason, answer in answers.items() if answer in _NO}
    if said in _YES:
        case.is_serious = True
    elif said in _NO or all(answer in _NO for answer in answers.values()):
        case.is_serious = False


def _add_summary(case: Case, patient: Node) -> None:
    for narrative in patient.all("summary/narrativeincludeclinical"):
        if only_date := _EVENT_DATE.fullmatch(narrative.words()):
            narrative.words("onset_date")
            case.facts["onset_date"] = only_date[1]
        else:
            case.texts.append(narrative.words("text"))
    case.texts += patient.take_all("text", "summary/reportercomment")
    case.texts += headed("Diagnosis", patient.take_all("text", "summary/senderdiagnosis"))
    case.add_death(
        patient.take("death_date", "patientdeath/patientdeathdate"),
        patient.take_all("text", "patientdeath/patientdeathcause/patientdeathreport"),
        patient.take_all("text", "patientdeath/patientautopsy/patientdetermineautopsy"),
    )


def _role(drug: Node) -> str:
    return drug.peek("drugcharacterization").lstrip("0")


def _add_drug(case: Case, drug: Node) -> list[str]:
    """Gives the dates of a suspect one."""
    if _role(drug) == NOT_GIVEN:
        return []
    is_suspect = _role(drug) not in OTHER_MEDICINE
    part = "vaccine" if is_suspect else "medicines"
    drug.take(part, "drugcharacterization")
    name = drug.take(part, "medicinalproduct", "activesubstance/activesubstancename")
    case.add_remarks(name, is_suspect, drug, "drugadditional", "drugindication")
    if not is_suspect:
        case.medicines.append(name)
        return []
    route = drug.take("route", "drugadministrationroute")
    dose = {
        "vaccine": name,
        "manufacturer": drug.take("manufacturer", "drugauthorizationholder"),
        "lot": drug.take("lot", "drugbatchnumb"),
        "route": _ROUTES.get(route, route),
    }
    dates = [drug.take("dose_date", "drugstartdate"), drug.take("dose_date", "drugenddate")]
    case.add_doses(dose, *dates)
    case.texts += headed("Recurred", drug.take_all("text", "drugrecurrence/drugrecuraction"))
    return dates


def _intervals(element: Node, part: str, first: str, last: str) -> list[Interval]:
    return [
        each
        for key in (first, last)
        if element.peek(key)
        for each in interval(element.take(part, key), element.take(part, f"{key}unit"), key == last)
    ]


def _add_reactions(case: Case, patient: Node, dates: list[str]) -> None:
    for reaction in patient.all("reaction"):
        own = _intervals(reaction, "reaction_days", "reactionfirsttime", "reactionlasttime")
        stated = StatedReaction(
            reaction.take_all("coded", "reactionmeddrapt", "reactionmeddrallt"),
            " ".join(reaction.take_all("text", "primarysourcereaction")),
            reaction.take("reaction_date", "reactionstartdate"),
            reaction.take("recovery", "reactionoutcome"),
            [(own, dates)] if own else [],
        )
        case.reactions.append(stated)
        case.texts.append(stated.verbatim)
    of_drugs = [
        (own, [drug.peek("drugstartdate"), drug.peek("drugenddate")])
        for drug in patient.all("drug")
        if _role(drug) not in (*OTHER_MEDICINE, NOT_GIVEN)
        if (own := _intervals(drug, "onset_days", "drugstartperiod", "druglastperiod"))
    ]
    if of_drugs and (not case.reactions or "onset_date" in case.facts):
        case.reactions.append(StatedReaction(began=case.facts.get("onset_date", "")))
    for stated in _earliest(case.reactions):  # R2 does not say which reaction a drug's interval is to
        stated.intervals += of_drugs


def _earliest(reactions: list[StatedReaction]) -> list[StatedReaction]:
    """By their dates, or else by their own intervals. All of them, if none has either."""

    def when(reaction: StatedReaction) -> tuple[bool, str, float]:
        day = reaction.began[:8] if len(reaction.began) >= len("CCYYMMDD") else ""
        days = (each.days for own, _ in reaction.intervals for each in own)
        return not day, day, 0 if day else min(days, default=float("inf"))

    first = min(map(when, reactions), default=None)
    return [reaction for reaction in reactions if when(reaction) == first]


def _test(test: Node) -> str:
    unit = test.take("laboratory", "testunit")
    result = amount(" ".join(test.take_all("laboratory", "testresult")), unit)
    low, high = (amount(test.take("laboratory", key)) for key in ("lowtestrange", "hightestrange"))
    return result_in_words(test.take("laboratory", "testname"), result, low, high)


def _add_history(case: Case, patient: Node) -> None:
    for episode in patient.all("medicalhistoryepisode"):
        name, comment = (episode.take("history", key) for key in ("patientepisodename", "patientmedicalcomment"))
        case.history.append(condition_in_words(name, comment))
        if episode.take("current_illness", "patientmedicalcontinue").lower() in _YES:
            case.current_illness.append(case.history[-1])
    case.history += patient.take_all("history", "patientmedicalhistorytext")
    for past in patient.all("patientpastdrugtherapy"):
        if reactions := past.take_all("earlier_reactions", "patientdrugreaction"):
            name = past.take("earlier_reactions", "patientdrugname")
            case.earlier_reactions.append(past_reaction_in_words(name, reactions))
