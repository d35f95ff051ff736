"""All of a report is kept, from every format, and survives its own listing."""

import io
import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import screening
from screening.export.formats import write_csv
from screening.pipeline import read_batch
from screening.reports.report import Dose, Reaction
from screening.reports.wording import listing
from screening.settings import Settings

ROOT = Path(__file__).parents[2]
FORMATS = ROOT / "sample_reports/formats"
DAY = date(2021, 3, 14)


def read(*inputs, **settings):
    return list(read_batch(inputs, Settings(**settings)).reports)


def one(**cells):
    return read(pd.DataFrame([{"id": "1", "text": "x", **cells}]))[0]


def has(report, **facts):
    assert {name: getattr(report, name) for name in facts} == facts


def test_a_made_up_field_needs_one_declaration(write, folder):
    shutil.copytree(ROOT / "screening", folder / "screening", ignore=shutil.ignore_patterns("__pycache__"))
    module = folder / "screening/reports/report.py"
    declaration = '    shoe_size: Annotated[float | None, Field("Shoe size", NUMBER, "shoe_size", "Shoes")] = None\n'
    module.write_text(module.read_text().replace("    # fmt: on\n", declaration + "    # fmt: on\n"))

    def aefi(*arguments):
        command, environment = [sys.executable, "-m", "screening", *arguments], os.environ | {"PYTHONPATH": str(folder)}
        return subprocess.run(command, capture_output=True, text=True, check=True, env=environment).stdout

    screening.screen(write("0.csv", "id,text\n0,Saved before the field was declared.\n"), "gbs", save="s.aefi")
    write("1.csv", "id,version,text,Shoes\n1,1,Hives.,38\n2,1,Cough.,44\n")
    write("2.csv", "id,version,text,Feet\n1,2,Hives.,39\n2,2,Cough.,\n")
    aefi("screen", "s.aefi", "1.csv", "--save", "s.aefi")
    aefi("screen", "s.aefi", "2.csv", "--column", "shoe_size=Feet", "--save", "s.aefi")
    for table in (pd.read_csv(io.StringIO(aefi("reports", "s.aefi"))), pd.read_parquet("s.aefi/reports.parquet")):
        assert list(table.shoe_size.fillna(0)) == [0, 39, 44]
    assert "Shoe size: 39" in aefi("explain", "s.aefi", "--id", "1", "-d", "gbs")
    with pytest.raises(screening.InputError, match="saved the field 'shoe_size', which would be lost"):
        screening.screen("s.aefi", "gbs", save="s.aefi")


def test_vaers(write):
    data = write(
        "DATA.csv",
        "VAERS_ID,STATE,SYMPTOM_TEXT,DATEDIED,ER_VISIT,ER_ED_VISIT,HOSPDAYS,RECOVD,VAX_DATE,OTHER_MEDS,CUR_ILL,HISTORY,"
        "PRIOR_VAX,ALLERGIES\n1,OH,Fever.,04/02/2021,,Y,3,N,03/14/2021,Aspirin,A cold,Hives in 2010,Faint,None\n",
    )
    vax = (
        "VAERS_ID,VAX_TYPE,VAX_MANU,VAX_LOT,{},VAX_ROUTE,VAX_SITE,VAX_NAME\n"
        "1,MMR,B,A1,1,SC,RA,Zeta\n1,IPV,A,Z9,,,,Alpha\n"
    )
    (report,) = read(data, write("VAX.csv", vax.format("VAX_DOSE_SERIES")))
    assert report.doses == (
        Dose("Alpha", "IPV", "A", "Z9", date=DAY),
        Dose("Zeta", "MMR", "B", "A1", "1", "SC", "RA", DAY),
    )
    has(report, history="Hives in 2010", current_illness="A cold", allergies="None", earlier_reactions="Faint")
    has(report, medicines=("Aspirin",), recovery="not recovered", hospital_days=3, death_date=date(2021, 4, 2))
    has(report, emergency_visit=True, emergency_or_doctor_visit=None, state="OH")
    assert screening.screen(data, "anaphylaxis").findings.query("term == 'generalized_urticaria'").empty
    # The older column counts the doses before this one.
    assert read(data, write("VAX.csv", vax.format("VAX_DOSE")))[0].doses[1].number == "2"


