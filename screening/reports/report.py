"""The value that passes from reading to every later step. A new fact about a report is one declaration here."""

import datetime
from typing import Annotated, NamedTuple

from screening.reports.field import ANSWER, DATE, NAMES, NUMBER, PROSE, WORDS, Field, fields_of, records_of
from screening.reports.merge_rules import all_reasons, any_yes, earliest, first, worst_of_latest
from screening.reports.parsers import Parser

Day = datetime.date | None
Names = tuple[str, ...]
POSSIBLE_YEARS = range(1900, 2100)  # a date in another is a slip, and is in no period when cases are counted
ID_HEADINGS = (
    *("report_id", "VAERS_ID", "Safety report id", "UMC report ID"),
    *("case_id", "case_number", "report_number", "id"),
)


# fmt: off
class Dose(NamedTuple):
    """One suspect product, given once."""

    vaccine: Annotated[str, Field(
        "Vaccine", WORDS, "dose_vaccine", "vaccine", "vaccines", "vaccine_name", "VAX_NAME", "Drug name (WHODrug)",
        "WHODrug active ingredient variant",
    )] = ""
    vaccine_type: Annotated[str, Field("Type", WORDS, "vaccine_type", "VAX_TYPE")] = ""
    manufacturer: Annotated[str, Field(
        "Manufacturer", WORDS, "manufacturer", "VAX_MANU", "vaccine_manufacturer", "maker",
    )] = ""
    lot: Annotated[str, Field(
        "Lot", WORDS, "dose_lot", "lot", "lots", "VAX_LOT", "batch_number", "lot_number", "vaccine_lot",
    )] = ""
    number: Annotated[str, Field(
        "Dose", WORDS, "dose", "dose_number", "VAX_DOSE_SERIES", "vaccine_dose", parse=Parser.dose_number, part="dose",
    )] = ""
    route: Annotated[str, Field("Route", WORDS, "route", "VAX_ROUTE", "route_of_administration", "route_of_admin")] = ""
    site: Annotated[str, Field("Site", WORDS, "vaccination_site", "injection_site", "VAX_SITE", "site")] = ""
    date: Annotated[Day, Field("Given", DATE, "dose_date", part="dose_date")] = None

    @property
    def name(self) -> str:
        return self.vaccine or self.vaccine_type


class Reaction(NamedTuple):
    """For formats that date each reaction apart."""

    name: Annotated[str, Field("Reaction", WORDS, "reaction_name", part="reaction")] = ""
    date: Annotated[Day, Field("Began", DATE, "reaction_date", "reaction_start_date", part="reaction_date")] = None
    days: Annotated[float | None, Field(  # since the last dose: by the dates, or else as the sender gives it
        "Days after the dose", NUMBER, "reaction_days", part="reaction_days",
    )] = None


