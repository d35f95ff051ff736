"""Any made-up case, written in each format that can hold it, is read back the same."""

import csv
import io
import json
import random
import tempfile
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screening.pipeline import read_batch
from screening.settings import Settings


class MadeUp(NamedTuple):
    id: str
    narrative: str
    coded: list[str]
    age: int
    sex: str
    vaccine: str
    lot: str
    given: date
    days: int
    hospitalised: bool

    @property
    def onset(self):
        return self.given + timedelta(self.days)


WORDS = ["Hives", "no", "é", "5,000", '"bad"', "a;b", "<BP>", "R&D", "$5", "it's", "=1", "发热", "\n"]
TERMS = ["Urticaria", "Guillain-Barre syndrome", "Bell's palsy", "Rash, made up", "COVID-19", "Pain (arm)"]
CASES = st.lists(
    st.builds(
        MadeUp,
        id=st.integers(1, 10**7).map(str),
        narrative=st.lists(st.sampled_from(WORDS), max_size=6).map(lambda words: " ".join(["Told", *words, "so."])),
        coded=st.lists(st.sampled_from(TERMS), min_size=1, max_size=6, unique=True),
        age=st.integers(1, 99),
        sex=st.sampled_from("FM"),
        vaccine=st.sampled_from(["Examplevax", "Duo (A + B)", "Tri, made up"]),
        lot=st.sampled_from(["X100", "007", "1E5"]),
        given=st.dates(date(1995, 1, 1), date(2035, 1, 1)),
        days=st.integers(0, 60),
        hospitalised=st.booleans(),
    ),
    min_size=1,
    max_size=4,
    unique_by=lambda case: case.id,
)