def test_e2b_r2(write):
    more = {
        "<serious>1": "<occurcountry>NO</occurcountry><primarysource><qualification>2</qualification></primarysource>",
        "<patientsex>2": "<medicalhistoryepisode><patientepisodename>Asthma</patientepisodename>"
        "<patientmedicalcontinue>1</patientmedicalcontinue></medicalhistoryepisode>"
        "<patientmedicalhistorytext>Smoker</patientmedicalhistorytext>"
        "<patientpastdrugtherapy><patientdrugname>Oldvax</patientdrugname>"
        "<patientdrugreaction>Rash</patientdrugreaction></patientpastdrugtherapy>"
        "<patientdeath><patientdeathdate>20210402</patientdeathdate></patientdeath>",
        "<reactionmeddrapt>Urticaria": "<reactionoutcome>1</reactionoutcome>",
        "<reactionmeddrallt>": "<reactionoutcome>3</reactionoutcome><reactionstartdate>20210328</reactionstartdate>",
        "<drugbatchnumb>": "<drugadministrationroute>030</drugadministrationroute>"
        "<drugauthorizationholder>Acme</drugauthorizationholder>",
    }
    text = (FORMATS / "e2b_r2.xml").read_text()
    for before, elements in more.items():
        text = text.replace(before, elements + before, 1)
    report = read(write("r.xml", text))[0]
    assert report.doses == (Dose("Examplevax", manufacturer="Acme", lot="X100", route="intramuscular", date=DAY),)
    assert report.reactions == (Reaction("Urticaria", DAY, 0), Reaction("Wheezing", date(2021, 3, 28), 14))
    has(report, history="Asthma.\nSmoker", current_illness="Asthma", earlier_reactions="Oldvax: Rash")
    has(report, recovery="not recovered", death_date=date(2021, 4, 2), country="NO", reporter_kind="pharmacist")


def nested(path, inside):
    return (
        "".join(f"<{tag}>" for tag in path.split("/")) + inside + "".join(f"</{tag}>" for tag in path.split("/")[::-1])
    )


def test_e2b_r3(write):
    person = nested("asQualifiedEntity", '<code code="1"/>') + nested("asLocatedEntity/location", '<code code="KE"/>')
    author = nested("subjectOf2/controlActEvent/author/assignedEntity/assignedPerson", person)
    family = nested("outboundRelationship2/observation", '<code code="38"/><value value="true"/>')
    entries = ['<code code="18"/><value>Smoker</value>', f'<code code="19999907"/>{family}']
    more = {
        "<availabilityTime": nested("outboundRelationship/relatedInvestigation", f'<code code="2"/>{author}'),
        '<subjectOf2><organizer><code code="2"/>': nested(
            "subjectOf2/organizer",
            '<code code="1"/>' + "".join(nested("component/observation", each) for each in entries),
        ),
        "<name>Examplevax": nested(
            "asManufacturedProduct/subjectOf/approval/holder/role/playingOrganization/name", "Acme"
        ),
        '<effectiveTime value="20210314"/>': nested("routeCode/originalText", "Oral")
        + nested("outboundRelationship2", '<sequenceNumber value="2"/><substanceAdministration/>'),
    }
    text = (FORMATS / "e2b_r3.xml").read_text()
    for before, elements in more.items():
        text = text.replace(before, elements + before, 1)
    write("meddra/pt.asc", "19999907$Asthma$\n19999903$Rash$\n19999911$Urticaria$\n"), write("meddra/llt.asc", "")
    report = read(write("r.xml", text), meddra="meddra")[0]
    assert report.doses == (Dose("Examplevax", manufacturer="Acme", lot="X100", number="2", route="Oral", date=DAY),)
    assert report.reactions == (Reaction("Urticaria", DAY, 0), Reaction("19999902"))
    has(report, history="Smoker.\nFamily history: Asthma", earlier_reactions="Unnamed product: Rash")
    has(report, country="KE", reporter_kind="physician")


def test_eudravigilance():
    first, second = read(FORMATS / "eudravigilance.csv")
    has(first, doses=(Dose("Examplevax", route="Intramuscular use"),), recovery="recovered")
    has(second, doses=(Dose("Examplevax"),), recovery="fatal")


def test_wonder(write):
    header = ["Notes", "VAERS ID", "VAERS ID Code", "Vaccine Type", "Vaccine Type Code", "Vaccine Dose"]
    rows = [[*header, "Adverse Event Description", "History/Allergies"]]
    rows += [["", "1-1", "1-1", f"{code} VACCINE", code, "2 Doses", "Fever.", "Asthma"] for code in ("MMR", "IPV")]
    (report,) = read(write("w.csv", rows))
    has(report, doses=(Dose("", "IPV", number="2"), Dose("", "MMR", number="2")), history="Asthma")


def test_vigiflow_keeps_a_concomitant_drugs_lot_and_date_off_the_vaccine():
    drugs = {"Drug name (WHODrug)": "Aspirin\nExamplevax", "Drug role": "Concomitant\nSuspect"}
    drugs |= {"Batch number": "A1\nX100", "Start date": "2020-01-01\n2021-03-14"}
    reaction = {"PT": "Rash", "Onset date / time": "2021-03-16", "Outcome": "Recovering"}
    (report,) = read(*(pd.DataFrame([{"Safety report id": "1", **sheet}]) for sheet in (drugs, reaction)))
    has(report, doses=(Dose("Examplevax", lot="X100", date=DAY),), medicines=("Aspirin",))
    has(report, reactions=(Reaction("Rash", date(2021, 3, 16), 2),), onset_days=2, recovery="recovering")