class Report(NamedTuple):
    """`aefi reports` lists the fields in this order, so a new one goes last."""

    id: Annotated[str, Field("Report", WORDS, *ID_HEADINGS, merge=first)]
    narrative: Annotated[str, Field(
        "Narrative", PROSE, "narrative", "SYMPTOM_TEXT", "case_narrative", "report_text", "free_text", "text",
        "description", part="text", workers=True,
    )] = ""
    laboratory: Annotated[str, Field(
        "Laboratory", PROSE, "laboratory", "LAB_DATA", "lab", "labs", "lab_results", "laboratory_data", workers=True,
    )] = ""
    coded: Annotated[Names, Field(
        "Coded terms", NAMES, "coded_terms", "coded", "PT", "MedDRA PT", "MedDRA preferred term", "preferred_term",
        "Reaction / event (MedDRA)", parse=Parser.coded_terms, workers=True,
    )] = ()
    age: Annotated[float | None, Field(
        "Age in years", NUMBER, "age", "AGE_YRS", "age_years", "Age at onset of reaction", parse=Parser.age,
        workers=True,
    )] = None
    sex: Annotated[str, Field("Sex", WORDS, "sex", "gender", parse=Parser.sex, workers=True)] = ""  # F or M
    vaccination_date: Annotated[Day, Field(
        "Vaccinated", DATE, "vaccination_date", "VAX_DATE", "date_of_vaccination", workers=True,
    )] = None
    onset_date: Annotated[Day, Field("Onset date", DATE, "onset_date", "date_of_onset")] = None
    onset_days: Annotated[float | None, Field(  # negative when the dates say so
        "Days to onset", NUMBER, "onset_days", "NUMDAYS", workers=True,
    )] = None
    received_date: Annotated[Day, Field(
        "Received", DATE, "received_date", "RECVDATE", "date_received", merge=earliest,
    )] = None
    serious: Annotated[Names, Field(  # the reasons, from SERIOUS
        "Serious", NAMES, "serious_because", parse=Parser.reasons, merge=all_reasons, part="serious_because",
        workers=True,
    )] = ()
    medicines: Annotated[Names, Field(  # products that are not suspected
        "Other medicines", NAMES, "medicines", "OTHER_MEDS", "other_medicines", "medications", "other_medications",
        "concomitant_medications", "Medications At Time Of Vaccination",
    )] = ()
    doses: Annotated[tuple[Dose, ...], Field("Doses", records_of(Dose))] = ()
    reactions: Annotated[tuple[Reaction, ...], Field("Reactions", records_of(Reaction), workers=True)] = ()
    history: Annotated[str, Field(
        "History", PROSE, "history", "medical_history", "past_medical_history", "History/Allergies",
    )] = ""
    current_illness: Annotated[str, Field("Current illness", PROSE, "current_illness", "CUR_ILL")] = ""
    allergies: Annotated[str, Field("Allergies", PROSE, "allergies", "allergy", "known_allergies")] = ""
    earlier_reactions: Annotated[str, Field(
        "Reactions to earlier vaccines", PROSE, "earlier_reactions", "PRIOR_VAX", "previous_reactions",
        "Adverse Events After Prior Vaccinations",
    )] = ""
    recovery: Annotated[str, Field(  # one of RECOVERY
        "Recovery", WORDS, "recovery", "recovered", "RECOVD", "outcome", parse=Parser.recovery, merge=worst_of_latest,
    )] = ""
    emergency_visit: Annotated[bool | None, Field(
        "Emergency visit", ANSWER, "emergency_visit", "ER_ED_VISIT", "ED_visit",
    )] = None
    emergency_or_doctor_visit: Annotated[bool | None, Field(  # VAERS's form until 2017 had one box for both
        "Emergency or doctor's visit", ANSWER, "emergency_or_doctor_visit", "ER_VISIT",
    )] = None
    hospital_days: Annotated[float | None, Field(
        "Days in hospital", NUMBER, "hospital_days", "HOSPDAYS", "days_in_hospital",
    )] = None
    death_date: Annotated[Day, Field("Died on", DATE, "death_date", "DATEDIED", "date_of_death")] = None
    state: Annotated[str, Field("State", WORDS, "state", "State / Territory", "province")] = ""
    country: Annotated[str, Field(
        "Country", WORDS, "country", "Country of primary source", "Country of reporter",
        "Primary Source Country for Regulatory Purposes",
    )] = ""
    reporter_kind: Annotated[str, Field(  # not under "reporter", which may hold a name
        "Reporter", WORDS, "reporter_kind", "reporter_type", "reporter_qualification", "Primary Source Qualification",
    )] = ""
    is_serious: Annotated[bool | None, Field(  # None where the input does not say
        "Marked serious", ANSWER, "serious", merge=any_yes, part="serious",
    )] = None
    age_group: Annotated[str, Field(  # in completed years, as "18-64" or "65+"
        "Age group", WORDS, "age_group", "age_band", "age_range", "Patient Age Group", parse=Parser.age_group,
        workers=True,
    )] = ""
    worldwide_id: Annotated[str, Field(  # the same for one case, whoever sends it
        "Worldwide id", WORDS, "worldwide_id", "Worldwide Unique Case Identification",
    )] = ""
    answered_no: Annotated[Names, Field(  # those of DEATH_AND_STAY that the form denies, which an unticked box does not
        "Answered no", NAMES, "answered_no", parse=Parser.reasons, merge=all_reasons,
    )] = ()
    not_asked: Annotated[Names, Field(  # those that it has no box for, though it tells of seriousness
        "Not asked", NAMES, "not_asked", parse=Parser.reasons, merge=all_reasons,
    )] = ()
    # fmt: on

    @property
    def vaccines(self) -> Names:
        return tuple(dict.fromkeys(dose.name for dose in self.doses if dose.name))

    @property
    def lots(self) -> Names:
        return tuple(dict.fromkeys(dose.lot for dose in self.doses if dose.lot))


FIELDS = fields_of(Report)
FOR_WORKERS = tuple(name for name, field in FIELDS.items() if field.workers)
TEXT_FIELDS = tuple(name for name in FOR_WORKERS if FIELDS[name].is_prose)  # those that are evidence
OF_THE_FORM = ("answered_no", "not_asked")  # they tell of its boxes, not of the patient, and so are not shown
COLUMNS = [each for field in FIELDS.values() for each in field.kind.parts.values() or [field]]  # of a line list