class Saver:
    """Writes tables with their rows in a shuffled order, and with one kind of line break."""

    def __init__(self, folder, seed):
        self.folder, self.random = Path(folder), random.Random(seed)
        self.ending = self.random.choice(["\n", "\r\n"])

    def shuffled(self, items):
        items = list(items)
        return self.random.sample(items, len(items))

    def text(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def table(self, name, header, rows, footer="", **dialect):
        text = io.StringIO()
        csv.writer(text, lineterminator=self.ending, **dialect).writerows([header.split(","), *self.shuffled(rows)])
        self.text(name, text.getvalue() + footer)

    def between(self, records):
        return self.random.choice(["", self.ending]).join(self.shuffled(records))


def frame_of(cases, save):
    rows = [
        (*case[:2], "".join(f"{term}\n" for term in case.coded), *case[3:8], case.onset, case.hospitalised)
        for case in save.shuffled(cases)
    ]
    names = "id text coded_terms age sex vaccine lot vaccination_date onset_date hospitalised"
    return pd.DataFrame(rows, columns=names.split())


def line_list(cases, save):
    separator = save.random.choice(",;\t|")
    frame_of(cases, save).to_csv(save.folder / "r.csv", index=False, sep=separator, lineterminator=save.ending)


def workbook(cases, save):
    frame_of(cases, save).to_excel(save.folder / "r.xlsx", index=False)


def parquet(cases, save):
    frame_of(cases, save).to_parquet(save.folder / "r.parquet")


def json_lines(cases, save):
    records = frame_of(cases, save).to_dict("records")
    save.text("r.jsonl", save.ending.join(json.dumps(record, default=str) for record in records))


def vaers(cases, save):
    data = (
        (case.id, case.narrative, case.age, case.sex, f"{case.given:%m/%d/%Y}", f"{case.onset:%m/%d/%Y}", flag)
        for case in cases
        for flag in ["Y" if case.hospitalised else ""]
    )
    save.table("DATA.csv", "VAERS_ID,SYMPTOM_TEXT,AGE_YRS,SEX,VAX_DATE,ONSET_DATE,HOSPITAL", data)
    terms = ((case.id, *[*case.coded[at:], *[""] * 5][:5]) for case in cases for at in range(0, len(case.coded), 5))
    save.table("SYMPTOMS.csv", "VAERS_ID,SYMPTOM1,SYMPTOM2,SYMPTOM3,SYMPTOM4,SYMPTOM5", terms)
    save.table("VAX.csv", "VAERS_ID,VAX_NAME,VAX_LOT", ((case.id, case.vaccine, case.lot) for case in cases))


def wonder(cases, save):
    rows = (
        ("", f"{case.id}-1", case.id, term, case.vaccine, case.lot, case.narrative)
        for case in cases
        for term in case.coded
    )
    header = "Notes,VAERS ID,VAERS ID Code,Symptoms,Vaccine,Vaccine Lot,Adverse Event Description"
    save.table("w.txt", header, rows, footer='"---"\n"Dataset: Made up"\n', delimiter="\t")


def faers(cases, save):
    tables = {
        "caseid,caseversion,event_dt,age,age_cod,sex": lambda case: [
            (case.id, 1, f"{case.onset:%Y%m%d}", case.age, "YR", case.sex)
        ],
        "pt": lambda case: [[term] for term in case.coded],
        "drug_seq,role_cod,drugname,lot_num": lambda case: [(1, "PS", case.vaccine, case.lot), (2, "C", "Other", "")],
        "dsg_drug_seq,start_dt": lambda case: [(1, f"{case.given:%Y%m%d}"), (2, "19900101")],
        "outc_cod": lambda case: [["HO"]] * case.hospitalised,
    }
    for number, (header, rows_of) in enumerate(tables.items()):
        rows = ((f"{case.id}1", *row) for case in cases for row in rows_of(case))
        save.table(f"{number}.txt", f"primaryid,{header}", rows, delimiter="$")


def idap(cases, save):
    rows = ((case.id, {"F": "Female", "M": "Male"}[case.sex], "N") for case in cases)
    save.table("A_case.csv", "ADR,SEX,NONSERIOUS_SERIOUS_FATAL_NSF", rows)
    save.table("A_event.csv", "ADR,PT", ((case.id, term) for case in cases for term in case.coded))


def redcap(cases, save):
    rows = []
    for case in cases:
        rows.append((case.id, "", "", case.age, case.sex, int(case.hospitalised), "", "", "", "", "", ""))
        rows.append((case.id, "dose", 1, "", "", "", case.vaccine, case.lot, case.given, "", "", ""))
        rows.append((case.id, "event", 1, *[""] * 6, case.onset, case.narrative, ""))
        rows += [(case.id, "code", at, *[""] * 8, f"{term};") for at, term in enumerate(case.coded, 1)]
    own = "age,sex,hospitalised,vaccine,lot,vaccination_date,onset_date,narrative,coded"
    save.table("r.csv", f"record_id,redcap_repeat_instrument,redcap_repeat_instance,{own}", rows)


def daen(cases, save):
    rows = (
        (case.id, case.age, case.sex, f"• {case.vaccine} - Suspected", "\n".join(f"• {term}" for term in case.coded))
        for case in cases
    )
    save.table("d.csv", "Case number,Age (years),Sex,Medicines reported as being taken,MedDRA reaction terms", rows)


def eudravigilance(cases, save):
    rows = []
    for case in cases:
        why = "Caused/Prolonged Hospitalisation" if case.hospitalised else ""
        reactions = ",<BR><BR>".join(f"{term} (n/a - Unknown - {why})" for term in case.coded)
        rows.append((case.id, case.sex, reactions, f"{case.vaccine} (S - n/a - n/a - [n/a - n/a - n/a])"))
    save.table("e.csv", "EU Local Number,Patient Sex,Reaction List PT,Suspect/interacting Drug List", rows)


def vigiflow(cases, save):
    sheets = {
        "Case narrative,Age at onset of reaction,Sex": lambda case: [(case.narrative, f"{case.age} Year", case.sex)],
        "Drug role,Drug name (WHODrug),Batch number,Start date": lambda case: [("Suspect", *case[5:8])],
        "PT,Start date": lambda case: [(term, case.onset) for term in case.coded],
    }
    with pd.ExcelWriter(save.folder / "v.xlsx") as book:
        for number, (header, rows_of) in enumerate(save.shuffled(sheets.items())):
            rows = save.shuffled((case.id, *row) for case in cases for row in rows_of(case))
            table = pd.DataFrame(rows, columns=["Safety report id", *header.split(",")])
            table.to_excel(book, sheet_name=f"Sheet {number}", index=False)


def r2_record(case):
    patient = {
        "patientonsetage": str(case.age),
        "patientonsetageunit": "801",
        "patientsex": {"M": "1", "F": "2"}[case.sex],
        "reaction": [{"reactionmeddrapt": term, "reactionstartdate": f"{case.onset:%Y%m%d}"} for term in case.coded],
        "drug": {"medicinalproduct": case.vaccine, "drugbatchnumb": case.lot, "drugstartdate": f"{case.given:%Y%m%d}"},
        "summary": {"narrativeincludeclinical": case.narrative},
    }
    return {"safetyreportid": case.id, "seriousnesshospitalization": "21"[case.hospitalised], "patient": patient}


def as_xml(tag, value):
    if isinstance(value, list):
        return "".join(as_xml(tag, item) for item in value)
    inside = escape(value) if isinstance(value, str) else "".join(as_xml(*pair) for pair in value.items())
    return f"<{tag}>{inside}</{tag}>"


def e2b_r2(cases, save):
    save.text("r.xml", f"<ichicsr>{save.between(as_xml('safetyreport', r2_record(case)) for case in cases)}</ichicsr>")


def openfda(cases, save):
    records = list(map(r2_record, save.shuffled(cases)))
    save.text("r.json", json.dumps({"meta": {}, "results": records}, indent=save.random.choice([None, 1])))


def r3_message(case):
    def observation(code, inside):
        return f'<observation><code code="{code}"/>{inside}</observation>'

    serious = observation(33, f'<value value="{str(case.hospitalised).lower()}"/>')
    onset = f'<effectiveTime><low value="{case.onset:%Y%m%d}"/></effectiveTime>'
    subjects = [
        observation(3, f'<value value="{case.age}" unit="a"/>'),
        *(
            observation(
                29, f"{onset}<value code={quoteattr(term)}/><outboundRelationship2>{serious}</outboundRelationship2>"
            )
            for term in case.coded
        ),
        '<organizer><code code="4"/><component><substanceAdministration>'
        + as_xml("consumable", {"instanceOfKind": {"kindOfProduct": {"name": case.vaccine}}})
        + f'<outboundRelationship2><substanceAdministration><effectiveTime value="{case.given:%Y%m%d}"/>'
        + as_xml("consumable", {"instanceOfKind": {"productInstanceInstance": {"lotNumberText": case.lot}}})
        + "</substanceAdministration></outboundRelationship2></substanceAdministration></component></organizer>",
    ]
    return (
        "<PORR_IN049016UV><controlActProcess><subject><investigationEvent>"
        f'<id root="2.16.840.1.113883.3.989.2.1.3.1" extension="{case.id}"/>{as_xml("text", case.narrative)}'
        "<component><adverseEventAssessment><subject1><primaryRole>"
        f'<player1><administrativeGenderCode code="{" MF".index(case.sex)}"/></player1>'
        + "".join(f"<subjectOf2>{subject}</subjectOf2>" for subject in subjects)
        + "</primaryRole></subject1></adverseEventAssessment></component>"
        "</investigationEvent></subject></controlActProcess></PORR_IN049016UV>"
    )


def e2b_r3(cases, save):
    messages = save.between(map(r3_message, cases))
    save.text("r.xml", f'<MCCI_IN200100UV01 xmlns="urn:hl7-org:v3">{messages}</MCCI_IN200100UV01>')


DATES = ["given", "days"]
CANNOT_HOLD = {
    **{format: [] for format in (line_list, workbook, parquet, json_lines, vaers, redcap, e2b_r2, e2b_r3, openfda)},
    wonder: ["age", "sex", "hospitalised", *DATES],
    faers: ["narrative"],
    idap: ["narrative", "age", "vaccine", "lot", "hospitalised", *DATES],
    daen: ["narrative", "lot", "hospitalised", *DATES],
    eudravigilance: ["narrative", "age", "lot", *DATES],
    vigiflow: ["hospitalised"],
}


def as_made_up(report):
    vaccine, lot = "; ".join(report.vaccines), "; ".join(report.lots)
    dates = report.vaccination_date, report.onset_days
    facts = report.age, report.sex, vaccine, lot, *dates, "hospitalised" in report.serious
    return MadeUp(report.id, report.narrative, list(report.coded), *facts)


@pytest.mark.parametrize("format", CANNOT_HOLD, ids=lambda format: format.__name__)
@settings(max_examples=12)
@given(CASES, st.integers(0, 99))
def test_a_case_is_the_same_in_any_format_and_in_any_order_of_rows_and_files(format, cases, seed):
    def comparable(cases):
        unheld = dict.fromkeys(CANNOT_HOLD[format])
        return {case.id: case._replace(coded=sorted(case.coded), **unheld) for case in cases}

    with tempfile.TemporaryDirectory() as folder:
        format(cases, save := Saver(folder, seed))
        batch = read_batch(save.shuffled(sorted(save.folder.iterdir())), Settings(strict=True))
    assert len(batch.reports) == len(cases)
    assert comparable(map(as_made_up, batch.reports)) == comparable(cases)