@pytest.mark.parametrize(
    ("cells", "doses"),
    [
        ({"vaccine": "B; A", "lot": "1; 2"}, [Dose("B", lot="1"), Dose("A", lot="2")]),
        ({"vaccine": ["B", "A"], "lot": [None, "2"]}, [Dose("B"), Dose("A", lot="2")]),
        ({"vaccine": "B; A;", "dose": "unk; 2nd"}, [Dose("B"), Dose("A", number="2")]),
        ({"vaccine": "B; A", "lot": "1", "dose": "2"}, [Dose("B"), Dose("A"), Dose(lot="1", number="2")]),
        ({"vaccine": "B", "lot": "1; 2", "maker": "M"}, [Dose("B", "", "M", "1"), Dose("B", "", "M", "2")]),
        ({"vaccine": "B; B", "lot": "; 2"}, [Dose("B"), Dose("B", lot="2")]),
        ({"dose": "Dose 2", "site": "left arm"}, [Dose(number="2", site="left arm")]),
        ({"vaccine": "B", "dose": "0.5 mL"}, [Dose("B")]),
    ],
)
def test_a_line_list_pairs_its_items_and_never_guesses(cells, doses):
    assert list(one(**cells).doses) == doses


def test_onset_counts_from_the_last_dose_before_it():
    cells = {"vaccine": "A", "dose_date": "2021-02-01; 2021-03-14; 2021-05-01", "coded": "Rash; Cough"}
    has(one(**cells, reaction_date="2021-03-20; 2021-03-17"), vaccination_date=DAY, onset_days=3)


def test_a_follow_up_completes_a_dose_corrects_its_date_and_adds_to_the_history():
    rows = [(1, "A", "", "2021-01-01", "Asthma", "No"), (2, "A", "X1", "2021-03-14", "Eczema", "Yes")]
    frame = pd.DataFrame(rows, columns=["version", "vaccine", "lot", "vaccination_date", "history", "recovered"])
    (report,) = read(frame.assign(id="1", text="x"))
    has(report, doses=(Dose("A", lot="X1", date=DAY),), history="Asthma.\n\nEczema", recovery="recovered")


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet", "jsonl"])
def test_the_listing_reads_back_as_the_same_reports(aefi, write, samples, suffix):
    awkward = [
        ["id", "text", "coded", "age", "vaccine", "lot", "died", "history", "ER_ED_VISIT"],
        ["-1", "- hives, then wheezing", "Rash, generalised;", "5 weeks", "A;1\nB\n", "\n+7\n", "Y", "=none", "N"],
        ["2", "", "Rash", "", "A; B", "1", "", "", ""],
    ]
    inputs = [FORMATS, samples, write("awkward.csv", awkward)]
    aefi("reports", *inputs, "-o", f"listing.{suffix}")
    assert read(f"listing.{suffix}") == read(*inputs)
    listed, original = (screening.screen(each, "anaphylaxis") for each in (f"listing.{suffix}", inputs))
    pd.testing.assert_frame_equal(listed.ranking, original.ranking, check_exact=True)


CELLS = st.text("ab1 ;|,\n-=", max_size=6)


@given(
    st.fixed_dictionaries(dict.fromkeys(["coded", "vaccine", "lot", "maker", "medicines", "state", "history"], CELLS))
)
def test_whatever_the_cells_hold(tmp_path_factory, cells):
    reports = read_batch([pd.DataFrame([{"id": "1", "text": "x", **cells}])], Settings()).reports
    with (path := tmp_path_factory.getbasetemp() / "listing.csv").open("wb") as stream:
        write_csv([listing(reports)], stream)
    assert read(path) == list(reports)


def test_the_ranking_has_the_facts_after_the_columns_that_flags_add():
    ranking = screening.screen(FORMATS / "vaers", "anaphylaxis", duplicates=True).ranking
    assert ranking.loc[0, "duplicate_group":"received_date"].iloc[1:].to_dict() == {
        "age": 34,
        "sex": "F",
        "vaccines": "Examplevax",
        **dict.fromkeys(["vaccination_date", "onset_date"], "2021-03-14"),
        "received_date": "2021-03-16",
    }


def test_a_follow_up_corrects_a_dose_and_keeps_what_it_does_not_repeat():
    frame = pd.DataFrame({"version": [1, 2], "vaccine": ["A; B", "A"], "lot": ["X1; Y1", ""], "dose": ["1; 1", "2"]})
    (report,) = read(frame.assign(id="1", text="x"))
    assert report.doses == (Dose("A", lot="X1", number="2"), Dose("B", lot="Y1", number="1"))


def test_items_that_do_not_pair_off_get_a_notice(aefi, write):
    said = aefi("reports", write("r.csv", "id,text,vaccine,lot\n1,x,A,1\n2,x,A; B,1\n")).err
    assert "r.csv: in 1 row, first on line 3, the items under 'vaccine', 'lot' do not pair off." in said


def test_a_slip_in_a_lesser_date_leaves_the_main_ones_readable():
    report = one(vaccination_date="31/03/2021", onset_date="01/04/2021", date_of_death="04/15/2021")
    has(report, onset_days=1, death_date=None)
